//! Keeping work, and saving it into files.

use super::*;

fn commented_lesson() -> Arcade {
    let mut arcade = lesson();
    arcade.collect_answers();
    arcade.press("Right ;").type_text("Best by test").press("Enter").expect("edited");
    arcade
}

fn saves(arcade: &mut Arcade) -> Vec<String> {
    arcade.quit();
    let files = std::fs::read_dir(arcade.home().join("chess/saves")).into_iter().flatten();
    files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn esc_to_the_list_keeps_the_analysis_and_the_file_stays_as_it_is() {
    let mut arcade = commented_lesson();
    arcade.press("Esc").expect("3 games").press("Enter").wait_for("Best by test").expect("changes are back");
    assert!(!arcade.press("m").click_text("Discard all changes").shows("Best by test"));
    arcade.press("Esc Enter").wait_for("A short lesson.").collect_answers();
    assert!(!arcade.shows("Best by test"));
    assert_eq!(arcade.read("club.pgn"), GAMES);
}

#[test]
fn work_on_a_file_is_continued_after_a_crash_and_saved_back() {
    let mut arcade = commented_lesson();
    arcade.wait(1500).crash();
    arcade.start("chess").press("v").expect("Best by test").expect("1. e4.");
    arcade.press("Ctrl-S").expect("club.pgn").press("Enter").wait_for("Saved as game 1 of club.pgn.");
    let saved = arcade.read("club.pgn");
    assert!(
        saved.contains("1. e4 {Best by test}") && saved.ends_with(GAMES.split_once("Qxf7# 1-0").unwrap().1)
    );

    arcade.press("Delete Ctrl-S Enter").wait_for("Saved as game 1");
    assert!(arcade.read("club.pgn").contains("{A short lesson.} 1-0"));
    assert_eq!(saves(&mut arcade), [""; 0]);
}

#[test]
fn a_file_that_changed_meanwhile_is_not_written_over_but_takes_an_appended_game() {
    let (mut arcade, changed) = (commented_lesson(), format!("{GAMES}\n1. g3 *\n"));
    arcade.write("club.pgn", &changed);
    arcade.press("Ctrl-S Enter").wait_for("it has changed");
    assert_eq!(arcade.read("club.pgn"), changed);
    arcade.press("Ctrl-S Right Enter").wait_for("Appended as game 5 of club.pgn.");
    assert!(arcade.read("club.pgn").strip_prefix(&changed).unwrap().contains("Best by test"));
}

#[test]
fn a_new_game_is_appended_to_a_file_and_from_then_on_saved_back() {
    let mut arcade = blank("");
    arcade.write("club.pgn", GAMES);
    arcade
        .type_text("g3")
        .press("Ctrl-S Ctrl-U")
        .type_text("club")
        .press("Enter")
        .wait_for("club.pgn exists.");
    arcade.click_text(" Append  ").wait_for("Appended as game 4");
    arcade.type_text("g6").press("Ctrl-S Enter").wait_for("Saved as game 4");
    assert!(arcade.read("club.pgn").strip_prefix(GAMES).unwrap().ends_with("\n\n1. g3 g6 *\n\n"));
}

#[test]
fn the_next_game_leaves_the_work_on_the_last_one_kept() {
    let mut arcade = commented_lesson();
    arcade.press(">").wait_for("Russian checkers").press("<").wait_for("Best by test");
    arcade.press(">").wait_for("Russian checkers").start("chess").expect("Best by test");
}

#[test]
fn the_explorer_plays_moves_and_the_position_finds_games() {
    let mut arcade = lesson();
    arcade.press("x").wait_for("Explorer · 1 game").press("Enter").expect("1. e4.");
    arcade.press("/").wait_for("Réti").press("Enter").wait_for("1. e4.");
}

#[test]
fn an_empty_board_asks_before_its_work_is_replaced_but_a_file_opens_freely() {
    let mut arcade = blank("");
    arcade.write("club.pgn", GAMES);
    arcade.type_text("g3").start("chess --mode analysis").expect("Analysis, Chess, 1 move");
    arcade
        .start(&format!("chess --mode analysis --pgn {}/club.pgn", arcade.home().display()))
        .wait_for("3 games");
}

#[test]
fn the_analyst_is_apart_from_the_opponent_and_no_save_names_it() {
    let (mut arcade, platform) = (Arcade::closed(), Arc::new(FakePlatform::default()));
    arcade.platform = platform.clone();
    arcade.write("settings.toml", "chess.analyst = 'from-settings'");
    arcade.start("chess --level 1 --side black").wait_for("White played");
    arcade.start("chess --mode analysis").wait_for("was not found");
    arcade.start("chess --mode analysis --engine from-arguments").wait_for("was not found").type_text("e4");
    assert_eq!(*platform.programs.lock().unwrap(), ["from-settings", "from-arguments"]);
    assert!(matches!(&saves(&mut arcade)[..], saves @ [_, _] if !saves.concat().contains("from-")));
}

#[test]
fn the_sample_of_unsaved_work_opens() {
    let mut arcade = Arcade::closed();
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/2/chess/saves/analysis.json");
    arcade.write("chess/saves/1.json", std::fs::read(sample).unwrap());
    arcade.start("chess").expect("Best by test").press("Ctrl-S").expect("game 1 of /home/ana/club.pgn");
}

#[test]
fn the_fingerprint_that_names_a_games_notes_never_changes() {
    let game = pgn::read_game(GAMES, &Variant::standard()).unwrap();
    assert_eq!(format!("{:016x}", game.fingerprint()), "1be81dccbb14834e");
}
