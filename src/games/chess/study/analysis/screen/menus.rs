//! The menu that lets the mouse reach every action, and the menu of marks.

use super::AnalysisBoard;
use super::actions::ReviewAnswer;
use crate::game::Context;
use crate::games::chess::components::{self, MenuEntry};
use crate::games::chess::pgn::Nag;
use crate::games::chess::study::analysis::controls::ReviewAction::{self, *};
use crate::text::capitalised;
use crate::ui::{Action as _, Key};

const STUDYING: &[(ReviewAction, &str)] = &[
    (Analyse, "Analyse the game"),
    (RetryMistakes, "Retry my mistakes"),
    (Evaluation, "Engine on or off"),
    (PlayBestMove, "Play the engine's move"),
    (PlayOn, "Play on from here"),
    (Explorer, "Explorer"),
    (FindPosition, "Games with this position"),
    (PreviousGame, "Previous game"),
    (NextGame, "Next game"),
    (OpenFile, "Open a file"),
    (Autoplay, "Autoplay"),
    (First, "Go to the start"),
    (Last, "Go to the end"),
    (Flip, "Flip the board"),
    (Threats, "Show or hide threats"),
];
const EDITING: &[(ReviewAction, &str)] = &[
    (ShowCursor, "Move with the arrows"),
    (Comment, "Comment"),
    (Mark, "Mark the move"),
    (Promote, "Promote the variation"),
    (MakeMainLine, "Make it the main line"),
    (Delete, "Delete from here"),
    (EditTags, "Edit the tags"),
    (Undo, "Undo"),
    (Redo, "Redo"),
    (DiscardChanges, "Discard all changes"),
    (Save, "Save back or append"),
    (SaveAs, "Save to a file"),
    (CopyPosition, "Copy the position"),
    (CopyGame, "Copy the game"),
];

/// Each mark's key and NAG: first those of a move, and then those of a position.
const MOVE_MARKS: &[(char, u8)] = &[('1', 1), ('2', 2), ('3', 3), ('4', 4), ('5', 5), ('6', 6), ('n', 146)];
const POSITION_MARKS: &[(char, u8)] =
    &[('a', 18), ('b', 16), ('c', 14), ('d', 10), ('e', 15), ('f', 17), ('g', 19), ('h', 13)];

impl AnalysisBoard {
    pub(super) fn open_menu(&mut self, cx: &Context) {
        let has_origin = self.document.origin.is_some();
        let entry = |&(action, label): &(ReviewAction, &str)| {
            let bound = if action == SaveAs && !has_origin { Save } else { action };
            let controls = ReviewAction::BINDINGS.iter().filter(|(its, _)| *its == bound);
            let keys = controls.flat_map(|(_, control)| cx.keys.keys(control)).copied().collect();
            MenuEntry { value: action, label: label.into(), keys }
        };
        let applies = |(action, _): &&(ReviewAction, &str)| match action {
            Explorer | FindPosition | PreviousGame | NextGame => self.list.is_some(),
            DiscardChanges => self.document.is_unsaved(&self.cursor.tree),
            Save => has_origin,
            _ => true,
        };
        let columns = [STUDYING, EDITING].map(|column| column.iter().filter(applies).map(entry).collect());
        self.modal.open(components::Menu::new("More", columns), ReviewAnswer::Perform);
    }

    pub(super) fn open_marks(&mut self) {
        let Some(name) = self.move_name() else { return self.status.info("Go to a move first, to mark it.") };
        let entry = |&(key, number): &(char, u8)| {
            let nag = Nag(number);
            let (sign, meaning) = (nag.suffix().or(nag.sign()).unwrap_or(""), nag.meaning().unwrap_or(""));
            let label = format!("{sign:<4}{}", capitalised(meaning));
            MenuEntry { value: Some(nag), label, keys: vec![Key::Char(key)] }
        };
        let mut columns =
            [MOVE_MARKS, POSITION_MARKS].map(|marks| marks.iter().map(entry).collect::<Vec<_>>());
        columns[0].push(MenuEntry { value: None, label: "    No marks".into(), keys: vec![Key::Char('0')] });
        self.modal.open(components::Menu::new(&format!("Mark {name}"), columns), ReviewAnswer::Mark);
    }
}
