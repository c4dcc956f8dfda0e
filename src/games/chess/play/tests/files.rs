//! Loading, pasting and saving games.

use std::sync::Arc;

use super::{TWO, enter};
use crate::app::testing::Arcade;
use crate::platform::{FakePlatform, Platform};

#[test]
fn saving_asks_before_it_replaces_a_file_and_loading_brings_the_game_back() {
    let mut arcade = Arcade::open(TWO);
    arcade.write("old.pgn", "precious");
    let path = arcade.home().join("old.pgn").display().to_string();
    enter(&mut arcade, &format!("e4, save {path}")).wait_for("Replace the file?").press("n Esc");
    assert_eq!(arcade.read("old.pgn"), "precious");
    arcade.press(": Up Enter").wait_for("Replace the file?").press("y").wait_for("Saved to");
    assert!(arcade.read("old.pgn").contains("1. e4 *"));
    enter(&mut arcade, &format!("e5, load {path}")).wait_for("Start afresh?").press("Right Enter");
    arcade.expect("1. e4").expect("Black: choose a piece");
}

#[test]
fn pasting_loads_a_position_or_a_game_and_names_a_bad_field() {
    let mut arcade = Arcade::open(TWO);
    arcade.paste("4k3/8/8/8/8/8/4K3 w").expect("placement: 7 ranks");
    arcade.paste("4k3/8/8/8/8/8/8/R3K3 b - - 0 9\n").expect("Black: choose a piece");
    arcade.press("Ctrl-Y").expect("Copied 4k3/8/8/8/8/8/8/R3K3 b - - 0 9");
    arcade.paste("1. d4 d5 2. c4").expect("2. c4").expect("Black: choose a piece");
}

#[test]
fn a_file_of_several_games_opens_as_a_list() {
    let mut arcade = Arcade::open(TWO);
    arcade.write("games.pgn", "1. e4 1-0\n1. d4 0-1\n");
    let command = format!("load {}", arcade.home().join("games.pgn").display());
    enter(&mut arcade, &command).wait_for("2 games");
}

#[test]
fn loading_and_saving_go_through_the_platform() {
    let mut arcade = Arcade::closed();
    let home = arcade.home().to_owned();
    let platform = Arc::new(FakePlatform::default().with_file(home.join("in.pgn"), "1. d4 d5 *"));
    arcade.platform = platform.clone();
    enter(arcade.start(TWO), "load in.pgn").wait_for("1. d4").press("Ctrl-S Enter").wait_for("Saved to");
    assert!(platform.read_text(&home.join("game-2026-03-04.pgn"), 1000).unwrap().text.contains("1. d4 d5 *"));
}

#[test]
fn a_loaded_game_keeps_its_notes_through_play_and_a_restart() {
    let mut arcade = Arcade::open(TWO);
    arcade.write("in.pgn", "[Event \"Club\"] [Round \"-\"]\n1. e4 {a note [%cal Ge2e4]} e5 +- (1... c5) *");
    enter(&mut arcade, "load in.pgn").wait_for("1. e4").type_text("Nf3");
    enter(arcade.start("chess"), "save out.pgn").wait_for("Saved to");
    let saved = arcade.read("out.pgn").replace('\n', " ");
    for kept in ["[Event \"Club\"]", "[Round \"-\"]", "{a note [%cal Ge2e4]} 1... e5 $18 (1... c5) 2. Nf3 *"]
    {
        assert!(saved.contains(kept), "{saved}");
    }
}

#[test]
fn a_loaded_diagram_opens_in_the_review() {
    let mut arcade = Arcade::open(TWO);
    arcade.write("lesson.pgn", include_str!("../../pgn/tests/files/kingless-diagram.pgn"));
    enter(&mut arcade, "load lesson.pgn").wait_for("Attack the base.");
}

#[test]
fn a_very_long_quiet_game_is_loaded_and_resumed() {
    let mut arcade = Arcade::open(TWO);
    arcade.write("long.pgn", "Nf3 Nf6 Ng1 Ng8 ".repeat(2500) + "e4 *");
    enter(&mut arcade, "load long.pgn").wait_for("Move 5001").start("chess").expect("Move 5001");
}
