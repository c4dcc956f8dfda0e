//! One side's part in a lobby and its rounds. It has no sockets and no clock: it talks through a link, and
//! time is passed in.

mod guest;
mod host;
mod saved;
mod state;

use std::sync::Arc;
use std::time::Duration;

pub use saved::SavedSession;
pub use state::{Agreement, Capacity, LinkState, Referee};

use self::guest::Guest;
use self::host::Host;
use self::state::{MAX_CHAT_WIDTH, State};
use super::link::{Link, LinkEnd};
use super::protocol::{ChatLine, GuestFrame, HEARTBEAT};
use super::roster::{Member, MemberId, Roster, safe_text};
use super::{Message, NetError, Peers, Ticket};
use crate::rng::SeededRng;

/// After this long the others may stop waiting for a player.
pub const CLAIM_AFTER: Duration = Duration::from_secs(30);
/// After this long a round that is not resumable goes on without a player.
pub const GIVE_UP_AFTER: Duration = Duration::from_secs(60);

enum Role {
    Host(Host),
    Guest(Guest),
}

pub struct Session {
    state: State,
    role: Role,
}

/// A player whom the round is waiting for.
pub struct Absence {
    pub name: String,
    pub duration: Duration,
    /// Whether [`Session::stop_waiting`] would remove them.
    pub can_claim: bool,
    member: MemberId,
}

impl Session {
    pub fn host(ticket: Ticket, agreement: Agreement, name: &str, rng: SeededRng, now: Duration) -> Self {
        let (min_players, max_players) = agreement.capacity.players.clone().into_inner();
        let mut roster = Roster { min_players, max_players, ..Roster::default() };
        roster.members.push(Member { name: roster.free_name(name), delay_ms: Some(0), ..Member::default() });
        let state = State { agreement: Some(agreement), roster, ..State::new(ticket, now) };
        Self { state, role: Role::Host(Host::new(Vec::new(), rng)) }
    }

    pub fn join(ticket: Ticket, name: &str, is_watcher: bool, now: Duration) -> Self {
        Self { state: State::new(ticket, now), role: Role::Guest(Guest::new(name.into(), is_watcher, None)) }
    }

    /// Opens a link, whose other end is for a [`super::Network`]. It calls `wake` when there is news.
    pub fn connect(&mut self, wake: Arc<dyn Fn() + Send + Sync>) -> LinkEnd {
        let (link, end) = Link::new(wake);
        (self.state.link, self.state.link_state) = (Some(link), LinkState::Connecting);
        end
    }

    /// Handles what has arrived, sends what is waiting, and does what is due.
    pub fn update(&mut self, now: Duration, referee: &mut dyn Referee) {
        let state = &mut self.state;
        state.now = now;
        let events: Vec<_> = state.link.iter().flat_map(|link| link.events.drain()).collect();
        for event in events {
            match &mut self.role {
                _ if state.link.is_none() => break,
                Role::Host(host) => host.handle(event, state, referee),
                Role::Guest(guest) => guest.handle(event, state, referee),
            }
        }
        state.note_absences();
        match &mut self.role {
            _ if state.link.is_none() => {}
            Role::Host(host) => host.update(state, referee),
            Role::Guest(guest) => guest.update(state, referee),
        }
    }

    /// When [`Self::update`] is next needed if nothing arrives. A host who is alone never wakes.
    pub fn deadline(&self) -> Option<Duration> {
        let state = &self.state;
        state.link.as_ref()?;
        let next_second_away = state.away_since.keys().map(|&member| {
            state.now + HEARTBEAT - Duration::from_nanos(state.away_for(member).subsec_nanos().into())
        });
        let own = match &self.role {
            Role::Host(host) => host.has_guests().then_some(host.next_heartbeat),
            Role::Guest(guest) => guest.silence_deadline(),
        };
        next_second_away.chain(own).min()
    }

    /// Queues a game's message. It is sent by [`Self::update`] as soon as there is a connection.
    pub fn submit(&mut self, message: Message) {
        if self.state.active_seat_of(self.state.me).is_some() {
            self.state.outbox.push_back(message);
        }
    }

    pub fn is_ready(&self) -> bool {
        match &self.role {
            Role::Host(_) => self.me().is_some_and(|me| me.is_ready),
            Role::Guest(guest) => guest.is_ready,
        }
    }

    /// A round starts when there are enough players and all are ready.
    pub fn set_ready(&mut self, is_ready: bool) {
        if let Some(me) = self.state.roster.get_mut(self.state.me) {
            me.is_ready = is_ready;
        }
        match &mut self.role {
            Role::Host(host) => host.roster_changed(),
            Role::Guest(guest) => {
                guest.is_ready = is_ready;
                guest.tell(&GuestFrame::Ready(is_ready), &self.state);
            }
        }
    }

    pub fn say(&mut self, text: &str) {
        let text = safe_text(text, MAX_CHAT_WIDTH);
        match &self.role {
            _ if text.is_empty() => {}
            _ if self.state.link_state != LinkState::Open => {
                self.state.hear(&ChatLine { from: None, text: "Not sent: there is no connection.".into() })
            }
            Role::Host(host) => host.announce(Some(MemberId::HOST), &text, &mut self.state),
            Role::Guest(guest) => guest.tell(&GuestFrame::Chat(text), &self.state),
        }
    }

    pub fn take_chat(&mut self) -> Vec<ChatLine> {
        std::mem::take(&mut self.state.chat)
    }

    /// The player who has been away from the round for longest. A guest with no connection misses the host.
    pub fn absence(&self) -> Option<Absence> {
        let state = &self.state;
        let away = state.roster.members.iter().filter(|member| state.away_since.contains_key(&member.id));
        let seated = away.filter(|member| state.active_seat_of(member.id).is_some());
        let member =
            seated.min_by_key(|member| (member.id != MemberId::HOST, state.away_since[&member.id]))?;
        let duration = state.away_for(member.id);
        let is_ours_to_decide = self.is_host() || member.id == MemberId::HOST;
        let can_claim = is_ours_to_decide && duration >= CLAIM_AFTER && !state.is_rejoining();
        Some(Absence { name: member.name.clone(), duration, can_claim, member: member.id })
    }

    /// Goes on without the player of [`Self::absence`], who loses.
    pub fn stop_waiting(&mut self, referee: &mut dyn Referee) {
        let Some(Absence { member, can_claim: true, .. }) = self.absence() else { return };
        match &mut self.role {
            Role::Host(host) => host.remove(member, "did not come back", &mut self.state, referee),
            Role::Guest(guest) => guest.end(NetError::HostLeft, Some(member), &mut self.state, referee),
        }
    }

    /// Disconnects. A resumable round can be continued, as can a save that was only opened. Any other is lost.
    pub fn leave(&mut self, referee: &mut dyn Referee) {
        if self.is_resumable() || self.state.link_state == LinkState::Offline {
            (self.state.link, self.state.link_state) = (None, LinkState::Offline);
        } else {
            self.forfeit(referee);
        }
    }

    /// Leaves for good, and loses a round that is going on.
    pub fn forfeit(&mut self, referee: &mut dyn Referee) {
        let state = &mut self.state;
        match &mut self.role {
            Role::Host(host) => host.leave(state, referee),
            Role::Guest(guest) => guest.end(NetError::HostLeft, Some(state.me), state, referee),
        }
    }

    /// Whether this side is playing a round that it can leave and come back to.
    pub fn is_resumable(&self) -> bool {
        self.state.is_resumable() && self.is_playing()
    }

    /// Whether this side has a seat in a round that is going on.
    pub fn is_playing(&self) -> bool {
        self.state.active_seat_of(self.state.me).is_some()
    }

    /// The round's number, and how much of its log a save would hold.
    pub fn log_position(&self) -> Option<(u32, usize)> {
        self.state.round.as_ref().map(|round| (round.header.number, self.state.saved_entries().len()))
    }

    pub fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    pub fn ticket(&self) -> &Ticket {
        &self.state.ticket
    }

    pub fn link_state(&self) -> &LinkState {
        &self.state.link_state
    }

    pub fn roster(&self) -> &Roster {
        &self.state.roster
    }

    pub fn me(&self) -> Option<&Member> {
        self.state.roster.get(self.state.me)
    }

    /// The round trip between this side and a member, which goes through the host.
    pub fn delay_to(&self, member: &Member) -> Option<Duration> {
        let legs = member.delay_ms.zip(self.me()?.delay_ms)?;
        Some(Duration::from_millis(u64::from(legs.0) + u64::from(legs.1)))
    }

    pub fn peers(&self, now: Duration) -> Peers {
        let state = &self.state;
        let delay_of = |id: MemberId| {
            let delay_ms = state.roster.get(id).and_then(|member| member.delay_ms);
            delay_ms.or((id == state.me).then_some(0)).map(|delay| Duration::from_millis(delay.into()))
        };
        let seats = state.round.iter().flat_map(|round| &round.header.seats);
        let last_entry = Duration::from_millis(state.round.as_ref().map_or(0, |round| round.last_time_ms()));
        Peers {
            round_time: state.clock.read(now).max(last_entry),
            is_time_running: state.clock.is_running(),
            delays: seats.map(|&(id, _)| delay_of(id)).collect(),
        }
    }
}
