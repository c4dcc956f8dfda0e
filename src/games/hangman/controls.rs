//! Hangman's keys. Every letter is a guess, so none is a command.

use crate::ui::{self, Control, Key, Scope};

pub const GUESSING: Scope = "Guessing";
pub const TYPING: Scope = "Typing a word";
pub const SETTING: Scope = "Setting a word";
pub const FINISHED: Scope = "Finished";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    OpenLine,
    Hint,
    Left,
    Right,
    Up,
    Down,
    Submit,
    OtherField,
}

impl ui::Action for Action {
    const BINDINGS: &'static [(Self, Control)] = &[
        (
            Self::OpenLine,
            Control::new("word", &[Key::Enter], "whole word", "Guess the whole word", &[GUESSING]),
        ),
        (
            Self::Hint,
            Control::new("hint", &[Key::Tab], "hint (costs 1)", "Buy the hint for one attempt", &[GUESSING]),
        ),
        (
            Self::Left,
            Control::new(
                "left",
                &[Key::Left],
                "pick",
                "Mark the letter to the left; Space guesses it",
                &[GUESSING],
            ),
        ),
        (Self::Up, Control::new("up", &[Key::Up], "pick", "Mark the letter above", &[GUESSING])),
        (Self::Down, Control::new("down", &[Key::Down], "pick", "Mark the letter below", &[GUESSING])),
        (
            Self::Right,
            Control::new("right", &[Key::Right], "pick", "Mark the letter to the right", &[GUESSING]),
        ),
        (
            Self::Submit,
            Control::new("submit", &[Key::Enter], "done", "Take what is typed", &[TYPING, SETTING]),
        ),
        (
            Self::OtherField,
            Control::new(
                "field",
                &[Key::Tab],
                "word or hint",
                "Go between the word and its hint",
                &[SETTING],
            ),
        ),
    ];
}
