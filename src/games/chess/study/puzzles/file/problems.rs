//! Reads a PGN or PDN file of problems: games with a set-up position, whose moves are the solution.

use std::io::Read;

use anyhow::{Result, ensure};

use super::{Found, Scan};
use crate::games::chess::pgn::{GameTree, ParsedGame, Reader};
use crate::games::chess::study::puzzles::motifs;
use crate::games::chess::study::puzzles::puzzle::{Details, Goal, Puzzle, is_won_by};

/// So many moves are held at once. The file is read again for the problems after them.
const WINDOW_MOVES: usize = 5000;

pub fn scan(text: impl Read, scan: &mut Scan) -> Result<()> {
    let (query, mut moves_sent) = (scan.query, 0);
    for (number, parsed) in (1..).zip(Reader::new(text, &query.path).expecting(&query.variant)) {
        if scan.is_cancelled() {
            break;
        }
        match problem(parsed?, number) {
            Err(cause) => scan.skip(format_args!("game {number}, {cause}")),
            Ok(puzzle) if motifs::include(&puzzle.details.themes, query.motif.as_deref()) => {
                (scan.summary.puzzles, scan.summary.last_game) = (scan.summary.puzzles + 1, number);
                if number > query.after_game && moves_sent < WINDOW_MOVES {
                    moves_sent += puzzle.tree.size();
                    (scan.send)(Found::Problem(number, Box::new(puzzle)));
                }
            }
            Ok(_) => {}
        }
    }
    Ok(())
}

fn problem(parsed: ParsedGame, number: usize) -> Result<Puzzle> {
    let line = parsed.location.line;
    let tree = parsed.playable()?;
    let (game, plies) = (tree.main_game(), tree.main_line().len());
    ensure!(*tree.start() != tree.variant().start(), "line {line}: it has no set-up position");
    ensure!(plies > 0, "line {line}: it has no solution");
    ensure!(plies == game.moves().len(), "line {line}: its solution has a null move");
    // Some collections begin, as Lichess does, with the move of the player who loses.
    let second = game.positions()[1].turn();
    let has_lead_in = plies % 2 == 0 && (is_won_by(&game, second) || tree.score(second) == Some("1"));
    let solver = if has_lead_in { second } else { game.start().turn() };
    let own_moves = game.positions()[..plies].iter().filter(|position| position.turn() == solver).count();
    let mut themes = tree.tags.known("Themes").unwrap_or_default().replace(',', " ");
    let is_mate = is_won_by(&game, solver) && tree.variant().has_check();
    if is_mate && !motifs::include(&themes, Some("mate")) {
        themes += &format!(" mate mateIn{own_moves}");
    }
    let goal = if is_mate { Goal::MateIn(own_moves) } else { Goal::BestLine };
    let details =
        Details { id: number.to_string(), has_lead_in, goal, rating: None, themes, caption: caption(&tree) };
    Ok(Puzzle { tree, details })
}

/// As in `Morphy - Duke of Brunswick, Paris, 1858`.
fn caption(tree: &GameTree) -> String {
    let players: Vec<_> = tree.variant().players().iter().filter_map(|&player| tree.player(player)).collect();
    let place = tree.tags.known("Event").or(tree.tags.known("Site"));
    let year = tree.tags.known("Date").and_then(|date| date.split('.').next());
    let players = players.join(" - ");
    let parts = [Some(players.as_str()), place, year].into_iter().flatten();
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}
