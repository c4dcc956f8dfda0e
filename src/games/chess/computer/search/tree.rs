//! Alpha-beta below the root.
//!
//! There are always two sides: the hero, and everyone else. Among three players the same side moves
//! twice running, so a score changes its sign only where the side changes.

use super::exchange::{self, is_noisy};
use super::meter::Meter;
use super::order::{Clues, History, Pick, Picker};
use super::pruning;
use super::score::{self, LARGEST_LEAD, MATE, MAX_PLIES, Window, is_mate, mated_at};
use super::table::{Bound, Entry, MoveTag, Table};
use crate::games::chess::computer::judge::Judge;
use crate::games::chess::rules::{Move, Player, Position, Reason, Variant};

/// What giving stalemate is worth where it scores more than a draw and less than a win.
const STALEMATE_LEAD: i32 = 300;
/// What a draw costs while three are playing.
const DRAW_AMONG_THREE: i32 = 150;
/// How much more the opponents' losses count while three are playing.
const SPOILS_PERCENT: i32 = 40;
/// Keeps what a proof stores apart from what pruning has guessed.
const PROOF_SALT: u64 = 0x5bd1_e995_9e37_79b9;

pub struct Node {
    pub position: Position,
    pub ply: usize,
    hash: u64,
    /// The move that led here.
    pub last: Move,
    pub in_check: bool,
    /// In check or bound to capture, so the mover cannot leave things as they are.
    pub is_forced: bool,
    /// How many plies back the same position could have stood.
    reversible: usize,
}

/// What belongs to one ply of the line being searched. Its lists are reused, so nodes allocate nothing.
#[derive(Default)]
pub struct Frame {
    pub picker: Picker,
    /// The best play from here.
    pub line: Vec<Move>,
    killers: [Option<Move>; 2],
    failed_quiets: Vec<Move>,
    glance: Option<i32>,
}

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub depth: i32,
    pub glance: i32,
    /// Whether the mover stands better than on their last turn.
    pub is_improving: bool,
    pub is_on_best_line: bool,
}

pub struct Best {
    pub score: i32,
    /// Absent until a move beats alpha.
    pub played: Option<Move>,
}

pub struct Tree<'a> {
    pub variant: &'a Variant,
    pub judge: &'a Judge,
    pub table: &'a mut Table,
    pub history: &'a mut History,
    pub meter: Meter<'a>,
    pub hero: Player,
    /// What the hero's opponents have at the root.
    pub league_material: i32,
    /// The hashes of the game's positions, then of the line being searched.
    pub path: Vec<u64>,
    pub frames: Vec<Frame>,
    /// A proof tries every move, so that what it does not find is not there.
    pub is_proving: bool,
    /// Beyond this ply forcing moves are no longer followed for free.
    pub extension_limit: usize,
}

pub fn league_material(variant: &Variant, position: &Position, hero: Player) -> i32 {
    position.opponents(hero).map(|rival| variant.material(position, rival)).sum()
}

impl Tree<'_> {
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
        (a == self.hero) == (b == self.hero)
    }

    /// The score of `child` for the mover in `parent`.
    pub fn descend(&mut self, parent: &Node, child: &Node, depth: i32, window: Window) -> i32 {
        self.path.push(parent.hash);
        let score = if self.are_allies(parent.position.turn(), child.position.turn()) {
            self.search(child, depth, window)
        } else {
            -self.search(child, depth, window.reversed())
        };
        self.path.pop();
        score
    }

    fn search(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        self.frames[node.ply].line.clear();
        self.meter.count_node();
        if let Some(score) = self.decided(node) {
            return score;
        }
        let reachable = window.reachable_from(node.ply);
        if reachable.is_closed() {
            return reachable.alpha;
        }
        let is_extended = node.in_check && depth >= 0 && node.ply <= self.extension_limit;
        let depth = depth + i32::from(is_extended);
        let known = self.recall(node);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth && entry.settles(window))
            && !window.is_wide()
        {
            return entry.score;
        }
        if depth > 0 { self.expand(node, depth, window, known) } else { self.settle(node, window, known) }
    }

    /// The score of a position in which play does not go on.
    fn decided(&self, node: &Node) -> Option<i32> {
        let position = &node.position;
        if !position.is_playing(self.hero) {
            return Some(-mated_at(node.ply));
        }
        if position.occupied_by(position.turn()).is_empty() {
            return Some(mated_at(node.ply));
        }
        // A position that can be repeated once can be repeated again.
        let is_drawn = self.path[self.path.len() - node.reversible..].contains(&node.hash)
            || (position.pawns().is_empty() && self.variant.is_insufficient_material(position))
            || (position.halfmove_clock() >= self.variant.halfmove_clock_limit(position)
                && self.variant.count_moves(position) > 0);
        if is_drawn { Some(self.draw(position)) } else { (node.ply >= MAX_PLIES).then(|| self.glance(node)) }
    }

    pub fn without_moves(&self, node: &Node) -> i32 {
        let ending = self.variant.ending_without_moves(&node.position);
        match (ending.winner(), ending.reason) {
            (None, _) => 0,
            (Some(_), Reason::Stalemate) => -STALEMATE_LEAD,
            (Some(_), _) => mated_at(node.ply),
        }
    }

    /// Expecting the worst of two opponents makes every plan look poor, so a draw must look poorer still.
    fn draw(&self, position: &Position) -> i32 {
        if position.players().count() > 2 { self.for_mover(position, -DRAW_AMONG_THREE) } else { 0 }
    }

    /// The judge's word, for the side to move.
    pub fn glance(&self, node: &Node) -> i32 {
        let lead = self.judge.lead(&node.position, self.hero) + self.spoils(&node.position);
        self.for_mover(&node.position, lead.clamp(-LARGEST_LEAD, LARGEST_LEAD))
    }

    /// The judge counts what one of two opponents loses only by half. But no real opponent gives
    /// a rook for a knight to please the third player, so within a search it counts for more.
    fn spoils(&self, position: &Position) -> i32 {
        if position.players().count() > 2 {
            (self.league_material - league_material(self.variant, position, self.hero)) * SPOILS_PERCENT / 100
        } else {
            0
        }
    }

    fn for_mover(&self, position: &Position, heros_score: i32) -> i32 {
        if position.turn() == self.hero { heros_score } else { -heros_score }
    }

    fn expand(&mut self, node: &Node, depth: i32, window: Window, known: Option<Entry>) -> i32 {
        let remembered = known.and_then(|entry| entry.best);
        let glance = known.map_or_else(|| self.glance(node), |entry| entry.glance);
        let mut prospect = self.prospect(node, depth, window, glance);
        // An earlier search knows better than a glance, as far as its bound goes.
        let is_better = |entry: &Entry| !is_mate(entry.score) && entry.settles(Window::just_above(glance));
        let estimate = known.filter(is_better).map_or(glance, |entry| entry.score);
        if let Some(score) = self.shortcut(node, Prospect { glance: estimate, ..prospect }, window.beta) {
            return score;
        }
        if remembered.is_none() && !self.is_proving {
            prospect.depth = pruning::depth_of_stranger(depth);
        }
        self.variant.generate_moves(&node.position, &mut self.frames[node.ply].picker.moves);
        match self.frames[node.ply].picker.moves.len() {
            0 => return self.without_moves(node),
            1 if node.is_forced && !node.in_check => prospect.depth += 1,
            _ => {}
        }
        self.rank_moves(node, remembered);
        let best = self.try_moves(node, prospect, window);
        self.remember(node, &best, window, depth.min(prospect.depth), glance);
        best.score
    }

    fn prospect(&mut self, node: &Node, depth: i32, window: Window, glance: i32) -> Prospect {
        let last_turn = node.ply.checked_sub(node.position.players().count());
        let earlier = last_turn.and_then(|ply| self.frames[ply].glance);
        self.frames[node.ply].glance = (!node.is_forced).then_some(glance);
        self.frames[node.ply + 1].killers = [None; 2];
        let is_improving = !node.is_forced && earlier.is_none_or(|earlier| glance > earlier);
        Prospect { depth, glance, is_improving, is_on_best_line: window.is_wide() }
    }

    /// Whether a glance says enough to leave moves out. In checkers a sacrifice can win many men at once.
    fn may_prune(&self, node: &Node) -> bool {
        !self.is_proving && !node.is_forced && node.position.king(self.hero).is_some()
    }

    /// A score of at least `beta`, if the mover stands so well that no move needs to be tried.
    fn shortcut(&mut self, node: &Node, prospect: Prospect, beta: i32) -> Option<i32> {
        if prospect.is_on_best_line || !self.may_prune(node) || is_mate(beta) || prospect.glance < beta {
            return None;
        }
        if pruning::is_safely_above(prospect, beta) {
            return Some(prospect.glance.midpoint(beta));
        }
        let position = &node.position;
        // With only king and pawns, having to move is often the very trouble.
        let has_pieces = (position.occupied_by(position.turn()) - position.pawns()).more_than_one();
        if !has_pieces || node.last.is_pass() || position.players().count() > 2 {
            return None;
        }
        let depth = pruning::depth_after_pass(prospect, beta)?;
        let score = self.descend(node, &self.child(node, Move::PASS), depth, Window::just_above(beta - 1));
        (score >= beta).then_some(if is_mate(score) { beta } else { score })
    }

    pub fn rank_moves(&mut self, node: &Node, remembered: Option<MoveTag>) {
        let frame = &mut self.frames[node.ply];
        let clues = Clues { history: self.history, remembered, killers: frame.killers, last: node.last.to };
        frame.picker.rank(self.variant, &node.position, &clues);
    }

    fn try_moves(&mut self, node: &Node, prospect: Prospect, mut window: Window) -> Best {
        let mut best = Best { score: -MATE, played: None };
        let mut tried = 0;
        self.frames[node.ply].failed_quiets.clear();
        while let Some(pick) = self.frames[node.ply].picker.next() {
            let child = self.child(node, pick.played);
            if !is_mate(best.score) && self.skips(node, &child, pick, prospect, tried, window.alpha) {
                continue;
            }
            let score = if tried == 0 {
                self.descend(node, &child, prospect.depth - 1, window)
            } else {
                let is_sharp = self.is_proving || node.is_forced;
                let cut =
                    if is_sharp { 0 } else { pruning::reduction(prospect, pick, tried, child.is_forced) };
                self.challenge(node, &child, prospect.depth - 1, cut, window)
            };
            tried += 1;
            if self.meter.is_stopped() {
                break;
            }
            self.weigh(node, pick.played, score, &mut best, &mut window);
            if window.is_closed() {
                self.learn(node, pick.played, prospect.depth);
                break;
            }
            if !is_noisy(pick.played) {
                self.frames[node.ply].failed_quiets.push(pick.played);
            }
        }
        best
    }

    fn skips(
        &mut self,
        node: &Node,
        child: &Node,
        pick: Pick,
        prospect: Prospect,
        tried: usize,
        alpha: i32,
    ) -> bool {
        if !self.may_prune(node) || child.is_forced {
            return false;
        }
        if pick.is_plain() && pruning::is_hopeless(prospect, tried, alpha) {
            self.frames[node.ply].picker.drop_plain_moves();
            return true;
        }
        pruning::affordable_loss(prospect, pick).is_some_and(|allowance| {
            exchange::loses_more_than(self.variant, &node.position, pick.played, allowance)
        })
    }

    /// Searches a move that is expected to be worse: cheaply at first, and in full only if it holds up.
    pub fn challenge(
        &mut self,
        node: &Node,
        child: &Node,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> i32 {
        let narrow = Window::just_above(window.alpha);
        let mut score = self.descend(node, child, depth - reduction, narrow);
        if score > window.alpha && reduction > 0 {
            score = self.descend(node, child, depth, narrow);
        }
        if score > window.alpha && score < window.beta {
            score = self.descend(node, child, depth, window);
        }
        score
    }

    /// Takes a move's score into the best so far, the window and the best line.
    pub fn weigh(&mut self, node: &Node, played: Move, score: i32, best: &mut Best, window: &mut Window) {
        best.score = best.score.max(score);
        if score <= window.alpha {
            return;
        }
        (best.played, window.alpha) = (Some(played), score);
        if let [here, next, ..] = &mut self.frames[node.ply..] {
            here.line.clear();
            here.line.push(played);
            here.line.extend(&next.line);
        }
    }

    /// Makes a quiet refutation come earlier next time, and the moves that failed before it later.
    fn learn(&mut self, node: &Node, refutation: Move, depth: i32) {
        if is_noisy(refutation) {
            return;
        }
        let frame = &mut self.frames[node.ply];
        if frame.killers[0] != Some(refutation) {
            frame.killers = [Some(refutation), frame.killers[0]];
        }
        let points = pruning::credit(depth);
        self.history.credit(&node.position, node.last.to, refutation, points);
        for &failed in &frame.failed_quiets {
            self.history.credit(&node.position, node.last.to, failed, -points);
        }
    }

    /// Scores depend on who the hero is, and on whether moves were left out.
    fn key(&self, node: &Node) -> u64 {
        let hero = if self.variant.players().len() > 2 { self.hero.index() as u64 } else { 0 };
        node.hash ^ hero ^ if self.is_proving { PROOF_SALT } else { 0 }
    }

    pub fn recall(&self, node: &Node) -> Option<Entry> {
        let entry = self.table.get(self.key(node))?;
        Some(Entry { score: score::nearer(entry.score, -(node.ply as i32)), ..entry })
    }

    pub fn remember(&mut self, node: &Node, best: &Best, window: Window, depth: i32, glance: i32) {
        if !self.meter.is_stopped() {
            let (bound, score) = (Bound::of(best.score, window), score::nearer(best.score, node.ply as i32));
            let entry = Entry { best: best.played.map(MoveTag::of), score, bound, depth, glance };
            self.table.put(self.key(node), entry);
        }
    }
}
