//! The picture as ASCII art, for ASCII mode, monochrome and very small windows.

use super::motifs::BALLOON_COLOURS;
use super::{Motif, Scene};
use crate::games::hangman::rules::{STROKES, Status};
use crate::ui::{Canvas, Role, centred};

/// Rows of art. Beside each, the stroke that draws each character: `0` is the first and `9` the last.
type Art = &'static [(&'static str, &'static str)];

const LARGE_GALLOWS: Art = &[
    (r"    ._==========.    ", "    2222222222222    "),
    (r"    ||//        |    ", "    1122        3    "),
    (r"    ||/        .-.   ", "    112        444   "),
    (r"    ||        (o o)  ", "    11        44444  "),
    (r"    ||         '-'   ", "    11         444   "),
    (r"    ||        /| |\  ", "    11        65557  "),
    (r"    ||       / |_| \ ", "    11       6 555 7 "),
    (r"    ||         / \   ", "    11         8 9   "),
    (r"    ||       _/   \_ ", "    11       88   99 "),
    (r"   /||\              ", "   1111              "),
    (r"=====================", "000000000000000000000"),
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
/// Here a digit is the stroke that pops the balloon, and `m` is the man.
const BALLOONS: Art = &[
    (r"()()()()   ", "00331144   "),
    (r" ()()()    ", " 225566    "),
    (r"  ()()     ", "  7788     "),
    (r"   ()      ", "   99      "),
    (r"    \ O    ", "    9 m    "),
    (r"     \|\   ", "     mmm   "),
    (r"     / \   ", "     m m   "),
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

/// The first stroke that belongs to the man rather than the gallows.
const HEAD: u32 = 4;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let area = canvas.area();
    let is_large = usize::from(area.height) >= LARGE_GALLOWS.len()
        && usize::from(area.width) >= LARGE_GALLOWS[0].0.len();
    match (scene.status, scene.motif, is_large) {
        (Status::Won, _, true) => draw_winner(canvas, LARGE_WINNER),
        (Status::Won, _, false) => draw_winner(canvas, SMALL_WINNER),
        (_, Motif::Balloons, _) => draw_art(canvas, BALLOONS, scene),
        (_, Motif::Gallows, true) => draw_art(canvas, LARGE_GALLOWS, scene),
        (_, Motif::Gallows, false) => draw_art(canvas, SMALL_GALLOWS, scene),
    }
}

fn draw_winner(canvas: &mut Canvas, art: &[&str]) {
    let area = centred(canvas.area(), art[0].len() as u16, art.len() as u16);
    for (row, line) in area.rows().zip(art) {
        canvas.text(row.x, row.y, line, Role::Good.bold());
    }
}

fn draw_art(canvas: &mut Canvas, art: Art, scene: &Scene) {
    let area = centred(canvas.area(), art[0].0.len() as u16, art.len() as u16);
    let sway = scene.animation.map_or(0.0, |animation| animation.swing(canvas.now)).round() as i16;
    for (row, (line, strokes)) in area.rows().zip(art) {
        for (x, (glyph, stroke)) in (row.x..).zip(line.chars().zip(strokes.chars())) {
            let stroke = stroke.to_digit(10);
            let is_man = stroke.is_none_or(|stroke| scene.motif == Motif::Gallows && stroke >= HEAD);
            let glyph = if glyph == 'o' && scene.strokes == STROKES { 'x' } else { glyph };
            if let Some(colour) = colour(stroke, scene).filter(|_| glyph != ' ') {
                let x = x.saturating_add_signed(if is_man { sway } else { 0 });
                canvas.text(x, row.y, glyph.encode_utf8(&mut [0; 4]), colour);
            }
        }
    }
}

/// Returns `None` for a part that is not drawn.
fn colour(stroke: Option<u32>, scene: &Scene) -> Option<Role> {
    let Some(stroke) = stroke else { return Some(Role::Violet) };
    match scene.motif {
        Motif::Balloons => {
            (stroke >= scene.strokes).then_some(BALLOON_COLOURS[stroke as usize % BALLOON_COLOURS.len()])
        }
        Motif::Gallows => {
            (stroke < scene.strokes).then_some(if stroke >= HEAD { Role::Violet } else { Role::Text })
        }
    }
}
