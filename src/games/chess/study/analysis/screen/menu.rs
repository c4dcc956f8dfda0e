//! The actions that the footer has no room for, so that the mouse reaches them all.

use crate::game::{Context, Event};
use crate::games::chess::components::Popup;
use crate::games::chess::study::analysis::controls::ReviewAction;
use crate::ui::widgets::{ListCursor, ListRow, list_row, popup};
use crate::ui::{Action as _, Canvas, Controls, Key, Role};

const WIDTH: u16 = 36;
const ENTRIES: [(ReviewAction, &str); 11] = [
    (ReviewAction::Analyse, "Analyse the game"),
    (ReviewAction::Evaluation, "Evaluation and best line"),
    (ReviewAction::Autoplay, "Autoplay"),
    (ReviewAction::First, "Go to the start"),
    (ReviewAction::Last, "Go to the end"),
    (ReviewAction::Flip, "Flip the board"),
    (ReviewAction::Threats, "Show or hide threats"),
    (ReviewAction::CopyPosition, "Copy the position"),
    (ReviewAction::CopyGame, "Copy the game"),
    (ReviewAction::Save, "Save to a file"),
    (ReviewAction::PlayOn, "Play on from here"),
];

#[derive(Default)]
pub struct ReviewMenu {
    cursor: ListCursor,
}

impl Popup for ReviewMenu {
    type Answer = ReviewAction;

    /// The action that was chosen: by Enter, a click or its own key.
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Option<ReviewAction> {
        let index = match *event {
            Event::Click(_) => event.clicked::<ListRow>()?.0,
            Event::Key(Key::Enter | Key::SPACE) => self.cursor.index,
            Event::Key(key) => {
                let has_key = |action: ReviewAction| {
                    let mut controls = ReviewAction::BINDINGS.iter().filter(|(its, _)| *its == action);
                    controls.any(|(_, control)| cx.keys.keys(control).contains(&key.normalized()))
                };
                let own = ENTRIES.iter().position(|&(action, _)| has_key(action));
                self.cursor.key(key, ENTRIES.len());
                own?
            }
            _ => return None,
        };
        ENTRIES.get(index).map(|&(action, _)| action)
    }

    fn controls(&self) -> Controls {
        Controls::default()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let inside = popup(canvas, "More", WIDTH, ENTRIES.len() as u16);
        for (index, row) in self.cursor.visible(ENTRIES.len(), inside.height).zip(inside.rows()) {
            let (action, label) = ENTRIES[index];
            let room = list_row(canvas, row, ListRow(index), index == self.cursor.index);
            canvas.text_in(room, label, Role::Text);
            canvas.text_right(room, &canvas.keys.label(action), canvas.accent.bold());
        }
    }
}
