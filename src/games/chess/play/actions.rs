//! The playing screen's keys.

use crate::games::chess::controls::{self, PLAY, RESULTS};
use crate::games::chess::rules::Arrow;
use crate::ui::{self, Control, Key, Scope};

const BOTH: &[Scope] = &[PLAY, RESULTS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Cursor(Arrow),
    Choose,
    NextChoice,
    PreviousChoice,
    Back,
    Forward,
    First,
    Last,
    Autoplay,
    Undo,
    Redo,
    Reset,
    Draw,
    Resign,
    Threats,
    Type,
    Hint,
    Flip,
    ListMoves,
    ListThreats,
    ExplainPiece,
    CopyPosition,
    CopyGame,
    Save,
    Load,
    Edit,
    Analyse,
    Pause,
}

const fn key(name: &'static str, keys: &'static [Key], label: &'static str, help: &'static str) -> Control {
    Control::new(name, keys, label, help, BOTH)
}

const fn in_play(
    name: &'static str,
    keys: &'static [Key],
    label: &'static str,
    help: &'static str,
) -> Control {
    Control::new(name, keys, label, help, &[PLAY])
}

impl ui::Action for PlayAction {
    #[rustfmt::skip]
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::Cursor(Arrow::Left), controls::LEFT),
        (Self::Cursor(Arrow::Up), controls::UP),
        (Self::Cursor(Arrow::Down), controls::DOWN),
        (Self::Cursor(Arrow::Right), controls::RIGHT),
        (Self::Choose, controls::CHOOSE),
        (Self::NextChoice, in_play("next-choice", &[Key::Tab], "next", "Jump to the next piece that can move, or its next square")),
        (Self::PreviousChoice, in_play("previous-choice", &[Key::BackTab], "previous", "Jump to the one before")),
        (Self::Analyse, Control::new("analyse-game", &[Key::Char('n')], "analyse", "Find the game's mistakes", &[RESULTS]).yielding()),
        (Self::Undo, key("undo", &[Key::Char('u')], "undo", "Take back a move")),
        (Self::Redo, key("redo", &[Key::Char('r')], "redo", "Play an undone move again")),
        (Self::Reset, key("reset", &[Key::Char('0')], "reset", "Take back every move")),
        (Self::Draw, in_play("draw", &[Key::Char('d')], "draw", "Claim a draw, or offer one")),
        (Self::Threats, controls::THREATS),
        (Self::Type, controls::COMMAND),
        (Self::Hint, in_play("hint", &[Key::Char('h')], "hint", "Show a good move")),
        (Self::Back, controls::BACK),
        (Self::Forward, controls::FORWARD),
        (Self::First, controls::FIRST),
        (Self::Last, controls::LAST),
        (Self::Autoplay, controls::AUTOPLAY),
        (Self::Flip, controls::FLIP),
        (Self::ExplainPiece, in_play("explain-piece", &[Key::Char('i')], "piece", "Show how the piece under the cursor moves")),
        (Self::ListMoves, key("list-moves", &[Key::Char('m')], "moves", "List the legal moves of a piece or a colour")),
        (Self::ListThreats, key("list-threats", &[Key::Char('w')], "attackers", "List the threatened pieces, and who attacks them")),
        (Self::Resign, in_play("resign", &[Key::Char('x')], "resign", "Resign")),
        (Self::Pause, in_play("pause", &[Key::Char('p')], "pause", "Stop the clocks and the computer")),
        (Self::CopyPosition, controls::COPY_POSITION),
        (Self::CopyGame, controls::COPY_GAME),
        (Self::Save, controls::SAVE),
        (Self::Load, key("load-game", &[Key::Char('o')], "load", "Load a game or a position; pasting one does too")),
        (Self::Edit, key("edit-position", &[Key::Char('e')], "edit", "Open this position in the editor")),
    ];
}
