//! Endgame knowledge: scaling for drawish material, and mop-up evaluation for won positions.

use super::Evaluator;
use crate::games::chess::rules::{Bitboard, Cell, PieceType, Player, Position, Shade};

/// Without pawns, a smaller advantage in material rarely mates.
const MIN_MATING_MATERIAL: i32 = 400;
const DRAWISH_PERCENT: i32 = 15;
const OPPOSITE_BISHOPS_PERCENT: i32 = 55;
/// For each point of centrality, out of 100, that the losing king lacks.
const PUSH_TO_EDGE: i32 = 2;
const PUSH_CLOSE: i32 = 14;
const PUSH_TO_CORNER: i32 = 45;
/// A losing side with no more pieces than this has to be chased down.
const MAX_MOP_UP_PIECES: usize = 4;
const CHECKERS_PUSH_CLOSE: i32 = 4;

impl Evaluator {
    /// Whether `player` is so far ahead that only mopping up is left.
    pub fn is_mop_up(&self, position: &Position, player: Player) -> bool {
        let material = |player| self.variant.material(position, player);
        let opponents: i32 = position.opponents(player).map(material).sum();
        let pieces = (position.occupied() - position.occupied_by(player)).len();
        pieces <= MAX_MOP_UP_PIECES && material(player) > 2 * opponents
    }

    /// Corrects the `eval` of the `strong_side`, which is ahead, in a game of two players.
    pub(super) fn scale_endgame(&self, position: &Position, strong_side: Player, eval: i32) -> i32 {
        let opponent = position.player_after(strong_side);
        let (Some(own_king), Some(their_king)) = (position.king(strong_side), position.king(opponent)) else {
            return eval + self.checkers_mop_up(position, strong_side, opponent);
        };
        let pieces = |player, king| position.occupied_by(player).without(king) - position.pawns();
        let (own, theirs) = (pieces(strong_side, own_king), pieces(opponent, their_king));
        if position.occupied_by(strong_side).intersects(position.pawns()) {
            if self.are_opposite_bishops(position, own, theirs) {
                return eval * OPPOSITE_BISHOPS_PERCENT / 100;
            }
            if position.occupied_by(opponent).more_than_one() || own.is_empty() {
                return eval;
            }
        } else if !self.can_force_mate(position, own, theirs) {
            return eval * DRAWISH_PERCENT / 100;
        }
        eval + self.mop_up(position, own, own_king, their_king)
    }

    fn is(&self, piece_type: PieceType, position: &Position, cell: Cell) -> bool {
        position.kind_at(cell).is_some_and(|kind| self.variant.kind(kind).piece_type == piece_type)
    }

    fn can_force_mate(&self, position: &Position, own: Bitboard, theirs: Bitboard) -> bool {
        let kinds = |cells: Bitboard| cells.iter().filter_map(|cell| position.kind_at(cell));
        let value = |cells| kinds(cells).map(|kind| self.variant.kind(kind).value).sum::<i32>();
        let only_knights =
            own.len() <= 2 && own.iter().all(|cell| self.is(PieceType::Knight, position, cell));
        value(own) - value(theirs) >= MIN_MATING_MATERIAL && !only_knights
    }

    /// The shade of the only one of `pieces`, if that is a bishop.
    fn lone_bishop(&self, position: &Position, pieces: Bitboard) -> Option<Shade> {
        let cell = pieces.first().filter(|_| !pieces.more_than_one())?;
        self.is(PieceType::Bishop, position, cell).then(|| self.variant.board().shade(cell))
    }

    fn are_opposite_bishops(&self, position: &Position, own: Bitboard, theirs: Bitboard) -> bool {
        self.lone_bishop(position, own).zip(self.lone_bishop(position, theirs)).is_some_and(|(a, b)| a != b)
    }

    /// Grows as the enemy king is driven to the edge and approached. Bishop and knight can mate only
    /// in a corner of the bishop's shade.
    fn mop_up(&self, position: &Position, pieces: Bitboard, own_king: Cell, their_king: Cell) -> i32 {
        let board = self.variant.board();
        let proximity = |cell| i32::from(board.files().max(board.ranks()) - board.distance(cell, their_king));
        let shade =
            self.lone_bishop(position, pieces.filter(|cell| !self.is(PieceType::Knight, position, cell)));
        let corners = self.corners.iter().filter(|&corner| Some(board.shade(corner)) == shade);
        PUSH_TO_EDGE * (100 - self.geometry.centrality(their_king))
            + PUSH_CLOSE * proximity(own_king)
            + PUSH_TO_CORNER * corners.map(proximity).max().unwrap_or(0)
    }

    /// Grows as the strong side's kings close in on the last few enemy pieces.
    fn checkers_mop_up(&self, position: &Position, strong_side: Player, opponent: Player) -> i32 {
        let (board, theirs) = (self.variant.board(), position.occupied_by(opponent));
        if theirs.len() > MAX_MOP_UP_PIECES || position.occupied_by(strong_side).len() <= theirs.len() {
            return 0;
        }
        let proximity = |king| theirs.iter().map(|cell| board.files() - board.distance(king, cell)).max();
        let kings = (position.occupied_by(strong_side) - position.pawns()).iter();
        CHECKERS_PUSH_CLOSE * kings.filter_map(proximity).map(i32::from).sum::<i32>()
    }
}
