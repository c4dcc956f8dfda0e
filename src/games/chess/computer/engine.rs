//! One interface to the built-in engine and to a UCI engine.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::error::Result;
use super::handicap::Handicap;
use super::kept_table::KeptTable;
use super::search::{SearchRequest, Searcher};
use super::time_management::Limits;
use super::uci::client::{UciClient, UciRequest};
use super::{EngineError, Level, MoveReview, Report, Score, SearchInfo, TimeLeft, book};
use crate::games::chess::rules::{Game, Move};
use crate::platform::Platform;

/// The top level's soft time limit without a clock, and its greatest one with a clock.
const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(1_500);
const MAX_MOVE_TIME: Duration = Duration::from_secs(5);
const HINT_TIME: Duration = Duration::from_millis(500);
const ANALYSIS_TIME: Duration = Duration::from_secs(20);
/// More threads add little at these thinking times.
const MAX_THREADS: usize = 8;
const BUILT_IN_NAME: &str = "Arcade";
const MATE_SEARCH_MOVES: u8 = 6;
/// For each position of a game. The built-in engine counts nodes, so its reviews are repeatable.
const REVIEW_NODES: u64 = 100_000;
const REVIEW_TIME: Duration = Duration::from_millis(100);
/// Ends the search of a UCI engine that ignores a limit on nodes.
const MAX_TIME_FOR_NODES: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug)]
pub struct MoveRequest {
    pub level: Level,
    pub clock: Option<TimeLeft>,
    /// One for the whole game. Below the top level, the same seed and moves bring the same answer.
    pub seed: u64,
}

/// Every search blocks until it ends or `cancel` is set, so screens run it in a job.
///
/// Clones share one UCI process, which runs one search at a time. It starts with the first
/// search, starts again after a failure, and ends with the last clone.
#[derive(Clone, Debug)]
pub struct Engine {
    uci: Option<Arc<UciClient>>,
    /// Only the top level and analysis use it, so that the other levels stay repeatable.
    table: KeptTable,
    /// How many lines [`Self::analyse`] finds.
    lines: usize,
    /// The nodes for each position of [`Self::review`], in place of the default effort.
    review_nodes: Option<u64>,
}

impl Engine {
    pub fn built_in() -> Self {
        Self { uci: None, table: KeptTable::default(), lines: 1, review_nodes: None }
    }

    /// A UCI program with its arguments, quoted as in a shell. A blank command is the built-in engine.
    pub fn from_command(command: &str) -> Self {
        Self {
            uci: (!command.trim().is_empty()).then(|| Arc::new(UciClient::new(command))),
            ..Self::built_in()
        }
    }

    /// The same engine, analysing this many of the best moves (MultiPV).
    #[must_use]
    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// The same engine, searching this many nodes in each position of a review.
    #[must_use]
    pub fn with_review_nodes(self, review_nodes: Option<u64>) -> Self {
        Self { review_nodes, ..self }
    }

    /// The built-in engine with the same lines and nodes, to take over after a failure.
    #[must_use]
    pub fn fallback(&self) -> Self {
        Self { uci: None, ..self.clone() }
    }

    /// The name that the engine gives itself. A UCI engine has none until it has started.
    pub fn name(&self) -> Option<&str> {
        self.uci.as_ref().map_or(Some(BUILT_IN_NAME), |uci| uci.id_name())
    }

    pub fn is_built_in(&self) -> bool {
        self.uci.is_none()
    }

    /// A legal move in the game's current position. It may come at once.
    pub fn choose_move(
        &self,
        game: &Game,
        MoveRequest { level, clock, seed }: MoveRequest,
        platform: &dyn Platform,
        cancel: &AtomicBool,
    ) -> Result<Move> {
        if let Some(played) = book::choose(game, level, seed).filter(|_| self.is_built_in()) {
            return Ok(played);
        }
        let limits = match clock {
            Some(clock) => Limits::NONE.with_soft_time(MAX_MOVE_TIME).with_clock(clock, None),
            None => Limits::NONE.with_soft_time(DEFAULT_MOVE_TIME),
        };
        self.play(game, Handicap { level, seed }, limits, platform, cancel)
    }

    /// A good move, within about half a second.
    pub fn hint(&self, game: &Game, platform: &dyn Platform, cancel: &AtomicBool) -> Result<Move> {
        let limits = Limits::NONE.with_soft_time(HINT_TIME).with_hard_time(HINT_TIME);
        self.play(game, Handicap { level: Level::MAX, seed: 0 }, limits, platform, cancel)
    }

    fn play(
        &self,
        game: &Game,
        handicap: Handicap,
        limits: Limits,
        platform: &dyn Platform,
        cancel: &AtomicBool,
    ) -> Result<Move> {
        let Some(uci) = &self.uci else {
            return self.play_built_in(game, handicap, limits, threads(platform), cancel);
        };
        let move_time = limits.soft_time.map_or(limits.hard_time, |soft| soft.min(limits.hard_time));
        let request =
            UciRequest { level: handicap.level, ..UciRequest::new(game, game.moves().len(), move_time) };
        uci.search(&request, platform, cancel, &mut |_| {})
    }

    /// Only the top level uses more than one of the `threads`.
    pub(super) fn play_built_in(
        &self,
        game: &Game,
        handicap: Handicap,
        limits: Limits,
        threads: usize,
        cancel: &AtomicBool,
    ) -> Result<Move> {
        let (mut searcher, threads) = match handicap.level {
            Level::MAX => (self.table.searcher(game.variant()), threads),
            level => (Searcher::for_nodes(game.variant(), level.skill(game.variant()).nodes), 1),
        };
        let mut request = SearchRequest { threads, ..SearchRequest::new(game, limits) };
        handicap.apply(&mut request, game, searcher.evaluator());
        let info = unless_cancelled(searcher.search(&request, cancel, &mut |_| {}), cancel)?;
        info.best_move().ok_or(EngineError::NoMove)
    }

    /// Reports ever deeper results until it has proved the shortest mate or some 20 seconds have passed.
    pub fn analyse(
        &self,
        game: &Game,
        platform: &dyn Platform,
        cancel: &AtomicBool,
        report: Report,
    ) -> Result<SearchInfo> {
        let Some(uci) = &self.uci else { return self.search_lines(game, threads(platform), cancel, report) };
        let request =
            UciRequest { lines: self.lines, ..UciRequest::new(game, game.moves().len(), ANALYSIS_TIME) };
        game_over(game, request.ply).map_or_else(|| uci.analyse(&request, platform, cancel, report), Ok)
    }

    /// [`Self::analyse`] by the built-in engine, on one thread.
    pub fn analyse_built_in(game: &Game, cancel: &AtomicBool, report: Report) -> Result<SearchInfo> {
        Self::built_in().search_lines(game, 1, cancel, report)
    }

    fn search_lines(
        &self,
        game: &Game,
        threads: usize,
        cancel: &AtomicBool,
        report: Report,
    ) -> Result<SearchInfo> {
        if let Some(info) = game_over(game, game.moves().len()) {
            return Ok(info);
        }
        let mate_moves = if game.position().players().count() == 2 { MATE_SEARCH_MOVES } else { 0 };
        let limits = Limits { mate_moves, ..Limits::NONE.with_hard_time(ANALYSIS_TIME) };
        let request = SearchRequest { lines: self.lines, threads, ..SearchRequest::new(game, limits) };
        unless_cancelled(self.table.searcher(game.variant()).search(&request, cancel, report), cancel)
    }

    /// Reports on each of the game's moves in order, at about ten a second.
    pub fn review(
        &self,
        game: &Game,
        platform: &dyn Platform,
        cancel: &AtomicBool,
        report: &mut dyn FnMut(MoveReview),
    ) -> Result<()> {
        let mut searcher = Searcher::for_nodes(game.variant(), u64::MAX);
        let mut analyse = |ply, root_player| match (game_over(game, ply), &self.uci) {
            (Some(info), _) => Ok(info),
            (None, Some(uci)) => {
                let time = if self.review_nodes.is_some() { MAX_TIME_FOR_NODES } else { REVIEW_TIME };
                let request = UciRequest { nodes: self.review_nodes, ..UciRequest::new(game, ply, time) };
                uci.analyse(&request, platform, cancel, &mut |_| {})
            }
            (None, None) => {
                let limits = Limits { nodes: self.review_nodes.unwrap_or(REVIEW_NODES), ..Limits::NONE };
                let request = SearchRequest { root_player, ..SearchRequest::at(game, ply, limits) };
                unless_cancelled(searcher.search(&request, cancel, &mut |_| {}), cancel)
            }
        };
        let mut known = None;
        for (ply, (&played, position)) in game.moves().iter().zip(game.positions()).enumerate() {
            let mover = position.turn();
            let before = known.take().map_or_else(|| analyse(ply, mover), Ok)?;
            let next = analyse(ply + 1, mover)?;
            report(MoveReview { ply, played, before, after: next.score_for(mover) });
            // Among three players a score holds only for its root player, so it cannot be reused.
            known = (position.players().count() == 2).then_some(next);
        }
        Ok(())
    }
}

/// With more than two processors, one is left for the screen.
fn threads(platform: &dyn Platform) -> usize {
    let processors = platform.processors();
    (processors - usize::from(processors > 2)).min(MAX_THREADS)
}

fn unless_cancelled(info: SearchInfo, cancel: &AtomicBool) -> Result<SearchInfo> {
    if cancel.load(Ordering::Relaxed) { Err(EngineError::Cancelled) } else { Ok(info) }
}

/// The result at the game's last position, if the moves themselves have ended the game there.
fn game_over(game: &Game, ply: usize) -> Option<SearchInfo> {
    let ending = (ply == game.moves().len()).then(|| game.variant().ending(game.positions()))??;
    let score = ending.winner().map_or(Score::Centipawns(0), |_| Score::MatedIn(0));
    Some(SearchInfo {
        player: game.position().turn(),
        score,
        pv: Vec::new(),
        alternatives: Vec::new(),
        depth: 0,
        nodes: 0,
    })
}
