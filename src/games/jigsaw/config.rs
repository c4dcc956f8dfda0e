//! The modes, their options, and the typed configuration that starts a game.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::race::RaceTerms;
use super::record::{Saved, SavedGame, SavedPuzzle, SavedUi};
use super::rules::daily;
use super::rules::puzzle::{Difficulty, PuzzleSpec};
use super::screen::JigsawScreen;
use super::{controls, help};
use crate::game::{
    self, Choice, Config, Context, FRIENDS_MODE, Field, HelpPage, Options, Record, Screen, Setup,
};
use crate::rng::SeededRng;

pub const SEED: &str = "seed";
pub const LEVEL: &str = "level";

pub const MODES: &[game::Mode] = &[
    game::Mode {
        id: "classic",
        name: "Classic",
        tagline: "Fill as much as you can",
        about: "One piece at a time on a 9x9 board. Nothing turns and nothing clears, so every gap counts.",
        scope: controls::CLASSIC,
    },
    game::Mode {
        id: "blocks",
        name: "Blocks",
        tagline: "Clear rows, columns and boxes",
        about: "Three pieces at a time. Full rows, columns and 3x3 boxes clear; combos and streaks score more.",
        scope: controls::BLOCKS,
    },
    game::Mode {
        id: "puzzle",
        name: "Puzzle",
        tagline: "Every piece has its place",
        about: "Fill the board exactly with the pieces given. There is always a way, and a hint can find it.",
        scope: controls::PUZZLE,
    },
    game::Mode {
        id: "daily",
        name: "Daily",
        tagline: "Today's puzzle, for everybody",
        about: "One puzzle for each date: easy on Monday, hard at the weekend. Keep your streak going.",
        scope: controls::DAILY,
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Classic,
    Blocks,
    Puzzle(Difficulty),
    Daily,
}

impl Mode {
    /// The mode with this id in [`MODES`]. A level that is missing or out of range means easy.
    pub fn new(id: &str, level: Option<u8>) -> Self {
        let difficulty = Difficulty::ALL.into_iter().find(|&difficulty| Some(difficulty as u8) == level);
        match id {
            "blocks" => Self::Blocks,
            "puzzle" => Self::Puzzle(difficulty.unwrap_or(Difficulty::Easy)),
            "daily" => Self::Daily,
            _ => Self::Classic,
        }
    }

    pub fn info(self) -> &'static game::Mode {
        match self {
            Self::Classic => &MODES[0],
            Self::Blocks => &MODES[1],
            Self::Puzzle(_) => &MODES[2],
            Self::Daily => &MODES[3],
        }
    }
}

pub struct JigsawConfig {
    pub mode: Mode,
    pub seed: Option<u64>,
}

impl From<&Setup> for JigsawConfig {
    fn from(Setup { mode, options }: &Setup) -> Self {
        Self { mode: Mode::new(mode, options.get(LEVEL)), seed: options.get(SEED) }
    }
}

impl Config for JigsawConfig {
    fn setup(&self) -> Setup {
        let setup = Setup::new(self.mode.info().id).with_some(SEED, self.seed);
        if let Mode::Puzzle(difficulty) = self.mode { setup.with(LEVEL, difficulty as u8) } else { setup }
    }

    fn slot(&self) -> String {
        match self.mode {
            Mode::Puzzle(difficulty) => format!("puzzle-{}", difficulty.name()),
            mode => mode.info().id.into(),
        }
    }

    /// A new game opens as a saved game without moves.
    fn start(&self, cx: &mut Context) -> Result<Box<dyn Screen>> {
        let seed = self.seed.unwrap_or_else(|| cx.rng.next_u64());
        let game = match self.mode {
            Mode::Classic => SavedGame::Classic { seed, moves: Vec::new() },
            Mode::Blocks => SavedGame::Blocks { seed, moves: Vec::new() },
            Mode::Puzzle(difficulty) => {
                SavedPuzzle::start(PuzzleSpec::new(difficulty, &mut SeededRng::new(seed)), None)
            }
            Mode::Daily => {
                let today = (cx.today)();
                SavedPuzzle::start(daily::puzzle_for(today), Some(today))
            }
        };
        let ui = SavedUi { chosen_seed: self.seed.is_some(), ..SavedUi::default() };
        Ok(Box::new(JigsawScreen::new(Saved { game, ui }, cx)?))
    }

    fn prepare_next(&mut self, _: &Record) {
        self.seed = None;
    }
}

pub struct JigsawOptions;

impl Options for JigsawOptions {
    fn fields(&self, chosen: &Setup) -> Vec<Field> {
        if chosen.mode == FRIENDS_MODE {
            RaceTerms::from(chosen).fields()
        } else {
            Vec::from_iter(level_field(JigsawConfig::from(chosen).mode))
        }
    }

    fn rules(&self, chosen: &Setup, _: &Context) -> Vec<HelpPage> {
        if chosen.mode == FRIENDS_MODE {
            help::race_pages(RaceTerms::from(chosen).mode)
        } else {
            help::pages(JigsawConfig::from(chosen).mode)
        }
    }
}

/// Only Puzzle has a choice of difficulty.
pub fn level_field(mode: Mode) -> Option<Field> {
    let levels = [
        Choice::new(1, "easy").about("Six pieces on 5x5."),
        Choice::new(2, "medium").about("Nine pieces on 7x7, around four blocked cells."),
        Choice::new(3, "hard").about("Twelve pieces on 8x8, and they turn."),
    ];
    matches!(mode, Mode::Puzzle(_)).then(|| Field::choice(LEVEL, "Difficulty", levels))
}
