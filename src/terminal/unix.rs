//! Signals, non-blocking output and mouse modes on Unix.

use std::fs::File;
use std::io::{self, Write};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use rustix::fs::{Mode, OFlags};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::low_level::emulate_default_handler;

use super::{Input, Message, Signal};

pub const ALWAYS_REPORTS_RELEASES: bool = false;
pub const HAS_JOB_CONTROL: bool = true;
pub const READS_REPLIES: bool = true;

/// How long the loop gets to save and leave. It may be waiting for a disk, or for the terminal to be restored.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// Makes a write past the file size limit fail, where it would end the process.
pub fn survive_file_size_limit() -> io::Result<()> {
    signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
}

/// Installed signal handlers. Signals are queued until [`Signals::forward`] delivers them.
pub struct Signals(signal_hook::iterator::Signals);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH];
        signal_hook::iterator::Signals::new(caught).map(Self)
    }

    pub(super) fn forward(mut self, send: impl Fn(Message) + Send + 'static) {
        thread::spawn(move || {
            for number in self.0.forever() {
                match number {
                    SIGWINCH => send(Message::Input(Input::Resize(super::size()), Instant::now())),
                    SIGTSTP => send(Message::Signal(Signal::Stop)),
                    SIGCONT => send(Message::Signal(Signal::Continue)),
                    _ => {
                        send(Message::Signal(Signal::Terminate(number)));
                        thread::sleep(SHUTDOWN_TIMEOUT);
                        let _ = crossterm::terminal::disable_raw_mode();
                        reraise(number);
                    }
                }
            }
        });
    }
}

/// Opens the terminal a second time. Making standard output itself non-blocking would affect the shell,
/// which shares it.
pub fn open_non_blocking() -> Option<File> {
    let path = rustix::termios::ttyname(io::stdout(), Vec::new()).ok()?;
    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    rustix::fs::open(path, flags, Mode::empty()).ok().map(File::from)
}

/// Ends the process as the signal would have, so that its parent sees the true cause.
pub fn reraise(signal: i32) {
    let _ = emulate_default_handler(signal);
}

/// Stops this process until it is continued.
pub fn stop_process() {
    let _ = emulate_default_handler(SIGTSTP);
}

/// Sends [`Signal::Stop`] to this process and to any wrapper script.
pub fn stop_process_group() {
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

/// Turns reports of clicks and drags on or off: crossterm's own command would also report every movement.
pub fn report_mouse(on: bool, output: &mut impl Write) -> io::Result<()> {
    output.write_all(if on {
        b"\x1b[?1000h\x1b[?1002h\x1b[?1006h"
    } else {
        b"\x1b[?1006l\x1b[?1002l\x1b[?1000l"
    })
}
