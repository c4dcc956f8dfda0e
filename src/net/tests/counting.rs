//! The game of these tests: the players count to a goal in turns, and whoever reaches it wins.

use serde::{Deserialize, Serialize};

use crate::net::{Capacity, Entry, Logged, Payload, Referee, Rejection, Round, SeatAction, SeatIndex};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Terms {
    pub goal: usize,
    pub max_players: usize,
    pub is_resumable: bool,
}

#[derive(Default)]
pub struct Counting {
    terms: Terms,
    pub round: Option<Round>,
    pub log: Vec<Entry>,
    /// A host's. It outlasts a restart.
    pub written_ahead: Vec<Logged>,
    pub count: usize,
    half_points: Option<Vec<u32>>,
}

impl Counting {
    pub fn is_my_turn(&self) -> bool {
        let is_mine = |round: &Round| round.seat == Some(self.count % round.names.len());
        self.half_points.is_none() && self.round.as_ref().is_some_and(is_mine)
    }

    fn seats(&self) -> usize {
        self.round.as_ref().unwrap().names.len()
    }

    fn end(&mut self, wins: impl Fn(SeatIndex) -> bool) {
        self.half_points = Some((0..self.seats()).map(|seat| 2 * u32::from(wins(seat))).collect());
    }
}

impl Referee for Counting {
    fn agree(&mut self, _: &str, terms: &Payload) -> Result<Capacity, String> {
        self.terms = terms.read().map_err(|_| "its terms make no sense")?;
        let Terms { max_players, is_resumable, .. } = self.terms;
        Ok(Capacity { players: 2..=max_players, allows_watchers: is_resumable, is_resumable })
    }

    fn start(&mut self, round: &Round) -> Result<(), String> {
        let written_ahead = if self.round.is_none() { self.written_ahead.clone() } else { Vec::new() };
        *self = Self { terms: self.terms, round: Some(round.clone()), written_ahead, ..Self::default() };
        Ok(())
    }

    fn receive(&mut self, entry: &Entry) -> Result<(), Rejection> {
        match &entry.action {
            SeatAction::Sent(message) => {
                let number: usize = message.public.read()?;
                if number < self.count {
                    return Err(Rejection::Stale);
                } else if number > self.count || entry.seat != number % self.seats() {
                    return Err(Rejection::illegal("counted out of turn"));
                }
                self.count += 1;
                if self.count == self.terms.goal {
                    self.end(|seat| seat == entry.seat);
                }
            }
            SeatAction::Left => self.end(|seat| seat != entry.seat),
            SeatAction::Stopped => self.end(|_| false),
        }
        self.log.push(entry.clone());
        Ok(())
    }

    fn half_points(&self) -> Option<Vec<u32>> {
        self.half_points.clone()
    }

    fn write_ahead(&mut self, entry: &Logged) {
        self.written_ahead.push(entry.clone());
    }

    fn recover_log(&mut self) -> Result<Vec<Logged>, String> {
        Ok(self.written_ahead.clone())
    }
}
