//! Turning the difference between two frames into few bytes.
//!
//! ratatui's backend resets its colours after every frame and sends cells in reading order.
//! Remembering the colours and grouping cells by them takes about a third of the bytes.

use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
const END_FRAME: &[u8] = b"\x1b[?2026l";

/// With more changes than this, cells mostly follow each other and grouping would only add jumps.
const MOST_CELLS_TO_GROUP: usize = 300;

const ATTRIBUTES: [(Modifier, &str); 3] =
    [(Modifier::BOLD, ";1"), (Modifier::UNDERLINED, ";4"), (Modifier::REVERSED, ";7")];

/// What is on the terminal, as far as it is known.
#[derive(Default)]
pub struct Painter {
    area: Rect,
    shown: Vec<Appearance>,
    cursor: Option<(usize, usize)>,
    pen: Option<Pen>,
    changed: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Pen {
    colour: Color,
    paper: Color,
    modifier: Modifier,
}

/// All that shows of a cell, in a third of its size.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Appearance {
    /// The canvas puts no more bytes in a cell than fit here.
    symbol: u64,
    paper: u32,
    /// The foreground, under the attributes.
    ink: u32,
}

const NO_INK: u32 = 0;

impl Appearance {
    #[inline]
    fn of(cell: &Cell) -> Self {
        let symbol = match cell.symbol().as_bytes() {
            &[byte] => byte.into(),
            bytes => bytes.iter().fold(0, |bytes, &byte| bytes << 8 | u64::from(byte)),
        };
        let ink = match cell.modifier {
            modifier if modifier.is_empty() && symbol == u64::from(b' ') => NO_INK,
            modifier => u32::from(modifier.bits()) << 25 | number_of(cell.fg),
        };
        Self { symbol, paper: number_of(cell.bg), ink }
    }
}

impl Painter {
    /// Looks for changes only in `part`, unless nothing is known of the terminal.
    pub fn paint(&mut self, frame: &Buffer, part: Rect, output: &mut Vec<u8>) -> io::Result<()> {
        let changed = self.take_changes(frame, part);
        if !changed.is_empty() {
            output.extend(BEGIN_FRAME);
            let width = usize::from(frame.area.width);
            for &index in &changed {
                self.paint_cell(&frame.content[index], (index % width, index / width), output)?;
            }
            output.extend(END_FRAME);
        }
        self.changed = changed;
        Ok(())
    }

    /// The cells to send, in the order to send them. From now on they count as shown.
    fn take_changes(&mut self, frame: &Buffer, part: Rect) -> Vec<usize> {
        let mut changed = std::mem::take(&mut self.changed);
        changed.clear();
        if self.area != frame.area {
            (self.area, self.cursor) = (frame.area, None);
            self.shown = frame.content.iter().map(Appearance::of).collect();
            changed.extend(0..frame.content.len());
            return changed;
        }
        for row in part.rows() {
            let first = usize::from(row.y) * usize::from(frame.area.width) + usize::from(row.x);
            let cells = self.shown[first..].iter_mut().zip(&frame.content[first..][..row.width.into()]);
            for (index, (old, cell)) in (first..).zip(cells) {
                let new = Appearance::of(cell);
                if *old != new {
                    *old = new;
                    changed.push(index);
                }
            }
        }
        if changed.len() <= MOST_CELLS_TO_GROUP {
            changed.sort_by_key(|&index| self.turn_of(self.shown[index]));
        } else {
            // Some fonts' blocks overhang their cell, and would leave slivers of the last page beside it.
            let mut marks = vec![false; frame.content.len() + 1];
            changed.drain(..).for_each(|index| marks[index.saturating_sub(1)..=index + 1].fill(true));
            changed.extend((0..frame.content.len()).filter(|&index| marks[index]));
        }
        changed
    }

    /// Orders cells so that those of one colour go together, starting with the colour in hand.
    fn turn_of(&self, cell: Appearance) -> (bool, u32, u32) {
        // A blank goes with the colour in hand, where it may save a jump.
        let ink = self.pen.filter(|_| cell.ink == NO_INK).map_or(cell.ink, |pen| number_of(pen.colour));
        (self.pen.is_none_or(|pen| number_of(pen.paper) != cell.paper), cell.paper, ink)
    }

    fn paint_cell(&mut self, cell: &Cell, (x, y): (usize, usize), output: &mut Vec<u8>) -> io::Result<()> {
        let symbol = cell.symbol();
        if symbol.is_empty() {
            return Ok(());
        }
        match self.cursor {
            Some(cursor) if cursor == (x, y) => {}
            Some((column, row)) if row == y && column < x => write!(output, "\x1b[{}C", x - column)?,
            _ => write!(output, "\x1b[{};{}H", y + 1, x + 1)?,
        }
        self.take_pen_for(cell, output)?;
        output.extend(symbol.as_bytes());
        self.cursor = is_surely_narrow(symbol).then_some((x + 1, y));
        Ok(())
    }

    fn take_pen_for(&mut self, cell: &Cell, output: &mut Vec<u8>) -> io::Result<()> {
        let start = output.len();
        let mut pen = match self.pen {
            Some(pen) if pen.modifier == cell.modifier => pen,
            _ => {
                output.extend(b";0");
                for (_, code) in ATTRIBUTES.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier)) {
                    output.extend(code.as_bytes());
                }
                Pen { colour: Color::Reset, paper: Color::Reset, modifier: cell.modifier }
            }
        };
        if pen.colour != cell.fg && !is_blank(cell) {
            pen.colour = cell.fg;
            write_colour(cell.fg, 30, output)?;
        }
        if pen.paper != cell.bg {
            pen.paper = cell.bg;
            write_colour(cell.bg, 40, output)?;
        }
        if output.len() > start {
            // The first code's separator becomes the opening of the sequence.
            output.splice(start..=start, *b"\x1b[");
            output.push(b'm');
        }
        self.pen = Some(pen);
        Ok(())
    }
}

/// Its foreground does not show.
fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && cell.modifier.is_empty()
}

/// Terminals disagree about other symbols, so after one of those the cursor is placed anew.
fn is_surely_narrow(symbol: &str) -> bool {
    let mut chars = symbol.chars();
    matches!((chars.next(), chars.next()), (Some(' '..='\u{52f}' | '\u{2500}'..='\u{259f}'), None))
}

/// A different number of 25 bits for each colour.
fn number_of(colour: Color) -> u32 {
    match colour {
        Color::Rgb(r, g, b) => u32::from_be_bytes([1, r, g, b]),
        Color::Indexed(index) => u32::from_be_bytes([0, 0, 1, index]),
        _ => 1,
    }
}

/// `base` is 30 for the foreground and 40 for the background.
fn write_colour(colour: Color, base: u8, output: &mut Vec<u8>) -> io::Result<()> {
    match colour {
        Color::Rgb(r, g, b) => write!(output, ";{};2;{r};{g};{b}", base + 8),
        Color::Indexed(index @ 0..8) => write!(output, ";{}", base + index),
        Color::Indexed(index @ 8..16) => write!(output, ";{}", base + 60 + (index - 8)),
        Color::Indexed(index) => write!(output, ";{};5;{index}", base + 8),
        _ => write!(output, ";{}", base + 9),
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU16;

    use super::*;
    use crate::dice::Dice;

    const COLOURS: [(Color, vt100::Color); 5] = [
        (Color::Reset, vt100::Color::Default),
        (Color::Indexed(3), vt100::Color::Idx(3)),
        (Color::Indexed(12), vt100::Color::Idx(12)),
        (Color::Indexed(200), vt100::Color::Idx(200)),
        (Color::Rgb(1, 2, 3), vt100::Color::Rgb(1, 2, 3)),
    ];

    fn emulated(colour: Color) -> vt100::Color {
        COLOURS.iter().find(|(ours, _)| *ours == colour).unwrap().1
    }

    #[test]
    fn a_terminal_shows_exactly_the_frame_after_any_run_of_changes() {
        let mut dice = Dice::new(7);
        let mut frame = Buffer::empty(Rect::new(0, 0, 30, 12));
        let mut terminal = vt100::Parser::new(NonZeroU16::new(12).unwrap(), NonZeroU16::new(30).unwrap(), 0);
        let mut painter = Painter::default();
        for _ in 0..200 {
            for _ in 0..dice.below(40) {
                let cell = &mut frame.content[dice.below(360)];
                cell.set_symbol(dice.pick(&[" ", " ", "a", "ж", "▄", "♞"]).unwrap());
                (cell.fg, cell.bg) = (dice.pick(&COLOURS).unwrap().0, dice.pick(&COLOURS).unwrap().0);
                cell.modifier = *dice.pick(&[Modifier::empty(), Modifier::BOLD, Modifier::REVERSED]).unwrap();
            }
            let mut output = Vec::new();
            painter.paint(&frame, frame.area, &mut output).unwrap();
            terminal.process(&output);
            for position in frame.area.positions() {
                let (cell, shown) =
                    (&frame[position], terminal.screen().cell(position.y, position.x).unwrap());
                assert_eq!((shown.contents(), shown.bgcolor()), (cell.symbol(), emulated(cell.bg)));
                assert_eq!(shown.inverse(), cell.modifier == Modifier::REVERSED);
                assert!(is_blank(cell) || shown.fgcolor() == emulated(cell.fg));
            }
        }
    }

    #[test]
    fn an_unchanged_frame_costs_nothing() {
        let (frame, mut painter) = (Buffer::with_lines(["arcade"]), Painter::default());
        painter.paint(&frame, frame.area, &mut Vec::new()).unwrap();
        let mut output = Vec::new();
        painter.paint(&frame, frame.area, &mut output).unwrap();
        assert_eq!(output, b"");
    }
}
