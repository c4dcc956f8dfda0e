//! Pixel art of the pieces, for mosaics too coarse to show their outlines well.
//!
//! `sprites.txt` holds groups of sprites side by side. A group starts with a line that gives its blocks and
//! the rows of a square, as in `sextants 3`, and a line of names. A `#` is one block of a piece.

use std::sync::LazyLock;

use crate::ui::Colour;
use crate::ui::picture::{Bounds, CellSize, Drawing, Picture, Point, Resolution, Shape};

#[derive(Debug)]
pub struct Sprite {
    name: &'static str,
    blocks_per_row: u16,
    rows: u16,
    width: f32,
    height: f32,
    /// SVG path data with a unit square for each block.
    path: String,
}

static SPRITES: LazyLock<Vec<Sprite>> =
    LazyLock::new(|| include_str!("sprites.txt").split("\n\n").filter_map(read_group).flatten().collect());

fn read_group(group: &'static str) -> Option<Vec<Sprite>> {
    let mut lines = group.lines();
    let (blocks, rows) = lines.next()?.split_once(' ')?;
    let (blocks_per_row, rows) = (if blocks == "sextants" { 3 } else { 2 }, rows.parse().ok()?);
    let blank = |name| Sprite { name, blocks_per_row, rows, width: 0.0, height: 0.0, path: String::new() };
    let mut sprites: Vec<_> = lines.next()?.split_whitespace().map(blank).collect();
    for (y, line) in lines.enumerate() {
        for (sprite, blocks) in sprites.iter_mut().zip(line.split_whitespace()) {
            (sprite.width, sprite.height) = (blocks.len() as f32, (y + 1) as f32);
            sprite.path.extend(blocks.match_indices('#').map(|(x, _)| format!("M{x} {y}h1v1h-1z")));
        }
    }
    Some(sprites)
}

impl Sprite {
    /// The sprite of this name for a square that is `rows` high.
    pub fn find(name: &str, resolution: Resolution, rows: u16) -> Option<&'static Self> {
        let blocks_per_row = if resolution == Resolution::Sextants { 3 } else { 2 };
        SPRITES.iter().find(|it| (it.name, it.blocks_per_row, it.rows) == (name, blocks_per_row, rows))
    }

    /// Places it as near to `centre` as whole blocks allow.
    pub fn place(&'static self, picture: &mut Picture, cell: CellSize, centre: Point, colour: Colour) {
        let span = |centre: f32, blocks: f32, block: f32| {
            // The nudge keeps a rounding error from moving an exact position by a block.
            ((centre / block - blocks / 2.0 + 0.01).floor() * block, blocks * block)
        };
        let (x, width) = span(centre.0, self.width, f32::from(cell.width) / 2.0);
        let (y, height) =
            span(centre.1, self.height, f32::from(cell.height) / f32::from(self.blocks_per_row));
        let drawing = Drawing::new(self.width, self.height).fill(Shape::svg(self.path.as_str()), colour);
        picture.place(&drawing, Bounds::new(x, y, width, height));
    }
}
