//! The position index, against a plain replay of every game.

use crate::games::chess::pgn::GameTree;
use crate::games::chess::rules::{BUILT_IN, Game, Variant, testing};
use crate::games::chess::study::database::position_index::{
    PositionIndex, PositionIndexBuilder, PositionKey,
};
use crate::rng::SeededRng;

const FIRST_GAME: usize = 70_000;

fn index_of(games: &[Game]) -> PositionIndex {
    let mut builder = PositionIndexBuilder::new(FIRST_GAME);
    (FIRST_GAME..).zip(games).for_each(|(index, game)| builder.add(index, &GameTree::of(game)));
    builder.build()
}

#[test]
fn the_index_finds_what_replaying_every_game_finds() {
    let mut rng = SeededRng::new(1);
    let variants = BUILT_IN.iter().map(|entry| Variant::built_in(entry.id).unwrap());
    let twelve_of_each = variants.flat_map(|variant| std::iter::repeat_n(variant, 12));
    let games: Vec<_> =
        twelve_of_each.map(|variant| testing::random_game(&variant, variant.start(), 6, &mut rng)).collect();
    let index = index_of(&games);
    for (game, position) in
        games.iter().flat_map(|game| game.positions().iter().map(move |position| (game, position)))
    {
        let replayed = (FIRST_GAME..).zip(&games).filter_map(|(number, other)| {
            let ply =
                other.positions().iter().position(|its| its.zobrist_hash() == position.zobrist_hash())?;
            (other.variant().id() == game.variant().id()).then(|| (number, other.moves().get(ply).copied()))
        });
        let found: Vec<_> = index.find(PositionKey::of(game.variant(), position)).collect();
        assert_eq!(found, replayed.collect::<Vec<_>>());
    }
}

#[test]
fn a_game_that_repeats_a_position_counts_once_with_its_first_move() {
    let game = testing::game("standard", "start", "Nf3 Nf6 Ng1 Ng8 e4");
    let (key, first) = (PositionKey::of(game.variant(), game.start()), game.moves()[0]);
    assert_eq!(index_of(&[game]).find(key).collect::<Vec<_>>(), [(FIRST_GAME, Some(first))]);
}

#[test]
fn a_transposition_is_found_though_one_order_ends_with_a_double_step() {
    let games = ["d4 Nf6 Nf3 d5", "Nf3 d5 d4 Nf6"].map(|moves| testing::game("standard", "start", moves));
    let key = PositionKey::of(games[0].variant(), games[0].position());
    assert_eq!(index_of(&games).find(key).count(), 2);
}
