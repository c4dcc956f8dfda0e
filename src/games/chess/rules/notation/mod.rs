//! Notation for positions (FEN, piece lists) and for moves (SAN, long algebraic, UCI, PDN).

mod fen;
mod pdn_fen;
mod piece_list;
mod read_move;
mod write_move;

pub(super) use fen::rank_widths;
pub use read_move::ReadMoveError;
pub use write_move::CastlingStyle;

use super::{Cell, Notation, Piece, Position, Setup, SetupError, Variant};
use crate::text::quoted;

const MAX_POSITION_BYTES: usize = 10_000;

/// Each message begins with the field at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("placement: {found} ranks, but this board has {expected}")]
    RankCount { found: usize, expected: u8 },
    #[error("placement: rank {rank} has {found} squares, but this board has {expected}")]
    RankWidth { rank: u8, found: usize, expected: u8 },
    #[error("{field}: \"{text}\" is not {expected}")]
    Field { field: &'static str, text: String, expected: &'static str },
    #[error("{0}: this part is missing")]
    Missing(&'static str),
    #[error("{0} is named twice")]
    Repeated(String),
    #[error("this is not a position of {variant}, which is written like {example}")]
    WrongForm { variant: String, example: &'static str },
    #[error("the position is longer than {MAX_POSITION_BYTES} bytes")]
    TooLong,
    #[error("placement: {0}")]
    Unplayable(#[from] SetupError),
}

/// Whether this is a hyphen, a dash or a minus sign, which word processors put in place of each other.
pub fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}')
}

fn bad_field(field: &'static str, text: &str, expected: &'static str) -> PositionError {
    PositionError::Field { field, text: quoted(text), expected }
}

fn put_once(variant: &Variant, setup: &mut Setup, cell: Cell, piece: Piece) -> Result<(), PositionError> {
    setup.put(cell, piece).map_or(Ok(()), |_| Err(PositionError::Repeated(variant.board.name(cell))))
}

impl Variant {
    /// Reads `start`, a piece list, or the variant's own kind of FEN.
    pub fn read_position(&self, text: &str) -> Result<Position, PositionError> {
        Ok(self.read_setup(text)?.validate(self)?)
    }

    /// Like [`Self::read_position`], without asking that the position be playable.
    pub fn read_setup(&self, text: &str) -> Result<Setup, PositionError> {
        if text.len() > MAX_POSITION_BYTES {
            return Err(PositionError::TooLong);
        }
        let text =
            text.trim_matches(|letter: char| letter.is_whitespace() || "\"'“”‘’`\u{feff}".contains(letter));
        let label = text.split_once(':').map(|(label, _)| label.trim());
        let wrong_form = |example| Err(PositionError::WrongForm { variant: self.name().into(), example });
        match (self.notation(), label) {
            _ if text.eq_ignore_ascii_case("start") || text.eq_ignore_ascii_case("startpos") => {
                Ok(Setup::of(&self.start))
            }
            (_, Some(label)) if label.len() > 1 => piece_list::read(self, text),
            (Notation::Algebraic, None) if text.contains('/') => fen::read(self, text),
            (Notation::Draughts { .. }, Some(_)) => pdn_fen::read(self, text),
            (Notation::Algebraic, _) => wrong_form("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"),
            (Notation::Long, _) => wrong_form("white: Kg1 Pb1; black: Kg10; turn: white"),
            (Notation::Draughts { .. }, _) if self.board.is_numbered() => wrong_form("W:W21,K30:B1,2"),
            (Notation::Draughts { .. }, _) => wrong_form("W:Wc3,Ka1:Bf6"),
        }
    }

    /// FEN where the variant has one, otherwise a piece list.
    pub fn position_text(&self, position: &Position) -> String {
        self.setup_text(&Setup::of(position))
    }

    pub fn setup_text(&self, setup: &Setup) -> String {
        match self.notation() {
            Notation::Algebraic => fen::write(self, setup),
            Notation::Long => piece_list::write(self, setup),
            Notation::Draughts { .. } => pdn_fen::write(self, setup),
        }
    }

    pub fn piece_list(&self, position: &Position) -> String {
        piece_list::write(self, &Setup::of(position))
    }
}
