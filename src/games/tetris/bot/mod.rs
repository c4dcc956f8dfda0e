//! The computer player: the opponent in Versus, the coach, and the menu's preview.
//!
//! It keeps no state. Each move follows from the seed and the well as it stands, so a game that is
//! resumed goes on exactly as it would have.

mod evaluator;

pub use evaluator::{Strategy, ranked_placements};

use super::rules::{Direction, GameState, Mode, Move, Ms, Piece, Player, Well};
use crate::rng::SeededRng;

/// Gives the bot a different random stream from the pieces and the holes.
const SEED_SALT: u64 = 0x626f_7400_0000_0000;
const PACE_JITTER_PERCENT: Ms = 20;
const THINKING_PERCENT: Ms = 40;
const MIN_MOVE_INTERVAL: Ms = 15;
/// A misdrop plays one of this many next-best placements.
const MISDROP_CHOICES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: &'static str,
    pub pieces_in_ten_seconds: u64,
    misdrop_percent: usize,
    holds: bool,
    strategy: Strategy,
}

#[rustfmt::skip]
const LEVELS: [Level; 5] = [
    Level { name: "Beginner", pieces_in_ten_seconds: 5, misdrop_percent: 20, holds: false, strategy: Strategy::Survive },
    Level { name: "Casual", pieces_in_ten_seconds: 8, misdrop_percent: 8, holds: false, strategy: Strategy::Survive },
    Level { name: "Steady", pieces_in_ten_seconds: 11, misdrop_percent: 5, holds: false, strategy: Strategy::Stack },
    Level { name: "Strong", pieces_in_ten_seconds: 16, misdrop_percent: 5, holds: true, strategy: Strategy::Stack },
    Level { name: "Fierce", pieces_in_ten_seconds: 25, misdrop_percent: 0, holds: true, strategy: Strategy::Stack },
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
pub struct Placement {
    pub target: Piece,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    pub at: Ms,
    pub action: Move,
}

/// The Versus bot's next move, timed like a person's.
pub fn next_move(game: &GameState, seed: u64) -> Option<TimedMove> {
    let Mode::Versus { level } = game.mode() else { return None };
    let (bot, level) = (game.bot.as_ref()?, Level::numbered(level));
    let mut rng = SeededRng::new(seed ^ SEED_SALT ^ bot.stats.pieces);
    let percent = 100 - PACE_JITTER_PERCENT + rng.below(2 * PACE_JITTER_PERCENT as usize + 1) as Ms;
    let time = 100 * percent / level.pieces_in_ten_seconds;
    let rank = if rng.chance(level.misdrop_percent) { 1 + rng.below(MISDROP_CHOICES) } else { 0 };
    let moves = choose_placement(bot, level, rank)?.moves;

    let (begun, thinking) = (bot.last_lock_at(), time * THINKING_PERCENT / 100);
    let previous = bot.last_move_at.max(begun + thinking);
    let gap = (begun + time).saturating_sub(previous) / moves.len() as Ms;
    Some(TimedMove { at: previous + gap.max(MIN_MOVE_INTERVAL), action: *moves.first()? })
}

/// Where the strongest bot would put the piece in play.
pub fn hint(player: &Player) -> Option<Piece> {
    choose_placement(player, Level { holds: false, ..Level::STRONGEST }, 0).map(|placement| placement.target)
}

/// Lets the strongest bot play with no time passing, until it has placed `pieces` or lost.
pub fn play_alone(pieces: u64, seed: u64) -> Player {
    let mut player = Player::new(Mode::Marathon { level: 1, endless: true }, seed);
    while player.stats.pieces < pieces {
        let Some(placement) = choose_placement(&player, Level::STRONGEST, 0) else { break };
        placement.moves.into_iter().for_each(|action| player.play(action, 0));
    }
    player
}

/// The placement of this `rank` (0 is the best), or the best reachable one if its path is blocked.
pub fn choose_placement(player: &Player, level: Level, rank: usize) -> Option<Placement> {
    let (well, piece) = (&player.well, player.piece()?);
    let swapped = Some(player.held.unwrap_or(player.queue.peek()))
        .filter(|&kind| level.holds && player.can_hold && kind != piece.kind)
        .and_then(|kind| player.spawned(kind));
    let kinds = [Some(piece), swapped].into_iter().flatten().map(|start| start.kind);
    let ranked = ranked_placements(well, kinds, level.strategy);
    let with_path = |&target: &Piece| {
        let (start, first) =
            if target.kind == piece.kind { (piece, None) } else { (swapped?, Some(Move::Hold)) };
        Some(Placement { target, moves: first.into_iter().chain(find_path(well, start, target)?).collect() })
    };
    let found = ranked.get(rank).into_iter().chain(&ranked).find_map(with_path);
    found.or_else(|| Some(Placement { target: well.hard_dropped(piece), moves: vec![Move::HardDrop] }))
}

/// A rotation, shifts and a hard drop that take `piece` to `target`, unless something is in the way.
fn find_path(well: &Well, mut piece: Piece, target: Piece) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    if let Some(rotation) = piece.orientation.rotation_to(target.orientation) {
        piece = well.rotated(piece, rotation)?.piece;
        moves.push(Move::Rotate(rotation));
    }
    while piece.x != target.x {
        let direction = if target.x < piece.x { Direction::Left } else { Direction::Right };
        piece = well.shifted(piece, direction)?;
        moves.push(Move::Shift(direction));
    }
    moves.push(Move::HardDrop);
    (well.hard_dropped(piece) == target).then_some(moves)
}

#[cfg(test)]
mod tests;
