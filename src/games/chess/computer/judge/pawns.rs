//! Remembers what follows from the pawns and kings alone, since they seldom move.

use std::cell::RefCell;

use super::Judge;
use super::taper::Taper;
use crate::games::chess::rules::{Bitboard, Cell, MAX_PLAYERS, Player, Position};

const SLOT_BITS: u32 = 10;
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, Default)]
pub struct Pawns {
    pub attacks: Bitboard,
    pub passed: Bitboard,
    /// For their formation, and the shelter that they give.
    pub worth: Taper,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Key {
    pawns: [Bitboard; MAX_PLAYERS],
    kings: [Option<Cell>; MAX_PLAYERS],
}

impl Key {
    fn of(position: &Position) -> Self {
        Self {
            pawns: Player::ALL.map(|player| position.occupied_by(player) & position.pawns()),
            kings: Player::ALL.map(|player| position.king(player)),
        }
    }

    fn slot(&self) -> usize {
        let kings = self.kings.iter().flatten().fold(0, |bits, king| bits << 8 | king.index() as u64);
        let words = self.pawns.iter().flat_map(|pawns| pawns.halves());
        let hash = words.fold(kings, |hash, word| (hash.rotate_left(29) ^ word).wrapping_mul(SCATTER));
        (hash >> (u64::BITS - SLOT_BITS)) as usize
    }
}

pub struct PawnCache(RefCell<Vec<(Key, [Pawns; MAX_PLAYERS])>>);

impl PawnCache {
    pub fn new() -> Self {
        Self(RefCell::new(vec![Default::default(); 1 << SLOT_BITS]))
    }
}

impl Judge {
    /// By player.
    pub(super) fn pawns(&self, position: &Position) -> [Pawns; MAX_PLAYERS] {
        let key = Key::of(position);
        let (known, pawns) = &mut self.pawn_cache.0.borrow_mut()[key.slot()];
        if *known != key {
            (*known, *pawns) = (key, Default::default());
            for player in position.players() {
                pawns[player.index()] = self.pawns_of(position, player);
            }
        }
        *pawns
    }

    fn pawns_of(&self, position: &Position, player: Player) -> Pawns {
        let pawns = (position.occupied_by(player) & position.pawns()).iter();
        let attacks =
            pawns.fold(Bitboard::EMPTY, |all, cell| all | self.variant.attacks_from(position, cell));
        match self.front(position, player) {
            Some(front) => Pawns { attacks, passed: front.passed_pawns(), worth: front.pawns_and_shelter() },
            None => Pawns { attacks, ..Pawns::default() },
        }
    }
}
