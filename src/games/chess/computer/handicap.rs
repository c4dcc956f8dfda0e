//! Strength limiting. Weak levels search less, add noise and human biases to root moves, and blunder.

use super::Level;
use super::evaluation::Evaluator;
use super::level::Skill;
use super::search::SearchRequest;
use crate::games::chess::rules::{Game, Move, Position, Variant};
use crate::rng::SeededRng;

/// For this many moves, every level picks at random among the nearly equal ones.
const OPENING_MOVES: u32 = 5;
const OPENING_TEMPERATURE: i32 = 6;
/// Enough to drive a bare king into a corner.
const MOP_UP_DEPTH: u8 = 6;
/// Biases, in percent of the level's temperature.
const RECAPTURE_BIAS: i32 = 150;
const CASTLING_BIAS: i32 = 150;
const CHECK_BIAS: i32 = 50;
const DEVELOPMENT_BIAS: i32 = 70;
const LOST_CASTLING_BIAS: i32 = -200;
const RETREAT_BIAS: i32 = -100;

#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    pub level: Level,
    pub seed: u64,
}

impl Handicap {
    /// Weakens a request about the game's current position to this level.
    pub fn apply(self, request: &mut SearchRequest, game: &Game, evaluator: &Evaluator) {
        let (variant, position) = (game.variant(), game.position());
        let skill = self.skill_in(variant, position, evaluator);
        let mut rng = SeededRng::new(self.seed ^ position.zobrist_hash() ^ game.moves().len() as u64);
        let mut bonus =
            |played| (gumbel_noise(&mut rng) + human_bias(game, played)) * skill.temperature / 100;
        request.bonuses =
            variant.legal_moves(position).iter().map(|&played| (played, bonus(played))).collect();
        request.limits.depth = request.limits.depth.min(skill.depth);
        request.limits.nodes = request.limits.nodes.min(skill.nodes);
        let sees_mate = || self.level > Level::MIN && has_mate_in_one(variant, position);
        if rng.chance(skill.blunder_percent) && request.search_moves.is_empty() && !sees_mate() {
            // A blunder ignores the reply, so it takes defended pawns and leaves pieces hanging.
            let eval = |played| evaluator.evaluate(&variant.after(position, played), request.root_player);
            let best = request.bonuses.iter().max_by_key(|&&(played, bonus)| eval(played) + bonus);
            request.search_moves.extend(best.map(|&(played, _)| played));
        }
    }

    fn skill_in(self, variant: &Variant, position: &Position, evaluator: &Evaluator) -> Skill {
        let skill = self.level.skill(variant);
        if evaluator.is_mop_up(position, position.turn()) {
            Skill { depth: skill.depth.max(MOP_UP_DEPTH), temperature: 0, blunder_percent: 0, ..skill }
        } else if is_opening(variant, position) {
            Skill { temperature: skill.temperature.max(OPENING_TEMPERATURE), ..skill }
        } else {
            skill
        }
    }
}

fn is_opening(variant: &Variant, position: &Position) -> bool {
    position.move_number() <= OPENING_MOVES && position.occupied().len() == variant.start().occupied().len()
}

/// In percent. By the Gumbel-max trick, adding it to every score and taking the best move is the same as
/// drawing a move with weight `exp(score / temperature)`, and needs no exact scores for the bad ones.
fn gumbel_noise(rng: &mut SeededRng) -> i32 {
    const STEPS: usize = 10_000;
    let uniform = (rng.below(STEPS) as f64 + 0.5) / STEPS as f64;
    (-100.0 * libm::log(-libm::log(uniform))) as i32
}

/// How much a person would be drawn to a move, whatever it is worth.
fn human_bias(game: &Game, played: Move) -> i32 {
    let (variant, position) = (game.variant(), game.position());
    let (mover, after) = (position.turn(), variant.after(position, played));
    let last_round = || game.moves().iter().rev().take(position.players().count());
    let captured = variant.captured_cells(position, played);
    let loses_castling =
        (position.castling_rooks() - after.castling_rooks()).intersects(position.occupied_by(mover));
    let is_undeveloped = !position.pawns().contains(played.from)
        && position.king(mover) != Some(played.from)
        && game.moves().iter().all(|earlier| earlier.to != played.from);
    let biases = [
        (RECAPTURE_BIAS, last_round().any(|last| last.is_capture() && captured.contains(last.to))),
        (CASTLING_BIAS, played.is_castling()),
        (CHECK_BIAS, after.opponents(mover).any(|opponent| variant.is_in_check(&after, opponent))),
        (DEVELOPMENT_BIAS, is_undeveloped && !loses_castling),
        (LOST_CASTLING_BIAS, loses_castling && !played.is_castling()),
        (RETREAT_BIAS, last_round().any(|last| (last.from, last.to) == (played.to, played.from))),
    ];
    biases.into_iter().filter_map(|(bias, applies)| applies.then_some(bias)).sum()
}

fn has_mate_in_one(variant: &Variant, position: &Position) -> bool {
    let winner = |played| variant.ending(&[variant.after(position, played)])?.winner();
    variant.legal_moves(position).into_iter().any(|played| winner(played) == Some(position.turn()))
}
