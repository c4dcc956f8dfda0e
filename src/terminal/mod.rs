//! The terminal: taking it over and giving it back, reading it, and painting on it.

mod capabilities;
mod input;
mod modes;
mod painter;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other_systems.rs")]
mod system;

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use anyhow::{Result, ensure};
use crossterm::QueueableCommand;
use crossterm::clipboard::CopyToClipboard;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

pub use capabilities::Capabilities;
pub use input::Input;
pub use modes::{Keyboard, Reporting};
use painter::Painter;
pub use system::{ALWAYS_REPORTS_RELEASES, Signals, die_of, stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Signal {
    /// Told to end, by the signal with this number.
    End(i32),
    /// The terminal has closed.
    Gone,
    Stop,
    Continue,
}

/// Whatever can end the loop's sleep.
#[derive(Debug)]
pub enum Message {
    Input(Input, Instant),
    Signal(Signal),
    /// A worker has something to say.
    Wake,
}

/// The screen, for as long as it is ours. Dropping it gives the terminal back.
pub struct Terminal {
    painter: Painter,
    reporting: Reporting,
    /// Everything for the next write, so that a frame is never torn.
    output: Vec<u8>,
}

/// Fails unless both ends are a terminal that can show a full screen.
pub fn require() -> Result<()> {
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

/// Starts the threads that report keys, signals and the loss of the terminal.
pub fn listen(signals: Signals, known_size: Size, send: impl Fn(Message) + Clone + Send + 'static) {
    signals.forward(send.clone());
    std::thread::spawn(move || input::forward(known_size, send));
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        modes::restore_on_panic();
        let mut terminal =
            Self { painter: Painter::default(), reporting: Reporting::NOTHING, output: Vec::new() };
        terminal.enter_again()?;
        Ok(terminal)
    }

    /// Takes the terminal back after a stop, whatever was done to it meanwhile.
    pub fn enter_again(&mut self) -> io::Result<()> {
        modes::restore();
        self.output.clear();
        self.reporting = Reporting::NOTHING;
        self.repaint();
        modes::enter(&mut self.output)
    }

    /// Gives the terminal back. Nothing is drawn until [`Self::enter_again`].
    pub fn leave(&mut self) {
        modes::restore();
    }

    /// What Ctrl-Z does in a shell. The terminal goes back first, for a script around us stops at once.
    pub fn suspend(&mut self) {
        if system::HAS_JOB_CONTROL {
            self.leave();
            system::stop_group();
        }
    }

    /// Makes the next frame a whole one.
    pub fn repaint(&mut self) {
        self.painter = Painter::default();
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        self.output.queue(CopyToClipboard::to_clipboard_from(text)).map(drop)
    }

    pub fn show(&mut self, buffer: &Buffer, part: Rect, reporting: Reporting) -> io::Result<()> {
        if !modes::is_entered() {
            return Ok(());
        }
        modes::change_reporting(self.reporting, reporting, &mut self.output)?;
        self.reporting = reporting;
        self.painter.paint(buffer, part, &mut self.output);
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
