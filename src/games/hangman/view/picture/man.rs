//! The man, part by part, with the top of his head at the origin.

use super::{Pen, sheet};
use crate::ui::Role;
use crate::ui::picture::{Bounds, Drawing, Paint, Point, Shape, Transform};

pub const MAN_HEIGHT: f32 = 60.0;
pub const RAISED_HAND: Point = (22.0, 20.0);
const LOWERED_HAND: Point = (17.0, 42.0);
const SHOULDER: Point = (7.0, 32.0);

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
    /// How many he has of his head, body, two arms and two legs.
    pub parts: u32,
    pub mood: Mood,
    pub arms: Arms,
}

impl Man {
    pub fn draw(&self, pen: Pen) -> Drawing {
        let colours = pen.colours;
        let limbs = [
            (5, -1.0, leg(pen)),
            (6, 1.0, leg(pen)),
            (3, -1.0, arm(pen, self.arms == Arms::BothUp)),
            (4, 1.0, arm(pen, self.arms != Arms::Down)),
        ];
        let mut man = sheet();
        for (_, side, limb) in limbs.iter().filter(|(part, ..)| self.parts >= *part) {
            man = man.include(limb, Transform::from_scale(*side, 1.0));
        }
        if self.parts >= 2 {
            man = man
                .fill(Shape::svg("M-8 42h16v3q0 3-3 3H-5q-3 0-3-3z"), colours.trousers)
                .fill(Shape::svg("M-8.5 44V33q0-6 6-6h5q6 0 6 6v11z"), colours.shirt);
        }
        if self.parts >= 2 && pen.is_fine {
            let stripes = Shape::svg("M-8.5 33.5h17v2h-17zM-8.5 38.5h17v2h-17z");
            man = man.fill(stripes, Paint::translucent(Role::ArmyWhite, 70));
        }
        man.include(&self.head(pen), Transform::identity())
    }

    fn head(&self, pen: Pen) -> Drawing {
        let colours = pen.colours;
        let mut head = sheet().fill(Shape::circle((0.0, 14.0), 14.0), colours.skin);
        if pen.is_fine {
            for side in [-1.0, 1.0] {
                let cheek = Shape::ellipse(Bounds::around((9.0 * side, 19.0), 4.6, 3.0));
                head = head
                    .fill(Shape::circle((13.8 * side, 15.5), 2.6), colours.skin)
                    .fill(cheek, Paint::translucent(Role::BlockRed, 45));
            }
        }
        let hair = if pen.has_thin_lines() {
            "M-14.3 14C-17-5 17-5 14.3 14Q12 11 11 6.5C6 9 0 8 -3 5.5Q-6 8.5-11 8Q-12 12-14.3 14z"
        } else {
            "M-14 8Q-11 0-6 0H6Q11 0 14 8z"
        };
        let head = head.fill(Shape::svg(hair), colours.hair);
        let eye = self.eye(pen);
        let head = head.include(&eye, Transform::identity()).include(&eye, Transform::from_scale(-1.0, 1.0));
        match self.mood {
            Mood::Happy => head.fill(Shape::svg("M-5.5 19.5h11a5.5 5.5 0 0 1-11 0z"), colours.features),
            Mood::Worried => {
                head.fill(Shape::ellipse(Bounds::around((0.0, 22.0), 4.4, 4.8)), colours.features)
            }
            Mood::Calm => head.stroke(Shape::svg("M-3 21.5q3 1.6 6 0"), colours.features, pen.line),
            Mood::Sad | Mood::Dead => head.stroke(Shape::svg("M-4 23q4-3.5 8 0"), colours.features, pen.line),
        }
    }

    /// The eye on the right, with its brow.
    fn eye(&self, pen: Pen) -> Drawing {
        let colour = pen.colours.features;
        let line = |path: &'static str| sheet().stroke(Shape::svg(path), colour, pen.line);
        match self.mood {
            Mood::Dead if pen.has_thin_lines() => line("M3.5 12l5 5m0-5l-5 5"),
            Mood::Dead => line("M4 14h4.5"),
            Mood::Happy if pen.has_thin_lines() => line("M3.2 15.5q2.8-4.5 5.6 0"),
            _ if !pen.is_fine => sheet().fill(Shape::circle((6.0, 14.0), 2.4), colour),
            mood => {
                let brow = if mood == Mood::Calm { "" } else { "M3.5 9.8l4.5 1.4" };
                sheet()
                    .stroke(Shape::svg(brow), colour, 0.8)
                    .fill(Shape::ellipse(Bounds::around((5.6, 15.0), 3.8, 4.6)), colour)
                    .fill(Shape::circle((6.2, 14.1), 0.7), Role::ArmyWhite)
            }
        }
    }
}

fn arm(pen: Pen, is_raised: bool) -> Drawing {
    let hand = if is_raised { RAISED_HAND } else { LOWERED_HAND };
    let elbow = if is_raised { (17.0, 31.0) } else { (14.0, 34.0) };
    let path = format!("M{} {}Q{} {} {} {}", SHOULDER.0, SHOULDER.1, elbow.0, elbow.1, hand.0, hand.1);
    sheet()
        .stroke(Shape::svg(path), pen.colours.sleeves, 5.2)
        .fill(Shape::circle(hand, 3.2), pen.colours.skin)
}

fn leg(pen: Pen) -> Drawing {
    sheet().stroke(Shape::svg("M4.8 46L6 55"), pen.colours.trousers, 6.0).stroke(
        Shape::svg("M5 58h5"),
        pen.colours.shoes,
        4.2,
    )
}
