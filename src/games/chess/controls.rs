//! The keys that several chess screens share. Each screen's own table includes those that it needs.
//!
//! Where moves are typed, a letter that can be part of a move is no command, so most commands are Ctrl keys.
//! The editor and the review also take the plain letter, through the controls whose names end in `-letter`.

use crate::ui::Key::{self, Char, Ctrl};
use crate::ui::{Control, Scope};

pub const PLAY: Scope = "Play";
/// A finished game, beside its results.
pub const RESULTS: Scope = "Results";
/// An endgame or a line of an opening.
pub const DRILLS: Scope = "Drills";
pub const EDITOR: Scope = "Editor";
pub const REVIEW: Scope = "Review";
pub const PUZZLES: Scope = "Puzzles";
pub const PUZZLE_OVER: Scope = "After a puzzle";

const WITH_CURSOR: &[Scope] = &[PLAY, EDITOR, DRILLS, PUZZLES];
const WITH_MOVE_INPUT: &[Scope] = &[PLAY, DRILLS, PUZZLES];
const WITH_MOVES: &[Scope] = &[PLAY, RESULTS, REVIEW];
const WITHOUT_TYPING: &[Scope] = &[EDITOR, REVIEW];
const EVERYWHERE: &[Scope] = &[PLAY, RESULTS, EDITOR, REVIEW, PUZZLES, PUZZLE_OVER];

pub const LEFT: Control = Control::new("left", &[Key::Left], "cursor", "Move the cursor left", WITH_CURSOR);
pub const UP: Control = Control::new("up", &[Key::Up], "cursor", "Move the cursor up", WITH_CURSOR);
pub const DOWN: Control = Control::new("down", &[Key::Down], "cursor", "Move the cursor down", WITH_CURSOR);
pub const RIGHT: Control =
    Control::new("right", &[Key::Right], "cursor", "Move the cursor right", WITH_CURSOR);
pub const CHOOSE: Control = Control::new(
    "choose",
    &[Key::Enter, Key::SPACE],
    "choose",
    "Pick a piece up or put it down",
    WITH_CURSOR,
);
pub const NEXT_CHOICE: Control = Control::new(
    "next-choice",
    &[Key::Tab],
    "next",
    "Jump to the next piece that can move, or its next square",
    WITH_MOVE_INPUT,
);
pub const PREVIOUS_CHOICE: Control =
    Control::new("previous-choice", &[Key::BackTab], "previous", "Jump to the one before", WITH_MOVE_INPUT);

pub const BACK: Control = Control::new("back", &[Char(',')], "browse", "Look one move back", WITH_MOVES);
pub const FORWARD: Control =
    Control::new("forward", &[Char('.')], "browse", "Look one move forward", WITH_MOVES);
pub const FIRST: Control = Control::new("first", &[Key::Home], "first", "Look at the start", WITH_MOVES);
pub const LAST: Control = Control::new("last", &[Key::End], "latest", "Look at the last move", WITH_MOVES);
pub const COMMAND: Control =
    Control::new("command", &[Char(':')], "command", "Type a command", &[PLAY, RESULTS, EDITOR]);
pub const EVALUATION: Control = Control::new(
    "evaluation",
    &[Char('v')],
    "evaluate",
    "Show or hide the evaluation and the best line",
    WITHOUT_TYPING,
);

pub const AUTOPLAY: Control = Control::new(
    "autoplay",
    &[Ctrl('a')],
    "autoplay",
    "Let the moves play by themselves, or stop",
    WITH_MOVES,
)
.yielding();
pub const FLIP: Control = Control::new(
    "flip",
    &[Ctrl('f')],
    "flip",
    "Turn the board round",
    &[PLAY, RESULTS, EDITOR, REVIEW, DRILLS],
)
.yielding();
pub const THREATS: Control =
    Control::new("threats", &[Ctrl('t')], "threats", "Show or hide the threatened pieces", EVERYWHERE)
        .yielding();
pub const COPY_POSITION: Control =
    Control::new("copy-position", &[Ctrl('y')], "copy", "Copy the position (FEN)", EVERYWHERE).yielding();
pub const COPY_GAME: Control =
    Control::new("copy-game", &[Ctrl('g')], "copy game", "Copy the game (PGN or PDN)", WITH_MOVES).yielding();
pub const SAVE: Control =
    Control::new("save-game", &[Ctrl('s')], "save", "Save the game as PGN or PDN", WITH_MOVES).yielding();

pub const AUTOPLAY_LETTER: Control = letter_for(AUTOPLAY, "autoplay-letter", &[Char('a')], &[REVIEW]);
pub const FLIP_LETTER: Control = letter_for(FLIP, "flip-letter", &[Char('f')], WITHOUT_TYPING);
pub const THREATS_LETTER: Control = letter_for(THREATS, "threats-letter", &[Char('t')], WITHOUT_TYPING);
pub const COPY_POSITION_LETTER: Control =
    letter_for(COPY_POSITION, "copy-position-letter", &[Char('c')], WITHOUT_TYPING);
pub const COPY_GAME_LETTER: Control = letter_for(COPY_GAME, "copy-game-letter", &[Char('g')], &[REVIEW]);
pub const SAVE_LETTER: Control = letter_for(SAVE, "save-game-letter", &[Char('s')], &[REVIEW]);

const fn letter_for(
    control: Control,
    name: &'static str,
    keys: &'static [Key],
    scopes: &'static [Scope],
) -> Control {
    Control::new(name, keys, "", control.help, scopes).yielding()
}

/// The screens' tables as one, with each shared control once.
pub fn joined(tables: impl IntoIterator<Item = Vec<&'static Control>>) -> Vec<&'static Control> {
    let mut controls: Vec<&Control> = Vec::new();
    for control in tables.into_iter().flatten() {
        if !controls.contains(&control) {
            controls.push(control);
        }
    }
    controls
}
