//! The loop that reads standard input on Unix.

use std::time::{Duration, Instant};
use std::{io, mem};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, read, retry_on_intr};

use super::Input;
use super::decoder::{Decoder, Event, Reply};
use crate::terminal::graphics::GraphicsReplies;
use crate::terminal::modes::REPORT_EVENT_TYPES;
use crate::terminal::query::PendingQuery;
use crate::terminal::{Message, Signal};

/// Reads and sends input until the terminal closes. While idle it blocks in `read`.
pub fn forward(query: &PendingQuery, send: impl Fn(Message)) {
    let mut decoder = Decoder::default();
    // The replies about pictures are collected and sent as one, so that no frame is drawn from only some.
    let mut graphics = GraphicsReplies::default();
    while let Some(events) = read_events(&mut decoder) {
        let read_at = Instant::now();
        for event in events {
            match event {
                Event::Input(input) => send(Message::Input(input, read_at)),
                Event::Reply(Reply::KeyboardFlags(flags)) => {
                    send(Message::Input(Input::ReportsReleases(flags & REPORT_EVENT_TYPES != 0), read_at));
                }
                Event::Reply(Reply::KittyGraphics) => graphics.has_kitty = true,
                Event::Reply(Reply::ColourRegisters(count)) => graphics.colour_registers = Some(count),
                Event::Reply(Reply::CellSize(cell)) => graphics.cell = Some(cell),
                Event::Reply(Reply::Name(name)) => graphics.name = name,
                Event::Reply(Reply::DeviceAttributes { has_sixel }) => {
                    let replies = GraphicsReplies { has_sixel, ..mem::take(&mut graphics) };
                    send(Message::Input(Input::Graphics(replies), read_at));
                    query.finish();
                }
            }
        }
    }
    // SIGHUP may never come, for example under `sudo` or after `disown`.
    send(Message::Signal(Signal::HangUp));
}

/// Waits for bytes or for the decoder's timeout. Returns `None` once the terminal has closed.
fn read_events(decoder: &mut Decoder) -> Option<Vec<Event>> {
    if decoder.timeout().is_some_and(|timeout| !wait_for_input(Some(timeout))) {
        return Some(decoder.time_out());
    }
    let mut buffer = [0; 4096];
    match retry_on_intr(|| read(io::stdin(), &mut buffer)) {
        // An earlier program can leave the terminal in non-blocking mode.
        Err(Errno::AGAIN) => wait_for_input(None).then(Vec::new),
        Ok(0) | Err(_) => None,
        Ok(length) => Some(decoder.decode(&buffer[..length])),
    }
}

/// Whether a read would return at once, with bytes or with the end of input.
fn wait_for_input(timeout: Option<Duration>) -> bool {
    let stdin = io::stdin();
    let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
    let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
    retry_on_intr(|| poll(&mut watched, timeout.as_ref())).is_ok()
        && watched[0].revents().intersects(PollFlags::IN | PollFlags::HUP)
}
