//! The questions about a solution that motifs and difficulty share.

use arcade::bench::puzzles::{Bitboard, Cell, Game, Move, PieceType, Player, Position, Variant};

/// In pawns, like every value here. It puts the king above every other piece.
pub const KING_VALUE: i32 = 99;

/// A position, with the rules that read it.
#[derive(Clone, Copy)]
pub struct Diagram<'a> {
    pub variant: &'a Variant,
    pub position: &'a Position,
}

#[derive(Clone, Copy)]
pub struct Ply<'a> {
    pub before: Diagram<'a>,
    pub played: Move,
    pub after: Diagram<'a>,
}

/// A move of the solver's, the reply, and the solver's next move.
pub type Sequence<'a> = [Ply<'a>; 3];

/// The opponent's mistake, then the solution.
pub struct Solution<'a> {
    pub plies: Vec<Ply<'a>>,
    pub solver: Player,
    pub opponent: Player,
    pub is_mate: bool,
}

impl<'a> Solution<'a> {
    pub fn of(line: &'a Game) -> Self {
        let diagram = |position| Diagram { variant: line.variant(), position };
        let ply = |(pair, &played): (&'a [Position], _)| Ply {
            before: diagram(&pair[0]),
            played,
            after: diagram(&pair[1]),
        };
        let (opponent, solver) = (line.start().turn(), line.positions()[1].turn());
        let is_won = line.ending().and_then(|ending| ending.winner()) == Some(solver);
        let plies = line.positions().windows(2).zip(line.moves()).map(ply).collect();
        Self { plies, solver, opponent, is_mate: is_won && line.variant().has_check() }
    }

    /// The solver's moves.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Ply<'a>> + ExactSizeIterator {
        self.plies[1..].iter().copied().step_by(2)
    }

    pub fn replies(&self) -> impl Iterator<Item = Ply<'a>> {
        self.plies[2..].iter().copied().step_by(2)
    }

    pub fn sequences(&self) -> impl Iterator<Item = Sequence<'a>> {
        self.plies[1..].windows(3).step_by(2).map(|plies| [plies[0], plies[1], plies[2]])
    }

    pub fn first(&self) -> Ply<'a> {
        self.plies[1]
    }

    pub fn last(&self) -> Ply<'a> {
        self.plies[self.plies.len() - 1]
    }

    /// What the solver has won by this diagram.
    pub fn gain_at(&self, diagram: Diagram) -> i32 {
        diagram.lead(self.solver) - self.first().before.lead(self.solver)
    }
}

impl Ply<'_> {
    pub fn mover(self) -> Option<PieceType> {
        self.before.piece_type(self.played.from)
    }

    /// The value of the piece that has moved, as it now stands.
    pub fn value(self) -> i32 {
        self.after.value(self.played.to)
    }

    pub fn captured_value(self) -> i32 {
        let Diagram { variant, position } = self.before;
        variant.captured_cells(position, self.played).iter().map(|cell| self.before.value(cell)).sum()
    }

    pub fn checkers(self) -> Bitboard {
        self.after.variant.checking_pieces(self.after.position, self.after.position.turn())
    }

    pub fn gives_check(self) -> bool {
        self.after.is_check()
    }

    /// The enemy pieces that the moved piece now attacks.
    pub fn targets(self) -> Bitboard {
        self.after.attacks(self.played.to) & self.after.position.occupied_by(self.after.position.turn())
    }

    pub fn crosses(self, cell: Cell) -> bool {
        self.before.variant.board().between(self.played.from, self.played.to).contains(cell)
    }

    /// Counted from 0 on the mover's own side.
    pub fn rank_of(self, cell: Cell) -> u8 {
        let board = self.before.variant.board();
        match self.before.position.turn() {
            Player::First => board.rank(cell),
            _ => board.ranks() - 1 - board.rank(cell),
        }
    }
}

impl Diagram<'_> {
    pub fn piece_type(self, cell: Cell) -> Option<PieceType> {
        self.position.kind_at(cell).map(|kind| self.variant.kind(kind).piece_type)
    }

    /// The textbook values, in which a knight and a bishop are equal.
    pub fn value(self, cell: Cell) -> i32 {
        self.piece_type(cell).map_or(0, |piece_type| match piece_type {
            PieceType::Pawn | PieceType::Man => 1,
            PieceType::CheckersKing => 2,
            PieceType::Knight | PieceType::Bishop | PieceType::Fairy => 3,
            PieceType::Rook => 5,
            PieceType::Queen => 9,
            PieceType::King => KING_VALUE,
        })
    }

    pub fn lead(self, player: Player) -> i32 {
        let sign = |cell| if self.position.occupied_by(player).contains(cell) { 1 } else { -1 };
        self.position.occupied().iter().map(|cell| sign(cell) * self.value(cell)).sum()
    }

    /// Every piece but the kings and pawns.
    pub fn officers(self) -> Bitboard {
        (self.position.occupied() - self.position.pawns()).filter(|cell| self.value(cell) < KING_VALUE)
    }

    pub fn is_check(self) -> bool {
        self.variant.is_in_check(self.position, self.position.turn())
    }

    pub fn attacks(self, from: Cell) -> Bitboard {
        self.variant.attacks_from(self.position, from)
    }

    pub fn attackers(self, cell: Cell, by: Player) -> Bitboard {
        self.variant.attackers(self.position, cell, by, self.position.occupied())
    }

    /// The enemies that attack the piece on `cell`.
    pub fn attackers_of(self, cell: Cell) -> Bitboard {
        let enemy = self.position.piece_at(cell).map(|piece| self.position.player_after(piece.owner));
        enemy.map_or(Bitboard::EMPTY, |enemy| self.attackers(cell, enemy))
    }

    /// A defender counts even if it looks through an attacker.
    pub fn is_undefended(self, cell: Cell) -> bool {
        let occupied = self.position.occupied() - self.attackers_of(cell);
        let defenders = |owner| self.variant.attackers(self.position, cell, owner, occupied);
        self.position.piece_at(cell).is_some_and(|piece| defenders(piece.owner).is_empty())
    }

    /// Whether the piece on `cell` can be taken for nothing, or by a cheaper one.
    pub fn is_en_prise(self, cell: Cell) -> bool {
        let wins = |attacker| self.value(attacker) < self.value(cell) || self.is_undefended(cell);
        self.attackers_of(cell).iter().any(wins)
    }

    /// If the piece on `cell` is pinned to its king: the pinning piece, and the cells that it may stay on.
    pub fn pin(self, cell: Cell) -> Option<(Cell, Bitboard)> {
        let owner = self.position.piece_at(cell)?.owner;
        let (king, enemy) = (self.position.king(owner)?, self.position.player_after(owner));
        let without =
            self.variant.attackers(self.position, king, enemy, self.position.occupied().without(cell));
        let pinner = (without - self.attackers(king, enemy)).first()?;
        Some((pinner, self.variant.board().between(king, pinner).with(pinner)))
    }
}
