//! Attacks, checks and pins.

use crate::games::chess::rules::attack_tables::{AttackEntry, AttackTables};
use crate::games::chess::rules::{Bitboard, Cell, Piece, Player, Position, Variant};

impl Variant {
    /// The pieces of `by` that attack `cell` under this occupancy, pinned or not. Checkers has no attacks.
    pub fn attackers(&self, position: &Position, cell: Cell, by: Player, occupied: Bitboard) -> Bitboard {
        let candidates = self.tables.potential_attackers(cell) & position.occupied_by(by) & occupied;
        candidates.filter(|from| self.tables.attacks(self.attack_entry(position, by, from), cell, occupied))
    }

    pub fn is_in_check(&self, position: &Position, player: Player) -> bool {
        let enemies = position.occupied() - position.occupied_by(player);
        let is_attacked = |king| self.is_attacked(position, king, enemies, position.occupied());
        position.king(player).is_some_and(is_attacked)
    }

    /// The pieces that give check to `player`.
    pub fn checking_pieces(&self, position: &Position, player: Player) -> Bitboard {
        let Some(king) = position.king(player) else { return Bitboard::EMPTY };
        let attackers = |by| self.attackers(position, king, by, position.occupied());
        position.opponents(player).flat_map(attackers).collect()
    }

    /// The cells that the piece on `cell` attacks or defends.
    #[inline]
    pub fn attacks_from(&self, position: &Position, cell: Cell) -> Bitboard {
        position.piece_at(cell).map_or(Bitboard::EMPTY, |piece| self.attacks_of(piece, cell, position))
    }

    /// What `piece` would attack if it stood on `cell`.
    #[inline(always)]
    pub fn attacks_of(&self, piece: Piece, cell: Cell, position: &Position) -> Bitboard {
        let entry = self.tables.entry_with_king(piece, cell, position.king(piece.owner));
        self.tables.targets(entry, position.occupied()).captures
    }

    /// The pseudo-legal targets of the piece on `cell`, which ignore its king's safety.
    pub fn mobility(&self, position: &Position, cell: Cell) -> Bitboard {
        let Some(piece) = position.piece_at(cell) else { return Bitboard::EMPTY };
        let occupied = position.occupied();
        let targets = self.tables.targets(self.attack_entry(position, piece.owner, cell), occupied);
        (targets.moves - occupied) | (targets.captures & (occupied - position.occupied_by(piece.owner)))
    }

    #[inline]
    pub(super) fn attack_entry(&self, position: &Position, owner: Player, cell: Cell) -> &AttackEntry {
        self.tables.entry_with_king(position.piece_of(owner, cell), cell, position.king(owner))
    }

    /// Whether any of `enemies` attacks `cell` under this occupancy, which tests a move without making it.
    #[inline]
    pub(super) fn is_attacked(
        &self,
        position: &Position,
        cell: Cell,
        enemies: Bitboard,
        occupied: Bitboard,
    ) -> bool {
        let candidates = self.tables.potential_attackers(cell) & enemies;
        self.players().iter().any(|&by| {
            let attacks = |from| self.tables.attacks(self.attack_entry(position, by, from), cell, occupied);
            (candidates & position.occupied_by(by)).iter().any(attacks)
        })
    }
}

/// The checks and pins on one king. A move that touches none of them is legal without an attack test.
pub(super) struct CheckInfo {
    pub in_check: bool,
    /// The cells on which another piece captures or blocks the checker; every cell if there is no check.
    pub check_mask: Bitboard,
    /// Pinned pieces, and the path of any enemy hopper. Leaving one of these cells may expose the king.
    pub pinned: Bitboard,
    /// Moving to one of these cells may give an enemy hopper a hurdle.
    pub hurdle_cells: Bitboard,
}

impl CheckInfo {
    #[inline]
    pub fn new(variant: &Variant, position: &Position, player: Player, king: Cell) -> Self {
        let none = Bitboard::EMPTY;
        let mut check_info =
            Self { in_check: false, check_mask: Bitboard::ALL, pinned: none, hurdle_cells: none };
        let candidates = variant.tables.potential_attackers(king) - position.occupied_by(player);
        for &enemy in variant.players() {
            for from in candidates & position.occupied_by(enemy) {
                let entry = variant.attack_entry(position, enemy, from);
                if entry.pseudo_attacks.contains(king) {
                    check_info.add_attacker(&variant.tables, entry, from, king, position.occupied());
                }
            }
        }
        check_info
    }

    fn add_attacker(
        &mut self,
        tables: &AttackTables,
        entry: &AttackEntry,
        from: Cell,
        king: Cell,
        occupied: Bitboard,
    ) {
        if entry.leaps.captures.contains(king) {
            self.in_check = true;
            self.check_mask &= Bitboard::from_cell(from);
        }
        for ray in tables.rays(entry).iter().filter(|ray| ray.modality.captures() && ray.may_end_on(king)) {
            let path = ray.between(king);
            let blockers = path & occupied;
            if ray.movement.hops() {
                self.in_check |= ray.attacks(occupied).contains(king);
                self.pinned |= path;
                self.hurdle_cells |= path;
            } else if blockers.is_empty() {
                self.in_check = true;
                self.check_mask &= path.with(from);
            } else if !blockers.more_than_one() {
                self.pinned |= blockers;
            }
        }
    }
}
