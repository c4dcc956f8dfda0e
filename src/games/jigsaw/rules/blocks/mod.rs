//! Blocks: a tray of three pieces, and full rows, columns and boxes clear.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{BOX, Cell, Cells, Dealer, Grid, Refusal, SIDE, Shape, catalogue};
use crate::rng::SeededRng;

pub const TRAY: usize = 3;
const GROUP_POINTS: u64 = 18;
const COMBO_POINTS: u64 = 10;
const STREAK_POINTS: u64 = 10;
const EMPTY_BOARD_POINTS: u64 = 100;

/// The rows, the columns and the boxes.
static GROUPS: LazyLock<Vec<Cells>> = LazyLock::new(|| {
    let groups = |n| {
        [
            Cells::rectangle(Cell::new(n, 0), 1, SIDE),
            Cells::rectangle(Cell::new(0, n), SIDE, 1),
            Cells::rectangle(Cell::new(n / BOX * BOX, n % BOX * BOX), BOX, BOX),
        ]
    };
    (0..SIDE).flat_map(groups).collect()
});

/// The full rows, columns and boxes of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub groups: u64,
    pub cells: Cells,
}

impl Clear {
    pub fn of(filled: Cells) -> Self {
        let full = || GROUPS.iter().copied().filter(|&group| filled.covers(group));
        Self { groups: full().count() as u64, cells: full().collect() }
    }
}

/// Deals trays that can be placed in full, by placing them on a copy of the board.
#[derive(Clone, Debug)]
pub struct FittingTrays(pub SeededRng);

impl FittingTrays {
    fn draw(&mut self, grid: &mut Grid) -> Option<Shape> {
        let fitting: Vec<_> = catalogue::blocks().iter().filter(|&&shape| grid.has_room(shape)).collect();
        let shape = **self.0.pick(&fitting)?;
        let filled = grid.filled | self.0.pick(&grid.places(shape).collect::<Vec<_>>())?.cells();
        grid.filled = filled - Clear::of(filled).cells;
        Some(shape)
    }
}

impl Dealer for FittingTrays {
    fn deal(&mut self, mut grid: Grid) -> Vec<Shape> {
        // A full row never stays, so the dot always fits and no draw fails.
        let mut tray: Vec<_> = (0..TRAY).filter_map(|_| self.draw(&mut grid)).collect();
        self.0.shuffle(&mut tray);
        tray
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// A slot of the tray, and where its piece goes.
    Place(usize, Cell),
    Undo,
}

/// What clears have left of a placed piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remnant {
    pub shape: Shape,
    pub cells: Cells,
}

/// What a placement does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    pub placed: Cells,
    pub clear: Clear,
    pub streak: u64,
    pub empties_board: bool,
}

impl Gain {
    pub fn points(&self) -> u64 {
        let groups = self.clear.groups;
        self.placed.len() as u64
            + GROUP_POINTS * groups
            + COMBO_POINTS * groups * groups.saturating_sub(1)
            + STREAK_POINTS * self.streak.saturating_sub(1)
            + if self.empties_board { EMPTY_BOARD_POINTS } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    pub moves: u64,
    pub streak: u64,
    pub longest_streak: u64,
}

/// All that undo takes back.
#[derive(Clone, Debug)]
struct Position<D> {
    dealer: D,
    remnants: Vec<Remnant>,
    tray: Vec<Option<Shape>>,
    tally: Tally,
}

#[derive(Clone, Debug)]
pub struct Blocks<D = FittingTrays> {
    now: Position<D>,
    before: Option<Position<D>>,
    history: Vec<Move>,
}

impl<D: Dealer + Clone> Blocks<D> {
    pub fn new(dealer: D) -> Self {
        let now = Position { dealer, remnants: Vec::new(), tray: Vec::new(), tally: Tally::default() };
        let mut game = Self { now, before: None, history: Vec::new() };
        game.refill();
        game
    }

    pub fn piece(&self, slot: usize) -> Option<Shape> {
        *self.now.tray.get(slot)?
    }

    pub fn remnants(&self) -> &[Remnant] {
        &self.now.remnants
    }

    pub fn tally(&self) -> Tally {
        self.now.tally
    }

    pub fn history(&self) -> &[Move] {
        &self.history
    }

    pub fn grid(&self) -> Grid {
        Grid { filled: self.now.remnants.iter().map(|remnant| remnant.cells).collect(), ..Grid::EMPTY }
    }

    /// Whether this slot holds a piece with somewhere to go.
    pub fn fits(&self, slot: usize) -> bool {
        self.piece(slot).is_some_and(|shape| self.grid().has_room(shape))
    }

    pub fn is_over(&self) -> bool {
        !(0..TRAY).any(|slot| self.fits(slot))
    }

    /// What a placement would do, without making it.
    pub fn foresee(&self, slot: usize, corner: Cell) -> Result<Gain, Refusal> {
        let grid = self.grid();
        let placed = grid.check(self.piece(slot).ok_or(Refusal::NoSuchPiece)?.at(corner))?;
        let clear = Clear::of(grid.filled | placed);
        let streak = if clear.groups > 0 { self.now.tally.streak + 1 } else { 0 };
        Ok(Gain { placed, clear, streak, empties_board: clear.cells == grid.filled | placed })
    }

    pub fn place(&mut self, slot: usize, corner: Cell) -> Result<Gain, Refusal> {
        let gain = self.foresee(slot, corner)?;
        self.before = Some(self.now.clone());
        self.history.push(Move::Place(slot, corner));
        let Position { remnants, tray, tally, .. } = &mut self.now;
        remnants.extend(tray[slot].take().map(|shape| Remnant { shape, cells: gain.placed }));
        remnants.retain_mut(|remnant| {
            remnant.cells = remnant.cells - gain.clear.cells;
            !remnant.cells.is_empty()
        });
        *tally = Tally {
            score: tally.score + gain.points(),
            moves: tally.moves + 1,
            streak: gain.streak,
            longest_streak: tally.longest_streak.max(gain.streak),
        };
        self.refill();
        Ok(gain)
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        let refusal = if self.now.tally.moves == 0 { Refusal::NothingToUndo } else { Refusal::OneUndo };
        self.now = self.before.take().ok_or(refusal)?;
        self.history.push(Move::Undo);
        Ok(())
    }

    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        match next {
            Move::Place(slot, corner) => self.place(slot, corner).map(drop),
            Move::Undo => self.undo(),
        }
    }

    fn refill(&mut self) {
        if self.now.tray.iter().all(Option::is_none) {
            let grid = self.grid();
            self.now.tray = self.now.dealer.deal(grid).into_iter().map(Some).collect();
        }
    }
}

#[cfg(test)]
mod tests;
