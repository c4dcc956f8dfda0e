//! The computer's decisions: its move, and whether it claims or accepts a draw.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{Match, Seat};
use crate::games::chess::computer::{Engine, EngineError, Level, MoveRequest, Score, TimeLeft};
use crate::games::chess::rules::{Game, Move, Player};
use crate::platform::Platform;

/// With a smaller lead, in centipawns, the computer agrees to a draw.
const MIN_LEAD_TO_PLAY_ON: i32 = 30;
const FIRST_MOVE_TO_DRAW: u32 = 20;
/// The search that judges a draw is limited by depth and nodes, so every machine decides alike.
const DRAW_SEARCH_DEPTH: u8 = 5;
const DRAW_SEARCH_NODES: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Play(Move),
    /// In the position, or after this move.
    ClaimDraw(Option<Move>),
}

impl Match {
    pub fn level(&self) -> Level {
        Level::new(self.config.level).unwrap_or(Level::MAX)
    }

    /// A UCI program is not started until its first search.
    pub fn engine(&self) -> Engine {
        Engine::from_command(self.config.engine.as_deref().unwrap_or_default())
    }

    /// Blocks while the computer thinks about its turn.
    pub fn decide(
        &self,
        engine: &Engine,
        now: Duration,
        platform: &dyn Platform,
        cancel: &AtomicBool,
    ) -> Result<Decision, EngineError> {
        let mover = self.position().turn();
        if self.game.claimable_draw().is_some() && !is_better(&self.game, mover) {
            return Ok(Decision::ClaimDraw(None));
        }
        let clock = self.time_control().zip(self.time_left(mover, now));
        let request = MoveRequest {
            level: self.level(),
            clock: clock.map(|(control, remaining)| TimeLeft { remaining, increment: control.increment() }),
            seed: self.config.seed,
        };
        let played = engine.choose_move(&self.game, request, platform, cancel)?;
        let mut after = self.game.clone();
        let can_claim = after.play(played).is_ok() && after.claimable_draw().is_some();
        Ok(if can_claim && !is_better(&after, mover) {
            Decision::ClaimDraw(Some(played))
        } else {
            Decision::Play(played)
        })
    }

    /// An answer that comes after the flag has fallen changes nothing.
    pub fn apply_decision(&mut self, decision: Decision, now: Duration) {
        match decision {
            Decision::Play(played) => drop(self.play(played, now)),
            Decision::ClaimDraw(played) => drop(self.claim_draw(played, now)),
        }
    }

    /// Blocks during a short search.
    pub fn computer_takes_draw(&self) -> bool {
        let mut computers = self.position().players().filter(|&player| self.seat(player) == Seat::Computer);
        !self.is_in_opening() && computers.all(|player| !is_better(&self.game, player))
    }

    /// Few moves have been made, and at most a quarter of the pieces have gone.
    fn is_in_opening(&self) -> bool {
        let (now, start) = (self.position(), self.variant().start());
        now.move_number() < FIRST_MOVE_TO_DRAW && 4 * now.occupied().len() >= 3 * start.occupied().len()
    }
}

fn is_better(game: &Game, player: Player) -> bool {
    let (is_enough, mut latest) = (AtomicBool::new(false), None);
    let finished = Engine::analyse_built_in(game, &is_enough, &mut |evaluation| {
        latest = Some(evaluation.score_for(player));
        is_enough.store(
            evaluation.depth >= DRAW_SEARCH_DEPTH || evaluation.nodes >= DRAW_SEARCH_NODES,
            Ordering::Relaxed,
        );
    });
    match latest.or(finished.ok().map(|evaluation| evaluation.score_for(player))) {
        Some(Score::Centipawns(lead)) => lead >= MIN_LEAD_TO_PLAY_ON,
        advantage => matches!(advantage, Some(Score::MateIn(_))),
    }
}
