//! Starts each round, adds to its log and sends that to the guests.

use std::time::Duration;

use super::{Connection, Host};
use crate::net::Rejection;
use crate::net::link::ConnectionId;
use crate::net::log::{Logged, RoundHeader};
use crate::net::protocol::{HostFrame, SILENCE_TIMEOUT};
use crate::net::roster::Member;
use crate::net::session::GIVE_UP_AFTER;
use crate::net::session::state::{Referee, RoundClock, State};

/// That many of the largest entries fit a frame.
const ENTRIES_PER_FRAME: usize = 48;
/// No honest guest has gone on for longer without the host.
const MAX_OUTAGE: Duration = SILENCE_TIMEOUT.saturating_add(GIVE_UP_AFTER);

impl Host {
    pub(super) fn append(
        &mut self,
        mut next: Logged,
        state: &mut State,
        referee: &mut dyn Referee,
    ) -> Result<(), Rejection> {
        let resumable = state.round.as_ref().filter(|_| state.is_resumable());
        next.receipt = resumable.map(|round| round.receipt_for(&next, &state.ticket.secret));
        state.apply(next, referee)?;
        let unsaved = state.round.as_ref().filter(|_| !state.is_resumable());
        if let Some(entry) = unsaved.and_then(|round| round.entries.last()) {
            referee.write_ahead(entry);
        }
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

    pub(super) fn restart_clock_if_all_are_back(&mut self, state: &mut State) {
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

    /// After a crash, a round that does not wait goes on as soon as one player is back, and by their clock.
    pub(super) fn restart_clock_at(&mut self, guests_time_ms: u64, state: &mut State) {
        if let Some(round) = state.round.as_ref().filter(|_| state.is_rejoining()) {
            let earliest = state.clock.read(state.now).max(Duration::from_millis(round.last_time_ms()));
            let time = Duration::from_millis(guests_time_ms).clamp(earliest, earliest + MAX_OUTAGE);
            state.clock = RoundClock::new(time, true, state.now);
        }
    }

    pub(super) fn start_round_if_all_are_ready(&mut self, state: &mut State, referee: &mut dyn Referee) {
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

    pub(super) fn send_entries(&mut self, state: &State) {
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
}

impl Connection {
    /// Starts the running round for a guest who plays in it or watches.
    pub(super) fn follow_round(&mut self, id: ConnectionId, state: &State) {
        let member = self.member.and_then(|member| state.roster.get(member));
        let round = state.running_round().zip(member);
        let round = round.filter(|(round, member)| member.is_watcher || round.seat_of(member.id).is_some());
        self.entries_sent = round.map(|_| 0);
        if let Some((round, _)) = round {
            state.send(id, &HostFrame::Start(round.header.clone()));
        }
    }
}
