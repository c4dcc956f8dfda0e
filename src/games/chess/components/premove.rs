//! A move that is entered during another player's turn, and played at once if it is legal when the turn comes.

use crate::games::chess::matches::MoveEntry;
use crate::games::chess::rules::{Bitboard, Cell, Move, Player, Position, ReadMoveError, Setup, Variant};
use crate::games::chess::view::Marks;
use crate::text::quoted;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Premove {
    #[default]
    None,
    /// The piece has been picked up, and may go to any cell of `reach`.
    Holding {
        from: Cell,
        reach: Bitboard,
    },
    Squares {
        from: Cell,
        to: Cell,
    },
    Typed(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PremoveError {
    #[error("it is not your move; choose one of your pieces for a premove")]
    NotYours,
    #[error("the {piece} could not go to {to} on your next move")]
    OutOfReach { piece: String, to: String },
    #[error("the premove {0} is not possible now")]
    Illegal(String),
}

impl Premove {
    pub fn is_begun(&self) -> bool {
        *self != Self::None
    }

    pub fn held(&self) -> Option<Cell> {
        if let Self::Holding { from, .. } = *self { Some(from) } else { None }
    }

    /// Picks up one of `player`'s pieces, says where it goes, or puts it down. Any choice drops a finished premove.
    pub fn choose(
        &mut self,
        variant: &Variant,
        position: &Position,
        player: Player,
        cell: Cell,
    ) -> Result<(), PremoveError> {
        *self = match std::mem::take(self) {
            Self::Holding { from, .. } if from == cell => Self::None,
            Self::Holding { from, reach } if reach.contains(cell) => Self::Squares { from, to: cell },
            _ if position.occupied_by(player).contains(cell) => {
                Self::Holding { from: cell, reach: reach(variant, position, player, cell) }
            }
            Self::Holding { from, .. } => {
                let (piece, to) = (variant.describe(position, from), variant.board().name(cell));
                return Err(PremoveError::OutOfReach { piece, to });
            }
            Self::None => return Err(PremoveError::NotYours),
            Self::Squares { .. } | Self::Typed(_) => Self::None,
        };
        Ok(())
    }

    /// `None` if `text` is not written like a move.
    pub fn typed(variant: &Variant, position: &Position, player: Player, text: &str) -> Option<Self> {
        let reading = variant.read_typed_move(&position.with_turn(player), text);
        (!matches!(reading, Err(ReadMoveError::Unreadable(_)))).then(|| Self::Typed(text.trim().into()))
    }

    /// Enters the premove into `entry` now that the turn has come, and returns the move if that finishes one.
    pub fn enter(
        &self,
        variant: &Variant,
        position: &Position,
        entry: &mut MoveEntry,
    ) -> Result<Option<Move>, PremoveError> {
        let entered = match self {
            Self::None => return Ok(None),
            Self::Holding { from, .. } => return Ok(entry.choose(variant, position, *from).unwrap_or(None)),
            Self::Typed(text) => entry.read(variant, position, text).ok(),
            Self::Squares { from, to } => enter_squares(variant, position, entry, *from, *to),
        };
        entered.ok_or_else(|| {
            *entry = MoveEntry::default();
            PremoveError::Illegal(self.name(variant))
        })
    }

    fn name(&self, variant: &Variant) -> String {
        match self {
            Self::Squares { from, to } => {
                format!("{}-{}", variant.board().name(*from), variant.board().name(*to))
            }
            Self::Typed(text) => quoted(text),
            Self::None | Self::Holding { .. } => String::new(),
        }
    }

    pub fn prompt(&self, variant: &Variant, position: &Position) -> Option<String> {
        match self {
            Self::None => None,
            Self::Holding { from, .. } => {
                Some(format!("Premove: where does the {} go?", variant.describe(position, *from)))
            }
            _ => Some(format!("Premove: {}. Esc cancels it.", self.name(variant))),
        }
    }

    pub fn mark(&self, variant: &Variant, position: &Position, player: Player, marks: &mut Marks) {
        let ends = match self {
            Self::None => None,
            &Self::Holding { from, reach } => {
                let occupied = position.occupied();
                (marks.selected, marks.moves, marks.captures) =
                    (Some(from), reach - occupied, reach & occupied);
                None
            }
            &Self::Squares { from, to } => Some([from, to]),
            Self::Typed(text) => {
                let played = variant.read_typed_move(&position.with_turn(player), text).ok();
                played.filter(|played| !played.is_pass()).map(|played| [played.from, played.to])
            }
        };
        marks.premove = ends.into_iter().flatten().collect();
    }
}

/// `None` if no legal move goes that way.
fn enter_squares(
    variant: &Variant,
    position: &Position,
    entry: &mut MoveEntry,
    from: Cell,
    to: Cell,
) -> Option<Option<Move>> {
    entry.choose(variant, position, from).ok()?;
    entry.leads_to(to).then(|| entry.choose(variant, position, to).ok())?
}

/// Every cell to which the piece might be able to go next, whatever is played in between.
fn reach(variant: &Variant, position: &Position, player: Player, from: Cell) -> Bitboard {
    let (board, own) = (variant.board(), position.with_turn(player));
    let landings = |position: &Position| -> Bitboard {
        variant.routes_from(position, from).iter().filter_map(|route| Some(route.legs.first()?.to)).collect()
    };
    let mut alone = Setup::empty(variant);
    position.piece_at(from).into_iter().for_each(|piece| _ = alone.put(from, piece));
    let open = alone.diagram(variant).map_or(Bitboard::EMPTY, |alone| {
        if variant.is_checkers() {
            let steps = landings(&alone.with_turn(player));
            let is_jump = |cell| {
                board.file(cell).abs_diff(board.file(from)) == 2
                    && board.rank(cell).abs_diff(board.rank(from)) == 2
            };
            steps | board.playable().filter(is_jump)
        } else {
            variant.mobility(&alone, from) | variant.attacks_from(&alone, from)
        }
    });
    // A cell of one's own is a target only for a recapture. Otherwise a click there picks that piece up.
    let attacked: Bitboard = variant.threats(&own).iter().map(|threat| threat.target).collect();
    (open - (position.occupied_by(player) - attacked)) | landings(&own)
}
