//! The line that says who is to move and what is expected.

use super::Plain;
use crate::games::chess::commands::sentence;
use crate::games::chess::rules::{Move, Setup};
use crate::games::chess::table::clock_face;

impl Plain<'_> {
    pub(super) fn prompt(&self) -> String {
        let table = &self.desk.table;
        match (&self.question, &self.draft, table.game().ending()) {
            (Some(question), ..) => format!("{} Type yes or no.", question.text(table)),
            (_, Some(draft), _) => self.draft_prompt(draft),
            (.., Some(ending)) => format!(
                "Game over: {}, {}. Type undo, replay, save FILE or quit.",
                table.variant().ending_text(ending),
                table.game().result_text()
            ),
            _ => format!("{}{}{} {}", self.turn(), self.clocks(), self.warnings(), self.expectation()),
        }
    }

    fn draft_prompt(&self, draft: &Setup) -> String {
        let variant = self.desk.table.variant();
        let state = match draft.validate(variant).map(|start| variant.ending(&[start])) {
            Ok(None) => "Type a move or play to begin, or put, remove or turn.".into(),
            Ok(Some(ending)) => {
                format!("As it stands: {}. Type put, remove, turn or start.", variant.ending_text(ending))
            }
            Err(flaw) => format!("{} Type put, remove, turn or start.", sentence(flaw)),
        };
        format!("Setting up, {} to move, move {}. {state}", self.mover_name(), draft.move_number.max(1))
    }

    fn turn(&self) -> String {
        format!("{} to move, move {}.", self.mover_name(), self.desk.table.position().move_number())
    }

    fn clocks(&self) -> String {
        let table = &self.desk.table;
        let faces = table.position().players().filter_map(|player| {
            let left = table.time_left(player, self.began.elapsed())?;
            Some(format!(" {} has {}.", table.variant().player_name(player), clock_face(left)))
        });
        faces.collect()
    }

    fn warnings(&self) -> String {
        let table = &self.desk.table;
        let (variant, position) = (table.variant(), table.position());
        let warnings = [
            variant.is_in_check(position, position.turn()).then(|| " Check!".into()),
            variant.must_capture(position).then(|| " You must capture.".into()),
            table
                .game()
                .claimable_draw()
                .map(|reason| format!(" You can claim a draw by {reason}: type draw.")),
        ];
        warnings.into_iter().flatten().collect()
    }

    fn expectation(&self) -> String {
        let (table, entry) = (&self.desk.table, &self.desk.entry);
        let variant = table.variant();
        let Some(question) = self.desk.entry_question() else {
            return match variant.must_pass(table.position()) {
                _ if table.is_computers_turn() => "Type play to let the computer move.",
                true => "There is no move: type pass.",
                false => "Type a move, a square or help.",
            }
            .into();
        };
        let letter =
            |choice: &Move| Some(variant.kind(choice.promotion()?).letter_in(self.desk.letters).to_string());
        let mut answers: Vec<_> = entry.promotions().iter().filter_map(letter).collect();
        answers.extend(entry.targets().map(|hop| variant.board().name(hop.to)));
        answers.dedup();
        format!("{} Type {}.", crate::text::capitalised(&question), answers.join(", "))
    }
}
