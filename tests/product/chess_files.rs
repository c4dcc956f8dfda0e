//! Files of chess games: checking them, and reviewing them on a terminal.

use crate::support::Home;

const GAMES: &str =
    "[White \"Ana\"]\n1. f3 e5 2. g4 {Oh dear.} Qh4# 0-1\n\n[White \"Boris\"]\n1. e4 e4 *\n\n1. e4 *\n";
const REPORT: &str = "\
1\t4\trnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3
2\terror\tline 5: move 1... e4: the pawn on e7 cannot reach e4
3\t1\trnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
";

#[test]
fn check_goes_on_after_a_bad_game_and_then_fails() {
    let home = Home::new();
    home.write("games.pgn", GAMES);
    home.command("chess check games.pgn").assert().code(1).stdout(REPORT);
    home.command("chess check -").write_stdin(GAMES).assert().code(1).stdout(REPORT);
    assert!(home.output("chess check -", "1. e4 *").starts_with("1\t1\t"));
}

#[test]
fn a_file_that_will_not_do_is_refused_with_the_cause() {
    let home = Home::new();
    home.write("zeros.pgn", [0; 100]);
    home.write("photo.pgn", b"\xff\xd8\xff\xe0\0\x10JFIF\0[e4 *");
    home.write("utf16.pgn", GAMES.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    home.write("letter.pgn", "Dear Ana,\nsee you on Friday.\n");
    std::fs::File::create(home.path().join("huge.pgn")).unwrap().set_len((1 << 30) + 1).unwrap();
    for (name, cause) in [
        ("none", "no such file"),
        ("zeros", "not PGN"),
        ("photo", "not PGN"),
        ("utf16", "save it as UTF-8"),
        ("letter", "no game"),
        ("huge", "over the limit"),
    ] {
        let message = home.refusal(&format!("chess check {name}.pgn"), 1);
        assert!(message.contains(name) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_game_is_picked_reviewed_and_saved_by_mouse() {
    let home = Home::new();
    home.write("games.pgn", GAMES);
    let mut terminal = home.play("chess --mode review");
    terminal.wait_for("games.pgn").click_text("games.pgn").wait_for("3 games").click_text("Ana");
    terminal.wait_for("Qh4#").click_text("g4").wait_for("Oh dear.");
    terminal.click_text("more").wait_for("Save to a file").click_text("Save to a file");
    terminal.wait_for("Ana.pgn").click_text("  Save  ").wait_for("Saved to");
    assert!(home.read("Ana.pgn").ends_with("1. f3 e5 2. g4 {Oh dear.} 2... Qh4# 0-1\n\n"));
}

#[test]
fn a_file_is_filtered_explored_and_exported() {
    let home = Home::new();
    home.write("games.pgn", GAMES);
    let mut terminal = home.play("chess --pgn games.pgn");
    terminal.wait_for("3 games, 1 error").send("white:ana").wait_for("1 of 3 games").press("Enter");
    terminal.wait_for("Qh4#").press("x").wait_for("Explorer · 2 games").press("Esc Esc").wait_for("Find:");
    terminal.click_text("export").wait_for("selected-games.pgn").press("Enter").wait_for("It has 1 game.");
    assert_eq!(home.output("chess check selected-games.pgn", "").lines().count(), 1);
}
