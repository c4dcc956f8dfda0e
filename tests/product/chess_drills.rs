//! The endgame and opening drills on a terminal.

use crate::support::Home;

#[test]
fn an_endgame_is_solved_and_stays_solved() {
    let home = Home::new();
    let mut terminal = home.play("chess --mode endgames");
    terminal.wait_for("Basic mates").press("Down Down Down Down Down Down Down Enter").wait_for("Step aside");
    terminal.send("Kd6 e6 e7 Kd7 e8Q").wait_for("Solved in 5 moves");
    assert!(terminal.send("\x03").exit_status().success());
    home.play("chess --mode endgames").wait_for("1 of 28 solved");
}

#[test]
fn a_repertoire_saved_on_windows_is_drilled_and_remembered() {
    let home = Home::new();
    home.write("mine.pgn", "\u{feff}[Event \"French\"]\r\n\r\n1. e4 e6 2. d4 d5 *\r\n");
    let mut terminal = home.play("chess --mode openings --pgn mine.pgn");
    terminal
        .wait_for("2 new")
        .press("Enter")
        .wait_for("White played e4")
        .send("e6 d5")
        .wait_for("Line complete");
    assert!(terminal.send("\x03").exit_status().success());
    home.play("chess --mode openings --pgn mine.pgn").wait_for("2 moves known");
}

#[test]
fn options_that_a_drill_cannot_use_are_refused() {
    let home = Home::new();
    for (arguments, cause) in [
        ("endgames --pgn mine.pgn", "--pgn needs"),
        ("endgames --variant glinski", "--variant cannot"),
        ("openings --plain", "--plain cannot"),
        ("openings --side none", "white or black"),
    ] {
        assert!(home.refusal(&format!("chess --mode {arguments}"), 2).contains(cause), "{arguments}");
    }
}
