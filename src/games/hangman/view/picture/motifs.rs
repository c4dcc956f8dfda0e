//! The gallows and the balloons, in pixels.

use std::f32::consts::PI;
use std::time::Duration;

use super::brush::{Brush, HEIGHT, Point, WIDTH};
use super::man::{Arms, MAN_HEIGHT, Man, Mood, PARTS, RAISED_HAND};
use super::{Motif, Scene};
use crate::games::hangman::rules::{STROKES, Status};
use crate::rng::SeededRng;
use crate::ui::{Colour, Role};

const GROUND: f32 = 26.0;
/// Where the rope leaves the beam.
const HOOK: Point = (23.0, 4.0);
const ROPE_LENGTH: f32 = 3.0;
/// Ground, post, beam and rope come before the man.
const FRAME_STROKES: u32 = STROKES - PARTS;
const MAX_LEAN: f32 = 0.24;

const WOOD: Colour = Role::BlockOrange.mix(Role::ArmyBlack, 30);
const WOOD_SHADE: Colour = Role::BlockOrange.mix(Role::ArmyBlack, 48);
const ROPE: Colour = Role::BlockYellow.mix(Role::BlockOrange, 25);
const STRING: Colour = Role::BlockGrey.mix(Role::BlockBlue, 35);
const GRASS_SHADE: Colour = Role::BlockGreen.mix(Role::ArmyBlack, 25);

pub(super) const BALLOON_COLOURS: [Role; 5] =
    [Role::BlockRed, Role::BlockYellow, Role::BlockCyan, Role::BlockPurple, Role::BlockOrange];
const CONFETTI_PIECES: usize = 40;
/// The corner of each balloon, in the order in which they pop.
const BALLOONS: [Point; STROKES as usize] = [
    (30.0, 10.0),
    (29.0, 2.0),
    (25.0, 13.0),
    (11.0, 0.0),
    (23.0, 0.0),
    (26.0, 6.0),
    (20.0, 11.0),
    (17.0, 0.0),
    (21.0, 5.0),
    (16.0, 5.0),
];

pub fn paint(brush: &mut Brush, scene: &Scene, now: Duration) {
    let swing = scene.animation.map_or(0.0, |animation| animation.swing(now));
    let celebration =
        scene.animation.and_then(|animation| animation.age(now)).filter(|_| scene.status == Status::Won);
    let hop = celebration.map_or(0.0, |age| 2.5 * libm::sinf(2.0 * PI * age.as_secs_f32()).abs());
    match scene.motif {
        Motif::Gallows => gallows(brush, scene, MAX_LEAN * swing, hop),
        Motif::Balloons => {
            let is_popping =
                scene.animation.is_some_and(|animation| animation.is_flashing(now) && animation.is_miss());
            balloons(brush, scene, MAX_LEAN * swing, hop);
            if is_popping {
                burst(brush, scene.strokes);
            }
        }
    }
    if let Some(age) = celebration {
        confetti(brush, age);
    }
}

fn gallows(brush: &mut Brush, scene: &Scene, lean: f32, hop: f32) {
    let Scene { strokes, status, .. } = *scene;
    if strokes >= 1 || status == Status::Won {
        ground(brush);
    }
    if strokes >= 3 {
        brush.stroke((14.0, 4.0), (9.0, 9.0), 2.0, WOOD_SHADE);
    }
    if strokes >= 2 {
        brush.rectangle((8.0, 1.0), (2.0, GROUND - 1.0), WOOD);
        brush.rectangle((9.3, 1.0), (0.7, GROUND - 1.0), WOOD_SHADE);
        brush.rectangle((6.0, GROUND - 2.0), (6.0, 1.0), WOOD);
        brush.rectangle((5.0, GROUND - 1.0), (8.0, 1.0), WOOD_SHADE);
    }
    if strokes >= 3 {
        brush.rectangle((6.0, 2.0), (21.0, 2.0), WOOD);
        brush.rectangle((6.0, 3.3), (21.0, 0.7), WOOD_SHADE);
    }
    if status == Status::Won {
        let corner = (HOOK.0 - 3.0, GROUND - MAN_HEIGHT - hop);
        return Man { corner, lean: 0.0, parts: PARTS, mood: Mood::Happy, arms: Arms::BothUp }.paint(brush);
    }
    let knot = (HOOK.0 + lean * 1.5 * ROPE_LENGTH, HOOK.1 + ROPE_LENGTH);
    if strokes >= FRAME_STROKES {
        brush.stroke((HOOK.0, 2.0), HOOK, 1.0, ROPE);
        brush.stroke(HOOK, (knot.0, knot.1 + 1.0), 1.0, ROPE);
    }
    if strokes == FRAME_STROKES {
        noose(brush, knot);
    }
    let mood = if status == Status::Lost { Mood::Dead } else { mood(strokes) };
    let parts = strokes.saturating_sub(FRAME_STROKES);
    Man { corner: (knot.0 - 3.0, knot.1), lean, parts, mood, arms: Arms::Down }.paint(brush);
}

fn noose(brush: &mut Brush, (x, y): Point) {
    for side in [-2.0, 2.0] {
        brush.stroke((x, y + 1.0), (x + side, y + 3.0), 1.0, ROPE);
        brush.stroke((x + side, y + 3.0), (x + side, y + 5.0), 1.0, ROPE);
    }
    brush.rectangle((x - 1.0, y + 5.0), (3.0, 1.0), ROPE);
}

fn mood(strokes: u32) -> Mood {
    if strokes < 7 { Mood::Calm } else { Mood::Worried }
}

fn ground(brush: &mut Brush) {
    brush.rectangle((0.0, GROUND), (WIDTH, 2.0), Role::BlockGreen);
    brush.rectangle((0.0, GROUND + 2.0), (WIDTH, HEIGHT - GROUND - 2.0), WOOD_SHADE);
    for x in [1.0, 7.0, 12.0, 19.0, 26.0, 32.0] {
        brush.rectangle((x, GROUND + 1.5), (3.0, 1.5), GRASS_SHADE);
    }
    for (x, petal) in [(2.0, Role::BlockRed), (15.0, Role::ArmyWhite), (32.0, Role::Flash)] {
        brush.rectangle((x, GROUND - 1.0), (1.0, 1.0), GRASS_SHADE);
        brush.oval((x, GROUND - 2.0), (1.0, 1.0), petal);
    }
}

fn balloons(brush: &mut Brush, scene: &Scene, lean: f32, hop: f32) {
    ground(brush);
    let lift = 0.4 * (STROKES - scene.strokes) as f32;
    let corner = (3.0, GROUND - MAN_HEIGHT - lift - hop);
    let hand = (corner.0 + RAISED_HAND.0, corner.1 + RAISED_HAND.1 + 1.0);
    let unpopped = || {
        (0..).zip(BALLOONS).skip(scene.strokes as usize).map(|(index, (x, y))| (index, (x + 4.0 * lean, y)))
    };
    for (_, (x, y)) in unpopped() {
        brush.stroke(hand, (x + 2.0, y + 6.0), brush.pixel(), STRING);
    }
    for (index, (x, y)) in unpopped() {
        let colour: Role = BALLOON_COLOURS[index % BALLOON_COLOURS.len()];
        brush.oval((x, y), (5.0, 6.0), colour);
        brush.oval((x + 1.0, y + 1.0), (1.0, 1.5), colour.mix(Role::ArmyWhite, 65));
    }
    let (mood, arms) = match scene.status {
        Status::Playing => (mood(scene.strokes), Arms::OneUp),
        Status::Won => (Mood::Happy, Arms::BothUp),
        Status::Lost => (Mood::Sad, Arms::Down),
    };
    let lean = if scene.status == Status::Lost { 0.0 } else { lean };
    Man { corner, lean, parts: PARTS, mood, arms }.paint(brush);
}

/// Draws the shreds of the balloon that popped last.
fn burst(brush: &mut Brush, popped: u32) {
    let index = popped.saturating_sub(1) as usize;
    let Some(&(x, y)) = BALLOONS.get(index) else { return };
    for ray in 0..8u8 {
        let (down, across) = libm::sincosf(f32::from(ray) * PI / 4.0);
        brush.rectangle(
            (x + 2.0 + 3.0 * across, y + 2.5 + 3.0 * down),
            (1.0, 1.0),
            BALLOON_COLOURS[index % BALLOON_COLOURS.len()],
        );
    }
}

fn confetti(brush: &mut Brush, age: Duration) {
    // Using the same seed in every frame keeps each piece on its own path.
    let mut rng = SeededRng::new(0);
    for piece in 0..CONFETTI_PIECES {
        let [x, head_start, speed] = [36, 14, 10].map(|bound| rng.below(bound) as f32);
        let y = (18.0 + speed) * age.as_secs_f32() - head_start;
        if (0.0..GROUND).contains(&y) {
            brush.rectangle(
                (x + libm::sinf(y / 3.0 + speed), y),
                (0.8, 0.8),
                BALLOON_COLOURS[piece % BALLOON_COLOURS.len()],
            );
        }
    }
}
