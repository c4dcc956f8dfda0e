//! Chess and its relatives on one core.

mod check;
mod cli;
mod coach;
mod commands;
mod components;
pub mod computer;
mod config;
mod controls;
mod editor;
mod help;
mod level_advice;
mod library;
#[cfg(feature = "online")]
mod lichess;
mod matches;
mod online;
mod options;
pub mod pgn;
mod plain;
mod play;
mod preview;
mod progress;
mod rules;
mod settings;
pub mod study;
mod view;

use std::path::Path;

use anyhow::{Result, ensure};

use self::components::ModalKey;
use self::config::{ChessMode, engine_reference};
use self::editor::{Editor, EditorAction};
use self::matches::Match;
use self::online::ChessTerms;
use self::options::ChessOptions;
use self::play::{Play, PlayAction};
use self::settings::Settings;
use self::study::analysis::{self, AnalysisBoard};
use self::study::puzzles::{self, PuzzleConfig};
use crate::game::{
    Config, Console, Context, Daily, Field, Game, Info, Launch, Mode, Options, Preview, Record, Reference,
    Screen, Setup, Terms, WithFriends,
};
use crate::net::Payload;
use crate::platform::Platform;
use crate::ui::{Action, Control, Role};

pub struct Chess;

static INFO: Info = Info {
    id: "chess",
    name: "Chess",
    accent: Role::Yellow,
    tagline: "With variants and checkers",
    about: "Also new pieces, hexagons and checkers. Play a friend or the computer.",
    with_friends: Some(WithFriends {
        about: "Any variant, with clocks if you like. Three can play Wellisch, and others may watch.",
        max_players: rules::MAX_PLAYERS,
    }),
    modes: &[
        Mode {
            id: ChessMode::TwoPlayers.id(),
            name: "Two players",
            tagline: "Take turns at one keyboard",
            about: "Play each other by cursor or mouse, or just type e4. Legal moves and threats are marked.",
            scope: controls::PLAY,
        },
        Mode {
            id: ChessMode::Computer.id(),
            name: "Computer",
            tagline: "Ten levels, in every variant",
            about: "Play the computer, from a first lesson to full strength, or watch it play itself.",
            scope: controls::PLAY,
        },
        #[cfg(feature = "online")]
        lichess::MODE,
        puzzles::MODE,
        puzzles::DAILY_MODE,
        Mode {
            id: ChessMode::Endgames.id(),
            name: "Endgames",
            tagline: "From basic mates to Lucena",
            about: "Win or hold the endings that every player needs, against a computer that has solved them.",
            scope: controls::DRILLS,
        },
        Mode {
            id: ChessMode::Openings.id(),
            name: "Openings",
            tagline: "Learn a repertoire by heart",
            about: "Drill a starter repertoire, or your own PGN file. Each move comes back before you forget it.",
            scope: controls::DRILLS,
        },
        Mode {
            id: ChessMode::Analysis.id(),
            name: "Analysis",
            tagline: "Try moves with the engine",
            about: "Move for every side, see the engine's best lines, and keep variations and comments.",
            scope: controls::REVIEW,
        },
        Mode {
            id: ChessMode::Review.id(),
            name: "Review",
            tagline: "Go through games from a file",
            about: "Open a PGN or PDN file and step through its games, analyse and annotate them.",
            scope: controls::REVIEW,
        },
        Mode {
            id: ChessMode::MyGames.id(),
            name: "My games",
            tagline: "Every game that you finished",
            about: "Search and analyse your own games, see how your openings score, or export them as one PGN.",
            scope: study::database::GAME_LIST,
        },
        Mode {
            id: ChessMode::Editor.id(),
            name: "Editor",
            tagline: "Set up a position",
            about: "Place the pieces as you like, then play from there or let the computer solve it.",
            scope: controls::EDITOR,
        },
    ],
    mode_groups: &[
        ("Play", ChessMode::TwoPlayers.id()),
        ("Train", puzzles::MODE.id),
        ("Study", ChessMode::Analysis.id()),
    ],
    review: Some("Review"),
    letters_are_moves: false,
};

impl Game for Chess {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn controls(&self) -> Vec<&'static Control> {
        controls::joined([
            PlayAction::controls(),
            ModalKey::controls(),
            EditorAction::controls(),
            analysis::controls(),
            puzzles::controls(),
            study::database::controls(),
            study::drills::controls(),
            #[cfg(feature = "online")]
            lichess::controls(),
        ])
    }

    fn settings(&self) -> Vec<Field> {
        Settings::fields()
    }

    fn preview(&self) -> Box<dyn Preview> {
        Box::new(preview::FamousGames::new())
    }

    fn options(&self, platform: &dyn Platform, config_folder: Option<&Path>) -> Box<dyn Options> {
        Box::new(ChessOptions::read(platform, config_folder))
    }

    fn configure(&self, setup: &Setup) -> Box<dyn Config> {
        if puzzles::is_mode(&setup.mode) {
            return Box::new(PuzzleConfig::from_setup(setup));
        }
        #[cfg(feature = "online")]
        if setup.mode == lichess::MODE.id {
            return Box::new(lichess::LichessConfig::default());
        }
        Box::new(options::from_setup(setup))
    }

    fn references(&self, record: &Record) -> Vec<Reference> {
        Match::engine_in(record).as_deref().and_then(engine_reference).into_iter().collect()
    }

    fn resume(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        if editor::is_draft(record) {
            return Ok(Box::new(Editor::resume(record, cx)?));
        }
        if analysis::is_analysis(record) {
            return Ok(Box::new(AnalysisBoard::resume(record, cx)?));
        }
        let mut game_match = Match::restore(record)?;
        ensure!(!game_match.has_remote_seat(), "the other players of this game cannot be found again");
        let is_allowed =
            |command: &String| engine_reference(command).is_some_and(|engine| cx.allowed.contains(&engine));
        game_match.config.engine = game_match.config.engine.filter(is_allowed);
        game_match.date.get_or_insert_with(cx.today);
        Settings::override_in(cx, game_match.config.letters, None);
        Ok(Box::new(Play::new(game_match, cx)))
    }

    fn read_terms(&self, terms: &Payload) -> Result<Box<dyn Terms>> {
        Ok(Box::new(ChessTerms::read(terms)?))
    }

    fn review(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        Ok(Box::new(AnalysisBoard::of_match(&Match::restore(record)?, cx)))
    }

    fn dailies(&self, _: &[&Record], cx: &Context) -> Vec<Daily> {
        puzzles::dailies(cx)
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
