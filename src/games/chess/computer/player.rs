//! Plays at a level. Weak levels overlook things and have whims, as people do.

use super::Level;
use super::judge::Judge;
use super::level::Skill;
use super::limits::Limits;
use super::search::Question;
use crate::games::chess::rules::{Game, Move, Position, Variant};
use crate::rng::SeededRng;

/// In so many first moves every level picks among those that are nearly equal.
const OPENING_MOVES: u32 = 5;
const OPENING_TEMPERATURE: i32 = 6;
/// Enough to drive a bare king into a corner.
const FINISHING_DEPTH: u8 = 6;
/// Habits, in percent of the level's temperature.
const LIKES_RECAPTURING: i32 = 150;
const LIKES_CASTLING: i32 = 150;
const LIKES_CHECKING: i32 = 50;
const LIKES_DEVELOPING: i32 = 70;
const LIKES_LOSING_CASTLING: i32 = -200;
const LIKES_GOING_BACK: i32 = -100;

#[derive(Clone, Copy, Debug)]
pub struct Persona {
    pub level: Level,
    pub seed: u64,
}

impl Persona {
    /// Turns a question about the game's current position into the one that this player would ask.
    pub fn adapt<'a>(self, question: Question<'a>, game: &Game, judge: &Judge) -> Question<'a> {
        let (variant, position) = (game.variant(), game.position());
        let skill = self.skill_in(variant, position, judge);
        let mut rng = SeededRng::new(self.seed ^ position.zobrist_hash() ^ game.moves().len() as u64);
        let bonus = |played| (played, (whim(&mut rng) + habit(game, played)) * skill.temperature / 100);
        let bonuses: Vec<_> = variant.legal_moves(position).into_iter().map(bonus).collect();
        let (depth, nodes) = (question.limits.depth.min(skill.depth), question.limits.nodes.min(skill.nodes));
        let mut question =
            Question { limits: Limits { depth, nodes, ..question.limits }, bonuses, ..question };
        let sees_mate = || self.level > Level::MIN && can_win_at_once(variant, position);
        if rng.chance(skill.blind_percent) && question.only.is_empty() && !sees_mate() {
            question.only.extend(best_at_a_glance(variant, judge, &question));
        }
        question
    }

    fn skill_in(self, variant: &Variant, position: &Position, judge: &Judge) -> Skill {
        let skill = *self.level.skill();
        if judge.is_finishing(position, position.turn()) {
            Skill { depth: skill.depth.max(FINISHING_DEPTH), temperature: 0, blind_percent: 0, ..skill }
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

/// Gumbel noise, in percent. Taking the best move after adding it to every score is the same as
/// drawing a move with weight `exp(score / temperature)`, and needs no exact scores for the bad ones.
fn whim(rng: &mut SeededRng) -> i32 {
    const GRADES: usize = 10_000;
    let uniform = (rng.below(GRADES) as f64 + 0.5) / GRADES as f64;
    (-100.0 * libm::log(-libm::log(uniform))) as i32
}

/// How much a person would be drawn to a move, whatever it is worth.
fn habit(game: &Game, played: Move) -> i32 {
    let (variant, position) = (game.variant(), game.position());
    let (mover, after) = (position.turn(), variant.after(position, played));
    let last_round = || game.moves().iter().rev().take(position.players().count());
    let captured = variant.captured_cells(position, played);
    let loses_castling =
        (position.castling_rooks() - after.castling_rooks()).intersects(position.occupied_by(mover));
    let is_undeveloped = !position.pawns().contains(played.from)
        && position.king(mover) != Some(played.from)
        && game.moves().iter().all(|earlier| earlier.to != played.from);
    let habits = [
        (LIKES_RECAPTURING, last_round().any(|last| last.is_capture() && captured.contains(last.to))),
        (LIKES_CASTLING, played.is_castling()),
        (LIKES_CHECKING, after.opponents(mover).any(|rival| variant.is_in_check(&after, rival))),
        (LIKES_DEVELOPING, is_undeveloped && !loses_castling),
        (LIKES_LOSING_CASTLING, loses_castling && !played.is_castling()),
        (LIKES_GOING_BACK, last_round().any(|last| (last.from, last.to) == (played.to, played.from))),
    ];
    habits.into_iter().filter_map(|(liking, applies)| applies.then_some(liking)).sum()
}

fn can_win_at_once(variant: &Variant, position: &Position) -> bool {
    let winner = |played| variant.ending(&[variant.after(position, played)])?.winner();
    variant.legal_moves(position).into_iter().any(|played| winner(played) == Some(position.turn()))
}

/// The move that looks best with no thought for the reply. It takes guarded pawns and leaves pieces hanging.
fn best_at_a_glance(variant: &Variant, judge: &Judge, question: &Question) -> Option<Move> {
    let looks = |played| judge.lead(&variant.after(&question.position, played), question.hero);
    question.bonuses.iter().max_by_key(|&&(played, bonus)| looks(played) + bonus).map(|&(played, _)| played)
}
