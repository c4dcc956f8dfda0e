//! What the pieces are worth where they stand, kept up from one position to the next.

use super::geometry::{ByCell, Geometry, by_cell};
use super::placement;
use super::taper::Taper;
use crate::games::chess::rules::{Bitboard, Kind, MAX_KINDS, MAX_PLAYERS, Player, Position, Variant};

pub struct Inventory {
    /// By army, then kind.
    placement: Vec<Vec<ByCell<Taper>>>,
    /// How much each kind keeps the game from being an ending.
    forces: [i32; MAX_KINDS],
    full_force: i32,
    seen: Position,
    worths: [Taper; MAX_PLAYERS],
    force: i32,
}

impl Inventory {
    pub fn new(variant: &Variant, geometry: &Geometry) -> Self {
        let cells = variant.board().cells();
        let table = |army, kind| by_cell(cells, |cell| placement::worth(variant, geometry, army, kind, cell));
        let tables = |&army| variant.kinds().map(|kind| table(army, kind)).collect();
        let mut forces = [0; MAX_KINDS];
        for kind in variant.kinds() {
            forces[kind.index()] = match variant.has_check() {
                true if kind == Kind::PAWN => 0,
                true => variant.kind(kind).value,
                false => 1,
            };
        }
        let start = variant.start();
        let kinds_at_start = start.occupied().iter().filter_map(|cell| start.kind_at(cell));
        Self {
            placement: variant.players().iter().map(tables).collect(),
            full_force: kinds_at_start.map(|kind| forces[kind.index()]).sum::<i32>().max(1),
            forces,
            seen: Position::EMPTY,
            worths: Default::default(),
            force: 0,
        }
    }

    /// Looks only at the cells that differ from the last position.
    pub fn update(&mut self, position: &Position) {
        let before = std::mem::replace(&mut self.seen, *position);
        let changed = position.differences(&before);
        self.count(&before, changed, -1);
        self.count(position, changed, 1);
    }

    pub fn worth(&self, player: Player) -> Taper {
        self.worths[player.index()]
    }

    /// A value at the stage that the game has reached.
    pub fn blend(&self, value: Taper) -> i32 {
        value.blend(self.force, self.full_force)
    }

    #[inline]
    fn count(&mut self, position: &Position, cells: Bitboard, sign: i32) {
        for player in Player::ALL {
            for (cell, piece) in position.pieces_on(player, cells) {
                self.worths[player.index()] +=
                    self.placement[piece.army.index()][piece.kind.index()][cell.index()] * sign;
                self.force += self.forces[piece.kind.index()] * sign;
            }
        }
    }
}
