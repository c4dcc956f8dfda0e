//! The analysis board on a terminal, and `arcade chess analyse`.

use crate::support::Home;

const MATE: &str = "[White \"Ana\"]\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n";
const DAMAGED: &str = "[White \"Boris\"]\n1. e4 e4 *\n\n";
const CHECKERS: &str = "[GameType \"25\"]\n1. c3-d4 *\n";

#[test]
fn analyse_annotates_the_good_games_and_names_the_damaged_one() {
    let home = Home::new();
    home.write("games.pgn", [MATE, DAMAGED, CHECKERS].concat());
    let output = home.command("chess analyse games.pgn --nodes 2000").assert().code(1).get_output().clone();
    let [games, progress] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    for part in ["[ECO \"C23\"]", "[Opening \"Bishop's Opening", "Nf6 $4 {[%eval #1]} (3...", "c3-d4 {[%eval"]
    {
        assert!(games.replace('\n', " ").contains(part), "no {part} in {games}");
    }
    for part in ["Black: 1 blunder", "Game 2, Boris is skipped: line 5", "2 games analysed, 1 skipped."] {
        assert!(progress.contains(part), "no {part} in {progress}");
    }
    assert_eq!(home.output("chess check -", &games).lines().count(), 2);
    assert_eq!(home.output("chess analyse - --nodes 2000", &games), games);
}

#[test]
fn analyse_uses_the_engine_that_is_named_or_fails() {
    let home = Home::new();
    home.write("games.pgn", [MATE, CHECKERS].concat());
    let engine = format!("'{}' chess uci", env!("CARGO_BIN_EXE_arcade"));
    let output = home.command("chess analyse games.pgn --nodes 500 --engine").arg(engine).output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("Nf6 $4"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("does not play Russian checkers"));
    assert!(home.refusal("chess analyse games.pgn --engine no-such-engine", 1).contains("was not found"));
    assert!(home.refusal("chess analyse games.pgn --nodes 0", 2).contains("--nodes"));
}

#[test]
fn a_variation_is_typed_commented_and_saved_back() {
    let home = Home::new();
    home.write("games.pgn", [DAMAGED, MATE, CHECKERS].concat());
    let mut terminal = home.play("chess --mode analysis --pgn games.pgn");
    terminal
        .wait_for("3 games")
        .click_text("Ana")
        .wait_for("depth")
        .send("e4c5;Sharper\r")
        .wait_for("edited");
    terminal.send("\x13\r").wait_for("Saved as game 2");
    let saved = home.read("games.pgn");
    let edited = saved.strip_prefix(DAMAGED).and_then(|rest| rest.strip_suffix(CHECKERS)).unwrap();
    assert!(edited.contains("1. e4 e5 (1... c5 {Sharper}) 2. Bc4"), "{edited}");
}
