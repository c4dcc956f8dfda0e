//! Garbage: what an opponent sends, and what Dig starts with.

use std::collections::VecDeque;

use super::Ms;
use super::mode::Mode;
use super::well::{Size, Well};
use crate::rng::SeededRng;

const MIN_WAIT: Ms = 500;
const MAX_AT_ONCE: usize = 8;
const DIG_DEPTH: u32 = 10;
/// Keeps the holes' random stream apart from the pieces'.
const STREAM: u64 = 0x686f_6c65;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct WaitingRow {
    hole: i32,
    due: Ms,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garbage {
    rng: SeededRng,
    /// Oldest first.
    waiting: VecDeque<WaitingRow>,
    dig_rows_to_come: u32,
}

impl Garbage {
    pub fn new(mode: Mode, seed: u64) -> Self {
        let dig_rows_to_come = if mode == Mode::Dig { Mode::DIG_ROWS } else { 0 };
        Self { rng: SeededRng::new(seed ^ STREAM), waiting: VecDeque::new(), dig_rows_to_come }
    }

    pub fn waiting(&self) -> u32 {
        self.waiting.len() as u32
    }

    /// Queues an opponent's attack, as a batch with one hole column.
    pub fn receive(&mut self, rows: u32, now: Ms) {
        if rows > 0 {
            let hole = self.rng.below(Size::MODERN.width as usize) as i32;
            self.queue(rows, hole, now);
        }
    }

    pub(super) fn queue(&mut self, rows: u32, hole: i32, now: Ms) {
        self.waiting.extend((0..rows).map(|_| WaitingRow { hole, due: now + MIN_WAIT }));
    }

    /// Spends an attack on the waiting rows and returns what is left of it.
    pub fn cancel(&mut self, attack: u32) -> u32 {
        let cancelled = attack.min(self.waiting());
        self.waiting.drain(..cancelled as usize);
        attack - cancelled
    }

    /// Raises the rows that have waited long enough; `false` if the well overflowed.
    pub fn raise_due(&mut self, well: &mut Well, now: Ms) -> bool {
        let due = self.waiting.iter().take(MAX_AT_ONCE).take_while(|row| row.due <= now).count();
        self.waiting.drain(..due).all(|row| well.raise(row.hole))
    }

    /// Tops Dig's rows up, each with its hole away from its neighbour's; `false` if the well overflowed.
    pub fn refill_dig(&mut self, well: &mut Well) -> bool {
        while self.dig_rows_to_come > 0 && well.garbage_rows() < DIG_DEPTH {
            self.dig_rows_to_come -= 1;
            let width = well.size().width;
            let hole = match well.lowest_hole() {
                Some(taken) => (taken + 1 + self.rng.below(width as usize - 1) as i32) % width,
                None => self.rng.below(width as usize) as i32,
            };
            if !well.raise(hole) {
                return false;
            }
        }
        true
    }
}
