//! The computer's turn, thought over on a worker.

use std::time::Duration;

use crate::game::{Context, Task};
use crate::games::chess::computer::{Engine, EngineError};
use crate::games::chess::table::{Decision, Table};

/// So that the move before can be seen.
const MIN_PAUSE: Duration = Duration::from_millis(400);
/// On a short clock, the pause takes no more than this part of what is left.
const PAUSE_SHARE: u32 = 50;

#[derive(Default)]
pub enum Thinker {
    #[default]
    Idle,
    Working {
        task: Task<Result<Decision, EngineError>>,
        due: Duration,
    },
    Ready {
        decision: Decision,
        due: Duration,
    },
    /// It waits for a key, after a failure or while a game that it plays alone is taken back.
    Held,
}

impl Thinker {
    /// Sets to work if it is idle on the computer's turn.
    pub fn start(&mut self, table: &Table, engine: &Engine, cx: &mut Context) {
        if !matches!(self, Self::Idle) || !table.is_computers_turn() {
            return;
        }
        let left = table.time_left(table.position().turn(), cx.now);
        let due = cx.now + left.map_or(MIN_PAUSE, |left| MIN_PAUSE.min(left / PAUSE_SHARE));
        let (table, engine, now) = (table.clone(), engine.clone(), cx.now);
        let task = cx.spawn(move |worker| {
            worker.send(table.decide(&engine, now, worker.platform(), worker.cancelled()))
        });
        *self = Self::Working { task, due };
    }

    /// Drops the search, which cancels it.
    pub fn interrupt(&mut self) {
        if matches!(self, Self::Working { .. }) {
            *self = Self::Idle;
        }
    }

    /// Collects the worker's answer, if it has come.
    pub fn listen(&mut self) -> Result<(), EngineError> {
        let Self::Working { task, due } = self else { return Ok(()) };
        match task.answer() {
            Some(Ok(decision)) => *self = Self::Ready { decision, due: *due },
            Some(Err(error)) => {
                *self = Self::Held;
                return Err(error);
            }
            None => {}
        }
        Ok(())
    }

    /// The decision, and the game time from which it may be acted on.
    pub fn decision(&self) -> Option<(Decision, Duration)> {
        let Self::Ready { decision, due } = *self else { return None };
        Some((decision, due))
    }

    pub fn is_held(&self) -> bool {
        matches!(self, Self::Held)
    }
}
