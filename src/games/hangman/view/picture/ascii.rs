//! The picture as ASCII art, for ASCII mode, monochrome and very small windows.

use super::progress::Progress;
use super::{Motif, Scene};
use crate::games::hangman::rules::Status;
use crate::ui::{Canvas, Role, Style, centred};

/// Rows of art. Beside each, the stroke that draws each character: `0` is the first and `9` the last.
type Art = &'static [(&'static str, &'static str)];

const LARGE_GALLOWS: Art = &[
    (r" .======================. ", " 222222222222222222222222 "),
    (r"    ||  //       |        ", "    11  22       3        "),
    (r"    || //       .-.       ", "    11 22       444       "),
    (r"    ||//       (o o)      ", "    1122       44444      "),
    (r"    ||          '-'       ", "    11          444       "),
    (r"    ||         /| |\      ", "    11         65557      "),
    (r"    ||        / |_| \     ", "    11        6 555 7     "),
    (r"    ||          / \       ", "    11          8 9       "),
    (r"  //||\\      _/   \_     ", "  111111      88   99     "),
    (r"==========================", "00000000000000000000000000"),
    (r" ||/ \||/ \||/ \||/ \||/  ", " 00000000000000000000000  "),
];
const SMALL_GALLOWS: Art = &[
    (r"  +-----+  ", "  2222222  "),
    (r"  |/    |  ", "  12    3  "),
    (r"  |     O  ", "  1     4  "),
    (r"  |    /|\ ", "  1    657 "),
    (r"  |    / \ ", "  1    8 9 "),
    (r"  |        ", "  1        "),
    (r"===========", "00000000000"),
];
const LARGE_WINNER: &[&str] = &[
    r"     .-.     ",
    r"  \ (^ ^) /  ",
    r"   \ '-' /   ",
    r"    \| |/    ",
    r"     |_|     ",
    r"     / \     ",
    r"   _/   \_   ",
    r"=============",
];
const SMALL_WINNER: &[&str] = &[r"   \O/   ", r"    |    ", r"   / \   ", r"========="];
const BALLOON_HOLDER: &[&str] = &[r"  \|/  ", r"   | O ", r"   \/|\", r"    / \"];
const BALLOON_COLOURS: [Role; 4] = [Role::Bad, Role::Blue, Role::Good, Role::Violet];

const POST: usize = 1;
const ROPE: usize = 3;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let area = canvas.area();
    let is_large = usize::from(area.height) >= LARGE_GALLOWS.len()
        && usize::from(area.width) >= LARGE_GALLOWS[0].0.len();
    match (scene.status, scene.motif, is_large) {
        (Status::Won, _, true) => draw_winner(canvas, LARGE_WINNER),
        (Status::Won, _, false) => draw_winner(canvas, SMALL_WINNER),
        (_, Motif::Balloons, _) => draw_balloons(canvas, scene),
        (_, Motif::Gallows, true) => draw_gallows(canvas, LARGE_GALLOWS, scene),
        (_, Motif::Gallows, false) => draw_gallows(canvas, SMALL_GALLOWS, scene),
    }
}

fn draw_winner(canvas: &mut Canvas, art: &[&str]) {
    let area = centred(canvas.area(), art[0].len() as u16, art.len() as u16);
    for (row, line) in area.rows().zip(art) {
        canvas.text(row.x, row.y, line, Role::Good.bold());
    }
}

/// What is still to be built of the frame shows as dots.
fn draw_gallows(canvas: &mut Canvas, art: Art, scene: &Scene) {
    let area = centred(canvas.area(), art[0].0.len() as u16, art.len() as u16);
    let (progress, sway) = (Progress::of(scene), scene.swing(canvas.now).round() as i16);
    let mut put = |(x, y, glyph): (u16, u16, char), style: Style| {
        canvas.text(area.x + x, area.y + y, glyph.encode_utf8(&mut [0; 4]), style);
    };
    for (stroke, share) in progress.frame.into_iter().enumerate() {
        let characters = characters(art, stroke);
        let built = (share * characters.len() as f32).round() as usize;
        for (index, (x, y, glyph)) in characters.into_iter().enumerate() {
            if index < built {
                put((x, y, glyph), Role::Text.bold());
            } else if stroke != ROPE {
                put((x, y, '.'), Role::Border.into());
            }
        }
    }
    for (x, y, glyph) in (1..=progress.body_parts as usize).flat_map(|part| characters(art, ROPE + part)) {
        let glyph = if glyph == 'o' && scene.status == Status::Lost { 'x' } else { glyph };
        put((x.saturating_add_signed(sway), y, glyph), Role::Violet.bold());
    }
}

/// A stroke's characters with their columns and rows, in the order of building.
fn characters(art: Art, stroke: usize) -> Vec<(u16, u16, char)> {
    let mut characters = Vec::new();
    for (y, (line, strokes)) in (0..).zip(art) {
        let row = (0..).zip(line.chars().zip(strokes.chars()));
        let own =
            row.filter(|&(_, (glyph, digit))| glyph != ' ' && digit.to_digit(10) == Some(stroke as u32));
        characters.extend(own.map(|(x, (glyph, _))| (x, y, glyph)));
    }
    if stroke == POST {
        characters.reverse();
    } else {
        characters.sort_unstable();
    }
    characters
}

/// The balloons stand in rows that widen upwards, and pop from the top.
fn draw_balloons(canvas: &mut Canvas, scene: &Scene) {
    let window = canvas.area();
    let rows = window.height.saturating_sub(BALLOON_HOLDER.len() as u16).max(1);
    let capacity = |first: u32| (first..first + u32::from(rows)).sum::<u32>();
    let first = (1..scene.attempts).find(|&first| capacity(first) >= scene.attempts).unwrap_or(1);
    let glyph = if 2 * (first + u32::from(rows)) <= window.width.into() { "()" } else { "o" };
    let places: Vec<_> = (first..)
        .flat_map(|length| (0..length).map(move |place| (length, place)))
        .take(scene.attempts as usize)
        .collect();
    let height = places.last().map_or(0, |(length, _)| length - first + 1) as u16;

    let area = centred(window, window.width, height + BALLOON_HOLDER.len() as u16);
    let (middle, step) = (area.x + area.width / 2, glyph.len() as u32);
    let left = (scene.attempts - scene.used) as usize;
    for (index, (length, place)) in places.into_iter().enumerate() {
        let x = (middle + (place * step) as u16).saturating_sub((length * step / 2) as u16);
        let y = area.y + height - 1 - (length - first) as u16;
        if index < left {
            canvas.text(x, y, glyph, BALLOON_COLOURS[index % BALLOON_COLOURS.len()].bold());
        } else {
            canvas.text(x, y, ".", Role::Border);
        }
    }
    for (y, line) in (area.y + height..).zip(BALLOON_HOLDER) {
        canvas.text(middle.saturating_sub(3), y, line, Role::Violet);
    }
}
