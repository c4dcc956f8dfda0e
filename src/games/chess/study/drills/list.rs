//! A list of drills under headings, in the side column of a board that shows the chosen one.

use ratatui::layout::{Margin, Rect, Size};

use super::controls::{DRILL_LIST, ListAction};
use crate::game::{Event, Status};
use crate::text;
use crate::ui::widgets::{Emphasis, ListCursor, ListRow, list_row, panel, scroll_marks};
use crate::ui::{Canvas, Controls, Key, PointerKind, Role};

pub struct ListEntry {
    /// Entries in a row with the same heading are listed under it. An empty one takes no row.
    pub heading: String,
    pub name: String,
    /// A word or a sign at the right of the row.
    pub note: (String, Role),
}

#[derive(Default)]
pub struct DrillList {
    entries: Vec<ListEntry>,
    /// For each row, its entry and whether it is only that entry's heading.
    rows: Vec<(usize, bool)>,
    /// It counts rows, and never rests on a heading.
    cursor: ListCursor,
}

impl DrillList {
    pub fn new(entries: Vec<ListEntry>, chosen: usize) -> Self {
        let mut rows = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let previous = index.checked_sub(1).map_or("", |previous| &entries[previous].heading);
            rows.extend((entry.heading != previous).then_some((index, true)));
            rows.push((index, false));
        }
        let mut list = Self { entries, rows, cursor: ListCursor::default() };
        list.choose(chosen);
        list
    }

    pub fn chosen(&self) -> usize {
        self.rows.get(self.cursor.index).map_or(0, |&(index, _)| index)
    }

    fn choose(&mut self, entry: usize) {
        self.cursor.index = self.rows.partition_point(|&(index, _)| index <= entry).saturating_sub(1);
    }

    pub fn screen_status(min_size: Size) -> Status {
        Status { controls: Controls::of::<ListAction>(DRILL_LIST, |_| true), min_size, ..Status::default() }
    }

    /// Returns whether the chosen entry is to be started: by its key, or by a second click.
    pub fn handle(&mut self, event: &Event) -> bool {
        if let Some(ListRow(entry)) = event.clicked() {
            let was_chosen = entry == self.chosen();
            self.choose(entry);
            return was_chosen;
        }
        let key = match (event, event.action()) {
            (_, Some(ListAction::Start)) => return true,
            (_, Some(ListAction::Up)) => Key::Up,
            (_, Some(ListAction::Down)) => Key::Down,
            (Event::Pointer(pointer), _) if pointer.kind == PointerKind::WheelUp => Key::Up,
            (Event::Pointer(pointer), _) if pointer.kind == PointerKind::WheelDown => Key::Down,
            (&Event::Key(key), _) => key,
            _ => return false,
        };
        let mut among_entries = ListCursor::at(self.chosen());
        among_entries.key(key, self.entries.len());
        self.choose(among_entries.index);
        false
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, title: &str) {
        let inside = panel(canvas, area, title, Emphasis::Strong);
        let visible = self.cursor.visible_with_margin(self.rows.len(), inside.height, 1);
        for (&(index, is_heading), row) in self.rows[visible.clone()].iter().zip(inside.rows()) {
            let ListEntry { heading, name, note: (note, role) } = &self.entries[index];
            if is_heading {
                canvas.text_in(row.inner(Margin::new(1, 0)), heading, Role::Dim.bold());
                continue;
            }
            let room = list_row(canvas, row, ListRow(index), index == self.chosen());
            let note_width = if note.is_empty() { 0 } else { text::width(note) + 1 };
            canvas.text_in(Rect { width: room.width.saturating_sub(note_width), ..room }, name, Role::Text);
            canvas.text_right(room, note, *role);
        }
        scroll_marks(canvas, inside, &visible, self.rows.len());
    }
}
