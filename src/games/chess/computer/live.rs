//! An evaluation that keeps up with the position on a screen.

use super::{Engine, EngineError, SearchInfo};
use crate::game::{Context, Task};
use crate::games::chess::rules::{Game, Position};

enum Update {
    Info(SearchInfo),
    Finished,
    Failed(EngineError),
}

/// Call [`Self::follow`] whenever the position may have changed, and [`Self::poll`] on every
/// `Event::Answer`. It starts stopped, and dropping it stops it.
pub struct LiveEvaluation {
    engine: Engine,
    position: Option<Position>,
    task: Option<Task<Update>>,
    latest: Option<SearchInfo>,
}

impl LiveEvaluation {
    pub fn new(engine: Engine) -> Self {
        Self { engine, position: None, task: None, latest: None }
    }

    /// Starts on the game's current position, unless that is the one already followed.
    pub fn follow(&mut self, cx: &mut Context, game: &Game) {
        if self.position.as_ref() == Some(game.position()) {
            return;
        }
        self.stop();
        self.position = Some(*game.position());
        let (engine, game) = (self.engine.clone(), game.clone());
        self.task = Some(cx.spawn(move |worker| {
            let mut report = |info: &SearchInfo| worker.send(Update::Info(info.clone()));
            let outcome =
                engine.analyse(&game, worker.platform(), worker.cancelled(), &mut report).or_else(|error| {
                    worker.send(Update::Failed(error));
                    engine.fallback().analyse(&game, worker.platform(), worker.cancelled(), &mut report)
                });
            if let Ok(info) = outcome {
                worker.send(Update::Info(info));
            }
            worker.send(Update::Finished);
        }));
    }

    /// Stops the search and forgets the position.
    pub fn stop(&mut self) {
        (self.position, self.task, self.latest) = (None, None, None);
    }

    /// Takes in the worker's updates. If a UCI engine failed, the built-in one has taken over
    /// and the error is returned once, to be shown.
    pub fn poll(&mut self) -> Option<EngineError> {
        let mut failure = None;
        while let Some(update) = self.task.as_ref().and_then(Task::answer) {
            match update {
                Update::Info(info) => self.latest = Some(info),
                Update::Finished => self.task = None,
                Update::Failed(error) => (self.engine, failure) = (self.engine.fallback(), Some(error)),
            }
        }
        failure
    }

    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// It is always about the position last followed.
    pub fn latest(&self) -> Option<&SearchInfo> {
        self.latest.as_ref()
    }
}
