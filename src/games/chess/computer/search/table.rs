//! The transposition table: what earlier visits found out about a position.

use super::score::Window;
use crate::games::chess::rules::{Kind, Move};

/// Allocators may keep a freed block for reuse, one for each thread, but never one this large.
/// Asking for that much costs nothing, since only the pages that are written take memory.
const RETURNED_AT_ONCE: usize = 33 << 20;
/// A result may replace one of the same search that is this much deeper.
const DEPTH_TOLERANCE: i32 = 3;
const GENERATIONS: u16 = 64;

/// Enough of a move to pick it from the legal ones, so a stale entry can never play an illegal move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveTag(u16);

impl MoveTag {
    pub fn of(played: Move) -> Self {
        let promotion = played.promotion().map_or(0, Kind::index) % 4;
        Self((played.from.index() << 9 | played.to.index() << 2 | promotion) as u16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exactly,
}

impl Bound {
    pub fn of(score: i32, window: Window) -> Self {
        match score {
            _ if score <= window.alpha => Self::AtMost,
            _ if score >= window.beta => Self::AtLeast,
            _ => Self::Exactly,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Option<MoveTag>,
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    /// The position's value without any search.
    pub glance: i32,
}

impl Entry {
    /// Whether the score needs no further search within `window`.
    pub fn settles(&self, window: Window) -> bool {
        self.bound == Bound::Exactly || self.bound == Bound::of(self.score, window)
    }

    fn packed(self, generation: u16) -> [u16; 4] {
        let details = (self.depth as u16) << 8 | generation << 2 | self.bound as u16;
        [self.best.unwrap_or_default().0, self.score as u16, self.glance as u16, details]
    }

    fn unpacked([best, score, glance, details]: [u16; 4]) -> Self {
        Self {
            best: (best != 0).then_some(MoveTag(best)),
            score: (score as i16).into(),
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exactly][usize::from(details % 4).min(2)],
            depth: (details >> 8).into(),
            glance: (glance as i16).into(),
        }
    }
}

/// A key and a packed entry. Plain integers let a new table come zeroed from the system, at no cost.
type Slot = (u64, [u16; 4]);

pub struct Table {
    slots: Vec<Slot>,
    generation: u16,
}

impl Table {
    pub const BYTES_PER_ENTRY: usize = size_of::<Slot>();

    pub fn new(bytes: usize) -> Self {
        let mut slots = vec![Slot::default(); bytes.max(RETURNED_AT_ONCE) / Self::BYTES_PER_ENTRY];
        slots.truncate((bytes / Self::BYTES_PER_ENTRY).max(1));
        Self { slots, generation: 0 }
    }

    /// Lets the next search overwrite what this one found, however deep.
    pub fn age(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let (stored_key, packed) = self.slots[self.index(key)];
        (stored_key == key).then(|| Entry::unpacked(packed))
    }

    pub fn put(&mut self, key: u64, mut entry: Entry) {
        let index = self.index(key);
        let (old_key, packed @ [.., details]) = self.slots[index];
        let old = Entry::unpacked(packed);
        let is_recent = (details >> 2) % GENERATIONS == self.generation;
        if is_recent && entry.bound != Bound::Exactly && old.depth > entry.depth + DEPTH_TOLERANCE {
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
        Entry { best: Some(MoveTag(77)), score: -31_990, bound: Bound::AtLeast, depth: 20, glance: -5 };
    const SHALLOW: Entry = Entry { depth: 1, ..DEEP };

    #[test]
    fn a_deep_entry_gives_way_only_to_a_later_search() {
        let mut table = Table::new(Table::BYTES_PER_ENTRY);
        table.put(1, DEEP);
        table.put(2, SHALLOW);
        assert_eq!((table.get(1), table.get(2)), (Some(DEEP), None));
        table.age();
        table.put(2, SHALLOW);
        assert_eq!((table.get(1), table.get(2)), (None, Some(SHALLOW)));
    }
}
