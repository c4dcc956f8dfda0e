//! The review's sentences.

use std::time::Duration;

use super::Review;
use crate::games::chess::computer::Score;
use crate::games::chess::pgn::{GameTree, Nag, UNFINISHED};
use crate::games::chess::review::analysis::Finding;
use crate::games::chess::review::controls::Action;
use crate::games::chess::review::walk::numbered;
use crate::games::chess::rules::{Position, Variant};
use crate::games::chess::view::Tone;
use crate::text::capitalised;
use crate::ui::Keymap;

impl Review {
    pub(super) fn prompt(&self, keys: &Keymap) -> (String, Tone) {
        match (&self.message, &self.fault) {
            (Some(message), _) => (message.text.clone(), message.tone),
            (None, Some(fault)) if self.walk.is_at_end_of_game() => {
                (format!("{}.", capitalised(&fault.to_string())), Tone::Refusal)
            }
            _ => {
                let sentences = [self.last_move(), Some(self.situation(keys)), self.threats()];
                (sentences.into_iter().flatten().collect::<Vec<_>>().join(" "), Tone::Plain)
            }
        }
    }

    /// What the analysis found about the move that led here.
    pub(super) fn finding(&self) -> Option<&Finding> {
        let ply = self.walk.shown().checked_sub(1).filter(|_| self.walk.way_out().is_none())?;
        self.analysis.as_ref()?.finding(ply)
    }

    /// As in `12. Nf3?: mistake, +0.4 to -1.3. Better was Bb5.`
    fn last_move(&self) -> Option<String> {
        let (variant, letters, notes) = (self.walk.variant(), self.preferences.letters, self.walk.notes());
        let (before, played) = self.walk.last_turn()?;
        let name = numbered(variant, before, played, letters);
        if let Some(&Finding { before: was, after, fault: Some(fault), .. }) = self.finding() {
            let better = variant.move_text(before, fault.better, letters);
            let [was, after] = [was, after].map(|advantage| standing(variant, advantage));
            return Some(format!("{name}: {}, {was} to {after}. Better was {better}.", fault.nag.meaning()?));
        }
        let meanings: Vec<_> = notes.nags.iter().copied().filter_map(Nag::meaning).collect();
        Some(if meanings.is_empty() {
            format!("{name}.")
        } else {
            format!("{name}: {}.", meanings.join(", "))
        })
    }

    fn situation(&self, keys: &Keymap) -> String {
        let (walk, variant, position) = (&self.walk, self.walk.variant(), self.walk.position());
        let mover = variant.player_name(position.turn());
        if walk.is_at_end() {
            let ending = variant.ending(walk.positions()).map(|ending| variant.ending_text(ending));
            match (ending, walk.way_out(), walk.tree.result.as_str()) {
                (Some(ending), ..) => return format!("{ending}."),
                (None, Some(_), _) => {
                    return format!("The variation ends; {} leaves it.", keys.label(Action::LeaveVariation));
                }
                (None, None, UNFINISHED) => {
                    return format!("{mover} to move; {} plays on.", keys.label(Action::PlayOn));
                }
                (None, None, result) => return format!("The game ends {result}."),
            }
        }
        if variant.is_in_check(position, position.turn()) {
            format!("{mover} is in check.")
        } else if walk.shown() == 0 {
            format!("{mover} to move. Press {} to step through the game.", keys.label(Action::StepForward))
        } else {
            format!("{mover} to move.")
        }
    }

    fn threats(&self) -> Option<String> {
        let names: Vec<_> =
            self.threatened().iter().map(|cell| self.walk.variant().board().name(cell)).collect();
        (!names.is_empty()).then(|| format!("Under attack: {}.", names.join(" ")))
    }
}

/// What follows "Chess" in the heading.
pub fn occasion(game: &GameTree) -> String {
    let variant = Some(game.variant().name()).filter(|&name| name != Variant::standard().name());
    let date = game.tags.known("Date").map(|date| date.trim_end_matches(['?', '.']));
    let parts = [Some("review"), variant, game.tags.known("Event"), date];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn offer_to_play(variant: &Variant, position: &Position) -> String {
    let mover = variant.player_name(position.turn());
    format!("Start a game from this position? Against the computer you play {mover}.")
}

/// As in `+0.4` or `mate in 2`.
pub fn standing(variant: &Variant, advantage: Score) -> String {
    match advantage {
        Score::Centipawns(_) => advantage.to_string(),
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
