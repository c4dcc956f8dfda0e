//! This side of a round, between the log and the match that is shown.
//!
//! The host's also calls the flags, and runs the computer's seat.

use std::time::Duration;

use super::computer_seat::ComputerSeat;
use super::message::{Message, TurnNumber};
use super::referee::{OfferResult, Referee};
use crate::game::Context;
use crate::games::chess::matches::{Match, OfferKind, RemoteAction, RemoteState, Seat, SourceTime};
use crate::games::chess::rules::Move;
use crate::net::{Entry, HOST_SEAT, Rejection, SeatIndex};

/// The longest that the host waits for a move that may have been made in time.
const MAX_FLAG_GRACE: Duration = Duration::from_secs(2);

pub struct FriendSource {
    referee: Referee,
    is_host: bool,
    allows_aids: bool,
    /// A move from here that the log does not have yet.
    unconfirmed: Option<SentMove>,
    /// The number of the last offer that was answered here.
    answered: u32,
    /// The game time at which the log's position first appeared here.
    turn_seen: Duration,
    flag_called: Option<TurnNumber>,
    computer: Option<ComputerSeat>,
}

struct SentMove {
    played: Move,
    at: Duration,
}

impl FriendSource {
    pub(super) fn new(
        mut referee: Referee,
        seat: Option<SeatIndex>,
        allows_aids: bool,
        cx: &Context,
    ) -> Self {
        referee.game_match.date = Some((cx.today)());
        let is_host = seat == Some(HOST_SEAT);
        Self {
            computer: ComputerSeat::of(&referee).filter(|_| is_host),
            referee,
            is_host,
            allows_aids,
            unconfirmed: None,
            answered: 0,
            turn_seen: cx.now,
            flag_called: None,
        }
    }

    /// The match by the log, and after it this side's move or answer if that is still on its way.
    pub fn latest(&self, cx: &Context) -> Match {
        let (game_match, mut offer) = (&self.referee.game_match, self.referee.offer().cloned());
        if let Some(offer) = offer.as_mut().filter(|_| self.answered == self.referee.offers_made()) {
            offer.awaiting.retain(|&player| game_match.seat(player) != Seat::Person);
        }
        let state = RemoteState {
            allows_aids: self.allows_aids,
            forbids_export: false,
            offer,
            time: source_time(cx),
        };
        let mut copy = game_match.clone().into_remote(state);
        if let Some(sent) = &self.unconfirmed {
            // It was legal in this same position when it was sent.
            drop(copy.play(sent.played, sent.at));
            copy.take_actions();
        }
        copy
    }

    /// Returns a sentence on what [`Self::latest`] does not show, which may be empty.
    pub fn receive(&mut self, entry: &Entry, cx: &Context) -> Result<String, Rejection> {
        let turn = self.referee.turn();
        let result = self.referee.receive(entry)?;
        let is_over = self.referee.game_match.is_over();
        if self.referee.turn() != turn || is_over {
            (self.unconfirmed, self.turn_seen) = (None, cx.now);
        }
        Ok(match result.filter(|_| !is_over) {
            Some(OfferResult::Declined(OfferKind::Draw)) => "The draw is declined.".into(),
            Some(OfferResult::Declined(OfferKind::Takeback)) => "The takeback is declined.".into(),
            Some(OfferResult::TakenBack(player)) => {
                format!("{}'s move is taken back.", self.referee.game_match.name(player))
            }
            None => String::new(),
        })
    }

    /// Sends what has been done in `shown`, and keeps its clocks true. Call it after every event.
    pub fn update(&mut self, shown: &mut Match, cx: &mut Context) {
        for action in shown.take_actions() {
            let message = self.message_for(action, shown, cx.now);
            cx.send(&message);
        }
        shown.set_source_time(source_time(cx));
        if let Some(computer) = &mut self.computer {
            computer.update(&self.referee, cx);
        }
        if self.flag_due(cx).is_some_and(|due| due <= cx.peers.round_time) {
            self.flag_called = Some(self.referee.turn());
            cx.send(&Message::Flag { turn: self.referee.turn() });
        }
    }

    /// The game time at which [`Self::update`] is needed even if nothing happens.
    pub fn next_wake(&self, cx: &Context) -> Option<Duration> {
        let move_due = self.computer.as_ref().and_then(ComputerSeat::move_due);
        let due = self.flag_due(cx).into_iter().chain(move_due).min()?;
        source_time(cx).reaches(due.max(cx.peers.round_time))
    }

    pub fn half_points(&self) -> Option<Vec<u32>> {
        self.referee.half_points()
    }

    fn message_for(&mut self, action: RemoteAction, shown: &Match, now: Duration) -> Message {
        let (mut turn, think_time) = (self.referee.turn(), now.saturating_sub(self.turn_seen));
        turn.ply += usize::from(self.unconfirmed.is_some());
        match action {
            RemoteAction::Move(played) => {
                self.unconfirmed = Some(SentMove { played, at: now });
                Message::of_move(shown.game(), turn, played, think_time)
            }
            RemoteAction::ClaimDraw(played) => Message::of_claim(shown.game(), turn, played, think_time),
            RemoteAction::Offer(kind) => Message::Offer { turn, kind },
            RemoteAction::Answer(accepts) => {
                self.answered = self.referee.offers_made();
                Message::Answer { offer: self.answered, accepts }
            }
            RemoteAction::Resign => Message::Resign,
        }
    }

    /// The round time at which this side, as the host, calls the mover's flag.
    fn flag_due(&self, cx: &Context) -> Option<Duration> {
        let is_to_call =
            self.is_host && cx.peers.is_time_running && self.flag_called != Some(self.referee.turn());
        let deadline = self.referee.game_match.deadline().filter(|_| is_to_call)?;
        let delay = cx.peers.delays.get(self.referee.moving_seat()).copied().flatten();
        Some(deadline + delay.unwrap_or_default().min(MAX_FLAG_GRACE))
    }
}

fn source_time(cx: &Context) -> SourceTime {
    SourceTime { reading: cx.peers.round_time, read_at: cx.now, is_running: cx.peers.is_time_running }
}
