//! One way to ask the built-in engine or an outside one.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::limits::Limits;
use super::outside::{Errand, Outside};
use super::player::Persona;
use super::search::{Question, Searcher};
use super::{Advantage, EngineError, Evaluation, Level, MoveReview, TimeLeft};
use crate::games::chess::rules::{Game, Move};

/// What the top level aims at without a clock, and the most that it aims at with one.
const MOVE_TIME: Duration = Duration::from_millis(1_500);
const LONGEST_MOVE_TIME: Duration = Duration::from_secs(5);
const HINT_TIME: Duration = Duration::from_millis(500);
const EVALUATION_TIME: Duration = Duration::from_secs(20);
const PROVED_MATE_MOVES: u8 = 6;
/// For each position of a game. The built-in engine counts nodes, so its reviews are repeatable.
const REVIEW_NODES: u64 = 100_000;
const REVIEW_TIME: Duration = Duration::from_millis(100);

/// What a move is asked for with. The answer may come at once, so a screen should hold it back
/// for about 0.4 s to let the move before it be seen.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub level: Level,
    pub clock: Option<TimeLeft>,
    /// One for the whole game. Below the top level, the same seed and moves bring the same answer.
    pub seed: u64,
}

impl Turn {
    fn limits(self) -> Limits {
        match self.clock {
            Some(clock) => Limits::NONE.aiming_at(LONGEST_MOVE_TIME).on_clock(clock, None),
            None => Limits::NONE.aiming_at(MOVE_TIME),
        }
    }
}

/// Every question blocks until it is answered or `cancel` is set, so screens ask in a job.
///
/// Clones share one outside process, which takes one question at a time. It starts with the first
/// question, starts again after a failure, and ends with the last clone.
#[derive(Clone, Debug)]
pub struct Engine {
    outside: Option<Arc<Outside>>,
}

impl Engine {
    /// It holds no memory between questions.
    pub fn built_in() -> Self {
        Self { outside: None }
    }

    /// A UCI program with its arguments, quoted as in a shell. A blank command is the built-in engine.
    pub fn from_command(command: &str) -> Self {
        Self { outside: (!command.trim().is_empty()).then(|| Arc::new(Outside::new(command))) }
    }

    /// The outside program's file name; `None` for the built-in engine.
    pub fn outside_name(&self) -> Option<&str> {
        self.outside.as_deref().map(Outside::name)
    }

    /// A legal move in the game's current position.
    pub fn choose_move(&self, game: &Game, turn: Turn, cancel: &AtomicBool) -> Result<Move, EngineError> {
        self.play(game, Persona { level: turn.level, seed: turn.seed }, turn.limits(), cancel)
    }

    /// A good move, within about half a second.
    pub fn hint(&self, game: &Game, cancel: &AtomicBool) -> Result<Move, EngineError> {
        let limits = Limits::NONE.aiming_at(HINT_TIME).within(HINT_TIME);
        self.play(game, Persona { level: Level::STRONGEST, seed: 0 }, limits, cancel)
    }

    pub(super) fn play(
        &self,
        game: &Game,
        persona: Persona,
        limits: Limits,
        cancel: &AtomicBool,
    ) -> Result<Move, EngineError> {
        let ply = game.moves().len();
        if let Some(outside) = &self.outside {
            let time = limits.aim.map_or(limits.most, |aim| aim.min(limits.most));
            return outside.best_move(&Errand { game, ply, level: persona.level, time }, cancel);
        }
        let mut searcher = Searcher::for_nodes(game.variant(), persona.level.skill().nodes);
        let question = persona.adapt(Question::at(game.positions(), ply, limits), game, searcher.judge());
        let evaluation = unless_cancelled(searcher.think(&question, cancel, &mut |_| {}), cancel)?;
        evaluation.best_move().ok_or(EngineError::NoMove)
    }

    /// Reports ever deeper evaluations until it has proved the shortest mate or some 20 seconds have passed.
    pub fn evaluate(
        &self,
        game: &Game,
        cancel: &AtomicBool,
        report: &mut dyn FnMut(&Evaluation),
    ) -> Result<Evaluation, EngineError> {
        let ply = game.moves().len();
        if let Some(evaluation) = final_evaluation(game, ply) {
            return Ok(evaluation);
        }
        if let Some(outside) = &self.outside {
            let errand = Errand { game, ply, level: Level::STRONGEST, time: EVALUATION_TIME };
            return outside.evaluate(&errand, cancel, report);
        }
        let mate_within = if game.position().players().count() == 2 { PROVED_MATE_MOVES } else { 0 };
        let limits = Limits { mate_within, ..Limits::NONE.within(EVALUATION_TIME) };
        let mut searcher = Searcher::for_nodes(game.variant(), limits.nodes);
        unless_cancelled(searcher.think(&Question::at(game.positions(), ply, limits), cancel, report), cancel)
    }

    /// Reports on each of the game's moves in order, at about ten a second.
    pub fn review(
        &self,
        game: &Game,
        cancel: &AtomicBool,
        report: &mut dyn FnMut(MoveReview),
    ) -> Result<(), EngineError> {
        let mut searcher = Searcher::for_nodes(game.variant(), u64::MAX);
        let mut look = |ply, hero| match (final_evaluation(game, ply), &self.outside) {
            (Some(evaluation), _) => Ok(evaluation),
            (None, Some(outside)) => outside.evaluate(
                &Errand { game, ply, level: Level::STRONGEST, time: REVIEW_TIME },
                cancel,
                &mut |_| {},
            ),
            (None, None) => {
                let limits = Limits { nodes: REVIEW_NODES, ..Limits::NONE };
                let question = Question { hero, ..Question::at(game.positions(), ply, limits) };
                unless_cancelled(searcher.think(&question, cancel, &mut |_| {}), cancel)
            }
        };
        let mut known = None;
        for (ply, (&played, position)) in game.moves().iter().zip(game.positions()).enumerate() {
            let mover = position.turn();
            let before = known.take().map_or_else(|| look(ply, mover), Ok)?;
            let next = look(ply + 1, mover)?;
            report(MoveReview { ply, played, before, after: next.advantage_of(mover) });
            // Among three players, the next mover fears a different league.
            known = (position.players().count() == 2).then_some(next);
        }
        Ok(())
    }
}

fn unless_cancelled(evaluation: Evaluation, cancel: &AtomicBool) -> Result<Evaluation, EngineError> {
    if cancel.load(Ordering::Relaxed) { Err(EngineError::Cancelled) } else { Ok(evaluation) }
}

/// The evaluation of the game's last position, if the moves themselves have ended the game there.
fn final_evaluation(game: &Game, ply: usize) -> Option<Evaluation> {
    let ending = (ply == game.moves().len()).then(|| game.variant().ending(game.positions()))??;
    let advantage = ending.winner().map_or(Advantage::Centipawns(0), |_| Advantage::MatedIn(0));
    Some(Evaluation { player: game.position().turn(), advantage, line: Vec::new(), depth: 0, nodes: 0 })
}
