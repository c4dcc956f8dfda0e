//! The coach: hints in steps, threats of mate and warnings of blunders. All of its searches run on workers.

mod blunder;
mod exchange;
mod hint;
mod idea;
mod mate_threat;
#[cfg(test)]
mod tests;

pub use blunder::Blunder;
pub use exchange::winnable_pieces;
pub use hint::{Hint, HintStep};

use self::mate_threat::MateThreat;
use super::computer::{Engine, EngineError};
use super::rules::Game;
use crate::game::{Context, Task};

/// What the coach knows about one position. A screen replaces it with the default when the position changes.
#[derive(Default)]
pub struct Coach {
    hint: Option<Hint>,
    /// How much of the hint has been asked for. It can run ahead of the search.
    hint_step: Option<HintStep>,
    hint_search: Option<Task<Result<Hint, EngineError>>>,
    mate_threat: Option<MateThreat>,
    /// It stays after it has answered, so that a position is searched once.
    mate_search: Option<Task<MateThreat>>,
    blunder_search: Option<Task<Option<Blunder>>>,
}

/// A result that the screen has to act on.
pub enum Advice {
    HintGiven,
    HintFailed(EngineError),
    Blunder(Blunder),
}

impl Coach {
    /// Asks for the next step of the hint.
    pub fn ask_for_hint(&mut self, game: &Game, engine: &Engine, cx: &mut Context) {
        self.hint_step = Some(self.hint_step.map_or(HintStep::Idea, HintStep::next));
        if self.hint.is_none() && self.hint_search.is_none() {
            let (game, engine) = (game.clone(), engine.clone());
            self.hint_search = Some(cx.spawn(move |worker| {
                let best = engine.hint(&game, worker.platform(), worker.cancelled());
                worker.send(best.map(|best| Hint::explaining(&game, best, worker.cancelled())));
            }));
        }
    }

    pub fn stop_seeking_hint(&mut self) {
        if self.hint_search.take().is_some() {
            self.hint_step = None;
        }
    }

    pub fn is_seeking_hint(&self) -> bool {
        self.hint_search.is_some()
    }

    pub fn hint(&self) -> Option<(&Hint, HintStep)> {
        self.hint.as_ref().zip(self.hint_step)
    }

    /// Starts to look for a threat of mate against the player to move, unless that has been done.
    pub fn watch_for_mate(&mut self, game: &Game, cx: &mut Context) {
        if self.mate_search.is_none() && game.variant().has_check() {
            let (variant, position) = (game.variant().clone(), *game.position());
            self.mate_search = Some(cx.spawn(move |worker| {
                if let Some(threat) = MateThreat::find(&variant, &position, worker.cancelled()) {
                    worker.send(threat);
                }
            }));
        }
    }

    pub fn mate_threat(&self) -> Option<&MateThreat> {
        self.mate_threat.as_ref()
    }

    /// Starts to check whether the game's last move was a blunder.
    pub fn check_last_move(&mut self, game: &Game, cx: &mut Context) {
        let game = game.clone();
        self.blunder_search =
            Some(cx.spawn(move |worker| worker.send(Blunder::in_last_move(&game, worker.cancelled()))));
    }

    pub fn is_checking_move(&self) -> bool {
        self.blunder_search.is_some()
    }

    /// Takes the workers' answers.
    pub fn collect(&mut self) -> Option<Advice> {
        self.mate_threat = self.mate_threat.or_else(|| self.mate_search.as_ref()?.answer());
        if let Some(verdict) = self.blunder_search.as_ref().and_then(Task::answer) {
            self.blunder_search = None;
            if let Some(blunder) = verdict {
                return Some(Advice::Blunder(blunder));
            }
        }
        let answer = self.hint_search.as_ref()?.answer()?;
        self.hint_search = None;
        Some(match answer {
            Ok(hint) => {
                self.hint = Some(hint);
                Advice::HintGiven
            }
            Err(error) => {
                self.hint_step = None;
                Advice::HintFailed(error)
            }
        })
    }
}
