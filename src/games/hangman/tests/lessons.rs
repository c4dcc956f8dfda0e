use insta::assert_snapshot;
use serde_json::{Value, json};

use super::*;
use crate::game::Record;
use crate::games::hangman::lesson::Lesson;
use crate::ui::Depth;

const PETS: &str = "otter, swims on its back\ncat, purrs\nguinea pig, squeaks";

fn lesson(options: &str) -> Arcade {
    let mut arcade = Arcade::closed();
    arcade.capabilities.depth = Depth::Monochrome;
    arcade.write("words/pets.txt", PETS);
    arcade.start(&format!("hangman --mode lesson --words pets {options}"));
    arcade
}

#[test]
fn a_lesson_counts_its_words_lists_the_missed_and_retries_only_those() {
    let mut arcade = lesson("--in-order");
    assert_eq!(lose(arcade.expect("Word 1 of 3")), "otter");
    assert_snapshot!("between_two_words", arcade.wait(5000).screen());
    solve(arcade.press("x Enter").expect("Word 2 of 3"), "cat");
    lose(arcade.click_text("Next word").expect("Word 3 of 3"));
    assert_snapshot!("the_end_of_a_lesson", arcade.click_text("Finish").screen());
    arcade.resize(44, 18).expect("guinea pig").expect("Retry missed").resize(80, 24);
    arcade.click_text("Review").expect("Word 1 of 3").press("Down").expect("purrs").press("Esc");

    // The retry needs no file.
    std::fs::remove_file(arcade.home().join("words/pets.txt")).unwrap();
    solve(arcade.click_text("Retry missed").expect("Retry, pets").expect("Word 1 of 2"), "otter");
    solve(arcade.press("Enter"), "guinea pig");
    arcade.press("Enter").expect("You found every word!").expect("New lesson");
    let scores = arcade.read("hangman/scores.jsonl");
    assert!(scores.contains("pets, 1 of 3") && scores.contains("pets, 2 of 2"), "{scores}");
}

#[test]
fn the_missed_words_can_be_retried_from_scores_on_another_day() {
    let mut arcade = lesson("--in-order");
    lose(&mut arcade);
    solve(arcade.press("Enter"), "cat");
    solve(arcade.press("Enter"), "guinea pig");
    arcade.press("Enter").expect("Retry missed").crash();
    arcade.start("").click_text("Scores").click_text("Hangman").press("Enter Enter").expect("retry missed");
    arcade.press("Enter").expect("Retry, pets").expect("Word 1 of 1");
}

#[test]
fn a_lesson_resumes_in_a_word_and_between_two() {
    let mut arcade = lesson("--in-order --free-clues");
    arcade.type_text("tx").start("hangman").expect("Guess: _ t t _ _").expect("swims on its back");
    solve(&mut arcade, "otter");
    arcade.start("").expect("word 1 of 3").start("hangman").expect("You won!").press("Enter");
    arcade.start("hangman").expect("Word 2 of 3").expect("Hint: purrs");
}

#[test]
fn a_free_clue_shows_at_once_and_the_hint_then_opens_a_letter() {
    assert!(!lesson("--in-order").shows("swims"));
    let mut arcade = lesson("--in-order --free-clues");
    arcade.expect("Hint: swims on its back").expect("Attempts remaining: 8").click_text("Letter: 1 attempt");
    arcade.start("hangman").expect("Guess: o _ _ _ _").expect("Attempts remaining: 7");
}

#[test]
fn a_seed_gives_a_class_the_same_lesson_of_a_category_without_repeats() {
    let words = |seed: u32| {
        let mut arcade =
            Arcade::open(&format!("hangman --category food --count 4 --attempts 1 --seed {seed}"));
        arcade.expect("Lesson, Food and drink").expect("Word 1 of 4").quit();
        let save = std::fs::read_dir(arcade.home().join("hangman/saves")).unwrap().next().unwrap().unwrap();
        let save: Value = serde_json::from_slice(&std::fs::read(save.path()).unwrap()).unwrap();
        let words = save["record"]["words"].as_array().unwrap().iter();
        words.map(|word| word["round"]["secret"].to_string()).collect::<std::collections::BTreeSet<_>>()
    };
    let first = words(1);
    assert!(first.len() == 4 && first == words(1) && first != words(2));
}

#[test]
fn a_list_that_is_too_long_for_a_lesson_is_cut_with_a_notice() {
    let mut arcade = Arcade::closed();
    let letters = || 'a'..='z';
    let words: String = letters().flat_map(|a| letters().map(move |b| format!("q{a}{b}\n"))).collect();
    arcade.write("words/long.txt", words);
    arcade.start("hangman --mode lesson --words long").expect("at most 500 words, and this list has 676");
}

#[test]
fn a_damaged_lesson_is_refused() {
    let save: Value =
        serde_json::from_slice(&std::fs::read("tests/samples/2/hangman/saves/lesson.json").unwrap()).unwrap();
    let restore = |record: &Value| Lesson::restore(&Record::of(record).unwrap());
    assert!(restore(&save["record"]).unwrap().is_some());
    for (place, value) in [
        ("/position", json!(0)),
        ("/position", json!(2)),
        ("/position", json!(99)),
        ("/words", json!([])),
        ("/words/0/terms/kind", json!("evil")),
        ("/words/2/round", json!(null)),
    ] {
        let mut record = save["record"].clone();
        *record.pointer_mut(place).unwrap() = value;
        assert!(restore(&record).is_err_and(|error| error.to_string().contains("damaged")), "{place}");
    }
}

#[test]
#[cfg_attr(not(feature = "online"), ignore = "its snapshot lists play with friends")]
fn the_page_offers_a_lesson_and_keeps_the_picture_for_every_mode() {
    let mut arcade = Arcade::open("");
    arcade.click_text("Hangman").click_text("Lesson").press("Tab Down Down Down Down Down Right");
    assert_snapshot!(arcade.screen());
    arcade.press("Enter").expect("Word 1 of 12");
    assert!(arcade.read("settings.toml").contains("picture = \"balloons\""));
    arcade.press("Esc").click_text("Daily").expect("balloons");
}

#[test]
fn the_previews_show_the_chosen_picture() {
    let previews = |picture: &str| {
        let mut arcade = Arcade::with_file("settings.toml", format!("[hangman]\npicture = \"{picture}\""));
        let menu = arcade.start("").press("Down Down Down").screen();
        [menu, arcade.click_text("Today").press("Up").screen()]
    };
    let (gallows, balloons) = (previews("gallows"), previews("balloons"));
    assert!(gallows[0] != balloons[0] && gallows[1] != balloons[1]);
}

#[test]
fn the_childrens_words_come_with_their_clue() {
    let mut arcade = Arcade::open("hangman --children --lang bg --category animals");
    let screen = arcade.expect("children").screen();
    let word = lose(&mut arcade);
    let list = built_in::list_for(Language::Bulgarian, Some(Level::Children));
    let [_, clue] = list.rows().into_iter().find(|[known, _]| *known == word).unwrap();
    assert!(screen.contains(&clue), "{screen}");
}
