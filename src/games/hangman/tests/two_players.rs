use insta::assert_snapshot;

use super::*;
use crate::ui::Depth;

fn set_word<'a>(arcade: &'a mut Arcade, word: &str) -> &'a mut Arcade {
    arcade.type_text(word).press("Enter Enter")
}

#[test]
fn a_match_goes_on_until_one_has_the_points_even_across_restarts() {
    let mut arcade = Arcade::closed();
    arcade.capabilities.depth = Depth::Monochrome;
    arcade
        .start("hangman --names Ana Ben --first-to 2")
        .expect("Ana sets the word")
        .expect("Ben, look away!");
    solve_for(set_word(&mut arcade, "ox").expect("Ben guesses"), "ox", "Ben");
    assert_snapshot!(arcade.start("hangman").screen());
    solve_for(set_word(arcade.press("Enter").expect("Ben sets the word"), "yak"), "yak", "Ana");
    arcade.click_text("Next round").start("hangman").expect("Ana 1:1 Ben");
    solve_for(set_word(&mut arcade, "emu"), "emu", "Ben");
    next_round(arcade.expect("Ben wins the match!").expect("New match"));
    arcade.expect("Ana 0:0 Ben").expect("First to 2");
    let scores = arcade.read("hangman/scores.jsonl");
    assert!(scores.lines().count() == 2 && scores.contains("Ben won, 2:1"), "{scores}");
}

fn solve_for(arcade: &mut Arcade, word: &str, name: &str) {
    arcade.type_text(word).expect(&format!("A point for {name}"));
}

#[test]
fn a_peek_shows_the_secret_only_until_it_is_submitted() {
    let mut arcade = Arcade::open("hangman --mode two-players");
    assert!(!arcade.type_text("zebra").shows("zebra"));
    assert!(!arcade.press("F2").expect("zebra").click_text("Hide").shows("zebra"));
    assert!(!arcade.click_text("Peek").expect("zebra").press("Enter").shows("zebra"));
    assert!(!arcade.press("F2").expect("zebra").press("Enter").expect("Guess:").shows("zebra"));
}

#[test]
fn names_are_typed_on_the_page_and_cut_to_fit() {
    let mut arcade = Arcade::open("");
    arcade.click_text("Hangman").click_text("Two players").press("Tab Down Right");
    arcade.paste("Anastasia\u{1b} Alexandrovna").press("Enter Down").type_text("Kate").press("Enter Enter");
    arcade.expect("Anastasia Ale… 0:0 Kate").expect("First to 5");
}

#[test]
fn the_mouse_submits_the_word_and_spells_a_guess_at_it() {
    let mut arcade = Arcade::open("hangman --mode two-players");
    arcade.type_text("ox").click_text("Next").click_text("Done").click_text("Whole word");
    arcade.click_text(" O ").click_text(" X ").click_text("done").expect("A point for Player 2");
}
