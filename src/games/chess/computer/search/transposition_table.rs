//! The transposition table (TT): the results of earlier searches of a position, by Zobrist hash.

use super::score::Window;
use crate::games::chess::rules::{Kind, Move};

/// An entry may replace one of the same search that is up to this much deeper.
const REPLACEMENT_DEPTH_MARGIN: i32 = 3;
const GENERATIONS: u16 = 64;

/// Enough of a move to pick it from the legal ones, so a stale entry can never play an illegal move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PackedMove(u16);

impl PackedMove {
    pub fn of(played: Move) -> Self {
        let promotion = played.promotion().map_or(0, Kind::index) % 4;
        Self((played.from.index() << 9 | played.to.index() << 2 | promotion) as u16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper,
    Lower,
    Exact,
}

impl Bound {
    pub fn of(score: i32, window: Window) -> Self {
        match score {
            _ if score <= window.alpha => Self::Upper,
            _ if score >= window.beta => Self::Lower,
            _ => Self::Exact,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Option<PackedMove>,
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub static_eval: i32,
}

impl Entry {
    /// Whether the score and its bound make a search within `window` needless.
    pub fn is_usable(&self, window: Window) -> bool {
        self.bound == Bound::Exact || self.bound == Bound::of(self.score, window)
    }

    fn packed(self, generation: u16) -> [u16; 4] {
        let details = (self.depth as u16) << 8 | generation << 2 | self.bound as u16;
        [self.best.unwrap_or_default().0, self.score as u16, self.static_eval as u16, details]
    }

    fn unpacked([best, score, static_eval, details]: [u16; 4]) -> Self {
        Self {
            best: (best != 0).then_some(PackedMove(best)),
            score: (score as i16).into(),
            bound: [Bound::Upper, Bound::Lower, Bound::Exact][usize::from(details % 4).min(2)],
            depth: (details >> 8).into(),
            static_eval: (static_eval as i16).into(),
        }
    }
}

/// A key and a packed entry. Plain integers let a new table come zeroed from the system, at no cost.
type Slot = (u64, [u16; 4]);

pub struct TranspositionTable {
    slots: Vec<Slot>,
    generation: u16,
}

impl TranspositionTable {
    pub const BYTES_PER_ENTRY: usize = size_of::<Slot>();

    pub fn new(bytes: usize) -> Self {
        Self { slots: vec![Slot::default(); (bytes / Self::BYTES_PER_ENTRY).max(1)], generation: 0 }
    }

    /// Ages the entries, so that the next search may overwrite them however deep they are.
    pub fn new_search(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    pub fn probe(&self, key: u64) -> Option<Entry> {
        let (stored_key, packed) = self.slots[self.index(key)];
        (stored_key == key).then(|| Entry::unpacked(packed))
    }

    pub fn store(&mut self, key: u64, mut entry: Entry) {
        let index = self.index(key);
        let (old_key, packed @ [.., details]) = self.slots[index];
        let old = Entry::unpacked(packed);
        let is_recent = (details >> 2) % GENERATIONS == self.generation;
        if is_recent && entry.bound != Bound::Exact && old.depth > entry.depth + REPLACEMENT_DEPTH_MARGIN {
            return;
        }
        if old_key == key {
            entry.best = entry.best.or(old.best);
        }
        self.slots[index] = (key, entry.packed(self.generation));
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.slots.len() as u128) >> u64::BITS) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEEP: Entry =
        Entry { best: Some(PackedMove(77)), score: -31_990, bound: Bound::Lower, depth: 20, static_eval: -5 };
    const SHALLOW: Entry = Entry { depth: 1, ..DEEP };

    #[test]
    fn a_deep_entry_gives_way_only_to_a_later_search() {
        let mut tt = TranspositionTable::new(TranspositionTable::BYTES_PER_ENTRY);
        tt.store(1, DEEP);
        tt.store(2, SHALLOW);
        assert_eq!((tt.probe(1), tt.probe(2)), (Some(DEEP), None));
        tt.new_search();
        tt.store(2, SHALLOW);
        assert_eq!((tt.probe(1), tt.probe(2)), (None, Some(SHALLOW)));
    }
}
