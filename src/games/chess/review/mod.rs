//! Going through recorded games: choosing a file, then a game, then stepping and analysing.

mod analysis;
mod controls;
mod files;
mod help;
mod screen;
#[cfg(test)]
mod tests;
mod walk;

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use self::files::{GameList, Picker, Source};
use self::screen::Review;
use super::options;
use super::pgn::{GameTree, ImportError};
use super::rules::{Letters, Variant};
use crate::game::{Context, Screen, Setup};
use crate::ui::{Action, Control};

pub use help::pages as help;

/// How every game of a review is read and shown.
#[derive(Clone)]
struct Preferences {
    letters: Letters,
    shows_threats: bool,
    /// Blank for the built-in one.
    engine: String,
    /// Tried for games that name no variant.
    likely: Arc<Variant>,
}

impl Preferences {
    fn new(likely: &Arc<Variant>, cx: &Context) -> Self {
        let engine = options::engine(&cx.settings).unwrap_or_default().into();
        Self {
            letters: options::letters(&cx.settings),
            shows_threats: options::shows_threats(&cx.settings),
            engine,
            likely: Arc::clone(likely),
        }
    }
}

/// The review mode: the games of the file that `setup` names, or else a choice of files.
pub fn start(setup: &Setup, cx: &mut Context) -> Result<Box<dyn Screen>> {
    let likely = options::variant(&setup.options)?;
    match setup.options.text(options::PGN) {
        Some(file) => of_file(Path::new(file), &likely, cx),
        None => Ok(Box::new(Picker::new(Preferences::new(&likely, cx), cx))),
    }
}

pub fn of_file(path: &Path, likely: &Arc<Variant>, cx: &mut Context) -> Result<Box<dyn Screen>> {
    Ok(Box::new(GameList::new(Source::file(path)?, Preferences::new(likely, cx), cx)))
}

/// The games in pasted text. One that does not name its variant may be in the `likely` one.
pub fn of_text(text: &str, likely: &Arc<Variant>, cx: &mut Context) -> Result<Box<dyn Screen>> {
    Ok(pasted(text, Preferences::new(likely, cx), cx)?)
}

/// One game, such as a finished one.
pub fn of_game(game: GameTree, cx: &mut Context) -> Result<Box<dyn Screen>> {
    let preferences = Preferences::new(game.variant(), cx);
    Ok(Box::new(Review::new(game, preferences)))
}

/// One game, with its analysis under way.
pub fn analysing(game: GameTree, cx: &mut Context) -> Box<dyn Screen> {
    let preferences = Preferences::new(game.variant(), cx);
    let mut review = Review::new(game, preferences);
    review.act(controls::Action::Analyse, cx);
    Box::new(review)
}

pub fn controls() -> Vec<&'static Control> {
    [controls::Action::controls(), controls::ListAction::controls()].concat()
}

/// A position or one game opens at once, and several games are listed.
fn pasted(text: &str, preferences: Preferences, cx: &mut Context) -> Result<Box<dyn Screen>, ImportError> {
    for variant in [Arc::clone(&preferences.likely), Variant::standard()] {
        if let Ok(position) = variant.read_position(text) {
            return Ok(Box::new(Review::new(GameTree::new(variant, position), preferences)));
        }
    }
    let source = Source::pasted(text);
    let mut games = source.games()?.expecting(&preferences.likely);
    let first = games.next().ok_or(ImportError::NoGames)??;
    Ok(match games.next() {
        Some(_) => Box::new(GameList::new(source, preferences, cx)),
        None => Box::new(Review::of_entry(first, preferences)?),
    })
}
