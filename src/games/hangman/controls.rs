//! Hangman's keys. Every letter is a guess, so none is a command.

use crate::ui::Key::{Down, Enter, Left, Right, Tab, Up};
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

const fn guessing(
    name: &'static str,
    keys: &'static [Key],
    label: &'static str,
    help: &'static str,
) -> Control {
    Control::new(name, keys, label, help, &[GUESSING])
}

impl ui::Action for Action {
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::OpenLine, guessing("word", &[Enter], "whole word", "Guess the whole word")),
        (Self::Hint, guessing("hint", &[Tab], "hint (costs 1)", "Buy the hint for one attempt")),
        (Self::Left, guessing("left", &[Left], "pick", "Mark the letter to the left; Space guesses it")),
        (Self::Up, guessing("up", &[Up], "pick", "Mark the letter above")),
        (Self::Down, guessing("down", &[Down], "pick", "Mark the letter below")),
        (Self::Right, guessing("right", &[Right], "pick", "Mark the letter to the right")),
        (Self::Submit, Control::new("submit", &[Enter], "done", "Take what is typed", &[TYPING, SETTING])),
        (
            Self::OtherField,
            Control::new("field", &[Tab], "word or hint", "Go between the word and its hint", &[SETTING]),
        ),
    ];
}
