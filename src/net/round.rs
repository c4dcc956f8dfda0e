//! One game between friends, as a log. The host puts every player's messages in one order, and every side
//! applies that log through the game's rules, so all hold the same game.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// A player's place in a round, counted from 0.
pub type SeatIndex = usize;

pub const HOST_SEAT: SeatIndex = 0;

/// A game's own message or terms, which the network carries without looking inside.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Payload(Box<RawValue>);

impl Payload {
    /// A value that JSON cannot hold becomes `null`, which no game accepts.
    pub fn of(contents: &impl Serialize) -> Self {
        Self(serde_json::value::to_raw_value(contents).unwrap_or_default())
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Rejection> {
        serde_json::from_str(self.0.get())
            .map_err(|_| Rejection::illegal("sent a message that makes no sense"))
    }

    pub fn size(&self) -> usize {
        self.0.get().len()
    }
}

impl PartialEq for Payload {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

/// What every side knows when a round starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// Counted from 0, so that a rematch can change sides.
    pub number: u32,
    pub seed: u64,
    /// By seat. They are short, different from each other, and safe to show.
    pub names: Vec<String>,
    /// This side's seat, or `None` for someone who watches.
    pub seat: Option<SeatIndex>,
}

/// What a game sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub public: Payload,
    /// A part that only the sender and one other seat are given. It passes through the host.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub private: Option<(SeatIndex, Payload)>,
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub seat: SeatIndex,
    pub action: SeatAction,
    /// When the host got it, by [`Peers::round_time`]. It never goes back.
    pub at_ms: u64,
    /// The round trip between the host and that seat at the time.
    pub delay_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SeatAction {
    Sent(Message),
    /// The player has gone for good: they left, broke the rules, or were not waited for any longer.
    Left,
    /// The host has gone, so nothing more can happen. The game must end now, with no winner.
    Stopped,
}

/// Why a game does not take an entry. The game must be unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// An honest message that another overtook, such as a move that crossed a resignation. It is ignored.
    Stale,
    /// No honest program sends this, so the sender is dropped. The reason follows their name.
    Illegal(String),
}

impl Rejection {
    /// `reason` follows a name: "moved out of turn".
    pub fn illegal(reason: impl ToString) -> Self {
        Self::Illegal(reason.to_string())
    }
}

/// The state of the connections. It differs between sides, so no rule may depend on it.
#[derive(Clone, Debug, Default)]
pub struct Peers {
    /// The host's clock for this round, as well as it is known here.
    pub round_time: Duration,
    /// The round's clock stands still while a resumed game waits for its players, or a guest for the log.
    pub is_time_running: bool,
    /// By seat: the round trip to the host, or `None` while that player cannot be reached from here.
    pub delays: Vec<Option<Duration>>,
}

#[cfg(test)]
impl Entry {
    pub fn of(seat: SeatIndex, at_ms: u64, action: SeatAction) -> Self {
        Self { seat, action, at_ms, delay_ms: 0 }
    }

    pub fn sent(seat: SeatIndex, at_ms: u64, message: &impl Serialize) -> Self {
        Self::of(seat, at_ms, SeatAction::Sent(Message { public: Payload::of(message), private: None }))
    }
}
