//! A file's games. The list fills in from a job, and can be searched and opened meanwhile.

use std::mem;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::finder::{Captions, Change, Finder, MIN_SIZE, prompt_style};
use super::row::{Columns, Row};
use super::source::{Source, Stamp};
use crate::game::{Context, Event, HelpPage, InputMode, Navigation, Screen, Status, Task, Worker};
use crate::games::chess::pgn::{ImportError, Location, ParsedGame};
use crate::games::chess::review::controls::{LISTS, ListAction};
use crate::games::chess::review::screen::Review;
use crate::games::chess::review::{Preferences, help};
use crate::games::chess::rules::Variant;
use crate::text::{capitalised, count};
use crate::ui::widgets::progress_bar;
use crate::ui::{Canvas, Controls, Scope};

/// The first batch fills a screen at once, and the later ones do not flood the loop.
const FIRST_BATCH: usize = 64;
const BATCH: usize = 1024;
/// The list holds some 300 bytes for each.
const MAX_GAMES: usize = 1_000_000;

enum News {
    Games { rows: Vec<Row>, bytes_read: u64 },
    Ended { complaint: Option<String> },
}

pub struct GameList {
    source: Source,
    stamp: Stamp,
    preferences: Preferences,
    finder: Finder<Row>,
    bad_games: usize,
    bytes_read: u64,
    listing: Option<Task<News>>,
    opening: Option<Task<Result<ParsedGame, ImportError>>>,
    refusal: Option<String>,
}

impl GameList {
    pub(in crate::games::chess::review) fn new(
        source: Source,
        preferences: Preferences,
        cx: &mut Context,
    ) -> Self {
        let (to_list, likely) = (source.clone(), Arc::clone(&preferences.likely));
        let listing = cx.spawn(move |worker| {
            let complaint = list(&to_list, &likely, worker).err().map(|error| format!("{error:#}"));
            worker.send(News::Ended { complaint });
        });
        Self {
            stamp: source.stamp(),
            source,
            preferences,
            finder: Finder::new(),
            bad_games: 0,
            bytes_read: 0,
            listing: Some(listing),
            opening: None,
            refusal: None,
        }
    }

    fn open(&mut self, cx: &mut Context) {
        let Some(place) = self.finder.chosen().map(|row| row.place) else { return };
        if self.source.stamp() != self.stamp {
            *self = Self::new(self.source.clone(), self.preferences.clone(), cx);
            return cx.notify("The file has changed, so it is read again.");
        }
        let (source, likely) = (self.source.clone(), Arc::clone(&self.preferences.likely));
        self.opening = Some(cx.spawn(move |worker| worker.send(game_at(&source, &likely, place))));
    }

    fn take_answers(&mut self, cx: &mut Context) {
        while let Some(news) = self.listing.as_ref().and_then(Task::answer) {
            match news {
                News::Games { rows, bytes_read } => {
                    self.bad_games += rows.iter().filter(|row| row.is_bad()).count();
                    self.bytes_read = bytes_read;
                    self.finder.extend(rows);
                }
                News::Ended { complaint } => {
                    (self.listing, self.refusal) = (None, complaint);
                    if self.finder.items().len() == 1 && self.bad_games == 0 {
                        self.open(cx);
                    }
                }
            }
        }
        if let Some(entry) = self.opening.as_ref().and_then(Task::answer) {
            self.opening = None;
            match entry.and_then(|entry| Ok(Review::of_entry(entry, self.preferences.clone())?)) {
                Ok(review) => cx.navigate(Navigation::Open(Box::new(review))),
                Err(error) => self.refusal = Some(format!("This game cannot be opened: {error}.")),
            }
        }
    }

    fn title(&self) -> String {
        let (found, all) = (self.finder.match_count(), self.finder.items().len());
        let games =
            if found == all { count(all, "game") } else { format!("{found} of {}", count(all, "game")) };
        if self.bad_games == 0 { games } else { format!("{games}, {}", count(self.bad_games, "error")) }
    }

    fn prompt(&self) -> String {
        match (&self.refusal, self.finder.chosen()) {
            (Some(refusal), _) => refusal.clone(),
            (None, Some(row)) => row.description(),
            (None, None) if self.listing.is_some() => "Reading…".into(),
            (None, None) if self.finder.items().is_empty() => capitalised(&ImportError::NoGames.to_string()),
            (None, None) => "No game has all of those words.".into(),
        }
    }
}

fn list(source: &Source, likely: &Arc<Variant>, worker: &Worker<News>) -> anyhow::Result<()> {
    let mut games = source.games()?.expecting(likely);
    let (mut rows, mut number) = (Vec::new(), 0);
    let outcome = loop {
        number += 1;
        match games.next().filter(|_| !worker.cancelled().load(Ordering::Relaxed)) {
            None => break Ok(()),
            Some(Err(error)) => break Err(error.into()),
            Some(Ok(_)) if number > MAX_GAMES => {
                break Err(anyhow::anyhow!("Only the first {MAX_GAMES} games are listed."));
            }
            Some(Ok(entry)) => rows.push(Row::new(number, &entry)),
        }
        if number == FIRST_BATCH || rows.len() == BATCH {
            worker.send(News::Games { rows: mem::take(&mut rows), bytes_read: games.bytes_read() });
        }
    };
    worker.send(News::Games { rows, bytes_read: games.bytes_read() });
    outcome
}

fn game_at(source: &Source, likely: &Arc<Variant>, place: Location) -> Result<ParsedGame, ImportError> {
    Ok(source.games()?.expecting(likely).starting_at(place).next().ok_or(ImportError::NoGames)??)
}

impl Screen for GameList {
    fn status(&self, _: &Context) -> Status {
        Status {
            controls: Controls::of(self.scope(), |action| self.in_footer(action)),
            input: InputMode::Text,
            can_cancel: !self.finder.text().is_empty(),
            min_size: MIN_SIZE,
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Control(..) => event.action().into_iter().for_each(|action| self.act(action, cx)),
            Event::Cancel => self.step_back(cx),
            Event::Tick => {}
            _ => self.handle_other(event, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let is_refusal = self.refusal.is_some() || self.finder.chosen().is_some_and(Row::is_bad);
        let captions = Captions {
            detail: &format!("review · {}", self.source.title()),
            title: &self.title(),
            prompt: &self.prompt(),
            prompt_style: prompt_style(is_refusal),
        };
        let places = self.finder.draw_frame(canvas, &captions);
        if self.listing.is_some() {
            progress_bar(canvas, places.corner, self.bytes_read, self.stamp.size);
        }
        let columns = Columns::new(places.header, self.finder.items().len());
        columns.draw_headings(canvas);
        self.finder.draw_rows(canvas, &places, |canvas, room, row| row.draw(canvas, room, &columns));
    }

    fn help(&self) -> Vec<HelpPage> {
        vec![help::files_page()]
    }
}

impl GameList {
    pub fn scope(&self) -> Scope {
        LISTS
    }

    fn in_footer(&self, _: ListAction) -> bool {
        true
    }

    pub fn act(&mut self, action: ListAction, cx: &mut Context) {
        self.refusal = None;
        if action == ListAction::Open { self.open(cx) } else { self.finder.step(action) }
    }

    fn handle_other(&mut self, event: Event, cx: &mut Context) {
        match self.finder.handle(&event) {
            Change::Clicked => self.act(ListAction::Open, cx),
            Change::Moved | Change::Typed => self.refusal = None,
            Change::Nothing if matches!(event, Event::Answer) => self.take_answers(cx),
            Change::Nothing => {}
        }
    }

    fn step_back(&mut self, _: &mut Context) {
        self.finder.clear_line();
    }
}
