//! `arcade tetris`: its options, and the `bot` command.

use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand, value_parser};

use super::rules::Mode;
use super::{bot, modes};
use crate::game::{Console, Launch, Setup, UsageError};

#[derive(Args)]
struct Arguments {
    /// Deal the pieces from this seed; such a game sets no record
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Marathon's starting level (1-15), or the bot's level in Versus (1-5)
    #[arg(long, value_name = "N")]
    level: Option<u32>,

    /// Play Marathon on past 150 lines
    #[arg(long)]
    endless: bool,

    #[command(subcommand)]
    command: Option<Printing>,
}

#[derive(Subcommand)]
enum Printing {
    /// Let the strongest bot play alone on a 10x20 well, and print how it did
    Bot {
        /// Stop after this many pieces
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000))]
        pieces: u64,

        /// Deal the pieces from this seed
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
}

pub fn arguments(command: Command) -> Command {
    Arguments::augment_args(command)
}

pub fn launch(mode: Option<&str>, matches: &ArgMatches, console: &mut Console) -> Result<Launch> {
    let arguments = Arguments::from_arg_matches(matches)?;
    let Some(Printing::Bot { pieces, seed }) = arguments.command else {
        return Ok(Launch::Start(Box::new(super::TetrisConfig(setup(mode, &arguments)?))));
    };
    let seed = seed.or(arguments.seed).unwrap_or_else(|| console.cx.rng.next_u64());
    let started = Instant::now();
    let player = bot::play_alone(pieces, seed);
    let per_second = u128::from(player.tally.pieces) * 1_000_000_000 / started.elapsed().as_nanos().max(1);
    let (placed, lines, topped_out) = (player.tally.pieces, player.tally.lines, player.piece().is_none());
    writeln!(
        console.output,
        "pieces={placed} lines={lines} topped_out={topped_out} per_second={per_second}"
    )?;
    Ok(Launch::Done(ExitCode::SUCCESS))
}

fn setup(mode: Option<&str>, arguments: &Arguments) -> Result<Setup, UsageError> {
    let implied = if arguments.level.is_some() || arguments.endless { "marathon" } else { modes::ALL[0].id };
    let mode = mode.unwrap_or(implied);
    let mut setup = Setup::new(mode);
    if let Some(seed) = arguments.seed {
        setup = setup.with(modes::SEED, seed);
    }
    if let Some(level) = arguments.level {
        setup = setup.with(modes::LEVEL, checked_level(mode, level)?);
    }
    match (arguments.endless, mode) {
        (false, _) => Ok(setup),
        (true, "marathon") => Ok(setup.with(modes::ENDLESS, true)),
        (true, _) => Err(UsageError(format!("--endless is for --mode marathon, not {mode}"))),
    }
}

fn checked_level(mode: &str, level: u32) -> Result<u32, UsageError> {
    let range = match mode {
        "marathon" => Mode::START_LEVELS,
        "versus" => Mode::BOT_LEVELS,
        _ => {
            return Err(UsageError(format!(
                "--level is for --mode marathon or versus; {mode} has no levels"
            )));
        }
    };
    if range.contains(&level) {
        Ok(level)
    } else {
        Err(UsageError(format!(
            "--level must be from {} to {} in {mode}, not {level}",
            range.start(),
            range.end()
        )))
    }
}
