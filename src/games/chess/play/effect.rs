//! How a move that has just been made is shown: jump by jump, and then with a flash where it landed.

use std::time::Duration;

use crate::games::chess::rules::{Cell, Game, Leg, Position};

const FRAME: Duration = Duration::from_millis(140);

pub struct Effect {
    began: Duration,
    before: Position,
    from: Cell,
    legs: Vec<Leg>,
}

pub enum Frame<'a> {
    /// The piece on `from` has made these of its jumps.
    Jumping {
        before: &'a Position,
        from: Cell,
        legs: &'a [Leg],
    },
    Landed(Cell),
}

impl Effect {
    /// For the game's last move. The first `seen` landings have been on the screen already.
    pub fn of_last_move(game: &Game, seen: usize, now: Duration) -> Option<Self> {
        let (&before, &played) = game.positions().iter().zip(game.moves()).next_back()?;
        let route = game
            .variant()
            .routes_from(&before, played.from)
            .into_iter()
            .find(|route| route.played == played)?;
        Some(Self {
            began: now.saturating_sub(FRAME * seen as u32),
            before,
            from: played.from,
            legs: route.legs,
        })
    }

    pub fn is_a_chain(&self) -> bool {
        self.legs.len() > 1
    }

    pub fn frame(&self, now: Duration) -> Option<Frame<'_>> {
        let made = self.legs.get(..=self.frame_number(now) as usize)?;
        if made.len() == self.legs.len() {
            return made.last().map(|leg| Frame::Landed(leg.to));
        }
        Some(Frame::Jumping { before: &self.before, from: self.from, legs: made })
    }

    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.frame(now).map(|_| self.began + FRAME * (self.frame_number(now) + 1))
    }

    fn frame_number(&self, now: Duration) -> u32 {
        (now.saturating_sub(self.began).as_millis() / FRAME.as_millis()).try_into().unwrap_or(u32::MAX)
    }
}
