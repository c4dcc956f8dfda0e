//! The terminal: setting and restoring its modes, reading input and signals, and painting frames.

mod capabilities;
mod input;
mod modes;
mod painter;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use anyhow::{Result, ensure};
use crossterm::QueueableCommand;
use crossterm::clipboard::CopyToClipboard;
use ratatui::layout::Size;

pub use capabilities::Capabilities;
pub use input::Input;
pub use modes::{Keyboard, Reporting};
use painter::Painter;
pub use system::{ALWAYS_REPORTS_RELEASES, Signals, reraise, stop_process};

use crate::ui::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Signal {
    /// The signal with this number, such as SIGTERM, asks the process to end.
    Terminate(i32),
    /// The terminal has closed.
    HangUp,
    /// SIGTSTP.
    Stop,
    /// SIGCONT.
    Continue,
}

/// An event that wakes the main loop.
#[derive(Debug)]
pub enum Message {
    /// Input, and when it was read.
    Input(Input, Instant),
    Signal(Signal),
    /// A worker thread has a result.
    Wake,
}

/// The terminal in raw mode on the alternate screen. Dropping it restores the terminal.
pub struct Terminal {
    painter: Painter,
    reporting: Reporting,
    /// Buffered output, so that each frame is sent in one write.
    output: Vec<u8>,
}

/// Fails unless standard input and output are a terminal that can show a full screen.
pub fn ensure_interactive() -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the games need a terminal, but input or output is redirected; \
         those with a --plain option can be played line by line"
    );
    let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    ensure!(!dumb, "the games need a terminal that can move its cursor, but TERM is dumb; try --plain");
    Ok(())
}

pub fn size() -> Size {
    crossterm::terminal::size().map_or(Size::new(80, 24), Size::from)
}

/// Starts the threads that report keys, signals and hang-up.
pub fn listen(signals: Signals, known_size: Size, send: impl Fn(Message) + Clone + Send + 'static) {
    signals.forward(send.clone());
    std::thread::spawn(move || input::forward(known_size, send));
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        modes::restore_on_panic();
        let mut terminal =
            Self { painter: Painter::default(), reporting: Reporting::NONE, output: Vec::new() };
        terminal.reenter()?;
        Ok(terminal)
    }

    /// Sets every mode again after a stop, since the shell may have changed any of them.
    pub fn reenter(&mut self) -> io::Result<()> {
        modes::restore();
        self.output.clear();
        self.reporting = Reporting::NONE;
        self.repaint();
        modes::enter(&mut self.output)
    }

    /// Restores the terminal. Nothing is drawn until [`Self::reenter`].
    pub fn leave(&mut self) {
        modes::restore();
    }

    /// Stops the process group, as Ctrl-Z does outside raw mode. The terminal is restored first, because
    /// the shell takes over as soon as a wrapper script stops.
    pub fn suspend(&mut self) {
        if system::HAS_JOB_CONTROL {
            self.leave();
            system::stop_process_group();
        }
    }

    /// Makes the next frame redraw every cell.
    pub fn repaint(&mut self) {
        self.painter = Painter::default();
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        self.output.queue(CopyToClipboard::to_clipboard_from(text)).map(drop)
    }

    pub fn show(&mut self, frame: &Frame, reporting: Reporting) -> io::Result<()> {
        if !modes::is_entered() {
            return Ok(());
        }
        modes::change_reporting(self.reporting, reporting, &mut self.output)?;
        self.reporting = reporting;
        self.painter.paint(&frame.buffer, &mut self.output);
        if !self.output.is_empty() {
            let mut stdout = io::stdout().lock();
            stdout.write_all(&self.output)?;
            stdout.flush()?;
            self.output.clear();
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::restore();
    }
}
