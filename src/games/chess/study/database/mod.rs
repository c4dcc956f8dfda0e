//! Choosing a file, and then one of its games for the analysis board.

mod controls;
mod filter_list;
mod game_list;
mod help;
mod picker;
mod row;
mod source;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::game_list::GameList;
pub use self::help::pages as help;
use self::picker::FilePicker;
pub use self::source::GameSource;
use super::analysis::AnalysisBoard;
pub use super::analysis::ReviewOptions;
use crate::game::{Context, Screen};
use crate::games::chess::pgn::{GameTree, ImportError, Reader};
use crate::games::chess::rules::Variant;
use crate::ui::{Action, Control};

pub fn controls() -> Vec<&'static Control> {
    controls::ListAction::controls()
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
            return Ok(Box::new(AnalysisBoard::new(GameTree::new(variant, position), options)));
        }
    }
    let mut games = Reader::new(text.as_bytes(), "pasted text".as_ref()).expecting(&options.default_variant);
    let first = games.next().ok_or(ImportError::NoGames)??;
    Ok(match games.next() {
        Some(_) => game_list(GameSource::pasted(text), options, cx),
        None => Box::new(AnalysisBoard::of_parsed(first, options)?),
    })
}
