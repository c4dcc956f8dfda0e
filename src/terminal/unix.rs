//! Signals and mouse modes on Unix.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::low_level::emulate_default_handler;

use super::{Message, Signal};

pub const ALWAYS_REPORTS_RELEASES: bool = false;
pub const HAS_JOB_CONTROL: bool = true;

/// How long the loop gets to save and leave. It can be stuck writing to a terminal that has stopped reading.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// Installed signal handlers. Signals are queued until [`Signals::forward`] delivers them.
pub struct Signals(signal_hook::iterator::Signals);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ])
            .map(Self)
    }

    pub(super) fn forward(mut self, send: impl Fn(Message) + Clone + Send + 'static) {
        let send_hang_up = send.clone();
        thread::spawn(move || {
            if wait_for_hang_up() {
                send_hang_up(Message::Signal(Signal::HangUp));
            }
        });
        thread::spawn(move || {
            for number in self.0.forever() {
                match number {
                    SIGTSTP => send(Message::Signal(Signal::Stop)),
                    SIGCONT => send(Message::Signal(Signal::Continue)),
                    // Caught only so that a file size limit fails the write instead of ending the game.
                    SIGXFSZ => {}
                    _ => {
                        send(Message::Signal(Signal::Terminate(number)));
                        thread::sleep(SHUTDOWN_TIMEOUT);
                        reraise(number);
                    }
                }
            }
        });
    }
}

/// Waits for the terminal to close, since SIGHUP may never come. Polling with no flags ignores input.
fn wait_for_hang_up() -> bool {
    let stdin = io::stdin();
    loop {
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        if poll(&mut watched, None) != Err(Errno::INTR) {
            return watched[0].revents().contains(PollFlags::HUP);
        }
    }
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
