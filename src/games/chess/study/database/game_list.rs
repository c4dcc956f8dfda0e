//! A file's games. The list fills in from a job, and can be searched and opened meanwhile.

use std::mem;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::filter_list::{Captions, FilterList, ListChange};
use super::row::{Columns, GameRow};
use super::source::GameSource;
use super::{ReviewOptions, help};
use crate::game::{Context, Event, HelpPage, Navigation, Screen, Status, Task, Worker};
use crate::games::chess::pgn::{ImportError, Location, ParsedGame};
use crate::games::chess::rules::Variant;
use crate::games::chess::study::analysis::AnalysisBoard;
use crate::games::chess::view::Tone;
use crate::platform::Platform;
use crate::text::{capitalised, count};
use crate::ui::Canvas;
use crate::ui::widgets::progress_bar;

/// The first batch fills a screen at once, and the later ones do not flood the loop.
const FIRST_BATCH: usize = 64;
const BATCH: usize = 1024;
/// The list holds some 300 bytes for each.
const MAX_GAMES: usize = 1_000_000;

enum ListUpdate {
    /// The variant of the first game, which names the list.
    Variant(Arc<Variant>),
    Games {
        rows: Vec<GameRow>,
        bytes_read: u64,
    },
    Ended(anyhow::Result<()>),
}

enum ChosenGame {
    Parsed(Box<ParsedGame>),
    /// The file has changed since it was listed, so the game's location no longer holds.
    Stale(GameSource),
}

pub struct GameList {
    source: GameSource,
    options: ReviewOptions,
    variant: Arc<Variant>,
    list: FilterList<GameRow>,
    bad_games: usize,
    bytes_read: u64,
    listing: Option<Task<ListUpdate>>,
    opening: Option<Task<Result<ChosenGame, ImportError>>>,
}

impl GameList {
    pub fn new(source: GameSource, options: ReviewOptions, cx: &mut Context) -> Self {
        let (to_list, default_variant) = (source.clone(), Arc::clone(&options.default_variant));
        let listing =
            cx.spawn(move |worker| worker.send(ListUpdate::Ended(list(&to_list, &default_variant, worker))));
        Self {
            source,
            variant: Arc::clone(&options.default_variant),
            options,
            list: FilterList::new(),
            bad_games: 0,
            bytes_read: 0,
            listing: Some(listing),
            opening: None,
        }
    }

    fn open(&mut self, cx: &mut Context) {
        let Some(location) = self.list.chosen().map(|row| row.location) else { return };
        let (source, default_variant) = (self.source.clone(), Arc::clone(&self.options.default_variant));
        self.opening = Some(cx.spawn(move |worker| {
            worker.send(read_game(worker.platform(), &source, &default_variant, location))
        }));
    }

    fn collect_answers(&mut self, cx: &mut Context) {
        while let Some(update) = self.listing.as_ref().and_then(Task::answer) {
            match update {
                ListUpdate::Variant(variant) => self.variant = variant,
                ListUpdate::Games { rows, bytes_read } => {
                    self.bad_games += rows.iter().filter(|row| row.is_bad()).count();
                    self.bytes_read = bytes_read;
                    self.list.extend(rows);
                }
                ListUpdate::Ended(result) => {
                    self.listing = None;
                    result.unwrap_or_else(|error| self.list.status.error(error));
                    if self.list.items().len() == 1 && self.bad_games == 0 {
                        self.open(cx);
                    }
                }
            }
        }
        let review = match self.opening.as_ref().and_then(Task::answer) {
            None => return,
            Some(Ok(ChosenGame::Stale(source))) => {
                *self = Self::new(source, self.options.clone(), cx);
                return cx.notify("The file has changed, so it is read again.");
            }
            Some(Ok(ChosenGame::Parsed(game))) => {
                AnalysisBoard::of_parsed(*game, self.options.clone()).map_err(Into::into)
            }
            Some(Err(error)) => Err(error),
        };
        match review {
            Ok(review) => cx.navigate(Navigation::Open(Box::new(review))),
            Err(error) => self.list.status.error(format!("this game cannot be opened: {error}")),
        }
    }

    fn title(&self) -> String {
        let (found, all) = (self.list.match_count(), self.list.items().len());
        let games =
            if found == all { count(all, "game") } else { format!("{found} of {}", count(all, "game")) };
        if self.bad_games == 0 { games } else { format!("{games}, {}", count(self.bad_games, "error")) }
    }

    fn prompt(&self) -> String {
        match self.list.chosen() {
            Some(row) => row.description(),
            None if self.listing.is_some() => "Reading…".into(),
            None if self.list.items().is_empty() => capitalised(&ImportError::NoGames.to_string()),
            None => "No game has all of those words.".into(),
        }
    }
}

fn list(
    source: &GameSource,
    default_variant: &Arc<Variant>,
    worker: &Worker<ListUpdate>,
) -> anyhow::Result<()> {
    let mut games = source.games(worker.platform())?.expecting(default_variant);
    let (mut rows, mut number) = (Vec::new(), 0);
    let result = loop {
        number += 1;
        let parsed = match games.next().filter(|_| !worker.cancelled().load(Ordering::Relaxed)) {
            None => break Ok(()),
            Some(Err(error)) => break Err(error.into()),
            Some(Ok(_)) if number > MAX_GAMES => {
                break Err(anyhow::anyhow!("only the first {MAX_GAMES} games are listed"));
            }
            Some(Ok(parsed)) => parsed,
        };
        if number == 1 {
            worker.send(ListUpdate::Variant(Arc::clone(parsed.game.variant())));
        }
        rows.push(GameRow::new(number, &parsed));
        if number == FIRST_BATCH || rows.len() == BATCH {
            worker.send(ListUpdate::Games { rows: mem::take(&mut rows), bytes_read: games.bytes_read() });
        }
    };
    worker.send(ListUpdate::Games { rows, bytes_read: games.bytes_read() });
    result
}

fn read_game(
    platform: &dyn Platform,
    source: &GameSource,
    default_variant: &Arc<Variant>,
    location: Location,
) -> Result<ChosenGame, ImportError> {
    if let Some(current) = source.changed(platform)? {
        return Ok(ChosenGame::Stale(current));
    }
    let mut games = source.games(platform)?.expecting(default_variant).starting_at(location);
    Ok(ChosenGame::Parsed(Box::new(games.next().ok_or(ImportError::NoGames)??)))
}

impl Screen for GameList {
    fn status(&self, _: &Context) -> Status {
        self.list.screen_status()
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        if matches!(event, Event::Answer) {
            self.collect_answers(cx);
        } else if let Some(ListChange::Entered | ListChange::Clicked) = self.list.handle(&event) {
            self.open(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let captions = Captions {
            name: self.variant.name(),
            detail: &format!("review · {}", self.source.title()),
            title: &self.title(),
            prompt: &self.prompt(),
            tone: if self.list.chosen().is_some_and(GameRow::is_bad) { Tone::Refusal } else { Tone::Plain },
        };
        let areas = self.list.draw_frame(canvas, &captions);
        if self.listing.is_some() {
            progress_bar(canvas, areas.corner, self.bytes_read, self.source.size());
        }
        let columns = Columns::new(areas.header, self.list.items().len());
        columns.draw_headings(canvas);
        self.list.draw_rows(canvas, &areas, |canvas, area, row| row.draw(canvas, area, &columns));
    }

    fn help(&self) -> Vec<HelpPage> {
        vec![help::files_page()]
    }
}
