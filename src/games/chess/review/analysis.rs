//! The computer's opinion of every move of a game's main line.

use std::collections::BTreeMap;

use crate::game::{Context, Task};
use crate::games::chess::computer::{Engine, EngineError, MoveReview, Score};
use crate::games::chess::pgn::{GameTree, Nag, NodeId};
use crate::games::chess::rules::{Move, Player};
use crate::text::count;

/// The least share of the winning chances that a move of each kind gives away, the worst first.
const FAULTS: [(Nag, f64); 3] = [(Nag::BLUNDER, 0.2), (Nag::MISTAKE, 0.12), (Nag::DUBIOUS, 0.07)];
/// How many plies of the better line become a variation.
const BETTER_PLIES: usize = 6;

pub fn is_fault(nag: Nag) -> bool {
    FAULTS.iter().any(|&(fault, _)| fault == nag)
}

/// What the computer found about one move. Scores are White's.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    mover: Player,
    pub before: Score,
    pub after: Score,
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub nag: Nag,
    pub better: Move,
}

enum News {
    Judged(MoveReview),
    /// The built-in engine starts again in its place.
    OutsideFailed(EngineError),
    Ended(Result<(), EngineError>),
}

pub struct Analysis {
    line: Vec<NodeId>,
    /// The plies up to the last null move, which no engine is asked about.
    skipped: usize,
    /// By index in `line`.
    findings: BTreeMap<usize, Finding>,
    task: Option<Task<News>>,
}

impl Analysis {
    pub fn start(tree: &GameTree, engine: Engine, cx: &mut Context) -> Self {
        let (line, game) = (tree.main_line(), tree.main_game());
        let skipped = line.len() - game.moves().len();
        let task = cx.spawn(move |worker| {
            let mut report = |review| worker.send(News::Judged(review));
            let mut outcome = engine.review(&game, worker.platform(), worker.cancelled(), &mut report);
            if let (Err(error), false) = (&outcome, engine.is_built_in()) {
                worker.send(News::OutsideFailed(error.clone()));
                outcome =
                    Engine::built_in().review(&game, worker.platform(), worker.cancelled(), &mut report);
            }
            worker.send(News::Ended(outcome));
        });
        Self { line, skipped, findings: BTreeMap::new(), task: Some(task) }
    }

    /// Takes in what has arrived and writes it into `tree`. An engine's failure is returned once.
    pub fn poll(&mut self, tree: &mut GameTree) -> Option<EngineError> {
        let mut failure = None;
        while let Some(news) = self.task.as_ref().and_then(Task::answer) {
            match news {
                News::Judged(review) => self.record(&review, tree),
                News::OutsideFailed(error) => failure = Some(error),
                News::Ended(outcome) => (self.task, failure) = (None, outcome.err().or(failure)),
            }
        }
        failure
    }

    fn record(&mut self, review: &MoveReview, tree: &mut GameTree) {
        let (ply, mover) = (self.skipped + review.ply, review.before.player);
        let Some(&node) = self.line.get(ply) else { return };
        let nag = FAULTS.iter().find(|&&(_, least)| review.loss() >= least).map(|&(nag, _)| nag);
        let fault = nag.zip(review.before.best_move()).map(|(nag, better)| Fault { nag, better });
        if let Some(fault) = fault {
            annotate(tree, node, fault, &review.before.pv);
        }
        let after = if mover == Player::First { review.after } else { review.after.negated() };
        let before = review.before.score_for(Player::First);
        self.findings.insert(ply, Finding { mover, before, after, fault });
    }

    /// What was found so far stays.
    pub fn stop(&mut self) {
        self.task = None;
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    pub fn is_complete(&self) -> bool {
        !self.is_running() && self.plies_done() == self.line.len()
    }

    pub fn plies_done(&self) -> usize {
        self.skipped + self.findings.len()
    }

    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// About the main line's move with this index.
    pub fn finding(&self, ply: usize) -> Option<&Finding> {
        self.findings.get(&ply)
    }

    /// As in `White: 1 blunder, 2 mistakes. Black: no mistakes.`
    pub fn summary(&self, tree: &GameTree) -> String {
        let sentence = |&player: &Player| {
            let tallies: Vec<_> = FAULTS.iter().filter_map(|&(nag, _)| self.tally(player, nag)).collect();
            let tallies = if tallies.is_empty() { "no mistakes".into() } else { tallies.join(", ") };
            format!("{}: {tallies}.", tree.variant().player_name(player))
        };
        tree.variant().players().iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    fn tally(&self, player: Player, nag: Nag) -> Option<String> {
        let faults =
            self.findings.values().filter(|found| found.mover == player).filter_map(|found| found.fault);
        let number = faults.filter(|fault| fault.nag == nag).count();
        match (number, nag) {
            (0, _) => None,
            (2.., Nag::DUBIOUS) => Some(format!("{number} inaccuracies")),
            _ => Some(count(number, nag.meaning()?)),
        }
    }
}

/// Marks the move and adds the better line, unless the game's own notes already do.
fn annotate(tree: &mut GameTree, node: NodeId, fault: Fault, better_line: &[Move]) {
    if tree.annotations(node).assessment().is_none() {
        tree.annotations_mut(node).add_nag(fault.nag);
    }
    let Some(fork) = tree.parent(node) else { return };
    if tree.variations(fork).iter().all(|&known| tree.played(known) != fault.better) {
        better_line.iter().take(BETTER_PLIES).fold(fork, |last, &played| tree.push(last, played));
    }
}
