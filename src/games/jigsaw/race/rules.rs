//! A race as its log makes it. Every side holds every board, and checks every move.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Deadline, Placings};
use crate::games::jigsaw::rules::{AnyGame, AnyMove, blocks, classic};
use crate::net::{Entry, Rejection, SeatAction};

/// The pieces stay hidden this long, so that a slow link costs no time.
const COUNTDOWN: Duration = Duration::from_secs(3);
pub const START: Deadline = Deadline::after(0, COUNTDOWN);
/// How far an honest guest's clock may run ahead of the host's.
const CLOCK_TOLERANCE: Duration = Duration::from_millis(1500);
/// What the others have left once a puzzle is solved.
const TIME_AFTER_FIRST_SOLVE: Duration = Duration::from_secs(30);
/// For each player. It is more than two a second for the longest race.
pub const MAX_MOVES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RaceMessage {
    Move(AnyMove),
    /// The player stops, and keeps their result.
    Finish,
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RacerState {
    Racing,
    Finished,
    /// Before finishing.
    Left,
}

#[derive(Clone, Debug)]
pub struct Racer {
    pub game: AnyGame,
    pub state: RacerState,
    /// When the score last changed, counted from the start.
    pub scored_at: Duration,
}

#[derive(Clone, Debug)]
pub struct Race {
    /// By seat.
    pub racers: Vec<Racer>,
    pub deadline: Deadline,
    /// Of the last entry, counted from the start.
    pub time: Duration,
    is_time_up: bool,
    is_stopped: bool,
}

impl Race {
    pub fn new(deal: AnyGame, players: usize, limit: Duration) -> Self {
        let racer = Racer { game: deal, state: RacerState::Racing, scored_at: Duration::ZERO };
        Self {
            racers: vec![racer; players],
            deadline: Deadline::after(0, COUNTDOWN + limit),
            time: Duration::ZERO,
            is_time_up: false,
            is_stopped: false,
        }
    }

    pub fn apply(&mut self, entry: &Entry) -> Result<(), Rejection> {
        if self.is_over() {
            return Err(Rejection::Stale);
        }
        let racer = &mut self.racers[entry.seat];
        match &entry.action {
            SeatAction::Sent(message) => match message.public.read()? {
                RaceMessage::Move(next) => self.play(next, entry)?,
                RaceMessage::Finish => self.racer_in_turn(entry)?.state = RacerState::Finished,
                RaceMessage::TimeUp => {
                    self.deadline.check_time_up(entry)?;
                    self.is_time_up = true;
                }
            },
            SeatAction::Left if racer.state == RacerState::Racing => racer.state = RacerState::Left,
            SeatAction::Left => {}
            SeatAction::Stopped => self.is_stopped = true,
        }
        self.time = race_time(entry);
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        let count = |state| self.racers.iter().filter(|racer| racer.state == state).count();
        self.is_time_up
            || self.is_stopped
            || count(RacerState::Racing) == 0
            || count(RacerState::Left) + 1 == self.racers.len()
    }

    /// Of equal scores, the one that was reached first leads.
    pub fn placings(&self) -> Placings {
        let key =
            |racer: &Racer| (racer.state != RacerState::Left, racer.game.score(), Reverse(racer.scored_at));
        // A solved puzzle cannot be beaten, so the host does not undo that win by leaving.
        let is_undecided = self.is_stopped && !self.racers.iter().any(|racer| racer.game.is_solved());
        Placings::by(&self.racers.iter().map(key).collect::<Vec<_>>(), is_undecided)
    }

    fn play(&mut self, next: AnyMove, entry: &Entry) -> Result<(), Rejection> {
        let racer = self.racer_in_turn(entry)?;
        // Undo would show the pieces to come.
        if matches!(next, AnyMove::Classic(classic::Move::Undo) | AnyMove::Blocks(blocks::Move::Undo)) {
            return Err(Rejection::illegal("took a move back"));
        } else if racer.game.move_count() >= MAX_MOVES {
            return Err(Rejection::illegal("made more moves than any race needs"));
        }
        let score = racer.game.score();
        racer.game.play(next).map_err(|_| Rejection::illegal("made a move that the rules forbid"))?;
        if racer.game.score() != score {
            racer.scored_at = race_time(entry);
        }
        if racer.game.is_finished() {
            racer.state = RacerState::Finished;
        }
        if racer.game.is_solved() {
            self.deadline = self.deadline.min(Deadline::after(entry.at_ms, TIME_AFTER_FIRST_SOLVE));
        }
        Ok(())
    }

    /// The entry's sender, if they may still play.
    fn racer_in_turn(&mut self, entry: &Entry) -> Result<&mut Racer, Rejection> {
        let (time, racer) = (Duration::from_millis(entry.at_ms), &mut self.racers[entry.seat]);
        if !START.has_passed(time + CLOCK_TOLERANCE) {
            Err(Rejection::illegal("moved before the start"))
        } else if self.deadline.has_passed(time) {
            Err(Rejection::Stale)
        } else if racer.state != RacerState::Racing {
            Err(Rejection::illegal("moved after finishing"))
        } else {
            Ok(racer)
        }
    }
}

fn race_time(entry: &Entry) -> Duration {
    Duration::from_millis(entry.at_ms).saturating_sub(COUNTDOWN)
}
