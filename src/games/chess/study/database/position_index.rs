//! Finds the games in whose main line a position occurs, and the move that each played from it.

use std::collections::HashMap;

use crate::games::chess::pgn::{GameTree, NodeId};
use crate::games::chess::rules::{Move, Position, Variant};

/// A position's Zobrist hash, mixed with its variant's name since two variants may share a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PositionKey(u64);

impl PositionKey {
    pub fn of(variant: &Variant, position: &Position) -> Self {
        Self::in_variant(variant)(position)
    }

    /// The first node of the main line after which this position stands.
    pub fn find_in(self, game: &GameTree) -> Option<NodeId> {
        main_line_keys(game).find(|&(_, key)| key == self).map(|(node, _)| node)
    }

    fn in_variant(variant: &Variant) -> impl Fn(&Position) -> Self + use<> {
        let salt = u64::from(crc32fast::hash(variant.id().as_bytes()));
        move |position| Self(position.zobrist_hash() ^ salt)
    }
}

fn main_line_keys(game: &GameTree) -> impl Iterator<Item = (NodeId, PositionKey)> {
    let (key_of, mut position) = (PositionKey::in_variant(game.variant()), *game.start());
    let start = (NodeId::START, key_of(&position));
    std::iter::successors(Some(start), move |&(node, _)| {
        let next = game.next(node)?;
        game.variant().make_move(&mut position, game.played(next));
        Some((next, key_of(&position)))
    })
}

/// Twelve bytes, of which 100,000 games have about eight million.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Occurrence {
    key: PositionKey,
    /// Counted from the index's first game.
    game: u16,
    /// Its place among the index's distinct moves.
    played: u16,
}

/// The positions of a run of games, sorted by key. A database has one for each batch that it is sent, so
/// nothing is ever merged or sorted on the loop's thread.
pub struct PositionIndex {
    first_game: usize,
    occurrences: Box<[Occurrence]>,
    /// `None` stands for the end of a game.
    moves: Box<[Option<Move>]>,
}

impl PositionIndex {
    /// Each game's index, once, with the move that it played the first time that it was there.
    pub fn find(&self, key: PositionKey) -> impl Iterator<Item = (usize, Option<Move>)> {
        let first = self.occurrences.partition_point(|occurrence| { occurrence.key } < key);
        let found = self.occurrences[first..].iter().take_while(move |occurrence| { occurrence.key } == key);
        found.map(|found| (self.first_game + usize::from(found.game), self.moves[usize::from(found.played)]))
    }
}

pub struct PositionIndexBuilder {
    first_game: usize,
    occurrences: Vec<Occurrence>,
    move_numbers: HashMap<Option<Move>, u16>,
}

impl PositionIndexBuilder {
    /// With the 50,000 moves that one more game may have, a move's number still fits in 16 bits.
    const MAX_DISTINCT_MOVES: usize = 15_000;

    pub fn new(first_game: usize) -> Self {
        Self { first_game, occurrences: Vec::new(), move_numbers: HashMap::new() }
    }

    pub fn is_full(&self) -> bool {
        self.move_numbers.len() >= Self::MAX_DISTINCT_MOVES
    }

    /// `index` is within 65,535 of the first game's.
    pub fn add(&mut self, index: usize, game: &GameTree) {
        for (node, key) in main_line_keys(game) {
            let unused = self.move_numbers.len() as u16;
            let played =
                *self.move_numbers.entry(game.next(node).map(|next| game.played(next))).or_insert(unused);
            self.occurrences.push(Occurrence { key, game: (index - self.first_game) as u16, played });
        }
    }

    pub fn build(mut self) -> PositionIndex {
        // The sort is stable, so a repeated position keeps its first occurrence.
        self.occurrences.sort_by_key(|occurrence| occurrence.key);
        self.occurrences.dedup_by_key(|occurrence| (occurrence.key, occurrence.game));
        let mut moves = vec![None; self.move_numbers.len()];
        self.move_numbers.into_iter().for_each(|(played, number)| moves[usize::from(number)] = played);
        PositionIndex {
            first_game: self.first_game,
            occurrences: self.occurrences.into(),
            moves: moves.into(),
        }
    }
}
