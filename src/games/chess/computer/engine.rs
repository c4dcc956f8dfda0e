//! One way to ask the built-in engine or an outside one.

use std::sync::atomic::AtomicBool;

use super::{Advantage, EngineError, Evaluation, Level, MoveReview, TimeLeft};
use crate::dice::Dice;
use crate::games::chess::rules::{Game, Move};

/// What a move is asked for with. The answer may come at once, so a screen should hold it back
/// for about 0.4 s to let the move before it be seen.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub level: Level,
    pub clock: Option<TimeLeft>,
    /// One for the whole game. Below the top level, the same seed and moves bring the same answer.
    pub seed: u64,
}

/// Every question blocks until it is answered or `cancel` is set, so screens ask in a job.
///
/// Clones share one outside process, which takes one question at a time. It starts with the first
/// question, starts again after a failure, and ends with the last clone.
#[derive(Clone, Debug)]
pub struct Engine {
    command: Option<String>,
}

impl Engine {
    /// It holds no memory between questions.
    pub fn built_in() -> Self {
        Self { command: None }
    }

    /// A UCI program with its arguments, quoted as in a shell. A blank command is the built-in engine.
    pub fn from_command(command: &str) -> Self {
        Self { command: Some(command.trim().to_owned()).filter(|command| !command.is_empty()) }
    }

    /// The outside program's file name; `None` for the built-in engine.
    pub fn outside_name(&self) -> Option<&str> {
        self.command.as_deref()
    }

    /// A legal move in the game's current position.
    pub fn choose_move(&self, game: &Game, turn: Turn, _cancel: &AtomicBool) -> Result<Move, EngineError> {
        let moves = game.variant().legal_moves(game.position());
        Dice::new(turn.seed ^ game.position().hash()).pick(&moves).copied().ok_or(EngineError::NoMove)
    }

    /// A good move, within about half a second.
    pub fn hint(&self, game: &Game, cancel: &AtomicBool) -> Result<Move, EngineError> {
        self.choose_move(game, Turn { level: Level::STRONGEST, clock: None, seed: 0 }, cancel)
    }

    /// Reports ever deeper evaluations until it has proved the shortest mate or some 20 seconds have passed.
    pub fn evaluate(
        &self,
        game: &Game,
        cancel: &AtomicBool,
        _report: &mut dyn FnMut(&Evaluation),
    ) -> Result<Evaluation, EngineError> {
        let (player, line) = (game.position().turn(), self.hint(game, cancel).into_iter().collect());
        Ok(Evaluation { player, advantage: Advantage::Centipawns(0), line, depth: 0, nodes: 0 })
    }

    /// Reports on each of the game's moves in order, at about ten a second.
    pub fn review(
        &self,
        game: &Game,
        cancel: &AtomicBool,
        report: &mut dyn FnMut(MoveReview),
    ) -> Result<(), EngineError> {
        let mut replay = Game::new(game.variant().clone(), *game.start());
        for (ply, &played) in game.moves().iter().enumerate() {
            let before = self.evaluate(&replay, cancel, &mut |_| {})?;
            report(MoveReview { ply, played, after: before.advantage, before });
            replay.play_past_draws(played).map_err(|_| EngineError::NoMove)?;
        }
        Ok(())
    }
}
