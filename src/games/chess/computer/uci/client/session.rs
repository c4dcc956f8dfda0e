//! The exchange with a running engine. Deadlines are absolute, so its other output never extends one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use super::protocol::{self, EngineOptions};
use super::{Clock, POLL_INTERVAL, UciRequest};
use crate::games::chess::computer::error::{EngineError, Result};
use crate::games::chess::rules::{Game, Move, Position};
use crate::platform::Process;

/// Far more than an engine prints about one position.
const MAX_LINES: usize = 20_000;
const UCIOK_TIMEOUT: Duration = Duration::from_secs(5);
const READYOK_TIMEOUT: Duration = Duration::from_secs(10);
/// How long an engine may overrun its move time before it is sent `stop`.
const OVERRUN_TIMEOUT: Duration = Duration::from_secs(2);
const STOP_TIMEOUT: Duration = Duration::from_secs(1);

/// Gets every line that comes before the best move.
pub type OnLine<'a> = &'a mut dyn FnMut(&str);

#[derive(Debug)]
pub struct UciSession {
    process: Box<dyn Process>,
    name: String,
    now: Clock,
    pub options: EngineOptions,
    /// The `setoption` commands in force.
    settings: Vec<String>,
    /// The start of the game last searched, and its moves up to that search.
    last_search: Option<(Position, Vec<Move>)>,
    /// Whether a `go` still lacks its `bestmove`.
    is_searching: bool,
}

impl UciSession {
    /// Does the `uci` handshake, in which the engine lists its options.
    pub fn open(process: Box<dyn Process>, name: String, now: Clock, cancel: &AtomicBool) -> Result<Self> {
        let mut session = Self {
            process,
            name,
            now,
            options: Default::default(),
            settings: Vec::new(),
            last_search: None,
            is_searching: false,
        };
        let mut options = EngineOptions::default();
        session.process.send("uci");
        session.wait(UCIOK_TIMEOUT, cancel, |line| {
            options.parse_line(line);
            (line == "uciok").then_some(())
        })?;
        session.options = options;
        Ok(session)
    }

    /// Returns the text of the best move.
    pub fn search(&mut self, request: &UciRequest, cancel: &AtomicBool, on_line: OnLine) -> Result<String> {
        self.prepare(request, cancel)?;
        self.process.send(&protocol::position_command(request));
        self.process.send(&protocol::go_command(request));
        self.is_searching = true;
        self.await_best_move(request.move_time + OVERRUN_TIMEOUT, cancel, on_line).or_else(|cause| {
            self.process.send("stop");
            match cause {
                EngineError::Timeout(_) => self.await_best_move(STOP_TIMEOUT, cancel, on_line),
                _ => Err(cause),
            }
        })
    }

    /// Discards the `bestmove` of a cancelled search, sets changed options and announces a new game.
    fn prepare(&mut self, request: &UciRequest, cancel: &AtomicBool) -> Result<()> {
        if self.is_searching {
            self.await_best_move(STOP_TIMEOUT, cancel, &mut |_| {})?;
        }
        let settings = self.options.setoption_commands(request);
        let is_new_game = !self.continues_last_search(request.game);
        self.last_search = Some((*request.game.start(), request.game.moves()[..request.ply].to_vec()));
        if self.settings == settings && !is_new_game {
            return Ok(());
        }
        settings.iter().for_each(|command| self.process.send(command));
        self.settings = settings;
        if is_new_game {
            self.process.send("ucinewgame");
        }
        self.process.send("isready");
        self.wait(READYOK_TIMEOUT, cancel, |line| (line == "readyok").then_some(()))
    }

    /// Whether `game` leads through the position last searched. Undone moves count as part of it.
    fn continues_last_search(&self, game: &Game) -> bool {
        self.last_search.as_ref().is_some_and(|(start, searched)| {
            let moves = game.moves().iter().copied().chain(game.undone_moves());
            start == game.start() && moves.take(searched.len()).eq(searched.iter().copied())
        })
    }

    fn await_best_move(&mut self, timeout: Duration, cancel: &AtomicBool, on_line: OnLine) -> Result<String> {
        let answer = self.wait(timeout, cancel, |line| {
            on_line(line);
            protocol::parse_best_move(line).map(str::to_owned)
        })?;
        self.is_searching = false;
        Ok(answer)
    }

    /// Reads lines until `parse` accepts one.
    fn wait<T>(
        &self,
        timeout: Duration,
        cancel: &AtomicBool,
        mut parse: impl FnMut(&str) -> Option<T>,
    ) -> Result<T> {
        let deadline = (self.now)() + timeout;
        let mut lines = 0;
        while lines < MAX_LINES {
            if cancel.load(Ordering::Relaxed) {
                return Err(EngineError::Cancelled);
            }
            if (self.now)() >= deadline {
                return Err(EngineError::Timeout(self.name.clone()));
            }
            match self.process.receive(POLL_INTERVAL).map(|line| parse(&line)) {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) => lines += 1,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(EngineError::Quit(self.name.clone())),
            }
        }
        Err(EngineError::Flooding(self.name.clone()))
    }
}

impl Drop for UciSession {
    fn drop(&mut self) {
        self.process.send("quit");
    }
}
