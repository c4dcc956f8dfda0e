//! A list under a search line, which shows both the files and the games.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::controls::{LISTS, ListAction};
use crate::game::{Event, InputMode, Status};
use crate::games::chess::components::StatusLine;
use crate::games::chess::view::Tone;
use crate::ui::widgets::{Emphasis, ListCursor, ListRow, TextLine, heading, list_row, panel, scroll_marks};
use crate::ui::{Canvas, Controls, Key, PointerKind, Role, centred};

const MIN_SIZE: Size = Size::new(44, 12);
const MAX_WIDTH: u16 = 124;
const WHEEL_ROWS: usize = 3;
const PROMPT_ROWS: u16 = 2;

/// Something that can be searched for.
pub trait Searchable {
    /// Its words, [`folded`].
    fn words(&self) -> &str;
}

/// What an event asks of the list's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListChange {
    Typed,
    Entered,
    Clicked,
}

pub struct FilterList<T> {
    line: TextLine,
    items: Vec<T>,
    /// The indices of the items that hold every word of the line.
    matches: Vec<usize>,
    cursor: ListCursor,
    pub status: StatusLine,
}

/// What is written around the rows.
pub struct Captions<'a> {
    pub name: &'a str,
    pub detail: &'a str,
    pub title: &'a str,
    pub prompt: &'a str,
    pub tone: Tone,
}

/// The parts of the screen that are left for its owner to fill.
pub struct ListAreas {
    /// The panel's top border, to the right of its title.
    pub corner: Rect,
    /// The row above the items.
    pub header: Rect,
    rows: Rect,
}

/// `text` without capitals or accents, so that `reti` finds Réti.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).collect()
}

impl<T: Searchable> FilterList<T> {
    pub fn new() -> Self {
        Self::with_text("")
    }

    pub fn with_text(text: &str) -> Self {
        Self {
            status: StatusLine::default(),
            line: TextLine::new(text),
            items: Vec::new(),
            matches: Vec::new(),
            cursor: ListCursor::default(),
        }
    }

    pub fn screen_status(&self) -> Status {
        Status {
            controls: Controls::of::<ListAction>(LISTS, |_| true),
            input: InputMode::Text,
            can_cancel: !self.text().is_empty(),
            min_size: MIN_SIZE,
            stays_open: true,
            ..Status::default()
        }
    }

    pub fn text(&self) -> &str {
        self.line.text()
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn match_count(&self) -> usize {
        self.matches.len()
    }

    pub fn chosen(&self) -> Option<&T> {
        self.matches.get(self.cursor.index).map(|&index| &self.items[index])
    }

    pub fn extend(&mut self, items: Vec<T>) {
        let known = self.items.len();
        self.items.extend(items);
        self.search_from(known);
    }

    /// Empties the line, and stays on the chosen item.
    fn clear_line(&mut self) {
        self.cursor = ListCursor::at(self.matches.get(self.cursor.index).copied().unwrap_or(0));
        self.line = TextLine::default();
        self.matches = (0..self.items.len()).collect();
    }

    fn search_from(&mut self, first: usize) {
        let query = folded(self.line.text());
        let wanted: Vec<_> = query.split_whitespace().collect();
        let fits = |&index: &usize| wanted.iter().all(|word| self.items[index].words().contains(word));
        self.matches.extend((first..self.items.len()).filter(fits));
    }

    pub fn handle(&mut self, event: &Event) -> Option<ListChange> {
        let (before, count) = (self.line.text().to_owned(), self.matches.len());
        let mut change = None;
        match (event, event.action()) {
            (_, Some(ListAction::Up)) => drop(self.cursor.key(Key::Up, count)),
            (_, Some(ListAction::Down)) => drop(self.cursor.key(Key::Down, count)),
            (_, Some(ListAction::Open)) => change = Some(ListChange::Entered),
            (Event::Key(key @ (Key::PageUp | Key::PageDown | Key::Home | Key::End)), _) => {
                self.cursor.key(*key, count);
            }
            (Event::Key(key), _) => drop(self.line.key(*key)),
            (Event::Paste(text), _) => self.line.paste(text),
            (Event::Click(target), _) => {
                (self.cursor.index, change) = (target.get::<ListRow>()?.0, Some(ListChange::Clicked))
            }
            (Event::Pointer(pointer), _) if pointer.kind == PointerKind::WheelUp => {
                self.cursor.index = self.cursor.index.saturating_sub(WHEEL_ROWS);
            }
            (Event::Pointer(pointer), _) if pointer.kind == PointerKind::WheelDown => {
                self.cursor.index = (self.cursor.index + WHEEL_ROWS).min(count.saturating_sub(1));
            }
            (Event::Cancel, _) => self.clear_line(),
            _ => return None,
        }
        self.status.clear();
        if self.line.text() == before || matches!(event, Event::Cancel) {
            return change;
        }
        (self.matches, self.cursor) = (Vec::new(), ListCursor::default());
        self.search_from(0);
        Some(ListChange::Typed)
    }

    pub fn draw_frame(&self, canvas: &mut Canvas, captions: &Captions) -> ListAreas {
        let area = canvas.area();
        let page = centred(area, area.width.saturating_sub(4).min(MAX_WIDTH), area.height);
        let rows = [Length(1 + u16::from(area.height > 16)), Length(1), Fill(1), Length(PROMPT_ROWS)];
        let [title, line, body, prompt] = Layout::vertical(rows).areas(page);
        heading(canvas, title, captions.name, captions.detail);
        self.line.draw(canvas, line, " Find: ");
        let (text, tone) = self.status.text(captions.prompt, captions.tone);
        let style = if tone == Tone::Refusal { Role::Bad.bold() } else { Role::Text.into() };
        canvas.paragraph(prompt.inner(Margin::new(1, 0)), &text, style);
        let inside = panel(canvas, body, captions.title, Emphasis::Quiet);
        let [header, rows] = Layout::vertical([Length(1), Fill(1)]).areas(inside);
        let [_, header, _] = Layout::horizontal([Length(3), Fill(1), Length(1)]).areas(header);
        let [_, corner, _] =
            Layout::horizontal([Fill(5), Fill(2), Length(3)]).areas(Rect { height: 1, ..body });
        ListAreas { corner, header, rows }
    }

    pub fn draw_rows(&self, canvas: &mut Canvas, areas: &ListAreas, draw: impl Fn(&mut Canvas, Rect, &T)) {
        let visible = self.cursor.visible(self.matches.len(), areas.rows.height);
        for (index, row) in visible.clone().zip(areas.rows.rows()) {
            let room = list_row(canvas, row, ListRow(index), index == self.cursor.index);
            draw(canvas, room, &self.items[self.matches[index]]);
        }
        scroll_marks(canvas, areas.rows, &visible, self.matches.len());
    }
}
