//! Setting up a position on a real terminal.

use crate::support::Home;

#[test]
fn a_problem_is_set_up_left_continued_solved_and_played() {
    let home = Home::new();
    let mut first = home.play("chess --mode editor");
    first.wait_for("Ready to play").send("z").wait_for("White has no king");
    first.send(":Kc8 Ra1 b6 black Ka8 Bb8 a7 b7").press("Enter").wait_for("kbK5/pp6/1P6/8/8/8/8/R7 w");
    assert!(first.send("\x03").exit_status().success());

    let mut second = home.play("chess");
    second.wait_for("kbK5/pp6/1P6").send("v").wait_for("White mates in 2").wait_for("1.Ra6");
    second.click_text("Play from here").wait_for("Two players").press("Enter").wait_for("to move");
    second.send("Ra6").wait_for("1. Ra6");
}
