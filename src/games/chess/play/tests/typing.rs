//! Moves typed straight onto the board.

use insta::assert_snapshot;

use super::{AMAZONS, TWO, at};
use crate::app::testing::Arcade;

#[test]
fn moves_are_played_as_they_are_typed_with_or_without_enter() {
    let mut arcade = Arcade::open(TWO);
    arcade.type_text("e2e4d5").type_text("Nf3").press("Enter").type_text("dxe4 Lb5+ c6 0-0 ");
    for text in ["1. e4", "d5", "2. Nf3", "dxe4", "3. Bb5+", "c6", "4. O-O", "Black: choose a piece"] {
        arcade.expect(text);
    }
}

#[test]
fn the_candidates_are_listed_and_marked() {
    let mut arcade = Arcade::open(TWO);
    assert_snapshot!(arcade.type_text("N").screen());
    arcade.type_text("c").expect("White: Nc_  Nc3").press("Enter").expect("1. Nc3");
    arcade.type_text("e").press("Tab").expect("Black: e5_").press("Esc").expect("Black: choose a piece");
}

#[test]
fn every_kind_of_board_takes_its_own_notation() {
    for (variant, typed, shown) in [
        ("checkers-english", "11-15 22-18 15x22", "2. 15x22"),
        ("checkers-international", "32 28", "1. 32-28"),
        ("checkers-russian", "c3d4 f6-e5 d4:f6", "2. d4:f6"),
        ("glinski", "i2i4", "1. i2-i4"),
        ("frontier", "e4 e5 Nc3", "2. Nc3"),
    ] {
        Arcade::open(&format!("chess --variant {variant}")).type_text(typed).expect(shown);
    }
}

#[test]
fn a_move_that_a_longer_one_continues_waits_for_enter() {
    let mut arcade = at("r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq");
    arcade.type_text("0-0").expect("Enter plays O-O.").type_text("-0").expect("1. O-O-O");
    arcade.type_text("0-0").press("Enter").type_text("bxa8").press("Enter").expect("Promote to");
    arcade.press("Esc").type_text("bxa8=n").expect("2. bxa8=N");
}

#[test]
fn a_wrong_move_says_why_and_can_be_corrected_or_typed_again() {
    let mut arcade = Arcade::open(TWO);
    arcade.type_text("Nf4").expect("No knight of yours can go to f4.").press("Backspace 3").expect("1. Nf3");
    arcade.type_text("e4").press("Enter").expect("cannot reach e4").type_text("d5").expect("Move 2");
    at("4k3/8/8/8/8/8/8/1N2KN2 w").type_text("Nd2").expect("Nbd2, Nfd2");
}

#[test]
fn a_square_picks_its_piece_up_and_the_next_says_where_it_goes() {
    Arcade::open(TWO).type_text("g1").press("Enter").expect("knight on g1").type_text("f3").expect("1. Nf3");
}

#[test]
fn a_players_own_piece_letter_is_no_command() {
    let mut arcade = Arcade::closed();
    arcade.write(
        "variants/unicorns.toml",
        AMAZONS.replace("rnbak", "rnbuk").replace("BAK", "BUK").replace("AR", "UR").replace("s.A", "s.U"),
    );
    arcade.start("chess --variant unicorns").type_text("Ue3 ue6").expect("1. Ue3").expect("Ue6");
    arcade.press("Ctrl-U").expect("Took back 1 move.");
}

#[test]
fn a_stored_key_wins_except_in_the_middle_of_a_move() {
    let mut arcade = Arcade::closed();
    arcade.write("settings.toml", "[chess.keys]\nflip = 'f'\nhint = 'Ctrl-U'\n");
    arcade.start(TWO).type_text("Nf3").expect("a    b").press("f").expect("h    g");
    arcade.press("u").expect("Took back").press("Ctrl-U").expect("Looking for a good move");
}

#[test]
fn a_late_enter_after_a_mate_does_not_dismiss_the_results() {
    let mut arcade = Arcade::open(TWO);
    arcade.type_text("f3 e5 g4 Qh4#").expect("Black wins by checkmate").wait(800).press("Enter");
    arcade.expect("0-1").expect("New game");
    arcade.press("u").type_text("Qh4").wait(1100).expect("New game");
}

#[test]
fn a_move_typed_while_the_computer_thinks_waits_for_enter() {
    let mut arcade = Arcade::open("chess --level 1 --seed 1");
    arcade
        .type_text("e4 Nf3")
        .expect("Black is to move")
        .wait_for("White: Nf3_")
        .press("Enter")
        .expect("2. Nf3");
}

#[test]
fn a_cyrillic_letter_is_a_move_once_its_key_is_known_and_never_a_command() {
    let mut arcade = Arcade::open(TWO);
    // This letter is on the U key of a Russian keyboard and on the G key of a Serbian one.
    arcade.type_text("e4г").expect("1. e4").expect("keyboard layout in Settings").press("Esc");
    arcade.type_text("љ").press("Esc").type_text("г6").expect("g6");
}

#[test]
fn a_letter_that_closes_a_list_or_ends_a_pause_still_begins_the_move() {
    let mut arcade = Arcade::open("chess --clock 5+0");
    arcade.press("m").type_text("Nf3").expect("1. Nf3").type_text("e5");
    arcade.press("Ctrl-P").expect("Paused").type_text("Nc3").expect("2. Nc3");
}

#[test]
fn the_rest_of_a_typed_move_runs_no_command_but_a_later_key_does() {
    let mut arcade = at("8/4P3/8/8/8/7k/8/K7 w");
    arcade.type_text("e8=Queen").expect("1. e8=Q");
    Arcade::open(TWO).type_text("e3 e6").wait(3000).press("Enter").expect("e2");
}
