//! The host's side: it seats the guests, orders and checks their messages, and passes them on.

mod admission;
mod frames;
mod rounds;

use std::collections::BTreeMap;
use std::time::Duration;

use super::state::{MAX_CHAT_WIDTH, Referee, State};
use super::{GIVE_UP_AFTER, LinkState};
use crate::net::link::{ConnectionId, LinkEvent};
use crate::net::protocol::{ChatLine, Goodbye, HEARTBEAT, HostFrame, HostStatus, SILENCE_TIMEOUT, VERSION};
use crate::net::rate_limit::RateLimit;
use crate::net::roster::{MAX_MEMBERS, MemberId, safe_text};
use crate::net::{HOST_SEAT, Key256, NetError, Rejection, SeatAction};
use crate::rng::SeededRng;

const FRAMES_PER_SECOND: u32 = 200;
const MAX_CONNECTIONS: usize = 2 * MAX_MEMBERS;
/// Someone who has no seat in a round is waited for this long.
const LOBBY_TIMEOUT: Duration = Duration::from_secs(30);

struct Connection {
    key: Key256,
    /// Known once it has joined.
    member: Option<MemberId>,
    last_heard: Duration,
    limit: RateLimit,
    /// How many entries of this round it has been sent, if it follows the round.
    entries_sent: Option<usize>,
}

pub struct Host {
    connections: BTreeMap<ConnectionId, Connection>,
    /// Each guest's public key.
    pub keys: Vec<(MemberId, Key256)>,
    /// Those who were dropped, with the reason.
    banned: Vec<(Key256, String)>,
    rng: SeededRng,
    pub next_heartbeat: Duration,
}

impl Host {
    pub fn new(keys: Vec<(MemberId, Key256)>, rng: SeededRng) -> Self {
        Self { connections: BTreeMap::new(), keys, banned: Vec::new(), rng, next_heartbeat: Duration::ZERO }
    }

    pub fn handle(&mut self, event: LinkEvent, state: &mut State, referee: &mut dyn Referee) {
        match event {
            LinkEvent::Listening(reach) => (state.ticket.reach, state.link_state) = (reach, LinkState::Open),
            LinkEvent::Connected(id, _) if self.connections.len() >= MAX_CONNECTIONS => state.close(id),
            LinkEvent::Connected(id, key) => {
                let limit = RateLimit::new(FRAMES_PER_SECOND, state.now);
                let connection =
                    Connection { key, member: None, last_heard: state.now, limit, entries_sent: None };
                self.connections.insert(id, connection);
            }
            LinkEvent::Frame(id, frame) => {
                if let Err(Rejection::Illegal(reason)) = self.read(id, &frame, state, referee) {
                    self.drop_guest(id, reason, state, referee);
                }
            }
            LinkEvent::FrameTooLarge(id) => {
                self.drop_guest(id, "sent a message that is too large".into(), state, referee)
            }
            LinkEvent::Closed(id) => self.disconnect(id, state),
            LinkEvent::OtherVersion(version) => {
                let who = if version > VERSION { "You" } else { "They" };
                let text =
                    format!("Someone with another version of the arcade tried to join. {who} must upgrade.");
                state.hear(&ChatLine { from: None, text });
            }
            LinkEvent::Failed(cause) => state.end(cause),
        }
    }

    /// Does whatever has become due.
    pub fn update(&mut self, state: &mut State, referee: &mut dyn Referee) {
        let silent =
            self.connections.iter().filter(|(_, guest)| guest.last_heard + SILENCE_TIMEOUT < state.now);
        for id in silent.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.disconnect(id, state);
        }
        if state.is_rejoining() && state.away_since.keys().any(|&id| state.away_for(id) >= GIVE_UP_AFTER) {
            state.abandon_round(None, referee);
            return state.end(NetError::NobodyReturned);
        }
        for member in state.away_since.keys().copied().collect::<Vec<_>>() {
            let timeout = match state.active_seat_of(member) {
                Some(_) if state.is_resumable() => Duration::MAX,
                Some(_) => GIVE_UP_AFTER,
                None => LOBBY_TIMEOUT,
            };
            if state.away_for(member) >= timeout {
                self.remove(member, "did not come back", state, referee);
            }
        }
        self.restart_clock_if_all_are_back(state);
        // Until then a guest may still bring entries that were lost in a crash.
        while state.clock.is_running()
            && let Some(message) = state.outbox.pop_front()
        {
            let own = state.entry_now(HOST_SEAT, SeatAction::Sent(message));
            if let Err(Rejection::Illegal(reason)) = self.append(own, state, referee) {
                state.hear(&ChatLine {
                    from: None,
                    text: format!("The rules refused your own move: {reason}."),
                });
            }
        }
        self.start_round_if_all_are_ready(state, referee);
        self.send_entries(state);
        if self.next_heartbeat <= state.now {
            self.send_status(state);
        }
    }

    pub fn has_guests(&self) -> bool {
        !self.connections.is_empty()
    }

    /// Makes the next [`Self::update`] tell everyone of a change.
    pub fn roster_changed(&mut self) {
        self.next_heartbeat = Duration::ZERO;
    }

    pub fn announce(&self, from: Option<MemberId>, text: &str, state: &mut State) {
        let line =
            ChatLine { from: from.map(|id| state.roster.name_of(id)), text: safe_text(text, MAX_CHAT_WIDTH) };
        state.hear(&line);
        self.broadcast(&HostFrame::Chat(line), state);
    }

    /// Takes a member out of the lobby and the round. `why` follows their name.
    pub fn remove(&mut self, id: MemberId, why: &str, state: &mut State, referee: &mut dyn Referee) {
        self.announce(None, &format!("{} {why}.", state.roster.name_of(id)), state);
        if let Some(seat) = state.active_seat_of(id) {
            // No game refuses a departure.
            let _ = self.append(state.entry_now(seat, SeatAction::Left), state, referee);
        }
        if let Some(member) = state.roster.get_mut(id) {
            (member.has_left, member.is_ready) = (true, false);
        }
        self.forget_those_who_left(state);
        self.send_entries(state);
        self.roster_changed();
    }

    pub fn leave(&mut self, state: &mut State, referee: &mut dyn Referee) {
        self.remove(MemberId::HOST, "left", state, referee);
        self.broadcast(&HostFrame::Goodbye(Goodbye::HostLeft), state);
        state.abandon_round(None, referee);
        state.end(NetError::HostLeft);
    }

    fn say_goodbye(&mut self, id: ConnectionId, why: Goodbye, state: &mut State) {
        state.send(id, &HostFrame::Goodbye(why));
        self.disconnect(id, state);
    }

    fn disconnect(&mut self, id: ConnectionId, state: &mut State) {
        state.close(id);
        let member = self.connections.remove(&id).and_then(|connection| connection.member);
        if let Some(member) = member.and_then(|member| state.roster.get_mut(member)) {
            member.delay_ms = None;
            self.roster_changed();
        }
    }

    /// Those who had a seat in the last round are kept, since they may come back to see how it ended.
    fn forget_those_who_left(&mut self, state: &mut State) {
        let is_seated = |id| state.round.as_ref().is_some_and(|round| round.seat_of(id).is_some());
        state.roster.members.retain(|member| !member.has_left || is_seated(member.id));
        self.keys.retain(|&(id, _)| state.roster.get(id).is_some());
    }

    fn send_status(&mut self, state: &State) {
        self.next_heartbeat = state.now + HEARTBEAT;
        let status = HostStatus {
            roster: state.roster.clone(),
            round_time_ms: state.clock.read(state.now).as_millis() as u64,
            is_time_running: state.clock.is_running(),
            sent_ms: state.now.as_millis() as u64,
        };
        self.broadcast(&HostFrame::Status(status), state);
    }

    fn broadcast(&self, frame: &HostFrame, state: &State) {
        let joined = self.connections.iter().filter(|(_, connection)| connection.member.is_some());
        joined.for_each(|(&id, _)| state.send(id, frame));
    }
}
