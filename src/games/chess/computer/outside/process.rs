//! A child process that talks in lines, can never block us, and never outlives us.

use std::io::{self, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::game::ProcessGuard;
use crate::games::chess::computer::lines::Lines;

/// Debian and its relatives install engines here, often outside the `PATH`.
const GAMES_FOLDER: &str = "/usr/games";
const LONGEST_LINE: usize = 8_192;
const MOST_QUEUED_LINES: usize = 256;
/// How long a process gets to leave by itself.
const FAREWELL: Duration = Duration::from_millis(100);

#[derive(Debug)]
pub struct Process {
    child: Child,
    input: Option<Sender<String>>,
    output: Receiver<String>,
    _guard: Option<ProcessGuard>,
}

impl Process {
    pub fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let guard = ProcessGuard::start();
        let spawn = |program: &Path| {
            let mut command = Command::new(program);
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
            guard.iter().for_each(|guard| guard.watch(&mut command));
            command.spawn()
        };
        let is_bare_name = !program.contains(std::path::is_separator);
        let child = spawn(Path::new(program)).or_else(|error| match error.kind() {
            io::ErrorKind::NotFound if is_bare_name => spawn(&Path::new(GAMES_FOLDER).join(program)),
            _ => Err(error),
        })?;

        let (input, to_write) = mpsc::channel::<String>();
        let (read, output) = mpsc::sync_channel(MOST_QUEUED_LINES);
        let mut process = Self { child, input: Some(input), output, _guard: guard };
        let pipes = process.child.stdin.take().zip(process.child.stdout.take());
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        let lines = Lines::new(BufReader::new(stdout), LONGEST_LINE).map_while(Result::ok);
        thread::Builder::new()
            .spawn(move || lines.map(Option::unwrap_or_default).try_for_each(|line| read.send(line)))?;
        Ok(process)
    }

    /// A process that has gone is noticed by [`Self::receive`].
    pub fn send(&self, line: &str) {
        if let Some(input) = &self.input {
            let _ = input.send(format!("{line}\n"));
        }
    }

    pub fn receive(&self, patience: Duration) -> Result<String, RecvTimeoutError> {
        self.output.recv_timeout(patience)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.input = None;
        let deadline = Instant::now() + FAREWELL;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
