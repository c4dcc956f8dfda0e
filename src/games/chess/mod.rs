//! Chess and its relatives on one core.

mod check;
mod cli;
mod commands;
pub mod computer;
mod controls;
mod editor;
mod help;
mod library;
mod options;
pub mod pgn;
mod plain;
mod play;
mod preview;
mod review;
mod rules;
mod table;
mod view;

use std::path::Path;

use anyhow::Result;

use self::options::{COMPUTER, EDITOR, REVIEW, TWO_PLAYERS};
use self::play::Play;
use self::table::Table;
use crate::game::{
    Config, Console, Context, Field, Game, HelpPage, Info, Launch, Mode, Options, Preview, Record, Screen,
    Setup,
};
use crate::platform::Platform;
use crate::ui::{Action, Control, Role};

pub struct Chess;

static INFO: Info = Info {
    id: "chess",
    name: "Chess",
    accent: Role::Yellow,
    tagline: "With variants and checkers",
    about: "Also new pieces, hexagons and checkers. Play a friend or the computer.",
    modes: &[
        Mode {
            id: TWO_PLAYERS,
            name: "Two players",
            tagline: "Take turns at one keyboard",
            about: "Play each other by cursor, mouse or typed moves. Legal moves and threats are marked.",
            scope: controls::PLAY,
        },
        Mode {
            id: COMPUTER,
            name: "Computer",
            tagline: "Ten levels, in every variant",
            about: "Play the computer, from a first lesson to full strength, or watch it play itself.",
            scope: controls::PLAY,
        },
        Mode {
            id: EDITOR,
            name: "Editor",
            tagline: "Set up a position",
            about: "Place the pieces as you like, then play from there or let the computer solve it.",
            scope: controls::EDITOR,
        },
        Mode {
            id: REVIEW,
            name: "Review",
            tagline: "Go through games from a file",
            about: "Open a PGN or PDN file and step through its games, comments and variations.",
            scope: controls::REVIEW,
        },
    ],
    review: Some("Review"),
    letters_are_moves: false,
};

impl Game for Chess {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn controls(&self) -> Vec<&'static Control> {
        controls::joined([play::Action::controls(), editor::Action::controls(), review::controls()])
    }

    fn settings(&self) -> Vec<Field> {
        options::settings()
    }

    fn preview(&self) -> Box<dyn Preview> {
        Box::new(preview::FamousGames::new())
    }

    fn options(&self, _: &dyn Platform, config_folder: Option<&std::path::Path>) -> Box<dyn Options> {
        Box::new(ChessOptions(config_folder.map(Into::into)))
    }

    fn configure(&self, setup: &Setup) -> Box<dyn Config> {
        Box::new(ChessConfig(setup.clone()))
    }

    fn resume(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        if editor::is_draft(record) {
            return Ok(Box::new(editor::Editor::resume(record, cx)?));
        }
        Ok(Box::new(Play::new(Table::restore(record)?, cx)))
    }

    fn review(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        review::of_game(commands::storage::export(&Table::restore(record)?, None), cx)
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
        cli::launch(mode, arguments, console)
    }
}

struct ChessOptions(Option<std::path::PathBuf>);

impl Options for ChessOptions {
    fn fields(&self, chosen: &Setup) -> Vec<Field> {
        options::fields(&chosen.mode, &chosen.options, self.0.as_deref())
    }

    fn rules(&self, setup: &Setup, cx: &Context) -> Vec<HelpPage> {
        let variant = options::variant(&setup.options).unwrap_or_else(|_| rules::Variant::standard());
        let mut pages = match setup.mode.as_str() {
            REVIEW => return review::help(),
            EDITOR => vec![help::editor()],
            _ => Vec::new(),
        };
        pages.extend(help::pages(&variant, options::letters(&cx.settings)));
        pages
    }

    fn mistakes(&self) -> Vec<String> {
        library::own_files(self.0.as_deref())
            .iter()
            .filter_map(|path| Some(library::read(path).err()?.to_string()))
            .collect()
    }
}

struct ChessConfig(Setup);

impl Config for ChessConfig {
    fn setup(&self) -> Setup {
        self.0.clone()
    }

    fn slot(&self) -> String {
        let setup = &self.0;
        let variant = Path::new(options::variant_name(&setup.options)).file_stem().unwrap_or_default();
        format!("{}-{}", setup.mode, variant.to_string_lossy().to_lowercase().replace([' ', '_'], "-"))
    }

    fn start(&self, cx: &mut Context) -> Result<Box<dyn Screen>> {
        let setup = &self.0;
        cx.settings.extend(options::overrides(&setup.options));
        match setup.mode.as_str() {
            EDITOR => Ok(Box::new(editor::Editor::start(setup, cx)?)),
            REVIEW => review::start(setup, cx),
            _ => Ok(Box::new(Play::new(Table::deal(setup, &cx.settings, &mut cx.rng)?, cx))),
        }
    }

    fn prepare_next(&mut self, previous: &Record) {
        self.0.options.remove(options::MOVES);
        // A set-up position is played again, unless there was nothing to play in it.
        let is_dead = |table: Table| table.variant().ending(&[*table.game().start()]).is_some();
        if Table::restore(previous).is_ok_and(is_dead) {
            self.0.options.remove(options::POSITION);
        }
    }
}
