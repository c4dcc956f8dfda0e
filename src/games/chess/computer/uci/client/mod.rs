//! The UCI client: another program as the engine. Nothing that it does can hang or crash ours.

#[cfg(test)]
mod mock;
mod protocol;
mod session;
#[cfg(test)]
mod tests;

use std::io::ErrorKind;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, TryLockError};
use std::thread;
use std::time::{Duration, Instant};

use self::session::{OnLine, UciSession};
use crate::games::chess::computer::error::{EngineError, Result};
use crate::games::chess::computer::{Level, Report, SearchInfo};
use crate::games::chess::rules::{Game, Move, Position, Variant};
use crate::platform::{FileKind, Platform};
use crate::text::quoted;

/// How often a wait checks whether it has been cancelled.
const POLL_INTERVAL: Duration = Duration::from_millis(4);

/// Tests measure the timeouts on a simulated clock.
type Clock = fn() -> Instant;

/// A search of the position at `ply` of a game.
pub struct UciRequest<'a> {
    pub game: &'a Game,
    pub ply: usize,
    pub level: Level,
    pub move_time: Duration,
    /// Ends the search before its time is up.
    pub nodes: Option<u64>,
    /// How many of the best moves to find, if the engine offers MultiPV.
    pub lines: usize,
}

impl<'a> UciRequest<'a> {
    /// For the best move, at full strength.
    pub fn new(game: &'a Game, ply: usize, move_time: Duration) -> Self {
        Self { game, ply, level: Level::MAX, move_time, nodes: None, lines: 1 }
    }

    fn position(&self) -> &Position {
        &self.game.positions()[self.ply]
    }
}

#[derive(Debug)]
pub struct UciClient {
    command: String,
    now: Clock,
    id_name: OnceLock<String>,
    session: Mutex<Option<UciSession>>,
}

impl UciClient {
    pub fn new(command: &str) -> Self {
        Self {
            command: command.trim().into(),
            now: Instant::now,
            id_name: OnceLock::new(),
            session: Mutex::new(None),
        }
    }

    /// The name from its first handshake, or the program's if it gave none there.
    pub fn id_name(&self) -> Option<&str> {
        self.id_name.get().map(String::as_str)
    }

    /// Reports each `info` line that has an exact score, and returns the last of them.
    pub fn analyse(
        &self,
        request: &UciRequest,
        platform: &dyn Platform,
        cancel: &AtomicBool,
        report: Report,
    ) -> Result<SearchInfo> {
        let mut latest = None;
        let best = self.search(request, platform, cancel, &mut |line| {
            let info = protocol::parse_info(request.game.variant(), request.position(), line);
            if let Some((rank, info)) = info.filter(|&(rank, _)| rank <= request.lines) {
                protocol::merge_line(&mut latest, rank, info);
                latest.iter().for_each(&mut *report);
            }
        })?;
        let mut info = latest.ok_or_else(|| EngineError::NoScore(self.name(platform)))?;
        if info.best_move() != Some(best) {
            info.pv = vec![best];
            info.alternatives.retain(|line| line.pv.first() != Some(&best));
        }
        Ok(info)
    }

    /// Returns the best move. An engine that fails is ended; a cancelled one is kept for the next search.
    pub fn search(
        &self,
        request: &UciRequest,
        platform: &dyn Platform,
        cancel: &AtomicBool,
        on_line: OnLine,
    ) -> Result<Move> {
        let (variant, name) = (request.game.variant(), || self.name(platform));
        let unsupported =
            || EngineError::UnsupportedVariant { engine: name(), variant: variant.name().into() };
        if variant.count_moves(request.position()) == 0 {
            return Err(EngineError::NoMove);
        }
        if ![Variant::standard(), Variant::chess960()].iter().any(|known| Arc::ptr_eq(known, variant)) {
            return Err(unsupported());
        }
        let mut kept = self.lock_session(cancel)?;
        let mut session = kept.take().map_or_else(|| self.start(platform, cancel), Ok)?;
        self.id_name.get_or_init(|| session.options.id_name.clone().unwrap_or_else(name));
        if protocol::is_chess960(variant) && !session.options.has_chess960 {
            return Err(unsupported());
        }
        let best = session.search(request, cancel, on_line).and_then(|text| {
            let illegal = |_| EngineError::IllegalMove { engine: name(), answer: quoted(&text) };
            variant.read_recorded_move(request.position(), &text).map_err(illegal)
        });
        if matches!(best, Ok(_) | Err(EngineError::Cancelled)) {
            *kept = Some(session);
        }
        best
    }

    /// Polls the lock, so that a search that waits for another can still be cancelled.
    fn lock_session(&self, cancel: &AtomicBool) -> Result<MutexGuard<'_, Option<UciSession>>> {
        while !cancel.load(Ordering::Relaxed) {
            match self.session.try_lock() {
                Ok(session) => return Ok(session),
                Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
                Err(TryLockError::WouldBlock) => thread::sleep(POLL_INTERVAL),
            }
        }
        Err(EngineError::Cancelled)
    }

    fn start(&self, platform: &dyn Platform, cancel: &AtomicBool) -> Result<UciSession> {
        let argv = self.argv(platform);
        let (program, arguments) = argv.split_first().ok_or(EngineError::BadCommand)?;
        let process = platform.start_program(program, arguments).map_err(|error| match error.kind() {
            ErrorKind::NotFound => EngineError::NotFound(program.replace(char::is_control, "")),
            kind => EngineError::CannotStart { engine: self.name(platform), cause: kind.to_string() },
        })?;
        UciSession::open(process, self.name(platform), self.now, cancel).map_err(|error| match error {
            EngineError::Timeout(name) => EngineError::NotUci(name),
            error => error,
        })
    }

    /// The program, then its arguments. A path with spaces or backslashes needs no quotes if it stands alone.
    fn argv(&self, platform: &dyn Platform) -> Vec<String> {
        match platform.kind(Path::new(&self.command)) {
            Some(FileKind::File) => vec![self.command.clone()],
            _ => shlex::split(&self.command).unwrap_or_default(),
        }
    }

    /// The program's file name, for messages.
    fn name(&self, platform: &dyn Platform) -> String {
        let argv = self.argv(platform);
        let program = argv.first().unwrap_or(&self.command);
        quoted(Path::new(program).file_name().and_then(|name| name.to_str()).unwrap_or(program))
    }
}
