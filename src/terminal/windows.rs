//! The counterpart of `unix.rs` for Windows, which has no signals or job control.

use std::fs::File;
use std::io::{self, Write};

use crossterm::QueueableCommand;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};

use super::Message;

/// Windows reports key releases without being asked.
pub const ALWAYS_REPORTS_RELEASES: bool = true;
pub const HAS_JOB_CONTROL: bool = false;
/// crossterm would deliver the terminal's replies as keys.
pub const READS_REPLIES: bool = false;

pub struct Signals;

impl Signals {
    pub fn catch() -> io::Result<Self> {
        Ok(Self)
    }

    pub(super) fn forward(self, _send: impl Fn(Message)) {}
}

pub fn survive_file_size_limit() -> io::Result<()> {
    Ok(())
}

pub fn reraise(_signal: i32) {}

pub fn stop_process() {}

pub fn stop_process_group() {}

/// The console has no non-blocking writes.
pub fn open_non_blocking() -> Option<File> {
    None
}

pub fn report_mouse(on: bool, output: &mut impl Write) -> io::Result<()> {
    if on { output.queue(EnableMouseCapture) } else { output.queue(DisableMouseCapture) }.map(drop)
}
