//! The gallows or the balloons: pixel art at any size, or ASCII art where pixels cannot be drawn.

mod ascii;
mod brush;
mod landscape;
mod man;
mod motifs;

use ratatui::layout::Rect;

use self::brush::{Brush, HEIGHT, WIDTH};
use crate::games::hangman::rules::Status;
use crate::games::hangman::screen::Animation;
use crate::ui::{Canvas, Role, centred};

/// With fewer rows than this, the face is unrecognisable, so ASCII art is used.
const MIN_PIXEL_ROWS: u16 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    Gallows,
    Balloons,
}

#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub motif: Motif,
    /// Parts of the gallows drawn, or balloons popped.
    pub strokes: u32,
    pub status: Status,
    pub animation: Option<Animation>,
}

/// The width of a picture that is this high.
pub fn columns(rows: u16) -> u16 {
    (f32::from(rows) * 2.0 * WIDTH / HEIGHT) as u16
}

/// The height of a picture that is this wide.
pub fn rows(columns: u16) -> u16 {
    ((f32::from(columns) + 1.0) * HEIGHT / WIDTH / 2.0) as u16
}

pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let rows = area.height.min(rows(area.width));
    if !canvas.look.has_pixels() || rows < MIN_PIXEL_ROWS {
        return ascii::draw(&mut canvas.within(area), scene);
    }
    let area = centred(area, columns(rows), rows);
    let mut brush = Brush::new(area.as_size());
    if canvas.look.few_colours() {
        brush.rectangle((0.0, 0.0), (WIDTH, HEIGHT), Role::ArmyBlack);
    } else {
        landscape::paint(&mut brush, scene);
    }
    motifs::paint(&mut brush, scene, canvas.now);
    brush.finish().draw(canvas, area.x, area.y);
}
