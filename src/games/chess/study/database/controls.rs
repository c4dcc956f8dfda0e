//! The keys of the lists of files and games.

use crate::ui::{self, Control, Key, Scope};

pub const LISTS: Scope = "Lists";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListAction {
    Up,
    Down,
    Open,
}

impl ui::Action for ListAction {
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::Up, Control::new("list-up", &[Key::Up], "choose", "Go up a list of files or games", &[LISTS])),
        (Self::Down, Control::new("list-down", &[Key::Down], "choose", "Go down the list", &[LISTS])),
        (Self::Open, Control::new("list-open", &[Key::Enter], "open", "Open the chosen row", &[LISTS])),
    ];
}
