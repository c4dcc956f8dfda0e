//! Choosing from a list that may be longer than its window.

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::Rect;

use crate::ui::{Canvas, Click, Key, Role};

const PAGE: usize = 10;

/// The click target of a row, for a screen with one list.
#[derive(Clone, Copy)]
pub struct ListRow(pub usize);

#[derive(Clone, Debug, Default)]
pub struct ListCursor {
    pub index: usize,
    /// The first row shown. Only drawing knows the window's height, so it moves this.
    top: Cell<usize>,
}

impl ListCursor {
    pub fn at(index: usize) -> Self {
        Self { index, top: Cell::new(0) }
    }

    /// Moves within `length` rows; `false` if the key is not one that does.
    pub fn key(&mut self, key: Key, length: usize) -> bool {
        let last = length.saturating_sub(1);
        self.index = match key.normalized() {
            Key::Up | Key::Char('k') => self.index.checked_sub(1).unwrap_or(last),
            Key::Down | Key::Char('j') if self.index < last => self.index + 1,
            Key::PageUp => self.index.saturating_sub(PAGE),
            Key::PageDown => (self.index + PAGE).min(last),
            Key::Home | Key::Down | Key::Char('j') => 0,
            Key::End => last,
            _ => return false,
        };
        true
    }

    /// Draws the rows that show, with their scroll marks. `item` fills in the row with an index.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        length: usize,
        item: impl Fn(&mut Canvas, Rect, usize),
    ) {
        let visible = self.visible(length, area.height);
        for (index, row) in visible.clone().zip(area.rows()) {
            let room = list_row(canvas, row, ListRow(index), index == self.index);
            item(canvas, room, index);
        }
        scroll_marks(canvas, area, &visible, length);
    }

    /// The rows to show in a window `height` high, scrolled just enough to hold the cursor.
    pub fn visible(&self, length: usize, height: u16) -> Range<usize> {
        self.visible_with_margin(length, height, 0)
    }

    /// As [`Self::visible`], but also showing `margin` rows above the cursor, where a heading may be.
    pub fn visible_with_margin(&self, length: usize, height: u16, margin: usize) -> Range<usize> {
        let height = usize::from(height);
        let top = self
            .top
            .get()
            .min(self.index.saturating_sub(margin))
            .max((self.index + 1).saturating_sub(height));
        self.top.set(top.min(length.saturating_sub(height)));
        self.top.get()..length.min(self.top.get() + height)
    }
}

/// Makes `area` a clickable row, highlighted if chosen, and returns the room for its text.
pub fn list_row(canvas: &mut Canvas, area: Rect, target: impl Copy + 'static, chosen: bool) -> Rect {
    canvas.fill(area, if chosen { Role::Selection } else { Role::Background });
    if chosen {
        canvas.text(area.x.saturating_add(1), area.y, "▶", canvas.accent);
    }
    canvas.on_click(area, Click::on(target));
    Rect { x: area.x.saturating_add(3), width: area.width.saturating_sub(4), ..area }
}

/// Arrows in the column right of `area`, where there is more above or below.
pub fn scroll_marks(canvas: &mut Canvas, area: Rect, visible: &Range<usize>, length: usize) {
    let marks = [
        (visible.start > 0, area.y, "▲", Key::PageUp),
        (visible.end < length, area.bottom().saturating_sub(1), "▼", Key::PageDown),
    ];
    for (_, y, mark, key) in marks.into_iter().filter(|(more, ..)| *more) {
        canvas.text(area.right(), y, mark, canvas.accent);
        canvas.on_click(Rect::new(area.right(), y, 1, 1), Click::Key(key));
    }
}
