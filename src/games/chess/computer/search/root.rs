//! The top of the search: one ply deeper each time, until the limits say that it is enough.

use super::Question;
use super::score::{self, MATE, MAX_PLIES, Window, is_mate, plies_to_mate};
use super::tree::{Best, Node, Tree};
use crate::games::chess::computer::SearchInfo;
use crate::games::chess::computer::limits::Limits;
use crate::games::chess::rules::Move;

/// From this depth on, the score is expected within [`FIRST_WIDTH`] of the last.
const FIRST_GUESSED_DEPTH: u8 = 5;
const FIRST_WIDTH: i32 = 20;
/// A mate is believed once the search has gone this many plies beyond it.
const PLIES_BEYOND_MATE: i32 = 6;
/// The percentage of the time aimed at after which no new depth is begun,
/// by the number of depths for which the best move has stood.
const PATIENCE_PERCENT: [u32; 6] = [110, 85, 70, 60, 55, 45];
/// A score that falls by this much puts the best move in doubt again.
const WORRYING_FALL: i32 = 25;

#[derive(Clone, Copy)]
struct Candidate {
    played: Move,
    bonus: i32,
}

/// The search for the shortest mate, which takes turns with the ordinary one.
#[derive(Default)]
struct Proof {
    /// There is no mate in this many moves.
    ruled_out: u8,
    nodes: u64,
}

pub struct Root<'a> {
    tree: Tree<'a>,
    node: Node,
    limits: Limits,
    /// The best so far comes first.
    candidates: Vec<Candidate>,
    /// Of the first candidate, with its bonus.
    score: i32,
    line: Vec<Move>,
    depth: u8,
    proof: Proof,
}

impl<'a> Root<'a> {
    pub fn new(mut tree: Tree<'a>, question: &Question) -> Self {
        let node = tree.root(question.position);
        tree.variant.generate_moves(&node.position, &mut tree.frames[0].picker.moves);
        tree.rank_moves(&node, tree.recall(&node).and_then(|entry| entry.best));
        let bonus = |played| question.bonuses.iter().find(|&&(favoured, _)| favoured == played);
        let candidates: Vec<_> = (tree.frames[0].picker.by_ref().map(|pick| pick.played))
            .filter(|played| question.only.is_empty() || question.only.contains(played))
            .map(|played| Candidate { played, bonus: bonus(played).map_or(0, |&(_, bonus)| bonus) })
            .collect();
        let line: Vec<_> = candidates.iter().take(1).map(|first| first.played).collect();
        let score = if line.is_empty() { tree.without_moves(&node) } else { tree.glance(&node) };
        Self {
            tree,
            node,
            limits: question.limits,
            candidates,
            score,
            line,
            depth: 0,
            proof: Proof::default(),
        }
    }

    pub fn deepen(mut self, report: &mut dyn FnMut(&SearchInfo)) -> SearchInfo {
        let mut steady_depths = 0;
        while !self.candidates.is_empty() && self.depth < self.limits.depth.min(MAX_PLIES as u8) {
            let (favourite, score) = (self.candidates[0].played, self.score);
            self.search_to(self.depth + 1);
            if self.tree.meter.is_stopped() {
                break;
            }
            self.depth += 1;
            report(&self.evaluation());
            let is_steady = self.candidates[0].played == favourite && self.score > score - WORRYING_FALL;
            steady_depths = if is_steady { steady_depths + 1 } else { 0 };
            if self.prove_mate() || self.is_mate_certain() || self.has_thought_enough(steady_depths) {
                break;
            }
        }
        self.evaluation()
    }

    fn evaluation(&self) -> SearchInfo {
        let bonus = self.candidates.first().map_or(0, |best| best.bonus);
        SearchInfo {
            player: self.node.position.turn(),
            score: score::advantage(score::shifted(self.score, -bonus)),
            pv: self.line.clone(),
            depth: self.depth,
            nodes: self.tree.meter.nodes(),
        }
    }

    fn is_mate_certain(&self) -> bool {
        is_mate(self.score) && i32::from(self.depth) >= plies_to_mate(self.score) + PLIES_BEYOND_MATE
    }

    fn has_thought_enough(&self, steady_depths: usize) -> bool {
        let Some(aim) = self.limits.aim else { return false };
        let percent = PATIENCE_PERCENT[steady_depths.min(PATIENCE_PERCENT.len() - 1)];
        self.candidates.len() == 1 || self.tree.meter.elapsed() >= (aim / 100).saturating_mul(percent)
    }

    /// Guesses the score, since a narrow window is quicker, and widens the guess until it holds.
    fn search_to(&mut self, depth: u8) {
        let mut width = if depth < FIRST_GUESSED_DEPTH { MATE } else { FIRST_WIDTH };
        let mut guess = self.score;
        loop {
            let window = Window::around(guess, width);
            guess = self.try_candidates(depth.into(), window);
            if self.tree.meter.is_stopped() || (window.alpha < guess && guess < window.beta) {
                return;
            }
            width *= 2;
        }
    }

    /// Returns the best score. Any move that beats alpha is adopted at once, in case time runs out.
    fn try_candidates(&mut self, depth: i32, mut window: Window) -> i32 {
        let mut best = Best { score: -MATE, played: None };
        self.tree.extension_limit = 2 * depth as usize;
        for index in 0..self.candidates.len() {
            let Candidate { played, bonus } = self.candidates[index];
            let (child, plain) = (self.tree.child(&self.node, played), window.shifted(-bonus));
            let score = match index {
                0 => self.tree.descend(&self.node, &child, depth - 1, plain),
                _ => self.tree.challenge(&self.node, &child, depth - 1, 0, plain),
            };
            if self.tree.meter.is_stopped() {
                break;
            }
            self.tree.weigh(&self.node, played, score::shifted(score, bonus), &mut best, &mut window);
            if best.played == Some(played) {
                self.candidates[..=index].rotate_right(1);
                self.score = best.score;
                self.line.clone_from(&self.tree.frames[0].line);
            }
            if window.is_closed() {
                break;
            }
        }
        best.score
    }

    /// Rules out ever longer mates, and says whether it has found the shortest. Pruning overlooks
    /// the waiting moves and sacrifices that problems are made of, so this gets a third of the nodes.
    fn prove_mate(&mut self) -> bool {
        let before = self.tree.meter.nodes();
        let share = (before.saturating_sub(3 * self.proof.nodes)) / 2;
        self.tree.meter.pause_after(if self.is_mate_certain() && self.score > 0 { u64::MAX } else { share });
        self.tree.is_proving = true;
        let mut is_found = false;
        while !is_found && self.proof.ruled_out < self.limits.mate_within && !self.tree.meter.is_stopped() {
            is_found = self.mates_in(self.proof.ruled_out + 1);
            self.proof.ruled_out += u8::from(!self.tree.meter.is_stopped());
        }
        self.tree.is_proving = false;
        self.tree.meter.pause_after(u64::MAX);
        self.proof.nodes += self.tree.meter.nodes() - before;
        is_found
    }

    fn mates_in(&mut self, moves: u8) -> bool {
        let plies = 2 * i32::from(moves);
        // A mate shows itself by its check; being out of moves takes one more ply to see.
        let depth = plies - i32::from(self.tree.variant.has_check());
        let window = Window { alpha: MATE - plies, beta: MATE - plies + 2 };
        self.try_candidates(depth, window) > window.alpha
    }
}
