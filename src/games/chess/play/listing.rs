//! A box of lists over the game, shown one at a time.

use std::cell::Cell;

use ratatui::layout::Rect;

use crate::games::chess::commands::lists::List;
use crate::text;
use crate::ui::widgets::{popup, scroll_marks};
use crate::ui::{Canvas, Click, Key, Role};

const WIDEST: u16 = 60;
/// The frame of a popup, and a gap around it.
const SURROUND: u16 = 6;
const SCROLL_STEP: usize = 5;

pub struct Listing {
    lists: Vec<List>,
    shown: usize,
    /// The first line shown. Only drawing knows how far that can go.
    top: Cell<usize>,
}

impl Listing {
    pub fn new(lists: Vec<List>) -> Self {
        Self { lists, shown: 0, top: Cell::new(0) }
    }

    pub fn more_than_one(&self) -> bool {
        self.lists.len() > 1
    }

    /// Says whether the box stays open.
    pub fn key(&mut self, key: Key) -> bool {
        match key {
            Key::Left | Key::BackTab => self.turn(self.lists.len().saturating_sub(1)),
            Key::Right | Key::Tab => self.turn(1),
            Key::PageUp => self.top.set(self.top.get().saturating_sub(SCROLL_STEP)),
            Key::PageDown => self.top.set(self.top.get().saturating_add(SCROLL_STEP)),
            _ => return false,
        }
        true
    }

    fn turn(&mut self, by: usize) {
        self.shown = (self.shown + by) % self.lists.len().max(1);
        self.top.set(0);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(list) = self.lists.get(self.shown) else { return };
        let area = canvas.area();
        let longest = list.lines.iter().chain([&list.title]).map(|line| text::width(line)).max().unwrap_or(0);
        let width = longest.min(WIDEST).min(area.width.saturating_sub(SURROUND));
        let lines: Vec<_> = list.lines.iter().flat_map(|line| text::wrap(line, width)).collect();
        let height = lines.len().min(area.height.saturating_sub(SURROUND).into());
        let inside = popup(canvas, &list.title, width, height as u16);
        canvas.on_click(area, Click::Key(Key::Esc));
        self.top.set(self.top.get().min(lines.len() - height));
        let visible = self.top.get()..self.top.get() + height;
        for (line, row) in lines[visible.clone()].iter().zip(inside.rows()) {
            canvas.text_in(row, line, Role::Text);
        }
        scroll_marks(canvas, inside, &visible, lines.len());
        if self.more_than_one() {
            let foot = Rect { y: inside.bottom() + 1, height: 1, ..inside };
            canvas.text_right(
                foot,
                &format!(" ◂ {} of {} ▸ ", self.shown + 1, self.lists.len()),
                canvas.accent,
            );
            canvas.on_click(foot, Click::Key(Key::Right));
        }
    }
}
