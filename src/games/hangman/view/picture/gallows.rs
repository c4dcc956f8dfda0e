//! The gallows, and the man on it or beside it.

use std::time::Duration;

use super::man::{Arms, MAN_HEIGHT, Man, Mood};
use super::progress::{BODY_PARTS, Progress};
use super::{GROUND, Pen, Scene, rectangle, sheet};
use crate::games::hangman::rules::Status;
use crate::ui::Role;
use crate::ui::picture::{Drawing, Paint, Point, Shape, Transform};

/// Where the rope leaves the beam.
const HOOK: Point = (92.0, 12.0);
const ROPE_LENGTH: f32 = 8.0;
const MAX_SWING_DEGREES: f32 = 11.0;
const PLATFORM: f32 = 88.0;
/// The outline of the finished frame, which shows faintly from the start.
const PLAN: &str = "M24 92v-4h12V12h-4V4h80v8H44v76h76v4zM44 30l18-18M44 38l26-26";
/// The same as single lines, for a mosaic without a landscape.
const SKELETON: &str = "M26 90h92M40 88V8M34 10h76";

/// The frame, and then what moves.
pub fn draw(scene: &Scene, pen: Pen, now: Duration) -> [Drawing; 2] {
    let progress = Progress::of(scene);
    let mut frame = sheet();
    if scene.status == Status::Playing && pen.is_fine {
        frame = frame.stroke(Shape::svg(PLAN), Paint::translucent(Role::Text, 22), 0.5);
    } else if scene.status == Status::Playing && !pen.has_landscape {
        frame = frame.stroke(Shape::svg(SKELETON), Role::WellGrid, pen.line);
    }
    let [platform, post, beam, rope] = progress.frame;
    let frame = add_beam(add_post(add_platform(frame, pen, platform), pen, post), pen, beam);
    if scene.status == Status::Won {
        let man = Man { parts: BODY_PARTS, mood: Mood::Happy, arms: Arms::BothUp }.draw(pen);
        let top = GROUND - MAN_HEIGHT - scene.hop(now);
        return [frame, sheet().include(&man, Transform::from_translate(HOOK.0 - 8.0, top))];
    }
    if rope < 1.0 {
        return [frame, sheet()];
    }
    let swing = Transform::from_rotate(MAX_SWING_DEGREES * scene.swing(now)).post_translate(HOOK.0, HOOK.1);
    let coil = Shape::svg("M90.6 4v8M93.4 4v8");
    let frame = if pen.is_fine { frame.stroke(coil, pen.colours.rope, rope_width(pen)) } else { frame };
    [frame, sheet().include(&hanging(scene, pen, progress.body_parts), swing)]
}

fn rope_width(pen: Pen) -> f32 {
    pen.line.max(2.0)
}

/// The rope and what hangs from it, with the hook at the origin.
fn hanging(scene: &Scene, pen: Pen, parts: u32) -> Drawing {
    let (colour, width) = (pen.colours.rope, rope_width(pen));
    let rope = sheet().stroke(Shape::svg("M0 1v11"), colour, width);
    if parts == 0 {
        let knot = Shape::svg("M0 9v5");
        return rope.stroke(Shape::svg("M0 14C-17 38 17 38 0 14"), colour, width).stroke(knot, colour, 4.0);
    }
    let mood = match scene.status {
        Status::Lost => Mood::Dead,
        _ if parts > 2 => Mood::Worried,
        _ => Mood::Calm,
    };
    rope.include(
        &Man { parts, mood, arms: Arms::Down }.draw(pen),
        Transform::from_translate(0.0, ROPE_LENGTH),
    )
}

/// Rounds a length to whole blocks of the mosaic at 80x24, so that the shortest piece shows there.
fn in_blocks(length: f32, block: f32) -> f32 {
    (length / block).round() * block
}

/// Each of these adds `share` of its part, from 0 to 1.
fn add_platform(mut drawing: Drawing, pen: Pen, share: f32) -> Drawing {
    let (left, length) = (24.0, in_blocks(96.0 * share, 2.0));
    for x in [4.0, 32.0, 60.0, 88.0].into_iter().filter(|x| x + 4.0 <= length) {
        drawing = drawing.fill(rectangle(left + x, PLATFORM + 4.0, 4.0, 8.0), pen.colours.dark_wood);
        if pen.is_fine && x > 4.0 {
            let struts = Shape::svg(format!("M{} 92.5l-24 6m0-6l24 6", left + x));
            drawing = drawing.stroke(struts, pen.colours.dark_wood, 1.1);
        }
    }
    add_plank(drawing, pen, (left, PLATFORM), (length, 4.0))
}

fn add_post(mut drawing: Drawing, pen: Pen, share: f32) -> Drawing {
    let height = in_blocks((PLATFORM - 4.0) * share, 4.0);
    if height > 16.0 {
        drawing = drawing.fill(Shape::svg("M26 88l10-13h8l10 13h-5l-9-11-9 11z"), pen.colours.dark_wood);
    }
    add_plank(drawing, pen, (36.0, PLATFORM - height), (8.0, height))
}

fn add_beam(mut drawing: Drawing, pen: Pen, share: f32) -> Drawing {
    let length = in_blocks(68.0 * share, 2.0);
    if length > 26.0 {
        drawing = drawing.fill(Shape::svg("M44 30l18-18h8L44 38z"), pen.colours.dark_wood);
    }
    if share > 0.0 {
        drawing = add_plank(drawing, pen, (32.0, 4.0), (12.0 + length, 8.0));
    }
    drawing
}

/// A plank with its shadow, grain and nails.
fn add_plank(drawing: Drawing, pen: Pen, (x, y): Point, (width, height): Point) -> Drawing {
    if width <= 0.0 || height <= 0.0 {
        return drawing;
    }
    let drawing = drawing.fill(rectangle(x, y, width, height), pen.colours.wood);
    if !pen.is_fine {
        return drawing;
    }
    // The details are laid out along the plank, and mirrored in the diagonal for one that stands.
    let (length, depth) = (width.max(height), width.min(height));
    let shade = Paint::translucent(pen.colours.dark_wood, 55);
    let mut details = sheet()
        .fill(rectangle(0.0, 0.0, length, 0.8), Paint::translucent(Role::ArmyWhite, 35))
        .fill(rectangle(0.0, depth * 0.75, length, depth * 0.25), shade);
    for (start, level) in [(8.0, 0.3), (27.0, 0.55), (50.0, 0.35), (72.0, 0.5)] {
        if start + 18.0 < length {
            details = details.stroke(Shape::svg(format!("M{start} {}q7-.8 14 0", depth * level)), shade, 0.4);
        }
    }
    for along in [2.5, length - 2.5] {
        details = details.fill(Shape::circle((along, depth * 0.42), 0.7), pen.colours.hair);
    }
    let (along, across) = if width >= height { (1.0, 0.0) } else { (0.0, 1.0) };
    drawing.include(&details, Transform::from_row(along, across, across, along, x, y))
}
