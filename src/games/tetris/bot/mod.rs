//! The computer player: the opponent in Versus, the coach, and the menu's preview.
//!
//! It keeps no state. Each move follows from the seed and the well as it stands, so a game that is
//! resumed goes on exactly as it would have.

mod judge;

pub use judge::{Style, placements};

use super::rules::{Mode, Move, Ms, Piece, Player, Side, Well};
use crate::rng::SeededRng;

/// Keeps the bot's random stream apart from the pieces' and the holes'.
const STREAM: u64 = 0x626f_7400_0000_0000;
const PACE_VARIES_PERCENT: Ms = 20;
const THINKING_PERCENT: Ms = 40;
const MIN_BETWEEN_MOVES: Ms = 15;
/// A slip plays one of this many runners-up.
const SLIP_DEPTH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: &'static str,
    pub pieces_in_ten_seconds: u64,
    slip_percent: usize,
    holds: bool,
    style: Style,
}

const LEVELS: [Level; 5] = [
    Level {
        name: "Beginner",
        pieces_in_ten_seconds: 5,
        slip_percent: 20,
        holds: false,
        style: Style::Survive,
    },
    Level { name: "Casual", pieces_in_ten_seconds: 8, slip_percent: 8, holds: false, style: Style::Survive },
    Level { name: "Steady", pieces_in_ten_seconds: 11, slip_percent: 5, holds: false, style: Style::Stack },
    Level { name: "Strong", pieces_in_ten_seconds: 16, slip_percent: 5, holds: true, style: Style::Stack },
    Level { name: "Fierce", pieces_in_ten_seconds: 25, slip_percent: 0, holds: true, style: Style::Stack },
];

impl Level {
    pub const STRONGEST: Self = LEVELS[LEVELS.len() - 1];

    /// Counted from 1.
    pub fn numbered(number: u32) -> Self {
        LEVELS[(number as usize).clamp(1, LEVELS.len()) - 1]
    }
}

/// A place for a piece, and the keys that put it there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub target: Piece,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    pub at: Ms,
    pub action: Move,
}

/// The opponent's next move, at a person's pace.
pub fn next_move(bot: &Player, level: Level, seed: u64) -> Option<TimedMove> {
    let mut rng = SeededRng::new(seed ^ STREAM ^ bot.tally.pieces);
    let percent = 100 - PACE_VARIES_PERCENT + rng.below(2 * PACE_VARIES_PERCENT as usize + 1) as Ms;
    let time = 100 * percent / level.pieces_in_ten_seconds;
    let rank = if rng.chance(level.slip_percent) { 1 + rng.below(SLIP_DEPTH) } else { 0 };
    let moves = plan(bot, level, rank)?.moves;

    let (begun, thinking) = (bot.last_lock_at(), time * THINKING_PERCENT / 100);
    let previous = bot.last_move_at.max(begun + thinking);
    let gap = (begun + time).saturating_sub(previous) / moves.len() as Ms;
    Some(TimedMove { at: previous + gap.max(MIN_BETWEEN_MOVES), action: *moves.first()? })
}

/// Where the strongest bot would put the piece in play.
pub fn advice(player: &Player) -> Option<Piece> {
    plan(player, Level { holds: false, ..Level::STRONGEST }, 0).map(|plan| plan.target)
}

/// The strongest bot alone, by the game's rules but with no time passing, until it has placed
/// `pieces` or lost.
pub fn play_alone(pieces: u64, seed: u64) -> Player {
    let mut player = Player::new(Mode::Marathon { level: 1, endless: true }, seed);
    while player.tally.pieces < pieces {
        let Some(plan) = plan(&player, Level::STRONGEST, 0) else { break };
        for action in plan.moves {
            player.play(action, 0);
        }
    }
    player
}

/// The plan for the placement of this `rank`, or for the best other one if the way there is blocked.
pub fn plan(player: &Player, level: Level, rank: usize) -> Option<Plan> {
    let (well, piece) = (&player.well, player.piece()?);
    let swapped = Some(player.held.unwrap_or(player.queue.next()))
        .filter(|&kind| level.holds && player.can_hold && kind != piece.kind)
        .and_then(|kind| player.spawned(kind));
    let kinds = [Some(piece), swapped].into_iter().flatten().map(|start| start.kind);
    let ranked = placements(well, kinds, level.style);
    let plan_for = |&target: &Piece| {
        let (start, first) =
            if target.kind == piece.kind { (piece, None) } else { (swapped?, Some(Move::Hold)) };
        Some(Plan { target, moves: first.into_iter().chain(route(well, start, target)?).collect() })
    };
    let found = ranked.get(rank).into_iter().chain(&ranked).find_map(plan_for);
    found.or_else(|| Some(Plan { target: well.landed(piece), moves: vec![Move::Drop] }))
}

/// A turn, shifts and a hard drop that take `piece` to `target`, unless something is in the way.
fn route(well: &Well, mut piece: Piece, target: Piece) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    if let Some(turn) = piece.facing.turn_to(target.facing) {
        piece = well.turned(piece, turn)?.piece;
        moves.push(Move::Turn(turn));
    }
    while piece.x != target.x {
        let side = if target.x < piece.x { Side::Left } else { Side::Right };
        piece = well.shifted(piece, side)?;
        moves.push(Move::Shift(side));
    }
    moves.push(Move::Drop);
    (well.landed(piece) == target).then_some(moves)
}

#[cfg(test)]
mod tests;
