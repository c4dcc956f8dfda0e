//! Drills an opening repertoire with spaced repetition.
//!
//! `reading` turns a PGN file into `chapter`s, in which each of the player's moves is a card of the `schedule`.
//! The `queue` chooses lines that hold the cards that are due, and `practice` plays one.

mod chapter;
mod colour;
mod practice;
mod queue;
mod reading;
mod schedule;
mod screen;
#[cfg(test)]
mod tests;

pub use reading::Repertoire;
pub use screen::RepertoireDrill;

use crate::game::HelpPage;

const HELP: &str = "\
The computer plays the other side of your repertoire, and you answer from memory. A move that you get right \
comes back after 1 day, then 3, 7, 16, 35, 80 and 180. One that you miss, or need a hint for, comes back at once \
and starts over.
# Your own repertoire
Give a PGN file on the chess page, or with --pgn. Each game is a chapter, with all of its variations and comments. \
Your own moves that are marked ? or ?? are left out. What you have learned is kept by position, so you can edit \
the file freely.
# Your colour
It comes from a chapter's Orientation tag, from a title such as \"French for Black\", or else from where the \
variations branch. \"You play\" on the chess page sets it for the whole file.";

pub fn help() -> Vec<HelpPage> {
    vec![HelpPage::new("Openings", HELP)]
}
