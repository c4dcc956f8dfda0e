//! What Lichess sends. Unknown fields and kinds are ignored, and what it may leave out is optional.

use std::collections::HashMap;
use std::fmt;
use std::ops::Deref;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{ApiError, Id, Pace, Token, VariantKey};
use crate::games::chess::matches::TimeControl;
use crate::games::chess::rules::Player;
use crate::text::{clean, truncate};

const MAX_TEXT_WIDTH: u16 = 400;

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ApiError> {
    serde_json::from_str(text).map_err(|_| ApiError::Unreadable)
}

/// A stranger's words, made safe to show as they are read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Option<String>")]
pub struct Text(String);

impl From<Option<String>> for Text {
    fn from(text: Option<String>) -> Self {
        Self(truncate(&clean(&text.unwrap_or_default()), MAX_TEXT_WIDTH))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self)
    }
}

/// False may also be `null`, or missing.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Flag(Option<bool>);

impl From<bool> for Flag {
    fn from(is_set: bool) -> Self {
        Self(Some(is_set))
    }
}

impl Flag {
    pub fn is_set(self) -> bool {
        self.0 == Some(true)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    White,
    Black,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    pub fn player(self) -> Player {
        if self == Self::White { Player::First } else { Player::Second }
    }

    pub fn other(self) -> Self {
        if self == Self::White { Self::Black } else { Self::White }
    }

    pub(super) fn key(self) -> &'static str {
        if self == Self::White { "white" } else { "black" }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct VariantName {
    pub key: VariantKey,
    pub name: Text,
}

/// A player, in any of the shapes that Lichess has for one. An anonymous player has nothing.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct User {
    pub id: Text,
    #[serde(alias = "username")]
    name: Text,
    pub title: Text,
    pub rating: Option<u16>,
    #[serde(alias = "ai")]
    pub ai_level: Option<u8>,
}

impl User {
    pub fn name(&self) -> String {
        match self.ai_level {
            Some(level) => format!("Stockfish {level}"),
            None if self.name.is_empty() => "Anonymous".into(),
            None => self.name.to_string(),
        }
    }

    /// As in `GM Ada 2890`.
    pub fn full_name(&self) -> String {
        let rating = self.rating.map(|rating| rating.to_string()).unwrap_or_default();
        format!("{} {} {rating}", self.title, self.name()).trim().into()
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Account {
    pub id: Text,
    pub username: Text,
    #[serde(default)]
    pub title: Text,
    /// Not every entry is a rating.
    #[serde(default)]
    perfs: Value,
}

impl Account {
    /// A provisional one has a question mark.
    pub fn rating(&self, perf: &str) -> Option<String> {
        let perf = &self.perfs[perf];
        Some(format!("{}{}", perf["rating"].as_u64()?, if perf["prov"] == true { "?" } else { "" }))
    }
}

#[derive(Deserialize)]
pub struct Grant {
    pub access_token: Token,
}

/// By the token. One that Lichess does not know has `None`.
pub type TokenTest = HashMap<String, Option<TokenFacts>>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TokenFacts {
    pub user_id: Text,
    /// Joined by commas.
    pub scopes: String,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum AccountEvent {
    /// Also for every game in progress, whenever the stream opens.
    GameStart {
        game: GameSummary,
    },
    GameFinish {
        game: GameSummary,
    },
    /// In either direction.
    Challenge {
        challenge: Challenge,
    },
    ChallengeCanceled {
        challenge: Challenge,
    },
    ChallengeDeclined {
        challenge: Challenge,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    pub game_id: Id,
    #[serde(default)]
    pub opponent: User,
    #[serde(default)]
    pub variant: VariantName,
    #[serde(default)]
    pub speed: Text,
    #[serde(default)]
    pub rated: Flag,
    #[serde(default)]
    pub is_my_turn: Flag,
    pub seconds_left: Option<u64>,
    pub rating_diff: Option<i16>,
    #[serde(default)]
    pub compat: HashMap<String, Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GamesInProgress {
    pub now_playing: Vec<GameSummary>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Challenge {
    pub id: Id,
    pub challenger: Option<User>,
    pub dest_user: Option<User>,
    #[serde(default)]
    pub variant: VariantName,
    #[serde(default)]
    pub rated: Flag,
    #[serde(default)]
    time_control: ChallengeClock,
    /// The challenger's: `white`, `black` or `random`.
    #[serde(default)]
    pub color: Text,
    pub rematch_of: Option<Id>,
    #[serde(default)]
    pub decline_reason: Text,
}

/// In seconds.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ChallengeClock {
    limit: Option<u32>,
    increment: u32,
    days_per_turn: Option<u32>,
}

impl Challenge {
    pub fn pace(&self) -> Pace {
        let ChallengeClock { limit, increment, days_per_turn } = self.time_control;
        let clock = limit.map(|limit| Pace::Clock(TimeControl::from_seconds(limit, increment)));
        clock.or(days_per_turn.map(Pace::Days)).unwrap_or(Pace::Unlimited)
    }
}

/// A line of the answer to a seek or a challenge.
#[derive(Deserialize)]
pub struct Progress {
    pub id: Option<Id>,
    /// `accepted`, `declined` or `canceled`.
    pub done: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum GameEvent {
    /// The first line, whenever the stream opens.
    GameFull(Box<GameFull>),
    GameState(GameState),
    ChatLine(ChatLine),
    OpponentGone {
        gone: Flag,
        claim_win_in_seconds: Option<u32>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameFull {
    pub id: Id,
    pub variant: VariantName,
    #[serde(default)]
    pub speed: Text,
    #[serde(default)]
    pub rated: Flag,
    /// In Unix milliseconds.
    pub created_at: Option<i64>,
    white: User,
    black: User,
    /// A FEN, or `startpos`.
    pub initial_fen: Option<String>,
    clock: Option<GameClock>,
    days_per_turn: Option<u32>,
    pub state: GameState,
}

/// In milliseconds.
#[derive(Clone, Copy, Debug, Deserialize)]
struct GameClock {
    initial: u32,
    increment: u32,
}

impl GameFull {
    pub fn user(&self, colour: Colour) -> &User {
        if colour == Colour::White { &self.white } else { &self.black }
    }

    pub fn pace(&self) -> Pace {
        let control =
            |clock: GameClock| TimeControl::from_seconds(clock.initial / 1000, clock.increment / 1000);
        self.clock
            .map(control)
            .map(Pace::Clock)
            .or(self.days_per_turn.map(Pace::Days))
            .unwrap_or(Pace::Unlimited)
    }
}

/// All of a game that can change. It is never a difference from the one before.
#[derive(Clone, Debug, Deserialize)]
pub struct GameState {
    /// Every move since the start, in UCI.
    pub moves: String,
    /// In milliseconds. A clock that lag has overdrawn is negative.
    pub wtime: i64,
    pub btime: i64,
    pub status: GameStatus,
    pub winner: Option<Colour>,
    #[serde(default)]
    pub wdraw: Flag,
    #[serde(default)]
    pub bdraw: Flag,
    #[serde(default)]
    pub wtakeback: Flag,
    #[serde(default)]
    pub btakeback: Flag,
    pub expiration: Option<Expiration>,
}

/// How long a first move may take, before the game is aborted.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Expiration {
    pub idle_millis: u32,
    pub millis_to_move: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum GameStatus {
    #[serde(alias = "created")]
    Started,
    Aborted,
    Resign,
    /// A player has left.
    Timeout,
    #[serde(alias = "stalemate", alias = "insufficientMaterialClaim")]
    Draw,
    Outoftime,
    NoStart,
    Cheat,
    /// By mate, or in a way that has no name here.
    #[serde(other)]
    Over,
}

#[derive(Clone, Debug, Deserialize)]
pub struct ChatLine {
    #[serde(alias = "user")]
    pub username: Text,
    pub text: Text,
    /// `player` or `spectator`; empty in the players' chat so far.
    #[serde(default)]
    pub room: Text,
}
