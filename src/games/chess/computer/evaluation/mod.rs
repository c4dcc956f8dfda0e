//! Static evaluation, by NNUE or classical terms. Outside the rules, only this module knows pieces by name.

mod classical;
mod endgame;
mod geometry;
mod nnue;

use std::cell::OnceCell;
use std::sync::Arc;

pub use classical::Weights;
pub use nnue::shape;

use self::classical::ClassicalEval;
use self::geometry::Geometry;
use self::nnue::Nnue;
use crate::games::chess::rules::{Bitboard, Player, Position, Variant};

pub fn has_network(variant: &Variant) -> bool {
    Nnue::of(variant).is_some()
}

/// What it changes as it works are only caches: a position's evaluation never depends on those before it.
pub struct Evaluator {
    variant: Arc<Variant>,
    geometry: Geometry,
    nnue: Option<Nnue>,
    /// Beside a network it is seldom needed.
    classical: OnceCell<ClassicalEval>,
    corners: Bitboard,
}

impl Evaluator {
    pub fn new(variant: &Arc<Variant>) -> Self {
        let geometry = Geometry::of(variant);
        Self {
            variant: Arc::clone(variant),
            nnue: Nnue::of(variant),
            classical: OnceCell::new(),
            corners: variant.board().cells().filter(|cell| geometry.centrality(cell) == 0),
            geometry,
        }
    }

    /// With other weights than the variant's own, for tuning them.
    pub fn with_weights(variant: &Arc<Variant>, weights: Weights) -> Self {
        let evaluator = Self::new(variant);
        Self { classical: ClassicalEval::new(variant, &evaluator.geometry, weights).into(), ..evaluator }
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// How far `root_player` is ahead of the average opponent, in centipawns.
    pub fn evaluate(&self, position: &Position, root_player: Player) -> i32 {
        // To the network all won games look alike, so it would make no progress against a bare king.
        let has_bare_king = || {
            position.players().any(|player| {
                position.king(player).is_some() && !position.occupied_by(player).more_than_one()
            })
        };
        let eval = match self.nnue.as_ref().filter(|_| !has_bare_king()) {
            Some(nnue) if position.turn() == root_player => nnue.evaluate(position),
            Some(nnue) => -nnue.evaluate(position),
            None => self.classical().evaluate(position, root_player),
        };
        match eval {
            _ if position.has_three_players() => eval,
            0 => 0,
            1.. => self.scale_endgame(position, root_player, eval),
            _ => -self.scale_endgame(position, position.player_after(root_player), -eval),
        }
    }

    fn classical(&self) -> &ClassicalEval {
        self.classical
            .get_or_init(|| ClassicalEval::new(&self.variant, &self.geometry, Weights::of(&self.variant)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::rules::BUILT_IN;
    use crate::rng::SeededRng;

    #[test]
    fn incremental_evaluation_agrees_with_a_fresh_evaluator() {
        let mut rng = SeededRng::new(1);
        for variant in BUILT_IN.iter().map(|entry| entry.variant()) {
            let evaluator = Evaluator::new(&variant);
            for number in 0..4 {
                let mut position = variant.numbered_start(47 * number).unwrap_or(variant.start());
                for _ in 0..300 {
                    let Some(&played) = rng.pick(&variant.legal_moves(&position)) else { break };
                    position = variant.after(&position, played);
                    let eval = |evaluator: &Evaluator| evaluator.evaluate(&position, position.turn());
                    let (incremental, text) = (eval(&evaluator), variant.position_text(&position));
                    assert!(!rng.chance(10) || incremental == eval(&Evaluator::new(&variant)), "{text}");
                }
            }
        }
    }

    #[test]
    fn an_archbishop_is_worth_nearly_a_chancellor() {
        let file = include_str!("../../../../../examples/engine_match/capablanca.toml");
        let variant = Variant::from_toml(file).unwrap();
        let start = "rncbqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBANR w";
        let eval = Evaluator::new(&variant).evaluate(&variant.read_position(start).unwrap(), Player::First);
        assert!(eval.abs() < 150, "two archbishops against two chancellors: {eval}");
    }
}
