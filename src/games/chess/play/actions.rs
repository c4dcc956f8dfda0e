//! The play screen's keys. A letter here is unbound in a variant whose moves need it.

use crate::games::chess::controls::{self, PLAY, RESULTS};
use crate::games::chess::rules::Arrow;
use crate::ui::Key::{self, Char, Ctrl};
use crate::ui::{self, Control, Scope};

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
    More,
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

impl ui::Action for PlayAction {
    #[rustfmt::skip]
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::Cursor(Arrow::Left), controls::LEFT),
        (Self::Cursor(Arrow::Up), controls::UP),
        (Self::Cursor(Arrow::Down), controls::DOWN),
        (Self::Cursor(Arrow::Right), controls::RIGHT),
        (Self::Choose, controls::CHOOSE),
        (Self::NextChoice, controls::NEXT_CHOICE),
        (Self::PreviousChoice, controls::PREVIOUS_CHOICE),
        (Self::Analyse, Control::new("analyse-game", &[Ctrl('n')], "analyse", "Find the game's mistakes", &[RESULTS]).yielding()),
        (Self::Undo, key("undo", &[Char('u'), Ctrl('u')], "undo", "Take back a move").yielding()),
        (Self::Redo, key("redo", &[Ctrl('r')], "redo", "Play an undone move again").yielding()),
        (Self::Reset, key("reset", &[Ctrl('b')], "reset", "Take back every move").yielding()),
        (Self::Draw, Control::new("draw", &[Ctrl('d')], "draw", "Claim a draw, or offer one", &[PLAY]).yielding()),
        (Self::Threats, controls::THREATS),
        (Self::Type, controls::COMMAND),
        (Self::More, Control::new("play-menu", &[Key::F(4)], "more", "List what else can be done", &[PLAY]).yielding()),
        (Self::Hint, Control::new("hint", &[Ctrl('n')], "hint", "Hint at a good move: the idea, the piece, then the move", &[PLAY]).yielding()),
        (Self::Back, controls::BACK),
        (Self::Forward, controls::FORWARD),
        (Self::First, controls::FIRST),
        (Self::Last, controls::LAST),
        (Self::Autoplay, controls::AUTOPLAY),
        (Self::Flip, controls::FLIP),
        (Self::ExplainPiece, Control::new("explain-piece", &[Char('i'), Ctrl('k')], "piece", "Show how the piece under the cursor moves", &[PLAY]).yielding()),
        (Self::ListMoves, key("list-moves", &[Char('m'), Ctrl('l')], "moves", "List the legal moves of a piece or a colour").yielding()),
        (Self::ListThreats, key("list-threats", &[Char('w'), Ctrl('w')], "attackers", "List the threatened pieces, and who attacks them").yielding()),
        (Self::Resign, Control::new("resign", &[Ctrl('x')], "resign", "Resign", &[PLAY]).yielding()),
        (Self::Pause, Control::new("pause", &[Ctrl('p')], "pause", "Stop the clocks and the computer", &[PLAY]).yielding()),
        (Self::CopyPosition, controls::COPY_POSITION),
        (Self::CopyGame, controls::COPY_GAME),
        (Self::Save, controls::SAVE),
        (Self::Load, key("load-game", &[Ctrl('o')], "load", "Load a game or a position; pasting one does too").yielding()),
        (Self::Edit, key("edit-position", &[Ctrl('e')], "edit", "Open this position in the editor").yielding()),
    ];
}
