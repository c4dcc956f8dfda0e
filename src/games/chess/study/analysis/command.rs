//! `arcade chess analyse`: prints the games of a file with their openings, evaluations, marks and better lines.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};

use super::game_review::GameReview;
use super::record::players;
use crate::game::Console;
use crate::games::chess::computer::{Engine, EngineError};
use crate::games::chess::pgn::{GameTree, ImportError, Reader};
use crate::games::chess::settings::Settings;
use crate::games::chess::study::openings::Opening;
use crate::platform::Platform;
use crate::text::{clean, count, shown};

#[derive(Args)]
pub struct AnalyseArguments {
    /// A PGN or PDN file, or - for standard input
    file: PathBuf,
    /// Analyse with a UCI engine, as in stockfish [default: the analyst setting]
    #[arg(long, value_name = "PROGRAM")]
    engine: Option<String>,
    /// Search this many nodes in each position [default: 100000, or 0.1 s for a UCI engine]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
}

/// It fails if any game had to be skipped, once the others have been printed.
pub fn run(arguments: &AnalyseArguments, console: &mut Console) -> Result<ExitCode> {
    let engine = match &arguments.engine {
        Some(command) => Engine::from_command(command),
        None => Settings::of(console.cx).new_analyst(),
    };
    let mut analyser = FileAnalyser {
        engine: engine.with_review_nodes(arguments.nodes),
        platform: console.platform,
        output: console.output,
        progress: console.errors,
    };
    if arguments.file == Path::new("-") {
        let name = Path::new("standard input");
        analyser.analyse_all(Reader::new(&mut *console.input, name), name)
    } else {
        analyser.analyse_all(Reader::open(console.platform, &arguments.file)?, &arguments.file)
    }
}

struct FileAnalyser<'a> {
    engine: Engine,
    platform: &'a dyn Platform,
    output: &'a mut dyn Write,
    progress: &'a mut dyn Write,
}

impl FileAnalyser<'_> {
    fn analyse_all(&mut self, games: Reader<impl Read>, name: &Path) -> Result<ExitCode> {
        let (mut analysed, mut skipped) = (0usize, 0usize);
        for (number, parsed) in (1usize..).zip(games) {
            let mut parsed = parsed?;
            let label = players(&parsed.game)
                .map_or_else(|| format!("Game {number}"), |players| format!("Game {number}, {players}"));
            if let Some(error) = parsed.error {
                self.report(&format!("{label} is skipped: {error}"));
                skipped += 1;
                continue;
            }
            if let Some(warning) = parsed.warning {
                self.report(&format!("{label}: a variation stops short at {warning}"));
            }
            let summary = self.analyse(&mut parsed.game, &label)?;
            write!(self.output, "{}", parsed.game)?;
            self.output.flush()?;
            self.report(&format!("{label}. {summary}"));
            analysed += 1;
        }
        ensure!(analysed + skipped > 0, "{}: {}", shown(name), ImportError::NoGames);
        self.report(&format!("{} analysed, {skipped} skipped.", count(analysed, "game")));
        Ok(if skipped == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// Returns the summary of each player's mistakes.
    fn analyse(&mut self, tree: &mut GameTree, label: &str) -> Result<String> {
        if let Some(opening) = Opening::of_game(tree) {
            tree.tags.set("ECO", opening.eco);
            tree.tags.set("Opening", opening.name);
        }
        let ((mut review, game), platform, never) =
            (GameReview::new(tree), self.platform, AtomicBool::new(false));
        if game.moves().is_empty() {
            return Ok("There are no moves to analyse.".into());
        }
        let mut review_with = |engine: &Engine| {
            engine.review(&game, platform, &never, &mut |found| review.record(&found, tree))
        };
        match review_with(&self.engine) {
            // Any other failure is an error, so that a script never gets a weaker engine's verdicts unawares.
            Err(error @ EngineError::UnsupportedVariant { .. }) => {
                self.report(&format!("{label}: {}", error.fallback_notice()));
                review_with(&self.engine.fallback())?;
            }
            outcome => outcome?,
        }
        Ok(review.summary(tree))
    }

    /// The games matter more than the progress, so a closed standard error does not stop them.
    fn report(&mut self, line: &str) {
        _ = writeln!(self.progress, "{}", clean(line));
    }
}
