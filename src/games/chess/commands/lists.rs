//! Legal moves, threats and the moves so far, in words.

use super::{CommandError, MovesOf};
use crate::games::chess::pgn::move_number;
use crate::games::chess::rules::{Bitboard, Cell, Game, Letters, Move, MoveError, Position, Variant};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    pub title: String,
    pub lines: Vec<String>,
}

/// A line for each piece that can move, whoever's turn it is.
pub fn moves(
    variant: &Variant,
    position: &Position,
    subject: MovesOf,
    letters: Letters,
) -> Result<List, CommandError> {
    let (player, cells, subject) = match subject {
        MovesOf::Piece(cell) => {
            let piece =
                position.piece_at(cell).ok_or_else(|| MoveError::NoPiece(variant.board().name(cell)))?;
            (piece.owner, Bitboard::from_cell(cell), format!("The {}", variant.describe(position, cell)))
        }
        MovesOf::Player(player) => (player, position.occupied_by(player), variant.player_name(player).into()),
        MovesOf::Mover => return moves(variant, position, MovesOf::Player(position.turn()), letters),
    };
    let position = position.with_turn(player);
    let by_piece = cells.iter().map(|cell| (cell, variant.moves_from(&position, cell)));
    let by_piece: Vec<_> = by_piece.filter(|(_, moves)| !moves.is_empty()).collect();
    let line = |(cell, moves): &(Cell, Vec<Move>)| {
        let names: Vec<_> = moves.iter().map(|&legal| variant.move_text(&position, legal, letters)).collect();
        format!("{}: {}", text::capitalised(&variant.describe(&position, *cell)), names.join(" "))
    };
    let title = match by_piece.iter().map(|(_, moves)| moves.len() as u64).sum() {
        0 => format!("{subject} has no legal move"),
        count => format!("{subject} has {}", text::count(count, "legal move")),
    };
    Ok(List { title, lines: by_piece.iter().map(line).collect() })
}

/// The mover's threatened pieces with their attackers, and then whether it is check.
pub fn threats(variant: &Variant, position: &Position) -> List {
    let (mover, threats) = (variant.player_name(position.turn()), variant.threats(position));
    let attacked = threats.iter().map(|threat| {
        let attackers: Vec<_> =
            threat.attackers.iter().map(|cell| variant.describe(position, cell)).collect();
        format!("The {}, by the {}", variant.describe(position, threat.target), attackers.join(" and the "))
    });
    let check =
        if variant.is_in_check(position, position.turn()) { "is in check" } else { "is not in check" };
    let title = match threats.len() as u64 {
        0 => format!("{mover} has no piece under attack"),
        count => format!("{mover} has {} under attack", text::count(count, "piece")),
    };
    List { title, lines: attacked.chain(variant.has_check().then(|| format!("{mover} {check}."))).collect() }
}

/// The position in the form that every variant reads.
pub fn pieces(variant: &Variant, position: &Position) -> List {
    List { title: "The position as a list of pieces".into(), lines: vec![variant.piece_list(position)] }
}

/// A line for each numbered round.
pub fn history(game: &Game, letters: Letters) -> List {
    let variant = game.variant();
    let turns: Vec<_> = game.positions().iter().zip(game.moves()).collect();
    let rounds = turns.chunk_by(|(a, _), (b, _)| a.move_number() == b.move_number()).map(|round| {
        let names: Vec<_> =
            round.iter().map(|&(before, &played)| variant.move_text(before, played, letters)).collect();
        format!("{} {}", move_number(variant, round[0].0), names.join(" "))
    });
    let title = if turns.is_empty() { "No moves so far" } else { "The moves so far" };
    List { title: title.into(), lines: rounds.collect() }
}

/// The move that led to the position after `plies`, as in `White played Nf3`.
pub fn played(game: &Game, plies: usize, letters: Letters) -> Option<String> {
    let (before, &played) = game.positions().iter().zip(game.moves()).nth(plies.checked_sub(1)?)?;
    let mover = before.turn();
    Some(format!(
        "{} played {}",
        game.variant().player_name(mover),
        game.variant().move_text(before, played, letters)
    ))
}
