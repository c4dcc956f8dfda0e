//! One puzzle, from whatever source.

use std::sync::Arc;

use anyhow::{Context as _, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::games::chess::pgn::{self, GameTree, NodeId};
use crate::games::chess::rules::{Game, Player, Variant};

/// Far more than any solution has.
const MAX_ROW_PLIES: usize = 200;

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Its main line is the solution, after the opponent's move if one leads up to it.
    pub tree: GameTree,
    pub details: Details,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    /// Unique within its collection.
    pub id: String,
    /// Whether the tree begins with the opponent's move.
    pub has_lead_in: bool,
    pub goal: Goal,
    pub rating: Option<u16>,
    /// Its motifs, set apart by spaces.
    pub themes: String,
    /// Where it comes from. It gives nothing away.
    pub caption: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// The solver is not told whether the line wins material or mates.
    #[default]
    BestLine,
    /// A problem's stipulation, in the solver's moves.
    MateIn(usize),
    /// One good move in place of a mistake, which the tree has as a variation.
    BetterMove,
}

/// A puzzle in the player's progress. Its tree stays text there, so a damaged one spoils nothing else.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredPuzzle {
    pgn: String,
    #[serde(flatten)]
    pub details: Details,
}

/// A row of Lichess's table. Its moves are checked only when it becomes a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub id: String,
    pub position: String,
    /// The opponent's move, then the solution.
    pub moves: String,
    pub rating: u16,
    pub themes: String,
}

impl Puzzle {
    /// Where the solver is first to move.
    pub fn start(&self) -> NodeId {
        self.tree.next(NodeId::START).filter(|_| self.details.has_lead_in).unwrap_or(NodeId::START)
    }

    pub fn solver(&self) -> Player {
        match self.start() {
            NodeId::START => self.tree.start().turn(),
            lead_in => self.tree.variant().after(self.tree.start(), self.tree.played(lead_in)).turn(),
        }
    }

    pub fn ends_in_win(&self) -> bool {
        is_won_by(&self.tree.main_game(), self.solver())
    }

    pub fn stored(&self) -> StoredPuzzle {
        StoredPuzzle { pgn: self.tree.to_string(), details: self.details.clone() }
    }
}

pub fn is_won_by(game: &Game, player: Player) -> bool {
    game.ending().is_some_and(|ending| ending.winner() == Some(player))
}

impl StoredPuzzle {
    pub fn size(&self) -> usize {
        self.pgn.len()
    }

    pub fn restore(&self) -> Option<Puzzle> {
        let tree = pgn::read_game(&self.pgn, &Variant::standard()).ok()?;
        let has_solution = tree.main_line().len() > usize::from(self.details.has_lead_in);
        has_solution.then(|| Puzzle { tree, details: self.details.clone() })
    }
}

impl Row {
    pub fn puzzle(&self, variant: &Arc<Variant>) -> Result<Puzzle> {
        let mut position = variant.read_position(&self.position).context("FEN")?;
        let (mut tree, mut last) = (GameTree::new(Arc::clone(variant), position), NodeId::START);
        for text in self.moves.split_whitespace() {
            ensure!(tree.size() < MAX_ROW_PLIES, "it has more than {MAX_ROW_PLIES} moves");
            let played =
                variant.read_recorded_move(&position, text).with_context(|| format!("move {text}"))?;
            ensure!(variant.is_legal(&position, played), "move {text}: nobody may pass");
            variant.make_move(&mut position, played);
            last = tree.push(last, played);
        }
        ensure!(tree.size() >= 2, "it needs the opponent's move and a solution");
        let (id, rating, themes) = (self.id.clone(), Some(self.rating), self.themes.clone());
        Ok(Puzzle { tree, details: Details { id, has_lead_in: true, rating, themes, ..Details::default() } })
    }
}
