//! The options of `arcade jigsaw`.

use clap::{Arg, ArgMatches, Command, value_parser};

use super::{LEVEL, SEED};
use crate::game::{Context, Setup, UsageError};

pub fn arguments(command: Command) -> Command {
    let seed = Arg::new(SEED).long(SEED).value_name("N").value_parser(value_parser!(u64));
    let level = Arg::new(LEVEL).long(LEVEL).value_name("N").value_parser(value_parser!(u8).range(1..=3));
    command
        .arg(seed.help("Deal the same pieces every time; such a game sets no record"))
        .arg(level.help("Play a puzzle of this difficulty: 1 easy, 2 medium, 3 hard"))
}

pub fn setup(mode: Option<&str>, arguments: &ArgMatches, cx: &mut Context) -> Result<Setup, UsageError> {
    let (seed, level) = (arguments.get_one::<u64>(SEED), arguments.get_one::<u8>(LEVEL));
    let mut setup = Setup::new(mode.unwrap_or(if level.is_some() { "puzzle" } else { "classic" }));
    if let Some(level) = level {
        if setup.mode != "puzzle" {
            return Err(UsageError(format!("--level goes with --mode puzzle, not {}", setup.mode)));
        }
        setup.options.set(LEVEL, level);
    }
    match seed {
        Some(_) if setup.mode == "daily" => {
            cx.notify("--seed changes nothing here: the date deals the daily puzzle.");
        }
        Some(seed) => setup.options.set(SEED, seed),
        None => {}
    }
    Ok(setup)
}
