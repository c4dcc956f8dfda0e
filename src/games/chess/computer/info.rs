//! What an engine reports about a position or a move.

use std::fmt;

use crate::games::chess::rules::{Move, Player};

/// The score, in centipawns, at which the odds of winning are e to 1.
const LOGISTIC_SCALE: f64 = 270.0;

/// A score for one player. Mates are counted in the winner's moves, and 0 means that the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Centipawns(i32),
    MateIn(u32),
    MatedIn(u32),
}

impl Score {
    /// The score for the other side.
    #[must_use]
    pub fn negated(self) -> Self {
        match self {
            Self::Centipawns(centipawns) => Self::Centipawns(centipawns.saturating_neg()),
            Self::MateIn(moves) => Self::MatedIn(moves),
            Self::MatedIn(moves) => Self::MateIn(moves),
        }
    }

    /// From 0 for lost to 1 for won, by the logistic function.
    pub fn win_probability(self) -> f64 {
        match self {
            Self::Centipawns(centipawns) => 1.0 / (1.0 + libm::exp(-f64::from(centipawns) / LOGISTIC_SCALE)),
            Self::MateIn(_) => 1.0,
            Self::MatedIn(_) => 0.0,
        }
    }
}

/// `+0.3`, `-1.2`, `#3` or `#-3`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Centipawns(-5..=5) => f.pad("0.0"),
            Self::Centipawns(centipawns) => f.pad(&format!("{:+.1}", f64::from(centipawns) / 100.0)),
            Self::MateIn(0) | Self::MatedIn(0) => f.pad("#"),
            Self::MateIn(moves) => f.pad(&format!("#{moves}")),
            Self::MatedIn(moves) => f.pad(&format!("#-{moves}")),
        }
    }
}

/// The result of a search so far, as in a UCI `info` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchInfo {
    /// The player to move, whose `score` this is.
    pub player: Player,
    pub score: Score,
    /// The principal variation: the best play for all sides, all legal. It is empty when the game is over.
    pub pv: Vec<Move>,
    /// The next best moves in order, if several lines were asked for (MultiPV).
    pub alternatives: Vec<Line>,
    /// In plies.
    pub depth: u8,
    pub nodes: u64,
}

/// One of the best moves, with its score for the player to move and the play that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    pub pv: Vec<Move>,
}

impl SearchInfo {
    /// The best line, and then the alternatives.
    pub fn lines(&self) -> impl Iterator<Item = (Score, &[Move])> {
        let alternatives = self.alternatives.iter().map(|line| (line.score, &line.pv[..]));
        [(self.score, &self.pv[..])].into_iter().chain(alternatives).filter(|(_, pv)| !pv.is_empty())
    }

    /// Among three players, the two who are not to move count as one side.
    pub fn score_for(&self, player: Player) -> Score {
        if player == self.player { self.score } else { self.score.negated() }
    }

    pub fn best_move(&self) -> Option<Move> {
        self.pv.first().copied()
    }
}

/// Gets each deeper result while a search runs.
pub type Report<'a> = &'a mut dyn FnMut(&SearchInfo);

/// One move of a game, compared with the best one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveReview {
    /// The move's index in the game.
    pub ply: usize,
    pub played: Move,
    /// The position in which it was played.
    pub before: SearchInfo,
    /// The mover's score after it.
    pub after: Score,
}

impl MoveReview {
    /// The win probability that the move gave away, which is 0 for the best move.
    pub fn loss(&self) -> f64 {
        if self.before.best_move() == Some(self.played) {
            return 0.0;
        }
        (self.before.score.win_probability() - self.after.win_probability()).max(0.0)
    }
}
