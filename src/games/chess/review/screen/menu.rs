//! The actions that the footer has no room for, so that the mouse reaches them all.

use crate::game::Event;
use crate::games::chess::review::controls::Action;
use crate::ui::widgets::{ListCursor, ListRow, list_row, popup};
use crate::ui::{Action as _, Canvas, Key, Keymap, Role};

const WIDTH: u16 = 36;
const ENTRIES: [(Action, &str); 11] = [
    (Action::Analyse, "Analyse the game"),
    (Action::Evaluation, "Evaluation and best line"),
    (Action::Autoplay, "Autoplay"),
    (Action::First, "Go to the start"),
    (Action::Last, "Go to the end"),
    (Action::Flip, "Flip the board"),
    (Action::Threats, "Show or hide threats"),
    (Action::CopyPosition, "Copy the position"),
    (Action::CopyGame, "Copy the game"),
    (Action::Save, "Save to a file"),
    (Action::PlayOn, "Play on from here"),
];

#[derive(Default)]
pub struct Menu {
    cursor: ListCursor,
}

impl Menu {
    /// The action that was chosen: by Enter, a click or its own key.
    pub fn handle(&mut self, event: &Event, keys: &Keymap) -> Option<Action> {
        let index = match *event {
            Event::Click(_) => event.clicked::<ListRow>()?.0,
            Event::Key(Key::Enter | Key::SPACE) => self.cursor.index,
            Event::Key(key) => {
                let has_key = |action: Action| {
                    action.control().is_some_and(|its| keys.keys(its).contains(&key.normalized()))
                };
                let own = ENTRIES.iter().position(|&(action, _)| has_key(action));
                self.cursor.key(key, ENTRIES.len());
                own?
            }
            _ => return None,
        };
        ENTRIES.get(index).map(|&(action, _)| action)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let inside = popup(canvas, "More", WIDTH, ENTRIES.len() as u16);
        for (index, row) in self.cursor.visible(ENTRIES.len(), inside.height).zip(inside.rows()) {
            let (action, label) = ENTRIES[index];
            let room = list_row(canvas, row, ListRow(index), index == self.cursor.index);
            canvas.text_in(room, label, Role::Text);
            canvas.text_right(room, &canvas.keys.label(action), canvas.accent.bold());
        }
    }
}
