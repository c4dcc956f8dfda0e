//! The computer's turn, searched on a worker.

use std::time::Duration;

use crate::game::{Context, Task};
use crate::games::chess::computer::{Engine, EngineError};
use crate::games::chess::matches::{Decision, Match};

/// The computer waits this long, so that the previous move can be seen.
const MOVE_DELAY: Duration = Duration::from_millis(400);
/// On a short clock, the delay is at most the time left divided by this.
const MAX_DELAY_FRACTION: u32 = 50;

pub enum EngineTurn {
    Idle,
    Searching {
        task: Task<Result<Decision, EngineError>>,
        due: Duration,
    },
    Ready {
        decision: Decision,
        due: Duration,
    },
    /// It waits for a key, after a failure or while a game that it plays alone is taken back.
    Suspended,
}

impl EngineTurn {
    /// Starts a search if it is idle on the computer's turn. `now` is the time by which the match's clocks run.
    pub fn start(&mut self, game_match: &Match, engine: &Engine, now: Duration, cx: &mut Context) {
        if !matches!(self, Self::Idle) || !game_match.is_computers_turn() {
            return;
        }
        let left = game_match.time_left(game_match.position().turn(), now);
        let due = now + left.map_or(MOVE_DELAY, |left| MOVE_DELAY.min(left / MAX_DELAY_FRACTION));
        let (game_match, engine) = (game_match.clone(), engine.clone());
        let task = cx.spawn(move |worker| {
            worker.send(game_match.decide(&engine, now, worker.platform(), worker.cancelled()))
        });
        *self = Self::Searching { task, due };
    }

    /// Drops the search, which cancels it.
    pub fn interrupt(&mut self) {
        if matches!(self, Self::Searching { .. }) {
            *self = Self::Idle;
        }
    }

    /// Collects the worker's answer, if it has come.
    pub fn poll(&mut self) -> Result<(), EngineError> {
        let Self::Searching { task, due } = self else { return Ok(()) };
        match task.answer() {
            Some(Ok(decision)) => *self = Self::Ready { decision, due: *due },
            Some(Err(error)) => {
                *self = Self::Suspended;
                return Err(error);
            }
            None => {}
        }
        Ok(())
    }

    /// The decision, and the time from which it may be acted on.
    pub fn decision(&self) -> Option<(Decision, Duration)> {
        let Self::Ready { decision, due } = *self else { return None };
        Some((decision, due))
    }

    pub fn is_suspended(&self) -> bool {
        matches!(self, Self::Suspended)
    }
}
