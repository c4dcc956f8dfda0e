//! The computer in its seat: what it does on its turn, and whether it takes a draw.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{Seat, Table};
use crate::games::chess::computer::{Engine, EngineError, Level, MoveRequest, Score, TimeLeft};
use crate::games::chess::rules::{Game, Move, Player};
use crate::platform::Platform;

/// With a smaller lead, in hundredths of a pawn, the computer is content with a draw.
const LEAD_TO_PLAY_ON: i32 = 30;
const FIRST_MOVE_TO_DRAW: u32 = 20;
/// A look at a draw ends at either of these, so it is quick and alike on every machine.
const GLANCE_DEPTH: u8 = 5;
const GLANCE_NODES: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Play(Move),
    /// In the position, or after this move.
    ClaimDraw(Option<Move>),
}

impl Table {
    /// Starts no program until it is first asked something.
    pub fn engine(&self) -> Engine {
        Engine::from_command(self.terms.engine.as_deref().unwrap_or_default())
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
            level: Level::new(self.terms.level).unwrap_or(Level::MAX),
            clock: clock.map(|(control, remaining)| TimeLeft { remaining, increment: control.increment() }),
            seed: self.terms.seed,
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
    pub fn follow(&mut self, decision: Decision, now: Duration) {
        match decision {
            Decision::Play(played) => drop(self.play(played, now)),
            Decision::ClaimDraw(played) => drop(self.claim_draw(played, now)),
        }
    }

    /// Blocks for a moment.
    pub fn computer_takes_draw(&self) -> bool {
        let mut computers = self.position().players().filter(|&player| self.seat(player) == Seat::Computer);
        !self.is_young() && computers.all(|player| !is_better(&self.game, player))
    }

    /// Few moves have been made, and at most a quarter of the pieces have gone.
    fn is_young(&self) -> bool {
        let (now, start) = (self.position(), self.variant().start());
        now.move_number() < FIRST_MOVE_TO_DRAW && 4 * now.occupied().len() >= 3 * start.occupied().len()
    }
}

fn is_better(game: &Game, player: Player) -> bool {
    let (is_enough, mut glance) = (AtomicBool::new(false), None);
    let finished = Engine::analyse_built_in(game, &is_enough, &mut |evaluation| {
        glance = Some(evaluation.score_for(player));
        is_enough
            .store(evaluation.depth >= GLANCE_DEPTH || evaluation.nodes >= GLANCE_NODES, Ordering::Relaxed);
    });
    match glance.or(finished.ok().map(|evaluation| evaluation.score_for(player))) {
        Some(Score::Centipawns(lead)) => lead >= LEAD_TO_PLAY_ON,
        advantage => matches!(advantage, Some(Score::MateIn(_))),
    }
}
