//! Our engine behind the Universal Chess Interface. One thread reads commands while another searches.

mod command;
mod settings;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::{Duration, Instant};

use self::command::{Command, Go};
use self::settings::Settings;
use crate::files;
use crate::games::chess::computer::player::Persona;
use crate::games::chess::computer::search::{MEGABYTE, Question, Searcher};
use crate::games::chess::computer::{Level, Score, SearchInfo};
use crate::games::chess::rules::{CastlingStyle, Game};
use crate::rng::SeededRng;

/// Room for the longest game that the rules allow.
const MAX_LINE_BYTES: usize = 1 << 20;
const NO_MOVE: &str = "0000";

/// Answers commands until `quit` or the end of the input.
pub fn serve(input: &mut dyn BufRead, output: &mut (dyn Write + Send)) -> io::Result<()> {
    let (voice, stop) = (Voice(Mutex::new(output)), AtomicBool::new(false));
    thread::scope(|scope| {
        let settings = Settings::DEFAULT;
        let mut server = Server {
            scope,
            voice: &voice,
            stop: &stop,
            settings,
            game: Game::new(settings.variant(), settings.variant().start()),
            rng: SeededRng::from_os_rng(),
            searcher: None,
            thinking: None,
        };
        let listened = server.listen(input);
        server.stop().and(listened)
    })
}

struct Voice<'a>(Mutex<&'a mut (dyn Write + Send)>);

impl Voice<'_> {
    fn say(&self, line: &str) -> io::Result<()> {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        writeln!(output, "{line}")?;
        output.flush()
    }
}

struct Server<'scope, 'env, 'output> {
    scope: &'scope Scope<'scope, 'env>,
    voice: &'env Voice<'output>,
    stop: &'env AtomicBool,
    settings: Settings,
    game: Game,
    rng: SeededRng,
    /// Made by the first search of a game, and away while one runs.
    searcher: Option<Searcher>,
    thinking: Option<ScopedJoinHandle<'scope, io::Result<Searcher>>>,
}

impl Server<'_, '_, '_> {
    fn listen(&mut self, input: &mut dyn BufRead) -> io::Result<()> {
        for line in files::lines(input, MAX_LINE_BYTES) {
            let line = line?.text_or_empty();
            let words: Vec<_> = line.split_whitespace().collect();
            match Command::read(&words) {
                Some(Command::Uci) => self.introduce()?,
                Some(Command::IsReady) => self.voice.say("readyok")?,
                Some(Command::SetOption(words)) => self.set_option(words)?,
                Some(Command::NewGame) => self.forget()?,
                Some(Command::Position(words)) => match command::read_game(self.settings.variant(), words) {
                    Ok(game) => self.game = game,
                    Err(error) => self.voice.say(&format!("info string position ignored: {error}"))?,
                },
                Some(Command::Go(words)) => self.go(Go::read(&self.game, words))?,
                Some(Command::Stop) => self.stop()?,
                Some(Command::Quit) => break,
                None => {}
            }
        }
        Ok(())
    }

    fn introduce(&self) -> io::Result<()> {
        self.voice.say(concat!("id name Arcade ", env!("CARGO_PKG_VERSION")))?;
        self.voice.say("id author the arcade project")?;
        Settings::offers().iter().try_for_each(|offer| self.voice.say(offer))?;
        self.voice.say("uciok")
    }

    fn set_option(&mut self, words: &[&str]) -> io::Result<()> {
        let before = self.settings;
        match self.settings.set(words) {
            Err(error) => self.voice.say(&format!("info string option ignored: {error}")),
            Ok(()) if self.settings == before => Ok(()),
            Ok(()) => self.forget(),
        }
    }

    fn forget(&mut self) -> io::Result<()> {
        self.stop()?;
        self.searcher = None;
        Ok(())
    }

    fn go(&mut self, go: Go) -> io::Result<()> {
        self.stop()?;
        self.stop.store(false, Ordering::Relaxed);
        let (voice, stop, searcher) = (self.voice, self.stop, self.searcher.take());
        let job = Job { go, game: self.game.clone(), settings: self.settings, seed: self.rng.next_u64() };
        let thinking =
            thread::Builder::new().spawn_scoped(self.scope, move || job.run(searcher, voice, stop))?;
        self.thinking = Some(thinking);
        Ok(())
    }

    /// Returns once the search, if there is one, has given its move.
    fn stop(&mut self) -> io::Result<()> {
        let Some(thinking) = self.thinking.take() else { return Ok(()) };
        self.stop.store(true, Ordering::Relaxed);
        thinking.thread().unpark();
        self.searcher = Some(thinking.join().map_err(|_| io::Error::other("the search failed"))??);
        Ok(())
    }
}

/// The work for one `go`.
struct Job {
    go: Go,
    game: Game,
    settings: Settings,
    seed: u64,
}

impl Job {
    fn run(self, searcher: Option<Searcher>, voice: &Voice, stop: &AtomicBool) -> io::Result<Searcher> {
        let Self { go, game, settings, seed } = self;
        let (started, style) = (Instant::now(), settings.variant().castling_style());
        let mut searcher =
            searcher.unwrap_or_else(|| Searcher::new(&settings.variant(), settings.megabytes * MEGABYTE));
        let mut question =
            Question { only: go.only, ..Question::at(game.positions(), game.moves().len(), go.limits) };
        // A game on the clock varies its opening, while analysis stays exact.
        if settings.level < Level::MAX || go.limits.aim.is_some() {
            question = Persona { level: settings.level, seed }.adapt(question, &game, searcher.judge());
        }
        let tell = |evaluation: &SearchInfo| voice.say(&info(&game, evaluation, style, started.elapsed()));
        // If the host has gone, the next line fails too.
        let evaluation = searcher.think(&question, stop, &mut |evaluation| drop(tell(evaluation)));
        tell(&evaluation)?;
        while go.is_infinite && !stop.load(Ordering::Relaxed) {
            thread::park();
        }
        let best = evaluation.best_move().map(|best| game.variant().uci_text(game.position(), best, style));
        voice.say(&format!("bestmove {}", best.as_deref().unwrap_or(NO_MOVE)))?;
        Ok(searcher)
    }
}

fn info(game: &Game, evaluation: &SearchInfo, style: CastlingStyle, time: Duration) -> String {
    let SearchInfo { depth, nodes, .. } = *evaluation;
    let score = match evaluation.score {
        Score::Centipawns(lead) => format!("cp {lead}"),
        Score::MateIn(moves) => format!("mate {moves}"),
        Score::MatedIn(moves) => format!("mate {}", -i64::from(moves)),
    };
    let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    let mut text =
        format!("info depth {depth} score {score} nodes {nodes} nps {speed} time {}", time.as_millis());
    let mut position = *game.position();
    for (index, &played) in evaluation.pv.iter().enumerate() {
        text += if index == 0 { " pv " } else { " " };
        text += &game.variant().uci_text(&position, played, style);
        game.variant().make_move(&mut position, played);
    }
    text
}
