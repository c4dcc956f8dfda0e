//! The server's address, and the checked words that go into requests.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use url::Url;

use crate::platform::web::is_loopback;
use crate::text::quoted;

/// The one permission that the arcade asks for.
pub const SCOPE: &str = "board:play";

const LICHESS: &str = "https://lichess.org";
const MAX_TOKEN_LENGTH: usize = 1024;
const ID_LENGTH: usize = 8;
const MAX_NAME_LENGTH: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server(Url);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidText {
    #[error("\"{0}\" is not an address such as {LICHESS}")]
    Address(String),
    #[error("plain http would expose the token, so it is allowed for this machine only; use https")]
    PlainHttp,
    #[error("that is not a token, which has only letters, digits and _, as in lip_…")]
    Token,
    #[error("\"{0}\" is not a game's id, which is the {ID_LENGTH} letters and digits in its address")]
    Id(String),
    #[error("\"{0}\" is not a name on Lichess, which has 2 to {MAX_NAME_LENGTH} letters, digits, _ and -")]
    UserName(String),
}

impl Server {
    pub fn at(address: Option<&str>) -> Result<Self, InvalidText> {
        let address = address.unwrap_or(LICHESS);
        match Url::parse(address) {
            Ok(url) if url.scheme() == "http" && !is_loopback(&url) => Err(InvalidText::PlainHttp),
            Ok(url) if ["http", "https"].contains(&url.scheme()) => Ok(Self(url)),
            _ => Err(InvalidText::Address(quoted(address))),
        }
    }

    /// `path` has no leading slash.
    pub fn url(&self, path: &str, query: &[(&str, String)]) -> Url {
        let mut url = self.0.clone();
        url.set_path(&format!("{}/{path}", self.0.path().trim_end_matches('/')));
        url.set_query(None);
        if !query.is_empty() {
            url.query_pairs_mut().extend_pairs(query);
        }
        url
    }

    /// The scheme, host and port, which say whose a token is.
    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }

    /// Where a player makes a personal token, with the right box already ticked.
    pub fn token_page(&self) -> String {
        format!("{}?scopes[]={SCOPE}", self.url("account/oauth/token/create", &[]))
    }
}

/// It has no `Display`, and its `Debug` hides it, so that it cannot end up in a message.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

impl Token {
    pub fn secret(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Token(…)")
    }
}

impl TryFrom<String> for Token {
    type Error = InvalidText;

    fn try_from(text: String) -> Result<Self, InvalidText> {
        let token = text.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’`\u{feff}".contains(c));
        let is_valid = (1..=MAX_TOKEN_LENGTH).contains(&token.len()) && is_word(token, "_");
        is_valid.then(|| Self(token.into())).ok_or(InvalidText::Token)
    }
}

/// Of a game or a challenge. It is safe in a path.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl FromStr for Id {
    type Err = InvalidText;

    /// A game's address will do, also a player's own with its four further characters.
    fn from_str(text: &str) -> Result<Self, InvalidText> {
        let path = text.trim().split(['#', '?']).next().unwrap_or_default();
        let is_id = |word: &&str| [ID_LENGTH, ID_LENGTH + 4].contains(&word.len()) && is_word(word, "");
        let id = path.split('/').find(is_id).ok_or_else(|| InvalidText::Id(quoted(text)))?;
        Ok(Self(id[..ID_LENGTH].into()))
    }
}

impl TryFrom<String> for Id {
    type Error = InvalidText;

    fn try_from(text: String) -> Result<Self, InvalidText> {
        text.parse()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// It is safe in a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UserName(String);

impl FromStr for UserName {
    type Err = InvalidText;

    fn from_str(text: &str) -> Result<Self, InvalidText> {
        let name = text.trim().trim_start_matches('@');
        let is_valid = (2..=MAX_NAME_LENGTH).contains(&name.len()) && is_word(name, "_-");
        is_valid.then(|| Self(name.into())).ok_or_else(|| InvalidText::UserName(quoted(text)))
    }
}

impl fmt::Display for UserName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn is_word(text: &str, signs: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
}
