//! What is drawn on a square besides its piece.

use super::blank;
use crate::ui::picture::{Bounds, Drawing, Lettering, Paint, Point, Shape, Transform};
use crate::ui::{Colour, Role};

const CENTRE: Point = (50.0, 50.0);

/// A legal move.
pub fn dot(colour: impl Into<Paint>, radius: f32) -> Drawing {
    blank().fill(Shape::circle(CENTRE, radius), colour)
}

/// A landing of a multi-jump, or in a diagram a move that cannot capture.
pub fn hollow_dot() -> Drawing {
    blank().stroke(Shape::circle(CENTRE, 12.0), Role::LegalMove, 6.0)
}

/// A capture.
pub fn ring(colour: Role) -> Drawing {
    let circle = Shape::circle(CENTRE, 45.0);
    blank().fill(circle.clone(), Paint::translucent(colour, 22)).stroke(circle, colour, 8.0)
}

/// A square that must be empty.
pub fn cross() -> Drawing {
    blank().stroke(Shape::svg("M37 37l26 26M63 37L37 63"), Role::SquareMark, 7.0)
}

/// The glow behind a king in check.
pub fn glow() -> Drawing {
    let clear = Paint::translucent(Role::SquareThreat, 0);
    let halo = Paint::radial(CENTRE, Role::SquareThreat, 50.0, clear);
    // Three coats keep it strong beyond the edge of the piece.
    (0..3).fold(blank(), |glow, _| glow.fill(Shape::circle(CENTRE, 50.0), halo))
}

pub fn square_cursor() -> Drawing {
    let corners = "M4 28V4h24M72 4h24v24M96 72v24H72M28 96H4V72";
    blank().stroke(Shape::svg(corners), Role::SquareMark, 7.0)
}

/// A warning in the top right corner: `!!` for `!`, `+` or `×`.
pub fn warning_badge(sign: char) -> Drawing {
    let path = match sign {
        '!' => "M-4.5-8V1M-4.5 8v.1M4.5-8V1M4.5 8v.1",
        '+' => "M0-8V8M-8 0H8",
        _ => "M-6-6L6 6M6-6L-6 6",
    };
    blank().include(&badge(path, Role::SquareThreat.into()), Transform::from_translate(81.0, 19.0))
}

/// A small grey `!` in the top right corner, for a piece that is attacked but cannot be won.
pub fn attack_badge() -> Drawing {
    let badge = badge("M0-8.5V1M0 8.5v.1", Role::ArmyBlack.mix(Role::ArmyWhite, 35));
    blank().include(&badge, Transform::from_scale(0.8, 0.8).post_translate(84.0, 16.0))
}

/// An arrow in the top left corner, turned clockwise from pointing right.
pub fn direction_badge(degrees: f32) -> Drawing {
    let badge = badge("M-8 0H8M2-6l6 6-6 6", Role::SquareHint.mix(Role::ArmyBlack, 30));
    blank().include(&badge, Transform::from_rotate(degrees).post_translate(19.0, 19.0))
}

fn badge(path: &'static str, colour: Colour) -> Drawing {
    blank()
        .fill(Shape::circle((0.0, 0.0), 18.5), Role::ArmyWhite)
        .fill(Shape::circle((0.0, 0.0), 16.0), colour)
        .stroke(Shape::svg(path), Role::ArmyWhite, 5.0)
}

/// An arrow between the centres of two squares that are `side` across, in the units of its arguments.
pub fn arrow(from: Point, to: Point, side: f32, colour: Role) -> Drawing {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    // It starts off centre, so that the piece that is to move stays clear.
    let (tail, tip) = (0.3, dx.hypot(dy) / side);
    let (neck, shaft, head) = (tip - 0.36, 0.075, 0.24);
    let half = [(tail, shaft), (neck, shaft), (neck, head)];
    let corners = half.into_iter().chain([(tip, 0.0)]).chain(half.into_iter().rev().map(|(x, y)| (x, -y)));
    let shape = Shape::polygon(corners);
    let arrow = blank().fill(shape.clone(), Paint::translucent(colour, 85)).stroke(
        shape,
        colour.mix(Role::ArmyBlack, 45),
        0.025,
    );
    let turn = Transform::from_scale(side, side).post_rotate(dy.atan2(dx).to_degrees());
    blank().include(&arrow, turn.post_translate(from.0, from.1))
}

/// A square of one colour.
pub fn plain(colour: Colour) -> Drawing {
    blank().fill(Shape::svg("M0 0h100v100H0z"), colour)
}

/// A small capital in the top right corner of a drawing as large as `bounds`.
pub fn corner_letter(letter: char, bounds: Bounds) -> Drawing {
    let (text, height) = (&letter.to_ascii_uppercase().to_string(), (0.14 * bounds.height).max(7.0));
    let centre = (bounds.width - height, 1.1 * height);
    Lettering { text, centre, height, weight: 0.15 }
        .add_to(Drawing::new(bounds.width, bounds.height), Role::SquareMark)
}
