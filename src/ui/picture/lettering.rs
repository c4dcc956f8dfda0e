//! Letters and digits as strokes, so that a picture needs no font.

use super::{Drawing, Paint, Point, Shape, Transform};

/// The box of a capital, in the units of the paths below.
const WIDTH: f32 = 12.0;
const HEIGHT: f32 = 16.0;
/// From one character to the next.
const ADVANCE: f32 = 13.0;

/// A line of text. The weight is the stroke's width as a share of the capitals' height.
pub struct Lettering<'a> {
    pub text: &'a str,
    pub centre: Point,
    pub height: f32,
    pub weight: f32,
}

impl Lettering<'_> {
    #[cfg(test)]
    pub fn has(character: char) -> bool {
        !path(character).is_empty()
    }

    pub fn add_to(&self, drawing: Drawing, paint: impl Into<Paint>) -> Drawing {
        let (paint, zoom) = (paint.into(), self.height / HEIGHT);
        let width = ADVANCE * (self.text.chars().count() as f32 - 1.0) + WIDTH;
        self.text.chars().zip(0u8..).fold(drawing, |drawing, (character, index)| {
            let shape = Shape::svg(path(character));
            let transform =
                Transform::from_translate(ADVANCE * f32::from(index) - width / 2.0, -HEIGHT / 2.0)
                    .post_scale(zoom, zoom)
                    .post_translate(self.centre.0, self.centre.1);
            drawing
                .include(&Drawing::new(WIDTH, HEIGHT).stroke(shape, paint, self.weight * HEIGHT), transform)
        })
    }
}

/// Covers the Latin and Cyrillic capitals, the digits, and the letters of a board's files.
fn path(character: char) -> &'static str {
    match character {
        'A' | 'А' => "M0 16L6 0l6 16M2 11h8",
        'B' | 'В' => "M1 8h6a4 4 0 0 1 0 8H1V0h5a4 4 0 0 1 0 8",
        'C' | 'С' => "M12 2.5A7 8 0 1 0 12 13.5",
        'D' => "M1 0h3.5a7.5 8 0 0 1 0 16H1z",
        'E' | 'Е' => "M11 0H2v16h9M2 8h7",
        'F' => "M11 0H2v16M2 8h7",
        'G' => "M11.5 2A7 8 0 1 0 12 13.5V9H7.5",
        'H' | 'Н' => "M1 0v16M11 0v16M1 8h10",
        'I' => "M6 0v16M3 0h6M3 16h6",
        'J' | 'Ј' => "M10 0v11.5a4.5 4.5 0 0 1-9 0",
        'K' | 'К' => "M1.5 0v16M11 0L1.5 10M5 6.5L11.5 16",
        'L' => "M2 0v16h9",
        'M' | 'М' => "M-.5 16V0L6 11l6.5-11v16",
        'N' => "M1 16V0l10 16V0",
        'O' | 'О' => "M6 0a6.5 8 0 0 0 0 16A6.5 8 0 0 0 6 0z",
        'P' | 'Р' => "M2 16V0h5a4.5 4.5 0 0 1 0 9H2",
        'Q' => "M6 0a6.5 8 0 0 0 0 16A6.5 8 0 0 0 6 0zM7 11l5 6",
        'R' => "M1.5 16V0h5a4.5 4.5 0 0 1 0 9h-5M6.5 9l5 7",
        'S' => "M10.5 2C8-1.5 1.5-.5 1.5 4c0 5 9.5 3 9.5 8 0 4.5-7.5 5.5-10 1.5",
        'T' | 'Т' => "M0 0h12M6 0v16",
        'U' => "M1 0v11a5 5 0 0 0 10 0V0",
        'V' => "M0 0l6 16 6-16",
        'W' => "M-1.5 0l3.5 16 4-12 4 12 3.5-16",
        'X' | 'Х' => "M1 0l10 16M11 0L1 16",
        'Y' => "M0 0l6 9 6-9M6 9v7",
        'Z' => "M1 0h10L1 16h10",
        'Б' => "M10.5 0H1.5v16H7a4.6 4.6 0 0 0 0-9.2H1.5",
        'Г' => "M11 0H2.5v16",
        'Д' => "M0 18.5V15h12v3.5M1.5 15Q4 11 4 0h6.5v15",
        'Ђ' => "M-1 0h10M3 0v16M3 7h4.5a4.5 4.5 0 0 1 0 9",
        'Ж' => "M6 0v16M-1 0l5 8-5.5 8M13 0L8 8l5.5 8M4 8h4",
        'З' => "M1.5 1.5C8-3 15 6 5 7.5 16 8 10 20 1 14.5",
        'И' => "M1 0v16L11 0v16",
        'Й' => "M1 0v16L11 0v16M3.5-3.5q2.5 2 5 0",
        'Л' => "M0 16Q3.5 16 3.5 0H11v16",
        'Љ' => "M-2 16Q1 16 1 0h5.5v16h3a4.5 4.5 0 0 0 0-9h-3",
        'Њ' => "M-1 0v16M6 0v16h3a4.5 4.5 0 0 0 0-9H-1",
        'П' => "M1 16V0h10v16",
        'Ћ' => "M-1 0h10M3 0v16M3 7h4.5Q12 7 12 11v5",
        'У' => "M.5 0l6 11M11.5 0L6 13.5Q5 16.5 2 16",
        'Ф' => "M6 0v16M6 2.5a7 5.5 0 0 0 0 11 7 5.5 0 0 0 0-11",
        'Ц' => "M1 0v16h11.5v3M10 0v16",
        'Ч' => "M1 0v5q0 4.5 4.5 4.5H11M11 0v16",
        'Џ' => "M1 0v16h10V0M6 16v3.5",
        'Ш' => "M-1 0v16h14V0M6 0v16",
        'Щ' => "M-1.5 0v16H14v3M5.2 0v16M12 0v16",
        'Ъ' => "M-1 0h4v16h4.5a4.6 4.6 0 0 0 0-9.2H3",
        'Ы' => "M-1 0v16h4a4.6 4.6 0 0 0 0-9.2h-4M12.5 0v16",
        'Ь' => "M2 0v16h4.5a4.6 4.6 0 0 0 0-9.2H2",
        'Э' => "M0 2.5A7 8 0 1 1 0 13.5M5 8h7",
        'Ю' => "M-1.5 0v16M-1.5 8h4M8.2 0a5.4 8 0 0 0 0 16 5.4 8 0 0 0 0-16",
        'Я' => "M10.5 16V0h-5a4.5 4.5 0 0 0 0 9h5M5.5 9l-5 7",
        '-' | '‐' | '‑' | '–' => "M3 9h6",
        '\'' | '’' | '‘' | 'ʼ' => "M6.5 0L5.5 4",
        '0' => "M6 0C0 0 0 16 6 16S12 0 6 0z",
        '1' => "M3 3l4-3v16",
        '2' => "M2 3c1-4 8.5-4 8.5 1.5C10.5 8 5 11 1.5 16h9",
        '3' => "M2 1.5C6-2 14 4 5.5 7.5 15 9 9 20 1.5 14.5",
        '4' => "M8.5 16V0L1 11.5h10.5",
        '5' => "M10 0H3l-.5 7C14 3 13 21 1.5 14.5",
        '6' => "M9 0C4 0 1.5 5 1.5 11a4.5 5 0 1 0 0-.1",
        '7' => "M1.5 0h9L4.5 16",
        '8' => "M6 7.5A3.8 3.75 0 0 0 6 0a3.8 3.75 0 0 0 0 7.5A4.5 4.25 0 0 0 6 16a4.5 4.25 0 0 0 0-8.5",
        '9' => "M3 16c5 0 7.5-5 7.5-11a4.5 5 0 1 0 0 .1",
        'a' => "M2.5 6C6 3.5 10 5 10 8v8M10 10C-1 8-1 20 10 14",
        'b' => "M2 0v16M2 10.5a4.5 5.5 0 1 0 0-.1",
        'c' => "M10 6.5a5 5.5 0 1 0 0 8",
        'd' => "M10.5 0v16M10.5 10.5a4.5 5.5 0 1 0 0 .1",
        'e' => "M1.5 10.5h9C10.5 3 1.5 3 1.5 10.5c0 5.5 5.5 6.5 8.5 4.5",
        'f' => "M10 0C6 0 5.5 1 5.5 4v12M2.5 5.5h7",
        'g' => "M10.5 5v11c0 4.5-6 5-8 3M10.5 10a4.5 5 0 1 0 0 .1",
        'h' => "M2 0v16M2 9c1-5 8-5.5 8 0v7",
        'i' => "M6 5.5V16M6 .5v.1",
        'j' => "M7 5.5V17q0 3-3.5 3M7 .5v.1",
        'k' => "M2.5 0v16M10 5l-7.5 7M5.5 9.5l5 6.5",
        'l' => "M5.5 0v13q0 3 3 3",
        _ => "",
    }
}
