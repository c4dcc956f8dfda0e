//! Jigsaw: four ways of fitting pieces on a board.

pub mod bench;
mod cli;
mod controls;
mod help;
mod preview;
mod record;
mod rules;
mod screen;
mod view;

use anyhow::Result;

use self::record::{Damage, Saved, SavedGame, SavedPuzzle, Sitting};
use self::rules::daily;
use self::rules::puzzle::{Deal, Difficulty};
use self::screen::{BlocksMode, ClassicMode, JigsawScreen, PuzzleMode};
use crate::game::{
    Choice, Config, Console, Context, Field, Game, HelpPage, Info, Launch, Mode, Options, Preview, Record,
    Screen, Setup,
};
use crate::platform::Platform;
use crate::rng::SeededRng;
use crate::ui::{Action, Control, Role};

const SEED: &str = "seed";
const LEVEL: &str = "level";

static INFO: Info = Info {
    id: "jigsaw",
    name: "Jigsaw",
    accent: Role::Green,
    tagline: "Make the pieces fit",
    about: "Fill the board, clear it, or solve the day's puzzle.",
    modes: &[
        Mode {
            id: "classic",
            name: "Classic",
            tagline: "Fill as much as you can",
            about: "One piece at a time on a 9x9 board. Nothing turns and nothing clears, so every gap counts.",
            scope: controls::CLASSIC,
        },
        Mode {
            id: "blocks",
            name: "Blocks",
            tagline: "Clear rows, columns and boxes",
            about: "Three pieces at a time. Full rows, columns and 3x3 boxes clear; combos and streaks score more.",
            scope: controls::BLOCKS,
        },
        Mode {
            id: "puzzle",
            name: "Puzzle",
            tagline: "Every piece has its place",
            about: "Fill the board exactly with the pieces given. There is always a way, and a hint can find it.",
            scope: controls::PUZZLE,
        },
        Mode {
            id: "daily",
            name: "Daily",
            tagline: "Today's puzzle, for everybody",
            about: "One puzzle for each date: easy on Monday, hard at the weekend. Keep your streak going.",
            scope: controls::DAILY,
        },
    ],
    review: None,
    letters_are_moves: false,
};

pub struct Jigsaw;

impl Game for Jigsaw {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn controls(&self) -> Vec<&'static Control> {
        controls::Action::controls()
    }

    fn preview(&self) -> Box<dyn Preview> {
        Box::new(preview::Show::new())
    }

    fn options(&self, _: &dyn Platform, _: Option<&std::path::Path>) -> Box<dyn Options> {
        Box::new(Self)
    }

    fn configure(&self, setup: &Setup) -> Box<dyn Config> {
        Box::new(JigsawConfig(setup.clone()))
    }

    fn resume(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        let saved: Saved = record.read().map_err(record::Damage::from)?;
        Ok(open(saved.game, saved.sitting, cx)?)
    }

    fn arguments(&self, command: clap::Command) -> clap::Command {
        cli::arguments(command)
    }

    fn launch(
        &self,
        mode: Option<&str>,
        arguments: &clap::ArgMatches,
        console: &mut Console,
    ) -> Result<Launch> {
        Ok(Launch::Start(Box::new(crate::games::jigsaw::JigsawConfig(cli::setup(
            mode, arguments, console.cx,
        )?))))
    }
}

fn difficulty(setup: &Setup) -> Difficulty {
    let index = setup.options.get::<usize>(LEVEL).and_then(|level| level.checked_sub(1));
    index.and_then(|index| Difficulty::ALL.get(index).copied()).unwrap_or(Difficulty::Easy)
}

/// A new game is a stored one without moves.
fn open(game: SavedGame, sitting: Sitting, cx: &Context) -> Result<Box<dyn Screen>, Damage> {
    Ok(match game {
        SavedGame::Classic { seed, moves } => {
            Box::new(JigsawScreen::new(ClassicMode::new(seed, &moves, cx)?, sitting)?)
        }
        SavedGame::Blocks { seed, moves } => {
            Box::new(JigsawScreen::new(BlocksMode::new(seed, &moves, cx)?, sitting)?)
        }
        SavedGame::Puzzle(puzzle) => Box::new(JigsawScreen::new(PuzzleMode::new(puzzle, cx)?, sitting)?),
    })
}

impl Options for Jigsaw {
    fn fields(&self, chosen: &Setup) -> Vec<Field> {
        let mode = chosen.mode.as_str();
        let levels = [
            Choice::new(1, "easy").about("Six pieces on 5x5."),
            Choice::new(2, "medium").about("Nine pieces on 7x7, around four blocked cells."),
            Choice::new(3, "hard").about("Twelve pieces on 8x8, and they turn."),
        ];
        (mode == "puzzle").then(|| Field::choice(LEVEL, "Difficulty", levels)).into_iter().collect()
    }

    fn rules(&self, setup: &Setup, _cx: &Context) -> Vec<HelpPage> {
        help::pages(&setup.mode)
    }
}

struct JigsawConfig(Setup);

impl Config for JigsawConfig {
    fn setup(&self) -> Setup {
        self.0.clone()
    }

    fn slot(&self) -> String {
        let setup = &self.0;
        match setup.mode.as_str() {
            "puzzle" => format!("puzzle-{}", difficulty(setup).name()),
            mode => mode.into(),
        }
    }

    fn start(&self, cx: &mut Context) -> Result<Box<dyn Screen>> {
        let setup = &self.0;
        let chosen_seed = setup.options.get(SEED);
        let seed = chosen_seed.unwrap_or_else(|| cx.rng.next_u64());
        let game = match setup.mode.as_str() {
            "blocks" => SavedGame::Blocks { seed, moves: Vec::new() },
            "puzzle" => SavedGame::Puzzle(SavedPuzzle::unplayed(
                Deal::new(difficulty(setup), &mut SeededRng::new(seed)),
                None,
            )),
            "daily" => {
                let today = (cx.today)();
                SavedGame::Puzzle(SavedPuzzle::unplayed(daily::deal(today), Some(today)))
            }
            _ => SavedGame::Classic { seed, moves: Vec::new() },
        };
        Ok(open(game, Sitting { chosen_seed: chosen_seed.is_some(), ..Sitting::default() }, cx)?)
    }

    fn prepare_next(&mut self, _previous: &Record) {
        self.0.options.remove(SEED);
    }
}

#[cfg(test)]
mod tests;
