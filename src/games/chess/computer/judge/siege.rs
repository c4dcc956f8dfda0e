//! The attack on a king. Its parts are worth little alone and much together.

use super::Judge;
use super::activity::Attacks;
use super::taper::Taper;
use crate::games::chess::rules::{Bitboard, Cell, Kind, Piece, PieceType, Player, Position};

/// The figures that move alike in both directions, so that their checks can be found from the king.
const FIGURES: [PieceType; 4] = [PieceType::Knight, PieceType::Bishop, PieceType::Rook, PieceType::Queen];

/// Pressure for each piece that attacks a cell beside the king, by figure and then for any other.
const ATTACKER: [i32; 5] = [36, 36, 34, 47, 25];
const ATTACKED_CELL: i32 = 17;
/// For each attacked cell that only the king guards.
const WEAK_CELL: i32 = 22;
const SAFE_CHECK: [i32; 4] = [109, 16, 104, 74];
const WITH_QUEEN: i32 = 8;
const WITHOUT_QUEEN: i32 = -89;
/// The square of the pressure, divided by this, is what it is worth early on.
const EARLY_DIVISOR: i32 = 600;
const LATE_PERCENT: i32 = 6;
const MAX_PRESSURE: i32 = 650;

/// What one player's pieces aim at the enemy kings.
#[derive(Clone, Copy, Default)]
pub struct Siege {
    zone: Bitboard,
    pressure: i32,
    /// By figure: its kind, and all that such pieces attack.
    forces: [Option<(Kind, Bitboard)>; FIGURES.len()],
}

impl Siege {
    pub fn of(judge: &Judge, position: &Position, player: Player) -> Self {
        let kings = position.opponents(player).filter_map(|rival| position.king(rival));
        let zone = kings.fold(Bitboard::EMPTY, |zone, king| zone | judge.geometry.neighbours(king));
        Self { zone, ..Self::default() }
    }

    pub fn add(&mut self, kind: Kind, figure: PieceType, attacks: Bitboard) {
        let index = FIGURES.iter().position(|&known| known == figure).unwrap_or(FIGURES.len());
        if attacks.intersects(self.zone) {
            self.pressure += ATTACKER[index] + ATTACKED_CELL * (attacks & self.zone).len() as i32;
        }
        if let Some(force) = self.forces.get_mut(index) {
            force.get_or_insert((kind, attacks)).1 |= attacks;
        }
    }

    pub fn worth(
        &self,
        judge: &Judge,
        position: &Position,
        player: Player,
        own: &Attacks,
        theirs: &Attacks,
    ) -> Taper {
        let [.., queens] = self.forces;
        if self.pressure == 0 && queens.is_none() {
            return Taper::ZERO;
        }
        let safe = !(position.occupied_by(player) | theirs.all);
        let checks = |king| self.checks(judge, position, player, king, safe);
        let pressure = self.pressure
            + WEAK_CELL * ((self.zone & own.all) - theirs.without_king).len() as i32
            + position.opponents(player).filter_map(|rival| position.king(rival)).map(checks).sum::<i32>()
            + if queens.is_some() { WITH_QUEEN } else { WITHOUT_QUEEN };
        let pressure = pressure.clamp(0, MAX_PRESSURE);
        Taper(pressure * pressure / EARLY_DIVISOR, pressure * LATE_PERCENT / 100)
    }

    fn checks(&self, judge: &Judge, position: &Position, player: Player, king: Cell, safe: Bitboard) -> i32 {
        let can_check = |(kind, attacks): (Kind, Bitboard)| {
            judge.variant.attacks_of(Piece::new(kind, player), king, position).intersects(attacks & safe)
        };
        self.forces
            .iter()
            .zip(SAFE_CHECK)
            .filter(|(force, _)| force.is_some_and(can_check))
            .map(|(_, worth)| worth)
            .sum()
    }
}
