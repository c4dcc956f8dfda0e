//! A game on Lichess, on the arcade's own play screen. Lichess keeps it, so it is stored only once it is over.

mod chat;
mod open_game;
mod server_game;
mod source;
mod view;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use self::open_game::OpenGame;
use super::api::{Call, GameEvent, Id};
use super::page::{NAVIGATION_RETRY, draw_message};
use super::session::{Session, SharedSession};
use super::stream::{Item, Stream};
use super::{MODE, help};
use crate::game::{
    Config, Context, Event, HelpPage, Navigation, Outcome, PlayState, Screen, Setup, Snapshot, Status,
};
use crate::games::chess::commands::sentence;
use crate::ui::{Canvas, Role};

/// The player's clock is running meanwhile.
const MAX_PAUSE: Duration = Duration::from_secs(8);

pub struct GameConfig {
    shared: SharedSession,
    id: Id,
}

impl GameConfig {
    /// Replaces any game that is open. The Lichess page stays under it.
    pub fn open(shared: &SharedSession, id: Id, cx: &mut Context) {
        cx.navigate(Navigation::Start(Box::new(Self { shared: shared.clone(), id })));
    }
}

impl Config for GameConfig {
    fn setup(&self) -> Setup {
        Setup::new(MODE.id)
    }

    fn start(&self, _: &mut Context) -> Result<Box<dyn Screen>> {
        let (id, stream) = (Arc::new(self.id.clone()), Some(Stream::new(Call::game(&self.id), MAX_PAUSE)));
        self.shared.lock().open_game = Arc::downgrade(&id);
        Ok(Box::new(GameScreen { shared: self.shared.clone(), _id: id, stream, game: None, failure: None }))
    }
}

struct GameScreen {
    shared: SharedSession,
    /// Tells the session that a game is open.
    _id: Arc<Id>,
    /// Holding it open is what makes the player present. It is closed once the game is over.
    stream: Option<Stream>,
    /// `None` until the stream's first line.
    game: Option<OpenGame>,
    /// Why the game cannot be followed.
    failure: Option<String>,
}

impl GameScreen {
    fn read_stream(&mut self, session: &mut Session, cx: &mut Context) -> Result<()> {
        if let Some(rejection) = session.client.rejection.as_ref().filter(|_| self.stream.is_some()) {
            anyhow::bail!("{rejection}. Go back and log in again");
        }
        while let Some(item) = self.stream.as_mut().and_then(|stream| stream.next(&mut session.client, cx)) {
            match (item, &mut self.game) {
                (Item::Line(event), Some(game)) => game.receive(event, session, cx)?,
                (Item::Line(GameEvent::GameFull(full)), None) => {
                    self.game = Some(OpenGame::new(*full, session, cx)?)
                }
                _ => {}
            }
            self.stream.take_if(|_| self.game.as_ref().is_some_and(OpenGame::is_over));
        }
        Ok(())
    }

    fn trouble(&self, session: &Session) -> Option<String> {
        let of_stream = || self.stream.as_ref()?.trouble(&session.client);
        self.failure.clone().or_else(of_stream).or_else(|| session.client.pause_text())
    }
}

impl Screen for GameScreen {
    fn status(&self, cx: &Context) -> Status {
        let session = self.shared.lock();
        let (client, game) = (&session.client, self.game.as_ref());
        let opening = Status { state: PlayState::Online, ..Status::default() };
        let status = game.map_or(opening, |game| game.status(&session, cx));
        let stream = self.stream.as_ref().and_then(|stream| stream.next_wake(client));
        let waits = [stream, game.and_then(|game| game.next_wake(client)), session.next_wake()];
        let waits = waits.into_iter().flatten().map(|wake| client.in_game_time(wake, cx));
        let retry = cx.navigation.is_some().then(|| cx.now + NAVIGATION_RETRY);
        Status { next_wake: waits.chain(status.next_wake).chain(retry).min(), ..status }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        let shared = self.shared.clone();
        let session = &mut *shared.lock();
        self.game.iter_mut().for_each(|game| game.handle(&event, session, cx));
        if let Err(error) = self.read_stream(session, cx) {
            (self.failure, self.stream) = (Some(sentence(format!("{error:#}"))), None);
        }
        let Some(game) = &mut self.game else { return };
        if let Some((error, stream)) = game.update(session, cx).zip(self.stream.as_mut()) {
            stream.fail(error, &mut session.client);
        }
        if game.gives_way()
            && let Some(id) = session.take_starting()
        {
            GameConfig::open(&shared, id, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let session = self.shared.lock();
        match (&self.game, self.trouble(&session)) {
            (Some(game), trouble) => game.draw(canvas, &session, trouble),
            (None, Some(trouble)) => draw_message(canvas, &trouble, Role::Bad),
            (None, None) => draw_message(canvas, "Opening the game…", Role::Text),
        }
    }

    fn help(&self) -> Vec<HelpPage> {
        [help::game()].into_iter().chain(self.game.iter().flat_map(OpenGame::help)).collect()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        self.game.as_ref()?.snapshot()
    }

    fn outcome(&self, _: &Context) -> Option<Outcome> {
        self.game.as_ref()?.outcome(&self.shared.lock())
    }

    fn play_again(&mut self, cx: &mut Context) -> bool {
        self.game.iter_mut().for_each(|game| game.ask_for_rematch(&mut self.shared.lock(), cx));
        true
    }
}
