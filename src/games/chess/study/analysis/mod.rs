//! The analysis board: stepping through a game, trying other moves with the engine, and annotating it.
//!
//! Any screen can open one with `Navigation::Open(Box::new(AnalysisBoard::new(game, options)))`.

mod controls;
mod game_review;
mod help;
mod origin;
mod screen;
#[cfg(test)]
mod tests;
mod tree_cursor;

use std::sync::Arc;

pub use self::help::pages as help;
pub use self::origin::FileOrigin;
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
}

impl ReviewOptions {
    pub fn new(default_variant: &Arc<Variant>, match_options: MatchOptions, cx: &Context) -> Self {
        Self { default_variant: Arc::clone(default_variant), match_options, settings: Settings::of(cx) }
    }
}

pub fn controls() -> Vec<&'static Control> {
    controls::ReviewAction::controls()
}
