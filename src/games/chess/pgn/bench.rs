//! A large file of games for the benchmarks.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::{GameTree, NodeId};
use crate::files;
use crate::games::chess::rules::Variant;
use crate::rng::SeededRng;

/// With these a game has 80 plies on average, as tournament games do.
const MIN_PLIES: usize = 40;
const MAX_EXTRA_PLIES: usize = 80;
const PLAYERS: usize = 500;

/// Writes `count` games of random legal moves to `path`. A seed always gives the same games.
pub fn write_games(path: &Path, count: usize, seed: u64) -> io::Result<()> {
    let mut rng = SeededRng::new(seed);
    files::update(path, |file| {
        (1..=count).try_for_each(|round| write!(file, "{}", random_game(round, &mut rng))).map(|()| true)
    })
    .map(drop)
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
