//! The engine behind the board. It either follows the position that is shown, or reviews the whole game.

use std::sync::Arc;

use super::game_review::GameReview;
use super::tree_cursor::TreeCursor;
use crate::game::{Context, Task};
use crate::games::chess::computer::{Engine, EngineError, LiveEvaluation, MoveReview};
use crate::games::chess::pgn::GameTree;
use crate::games::chess::rules::{Move, Position};

pub const LINES: usize = 3;

enum ReviewUpdate {
    Reviewed(MoveReview),
    /// The built-in engine starts again in its place.
    Failed(EngineError),
    Ended,
}

pub struct Analyst {
    engine: Engine,
    live: Option<LiveEvaluation>,
    /// The position that `live` is searching.
    followed: Option<Position>,
    /// Whether the player has switched the lines on or off, after which a move of theirs no longer starts them.
    was_switched: bool,
    review: Option<(GameReview, Task<ReviewUpdate>)>,
}

impl Analyst {
    pub fn new(engine: Engine) -> Self {
        Self {
            engine: engine.with_lines(LINES),
            live: None,
            followed: None,
            was_switched: false,
            review: None,
        }
    }

    /// A UCI engine runs one search at a time, so the lines wait while a review runs.
    pub fn live(&self) -> Option<&LiveEvaluation> {
        self.live.as_ref().filter(|_| self.review.is_none())
    }

    pub fn best_move(&self) -> Option<Move> {
        self.live()?.latest()?.best_move()
    }

    pub fn toggle_lines(&mut self) {
        self.live = self.live.is_none().then(|| LiveEvaluation::new(self.engine.clone()));
        (self.followed, self.was_switched) = (None, true);
    }

    pub fn start_lines_unless_switched(&mut self) {
        if !self.was_switched {
            self.toggle_lines();
        }
    }

    /// Searches the cursor's position, or rests without one. Call it after every event.
    pub fn follow(&mut self, cursor: Option<&TreeCursor>, cx: &mut Context) {
        let cursor = cursor.filter(|cursor| self.review.is_none() && !cursor.tree.is_diagram());
        let position = cursor.map(|cursor| *cursor.position());
        if let Some(live) = self.live.as_mut().filter(|_| position != self.followed) {
            self.followed = position;
            match cursor {
                Some(cursor) => live.follow(cx, &cursor.game()),
                None => live.stop(),
            }
        }
    }

    /// The review that is running.
    pub fn review(&self) -> Option<&GameReview> {
        self.review.as_ref().map(|(review, _)| review)
    }

    pub fn start_review(&mut self, tree: &GameTree, cx: &mut Context) {
        let ((review, game), engine) = (GameReview::new(tree), self.engine.clone());
        let task = cx.spawn(move |worker| {
            let mut report = |review| worker.send(ReviewUpdate::Reviewed(review));
            if let Err(error) = engine.review(&game, worker.platform(), worker.cancelled(), &mut report) {
                worker.send(ReviewUpdate::Failed(error));
                // The built-in engine fails only when it is cancelled.
                _ = engine.fallback().review(&game, worker.platform(), worker.cancelled(), &mut report);
            }
            worker.send(ReviewUpdate::Ended);
        });
        self.review = Some((review, task));
    }

    /// What it has found so far stays in the game. Returns whether one was running.
    pub fn stop_review(&mut self) -> bool {
        self.review.take().is_some()
    }

    /// Takes in what has arrived, and writes a review's findings into `tree`. Returns a review that has ended.
    pub fn poll(&mut self, tree: &mut Arc<GameTree>, cx: &mut Context) -> Option<GameReview> {
        let (mut failure, mut has_ended) = (self.live.as_mut().and_then(LiveEvaluation::poll), false);
        if let Some((review, task)) = &mut self.review {
            while let Some(update) = task.answer() {
                match update {
                    ReviewUpdate::Reviewed(found) => review.record(&found, Arc::make_mut(tree)),
                    ReviewUpdate::Failed(error) => failure = Some(error),
                    ReviewUpdate::Ended => has_ended = true,
                }
            }
        }
        if let Some(error) = failure {
            cx.notify(error.fallback_notice());
            self.engine = self.engine.fallback();
            if self.live.as_ref().is_some_and(|live| !live.engine().is_built_in()) {
                (self.live, self.followed) = (Some(LiveEvaluation::new(self.engine.clone())), None);
            }
        }
        self.review.take_if(|_| has_ended).map(|(review, _)| review)
    }
}
