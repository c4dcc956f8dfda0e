//! The opening drill, driven through the whole app.

mod reading;

use insta::assert_snapshot;
use jiff::civil::date;

use crate::app::testing::Arcade;

const FRENCH: &str = "[Event \"French\"]\n\n1. e4 (1. d4 d5) 1... e6 {Solid.} 2. d4 d5 *\n";
const DAMAGED: &str = "[Event \"Broken\"]\n\n1. e4 e4 *\n";

fn command(arcade: &Arcade) -> String {
    format!("chess --mode openings --pgn {}", arcade.home().join("mine.pgn").display())
}

fn open(pgn: &str) -> Arcade {
    let mut arcade = Arcade::closed();
    arcade.write("mine.pgn", pgn);
    let command = command(&arcade);
    arcade.start(&command);
    arcade
}

fn next_line(arcade: &mut Arcade) -> &mut Arcade {
    arcade.expect("Line complete").wait(3000).press("Enter")
}

#[test]
fn the_built_in_repertoire_is_listed_and_a_new_move_is_shown_on_request() {
    let mut arcade = Arcade::open("chess --mode openings");
    assert_snapshot!(arcade.press("Down").screen());
    arcade.press("Enter").expect("A new move").press("Ctrl-N").expect("Hint: e4.").type_text("e4");
    assert_snapshot!(arcade.wait(1000).screen());
    assert!(!Arcade::open("chess --mode openings --side black").expect("As Black").shows("As White"));
}

#[test]
fn practice_goes_on_after_a_crash_until_it_is_left_for_the_list() {
    let mut arcade = Arcade::open("chess --mode openings");
    arcade.press("Down Enter").type_text("e4").wait_for("Black played").crash();
    arcade.start("chess --mode openings").expect("1 known").expect("You play White").press("Esc");
    arcade.start("chess --mode openings").expect("Chapters");
}

#[test]
fn moves_that_were_right_come_back_after_ever_more_days() {
    let mut arcade = open(FRENCH);
    let command = command(&arcade);
    for (today, standing, next) in [
        ((|| date(2026, 3, 4)) as fn() -> _, "3 new", "tomorrow"),
        (|| date(2026, 3, 5), "3 due", "in 3 days"),
        (|| date(2026, 3, 9), "3 due", "in 7 days"),
    ] {
        arcade.today = today;
        arcade.start(&command).expect(standing).press("Enter").expect("White played e4.");
        next_line(arcade.type_text("e6").expect("Solid.").type_text("d5")).expect("White played d4.");
        next_line(arcade.type_text("d5").expect("all for today")).expect(next);
    }
    // Practice ahead of time changes nothing.
    arcade.press("Enter").expect("0 due, 0 new, 3 known").press("Esc").expect("in 7 days");
}

#[test]
fn a_wrong_move_goes_back_and_its_line_is_asked_again() {
    let mut arcade = open(FRENCH);
    arcade.press("Enter").type_text("c5").expect("c5 is not in your repertoire").wait(1000);
    next_line(arcade.type_text("e6 d5").expect("1 move will come back")).expect("White played e4.");
    arcade.press("Ctrl-N").expect("the pawn on e7").press("Ctrl-N").expect("Hint: e6.").type_text("e6");
    next_line(&mut arcade).type_text("e6").expect("0 due, 1 new, 2 known");
}

#[test]
fn a_move_from_another_chapter_costs_nothing() {
    let mut arcade = open("1. e4 e5 2. Nf3 *\n\n1. d4 d5 2. c4 *");
    arcade.press("Enter").type_text("d4").expect("d4 is in your repertoire too").type_text("e4 Nf3");
    arcade.expect("with no mistake");
}

#[test]
fn a_long_line_begins_shortly_before_the_move_that_is_new() {
    let mut arcade = open("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 (4... d6 5. c3) 5. O-O *");
    next_line(arcade.press("Enter").type_text("e4 Nf3 Bb5 Ba4 O-O")).expect("Black played Nc6.");
    arcade.type_text("Bb5 Ba4 c3").expect("all for today");
}

#[test]
fn a_damaged_game_is_skipped_counted_and_named() {
    let mut arcade = open(&format!("{DAMAGED}\n{FRENCH}"));
    arcade.expect("1 game skipped").press("Down").expect("Game 1 (Broken) is skipped: line 3");
}

#[test]
fn a_file_can_be_named_on_the_chess_page() {
    let mut arcade = Arcade::closed();
    arcade.write("mine.pgn", FRENCH);
    let path = arcade.home().join("mine.pgn");
    arcade.start("chess").press("Esc").click_text("Openings").click_text("built-in").press("Right");
    arcade.paste(&path.display().to_string()).press("Enter Enter").expect("3 new");
    // In a later run the path comes from a file, so it is asked about.
    arcade.start("chess").press("Esc").click_text("Openings").press("Enter").expect("Read this file?");
}

#[test]
fn the_progress_of_the_second_format_opens() {
    let mut arcade = Arcade::closed();
    arcade.write("chess/state.json", std::fs::read("tests/samples/2/chess/drills-state.json").unwrap());
    arcade.start("chess --mode endgames").expect("1 of 28 solved");
    arcade.start("chess --mode openings").expect("1 known").quit();
    arcade.write("chess/state.json", std::fs::read("tests/samples/2/chess/unfinished-state.json").unwrap());
    arcade.start("chess --mode endgames").expect("Black played Kd8");
    arcade.start("chess --mode openings").expect("You play White");
    arcade.start("chess --mode puzzles").expect("Puzzle aLVCS").wait(1000).expect("Keep going");
}
