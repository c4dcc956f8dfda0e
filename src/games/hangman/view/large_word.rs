//! The word in large capitals: on tiles where there are pictures, and elsewhere in the bitmap font.

use ratatui::layout::Rect;

use super::font;
use crate::ui::picture::{Bounds, Drawing, Lettering, Picture, Shape};
use crate::ui::widgets::Pixels;
use crate::ui::{Canvas, Role, centred};

pub const MIN_ROWS: u16 = font::ROWS;
/// A tile with the gap around it, in its own units.
const TILE_WIDTH: f32 = 40.0;
const TILE_HEIGHT: f32 = 54.0;
/// Tiles may take this share of the height, which keeps them off the scene above.
const MAX_TILE_SHARE: f32 = 0.88;
/// With less room than this many columns, a tile's letter is no larger than text.
const MIN_TILE_COLUMNS: usize = 2;

pub struct Letter {
    /// `None` while it is hidden.
    pub key: Option<char>,
    pub colour: Role,
}

/// Returns `false`, and draws nothing, if the word is too long for `area` or the screen has no blocks.
pub fn draw(canvas: &mut Canvas, area: Rect, letters: &[Letter]) -> bool {
    if canvas.look.has_pictures() {
        let fits = !area.is_empty() && letters.len() * MIN_TILE_COLUMNS <= area.width.into();
        return fits.then(|| draw_tiles(canvas, area, letters)).is_some();
    }
    let width = |scale: u16, gap: u16| ((font::WIDTH + gap) * letters.len() as u16 - gap) * scale;
    let mut sizes = (1..=area.height / font::ROWS).rev().flat_map(|scale| [(scale, 2), (scale, 1)]);
    let size = sizes.find(|&(scale, gap)| width(scale, gap) <= area.width).filter(|_| !canvas.look.ascii);
    let Some((scale, gap)) = size else { return false };

    let area = centred(area, width(scale, gap), font::ROWS * scale);
    let (scale, pitch) = (usize::from(scale), usize::from((font::WIDTH + gap) * scale));
    let mut pixels = Pixels::new(area.width.into(), 2 * usize::from(area.height));
    for (index, letter) in letters.iter().enumerate() {
        let glyph = font::glyph(letter.key.unwrap_or('_')).unwrap_or_default();
        pixels.stamp(index * pitch, scale, glyph, scale, letter.colour);
    }
    pixels.draw(canvas, area.x, area.y);
    true
}

fn draw_tiles(canvas: &mut Canvas, area: Rect, letters: &[Letter]) {
    let mut picture = Picture::new(canvas.look, area);
    let (bounds, count) = (picture.bounds(), letters.len() as f32);
    // Whole pixels make every tile the same size.
    let width = (bounds.width / count).min(MAX_TILE_SHARE * bounds.height * TILE_WIDTH / TILE_HEIGHT).floor();
    let height = width * TILE_HEIGHT / TILE_WIDTH;
    let left = ((bounds.width - count * width) / 2.0).floor();
    let top = (bounds.height * (2.0 - MAX_TILE_SHARE) - height) / 2.0;
    for (index, letter) in
        letters.iter().enumerate().filter(|(_, letter)| !letter.key.is_some_and(char::is_whitespace))
    {
        picture.place(&tile(letter), Bounds::new(left + index as f32 * width, top, width, height));
    }
    canvas.picture(&picture);
}

fn tile(letter: &Letter) -> Drawing {
    let card = |y| Shape::rounded_rectangle(Bounds::new(2.5, y, TILE_WIDTH - 5.0, TILE_HEIGHT - 7.0), 6.0);
    let tile = Drawing::new(TILE_WIDTH, TILE_HEIGHT);
    let Some(key) = letter.key else {
        return tile.fill(card(3.0), Role::Panel).stroke(Shape::svg("M12 41h16"), letter.colour, 3.0);
    };
    let text = &key.to_uppercase().to_string();
    let capital = Lettering { text, centre: (TILE_WIDTH / 2.0, 25.5), height: 22.0, weight: 0.17 };
    // A letter that was never guessed differs by more than its colour.
    if letter.colour == Role::Bad {
        return capital.add_to(tile.stroke(card(3.0), Role::Bad, 1.5), Role::Bad);
    }
    let colour = if letter.colour == Role::Text { Role::Violet } else { letter.colour };
    capital
        .add_to(tile.fill(card(5.0), colour.mix(Role::ArmyBlack, 35)).fill(card(2.0), colour), Role::OnAccent)
}
