//! What a game says about itself. The menu, its page, its help and its settings are built from this.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};

use super::{
    Archive, Config, Console, Context, Daily, Field, HelpPage, KeyboardSetup, Launch, Record, Reference,
    Screen, Setup, Terms, Values,
};
use crate::net::Payload;
use crate::platform::Platform;
use crate::ui::{Canvas, Control, Role, Scope};

pub struct Info {
    /// The game's word on the command line and in files.
    pub id: &'static str,
    pub name: &'static str,
    pub accent: Role,
    /// A few words under its name in the menu, until there is a save or a result to show.
    pub tagline: &'static str,
    /// A sentence or two under its preview.
    pub about: &'static str,
    /// If friends can play it together, [`Options::fields`] and [`Game::configure`] take [`super::FRIENDS_MODE`] too.
    pub with_friends: Option<WithFriends>,
    /// The first is the default.
    pub modes: &'static [Mode],
    /// For a long list of modes: each heading, with the id of the first mode under it.
    pub mode_groups: &'static [(&'static str, &'static str)],
    /// The label of the button that opens [`Game::review`], if finished games can be gone through.
    pub review: Option<&'static str>,
    /// Letters are the game's moves, so none of them can be bound to a control.
    pub letters_are_moves: bool,
}

#[derive(Clone, Copy)]
pub struct WithFriends {
    /// A sentence or two on how they play.
    pub about: &'static str,
    /// The terms of one game may allow fewer.
    pub max_players: usize,
}

impl Info {
    pub fn mode(&self, id: &str) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.id == id)
    }
}

pub struct Mode {
    /// Its value for `--mode`.
    pub id: &'static str,
    pub name: &'static str,
    /// One line of at most 34 columns, for the list of modes.
    pub tagline: &'static str,
    /// A few sentences for the game's page.
    pub about: &'static str,
    /// Whose keys its Controls page lists.
    pub scope: Scope,
}

/// What it costs to give up a saved game for a new one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Discarding {
    Free,
    /// What it costs besides the game, as a sentence.
    Costs(&'static str),
    /// There is no other game to start, so this one goes on.
    Impossible,
}

pub trait Game: Sync {
    fn info(&self) -> &'static Info;

    /// All of its controls: `Action::controls()`.
    fn controls(&self) -> Vec<&'static Control>;

    /// Its part of the settings, whose values arrive in [`Context::settings`].
    fn settings(&self) -> Vec<Field> {
        Vec::new()
    }

    fn keyboard(&self) -> Option<&'static KeyboardSetup> {
        None
    }

    /// Turns what an earlier release stored into today's settings. It runs before the game's page, its dailies
    /// and its screens, and is given the stored options of the mode that was played last.
    fn carry_over(&self, _last_options: &Values, _cx: &mut Context) {}

    fn preview(&self) -> Box<dyn Preview>;

    /// What its page offers. It runs on a worker when the page opens, so it may read the player's own files.
    fn options(&self, platform: &dyn Platform, config_folder: Option<&Path>) -> Box<dyn Options>;

    /// Converts the strings of the form or of a save. A missing or invalid option takes its default, so
    /// that every save opens.
    fn configure(&self, setup: &Setup) -> Box<dyn Config>;

    /// Every program and file that resuming the record would use. See [`Context::allowed`].
    fn references(&self, _record: &Record) -> Vec<Reference> {
        Vec::new()
    }

    /// Plays a record again through the rules. `cx.now` is the time at which it was saved.
    fn resume(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>>;

    /// Opens a finished game to be watched or stepped through.
    fn review(&self, _record: &Record, _cx: &mut Context) -> Result<Box<dyn Screen>> {
        bail!("{} games cannot be replayed", self.info().name)
    }

    /// Checks the terms that a host has sent, or that a save holds.
    fn read_terms(&self, _terms: &Payload) -> Result<Box<dyn Terms>> {
        bail!("{} cannot be played over a network", self.info().name)
    }

    fn discarding(&self, _record: &Record, _cx: &Context) -> Discarding {
        Discarding::Free
    }

    /// Called when the player gives up this saved game for a new one.
    fn discard(&self, _record: &Record, _cx: &mut Context) {}

    /// Today's dailies, for the Today page. `saved` holds the records of the games in progress. It runs on the
    /// loop's thread whenever that page is shown, so it reads [`Context::progress`] and generates nothing.
    fn dailies(&self, _saved: &[&Record], _cx: &Context) -> Vec<Daily> {
        Vec::new()
    }

    /// Adds its options and commands to `arcade GAME`, which already has `--mode`.
    fn arguments(&self, command: clap::Command) -> clap::Command;

    /// Acts on `arcade GAME` with at least one option or a command.
    fn launch(
        &self,
        mode: Option<&str>,
        arguments: &clap::ArgMatches,
        console: &mut Console,
    ) -> Result<Launch>;
}

/// The contents of a game's page, beyond its list of modes.
pub trait Options: Send {
    /// The form for a mode. The app asks again whenever a value changes, so fields can depend on each other.
    /// On the game's page, a field with the id of one of [`Game::settings`] shows and changes that setting.
    fn fields(&self, chosen: &Setup) -> Vec<Field>;

    /// The rules of what is chosen. The app adds the keys.
    fn rules(&self, chosen: &Setup, cx: &Context) -> Vec<HelpPage>;

    /// Whether the mode is played. The button of any other, such as an editor, says "Open".
    fn is_played(&self, _mode: &str) -> bool {
        true
    }

    /// Is called on the worker before the game's page shows, for [`Self::advice`].
    fn read_results(&mut self, _archive: &dyn Archive) {}

    /// A suggestion about what is chosen. The page shows it in place of the mode's description.
    fn advice(&self, _chosen: &Setup) -> Option<String> {
        None
    }

    /// What was wrong with the player's own files, to be shown as notices.
    fn mistakes(&self) -> Vec<String> {
        Vec::new()
    }
}

impl Values {
    /// Fills in a valid value for each field of a mode's form, and returns the fields.
    pub fn complete_for(&mut self, options: &dyn Options, mode: &str) -> Vec<Field> {
        let fields_for = |values: Self| options.fields(&Setup { options: values, ..Setup::new(mode) });
        // Fields can depend on each other's values, so ask again once the defaults are in.
        let fields = fields_for(self.completed(&fields_for(self.clone())));
        *self = self.completed(&fields);
        fields
    }
}

/// A game's picture in the menu. The first frame must be quick to make: it is part of start-up.
pub trait Preview {
    /// Draws in the middle of the canvas, which is at least 28x11 and grows with the window.
    fn draw(&self, canvas: &mut Canvas);

    /// Draws for one mode, which may have a picture of its own.
    fn draw_mode(&self, _chosen: &Setup, canvas: &mut Canvas) {
        self.draw(canvas);
    }

    /// Moves on by one frame of an endless animation, and returns how long that frame stays.
    fn step(&mut self) -> Duration;

    /// Is given the values of [`Game::settings`] before the first frame.
    fn apply_settings(&mut self, _settings: &Values) {}
}
