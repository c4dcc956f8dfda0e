//! The gallows or the balloons: one vector drawing for pictures and mosaics, or ASCII art without colour.

mod ascii;
mod balloons;
mod colours;
mod gallows;
mod landscape;
mod man;
mod progress;
#[cfg(test)]
mod tests;

use std::f32::consts::TAU;
use std::time::Duration;

use ratatui::layout::Rect;

use self::colours::Colours;
use crate::games::hangman::rules::{Round, Status};
use crate::games::hangman::screen::Animation;
use crate::rng::SeededRng;
use crate::ui::picture::{Bounds, Drawing, Picture, Shape, Transform};
use crate::ui::{Canvas, Role, centred};

/// The scene's size in its own units. At 80x24 a cell is 4 by 8 units, and edges at multiples of 4 are
/// sharp in a mosaic.
const WIDTH: f32 = 144.0;
const HEIGHT: f32 = 104.0;
/// Where feet stand.
const GROUND: f32 = 96.0;
/// A narrower scene would cut off the figures. It loses rows instead.
const MIN_WIDTH: f32 = 112.0;
/// With fewer rows than this, a mosaic of the man is unrecognisable.
const MIN_MOSAIC_ROWS: u16 = 9;
const CONFETTI_PIECES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    Gallows,
    Balloons,
}

#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub motif: Motif,
    pub attempts: u32,
    /// The attempts that have been spent.
    pub used: u32,
    pub status: Status,
    pub animation: Option<Animation>,
}

impl Scene {
    pub fn of(round: &Round, motif: Motif, animation: Option<Animation>) -> Self {
        let (attempts, status) = (round.attempts(), round.status());
        Self { motif, attempts, used: attempts - round.attempts_left(), status, animation }
    }

    /// From 0 at the start to 1 at a loss.
    fn danger(&self) -> f32 {
        self.used as f32 / self.attempts as f32
    }

    /// How far the man swings to one side, from -1 to 1.
    fn swing(&self, now: Duration) -> f32 {
        self.animation.map_or(0.0, |animation| animation.swing(now))
    }

    /// The seconds since a win, while it is being celebrated.
    fn celebration(&self, now: Duration) -> Option<f32> {
        let age = self.animation.filter(|_| self.status == Status::Won)?.age(now)?;
        Some(age.as_secs_f32())
    }

    /// How high the winner has jumped.
    fn hop(&self, now: Duration) -> f32 {
        self.celebration(now).map_or(0.0, |age| 9.0 * libm::sinf(TAU * age).abs())
    }
}

/// What the screen can show of a drawing.
#[derive(Clone, Copy)]
struct Pen {
    colours: &'static Colours,
    /// A mosaic in sixteen colours has none.
    has_landscape: bool,
    /// Whether fine details show, which a mosaic would turn into specks.
    is_fine: bool,
    /// The width of the thinnest line that shows.
    line: f32,
}

impl Pen {
    /// Whether lines as close as those of a face stay apart.
    fn has_thin_lines(self) -> bool {
        self.line < 2.0
    }
}

/// The width of a picture that is this high.
pub fn columns(rows: u16) -> u16 {
    (f32::from(rows) * 2.0 * WIDTH / HEIGHT) as u16
}

/// The greatest height of a picture that is this wide.
pub fn max_rows(columns: u16) -> u16 {
    (f32::from(columns) * HEIGHT / MIN_WIDTH / 2.0) as u16
}

pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (look, rows) = (canvas.look, area.height.min(max_rows(area.width)));
    let is_fine = look.has_pictures();
    if !is_fine && (!look.has_blocks() || rows < MIN_MOSAIC_ROWS) {
        return ascii::draw(&mut canvas.within(area), scene);
    }
    let has_landscape = is_fine || !look.few_colours();
    let pen = Pen {
        colours: if has_landscape { &colours::SHADED } else { &colours::FLAT },
        has_landscape,
        is_fine,
        line: if is_fine { 1.3 } else { 0.45 * HEIGHT / f32::from(rows) },
    };
    let mut picture = Picture::new(look, centred(area, columns(rows), rows));
    let bounds = picture.bounds();
    // Cells differ in shape, so the landscape shows a little more or less at its sides.
    let scale = bounds.height / HEIGHT;
    let margin = (bounds.width / scale - WIDTH) / 2.0;
    if has_landscape {
        // The corners are rounded by painting over them, which needs a background of a known colour.
        let is_rounded = is_fine && !look.few_colours();
        picture.place(&landscape::draw(scene, pen, margin, is_rounded), bounds);
    } else {
        picture = picture.on(Role::Well);
    }
    let figures = match scene.motif {
        Motif::Gallows => gallows::draw(scene, pen, canvas.now),
        Motif::Balloons => balloons::draw(scene, pen, canvas.now),
    };
    let to_pixels = Transform::from_translate(margin, 0.0).post_scale(scale, scale);
    for figure in figures.into_iter().chain(scene.celebration(canvas.now).map(|age| confetti(pen, age))) {
        picture.overlay(&sheet().include(&figure, to_pixels));
    }
    canvas.picture(&picture);
}

/// An empty drawing in the scene's units.
fn sheet() -> Drawing {
    Drawing::new(WIDTH, HEIGHT)
}

fn rectangle(x: f32, y: f32, width: f32, height: f32) -> Shape {
    Shape::rectangle(Bounds::new(x, y, width, height))
}

fn confetti(pen: Pen, age: f32) -> Drawing {
    // Using the same seed in every frame keeps each piece on its own path.
    let mut rng = SeededRng::new(0);
    (0..CONFETTI_PIECES).fold(sheet(), |drawing, piece| {
        let [x, head_start, speed] = [128, 48, 36].map(|bound| rng.below(bound) as f32);
        let y = (62.0 + speed) * age - head_start;
        if !(6.0..GROUND).contains(&y) {
            return drawing;
        }
        let (across, down) = libm::sincosf(y / 9.0 + speed);
        let x = 8.0 + x + 3.0 * across;
        let strip = Shape::polyline([(x - across, y - down), (x + across, y + down)]);
        drawing.stroke(strip, colours::festive(piece), pen.line.max(1.6))
    })
}
