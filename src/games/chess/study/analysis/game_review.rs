//! The engine's analysis of every move of a game's main line.

use std::collections::BTreeMap;

use crate::game::{Context, Task};
use crate::games::chess::computer::{Engine, EngineError, MoveReview, Score};
use crate::games::chess::pgn::{GameTree, Nag, NodeId};
use crate::games::chess::rules::{Move, Player};
use crate::text::count;

/// The smallest loss of win probability for each kind of mistake, the worst first.
const MISTAKES: [(Nag, f64); 3] = [(Nag::BLUNDER, 0.2), (Nag::MISTAKE, 0.12), (Nag::DUBIOUS, 0.07)];
/// How many plies of the better line become a variation.
const BETTER_PLIES: usize = 6;

pub fn is_mistake(nag: Nag) -> bool {
    MISTAKES.iter().any(|&(mistake, _)| mistake == nag)
}

/// What the computer found about one move. Scores are White's.
#[derive(Clone, Copy, Debug)]
pub struct MoveAnalysis {
    mover: Player,
    pub before: Score,
    pub after: Score,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub nag: Nag,
    pub better: Move,
}

enum AnalysisUpdate {
    Reviewed(MoveReview),
    /// The built-in engine starts again in its place.
    UciFailed(EngineError),
    Ended(Result<(), EngineError>),
}

pub struct Analysis {
    line: Vec<NodeId>,
    /// The plies up to the last null move, which no engine is asked about.
    skipped: usize,
    /// By index in `line`.
    results: BTreeMap<usize, MoveAnalysis>,
    task: Option<Task<AnalysisUpdate>>,
}

impl Analysis {
    pub fn start(tree: &GameTree, engine: Engine, cx: &mut Context) -> Self {
        let (line, game) = (tree.main_line(), tree.main_game());
        let skipped = line.len() - game.moves().len();
        let task = cx.spawn(move |worker| {
            let mut report = |review| worker.send(AnalysisUpdate::Reviewed(review));
            let mut outcome = engine.review(&game, worker.platform(), worker.cancelled(), &mut report);
            if let (Err(error), false) = (&outcome, engine.is_built_in()) {
                worker.send(AnalysisUpdate::UciFailed(error.clone()));
                outcome =
                    Engine::built_in().review(&game, worker.platform(), worker.cancelled(), &mut report);
            }
            worker.send(AnalysisUpdate::Ended(outcome));
        });
        Self { line, skipped, results: BTreeMap::new(), task: Some(task) }
    }

    /// Takes in what has arrived and writes it into `tree`. An engine's failure is returned once.
    pub fn poll(&mut self, tree: &mut GameTree) -> Option<EngineError> {
        let mut failure = None;
        while let Some(update) = self.task.as_ref().and_then(Task::answer) {
            match update {
                AnalysisUpdate::Reviewed(review) => self.record(&review, tree),
                AnalysisUpdate::UciFailed(error) => failure = Some(error),
                AnalysisUpdate::Ended(outcome) => (self.task, failure) = (None, outcome.err().or(failure)),
            }
        }
        failure
    }

    fn record(&mut self, review: &MoveReview, tree: &mut GameTree) {
        let (ply, mover) = (self.skipped + review.ply, review.before.player);
        let Some(&node) = self.line.get(ply) else { return };
        let nag = MISTAKES.iter().find(|&&(_, min_loss)| review.loss() >= min_loss).map(|&(nag, _)| nag);
        let mistake = nag.zip(review.before.best_move()).map(|(nag, better)| Mistake { nag, better });
        if let Some(mistake) = mistake {
            annotate(tree, node, mistake, &review.before.pv);
        }
        let after = if mover == Player::First { review.after } else { review.after.negated() };
        let before = review.before.score_for(Player::First);
        self.results.insert(ply, MoveAnalysis { mover, before, after, mistake });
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
        self.skipped + self.results.len()
    }

    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// About the main line's move with this index.
    pub fn result(&self, ply: usize) -> Option<&MoveAnalysis> {
        self.results.get(&ply)
    }

    /// As in `White: 1 blunder, 2 mistakes. Black: no mistakes.`
    pub fn summary(&self, tree: &GameTree) -> String {
        let sentence = |&player: &Player| {
            let tallies: Vec<_> = MISTAKES.iter().filter_map(|&(nag, _)| self.tally(player, nag)).collect();
            let tallies = if tallies.is_empty() { "no mistakes".into() } else { tallies.join(", ") };
            format!("{}: {tallies}.", tree.variant().player_name(player))
        };
        tree.variant().players().iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    fn tally(&self, player: Player, nag: Nag) -> Option<String> {
        let mistakes =
            self.results.values().filter(|found| found.mover == player).filter_map(|found| found.mistake);
        let number = mistakes.filter(|mistake| mistake.nag == nag).count();
        match (number, nag) {
            (0, _) => None,
            (2.., Nag::DUBIOUS) => Some(format!("{number} inaccuracies")),
            _ => Some(count(number, nag.meaning()?)),
        }
    }
}

/// Marks the move and adds the better line, unless the game's own notes already do.
fn annotate(tree: &mut GameTree, node: NodeId, mistake: Mistake, better_line: &[Move]) {
    if tree.annotations(node).assessment().is_none() {
        tree.annotations_mut(node).add_nag(mistake.nag);
    }
    let Some(parent) = tree.parent(node) else { return };
    if tree.variations(parent).iter().all(|&known| tree.played(known) != mistake.better) {
        better_line.iter().take(BETTER_PLIES).fold(parent, |last, &played| tree.push(last, played));
    }
}
