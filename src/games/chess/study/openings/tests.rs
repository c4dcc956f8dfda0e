use super::Opening;
use crate::app::testing::Arcade;
use crate::games::chess::pgn::read_game;
use crate::games::chess::rules::{Variant, testing};

fn name(variant: &str, start: &str, moves: &str) -> Option<String> {
    let game = testing::game(variant, start, moves);
    Opening::of(game.variant(), game.start(), game.moves()).map(|opening| opening.to_string())
}

#[test]
fn a_transposition_has_the_name_of_the_position_that_it_reaches() {
    for moves in ["d4 Nf6 c4 e6 Nc3 Bb4", "c4 e6 Nc3 Bb4 d4 Nf6"] {
        assert_eq!(name("standard", "start", moves).unwrap(), "E20 Nimzo-Indian Defense");
    }
}

#[test]
fn the_name_follows_castling_and_stays_when_the_game_leaves_the_table() {
    let closed = name("standard", "start", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 h4 h5");
    assert_eq!(closed.unwrap(), "C84 Ruy Lopez: Closed");
}

#[test]
fn a_set_up_position_is_named_but_no_start_or_other_variant() {
    let french = "rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    assert_eq!(name("standard", french, "").unwrap(), "C00 French Defense");
    assert_eq!(name("standard", "start", ""), None);
    assert_eq!(name("chess960", french, ""), None);
}

#[test]
fn a_null_move_ends_the_opening() {
    let game = read_game("1. e4 c5 2. -- e5 *", &Variant::standard()).unwrap();
    assert_eq!(Opening::of_game(&game).unwrap().family(), "Sicilian Defense");
}

#[test]
fn the_play_screen_names_the_position_that_it_shows() {
    let mut arcade = Arcade::open("chess --mode two-players");
    arcade.paste("1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Be3 *");
    arcade.wait_for("B90 Sicilian Defense").expect("English Attack");
    arcade.press(",").expect("Najdorf Variation").click_text("e4").expect("B00 King's Pawn Game");
}
