//! The keys of the drills.

use crate::games::chess::components::CursorAction;
use crate::games::chess::controls::{self, DRILLS};
use crate::games::chess::rules::Arrow;
use crate::ui::Key::{self, Char, Ctrl};
use crate::ui::{Action, Control, Scope};

pub const DRILL_LIST: Scope = "List of drills";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillAction {
    Cursor(CursorAction),
    Hint,
    Undo,
    Retry,
    Next,
    Flip,
}

const fn key(name: &'static str, keys: &'static [Key], label: &'static str, help: &'static str) -> Control {
    Control::new(name, keys, label, help, &[DRILLS]).yielding()
}

impl Action for DrillAction {
    #[rustfmt::skip]
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::Cursor(CursorAction::Step(Arrow::Left)), controls::LEFT),
        (Self::Cursor(CursorAction::Step(Arrow::Up)), controls::UP),
        (Self::Cursor(CursorAction::Step(Arrow::Down)), controls::DOWN),
        (Self::Cursor(CursorAction::Step(Arrow::Right)), controls::RIGHT),
        (Self::Cursor(CursorAction::Choose), controls::CHOOSE),
        (Self::Cursor(CursorAction::NextChoice), controls::NEXT_CHOICE),
        (Self::Cursor(CursorAction::PreviousChoice), controls::PREVIOUS_CHOICE),
        (Self::Hint, key("drill-hint", &[Ctrl('n')], "hint", "Give a hint; again, a clearer one")),
        (Self::Undo, key("drill-undo", &[Char('u'), Ctrl('u')], "undo", "Take back a move of an endgame")),
        (Self::Retry, key("drill-retry", &[Ctrl('r')], "retry", "Start this drill or line again")),
        (Self::Next, key("drill-next", &[Char('>'), Key::PageDown], "next", "Go on to the next drill or line")),
        (Self::Flip, controls::FLIP),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListAction {
    Up,
    Down,
    Start,
}

impl Action for ListAction {
    #[rustfmt::skip]
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::Up, Control::new("drill-up", &[Key::Up], "choose", "Go up the list of drills", &[DRILL_LIST]).yielding()),
        (Self::Down, Control::new("drill-down", &[Key::Down], "choose", "Go down the list", &[DRILL_LIST]).yielding()),
        (Self::Start, Control::new("drill-start", &[Key::Enter], "start", "Start the chosen drill", &[DRILL_LIST]).yielding()),
    ];
}
