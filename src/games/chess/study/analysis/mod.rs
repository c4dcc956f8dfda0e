//! The analysis board: stepping through a game, trying other moves with the engine, and annotating it.
//!
//! Any screen can open one with `Navigation::Open(Box::new(AnalysisBoard::new(game, options)))`. The `screen` edits
//! a `TreeCursor`'s game, with a `History` for undo. Its `Document` knows where the game came from, and keeps
//! the work until it is saved. `docs/chess-analysis.md` is the manual.

mod analyst;
pub mod command;
mod controls;
mod dialogs;
mod document;
mod game_review;
mod help;
mod history;
mod move_layout;
mod record;
mod screen;
#[cfg(test)]
mod tests;
mod tree_cursor;

use std::sync::Arc;

pub use self::help::pages as help;
pub use self::record::is_analysis;
pub use self::screen::AnalysisBoard;
use crate::game::Context;
use crate::games::chess::config::MatchOptions;
use crate::games::chess::rules::Variant;
use crate::games::chess::settings::Settings;
use crate::ui::{Action, Control};

/// What the lists hand on to every game that they open.
#[derive(Clone)]
pub struct ReviewOptions {
    /// Tried for games that name no variant.
    pub default_variant: Arc<Variant>,
    /// For a match that is played on from the review.
    match_options: MatchOptions,
    settings: Settings,
    /// Whether the engine runs from the start, as in the mode `analysis`, or waits for the player's first move.
    starts_engine: bool,
}

impl ReviewOptions {
    pub fn new(default_variant: &Arc<Variant>, match_options: MatchOptions, cx: &Context) -> Self {
        let (default_variant, settings) = (Arc::clone(default_variant), Settings::of(cx));
        Self { default_variant, match_options, settings, starts_engine: false }
    }

    pub fn with_engine(self, starts_engine: bool) -> Self {
        Self { starts_engine, ..self }
    }
}

pub fn controls() -> Vec<&'static Control> {
    controls::ReviewAction::controls()
}
