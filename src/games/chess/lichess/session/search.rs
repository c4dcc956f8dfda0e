//! Getting a game: a seek, a challenge, the computer, or accepting someone's challenge.

use std::time::Duration;

use super::Session;
use crate::game::Context;
use crate::games::chess::lichess::api::{
    ApiError, Arrival, Call, Challenge, GameTerms, Id, Opponent, Progress, parse,
};
use crate::games::chess::lichess::client::Reply;
use crate::games::chess::lichess::exchange::Exchange;
use crate::games::chess::lichess::stream::Stream;

/// Lichess closes a seek without saying whether it was taken. If so, the game comes within this time.
const GAME_START_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Seek,
    Challenge,
    /// The answer is the game: against the computer, or after accepting a challenge.
    Game,
}

enum Stage {
    /// The event stream must be open first, or the game's start could be missed.
    Unsent,
    Streaming(Exchange),
    Asked(Reply),
    Closed {
        gives_up_at: Duration,
    },
}

/// A game that the player is waiting for.
pub struct Search {
    /// As in `Waiting for Otto`.
    pub title: String,
    pub terms: String,
    pub since: Duration,
    /// Of the challenge and its game, once that is known.
    pub(super) id: Option<Id>,
    kind: Kind,
    call: Call,
    stage: Stage,
}

enum Ending {
    Game(Id),
    Without(&'static str),
    Failed(ApiError),
}

impl Search {
    /// The time that it has taken is shown, so it needs every second.
    pub(super) fn next_wake(&self, now: Duration) -> Duration {
        self.since + crate::text::next_second(now.saturating_sub(self.since))
    }

    fn read(&mut self, now: Duration) -> Option<Ending> {
        loop {
            let arrival = match &mut self.stage {
                Stage::Unsent => return None,
                Stage::Streaming(exchange) => exchange.next(now)?,
                Stage::Asked(reply) => {
                    let id = reply.read::<Progress>()?.map(|game| game.id.or(self.id.clone()));
                    return Some(
                        id.and_then(|id| id.ok_or(ApiError::Unreadable))
                            .map_or_else(Ending::Failed, Ending::Game),
                    );
                }
                Stage::Closed { gives_up_at } => {
                    return (*gives_up_at <= now)
                        .then_some(Ending::Without("Nobody took the game. Try again."));
                }
            };
            match arrival {
                Arrival::Text(line) => {
                    let Ok(Progress { id, done }) = parse(&line) else { continue };
                    self.id = self.id.take().or(id);
                    match (done.as_deref(), &self.id) {
                        (Some("accepted"), Some(id)) => return Some(Ending::Game(id.clone())),
                        (Some("declined"), _) => return Some(Ending::Without("The challenge was declined.")),
                        (Some("canceled"), _) => {
                            return Some(Ending::Without("The challenge was withdrawn."));
                        }
                        _ => {}
                    }
                }
                Arrival::Opened => {}
                Arrival::Closed(Ok(())) => {
                    self.stage = Stage::Closed { gives_up_at: now + GAME_START_TIMEOUT }
                }
                Arrival::Closed(Err(error)) => return Some(Ending::Failed(error)),
            }
        }
    }
}

impl Session {
    /// The terms must have been checked. A game by correspondence is not waited for.
    pub fn ask_for_game(&mut self, terms: &GameTerms, cx: &mut Context) {
        let (call, is_waited_for) = (Call::new_game(terms), terms.pace.is_real_time());
        let (kind, title) = match &terms.opponent {
            Opponent::Computer(level) => (Kind::Game, format!("Starting Stockfish {level}")),
            Opponent::Anyone if is_waited_for => (Kind::Seek, "Looking for an opponent".into()),
            Opponent::Player(name) if is_waited_for => (Kind::Challenge, format!("Waiting for {name}")),
            Opponent::Anyone => {
                return self.request(call, "Your seek is on Lichess. The game will be listed here.", cx);
            }
            Opponent::Player(name) => {
                return self.request(
                    call,
                    &format!("{name} is challenged. The game will be listed here."),
                    cx,
                );
            }
        };
        self.start_search(kind, call, (title, terms.to_string()), None, cx);
    }

    pub fn accept(&mut self, challenge: &Challenge, cx: &mut Context) {
        if let Some(reason) = challenge.unplayable() {
            return self.report(reason);
        }
        let (call, texts) = (Call::accept(&challenge.id), ("Starting the game".into(), challenge.terms()));
        self.start_search(Kind::Game, call, texts, Some(challenge.id.clone()), cx);
    }

    /// Closing its stream ends a seek. A challenge would live on for some seconds.
    pub fn cancel_search(&mut self, cx: &mut Context) {
        if let Some(Search { kind: Kind::Challenge, id: Some(id), .. }) = self.search.take() {
            self.challenges.retain(|challenge| challenge.id != id);
            self.request(Call::cancel(&id), "The challenge is withdrawn.", cx);
        }
    }

    fn start_search(
        &mut self,
        kind: Kind,
        call: Call,
        (title, terms): (String, String),
        id: Option<Id>,
        cx: &mut Context,
    ) {
        self.cancel_search(cx);
        self.search =
            Some(Search { title, terms, since: self.client.now, id, kind, call, stage: Stage::Unsent });
        self.update_search(cx);
    }

    pub(super) fn update_search(&mut self, cx: &mut Context) {
        let Some(search) = &mut self.search else { return };
        let is_listening = self.events.as_ref().and_then(Stream::open_since).is_some();
        if matches!(search.stage, Stage::Unsent) && is_listening && self.client.paused_until().is_none() {
            let open = |cx| self.client.open(&search.call, cx);
            search.stage = match search.kind {
                Kind::Seek => open(cx).map_or(Stage::Unsent, Stage::Streaming),
                Kind::Challenge => {
                    open(cx).map(Exchange::allowing_silence).map_or(Stage::Unsent, Stage::Streaming)
                }
                Kind::Game => Stage::Asked(self.client.send(search.call.clone(), cx)),
            };
        }
        let Some(ending) = search.read(self.client.now) else { return };
        let Some(search) = self.search.take() else { return };
        self.challenges.retain(|challenge| Some(&challenge.id) != search.id.as_ref());
        match ending {
            Ending::Game(id) => self.begin(id, cx),
            Ending::Without(news) => self.tell(news),
            Ending::Failed(error) => {
                self.client.note(&search.call, &error);
                self.report(error);
            }
        }
    }
}
