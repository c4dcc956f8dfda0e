//! The order of the pieces.

use std::collections::VecDeque;

use super::piece::Kind;
use crate::rng::SeededRng;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue {
    rng: SeededRng,
    in_bags: bool,
    shown: usize,
    coming: VecDeque<Kind>,
}

impl Queue {
    pub const MAX_SHOWN: usize = 5;

    /// Every piece is drawn by itself, and one is shown.
    pub fn independent(seed: u64) -> Self {
        Self { rng: SeededRng::new(seed), in_bags: false, shown: 1, coming: VecDeque::new() }.filled()
    }

    /// All seven come in a shuffled order before any comes again, and five are shown.
    pub fn bags(seed: u64) -> Self {
        Self { rng: SeededRng::new(seed), in_bags: true, shown: Self::MAX_SHOWN, coming: VecDeque::new() }
            .filled()
    }

    pub fn next(&self) -> Kind {
        self.coming[0]
    }

    pub fn previews(&self) -> impl Iterator<Item = Kind> {
        self.coming.iter().copied().take(self.shown)
    }

    pub fn deal(&mut self) -> Kind {
        let kind = self.next();
        self.coming.pop_front();
        self.top_up();
        kind
    }

    fn filled(mut self) -> Self {
        self.top_up();
        self
    }

    fn top_up(&mut self) {
        while self.coming.len() < self.shown {
            let mut bag = Kind::ALL;
            if self.in_bags {
                self.rng.shuffle(&mut bag);
                self.coming.extend(bag);
            } else {
                self.coming.extend(self.rng.pick(&bag));
            }
        }
    }
}
