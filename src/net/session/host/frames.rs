//! Reads a guest's frames, and drops a guest who breaks the rules.

use super::{Connection, Host};
use crate::net::link::ConnectionId;
use crate::net::log::{Logged, MAX_DELAY_MS};
use crate::net::protocol::{Goodbye, GuestFrame, HostFrame};
use crate::net::roster::{MAX_MEMBERS, MemberId};
use crate::net::session::state::{Referee, State};
use crate::net::{Message, Rejection, SeatAction};

/// In frames. Chat and readiness are passed on to everyone.
const LOBBY_FRAME_COST: u32 = 20;

impl Host {
    pub(super) fn read(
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
                let current = state.round.as_ref().map(|round| round.header.number);
                let progress = progress.filter(|held| !held.is_over || Some(held.round) == current);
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

    pub(super) fn drop_guest(
        &mut self,
        id: ConnectionId,
        reason: String,
        state: &mut State,
        referee: &mut dyn Referee,
    ) {
        let Some(&Connection { key, member, .. }) = self.connections.get(&id) else { return };
        if let Some(member) = member {
            self.remove(member, &format!("was dropped: their arcade {reason}"), state, referee);
            self.banned.truncate(MAX_MEMBERS - 1);
            self.banned.insert(0, (key, reason.clone()));
        }
        self.say_goodbye(id, Goodbye::Dropped(reason), state);
    }
}
