//! Where a board's cells lie on the screen. Drawing and the mouse share this one geometry.

use ratatui::layout::{Position as Point, Rect};

use super::scale::{Rendering, Scale};
use crate::games::chess::rules::{Board, Cell, Orientation};
use crate::ui::picture::Point as Pixel;

/// A board's place on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// The cells, without their coordinates.
    pub area: Rect,
    pub(super) scale: Scale,
    /// The top left corner of the whole board, in pixels from that of the screen.
    origin: Pixel,
}

impl Grid {
    pub fn new(board: &Board, scale: Scale, corner: Point) -> Self {
        Self::cropped(scale, corner, (board.files(), board.ranks()), 0)
    }

    /// For the files and ranks of `extent` that are left inside the board's outer `rings` of cells.
    pub(super) fn cropped(scale: Scale, corner: Point, extent: (u8, u8), rings: u8) -> Self {
        let (area, (width, height)) = (Rect::from((corner, scale.size(extent))), scale.pixels(extent));
        let start = |first: u16, count: u16, side: u16, used: f32| {
            let margin = (f32::from(count) * f32::from(side) - used) / 2.0;
            f32::from(first) * f32::from(side)
                + if scale.rendering == Rendering::Picture { margin.floor() } else { margin }
        };
        let x = start(area.x, area.width, scale.font.width, width) - f32::from(rings) * scale.pitch;
        let y = start(area.y, area.height, scale.font.height, height) - f32::from(rings) * scale.height;
        Self { area, scale, origin: (x, y) }
    }

    /// The cell under the mouse. A terminal reports only the character, so this is the cell that covers most
    /// of it, or of two equals the upper one.
    pub fn cell_at(&self, board: &Board, orientation: Orientation, point: Point) -> Option<Cell> {
        let covering = |down: f32| {
            let pixel = self.pixel_in(point, down);
            board.cells().iter().find(|&cell| self.covers(self.pixel_centre(board, orientation, cell), pixel))
        };
        match self.scale.rendering {
            Rendering::Picture | Rendering::Mosaic => covering(0.49),
            Rendering::Glyphs | Rendering::Letters => covering(0.25).or_else(|| covering(0.75)),
        }
    }

    /// The character in the middle of a cell.
    pub fn centre(&self, board: &Board, orientation: Orientation, cell: Cell) -> Point {
        self.character_at(self.pixel_centre(board, orientation, cell))
    }

    pub(super) fn pixel_centre(&self, board: &Board, orientation: Orientation, cell: Cell) -> Pixel {
        let (place, scale) = (board.place(cell, orientation), self.scale);
        (
            self.origin.0 + f32::from(place.column) * scale.pitch + scale.width / 2.0,
            self.origin.1 + f32::from(place.half_row + 1) * scale.height / 2.0,
        )
    }

    /// Whether the cell round `centre` covers `pixel`.
    pub(super) fn covers(&self, centre: Pixel, pixel: Pixel) -> bool {
        self.scale.covers((pixel.0 - centre.0, pixel.1 - centre.1))
    }

    /// The characters that the box round the cell at `centre` touches.
    pub(super) fn characters_around(&self, (x, y): Pixel) -> Rect {
        let (dx, dy) = (self.scale.width / 2.0, self.scale.height / 2.0);
        let (first, last) =
            (self.character_at((x - dx + 1.0, y - dy + 1.0)), self.character_at((x + dx, y + dy)));
        Rect::new(first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y)
    }

    /// A pixel on the line between two characters belongs to the left or upper one.
    pub(super) fn character_at(&self, (x, y): Pixel) -> Point {
        let index = |pixel: f32, side: u16| ((pixel / f32::from(side)).ceil() - 1.0) as u16;
        Point::new(index(x, self.scale.font.width), index(y, self.scale.font.height))
    }

    /// The pixel that lies halfway across a character, and this share of the way down it.
    pub(super) fn pixel_in(&self, point: Point, down: f32) -> Pixel {
        let font = self.scale.font;
        (
            (f32::from(point.x) + 0.5) * f32::from(font.width),
            (f32::from(point.y) + down) * f32::from(font.height),
        )
    }
}
