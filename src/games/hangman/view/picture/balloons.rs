//! The man with a balloon for each attempt. He sinks as they pop.

use std::f32::consts::TAU;
use std::time::Duration;

use super::man::{Arms, MAN_HEIGHT, Man, Mood, RAISED_HAND};
use super::progress::BODY_PARTS;
use super::{GROUND, Pen, Scene, colours, sheet};
use crate::games::hangman::rules::Status;
use crate::ui::Role;
use crate::ui::picture::{Bounds, Drawing, Paint, Point, Shape, Transform};

const MAN_X: f32 = 38.0;
const MAX_LIFT: f32 = 10.0;
const MAX_DRIFT: f32 = 3.0;
const BUNCH_CENTRE: Point = (98.0, 34.0);
/// How far the middle of a balloon may be from that of the bunch.
const BUNCH_REACH: Point = (27.0, 23.0);
const GOLDEN_ANGLE: f32 = 2.399_963;

/// The balloons, and then the man.
pub fn draw(scene: &Scene, pen: Pen, now: Duration) -> [Drawing; 2] {
    let top = GROUND - MAN_HEIGHT - MAX_LIFT * (1.0 - scene.danger()) - scene.hop(now);
    let hand = (MAN_X + RAISED_HAND.0, top + RAISED_HAND.1);
    let (left, drift) = (scene.attempts - scene.used, MAX_DRIFT * scene.swing(now));
    let radius = (27.0 / (scene.attempts as f32).sqrt()).min(11.0);
    // The seeds of a sunflower fill a disc evenly, whatever their number. The outermost pops first.
    let centre = |index: u32| {
        let (down, across) = libm::sincosf(index as f32 * GOLDEN_ANGLE);
        let reach = ((index as f32 + 0.3) / scene.attempts as f32).sqrt();
        (
            BUNCH_CENTRE.0 + drift + BUNCH_REACH.0 * reach * across,
            BUNCH_CENTRE.1 + BUNCH_REACH.1 * reach * down,
        )
    };

    let mut bunch = sheet();
    // In a mosaic, more strings than this would merge into a wedge.
    for (x, y) in (0..if pen.is_fine { left } else { left.min(1) }).map(centre) {
        let (knot, sag) = (y + 1.25 * radius, (y + 2.0 * radius).max(hand.1));
        let string = Shape::svg(format!("M{} {}Q{} {sag} {x} {knot}", hand.0, hand.1, x - 4.0));
        bunch = bunch.stroke(string, pen.colours.string, if pen.is_fine { 0.45 } else { pen.line });
    }
    for index in 0..left {
        let (x, y) = centre(index);
        let place = Transform::from_scale(radius, radius).post_translate(x, y);
        bunch = bunch.include(&balloon(pen, colours::festive(index as usize)), place);
    }
    if scene.animation.is_some_and(|animation| animation.is_miss() && animation.is_flashing(now)) {
        bunch = add_burst(bunch, pen, centre(left), radius, colours::festive(left as usize));
    }

    let (mood, arms) = match scene.status {
        Status::Playing if scene.danger() < 0.6 => (Mood::Calm, Arms::OneUp),
        Status::Playing => (Mood::Worried, Arms::OneUp),
        Status::Won => (Mood::Happy, Arms::BothUp),
        Status::Lost => (Mood::Sad, Arms::Down),
    };
    let man = Man { parts: BODY_PARTS, mood, arms }.draw(pen);
    [bunch, sheet().include(&man, Transform::from_translate(MAN_X, top))]
}

/// A balloon of radius 1 around the origin.
fn balloon(pen: Pen, colour: Role) -> Drawing {
    let skin = Shape::svg("M0-1.1C1.3-1.1 1.3.7 0 1.15C-1.3.7-1.3-1.1 0-1.1z");
    if !pen.is_fine {
        return sheet().fill(skin, colour);
    }
    let shading =
        Paint::radial((-0.3, -0.4), colour.mix(Role::ArmyWhite, 25), 1.6, colour.mix(Role::OnBlock, 18));
    let gleam = Shape::ellipse(Bounds::around((-0.42, -0.48), 0.26, 0.42));
    sheet()
        .fill(Shape::svg("M0 1.05l.16.25h-.32z"), colour.mix(Role::OnBlock, 18))
        .fill(skin, shading)
        .fill(gleam, Paint::translucent(Role::ArmyWhite, 70))
}

/// Adds the shreds of a balloon that has just popped.
fn add_burst(drawing: Drawing, pen: Pen, (x, y): Point, radius: f32, colour: Role) -> Drawing {
    (0..8u8).fold(drawing, |drawing, ray| {
        let (down, across) = libm::sincosf(f32::from(ray) * TAU / 8.0);
        let ends = [0.7, 1.2].map(|reach| (x + reach * radius * across, y + reach * radius * down));
        drawing.stroke(Shape::polyline(ends), colour, pen.line)
    })
}
