//! The alphabet, drawn as a clickable keyboard.

use ratatui::layout::Rect;

use super::font;
use super::layout::Areas;
use crate::games::hangman::screen::{Guessing, LetterKey};
use crate::ui::widgets::Pixels;
use crate::ui::{Canvas, Click, Role, Style, centred};

/// How a key looks. The brackets show its state where there is no colour.
struct Keycap {
    brackets: [char; 2],
    letter: Role,
    face: Role,
    is_marked: bool,
}

const UNUSED: Keycap =
    Keycap { brackets: [' ', ' '], letter: Role::Text, face: Role::Selection, is_marked: false };
const HIT: Keycap =
    Keycap { brackets: ['[', ']'], letter: Role::OnAccent, face: Role::Good, is_marked: false };
const MISSED: Keycap =
    Keycap { brackets: ['-', '-'], letter: Role::Bad, face: Role::Background, is_marked: false };

pub fn draw(canvas: &mut Canvas, areas: &Areas, guessing: &Guessing) {
    let keys = guessing.round.alphabet().keys();
    let keyboard = areas.keyboard(keys.len());
    let has_font = canvas.look.has_blocks() && !canvas.look.few_colours() && font::has_all(keys);
    for (index, &key) in keys.iter().enumerate() {
        let mut keycap = match guessing.round.revealed_by(key) {
            None => UNUSED,
            Some(0) => MISSED,
            Some(_) => HIT,
        };
        if guessing.cursor == Some(index) {
            let brackets = if keycap.brackets == UNUSED.brackets { ['>', '<'] } else { keycap.brackets };
            keycap = Keycap { brackets, letter: Role::OnAccent, face: canvas.accent, is_marked: true };
        }
        let area = keyboard.key(index);
        if has_font && area.height > font::ROWS {
            draw_pixel_key(canvas, area, key, &keycap);
        } else {
            draw_text_key(canvas, area, key, &keycap);
        }
        canvas.on_click(area, Click::on(LetterKey(key)));
    }
}

fn draw_text_key(canvas: &mut Canvas, area: Rect, key: char, keycap: &Keycap) {
    let mut style = Style::from(keycap.letter).on(keycap.face);
    // With sixteen colours, bold black shows as a faint grey.
    if keycap.face != Role::Background && !canvas.look.few_colours() {
        style = style.bold();
    }
    if keycap.is_marked {
        style = style.marked();
    }
    if area.height > 1 && canvas.look.has_blocks() && !canvas.look.few_colours() {
        // The face leaves half a row free above and below.
        let (width, height) = (usize::from(area.width), 2 * usize::from(area.height));
        let mut pixels = Pixels::new(width, height);
        pixels.fill(0, 1, width, height - 2, keycap.face);
        pixels.draw(canvas, area.x, area.y);
    }
    let label = format!("{}{}{}", keycap.brackets[0], capital(key), keycap.brackets[1]);
    let Rect { x, y, .. } = centred(area, 3, 1);
    canvas.within(area).text(x, y, &label, style);
}

fn draw_pixel_key(canvas: &mut Canvas, area: Rect, key: char, keycap: &Keycap) {
    let (width, height) = (usize::from(area.width), 2 * usize::from(area.height));
    let mut pixels = Pixels::new(width, height);
    pixels.fill(0, 0, width, height - 1, keycap.face);
    let is_missed = keycap.brackets == MISSED.brackets;
    let colour = if is_missed && !keycap.is_marked {
        keycap.letter.mix(keycap.face, 55)
    } else {
        keycap.letter.into()
    };
    pixels.stamp(2, 2, font::glyph(key).unwrap_or_default(), 1, colour);
    if is_missed {
        pixels.fill(0, 5, width, 1, keycap.letter);
    } else if keycap.brackets == HIT.brackets {
        pixels.fill(0, height - 1, width, 1, Role::Text);
    }
    pixels.draw(canvas, area.x, area.y);
}

/// The key's capital, unless it has none of its own, as with `ß` and `ı`.
fn capital(key: char) -> char {
    key.to_uppercase().next().filter(|capital| capital.to_lowercase().eq([key])).unwrap_or(key)
}
