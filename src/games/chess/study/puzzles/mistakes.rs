//! "Retry my mistakes": the marked moves of an analysed game, as puzzles.

use std::iter::successors;
use std::sync::Arc;

use super::puzzle::{Details, Goal, Puzzle};
use crate::games::chess::pgn::{GameTree, Nag, NodeId, move_number};
use crate::games::chess::rules::{Game, Letters, Player};

/// The mistakes of `side`, or of every player. Inaccuracies count only in a game with nothing worse.
pub fn puzzles(tree: &GameTree, side: Option<Player>, letters: Letters) -> Vec<Puzzle> {
    let (line, game) = (tree.main_line(), tree.main_game());
    // A game holds only the moves after the last null move.
    let nodes = &line[line.len() - game.moves().len()..];
    let marked = |nags: &[Nag]| -> Vec<_> {
        let plies =
            (0..nodes.len()).filter(|&ply| side.is_none_or(|side| game.positions()[ply].turn() == side));
        let is_marked =
            |&ply: &usize| tree.annotations(nodes[ply]).assessment().is_some_and(|nag| nags.contains(&nag));
        plies.filter(is_marked).filter_map(|ply| puzzle(tree, &game, ply, nodes[ply], letters)).collect()
    };
    let serious = marked(&[Nag::BLUNDER, Nag::MISTAKE]);
    if serious.is_empty() { marked(&[Nag::DUBIOUS]) } else { serious }
}

fn puzzle(source: &GameTree, game: &Game, ply: usize, mistake: NodeId, letters: Letters) -> Option<Puzzle> {
    let (variant, position, played) = (game.variant(), &game.positions()[ply], game.moves()[ply]);
    let nag = source.annotations(mistake).assessment()?;
    let better = better_move(source, mistake)?;
    let mut tree = GameTree::new(Arc::clone(variant), game.positions()[ply.saturating_sub(1)]);
    let lead_in = ply.checked_sub(1).map(|previous| tree.push(NodeId::START, game.moves()[previous]));
    let before = lead_in.unwrap_or(NodeId::START);
    let better_line = successors(Some(better), |&node| source.next(node)).map(|node| source.played(node));
    better_line.take_while(|played| !played.is_pass()).fold(before, |last, played| tree.push(last, played));
    tree.next(before)?;
    let repeated = tree.push(before, played);
    tree.annotations_mut(repeated).add_nag(nag);
    tree.annotations_mut(repeated).add_comment("That was the move in the game.");
    let (number, name) = (move_number(variant, position), variant.move_text(position, played, letters));
    let details = Details {
        id: format!("{:016x}", position.zobrist_hash()),
        has_lead_in: lead_in.is_some(),
        goal: Goal::BetterMove,
        caption: format!("The game went {number} {name}{}", nag.suffix()?),
        ..Details::default()
    };
    Some(Puzzle { tree, details })
}

/// The engine's line has an evaluation. An annotator's is the first that is not itself marked as bad.
fn better_move(tree: &GameTree, mistake: NodeId) -> Option<NodeId> {
    let others = tree.variations(tree.parent(mistake)?).iter().copied();
    let mut others = others.filter(|&node| tree.played(node) != tree.played(mistake) && !is_bad(tree, node));
    others.clone().find(|&node| tree.annotations(node).eval().is_some()).or(others.next())
}

pub fn is_bad(tree: &GameTree, node: NodeId) -> bool {
    matches!(tree.annotations(node).assessment(), Some(Nag::BLUNDER | Nag::MISTAKE | Nag::DUBIOUS))
}
