//! The keys that several chess screens share. Each screen's own table includes those that it needs.

use crate::ui::{Control, Key, Scope};

pub const PLAY: Scope = "Play";
/// A finished game, beside its results.
pub const RESULTS: Scope = "Results";
pub const EDITOR: Scope = "Editor";
pub const REVIEW: Scope = "Review";

const WITH_CURSOR: &[Scope] = &[PLAY, EDITOR];
const WITH_MOVES: &[Scope] = &[PLAY, RESULTS, REVIEW];
const EVERYWHERE: &[Scope] = &[PLAY, RESULTS, EDITOR, REVIEW];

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

pub const BACK: Control = Control::new("back", &[Key::Char(',')], "browse", "Look one move back", WITH_MOVES);
pub const FORWARD: Control =
    Control::new("forward", &[Key::Char('.')], "browse", "Look one move forward", WITH_MOVES);
pub const FIRST: Control = Control::new("first", &[Key::Home], "first", "Look at the start", WITH_MOVES);
pub const LAST: Control = Control::new("last", &[Key::End], "latest", "Look at the last move", WITH_MOVES);
pub const AUTOPLAY: Control = Control::new(
    "autoplay",
    &[Key::Char('a')],
    "autoplay",
    "Let the moves play by themselves, or stop",
    WITH_MOVES,
);

pub const FLIP: Control = Control::new("flip", &[Key::Char('f')], "flip", "Turn the board round", EVERYWHERE);
pub const THREATS: Control =
    Control::new("threats", &[Key::Char('t')], "threats", "Show or hide the threatened pieces", EVERYWHERE);
pub const COPY_POSITION: Control =
    Control::new("copy-position", &[Key::Char('c')], "copy", "Copy the position (FEN)", EVERYWHERE);
pub const COPY_GAME: Control =
    Control::new("copy-game", &[Key::Char('g')], "copy game", "Copy the game (PGN or PDN)", WITH_MOVES);
pub const SAVE: Control =
    Control::new("save-game", &[Key::Char('s')], "save", "Save the game as PGN or PDN", WITH_MOVES);
pub const COMMAND: Control =
    Control::new("command", &[Key::Char(':')], "type", "Type a move or a command", &[PLAY, RESULTS, EDITOR]);
pub const EVALUATION: Control = Control::new(
    "evaluation",
    &[Key::Char('v')],
    "evaluate",
    "Show or hide the evaluation and the best line",
    &[EDITOR, REVIEW],
);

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
