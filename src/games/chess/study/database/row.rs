//! One game as a row of the list.

use ratatui::layout::{Constraint, Layout, Rect};

use super::filter_list::{Searchable, folded};
use crate::games::chess::pgn::{GameTree, Location, ParsedGame};
use crate::text::{capitalised, truncate};
use crate::ui::{Canvas, Role};

/// Tags that can be searched but have no column.
const ALSO_SEARCHED: [&str; 6] = ["ChapterName", "Site", "ECO", "Opening", "Variant", "Red"];
const MAX_CELL_WIDTH: u16 = 80;
const HEADINGS: [&str; 7] = ["", "White", "Black", "Result", "Moves", "Date", "Event"];
/// From these widths on there is room for the event, and for the whole date.
const MIN_WIDTH_FOR_EVENT: u16 = 60;
const MIN_WIDTH_FOR_DATE: u16 = 90;

pub struct GameRow {
    number: usize,
    pub location: Location,
    /// Shown in place of the players, for a chapter of a study or a game without names.
    title: Box<str>,
    white: Box<str>,
    black: Box<str>,
    result: Box<str>,
    moves: u32,
    date: Box<str>,
    event: Box<str>,
    error: Option<Box<str>>,
    words: Box<str>,
}

impl GameRow {
    pub fn new(number: usize, parsed: &ParsedGame) -> Self {
        let tag = |name| cell(&parsed.game, name);
        let [white, black, date, event] = ["White", "Black", "Date", "Event"].map(tag);
        let result = &parsed.game.result;
        let flag = if parsed.error.is_some() { "error" } else { "" };
        let others = ALSO_SEARCHED.map(tag).join(" ");
        let players = parsed.game.variant().players().len();
        Self {
            words: folded(&format!("{number} {white} {black} {result} {date} {event} {others} {flag}"))
                .into(),
            title: title(&parsed.game).into(),
            number,
            location: parsed.location,
            white,
            black,
            result: result.replace("1/2", "½").into(),
            moves: parsed.game.main_line().len().div_ceil(players) as u32,
            date: date.trim_end_matches(['?', '.']).into(),
            event,
            error: parsed.error.as_ref().map(|error| error.to_string().into()),
        }
    }

    pub fn is_bad(&self) -> bool {
        self.error.is_some()
    }

    /// A line about it, which includes what its columns may cut off.
    pub fn description(&self) -> String {
        if let Some(error) = &self.error {
            return format!("{}.", capitalised(error));
        }
        let players = format!("{} – {}", or_unknown(&self.white), or_unknown(&self.black));
        let parts =
            [if self.title.is_empty() { players.as_str() } else { &self.title }, &self.event, &self.date];
        let mut parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        parts.dedup();
        parts.join(" · ")
    }

    pub fn draw(&self, canvas: &mut Canvas, row: Rect, columns: &Columns) {
        let [number, white, black, result, moves, date, event] =
            columns.0.map(|column| Rect { y: row.y, ..column });
        canvas.text_right(number, &self.number.to_string(), Role::Dim);
        let has_title = !self.title.is_empty();
        let first = if has_title && self.error.is_none() { white.union(black) } else { white };
        canvas.text_in(first, if has_title { &self.title } else { or_unknown(&self.white) }, Role::Text);
        if let Some(error) = &self.error {
            let rest = Rect { width: row.right().saturating_sub(black.x), ..black };
            canvas.text_in(rest, &format!("✗ {error}"), Role::Bad);
            return;
        }
        if !has_title {
            canvas.text_in(black, or_unknown(&self.black), Role::Text);
        }
        canvas.text_centred(
            result,
            &self.result.replace('½', if canvas.look.ascii { "=" } else { "½" }),
            Role::Text.bold(),
        );
        canvas.text_right(moves, &self.moves.to_string(), Role::Dim);
        canvas.within(date).text(date.x, date.y, &self.date, Role::Dim);
        canvas.within(event).text_in(event, &self.event, Role::Dim);
    }
}

impl Searchable for GameRow {
    fn words(&self) -> &str {
        &self.words
    }
}

/// Where each of the [`HEADINGS`] stands.
pub struct Columns([Rect; 7]);

impl Columns {
    pub fn new(header: Rect, games: usize) -> Self {
        use Constraint::{Fill, Length};
        let (date, event) = match header.width {
            ..MIN_WIDTH_FOR_EVENT => (Length(0), Length(0)),
            MIN_WIDTH_FOR_EVENT..MIN_WIDTH_FOR_DATE => (Length(4), Fill(1)),
            MIN_WIDTH_FOR_DATE.. => (Length(10), Fill(1)),
        };
        let number = Length(games.to_string().len() as u16);
        Self(
            Layout::horizontal([number, Fill(1), Fill(1), Length(6), Length(5), date, event])
                .spacing(1)
                .areas(header),
        )
    }

    pub fn draw_headings(&self, canvas: &mut Canvas) {
        for (column, heading) in self.0.into_iter().zip(HEADINGS) {
            canvas.within(column).text_in(column, heading, Role::Dim.bold());
        }
    }
}

fn cell(game: &GameTree, tag: &str) -> Box<str> {
    truncate(game.tags.known(tag).unwrap_or_default(), MAX_CELL_WIDTH).into()
}

/// Studies without a `ChapterName` tag write the event as `Study: Chapter`.
fn title(game: &GameTree) -> String {
    let has_players = game.tags.known("White").or(game.tags.known("Black")).is_some();
    let event = game.tags.known("Event").filter(|_| !has_players);
    let chapter = event.map(|event| event.split_once(": ").map_or(event, |(_, chapter)| chapter));
    truncate(game.tags.known("ChapterName").or(chapter).unwrap_or_default(), MAX_CELL_WIDTH)
}

fn or_unknown(name: &str) -> &str {
    if name.is_empty() { "?" } else { name }
}
