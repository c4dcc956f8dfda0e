//! Builds a match from the log of a round. It depends on the log alone, so every side holds the same match.
//!
//! Each side reports its well's inputs. The referee plays them, hands out the garbage that they send, and checks
//! that this garbage turns up among the inputs of its target.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::state::{self, Match, MatchSetup, RESULT_TIME};
use crate::games::tetris::clock::{COUNTDOWN_STEPS, MATCH_COUNTDOWN_STEP};
use crate::games::tetris::rules::{Input, Ms};
use crate::net::{Entry, Rejection, SeatAction, SeatIndex};

const COUNTDOWN: Ms = MATCH_COUNTDOWN_STEP.as_millis() as Ms * COUNTDOWN_STEPS as Ms;
/// A side reports at least this often, even once it is out.
pub const MAX_REPORT_INTERVAL: Ms = 500;
/// How far a well's clock may be from the host's. It is longer than the host waits for a cut link.
const MAX_CLOCK_DIFFERENCE: Ms = 90_000;
/// How long a side may go on reporting without taking its garbage. A link that is silent for less is redialled.
const MAX_GARBAGE_WAIT: Ms = 10_000;

/// The one message of tetris: what has happened in the sender's well since its last report.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    /// The index of the game in the match.
    pub game: usize,
    /// What the well's record has gained.
    pub inputs: String,
    /// The time that the well has reached.
    pub until: Ms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub target: SeatIndex,
    pub rows: u32,
}

/// What the referee knows of one seat in the current game, besides its well.
#[derive(Clone, Default)]
struct SeatLog {
    /// The attacks that it has yet to take, each with the value of `time_in_contact` when it was sent.
    owed: VecDeque<(u32, Ms)>,
    /// The host's time for which its reports have been arriving. A cut link adds next to nothing.
    time_in_contact: Ms,
    last_report_at: Ms,
    /// How many seats further on its last attack went.
    last_target_offset: usize,
}

pub struct Referee {
    pub state: Match,
    /// The host's time at which the current game's countdown ends.
    pub starts_at: Ms,
    seats: Vec<SeatLog>,
}

impl Referee {
    pub fn new(setup: MatchSetup) -> Self {
        let seats = vec![SeatLog::default(); setup.names.len()];
        Self { state: Match::new(setup), starts_at: COUNTDOWN, seats }
    }

    /// Applies an entry, and returns the attacks that it makes in the current game.
    pub fn receive(&mut self, entry: &Entry) -> Result<Vec<Attack>, Rejection> {
        if self.state.ending().is_some() || entry.seat >= self.seats.len() {
            return Err(Rejection::Stale);
        }
        let mut attacks = Vec::new();
        match &entry.action {
            SeatAction::Sent(message) => {
                attacks = self.take_report(entry.seat, &message.public.read()?, entry.at_ms)?;
                self.remove_stalled_players(entry.at_ms);
            }
            SeatAction::Left => self.state.current.sides[entry.seat].has_left = true,
            SeatAction::Stopped => self.state.is_stopped = true,
        }
        if self.state.start_next_game() {
            self.starts_at = entry.at_ms + RESULT_TIME + COUNTDOWN;
            self.seats.fill(SeatLog::default());
            attacks.clear();
        }
        Ok(attacks)
    }

    /// The rows of each attack that a seat has yet to take.
    pub fn owed_by(&self, seat: SeatIndex) -> impl Iterator<Item = u32> {
        self.seats[seat].owed.iter().map(|&(rows, _)| rows)
    }

    fn take_report(&mut self, seat: SeatIndex, report: &Report, at: Ms) -> Result<Vec<Attack>, Rejection> {
        let (inputs, taken) = self.check(seat, report, at)?;
        let log = &mut self.seats[seat];
        log.owed.drain(..taken);
        log.time_in_contact += at.saturating_sub(log.last_report_at).min(MAX_REPORT_INTERVAL);
        log.last_report_at = at;

        let well = &mut self.state.current.sides[seat].well;
        let sent_before = well.game().rows_sent;
        for (time, input) in inputs {
            well.advance(time);
            well.apply(input);
        }
        well.advance(report.until);
        let rows = well.game().rows_sent - sent_before;
        Ok(state::attacks(rows).filter_map(|rows| self.aim(seat, rows)).collect())
    }

    /// Plays a report on a copy of the well. Returns its inputs, and how many attacks they take.
    fn check(
        &self,
        seat: SeatIndex,
        report: &Report,
        at: Ms,
    ) -> Result<(Vec<(Ms, Input)>, usize), Rejection> {
        let (side, log) = (&self.state.current.sides[seat], &self.seats[seat]);
        let require = |holds: bool, reason| holds.then_some(()).ok_or_else(|| Rejection::illegal(reason));
        if report.game < self.state.game_index() || side.has_left {
            return Err(Rejection::Stale);
        }
        require(report.game == self.state.game_index(), "played a game that has not begun")?;
        require(
            report.until <= at.saturating_sub(self.starts_at) + MAX_CLOCK_DIFFERENCE,
            "ran ahead of the clock",
        )?;
        let inputs = side.well.read_appended(&report.inputs);
        let inputs = inputs.map_err(|_| Rejection::illegal("sent keys that cannot be read"))?;

        let (mut game, mut owed) = (side.well.game().clone(), log.owed.iter());
        for &(time, input) in &inputs {
            require((game.now()..=report.until).contains(&time), "sent keys out of order")?;
            game.advance(time);
            require(game.allows(input), "made a move against the rules")?;
            if let Input::Garbage(rows) = input {
                require(owed.next().is_some_and(|&(sent, _)| sent == rows), "changed its garbage")?;
            }
            game.apply(input);
        }
        game.advance(report.until);
        require(game.now() == report.until, "gave a wrong time for its well")?;
        let taken = log.owed.len() - owed.len();
        let is_overdue =
            owed.next().is_some_and(|&(_, since)| since + MAX_GARBAGE_WAIT < log.time_in_contact);
        require(game.is_over() || !is_overdue, "ignored its garbage")?;
        Ok((inputs, taken))
    }

    /// A player's attacks go in turn to each opponent who is still playing.
    fn aim(&mut self, attacker: SeatIndex, rows: u32) -> Option<Attack> {
        let (players, last) = (self.seats.len(), self.seats[attacker].last_target_offset);
        let offset = (last + 1..=last + players).map(|offset| offset % players).find(|&offset| {
            offset > 0 && self.state.current.sides[(attacker + offset) % players].is_playing()
        })?;
        self.seats[attacker].last_target_offset = offset;
        let target = (attacker + offset) % players;
        let log = &mut self.seats[target];
        log.owed.push_back((rows, log.time_in_contact));
        Some(Attack { target, rows })
    }

    /// A well that stands still would keep the game from ever being decided.
    fn remove_stalled_players(&mut self, at: Ms) {
        let time = at.saturating_sub(self.starts_at);
        for side in self.state.current.sides.iter_mut().filter(|side| side.is_playing()) {
            side.has_left = side.time() + MAX_CLOCK_DIFFERENCE < time;
        }
    }
}
