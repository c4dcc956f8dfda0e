//! The conversation with a running engine. Deadlines are absolute, so chatter never extends one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::words::{self, Options};
use super::{Errand, GLANCE};
use crate::platform::Process;

/// Far more than an engine has to say about one position.
const MAX_LINES: usize = 20_000;

#[derive(Clone, Copy, Debug)]
pub struct Patience {
    pub greeting: Duration,
    pub readiness: Duration,
    /// Beyond the time given, before `stop` is sent.
    pub overtime: Duration,
    pub stopping: Duration,
}

impl Patience {
    pub const USUAL: Self = Self {
        greeting: Duration::from_secs(5),
        readiness: Duration::from_secs(10),
        overtime: Duration::from_secs(2),
        stopping: Duration::from_secs(1),
    };
}

/// Why a wait ended without the line that it was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Break {
    Cancelled,
    Late,
    Flood,
    Closed,
}

#[derive(Debug)]
pub struct Dialogue {
    process: Box<dyn Process>,
    timeout: Patience,
    pub options: Options,
    /// The `setoption` commands in force; absent before the first game.
    settings: Option<Vec<String>>,
    owes_move: bool,
}

impl Dialogue {
    pub fn open(process: Box<dyn Process>, timeout: Patience, cancel: &AtomicBool) -> Result<Self, Break> {
        let mut dialogue =
            Self { process, timeout, options: Options::default(), settings: None, owes_move: false };
        let mut options = Options::default();
        dialogue.process.send("uci");
        dialogue.wait(timeout.greeting, cancel, |line| {
            options.note(line);
            (line == "uciok").then_some(())
        })?;
        dialogue.options = options;
        Ok(dialogue)
    }

    /// Returns the text of the best move. `hear` gets every line before it.
    pub fn ask(
        &mut self,
        errand: &Errand,
        cancel: &AtomicBool,
        hear: &mut dyn FnMut(&str),
    ) -> Result<String, Break> {
        self.prepare(errand, cancel)?;
        self.process.send(&words::position_command(errand));
        self.process.send(&words::go_command(errand));
        self.owes_move = true;
        self.await_move(errand.time + self.timeout.overtime, cancel, hear).or_else(|cause| {
            self.process.send("stop");
            if cause == Break::Late {
                self.await_move(self.timeout.stopping, cancel, hear)
            } else {
                Err(cause)
            }
        })
    }

    /// Throws away the answer to a cancelled question, and sets what has changed since.
    fn prepare(&mut self, errand: &Errand, cancel: &AtomicBool) -> Result<(), Break> {
        if self.owes_move {
            self.await_move(self.timeout.stopping, cancel, &mut |_| {})?;
        }
        let settings = self.options.settings(errand.game.variant(), errand.level);
        if self.settings.as_ref() == Some(&settings) {
            return Ok(());
        }
        settings.iter().for_each(|command| self.process.send(command));
        if self.settings.replace(settings).is_none() {
            self.process.send("ucinewgame");
        }
        self.process.send("isready");
        self.wait(self.timeout.readiness, cancel, |line| (line == "readyok").then_some(()))
    }

    fn await_move(
        &mut self,
        time: Duration,
        cancel: &AtomicBool,
        hear: &mut dyn FnMut(&str),
    ) -> Result<String, Break> {
        let answer = self.wait(time, cancel, |line| {
            hear(line);
            words::best_move(line).map(str::to_owned)
        })?;
        self.owes_move = false;
        Ok(answer)
    }

    fn wait<T>(
        &self,
        time: Duration,
        cancel: &AtomicBool,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Break> {
        let deadline = Instant::now() + time;
        let mut lines = 0;
        while lines < MAX_LINES {
            if cancel.load(Ordering::Relaxed) {
                return Err(Break::Cancelled);
            }
            if Instant::now() >= deadline {
                return Err(Break::Late);
            }
            match self.process.receive(GLANCE).map(|line| read(&line)) {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) => lines += 1,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Break::Closed),
            }
        }
        Err(Break::Flood)
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        self.process.send("quit");
    }
}
