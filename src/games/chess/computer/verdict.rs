//! What the computer says about a position or a move.

use std::fmt;

use crate::games::chess::rules::{Move, Player};

/// The lead, in hundredths of a pawn, at which the odds are e to 1.
const ODDS_SCALE: f64 = 270.0;

/// How one player stands. Mates count that many moves by the winner; 0 means that the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advantage {
    Centipawns(i32),
    MateIn(u32),
    MatedIn(u32),
}

impl Advantage {
    /// The same from the other side of the board.
    #[must_use]
    pub fn reversed(self) -> Self {
        match self {
            Self::Centipawns(lead) => Self::Centipawns(lead.saturating_neg()),
            Self::MateIn(moves) => Self::MatedIn(moves),
            Self::MatedIn(moves) => Self::MateIn(moves),
        }
    }

    /// From 0 for lost to 1 for won: how much of a bar or chart to fill.
    pub fn share(self) -> f64 {
        match self {
            Self::Centipawns(lead) => 1.0 / (1.0 + libm::exp(-f64::from(lead) / ODDS_SCALE)),
            Self::MateIn(_) => 1.0,
            Self::MatedIn(_) => 0.0,
        }
    }
}

/// `+0.3`, `-1.2`, `#3` or `#-3`.
impl fmt::Display for Advantage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Centipawns(-5..=5) => f.pad("0.0"),
            Self::Centipawns(lead) => f.pad(&format!("{:+.1}", f64::from(lead) / 100.0)),
            Self::MateIn(0) | Self::MatedIn(0) => f.pad("#"),
            Self::MateIn(moves) => f.pad(&format!("#{moves}")),
            Self::MatedIn(moves) => f.pad(&format!("#-{moves}")),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// The player to move, whose `advantage` this is.
    pub player: Player,
    pub advantage: Advantage,
    /// The best play, legal move by legal move. It is empty when the game is over.
    pub line: Vec<Move>,
    /// In plies.
    pub depth: u8,
    pub nodes: u64,
}

impl Evaluation {
    /// Among three players, the two who are not to move count as one side.
    pub fn advantage_of(&self, player: Player) -> Advantage {
        if player == self.player { self.advantage } else { self.advantage.reversed() }
    }

    pub fn best_move(&self) -> Option<Move> {
        self.line.first().copied()
    }
}

/// One move of a game beside the best one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveReview {
    /// The move's index in the game.
    pub ply: usize,
    pub played: Move,
    /// The position in which it was played.
    pub before: Evaluation,
    /// How the same player stands after it.
    pub after: Advantage,
}

impl MoveReview {
    /// How much [`Advantage::share`] the move gave away; nothing if it was the best.
    pub fn loss(&self) -> f64 {
        if self.before.best_move() == Some(self.played) {
            return 0.0;
        }
        (self.before.advantage.share() - self.after.share()).max(0.0)
    }
}
