//! The lists, driven through the whole app.

use insta::assert_snapshot;

use crate::app::testing::Arcade;

const GAMES: &str = r#"[Event "Club night"] [Date "2024.03.15"] [White "Réti, Ana"] [Black "Boris"] [Result "1-0"]
{A short lesson.} 1. e4 e5 2. Bc4 {Aims at f7. [%clk 0:04:58]} (2. Nf3 {The usual move.} Nc6 (2... d6)) (2. f4)
2... Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

[White "Cleo"] [Black "Dan"]
1. d4 d5 2. Ke3 *

[White "Eva"] [Black "Finn"] [GameType "25"]
1. c3-d4 f6-e5 2. d4:f6 g7:e5 *
"#;

fn list_with(arguments: &str) -> Arcade {
    let mut arcade = Arcade::closed();
    arcade.write("club.pgn", GAMES);
    let path = arcade.home().join("club.pgn");
    arcade.start(&format!("chess --pgn {} {arguments}", path.display())).wait_for("3 games, 1 error");
    arcade
}

#[test]
fn the_list_shows_bad_games_and_narrows_as_one_types() {
    let mut arcade = list_with("");
    assert_snapshot!(arcade.press("Down").screen());
    arcade.type_text("RETI 2024").expect("1 of 3 games").expect("Réti, Ana – Boris");
    arcade.type_text("x").expect("No game has all of those words.").press("Esc");
    arcade.click_text("Finn").wait_for("Russian checkers").press("End").expect("2... g7:e5.");
}

#[test]
fn a_bad_game_opens_at_its_fault() {
    list_with("").type_text("error").press("Enter").wait_for("1. d4").expect("Line 6: move 2. Ke3");
}

#[test]
fn a_file_that_changed_is_listed_again() {
    let mut arcade = list_with("");
    arcade.write("club.pgn", "e4 * d4 *");
    arcade.press("Enter").wait_for("2 games");
}

#[test]
fn the_picker_walks_folders_and_takes_pasted_games() {
    let mut arcade = Arcade::open("chess --mode review");
    arcade.write("games/Club.PGN", GAMES);
    arcade.write("games/photo.pgn", [0; 64]);
    let home = format!("{}/", arcade.home().display());
    arcade.type_text(&home).wait_for("games/").click_text("games/").wait_for("Club.PGN");
    arcade.click_text("photo.pgn").wait_for("this is not PGN").press("Esc");
    arcade.type_text("cl").press("Enter").wait_for("3 games").press("Esc");
    arcade.paste("1. e4 e5 2. Nf3").press("End").expect("2. Nf3.");
    arcade.paste("1. e5").expect("The pasted text cannot be opened: line 1");
    arcade.paste("7k/8/6K1/8/8/8/8/R7 w - - 0 1").press("v").wait_for("White mates in 1");
}

#[test]
fn the_chapters_of_a_study_can_be_told_apart() {
    let study = include_str!("../../pgn/tests/files/study-chapters.pgn");
    for text in [study, &study.replace("ChapterName", "Other")] {
        let mut arcade = Arcade::open("chess --mode review");
        arcade.paste(text).wait_for("3 games").expect("1 Advance").expect("2 Exchange").expect("3 Panov");
    }
}
