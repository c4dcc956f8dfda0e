//! The terminal's cursor and colours, and the escape sequences that change them.

use ratatui::style::{Color, Modifier};

use super::appearance::{Appearance, Foreground, Paint};

const ATTRIBUTES: [(Modifier, usize); 3] =
    [(Modifier::BOLD, 1), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];
const FOREGROUND: usize = 30;
const BACKGROUND: usize = 40;

/// Each part is absent while it is not known.
#[derive(Default)]
pub struct Pen {
    pub place: Option<(usize, usize)>,
    colours: Option<(Paint, Foreground)>,
}

impl Pen {
    /// Orders cells so that those of one colour go together, starting with the colour in hand.
    pub fn turn_of(&self, cell: Appearance) -> (bool, Paint, Foreground) {
        let Some((bg, fg)) = self.colours else { return (true, cell.bg, cell.fg) };
        // A blank goes with the colour in hand, where it may save a jump.
        (bg != cell.bg, cell.bg, if cell.fg == Foreground::NONE { fg } else { cell.fg })
    }

    #[inline]
    pub fn write(&mut self, cell: &Appearance, (x, y): (usize, usize), output: &mut Vec<u8>) {
        if cell.symbol().is_empty() {
            return;
        }
        match self.place {
            Some(place) if place == (x, y) => {}
            Some((column, row)) if row == y && column < x => sequence(&[x - column], b'C', output),
            _ => sequence(&[y + 1, x + 1], b'H', output),
        }
        let suits =
            |fg: Foreground| fg == cell.fg || (cell.fg == Foreground::NONE && fg.modifier().is_empty());
        if !self.colours.is_some_and(|(bg, fg)| bg == cell.bg && suits(fg)) {
            self.dip(cell, output);
        }
        match cell.symbol() {
            &[byte] => output.push(byte),
            bytes => output.extend_from_slice(bytes),
        }
        self.place = cell.is_surely_narrow().then_some((x + 1, y));
    }

    fn dip(&mut self, cell: &Appearance, output: &mut Vec<u8>) {
        output.extend(b"\x1b[");
        let modifier = cell.fg.modifier();
        let (bg, old) = match self.colours {
            Some((bg, fg)) if fg.modifier() == modifier => (bg, fg.paint()),
            _ => {
                parameters(&[0], output);
                for (_, code) in ATTRIBUTES.into_iter().filter(|&(flag, _)| modifier.contains(flag)) {
                    parameters(&[code], output);
                }
                (Paint::DEFAULT, Paint::DEFAULT)
            }
        };
        let new = if cell.fg == Foreground::NONE { old } else { cell.fg.paint() };
        if new != old {
            colour_parameters(new, FOREGROUND, output);
        }
        if cell.bg != bg {
            colour_parameters(cell.bg, BACKGROUND, output);
        }
        end_sequence(b'm', output);
        self.colours = Some((cell.bg, Foreground::new(new, modifier)));
    }
}

fn colour_parameters(paint: Paint, base: usize, output: &mut Vec<u8>) {
    match paint.colour() {
        Color::Rgb(r, g, b) => parameters(&[base + 8, 2, r.into(), g.into(), b.into()], output),
        Color::Indexed(index @ 0..8) => parameters(&[base + usize::from(index)], output),
        Color::Indexed(index @ 8..16) => parameters(&[base + 60 + usize::from(index - 8)], output),
        Color::Indexed(index) => parameters(&[base + 8, 5, index.into()], output),
        _ => parameters(&[base + 9], output),
    }
}

fn sequence(numbers: &[usize], letter: u8, output: &mut Vec<u8>) {
    output.extend(b"\x1b[");
    parameters(numbers, output);
    end_sequence(letter, output);
}

/// Each with a separator after it.
fn parameters(numbers: &[usize], output: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    for &number in numbers {
        output.extend(digits.format(number).as_bytes());
        output.push(b';');
    }
}

/// The letter takes the last separator's place.
fn end_sequence(letter: u8, output: &mut Vec<u8>) {
    output.pop();
    output.push(letter);
}
