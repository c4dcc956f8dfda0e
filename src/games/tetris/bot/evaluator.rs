//! The bot's evaluator. It scores placements in a modern well by the features and weights of Thiery and
//! Scherrer's BCTS.

use std::cmp::Reverse;

use crate::games::tetris::rules::{Piece, Tetromino, Well, WellSize};

const WIDTH: usize = WellSize::MODERN.width as usize;
const HEIGHT: usize = WellSize::MODERN.visible_height as usize;
const FULL: u32 = (1 << WIDTH) - 1;
/// The column that stacking keeps open for an I.
const WELL_COLUMN: usize = WIDTH - 1;
const MAX_STACKING_HEIGHT: i32 = 12;

// The weights, in hundredths.
const LANDING_HEIGHT: i32 = -1263;
const ERODED_CELLS: i32 = 660;
const ROW_TRANSITIONS: i32 = -922;
const COLUMN_TRANSITIONS: i32 = -1977;
const HOLES: i32 = -1308;
const WELL_SUMS: i32 = -1049;
const HOLE_DEPTH: i32 = -161;
const ROWS_WITH_HOLES: i32 = -2404;
const TETRIS: i32 = 100_000;
const WELL_BLOCKED: i32 = -100_000;
const HOLE_MADE: i32 = -200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Clears rows as they come.
    Survive,
    /// Stacks for tetrises while that is safe.
    Stack,
}

/// The visible rows as bit masks, from the floor up.
#[derive(Clone, Copy)]
pub(super) struct Bitboard([u32; HEIGHT]);

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Features {
    pub row_transitions: u32,
    pub column_transitions: u32,
    pub holes: u32,
    pub well_sums: u32,
    pub hole_depth: u32,
    pub rows_with_holes: u32,
}

/// Every hard drop of these tetrominoes that stays inside the visible well, best first.
pub fn ranked_placements(
    well: &Well,
    kinds: impl IntoIterator<Item = Tetromino>,
    strategy: Strategy,
) -> Vec<Piece> {
    let rows = Bitboard::of(well);
    let stacking = strategy == Strategy::Stack
        && well.stack_height() <= MAX_STACKING_HEIGHT
        && rows.features().holes == 0;
    let heights: [i32; WIDTH] = std::array::from_fn(|x| rows.column_height(x));
    let mut scored: Vec<_> = kinds
        .into_iter()
        .flat_map(|kind| straight_drops(kind, &heights))
        .map(|piece| (rows.evaluate(piece, stacking), piece))
        .collect();
    scored.sort_by_key(|&(score, _)| Reverse(score));
    scored.into_iter().map(|(_, piece)| piece).collect()
}

fn straight_drops(kind: Tetromino, heights: &[i32; WIDTH]) -> impl Iterator<Item = Piece> {
    kind.distinct_orientations().iter().flat_map(move |&orientation| {
        let piece = Piece { kind, orientation, x: 0, y: 0 };
        let (cells, top) = (piece.cells(), piece.top());
        (-2..WIDTH as i32).filter_map(move |shift| {
            let mut lift = i32::MIN;
            for &(x, y) in &cells {
                lift = lift.max(heights.get(usize::try_from(x + shift).ok()?)? - y);
            }
            (top + lift < HEIGHT as i32).then(|| piece.moved(shift, lift))
        })
    })
}

impl Bitboard {
    pub fn of(well: &Well) -> Self {
        let mut masks = well.row_masks();
        Self(std::array::from_fn(|_| masks.next().unwrap_or(0)))
    }

    fn column_height(&self, x: usize) -> i32 {
        self.0.iter().rposition(|row| row & 1 << x != 0).map_or(0, |y| y as i32 + 1)
    }

    fn evaluate(mut self, piece: Piece, stacking: bool) -> i32 {
        let cells = piece.cells();
        let (mut bottom, mut top) = (i32::MAX, 0);
        for &(x, y) in &cells {
            self.0[y as usize] |= 1 << x;
            (bottom, top) = (bottom.min(y), top.max(y));
        }
        let own_cells_cleared = cells.iter().filter(|&&(_, y)| self.0[y as usize] == FULL).count() as i32;
        let cleared =
            if own_cells_cleared == 0 { 0 } else { self.0.iter().filter(|&&row| row == FULL).count() as i32 };
        let well_column = if stacking { 1 << WELL_COLUMN } else { 0 };
        if cleared > 0 || stacking {
            let mut kept = self.0.into_iter().filter(|&row| row != FULL);
            self.0 = std::array::from_fn(|_| kept.next().unwrap_or(0) | well_column);
        }
        let features = self.features();

        let score = LANDING_HEIGHT * (bottom + top) / 2
            + ERODED_CELLS * cleared * own_cells_cleared
            + features.score();
        if !stacking {
            return score;
        }
        let well_bonus = match cleared {
            4 => TETRIS,
            _ if cells.iter().any(|&(x, _)| x as usize == WELL_COLUMN) => WELL_BLOCKED,
            _ => 0,
        };
        score + well_bonus + if features.holes > 0 { HOLE_MADE } else { 0 }
    }

    pub fn features(&self) -> Features {
        let height = self.0.iter().rposition(|&row| row != 0).map_or(0, |top| top + 1);
        // An empty row has two transitions, one at each wall.
        let mut found = Features { row_transitions: 2 * (HEIGHT - height) as u32, ..Features::default() };
        let (mut above, mut covered) = (0, 0);
        for (y, &row) in self.0[..height].iter().enumerate().rev() {
            let walled = 1 | row << 1 | 1 << (WIDTH + 1);
            found.row_transitions += popcount((walled ^ walled >> 1) & (FULL << 1 | 1));
            found.column_transitions += popcount(row ^ above);
            found.well_sums += self.well_sum(y, !row & walled & walled >> 2 & FULL);
            let holes = covered & !row;
            if holes != 0 {
                found.holes += popcount(holes);
                found.rows_with_holes += 1;
                found.hole_depth += self.0[y..].iter().map(|row| popcount(row & holes)).sum::<u32>();
            }
            (above, covered) = (row, covered | row);
        }
        found.column_transitions += popcount(FULL ^ above);
        found
    }

    /// Counts the well cells `cells` of row `y`, each with the empty cells directly under it.
    fn well_sum(&self, y: usize, mut cells: u32) -> u32 {
        let mut sum = 0;
        for row in self.0[..=y].iter().rev() {
            cells &= !row;
            if cells == 0 {
                break;
            }
            sum += popcount(cells);
        }
        sum
    }
}

/// Counts the set bits of a row and one wall by table, because baseline x86-64 has no `popcnt` instruction.
fn popcount(bits: u32) -> u32 {
    const PATTERNS: usize = 2 << WIDTH;
    static COUNTS: [u8; PATTERNS] = {
        let (mut counts, mut bits) = ([0; PATTERNS], 0);
        while bits < PATTERNS {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    COUNTS[bits as usize % PATTERNS].into()
}

impl Features {
    fn score(&self) -> i32 {
        ROW_TRANSITIONS * self.row_transitions as i32
            + COLUMN_TRANSITIONS * self.column_transitions as i32
            + HOLES * self.holes as i32
            + WELL_SUMS * self.well_sums as i32
            + HOLE_DEPTH * self.hole_depth as i32
            + ROWS_WITH_HOLES * self.rows_with_holes as i32
    }
}
