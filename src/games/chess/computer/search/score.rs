//! Scores inside the search: centipawns for the side to move, or the distance to a mate.

use crate::games::chess::computer::Score;

pub const MAX_PLY: usize = 100;
/// A mate at the root; each ply on the way costs a point.
pub const MATE: i32 = 32_000;
/// Leaves room below the mate scores for a handicap's bonuses.
pub const MAX_EVAL: i32 = 25_000;
const MIN_MATE: i32 = MATE - 1_000;

pub const fn is_mate(score: i32) -> bool {
    score.abs() >= MIN_MATE
}

pub const fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

pub const fn plies_to_mate(score: i32) -> i32 {
    MATE - score.abs()
}

/// Adds to a score, unless it is a mate.
pub const fn offset(score: i32, by: i32) -> i32 {
    if is_mate(score) { score } else { score + by }
}

/// Counts a mate score from `plies` nearer to the mate, as the transposition table stores it.
pub const fn adjust_mate(score: i32, plies: i32) -> i32 {
    if is_mate(score) { score + plies * score.signum() } else { score }
}

pub fn to_public(score: i32) -> Score {
    let moves = plies_to_mate(score).unsigned_abs().div_ceil(2);
    match score {
        _ if !is_mate(score) => Score::Centipawns(score),
        1.. => Score::MateIn(moves),
        _ => Score::MatedIn(moves),
    }
}

/// The alpha-beta window. Only scores strictly between `alpha` and `beta` need to be exact.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Self = Self { alpha: -MATE, beta: MATE };

    /// A null (zero) window asks only whether the score is above `alpha`.
    pub const fn null_window(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn around(score: i32, delta: i32) -> Self {
        let (alpha, beta) = (score - delta, score + delta);
        if alpha < -MAX_EVAL || beta > MAX_EVAL { Self::FULL } else { Self { alpha, beta } }
    }

    pub const fn negated(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    pub const fn offset(self, by: i32) -> Self {
        Self { alpha: offset(self.alpha, by), beta: offset(self.beta, by) }
    }

    /// Leaves out the mate scores that no line through `ply` can reach.
    pub fn with_mate_distance(self, ply: usize) -> Self {
        Self { alpha: self.alpha.max(mated_at(ply)), beta: self.beta.min(-mated_at(ply + 1)) }
    }

    pub const fn is_cutoff(self) -> bool {
        self.alpha >= self.beta
    }

    /// Whether an exact score is wanted, as it is along the principal variation.
    pub const fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }
}
