//! The line that says who is to move and what is expected.

use super::PlainGame;
use crate::games::chess::commands::sentence;
use crate::games::chess::matches::format_clock;
use crate::games::chess::rules::{Move, Setup};

impl PlainGame<'_> {
    pub(super) fn prompt(&self) -> String {
        let game_match = &self.controller.game_match;
        match (&self.question, &self.draft, game_match.game().ending()) {
            (Some(question), ..) => format!("{} Type yes or no.", question.text(game_match)),
            (_, Some(draft), _) => self.draft_prompt(draft),
            (.., Some(ending)) => format!(
                "Game over: {}, {}. Type undo, replay, save FILE or quit.",
                game_match.variant().ending_text(ending),
                game_match.game().result_text()
            ),
            _ => format!("{}{}{} {}", self.turn(), self.clocks(), self.warnings(), self.expectation()),
        }
    }

    fn draft_prompt(&self, draft: &Setup) -> String {
        let variant = self.controller.game_match.variant();
        let state = match draft.validate(variant).map(|start| variant.ending(&[start])) {
            Ok(None) => "Type a move or play to begin, or put, remove or turn.".into(),
            Ok(Some(ending)) => {
                format!("As it stands: {}. Type put, remove, turn or start.", variant.ending_text(ending))
            }
            Err(error) => format!("{} Type put, remove, turn or start.", sentence(error)),
        };
        format!("Setting up, {} to move, move {}. {state}", self.mover_name(), draft.move_number.max(1))
    }

    fn turn(&self) -> String {
        format!(
            "{} to move, move {}.",
            self.mover_name(),
            self.controller.game_match.position().move_number()
        )
    }

    fn clocks(&self) -> String {
        let game_match = &self.controller.game_match;
        let faces = game_match.position().players().filter_map(|player| {
            let left = game_match.time_left(player, self.started.elapsed())?;
            Some(format!(" {} has {}.", game_match.variant().player_name(player), format_clock(left)))
        });
        faces.collect()
    }

    fn warnings(&self) -> String {
        let game_match = &self.controller.game_match;
        let (variant, position) = (game_match.variant(), game_match.position());
        let warnings = [
            variant.is_in_check(position, position.turn()).then(|| " Check!".into()),
            variant.must_capture(position).then(|| " You must capture.".into()),
            game_match
                .game()
                .claimable_draw()
                .map(|reason| format!(" You can claim a draw by {reason}: type draw.")),
        ];
        warnings.into_iter().flatten().collect()
    }

    fn expectation(&self) -> String {
        let (game_match, entry) = (&self.controller.game_match, &self.controller.entry);
        let variant = game_match.variant();
        let Some(question) = self.controller.entry_question() else {
            return match variant.must_pass(game_match.position()) {
                _ if game_match.is_computers_turn() => "Type play to let the computer move.",
                true => "There is no move: type pass.",
                false => "Type a move, a square or help.",
            }
            .into();
        };
        let letter = |choice: &Move| {
            Some(variant.kind(choice.promotion()?).letter_in(self.controller.letters).to_string())
        };
        let mut answers: Vec<_> = entry.promotions().iter().filter_map(letter).collect();
        answers.extend(entry.targets().map(|hop| variant.board().name(hop.to)));
        answers.dedup();
        format!("{} Type {}.", crate::text::capitalised(&question), answers.join(", "))
    }
}
