//! A full-screen program, watched from outside with a stopwatch.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use portable_pty::CommandBuilder;
use rustix::process::Signal;
use tempfile::TempDir;

use crate::pty::{self, Master, Model, Process};

pub const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

/// A silence this long ends a burst of output.
const QUIET: Duration = Duration::from_millis(2);
const WAIT_TIMEOUT: Duration = Duration::from_secs(30);

const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

#[derive(Clone)]
pub struct Program {
    pub name: &'static str,
    path: PathBuf,
    arguments: String,
    /// Text that its first screen shows.
    ready: &'static str,
    pub size: (u16, u16),
    pub answers_queries: bool,
    pub model: Model,
    /// An `ARCADE_HOME` to use instead of an empty one.
    pub home: Option<PathBuf>,
    pub variables: Vec<(&'static str, String)>,
}

/// Where a program is installed, if it is.
pub fn installed(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path)
        .chain(["/usr/games".into()])
        .map(|folder| folder.join(name))
        .find(|file| file.is_file())
}

impl Program {
    pub fn arcade(arguments: &str, ready: &'static str) -> Self {
        let (path, arguments) = (ARCADE.into(), arguments.into());
        Self {
            name: "arcade",
            path,
            arguments,
            ready,
            size: (80, 24),
            answers_queries: true,
            model: Model::Plain,
            home: None,
            variables: Vec::new(),
        }
    }

    pub fn peer(name: &'static str, ready: &'static str) -> Option<Self> {
        Some(Self { name, path: installed(name)?, ..Self::arcade("", ready) })
    }

    pub fn start(&self) -> Running {
        let home = tempfile::tempdir().unwrap();
        let mut command = CommandBuilder::new(&self.path);
        command.args(shlex::split(&self.arguments).unwrap());
        command.env_clear();
        command.cwd(home.path());
        command.env("HOME", home.path());
        command.env("SHELL", "sh");
        command.env("ARCADE_HOME", self.home.as_deref().unwrap_or(home.path()));
        for (name, value) in [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")] {
            command.env(name, value);
        }
        self.variables.iter().for_each(|(name, value)| command.env(name, value));
        let ((window, slave), emulator) = (pty::open(self.size), pty::emulator(self.size));
        let started = Instant::now();
        let process = slave.start(command);
        let mut running = Running {
            name: self.name,
            process,
            window,
            emulator,
            answers_queries: self.answers_queries,
            model: self.model,
            started,
            first_picture: None,
            start_up: Duration::ZERO,
            _home: home,
        };
        running.start_up = running.wait_for(self.ready) - started;
        running
    }
}

pub struct Running {
    pub name: &'static str,
    /// From the fork to the last byte of the first full screen.
    pub start_up: Duration,
    process: Process,
    window: Master,
    emulator: vt100::Parser,
    answers_queries: bool,
    model: Model,
    started: Instant,
    /// When the first frame with a picture ended.
    first_picture: Option<Instant>,
    _home: TempDir,
}

pub struct Burst {
    pub ended: Instant,
    pub bytes: usize,
}

impl Running {
    /// Reads one burst. Emulating it is left until after, so that it is not timed.
    fn burst(&mut self, timeout: Duration) -> Burst {
        let mut chunk = self.window.read(timeout).unwrap_or_default();
        let (mut output, mut ended) = (Vec::new(), Instant::now());
        while !chunk.is_empty() {
            ended = Instant::now();
            if self.answers_queries {
                self.window.send(&self.model.replies(&chunk));
            }
            output.append(&mut chunk);
            // A picture takes many reads, and a pause between two of them is not the end of its frame.
            let is_inside_frame = self.model != Model::Plain && !output.ends_with(END_OF_FRAME);
            chunk = self.window.read(if is_inside_frame { WAIT_TIMEOUT } else { QUIET }).unwrap_or_default();
        }
        if self.first_picture.is_none() && self.model.has_picture(&output) {
            self.first_picture = Some(ended);
        }
        self.emulator.process(&output);
        Burst { ended, bytes: output.len() }
    }

    /// When the burst that brought `text` onto the screen ended.
    pub fn wait_for(&mut self, text: &str) -> Instant {
        let started = Instant::now();
        loop {
            let ended = self.burst(Duration::from_millis(100)).ended;
            let screen = self.emulator.screen().contents();
            if screen.to_lowercase().contains(&text.to_lowercase()) {
                return ended;
            }
            assert!(started.elapsed() < WAIT_TIMEOUT, "{} never showed {text:?} in\n{screen}", self.name);
        }
    }

    pub fn shows(&self, text: &str) -> bool {
        self.emulator.screen().contents().contains(text)
    }

    /// From the fork to the last byte of the first frame with a picture.
    pub fn time_to_first_picture(&mut self) -> Duration {
        loop {
            if let Some(ended) = self.first_picture {
                return ended - self.started;
            }
            assert!(self.burst(WAIT_TIMEOUT).bytes > 0, "{} never showed a picture", self.name);
        }
    }

    /// The size of the first burst within a second, if there is one.
    pub fn bytes_in_a_second(&mut self) -> usize {
        self.burst(Duration::from_secs(1)).bytes
    }

    pub fn watch(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            self.burst(left);
        }
    }

    /// Presses keys at a person's pace.
    pub fn press(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            self.window.send(&pty::key_bytes(key));
            self.watch(Duration::from_millis(300));
        }
    }

    /// The time from `keys` until `text` shows.
    pub fn time_until(&mut self, keys: &str, text: &str) -> Duration {
        let sent = Instant::now();
        self.window.send(&pty::key_bytes(keys));
        self.wait_for(text) - sent
    }

    /// The time from a key to the last byte that answers it, and the size of the answer.
    pub fn key_to_screen(&mut self, key: &str) -> (Duration, usize) {
        let (bytes, sent) = (pty::key_bytes(key), Instant::now());
        self.window.send(&bytes);
        let burst = self.burst(Duration::from_millis(250));
        (burst.ended - sent, burst.bytes)
    }

    /// How often any of its threads is woken while left alone.
    pub fn wake_ups_per_second(&mut self) -> f64 {
        let before = self.wake_ups();
        self.watch(Duration::from_secs(2));
        (self.wake_ups() - before) / 2.0
    }

    pub fn peak_megabytes(&self) -> f64 {
        peak_megabytes(&self.proc()).unwrap()
    }

    /// The time from SIGTERM to the end of the process.
    pub fn time_to_end(mut self) -> Duration {
        let sent = Instant::now();
        self.process.signal(Signal::TERM);
        while self.window.read(WAIT_TIMEOUT).is_some() {}
        sent.elapsed()
    }

    fn wake_ups(&self) -> f64 {
        let threads = fs::read_dir(self.proc().join("task")).unwrap().flatten();
        let statistics =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
        let count = statistics.filter_map(|line| line.split_whitespace().nth(2)?.parse::<f64>().ok()).sum();
        assert!(count > 0.0, "this system does not count wake-ups");
        count
    }

    fn proc(&self) -> PathBuf {
        format!("/proc/{}", self.process.id()).into()
    }
}

/// The most memory that the process with this folder in `/proc` has held, while it lives.
pub fn peak_megabytes(process: &Path) -> Option<f64> {
    let status = fs::read_to_string(process.join("status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}
