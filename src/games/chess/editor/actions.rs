//! The editor's keys. They avoid the usual piece letters, which put those pieces.

use crate::games::chess::controls::{self, EDITOR};
use crate::games::chess::rules::Arrow;
use crate::ui::{self, Control, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    Cursor(Arrow),
    Put,
    NextPiece,
    PreviousPiece,
    OtherColour,
    Remove,
    Undo,
    Turn,
    Castling,
    EnPassant,
    Empty,
    StartPosition,
    Given,
    Play,
    Evaluation,
    Type,
    Copy,
    Flip,
    Threats,
}

const fn own(name: &'static str, keys: &'static [Key], label: &'static str, help: &'static str) -> Control {
    Control::new(name, keys, label, help, &[EDITOR])
}

impl ui::Action for EditorAction {
    #[rustfmt::skip]
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::Cursor(Arrow::Left), controls::LEFT),
        (Self::Cursor(Arrow::Up), controls::UP),
        (Self::Cursor(Arrow::Down), controls::DOWN),
        (Self::Cursor(Arrow::Right), controls::RIGHT),
        (Self::Put, controls::CHOOSE),
        (Self::NextPiece, own("next-piece", &[Key::Tab], "piece", "Take the next piece of the palette")),
        (Self::PreviousPiece, own("previous-piece", &[Key::BackTab], "piece", "Take the piece before it")),
        (Self::OtherColour, own("other-colour", &[Key::Char('o')], "colour", "Take the piece in another colour")),
        (Self::Remove, own("remove", &[Key::Char('x'), Key::Backspace, Key::Delete], "remove", "Remove the piece under the cursor")),
        (Self::Undo, own("undo-edit", &[Key::Char('u')], "undo", "Take back the last change")),
        (Self::Turn, own("turn", &[Key::Char('w')], "turn", "Change who moves first")),
        (Self::Castling, own("castling", &[Key::Char('a')], "castling", "Allow or forbid castling: with the rook under the cursor, or all")),
        (Self::EnPassant, own("en-passant", &[Key::Char('i')], "en passant", "Choose where a pawn can take in passing")),
        (Self::Empty, own("empty-board", &[Key::Char('z')], "empty", "Empty the board")),
        (Self::StartPosition, own("usual-start", &[Key::Home], "start", "Set up the usual start")),
        (Self::Given, own("given-position", &[Key::End], "given", "Go back to the position that the editor opened with")),
        (Self::Play, own("play-position", &[Key::Char('g')], "play", "Play a game from this position")),
        (Self::Evaluation, controls::EVALUATION),
        (Self::Type, controls::COMMAND),
        (Self::Copy, controls::COPY_POSITION_LETTER),
        (Self::Copy, controls::COPY_POSITION),
        (Self::Flip, controls::FLIP_LETTER),
        (Self::Flip, controls::FLIP),
        (Self::Threats, controls::THREATS_LETTER),
        (Self::Threats, controls::THREATS),
    ];
}
