//! A puzzle while it is being solved: where it stands in its tree, and which moves count as right.

use super::mistakes::is_bad;
use super::puzzle::{Goal, Puzzle, is_won_by};
use crate::games::chess::computer::{FixedSearch, Score};
use crate::games::chess::pgn::{Nag, NodeId};
use crate::games::chess::rules::{Game, Letters, Move, Player};

const GOOD_MOVES: [Nag; 2] = [Nag(1), Nag(3)];
/// Well under a tenth of a second.
const SEARCH_NODES: u64 = 20_000;
/// A move in place of a mistake may lose this much win probability against the engine's.
const MAX_LOSS: f64 = 0.04;
const MAX_MATE_MOVES: usize = 8;

pub struct Attempt {
    pub puzzle: Puzzle,
    pub solver: Player,
    node: NodeId,
    game: Game,
    /// How many moves the solver has made.
    found: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The move has been made in the tree.
    Right,
    /// With what the puzzle says about it, if anything.
    Wrong(String),
    /// It may be just as good; see [`Alternative`].
    NeedsSearch,
}

/// A move that is not in the solution, for the engine to judge on a worker.
pub struct Alternative {
    /// Up to the move.
    game: Game,
    played: Move,
    expected: Option<Move>,
    goal: Goal,
    found: usize,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            solver: puzzle.solver(),
            game: puzzle.tree.game_along(&[]),
            puzzle,
            node: NodeId::START,
            found: 0,
        }
    }

    /// The solver's moves so far, in SAN.
    pub fn solvers_moves(&self) -> Vec<String> {
        let moves = self.game.moves().iter().zip(self.game.positions());
        moves
            .filter(|(_, position)| position.turn() == self.solver)
            .map(|(&played, position)| self.game.variant().move_text(position, played, Letters::English))
            .collect()
    }

    /// Plays [`Self::solvers_moves`] again, for as long as the puzzle's own tree says that they are right.
    pub fn resume(&mut self, solvers_moves: &[String]) {
        for text in solvers_moves {
            while !self.is_solvers_turn() && !self.is_over() {
                self.advance();
            }
            let played = self.game.variant().read_recorded_move(self.game.position(), text);
            if !played.is_ok_and(|played| self.try_move(played) == Verdict::Right) {
                return;
            }
        }
    }

    /// The right moves so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_solvers_turn(&self) -> bool {
        self.game.position().turn() == self.solver
    }

    pub fn is_over(&self) -> bool {
        let is_enough = self.puzzle.details.goal == Goal::BetterMove && self.has_begun();
        is_enough || self.puzzle.tree.next(self.node).is_none_or(|next| self.is_null_move(next))
    }

    /// An annotator's null move, at which a variation stops being play.
    fn is_null_move(&self, node: NodeId) -> bool {
        self.puzzle.tree.played(node).is_pass() && !self.game.variant().must_pass(self.game.position())
    }

    pub fn has_begun(&self) -> bool {
        self.found > 0
    }

    /// The solution's next move, by either player; `None` once the puzzle is solved.
    pub fn expected(&self) -> Option<Move> {
        self.puzzle.tree.next(self.node).filter(|_| !self.is_over()).map(|next| self.puzzle.tree.played(next))
    }

    pub fn advance(&mut self) {
        self.puzzle.tree.next(self.node).into_iter().for_each(|next| self.enter(next));
    }

    fn enter(&mut self, node: NodeId) {
        self.found += usize::from(self.is_solvers_turn());
        self.game.play_past_draws(self.puzzle.tree.played(node)).expect("a tree holds legal moves");
        self.node = node;
    }

    /// A variation is taken for a failed try, as in books, unless it is marked as good.
    pub fn try_move(&mut self, played: Move) -> Verdict {
        let (tree, mut game) = (&self.puzzle.tree, self.game.clone());
        let is_good = |node| tree.annotations(node).assessment().is_some_and(|nag| GOOD_MOVES.contains(&nag));
        let wins = game.play_past_draws(played).is_ok() && is_won_by(&game, self.solver);
        match tree.child(self.node, played) {
            Some(node) if tree.next(self.node) == Some(node) || is_good(node) => self.enter(node),
            _ if wins => self.accept(&[played]),
            Some(node) if is_bad(tree, node) => return Verdict::Wrong(tree.annotations(node).text()),
            _ if self.puzzle.details.goal == Goal::BetterMove || self.puzzle.ends_in_win() => {
                return Verdict::NeedsSearch;
            }
            _ => return Verdict::Wrong(String::new()),
        }
        Verdict::Right
    }

    /// Makes `line` the solution from here, and plays its first move.
    pub fn accept(&mut self, line: &[Move]) {
        let Some((&played, rest)) = line.split_first() else { return };
        let node = self.puzzle.tree.push(self.node, played);
        rest.iter().fold(node, |last, &next| self.puzzle.tree.push(last, next));
        self.enter(node);
    }

    pub fn alternative(&self, played: Move) -> Alternative {
        let (goal, found) = (self.puzzle.details.goal, self.found);
        Alternative { game: self.game.clone(), played, expected: self.expected(), goal, found }
    }

    /// The comments on the moves so far, which are hidden until the puzzle is over.
    pub fn comments(&self) -> String {
        let tree = &self.puzzle.tree;
        let nodes = [NodeId::START].into_iter().chain(tree.line_through(self.node));
        let texts: Vec<_> = nodes.map(|node| tree.annotations(node).text()).collect();
        texts.iter().flat_map(|text| text.split_whitespace()).collect::<Vec<_>>().join(" ")
    }
}

impl Alternative {
    /// The move with the play that follows it, if it solves the puzzle too.
    pub fn judge(self) -> Option<Vec<Move>> {
        let mut search = FixedSearch::new(self.game.variant(), SEARCH_NODES);
        let max_moves = match self.goal {
            Goal::BetterMove => return self.is_as_good(&mut search).then(|| vec![self.played]),
            Goal::MateIn(moves) => moves.saturating_sub(self.found).min(MAX_MATE_MOVES),
            Goal::BestLine => MAX_MATE_MOVES,
        };
        self.forced_mate(&mut search, max_moves)
    }

    fn is_as_good(&self, search: &mut FixedSearch) -> bool {
        let mut chances =
            |played| search.best_of(&self.game, &[played], SEARCH_NODES).score.win_probability();
        self.expected.is_some_and(|expected| chances(expected) - chances(self.played) <= MAX_LOSS)
    }

    fn forced_mate(mut self, search: &mut FixedSearch, max_moves: usize) -> Option<Vec<Move>> {
        let (solver, mut line) = (self.game.position().turn(), vec![self.played]);
        let max_plies = max_moves * self.game.variant().players().len();
        self.game.play_past_draws(self.played).ok()?;
        while !is_won_by(&self.game, solver) {
            let info = search.best_of(&self.game, &[], SEARCH_NODES);
            let is_mate = matches!(info.score_for(solver), Score::MateIn(_));
            let next = info.best_move().filter(|_| is_mate && line.len() < max_plies)?;
            self.game.play(next).ok()?;
            line.push(next);
        }
        Some(line)
    }
}
