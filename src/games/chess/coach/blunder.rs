//! Whether a move throws much of the game away, and how.

use std::sync::atomic::AtomicBool;

use super::exchange::{MIN_GAIN, gain_along};
use crate::games::chess::computer::{Engine, Score};
use crate::games::chess::rules::{Game, Letters, Move, Position, Reason, Variant};

/// For each of the two searches: the best move, and the one that was played.
const SEARCH_NODES: u64 = 25_000;
/// The win probability that a blunder gives away. From a level position that is a little over two pawns.
const MIN_LOSS: f64 = 0.2;
/// Stalemate is a blunder for a player who leads by this many centipawns.
const WINNING_LEAD: i32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    pub played: Move,
    cost: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cost {
    Mate { reply: Move, moves: u32 },
    Material { reply: Move },
    Stalemate,
    MissedWin,
    Position,
}

impl Blunder {
    /// Blocks during two short searches.
    pub fn in_last_move(game: &Game, cancel: &AtomicBool) -> Option<Self> {
        let ply = game.moves().len().checked_sub(1)?;
        let (variant, before, played) = (game.variant(), &game.positions()[ply], game.moves()[ply]);
        let best = Engine::search_nodes(game, ply, None, SEARCH_NODES, cancel);
        if best.best_move() == Some(played) {
            return None;
        }
        let line = Engine::search_nodes(game, ply, Some(played), SEARCH_NODES, cancel);
        if best.score.win_probability() - line.score.win_probability() < MIN_LOSS {
            return None;
        }
        let (lost, missed) = (-gain_along(variant, before, &line.pv), gain_along(variant, before, &best.pv));
        let cost = match (line.score, line.pv.get(1)) {
            (Score::MatedIn(moves), Some(&reply)) if variant.has_check() => Cost::Mate { reply, moves },
            (_, Some(&reply)) if lost >= MIN_GAIN.max(missed) => Cost::Material { reply },
            _ if best.score.win_probability() > 0.5 + MIN_LOSS => Cost::MissedWin,
            _ => Cost::Position,
        };
        Some(Self { played, cost })
    }

    /// Needs no search, so it can be asked before the game's end is shown.
    pub fn stalemate(game: &Game) -> Option<Self> {
        let (variant, position, &played) = (game.variant(), game.position(), game.moves().last()?);
        let mover = game.positions()[game.moves().len() - 1].turn();
        let lead = variant.material(position, mover) - variant.material(position, position.turn());
        let is_stalemate = game.ending()?.reason == Reason::Stalemate;
        (is_stalemate && lead >= WINNING_LEAD).then_some(Self { played, cost: Cost::Stalemate })
    }

    /// `position` is the one in which the move is played.
    pub fn text(&self, variant: &Variant, position: &Position, letters: Letters) -> String {
        let (played, after) =
            (variant.move_text(position, self.played, letters), variant.after(position, self.played));
        let opponent = variant.player_name(after.turn());
        let name = |reply| variant.move_text(&after, reply, letters);
        match self.cost {
            Cost::Mate { reply, moves: 1 } if !after.has_three_players() => {
                format!("After {played}, {opponent} mates with {}.", name(reply))
            }
            Cost::Mate { reply, .. } => format!("After {played}, {} leads to mate.", name(reply)),
            Cost::Material { reply } => {
                format!("After {played}, {opponent} plays {} and you lose material.", name(reply))
            }
            Cost::Stalemate => format!("{played} is stalemate: {opponent} has no move and is not in check."),
            Cost::MissedWin => format!("{played} misses something much stronger."),
            Cost::Position => format!("{played} makes your position much worse."),
        }
    }
}
