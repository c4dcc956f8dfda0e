//! Which drills have been solved, and how well.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::drill::Drill;
use crate::games::chess::progress::ProgressSection;

/// By the drill's id.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Progress(BTreeMap<String, Solution>);

impl ProgressSection for Progress {
    const KEY: &'static str = "endgames";
}

/// The lesser of two is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Solution {
    /// With a hint or with undo.
    pub had_help: bool,
    pub moves: usize,
}

impl Progress {
    pub fn best(&self, drill: &Drill) -> Option<Solution> {
        self.0.get(drill.id).copied()
    }

    pub fn record(&mut self, drill: &Drill, solution: Solution) {
        self.0.insert(drill.id.into(), self.best(drill).map_or(solution, |best| best.min(solution)));
    }
}
