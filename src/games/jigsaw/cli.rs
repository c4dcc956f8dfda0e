//! The options of `arcade jigsaw`.

use anyhow::{Result, bail};
use clap::{ArgMatches, Args, FromArgMatches, value_parser};

use super::config::{JigsawConfig, Mode};
use crate::game::{Context, UsageError};

#[derive(Args)]
pub struct Arguments {
    /// Deal the same pieces every time; such a game sets no record
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Play a puzzle of this difficulty: 1 easy, 2 medium, 3 hard
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=3))]
    level: Option<u8>,
}

pub fn config(id: Option<&str>, matches: &ArgMatches, cx: &mut Context) -> Result<JigsawConfig> {
    let Arguments { mut seed, level } = Arguments::from_arg_matches(matches)?;
    let id = id.unwrap_or(if level.is_some() { "puzzle" } else { "classic" });
    let mode = Mode::new(id, level);
    if level.is_some() && !matches!(mode, Mode::Puzzle(_)) {
        bail!(UsageError(format!("--level goes with --mode puzzle, not {id}")));
    }
    if mode == Mode::Daily && seed.take().is_some() {
        cx.notify("--seed changes nothing here: the date deals the daily puzzle.");
    }
    Ok(JigsawConfig { mode, seed })
}
