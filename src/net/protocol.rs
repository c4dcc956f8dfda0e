//! What hosts and guests say to each other. A frame is a big-endian `u32` length and that many bytes of JSON.
//!
//! This is a released format. A change that an older arcade could not follow raises [`VERSION`].

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::log::{Logged, RoundHeader};
use super::roster::{MemberId, Roster};
use super::{Key256, Message, Payload};

pub const VERSION: u32 = 1;

pub const MAX_FRAME_BYTES: usize = 1 << 20;

/// The host sends its status this often, and each guest answers it.
pub const HEARTBEAT: Duration = Duration::from_secs(1);

/// A connection that is silent for this long is closed, and the guest dials again.
pub const SILENCE_TIMEOUT: Duration = Duration::from_secs(4);

/// A guest's first frame. It keeps these fields in every version, so that a mismatch can be explained.
#[derive(Debug, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    /// Derived from the code.
    pub token: Key256,
}

/// The host's first frame, which only the right token gets. It too keeps its fields.
#[derive(Debug, Serialize, Deserialize)]
pub struct HelloReply {
    pub version: u32,
    /// The public key at which the game is played.
    pub host: Key256,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GuestFrame {
    /// Opens every connection.
    Join {
        name: String,
        is_watcher: bool,
        progress: Option<Progress>,
    },
    /// Answers [`HostFrame::Status`].
    Pong {
        sent_ms: u64,
    },
    Ready(bool),
    Chat(String),
    /// `number` rises within a round, so a message that is sent again is taken only once.
    Submit {
        round: u32,
        number: u64,
        message: Message,
    },
    Leave,
}

/// How much of their last round a returning guest holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Progress {
    pub round: u32,
    pub length: usize,
    /// The host may have begun the next round by now, or have crashed before saving the end of this one.
    pub is_over: bool,
    /// The last entries of a resumable round, in case the host has crashed before saving them.
    pub tail: Vec<Logged>,
    /// The guest's clock, in a round that is not resumable. It ran on while a crashed host was away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round_time_ms: Option<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HostFrame {
    Welcome(Welcome),
    Status(HostStatus),
    Start(RoundHeader),
    Entries(Vec<Logged>),
    /// The submission with this number was stale.
    Ignored {
        round: u32,
        number: u64,
    },
    Chat(ChatLine),
    /// The last frame.
    Goodbye(Goodbye),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Welcome {
    pub you: MemberId,
    /// Only this guest is ever told this value, so nobody else who knows the code can pose as the host later.
    pub proof: Key256,
    pub game: String,
    pub terms: Payload,
    /// Of this guest's last submission in the log.
    pub last_number: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HostStatus {
    pub roster: Roster,
    pub round_time_ms: u64,
    pub is_time_running: bool,
    pub sent_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    /// `None` for news, such as that someone has joined.
    pub from: Option<String>,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goodbye {
    Full {
        can_watch: bool,
    },
    NoWatchers,
    GameIsGone,
    HostLeft,
    /// The same key has connected again.
    Replaced,
    Dropped(String),
}
