//! Cutting a region into pieces, which makes a puzzle that is sure to have a solution.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::games::jigsaw::rules::{Cell, Cells, Grid, Refusal, Shape};
use crate::rng::SeededRng;

const LONGEST_SPAN: i16 = 4;
const MAX_ALIKE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

struct Recipe {
    side: i16,
    blocked: usize,
    pieces: usize,
    sizes: RangeInclusive<usize>,
}

impl Difficulty {
    /// By level, from 1.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn allows_turning(self) -> bool {
        self == Self::Hard
    }

    /// Every way that a piece of this shape may lie.
    pub fn turns(self, shape: Shape) -> impl Iterator<Item = Shape> {
        shape.turns().take(if self.allows_turning() { 4 } else { 1 })
    }

    fn recipe(self) -> Recipe {
        match self {
            Self::Easy => Recipe { side: 5, blocked: 0, pieces: 6, sizes: 3..=5 },
            Self::Medium => Recipe { side: 7, blocked: 4, pieces: 9, sizes: 4..=6 },
            Self::Hard => Recipe { side: 8, blocked: 4, pieces: 12, sizes: 4..=6 },
        }
    }
}

/// A puzzle before its first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub difficulty: Difficulty,
    pub blocked: Vec<Cell>,
    pub pieces: Vec<Shape>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("its pieces do not belong to its board")]
pub struct BadDeal;

impl Deal {
    pub fn new(difficulty: Difficulty, rng: &mut SeededRng) -> Self {
        let mut deal = loop {
            if let Some(deal) = Self::cut(difficulty, rng) {
                break deal;
            }
        };
        rng.shuffle(&mut deal.pieces);
        for piece in &mut deal.pieces {
            let turns: Vec<_> = difficulty.turns(*piece).collect();
            *piece = turns[rng.below(turns.len())];
        }
        deal
    }

    /// The empty board.
    pub fn grid(&self) -> Grid {
        let blocked = self.blocked.iter().copied().collect();
        Grid { side: self.difficulty.recipe().side, blocked, filled: Cells::NONE }
    }

    /// Whether a stored deal has the measures of its difficulty.
    pub fn check(&self) -> Result<(), BadDeal> {
        let recipe = self.difficulty.recipe();
        let is_sound = |piece: &Shape| recipe.sizes.contains(&piece.size()) && piece.span() <= LONGEST_SPAN;
        let sound = self.blocked.len() == recipe.blocked
            && self.pieces.len() == recipe.pieces
            && self.pieces.iter().all(is_sound)
            && self.pieces.iter().map(|piece| piece.size()).sum::<usize>() == self.grid().region().len();
        sound.then_some(()).ok_or(BadDeal)
    }

    /// Whether `piece` may lie as `shape`.
    pub fn check_turn(&self, piece: usize, shape: Shape) -> Result<(), Refusal> {
        let dealt = *self.pieces.get(piece).ok_or(Refusal::NoSuchPiece)?;
        self.difficulty.turns(dealt).any(|turn| turn == shape).then_some(()).ok_or(Refusal::NoTurning)
    }

    /// One try, of which most fail.
    fn cut(difficulty: Difficulty, rng: &mut SeededRng) -> Option<Self> {
        let recipe = difficulty.recipe();
        let mut uncut = Grid { side: recipe.side, ..Grid::EMPTY }.region();
        let mut deal = Self { difficulty, blocked: Vec::new(), pieces: Vec::new() };
        for _ in 0..recipe.blocked {
            let cell = any_cell(uncut, rng)?;
            deal.blocked.push(cell);
            uncut = uncut - Cells::of(cell);
        }
        if !uncut.is_connected() {
            return None;
        }
        for size in recipe.share_out(uncut.len(), rng) {
            let cells = grow(uncut, size, rng)?;
            let shape = Shape::of(cells);
            let alike = |turn| deal.pieces.iter().filter(|&&piece| piece == turn).count();
            if shape.span() > LONGEST_SPAN || difficulty.turns(shape).map(alike).sum::<usize>() >= MAX_ALIKE {
                return None;
            }
            deal.pieces.push(shape);
            uncut = uncut - cells;
        }
        Some(deal)
    }
}

impl Recipe {
    /// A size for each piece, which together make `area`.
    fn share_out(&self, area: usize, rng: &mut SeededRng) -> Vec<usize> {
        let mut sizes = vec![*self.sizes.start(); self.pieces];
        while sizes.iter().sum::<usize>() < area {
            let size = &mut sizes[rng.below(self.pieces)];
            *size = (*size + 1).min(*self.sizes.end());
        }
        sizes
    }
}

/// A piece that spreads from the first uncut cell.
fn grow(uncut: Cells, size: usize, rng: &mut SeededRng) -> Option<Cells> {
    (1..size).try_fold(uncut.first(), |piece, _| {
        any_cell(piece.neighbours(uncut - piece), rng).map(|cell| piece | Cells::of(cell))
    })
}

fn any_cell(cells: Cells, rng: &mut SeededRng) -> Option<Cell> {
    cells.iter().nth(rng.below(cells.len()))
}
