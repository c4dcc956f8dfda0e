//! Hangman: Classic, Two players, Evil, Daily and lessons, in four languages or with a player's own words.

pub mod bench;
mod cli;
mod config;
mod controls;
mod daily;
mod editor;
mod friends;
mod help;
mod lesson;
mod mode;
mod options;
mod outcome;
mod plain;
mod players;
mod preview;
mod progress;
mod record;
mod round_info;
pub mod rules;
mod screen;
mod settings;
mod view;
mod words;

use std::path::Path;

use anyhow::{Result, ensure};
use clap::{ArgMatches, Args};

use self::controls::Action;
use self::editor::{Draft, Editor, EditorAction, EditorConfig};
use self::friends::{HostConfig, MatchTerms};
use self::lesson::{Lesson, LessonScreen};
use self::mode::{GameMode, MODES};
use self::options::HangmanOptions;
use self::progress::Progress;
use self::record::RoundRecord;
use self::screen::{HangmanScreen, ReviewScreen};
use self::settings::Settings;
use crate::game::{
    Config, Console, Context, Daily, Discarding, FRIENDS_MODE, Field, Game, Info, Launch, Options, Preview,
    Record, Screen, Setup, Terms, Values, WithFriends,
};
use crate::net::Payload;
use crate::platform::Platform;
use crate::ui::{Action as _, Control, Role};

pub struct Hangman;

static INFO: Info = Info {
    id: "hangman",
    name: "Hangman",
    accent: Role::Violet,
    tagline: "Guess the word",
    about: "Find the word before the picture is complete.",
    with_friends: Some(WithFriends {
        about: "One sets a word and up to seven guess it, each on their own gallows. You take turns at setting.",
        max_players: *friends::PLAYERS.end(),
    }),
    modes: &MODES,
    mode_groups: &[],
    review: Some("Review"),
    letters_are_moves: true,
};

impl Game for Hangman {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn controls(&self) -> Vec<&'static Control> {
        [Action::controls(), EditorAction::controls()].concat()
    }

    fn settings(&self) -> Vec<Field> {
        Settings::fields()
    }

    fn carry_over(&self, last_options: &Values, cx: &mut Context) {
        settings::carry_over_language(last_options, cx);
    }

    fn preview(&self) -> Box<dyn Preview> {
        Box::new(preview::Demo::default())
    }

    fn options(&self, platform: &dyn Platform, config_folder: Option<&Path>) -> Box<dyn Options> {
        Box::new(HangmanOptions::load(platform, config_folder))
    }

    fn configure(&self, setup: &Setup) -> Box<dyn Config> {
        if setup.mode == FRIENDS_MODE {
            Box::new(HostConfig::from(setup))
        } else if setup.mode == GameMode::Lists.id() {
            Box::new(EditorConfig::new(options::list_path(&setup.options)))
        } else {
            Box::new(options::config_from(setup))
        }
    }

    fn resume(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        if let Some(lesson) = Lesson::restore(record)? {
            ensure!(!lesson.has_ended(), "this lesson has ended");
            return Ok(Box::new(LessonScreen::new(lesson, None, cx)));
        }
        if let Some(draft) = Draft::restore(record)? {
            return Ok(Box::new(Editor::resume(draft, cx)));
        }
        let (info, round) = RoundRecord::read(record)?.restore()?;
        ensure!(info.mode() != GameMode::Lesson, "this word has lost its lesson");
        Ok(Box::new(HangmanScreen::new(info, round, None, cx)))
    }

    fn review(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        Ok(Box::new(ReviewScreen::new(record, cx)?))
    }

    fn read_terms(&self, terms: &Payload) -> Result<Box<dyn Terms>> {
        Ok(Box::new(MatchTerms::read(terms)?))
    }

    fn discarding(&self, record: &Record, cx: &Context) -> Discarding {
        let Ok(RoundRecord { info, .. }) = RoundRecord::read(record) else { return Discarding::Free };
        match info.date() {
            Some(date) if date == (cx.today)() => Discarding::Impossible,
            None if info.has_streak() && cx.progress::<Progress>().streak(&info).current > 0 => {
                Discarding::Costs("Giving it up ends your streak.")
            }
            _ => Discarding::Free,
        }
    }

    fn discard(&self, record: &Record, cx: &mut Context) {
        if let Ok((info, Some(round))) = RoundRecord::read(record).and_then(RoundRecord::restore) {
            progress::record_result(&info, &round, cx);
        }
    }

    fn dailies(&self, saved: &[&Record], cx: &Context) -> Vec<Daily> {
        daily::dailies(saved, cx)
    }

    fn arguments(&self, command: clap::Command) -> clap::Command {
        cli::Arguments::augment_args(command)
    }

    fn launch(&self, mode: Option<&str>, arguments: &ArgMatches, console: &mut Console) -> Result<Launch> {
        cli::launch(mode.map(GameMode::from_id), arguments, console)
    }
}

#[cfg(test)]
mod tests;
