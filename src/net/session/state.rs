//! What a host and a guest both keep.

use std::collections::{HashMap, VecDeque};
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;

use crate::net::link::{ConnectionId, Link};
use crate::net::log::{Logged, RoundHeader, RoundLog};
use crate::net::protocol::ChatLine;
use crate::net::roster::{MemberId, Roster, safe_name, safe_text};
use crate::net::{Entry, Message, NetError, Payload, Rejection, Round, SeatAction, SeatIndex, Ticket};

pub const MAX_CHAT_WIDTH: u16 = 200;

/// The game, as a session sees it.
pub trait Referee {
    /// Checks the terms that a host has sent or a save holds.
    fn agree(&mut self, game: &str, terms: &Payload) -> Result<Capacity, String>;

    fn start(&mut self, round: &Round) -> Result<(), String>;

    fn receive(&mut self, entry: &Entry) -> Result<(), Rejection>;

    /// By seat, once the round is over.
    fn half_points(&self) -> Option<Vec<u32>>;

    /// Stores an entry before the host sends it, in a round whose save has no log.
    fn write_ahead(&mut self, entry: &Logged);

    /// What [`Self::write_ahead`] has stored of the round that has just been started again.
    fn recover_log(&mut self) -> Result<Vec<Logged>, String>;
}

/// What the session needs to know of the terms.
#[derive(Clone, Debug)]
pub struct Capacity {
    pub players: RangeInclusive<usize>,
    pub allows_watchers: bool,
    pub is_resumable: bool,
}

#[derive(Clone, Debug)]
pub struct Agreement {
    pub game: String,
    pub terms: Payload,
    pub capacity: Capacity,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkState {
    /// Nothing has touched the network yet.
    Offline,
    Connecting,
    Open,
    Ended(NetError),
}

/// The round's clock. The host's is the true one.
#[derive(Default)]
pub struct RoundClock {
    time: Duration,
    /// When it showed `time`, if it is running.
    running_since: Option<Duration>,
}

impl RoundClock {
    pub fn new(time: Duration, is_running: bool, now: Duration) -> Self {
        Self { time, running_since: is_running.then_some(now) }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn read(&self, now: Duration) -> Duration {
        self.time + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }
}

pub struct State {
    pub ticket: Ticket,
    pub link: Option<Link>,
    pub link_state: LinkState,
    pub now: Duration,
    /// A guest learns it from the host.
    pub agreement: Option<Agreement>,
    pub me: MemberId,
    pub roster: Roster,
    pub round: Option<RoundLog>,
    pub clock: RoundClock,
    /// This side's messages that have not been sent yet.
    pub outbox: VecDeque<Message>,
    /// Lines that have not been shown yet.
    pub chat: Vec<ChatLine>,
    pub away_since: HashMap<MemberId, Duration>,
}

impl State {
    pub fn new(ticket: Ticket, now: Duration) -> Self {
        Self {
            ticket,
            link: None,
            link_state: LinkState::Offline,
            now,
            agreement: None,
            me: MemberId::HOST,
            roster: Roster::default(),
            round: None,
            clock: RoundClock::default(),
            outbox: VecDeque::new(),
            chat: Vec::new(),
            away_since: HashMap::new(),
        }
    }

    pub fn send(&self, to: ConnectionId, frame: &impl Serialize) {
        self.link.iter().for_each(|link| link.send(to, frame));
    }

    pub fn close(&self, connection: ConnectionId) {
        self.link.iter().for_each(|link| link.close(connection));
    }

    pub fn end(&mut self, cause: NetError) {
        (self.link, self.link_state) = (None, LinkState::Ended(cause));
    }

    pub fn is_resumable(&self) -> bool {
        self.agreement.as_ref().is_some_and(|agreement| agreement.capacity.is_resumable)
    }

    /// Whether this side has opened its save of a round that does not wait, and has found nobody yet. The
    /// others may have ended that round long ago.
    pub fn is_rejoining(&self) -> bool {
        !self.is_resumable() && self.running_round().is_some() && !self.clock.is_running()
    }

    pub fn saved_entries(&self) -> &[Logged] {
        self.round.as_ref().filter(|_| self.is_resumable()).map_or(&[], |round| &round.entries)
    }

    pub fn running_round(&self) -> Option<&RoundLog> {
        self.round.as_ref().filter(|round| !round.is_over)
    }

    pub fn active_seat_of(&self, member: MemberId) -> Option<SeatIndex> {
        self.round.as_ref()?.active_seat_of(member)
    }

    pub fn hear(&mut self, line: &ChatLine) {
        let from = line.from.as_deref().map(safe_name);
        self.chat.push(ChatLine { from, text: safe_text(&line.text, MAX_CHAT_WIDTH) });
    }

    /// Notes since when each member has had no connection.
    pub fn note_absences(&mut self) {
        let is_trying = self.link.is_some();
        let away = self.roster.members.iter().filter(|member| member.delay_ms.is_none() && !member.has_left);
        let since = |id| self.away_since.get(&id).copied().unwrap_or(self.now);
        let away = away.filter(|member| is_trying && member.id != self.me);
        self.away_since = away.map(|member| (member.id, since(member.id))).collect();
    }

    /// Brings a saved roster up to date with the log, which may be newer.
    pub fn note_departures(&mut self) {
        let Some(round) = &self.round else { return };
        for member in &mut self.roster.members {
            member.has_left |= round.seat_of(member.id).is_some_and(|seat| round.seats[seat].has_left);
        }
    }

    pub fn away_for(&self, member: MemberId) -> Duration {
        self.away_since.get(&member).map_or(Duration::ZERO, |&since| self.now.saturating_sub(since))
    }

    pub fn start_round(&mut self, mut header: RoundHeader, referee: &mut dyn Referee) -> Result<(), String> {
        let fits = |agreement: &Agreement| agreement.capacity.players.contains(&header.seats.len());
        if !self.agreement.as_ref().is_some_and(fits) || header.seats[0].0 != MemberId::HOST {
            return Err("its seats do not fit its terms".into());
        }
        header.seats.iter_mut().for_each(|(_, name)| *name = safe_name(name));
        let round = RoundLog::new(header);
        referee.start(&round.round_for(self.me))?;
        self.round = Some(round);
        self.clock = RoundClock::new(Duration::ZERO, true, self.now);
        self.outbox.clear();
        Ok(())
    }

    /// An entry for the present moment, which is not in the log yet.
    pub fn entry_now(&self, seat: SeatIndex, action: SeatAction) -> Logged {
        let last_ms = self.round.as_ref().map_or(0, RoundLog::last_time_ms);
        let at_ms = (self.clock.read(self.now).as_millis() as u64).max(last_ms);
        Logged { entry: Entry { seat, action, at_ms, delay_ms: 0 }, number: 0, receipt: None }
    }

    /// Adds an entry to the log, if the game takes it.
    pub fn apply(&mut self, next: Logged, referee: &mut dyn Referee) -> Result<(), Rejection> {
        let round = self.round.as_mut().ok_or(Rejection::Stale)?;
        round.check(&next)?;
        referee.receive(&next.seen_from(round.seat_of(self.me)).entry)?;
        round.is_over = next.entry.action == SeatAction::Stopped || referee.half_points().is_some();
        round.push(next);
        Ok(())
    }

    /// Ends the round on this side alone, because nothing more will come. `leaver` loses it.
    pub fn abandon_round(&mut self, leaver: Option<MemberId>, referee: &mut dyn Referee) {
        let left = leaver.and_then(|member| self.active_seat_of(member)).map(|seat| (seat, SeatAction::Left));
        for (seat, action) in left.into_iter().chain([(0, SeatAction::Stopped)]) {
            // A round that is already over takes neither.
            let _ = self.apply(self.entry_now(seat, action), referee);
        }
    }
}
