//! For the benchmark and the examples: matches between the built-in levels, the speed of the search, and what training needs.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;
use std::{iter, thread};

use anyhow::{Context, Result};

pub use super::evaluation::shape::{HIDDEN_SCALE, OUTPUT_SCALE, Shape, View};
pub use super::evaluation::{Evaluator, Weights};
use super::handicap::Handicap;
use super::search::{MEGABYTE, SearchRequest, Searcher};
use super::time_management::Limits;
use super::{Engine, Level};
pub use super::{FixedSearch, Score};
use crate::games::chess::rules::Ending;
pub use crate::games::chess::rules::{Game, Move, Player, Position, Variant};
use crate::platform::{Platform, System};
use crate::rng::SeededRng;

/// A longer game counts as a draw.
const MAX_GAME_PLIES: usize = 900;

/// One contestant against another, who takes every other seat. The first changes seats after each game.
#[derive(Clone, Copy, Debug)]
pub struct EngineMatch<'a> {
    /// The id of a built-in variant.
    pub variant: &'a str,
    pub level: u8,
    /// A level, or `None` for random moves.
    pub opponent: Option<u8>,
    pub games: u64,
    /// Stands in for the top level's thinking time, so that a match ends alike on every machine.
    pub max_nodes: u64,
}

/// From the first contestant's side. Among three players, second place counts as a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, derive_more::Display)]
#[display("{:.0} % (+{won} ={drawn} -{lost})", self.percent())]
pub struct MatchScore {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl MatchScore {
    fn count(&mut self, game: &Game, seat: Player) {
        let is_last = |ending: Ending| {
            let mut others = game.variant().players().iter().filter(|&&other| other != seat);
            others.all(|&other| ending.score(other) > ending.score(seat))
        };
        match game.ending() {
            Some(ending) if ending.winner() == Some(seat) => self.won += 1,
            Some(ending) if is_last(ending) => self.lost += 1,
            _ => self.drawn += 1,
        }
    }

    pub fn percent(self) -> f64 {
        50.0 * f64::from(2 * self.won + self.drawn) / f64::from((self.won + self.drawn + self.lost).max(1))
    }
}

impl EngineMatch<'_> {
    /// Plays on every processor.
    pub fn play(self) -> Result<MatchScore> {
        let variant = variant_named(self.variant)?;
        let (next_seed, score) = (AtomicU64::new(0), Mutex::new(MatchScore::default()));
        let work = || -> Result<()> {
            let seeds = iter::repeat_with(|| next_seed.fetch_add(1, Ordering::Relaxed));
            for seed in seeds.take_while(|&seed| seed < self.games) {
                let seat = variant.players()[seed as usize % variant.players().len()];
                let game = self.game(&variant, seat, seed)?;
                score.lock().unwrap_or_else(PoisonError::into_inner).count(&game, seat);
            }
            Ok(())
        };
        thread::scope(|scope| {
            let processors = System.processors();
            let workers: Vec<_> = (0..processors).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|worker| worker.join().ok().context("a game has panicked")?)
        })?;
        Ok(score.into_inner()?)
    }

    fn game(self, variant: &Arc<Variant>, seat: Player, seed: u64) -> Result<Game> {
        let mut rng = SeededRng::new(seed);
        let shuffled = variant.numbered_start(rng.below(variant.numbered_starts().into()) as u16);
        let mut game = Game::new(Arc::clone(variant), shuffled.unwrap_or(variant.start()));
        while game.ending().is_none() && game.moves().len() < MAX_GAME_PLIES {
            let level = if game.position().turn() == seat { Some(self.level) } else { self.opponent };
            game.play(self.choose(&game, level, &mut rng)?)?;
            if game.claimable_draw().is_some() {
                game.claim_draw()?;
            }
        }
        Ok(game)
    }

    fn choose(self, game: &Game, level: Option<u8>, rng: &mut SeededRng) -> Result<Move> {
        let Some(level) = level else {
            let moves = game.variant().legal_moves(game.position());
            return rng.pick(&moves).copied().context("no move is left");
        };
        let handicap =
            Handicap { level: Level::new(level).context("there is no such level")?, seed: rng.next_u64() };
        let limits = Limits { nodes: self.max_nodes, ..Limits::NONE };
        Ok(Engine::built_in().play_built_in(game, handicap, limits, 1, &AtomicBool::new(false))?)
    }
}

/// Times a search of so many nodes from a built-in variant's start.
pub fn nodes_per_second(variant: &str, nodes: u64, threads: usize) -> Result<f64> {
    let variant = variant_named(variant)?;
    let game = Game::new(Arc::clone(&variant), variant.start());
    let request = SearchRequest { threads, ..SearchRequest::new(&game, Limits { nodes, ..Limits::NONE }) };
    let (mut searcher, started) = (Searcher::for_nodes(&variant, nodes), Instant::now());
    let info = searcher.search(&request, &AtomicBool::new(false), &mut |_| {});
    Ok(info.nodes as f64 / started.elapsed().as_secs_f64())
}

/// A built-in variant's id, or the path of a variant file.
pub fn variant_named(name: &str) -> Result<Arc<Variant>> {
    let read = || Ok(Variant::from_toml(&System.read_text(name.as_ref(), MEGABYTE as u64)?.text)?);
    Variant::built_in(name).map_or_else(read, Ok)
}

/// From 0 for the last place to 1 for a win. A game that has not ended counts as a draw.
pub fn share_of_points(game: &Game, player: Player) -> f32 {
    let Some(ending) = game.ending() else { return 0.5 };
    let (points, players) = (|&player: &Player| f32::from(ending.score(player).0), game.variant().players());
    points(&player) / players.iter().map(points).sum::<f32>() * players.len() as f32 / 2.0
}
