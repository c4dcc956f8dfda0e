//! Logging in and out, for a command or a job: OAuth with PKCE (RFC 7636), or a personal token.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};
use url::{Url, form_urlencoded};

use super::api::{ApiError, Call, Grant, SCOPE, Server, Text, Token, TokenTest};
use super::blocking;
use super::credentials::Credentials;
use crate::net::Key256;
use crate::platform::Platform;
use crate::platform::web::Connection;

const CLIENT_ID: &str = "arcade";
const REDIRECT_PATH: &str = "/login";
const CANCEL_CHECK_INTERVAL: Duration = Duration::from_millis(100);

/// A log-in that waits for the browser.
pub struct Authorization {
    /// Where the player says yes. It holds no secret.
    pub url: Url,
    redirect_uri: String,
    verifier: String,
    /// `None` if the player said no.
    code: Receiver<Option<String>>,
    _listener: Connection,
}

impl Authorization {
    pub fn begin(platform: &dyn Platform, server: &Server) -> Result<Self> {
        let random = || Key256::random().map(|key| BASE64_URL_SAFE_NO_PAD.encode(key.0));
        let (verifier, state) = (random()?, random()?);
        let ((sender, code), expected_state) = (mpsc::channel(), state.clone());
        let on_redirect = move |target: &str| {
            let code = code_in(target, &expected_state)?;
            let page = match code {
                Some(_) => {
                    "Lichess has let the arcade in. You can close this tab and return to the terminal."
                }
                None => "The arcade was not let in. You can close this tab.",
            };
            sender.send(code).ok().map(|()| page)
        };
        let listening = platform.web().listen_for_redirect(Box::new(on_redirect));
        let (port, _listener) = listening.context("cannot wait for the browser; paste a token instead")?;
        let redirect_uri = format!("http://127.0.0.1:{port}{REDIRECT_PATH}");
        let query = [
            ("response_type", "code".into()),
            ("client_id", CLIENT_ID.into()),
            ("redirect_uri", redirect_uri.clone()),
            ("code_challenge_method", "S256".into()),
            ("code_challenge", challenge_of(&verifier)),
            ("scope", SCOPE.into()),
            ("state", state),
        ];
        Ok(Self { url: server.url("oauth", &query), redirect_uri, verifier, code, _listener })
    }

    /// Waits for the browser, and trades its code for a token.
    pub fn finish(
        self,
        platform: &dyn Platform,
        credentials: &Credentials,
        cancelled: &AtomicBool,
    ) -> Result<Token> {
        let code = loop {
            ensure!(!cancelled.load(Ordering::Relaxed), "the log-in was cancelled");
            match self.code.recv_timeout(CANCEL_CHECK_INTERVAL) {
                Ok(code) => break code.context("the log-in was refused in the browser")?,
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    bail!("the browser can no longer reach the arcade")
                }
            }
        };
        let form = vec![
            ("grant_type", "authorization_code".into()),
            ("code", code),
            ("code_verifier", self.verifier),
            ("redirect_uri", self.redirect_uri),
            ("client_id", CLIENT_ID.into()),
        ];
        Ok(blocking::ask::<Grant>(platform, credentials, &Call::obtain_token(form))?.access_token)
    }
}

fn challenge_of(verifier: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(verifier))
}

/// `None` for a request that is not the answer to this log-in, such as one for an icon or from another site.
fn code_in(target: &str, state: &str) -> Option<Option<String>> {
    let query = target.strip_prefix(REDIRECT_PATH)?.strip_prefix('?')?;
    let value =
        |name| form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == name).map(|pair| pair.1);
    (value("state")? == state).then(|| value("code").map(String::from))
}

/// Asks Lichess whose token this is, and whether it can play.
pub fn verify(platform: &dyn Platform, credentials: &Credentials, token: &Token) -> Result<Text, ApiError> {
    let mut test: TokenTest = blocking::ask(platform, credentials, &Call::test_token(token))?;
    let facts = test.remove(token.secret()).flatten().ok_or(ApiError::Unauthorized)?;
    facts.scopes.split(',').any(|scope| scope == SCOPE).then_some(facts.user_id).ok_or(ApiError::MissingScope)
}

/// Revokes the stored token and forgets it; `false` if there was none. A token that could not be revoked is
/// kept, so that the player can try again.
pub fn log_out(platform: &dyn Platform, credentials: &Credentials) -> Result<bool> {
    let mut stored = credentials.clone();
    stored.token = credentials.stored_token(platform);
    if stored.token.is_none() {
        return Ok(false);
    }
    match blocking::texts(platform, &stored, &Call::revoke_token()).find_map(Result::err) {
        None | Some(ApiError::Unauthorized) => credentials.store(platform, None).map(|()| true),
        Some(error) => Err(error).context("the token was not revoked, so you are still logged in"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_challenge_is_that_of_rfc_7636() {
        assert_eq!(
            challenge_of("dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"),
            "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"
        );
    }

    #[test]
    fn only_a_redirect_with_the_right_state_answers_the_log_in() {
        assert_eq!(code_in("/login?code=liu_1&state=ours", "ours"), Some(Some("liu_1".into())));
        assert_eq!(code_in("/login?error=access_denied&state=ours", "ours"), Some(None));
        for stray in ["/login?code=liu_1&state=theirs", "/login?code=liu_1", "/favicon.ico", "/login"] {
            assert_eq!(code_in(stray, "ours"), None, "{stray}");
        }
    }
}
