//! A round's log as the session keeps it, with the checks that hold in every game.

use serde::{Deserialize, Serialize};

use super::roster::MemberId;
use super::{Entry, Key256, Rejection, Round, SeatAction, SeatIndex};

pub const MAX_MESSAGE_BYTES: usize = 16 << 10;
/// A longer round trip earns a player no more time on the clock.
pub const MAX_DELAY_MS: u64 = 2000;
/// Ten years, so that no sum of times overflows.
pub const MAX_ROUND_MS: u64 = 10 * 365 * 24 * 3600 * 1000;
/// Hours of the busiest game.
const MAX_BYTES_PER_SEAT: usize = 32 << 20;
/// About what an entry takes besides its message.
const ENTRY_BYTES: usize = 192;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundHeader {
    pub number: u32,
    pub seed: u64,
    pub seats: Vec<(MemberId, String)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Logged {
    pub entry: Entry,
    /// The sender's own count of its messages, or 0.
    pub number: u64,
    /// In a resumable round, the host's HMAC of the log up to here. After a crash the host can take back from a
    /// guest the entries that it had not saved, and know them for its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub receipt: Option<Key256>,
}

impl Logged {
    pub fn size(&self) -> usize {
        ENTRY_BYTES + message_size(&self.entry)
    }

    /// The entry as `seat` may see it.
    pub fn seen_from(&self, seat: Option<SeatIndex>) -> Self {
        let mut seen = self.clone();
        if let SeatAction::Sent(message) = &mut seen.entry.action {
            message.private.take_if(|(to, _)| seat != Some(*to) && seat != Some(self.entry.seat));
        }
        seen
    }
}

fn message_size(entry: &Entry) -> usize {
    let SeatAction::Sent(message) = &entry.action else { return 0 };
    message.public.size() + message.private.as_ref().map_or(0, |(_, secret)| secret.size())
}

#[derive(Clone, Default)]
pub struct SeatState {
    pub has_left: bool,
    pub last_number: u64,
    bytes: usize,
}

pub struct RoundLog {
    pub header: RoundHeader,
    pub entries: Vec<Logged>,
    pub seats: Vec<SeatState>,
    pub is_over: bool,
}

impl RoundLog {
    pub fn new(header: RoundHeader) -> Self {
        Self {
            seats: vec![SeatState::default(); header.seats.len()],
            header,
            entries: Vec::new(),
            is_over: false,
        }
    }

    pub fn seat_of(&self, member: MemberId) -> Option<SeatIndex> {
        self.header.seats.iter().position(|(seated, _)| *seated == member)
    }

    /// The seat of a member who is still playing.
    pub fn active_seat_of(&self, member: MemberId) -> Option<SeatIndex> {
        self.seat_of(member).filter(|&seat| !self.is_over && !self.seats[seat].has_left)
    }

    pub fn round_for(&self, member: MemberId) -> Round {
        let RoundHeader { number, seed, seats } = &self.header;
        let names = seats.iter().map(|(_, name)| name.clone()).collect();
        Round { number: *number, seed: *seed, names, seat: self.seat_of(member) }
    }

    pub fn last_time_ms(&self) -> u64 {
        self.entries.last().map_or(0, |last| last.entry.at_ms)
    }

    /// What `next` must carry to follow this log, if the host's key is `secret`.
    pub fn receipt_for(&self, next: &Logged, secret: &Key256) -> Key256 {
        let previous = self.entries.last().and_then(|last| last.receipt);
        secret.authenticate(&("receipt", &self.header, previous, &next.entry, next.number))
    }

    pub fn check(&self, next: &Logged) -> Result<(), Rejection> {
        let entry = &next.entry;
        let seat =
            self.seats.get(entry.seat).ok_or_else(|| Rejection::illegal("named a seat that nobody has"))?;
        let has_no_reader = matches!(&entry.action, SeatAction::Sent(message)
            if message.private.as_ref().is_some_and(|(to, _)| *to >= self.seats.len()));
        if self.is_over || (seat.has_left && entry.action != SeatAction::Stopped) {
            Err(Rejection::Stale)
        } else if !(self.last_time_ms()..=MAX_ROUND_MS).contains(&entry.at_ms)
            || entry.delay_ms > MAX_DELAY_MS
        {
            Err(Rejection::illegal("gave an impossible time"))
        } else if has_no_reader {
            Err(Rejection::illegal("named a seat that nobody has"))
        } else if message_size(entry) > MAX_MESSAGE_BYTES {
            Err(Rejection::illegal("sent a message that is too large"))
        } else if seat.bytes > MAX_BYTES_PER_SEAT && matches!(entry.action, SeatAction::Sent(_)) {
            Err(Rejection::illegal("sent more than any game needs"))
        } else {
            Ok(())
        }
    }

    /// Adds an entry that has passed [`Self::check`].
    pub fn push(&mut self, next: Logged) {
        let seat = &mut self.seats[next.entry.seat];
        seat.bytes += next.size();
        seat.last_number = seat.last_number.max(next.number);
        seat.has_left |= next.entry.action == SeatAction::Left;
        self.entries.push(next);
    }
}
