//! Diffs each frame's cells against the last, and encodes the changes as escape sequences.
//!
//! ratatui's backend resets its colours after every frame and sends cells in reading order.
//! Remembering the colours and grouping cells by them takes about a third of the bytes.

use ratatui::layout::{Position, Rect};

use super::cursor::Cursor;
use crate::ui::{CellBuffer, PackedCell};

/// With more changes than this, cells mostly follow each other and grouping would only add cursor moves.
const MAX_CELLS_TO_GROUP: usize = 300;

/// Most cells do not change, so they are compared this many at a time.
const CELLS_PER_RUN: usize = 32;

/// A copy of what the terminal shows, against which the next frame is compared.
#[derive(Default)]
pub struct TextPainter {
    area: Rect,
    shown: Vec<PackedCell>,
    cursor: Cursor,
}

impl TextPainter {
    /// Calls `on_write` with the index of each cell that it writes.
    pub fn paint(&mut self, frame: &CellBuffer, output: &mut Vec<u8>, mut on_write: impl FnMut(usize)) {
        let written = |index: &usize| on_write(*index);
        let all = 0..frame.cells.len();
        if self.area != frame.area {
            (self.area, self.cursor.position) = (frame.area, None);
            self.shown.clone_from(&frame.cells);
            return self.send(all.inspect(written), output);
        }
        let mut changed = self.take_changes(frame);
        if changed.len() > MAX_CELLS_TO_GROUP {
            // Some fonts' blocks overhang their cell, and would leave slivers of the last page beside it.
            let mut marks = vec![false; all.end + 1];
            changed.into_iter().for_each(|index| marks[index.saturating_sub(1)..=index + 1].fill(true));
            self.send(all.filter(|&index| marks[index]).inspect(written), output);
        } else if !changed.is_empty() {
            changed.sort_unstable_by_key(|&index| (self.cursor.sort_key(self.shown[index]), index));
            self.send(changed.into_iter().inspect(written), output);
        }
    }

    /// Moves the cursor for a picture, which may then leave it anywhere.
    pub fn move_to(&mut self, position: Position, output: &mut Vec<u8>) {
        self.cursor.move_to((position.x.into(), position.y.into()), output);
        self.cursor.position = None;
    }

    /// Erases these cells, with any picture in them, and writes their text again.
    pub fn erase_and_rewrite(&mut self, cells: Rect, output: &mut Vec<u8>) {
        for y in usize::from(cells.top())..cells.bottom().into() {
            let row = y * usize::from(self.area.width);
            let (mut left, right) = (usize::from(cells.left()), usize::from(cells.right()));
            // Erasing the second half of a wide character erases the first too.
            if self.shown[row + left].symbol().is_empty() {
                left = left.saturating_sub(1);
            }
            self.cursor.erase((left, y), right - left, output);
            self.send(row + left..row + right, output);
        }
    }

    /// Copies the cells that differ into `self.shown`, and returns their indices.
    fn take_changes(&mut self, frame: &CellBuffer) -> Vec<usize> {
        let mut changed = Vec::with_capacity(CELLS_PER_RUN);
        let runs = self.shown.chunks_mut(CELLS_PER_RUN).zip(frame.cells.chunks(CELLS_PER_RUN));
        for (start, (old, new)) in (0..).step_by(CELLS_PER_RUN).zip(runs) {
            if PackedCell::any_differs(old, new) {
                changed.extend((0..new.len()).filter(|&at| old[at] != new[at]).map(|at| start + at));
                old.copy_from_slice(new);
            }
        }
        changed
    }

    fn send(&mut self, cells: impl IntoIterator<Item = usize>, output: &mut Vec<u8>) {
        let width = usize::from(self.area.width);
        for index in cells {
            self.cursor.write(&self.shown[index], (index % width, index / width), output);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU16;

    use ratatui::style::{Color, Modifier};

    use super::*;
    use crate::rng::SeededRng;

    const COLOURS: [(Color, vt100::Color); 5] = [
        (Color::Reset, vt100::Color::Default),
        (Color::Indexed(3), vt100::Color::Idx(3)),
        (Color::Indexed(12), vt100::Color::Idx(12)),
        (Color::Indexed(200), vt100::Color::Idx(200)),
        (Color::Rgb(1, 2, 3), vt100::Color::Rgb(1, 2, 3)),
    ];

    fn blank_frame() -> CellBuffer {
        let mut frame = CellBuffer::default();
        frame.reset(Rect::new(0, 0, 30, 12), Color::Reset);
        frame
    }

    fn emulated(colour: Color) -> vt100::Color {
        COLOURS.iter().find(|(ours, _)| *ours == colour).unwrap().1
    }

    #[test]
    fn a_terminal_shows_exactly_the_frame_after_any_run_of_changes() {
        let mut rng = SeededRng::new(7);
        let mut frame = blank_frame();
        let mut terminal = vt100::Parser::new(NonZeroU16::new(12).unwrap(), NonZeroU16::new(30).unwrap(), 0);
        let mut painter = TextPainter::default();
        for _ in 0..200 {
            for _ in 0..rng.below(40) {
                let symbol = *rng.pick(&[' ', ' ', 'a', 'ж', '▄', '♞']).unwrap();
                let (fg, bg) = (rng.pick(&COLOURS).unwrap().0, rng.pick(&COLOURS).unwrap().0);
                let modifier = *rng.pick(&[Modifier::empty(), Modifier::BOLD, Modifier::REVERSED]).unwrap();
                frame.cells[rng.below(360)] = PackedCell::new(symbol, fg, bg, modifier);
            }
            let mut output = Vec::new();
            painter.paint(&frame, &mut output, |_| {});
            terminal.process(&output);
            let unpacked = frame.unpack();
            for position in frame.area.positions() {
                let (cell, shown) =
                    (&unpacked[position], terminal.screen().cell(position.y, position.x).unwrap());
                assert_eq!((shown.contents(), shown.bgcolor()), (cell.symbol(), emulated(cell.bg)));
                assert_eq!(shown.inverse(), cell.modifier == Modifier::REVERSED);
                let is_blank = cell.symbol() == " " && cell.modifier.is_empty();
                assert!(is_blank || shown.fgcolor() == emulated(cell.fg));
            }
        }
    }

    #[test]
    fn an_unchanged_frame_writes_nothing() {
        let (frame, mut painter) = (blank_frame(), TextPainter::default());
        painter.paint(&frame, &mut Vec::new(), |_| {});
        let mut output = Vec::new();
        painter.paint(&frame, &mut output, |_| {});
        assert_eq!(output, b"");
    }
}
