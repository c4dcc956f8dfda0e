//! The `:` line: editing, recall of earlier lines, and completion.

use ratatui::layout::Rect;

use super::modal::{self, ModalKey, TYPING};
use crate::game::Event;
use crate::games::chess::commands;
use crate::games::chess::rules::{Letters, Position, Variant};
use crate::ui::widgets::TextLine;
use crate::ui::{Canvas, Controls, Key};

const MAX_HISTORY: usize = 100;

/// A screen keeps one while it is closed too, for its history.
#[derive(Clone, Debug, Default)]
pub struct CommandLine {
    is_open: bool,
    line: TextLine,
    history: Vec<String>,
    /// How far back in the history the shown line is.
    recalled: usize,
    /// The completions that Tab cycles through, starting with the shown one.
    completions: Vec<String>,
}

impl CommandLine {
    pub fn open(&mut self, text: &str) {
        (self.is_open, self.line, self.recalled) = (true, TextLine::new(text), 0);
        self.completions.clear();
    }

    /// Opens it again with the line that was submitted, so that a refused one can be corrected.
    pub fn reopen(&mut self) {
        self.is_open = true;
    }

    /// Returns whether it was open.
    pub fn close(&mut self) -> bool {
        std::mem::take(&mut self.is_open)
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn controls(&self) -> Option<Controls> {
        self.is_open.then(|| Controls::of::<ModalKey>(TYPING, |_| true))
    }

    /// Edits the line. Enter closes it and returns it, unless it is blank.
    /// Moves are completed in `position`, if there is one.
    pub fn handle(
        &mut self,
        event: &Event,
        variant: &Variant,
        position: Option<&Position>,
        letters: Letters,
    ) -> Option<String> {
        let event = modal::as_key(event);
        if !matches!(*event, Event::Key(Key::Tab | Key::BackTab)) {
            self.completions.clear();
        }
        match *event {
            Event::Key(Key::Enter) => return self.submit(),
            Event::Key(Key::Backspace) if self.line.text().is_empty() => self.is_open = false,
            Event::Key(Key::Up) => self.recall(self.recalled + 1),
            Event::Key(Key::Down) => self.recall(self.recalled.saturating_sub(1)),
            Event::Key(key @ (Key::Tab | Key::BackTab)) => self.complete(key, variant, position, letters),
            Event::Key(key) => drop(self.line.key(key)),
            Event::Paste(ref text) => self.line.paste(text),
            _ => {}
        }
        None
    }

    /// The last word of each line that further presses of Tab would bring.
    pub fn alternatives(&self) -> impl Iterator<Item = &str> {
        self.completions.iter().skip(1).filter_map(|line| line.split_whitespace().next_back())
    }

    pub fn draw(&self, canvas: &mut Canvas, row: Rect) {
        self.line.draw(canvas, row, ":");
    }

    fn submit(&mut self) -> Option<String> {
        let text = self.line.text().trim().to_owned();
        self.history.retain(|earlier| *earlier != text);
        self.history.extend((!text.is_empty()).then(|| text.clone()));
        self.history.drain(..self.history.len().saturating_sub(MAX_HISTORY));
        (self.is_open, self.recalled) = (false, 0);
        (!text.trim_matches([':', ' ']).is_empty()).then_some(text)
    }

    fn recall(&mut self, back: usize) {
        if let Some(index) = self.history.len().checked_sub(back) {
            self.line = TextLine::new(self.history.get(index).map_or("", String::as_str));
            self.recalled = back;
        }
    }

    fn complete(&mut self, key: Key, variant: &Variant, position: Option<&Position>, letters: Letters) {
        if self.completions.len() < 2 {
            self.completions = completions(self.line.text(), variant, position, letters);
        } else if key == Key::Tab {
            self.completions.rotate_left(1);
        } else {
            self.completions.rotate_right(1);
        }
        if let Some(completed) = self.completions.first() {
            self.line = TextLine::new(completed);
        }
    }
}

/// The whole lines that `typed` could be the start of.
fn completions(typed: &str, variant: &Variant, position: Option<&Position>, letters: Letters) -> Vec<String> {
    let (before, last) = typed.split_at(typed.rfind(' ').map_or(0, |space| space + 1));
    let colours =
        || variant.players().iter().map(|&player| variant.player_name(player).to_lowercase()).collect();
    let legal = position.into_iter().flat_map(|position| {
        variant
            .legal_moves(position)
            .into_iter()
            .map(move |legal| variant.move_text(position, legal, letters))
    });
    let words: Vec<String> = match before.trim().to_lowercase().as_str() {
        "" => commands::names().map(String::from).chain(legal).collect(),
        "undo" | "redo" => vec!["all".into()],
        "moves" | "turn" | "put" => colours(),
        "position" => vec!["start".into()],
        "draw" => legal.collect(),
        _ => Vec::new(),
    };
    let fitting = words.into_iter().filter(|word| word.to_lowercase().starts_with(&last.to_lowercase()));
    fitting.map(|word| format!("{before}{word}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The line that these keys submit, with `\t` for Tab and `^` for Up.
    fn submitted(line: &mut CommandLine, keys: &str) -> String {
        let variant = Variant::standard();
        let key = |typed| match typed {
            '\t' => Key::Tab,
            '^' => Key::Up,
            other => Key::Char(other),
        };
        line.open("");
        let mut keys = keys.chars().map(key).chain([Key::Enter]);
        keys.find_map(|key| line.handle(&Event::Key(key), &variant, Some(&variant.start()), Letters::English))
            .unwrap()
    }

    #[test]
    fn tab_completes_commands_their_words_and_legal_moves() {
        let mut line = CommandLine::default();
        for (keys, completed) in
            [("thr\t", "threats"), ("moves b\t", "moves black"), ("nf\t", "Nf3"), ("re\t\t", "reset")]
        {
            assert_eq!(submitted(&mut line, keys), completed);
        }
    }

    #[test]
    fn up_recalls_earlier_lines_and_stops_at_the_first() {
        let mut line = CommandLine::default();
        submitted(&mut line, "e4");
        submitted(&mut line, "hint");
        assert_eq!(submitted(&mut line, "^"), "hint");
        assert_eq!(submitted(&mut line, "^^^"), "e4");
    }
}
