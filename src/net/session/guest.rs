//! A guest's side: it sends to the host, and checks all that comes back.

use std::collections::VecDeque;
use std::time::Duration;

use super::state::{Agreement, MAX_CHAT_WIDTH, Referee, RoundClock, State};
use super::{GIVE_UP_AFTER, LinkState};
use crate::net::link::{ConnectionId, LinkEvent, Side};
use crate::net::log::{Logged, MAX_DELAY_MS, MAX_ROUND_MS, RoundHeader};
use crate::net::protocol::{Goodbye, GuestFrame, HostFrame, HostStatus, Progress, SILENCE_TIMEOUT, Welcome};
use crate::net::rate_limit::RateLimit;
use crate::net::roster::{MAX_MEMBERS, MemberId, safe_name, safe_text};
use crate::net::{Key256, Message, NetError, Rejection, SeatAction};

/// The host passes on what everyone sends.
const FRAMES_PER_SECOND: u32 = 4000;
/// In frames.
const ROUND_START_COST: u32 = 4000;
/// Far more than a host can lose in a crash.
const MAX_TAIL: usize = 32;

struct Connection {
    id: ConnectionId,
    host: Key256,
    is_welcomed: bool,
    last_heard: Duration,
    limit: RateLimit,
}

pub struct Guest {
    name: String,
    is_watcher: bool,
    /// From the first welcome.
    pub proof: Option<Key256>,
    connection: Option<Connection>,
    /// Numbered messages that were sent and have not come back in the log.
    unconfirmed: VecDeque<(u64, Message)>,
    last_number: u64,
    /// The numbers up to this one were given by an earlier run, which took its messages with it.
    inherited_number: Option<u64>,
    pub is_ready: bool,
}

impl Guest {
    pub fn new(name: String, is_watcher: bool, proof: Option<Key256>) -> Self {
        Self {
            name,
            is_watcher,
            proof,
            connection: None,
            unconfirmed: VecDeque::new(),
            last_number: 0,
            inherited_number: None,
            is_ready: false,
        }
    }

    pub fn handle(&mut self, event: LinkEvent, state: &mut State, referee: &mut dyn Referee) {
        let current = self.connection.as_ref().map(|connection| connection.id);
        let read = match event {
            LinkEvent::Connected(id, host) => return self.join(id, host, state),
            LinkEvent::Closed(id) if current == Some(id) => return self.disconnect(state),
            LinkEvent::Frame(id, frame) if current == Some(id) => self.read(&frame, state, referee),
            LinkEvent::FrameTooLarge(_) => Err(broke_rules("sent a message that is too large")),
            LinkEvent::Failed(cause) if state.is_resumable() => return self.suspend(cause, state),
            LinkEvent::Failed(cause) => Err(cause),
            _ => Ok(()),
        };
        match read {
            Ok(()) => {}
            Err(cause @ NetError::Replaced) => self.suspend(cause, state),
            Err(cause @ NetError::HostBrokeRules(_)) => self.end(cause, Some(MemberId::HOST), state, referee),
            Err(cause) => self.end(cause, None, state, referee),
        }
    }

    /// Does whatever has become due.
    pub fn update(&mut self, state: &mut State, referee: &mut dyn Referee) {
        if self.silence_deadline().is_some_and(|deadline| deadline <= state.now) {
            self.disconnect(state);
        }
        let is_saved = state.is_resumable() && state.active_seat_of(state.me).is_some();
        if !is_saved && state.away_for(MemberId::HOST) >= GIVE_UP_AFTER {
            return self.end(NetError::HostLeft, None, state, referee);
        }
        while state.link_state == LinkState::Open
            && let Some(message) = state.outbox.pop_front()
        {
            self.last_number = self.last_number.saturating_add(1);
            self.submit(self.last_number, &message, state);
            self.unconfirmed.push_back((self.last_number, message));
        }
    }

    pub fn silence_deadline(&self) -> Option<Duration> {
        self.connection.as_ref().map(|connection| connection.last_heard + SILENCE_TIMEOUT)
    }

    /// Sends a frame that is not worth keeping for a later connection.
    pub fn tell(&self, frame: &GuestFrame, state: &State) {
        if let Some(connection) = self.connection.as_ref().filter(|connection| connection.is_welcomed) {
            state.send(connection.id, frame);
        }
    }

    /// Stops for good. `loser` loses a round that is still going on.
    pub fn end(
        &mut self,
        cause: NetError,
        loser: Option<MemberId>,
        state: &mut State,
        referee: &mut dyn Referee,
    ) {
        self.tell(&GuestFrame::Leave, state);
        self.disconnect(state);
        state.abandon_round(loser, referee);
        state.end(cause);
    }

    /// Stops without ending the round, so that its save can be tried again.
    fn suspend(&mut self, cause: NetError, state: &mut State) {
        self.disconnect(state);
        state.end(cause);
    }

    fn join(&mut self, id: ConnectionId, host: Key256, state: &mut State) {
        let limit = RateLimit::new(FRAMES_PER_SECOND, state.now);
        self.connection = Some(Connection { id, host, is_welcomed: false, last_heard: state.now, limit });
        let progress = state.round.as_ref().map(|round| {
            let tail = round.entries.iter().rev().take(MAX_TAIL).rev().filter(|_| state.is_resumable());
            Progress {
                round: round.header.number,
                length: round.entries.len(),
                is_over: round.is_over,
                tail: tail.cloned().collect(),
                round_time_ms: (!state.is_resumable())
                    .then(|| state.clock.read(state.now).as_millis() as u64),
            }
        });
        state.send(id, &GuestFrame::Join { name: self.name.clone(), is_watcher: self.is_watcher, progress });
    }

    fn disconnect(&mut self, state: &mut State) {
        if let Some(connection) = self.connection.take() {
            state.close(connection.id);
            state.link_state = LinkState::Connecting;
            state.roster.members.iter_mut().for_each(|member| member.delay_ms = None);
        }
    }

    fn read(&mut self, frame: &[u8], state: &mut State, referee: &mut dyn Referee) -> Result<(), NetError> {
        let Some(connection) = &mut self.connection else { return Ok(()) };
        connection.last_heard = state.now;
        let too_fast = || broke_rules("sent messages too fast");
        connection.limit.allows_frame(frame, state.now).then_some(()).ok_or_else(too_fast)?;
        let frame =
            serde_json::from_slice(frame).map_err(|_| broke_rules("sent a message that makes no sense"))?;
        match (connection.is_welcomed, frame) {
            (_, HostFrame::Goodbye(why)) => return Err(explain(why)),
            (false, HostFrame::Welcome(welcome)) => return self.accept(welcome, state, referee),
            (false, _) | (_, HostFrame::Welcome(_)) => return Err(broke_rules("sent a message out of turn")),
            (_, HostFrame::Status(status)) => self.take_status(status, state),
            (_, HostFrame::Start(header)) => {
                connection.limit.allows(ROUND_START_COST, state.now).then_some(()).ok_or_else(too_fast)?;
                return self.start_round(header, state, referee);
            }
            (_, HostFrame::Entries(entries)) => {
                return entries.into_iter().try_for_each(|next| self.apply(next, state, referee));
            }
            (_, HostFrame::Ignored { round, number }) => {
                if state.round.as_ref().is_some_and(|log| log.header.number == round) {
                    self.unconfirmed.retain(|&(sent, _)| sent != number);
                }
            }
            (_, HostFrame::Chat(line)) => state.hear(&line),
        }
        Ok(())
    }

    fn accept(
        &mut self,
        welcome: Welcome,
        state: &mut State,
        referee: &mut dyn Referee,
    ) -> Result<(), NetError> {
        let Welcome { you, proof, game, terms, last_number } = welcome;
        if *self.proof.get_or_insert(proof) != proof {
            self.disconnect(state);
            return Ok(());
        }
        match &state.agreement {
            _ if you == MemberId::HOST || (state.active_seat_of(state.me).is_some() && you != state.me) => {
                return Err(broke_rules("gave you someone else's seat"));
            }
            Some(agreed) if agreed.game == game && agreed.terms == terms => {}
            Some(_) => return Err(broke_rules("changed the terms")),
            None => {
                let capacity = referee.agree(&game, &terms);
                let capacity =
                    capacity.map_err(|cause| NetError::Unplayable(safe_text(&cause, MAX_CHAT_WIDTH)))?;
                state.agreement = Some(Agreement { game, terms, capacity });
            }
        }
        if let Some(connection) = &mut self.connection {
            connection.is_welcomed = true;
            state.ticket.side = Side::Guest { host: Some(connection.host) };
        }
        (state.me, state.link_state) = (you, LinkState::Open);
        self.last_number = self.last_number.max(*self.inherited_number.get_or_insert(last_number));
        self.unconfirmed.iter().for_each(|(number, message)| self.submit(*number, message, state));
        self.tell(&GuestFrame::Ready(self.is_ready), state);
        Ok(())
    }

    fn take_status(&mut self, status: HostStatus, state: &mut State) {
        self.tell(&GuestFrame::Pong { sent_ms: status.sent_ms }, state);
        state.roster = status.roster;
        state.roster.members.truncate(MAX_MEMBERS);
        state.roster.max_players = state.roster.max_players.min(MAX_MEMBERS);
        state.roster.members.iter_mut().for_each(|member| member.name = safe_name(&member.name));
        let delay_ms = state.roster.get(state.me).and_then(|me| me.delay_ms).unwrap_or(0);
        let time_ms = status.round_time_ms.min(MAX_ROUND_MS / 2) + u64::from(delay_ms).min(MAX_DELAY_MS) / 2;
        state.clock = RoundClock::new(Duration::from_millis(time_ms), status.is_time_running, state.now);
    }

    fn start_round(
        &mut self,
        header: RoundHeader,
        state: &mut State,
        referee: &mut dyn Referee,
    ) -> Result<(), NetError> {
        if state.running_round().is_some() {
            return Err(broke_rules("started a game in the middle of another"));
        }
        state.start_round(header, referee).map_err(NetError::Unplayable)?;
        self.unconfirmed.clear();
        (self.last_number, self.inherited_number, self.is_ready) = (0, Some(0), false);
        Ok(())
    }

    fn apply(&mut self, next: Logged, state: &mut State, referee: &mut dyn Referee) -> Result<(), NetError> {
        let own_seat = state.round.as_ref().and_then(|round| round.seat_of(state.me));
        match &next.entry.action {
            SeatAction::Stopped => return Err(broke_rules("sent a message that makes no sense")),
            SeatAction::Sent(message)
                if own_seat == Some(next.entry.seat) && Some(next.number) > self.inherited_number =>
            {
                while self.unconfirmed.front().is_some_and(|&(number, _)| number < next.number) {
                    self.unconfirmed.pop_front();
                }
                if self.unconfirmed.pop_front() != Some((next.number, message.clone())) {
                    return Err(broke_rules("moved in your name"));
                }
            }
            _ => {}
        }
        state.apply(next, referee).map_err(|rejection| match rejection {
            Rejection::Stale => broke_rules("sent a message out of turn"),
            Rejection::Illegal(reason) => NetError::HostBrokeRules(reason),
        })
    }

    fn submit(&self, number: u64, message: &Message, state: &State) {
        if let Some(round) = state.running_round() {
            self.tell(
                &GuestFrame::Submit { round: round.header.number, number, message: message.clone() },
                state,
            );
        }
    }
}

fn broke_rules(reason: &str) -> NetError {
    NetError::HostBrokeRules(reason.into())
}

fn explain(goodbye: Goodbye) -> NetError {
    match goodbye {
        Goodbye::Full { can_watch } => NetError::Full { can_watch },
        Goodbye::NoWatchers => NetError::NoWatchers,
        Goodbye::GameIsGone => NetError::GameIsGone,
        Goodbye::Replaced => NetError::Replaced,
        Goodbye::HostLeft => NetError::HostLeft,
        Goodbye::Dropped(reason) => NetError::Dropped(safe_text(&reason, MAX_CHAT_WIDTH)),
    }
}
