//! The piece in play, with its lock delay and what it needs to be judged a T-spin.

use super::Ms;
use super::piece::{Kind, Piece};
use super::scoring::Spin;
use super::well::{Kick, Well};

const LOCK_DELAY: Ms = 500;
const MAX_RESETS: u32 = 15;
/// The kick that makes any three-corner spin a full one.
const DEEP_KICK: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    /// When the wait for its next row began, in microseconds: high levels fall several rows a millisecond.
    pub waiting_since: u64,
    /// The keys that have shifted or turned it.
    pub keys: u32,
    grounded: bool,
    deadline: Option<Ms>,
    resets: u32,
    lowest_row: i32,
    /// The test that its last movement passed, if that was a turn.
    last_kick: Option<usize>,
}

impl Falling {
    pub fn new(piece: Piece, well: &Well, now: Ms) -> Self {
        let mut falling = Self {
            piece,
            waiting_since: now * 1000,
            keys: 0,
            grounded: false,
            deadline: None,
            resets: 0,
            lowest_row: piece.bottom(),
            last_kick: None,
        };
        falling.settle(piece, well, now);
        falling
    }

    pub fn is_grounded(&self) -> bool {
        self.grounded
    }

    /// When it locks under the modern rules if nothing else happens.
    pub fn locks_at(&self) -> Option<Ms> {
        self.deadline.filter(|_| self.grounded)
    }

    pub fn fall_to(&mut self, piece: Piece, well: &Well, now: Ms) {
        if piece != self.piece {
            self.last_kick = None;
            self.settle(piece, well, now);
        }
    }

    pub fn shift_to(&mut self, piece: Piece, well: &Well, now: Ms) {
        self.last_kick = None;
        self.use_reset(now);
        self.settle(piece, well, now);
    }

    pub fn turn_to(&mut self, kick: Kick, well: &Well, now: Ms) {
        self.last_kick = Some(kick.test);
        self.use_reset(now);
        self.settle(kick.piece, well, now);
    }

    /// What it would count as if it locked here.
    pub fn spin(&self, well: &Well) -> Spin {
        let Some(test) = self.last_kick.filter(|_| self.piece.kind == Kind::T) else { return Spin::None };
        let filled = |row| [0, 2].into_iter().filter(|&x| !well.is_free(self.piece.locate((x, row)))).count();
        match (filled(2), filled(0)) {
            (beside_point, behind) if beside_point + behind < 3 => Spin::None,
            (beside_point, _) if beside_point == 2 || test == DEEP_KICK => Spin::Full,
            _ => Spin::Mini,
        }
    }

    fn use_reset(&mut self, now: Ms) {
        if self.deadline.is_some() && self.resets < MAX_RESETS {
            self.resets += 1;
            self.deadline = Some(now + LOCK_DELAY);
        }
    }

    fn settle(&mut self, piece: Piece, well: &Well, now: Ms) {
        let was_grounded = self.grounded;
        self.piece = piece;
        self.grounded = well.lowered(piece).is_none();
        if piece.bottom() < self.lowest_row {
            self.lowest_row = piece.bottom();
            self.deadline = None;
            self.resets = 0;
        }
        let lands_again = !was_grounded && self.resets < MAX_RESETS;
        if self.grounded && (self.deadline.is_none() || lands_again) {
            self.deadline = Some(now + LOCK_DELAY);
        }
    }
}
