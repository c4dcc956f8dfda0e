//! What kind of game is asked for, and which kinds Lichess lets a program play.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::Deserialize;

use super::{Colour, UserName};
use crate::games::chess::matches::TimeControl;
use crate::games::chess::rules::{CastlingStyle, Variant};
use crate::text::count;

/// Lichess takes a game to last this many moves when it tells blitz from rapid.
const TYPICAL_MOVES: u32 = 40;
const MIN_BLITZ_SECONDS: u32 = 180;
const MIN_RAPID_SECONDS: u32 = 480;
const MAX_CLOCK_SECONDS: u32 = 180 * 60;
const MAX_SEEK_INCREMENT: u32 = 180;
const MAX_CHALLENGE_INCREMENT: u32 = 60;
const DAYS: [u32; 7] = [1, 2, 3, 5, 7, 10, 14];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum VariantKey {
    #[default]
    Standard,
    Chess960,
    FromPosition,
    /// One that the arcade does not play, such as Crazyhouse.
    #[serde(other)]
    Other,
}

impl VariantKey {
    pub fn rules(self) -> Option<Arc<Variant>> {
        match self {
            Self::Standard | Self::FromPosition => Some(Variant::standard()),
            Self::Chess960 => Some(Variant::chess960()),
            Self::Other => None,
        }
    }

    /// How Lichess wants castling written. It sends either spelling, and the rules read both.
    pub fn castling_style(self) -> CastlingStyle {
        if self == Self::Standard { CastlingStyle::KingLands } else { CastlingStyle::KingToRook }
    }

    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Chess960 => "chess960",
            Self::FromPosition => "fromPosition",
            Self::Standard | Self::Other => "standard",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Clock(TimeControl),
    /// By correspondence, with this many days for each move.
    Days(u32),
    Unlimited,
}

impl Pace {
    pub fn is_real_time(self) -> bool {
        matches!(self, Self::Clock(_))
    }

    pub fn is_faster_than_blitz(self) -> bool {
        self.is_shorter_than(MIN_BLITZ_SECONDS)
    }

    fn is_shorter_than(self, seconds: u32) -> bool {
        matches!(self, Self::Clock(clock)
            if (clock.base() + clock.increment() * TYPICAL_MOVES).as_secs() < seconds.into())
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Clock(clock) => clock.fmt(f),
            Self::Days(days) => f.write_str(&count(days, "day")),
            Self::Unlimited => f.write_str("no clock"),
        }
    }
}

impl FromStr for Pace {
    type Err = TermsError;

    fn from_str(text: &str) -> Result<Self, TermsError> {
        let text = text.trim().to_lowercase();
        match text.split_once('d') {
            _ if ["none", "no clock"].contains(&&*text) => Ok(Self::Unlimited),
            Some((days, "" | "ay" | "ays")) => {
                days.trim().parse().map(Self::Days).map_err(|_| TermsError::Clock)
            }
            _ => text.parse().map(Self::Clock).map_err(|_| TermsError::Clock),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Whoever takes the seek.
    Anyone,
    Player(UserName),
    /// At a level from 1 to 8.
    Computer(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTerms {
    pub opponent: Opponent,
    pub pace: Pace,
    pub is_rated: bool,
    /// One's own, or `None` for a random one.
    pub colour: Option<Colour>,
    pub variant: VariantKey,
    /// The FEN of a game from a position.
    pub start: Option<String>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TermsError {
    #[error("a clock is minutes plus seconds a move, as in 10+5, or days a move, as in 3d")]
    Clock,
    #[error(
        "Lichess lets programs seek rapid games and slower, such as 8+0 or 5+5; for blitz, challenge a player"
    )]
    TooFastToSeek,
    #[error("Lichess lets programs play blitz and slower, such as 3+0, but no bullet")]
    TooFast,
    #[error("Lichess's longest clock is 180 minutes plus {0} seconds a move")]
    TooSlow(u32),
    #[error("Lichess takes whole minutes, or 0.25, 0.5, 0.75 or 1.5")]
    OddMinutes,
    #[error("a game by correspondence has 1, 2, 3, 5, 7, 10 or 14 days a move")]
    Days,
    #[error("a seek needs a clock, or days for each move")]
    SeekWithoutClock,
    #[error("a game from a position or without a clock cannot be rated")]
    CannotBeRated,
}

impl GameTerms {
    pub fn seek(pace: Pace) -> Self {
        let variant = VariantKey::Standard;
        Self { opponent: Opponent::Anyone, pace, is_rated: false, colour: None, variant, start: None }
    }

    /// Lichess would accept a bullet challenge, and then refuse every move while the clock runs.
    pub fn check(&self) -> Result<(), TermsError> {
        let is_seek = self.opponent == Opponent::Anyone;
        let max_increment = if is_seek { MAX_SEEK_INCREMENT } else { MAX_CHALLENGE_INCREMENT };
        let is_too_slow = |clock: TimeControl| {
            clock.base().as_secs() > MAX_CLOCK_SECONDS.into()
                || clock.increment().as_secs() > max_increment.into()
        };
        let is_offered = |seconds: u64| seconds.is_multiple_of(60) || [15, 30, 45, 90].contains(&seconds);
        Err(match self.pace {
            pace if is_seek && pace.is_shorter_than(MIN_RAPID_SECONDS) => TermsError::TooFastToSeek,
            pace if pace.is_faster_than_blitz() => TermsError::TooFast,
            Pace::Clock(clock) if is_too_slow(clock) => TermsError::TooSlow(max_increment),
            Pace::Clock(clock) if !is_offered(clock.base().as_secs()) => TermsError::OddMinutes,
            Pace::Days(days) if !DAYS.contains(&days) => TermsError::Days,
            Pace::Unlimited if is_seek => TermsError::SeekWithoutClock,
            pace if self.is_rated && (self.start.is_some() || pace == Pace::Unlimited) => {
                TermsError::CannotBeRated
            }
            _ => return Ok(()),
        })
    }
}

/// As in `10+5 · rated · Chess960`.
pub fn describe(pace: Option<Pace>, is_rated: bool, variant: &str) -> String {
    let (pace, rated) = (pace.map(|pace| pace.to_string()), if is_rated { "rated" } else { "casual" });
    let variant = Some(variant).filter(|name| !["", "Standard"].contains(name));
    [pace.as_deref(), Some(rated), variant].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

impl fmt::Display for GameTerms {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let variant = match self.variant {
            VariantKey::Chess960 => "Chess960",
            VariantKey::FromPosition => "From Position",
            VariantKey::Standard | VariantKey::Other => "",
        };
        f.write_str(&describe(Some(self.pace), self.is_rated, variant))
    }
}
