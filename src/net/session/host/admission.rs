//! Lets guests in: newcomers, and those who return to their seat.

use super::Host;
use crate::net::Key256;
use crate::net::link::ConnectionId;
use crate::net::protocol::{Goodbye, HostFrame, Progress, Welcome};
use crate::net::roster::{MAX_WATCHERS, Member, MemberId};
use crate::net::session::state::{Referee, State};

impl Host {
    /// Finds a returning guest's place, or makes one for a newcomer.
    pub(super) fn admit(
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
            if let Some(time_ms) = state.active_seat_of(id).and(progress).and_then(|held| held.round_time_ms)
            {
                self.restart_clock_at(time_ms, state);
            }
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
    pub(super) fn welcome(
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
}
