//! An evaluation that keeps up with the position on a screen.

use super::{Engine, EngineError, Evaluation};
use crate::game::{Context, Task};
use crate::games::chess::rules::{Game, Position};

enum News {
    Deeper(Evaluation),
    Finished,
    Failed(EngineError),
}

/// Call [`Self::follow`] whenever the position may have changed, and [`Self::poll`] on every
/// `Event::Answer`. It starts stopped, and dropping it stops it.
pub struct LiveEvaluation {
    engine: Engine,
    position: Option<Position>,
    task: Option<Task<News>>,
    latest: Option<Evaluation>,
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
            let mut report = |evaluation: &Evaluation| worker.send(News::Deeper(evaluation.clone()));
            let outcome = engine.evaluate(&game, worker.cancelled(), &mut report).or_else(|error| {
                worker.send(News::Failed(error));
                Engine::built_in().evaluate(&game, worker.cancelled(), &mut report)
            });
            if let Ok(evaluation) = outcome {
                worker.send(News::Deeper(evaluation));
            }
            worker.send(News::Finished);
        }));
    }

    /// Stops thinking and forgets the position.
    pub fn stop(&mut self) {
        (self.position, self.task, self.latest) = (None, None, None);
    }

    /// Takes in what has arrived. If an outside engine failed, the built-in one has taken over
    /// and the error is returned once, to be shown.
    pub fn poll(&mut self) -> Option<EngineError> {
        let mut failure = None;
        while let Some(news) = self.task.as_ref().and_then(Task::answer) {
            match news {
                News::Deeper(evaluation) => self.latest = Some(evaluation),
                News::Finished => self.task = None,
                News::Failed(error) => (self.engine, failure) = (Engine::built_in(), Some(error)),
            }
        }
        failure
    }

    /// Always of the position last followed.
    pub fn latest(&self) -> Option<&Evaluation> {
        self.latest.as_ref()
    }
}
