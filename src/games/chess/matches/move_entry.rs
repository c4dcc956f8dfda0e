//! A move while it is being entered, cell by cell, whether by cursor, mouse or typing.

use crate::games::chess::rules::{
    Bitboard, Cell, Kind, Leg, Move, MoveError, Position, ReadMoveError, Route, Variant,
};

#[derive(Clone, Debug, Default)]
pub struct MoveEntry {
    from: Option<Cell>,
    /// Every way to enter a move of the piece on `from`.
    routes: Vec<Route>,
    /// The landings chosen so far in a chain of jumps.
    legs: Vec<Leg>,
    /// Moves that differ only in the new piece, while the player chooses one.
    promotions: Vec<Move>,
}

impl MoveEntry {
    pub fn promoting(choices: Vec<Move>) -> Self {
        Self { from: choices.first().map(|choice| choice.from), promotions: choices, ..Self::default() }
    }

    pub fn piece(&self) -> Option<Cell> {
        self.from
    }

    /// Where the selected piece stands after its landings so far.
    pub fn current_cell(&self) -> Option<Cell> {
        self.legs.last().map(|leg| leg.to).or(self.from)
    }

    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    pub fn promotions(&self) -> &[Move] {
        &self.promotions
    }

    /// Where the piece can land next.
    pub fn targets(&self) -> impl Iterator<Item = Leg> {
        self.next_legs().map(|(_, leg)| leg)
    }

    /// Each move that is still possible, with its next landing.
    pub fn next_legs(&self) -> impl Iterator<Item = (Move, Leg)> {
        self.open_routes().filter_map(|route| Some((route.played, *route.legs.get(self.legs.len())?)))
    }

    pub fn leads_to(&self, cell: Cell) -> bool {
        self.targets().any(|leg| leg.to == cell)
    }

    pub fn promotion_to(&self, kind: Kind) -> Option<Move> {
        self.promotions.iter().copied().find(|choice| choice.promotion() == Some(kind))
    }

    /// Whether the piece is in the middle of a chain of jumps that does not go on to `cell`.
    pub fn is_jumping_past(&self, cell: Cell) -> bool {
        !self.legs.is_empty() && !self.leads_to(cell)
    }

    /// Dropping a piece on one of its own colour is an error, whereas a click would select that one.
    pub fn refuses_drop_on(&self, cell: Cell) -> bool {
        self.legs.is_empty() && !self.leads_to(cell)
    }

    /// The cells that can be chosen now.
    pub fn choices(&self, variant: &Variant, position: &Position) -> Bitboard {
        if self.from.is_some() {
            return self.targets().map(|leg| leg.to).collect();
        }
        variant
            .legal_moves(position)
            .iter()
            .filter(|legal| !legal.is_pass())
            .map(|legal| legal.from)
            .collect()
    }

    /// What to ask about the piece that has been picked up.
    pub fn question(&self, variant: &Variant, position: &Position) -> Option<String> {
        let piece = variant.describe(position, self.from?);
        Some(match self.legs.last() {
            _ if !self.promotions.is_empty() => format!("what does the {piece} become?"),
            Some(leg) => format!("where does it jump next from {}?", variant.board().name(leg.to)),
            None => format!("where does the {piece} go?"),
        })
    }

    /// The cell that `text` chooses, if it names one and is not meant as a pawn's move.
    pub fn cell_named(&self, variant: &Variant, position: &Position, text: &str) -> Option<Cell> {
        variant.board().cell_named(text).filter(|&cell| {
            (self.from.is_some() && self.promotions.is_empty())
                || position.occupied_by(position.turn()).contains(cell)
                || matches!(variant.read_typed_move(position, text), Err(ReadMoveError::Unreadable(_)))
        })
    }

    /// Takes a typed move or square. Returns the move once it is known.
    pub fn read(
        &mut self,
        variant: &Variant,
        position: &Position,
        text: &str,
    ) -> Result<Option<Move>, ReadMoveError> {
        if let Some(cell) = self.cell_named(variant, position, text) {
            return Ok(self.choose(variant, position, cell)?);
        }
        match variant.read_typed_move(position, text) {
            Err(ReadMoveError::NeedsPromotion { choices, .. }) => {
                *self = Self::promoting(choices);
                Ok(None)
            }
            reading => reading.map(Some),
        }
    }

    /// Picks a piece up, lands it, or puts it down again. Returns the move once it is known.
    pub fn choose(
        &mut self,
        variant: &Variant,
        position: &Position,
        cell: Cell,
    ) -> Result<Option<Move>, MoveError> {
        if variant.must_pass(position) {
            return Ok(Some(Move::PASS));
        }
        let is_own = position.occupied_by(position.turn()).contains(cell);
        match self.from {
            Some(_) if self.leads_to(cell) => return Ok(self.land(cell)),
            Some(_) if !self.legs.is_empty() => return Err(MoveError::MustJumpOn),
            Some(from) if from == cell => *self = Self::default(),
            Some(from) if !is_own || self.is_castling_attempt(variant, position, cell) => {
                return Err(variant.why_illegal(position, from, cell));
            }
            _ => {
                variant.why_unselectable(position, cell).map_or(Ok(()), Err)?;
                *self =
                    Self { from: Some(cell), routes: variant.routes_from(position, cell), ..Self::default() };
            }
        }
        Ok(None)
    }

    /// Takes back one landing, or else the choice of piece.
    pub fn step_back(&mut self) {
        if !self.promotions.is_empty() || self.legs.pop().is_none() {
            *self = Self::default();
        }
    }

    /// Choosing the king and then a rook that has its right but no move of its own can only mean castling.
    fn is_castling_attempt(&self, variant: &Variant, position: &Position, cell: Cell) -> bool {
        self.from == position.king(position.turn())
            && position.castling_rooks().contains(cell)
            && variant.moves_from(position, cell).is_empty()
    }

    fn open_routes(&self) -> impl Iterator<Item = &Route> {
        self.routes.iter().filter(|route| self.promotions.is_empty() && route.legs.starts_with(&self.legs))
    }

    fn land(&mut self, cell: Cell) -> Option<Move> {
        let leg = self.targets().find(|leg| leg.to == cell)?;
        self.legs.push(leg);
        let is_complete = self.targets().next().is_none();
        let mut moves: Vec<_> = self.open_routes().map(|route| route.played).collect();
        moves.dedup();
        match moves[..] {
            [only] => {
                *self = Self::default();
                return Some(only);
            }
            _ if is_complete => *self = Self::promoting(moves),
            _ => {}
        }
        None
    }
}
