//! Fetches a player's games as PGN, for a command or a job.

use super::api::{ApiError, Call, UserName};
use super::blocking;
use super::credentials::Credentials;
use crate::platform::Platform;
use crate::text::clean;

#[derive(Debug, thiserror::Error)]
pub enum FetchError {
    #[error("Lichess has no player named {0}")]
    NoPlayer(UserName),
    #[error(transparent)]
    Api(#[from] ApiError),
}

/// Each game with the blank line after it, the newest first. A game that the connection cuts short is left out.
pub fn fetch(
    platform: &dyn Platform,
    credentials: &Credentials,
    player: &UserName,
    max: Option<u32>,
) -> impl Iterator<Item = Result<String, FetchError>> + use<> {
    let (mut lines, player) =
        (blocking::texts(platform, credentials, &Call::past_games(player, max)), player.clone());
    std::iter::from_fn(move || match next_game(&mut lines) {
        Err(ApiError::NotFound) => Some(Err(FetchError::NoPlayer(player.clone()))),
        game => game.map_err(FetchError::from).transpose(),
    })
}

/// Lichess writes a game as its tags, a blank line, and all its moves on one line.
fn next_game(lines: &mut impl Iterator<Item = Result<String, ApiError>>) -> Result<Option<String>, ApiError> {
    const MAX_TAG_BYTES: usize = 64 << 10;
    let mut tags = String::new();
    for line in lines {
        match clean(&line?) {
            blank if blank.is_empty() => {}
            _ if tags.len() > MAX_TAG_BYTES => return Err(ApiError::TooMuch),
            tag if tag.starts_with('[') => tags += &format!("{tag}\n"),
            _ if tags.is_empty() => return Err(ApiError::Unreadable),
            moves => return Ok(Some(format!("{tags}\n{moves}\n\n"))),
        }
    }
    if tags.is_empty() { Ok(None) } else { Err(ApiError::Cut) }
}
