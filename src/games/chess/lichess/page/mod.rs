//! The Lichess page: logging in, starting games, challenges, and the games in progress.

mod actions;
mod entries;
mod form;
mod jobs;
mod questions;
mod view;

use std::cell::RefCell;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::Size;

use self::actions::Answer;
use self::entries::{Entry, Row};
use self::jobs::Job;
pub use self::view::draw_message;
use super::config::Opening;
use super::controls::{LichessAction, PAGE};
use super::credentials::Credentials;
use super::game::GameConfig;
use super::help;
use super::session::{Session, SharedSession};
use crate::game::{Context, Event, HelpPage, Navigation, PlayState, Screen, Status, Task};
use crate::games::chess::commands::sentence;
use crate::games::chess::components::Modal;
use crate::ui::widgets::{ListCursor, ListRow};
use crate::ui::{Canvas, Controls, Key, Role};

const MIN_SIZE: Size = Size::new(44, 16);
/// How often a covered screen checks whether it can now open the game that has started.
pub const NAVIGATION_RETRY: Duration = Duration::from_millis(200);

/// A game that is kept from the screen for this long, by the help or an analysis, gets a notice.
const REMINDER_DELAY: Duration = Duration::from_secs(1);

pub struct LichessPage {
    stage: Stage,
}

enum Stage {
    /// The token's file is being read.
    Loading(Task<Result<Credentials>>, Opening),
    /// The environment names a server or a token that cannot be one.
    Failed(String),
    Ready(Box<Lobby>),
}

/// The page's own state. All that concerns the account is in the session.
struct Lobby {
    shared: SharedSession,
    /// It is kept by its meaning, so that a challenge that arrives cannot move another row under the cursor.
    chosen: Option<Entry>,
    /// Over the lines of the list, which only drawing knows.
    scroll: RefCell<ListCursor>,
    modal: Modal<Answer>,
    job: Option<Job>,
    is_game_held_up: bool,
    reminder_due: Option<Duration>,
}

impl LichessPage {
    pub fn new(opening: Opening, cx: &mut Context) -> Self {
        let folder = cx.data_folder.clone();
        let task =
            cx.spawn(move |worker| worker.send(Credentials::read(worker.platform(), folder.as_deref())));
        Self { stage: Stage::Loading(task, opening) }
    }
}

impl Lobby {
    fn new(shared: &SharedSession, opening: &Opening, cx: &mut Context) -> Self {
        let (scroll, modal) = Default::default();
        let mut lobby = Self {
            shared: shared.clone(),
            chosen: None,
            scroll,
            modal,
            job: None,
            is_game_held_up: false,
            reminder_due: None,
        };
        let mut session = shared.lock();
        session.client.now = cx.now;
        match opening {
            Opening::List => {}
            Opening::LogIn if session.is_logged_in() => session.tell("You are logged in already."),
            Opening::LogIn => lobby.choose(&Entry::LogIn, &mut session, cx),
            _ if !session.is_logged_in() => {
                session.report("log in first: playing on Lichess needs an account")
            }
            Opening::Seek(terms) => session.ask_for_game(terms, cx),
            Opening::Game(id) => session.starting = Some(id.clone()),
        }
        lobby
    }

    /// A row that has gone leaves the cursor on the first, which does nothing without asking.
    fn chosen_index(&self, rows: &[Row]) -> usize {
        rows.iter().position(|row| Some(&row.entry) == self.chosen.as_ref()).unwrap_or(0)
    }

    fn is_waiting(&self, session: &Session) -> bool {
        self.job.is_some() || session.search.is_some()
    }

    fn status(&self, session: &Session, cx: &Context) -> Status {
        let is_waiting = self.is_waiting(session);
        let is_in_footer = |action| match action {
            LichessAction::Dismiss => matches!(self.chosen, Some(Entry::Challenge(_))),
            LichessAction::Refresh => !session.games.is_empty(),
            _ => true,
        };
        let own = if is_waiting { Controls::default() } else { Controls::of(PAGE, is_in_footer) };
        let retry = cx.navigation.is_some().then(|| cx.now + NAVIGATION_RETRY);
        Status {
            controls: self.modal.controls().unwrap_or(own),
            input: self.modal.input_mode(),
            can_cancel: is_waiting || self.modal.is_open(),
            next_wake: session.next_wake().into_iter().chain(retry).chain(self.reminder_due).min(),
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, session: &mut Session, cx: &mut Context) {
        match event {
            Event::Tick | Event::Answer | Event::Paused | Event::Resumed => {}
            Event::Cancel if self.modal.close() || self.job.take().is_some() => {}
            Event::Cancel => session.cancel_search(cx),
            _ if self.modal.is_open() => {
                self.modal.handle(&event, cx).into_iter().for_each(|answer| self.act_on(answer, session, cx))
            }
            Event::Key(Key::Enter) if self.is_waiting(session) => {
                self.job.iter().filter_map(|job| job.address.clone()).for_each(|address| cx.copy(address))
            }
            Event::Pointer(_) => {}
            _ if self.is_waiting(session) => {}
            input => self.handle_list(&input, session, cx),
        }
        if let Some(result) = self.job.as_mut().and_then(Job::poll) {
            self.job = None;
            self.finish(result, session, cx);
        }
        session.update(cx);
        if session.open_game.strong_count() == 0
            && let Some(id) = session.take_starting()
        {
            GameConfig::open(&self.shared, id, cx);
        }
        self.remind_of_game(session, cx);
    }

    fn remind_of_game(&mut self, session: &Session, cx: &mut Context) {
        let is_held_up = matches!(cx.navigation, Some(Navigation::Start(_)))
            || (session.starting.is_some() && session.account.is_some());
        if std::mem::replace(&mut self.is_game_held_up, is_held_up) != is_held_up {
            self.reminder_due = is_held_up.then_some(cx.now + REMINDER_DELAY);
        }
        if self.reminder_due.take_if(|due| *due <= cx.now).is_some() {
            cx.notify("A game has begun on Lichess, and opens when you go back.");
        }
    }

    fn handle_list(&mut self, event: &Event, session: &mut Session, cx: &mut Context) {
        let rows = entries::rows(session);
        let mut cursor = ListCursor::at(self.chosen_index(&rows));
        let entry = &rows[cursor.index].entry;
        session.news = None;
        match (event.action(), event.clicked(), event) {
            (Some(LichessAction::Up), ..) => _ = cursor.key(Key::Up, rows.len()),
            (Some(LichessAction::Down), ..) => _ = cursor.key(Key::Down, rows.len()),
            (Some(LichessAction::Choose), ..) => self.choose(entry, session, cx),
            (Some(LichessAction::Dismiss), ..) => actions::dismiss(entry, session, cx),
            (Some(LichessAction::Refresh), ..) if session.is_logged_in() => session.refresh_games(cx),
            (_, Some(ListRow(row)), _) if row == cursor.index => self.choose(entry, session, cx),
            (_, Some(ListRow(row)), _) => cursor.index = row,
            (.., Event::Key(key)) => _ = cursor.key(*key, rows.len()),
            _ => {}
        }
        self.chosen = rows.get(cursor.index).map(|row| row.entry.clone());
    }
}

impl Screen for LichessPage {
    fn status(&self, cx: &Context) -> Status {
        let status = match &self.stage {
            Stage::Ready(lobby) => lobby.status(&lobby.shared.lock(), cx),
            Stage::Loading(..) | Stage::Failed(_) => Status::default(),
        };
        Status { state: PlayState::Online, stays_open: true, min_size: MIN_SIZE, ..status }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Stage::Loading(task, opening) = &self.stage
            && let Some(credentials) = task.answer()
        {
            self.stage = match credentials.map(SharedSession::new) {
                Ok(shared) => Stage::Ready(Box::new(Lobby::new(&shared, opening, cx))),
                Err(error) => Stage::Failed(sentence(format!("{error:#}"))),
            };
        }
        if let Stage::Ready(lobby) = &mut self.stage {
            let shared = lobby.shared.clone();
            lobby.handle(event, &mut shared.lock(), cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match &self.stage {
            Stage::Loading(..) => draw_message(canvas, "", Role::Text),
            Stage::Failed(message) => draw_message(canvas, message, Role::Bad),
            Stage::Ready(lobby) => lobby.draw(&lobby.shared.lock(), canvas),
        }
    }

    fn help(&self) -> Vec<HelpPage> {
        help::pages()
    }
}
