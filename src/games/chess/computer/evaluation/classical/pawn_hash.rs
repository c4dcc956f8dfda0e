//! The pawn hash table caches the terms that depend only on pawns and kings, since those seldom move.

use std::cell::RefCell;

use super::ClassicalEval;
use super::tapered::Tapered;
use crate::games::chess::rules::{Bitboard, Cell, MAX_PLAYERS, Player, Position};

const SLOT_BITS: u32 = 10;
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, Default)]
pub struct PawnEntry {
    pub attacks: Bitboard,
    pub passed: Bitboard,
    /// For pawn structure.
    pub score: Tapered,
    pub shelter: Tapered,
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
        let hash =
            words.fold(kings, |hash, word| (hash.rotate_left(29) ^ word).wrapping_mul(HASH_MULTIPLIER));
        (hash >> (u64::BITS - SLOT_BITS)) as usize
    }
}

pub struct PawnHashTable(RefCell<Vec<(Key, [PawnEntry; MAX_PLAYERS])>>);

impl PawnHashTable {
    pub fn new() -> Self {
        Self(RefCell::new(vec![Default::default(); 1 << SLOT_BITS]))
    }
}

impl ClassicalEval {
    /// By player.
    pub(super) fn probe_pawn_hash(&self, position: &Position) -> [PawnEntry; MAX_PLAYERS] {
        let key = Key::of(position);
        let (stored_key, pawns) = &mut self.pawn_hash.0.borrow_mut()[key.slot()];
        if *stored_key != key {
            (*stored_key, *pawns) = (key, Default::default());
            for player in position.players() {
                pawns[player.index()] = self.evaluate_pawns(position, player);
            }
        }
        *pawns
    }

    fn evaluate_pawns(&self, position: &Position, player: Player) -> PawnEntry {
        let pawns = (position.occupied_by(player) & position.pawns()).iter();
        let attacks =
            pawns.fold(Bitboard::EMPTY, |all, cell| all | self.variant.attacks_from(position, cell));
        match self.structure(position, player) {
            Some(structure) => PawnEntry {
                attacks,
                passed: structure.passed_pawns(),
                score: structure.pawns(),
                shelter: structure.shelter(),
            },
            None => PawnEntry { attacks, ..PawnEntry::default() },
        }
    }
}
