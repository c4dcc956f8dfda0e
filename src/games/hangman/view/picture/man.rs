//! The man, part by part.

use super::brush::{Brush, Point};
use crate::ui::{Colour, Role};

/// Head, body, two arms and two legs.
pub const PARTS: u32 = 6;
/// From the top of his head to his soles.
pub const MAN_HEIGHT: f32 = 17.0;
/// Where his raised hand is, from the top left of his head.
pub const RAISED_HAND: Point = (9.0, 3.0);

const SKIN: Colour = Role::BlockOrange.mix(Role::ArmyWhite, 58);
const HAIR: Colour = Role::BlockOrange.mix(Role::ArmyBlack, 50);
const FEATURES: Colour = Role::BlockBlue.mix(Role::ArmyBlack, 85);
const SLEEVE: Colour = Role::BlockPurple.mix(Role::ArmyBlack, 18);
const TROUSERS: Colour = Role::BlockBlue.mix(Role::ArmyBlack, 22);
const SHOE: Colour = Role::BlockRed.mix(Role::ArmyBlack, 15);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Happy,
    Calm,
    Worried,
    Sad,
    Dead,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arms {
    Down,
    OneUp,
    BothUp,
}

pub struct Man {
    /// The top left of his head.
    pub corner: Point,
    /// The horizontal shear of his body, for swinging.
    pub lean: f32,
    pub parts: u32,
    pub mood: Mood,
    pub arms: Arms,
}

impl Man {
    pub fn paint(&self, brush: &mut Brush) {
        let origin = brush.snapped(self.corner);
        let at = |x: f32, y: f32| (origin.0 + x + self.lean * (y - 7.0).max(0.0), origin.1 + y);
        for (part, x, toe) in [(5, 1.0, 0.0), (6, 4.0, 4.0)] {
            if self.parts >= part {
                brush.stroke(at(x, 12.0), at(x, 16.0), 2.0, TROUSERS);
                brush.rectangle(at(toe, 16.0), (3.0, 1.0), SHOE);
            }
        }
        for (part, side, is_up) in [(3, -1.0, self.arms == Arms::BothUp), (4, 1.0, self.arms != Arms::Down)] {
            let (reach, wrist, hand) = if is_up { (6.0, 4.0, 3.0) } else { (4.8, 11.0, 11.0) };
            if self.parts >= part {
                let shoulder = if is_up { 9.0 } else { 7.0 };
                brush.stroke(at(2.5 + 2.2 * side, shoulder), at(2.5 + reach * side, wrist), 2.0, SLEEVE);
                brush.oval(at(2.5 + (reach - 0.3) * side, hand), (2.0, 1.6), SKIN);
            }
        }
        if self.parts >= 2 {
            brush.stroke(at(1.0, 7.0), at(1.0, 12.0), 5.0, Role::BlockPurple);
            brush.stroke(at(1.0, 12.0), at(1.0, 13.0), 5.0, TROUSERS);
        }
        if self.parts >= 1 {
            brush.oval(origin, (7.0, 7.0), SKIN);
            brush.oval_top(origin, (7.0, 7.0), 2.0, HAIR);
            self.paint_face(brush, origin);
        }
    }

    fn paint_face(&self, brush: &mut Brush, (left, top): Point) {
        // Features are drawn in whole pixels, mirrored about the middle, so that no scale skews them.
        let pixel = brush.pixel();
        let size = (7.0 / pixel).round();
        let face = FACES.iter().rev().find(|face| face.size <= size).unwrap_or(&FACES[0]);
        let zoom = (size / face.size).floor().max(1.0);
        let margin = ((size - face.size * zoom) / 2.0).floor();
        let first_row = (2.0 / pixel).round() + margin;
        for (row, line) in face.moods[self.mood as usize].iter().enumerate() {
            for (column, mark) in line.char_indices().filter(|&(_, mark)| mark != '.') {
                let colour = if mark == '#' { FEATURES } else { Role::BlockRed.into() };
                let from_edge = margin + column as f32 * zoom;
                let y = top + (first_row + row as f32 * zoom) * pixel;
                for x in [from_edge, size - from_edge - zoom] {
                    brush.rectangle((left + x * pixel, y), (zoom * pixel, zoom * pixel), colour);
                }
            }
        }
    }
}

/// The left half of a face below the hair, for each [`Mood`]: `#` is dark and `o` is red.
struct Face {
    /// The width of the smallest head that it suits, in pixels.
    size: f32,
    moods: [&'static [&'static str]; 5],
}

const FACES: [Face; 5] = [
    Face { size: 4.0, moods: [&[".#"], &[".#"], &[".#"], &[".#"], &[".#"]] },
    Face {
        size: 6.0,
        moods: [
            &[".#.", "...", "..o"],
            &[".#.", "...", "..#"],
            &[".#.", "...", "..#"],
            &[".#.", "...", "..#"],
            &[".#.", "...", "..o", "..o"],
        ],
    },
    Face {
        size: 7.0,
        moods: [
            &["....", "..#.", ".o..", "..##"],
            &["....", "..#.", "....", "..oo"],
            &["....", "..#.", "....", "...#"],
            &["..#.", "....", "...#", "..#."],
            &["....", ".##.", "....", "...o", "...o"],
        ],
    },
    Face {
        size: 10.0,
        moods: [
            &[".....", "...#.", ".o...", "..#..", "...##"],
            &[".....", "...#.", "...#.", ".....", "...##"],
            &["..##.", ".....", "...#.", ".....", "....#", "....#"],
            &[".....", "...#.", ".....", ".....", "...##", "..#.."],
            &[".#.#.", "..#..", ".#.#.", ".....", "...##", "....o"],
        ],
    },
    Face {
        size: 15.0,
        moods: [
            &["", "....##..", "....##..", "", "..oo....", "....#...", ".....###", "......oo"],
            &["", "....##..", "....##..", "....##..", "", "", "", ".....###"],
            &[".....#..", "...##...", "", "....##..", "....##..", "", "......##", "......#o", "......##"],
            &[".....#..", "...##...", "", "....##..", "....##..", "", "", ".....###", "....#..."],
            &["", "...#.#..", "....#...", "...#.#..", "", "", ".....###", "......oo", "......oo"],
        ],
    },
];
