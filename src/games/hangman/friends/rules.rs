//! A match as its public log makes it: whose turn it is, and the points.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;

use super::MatchTerms;
use super::message::{Message, Step};
use super::turn::{Phase, Turn};
use crate::game::Placings;
use crate::net::{Entry, Rejection, Round, SeatAction, SeatIndex};

#[derive(Clone, Debug)]
pub struct Match {
    pub terms: MatchTerms,
    earlier_turns: Vec<Turn>,
    pub turn: Turn,
    later_setters: VecDeque<SeatIndex>,
    /// By seat.
    pub has_left: Vec<bool>,
    /// Of the last entry.
    pub time: Duration,
    pub is_over: bool,
    is_stopped: bool,
}

impl Match {
    /// In a rematch the next player sets first.
    pub fn new(terms: MatchTerms, round: &Round) -> Result<Self> {
        let (terms, seats) = (terms.checked()?, round.names.len());
        let first = round.number as usize % seats;
        Ok(Self {
            terms,
            earlier_turns: Vec::new(),
            turn: Turn::new(terms, first, seats, 0),
            later_setters: (1..seats * terms.turns as usize).map(|index| (first + index) % seats).collect(),
            has_left: vec![false; seats],
            time: Duration::ZERO,
            is_over: false,
            is_stopped: false,
        })
    }

    pub fn apply(&mut self, entry: &Entry) -> Result<(), Rejection> {
        match &entry.action {
            _ if self.is_over => return Err(Rejection::Stale),
            SeatAction::Sent(message) => self.take(message.public.read()?, entry)?,
            // Once the last word is shown, the result stands.
            _ if self.turn.phase == Phase::Shown && self.is_last_turn() => self.is_over = true,
            SeatAction::Left => self.leave(entry),
            SeatAction::Stopped => (self.is_over, self.is_stopped) = (true, true),
        }
        self.time = Duration::from_millis(entry.at_ms);
        Ok(())
    }

    /// Counted from 0.
    pub fn turn_number(&self) -> usize {
        self.earlier_turns.len()
    }

    pub fn turn_count(&self) -> usize {
        self.turn_number() + 1 + self.later_setters.len()
    }

    pub fn is_last_turn(&self) -> bool {
        self.later_setters.is_empty()
    }

    /// Those so far, the present one included.
    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.earlier_turns.iter().chain([&self.turn])
    }

    pub fn points(&self, seat: SeatIndex) -> u32 {
        self.turns().map(|turn| turn.points(seat)).sum()
    }

    pub fn placings(&self) -> Placings {
        let key = |(seat, &has_left): (SeatIndex, &bool)| (!has_left, self.points(seat));
        Placings::by(&self.has_left.iter().enumerate().map(key).collect::<Vec<_>>(), self.is_stopped)
    }

    fn take(&mut self, Message { turn, step }: Message, entry: &Entry) -> Result<(), Rejection> {
        match turn.cmp(&self.turn_number()) {
            Ordering::Less => Err(Rejection::Stale),
            Ordering::Greater => Err(Rejection::illegal("moved out of turn")),
            Ordering::Equal if step == Step::TimeUp && self.turn.phase == Phase::Shown => {
                self.turn.deadline.check_time_up(entry).map(|()| self.start_next_turn(entry.at_ms))
            }
            Ordering::Equal => self.turn.apply(step, entry, &self.has_left),
        }
    }

    fn start_next_turn(&mut self, at_ms: u64) {
        match self.later_setters.pop_front() {
            Some(setter) => {
                let next = Turn::new(self.terms, setter, self.has_left.len(), at_ms);
                self.earlier_turns.push(std::mem::replace(&mut self.turn, next));
            }
            None => self.is_over = true,
        }
    }

    fn leave(&mut self, entry: &Entry) {
        self.has_left[entry.seat] = true;
        self.later_setters.retain(|&setter| setter != entry.seat);
        self.turn.leave(entry.seat, entry.at_ms);
        self.is_over = self.has_left.iter().filter(|&&has_left| !has_left).count() < 2;
    }
}
