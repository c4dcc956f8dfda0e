//! The background: sky, hills, and a sun that sets as the attempts run out.

use super::{HEIGHT, Motif, Pen, Scene, WIDTH, rectangle, sheet};
use crate::games::hangman::rules::Status;
use crate::ui::Role::{self, Background};
use crate::ui::picture::{Drawing, Paint, Shape, Transform};

const HORIZON: f32 = 80.0;
const CORNER_RADIUS: f32 = 4.0;

/// The hills reach well past the scene's sides, for cells of any shape.
const FAR_HILLS: &str = "M-72 70Q-40 56-14 68T24 64Q40 56 60 68T104 70Q128 54 150 64T216 66V104H-72z";
const NEAR_HILLS: &str = "M-72 84Q-30 70 4 78T66 84Q110 72 144 80T216 78V104H-72z";
const MEADOW: &str = "M-72 94Q0 90 72 93T216 91V104H-72z";
const FLAT_MEADOW: &str = "M-72 96H216V104H-72z";
const CLOUD: &str = "M0 8a4 4 0 0 1 2-7.4A6.5 6.5 0 0 1 14-1a4.6 4.6 0 0 1 6 2.5A3.3 3.3 0 0 1 20 8z";
const FIR: &str = "M0-13l3.2 5.5H1.8L4.6-2.5H.7V0H-.7v-2.5H-4.6L-1.8-7.5H-3.2z";
const GRASS: &str = "M0 0l-1.2-2.4M0 0v-3M0 0l1.4-2.2";

/// The landscape, with `margin` more of it at each side of the scene.
pub fn draw(scene: &Scene, pen: Pen, margin: f32, is_rounded: bool) -> Drawing {
    let dusk = if scene.status == Status::Won { 0.0 } else { scene.danger() };
    let width = WIDTH + 2.0 * margin;
    let zenith = Background.mix(Role::BlockBlue, 52);
    let glow = Background.mix(Role::BlockRed, (22.0 + 40.0 * dusk) as u8);
    let sky = Paint::linear((0.0, 0.0), zenith, (0.0, HORIZON), glow);
    let drawing = Drawing::new(width, HEIGHT)
        .fill(rectangle(0.0, 0.0, width, HEIGHT), sky)
        .include(&sun_and_clouds(scene, pen, dusk), Transform::from_translate(margin, 0.0))
        .include(&land(pen), Transform::from_translate(margin, 0.0));
    if is_rounded { round_corners(drawing, width) } else { drawing }
}

fn sun_and_clouds(scene: &Scene, pen: Pen, dusk: f32) -> Drawing {
    let mut sky = sheet();
    // Beside balloons, a sun would look like one more.
    if scene.motif == Motif::Gallows {
        let centre = (126.0, 26.0 + 36.0 * dusk);
        let colour = Role::BlockYellow.mix(Role::BlockOrange, (70.0 * dusk) as u8);
        // Flat rings survive sixel's few colours better than a gradient would.
        for radius in [12.0, 17.0].into_iter().filter(|_| pen.is_fine) {
            sky = sky.fill(Shape::circle(centre, radius), Paint::translucent(colour, 16));
        }
        sky = sky.fill(Shape::circle(centre, 8.0), colour);
    }
    let cloud = sheet().fill(Shape::svg(CLOUD), Paint::translucent(Role::ArmyWhite, 62));
    let clouds: &[_] = if pen.is_fine { &[(6.0, 20.0, 1.0), (52.0, 44.0, 0.6)] } else { &[(6.0, 16.0, 1.0)] };
    clouds.iter().fold(sky, |sky, &(x, y, size)| {
        sky.include(&cloud, Transform::from_scale(size, size).post_translate(x, y))
    })
}

fn land(pen: Pen) -> Drawing {
    let mut land = sheet()
        .fill(Shape::svg(FAR_HILLS), Background.mix(Role::BlockBlue, 42))
        .fill(Shape::svg(NEAR_HILLS), Background.mix(Role::BlockGreen, 46));
    let meadow = Background.mix(Role::BlockGreen, 78);
    if !pen.is_fine {
        return land.fill(Shape::svg(FLAT_MEADOW), meadow);
    }
    let green = Role::BlockGreen.mix(Role::OnBlock, 42);
    let fir = sheet().fill(Shape::svg(FIR), green);
    for (x, y, size) in [(9.0, 83.0, 1.1), (17.0, 85.0, 0.8), (127.0, 81.0, 0.75), (135.0, 83.0, 1.1)] {
        land = land.include(&fir, Transform::from_scale(size, size).post_translate(x, y));
    }
    land = land.fill(Shape::svg(MEADOW), meadow);
    let grass = sheet().stroke(Shape::svg(GRASS), green, 0.5);
    [(10.0, 99.0), (18.0, 102.0), (46.0, 103.0), (101.0, 103.0), (126.0, 101.0), (135.0, 98.0)]
        .into_iter()
        .fold(land, |land, (x, y)| land.include(&grass, Transform::from_translate(x, y)))
}

fn round_corners(drawing: Drawing, width: f32) -> Drawing {
    let corner = sheet().fill(Shape::svg("M-1-1H1V0A1 1 0 0 0 0 1H-1z"), Background);
    let corners = [
        (0.0, 0.0, 1.0, 1.0),
        (width, 0.0, -1.0, 1.0),
        (0.0, HEIGHT, 1.0, -1.0),
        (width, HEIGHT, -1.0, -1.0),
    ];
    corners.into_iter().fold(drawing, |drawing, (x, y, across, down)| {
        let place = Transform::from_scale(across * CORNER_RADIUS, down * CORNER_RADIUS).post_translate(x, y);
        drawing.include(&corner, place)
    })
}
