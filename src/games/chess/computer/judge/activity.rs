//! What the pieces do: how freely they move, and what they attack.

use super::Judge;
use super::structure::Front;
use super::taper::Taper;
use crate::games::chess::rules::{CellSet, Figure, Player, Position};

const BISHOP_PAIR: Taper = Taper(26, 50);
const ATTACKED_BY_PAWN: Taper = Taper(-45, -35);
const ATTACKED_BY_LESSER: Taper = Taper(-32, -24);
const UNGUARDED: Taper = Taper(-14, -16);
/// A piece below this value is a lesser one to all that are not.
const MAJOR_VALUE: i32 = 450;
/// The square of the pressure on a king, divided by this, is what it is worth.
const PRESSURE_DIVISOR: i32 = 5;
const MOST_PRESSURE: i32 = 55;
/// For each man that touches another of its side, which guards its back.
const SUPPORTED_MAN: Taper = Taper(4, 2);
const FREE_STEP: Taper = Taper(2, 2);

/// How a figure's reach is valued.
struct Manner {
    per_cell: Taper,
    /// The number of cells that counts as neither good nor bad.
    usual_cells: i32,
    /// For each cell that it attacks beside a king.
    pressure: i32,
}

impl Manner {
    fn of(figure: Figure) -> Self {
        let (per_cell, usual_cells, pressure) = match figure {
            Figure::Knight => (Taper(6, 6), 4, 3),
            Figure::Bishop => (Taper(5, 5), 6, 2),
            Figure::Rook => (Taper(3, 4), 6, 2),
            Figure::Queen => (Taper(1, 3), 12, 3),
            _ => (Taper(3, 4), 5, 2),
        };
        Self { per_cell, usual_cells, pressure }
    }

    /// The first cells matter most: a piece without any is as good as lost.
    fn mobility(&self, cells: i32) -> Taper {
        self.per_cell * (cells - self.usual_cells - (self.usual_cells / 2 - cells).max(0))
    }
}

/// The cells that a side attacks.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    by_pawns: CellSet,
    by_minors: CellSet,
    all: CellSet,
}

impl Attacks {
    pub fn of_pawns(by_pawns: CellSet) -> Self {
        Self { by_pawns, by_minors: CellSet::EMPTY, all: by_pawns }
    }

    /// Those of all players but one.
    pub fn against(player: Player, everyone: &[Self]) -> Self {
        let others = everyone.iter().enumerate().filter(|&(index, _)| index != player.index());
        others.fold(Self::default(), |sum, (_, other)| Self {
            by_pawns: sum.by_pawns | other.by_pawns,
            by_minors: sum.by_minors | other.by_minors,
            all: sum.all | other.all,
        })
    }
}

impl Judge {
    /// Values a player's pieces and adds their attacks to `own`. Of `theirs`, only the pawns' are needed.
    pub(super) fn activity(
        &self,
        position: &Position,
        player: Player,
        front: Option<&Front>,
        own: &mut Attacks,
        theirs: &Attacks,
    ) -> Taper {
        let (men, king) = (position.men(player), position.king(player));
        let pieces = men - position.pawns() - king.into_iter().collect();
        let room = !((men - pieces) | theirs.by_pawns);
        let kings = position.opponents(player).filter_map(|rival| position.king(rival));
        let king_zone = kings.fold(CellSet::EMPTY, |zone, king| zone | self.geometry.neighbours(king));
        let (mut total, mut pressure, mut attackers, mut bishops) = (Taper::ZERO, 0, 0, 0);
        for cell in pieces {
            let Some(kind) = position.kind_at(cell).map(|kind| self.variant.kind(kind)) else { continue };
            let (manner, attacks) = (Manner::of(kind.figure), self.variant.attacks_from(position, cell));
            own.all |= attacks;
            if kind.value < MAJOR_VALUE {
                own.by_minors |= attacks;
            }
            if attacks.meets(king_zone) {
                attackers += 1;
                pressure += manner.pressure * (1 + (attacks & king_zone).len() as i32);
            }
            bishops += usize::from(kind.figure == Figure::Bishop);
            total += manner.mobility((attacks & room).len() as i32);
            total += front
                .map_or(Taper::ZERO, |front| front.piece(kind.figure, cell, own.by_pawns.contains(cell)));
        }
        own.all |= king.map_or(CellSet::EMPTY, |king| self.geometry.neighbours(king));
        let danger = pressure.min(MOST_PRESSURE).pow(2) / PRESSURE_DIVISOR;
        total
            + BISHOP_PAIR.when(bishops >= 2)
            + Taper(danger, danger / 8).percent(if attackers > 1 { 100 } else { 35 })
    }

    /// The cost of having pieces under attack.
    pub(super) fn threats(
        &self,
        position: &Position,
        player: Player,
        own: &Attacks,
        theirs: &Attacks,
    ) -> Taper {
        let attacked = (position.men(player) & theirs.all) - position.king(player).into_iter().collect();
        let cost = |cell| {
            let is_major =
                || position.kind_at(cell).is_some_and(|kind| self.variant.kind(kind).value >= MAJOR_VALUE);
            if theirs.by_pawns.contains(cell) && !position.pawns().contains(cell) {
                ATTACKED_BY_PAWN
            } else if theirs.by_minors.contains(cell) && is_major() {
                ATTACKED_BY_LESSER
            } else {
                UNGUARDED.when(!own.all.contains(cell))
            }
        };
        attacked.iter().map(cost).sum()
    }

    /// For games of jumping, where nothing is attacked as in chess.
    pub(super) fn formation(&self, position: &Position, player: Player) -> Taper {
        let men = position.men(player);
        let piece = |cell| {
            FREE_STEP * self.variant.mobility(position, cell).len() as i32
                + SUPPORTED_MAN.when(self.geometry.neighbours(cell).meets(men))
        };
        men.iter().map(piece).sum()
    }
}
