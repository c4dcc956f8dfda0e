//! How a board is drawn on this terminal, and how large its cells are.

use ratatui::layout::Size;

use crate::games::chess::rules::{Board, Shape};
use crate::ui::Look;
use crate::ui::picture::{CellSize, Point};

/// The ways to draw a board, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rendering {
    /// Drawings at the screen's own resolution.
    Picture,
    /// Silhouettes made of block characters.
    Mosaic,
    /// Chess glyphs on cells made of half blocks.
    Glyphs,
    /// Letters on cells made of whole characters.
    Letters,
}

/// The frame round a board that is a picture, in pixels.
pub(super) const FRAME: f32 = 2.0;
/// The fewest rows in which a silhouette can be read.
pub(super) const MIN_SILHOUETTE_ROWS: u16 = 3;

/// Sizes in text, the largest first, as columns from file to file, columns across, and rows.
type TextSizes = &'static [(u8, u8, u8)];

const MOSAIC_SQUARES: TextSizes =
    &[(20, 20, 10), (16, 16, 8), (14, 14, 7), (12, 12, 6), (10, 10, 5), (8, 8, 4), (6, 6, 3)];
/// A checker is simple enough to be written in two rows of blocks.
const MOSAIC_CHECKERS: TextSizes = &[(5, 5, 2), (4, 4, 2)];
const MOSAIC_HEXAGONS: TextSizes = &[(14, 19, 8), (10, 13, 6), (7, 9, 4)];
const TEXT_SQUARES: TextSizes = &[(7, 7, 3), (5, 5, 2), (4, 4, 2), (3, 3, 1)];
const GLYPH_HEXAGONS: TextSizes = &[(7, 9, 3), (4, 5, 2)];
const LETTER_HEXAGONS: TextSizes = &[(7, 9, 4), (4, 5, 2)];

/// The size of a board's cells, in pixels whatever the rendering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub(super) rendering: Rendering,
    pub(super) shape: Shape,
    /// From one file to the next. Hexagons interlock, so for them it is less than the width.
    pub(super) pitch: f32,
    pub(super) width: f32,
    pub(super) height: f32,
    /// One character of the terminal.
    pub(super) font: CellSize,
}

impl Scale {
    /// The largest scale that `fits`, or else the smallest. The search starts at squares of `max_rows` rows.
    pub fn largest(board: &Board, look: &Look, max_rows: u16, fits: impl Fn(Self) -> bool) -> Self {
        // The mouse reports only characters, so a cell must be somewhat higher than one.
        Self::largest_from(board, look, look.graphics.cell.height * 5 / 4, max_rows, fits)
    }

    /// As [`Self::largest`] for a board that is only looked at, whose cells may be lower than a character.
    pub fn largest_miniature(board: &Board, look: &Look, max_rows: u16, fits: impl Fn(Self) -> bool) -> Self {
        Self::largest_from(board, look, look.graphics.cell.height.div_ceil(2), max_rows, fits)
    }

    fn largest_from(
        board: &Board,
        look: &Look,
        min_pixels: u16,
        max_rows: u16,
        fits: impl Fn(Self) -> bool,
    ) -> Self {
        let fits = |scale: &Self| fits(*scale);
        if look.has_pictures() {
            let row = u32::from(look.graphics.cell.height);
            let heights = (u32::from(min_pixels)..row * (u32::from(max_rows) + 1)).rev();
            // Neighbouring hexagons are half a cell apart, which must be a whole number of pixels.
            let heights = heights.filter(|height| board.shape() == Shape::Square || height % 2 == 0);
            if let Some(scale) =
                heights.map(|height| Self::picture(board.shape(), look, height as f32)).find(fits)
            {
                return scale;
            }
        }
        let scales = Self::in_text(board, look);
        scales.iter().copied().find(fits).unwrap_or(scales[scales.len() - 1])
    }

    fn picture(shape: Shape, look: &Look, height: f32) -> Self {
        let (pitch, width) = match shape {
            Shape::Square => (height, height),
            Shape::Hexagonal => ((height * 3f32.sqrt() / 2.0).round(), (height * 2.0 / 3f32.sqrt()).round()),
        };
        Self { rendering: Rendering::Picture, shape, pitch, width, height, font: look.graphics.cell }
    }

    fn in_text(board: &Board, look: &Look) -> Vec<Self> {
        let (shape, font) = (board.shape(), look.graphics.cell);
        let mosaics: &[TextSizes] = match shape {
            _ if !has_mosaics(look) => &[],
            Shape::Square if board.is_chequered() => &[MOSAIC_SQUARES, MOSAIC_CHECKERS],
            Shape::Square => &[MOSAIC_SQUARES],
            Shape::Hexagonal => &[MOSAIC_HEXAGONS],
        };
        let text = match (shape, look.has_blocks()) {
            (Shape::Square, true) => (Rendering::Glyphs, TEXT_SQUARES),
            (Shape::Square, false) => (Rendering::Letters, TEXT_SQUARES),
            (Shape::Hexagonal, true) => (Rendering::Glyphs, GLYPH_HEXAGONS),
            (Shape::Hexagonal, false) => (Rendering::Letters, LETTER_HEXAGONS),
        };
        let scale = |rendering, (pitch, width, rows): (u8, u8, u8)| Self {
            rendering,
            shape,
            pitch: f32::from(pitch) * f32::from(font.width),
            width: f32::from(width) * f32::from(font.width),
            height: f32::from(rows) * f32::from(font.height),
            font,
        };
        let lists = mosaics.iter().map(|&sizes| (Rendering::Mosaic, sizes)).chain([text]);
        lists.flat_map(|(rendering, sizes)| sizes.iter().map(move |&size| scale(rendering, size))).collect()
    }

    /// The columns and rows that this many files and ranks take.
    pub fn size(self, extent: (u8, u8)) -> Size {
        let (width, height) = self.pixels(extent);
        let (margin_x, margin_y) = self.min_margin();
        let cells = |pixels: f32, side: u16| (pixels / f32::from(side)).ceil() as u16;
        Size::new(
            cells(width + 2.0 * margin_x, self.font.width),
            cells(height + 2.0 * margin_y, self.font.height),
        )
    }

    pub(super) fn pixels(self, (files, ranks): (u8, u8)) -> Point {
        (self.pitch * (f32::from(files) - 1.0) + self.width, self.height * f32::from(ranks))
    }

    /// Cells two rows high start in the middle of a row, which centres their glyphs.
    fn min_margin(self) -> Point {
        match self.rendering {
            Rendering::Picture => (FRAME, FRAME),
            Rendering::Glyphs if self.rows() == 2 => (0.0, f32::from(self.font.height) / 2.0),
            _ => (0.0, 0.0),
        }
    }

    /// A cell's width in whole columns.
    pub(super) fn columns(self) -> u16 {
        self.width as u16 / self.font.width
    }

    /// A cell's height in whole rows.
    pub(super) fn rows(self) -> u16 {
        self.height as u16 / self.font.height
    }

    pub(super) fn is_hexagonal(self) -> bool {
        self.shape == Shape::Hexagonal
    }

    /// A cell's corners, from its centre. A square is a hexagon whose top is as wide as its middle.
    pub(super) fn corners(self) -> [Point; 6] {
        let (tip, top, y) = (self.width / 2.0, self.pitch - self.width / 2.0, self.height / 2.0);
        [(-top, -y), (top, -y), (tip, 0.0), (top, y), (-top, y), (-tip, 0.0)]
    }

    /// Whether a cell covers the point at this offset from its centre.
    pub(super) fn covers(self, (x, y): Point) -> bool {
        let slope = 2.0 * (self.width - self.pitch) / self.height;
        y.abs() <= self.height / 2.0 && x.abs() <= self.width / 2.0 - slope * y.abs()
    }
}

/// Silhouettes need squares on which both armies show, and sixteen colours have no calm pair of those.
pub(super) fn has_mosaics(look: &Look) -> bool {
    !look.has_pictures() && look.has_blocks() && !look.few_colours()
}
