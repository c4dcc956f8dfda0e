//! The animation of a move: jump by jump, and then with a flash where it landed.

use std::time::Duration;

use crate::games::chess::rules::{Cell, Game, Leg, Position};

const FRAME_TIME: Duration = Duration::from_millis(140);

pub struct MoveAnimation {
    started: Duration,
    before: Position,
    from: Cell,
    legs: Vec<Leg>,
}

pub enum AnimationFrame<'a> {
    /// The piece on `from` has made these of its jumps.
    Jumping {
        before: &'a Position,
        from: Cell,
        legs: &'a [Leg],
    },
    Landed(Cell),
}

impl MoveAnimation {
    /// For the game's last move. The first `seen` landings have been on the screen already.
    pub fn of_last_move(game: &Game, seen: usize, now: Duration) -> Option<Self> {
        let (&before, &played) = game.positions().iter().zip(game.moves()).next_back()?;
        let route = game
            .variant()
            .routes_from(&before, played.from)
            .into_iter()
            .find(|route| route.played == played)?;
        Some(Self {
            started: now.saturating_sub(FRAME_TIME * seen as u32),
            before,
            from: played.from,
            legs: route.legs,
        })
    }

    pub fn is_a_chain(&self) -> bool {
        self.legs.len() > 1
    }

    pub fn frame(&self, now: Duration) -> Option<AnimationFrame<'_>> {
        let made = self.legs.get(..=self.frame_number(now) as usize)?;
        if made.len() == self.legs.len() {
            return made.last().map(|leg| AnimationFrame::Landed(leg.to));
        }
        Some(AnimationFrame::Jumping { before: &self.before, from: self.from, legs: made })
    }

    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.frame(now).map(|_| self.started + FRAME_TIME * (self.frame_number(now) + 1))
    }

    fn frame_number(&self, now: Duration) -> u32 {
        (now.saturating_sub(self.started).as_millis() / FRAME_TIME.as_millis()).try_into().unwrap_or(u32::MAX)
    }
}
