//! Timings for the benchmarks, which cannot be measured from outside the binary.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::mode::GameMode;
use super::rules::{Language, Move, Round, Secret};
use super::words::folder;
use crate::platform::System;
use crate::rng::SeededRng;

/// Times reading a player's list, and then the slowest guess of `rounds` Evil rounds on it.
pub fn load_and_slowest_evil_guess(list: &Path, rounds: u64) -> Result<(Duration, Duration)> {
    let start = Instant::now();
    let own_list = folder::read(&System, list, Language::English)?;
    let list = own_list.column(None).words();
    let (loading, mut slowest) = (start.elapsed(), Duration::ZERO);
    for seed in 0..rounds {
        let (candidates, alphabet) =
            list.evil(&mut SeededRng::new(seed)).context("the list has only phrases")?;
        let mut round =
            Round::new(Secret::Evil(candidates), alphabet.clone(), GameMode::Evil.default_attempts());
        // Alphabets end in rare keys, which leave the most candidates to sort through again.
        for &key in alphabet.keys().iter().rev() {
            let start = Instant::now();
            if round.play(&Move::Letter(key)).is_ok() {
                slowest = slowest.max(start.elapsed());
            }
        }
    }
    Ok((loading, slowest))
}
