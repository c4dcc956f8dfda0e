//! Where a board's cells lie on the screen. A pixel is one column wide and half a row high.

use ratatui::layout::{Position as Point, Rect, Size};

use crate::games::chess::rules::{Board, Cell, Orientation, Shape};
use crate::ui::Look;

/// The size of a board's cells, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// From one file to the next.
    pub(super) pitch: u16,
    pub(super) height: u16,
    /// A hexagon's widths from its top to its middle. A square has none.
    row_widths: &'static [u16],
    /// Half blocks are available, so an edge may lie in the middle of a row.
    pub(super) half_blocks: bool,
}

const fn square(pitch: u16, height: u16) -> Scale {
    Scale { pitch, height, row_widths: &[], half_blocks: true }
}

const fn hexagon(pitch: u16, row_widths: &'static [u16]) -> Scale {
    Scale { pitch, height: 2 * row_widths.len() as u16, row_widths, half_blocks: true }
}

const fn whole_cells(scale: Scale) -> Scale {
    Scale { half_blocks: false, ..scale }
}

const SQUARES: &[Scale] = &[
    square(21, 20),
    square(15, 14),
    square(13, 12),
    square(11, 10),
    square(9, 8),
    square(7, 6),
    square(5, 4),
    square(4, 4),
    square(3, 2),
];
const WHOLE_CELL_SQUARES: &[Scale] = &[
    whole_cells(square(11, 10)),
    whole_cells(square(7, 6)),
    whole_cells(square(5, 4)),
    whole_cells(square(4, 4)),
    whole_cells(square(3, 2)),
];
const HEXAGONS: &[Scale] = &[
    hexagon(11, &[9, 9, 11, 11, 13, 13]),
    hexagon(9, &[7, 7, 9, 11, 11]),
    hexagon(8, &[7, 7, 9, 9]),
    hexagon(7, &[5, 7, 9]),
    hexagon(4, &[3, 5]),
];
/// These are the insides of hexagons drawn with `/`, `\` and `_`.
const WHOLE_CELL_HEXAGONS: &[Scale] =
    &[whole_cells(hexagon(7, &[5, 5, 7, 7])), whole_cells(hexagon(4, &[3, 3]))];

impl Scale {
    /// The scales that this look can draw, the largest first.
    fn all(shape: Shape, look: &Look) -> &'static [Self] {
        match (shape, look.has_pixels()) {
            (Shape::Square, true) => SQUARES,
            (Shape::Square, false) => WHOLE_CELL_SQUARES,
            (Shape::Hexagonal, true) => HEXAGONS,
            (Shape::Hexagonal, false) => WHOLE_CELL_HEXAGONS,
        }
    }

    /// The largest scale that `fits`, or else the smallest.
    pub fn largest(shape: Shape, look: &Look, fits: impl Fn(Self) -> bool) -> Self {
        let scales = Self::all(shape, look);
        scales.iter().copied().find(|&scale| fits(scale)).unwrap_or(scales[scales.len() - 1])
    }

    /// The columns and rows that `files` by `ranks` cells take.
    pub fn size(self, files: u8, ranks: u8) -> Size {
        let width = self.pitch * u16::from(files.saturating_sub(1)) + self.width();
        Size::new(width, (self.height * u16::from(ranks) + self.top_offset()).div_ceil(2))
    }

    pub(super) fn is_hexagonal(self) -> bool {
        !self.row_widths.is_empty()
    }

    /// A cell's width at its widest, a drawn outline included.
    pub(super) fn width(self) -> u16 {
        self.row_widths
            .last()
            .map_or(self.pitch, |widest| if self.half_blocks { *widest } else { widest + 2 })
    }

    /// A cell's width in one of its lines of pixels.
    pub(super) fn width_at(self, line: u16) -> u16 {
        self.row_widths.get(usize::from(line.min(self.height - 1 - line))).copied().unwrap_or(self.pitch)
    }

    /// The pixels above the board. Cells two rows high start in mid-row, which centres their glyphs.
    fn top_offset(self) -> u16 {
        u16::from(self.half_blocks && self.height == 4)
    }
}

/// A board's place on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The cells, without their coordinates.
    pub area: Rect,
    pub(super) scale: Scale,
    /// How many rings of cells round the board's edge are left out.
    crop: u8,
}

/// The top left corner of the box round one cell, in pixels from the grid's top left corner.
#[derive(Clone, Copy, Debug)]
pub(super) struct Origin {
    pub left: u16,
    pub top: u16,
}

impl Grid {
    pub fn new(board: &Board, scale: Scale, corner: Point) -> Self {
        Self { area: Rect::from((corner, scale.size(board.files(), board.ranks()))), scale, crop: 0 }
    }

    /// For the middle of a board that is as wide as it is high: `across` cells, inside `crop` rings.
    pub(super) fn cropped(scale: Scale, corner: Point, across: u8, crop: u8) -> Self {
        Self { area: Rect::from((corner, scale.size(across, across))), scale, crop }
    }

    /// The cell under the mouse. Where two share a row, it is the upper one.
    pub fn cell_at(&self, board: &Board, view: Orientation, point: Point) -> Option<Cell> {
        let (x, row) = (point.x.checked_sub(self.area.x)?, point.y.checked_sub(self.area.y)?);
        let covering =
            |y: u16| board.cells().iter().find(|&cell| self.covers(self.origin(board, view, cell), x, y));
        self.area.contains(point).then(|| covering(2 * row).or_else(|| covering(2 * row + 1)))?
    }

    /// Where a cell's glyph stands.
    pub fn centre(&self, board: &Board, view: Orientation, cell: Cell) -> Point {
        self.middle(self.origin(board, view, cell))
    }

    pub(super) fn origin(&self, board: &Board, view: Orientation, cell: Cell) -> Origin {
        let place = board.place(cell, view);
        Origin {
            left: u16::from(place.column - self.crop) * self.scale.pitch,
            top: u16::from(place.half_row - 2 * self.crop) * self.scale.height / 2 + self.scale.top_offset(),
        }
    }

    pub(super) fn middle(&self, origin: Origin) -> Point {
        let (x, y) = (origin.left + (self.scale.width() - 1) / 2, origin.top + (self.scale.height - 1) / 2);
        Point::new(self.area.x.saturating_add(x), self.area.y.saturating_add(y / 2))
    }

    /// The columns that a cell covers in one of its lines of pixels.
    pub(super) fn span(&self, origin: Origin, line: u16) -> std::ops::Range<u16> {
        let width = self.scale.width_at(line);
        let left = origin.left + (self.scale.width() - width) / 2;
        left..left + width
    }

    /// The columns that a cell covers in both halves of the row of its middle.
    pub(super) fn middle_span(&self, origin: Origin) -> std::ops::Range<u16> {
        let upper_half = (origin.top + (self.scale.height - 1) / 2) / 2 * 2;
        self.span(origin, upper_half.saturating_sub(origin.top))
    }

    fn covers(&self, origin: Origin, x: u16, y: u16) -> bool {
        y.checked_sub(origin.top)
            .is_some_and(|line| line < self.scale.height && self.span(origin, line).contains(&x))
    }
}
