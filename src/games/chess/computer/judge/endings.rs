//! Endings, where a lead has to be turned into a win or cannot be.

use super::Judge;
use crate::games::chess::rules::{Bitboard, Cell, PieceType, Player, Position, Shade};

/// Without pawns, a smaller lead in pieces rarely mates.
const MATING_LEAD: i32 = 400;
const DRAWISH_PERCENT: i32 = 15;
const OPPOSITE_BISHOPS_PERCENT: i32 = 55;
/// For each of the hundred grades between the middle and a corner.
const CORNERED_KING: i32 = 2;
const KINGS_APART: i32 = 14;
const FROM_MATING_CORNER: i32 = 45;
/// In checkers, a side with no more pieces than this has to be hunted down.
const FEW_PIECES: usize = 4;
const HUNTER_APART: i32 = 4;

impl Judge {
    /// Whether `player` is so far ahead that only the finish is left.
    pub fn is_finishing(&self, position: &Position, player: Player) -> bool {
        let material = |player| self.variant.material(position, player);
        let rivals: i32 = position.opponents(player).map(material).sum();
        let pieces = (position.occupied() - position.occupied_by(player)).len();
        pieces <= FEW_PIECES && material(player) > 2 * rivals
    }

    /// Corrects the `lead` of the `leader`, who is ahead, between two players.
    pub(super) fn in_ending(&self, position: &Position, leader: Player, lead: i32) -> i32 {
        let rival = position.player_after(leader);
        let (Some(own_king), Some(their_king)) = (position.king(leader), position.king(rival)) else {
            return lead + self.hunt(position, leader, rival);
        };
        let pieces = |player, king| position.occupied_by(player).without(king) - position.pawns();
        let (own, theirs) = (pieces(leader, own_king), pieces(rival, their_king));
        if position.occupied_by(leader).intersects(position.pawns()) {
            if self.are_opposite_bishops(position, own, theirs) {
                return lead * OPPOSITE_BISHOPS_PERCENT / 100;
            }
            if position.occupied_by(rival).more_than_one() || own.is_empty() {
                return lead;
            }
        } else if !self.can_force_mate(position, own, theirs) {
            return lead * DRAWISH_PERCENT / 100;
        }
        lead + self.cornering(position, own, own_king, their_king)
    }

    fn is(&self, figure: PieceType, position: &Position, cell: Cell) -> bool {
        position.kind_at(cell).is_some_and(|kind| self.variant.kind(kind).piece_type == figure)
    }

    fn can_force_mate(&self, position: &Position, own: Bitboard, theirs: Bitboard) -> bool {
        let value = |cells: Bitboard| -> i32 {
            cells
                .iter()
                .filter_map(|cell| position.kind_at(cell))
                .map(|kind| self.variant.kind(kind).value)
                .sum()
        };
        let only_knights =
            own.len() <= 2 && own.iter().all(|cell| self.is(PieceType::Knight, position, cell));
        value(own) - value(theirs) >= MATING_LEAD && !only_knights
    }

    /// The shade of the only one of `pieces`, if that is a bishop.
    fn lone_bishop(&self, position: &Position, pieces: Bitboard) -> Option<Shade> {
        let cell = pieces
            .first()
            .filter(|&cell| !pieces.more_than_one() && self.is(PieceType::Bishop, position, cell))?;
        Some(self.variant.board().shade(cell))
    }

    fn are_opposite_bishops(&self, position: &Position, own: Bitboard, theirs: Bitboard) -> bool {
        self.lone_bishop(position, own).zip(self.lone_bishop(position, theirs)).is_some_and(|(a, b)| a != b)
    }

    /// Grows as the enemy king is driven to the edge and approached. Bishop and knight can mate only
    /// in a corner of the bishop's shade.
    fn cornering(&self, position: &Position, pieces: Bitboard, own_king: Cell, their_king: Cell) -> i32 {
        let board = self.variant.board();
        let nearness = |cell| i32::from(board.files().max(board.ranks()) - board.distance(cell, their_king));
        let shade =
            self.lone_bishop(position, pieces.filter(|cell| !self.is(PieceType::Knight, position, cell)));
        let corners = self.corners.iter().filter(|&corner| Some(board.shade(corner)) == shade);
        CORNERED_KING * (100 - self.geometry.centrality(their_king))
            + KINGS_APART * nearness(own_king)
            + FROM_MATING_CORNER * corners.map(nearness).max().unwrap_or(0)
    }

    /// Grows as the leader's crowned pieces close in on the last few of the enemy's.
    fn hunt(&self, position: &Position, leader: Player, rival: Player) -> i32 {
        let (board, prey) = (self.variant.board(), position.occupied_by(rival));
        if prey.len() > FEW_PIECES || position.occupied_by(leader).len() <= prey.len() {
            return 0;
        }
        let nearness = |hunter| prey.iter().map(|cell| board.files() - board.distance(hunter, cell)).max();
        let hunters = (position.occupied_by(leader) - position.pawns()).iter();
        HUNTER_APART * hunters.filter_map(nearness).map(i32::from).sum::<i32>()
    }
}
