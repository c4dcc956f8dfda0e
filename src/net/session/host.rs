//! The host's side: it seats the guests, orders and checks their messages, and passes them on.

use std::collections::BTreeMap;
use std::time::Duration;

use super::state::{MAX_CHAT_WIDTH, Referee, RoundClock, State};
use super::{GIVE_UP_AFTER, LinkState};
use crate::net::link::{ConnectionId, LinkEvent};
use crate::net::log::{Logged, MAX_DELAY_MS, RoundHeader};
use crate::net::protocol::{
    ChatLine, Goodbye, GuestFrame, HEARTBEAT, HostFrame, HostStatus, Progress, SILENCE_TIMEOUT, VERSION,
    Welcome,
};
use crate::net::rate_limit::RateLimit;
use crate::net::roster::{MAX_MEMBERS, MAX_WATCHERS, Member, MemberId, safe_text};
use crate::net::{HOST_SEAT, Key256, Message, NetError, Rejection, SeatAction};
use crate::rng::SeededRng;

const FRAMES_PER_SECOND: u32 = 200;
/// In frames. These are passed on to everyone.
const LOBBY_FRAME_COST: u32 = 20;
const MAX_CONNECTIONS: usize = 2 * MAX_MEMBERS;
/// Someone who has no seat in a round is waited for this long.
const LOBBY_TIMEOUT: Duration = Duration::from_secs(30);
/// That many of the largest entries fit a frame.
const ENTRIES_PER_FRAME: usize = 48;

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

    fn read(
        &mut self,
        id: ConnectionId,
        frame: &[u8],
        state: &mut State,
        referee: &mut dyn Referee,
    ) -> Result<(), Rejection> {
        let connection = self.connections.get_mut(&id).ok_or(Rejection::Stale)?;
        connection.last_heard = state.now;
        let too_fast = || Rejection::illegal("sent messages too fast");
        connection.limit.allows_frame(frame, state.now).then_some(()).ok_or_else(too_fast)?;
        let frame = serde_json::from_slice(frame)
            .map_err(|_| Rejection::illegal("sent a message that makes no sense"))?;
        if matches!(frame, GuestFrame::Chat(_) | GuestFrame::Ready(_)) {
            connection.limit.allows(LOBBY_FRAME_COST, state.now).then_some(()).ok_or_else(too_fast)?;
        }
        match (connection.member, frame) {
            (None, GuestFrame::Join { name, is_watcher, progress }) => {
                let key = connection.key;
                match self.admit(key, &name, is_watcher, progress.as_ref(), state, referee) {
                    Ok(member) => self.welcome(id, member, progress.map(|progress| progress.length), state),
                    Err(refusal) => self.say_goodbye(id, refusal, state),
                }
            }
            (None, _) | (_, GuestFrame::Join { .. }) => {
                return Err(Rejection::illegal("sent a message out of turn"));
            }
            (Some(member), GuestFrame::Pong { sent_ms }) => {
                let delay = (state.now.as_millis() as u64).saturating_sub(sent_ms).min(u32::MAX.into());
                state.roster.get_mut(member).ok_or(Rejection::Stale)?.delay_ms = Some(delay as u32);
            }
            (Some(member), GuestFrame::Ready(is_ready)) => {
                state.roster.get_mut(member).ok_or(Rejection::Stale)?.is_ready = is_ready;
                self.roster_changed();
            }
            (Some(member), GuestFrame::Chat(text)) => self.announce(Some(member), &text, state),
            (Some(member), GuestFrame::Submit { round, number, message }) => {
                let taken = self.submit(member, round, number, message, state, referee);
                if taken == Err(Rejection::Stale) {
                    self.send_entries(state);
                    state.send(id, &HostFrame::Ignored { round, number });
                }
                return taken;
            }
            (Some(member), GuestFrame::Leave) => {
                self.disconnect(id, state);
                self.remove(member, "left", state, referee);
            }
        }
        Ok(())
    }

    fn submit(
        &mut self,
        member: MemberId,
        round: u32,
        number: u64,
        message: Message,
        state: &mut State,
        referee: &mut dyn Referee,
    ) -> Result<(), Rejection> {
        let log = state.round.as_ref().ok_or_else(|| Rejection::illegal("moved before the game began"))?;
        if round < log.header.number {
            return Err(Rejection::Stale);
        }
        let seat = log.seat_of(member).filter(|_| round == log.header.number);
        let seat = seat.ok_or_else(|| Rejection::illegal("moved without a seat"))?;
        if number <= log.seats[seat].last_number {
            return Err(Rejection::Stale);
        }
        let mut next = Logged { number, ..state.entry_now(seat, SeatAction::Sent(message)) };
        let delay_ms = state.roster.get(member).and_then(|member| member.delay_ms).unwrap_or(0);
        next.entry.delay_ms = u64::from(delay_ms).min(MAX_DELAY_MS);
        self.append(next, state, referee)
    }

    fn append(
        &mut self,
        mut next: Logged,
        state: &mut State,
        referee: &mut dyn Referee,
    ) -> Result<(), Rejection> {
        let resumable = state.round.as_ref().filter(|_| state.is_resumable());
        next.receipt = resumable.map(|round| round.receipt_for(&next, &state.ticket.secret));
        state.apply(next, referee)?;
        if let Some((round, points)) = state.round.as_ref().zip(referee.half_points()) {
            for (&(id, _), points) in round.header.seats.iter().zip(points) {
                if let Some(member) = state.roster.get_mut(id) {
                    member.half_points = member.half_points.saturating_add(points);
                }
            }
            state.roster.is_playing = false;
            self.roster_changed();
        }
        Ok(())
    }

    /// Finds a returning guest's place, or makes one for a newcomer.
    fn admit(
        &mut self,
        key: Key256,
        name: &str,
        is_watcher: bool,
        progress: Option<&Progress>,
        state: &mut State,
        referee: &mut dyn Referee,
    ) -> Result<MemberId, Goodbye> {
        if let Some((_, reason)) = self.banned.iter().find(|(banned, _)| *banned == key) {
            return Err(Goodbye::Dropped(reason.clone()));
        }
        let known = self.keys.iter().find(|(_, known)| *known == key).map(|&(id, _)| id);
        if progress.is_some_and(|progress| !self.catch_up_with(progress, state, referee)) {
            return Err(Goodbye::GameIsGone);
        }
        if let Some(id) = known.filter(|&id| state.roster.get(id).is_some_and(|member| !member.has_left)) {
            return Ok(id);
        }
        let allows_watchers = state.agreement.as_ref().is_some_and(|agreed| agreed.capacity.allows_watchers);
        let can_watch = allows_watchers && state.roster.watchers().count() < MAX_WATCHERS;
        let can_play = state.roster.players().count() < state.roster.max_players;
        if is_watcher && !allows_watchers {
            return Err(Goodbye::NoWatchers);
        } else if !(if is_watcher { can_watch } else { can_play }) {
            return Err(Goodbye::Full { can_watch });
        }
        let id = known.unwrap_or_else(|| {
            let id = MemberId(state.roster.members.iter().map(|member| member.id.0 + 1).max().unwrap_or(1));
            let name = state.roster.free_name(name);
            state.roster.members.push(Member { id, name, ..Member::default() });
            self.keys.push((id, key));
            id
        });
        if let Some(member) = state.roster.get_mut(id) {
            (member.has_left, member.is_watcher) = (false, is_watcher);
        }
        let news = if is_watcher { "is watching" } else { "joined" };
        self.announce(None, &format!("{} {news}.", state.roster.name_of(id)), state);
        Ok(id)
    }

    /// Compares a guest's log with this one, and takes back what was lost in a crash. `false` if they differ.
    fn catch_up_with(&mut self, progress: &Progress, state: &mut State, referee: &mut dyn Referee) -> bool {
        let Some(first) = progress.length.checked_sub(progress.tail.len()) else { return false };
        let is_this_round = state.round.as_ref().is_some_and(|round| round.header.number == progress.round);
        is_this_round
            && (first..).zip(&progress.tail).all(|(index, theirs)| {
                let Some(round) = &state.round else { return false };
                match round.entries.get(index) {
                    Some(ours) => ours.receipt == theirs.receipt,
                    None => {
                        theirs.receipt == Some(round.receipt_for(theirs, &state.ticket.secret))
                            && self.append(theirs.clone(), state, referee).is_ok()
                    }
                }
            })
            && state.round.as_ref().is_some_and(|round| progress.length <= round.entries.len())
    }

    /// `entries_held` is how much of this round the guest has already.
    fn welcome(
        &mut self,
        id: ConnectionId,
        member: MemberId,
        entries_held: Option<usize>,
        state: &mut State,
    ) {
        let older = self.connections.iter().find(|(_, other)| other.member == Some(member));
        if let Some((&older, _)) = older {
            self.say_goodbye(older, Goodbye::Replaced, state);
        }
        let Some((connection, agreed)) = self.connections.get_mut(&id).zip(state.agreement.as_ref()) else {
            return;
        };
        let seat = state.round.as_ref().and_then(|round| Some(&round.seats[round.seat_of(member)?]));
        let welcome = Welcome {
            you: member,
            proof: state.ticket.secret.authenticate(&("proof", connection.key)),
            game: agreed.game.clone(),
            terms: agreed.terms.clone(),
            last_number: seat.map_or(0, |seat| seat.last_number),
        };
        state.send(id, &HostFrame::Welcome(welcome));
        (connection.member, connection.entries_sent) = (Some(member), entries_held);
        if entries_held.is_none() {
            connection.follow_round(id, state);
        }
        if let Some(member) = state.roster.get_mut(member) {
            member.delay_ms = Some(0);
        }
        self.roster_changed();
    }

    fn drop_guest(&mut self, id: ConnectionId, reason: String, state: &mut State, referee: &mut dyn Referee) {
        let Some(&Connection { key, member, .. }) = self.connections.get(&id) else { return };
        if let Some(member) = member {
            self.remove(member, &format!("was dropped: their arcade {reason}"), state, referee);
            self.banned.truncate(MAX_MEMBERS - 1);
            self.banned.insert(0, (key, reason.clone()));
        }
        self.say_goodbye(id, Goodbye::Dropped(reason), state);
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

    fn restart_clock_if_all_are_back(&mut self, state: &mut State) {
        let is_missing =
            |member: &Member| member.delay_ms.is_none() && state.active_seat_of(member.id).is_some();
        if let Some(round) = &state.round
            && !state.clock.is_running()
            && !state.roster.members.iter().any(is_missing)
        {
            let time = state.clock.read(state.now).max(Duration::from_millis(round.last_time_ms()));
            state.clock = RoundClock::new(time, true, state.now);
            self.roster_changed();
        }
    }

    fn start_round_if_all_are_ready(&mut self, state: &mut State, referee: &mut dyn Referee) {
        let roster = &state.roster;
        if state.running_round().is_some()
            || roster.players().count() < roster.min_players
            || !roster.players().all(|player| player.is_ready && player.delay_ms.is_some())
        {
            return;
        }
        let header = RoundHeader {
            number: state.round.as_ref().map_or(0, |last| last.header.number + 1),
            seed: self.rng.next_u64(),
            seats: roster.players().map(|player| (player.id, player.name.clone())).collect(),
        };
        self.send_entries(state);
        state.roster.members.iter_mut().for_each(|member| member.is_ready = false);
        self.roster_changed();
        if let Err(cause) = state.start_round(header, referee) {
            return self.announce(None, &format!("The game cannot start: {cause}."), state);
        }
        state.roster.is_playing = true;
        self.forget_those_who_left(state);
        self.connections.iter_mut().for_each(|(&id, connection)| connection.follow_round(id, state));
    }

    fn send_entries(&mut self, state: &State) {
        let Some(round) = &state.round else { return };
        for (&id, connection) in &mut self.connections {
            let Some((sent, member)) = connection.entries_sent.as_mut().zip(connection.member) else {
                continue;
            };
            for entries in round.entries[*sent..].chunks(ENTRIES_PER_FRAME) {
                let seen = entries.iter().map(|logged| logged.seen_from(round.seat_of(member)));
                state.send(id, &HostFrame::Entries(seen.collect()));
            }
            *sent = round.entries.len();
        }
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

impl Connection {
    /// Starts the running round for a guest who plays in it or watches.
    fn follow_round(&mut self, id: ConnectionId, state: &State) {
        let member = self.member.and_then(|member| state.roster.get(member));
        let round = state.running_round().zip(member);
        let round = round.filter(|(round, member)| member.is_watcher || round.seat_of(member.id).is_some());
        self.entries_sent = round.map(|_| 0);
        if let Some((round, _)) = round {
            state.send(id, &HostFrame::Start(round.header.clone()));
        }
    }
}
