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
    Console, Context, Field, Game, HelpPage, Info, Launch, Mode, Preview, Record, Session, Setup, Values,
};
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

    fn options(&self, mode: &str, chosen: &Values, cx: &mut Context) -> Vec<Field> {
        options::fields(mode, chosen, cx)
    }

    fn settings(&self) -> Vec<Field> {
        options::settings()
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

    fn preview(&self) -> Box<dyn Preview> {
        Box::new(preview::Exhibition::opened())
    }

    /// A player's own variant goes by its file's name or by its title, which are usually alike.
    fn slot(&self, setup: &Setup) -> String {
        let variant = Path::new(options::variant_name(&setup.options)).file_stem().unwrap_or_default();
        format!("{}-{}", setup.mode, variant.to_string_lossy().to_lowercase().replace([' ', '_'], "-"))
    }

    fn start(&self, setup: &Setup, cx: &mut Context) -> Result<Box<dyn Session>> {
        cx.settings.extend(options::overrides(&setup.options));
        match setup.mode.as_str() {
            EDITOR => Ok(Box::new(editor::Editor::start(setup, cx)?)),
            REVIEW => review::start(setup, cx),
            _ => Ok(Box::new(Play::new(Table::deal(setup, &cx.settings, &mut cx.rng)?, cx))),
        }
    }

    fn resume(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Session>> {
        if editor::is_draft(record) {
            return Ok(Box::new(editor::Editor::resume(record, cx)?));
        }
        Ok(Box::new(Play::new(Table::restore(record)?, cx)))
    }

    fn review(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Session>> {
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
