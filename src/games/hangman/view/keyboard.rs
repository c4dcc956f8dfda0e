//! The alphabet, as keys to click.

use ratatui::layout::Rect;

use super::font;
use super::layout::Layout;
use crate::games::hangman::screen::Guessing;
use crate::ui::widgets::Pixels;
use crate::ui::{Canvas, Click, Role, Style};

/// How a key looks. The signs beside its letter say what its colours say.
struct Cap {
    signs: [char; 2],
    letter: Role,
    face: Role,
    is_marked: bool,
}

const UNUSED: Cap = Cap { signs: [' ', ' '], letter: Role::Text, face: Role::Selection, is_marked: false };
const HIT: Cap = Cap { signs: ['[', ']'], letter: Role::OnAccent, face: Role::Good, is_marked: false };
const MISSED: Cap = Cap { signs: ['-', '-'], letter: Role::Bad, face: Role::Background, is_marked: false };

pub fn draw(canvas: &mut Canvas, layout: &Layout, guessing: &Guessing) {
    let keys = guessing.round.alphabet().keys();
    let keyboard = layout.keyboard(keys.len());
    let has_font = canvas.look.has_pixels() && !canvas.look.few_colours() && font::has_all(keys);
    for (place, &key) in keys.iter().enumerate() {
        let mut cap = match guessing.round.revealed_by(key) {
            None => UNUSED,
            Some(0) => MISSED,
            Some(_) => HIT,
        };
        if guessing.cursor == Some(place) {
            let signs = if cap.signs == UNUSED.signs { ['>', '<'] } else { cap.signs };
            cap = Cap { signs, letter: Role::OnAccent, face: canvas.accent, is_marked: true };
        }
        let area = keyboard.key(place);
        if has_font && area.height > font::ROWS {
            draw_pixel_key(canvas, area, key, &cap);
        } else {
            draw_text_key(canvas, area, key, &cap);
        }
        canvas.on_click(area, Click::Item(place));
    }
}

fn draw_text_key(canvas: &mut Canvas, area: Rect, key: char, cap: &Cap) {
    let mut style = Style::from(cap.letter).on(cap.face);
    // With sixteen colours, bold black shows as a faint grey.
    if cap.face != Role::Background && !canvas.look.few_colours() {
        style = style.bold();
    }
    if cap.is_marked {
        style = style.marked();
    }
    if area.height > 1 && canvas.look.has_pixels() && !canvas.look.few_colours() {
        face(area, cap).draw(canvas, area.x, area.y);
    }
    let label = format!("{}{}{}", cap.signs[0], capital(key), cap.signs[1]);
    let (x, y) = (area.x + (area.width - 3) / 2, area.y + (area.height - 1) / 2);
    canvas.within(area).text(x, y, &label, style);
}

fn draw_pixel_key(canvas: &mut Canvas, area: Rect, key: char, cap: &Cap) {
    let (width, height) = (usize::from(area.width), 2 * usize::from(area.height));
    let mut pixels = Pixels::new(width, height);
    pixels.fill(0, 0, width, height - 1, cap.face);
    let is_missed = cap.signs == MISSED.signs;
    let colour = if is_missed && !cap.is_marked { cap.letter.mix(cap.face, 55) } else { cap.letter.into() };
    pixels.stamp(2, 2, font::glyph(key).unwrap_or_default(), 1, colour);
    if is_missed {
        pixels.fill(0, 5, width, 1, cap.letter);
    } else if cap.signs == HIT.signs {
        pixels.fill(0, height - 1, width, 1, Role::Text);
    }
    pixels.draw(canvas, area.x, area.y);
}

/// A key's face, with half a row free above and below.
fn face(area: Rect, cap: &Cap) -> Pixels {
    let (width, height) = (usize::from(area.width), 2 * usize::from(area.height));
    let mut pixels = Pixels::new(width, height);
    pixels.fill(0, 1, width, height - 2, cap.face);
    pixels
}

/// The key's capital, unless it has none of its own, as with `ß` and `ı`.
fn capital(key: char) -> char {
    key.to_uppercase().next().filter(|capital| capital.to_lowercase().eq([key])).unwrap_or(key)
}
