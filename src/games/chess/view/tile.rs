//! One piece on a square of its own, as in the editor's palette and the promotion dialog.

use ratatui::layout::{Position as Point, Rect, Size};

use super::art::markers;
use super::figurine::Figurine;
use super::marks::{Surface, Tint};
use super::scale::{MIN_SILHOUETTE_ROWS, has_mosaics};
use crate::games::chess::rules::{Colour as Army, Shade};
use crate::ui::picture::Picture;
use crate::ui::{Canvas, Look, Role};

pub struct Tile<'a> {
    pub figurine: Figurine<'a>,
    pub shade: Shade,
    pub is_selected: bool,
    /// A small letter in the corner, such as the key that chooses the piece.
    pub key: Option<char>,
}

impl Tile<'_> {
    /// The largest size that `fits` and is at most `max_rows` high, or else the smallest.
    pub fn largest(look: &Look, max_rows: u16, fits: impl Fn(Size) -> bool) -> Size {
        let rows = if look.has_pictures() {
            2..=max_rows
        } else if has_mosaics(look) {
            MIN_SILHOUETTE_ROWS..=max_rows
        } else {
            3..=max_rows.min(3)
        };
        // A mosaic's tile is square. The others have a column more, for a key or to centre a glyph.
        let drawn = rows.rev().map(|rows| Size::new(2 * rows + u16::from(!has_mosaics(look)), rows));
        let narrow = [Size::new(4, 2), Size::new(3, 2)].into_iter().filter(|_| look.has_pictures());
        drawn.chain(narrow).chain([Size::new(5, 1)]).find(|&size| fits(size)).unwrap_or(Size::new(3, 1))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (look, key) = (canvas.look, self.key.filter(|_| area.width > 3));
        let is_picture = look.has_pictures() && area.height > 1;
        let is_mosaic = has_mosaics(look) && area.height >= MIN_SILHOUETTE_ROWS;
        let surface = if is_mosaic && self.figurine.army != Army::Red {
            Surface::MidTone
        } else if is_picture {
            Surface::Light
        } else {
            Surface::light(look)
        };
        let bg = surface.colour(self.shade, self.is_selected.then_some(Tint::SELECTED));
        let ink = if surface == Surface::MidTone { Role::ArmyWhite } else { Role::SquareMark };
        let mut picture = Picture::new(look, area).on(bg);
        let (bounds, mut brackets) = (picture.bounds(), area);
        if is_picture {
            picture.place(&markers::plain(bg), bounds);
            picture.fit(&self.figurine.drawing(), bounds);
            if self.is_selected {
                picture.place(&markers::square_cursor(), bounds);
            } else if let Some(key) = key {
                picture.place(&markers::corner_letter(key, bounds), bounds);
            }
            return canvas.picture(&picture);
        } else if is_mosaic {
            self.figurine.place_silhouette(&mut picture, look, bounds.centre(), area.height, bg);
            canvas.picture(&picture);
            self.figurine.write_token_letter(canvas, middle(area), area.height);
        } else {
            canvas.fill(area, bg);
            brackets.width = if key.is_some() && area.height == 1 { area.width.min(3) } else { area.width };
            self.figurine.write(canvas, middle(brackets));
        }
        if let Some(key) = key {
            let x = if area.height > 1 { area.right() - 1 } else { brackets.right() };
            canvas.tile(Rect::new(x, area.y, 1, 1), key, ink);
        }
        if self.is_selected {
            let y = area.y + area.height / 2;
            canvas.text(brackets.x, y, "[", ink.bold());
            canvas.text(brackets.right().saturating_sub(1), y, "]", ink.bold());
        }
    }
}

fn middle(area: Rect) -> Point {
    Point::new(area.x + area.width.saturating_sub(1) / 2, area.y + area.height.saturating_sub(1) / 2)
}
