//! The terminal's cursor position and current style, and the escape sequences that change them.

use ratatui::style::{Color, Modifier};

use crate::ui::{Foreground, PackedCell, PackedColour};

const SGR_ATTRIBUTES: [(Modifier, usize); 3] =
    [(Modifier::BOLD, 1), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];
const SGR_FOREGROUND: usize = 30;
const SGR_BACKGROUND: usize = 40;

/// What the terminal will use for the next character. A field is `None` while it is unknown.
#[derive(Default)]
pub struct Cursor {
    pub position: Option<(usize, usize)>,
    style: Option<(PackedColour, Foreground)>,
}

impl Cursor {
    /// Orders cells so that those of one colour go together, starting with the current background.
    pub fn sort_key(&self, cell: PackedCell) -> (bool, PackedColour, Foreground) {
        let Some((bg, fg)) = self.style else { return (true, cell.bg, cell.fg) };
        // A blank suits any foreground. Sorting it with the current one may save a cursor move.
        (bg != cell.bg, cell.bg, if cell.fg == Foreground::NONE { fg } else { cell.fg })
    }

    #[inline]
    pub fn write(&mut self, cell: &PackedCell, (x, y): (usize, usize), output: &mut Vec<u8>) {
        if cell.symbol().is_empty() {
            return;
        }
        self.move_to((x, y), output);
        let fg_matches =
            |fg: Foreground| fg == cell.fg || (cell.fg == Foreground::NONE && fg.modifier().is_empty());
        if !self.style.is_some_and(|(bg, fg)| bg == cell.bg && fg_matches(fg)) {
            self.set_style(cell, output);
        }
        match cell.symbol() {
            &[byte] => output.push(byte),
            bytes => output.extend_from_slice(bytes),
        }
        self.position = cell.is_known_narrow().then_some((x + 1, y));
    }

    #[inline]
    pub fn move_to(&mut self, (x, y): (usize, usize), output: &mut Vec<u8>) {
        match self.position.replace((x, y)) {
            Some(position) if position == (x, y) => {}
            Some((column, row)) if row == y && column < x => sequence(&[x - column], b'C', output),
            _ => sequence(&[y + 1, x + 1], b'H', output),
        }
    }

    /// Erases `columns` cells from this position, and leaves the cursor there.
    pub fn erase(&mut self, position: (usize, usize), columns: usize, output: &mut Vec<u8>) {
        self.move_to(position, output);
        sequence(&[columns], b'X', output);
    }

    /// Writes one SGR sequence with only the parameters that change.
    fn set_style(&mut self, cell: &PackedCell, output: &mut Vec<u8>) {
        output.extend(b"\x1b[");
        let modifier = cell.fg.modifier();
        let (bg, old) = match self.style {
            Some((bg, fg)) if fg.modifier() == modifier => (bg, fg.colour()),
            _ => {
                parameters(&[0], output);
                for (_, code) in SGR_ATTRIBUTES.into_iter().filter(|&(flag, _)| modifier.contains(flag)) {
                    parameters(&[code], output);
                }
                (PackedColour::DEFAULT, PackedColour::DEFAULT)
            }
        };
        let new = if cell.fg == Foreground::NONE { old } else { cell.fg.colour() };
        if new != old {
            colour_parameters(new, SGR_FOREGROUND, output);
        }
        if cell.bg != bg {
            colour_parameters(cell.bg, SGR_BACKGROUND, output);
        }
        end_sequence(b'm', output);
        self.style = Some((cell.bg, Foreground::new(new, modifier)));
    }
}

fn colour_parameters(colour: PackedColour, base: usize, output: &mut Vec<u8>) {
    match colour.unpack() {
        Color::Rgb(r, g, b) => parameters(&[base + 8, 2, r.into(), g.into(), b.into()], output),
        Color::Indexed(index @ 0..8) => parameters(&[base + usize::from(index)], output),
        Color::Indexed(index @ 8..16) => parameters(&[base + 60 + usize::from(index - 8)], output),
        Color::Indexed(index) => parameters(&[base + 8, 5, index.into()], output),
        _ => parameters(&[base + 9], output),
    }
}

fn sequence(numbers: &[usize], final_byte: u8, output: &mut Vec<u8>) {
    output.extend(b"\x1b[");
    parameters(numbers, output);
    end_sequence(final_byte, output);
}

/// Writes each number with a semicolon after it.
fn parameters(numbers: &[usize], output: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    for &number in numbers {
        output.extend(digits.format(number).as_bytes());
        output.push(b';');
    }
}

/// Replaces the last semicolon with the sequence's final byte.
fn end_sequence(final_byte: u8, output: &mut Vec<u8>) {
    output.pop();
    output.push(final_byte);
}
