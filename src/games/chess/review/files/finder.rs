//! A list under a search line, as both the files and the games are shown.

use ratatui::layout::{Margin, Rect, Size};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::game::Event;
use crate::games::chess::review::controls::ListAction;
use crate::ui::PointerKind;
use crate::ui::widgets::{Emphasis, ListCursor, ListRow, TextLine, heading, list_row, panel, scroll_marks};
use crate::ui::{Canvas, Key, Role, Style, centred, take_bottom, take_top};

pub const MIN_SIZE: Size = Size::new(44, 12);
const WIDEST: u16 = 124;
const WHEEL_ROWS: usize = 3;
const PROMPT_ROWS: u16 = 2;

/// Something that can be searched for.
pub trait Findable {
    /// Its words, [`folded`].
    fn words(&self) -> &str;
}

/// What an event asks of the list's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Nothing,
    Moved,
    Typed,
    Clicked,
}

pub struct Finder<T> {
    line: TextLine,
    items: Vec<T>,
    /// The indices of the items that hold every word of the line.
    matches: Vec<usize>,
    cursor: ListCursor,
}

/// What is written around the rows.
pub struct Captions<'a> {
    pub detail: &'a str,
    pub title: &'a str,
    pub prompt: &'a str,
    pub prompt_style: Style,
}

/// The parts of the screen that are left for its owner to fill.
pub struct Places {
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

impl<T: Findable> Finder<T> {
    pub fn new() -> Self {
        Self {
            line: TextLine::default(),
            items: Vec::new(),
            matches: Vec::new(),
            cursor: ListCursor::default(),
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
    pub fn clear_line(&mut self) {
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

    pub fn step(&mut self, action: ListAction) {
        self.cursor.key(if action == ListAction::Up { Key::Up } else { Key::Down }, self.matches.len());
    }

    pub fn handle(&mut self, event: &Event) -> Change {
        let before = self.line.text().to_owned();
        let last = self.matches.len().saturating_sub(1);
        match event {
            Event::Key(key @ (Key::PageUp | Key::PageDown | Key::Home | Key::End)) => {
                self.cursor.key(*key, self.matches.len());
            }
            Event::Key(key) => drop(self.line.key(*key)),
            Event::Paste(text) => self.line.paste(text),
            Event::Click(target) => {
                let Some(ListRow(row)) = target.get() else { return Change::Nothing };
                self.cursor.index = last.min(row);
                return Change::Clicked;
            }
            Event::Pointer(pointer) if pointer.kind == PointerKind::WheelUp => {
                self.cursor.index = self.cursor.index.saturating_sub(WHEEL_ROWS);
            }
            Event::Pointer(pointer) if pointer.kind == PointerKind::WheelDown => {
                self.cursor.index = last.min(self.cursor.index + WHEEL_ROWS);
            }
            _ => return Change::Nothing,
        }
        if self.line.text() == before {
            return Change::Moved;
        }
        (self.matches, self.cursor) = (Vec::new(), ListCursor::default());
        self.search_from(0);
        Change::Typed
    }

    pub fn draw_frame(&self, canvas: &mut Canvas, captions: &Captions) -> Places {
        let area = canvas.area();
        let mut rest = centred(area, area.width.saturating_sub(4).min(WIDEST), area.height);
        let gap = u16::from(area.height > 16);
        heading(canvas, take_top(&mut rest, 1 + gap), "Chess", captions.detail);
        self.line.draw(canvas, take_top(&mut rest, 1), " Find: ");
        let prompt = take_bottom(&mut rest, PROMPT_ROWS).inner(Margin::new(1, 0));
        canvas.paragraph(prompt, captions.prompt, captions.prompt_style);
        let mut rows = panel(canvas, rest, captions.title, Emphasis::Quiet);
        let corner = Rect::new(rest.x + rest.width * 2 / 3, rest.y, (rest.width / 3).saturating_sub(3), 1);
        let header = take_top(&mut rows, 1);
        let header = Rect { x: header.x + 3, width: header.width.saturating_sub(4), ..header };
        Places { corner, header, rows }
    }

    pub fn draw_rows(&self, canvas: &mut Canvas, places: &Places, draw: impl Fn(&mut Canvas, Rect, &T)) {
        let visible = self.cursor.visible(self.matches.len(), places.rows.height);
        for (index, row) in visible.clone().zip(places.rows.rows()) {
            let room = list_row(canvas, row, ListRow(index), index == self.cursor.index);
            draw(canvas, room, &self.items[self.matches[index]]);
        }
        scroll_marks(canvas, places.rows, &visible, self.matches.len());
    }
}

pub fn prompt_style(is_refusal: bool) -> Style {
    if is_refusal { Role::Bad.bold() } else { Role::Text.into() }
}
