//! Jigsaw: fitting pieces on a board of cells, and picture puzzles.
//!
//! - [`rules`] is the game itself. It knows nothing of the terminal.
//! - [`screen`] handles input, with one controller for each mode, and draws through [`view`].
//! - [`race`] has the terms and the rules of a race between friends.
//! - [`picture`] is the picture mode, with rules, screens and views of its own.
//! - [`record`] is the stored form of a game, and [`progress`] what is kept between games.
//! - [`config`] turns the player's choices into types.

pub mod bench;
mod cli;
mod config;
mod controls;
mod help;
mod picture;
mod preview;
mod progress;
mod race;
mod record;
mod rules;
mod screen;
mod today;
mod view;

use std::path::Path;

use anyhow::Result;
use clap::{ArgMatches, Args, Command};

use self::config::{JigsawConfig, JigsawOptions, Mode};
use self::picture::{PICTURE_MODE, PictureConfig, PictureReplay, PictureScreen, SavedPicture};
use self::race::RaceTerms;
use self::record::{RecordError, Saved};
use self::screen::{JigsawScreen, ReplayScreen};
use crate::game::{
    Config, Console, Context, Daily, FRIENDS_MODE, Game, Info, Launch, Options, Preview, Record, Screen,
    Setup, Terms, WithFriends,
};
use crate::net::Payload;
use crate::platform::Platform;
use crate::ui::{Action, Control, Role};

pub struct Jigsaw;

static INFO: Info = Info {
    id: "jigsaw",
    name: "Jigsaw",
    accent: Role::Green,
    tagline: "Make the pieces fit",
    about: "Put a picture together, fill a board, or clear it.",
    with_friends: Some(WithFriends {
        about: "A race for two to eight. All get the same pieces, and see how the others are doing.",
        max_players: *race::PLAYERS.end(),
    }),
    modes: config::MODES,
    mode_groups: &[
        ("Boards", Mode::Classic.id()),
        ("Pictures", PICTURE_MODE),
        ("Every day", Mode::Daily.id()),
    ],
    review: Some("Replay"),
    letters_are_moves: false,
};

impl Game for Jigsaw {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn controls(&self) -> Vec<&'static Control> {
        controls::Action::controls()
    }

    fn preview(&self) -> Box<dyn Preview> {
        Box::new(preview::Demo::new())
    }

    fn options(&self, _: &dyn Platform, _: Option<&Path>) -> Box<dyn Options> {
        Box::new(JigsawOptions)
    }

    fn configure(&self, setup: &Setup) -> Box<dyn Config> {
        if setup.mode == FRIENDS_MODE {
            Box::new(RaceTerms::from(setup))
        } else if config::is_about_pictures(&setup.mode) {
            Box::new(PictureConfig::from(setup))
        } else {
            Box::new(JigsawConfig::from(setup))
        }
    }

    fn resume(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        if let Some(saved) = SavedPicture::read(record)? {
            return Ok(Box::new(PictureScreen::new(saved, None, cx)?));
        }
        let saved: Saved = record.read().map_err(RecordError::from)?;
        Ok(Box::new(JigsawScreen::new(saved, cx)?))
    }

    fn review(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        if let Some(saved) = SavedPicture::read(record)? {
            return Ok(Box::new(PictureReplay::new(saved, cx)?));
        }
        Ok(Box::new(ReplayScreen::new(record)?))
    }

    fn dailies(&self, saved: &[&Record], cx: &Context) -> Vec<Daily> {
        today::dailies(saved, cx)
    }

    fn read_terms(&self, terms: &Payload) -> Result<Box<dyn Terms>> {
        Ok(Box::new(RaceTerms::read(terms)?))
    }

    fn arguments(&self, command: Command) -> Command {
        cli::Arguments::augment_args(command)
    }

    fn launch(&self, mode: Option<&str>, matches: &ArgMatches, console: &mut Console) -> Result<Launch> {
        Ok(Launch::Start(cli::config(mode, matches, console)?))
    }
}

#[cfg(test)]
mod tests;
