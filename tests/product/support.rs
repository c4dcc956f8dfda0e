//! Running the binary as a player or a script would.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_arcade");

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const GLANCE: Duration = Duration::from_millis(10);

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

/// An `ARCADE_HOME`, which is also the current folder of whatever runs in it.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// `arcade ARGUMENTS` without a terminal. Arguments are split as a shell would.
    pub fn command(&self, arguments: &str) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new(BINARY);
        command
            .args(shlex::split(arguments).unwrap())
            .env("ARCADE_HOME", self.path())
            .current_dir(self.path());
        command.timeout(PATIENCE);
        command
    }

    /// What a command prints when it succeeds, given this input.
    #[track_caller]
    pub fn output(&self, arguments: &str, input: &str) -> String {
        String::from_utf8(
            self.command(arguments).write_stdin(input).assert().success().get_output().stdout.clone(),
        )
        .unwrap()
    }

    /// The message of a command that exits with `code` and prints nothing else.
    #[track_caller]
    pub fn refusal(&self, arguments: &str, code: i32) -> String {
        String::from_utf8(self.command(arguments).assert().code(code).stdout("").get_output().stderr.clone())
            .unwrap()
    }

    /// `arcade ARGUMENTS` on a terminal of 80x24 that answers no queries.
    pub fn play(&self, arguments: &str) -> Terminal {
        Terminal::run(self.on_terminal(BINARY, arguments))
    }

    pub fn on_terminal(&self, program: &str, arguments: &str) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(shlex::split(arguments).unwrap());
        command.cwd(self.path());
        command.env("ARCADE_HOME", self.path());
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env_remove("NO_COLOR");
        command
    }
}

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    /// `None` once the window has been closed.
    window: Option<Window>,
    emulator: vt100::Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
}

struct Window {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    settings_before: String,
}

fn pty_size(cols: u16, rows: u16) -> PtySize {
    PtySize { cols, rows, ..PtySize::default() }
}

fn non_zero(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}

fn settings_of(master: &dyn MasterPty) -> String {
    format!(
        "{:?}",
        master.get_termios().map(|termios| (termios.input_flags, termios.output_flags, termios.local_flags))
    )
}

impl Terminal {
    pub fn run(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(pty_size(80, 24)).unwrap();
        let settings_before = settings_of(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, chunks) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                if sender.send(chunk[..length].to_vec()).is_err() {
                    break;
                }
            }
        });
        let window = Window {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            chunks,
            settings_before,
        };
        Self {
            child,
            window: Some(window),
            emulator: vt100::Parser::new(non_zero(24), non_zero(80), 0),
            output: Vec::new(),
        }
    }

    fn window(&mut self) -> &mut Window {
        self.window.as_mut().unwrap()
    }

    /// Sends bytes as they are: typed text, or any escape sequence.
    pub fn send(&mut self, bytes: &str) -> &mut Self {
        self.window().keyboard.write_all(bytes.as_bytes()).unwrap();
        self
    }

    /// Presses keys by name: `"Left Enter x"`. Wait for the first screen before the first key.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        let bytes = keys
            .split_whitespace()
            .map(|name| KEYS.iter().find(|key| key.0 == name).map_or(name, |key| key.1));
        self.send(&bytes.collect::<String>())
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn click(&mut self, (x, y): (u16, u16)) -> &mut Self {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    pub fn click_text(&mut self, text: &str) -> &mut Self {
        let place = self.wait_for(text).find(text).unwrap();
        self.click(place)
    }

    pub fn drag(&mut self, from: (u16, u16), to: (u16, u16)) -> &mut Self {
        let (x, y) = (to.0 + 1, to.1 + 1);
        self.send(&format!("\x1b[<0;{};{}M\x1b[<32;{x};{y}M\x1b[<0;{x};{y}m", from.0 + 1, from.1 + 1))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(non_zero(rows), non_zero(columns));
        self.window().master.resize(pty_size(columns, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    /// Closes the window. The pseudo-terminal's library types a last Enter as it does.
    pub fn hang_up(&mut self) -> &mut Self {
        let Window { master, chunks, .. } = self.window.take().unwrap();
        // The reading thread lets go of the terminal at its next chunk, which a resize provokes.
        drop(chunks);
        master.resize(pty_size(81, 24)).unwrap();
        self
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen().contains(text)
    }

    /// The column and row where `text` first starts.
    pub fn find(&self, text: &str) -> Option<(u16, u16)> {
        let column =
            |line: &str| Some(unicode_width::UnicodeWidthStr::width(&line[..line.find(text)?]) as u16);
        (0..).zip(self.screen().lines()).find_map(|(y, line)| Some((column(line)?, y)))
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.shows(text))
    }

    /// Reads until `condition` holds between two frames.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut condition: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while self.is_inside_a_frame() || !condition(self) {
            assert!(started.elapsed() < PATIENCE, "waited in vain for {what:?} in\n{}", self.screen());
            self.read();
        }
        self
    }

    /// Waits for the program to end and for the last of its output.
    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        let started = Instant::now();
        loop {
            let is_open = self.read();
            if let Some(status) = self.child.try_wait().unwrap().filter(|_| !is_open) {
                return status;
            }
            assert!(started.elapsed() < PATIENCE, "the program did not end, and shows\n{}", self.screen());
        }
    }

    /// What the program has changed in the terminal and not put back.
    pub fn left_behind(&mut self) -> Vec<&'static str> {
        let (screen, window) = (self.emulator.screen(), self.window.as_ref().unwrap());
        let output = String::from_utf8_lossy(&self.output);
        let is_on = |on: &str, off: &str| output.rfind(on) > output.rfind(off);
        let faults = [
            ("alternate screen", screen.alternate_screen()),
            ("hidden cursor", screen.hide_cursor()),
            ("bracketed paste", screen.bracketed_paste()),
            ("mouse", screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None),
            ("colours", screen.bgcolor() != vt100::Color::Default),
            ("focus reports", is_on("\x1b[?1004h", "\x1b[?1004l")),
            ("no line wrap", is_on("\x1b[?7l", "\x1b[?7h")),
            ("keyboard protocol", output.matches("\x1b[>").count() != output.matches("\x1b[<").count()),
            ("raw mode", settings_of(&*window.master) != window.settings_before),
        ];
        faults.into_iter().filter_map(|(fault, is_there)| is_there.then_some(fault)).collect()
    }

    fn is_inside_a_frame(&self) -> bool {
        let last_mark = self.output.windows(8).rev().find(|bytes| bytes.starts_with(b"\x1b[?2026"));
        self.window.is_some() && last_mark.is_some_and(|mark| mark.ends_with(b"h"))
    }

    /// Takes the next chunk of output, if one comes soon; `false` once no more can come.
    fn read(&mut self) -> bool {
        match self.window.as_ref().map(|window| window.chunks.recv_timeout(GLANCE)) {
            Some(Ok(chunk)) => {
                self.emulator.process(&chunk);
                self.output.extend(chunk);
                true
            }
            Some(Err(mpsc::RecvTimeoutError::Timeout)) => true,
            _ => {
                std::thread::sleep(GLANCE);
                false
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
