//! A program on a pseudo-terminal. The tests and the benchmark both build on it.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::time::Duration;

use filedescriptor::{FileDescriptor, POLLIN, poll, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

const KEYS: [(&str, &str); 14] = [
    ("Up", "\x1b[A"),
    ("Down", "\x1b[B"),
    ("Right", "\x1b[C"),
    ("Left", "\x1b[D"),
    ("Enter", "\r"),
    // As the keyboard protocol spells it, so that it cannot join the next key.
    ("Esc", "\x1b[27u"),
    ("Space", " "),
    ("Tab", "\t"),
    ("Backspace", "\x7f"),
    ("Home", "\x1b[H"),
    ("End", "\x1b[F"),
    ("F1", "\x1bOP"),
    ("Ctrl-C", "\x03"),
    ("Ctrl-Z", "\x1a"),
];

/// The bytes of keys given by name: `"Left Enter x"`.
pub fn key_bytes(keys: &str) -> String {
    keys.split_whitespace()
        .map(|name| KEYS.iter().find(|key| key.0 == name).map_or(name, |key| key.1))
        .collect()
}

/// The terminal's end. Dropping it is closing the window.
pub struct Master {
    pub master: Box<dyn MasterPty + Send>,
    descriptor: FileDescriptor,
}

/// The program's end, until a program is started on it.
pub struct Slave(Box<dyn portable_pty::SlavePty + Send>);

/// It is killed when dropped.
pub struct Process(pub Box<dyn Child + Send + Sync>);

pub fn open((cols, rows): (u16, u16)) -> (Master, Slave) {
    let pair = native_pty_system().openpty(PtySize { cols, rows, ..PtySize::default() }).unwrap();
    let descriptor = FileDescriptor::dup(&pair.master.as_raw_fd().unwrap()).unwrap();
    (Master { master: pair.master, descriptor }, Slave(pair.slave))
}

pub fn emulator((columns, rows): (u16, u16)) -> vt100::Parser {
    vt100::Parser::new(NonZeroU16::new(rows).unwrap(), NonZeroU16::new(columns).unwrap(), 0)
}

impl Slave {
    pub fn start(self, command: CommandBuilder) -> Process {
        Process(self.0.spawn_command(command).unwrap())
    }
}

impl Master {
    pub fn send(&mut self, bytes: &str) {
        self.descriptor.write_all(bytes.as_bytes()).unwrap();
    }

    /// The next chunk of output, empty if none comes in time; `None` once the program has closed its end.
    pub fn read(&mut self, timeout: Duration) -> Option<Vec<u8>> {
        let mut watched = [pollfd { fd: self.master.as_raw_fd()?, events: POLLIN, revents: 0 }];
        if poll(&mut watched, Some(timeout)).unwrap_or(0) == 0 {
            return Some(Vec::new());
        }
        let mut chunk = [0; 4096];
        self.descriptor
            .read(&mut chunk)
            .ok()
            .filter(|&length| length > 0)
            .map(|length| chunk[..length].to_vec())
    }
}

impl Process {
    pub fn id(&self) -> u32 {
        self.0.process_id().unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.id() as i32).unwrap(), signal).unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            let _ = self.0.wait();
        }
    }
}
