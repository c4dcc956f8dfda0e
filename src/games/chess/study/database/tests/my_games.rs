//! The list of the games that were finished here.

use std::path::Path;

use insta::assert_snapshot;

use super::listed;
use crate::app::testing::{Arcade, Friends};

const MY_GAMES: &str = "chess --mode my-games";

fn type_lines<'a>(arcade: &'a mut Arcade, lines: &[&str]) -> &'a mut Arcade {
    lines.iter().fold(arcade, |arcade, line| arcade.type_text(&format!(":{line}")).press("Enter"))
}

/// A mate between two people, and then a loss to the computer.
fn with_two_games() -> Arcade {
    let mut arcade = Arcade::closed();
    arcade.write("settings.toml", "name = 'Ana'");
    type_lines(arcade.start("chess --mode two-players"), &["f3", "e5", "g4", "Qh4"]).wait_for("Checkmate");
    type_lines(arcade.start("chess --level 1 --seed 1"), &["e4"]).wait_for("White: choose a piece");
    type_lines(&mut arcade, &["resign"]).press("y").wait_for("Resigned");
    arcade.start(MY_GAMES).wait_for("2 games").collect_answers();
    arcade
}

#[test]
fn the_chess_page_leads_to_a_list_that_says_what_will_be_in_it() {
    let mut arcade = Arcade::open("chess");
    arcade.press("Esc").press_while("Down", |arcade| !arcade.shows("export them as one PGN"));
    arcade.press("Enter").wait_for("Each game that you finish will be listed here.");
}

#[test]
fn finished_games_are_listed_under_my_name_with_the_newest_first() {
    let mut arcade = with_two_games();
    assert_snapshot!(arcade.screen());
    assert_eq!(listed(arcade.type_text("lost white:ana")), [2]);
}

#[test]
fn they_export_as_one_file_that_opens_as_a_list() {
    let mut arcade = with_two_games();
    arcade.press("Ctrl-S Enter").wait_for("It has 2 games.");
    let exported = arcade.read("my-games.pgn");
    for part in ["[White \"Ana\"]", "[Black \"Computer, level 1\"]", "[ECO \"A00\"]", "2. g4 Qh4# 0-1"] {
        assert!(exported.contains(part), "{exported}");
    }
    let path = arcade.home().join("my-games.pgn");
    arcade.start(&format!("chess --pgn {}", path.display())).wait_for("2 games").expect("Ana");
}

#[test]
fn a_damaged_record_is_counted_and_named_and_the_rest_are_listed() {
    let mut arcade = with_two_games();
    let record = std::fs::read_dir(arcade.home().join("chess/records")).unwrap().next().unwrap().unwrap();
    std::fs::write(record.path(), "{").unwrap();
    arcade.start(MY_GAMES).wait_for("2 games, 1 error").type_text("error").expect("The game of 2026-03-04");
    arcade.press("Esc Ctrl-S Enter").wait_for("It has 1 game.");
}

#[test]
fn a_game_against_a_friend_is_listed_with_both_names_and_my_result() {
    let mut friends = Friends::playing("chess", 2);
    for (turn, played) in ["f3", "e5", "g4", "Qh4"].into_iter().enumerate() {
        type_lines(&mut friends[turn % 2], &[played]);
        friends.settle();
    }
    for (who, result) in [(0, "lost"), (1, "won")] {
        friends[who].start(MY_GAMES).wait_for("1 game").collect_answers();
        assert_eq!(listed(friends[who].type_text(&format!("white:ana black:ben {result}"))), [1]);
    }
}

#[test]
fn a_saved_game_against_the_computer_has_my_name() {
    let mut arcade = Arcade::closed();
    arcade.write("settings.toml", "name = 'Ana'");
    arcade.start("chess --level 1 --side black").wait_for("White played");
    type_lines(&mut arcade, &["save game.pgn"]).wait_for("Saved to");
    assert!(arcade.read("game.pgn").contains("[Black \"Ana\"]"));
}

#[test]
fn an_analysis_is_kept_and_its_accuracy_is_listed_and_exported() {
    let mut arcade = with_two_games();
    arcade.press("Enter").wait_for("game 1 of 2").collect_answers();
    arcade.press("Ctrl-N").wait_for("% accurate").press("Esc").expect("Accuracy");
    arcade.start(MY_GAMES).wait_for("2 games").collect_answers();
    assert_eq!(listed(arcade.type_text("accuracy>0")), [2]);
    arcade.press("Ctrl-S Enter").wait_for("It has 1 game.");
    let exported = arcade.read("my-games.pgn");
    assert!(exported.contains("[WhiteAccuracy ") && exported.contains("[%eval "), "{exported}");
}

#[test]
fn the_sample_of_notes_is_found_for_a_game_from_the_first_release() {
    let (mut arcade, samples) =
        (Arcade::closed(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"));
    for (release, path) in [
        ("1", "chess/scores.jsonl"),
        ("1", "chess/records/6535564543177488.json"),
        ("2", "chess/notes/d3df63870bfdbfea.json"),
    ] {
        arcade.write(path, std::fs::read(samples.join(release).join(path)).unwrap());
    }
    arcade.start(MY_GAMES).wait_for("56%").press("Enter").wait_for("diagonal");
}
