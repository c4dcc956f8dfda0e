//! The keys of the lists of files and games.

use crate::ui::{self, Control, Key, Scope};

pub const FILE_LIST: Scope = "Lists";
pub const GAME_LIST: Scope = "Games";

const BOTH: &[Scope] = &[FILE_LIST, GAME_LIST];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListAction {
    Up,
    Down,
    Open,
    SortRight,
    SortLeft,
    Reverse,
    Export,
}

impl ui::Action for ListAction {
    #[rustfmt::skip]
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::Up, Control::new("list-up", &[Key::Up], "choose", "Go up a list of files or games", BOTH)),
        (Self::Down, Control::new("list-down", &[Key::Down], "choose", "Go down the list", BOTH)),
        (Self::Open, Control::new("list-open", &[Key::Enter], "open", "Open the chosen row", BOTH)),
        (Self::SortRight, Control::new("sort-next", &[Key::Tab], "sort", "Sort by the next column", &[GAME_LIST]).yielding()),
        (Self::SortLeft, Control::new("sort-previous", &[Key::BackTab], "sort", "Sort by the previous column", &[GAME_LIST]).yielding()),
        (Self::Reverse, Control::new("sort-reverse", &[Key::Ctrl('r')], "reverse", "Reverse the order", &[GAME_LIST]).yielding()),
        (Self::Export, Control::new("list-export", &[Key::Ctrl('s')], "export", "Save the listed games as one file", &[GAME_LIST]).yielding()),
    ];
}
