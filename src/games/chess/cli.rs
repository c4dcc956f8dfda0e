//! `arcade chess`: its options, and the commands that print.

use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand, value_parser};

use super::commands::{Desk, storage};
use super::library::{self, LibraryError};
use super::options::{self, COMPUTER, EDITOR, REVIEW, TOP_LEVEL, TWO_PLAYERS};
use super::plain::Plain;
use super::rules::{Position, Variant};
use super::table::Table;
use crate::game::{Console, Launch, Setup, UsageError};

/// Far past what any machine could count, and shallow enough for the stack.
const DEEPEST_COUNT: i64 = 32;

#[derive(Args)]
struct Arguments {
    #[command(flatten)]
    start: Start,
    /// Review the games of a PGN or PDN file
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    /// Play the computer, from 1 (a beginner) to 10 (full strength) [default: 3]
    #[arg(long, value_name = "1..10", value_parser = value_parser!(u8).range(1..=i64::from(TOP_LEVEL)))]
    level: Option<u8>,
    /// Your own colour against the computer; also random, none to watch, or two of three as in white,red
    #[arg(long, value_name = "COLOUR")]
    side: Option<String>,
    /// Play or analyse with a UCI engine, as in stockfish or "gnuchess --uci"
    #[arg(long, value_name = "PROGRAM")]
    engine: Option<String>,
    /// Minutes for each player, plus seconds added after each move
    #[arg(long, value_name = "5+3")]
    clock: Option<String>,
    /// The piece letters to show; both sets can always be typed
    #[arg(long, value_parser = [options::ENGLISH, options::SERBIAN], ignore_case = true)]
    letters: Option<String>,
    /// Make the computer's choices and the Chess960 start repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play in lines of text on standard input and output, for pipes and screen readers
    #[arg(long)]
    plain: bool,
    #[command(subcommand)]
    command: Option<Printing>,
}

#[derive(Args)]
struct Start {
    /// standard, chess960, frontier, glinski, wellisch, checkers-russian, checkers-english,
    /// checkers-international, or a variant file of your own
    #[arg(long, value_name = "NAME|FILE.toml")]
    variant: Option<String>,
    /// The Chess960 start with this number
    #[arg(long, value_name = "0..959", value_parser = value_parser!(u16).range(0..=959), conflicts_with = "position")]
    number: Option<u16>,
    /// start, a FEN, a PDN FEN, or a piece list such as "white: Kg1 Qe1; black: Kg8; turn: white"
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
}

#[derive(Subcommand)]
enum Printing {
    /// Count the sequences of legal moves of a given length
    Perft {
        /// How many moves deep, a move being one player's
        #[arg(value_parser = value_parser!(u8).range(0..=DEEPEST_COUNT))]
        depth: u8,
        #[command(flatten)]
        start: Start,
        /// First print the count for each legal move
        #[arg(long)]
        divide: bool,
    },
    /// Replay every game of a PGN or PDN file, and print its number, plies and final position
    Check {
        /// The file, or - for standard input
        file: PathBuf,
    },
    /// Be a UCI engine on standard input and output
    Uci,
}

pub fn arguments(command: Command) -> Command {
    Arguments::augment_args(command).args_conflicts_with_subcommands(true)
}

pub fn launch(mode: Option<&str>, matches: &ArgMatches, console: &mut Console) -> Result<Launch> {
    let arguments = Arguments::from_arg_matches(matches)?;
    let config = console.cx.config_folder.clone();
    let code = match &arguments.command {
        Some(Printing::Perft { depth, start, divide }) => {
            let (_, variant) = start.variant(config.as_deref())?;
            perft(&variant, &start.position(&variant)?, *depth, *divide, console.output)?;
            ExitCode::SUCCESS
        }
        Some(Printing::Check { file }) => super::check::run(file, console)?,
        Some(Printing::Uci) => {
            super::computer::uci::server::serve(&mut *console.input, &mut *console.output)?;
            ExitCode::SUCCESS
        }
        None => return play(arguments.setup(mode, config.as_deref())?, arguments.plain, console),
    };
    Ok(Launch::Done(code))
}

/// Lays the table even for the screen, so that a wrong option is refused before anything is asked.
fn play(setup: Setup, is_plain: bool, console: &mut Console) -> Result<Launch> {
    if !is_plain && matches!(setup.mode.as_str(), EDITOR | REVIEW) {
        return Ok(Launch::Start(Box::new(crate::games::chess::ChessConfig(setup))));
    }
    let cx = &mut *console.cx;
    cx.settings.extend(options::overrides(&setup.options));
    let mut table = Table::deal(&setup, &cx.settings, &mut cx.rng)?;
    if !is_plain {
        return Ok(Launch::Start(Box::new(crate::games::chess::ChessConfig(setup))));
    }
    if let Some(file) = setup.options.text(options::PGN) {
        table.replace_game(storage::load(Path::new(file), table.variant())?.main_game());
    }
    let desk = Desk::new(table, options::letters(&cx.settings));
    Plain::new(desk, cx.today, console.platform, console.output).play(&mut *console.input)?;
    Ok(Launch::Done(ExitCode::SUCCESS))
}

fn perft(
    variant: &Variant,
    position: &Position,
    depth: u8,
    divide: bool,
    output: &mut dyn Write,
) -> Result<()> {
    if !divide || depth == 0 {
        return Ok(writeln!(output, "{}", variant.perft(position, depth))?);
    }
    let counts = variant.divide(position, depth);
    for &(played, count) in &counts {
        writeln!(output, "{}: {count}", variant.uci_text(position, played, variant.castling_style()))?;
    }
    Ok(writeln!(output, "{}", counts.iter().map(|(_, count)| count).sum::<u64>())?)
}

impl Start {
    /// The variant, with the name under which it can be found again.
    fn variant(&self, config: Option<&Path>) -> Result<(String, Arc<Variant>)> {
        let implied = if self.number.is_some() { Variant::chess960 } else { Variant::standard };
        let name = self.variant.clone().unwrap_or_else(|| implied().id().into());
        let found =
            library::locate(&name, config).and_then(|location| Ok((library::open(&location)?, location)));
        match found {
            Ok((variant, location)) => Ok((location, variant)),
            Err(unknown @ LibraryError::Unknown { .. }) => Err(UsageError(unknown.to_string()).into()),
            Err(fault) => Err(fault.into()),
        }
    }

    fn position(&self, variant: &Variant) -> Result<Position, UsageError> {
        match (self.number, &self.position) {
            (Some(number), _) => variant.numbered_start(number).ok_or_else(|| {
                UsageError(format!("{} has one start; --number needs --variant chess960", variant.name()))
            }),
            (_, Some(text)) => {
                variant.read_position(text).map_err(|fault| UsageError(format!("--position: {fault}")))
            }
            _ => Ok(variant.start()),
        }
    }
}

impl Arguments {
    fn implied_mode(&self) -> &'static str {
        if self.pgn.is_some() {
            REVIEW
        } else if self.level.is_some() || self.engine.is_some() || self.side.is_some() {
            COMPUTER
        } else {
            TWO_PLAYERS
        }
    }

    fn setup(&self, mode: Option<&str>, config: Option<&Path>) -> Result<Setup> {
        let mode = mode.unwrap_or(self.implied_mode());
        let (location, variant) = self.start.variant(config)?;
        match &self.start.position {
            // The editor is where an unplayable position gets mended.
            Some(text) if mode == EDITOR && variant.read_setup(text).is_ok() => {}
            _ => drop(self.start.position(&variant)?),
        }
        let file = self.pgn.as_ref().map(|file| path::absolute(file).unwrap_or_else(|_| file.clone()));
        let given = [
            (options::NUMBER, self.start.number.map(|number| number.to_string())),
            (options::POSITION, self.start.position.clone()),
            (options::PGN, file.map(|file| file.to_string_lossy().into_owned())),
            (options::LEVEL, self.level.map(|level| level.to_string())),
            (options::SIDE, self.side.clone()),
            (options::ENGINE, self.engine.clone()),
            (options::CLOCK, self.clock.clone()),
            (options::LETTERS, self.letters.as_deref().map(str::to_lowercase)),
            (options::SEED, self.seed.map(|seed| seed.to_string())),
        ];
        let mut setup = Setup::new(mode).with(options::VARIANT, location);
        for (option, value) in given.into_iter().filter_map(|(option, value)| Some((option, value?))) {
            check_applies(option, mode)?;
            setup.options.set(option, value);
        }
        Ok(setup)
    }
}

fn check_applies(option: &str, mode: &str) -> Result<(), UsageError> {
    let modes: &[&str] = match option {
        options::LEVEL | options::SIDE => &[COMPUTER],
        options::CLOCK => &[TWO_PLAYERS, COMPUTER],
        options::NUMBER | options::POSITION => &[TWO_PLAYERS, COMPUTER, EDITOR],
        options::PGN => &[REVIEW],
        _ => return Ok(()),
    };
    let refusal = || UsageError(format!("--{option} needs --mode {}, not {mode}", modes.join(" or ")));
    modes.contains(&mode).then_some(()).ok_or_else(refusal)
}
