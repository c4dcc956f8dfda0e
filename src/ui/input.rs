//! Kinds of key events, and mouse events.

use ratatui::layout::Position;

/// The kind of a key event. Many terminals report only presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Press,
    Repeat,
    Release,
}

/// The kind of a mouse event. `Down`, `Drag` and `Up` are those of the left button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerKind {
    Down,
    Drag,
    Up,
    RightClick,
    WheelUp,
    WheelDown,
}

/// A mouse event, and the cell where it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub kind: PointerKind,
    pub position: Position,
}
