//! The analysis board's help.

use crate::game::HelpPage;

const REVIEW: &str = "\
Step through a game by key, by the mouse wheel or by clicking its moves. Nothing here changes the file. \
You can play on from any position, and Esc in that game comes back here.
# Variations
A › after a move means that others are given in its place, and a • that it has a comment. Both \
show under the moves. Enter a variation to step through it, and leave it to come back to the move that it replaces.
# Analysis
The computer judges every move of the main line, and Esc stops it. It uses the engine chosen in Settings.
?!\tan inaccuracy
?\ta mistake
??\ta blunder
Each of these gets the better move as a variation, and its squares are marked on the board. In the chart, \
the lighter part is White's chances; click it to go to that move. Saving or copying the game keeps the \
marks and the better moves.";

pub fn pages() -> Vec<HelpPage> {
    vec![HelpPage::new("Review", REVIEW)]
}
