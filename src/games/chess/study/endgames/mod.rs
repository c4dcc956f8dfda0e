//! Endgame drills against a computer that has solved the ending.
//!
//! The `catalogue` has the positions and the `tablebase` their values. The `oracle` turns those into moves, and
//! `verdict` into success or failure. An `attempt` is one try at a drill.

mod attempt;
mod catalogue;
mod drill;
mod oracle;
mod progress;
mod screen;
mod tablebase;
#[cfg(test)]
mod tests;
mod verdict;

pub use screen::Endgames;

use crate::game::HelpPage;

const HELP: &str = "\
Each drill has a goal: to mate, to win, or to hold a draw. The computer has solved the ending, so it never \
goes wrong, and you are told at once when a move lets the win or the draw go.
# When a drill is done
Mate\tOn checkmate, within the 50-move rule
Win\tWhen you have promoted safely, or won the last pawn or piece
Draw\tOn a draw by the rules, when the danger is over, or after 15 moves
# Progress
✓\tSolved without help
○\tSolved with a hint or with undo";

pub fn help() -> Vec<HelpPage> {
    vec![HelpPage::new("Endgames", HELP)]
}
