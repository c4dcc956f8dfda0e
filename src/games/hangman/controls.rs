//! Hangman's keys. Every letter is a guess, so none is a command.

use crate::ui::Key::{Down, End, Enter, F, Home, Left, Right, Tab, Up};
use crate::ui::{self, Control, Key, Scope};

pub const GUESSING: Scope = "Guessing";
pub const MARKED: Scope = "A letter is marked";
pub const TYPING: Scope = "Typing a word";
pub const SETTING: Scope = "Setting a word";
pub const SETTING_HIDDEN: Scope = "Setting a hidden word";
pub const INTERVAL: Scope = "Between words";
pub const FINISHED: Scope = "Finished";
pub const VIEWING_LIST: Scope = "Looking at a list";
pub const REVIEW: Scope = "Review";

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
    Peek,
    GoOn,
    GuessMarked,
    ViewList,
    PreviousColumn,
    NextColumn,
    UseColumn,
    RetryMissed,
    StepBack,
    StepForward,
    PreviousWord,
    NextWord,
    ToStart,
    ToEnd,
}

const fn guessing(
    name: &'static str,
    keys: &'static [Key],
    label: &'static str,
    help: &'static str,
) -> Control {
    Control::new(name, keys, label, help, &[GUESSING, MARKED])
}

const fn viewing(
    name: &'static str,
    keys: &'static [Key],
    label: &'static str,
    help: &'static str,
) -> Control {
    Control::new(name, keys, label, help, &[VIEWING_LIST]).yielding()
}

const fn reviewing(
    name: &'static str,
    keys: &'static [Key],
    label: &'static str,
    help: &'static str,
) -> Control {
    Control::new(name, keys, label, help, &[REVIEW]).yielding()
}

impl ui::Action for Action {
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::OpenLine, Control::new("word", &[Enter], "whole word", "Guess the whole word", &[GUESSING])),
        (
            Self::GuessMarked,
            Control::new("guess", &[Enter], "guess", "Guess the marked letter", &[MARKED]).yielding(),
        ),
        (Self::Hint, guessing("hint", &[Tab], "hint (costs 1)", "Buy the hint for one attempt")),
        (Self::Left, guessing("left", &[Left], "pick", "Mark the letter to the left; Enter guesses it")),
        (Self::Up, guessing("up", &[Up], "pick", "Mark the letter above")),
        (Self::Down, guessing("down", &[Down], "pick", "Mark the letter below")),
        (Self::Right, guessing("right", &[Right], "pick", "Mark the letter to the right")),
        (
            Self::ViewList,
            guessing("list", &[F(2)], "see list", "See a new list's words before guessing").yielding(),
        ),
        (Self::PreviousColumn, viewing("previous-column", &[Left], "column", "Show the previous column")),
        (Self::NextColumn, viewing("next-column", &[Right], "column", "Show the next column")),
        (Self::UseColumn, viewing("use-column", &[Enter], "play", "Play the words that are shown")),
        (
            Self::Submit,
            Control::new(
                "submit",
                &[Enter],
                "done",
                "Take what is typed",
                &[TYPING, SETTING, SETTING_HIDDEN],
            ),
        ),
        (
            Self::OtherField,
            Control::new(
                "field",
                &[Tab],
                "word or hint",
                "Go between the word and its hint",
                &[SETTING, SETTING_HIDDEN],
            ),
        ),
        (
            Self::Peek,
            Control::new("peek", &[F(2)], "peek", "Show or hide the typed word", &[SETTING_HIDDEN])
                .yielding(),
        ),
        (
            Self::GoOn,
            Control::new("go-on", &[Enter], "go on", "Go on to the next word", &[INTERVAL]).yielding(),
        ),
        (
            Self::RetryMissed,
            reviewing("review-retry", &[Enter], "retry missed", "Play a lesson's missed words again"),
        ),
        (Self::StepBack, reviewing("review-back", &[Left], "step", "Go back one guess")),
        (Self::StepForward, reviewing("review-forward", &[Right], "step", "Go forward one guess")),
        (Self::PreviousWord, reviewing("review-previous-word", &[Up], "word", "Show the word before")),
        (Self::NextWord, reviewing("review-next-word", &[Down], "word", "Show the next word")),
        (Self::ToStart, reviewing("review-start", &[Home], "start", "Go to before the first guess")),
        (Self::ToEnd, reviewing("review-end", &[End], "end", "Go to after the last guess")),
    ];
}
