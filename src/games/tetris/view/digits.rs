//! Large numbers.

use ratatui::layout::Rect;

use crate::ui::widgets::Pixels;
use crate::ui::{Canvas, Role};

const FONT: [[&str; 5]; 10] = [
    ["###", "# #", "# #", "# #", "###"],
    [" # ", "## ", " # ", " # ", "###"],
    ["###", "  #", "###", "#  ", "###"],
    ["###", "  #", " ##", "  #", "###"],
    ["# #", "# #", "###", "  #", "  #"],
    ["###", "#  ", "###", "  #", "###"],
    ["###", "#  ", "###", "# #", "###"],
    ["###", "  #", "  #", "  #", "  #"],
    ["###", "# #", "###", "# #", "###"],
    ["###", "# #", "###", "  #", "###"],
];
/// A digit's width, with the gap after it.
const DIGIT_ADVANCE: usize = 4;

/// Includes a gap of one or two pixels above the digits.
pub fn height(scale: u16) -> u16 {
    5 * scale / 2 + 1
}

/// Draws `number` in the middle of `area`, as plain text if it does not fit or the font lacks blocks.
pub fn draw(canvas: &mut Canvas, area: Rect, number: u64, scale: u16, colour: Role) {
    let (text, size) = (number.to_string(), usize::from(scale));
    let width = (text.len() * DIGIT_ADVANCE - 1) * size;
    let Some(spare) = usize::from(area.width).checked_sub(width).filter(|_| !canvas.look.ascii) else {
        let row = Rect { y: area.y + area.height / 2, ..area };
        return canvas.text_centred(row, &format!(" {text} "), colour.bold());
    };
    let mut pixels = Pixels::new(width, 2 * usize::from(height(scale)));
    for (place, digit) in text.bytes().enumerate() {
        let glyph = &FONT[usize::from(digit - b'0')];
        pixels.stamp(place * DIGIT_ADVANCE * size, 2 - size % 2, glyph, size, colour);
    }
    pixels.draw(canvas, area.x + spare as u16 / 2, area.y);
}
