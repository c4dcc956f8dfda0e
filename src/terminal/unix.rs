//! Signals, process groups and mouse modes on Unix.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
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
const GRACE: Duration = Duration::from_secs(5);

/// Signals that are being caught, and wait for [`Signals::forward`].
pub struct Signals(signal_hook::iterator::Signals);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ])
            .map(Self)
    }

    pub(super) fn forward(mut self, send: impl Fn(Message) + Clone + Send + 'static) {
        let send_hang_up = send.clone();
        thread::spawn(move || {
            if hangs_up() {
                send_hang_up(Message::Signal(Signal::Gone));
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
                        send(Message::Signal(Signal::End(number)));
                        thread::sleep(GRACE);
                        die_of(number);
                    }
                }
            }
        });
    }
}

/// Waits for the terminal to close, since SIGHUP may never come. Empty flags take no input.
fn hangs_up() -> bool {
    let stdin = io::stdin();
    loop {
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        if poll(&mut watched, None) != Err(Errno::INTR) {
            return watched[0].revents().contains(PollFlags::HUP);
        }
    }
}

/// Leads a process group, and kills the group when its own input closes. The system closes that
/// however we end, even by SIGKILL, and the group includes whatever a wrapper script has started.
#[derive(Debug)]
pub struct ProcessGuard(Child);

impl ProcessGuard {
    pub fn start() -> Option<Self> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", "read -r line; kill -s KILL 0"]).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok().map(Self)
    }

    /// What `command` starts will not outlive the guard.
    pub fn watch(&self, command: &mut Command) {
        command.process_group(self.0.id().cast_signed());
    }
}

impl Drop for ProcessGuard {
    /// Waiting closes its input first.
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

/// Ends the process as the signal would have, so that its parent sees the true cause.
pub fn die_of(signal: i32) {
    let _ = emulate_default_handler(signal);
}

/// Stops this process until it is continued.
pub fn stop() {
    let _ = emulate_default_handler(SIGTSTP);
}

/// Sends [`Signal::Stop`] to this process and to any script around it.
pub fn stop_group() {
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

/// Clicks and drags only: crossterm's own command would also report every movement.
pub fn report_mouse(on: bool, output: &mut impl Write) -> io::Result<()> {
    output.write_all(if on {
        b"\x1b[?1000h\x1b[?1002h\x1b[?1006h"
    } else {
        b"\x1b[?1006l\x1b[?1002l\x1b[?1000l"
    })
}
