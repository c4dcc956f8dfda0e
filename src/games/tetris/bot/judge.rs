//! Ranks the places for a piece in a modern well, by the features and weights of Thiery and
//! Scherrer's BCTS.

use std::cmp::Reverse;

use crate::games::tetris::rules::{Kind, Piece, Size, Well};

const WIDTH: usize = Size::MODERN.width as usize;
const DEPTH: usize = Size::MODERN.depth as usize;
const FULL: u32 = (1 << WIDTH) - 1;
/// The column that stacking keeps open for an I.
const SHAFT: usize = WIDTH - 1;
const TALLEST_STACKING: i32 = 12;

// The weights, in hundredths.
const LANDING_HEIGHT: i32 = -1263;
const ERODED_CELLS: i32 = 660;
const ROW_TRANSITIONS: i32 = -922;
const COLUMN_TRANSITIONS: i32 = -1977;
const HOLES: i32 = -1308;
const WELL_SUMS: i32 = -1049;
const HOLE_DEPTH: i32 = -161;
const ROWS_WITH_HOLES: i32 = -2404;
const FOUR_ROWS: i32 = 100_000;
const SHAFT_SPOILT: i32 = -100_000;
const HOLE_MADE: i32 = -200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Clears rows as they come.
    Survive,
    /// Builds for four rows at once while that is safe.
    Stack,
}

/// The rows under the rim as bits, from the floor up.
#[derive(Clone, Copy)]
pub(super) struct Rows([u32; DEPTH]);

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Features {
    pub row_transitions: u32,
    pub column_transitions: u32,
    pub holes: u32,
    pub well_sums: u32,
    pub hole_depth: u32,
    pub rows_with_holes: u32,
}

/// Every straight drop of these kinds that stays under the rim, best first.
pub fn placements(well: &Well, kinds: impl IntoIterator<Item = Kind>, style: Style) -> Vec<Piece> {
    let rows = Rows::of(well);
    let stacking =
        style == Style::Stack && well.stack_height() <= TALLEST_STACKING && rows.features().holes == 0;
    let heights: [i32; WIDTH] = std::array::from_fn(|x| rows.column_height(x));
    let mut rated: Vec<_> = kinds
        .into_iter()
        .flat_map(|kind| straight_drops(kind, &heights))
        .map(|piece| (rows.rate(piece, stacking), piece))
        .collect();
    rated.sort_by_key(|&(rating, _)| Reverse(rating));
    rated.into_iter().map(|(_, piece)| piece).collect()
}

fn straight_drops(kind: Kind, heights: &[i32; WIDTH]) -> impl Iterator<Item = Piece> {
    kind.distinct_facings().iter().flat_map(move |&facing| {
        let piece = Piece { kind, facing, x: 0, y: 0 };
        let (cells, top) = (piece.cells(), piece.top());
        (-2..WIDTH as i32).filter_map(move |shift| {
            let mut lift = i32::MIN;
            for &(x, y) in &cells {
                lift = lift.max(heights.get(usize::try_from(x + shift).ok()?)? - y);
            }
            (top + lift < DEPTH as i32).then(|| piece.moved(shift, lift))
        })
    })
}

impl Rows {
    pub fn of(well: &Well) -> Self {
        let mut masks = well.row_masks();
        Self(std::array::from_fn(|_| masks.next().unwrap_or(0)))
    }

    fn column_height(&self, x: usize) -> i32 {
        self.0.iter().rposition(|row| row & 1 << x != 0).map_or(0, |y| y as i32 + 1)
    }

    fn rate(mut self, piece: Piece, stacking: bool) -> i32 {
        let cells = piece.cells();
        let (mut bottom, mut top) = (i32::MAX, 0);
        for &(x, y) in &cells {
            self.0[y as usize] |= 1 << x;
            (bottom, top) = (bottom.min(y), top.max(y));
        }
        let own_cells_cleared = cells.iter().filter(|&&(_, y)| self.0[y as usize] == FULL).count() as i32;
        let cleared =
            if own_cells_cleared == 0 { 0 } else { self.0.iter().filter(|&&row| row == FULL).count() as i32 };
        let shaft = if stacking { 1 << SHAFT } else { 0 };
        if cleared > 0 || stacking {
            let mut kept = self.0.into_iter().filter(|&row| row != FULL);
            self.0 = std::array::from_fn(|_| kept.next().unwrap_or(0) | shaft);
        }
        let features = self.features();

        let rating = LANDING_HEIGHT * (bottom + top) / 2
            + ERODED_CELLS * cleared * own_cells_cleared
            + features.rating();
        if !stacking {
            return rating;
        }
        let for_shaft = match cleared {
            4 => FOUR_ROWS,
            _ if cells.iter().any(|&(x, _)| x as usize == SHAFT) => SHAFT_SPOILT,
            _ => 0,
        };
        rating + for_shaft + if features.holes > 0 { HOLE_MADE } else { 0 }
    }

    pub fn features(&self) -> Features {
        let height = self.0.iter().rposition(|&row| row != 0).map_or(0, |top| top + 1);
        // An empty row has only its two changes at the walls.
        let mut found = Features { row_transitions: 2 * (DEPTH - height) as u32, ..Features::default() };
        let (mut above, mut covered) = (0, 0);
        for (y, &row) in self.0[..height].iter().enumerate().rev() {
            let walled = 1 | row << 1 | 1 << (WIDTH + 1);
            found.row_transitions += ones((walled ^ walled >> 1) & (FULL << 1 | 1));
            found.column_transitions += ones(row ^ above);
            found.well_sums += self.well_sum(y, !row & walled & walled >> 2 & FULL);
            let holes = covered & !row;
            if holes != 0 {
                found.holes += ones(holes);
                found.rows_with_holes += 1;
                found.hole_depth += self.0[y..].iter().map(|row| ones(row & holes)).sum::<u32>();
            }
            (above, covered) = (row, covered | row);
        }
        found.column_transitions += ones(FULL ^ above);
        found
    }

    /// Counts `cells` of row `y`, each with the empty cells straight under it.
    fn well_sum(&self, y: usize, mut cells: u32) -> u32 {
        let mut sum = 0;
        for row in self.0[..=y].iter().rev() {
            cells &= !row;
            if cells == 0 {
                break;
            }
            sum += ones(cells);
        }
        sum
    }
}

/// The set bits of a row and one wall. A build for any x86 has no instruction that counts them.
fn ones(bits: u32) -> u32 {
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
    fn rating(&self) -> i32 {
        ROW_TRANSITIONS * self.row_transitions as i32
            + COLUMN_TRANSITIONS * self.column_transitions as i32
            + HOLES * self.holes as i32
            + WELL_SUMS * self.well_sums as i32
            + HOLE_DEPTH * self.hole_depth as i32
            + ROWS_WITH_HOLES * self.rows_with_holes as i32
    }
}
