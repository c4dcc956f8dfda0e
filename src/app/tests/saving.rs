use super::{Arcade, lose_at_tetris};

#[test]
fn the_menu_and_the_page_offer_to_continue() {
    let mut arcade = Arcade::open("hangman --word walrus");
    arcade
        .press("w s")
        .start("")
        .expect("Continue: ")
        .press("Down Down Down Enter Enter")
        .expect("w _ _ _ _ s");
}

#[test]
#[cfg_attr(not(feature = "online"), ignore = "its snapshot lists play with friends")]
fn starting_afresh_over_progress_asks_first() {
    let mut arcade = Arcade::open("hangman --word walrus");
    arcade.press("w").start("hangman --word otter").expect("Start afresh?");
    insta::assert_snapshot!(arcade.screen());
    arcade.press("Esc").start("hangman --word otter").press("Enter").expect("w _ _ _ _ _");
    arcade.start("hangman --word otter").press("Right Enter t").expect("_ t t _ _");
    assert!(!arcade.press("Esc").shows("1 of 2"));
}

#[test]
fn a_game_without_progress_is_replaced_without_a_question() {
    let mut arcade = Arcade::open("hangman --word walrus");
    arcade.start("hangman --word otter").press("t").expect("_ t t _ _");
}

#[test]
fn each_mode_and_variant_has_its_own_save() {
    let mut arcade = Arcade::open("tetris --mode novice");
    arcade.press("Enter").start("tetris --mode master").press("Enter Esc").expect("1 of 2");
    arcade.start("chess --variant standard").start("chess --variant glinski").press("Esc").expect("1 of 2");
}

#[test]
fn presets_of_rules_and_watched_games_replace_no_other_save() {
    let mut arcade = Arcade::open("tetris --preset zen");
    arcade.wait(4000).press("Space").start("tetris --preset 20g").press("Esc").expect("1 of 2");
    arcade.start("chess --level 1 --side white").type_text("e4").wait_for("Black played");
    arcade.start("chess --level 1 --side none").press("Esc").expect("1 of 2");
}

#[test]
fn time_stands_still_while_a_game_is_closed_or_hidden() {
    let mut arcade = Arcade::open("jigsaw");
    arcade.wait(65_000).expect("01:05").press("?").wait(30_000).press("Esc").expect("01:05");
    arcade.start("jigsaw").expect("01:05").wait(1000).expect("01:06");
}

#[test]
fn a_real_time_game_returns_paused_and_exactly_as_it_was() {
    let mut arcade = Arcade::open("tetris --seed 5");
    let before = arcade.press("Left Up Enter Right").wait(2300).buffer().clone();
    assert_eq!(*arcade.start("tetris").expect("Paused").press("Left").buffer(), before);
}

#[test]
fn a_finished_game_is_not_offered_again() {
    let mut arcade = Arcade::open("tetris");
    assert!(!lose_at_tetris(&mut arcade).start("").shows("Continue"));
}

#[test]
fn a_save_whose_record_breaks_the_rules_is_set_aside() {
    let mut arcade = Arcade::closed();
    let header = r#"{"id":7,"saved_at":1,"slot":"classic","setup":{"mode":"classic","options":{}},"summary":"x","has_progress":true,"elapsed_ms":0}"#;
    arcade.write(
        "jigsaw/saves/7.json",
        format!(r#"{{"format":"arcade save","version":1,"header":{header},"record":[1]}}"#),
    );
    arcade.start("jigsaw").wait_for("7.json is damaged").expect("Next Turn");
    assert!(arcade.read("jigsaw/saves/7.json.damaged").contains("[1]"));
}

#[test]
fn a_game_whose_score_cannot_be_written_keeps_its_save() {
    let mut arcade = Arcade::open("hangman --word cat");
    arcade.press("c a").start("hangman").write("hangman/records", "a file where a folder belongs");
    arcade.press("t").wait_for("not being saved").start("hangman").expect("c a _");
}

#[test]
fn one_failed_write_does_not_keep_a_finished_game_on_offer() {
    let mut arcade = Arcade::with_file("jigsaw", "a file where a folder belongs");
    arcade
        .start("hangman --word cat")
        .press("c a")
        .start("")
        .press("Down Enter Enter")
        .wait_for("not being saved");
    arcade.press("Esc Esc Down Down Enter Enter t").expect("You won");
    assert!(!arcade.start("").shows("Continue"));
}
