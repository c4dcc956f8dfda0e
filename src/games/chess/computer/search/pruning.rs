//! Forward pruning and reductions. Margins are in centipawns, and depths in plies.

use std::sync::LazyLock;

use super::alpha_beta::{AlphaBeta, Node};
use super::move_ordering::{MAX_HISTORY, ScoredMove};
use super::score::{Window, is_mate};
use super::static_exchange as see;
use crate::games::chess::rules::Move;

const MAX_PRUNING_DEPTH: i32 = 7;
const REVERSE_FUTILITY_MARGIN: i32 = 75;
const FUTILITY_MARGIN: i32 = 90;
const SEE_MARGIN: i32 = 80;
/// For each such step of the static evaluation above beta, the null move is searched one ply shallower.
const NULL_MOVE_EVAL_DIVISOR: i32 = 200;
const LMR_SIZE: usize = 64;

/// Late move reductions by depth, then by the number of moves searched.
static LMR_TABLE: LazyLock<[[u8; LMR_SIZE]; LMR_SIZE]> = LazyLock::new(|| {
    let log = |number: usize| libm::logf(number.max(1) as f32);
    std::array::from_fn(|depth| std::array::from_fn(|moves| (0.75 + log(depth) * log(moves) / 2.25) as u8))
});

/// What pruning and reductions need to know about a node.
#[derive(Clone, Copy)]
pub struct NodeInfo {
    pub depth: i32,
    pub static_eval: i32,
    /// Whether the static evaluation is higher than on the mover's previous turn.
    pub is_improving: bool,
    pub is_pv: bool,
    pub moves_searched: usize,
}

impl NodeInfo {
    /// Late move pruning (LMP) and futility pruning: whether the remaining quiet moves come too late,
    /// or start too far below alpha, to be worth a search.
    pub fn is_futile(self, alpha: i32) -> bool {
        let Self { depth, static_eval, is_improving, is_pv, moves_searched } = self;
        let max_moves = (4 + depth * depth) * (1 + i32::from(is_improving) + i32::from(is_pv)) * 2 / 3;
        let is_late = moves_searched as i32 >= max_moves;
        depth <= MAX_PRUNING_DEPTH && (is_late || static_eval + FUTILITY_MARGIN * (depth + 1) <= alpha)
    }

    /// Late move reductions (LMR): how many plies shallower a move is searched at first.
    pub fn late_move_reduction(self, scored: ScoredMove, is_forcing: bool) -> i32 {
        if self.depth < 3 || self.moves_searched < 2 {
            return 0;
        }
        let base = LMR_TABLE[(self.depth as usize).min(LMR_SIZE - 1)][self.moves_searched.min(LMR_SIZE - 1)];
        let discount = i32::from(self.is_pv)
            + i32::from(self.is_improving)
            + i32::from(is_forcing)
            + i32::from(scored.is_losing_capture()) * 3
            + scored.history_score() * 2 / MAX_HISTORY;
        (i32::from(base) + 1 - discount).clamp(0, self.depth - 2)
    }
}

/// Internal iterative reduction (IIR): a node without a TT move is unlikely to matter, so it loses a ply.
pub fn internal_iterative_reduction(depth: i32) -> i32 {
    depth - i32::from(depth >= 4)
}

impl AlphaBeta<'_> {
    /// Forward pruning is unsound in checkers, which has no king: a sacrifice can win many men at once.
    pub fn may_prune(&self, node: &Node) -> bool {
        !self.is_mate_search && !node.is_forced && node.position.king(self.root_player).is_some()
    }

    /// A score of at least `beta`, if the node's `eval` is so high that its moves need no search.
    pub fn prune_node(&mut self, node: &Node, info: NodeInfo, eval: i32, beta: i32) -> Option<i32> {
        let (position, depth) = (&node.position, info.depth);
        if info.is_pv || !self.may_prune(node) || is_mate(beta) || eval < beta {
            return None;
        }
        // Reverse futility pruning (static null-move pruning): the remaining plies will not lose this much.
        let margin =
            REVERSE_FUTILITY_MARGIN * depth - REVERSE_FUTILITY_MARGIN * i32::from(info.is_improving) / 2;
        if depth <= MAX_PRUNING_DEPTH && eval - margin >= beta {
            return Some(eval.midpoint(beta));
        }
        // Null-move pruning. It is unsound in zugzwang, so it is off when the mover has only king and pawns.
        let has_pieces = (position.occupied_by(position.turn()) - position.pawns()).more_than_one();
        if depth < 2 || !has_pieces || node.last.is_pass() || position.has_three_players() {
            return None;
        }
        let reduction = 3 + depth / 4 + ((eval - beta) / NULL_MOVE_EVAL_DIVISOR).min(2);
        let (child, window) = (self.child(node, Move::PASS), Window::null_window(beta - 1));
        let score = self.search_child(node, &child, (depth - 1 - reduction).max(0), window);
        (score >= beta).then_some(if is_mate(score) { beta } else { score })
    }

    /// SEE pruning: whether a move loses more material than the remaining plies are likely to win back.
    pub fn loses_too_much(&self, node: &Node, scored: ScoredMove, depth: i32) -> bool {
        (scored.is_ordinary_quiet() || scored.is_losing_capture())
            && depth <= MAX_PRUNING_DEPTH
            && see::loses_more_than(self.variant, &node.position, scored.played, SEE_MARGIN * depth)
    }
}
