//! Shapes in the picture's own units, snapped to whole pixels at any scale. At 80x24 a unit is a pixel.

use ratatui::layout::Size;

use crate::ui::Colour;
use crate::ui::widgets::Pixels;

pub const WIDTH: f32 = 36.0;
pub const HEIGHT: f32 = 30.0;

/// Across and down.
pub type Point = (f32, f32);

pub struct Brush {
    pixels: Pixels,
    /// Pixels to a unit.
    scale: f32,
}

impl Brush {
    pub fn new(cells: Size) -> Self {
        let pixels = Pixels::new(cells.width.into(), 2 * usize::from(cells.height));
        Self { pixels, scale: 2.0 * f32::from(cells.height) / HEIGHT }
    }

    pub fn finish(self) -> Pixels {
        self.pixels
    }

    /// The size of one pixel, in units.
    pub fn pixel(&self) -> f32 {
        1.0 / self.scale
    }

    /// The place of the pixel corner nearest to `point`. Shapes measured from it move as one.
    pub fn snapped(&self, (x, y): Point) -> Point {
        (self.place(x) as f32 / self.scale, self.place(y) as f32 / self.scale)
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, colour: impl Into<Colour>) {
        let (left, top) = (self.place(x), self.place(y));
        let width = (self.place(x + width) - left).max(1);
        let height = (self.place(y + height) - top).max(1);
        self.fill(left, top, width, height, colour.into());
    }

    pub fn oval(&mut self, corner: Point, size: Point, colour: impl Into<Colour>) {
        self.oval_top(corner, size, size.1, colour);
    }

    /// As much of an oval as lies within `depth` of its top.
    pub fn oval_top(&mut self, (x, y): Point, size: Point, depth: f32, colour: impl Into<Colour>) {
        let (width, height, colour) = (self.length(size.0), self.length(size.1), colour.into());
        for row in 0..self.length(depth).min(height) {
            let from_middle = (2 * row + 1 - height) as f32 / height as f32;
            let inset =
                (width as f32 / 2.0 * (1.0 - (1.0 - from_middle.powi(2)).sqrt()) - 0.1).round() as i32;
            self.fill(self.place(x) + inset, self.place(y) + row, width - 2 * inset, 1, colour);
        }
    }

    /// A stroke from one height to another. The points give its left edge.
    pub fn stroke(&mut self, from: Point, to: Point, thickness: f32, colour: impl Into<Colour>) {
        let (upper, lower) = if from.1 <= to.1 { (from, to) } else { (to, from) };
        let (top, colour) = (self.place(upper.1), colour.into());
        let rows = (self.place(lower.1) - top).max(1);
        let edge = |row: f32| upper.0 + (lower.0 - upper.0) * row / rows as f32;
        for row in 0..rows {
            let [start, middle, end] = [0.0, 0.5, 1.0].map(|part| self.place(edge(row as f32 + part)));
            // A shallow stroke needs longer runs to stay unbroken.
            let (run, width) = ((end - start).abs(), self.length(thickness));
            let left = if run > width { start.min(end) } else { middle };
            self.fill(left, top + row, width.max(run), 1, colour);
        }
    }

    fn place(&self, units: f32) -> i32 {
        // The nudge keeps halves from rounding one way here and the other way there.
        (units * self.scale + 0.01).round() as i32
    }

    fn length(&self, units: f32) -> i32 {
        self.place(units).max(1)
    }

    fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Colour) {
        let inside = |value: i32| value.max(0) as usize;
        self.pixels.fill(inside(x), inside(y), inside(width + x.min(0)), inside(height + y.min(0)), colour);
    }
}
