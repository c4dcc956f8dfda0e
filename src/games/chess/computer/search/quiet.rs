//! Past the last ply: plays out the captures, so that only calm positions are judged.

use super::exchange;
use super::score::{MATE, Window, is_mate};
use super::table::Entry;
use super::tree::{Best, Node, Tree};
use crate::games::chess::rules::Move;

/// Below every depth at which a check is extended.
const PAST_THE_HORIZON: i32 = -1;
/// What a capture may bring beyond the piece that it takes.
const CAPTURE_MARGIN: i32 = 180;

impl Tree<'_> {
    pub fn settle(&mut self, node: &Node, asked: Window, known: Option<Entry>) -> i32 {
        let glance = known.map_or_else(|| self.glance(node), |entry| entry.glance);
        let standing = if node.is_forced { -MATE } else { self.standing_pat(node, glance, asked) };
        let mut best = Best { score: standing, played: None };
        let mut window = Window { alpha: asked.alpha.max(standing), ..asked };
        if !window.is_closed() {
            let moves = &mut self.frames[node.ply].picker.moves;
            if node.is_forced {
                self.variant.generate_moves(&node.position, moves);
                if moves.is_empty() {
                    return self.without_moves(node);
                }
            } else {
                self.variant.generate_noisy_moves(&node.position, moves);
            }
            self.rank_moves(node, known.and_then(|entry| entry.best));
            self.try_captures(node, glance, &mut best, &mut window);
        }
        if known.is_none_or(|entry| entry.depth == 0) {
            self.remember(node, &best, asked, 0, glance);
        }
        best.score
    }

    /// The score for capturing nothing. If an ally moves next, the ally may still capture.
    fn standing_pat(&mut self, node: &Node, glance: i32, window: Window) -> i32 {
        let mover = node.position.turn();
        if glance < window.beta && self.are_allies(mover, node.position.player_after(mover)) {
            self.descend(node, &self.child(node, Move::PASS), PAST_THE_HORIZON, window)
        } else {
            glance
        }
    }

    fn try_captures(&mut self, node: &Node, glance: i32, best: &mut Best, window: &mut Window) {
        while let Some(pick) = self.frames[node.ply].picker.next() {
            let is_safe = !is_mate(best.score) && !self.is_proving;
            if is_safe && (pick.is_losing_capture() || pick.is_plain()) {
                break;
            }
            let hope = glance + exchange::gain(self.variant, &node.position, pick.played) + CAPTURE_MARGIN;
            let child = self.child(node, pick.played);
            if !node.is_forced && !child.is_forced && hope <= window.alpha {
                best.score = best.score.max(hope);
                continue;
            }
            let score = self.descend(node, &child, PAST_THE_HORIZON, *window);
            if self.meter.is_stopped() {
                break;
            }
            self.weigh(node, pick.played, score, best, window);
            if window.is_closed() {
                break;
            }
        }
    }
}
