//! Scores inside the search: hundredths of a pawn for the side to move, or the distance to a mate.

use crate::games::chess::computer::Score;

/// No line is followed further.
pub const MAX_PLIES: usize = 100;
/// A mate at the root; each ply on the way costs a point.
pub const MATE: i32 = 32_000;
/// Leaves room below the mates for a level's whims.
pub const LARGEST_LEAD: i32 = 25_000;
const SLOWEST_MATE: i32 = MATE - 1_000;

pub const fn is_mate(score: i32) -> bool {
    score.abs() >= SLOWEST_MATE
}

pub const fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

pub const fn plies_to_mate(score: i32) -> i32 {
    MATE - score.abs()
}

/// Moves an ordinary score. A mate is a mate whatever is added.
pub const fn shifted(score: i32, by: i32) -> i32 {
    if is_mate(score) { score } else { score + by }
}

/// The same score counted from `plies` nearer to the mate, if it is one.
pub const fn nearer(score: i32, plies: i32) -> i32 {
    if is_mate(score) { score + plies * score.signum() } else { score }
}

pub fn advantage(score: i32) -> Score {
    let moves = plies_to_mate(score).unsigned_abs().div_ceil(2);
    match score {
        _ if !is_mate(score) => Score::Centipawns(score),
        1.. => Score::MateIn(moves),
        _ => Score::MatedIn(moves),
    }
}

/// Only scores strictly between `alpha` and `beta` need to be exact.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const OPEN: Self = Self { alpha: -MATE, beta: MATE };

    /// Asks only whether the score is above `alpha`.
    pub const fn just_above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn around(score: i32, width: i32) -> Self {
        let (alpha, beta) = (score - width, score + width);
        if alpha < -LARGEST_LEAD || beta > LARGEST_LEAD { Self::OPEN } else { Self { alpha, beta } }
    }

    pub const fn reversed(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    pub const fn shifted(self, by: i32) -> Self {
        Self { alpha: shifted(self.alpha, by), beta: shifted(self.beta, by) }
    }

    /// Without the scores that no line through `ply` can reach.
    pub fn reachable_from(self, ply: usize) -> Self {
        Self { alpha: self.alpha.max(mated_at(ply)), beta: self.beta.min(-mated_at(ply + 1)) }
    }

    pub const fn is_closed(self) -> bool {
        self.alpha >= self.beta
    }

    /// Whether an exact score is wanted, as it is along the best line.
    pub const fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }
}
