//! Which server to talk to, and the token that it has given. The token is in a file of its own.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use serde_json::json;

use super::api::{Server, Token};
use crate::files::cause_of;
use crate::platform::Platform;
use crate::text::shown;

pub const TOKEN_VARIABLE: &str = "LICHESS_TOKEN";
const URL_VARIABLE: &str = "ARCADE_LICHESS_URL";
const FILE_NAME: &str = "lichess-token.json";
const FORMAT: &str = "arcade lichess token";
const MAX_FILE_BYTES: u64 = 64 << 10;

/// The file's contents. A token is sent only to the server that is named beside it.
#[derive(Default, Deserialize)]
struct TokenFile {
    tokens: BTreeMap<String, Token>,
}

#[derive(Clone, Debug)]
pub struct Credentials {
    pub server: Server,
    pub token: Option<Token>,
    /// Such a token is not the arcade's to revoke or to forget.
    pub is_from_environment: bool,
    file: Option<PathBuf>,
}

impl Credentials {
    /// A damaged file counts as being logged out, and logging in replaces it.
    pub fn read(platform: &dyn Platform, data_folder: Option<&Path>) -> Result<Self> {
        let server = Server::at(platform.web().variable(URL_VARIABLE).as_deref()).context(URL_VARIABLE)?;
        let given = platform.web().variable(TOKEN_VARIABLE).map(Token::try_from);
        let (token, file) =
            (given.transpose().context(TOKEN_VARIABLE)?, data_folder.map(|folder| folder.join(FILE_NAME)));
        let mut credentials = Self { server, is_from_environment: token.is_some(), token, file };
        if credentials.token.is_none() {
            credentials.token = credentials.stored_token(platform);
        }
        Ok(credentials)
    }

    pub fn stored_token(&self, platform: &dyn Platform) -> Option<Token> {
        self.read_file(platform).tokens.remove(&self.server.origin())
    }

    /// Makes `token` the stored one of this server, or forgets that. Other servers keep theirs.
    pub fn store(&self, platform: &dyn Platform, token: Option<Token>) -> Result<()> {
        let path = self.file.as_deref().context("there is no home folder to keep the token in")?;
        let mut file = self.read_file(platform);
        file.tokens.remove(&self.server.origin());
        file.tokens.extend(token.map(|token| (self.server.origin(), token)));
        let contents = format!(r#"{{"format":"{FORMAT}","version":1,"tokens":{}}}"#, json!(file.tokens));
        match platform.web().store_secret(path, (!file.tokens.is_empty()).then_some(contents.as_bytes())) {
            Err(error) if error.kind() == io::ErrorKind::NotFound && file.tokens.is_empty() => Ok(()),
            result => result.map_err(|error| anyhow!("cannot write {}: {}", shown(path), cause_of(&error))),
        }
    }

    fn read_file(&self, platform: &dyn Platform) -> TokenFile {
        let text = self.file.as_ref().and_then(|path| platform.read_text(path, MAX_FILE_BYTES).ok());
        text.and_then(|file| serde_json::from_str(&file.text).ok()).unwrap_or_default()
    }
}
