//! The background: sky, hills, and a sun that sets as the attempts run out.

use super::brush::{Brush, HEIGHT, Point, WIDTH};
use super::{Motif, Scene};
use crate::ui::{Colour, Role};

const SKY_BANDS: u8 = 10;
const CLOUD: Colour = Role::BlockBlue.mix(Role::ArmyWhite, 88);
const SUN: Colour = Role::Flash.mix(Role::BlockYellow, 22);

struct Hills {
    level: f32,
    wavelength: f32,
    phase: f32,
    colour: Colour,
}

const HILLS: [Hills; 2] = [
    Hills { level: 20.5, wavelength: 4.5, phase: 2.6, colour: Role::Background.mix(Role::BlockCyan, 48) },
    Hills { level: 24.0, wavelength: 6.5, phase: 0.2, colour: Role::Background.mix(Role::BlockGreen, 62) },
];

pub fn paint(brush: &mut Brush, scene: &Scene) {
    for band in 0..SKY_BANDS {
        let colour = Role::Background.mix(Role::BlockBlue, 50 - 4 * band);
        brush.rectangle((0.0, 2.5 * f32::from(band)), (WIDTH, HEIGHT / 4.0), colour);
    }
    match scene.motif {
        Motif::Gallows => {
            brush.oval((1.0, 2.0 + 1.7 * scene.strokes as f32), (5.0, 5.0), SUN);
            cloud(brush, (28.0, 6.0));
            cloud(brush, (5.0, 11.0));
        }
        // Here a sun would look like one more balloon.
        Motif::Balloons => cloud(brush, (-1.0, 1.0)),
    }
    for hills in &HILLS {
        let step = brush.pixel();
        for column in 0..=(WIDTH / step) as u16 {
            let x = f32::from(column) * step;
            let top = hills.level + 1.8 * libm::sinf(x / hills.wavelength + hills.phase);
            brush.rectangle((x, top), (step, HEIGHT - top), hills.colour);
        }
    }
}

fn cloud(brush: &mut Brush, (x, y): Point) {
    brush.oval_top((x, y + 1.0), (4.0, 4.0), 2.0, CLOUD);
    brush.oval_top((x + 2.0, y), (5.0, 6.0), 3.0, CLOUD);
}
