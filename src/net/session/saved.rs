//! A round as a save holds it. It has secret keys, so the file is for its owner alone.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::guest::Guest;
use super::host::Host;
use super::state::{Agreement, Referee, RoundClock, State};
use super::{Role, Session};
use crate::net::link::Side;
use crate::net::log::{Logged, MAX_ROUND_MS, RoundHeader};
use crate::net::roster::{MemberId, Roster, safe_name};
use crate::net::{Key256, Payload, Rejection, Ticket};
use crate::rng::SeededRng;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedSession {
    pub ticket: Ticket,
    game: String,
    terms: Payload,
    me: MemberId,
    roster: Roster,
    /// A host's: the public key of each guest.
    keys: Vec<(MemberId, Key256)>,
    /// A guest's: what the host must show.
    proof: Option<Key256>,
    round: RoundHeader,
    entries: Vec<Logged>,
    round_time_ms: u64,
    /// What only this side's game knows, such as the word that it has set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<Payload>,
}

impl SavedSession {
    /// The round's seed, if this side is its host.
    pub fn hosted_round(&self) -> Option<u64> {
        (self.ticket.side == Side::Host).then_some(self.round.seed)
    }
}

impl Session {
    /// `None` unless this side is playing. The save of a round that is not resumable holds the seat without
    /// the log: the host has written that ahead, and sends it to a guest again.
    pub fn saved(&self) -> Option<SavedSession> {
        let state = &self.state;
        let (round, agreed) =
            state.round.as_ref().zip(state.agreement.as_ref()).filter(|_| self.is_playing())?;
        let (keys, proof) = match &self.role {
            Role::Host(host) => (host.keys.clone(), None),
            Role::Guest(guest) => (Vec::new(), guest.proof),
        };
        Some(SavedSession {
            ticket: state.ticket.clone(),
            game: agreed.game.clone(),
            terms: agreed.terms.clone(),
            me: state.me,
            roster: state.roster.clone(),
            keys,
            proof,
            round: round.header.clone(),
            entries: state.saved_entries().to_vec(),
            round_time_ms: state.clock.read(state.now).as_millis() as u64,
            secret: None,
        })
    }

    /// Plays the saved log through the rules again. Nothing is contacted until [`Self::connect`].
    pub fn resume(
        saved: SavedSession,
        rng: SeededRng,
        now: Duration,
        referee: &mut dyn Referee,
    ) -> Result<Self, String> {
        let SavedSession {
            ticket,
            game,
            terms,
            me,
            mut roster,
            keys,
            proof,
            round,
            mut entries,
            round_time_ms,
            ..
        } = saved;
        for member in &mut roster.members {
            member.name = safe_name(&member.name);
            member.delay_ms = (member.id == me).then_some(0);
        }
        let role = match ticket.side {
            Side::Host => Role::Host(Host::new(keys, rng)),
            Side::Guest { .. } => Role::Guest(Guest::new(roster.name_of(me), false, proof)),
        };
        let agreement = Some(Agreement { capacity: referee.agree(&game, &terms)?, game, terms });
        let mut state = State { agreement, me, roster, ..State::new(ticket, now) };
        state.start_round(round, referee)?;
        if state.ticket.side == Side::Host && !state.is_resumable() {
            entries = referee.recover_log()?;
        }
        for (number, next) in (1..).zip(entries) {
            state.apply(next, referee).map_err(|rejection| match rejection {
                Rejection::Stale => format!("message {number} is out of turn"),
                Rejection::Illegal(reason) => format!("in message {number} a player {reason}"),
            })?;
        }
        state.note_departures();
        state.clock = RoundClock::new(Duration::from_millis(round_time_ms.min(MAX_ROUND_MS / 2)), false, now);
        Ok(Self { state, role })
    }
}
