//! Turns each frame into the bytes that change the last frame into it: first the text, then the pictures.

mod cursor;
mod pictures;
mod text;

use pictures::PicturePainter;
use text::TextPainter;

use super::graphics::Protocol;
use crate::ui::Frame;

const BEGIN_SYNCHRONIZED_UPDATE: &[u8] = b"\x1b[?2026h";
const END_SYNCHRONIZED_UPDATE: &[u8] = b"\x1b[?2026l";

#[derive(Default)]
pub struct Painter {
    text: TextPainter,
    /// `None` until a frame has a picture, so that a game without any pays nothing.
    pictures: Option<PicturePainter>,
    is_stale: bool,
}

impl Painter {
    /// Makes the next frame assume nothing about the screen.
    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Writes nothing if nothing has changed.
    pub fn paint(&mut self, frame: &Frame, protocol: Option<Protocol>, output: &mut Vec<u8>) {
        let start = output.len();
        output.extend(BEGIN_SYNCHRONIZED_UPDATE);
        if self.is_stale || self.pictures.as_ref().is_some_and(|pictures| !pictures.suits(frame, protocol)) {
            output.extend(self.picture_removal());
            *self = Self::default();
        }
        if let (None, Some(protocol)) = (&self.pictures, protocol) {
            self.pictures = PicturePainter::new(frame, protocol);
        }
        if let Some(pictures) = &mut self.pictures {
            self.text.paint(&frame.buffer, output, |index| pictures.note_overwritten(index));
            pictures.paint(frame, &mut self.text, output);
        } else {
            self.text.paint(&frame.buffer, output, |_| {});
        }
        if output.len() == start + BEGIN_SYNCHRONIZED_UPDATE.len() {
            output.truncate(start);
        } else {
            output.extend(END_SYNCHRONIZED_UPDATE);
        }
    }

    /// The bytes that take every picture off the screen and out of the terminal's memory.
    pub fn picture_removal(&self) -> Vec<u8> {
        self.pictures.as_ref().map(PicturePainter::removal).unwrap_or_default()
    }
}
