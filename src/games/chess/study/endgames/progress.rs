//! Which drills have been solved and how well, and where the player stands in the last one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::drill::{Drill, Goal};
use super::verdict::MOVES_TO_HOLD;
use crate::games::chess::progress::ProgressSection;
use crate::games::chess::rules::{Game, Letters};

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

/// The drill that was left with the player to move. It has no moves if there is none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Unfinished {
    drill: String,
    /// In SAN.
    moves: Vec<String>,
    pub had_help: bool,
}

impl ProgressSection for Unfinished {
    const KEY: &'static str = "unfinished_endgame";
}

impl Unfinished {
    pub fn new(drill: &Drill, game: &Game, had_help: bool) -> Self {
        let text = |(&played, position)| game.variant().move_text(position, played, Letters::English);
        let moves = game.moves().iter().zip(game.positions()).map(text).collect();
        Self { drill: drill.id.into(), moves, had_help }
    }

    /// The game so far, if it is of this drill and its moves are legal.
    pub fn game_of(&self, drill: &Drill) -> Option<Game> {
        let is_players_turn = !self.moves.is_empty() && self.moves.len().is_multiple_of(2);
        let mut game = (self.drill == drill.id && is_players_turn).then(|| drill.game())?;
        for text in &self.moves {
            let played = game.variant().read_recorded_move(game.position(), text).ok()?;
            game.play_past_draws(played).ok()?;
        }
        let is_too_long = drill.goal == Goal::Draw && self.moves.len() / 2 >= MOVES_TO_HOLD;
        (!is_too_long).then_some(game)
    }
}
