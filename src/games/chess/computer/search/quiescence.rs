//! Quiescence search: plays out captures beyond the horizon, so that only quiet positions are evaluated.

use super::alpha_beta::{AlphaBeta, Best, Node};
use super::score::{MATE, Window, is_mate};
use super::static_exchange as see;
use super::transposition_table::Entry;
use crate::games::chess::rules::Move;

/// Below every depth at which a check is extended.
const QUIESCENCE_DEPTH: i32 = -1;
/// What a capture may gain beyond the piece that it takes.
const DELTA_MARGIN: i32 = 180;

impl AlphaBeta<'_> {
    pub fn quiescence(&mut self, node: &Node, initial: Window, tt_entry: Option<Entry>) -> i32 {
        let static_eval = tt_entry.map_or_else(|| self.static_eval(node), |entry| entry.static_eval);
        let stand_pat = if node.is_forced { -MATE } else { self.stand_pat(node, static_eval, initial) };
        let mut best = Best { score: stand_pat, played: None };
        let mut window = Window { alpha: initial.alpha.max(stand_pat), ..initial };
        if !window.is_cutoff() {
            let moves = &mut self.stack[node.ply].picker.moves;
            if node.is_forced {
                self.variant.generate_moves(&node.position, moves);
                if moves.is_empty() {
                    return self.score_without_moves(node);
                }
            } else {
                self.variant.generate_noisy_moves(&node.position, moves);
            }
            self.order_moves(node, tt_entry.and_then(|entry| entry.best));
            self.search_captures(node, static_eval, &mut best, &mut window);
        }
        if tt_entry.is_none_or(|entry| entry.depth == 0) {
            self.store_tt(node, &best, initial, 0, static_eval);
        }
        best.score
    }

    /// The score for standing pat, which is to capture nothing. An ally who moves next may still capture.
    fn stand_pat(&mut self, node: &Node, static_eval: i32, window: Window) -> i32 {
        let mover = node.position.turn();
        if static_eval < window.beta && self.are_allies(mover, node.position.player_after(mover)) {
            self.search_child(node, &self.child(node, Move::PASS), QUIESCENCE_DEPTH, window)
        } else {
            static_eval
        }
    }

    fn search_captures(&mut self, node: &Node, static_eval: i32, best: &mut Best, window: &mut Window) {
        while let Some(scored) = self.stack[node.ply].picker.next() {
            let may_prune = !is_mate(best.score) && !self.is_mate_search;
            if may_prune && (scored.is_losing_capture() || scored.is_ordinary_quiet()) {
                break;
            }
            let optimistic =
                static_eval + see::material_gain(self.variant, &node.position, scored.played) + DELTA_MARGIN;
            let child = self.child(node, scored.played);
            // Delta pruning.
            if !node.is_forced && !child.is_forced && optimistic <= window.alpha {
                best.score = best.score.max(optimistic);
                continue;
            }
            let score = self.search_child(node, &child, QUIESCENCE_DEPTH, *window);
            if self.time.is_stopped() {
                break;
            }
            self.update_best(node.ply, scored.played, score, best, window);
            if window.is_cutoff() {
                break;
            }
        }
    }
}
