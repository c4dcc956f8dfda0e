//! The review's pages of help.

use crate::game::HelpPage;
use crate::games::chess::study::analysis;

const FILES: &str = "\
Chess games are read from PGN files and checkers games from PDN files, in any usual encoding. \
You can also paste a game or a position.
# Choosing a file
Type part of a name to narrow the list, or type a path. ~ is your home folder.
# Choosing a game
Type any words from a game's players, event, place, date, opening or result. A game with a fault says \
on which line and move it is, and opens up to that move. Type error to list only those.";

pub fn pages() -> Vec<HelpPage> {
    analysis::help().into_iter().chain([files_page()]).collect()
}

pub(super) fn files_page() -> HelpPage {
    HelpPage::new("Files", FILES)
}
