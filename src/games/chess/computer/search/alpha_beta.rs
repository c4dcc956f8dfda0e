//! Fail-soft alpha-beta in negamax form, with principal variation search.
//!
//! There are always two sides: the root player, and everyone else (a paranoid search). Among three players
//! the same side moves twice running, so a score is negated only where the side changes.

use super::move_ordering::{History, MovePicker, OrderingHints};
use super::pruning::{self, NodeInfo};
use super::score::{self, MATE, MAX_EVAL, MAX_PLY, Window, is_mate, mated_at};
use super::static_exchange::is_noisy;
use super::transposition_table::{Bound, Entry, PackedMove, TranspositionTable};
use crate::games::chess::computer::evaluation::Evaluator;
use crate::games::chess::computer::time_management::TimeManager;
use crate::games::chess::rules::{Move, Player, Position, Reason, Variant};

/// The score for giving stalemate, in variants where that is more than a draw and less than a win.
const STALEMATE_SCORE: i32 = 300;
/// A paranoid search makes every plan look poor, so among three players a draw must look poorer still.
const THREE_PLAYER_CONTEMPT: i32 = 150;
/// The extra weight of the opponents' material losses among three players.
const OPPONENT_LOSS_PERCENT: i32 = 40;
/// Keeps the mate search's entries in the transposition table apart from those that rest on pruning.
const MATE_SEARCH_KEY: u64 = 0x5bd1_e995_9e37_79b9;

pub struct Node {
    pub position: Position,
    pub ply: usize,
    hash: u64,
    /// The move that led here.
    pub last: Move,
    pub in_check: bool,
    /// In check or bound to capture, so the mover cannot stand pat.
    pub is_forced: bool,
    /// How many plies back a repetition of this position could lie.
    reversible: usize,
}

/// One ply of the search stack. Its lists are reused, so nodes allocate nothing.
#[derive(Default)]
pub struct StackEntry {
    pub picker: MovePicker,
    /// The principal variation from here.
    pub pv: Vec<Move>,
    killers: [Option<Move>; 2],
    failed_quiets: Vec<Move>,
    static_eval: Option<i32>,
}

pub struct Best {
    pub score: i32,
    /// Absent until a move beats alpha.
    pub played: Option<Move>,
}

pub struct AlphaBeta<'a> {
    pub variant: &'a Variant,
    pub evaluator: &'a Evaluator,
    pub tt: &'a mut TranspositionTable,
    pub history: &'a mut History,
    pub time: TimeManager<'a>,
    pub root_player: Player,
    /// The material of the root player's opponents, at the root.
    pub opponent_material: i32,
    /// The Zobrist hashes of the game's positions, then of the line being searched.
    pub path: Vec<u64>,
    pub stack: Vec<StackEntry>,
    /// The mate search prunes and reduces nothing, so a mate that it does not find does not exist.
    pub is_mate_search: bool,
    /// Checks are not extended beyond this ply.
    pub extension_limit: usize,
}

pub fn opponent_material(variant: &Variant, position: &Position, root_player: Player) -> i32 {
    position.opponents(root_player).map(|opponent| variant.material(position, opponent)).sum()
}

impl AlphaBeta<'_> {
    pub fn root(&self, position: Position) -> Node {
        self.node(position, 0, Move::PASS, self.path.len())
    }

    pub fn child(&self, parent: &Node, played: Move) -> Node {
        let reversible = if played.is_pass() { 0 } else { parent.reversible + 1 };
        self.node(self.variant.after(&parent.position, played), parent.ply + 1, played, reversible)
    }

    #[inline]
    fn node(&self, position: Position, ply: usize, last: Move, reversible: usize) -> Node {
        let in_check = self.variant.is_in_check(&position, position.turn());
        let is_forced = in_check || self.variant.must_capture(&position);
        let reversible = reversible.min(position.halfmove_clock() as usize);
        Node { hash: position.zobrist_hash(), position, ply, last, in_check, is_forced, reversible }
    }

    pub fn are_allies(&self, a: Player, b: Player) -> bool {
        (a == self.root_player) == (b == self.root_player)
    }

    /// The score of `child` for the mover in `parent`.
    pub fn search_child(&mut self, parent: &Node, child: &Node, depth: i32, window: Window) -> i32 {
        self.path.push(parent.hash);
        let score = if self.are_allies(parent.position.turn(), child.position.turn()) {
            self.alpha_beta(child, depth, window)
        } else {
            -self.alpha_beta(child, depth, window.negated())
        };
        self.path.pop();
        score
    }

    fn alpha_beta(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        self.stack[node.ply].pv.clear();
        self.time.count_node();
        if let Some(score) = self.terminal_score(node) {
            return score;
        }
        // Mate distance pruning.
        let reachable = window.with_mate_distance(node.ply);
        if reachable.is_cutoff() {
            return reachable.alpha;
        }
        // Check extension.
        let is_extended = node.in_check && depth >= 0 && node.ply <= self.extension_limit;
        let depth = depth + i32::from(is_extended);
        // Transposition table cutoff, except at PV nodes.
        let tt_entry = self.probe_tt(node);
        if let Some(entry) = tt_entry.filter(|entry| entry.depth >= depth && entry.is_usable(window))
            && !window.is_pv()
        {
            return entry.score;
        }
        if depth <= 0 {
            return self.quiescence(node, window, tt_entry);
        }
        self.search_interior(node, depth, window, tt_entry)
    }

    /// The score of a node that is won, lost, drawn or too deep to search.
    fn terminal_score(&self, node: &Node) -> Option<i32> {
        let position = &node.position;
        if !position.is_playing(self.root_player) {
            return Some(-mated_at(node.ply));
        }
        if position.occupied_by(position.turn()).is_empty() {
            return Some(mated_at(node.ply));
        }
        // The first repetition counts as a draw, since what can be repeated once can be repeated again.
        let is_drawn = self.path[self.path.len() - node.reversible..].contains(&node.hash)
            || (position.pawns().is_empty() && self.variant.is_insufficient_material(position))
            || (position.halfmove_clock() >= self.variant.halfmove_clock_limit(position)
                && self.variant.count_moves(position) > 0);
        if is_drawn {
            let contempt = if position.has_three_players() { THREE_PLAYER_CONTEMPT } else { 0 };
            return Some(self.for_mover(position, -contempt));
        }
        (node.ply >= MAX_PLY).then(|| self.static_eval(node))
    }

    pub fn score_without_moves(&self, node: &Node) -> i32 {
        let ending = self.variant.ending_without_moves(&node.position);
        match (ending.winner(), ending.reason) {
            (None, _) => 0,
            (Some(_), Reason::Stalemate) => -STALEMATE_SCORE,
            (Some(_), _) => mated_at(node.ply),
        }
    }

    /// The static evaluation, for the side to move.
    pub fn static_eval(&self, node: &Node) -> i32 {
        let position = &node.position;
        let mut eval = self.evaluator.evaluate(position, self.root_player);
        // The evaluator counts only half of what one of two opponents loses. But no real opponent gives
        // a rook for a knight to please the third player, so within a search it counts for more.
        if position.has_three_players() {
            let lost = self.opponent_material - opponent_material(self.variant, position, self.root_player);
            eval += lost * OPPONENT_LOSS_PERCENT / 100;
        }
        self.for_mover(position, eval.clamp(-MAX_EVAL, MAX_EVAL))
    }

    fn for_mover(&self, position: &Position, root_score: i32) -> i32 {
        if position.turn() == self.root_player { root_score } else { -root_score }
    }

    fn search_interior(&mut self, node: &Node, depth: i32, window: Window, tt_entry: Option<Entry>) -> i32 {
        let tt_move = tt_entry.and_then(|entry| entry.best);
        let static_eval = tt_entry.map_or_else(|| self.static_eval(node), |entry| entry.static_eval);
        let mut info = self.node_info(node, depth, window, static_eval);
        // Within its bound, a stored score is a better estimate than the static evaluation.
        let is_better =
            |entry: &Entry| !is_mate(entry.score) && entry.is_usable(Window::null_window(static_eval));
        let estimate = tt_entry.filter(is_better).map_or(static_eval, |entry| entry.score);
        // Reverse futility pruning and null-move pruning.
        if let Some(score) = self.prune_node(node, info, estimate, window.beta) {
            return score;
        }
        if tt_move.is_none() && !self.is_mate_search {
            info.depth = pruning::internal_iterative_reduction(depth);
        }
        self.variant.generate_moves(&node.position, &mut self.stack[node.ply].picker.moves);
        match self.stack[node.ply].picker.moves.len() {
            0 => return self.score_without_moves(node),
            // One-reply extension, for compulsory captures.
            1 if node.is_forced && !node.in_check => info.depth += 1,
            _ => {}
        }
        self.order_moves(node, tt_move);
        let best = self.move_loop(node, info, window);
        self.store_tt(node, &best, window, depth.min(info.depth), static_eval);
        best.score
    }

    fn node_info(&mut self, node: &Node, depth: i32, window: Window, static_eval: i32) -> NodeInfo {
        let previous_turn = node.ply.checked_sub(node.position.players().count());
        let earlier = previous_turn.and_then(|ply| self.stack[ply].static_eval);
        self.stack[node.ply].static_eval = (!node.is_forced).then_some(static_eval);
        self.stack[node.ply + 1].killers = [None; 2];
        let is_improving = !node.is_forced && earlier.is_none_or(|earlier| static_eval > earlier);
        NodeInfo { depth, static_eval, is_improving, is_pv: window.is_pv(), moves_searched: 0 }
    }

    pub fn order_moves(&mut self, node: &Node, tt_move: Option<PackedMove>) {
        let StackEntry { picker, killers, .. } = &mut self.stack[node.ply];
        let hints = OrderingHints { history: self.history, tt_move, killers: *killers, last: node.last.to };
        picker.score_moves(self.variant, &node.position, &hints);
    }

    fn move_loop(&mut self, node: &Node, mut info: NodeInfo, mut window: Window) -> Best {
        let mut best = Best { score: -MATE, played: None };
        self.stack[node.ply].failed_quiets.clear();
        while let Some(scored) = self.stack[node.ply].picker.next() {
            let child = self.child(node, scored.played);
            if !is_mate(best.score) && self.may_prune(node) && !child.is_forced {
                // Late move pruning and futility pruning.
                if scored.is_ordinary_quiet() && info.is_futile(window.alpha) {
                    self.stack[node.ply].picker.skip_quiets();
                    continue;
                }
                // SEE pruning.
                if self.loses_too_much(node, scored, info.depth) {
                    continue;
                }
            }
            let score = if info.moves_searched == 0 {
                self.search_child(node, &child, info.depth - 1, window)
            } else {
                // Late move reductions.
                let may_reduce = !self.is_mate_search && !node.is_forced;
                let reduction =
                    if may_reduce { info.late_move_reduction(scored, child.is_forced) } else { 0 };
                self.pvs(node, &child, info.depth - 1, reduction, window)
            };
            info.moves_searched += 1;
            if self.time.is_stopped() {
                break;
            }
            self.update_best(node.ply, scored.played, score, &mut best, &mut window);
            if window.is_cutoff() {
                self.update_killers_and_history(node, scored.played, info.depth);
                break;
            }
            if !is_noisy(scored.played) {
                self.stack[node.ply].failed_quiets.push(scored.played);
            }
        }
        best
    }

    /// Principal variation search (PVS) of any move but the first: a null window at reduced depth,
    /// then re-searches at full depth and with the full window for as long as the move beats alpha.
    pub fn pvs(&mut self, node: &Node, child: &Node, depth: i32, reduction: i32, window: Window) -> i32 {
        let null_window = Window::null_window(window.alpha);
        let mut score = self.search_child(node, child, depth - reduction, null_window);
        if score > window.alpha && reduction > 0 {
            score = self.search_child(node, child, depth, null_window);
        }
        if score > window.alpha && score < window.beta {
            score = self.search_child(node, child, depth, window);
        }
        score
    }

    /// Updates the best score, alpha and the principal variation with a move's score.
    pub fn update_best(
        &mut self,
        ply: usize,
        played: Move,
        score: i32,
        best: &mut Best,
        window: &mut Window,
    ) {
        best.score = best.score.max(score);
        if score <= window.alpha {
            return;
        }
        (best.played, window.alpha) = (Some(played), score);
        if let [here, next, ..] = &mut self.stack[ply..] {
            here.pv.clear();
            here.pv.push(played);
            here.pv.extend(&next.pv);
        }
    }

    /// Orders a quiet move that caused a beta cutoff earlier, and those that failed before it later.
    fn update_killers_and_history(&mut self, node: &Node, refutation: Move, depth: i32) {
        if is_noisy(refutation) {
            return;
        }
        let StackEntry { killers, failed_quiets, .. } = &mut self.stack[node.ply];
        if killers[0] != Some(refutation) {
            *killers = [Some(refutation), killers[0]];
        }
        let bonus = History::bonus(depth);
        self.history.update(&node.position, node.last.to, refutation, bonus);
        for &failed in &*failed_quiets {
            self.history.update(&node.position, node.last.to, failed, -bonus);
        }
    }

    /// Scores depend on the root player, and on whether moves were pruned.
    fn key(&self, node: &Node) -> u64 {
        let root_player = if self.variant.players().len() > 2 { self.root_player.index() as u64 } else { 0 };
        node.hash ^ root_player ^ if self.is_mate_search { MATE_SEARCH_KEY } else { 0 }
    }

    pub fn probe_tt(&self, node: &Node) -> Option<Entry> {
        let entry = self.tt.probe(self.key(node))?;
        Some(Entry { score: score::adjust_mate(entry.score, -(node.ply as i32)), ..entry })
    }

    pub fn store_tt(&mut self, node: &Node, best: &Best, window: Window, depth: i32, static_eval: i32) {
        if !self.time.is_stopped() {
            let (bound, score) =
                (Bound::of(best.score, window), score::adjust_mate(best.score, node.ply as i32));
            let entry = Entry { best: best.played.map(PackedMove::of), score, bound, depth, static_eval };
            self.tt.store(self.key(node), entry);
        }
    }
}
