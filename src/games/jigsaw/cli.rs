//! The options of `arcade jigsaw`.

use anyhow::{Result, bail};
use clap::{ArgMatches, Args, FromArgMatches, value_parser};

use super::config::{JigsawConfig, Mode};
use super::race::{DEFAULT_MINUTES, MAX_MINUTES, RaceTerms};
use crate::game::{Config, Console, UsageError};

#[derive(Args)]
pub struct Arguments {
    /// Deal the same pieces every time; such a game sets no record
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Play a puzzle of this difficulty: 1 easy, 2 medium, 3 hard
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=3))]
    level: Option<u8>,

    /// The time limit of a race between friends [default: 5]
    #[arg(long, value_name = "N", requires = "host", value_parser = value_parser!(u32).range(1..=i64::from(MAX_MINUTES)))]
    minutes: Option<u32>,
}

pub fn config(id: Option<&str>, matches: &ArgMatches, console: &mut Console) -> Result<Box<dyn Config>> {
    let Arguments { mut seed, level, minutes } = Arguments::from_arg_matches(matches)?;
    let id = id.unwrap_or(if level.is_some() { "puzzle" } else { "classic" });
    let mode = Mode::new(id, level);
    if level.is_some() && !matches!(mode, Mode::Puzzle(_)) {
        bail!(UsageError(format!("--level goes with --mode puzzle, not {id}")));
    }
    if console.is_hosting {
        if mode == Mode::Daily {
            bail!(UsageError("a friend may already know the daily puzzle; race with --mode puzzle".into()));
        }
        return Ok(Box::new(RaceTerms { mode, minutes: minutes.unwrap_or(DEFAULT_MINUTES), seed }));
    }
    if mode == Mode::Daily && seed.take().is_some() {
        console.cx.notify("--seed changes nothing here: the date deals the daily puzzle.");
    }
    Ok(Box::new(JigsawConfig { mode, seed }))
}
