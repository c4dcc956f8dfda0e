//! What the review's heading and status line say.

use std::time::Duration;

use super::AnalysisBoard;
use crate::games::chess::commands::sentence;
use crate::games::chess::computer::Score;
use crate::games::chess::pgn::{GameTree, Nag, UNFINISHED};
use crate::games::chess::rules::Variant;
use crate::games::chess::study::analysis::controls::ReviewAction;
use crate::games::chess::study::analysis::game_review::MoveAnalysis;
use crate::games::chess::study::analysis::tree_cursor::numbered;
use crate::games::chess::view::Tone;
use crate::ui::Keymap;

impl AnalysisBoard {
    pub(super) fn prompt(&self, keys: &Keymap) -> (String, Tone) {
        if let Some(error) = self.error.as_ref().filter(|_| self.cursor.is_at_end_of_game()) {
            return (sentence(error), Tone::Refusal);
        }
        let sentences = [self.last_move(), Some(self.situation(keys)), self.threats()];
        (sentences.into_iter().flatten().collect::<Vec<_>>().join(" "), Tone::Plain)
    }

    /// What the analysis found about the move that led here.
    pub(super) fn move_analysis(&self) -> Option<&MoveAnalysis> {
        let ply = self.cursor.shown().checked_sub(1).filter(|_| self.cursor.variation_exit().is_none())?;
        self.analysis.as_ref()?.result(ply)
    }

    /// As in `12. Nf3?: mistake, +0.4 to -1.3. Better was Bb5.`
    fn last_move(&self) -> Option<String> {
        let (variant, letters, notes) = (self.cursor.variant(), self.board.letters, self.cursor.notes());
        let (before, played) = self.cursor.last_move()?;
        let name = numbered(variant, before, played, letters);
        if let Some(&MoveAnalysis { before: was, after, mistake: Some(mistake), .. }) = self.move_analysis() {
            let better = variant.move_text(before, mistake.better, letters);
            let [was, after] = [was, after].map(|score| score_text(variant, score));
            return Some(format!(
                "{name}: {}, {was} to {after}. Better was {better}.",
                mistake.nag.meaning()?
            ));
        }
        let meanings: Vec<_> = notes.nags.iter().copied().filter_map(Nag::meaning).collect();
        Some(if meanings.is_empty() {
            format!("{name}.")
        } else {
            format!("{name}: {}.", meanings.join(", "))
        })
    }

    fn situation(&self, keys: &Keymap) -> String {
        let (cursor, variant, position) = (&self.cursor, self.cursor.variant(), self.cursor.position());
        let mover = variant.player_name(position.turn());
        if let Some(error) = cursor.tree.start_error() {
            return format!("A diagram to look at: {error}.");
        }
        if cursor.is_at_end() {
            let ending = variant.ending(cursor.positions()).map(|ending| variant.ending_text(ending));
            match (ending, cursor.variation_exit(), cursor.tree.result.as_str()) {
                (Some(ending), ..) => return format!("{ending}."),
                (None, Some(_), _) => {
                    return format!(
                        "The variation ends; {} leaves it.",
                        keys.label(ReviewAction::LeaveVariation)
                    );
                }
                (None, None, UNFINISHED) => {
                    return format!("{mover} to move; {} plays on.", keys.label(ReviewAction::PlayOn));
                }
                (None, None, result) => return format!("The game ends {result}."),
            }
        }
        if variant.is_in_check(position, position.turn()) {
            format!("{mover} is in check.")
        } else if cursor.shown() == 0 {
            format!(
                "{mover} to move. Press {} to step through the game.",
                keys.label(ReviewAction::StepForward)
            )
        } else {
            format!("{mover} to move.")
        }
    }

    fn threats(&self) -> Option<String> {
        let threats = self.board.threats(self.cursor.position());
        (!threats.is_empty()).then(|| format!("Under attack: {}.", self.board.names(threats, " ")))
    }
}

/// What follows the variant's name in the heading.
pub fn heading_detail(game: &GameTree) -> String {
    let date = game.tags.known("Date").map(|date| date.trim_end_matches(['?', '.']));
    [Some("review"), game.tags.known("Event"), date].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// As in `+0.4` or `mate in 2`.
pub fn score_text(variant: &Variant, score: Score) -> String {
    match score {
        Score::Centipawns(_) => score.to_string(),
        Score::MateIn(0) | Score::MatedIn(0) => "game over".into(),
        Score::MateIn(moves) | Score::MatedIn(moves) => {
            format!("{} in {moves}", if variant.has_check() { "mate" } else { "win" })
        }
    }
}

/// `m:ss`, or `h:mm:ss` from an hour.
pub fn clock(time: Duration) -> String {
    let (hours, minutes, seconds) = (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60);
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
}
