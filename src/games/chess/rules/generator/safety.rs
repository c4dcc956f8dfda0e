//! Attacks, and which moves could expose a king to one.

use crate::games::chess::rules::cell::{Bitboard, Cell};
use crate::games::chess::rules::piece::{Piece, Player};
use crate::games::chess::rules::position::Position;
use crate::games::chess::rules::tables::Reach;
use crate::games::chess::rules::variant::Variant;

impl Variant {
    /// The pieces of `by` that attack `cell`, pinned or not, if exactly `occupied` held pieces.
    /// Checkers captures by jumping, so it has no attackers in this sense.
    pub fn attackers(&self, position: &Position, cell: Cell, by: Player, occupied: Bitboard) -> Bitboard {
        let suspects = self.tables.exposed_to(cell) & position.occupied_by(by) & occupied;
        suspects.filter(|from| self.tables.attacks(self.reach(position, by, from), cell, occupied))
    }

    pub fn is_in_check(&self, position: &Position, player: Player) -> bool {
        let enemies = position.occupied() - position.occupied_by(player);
        position
            .king(player)
            .is_some_and(|king| self.is_attacked(position, king, enemies, position.occupied()))
    }

    /// The pieces that give check to `player`.
    pub fn checking_pieces(&self, position: &Position, player: Player) -> Bitboard {
        let Some(king) = position.king(player) else { return Bitboard::EMPTY };
        position
            .opponents(player)
            .flat_map(|by| self.attackers(position, king, by, position.occupied()))
            .collect()
    }

    /// The cells that the piece on `cell` attacks or guards, whatever stands on them.
    #[inline]
    pub fn attacks_from(&self, position: &Position, cell: Cell) -> Bitboard {
        position.piece_at(cell).map_or(Bitboard::EMPTY, |piece| self.attacks_of(piece, cell, position))
    }

    /// What `piece` would attack if it stood on `cell`.
    #[inline(always)]
    pub fn attacks_of(&self, piece: Piece, cell: Cell, position: &Position) -> Bitboard {
        let reach = self.tables.reach_with_king(piece, cell, position.king(piece.owner));
        self.tables.targets(reach, position.occupied()).captures
    }

    /// Where the piece on `cell` could move or capture by its own pattern, whatever befalls its king.
    pub fn mobility(&self, position: &Position, cell: Cell) -> Bitboard {
        let Some(piece) = position.piece_at(cell) else { return Bitboard::EMPTY };
        let occupied = position.occupied();
        let targets = self.tables.targets(self.reach(position, piece.owner, cell), occupied);
        (targets.moves - occupied) | (targets.captures & (occupied - position.occupied_by(piece.owner)))
    }

    #[inline]
    pub(super) fn reach(&self, position: &Position, owner: Player, cell: Cell) -> &Reach {
        self.tables.reach_with_king(position.piece_of(owner, cell), cell, position.king(owner))
    }

    /// Asks about a board that differs from `position` without making the move: of its pieces only
    /// `enemies` attack, and `occupied` is what stands in their way.
    #[inline]
    pub(super) fn is_attacked(
        &self,
        position: &Position,
        cell: Cell,
        enemies: Bitboard,
        occupied: Bitboard,
    ) -> bool {
        let suspects = self.tables.exposed_to(cell) & enemies;
        self.players().iter().any(|&by| {
            let attacks = |from| self.tables.attacks(self.reach(position, by, from), cell, occupied);
            (suspects & position.occupied_by(by)).iter().any(attacks)
        })
    }
}

/// What bears on one king. A move that touches none of it is legal without a test.
pub(super) struct Danger {
    pub in_check: bool,
    /// Another piece's move can only be legal if it ends here.
    pub remedies: Bitboard,
    /// Leaving one of these may open a line.
    pub risky_to_leave: Bitboard,
    /// Arriving on one of these may give a hopper its hurdle.
    pub risky_to_enter: Bitboard,
}

impl Danger {
    #[inline]
    pub fn to(variant: &Variant, position: &Position, player: Player, king: Cell) -> Self {
        let none = Bitboard::EMPTY;
        let mut danger =
            Self { in_check: false, remedies: Bitboard::ALL, risky_to_leave: none, risky_to_enter: none };
        let suspects = variant.tables.exposed_to(king) - position.occupied_by(player);
        for &enemy in variant.players() {
            for from in suspects & position.occupied_by(enemy) {
                let reach = variant.reach(position, enemy, from);
                if reach.span.contains(king) {
                    danger.note(variant, reach, from, king, position.occupied());
                }
            }
        }
        danger
    }

    fn note(&mut self, variant: &Variant, reach: &Reach, from: Cell, king: Cell, occupied: Bitboard) {
        if reach.leaps.captures.contains(king) {
            self.in_check = true;
            self.remedies &= Bitboard::from_cell(from);
        }
        for line in
            variant.tables.lines(reach).iter().filter(|line| line.mode.captures() && line.may_end_on(king))
        {
            let path = line.before(king);
            let shields = path & occupied;
            if line.hops() {
                self.in_check |= line.reached(occupied).contains(king);
                self.risky_to_leave |= path;
                self.risky_to_enter |= path;
            } else if shields.is_empty() {
                self.in_check = true;
                self.remedies &= path.with(from);
            } else if !shields.more_than_one() {
                self.risky_to_leave |= shields;
            }
        }
    }
}
