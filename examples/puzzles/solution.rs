//! What makes a line a solution: at each of the solver's turns one move wins, and no other does.

use anyhow::Result;
use arcade::bench::puzzles::{Game, Move, Variant};

use crate::referee::{MATE, Referee, TopTwo};

const MAX_SOLVER_MOVES: usize = 7;
/// Enough to find the defence where the referee's line stops short.
const REPLY_NODES: u64 = 2_000;

/// The scores, in centipawns, that set a solution apart.
#[derive(Clone, Copy)]
pub struct Margins {
    pub min_best: i32,
    /// A second move this good is no solution, if it is also `min_gap` behind.
    pub max_second: i32,
    pub min_gap: i32,
}

impl Margins {
    const CHESS: Self = Self { min_best: 230, max_second: 150, min_gap: 270 };
    /// A man is worth 100, and usually the game.
    const CHECKERS: Self = Self { min_best: 90, max_second: 35, min_gap: 90 };

    pub fn of(variant: &Variant) -> Self {
        if variant.is_checkers() { Self::CHECKERS } else { Self::CHESS }
    }

    pub fn is_only_win(self, best: i32, second: Option<i32>) -> bool {
        best >= self.min_best
            && second.is_none_or(|second| second <= self.max_second && best - second >= self.min_gap)
    }
}

/// The referee's move, if it is the only solution. A mate in one need only be the only mate, since the
/// solver knows by then what to look for.
fn only_move(line: &Game, top: &TopTwo) -> Option<Move> {
    let is_last_of_mate = top.best == MATE - 1 && line.moves().len() > 1;
    let is_only = match is_last_of_mate && line.variant().has_check() {
        true => top.second != Some(MATE - 1),
        false => Margins::of(line.variant()).is_only_win(top.best, top.second),
    };
    top.pv.first().copied().filter(|_| is_only)
}

/// Plays on from the opponent's mistake for as long as there is one solution, and returns the first score.
/// A mate must be played out to the end.
pub fn extend(line: &mut Game, referee: &mut Referee, nodes: u64) -> Result<Option<i32>> {
    let (mut first_score, mut last_score) = (None, 0);
    while line.moves().len() < 2 * MAX_SOLVER_MOVES && line.ending().is_none() {
        let top = referee.top_two(line, nodes)?;
        let Some(played) = only_move(line, &top) else { break };
        last_score = top.best;
        first_score.get_or_insert(top.best);
        line.play(played)?;
        if line.ending().is_none() {
            let reply = top.pv.get(1).copied();
            line.play(reply.map_or_else(|| referee.scout(line, REPLY_NODES).map(|best| best.pv[0]), Ok)?)?;
        }
    }
    line.undo(line.moves().len() % 2);
    let is_unfinished_mate = last_score > MATE / 2 && line.ending().is_none() && line.variant().has_check();
    Ok(first_score.filter(|_| !is_unfinished_mate))
}

/// Plays on from the end of a solution, where a deeper search often finds one more only move.
pub fn lengthen(line: &mut Game, referee: &mut Referee, nodes: u64) -> Result<()> {
    let Some(&reply) = referee.scout(line, nodes / 2)?.pv.first() else { return Ok(()) };
    let mut longer = line.clone();
    longer.play(reply)?;
    if extend(&mut longer, referee, nodes)?.is_some() {
        *line = longer;
    }
    Ok(())
}

/// Cuts the line before the first move that the referee does not find to be the only solution.
pub fn confirm(line: &mut Game, referee: &mut Referee, nodes: u64) -> Result<()> {
    let (moves, ends_game) = (line.moves().to_vec(), line.ending().is_some());
    line.undo(moves.len());
    for turn in moves.chunks_exact(2) {
        line.play(turn[0])?;
        // The only mate in one is certain at any depth.
        let is_last = line.moves().len() > 1 && line.moves().len() + 1 == moves.len();
        let nodes = if is_last && ends_game { REPLY_NODES } else { nodes };
        if only_move(line, &referee.top_two(line, nodes)?) != Some(turn[1]) {
            line.undo(1);
            break;
        }
        line.play(turn[1])?;
    }
    Ok(())
}
