//! The puzzles' help.

use super::file::Summary;
use crate::game::HelpPage;
use crate::text::count;

const PUZZLES: &str = "\
Your opponent has just made a mistake. Find the one way to punish it, move by move. Any mate is right. \
After a wrong move you can try again.
# Your rating
Only your first try at a new puzzle counts, and none with a hint. A ? means that the rating is still \
finding its level. The ratings of the built-in puzzles are estimates.
# Puzzles that come back
One that you missed, or needed a hint for, comes back after four others. Once you solve it, it comes \
back one last time two days later.
# The daily puzzle
It adds a day to your streak if you finish it without being shown a move.
# Your own puzzles
Type a file's name on the Puzzles page: a PGN or PDN of problems, or Lichess's puzzle database as \
.csv or .csv.zst. To retry your mistakes, analyse a game and choose that from the analysis board's menu.";

pub fn page() -> HelpPage {
    HelpPage::new("Puzzles", PUZZLES)
}

/// The damaged rows or games of a file, if it has any.
pub fn skipped_page(summary: &Summary) -> Option<HelpPage> {
    let items: Vec<_> = summary.named.iter().map(|damage| format!("- {damage}")).collect();
    let rest = summary.skipped - items.len();
    let more = if rest > 0 { format!("\nAnd {rest} more.") } else { String::new() };
    let text = format!("# Skipped: {}\n{}{more}", count(summary.skipped, "damaged puzzle"), items.join("\n"));
    (summary.skipped > 0).then(|| HelpPage::new("Skipped", text))
}
