//! Rasterises shapes given in the picture's own units, snapped to whole pixels at any scale. At 80x24 a unit is a pixel.

use ratatui::layout::Size;

use crate::ui::Colour;
use crate::ui::widgets::Pixels;

pub const WIDTH: f32 = 36.0;
pub const HEIGHT: f32 = 30.0;

/// An x and a y in units, with y pointing down.
pub type Point = (f32, f32);

pub struct Brush {
    pixels: Pixels,
    /// Pixels per unit.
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

    /// Rounds a point to the pixel grid, so that shapes placed relative to it move together.
    pub fn snapped(&self, (x, y): Point) -> Point {
        (self.to_pixel(x) as f32 / self.scale, self.to_pixel(y) as f32 / self.scale)
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, colour: impl Into<Colour>) {
        let (left, top) = (self.to_pixel(x), self.to_pixel(y));
        let width = (self.to_pixel(x + width) - left).max(1);
        let height = (self.to_pixel(y + height) - top).max(1);
        self.fill(left, top, width, height, colour.into());
    }

    pub fn oval(&mut self, corner: Point, size: Point, colour: impl Into<Colour>) {
        self.oval_top(corner, size, size.1, colour);
    }

    /// Draws the part of an oval that lies within `depth` of its top.
    pub fn oval_top(&mut self, (x, y): Point, size: Point, depth: f32, colour: impl Into<Colour>) {
        let (width, height, colour) =
            (self.to_pixel_length(size.0), self.to_pixel_length(size.1), colour.into());
        for row in 0..self.to_pixel_length(depth).min(height) {
            let from_middle = (2 * row + 1 - height) as f32 / height as f32;
            let inset =
                (width as f32 / 2.0 * (1.0 - (1.0 - from_middle.powi(2)).sqrt()) - 0.1).round() as i32;
            self.fill(self.to_pixel(x) + inset, self.to_pixel(y) + row, width - 2 * inset, 1, colour);
        }
    }

    /// Draws a thick line that is not horizontal. The points give its left edge.
    pub fn stroke(&mut self, from: Point, to: Point, thickness: f32, colour: impl Into<Colour>) {
        let (upper, lower) = if from.1 <= to.1 { (from, to) } else { (to, from) };
        let (top, colour) = (self.to_pixel(upper.1), colour.into());
        let rows = (self.to_pixel(lower.1) - top).max(1);
        let edge = |row: f32| upper.0 + (lower.0 - upper.0) * row / rows as f32;
        for row in 0..rows {
            let [start, middle, end] = [0.0, 0.5, 1.0].map(|part| self.to_pixel(edge(row as f32 + part)));
            // A shallow stroke needs longer runs to stay unbroken.
            let (run, width) = ((end - start).abs(), self.to_pixel_length(thickness));
            let left = if run > width { start.min(end) } else { middle };
            self.fill(left, top + row, width.max(run), 1, colour);
        }
    }

    fn to_pixel(&self, units: f32) -> i32 {
        // The small offset makes exact halves round the same way despite floating-point error.
        (units * self.scale + 0.01).round() as i32
    }

    fn to_pixel_length(&self, units: f32) -> i32 {
        self.to_pixel(units).max(1)
    }

    fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Colour) {
        let clip = |value: i32| value.max(0) as usize;
        self.pixels.fill(clip(x), clip(y), clip(width + x.min(0)), clip(height + y.min(0)), colour);
    }
}
