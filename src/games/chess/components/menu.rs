//! A list of choices, in two columns where there is room. Each shows the key that chooses it at once.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::Layout;

use super::{Popup, PopupStatus};
use crate::game::{Context, Event};
use crate::ui::widgets::{ListCursor, ListRow, list_row, popup, scroll_marks};
use crate::ui::{Canvas, Controls, Key, Role};

const COLUMN_WIDTH: u16 = 34;
/// The columns that a box's border and padding take.
const FRAME_WIDTH: u16 = 6;

pub struct MenuEntry<T> {
    pub value: T,
    pub label: String,
    pub keys: Vec<Key>,
}

pub struct Menu<T> {
    title: String,
    entries: Vec<MenuEntry<T>>,
    /// How many of them are in the left column.
    split: usize,
    cursor: ListCursor,
}

impl<T> Menu<T> {
    pub fn new(title: &str, [mut entries, right]: [Vec<MenuEntry<T>>; 2]) -> Self {
        let split = entries.len();
        entries.extend(right);
        Self { title: title.into(), entries, split, cursor: ListCursor::default() }
    }

    fn switch_column(&mut self) {
        self.cursor.index = match self.cursor.index.checked_sub(self.split) {
            Some(row) => row.min(self.split.saturating_sub(1)),
            None => (self.cursor.index + self.split).min(self.entries.len() - 1),
        };
    }
}

impl<T: Copy> Popup for Menu<T> {
    type Answer = T;

    fn handle(&mut self, event: &Event, _: &mut Context) -> Option<T> {
        let index = match *event {
            Event::Click(_) => event.clicked::<ListRow>()?.0,
            Event::Key(Key::Enter | Key::SPACE) => self.cursor.index,
            Event::Key(Key::Left | Key::Right) => {
                self.switch_column();
                return None;
            }
            Event::Key(key) => {
                self.cursor.key(key, self.entries.len());
                self.entries.iter().position(|entry| entry.keys.contains(&key.normalized()))?
            }
            _ => return None,
        };
        self.entries.get(index).map(|entry| entry.value)
    }

    fn status(&self) -> PopupStatus {
        PopupStatus { controls: Controls::default(), ..PopupStatus::question() }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (count, area) = (self.entries.len(), canvas.area());
        let rows = self.split.max(count - self.split) as u16;
        let columns = if area.width >= 2 * COLUMN_WIDTH + FRAME_WIDTH && area.height >= rows + 4 {
            let inside = popup(canvas, &self.title, 2 * COLUMN_WIDTH, rows);
            let [left, right] = Layout::horizontal([Fill(1); 2]).areas(inside);
            vec![(0..self.split, left), (self.split..count, right)]
        } else {
            let inside = popup(canvas, &self.title, COLUMN_WIDTH, count as u16);
            let visible = self.cursor.visible(count, inside.height);
            scroll_marks(canvas, inside, &visible, count);
            vec![(visible, inside)]
        };
        for (index, row) in columns.into_iter().flat_map(|(indices, column)| indices.zip(column.rows())) {
            let (entry, room) =
                (&self.entries[index], list_row(canvas, row, ListRow(index), index == self.cursor.index));
            canvas.text_in(room, &entry.label, Role::Text);
            if let Some(key) = entry.keys.first() {
                canvas.text_right(room, &key.label(), canvas.accent.bold());
            }
        }
    }
}
