//! Sizes and rectangles in pixels.

use ratatui::layout::Rect;

/// `(x, y)`, with `y` growing downwards.
pub type Point = (f32, f32);

/// The size of one cell in pixels. Neither side is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellSize {
    pub width: u16,
    pub height: u16,
}

impl CellSize {
    const MAX_SIDE: u32 = 256;

    /// `None` for a size that no font has. Terminals report 0 when they do not know.
    pub fn new(width: u32, height: u32) -> Option<Self> {
        let side = |pixels: u32| (2..=Self::MAX_SIDE).contains(&pixels).then_some(pixels as u16);
        Some(Self { width: side(width)?, height: side(height)? })
    }

    /// The pixels of these cells.
    pub fn pixels(self, cells: Rect) -> PixelRect {
        let (width, height) = (i32::from(self.width), i32::from(self.height));
        PixelRect {
            left: i32::from(cells.left()) * width,
            top: i32::from(cells.top()) * height,
            right: i32::from(cells.right()) * width,
            bottom: i32::from(cells.bottom()) * height,
        }
    }

    /// The cells that hold any of these pixels.
    pub fn cells(self, pixels: PixelRect) -> Rect {
        let span = |start: i32, end: i32, side: u16| {
            let cell = |pixel: i32| (pixel / i32::from(side)).clamp(0, u16::MAX.into()) as u16;
            (cell(start), cell(end + i32::from(side) - 1).saturating_sub(cell(start)))
        };
        let (x, width) = span(pixels.left, pixels.right, self.width);
        let (y, height) = span(pixels.top, pixels.bottom, self.height);
        Rect { x, y, width, height }
    }
}

impl Default for CellSize {
    fn default() -> Self {
        Self { width: 10, height: 20 }
    }
}

/// A rectangle at any fraction of a pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Bounds {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around((x, y): Point, width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(super) fn to_bits(self) -> [u32; 4] {
        [self.x, self.y, self.width, self.height].map(f32::to_bits)
    }
}

/// A rectangle of whole pixels on the screen. `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PixelRect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl PixelRect {
    pub fn width(self) -> u32 {
        self.right.abs_diff(self.left)
    }

    pub fn height(self) -> u32 {
        self.bottom.abs_diff(self.top)
    }

    /// `None` if the two share no pixel.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }
}
