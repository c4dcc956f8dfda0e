//! The player's rating: Elo's system, in which each puzzle is an opponent.

use serde::{Deserialize, Serialize};

const START: u16 = 1200;
const RANGE: (f64, f64) = (100.0, 3500.0);
/// The K-factor starts high, so that the rating finds its level in a dozen puzzles, and falls towards this.
const MIN_K: f64 = 24.0;
const FIRST_K: f64 = 240.0;
/// After so many puzzles the K-factor has fallen half of the way.
const HALFWAY_PUZZLES: f64 = 5.0;
const PROVISIONAL_PUZZLES: u32 = 10;
const MAX_HISTORY: usize = 60;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Rating {
    pub solved: u32,
    pub failed: u32,
    /// Solved in a row.
    pub run: u32,
    /// The rating after each of the latest puzzles, the present one last.
    pub history: Vec<u16>,
}

impl Rating {
    pub fn value(&self) -> u16 {
        self.history.last().copied().unwrap_or(START)
    }

    pub fn attempts(&self) -> u32 {
        self.solved.saturating_add(self.failed)
    }

    pub fn is_provisional(&self) -> bool {
        self.attempts() < PROVISIONAL_PUZZLES
    }

    pub fn update(&mut self, puzzle_rating: u16, is_solved: bool) {
        let own = f64::from(self.value());
        let expected = 1.0 / (1.0 + libm::pow(10.0, (f64::from(puzzle_rating) - own) / 400.0));
        let k = MIN_K + (FIRST_K - MIN_K) * HALFWAY_PUZZLES / (HALFWAY_PUZZLES + f64::from(self.attempts()));
        self.history
            .push((own + k * (f64::from(is_solved) - expected)).round().clamp(RANGE.0, RANGE.1) as u16);
        self.history.drain(..self.history.len().saturating_sub(MAX_HISTORY));
        let count = if is_solved { &mut self.solved } else { &mut self.failed };
        *count = count.saturating_add(1);
        self.run = if is_solved { self.run.saturating_add(1) } else { 0 };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::SeededRng;

    #[test]
    fn the_rating_finds_a_players_strength() {
        let mut rng = SeededRng::new(1);
        for strength in [600, 1200, 2200] {
            let mut rating = Rating::default();
            for _ in 0..60 {
                let gap = f64::from(rating.value()) - f64::from(strength);
                let percent = 100.0 / (1.0 + 10f64.powf(gap / 400.0));
                rating.update(rating.value(), rng.chance(percent as usize));
            }
            assert!(rating.value().abs_diff(strength) < 200, "{} for {strength}", rating.value());
        }
    }
}
