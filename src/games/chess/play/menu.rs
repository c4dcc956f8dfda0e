//! The menu that lets the mouse reach what the footer has no room for.

use super::PlayAction::{self, *};
use super::{Play, PlayAnswer};
use crate::game::Context;
use crate::games::chess::components::{Menu, MenuEntry};
use crate::ui::Action as _;

const PLAYING: &[(PlayAction, &str)] = &[
    (Hint, "Hint"),
    (Undo, "Take back a move"),
    (Redo, "Play it again"),
    (Draw, "Offer or claim a draw"),
    (Resign, "Resign"),
    (Pause, "Pause"),
    (Type, "Type a command"),
];
const LOOKING: &[(PlayAction, &str)] = &[
    (Flip, "Flip the board"),
    (Threats, "Show or hide threats"),
    (ListMoves, "List the legal moves"),
    (Save, "Save to a file"),
    (CopyPosition, "Copy the position"),
    (CopyGame, "Copy the game"),
    (Edit, "Open in the editor"),
];

impl Play {
    pub(super) fn open_menu(&mut self, cx: &Context) {
        let game_match = self.game_match();
        let applies = |(action, _): &&(PlayAction, &str)| match action {
            Hint | Threats => game_match.allows_aids(),
            Redo | Pause | Edit => !game_match.is_remote(),
            Save | CopyPosition | CopyGame => game_match.allows_export(),
            _ => true,
        };
        let entry = |&(action, label): &(PlayAction, &str)| {
            let keys = action.control().iter().flat_map(|control| cx.keys.keys(control)).copied().collect();
            MenuEntry { value: action, label: label.into(), keys }
        };
        let columns = [PLAYING, LOOKING].map(|column| column.iter().filter(applies).map(entry).collect());
        self.modal.open(Menu::new("More", columns), PlayAnswer::Perform);
    }
}
