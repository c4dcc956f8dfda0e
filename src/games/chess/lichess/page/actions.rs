//! What choosing a row, answering a box and finishing a job lead to.

use anyhow::Result;

use super::Lobby;
use super::entries::Entry;
use super::form::Form;
use super::jobs::{Done, Job};
use super::questions::{PLAYER, PastGames, PasteToken};
use crate::game::{Context, Navigation, Values};
use crate::games::chess::config::MatchOptions;
use crate::games::chess::lichess::api::{ApiError, Challenge, GameTerms, Token, UserName};
use crate::games::chess::lichess::past_games::FetchError;
use crate::games::chess::lichess::session::Session;
use crate::games::chess::lichess::tv::Tv;
use crate::games::chess::rules::Variant;
use crate::games::chess::study::database::{self, GameSource, ReviewOptions};
use crate::ui::widgets::Dialog;

pub enum Answer {
    Play(GameTerms),
    Fetch((UserName, u32)),
    LogIn(Token),
    LogOut(bool),
}

impl Lobby {
    pub(super) fn choose(&mut self, entry: &Entry, session: &mut Session, cx: &mut Context) {
        let credentials = session.client.credentials.clone();
        match entry {
            _ if session.client.paused_until().is_some() => session.report(ApiError::RateLimited),
            Entry::LogIn => self.job = Some(Job::log_in_by_browser(credentials, cx)),
            Entry::PasteToken => {
                let questions = PasteToken { address: credentials.server.token_page() };
                self.modal.open(Form::new(questions, &Values::default()), Answer::LogIn);
            }
            Entry::NewGame(kind) => self.modal.open(Form::new(*kind, &kind.remembered(cx)), Answer::Play),
            Entry::Challenge(_) => match challenge_of(entry, session) {
                Some(challenge) if session.is_incoming(&challenge) => session.accept(&challenge, cx),
                _ => session.tell("Your challenge is waiting for its answer."),
            },
            Entry::Game(id) => {
                match session.games.iter().find(|game| game.game_id == *id).and_then(|game| game.unplayable())
                {
                    Some(reason) => session.report(reason),
                    None => session.starting = Some(id.clone()),
                }
            }
            Entry::Tv => {
                let tv = Tv::new(self.shared.clone(), cx);
                cx.navigate(Navigation::Open(Box::new(tv)));
            }
            Entry::DailyPuzzle => self.job = Some(Job::daily_puzzle(credentials, cx)),
            Entry::PastGames => {
                let mut suggested = Values::default();
                suggested
                    .extend(session.account.as_ref().map(|account| (PLAYER, account.username.to_string())));
                self.modal.open(Form::new(PastGames, &suggested), Answer::Fetch);
            }
            Entry::LogOut => {
                let question = "The token will be revoked. Your account and your games stay on Lichess.";
                self.modal.open(Dialog::confirm("Log out?", question, ["Stay", "Log out"]), Answer::LogOut);
            }
        }
    }

    pub(super) fn act_on(&mut self, answer: Answer, session: &mut Session, cx: &mut Context) {
        let credentials = session.client.credentials.clone();
        match answer {
            Answer::Play(terms) => session.ask_for_game(&terms, cx),
            Answer::Fetch((player, max)) => self.job = Some(Job::past_games(credentials, player, max, cx)),
            Answer::LogIn(token) => self.job = Some(Job::log_in_by_token(credentials, token, cx)),
            Answer::LogOut(is_yes) => self.job = is_yes.then(|| Job::log_out(credentials, cx)),
        }
    }

    pub(super) fn finish(&mut self, result: Result<Done>, session: &mut Session, cx: &mut Context) {
        let rest = result.and_then(|done| match done {
            Done::LoggedIn(token, stored) => {
                session.use_token(Some(token));
                self.chosen = None;
                stored.map_err(|error| error.context("you are logged in only until this page closes"))
            }
            Done::LoggedOut => {
                session.use_token(None);
                session.tell("You are logged out, and the token is revoked.");
                Ok(())
            }
            Done::Games { player, pgn, rest } => {
                let source = GameSource::Text(format!("{player} on Lichess").into(), pgn.into_bytes().into());
                let options = ReviewOptions::new(&Variant::standard(), MatchOptions::default(), cx);
                let list = database::game_list(source, options, cx);
                cx.navigate(Navigation::Open(list));
                rest.inspect_err(|error| cx.notify(format!("Older games are missing, because {error}.")))
            }
            Done::Puzzle(puzzle) => puzzle.screen(cx).map(|screen| cx.navigate(Navigation::Open(screen))),
        });
        let Err(error) = rest else { return };
        if matches!(error.downcast_ref(), Some(ApiError::RateLimited))
            || matches!(error.downcast_ref(), Some(FetchError::Api(ApiError::RateLimited)))
        {
            session.client.pause();
        }
        session.report(error);
    }
}

pub(super) fn dismiss(entry: &Entry, session: &mut Session, cx: &mut Context) {
    match challenge_of(entry, session) {
        Some(challenge) => session.dismiss(&challenge, cx),
        None => session.tell("Only a challenge can be declined."),
    }
}

fn challenge_of(entry: &Entry, session: &Session) -> Option<Challenge> {
    let Entry::Challenge(id) = entry else { return None };
    session.challenges.iter().find(|challenge| challenge.id == *id).cloned()
}
