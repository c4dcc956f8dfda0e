//! Writes the engine's verdict on every move of a main line into the game: evaluations, marks and better lines.

use std::collections::BTreeMap;

use crate::games::chess::computer::{MoveReview, Score, SearchInfo};
use crate::games::chess::pgn::{GameTree, Nag, NodeId};
use crate::games::chess::rules::{Game, Player};
use crate::games::chess::study::database::KeptAnalysis;
use crate::text::count;

/// The smallest loss of win probability for each kind of mistake, the worst first.
const MISTAKES: [(Nag, f64); 3] = [(Nag::BLUNDER, 0.2), (Nag::MISTAKE, 0.12), (Nag::DUBIOUS, 0.07)];
/// How many plies of the better line become a variation.
const BETTER_PLIES: usize = 6;
/// A move that gives away this much win probability is half as accurate as the best one.
const HALF_ACCURACY_LOSS: f64 = 0.15;

/// The mark of a move, if that calls it a mistake.
pub fn mistake_at(tree: &GameTree, node: NodeId) -> Option<Nag> {
    tree.annotations(node).assessment().filter(|&nag| MISTAKES.iter().any(|&(mistake, _)| mistake == nag))
}

/// For a mistake by `mover`, the first move of the best variation that has been evaluated in its place.
pub fn better_move(tree: &GameTree, node: NodeId, mover: Player) -> Option<(NodeId, Score)> {
    mistake_at(tree, node)?;
    let others = tree.children(tree.parent(node)?).filter(|&other| other != node);
    let scored = others.filter_map(|other| Some((other, tree.annotations(other).eval()?)));
    let chances = |score| as_whites(score, mover).win_probability();
    let (better, score) = scored.max_by(|a, b| chances(a.1).total_cmp(&chances(b.1)))?;
    (chances(score) > chances(tree.annotations(node).eval()?)).then_some((better, score))
}

/// Whether every move of the main line has an evaluation, but for a last one, which may be mate.
pub fn is_analysed(tree: &GameTree) -> bool {
    let line = tree.main_line();
    let missing = line.iter().position(|&node| tree.annotations(node).eval().is_none());
    !line.is_empty() && missing.is_none_or(|ply| ply > 0 && ply + 1 == line.len())
}

/// Converts between `mover`'s score and White's, either way.
fn as_whites(score: Score, mover: Player) -> Score {
    if mover == Player::First { score } else { score.negated() }
}

pub struct GameReview {
    line: Vec<NodeId>,
    /// The plies up to the last null move, which no engine is asked about.
    skipped: usize,
    /// The mover and the win probability that was given away, by index in `line`.
    losses: BTreeMap<usize, (Player, f64)>,
}

impl GameReview {
    /// Also returns the moves for the engine to go through.
    pub fn new(tree: &GameTree) -> (Self, Game) {
        let (line, game) = (tree.main_line(), tree.main_game());
        (Self { skipped: line.len() - game.moves().len(), line, losses: BTreeMap::new() }, game)
    }

    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    pub fn plies_done(&self) -> usize {
        self.skipped + self.losses.len()
    }

    pub fn is_complete(&self) -> bool {
        self.plies_done() == self.line.len()
    }

    /// The last move also brings each player's accuracy, as a tag.
    pub fn record(&mut self, review: &MoveReview, tree: &mut GameTree) {
        let (ply, mover) = (self.skipped + review.ply, review.before.player);
        let Some(&node) = self.line.get(ply) else { return };
        self.losses.insert(ply, (mover, review.loss()));
        tree.annotations_mut(node).set_eval(as_whites(review.after, mover));
        if let Some(nag) = mistake_for(review.loss()) {
            annotate(tree, node, nag, &review.before);
        }
        for player in tree.variant().players().to_vec() {
            if let Some(accuracy) = self.is_complete().then(|| self.accuracy(player)).flatten() {
                KeptAnalysis::set_accuracy(tree, player, accuracy);
            }
        }
    }

    /// As in `White: 1 blunder, 2 mistakes, 74% accurate. Black: no mistakes, 97% accurate.`
    pub fn summary(&self, tree: &GameTree) -> String {
        let sentence = |&player: &Player| {
            let (name, accuracy) = (tree.variant().player_name(player), self.accuracy(player)?);
            let tallies: Vec<_> = MISTAKES.iter().filter_map(|&(nag, _)| self.tally(player, nag)).collect();
            let tallies = if tallies.is_empty() { "no mistakes".into() } else { tallies.join(", ") };
            Some(format!("{name}: {tallies}, {accuracy:.0}% accurate."))
        };
        tree.variant().players().iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
    }

    fn losses_of(&self, player: Player) -> impl Iterator<Item = f64> {
        self.losses.values().filter(move |(mover, _)| *mover == player).map(|&(_, loss)| loss)
    }

    /// In percent. It lies halfway between the arithmetic and the harmonic mean of the moves' accuracies, so
    /// that many easy moves cannot hide one blunder.
    fn accuracy(&self, player: Player) -> Option<f64> {
        let moves: Vec<_> =
            self.losses_of(player).map(|loss| libm::exp2(-loss / HALF_ACCURACY_LOSS)).collect();
        let number = moves.len() as f64;
        let arithmetic = moves.iter().sum::<f64>() / number;
        let harmonic = number / moves.iter().map(|accuracy| accuracy.recip()).sum::<f64>();
        (!moves.is_empty()).then_some(50.0 * (arithmetic + harmonic))
    }

    fn tally(&self, player: Player, nag: Nag) -> Option<String> {
        match (self.losses_of(player).filter(|&loss| mistake_for(loss) == Some(nag)).count(), nag) {
            (0, _) => None,
            (number @ 2.., Nag::DUBIOUS) => Some(format!("{number} inaccuracies")),
            (number, _) => Some(count(number, nag.meaning()?)),
        }
    }
}

fn mistake_for(loss: f64) -> Option<Nag> {
    MISTAKES.iter().find(|&&(_, min_loss)| loss >= min_loss).map(|&(nag, _)| nag)
}

/// Marks the move and adds the better line, unless the game's own notes already do.
fn annotate(tree: &mut GameTree, node: NodeId, nag: Nag, before: &SearchInfo) {
    if tree.annotations(node).assessment().is_none() {
        tree.annotations_mut(node).toggle_nag(nag);
    }
    let Some((parent, best)) = tree.parent(node).zip(before.best_move()) else { return };
    if tree.child(parent, best).is_none() {
        let mut last = parent;
        for &played in before.pv.iter().take(BETTER_PLIES) {
            if tree.has_room_after(last) {
                last = tree.push(last, played);
            }
        }
    }
    if let Some(better) = tree.child(parent, best) {
        tree.annotations_mut(better).set_eval(as_whites(before.score, before.player));
    }
}
