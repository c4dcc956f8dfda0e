//! A position under construction, and the checks that make it playable.

use super::position::EnPassant;
use super::rule_set::{Castling, Promotion};
use super::{Bitboard, Cell, Kind, MAX_CELLS, Notation, Piece, PieceType, Player, Position, Variant};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("{0} has no king; each side needs exactly one")]
    NoKing(&'static str),
    #[error("{0} has {1} kings; each side needs exactly one")]
    SeveralKings(&'static str, usize),
    #[error("{player}'s {piece} cannot stand on {cell}")]
    Misplaced { player: &'static str, piece: String, cell: String },
    #[error("{0} is a light square; play is on the dark ones")]
    LightSquare(String),
    #[error("{0} is in check, but it is not {0}'s move")]
    OpponentInCheck(&'static str),
    #[error("the kings touch")]
    KingsTouch,
    #[error("it is {0}'s move, but {0} has no pieces")]
    MoverIsOut(&'static str),
    #[error("the board is empty")]
    Empty,
}

/// Any pieces on any cells, as in an editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    cells: [Option<Piece>; MAX_CELLS],
    pub turn: Player,
    /// The rooks that may castle. Rights that the placement does not support are dropped.
    pub castling: Bitboard,
    /// The cell just skipped by a pawn; dropped unless a capture there is legal.
    pub en_passant: Option<Cell>,
    /// The captured pieces that pawns may become, in variants that promote so.
    pub lost: Vec<Piece>,
    pub halfmove_clock: u32,
    pub move_number: u32,
}

impl Setup {
    pub fn empty(variant: &Variant) -> Self {
        Self::of(&Position::EMPTY.with_turn(variant.first_player))
    }

    pub fn of(position: &Position) -> Self {
        let lost_by = |player| position.lost_pieces(player).map(move |kind| Piece::new(kind, player));
        Self {
            cells: std::array::from_fn(|index| position.piece_at(Cell::new(index))),
            turn: position.turn,
            castling: position.castling,
            en_passant: position.en_passant(),
            lost: position.players().flat_map(lost_by).collect(),
            halfmove_clock: position.halfmove_clock,
            move_number: position.move_number,
        }
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.cells[cell.index()]
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.cells.iter().enumerate().filter_map(|(index, piece)| Some((Cell::new(index), (*piece)?)))
    }

    /// Returns the piece that was there.
    pub fn put(&mut self, cell: Cell, piece: Piece) -> Option<Piece> {
        self.cells[cell.index()].replace(piece)
    }

    pub fn remove(&mut self, cell: Cell) -> Option<Piece> {
        self.cells[cell.index()].take()
    }

    /// Empties the board and forgets everything but the turn.
    pub fn clear(&mut self) {
        *self = Self::of(&Position::EMPTY.with_turn(self.turn));
    }

    /// The rooks that stand, with their king, where castling is possible.
    pub fn possible_castling(&self, variant: &Variant) -> Bitboard {
        let position = self.placement(variant);
        let rooks = position
            .occupied()
            .filter(|cell| variant.piece_type_at(&position, cell) == Some(PieceType::Rook));
        rooks.filter(|rook| could_castle(variant, &position, rook))
    }

    /// The cells where a double step could just have passed and a capture would be legal.
    pub fn possible_en_passant(&self, variant: &Variant) -> Bitboard {
        en_passant_candidates(variant, &self.placement(variant))
            .map(|en_passant| en_passant.skipped)
            .collect()
    }

    pub fn validate(&self, variant: &Variant) -> Result<Position, SetupError> {
        self.pieces().try_for_each(|(cell, piece)| variant.check_placement(cell, piece))?;
        let mut position = self.placement(variant);
        check_players(variant, &position)?;
        position.castling =
            one_rook_a_side(variant, &position, self.castling & self.possible_castling(variant));
        if let Some(skipped) = self.en_passant {
            let found = en_passant_candidates(variant, &position).find(|it| it.skipped == skipped);
            position.en_passant = found;
        }
        if variant.rules.promotion == Promotion::ToLostPiece {
            for piece in self.lost.iter().filter(|piece| position.playing[piece.owner.index()]) {
                position.lost.change(piece.owner, piece.kind, 1);
            }
        }
        Ok(self.with_counters(variant, position))
    }

    /// A position only to be looked at. It may lack kings, and in checkers its men may be uncrowned.
    pub fn diagram(&self, variant: &Variant) -> Result<Position, SetupError> {
        self.validate(variant).or_else(|error| match error {
            SetupError::Misplaced { .. } if variant.has_check() => Err(error),
            SetupError::NoKing(_) | SetupError::Empty | SetupError::Misplaced { .. } => {
                Ok(self.with_counters(variant, self.placement(variant)))
            }
            _ => Err(error),
        })
    }

    /// Only FEN holds the counters, and a start position must be the same after writing and reading it.
    fn with_counters(&self, variant: &Variant, mut position: Position) -> Position {
        if variant.notation() == Notation::Algebraic {
            position.halfmove_clock = self.halfmove_clock;
            position.move_number = self.move_number.max(1);
        }
        position
    }

    fn placement(&self, variant: &Variant) -> Position {
        let mut position = Position::EMPTY.with_turn(self.turn);
        for (cell, piece) in self.pieces() {
            position.put(cell, piece);
            if variant.kind(piece.kind).piece_type == PieceType::King {
                position.kings[piece.owner.index()] = Some(cell);
            }
        }
        let seats = variant.players();
        let armies = seats.iter().filter(|&&player| !position.occupied_by(player).is_empty()).count();
        for &player in seats {
            position.playing[player.index()] = armies < 2 || !position.occupied_by(player).is_empty();
        }
        position
    }
}

impl Variant {
    /// Whether this piece may ever stand on this cell.
    pub fn check_placement(&self, cell: Cell, piece: Piece) -> Result<(), SetupError> {
        if !self.board.playable().contains(cell) {
            return Err(SetupError::LightSquare(self.board.name(cell)));
        }
        if piece.kind == Kind::PAWN && self.army(piece.army).pawn_free.contains(cell) {
            let (player, cell) = (self.player_name(piece.owner), self.board.name(cell));
            let piece = self.kind(piece.kind).name.to_lowercase();
            return Err(SetupError::Misplaced { player, piece, cell });
        }
        Ok(())
    }
}

fn check_players(variant: &Variant, position: &Position) -> Result<(), SetupError> {
    if !variant.has_check() {
        return if position.occupied().is_empty() { Err(SetupError::Empty) } else { Ok(()) };
    }
    for player in position.players() {
        let is_king = |cell| variant.piece_type_at(position, cell) == Some(PieceType::King);
        match position.occupied_by(player).filter(is_king).len() {
            0 => return Err(SetupError::NoKing(variant.player_name(player))),
            1 => {}
            kings => return Err(SetupError::SeveralKings(variant.player_name(player), kings)),
        }
    }
    if !position.is_playing(position.turn) {
        return Err(SetupError::MoverIsOut(variant.player_name(position.turn)));
    }
    let waiting = position.player_after(position.turn);
    if !position.has_three_players() && variant.is_in_check(position, waiting) {
        let kings = position.king(position.turn).zip(position.king(waiting));
        let touch = kings.is_some_and(|(own, other)| variant.attacks_from(position, own).contains(other));
        let name = variant.player_name(waiting);
        return Err(if touch { SetupError::KingsTouch } else { SetupError::OpponentInCheck(name) });
    }
    Ok(())
}

fn could_castle(variant: &Variant, position: &Position, rook: Cell) -> bool {
    let Some(owner) = position.piece_at(rook).map(|piece| piece.owner) else { return false };
    let Some(king) = position.king(owner) else { return false };
    let (board, army, start) = (&variant.board, variant.army(owner), &variant.start);
    let first_rank = army.pawn_free - army.promotion;
    let on_first_rank = first_rank.contains(king) && first_rank.contains(rook);
    let last_file = board.files() - 1;
    match variant.rules.castling {
        Castling::Never => false,
        Castling::FromHome | Castling::Swap => {
            start.king(owner) == Some(king) && (start.castling & start.occupied_by(owner)).contains(rook)
        }
        Castling::WithCorner => {
            on_first_rank
                && [0, last_file].contains(&board.file(rook))
                && (3..last_file - 1).contains(&board.file(king))
        }
        Castling::Chess960 => on_first_rank,
    }
}

/// Of two rooks on one side of their king, only the outer keeps its right.
fn one_rook_a_side(variant: &Variant, position: &Position, rooks: Bitboard) -> Bitboard {
    let kings = position
        .players()
        .filter_map(|player| Some((position.king(player)?, rooks & position.occupied_by(player))));
    let outermost = |(king, rooks): (Cell, Bitboard)| {
        [true, false].into_iter().filter_map(move |short| {
            let on_side = rooks.iter().filter(|&rook| variant.is_short_castling(king, rook) == short);
            on_side.max_by_key(|&rook| variant.board.distance(king, rook))
        })
    };
    kings.flat_map(outermost).collect()
}

fn en_passant_candidates(variant: &Variant, position: &Position) -> impl Iterator<Item = EnPassant> {
    let last_mover = position.player_after(position.turn);
    let seat = variant.armies.get(last_mover.index()).filter(|_| variant.has_check());
    let origins = seat.map_or(Bitboard::EMPTY, |army| army.pawn_start - position.occupied());
    let pawns = position.pawns() & position.occupied_by(last_mover);
    origins
        .iter()
        .flat_map(move |from| {
            pawns.iter().filter_map(move |to| variant.en_passant_after(position, from, to, position.turn))
        })
        .filter(|en_passant| !position.occupied().contains(en_passant.skipped))
}
