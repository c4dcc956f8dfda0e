//! The analysis board's help.

use crate::game::HelpPage;

const BOARD: &str = "\
Step through a game with the arrows, the mouse wheel or a click on a move. Enter lists all that can be done.
# Trying moves
Type a move, as in Nf3, or drag a piece. Tab shows a cursor for the arrows. A new move makes a variation, \
and starts the engine: it shows its three best lines, and an arrow for the best. Click a line to play its move.
# Notes
Give a move a comment or a mark, promote a variation, or delete from a move on. Every change can be undone.
Your work is kept even if you leave, and is back when you open the same game. A file changes only when you save.
# Finding mistakes
The engine can judge every move of the main line, and Esc stops it. It is the Analyst in Settings.
?!\tan inaccuracy
?\ta mistake
??\ta blunder
Each of these gets the better move as a variation, with a green arrow. In the chart, the lighter part is White's \
chances; click it to go to that move.";

pub fn pages() -> Vec<HelpPage> {
    vec![HelpPage::new("Analysis", BOARD)]
}
