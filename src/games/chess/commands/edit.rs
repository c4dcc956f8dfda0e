//! The commands that set up a position.

use super::error::CommandError;
use crate::games::chess::rules::{Bitboard, Cell, Colour, MoveError, Piece, Player, Setup, Variant};
use crate::text::quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Clear,
    Put(Vec<(Cell, Piece)>),
    Remove(Bitboard),
    Turn(Player),
    Rights(Bitboard),
}

impl Edit {
    /// `None` if `name` is not one of these commands.
    pub(super) fn parse(name: &str, rest: &str, variant: &Variant) -> Result<Option<Self>, CommandError> {
        let words = || rest.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let cell = |word| variant.board().cell_named(word).ok_or_else(|| CommandError::not_a(word, "square"));
        Ok(Some(match (name, rest.is_empty()) {
            ("clear", true) => Self::Clear,
            ("put", false) => Self::Put(placements(words(), variant)?),
            ("remove", false) => Self::Remove(words().map(cell).collect::<Result<_, _>>()?),
            ("turn", false) => {
                Self::Turn(variant.player_named(rest).ok_or_else(|| CommandError::not_a(rest, "colour"))?)
            }
            ("rights", _) => Self::Rights(words().map(cell).collect::<Result<_, _>>()?),
            ("clear" | "put" | "remove" | "turn", _) => return Err(CommandError::usage_of(name)),
            _ => return Ok(None),
        }))
    }

    /// A refused edit changes nothing.
    pub fn apply(&self, setup: &mut Setup, variant: &Variant) -> Result<(), CommandError> {
        let name = |cell| variant.board().name(cell);
        match *self {
            Self::Clear => setup.clear(),
            Self::Put(ref pieces) => {
                for &(cell, piece) in pieces {
                    setup.put(cell, piece);
                }
            }
            Self::Remove(cells) => {
                if let Some(empty) = cells.iter().find(|&cell| setup.piece_at(cell).is_none()) {
                    return Err(MoveError::NoPiece(name(empty)).into());
                }
                for cell in cells {
                    setup.remove(cell);
                }
            }
            Self::Turn(player) => setup.turn = player,
            Self::Rights(rooks) => {
                if let Some(misplaced) = (rooks - setup.possible_castling(variant)).first() {
                    return Err(CommandError::NoCastling(name(misplaced)));
                }
                setup.castling = rooks;
            }
        }
        Ok(())
    }
}

/// A colour holds for the words after it. Without one, a small letter is Black's and all else White's.
fn placements<'a>(
    words: impl Iterator<Item = &'a str>,
    variant: &Variant,
) -> Result<Vec<(Cell, Piece)>, CommandError> {
    let (mut named, mut pieces) = (None, Vec::new());
    for word in words {
        if let Some(player) = variant.player_named(word) {
            named = Some(player);
            continue;
        }
        let is_small = word.starts_with(char::is_lowercase) && variant.board().cell_named(word).is_none();
        let black = variant.player_named(Colour::Black.name()).filter(|_| is_small);
        let placed = variant.read_placed_piece(word, named.or(black).unwrap_or(Player::First));
        let (cell, piece) = placed.ok_or_else(|| CommandError::NotAPiece(quoted(word)))?;
        variant.check_placement(cell, piece)?;
        pieces.push((cell, piece));
    }
    if pieces.is_empty() { Err(CommandError::usage_of("put")) } else { Ok(pieces) }
}
