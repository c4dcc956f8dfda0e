//! Another program as the engine, over UCI. Nothing that it does can hang or crash ours.

mod dialogue;
#[cfg(all(test, unix))]
mod tests;
mod words;

use std::io::ErrorKind;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::thread;
use std::time::Duration;

use self::dialogue::{Break, Dialogue, Patience};
use super::{EngineError, Evaluation, Level};
use crate::games::chess::rules::{Game, Move, Position, Variant};
use crate::platform::{Platform, System};
use crate::text::quoted;

/// How often a wait looks whether it has been cancelled.
const GLANCE: Duration = Duration::from_millis(4);

/// A question about the position at `ply` of a game.
pub struct Errand<'a> {
    pub game: &'a Game,
    pub ply: usize,
    pub level: Level,
    pub time: Duration,
}

impl Errand<'_> {
    fn position(&self) -> &Position {
        &self.game.positions()[self.ply]
    }
}

#[derive(Debug)]
pub struct Outside {
    /// The program, then its arguments.
    command: Vec<String>,
    name: String,
    timeout: Patience,
    dialogue: Mutex<Option<Dialogue>>,
}

impl Outside {
    pub fn new(command: &str) -> Self {
        let command = command.trim();
        // A path with spaces or backslashes needs no quotes as long as it has no arguments.
        let words = if Path::new(command).is_file() {
            vec![command.into()]
        } else {
            shlex::split(command).unwrap_or_default()
        };
        let program = words.first().map_or(command, String::as_str);
        let name = Path::new(program).file_name().and_then(|name| name.to_str()).unwrap_or(program);
        Self { name: quoted(name), command: words, timeout: Patience::USUAL, dialogue: Mutex::new(None) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn best_move(&self, errand: &Errand, cancel: &AtomicBool) -> Result<Move, EngineError> {
        self.ask(errand, cancel, &mut |_| {})
    }

    pub fn evaluate(
        &self,
        errand: &Errand,
        cancel: &AtomicBool,
        report: &mut dyn FnMut(&Evaluation),
    ) -> Result<Evaluation, EngineError> {
        let mut latest = None;
        let best = self.ask(errand, cancel, &mut |line| {
            if let Some(evaluation) = words::evaluation(errand.game.variant(), errand.position(), line) {
                report(latest.insert(evaluation));
            }
        })?;
        let mut evaluation = latest.ok_or_else(|| EngineError::NoScore(self.name.clone()))?;
        if evaluation.best_move() != Some(best) {
            evaluation.line = vec![best];
        }
        Ok(evaluation)
    }

    /// An engine that fails is ended; one whose question was cancelled is kept for the next.
    fn ask(
        &self,
        errand: &Errand,
        cancel: &AtomicBool,
        hear: &mut dyn FnMut(&str),
    ) -> Result<Move, EngineError> {
        let variant = errand.game.variant();
        if variant.count_moves(errand.position()) == 0 {
            return Err(EngineError::NoMove);
        }
        if ![Variant::standard(), Variant::chess960()]
            .iter()
            .any(|known| std::sync::Arc::ptr_eq(known, variant))
        {
            return Err(self.does_not_play(variant));
        }
        let mut kept = self.take_turn(cancel)?;
        let mut dialogue = kept.take().map_or_else(|| self.start(cancel), Ok)?;
        if words::is_shuffled(variant) && !dialogue.options.has_chess960 {
            return Err(self.does_not_play(variant));
        }
        let answer = dialogue.ask(errand, cancel, hear).map_err(|cause| self.error(cause)).and_then(|text| {
            let illegal = |_| EngineError::IllegalMove { engine: self.name.clone(), answer: quoted(&text) };
            variant.read_recorded_move(errand.position(), &text).map_err(illegal)
        });
        if matches!(answer, Ok(_) | Err(EngineError::Cancelled)) {
            *kept = Some(dialogue);
        }
        answer
    }

    fn take_turn(&self, cancel: &AtomicBool) -> Result<MutexGuard<'_, Option<Dialogue>>, EngineError> {
        while !cancel.load(Ordering::Relaxed) {
            match self.dialogue.try_lock() {
                Ok(dialogue) => return Ok(dialogue),
                Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
                Err(TryLockError::WouldBlock) => thread::sleep(GLANCE),
            }
        }
        Err(EngineError::Cancelled)
    }

    fn start(&self, cancel: &AtomicBool) -> Result<Dialogue, EngineError> {
        let (program, arguments) = self.command.split_first().ok_or(EngineError::BadCommand)?;
        let process = System.start_program(program, arguments).map_err(|error| match error.kind() {
            ErrorKind::NotFound => EngineError::Missing(program.replace(char::is_control, "")),
            kind => EngineError::CannotStart { engine: self.name.clone(), cause: kind.to_string() },
        })?;
        Dialogue::open(process, self.timeout, cancel).map_err(|cause| match cause {
            Break::Late => EngineError::NotUci(self.name.clone()),
            _ => self.error(cause),
        })
    }

    fn error(&self, cause: Break) -> EngineError {
        let name = self.name.clone();
        match cause {
            Break::Cancelled => EngineError::Cancelled,
            Break::Late => EngineError::Silent(name),
            Break::Flood => EngineError::Flooding(name),
            Break::Closed => EngineError::Quit(name),
        }
    }

    fn does_not_play(&self, variant: &Variant) -> EngineError {
        EngineError::WrongGame { engine: self.name.clone(), variant: variant.name().into() }
    }
}
