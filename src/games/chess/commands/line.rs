//! The `:` line: editing, recall of earlier lines, and completion.

use ratatui::layout::Rect;

use super::names;
use crate::games::chess::rules::{Letters, Position, Variant};
use crate::ui::widgets::TextLine;
use crate::ui::{Canvas, Key};

const MAX_REMEMBERED: usize = 100;

/// It outlives each opening, to remember what was typed.
#[derive(Clone, Debug, Default)]
pub struct CommandLine {
    line: TextLine,
    earlier: Vec<String>,
    /// How many lines back the one being shown is.
    recalled: usize,
    /// While Tab goes round them: the completions, the one shown first.
    completions: Vec<String>,
}

impl CommandLine {
    pub fn begin(&mut self, text: &str) {
        (self.line, self.recalled) = (TextLine::new(text), 0);
        self.completions.clear();
    }

    /// Edits the line, or returns it on Enter. The text stays, so that a refused line can be mended.
    /// Moves are completed in `position`, if there is one.
    pub fn key(
        &mut self,
        key: Key,
        variant: &Variant,
        position: Option<&Position>,
        letters: Letters,
    ) -> Option<String> {
        if !matches!(key, Key::Tab | Key::BackTab) {
            self.completions.clear();
        }
        match key {
            Key::Enter => return Some(self.submit()),
            Key::Up => self.recall(self.recalled + 1),
            Key::Down => self.recall(self.recalled.saturating_sub(1)),
            Key::Tab | Key::BackTab => self.complete(key, variant, position, letters),
            _ => drop(self.line.key(key)),
        }
        None
    }

    pub fn paste(&mut self, text: &str) {
        self.completions.clear();
        self.line.paste(text);
    }

    pub fn is_empty(&self) -> bool {
        self.line.text().is_empty()
    }

    /// The last word of each line that further presses of Tab would bring.
    pub fn alternatives(&self) -> impl Iterator<Item = &str> {
        self.completions.iter().skip(1).filter_map(|line| line.split_whitespace().next_back())
    }

    pub fn draw(&self, canvas: &mut Canvas, row: Rect) {
        self.line.draw(canvas, row, ":");
    }

    fn submit(&mut self) -> String {
        let text = self.line.text().trim().to_owned();
        self.earlier.retain(|earlier| *earlier != text);
        self.earlier.extend((!text.is_empty()).then(|| text.clone()));
        self.earlier.drain(..self.earlier.len().saturating_sub(MAX_REMEMBERED));
        self.recalled = 0;
        text
    }

    fn recall(&mut self, back: usize) {
        if let Some(index) = self.earlier.len().checked_sub(back) {
            self.line = TextLine::new(self.earlier.get(index).map_or("", String::as_str));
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
        "" => names().map(String::from).chain(legal).collect(),
        "undo" | "redo" => vec!["all".into()],
        "moves" | "turn" | "put" => colours(),
        "position" => vec!["start".into()],
        "draw" => legal.collect(),
        _ => Vec::new(),
    };
    let fitting = words.into_iter().filter(|word| word.to_lowercase().starts_with(&last.to_lowercase()));
    fitting.map(|word| format!("{before}{word}")).collect()
}
