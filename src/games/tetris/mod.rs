//! Tetris: Classic in a wide well, and the modern game with its races, its bot and its replays.
//!
//! [`rules`] is the game. [`live`] plays it and logs it as a [`record`]; [`screen`] feeds it keys and
//! [`replay`] a log, and both draw through [`view`].

mod bot;
mod cli;
mod controls;
mod help;
mod live;
mod modes;
mod preview;
mod record;
mod replay;
mod results;
mod rules;
mod screen;
mod view;
mod wording;

use anyhow::{Context as _, Result};

use self::controls::Action;
use self::live::Live;
use self::record::Log;
use self::replay::Replay;
use self::screen::Playing;
use crate::game::{
    Config, Console, Context, Field, Game, HelpPage, Info, Launch, Options, Preview, Record, Screen, Setup,
};
use crate::platform::Platform;
use crate::ui::{Action as _, Control, Role};

pub struct Tetris;

static INFO: Info = Info {
    id: "tetris",
    name: "Tetris",
    accent: Role::Blue,
    tagline: "Classic, races and a duel",
    about: "Fill rows before the well fills up. It gets faster.",
    modes: modes::ALL,
    review: Some("Replay"),
    letters_are_moves: false,
};

impl Game for Tetris {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn controls(&self) -> Vec<&'static Control> {
        Action::controls()
    }

    fn settings(&self) -> Vec<Field> {
        modes::settings()
    }

    fn preview(&self) -> Box<dyn Preview> {
        Box::new(preview::Show::new())
    }

    fn options(&self, _: &dyn Platform, _: Option<&std::path::Path>) -> Box<dyn Options> {
        Box::new(Self)
    }

    fn configure(&self, setup: &Setup) -> Box<dyn Config> {
        Box::new(TetrisConfig(setup.clone()))
    }

    fn resume(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        let (log, playback) = Log::open(record)?;
        Ok(Box::new(Playing::new(Live::resume(log, playback), cx)))
    }

    fn review(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Screen>> {
        let (log, _) = Log::open(record)?;
        Ok(Box::new(Replay::new(log, cx)))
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

impl Options for Tetris {
    fn fields(&self, chosen: &Setup) -> Vec<Field> {
        let mode = chosen.mode.as_str();
        modes::options(mode)
    }

    fn rules(&self, setup: &Setup, _cx: &Context) -> Vec<HelpPage> {
        modes::chosen(setup).map(help::pages).unwrap_or_default()
    }
}

struct TetrisConfig(Setup);

impl Config for TetrisConfig {
    fn setup(&self) -> Setup {
        self.0.clone()
    }

    fn start(&self, cx: &mut Context) -> Result<Box<dyn Screen>> {
        let setup = &self.0;
        let mode = modes::chosen(setup)
            .with_context(|| format!("tetris has no {} mode at that level", setup.mode))?;
        let chosen_seed = setup.options.get(modes::SEED);
        let log = Log::new(mode, chosen_seed.unwrap_or_else(|| cx.rng.next_u64()), chosen_seed.is_some());
        Ok(Box::new(Playing::new(Live::new(log), cx)))
    }
}

#[cfg(test)]
mod tests;
