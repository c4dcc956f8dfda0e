//! The players' chat.

use std::collections::VecDeque;

use ratatui::layout::Rect;

use crate::game::Event;
use crate::games::chess::components::as_key;
use crate::games::chess::lichess::api::ChatLine;
use crate::text;
use crate::ui::widgets::TextLine;
use crate::ui::{Canvas, Key, Role, take_bottom};

const MAX_LINES: usize = 100;
/// Lichess's limit.
const MAX_CHARACTERS: usize = 140;
/// The name under which Lichess writes its own notices.
const LICHESS: &str = "lichess";

#[derive(Default)]
pub struct Chat {
    lines: VecDeque<ChatLine>,
    /// While the player is writing.
    pub typed: Option<TextLine>,
}

impl Chat {
    pub fn add(&mut self, line: ChatLine) {
        self.lines.push_back(line);
        self.lines.drain(..self.lines.len().saturating_sub(MAX_LINES));
    }

    pub fn replace(&mut self, lines: Vec<ChatLine>) {
        self.lines.clear();
        lines.into_iter().for_each(|line| self.add(line));
    }

    /// Edits what is being written. Enter ends that, and returns it unless it is blank.
    pub fn edit(&mut self, event: &Event) -> Option<String> {
        let line = self.typed.as_mut()?;
        match &*as_key(event) {
            Event::Key(Key::Enter) => {
                return self
                    .typed
                    .take()
                    .map(|line| line.text().trim().to_owned())
                    .filter(|text| !text.is_empty());
            }
            Event::Key(key) => _ = line.key(*key),
            Event::Paste(text) => line.paste(text),
            _ => {}
        }
        if line.text().chars().count() > MAX_CHARACTERS {
            *line = TextLine::new(&line.text().chars().take(MAX_CHARACTERS).collect::<String>());
        }
        None
    }

    /// Draws the latest lines in up to `max_rows` that it takes from the foot of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect, max_rows: u16) {
        let width = area.width.saturating_sub(2);
        let rows = self.lines.iter().rev().flat_map(|line| {
            let role = if &*line.username == LICHESS { Role::Dim } else { Role::Text };
            let rows: Vec<_> = text::wrap(&text_of(line), width).into_iter().map(String::from).collect();
            rows.into_iter().rev().map(move |row| (row, role))
        });
        for (row, role) in rows.take(max_rows.into()) {
            let place = take_bottom(area, 1);
            canvas.text_in(Rect { x: place.x + 2, width, ..place }, &row, role);
        }
    }
}

fn text_of(line: &ChatLine) -> String {
    if &*line.username == LICHESS {
        line.text.to_string()
    } else {
        format!("{}: {}", line.username, line.text)
    }
}
