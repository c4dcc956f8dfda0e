//! The line that says what is expected, or what came of the last input.

use std::fmt::Display;

use crate::game::Context;
use crate::games::chess::commands::sentence;
use crate::games::chess::controls;
use crate::games::chess::pgn::{self, GameTree};
use crate::games::chess::view::{BoardLayout, Tone};
use crate::ui::Canvas;

/// Shows the screen's prompt, unless there is a message. A screen clears the message on its next input.
#[derive(Default)]
pub struct StatusLine {
    message: Option<Message>,
}

struct Message {
    text: String,
    tone: Tone,
    /// Whether the prompt follows the message instead of being replaced by it.
    keeps_prompt: bool,
}

impl StatusLine {
    pub fn clear(&mut self) {
        self.message = None;
    }

    pub fn info(&mut self, text: impl Into<String>) {
        self.show(text.into(), Tone::Plain, false);
    }

    pub fn success(&mut self, text: impl Into<String>) {
        self.show(text.into(), Tone::Good, false);
    }

    /// For a refusal that is already in sentences.
    pub fn refuse(&mut self, text: impl Into<String>) {
        self.show(text.into(), Tone::Refusal, false);
    }

    /// Shows an error and its causes as a sentence.
    pub fn error(&mut self, error: impl Display) {
        self.show(sentence(format!("{error:#}")), Tone::Refusal, false);
    }

    /// Shows `text` in front of the prompt.
    pub fn announce(&mut self, text: impl Into<String>) {
        self.show(text.into(), Tone::Plain, true);
    }

    /// No terminal confirms a copy, so the position is shown too.
    pub fn copy_position(&mut self, position: String, cx: &mut Context) {
        self.success(format!("Copied {position}"));
        cx.copy(position);
    }

    pub fn copy_game(&mut self, game: &GameTree, cx: &mut Context) {
        let (format, key) = (pgn::extension(game.variant()).to_uppercase(), cx.keys.labels(&controls::SAVE));
        self.success(format!(
            "Copied the game as {format}. If your terminal cannot copy, {key} saves a file."
        ));
        cx.copy(game.to_string());
    }

    /// The message, or else the prompt, with its tone.
    pub fn text(&self, prompt: &str, tone: Tone) -> (String, Tone) {
        match &self.message {
            Some(message) if message.keeps_prompt => (format!("{} {prompt}", message.text), tone),
            Some(message) => (message.text.clone(), message.tone),
            None => (prompt.into(), tone),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &BoardLayout, prompt: &str, tone: Tone) {
        let (text, tone) = self.text(prompt, tone);
        layout.draw_prompt(canvas, &text, tone);
    }

    fn show(&mut self, text: String, tone: Tone, keeps_prompt: bool) {
        self.message = (!text.is_empty()).then_some(Message { text, tone, keeps_prompt });
    }
}
