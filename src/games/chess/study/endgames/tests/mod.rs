//! The drills, driven through the whole app.

mod values;

use insta::assert_snapshot;

use super::catalogue::DRILLS;
use crate::app::testing::Arcade;
use crate::games::chess::rules::testing::play;

const ENDGAMES: &str = "chess --mode endgames";

fn open(id: &str) -> Arcade {
    let mut arcade = Arcade::open(ENDGAMES);
    for _ in DRILLS.iter().take_while(|drill| drill.id != id) {
        arcade.press("Down");
    }
    arcade.press("Enter");
    arcade
}

#[test]
fn the_list_shows_the_chosen_drill_and_a_second_click_starts_it() {
    let mut arcade = Arcade::open(ENDGAMES);
    assert_snapshot!(arcade.click_text("The opposition").screen());
    arcade.click_text("The opposition").expect("When the kings face").press("Esc").expect("Basic mates");
}

#[test]
fn a_mistake_is_named_and_refuted_and_one_key_retries() {
    let mut arcade = open("opposition");
    arcade.type_text("Kd5").wait_for("The win has gone after Kd5.").wait_for("Kd7");
    assert_snapshot!(arcade.wait(3000).screen());
    assert!(!arcade.press("Enter").shows("Kd5"));
    arcade.type_text("Ke5").wait_for("Black played");
    assert!(!arcade.press("Ctrl-R").shows("Ke5"));
}

#[test]
fn a_drill_goes_on_after_a_crash_and_remembers_its_help() {
    let mut arcade = open("king-on-the-sixth");
    arcade
        .press("Ctrl-N")
        .wait_for("Hint")
        .type_text("Kd6 e6")
        .wait_for("2. e6")
        .wait_for("Black played")
        .crash();
    arcade.start(ENDGAMES).expect("2. e6").type_text("e7 Kd7 e8Q").wait_for("5 moves, with help.");
    arcade.start(ENDGAMES).expect("1 of 28 solved");
}

#[test]
fn a_lost_draw_is_named_and_can_be_taken_back() {
    let mut arcade = open("square-of-the-pawn");
    arcade.type_text("Kf5").wait_for("The draw has gone after Kf5.").press("u").expect("Black to move");
    arcade.type_text("Ke5").wait_for("White played").expect("14 moves to go");
}

#[test]
fn a_hint_says_how_narrow_the_path_is_then_the_piece_then_the_move() {
    let mut arcade = open("key-squares");
    arcade.press("Ctrl-N").wait_for("Only one move keeps the win.").press("Ctrl-N").expect("the king on d1");
    arcade.press("Ctrl-N").expect("Hint: Kc2.");
}

#[test]
fn moves_can_be_typed_ahead_and_the_best_solution_is_kept() {
    let mut arcade = open("king-on-the-sixth");
    arcade.press("Ctrl-N").wait_for("Hint").type_text("Kd6 e6 e7 Kd7 e8Q").wait_for("5 moves, with help.");
    arcade.press("Ctrl-R").type_text("Kd6 e6 e7 Kd7 e8Q").wait_for("Solved in 5 moves.");
    arcade.wait(3000).press("Enter").expect("When the kings face");
    arcade
        .start(ENDGAMES)
        .expect("1 of 28 solved")
        .click_text("King on the sixth")
        .expect("Your best is 5 moves.");
}

#[test]
fn every_explanation_fits_80x24_and_every_main_line_is_legal() {
    for drill in &DRILLS {
        assert!(crate::text::wrap(drill.explanation, 28).len() <= 9, "{}", drill.id);
        assert!(crate::text::width(drill.name) <= 24, "{}", drill.id);
        assert_eq!(DRILLS.iter().filter(|other| other.id == drill.id).count(), 1);
        play(&mut drill.game(), drill.main_line);
    }
}
