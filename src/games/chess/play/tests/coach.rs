//! Hints, threats, warnings, premoves and automatic queening.

use super::{TWO, at, click, drag, squares};
use crate::app::testing::Arcade;
use crate::ui::PointerKind;

/// Black's only move is Kh7 whatever the computer's level.
const ONE_REPLY: &str = "chess --level 1 --side white --position '7k/5K2/8/8/8/8/P7/1N6 b'";

fn with_setting(setting: &str, arguments: &str) -> Arcade {
    let mut arcade = Arcade::closed();
    arcade.write("settings.toml", format!("[chess]\n{setting}\n"));
    arcade.start(arguments);
    arcade
}

#[test]
fn a_hint_gives_the_idea_then_the_piece_then_the_move() {
    let mut arcade = at("6k1/5ppp/8/8/8/8/8/R3K3 w");
    assert!(!arcade.press("Ctrl-N").wait_for("Hint: You can mate in one").shows("a1"));
    arcade.press("Ctrl-N").expect("Move the rook on a1.").press("Ctrl-N").expect("Hint: Ra8#");
}

#[test]
fn a_threat_of_mate_is_named_and_pieces_that_can_be_won_are_set_apart() {
    let mut arcade = Arcade::open(TWO);
    arcade.type_text("e4 e5 Bc4 Nc6 Qh5").wait_for("White threatens mate with").expect("Qxf7#");
    arcade.expect("!! in danger: f7 · ! e5 h7");
    assert!(!arcade.press("Ctrl-T Left").shows("threatens"));
}

#[test]
fn a_blunder_is_held_back_until_the_player_insists() {
    let mut arcade = with_setting("blunder-warning = true", TWO);
    arcade.type_text("f3 e5 g4").wait_for("Black mates with Qh4#").press("Enter").expect("White: choose");
    arcade.type_text("g4").wait_for("Are you sure?").press("y").expect("2. g4");
}

#[test]
fn stalemate_is_warned_of_before_it_ends_the_game() {
    let mut arcade = with_setting("blunder-warning = true", "chess --position '7k/8/8/6Q1/8/8/8/K7 w'");
    arcade.type_text("Qg6").expect("Qg6 is stalemate").press("y").expect("Draw by stalemate");
}

#[test]
fn a_premove_is_played_as_soon_as_the_turn_comes() {
    let mut arcade = Arcade::open(ONE_REPLY);
    drag(&mut arcade, "b1", "c3").expect("Premove: b1-c3").wait_for("2. Nc3");
    arcade.type_text("a4").press("Enter").expect("Premove: a4").wait_for("3. a4");
}

#[test]
fn a_premove_can_be_cancelled_and_an_illegal_one_is_dropped() {
    let mut arcade = Arcade::open(ONE_REPLY);
    click(&mut arcade, "b1 b4").expect("could not go to b4");
    assert!(!click(&mut arcade, "b1 c3").press("Esc").shows("Premove"));
    click(&mut arcade, "a2 b3").wait_for("The premove a2-b3 is not").expect("White: choose");
}

#[test]
fn a_piece_that_is_being_dragged_stays_in_hand_when_the_turn_comes() {
    let mut arcade = Arcade::open(ONE_REPLY);
    let [from, to] = ["b1", "c3"].map(squares(&mut arcade));
    arcade.pointer(PointerKind::Down, from).pointer(PointerKind::Drag, to).wait_for("White: where does");
    arcade.pointer(PointerKind::Up, to).expect("2. Nc3");
}

#[test]
fn checkers_has_premoves_too() {
    let mut arcade =
        Arcade::open("chess --variant checkers-russian --level 1 --side white --position B:Wa1:Bh8");
    click(&mut arcade, "a1 b2").expect("Premove: a1-b2").wait_for("a1-b2  ");
}

#[test]
fn automatic_queening_skips_the_box_but_a_typed_piece_is_kept() {
    let mut arcade = with_setting("auto-queen = true", "chess --position '8/P7/8/4k3/8/8/7p/K7 w'");
    click(&mut arcade, "a7 a8").expect("1. a8=Q").type_text("h1=R").expect("h1=R");
}
