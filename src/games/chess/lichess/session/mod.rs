//! The account as Lichess reports it: who is logged in, their games and their challenges.
//!
//! The Lichess page stays open under its other screens, and keeps the session up to date for them all.

mod search;
mod wording;

use std::collections::{HashMap, HashSet};
use std::fmt::Display;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

pub use self::search::Search;
pub use self::wording::{Unplayable, span};
use super::api::{Account, AccountEvent, Call, Challenge, GameSummary, GamesInProgress, Id, Token};
use super::client::{Client, Reply};
use super::credentials::{Credentials, TOKEN_VARIABLE};
use super::stream::{Item, Stream};
use crate::game::Context;
use crate::games::chess::commands::sentence;
use crate::games::chess::settings::Settings;
use crate::games::chess::view::Tone;

/// Lichess lets a token open the event stream 30 times in ten minutes.
const MAX_PAUSE: Duration = Duration::from_secs(60);
/// What comes this soon after the event stream has opened is old, and rings no bell.
const REPLAY_TIME: Duration = Duration::from_secs(1);
/// Of games and of challenges. Lichess allows an account far fewer.
const MAX_LISTED: usize = 1000;

/// Only the loop's thread uses it. It has a lock because a `Config`, which holds it, visits a worker.
#[derive(Clone)]
pub struct SharedSession(Arc<Mutex<Session>>);

impl SharedSession {
    pub fn new(credentials: Credentials) -> Self {
        Self(Arc::new(Mutex::new(Session::new(credentials))))
    }

    pub fn lock(&self) -> MutexGuard<'_, Session> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Session {
    pub client: Client,
    pub account: Option<Account>,
    pub games: Vec<GameSummary>,
    /// In both directions.
    pub challenges: Vec<Challenge>,
    pub search: Option<Search>,
    /// For the screen on top to show.
    pub news: Option<(String, Tone)>,
    /// Of the games that have ended since the page opened. A casual game has `None`.
    pub rating_changes: HashMap<Id, Option<i16>>,
    /// The game that should come onto the screen.
    pub starting: Option<Id>,
    /// Held by the screen of a game, for as long as that is open.
    pub open_game: Weak<Id>,
    /// The games that have come up by themselves once, and will not again.
    begun: HashSet<Id>,
    /// The games and challenges that a reopened event stream has not repeated yet. They stay listed
    /// meanwhile, so that no row moves under the player's click.
    unconfirmed: HashSet<Id>,
    /// Asked until it answers.
    account_request: Option<Stream>,
    events: Option<Stream>,
    games_request: Option<Reply>,
    /// Requests of which only a failure is news, each with what to say after a success.
    requests: Vec<(Reply, String)>,
}

impl Session {
    fn new(credentials: Credentials) -> Self {
        Self {
            account_request: credentials.token.is_some().then(|| Stream::new(Call::account(), MAX_PAUSE)),
            client: Client::new(credentials),
            account: None,
            games: Vec::new(),
            challenges: Vec::new(),
            search: None,
            news: None,
            rating_changes: HashMap::new(),
            starting: None,
            open_game: Weak::new(),
            begun: HashSet::new(),
            unconfirmed: HashSet::new(),
            events: None,
            games_request: None,
            requests: Vec::new(),
        }
    }

    pub fn is_logged_in(&self) -> bool {
        self.client.credentials.token.is_some()
    }

    /// Logs in with a token, or forgets the account for `None`.
    pub fn use_token(&mut self, token: Option<Token>) {
        let (mut credentials, now) = (self.client.credentials.clone(), self.client.now);
        let pause = self.client.paused_until();
        (credentials.token, credentials.is_from_environment) = (token, false);
        *self = Self { open_game: self.open_game.clone(), ..Self::new(credentials) };
        (self.client.now, self.client.pause_end) = (now, pause.unwrap_or_default());
    }

    pub fn report(&mut self, error: impl Display) {
        self.news = Some((sentence(format!("{error:#}")), Tone::Refusal));
    }

    pub fn tell(&mut self, news: impl Into<String>) {
        self.news = Some((news.into(), Tone::Plain));
    }

    /// What is wrong with the connection, if anything is.
    pub fn trouble(&self) -> Option<String> {
        self.client.pause_text().or_else(|| self.streams().find_map(|stream| stream.trouble(&self.client)))
    }

    pub fn is_incoming(&self, challenge: &Challenge) -> bool {
        let challenger = challenge.challenger.as_ref().map(|user| &user.id);
        challenger != self.account.as_ref().map(|account| &account.id)
    }

    /// The event stream does not say when a correspondence opponent has moved.
    pub fn refresh_games(&mut self, cx: &mut Context) {
        self.games_request = Some(self.client.send(Call::games_in_progress(), cx));
    }

    /// Declines a challenge, or withdraws one's own.
    pub fn dismiss(&mut self, challenge: &Challenge, cx: &mut Context) {
        let reason = challenge.unplayable().map_or("generic", Unplayable::decline_reason);
        match self.is_incoming(challenge) {
            true => self.request(Call::decline(&challenge.id, reason), "The challenge is declined.", cx),
            false => self.request(Call::cancel(&challenge.id), "The challenge is withdrawn.", cx),
        }
        self.challenges.retain(|other| other.id != challenge.id);
    }

    /// The game that should come onto the screen. Only the account tells which side is the player's.
    pub fn take_starting(&mut self) -> Option<Id> {
        self.starting.take_if(|_| self.account.is_some()).inspect(|id| _ = self.begun.insert(id.clone()))
    }

    /// In the client's time.
    pub fn next_wake(&self) -> Option<Duration> {
        let streams = self.streams().filter_map(|stream| stream.next_wake(&self.client));
        let search = self.search.as_ref().map(|search| search.next_wake(self.client.now));
        let replay_end = self.replay_end().filter(|_| !self.unconfirmed.is_empty());
        streams.chain(search).chain(replay_end).chain(self.client.next_wake()).min()
    }

    /// `cx` is the page's.
    pub fn update(&mut self, cx: &mut Context) {
        self.client.now = cx.now;
        self.client.update(cx);
        self.collect_replies();
        self.read_account(cx);
        while let Some(item) = self.events.as_mut().and_then(|events| events.next(&mut self.client, cx)) {
            match item {
                // All that still stands is sent again.
                Item::Opened => self.unconfirmed = self.listed_ids(),
                Item::Line(event) => self.apply(event, cx),
            }
        }
        self.drop_unconfirmed();
        self.update_search(cx);
        if let Some(rejection) = self.client.rejection.clone().filter(|_| self.is_logged_in()) {
            let is_from_environment = self.client.credentials.is_from_environment;
            let advice = if is_from_environment {
                &format!("It is the one in {TOKEN_VARIABLE}")
            } else {
                "Log in again"
            };
            self.use_token(None);
            self.report(format!("{rejection}. {advice}"));
            self.client.rejection = Some(rejection);
        }
    }

    fn streams(&self) -> impl Iterator<Item = &Stream> {
        self.account_request.iter().chain(&self.events)
    }

    /// When the event stream, if it is open, has repeated all that is old.
    fn replay_end(&self) -> Option<Duration> {
        Some(self.events.as_ref()?.open_since()? + REPLAY_TIME)
    }

    fn is_replay_over(&self) -> bool {
        self.replay_end().is_some_and(|end| end <= self.client.now)
    }

    fn listed_ids(&self) -> HashSet<Id> {
        let games = self.games.iter().map(|game| &game.game_id);
        games.chain(self.challenges.iter().map(|challenge| &challenge.id)).cloned().collect()
    }

    fn drop_unconfirmed(&mut self) {
        if self.is_replay_over() {
            let gone = std::mem::take(&mut self.unconfirmed);
            self.games.retain(|game| !gone.contains(&game.game_id));
            self.challenges.retain(|challenge| !gone.contains(&challenge.id));
        }
    }

    fn request(&mut self, call: Call, success: &str, cx: &mut Context) {
        self.requests.push((self.client.send(call, cx), success.into()));
    }

    fn collect_replies(&mut self) {
        for (reply, success) in self.requests.extract_if(.., |(reply, _)| reply.is_done()).collect::<Vec<_>>()
        {
            match reply.error() {
                Some(error) => self.report(error),
                None => self.tell(success),
            }
        }
        match self.games_request.take_if(|reply| reply.is_done()).and_then(|reply| reply.read()) {
            Some(Ok(GamesInProgress { now_playing })) => {
                now_playing.into_iter().for_each(|game| self.list_game(game));
                self.tell("Your games are up to date.");
            }
            Some(Err(error)) => self.report(error),
            None => {}
        }
    }

    fn read_account(&mut self, cx: &mut Context) {
        while let Some(item) =
            self.account_request.as_mut().and_then(|request| request.next(&mut self.client, cx))
        {
            let Item::Line::<Account>(account) = item else { continue };
            if &*account.title == "BOT" {
                self.use_token(None);
                return self
                    .report(format!("{} is a bot account, which people may not play on", account.username));
            }
            (self.account, self.account_request) = (Some(account), None);
            self.events.get_or_insert_with(|| Stream::new(Call::events(), MAX_PAUSE));
        }
    }

    fn apply(&mut self, event: AccountEvent, cx: &mut Context) {
        let is_new = self.is_replay_over();
        match event {
            AccountEvent::GameStart { game } => {
                self.challenges.retain(|challenge| challenge.id != game.game_id);
                // A running clock cannot wait, wherever the game was begun.
                if game.is_real_time() && game.unplayable().is_none() {
                    self.begin(game.game_id.clone(), cx);
                } else if is_new && !self.begun.contains(&game.game_id) {
                    self.tell(format!("A game with {} has begun.", game.opponent.name()));
                    ring_bell(cx);
                }
                self.list_game(game);
            }
            AccountEvent::GameFinish { game } => {
                self.games.retain(|listed| listed.game_id != game.game_id);
                self.starting.take_if(|id| *id == game.game_id);
                if game.rating_diff.is_some() {
                    self.account_request = Some(Stream::new(Call::account(), MAX_PAUSE));
                }
                if self.begun.contains(&game.game_id) {
                    self.rating_changes.insert(game.game_id, game.rating_diff);
                }
            }
            AccountEvent::Challenge { challenge } => {
                if is_new && self.is_incoming(&challenge) {
                    self.tell(format!("{}.", challenge.headline(true)));
                    ring_bell(cx);
                }
                self.list_challenge(challenge);
            }
            AccountEvent::ChallengeCanceled { challenge } | AccountEvent::ChallengeDeclined { challenge } => {
                let was_listed = self.challenges.extract_if(.., |other| other.id == challenge.id).count() > 0;
                self.search.take_if(|search| search.id.as_ref() == Some(&challenge.id));
                if was_listed {
                    self.tell(challenge.ending(self.is_incoming(&challenge)));
                }
            }
            AccountEvent::Unknown => {}
        }
    }

    fn list_challenge(&mut self, challenge: Challenge) {
        self.unconfirmed.remove(&challenge.id);
        match self.challenges.iter_mut().find(|listed| listed.id == challenge.id) {
            Some(listed) => *listed = challenge,
            None => self.challenges.push(challenge),
        }
        self.challenges.truncate(MAX_LISTED);
    }

    fn list_game(&mut self, game: GameSummary) {
        self.unconfirmed.remove(&game.game_id);
        match self.games.iter_mut().find(|listed| listed.game_id == game.game_id) {
            // The list of games in progress does not say which can be played from here.
            Some(listed) => (listed.is_my_turn, listed.seconds_left) = (game.is_my_turn, game.seconds_left),
            None => self.games.push(game),
        }
        self.games.truncate(MAX_LISTED);
    }

    /// Lichess tells of a new game in up to three ways, in any order.
    fn begin(&mut self, id: Id, cx: &mut Context) {
        if self.begun.insert(id.clone()) {
            // Withdrawing a challenge that has just been accepted would abort its game.
            self.search.take_if(|search| search.id.as_ref() == Some(&id));
            self.cancel_search(cx);
            (self.starting, self.news) = (Some(id), None);
            ring_bell(cx);
        }
    }
}

pub fn ring_bell(cx: &mut Context) {
    if Settings::rings_bell(cx) {
        cx.ring_bell();
    }
}
