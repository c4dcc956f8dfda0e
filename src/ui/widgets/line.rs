//! A one-line text field.

use ratatui::layout::Rect;
use tui_input::{Input, InputRequest};

use crate::text::clean;
use crate::ui::{Canvas, Key, Role};

const MAX_CHARACTERS: usize = 2000;

#[derive(Clone, Debug, Default)]
pub struct TextLine {
    input: Input,
    /// How many characters it takes beyond the usual limit.
    extra_room: usize,
}

impl TextLine {
    pub fn new(text: &str) -> Self {
        let mut line = Self::default();
        line.paste(text);
        line
    }

    /// Holds all of `text`, however long, with the usual room for more.
    pub fn whole(text: &str) -> Self {
        Self { input: Input::new(clean(text)), extra_room: text.chars().count() }
    }

    /// The cursor's index in the bytes of the text.
    pub fn cursor(&self) -> usize {
        self.text().char_indices().nth(self.input.cursor()).map_or(self.text().len(), |(index, _)| index)
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Edits the line; `false` if the key means nothing to it.
    pub fn key(&mut self, key: Key) -> bool {
        let request = match (key, key.normalized()) {
            (Key::Char(_), _) if self.room() == 0 => return true,
            (Key::Char(c), _) => InputRequest::InsertChar(c),
            (_, Key::Left) => InputRequest::GoToPrevChar,
            (_, Key::Right) => InputRequest::GoToNextChar,
            (_, Key::Home | Key::Ctrl('a')) => InputRequest::GoToStart,
            (_, Key::End | Key::Ctrl('e')) => InputRequest::GoToEnd,
            (_, Key::Backspace) => InputRequest::DeletePrevChar,
            (_, Key::Delete) => InputRequest::DeleteNextChar,
            (_, Key::Ctrl('w')) => InputRequest::DeletePrevWord,
            (_, Key::Ctrl('u')) => InputRequest::DeleteLine,
            (_, Key::Ctrl('k')) => InputRequest::DeleteTillEnd,
            _ => return false,
        };
        self.input.handle(request);
        true
    }

    pub fn paste(&mut self, text: &str) {
        let fitting: String = text.trim_matches(['\r', '\n']).chars().take(self.room()).collect();
        for c in clean(&fitting).chars() {
            self.input.handle(InputRequest::InsertChar(c));
        }
    }

    /// Draws the prompt, then as much of the text around the cursor as fits in `row`.
    pub fn draw(&self, canvas: &mut Canvas, row: Rect, prompt: &str) {
        let row = Rect { height: 1, ..row };
        let mut canvas = canvas.within(row);
        canvas.fill(row, Role::Panel);
        let mut x = canvas.text(row.x, row.y, prompt, canvas.accent.bold());
        let hidden = self.input.visual_scroll(usize::from(row.right().saturating_sub(x).saturating_sub(1)));
        let mut skipped = 0;
        for (index, c) in self.text().chars().chain([' ']).enumerate() {
            let glyph = c.to_string();
            if skipped < hidden {
                skipped += usize::from(crate::text::width(&glyph));
            } else if index == self.input.cursor() {
                x = canvas.text(x, row.y, &glyph, Role::OnAccent.on(canvas.accent).marked());
            } else {
                x = canvas.text(x, row.y, &glyph, Role::Text);
            }
        }
    }

    /// The same line with every character shown as a dot, to draw a secret.
    pub fn masked(&self) -> Self {
        let dots = "•".repeat(self.text().chars().count());
        Self { input: Input::new(dots).with_cursor(self.input.cursor()), ..*self }
    }

    fn room(&self) -> usize {
        (MAX_CHARACTERS + self.extra_room).saturating_sub(self.text().chars().count())
    }
}
