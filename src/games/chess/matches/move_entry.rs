//! A move while it is being entered, cell by cell, whether by cursor, mouse or typing.

use crate::games::chess::rules::{Cell, Leg, Move, MoveError, Position, Route, Variant};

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

    /// Picks a piece up, lands it, or puts it down again. Returns the move once it is known.
    pub fn choose(
        &mut self,
        variant: &Variant,
        position: &Position,
        cell: Cell,
    ) -> Result<Option<Move>, MoveError> {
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
