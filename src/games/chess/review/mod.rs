//! Reviewing recorded games: choosing a file, then a game, then stepping through it and analysing it.

mod analysis;
mod controls;
mod files;
mod help;
mod screen;
#[cfg(test)]
mod tests;
mod tree_cursor;

use std::sync::Arc;

pub use self::files::GameSource;
use self::files::{FilePicker, GameList};
pub use self::help::pages as help;
pub use self::screen::Review;
use super::config::MatchOptions;
use super::pgn::{GameTree, ImportError, Reader};
use super::rules::Variant;
use super::settings::Settings;
use crate::game::{Context, Screen};
use crate::ui::{Action, Control};

/// What the lists hand on to every game that they open.
#[derive(Clone)]
pub struct ReviewOptions {
    /// Tried for games that name no variant.
    default_variant: Arc<Variant>,
    /// For a match that is played on from the review.
    match_options: MatchOptions,
    settings: Settings,
}

impl ReviewOptions {
    pub fn new(default_variant: &Arc<Variant>, match_options: MatchOptions, cx: &Context) -> Self {
        Self { default_variant: Arc::clone(default_variant), match_options, settings: Settings::of(cx) }
    }
}

pub fn controls() -> Vec<&'static Control> {
    [controls::ReviewAction::controls(), controls::ListAction::controls()].concat()
}

pub fn file_picker(options: ReviewOptions, cx: &mut Context) -> Box<dyn Screen> {
    Box::new(FilePicker::new(options, cx))
}

pub fn game_list(source: GameSource, options: ReviewOptions, cx: &mut Context) -> Box<dyn Screen> {
    Box::new(GameList::new(source, options, cx))
}

/// A position or one game opens at once, and several games are listed.
pub fn pasted(text: &str, options: ReviewOptions, cx: &mut Context) -> Result<Box<dyn Screen>, ImportError> {
    for variant in [Arc::clone(&options.default_variant), Variant::standard()] {
        if let Ok(position) = variant.read_position(text) {
            return Ok(Box::new(Review::new(GameTree::new(variant, position), options)));
        }
    }
    let mut games = Reader::new(text.as_bytes(), "pasted text".as_ref()).expecting(&options.default_variant);
    let first = games.next().ok_or(ImportError::NoGames)??;
    Ok(match games.next() {
        Some(_) => game_list(GameSource::pasted(text), options, cx),
        None => Box::new(Review::of_parsed(first, options)?),
    })
}
