//! A large file of games for the benchmarks.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::{GameTree, NodeId, UNFINISHED};
use crate::files;
use crate::games::chess::rules::Variant;
use crate::rng::SeededRng;

/// With these a game has 80 plies on average, as tournament games do.
const MIN_PLIES: usize = 40;
const MAX_EXTRA_PLIES: usize = 80;
const PLAYERS: usize = 500;
const RESULTS: [&str; 3] = ["1-0", "1/2-1/2", "0-1"];

/// Writes `count` games of random legal moves to `path`. A seed always gives the same games.
pub fn write_games(path: &Path, count: usize, seed: u64) -> io::Result<()> {
    let mut rng = SeededRng::new(seed);
    write(path, (1..=count).map(|round| random_game(round, &mut rng)))
}

/// As [`write_games`], with a result and as many tags as a tournament's file has.
pub fn write_tournament_games(path: &Path, count: usize, seed: u64) -> io::Result<()> {
    let mut rng = SeededRng::new(seed);
    write(path, (1..=count).map(|round| with_tournament_tags(random_game(round, &mut rng), &mut rng)))
}

fn write(path: &Path, mut games: impl Iterator<Item = GameTree>) -> io::Result<()> {
    files::update(path, |file| games.try_for_each(|game| write!(file, "{game}")).map(|()| true)).map(drop)
}

/// It leaves out `ECO` and `Opening`, so that whoever lists the games has to work those out.
fn with_tournament_tags(mut game: GameTree, rng: &mut SeededRng) -> GameTree {
    if game.result == UNFINISHED {
        game.result = RESULTS[rng.below(RESULTS.len())].into();
    }
    let date = format!("{}.{:02}.{:02}", 1990 + rng.below(36), 1 + rng.below(12), 1 + rng.below(28));
    game.tags.set("Event", &format!("Open championship of region {}", rng.below(PLAYERS)));
    game.tags.set("Site", &format!("Town number {}", rng.below(PLAYERS)));
    game.tags.set("Date", &date);
    game.tags.set("EventDate", &date);
    for colour in ["White", "Black"] {
        game.tags.set(&format!("{colour}Title"), "GM");
        game.tags.set(&format!("{colour}Elo"), &(2000 + rng.below(850)).to_string());
        game.tags.set(&format!("{colour}FideId"), &(10_000_000 + rng.below(PLAYERS)).to_string());
    }
    game.tags.set("Board", &(1 + rng.below(100)).to_string());
    game
}

fn random_game(round: usize, rng: &mut SeededRng) -> GameTree {
    let variant = Variant::standard();
    let (mut last, mut position) = (NodeId::START, variant.start());
    let mut game = GameTree::new(Arc::clone(&variant), position);
    for _ in 0..MIN_PLIES + rng.below(MAX_EXTRA_PLIES + 1) {
        let Some(&played) = rng.pick(&variant.legal_moves(&position)) else { break };
        last = game.push(last, played);
        variant.make_move(&mut position, played);
    }
    game.result = variant.result_text(variant.ending(&[position]));
    game.tags.set("Event", "Random moves");
    game.tags.set("Round", &round.to_string());
    for &player in variant.players() {
        game.set_player(player, &format!("Player {}", rng.below(PLAYERS)));
    }
    game
}
