//! The lists' pages of help.

use crate::game::HelpPage;
use crate::games::chess::study::analysis;

const FILES: &str = "\
Chess games are read from PGN files and checkers games from PDN files, in any usual encoding. \
You can also paste a game or a position.
# Choosing a file
Type part of a name to narrow the list, or type a path. ~ is your home folder.
# Damaged games
A game with a fault says on which line and move it is, and opens up to that move. The explorer and an export \
leave it out. Type error to list only those.";

const MY_GAMES: &str = "\
Every game that you have finished is listed here, the newest first, under the name that you give in Settings.
# Analysis
Whatever you add to a game is kept. Once it has been analysed, the list shows your accuracy.
# Finding
Type won, drawn or lost, or a filter such as opening:french or accuracy<70. Export saves the games that are \
listed as one file.";

const FINDING: &str = "\
Type any words from a game's players, event, place, date, opening or result, and any of these filters. \
A game must fit them all.
white:tal\tWhite's name; also black: and player:
elo>2600\tboth ratings; also whiteelo and blackelo
eco:B9\tB90 to B99; or a range, eco:B20-B99
date>=2020\tor a range, date:2020-2024
result:draw\tor 1-0, 0-1
moves<25\tshort games
site:london\tany other tag; = asks for the whole value
-blitz\tleaves out what fits
Put quotes around several words, as in event:\"tata steel\". Paste a position to list the games that reach it. \
Click a heading to sort by it.";

pub fn pages() -> Vec<HelpPage> {
    analysis::help().into_iter().chain(list_pages()).collect()
}

pub fn my_games_pages() -> Vec<HelpPage> {
    vec![HelpPage::new("My games", MY_GAMES), finding_page()]
}

pub(super) fn list_pages() -> Vec<HelpPage> {
    vec![finding_page(), files_page()]
}

fn finding_page() -> HelpPage {
    HelpPage::new("Finding", FINDING)
}

pub(super) fn files_page() -> HelpPage {
    HelpPage::new("Files", FILES)
}
