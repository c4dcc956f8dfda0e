//! Hangman: Classic, Two players, Evil and Daily, in four languages or with a player's own words.

pub mod bench;
mod cli;
mod controls;
mod deal;
mod help;
mod options;
mod outcome;
mod plain;
mod preview;
mod progress;
mod record;
pub mod rules;
mod screen;
mod terms;
mod view;
mod words;

use anyhow::Result;
use clap::Args;

use self::controls::{Action, GUESSING};
use self::deal::Deal;
use self::options::{CLASSIC, DAILY, EVIL, TWO_PLAYERS};
use self::progress::Progress;
use self::record::Saved;
use self::screen::Table;
use crate::game::{
    Config, Console, Context, Discarding, Field, Game, HelpPage, Info, Launch, Mode, Options, Preview,
    Record, Screen, Setup,
};
use crate::platform::Platform;
use crate::ui::{Action as _, Control, Role};

pub struct Hangman;

static INFO: Info = Info {
    id: "hangman",
    name: "Hangman",
    accent: Role::Violet,
    tagline: "Guess the word",
    about: "Find the word before the picture is complete.",
    modes: &[
        Mode {
            id: CLASSIC,
            name: "Classic",
            tagline: "Guess the word, build a streak",
            about: "Guess a word from a category, or from a list of your own. Each win adds to your streak.",
            scope: GUESSING,
        },
        Mode {
            id: TWO_PLAYERS,
            name: "Two players",
            tagline: "Set words for each other",
            about: "One of you types a secret word and the other guesses it. Then you swap.",
            scope: GUESSING,
        },
        Mode {
            id: EVIL,
            name: "Evil",
            tagline: "The word keeps changing",
            about: "The word keeps changing to dodge your guesses, but it never lies. Corner it.",
            scope: GUESSING,
        },
        Mode {
            id: DAILY,
            name: "Daily",
            tagline: "One word a day, the same for all",
            about: "Everybody gets the same word today, with eight attempts. Come back to keep your streak.",
            scope: GUESSING,
        },
    ],
    review: None,
    letters_are_moves: true,
};

impl Game for Hangman {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn controls(&self) -> Vec<&'static Control> {
        Action::controls()
    }

    fn settings(&self) -> Vec<Field> {
        options::settings()
    }

    fn preview(&self) -> Box<dyn Preview> {
        Box::new(preview::Show::default())
    }

    fn options(&self, _: &dyn Platform, config_folder: Option<&std::path::Path>) -> Box<dyn Options> {
        Box::new(HangmanOptions(config_folder.map(Into::into)))
    }

    fn configure(&self, setup: &Setup) -> Box<dyn Config> {
        Box::new(HangmanConfig(setup.clone(), None))
    }

    fn resume(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        let (terms, round) = Saved::read(record)?.restore()?;
        Ok(Box::new(Table::new(Deal { terms, round, own_list: None }, cx)))
    }

    fn discarding(&self, record: &Record, cx: &Context) -> Discarding {
        let Ok(saved) = Saved::read(record) else { return Discarding::Free };
        let terms = saved.terms();
        match terms.date() {
            Some(date) if date == (cx.today)() => Discarding::Impossible,
            None if terms.has_streak() && cx.progress::<Progress>().streak(terms).current > 0 => {
                Discarding::Costs("Giving it up ends your streak.")
            }
            _ => Discarding::Free,
        }
    }

    fn discard(&self, record: &Record, cx: &mut Context) {
        if let Ok((terms, Some(round))) = Saved::read(record).and_then(Saved::restore) {
            progress::settle(&terms, &round, cx);
        }
    }

    fn arguments(&self, command: clap::Command) -> clap::Command {
        cli::Arguments::augment_args(command)
    }

    fn launch(
        &self,
        mode: Option<&str>,
        arguments: &clap::ArgMatches,
        console: &mut Console,
    ) -> Result<Launch> {
        cli::launch(mode.unwrap_or(CLASSIC), arguments, console)
    }
}

struct HangmanOptions(Option<std::path::PathBuf>);

impl Options for HangmanOptions {
    fn fields(&self, chosen: &Setup) -> Vec<Field> {
        options::fields(&chosen.mode, &chosen.options, self.0.as_deref())
    }

    fn rules(&self, setup: &Setup, _cx: &Context) -> Vec<HelpPage> {
        help::pages(&setup.mode)
    }
}

struct HangmanConfig(Setup, Option<deal::OwnList>);

impl Config for HangmanConfig {
    fn setup(&self) -> Setup {
        self.0.clone()
    }

    fn slot(&self) -> String {
        let setup = &self.0;
        match setup.mode.as_str() {
            DAILY => format!("{DAILY}-{}", options::language(&setup.options).code()),
            mode => mode.into(),
        }
    }

    fn load(&mut self, _: &dyn Platform) -> Result<()> {
        if self.1.is_none() {
            self.1 = deal::own_list(&self.0)?;
        }
        Ok(())
    }

    fn start(&self, cx: &mut Context) -> Result<Box<dyn Screen>> {
        let setup = &self.0;
        Ok(Box::new(Table::new(deal::deal(setup, self.1.clone(), cx)?, cx)))
    }

    fn prepare_next(&mut self, previous: &Record) {
        self.0.options.remove(options::WORD);
        self.0.options.remove(options::SEED);
        if let Ok((terms, Some(round))) = Saved::read(previous).and_then(Saved::restore)
            && let Some(duel) = terms.duel()
        {
            for (id, points) in options::POINTS.into_iter().zip(duel.after(round.status()).points) {
                self.0.options.set(id, points);
            }
        }
        self.1.iter_mut().for_each(|own| own.is_news = false);
    }
}

#[cfg(test)]
mod tests;
