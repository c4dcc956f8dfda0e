//! Tetris: Classic in a wide well, and the modern game with its timed modes, its bot and its replays.
//!
//! - [`rules`] is the game itself. It knows nothing of the terminal.
//! - [`record`] is the stored form of a game, and [`recorder`] writes it during play.
//! - [`screen`] takes keys through a [`controller`], [`replay`] plays stored inputs, and both draw through [`view`].
//! - [`bot`] searches for good moves. An [`advisor`] runs it for the [`coach`], and for the opponent in [`versus`].
//! - [`multiplayer`] is a match between people, at one keyboard or over a network.
//! - [`custom`] keeps presets of custom rules, and [`best`] plays the best game beside a new one.
//! - [`practice`] is the well without a top-out, and the trainers.
//! - [`config`], [`settings`] and [`cli`] turn the player's choices into types.

mod advisor;
mod best;
mod bot;
mod cli;
mod clock;
mod coach;
mod config;
mod controller;
mod controls;
mod custom;
mod drop_filter;
mod help;
mod key_presets;
mod labels;
mod multiplayer;
mod notice;
mod practice;
mod preview;
mod record;
mod recorder;
mod replay;
mod results;
mod rules;
mod screen;
mod settings;
mod test_well;
mod versus;
mod view;

use std::path::Path;

use anyhow::Result;
use clap::{ArgMatches, Args, Command};

pub use self::bot::bench;
use self::config::{TetrisConfig, TetrisOptions};
use self::controls::{CLASSIC, MODERN, PlayAction, ReplayAction};
use self::custom::{CustomConfig, EditorAction};
use self::multiplayer::{
    MatchConfig, MatchRecord, MatchReplay, MatchTerms, TWO_PLAYERS, TwoPlayerAction, TwoPlayerScreen,
};
use self::practice::PracticeConfig;
use self::record::Recording;
use self::recorder::Recorder;
use self::replay::{GameReplay, ReplayScreen};
use self::screen::PlayScreen;
use self::test_well::{TestAction, TestWell};
use crate::game::{
    Config, Console, Context, Field, Game, Info, KeyboardSetup, KeyboardTest, Launch, Options, Preview,
    Record, Screen, Setup, Terms, WithFriends,
};
use crate::net::Payload;
use crate::platform::Platform;
use crate::ui::{Action, Control, Role};

pub struct Tetris;

static INFO: Info = Info {
    id: "tetris",
    name: "Tetris",
    accent: Role::Blue,
    tagline: "Classic, races and a duel",
    about: "Fill rows before the well fills up. It gets faster.",
    with_friends: Some(WithFriends {
        about: "Versus for two to four. Your clears send garbage to the others, and the last well standing wins.",
        max_players: *multiplayer::PLAYERS.end(),
    }),
    modes: config::MODES,
    mode_groups: &[("Play", config::MODES[0].id), ("Train", practice::PRACTICE_MODE.id)],
    review: Some("Replay"),
    letters_are_moves: false,
};

static KEYBOARD: KeyboardSetup = KeyboardSetup {
    held_key_scopes: &[CLASSIC, MODERN, TWO_PLAYERS],
    presets: key_presets::KEY_PRESETS,
    test: KeyboardTest {
        label: "Test well",
        about: "Try your keys, tune the handling, and see what this terminal can do.",
        open: TestWell::open,
    },
};

impl Game for Tetris {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn controls(&self) -> Vec<&'static Control> {
        [
            PlayAction::controls(),
            ReplayAction::controls(),
            TwoPlayerAction::controls(),
            practice::controls(),
            EditorAction::controls(),
            TestAction::controls(),
        ]
        .concat()
    }

    fn settings(&self) -> Vec<Field> {
        settings::fields()
    }

    fn keyboard(&self) -> Option<&'static KeyboardSetup> {
        Some(&KEYBOARD)
    }

    fn preview(&self) -> Box<dyn Preview> {
        Box::new(preview::Demo::new())
    }

    fn options(&self, _: &dyn Platform, _: Option<&Path>) -> Box<dyn Options> {
        Box::new(TetrisOptions)
    }

    fn configure(&self, setup: &Setup) -> Box<dyn Config> {
        if let Some(config) = PracticeConfig::of(setup) {
            return Box::new(config);
        }
        if let Some(config) = CustomConfig::of(setup) {
            return Box::new(config);
        }
        match MatchConfig::of(setup) {
            Some(config) => Box::new(config),
            None => Box::new(TetrisConfig::from(setup)),
        }
    }

    fn resume(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        if MatchRecord::is(record) {
            return Ok(Box::new(TwoPlayerScreen::resume(record, cx)?));
        }
        if practice::is_record(record) {
            return practice::resume(record, cx);
        }
        let (recording, playback, _) = Recording::open(record)?;
        Ok(Box::new(PlayScreen::new(Recorder::resume(recording, playback), cx)))
    }

    fn review(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        if MatchRecord::is(record) {
            return Ok(Box::new(ReplayScreen::new(MatchReplay::open(record)?, cx)));
        }
        let (recording, _, keyframes) = Recording::open(record)?;
        Ok(Box::new(ReplayScreen::new(GameReplay::new(recording, keyframes), cx)))
    }

    fn read_terms(&self, terms: &Payload) -> Result<Box<dyn Terms>> {
        Ok(Box::new(MatchTerms::read(terms)?))
    }

    fn arguments(&self, command: Command) -> Command {
        cli::Arguments::augment_args(command)
    }

    fn launch(&self, mode: Option<&str>, matches: &ArgMatches, console: &mut Console) -> Result<Launch> {
        cli::launch(mode, matches, console)
    }
}

#[cfg(test)]
mod tests;
