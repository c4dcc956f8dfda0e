//! The name in large letters.

use ratatui::layout::Rect;

use crate::ui::widgets::Pixels;
use crate::ui::{Canvas, Colour, Role, Style, centred};

const LETTER_WIDTH: usize = 5;
const LETTER_HEIGHT: usize = 5;
const PITCH: usize = LETTER_WIDTH + 2;

const A: [&str; LETTER_HEIGHT] = [".###.", "##.##", "#####", "##.##", "##.##"];
const LETTERS: [[&str; LETTER_HEIGHT]; 6] = [
    A,
    ["####.", "##.##", "####.", "##.##", "##.##"],
    [".####", "##...", "##...", "##...", ".####"],
    A,
    ["####.", "##.##", "##.##", "##.##", "####."],
    ["#####", "##...", "####.", "##...", "#####"],
];
/// The games' accents, brightened, since letters this large need less contrast than text.
const COLOURS: [Colour; 4] = [
    Role::Blue.mix(Role::BlockBlue, 50),
    Role::Green.mix(Role::BlockGreen, 45),
    Role::Yellow.mix(Role::BlockOrange, 45),
    Role::Violet.mix(Role::BlockPurple, 50),
];

/// Draws it as large as `area` allows.
pub fn draw(canvas: &mut Canvas, area: Rect) {
    let width = PITCH * (LETTERS.len() - 1) + LETTER_WIDTH;
    let scale = (usize::from(area.width) / width).min(2 * usize::from(area.height) / LETTER_HEIGHT);
    if scale == 0 || canvas.look.ascii {
        return draw_small(canvas, centred(area, 21, 1));
    }
    let mut pixels = Pixels::new(width * scale, LETTER_HEIGHT * scale);
    for (index, (letter, colour)) in LETTERS.iter().zip(COLOURS.iter().cycle()).enumerate() {
        pixels.stamp(index * PITCH * scale, 0, letter, scale, *colour);
    }
    let place = centred(area, (width * scale) as u16, (LETTER_HEIGHT * scale).div_ceil(2) as u16);
    canvas.fill(place, Role::Background);
    pixels.draw(canvas, place.x, place.y);
}

fn draw_small(canvas: &mut Canvas, place: Rect) {
    let mut x = place.x;
    for (letter, colour) in "ARCADE".chars().zip(COLOURS.iter().cycle()) {
        x = canvas.text(x, place.y, &format!("{letter}   "), Style::from(*colour).bold());
    }
}
