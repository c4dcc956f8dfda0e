//! The terminal: setting and restoring its modes, reading input and signals, and painting frames.

mod capabilities;
mod graphics;
mod input;
mod modes;
mod output;
mod painter;
mod query;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use crossterm::QueueableCommand;
use crossterm::clipboard::CopyToClipboard;
use crossterm::terminal::WindowSize;
use ratatui::layout::Size;

pub use capabilities::Capabilities;
pub use graphics::{GraphicsSupport, PictureMode, PictureSetting};
pub use input::{Input, MAX_PASTE_BYTES};
pub use modes::{Keyboard, Reporting};
use output::Output;
use painter::Painter;
use query::PendingQuery;
pub use system::{ALWAYS_REPORTS_RELEASES, Signals, reraise, stop_process, survive_file_size_limit};

use crate::ui::Frame;
use crate::ui::picture::CellSize;

/// How long a process that must end waits for the terminal to read its last output.
const FORCED_EXIT_TIMEOUT: Duration = Duration::from_secs(1);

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
    /// A worker thread has a result, or the terminal is ready for a frame that was skipped.
    Wake,
}

/// The terminal in raw mode on the alternate screen. Dropping it restores the terminal.
pub struct Terminal {
    painter: Painter,
    reporting: Reporting,
    output: Output,
    /// Buffered output, so that each frame is sent in one write.
    buffer: Vec<u8>,
    /// Text to put on the clipboard with the next frame.
    clipboard: Option<String>,
    is_bell_due: bool,
    query: Arc<PendingQuery>,
    has_asked_keyboard: bool,
    has_asked_graphics: bool,
    /// Whether the font may have changed since the terminal was asked for its cell size.
    is_cell_size_stale: bool,
    send: Arc<dyn Fn(Message) + Send + Sync>,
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

/// Rounds down, since some terminals count their border in the window's pixels.
pub fn cell_size() -> Option<CellSize> {
    let WindowSize { columns, rows, width, height } = crossterm::terminal::window_size().ok()?;
    CellSize::new(width.checked_div(columns)?.into(), height.checked_div(rows)?.into())
}

impl Terminal {
    /// Takes over the terminal. Its messages go to `send` once [`Self::listen`] has been called.
    pub fn enter(send: impl Fn(Message) + Send + Sync + 'static) -> io::Result<Self> {
        let mut terminal = Self {
            painter: Painter::default(),
            reporting: Reporting::NONE,
            output: Output::new(system::open_non_blocking(), io::stdout()),
            buffer: Vec::new(),
            clipboard: None,
            is_bell_due: false,
            query: Arc::default(),
            has_asked_keyboard: false,
            has_asked_graphics: false,
            is_cell_size_stale: false,
            send: Arc::new(send),
        };
        let (output, query) = (terminal.output.clone(), Arc::clone(&terminal.query));
        modes::on_panic(move || modes::restore(&output, &query, FORCED_EXIT_TIMEOUT));
        terminal.reenter()?;
        Ok(terminal)
    }

    /// Starts the threads that report input and signals. `known_size` was read before `signals` were caught.
    pub fn listen(&self, signals: Signals, known_size: Size) {
        let size = size();
        if size != known_size {
            (self.send)(Message::Input(Input::Resize(size), Instant::now()));
        }
        let send = Arc::clone(&self.send);
        signals.forward(move |message| send(message));
        let (send, query) = (Arc::clone(&self.send), Arc::clone(&self.query));
        std::thread::spawn(move || input::forward(&query, &*send));
    }

    /// Sets every mode again after a stop, since the shell may have changed any of them.
    pub fn reenter(&mut self) -> io::Result<()> {
        modes::restore(&self.output, &self.query, Duration::ZERO);
        self.buffer.clear();
        self.reporting = Reporting::NONE;
        self.repaint();
        modes::enter(&mut self.buffer)
    }

    /// Restores the terminal, however long it takes to read that. Nothing is drawn until [`Self::reenter`].
    pub fn leave(&mut self) {
        modes::restore(&self.output, &self.query, Duration::MAX);
    }

    /// As [`Self::leave`], but gives up on a terminal that has stopped reading.
    pub fn leave_promptly(&mut self) {
        modes::restore(&self.output, &self.query, FORCED_EXIT_TIMEOUT);
    }

    /// Stops the process group, as Ctrl-Z does outside raw mode. The terminal is restored first, because
    /// the shell takes over as soon as a wrapper script stops.
    pub fn suspend(&mut self) {
        if system::HAS_JOB_CONTROL {
            self.leave();
            system::stop_process_group();
        }
    }

    /// Makes the next frame redraw every cell and picture.
    pub fn repaint(&mut self) {
        self.painter.invalidate();
        self.is_cell_size_stale = true;
    }

    pub fn copy(&mut self, text: String) {
        self.clipboard = Some(text);
    }

    /// Rings with the next frame.
    pub fn ring_bell(&mut self) {
        self.is_bell_due = true;
    }

    /// How long the terminal has been behind with its reading, if it is.
    pub fn stalled_for(&self) -> Option<Duration> {
        self.output.busy_for()
    }

    /// Paints a frame, and never blocks. If the terminal is still reading an earlier one, this frame
    /// is skipped, and [`Message::Wake`] asks for another when it is ready.
    pub fn show(&mut self, frame: &Frame, reporting: Reporting, pictures: PictureMode) -> io::Result<()> {
        let send = Arc::clone(&self.send);
        if !modes::is_entered() || self.output.call_back_if_busy(move || send(Message::Wake)) {
            return Ok(());
        }
        if let Some(text) = self.clipboard.take() {
            self.buffer.queue(CopyToClipboard::to_clipboard_from(text))?;
        }
        self.buffer.extend(std::mem::take(&mut self.is_bell_due).then_some(b'\x07'));
        modes::change_reporting(self.reporting, reporting, &mut self.buffer)?;
        self.reporting = reporting;
        // Asking right after the request for releases tells whether the terminal has granted it.
        if reporting.keyboard == Keyboard::Releases && !self.has_asked_keyboard && !ALWAYS_REPORTS_RELEASES {
            self.query.start(query::KEYBOARD_FLAGS, &mut self.buffer);
            self.has_asked_keyboard = true;
        }
        if pictures.probes && system::READS_REPLIES {
            self.probe_graphics(pictures);
        }
        self.painter.paint(frame, pictures.protocol, &mut self.buffer);
        if !frame.scenes().is_empty() {
            *modes::picture_removal() = self.painter.picture_removal();
        }
        let result = self.output.write(&self.buffer);
        self.buffer.clear();
        result
    }

    /// Asks once what the terminal can show, and for its cell size again whenever pictures depend on it.
    fn probe_graphics(&mut self, pictures: PictureMode) {
        if !self.has_asked_graphics {
            self.query.start(query::GRAPHICS, &mut self.buffer);
            // Some terminals print a query that they do not know, so the frame must cover it.
            self.painter.invalidate();
            (self.has_asked_graphics, self.is_cell_size_stale) = (true, false);
        } else if self.is_cell_size_stale && pictures.protocol.is_some() {
            self.query.start(query::CELL_SIZE, &mut self.buffer);
            self.is_cell_size_stale = false;
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.leave();
    }
}
