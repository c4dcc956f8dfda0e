use insta::assert_snapshot;

use super::*;
use crate::games::hangman::words::{edited, folder};
use crate::rng::SeededRng;

fn type_rows<'a>(arcade: &'a mut Arcade, cells: &[&str]) -> &'a mut Arcade {
    cells.iter().fold(arcade, |arcade, cell| arcade.type_text(cell).press("Enter"))
}

fn saved_rows(arcade: &Arcade, name: &str) -> String {
    arcade.read(&format!("words/{name}.txt")).lines().skip(1).collect::<Vec<_>>().join("|")
}

#[test]
fn a_list_is_typed_saved_played_and_edited_again() {
    let mut arcade = Arcade::open("hangman --mode lists");
    type_rows(&mut arcade, &["Farm", "word", "hint", "ice cream", "cold, sweet?", "r2d2", "", "Word", ""]);
    assert_snapshot!(arcade.screen());
    arcade.press("Ctrl-S").expect("Not saved: a word may not hold digits.").press("Ctrl-D");
    arcade.press("Ctrl-S").expect("in row 1 already").press("Ctrl-D Ctrl-P").wait_for("Word 1 of 2");
    assert!(!arcade.shows("See what was read"));
    assert_eq!(saved_rows(&arcade, "Farm"), "word\thint|ice cream\tcold, sweet?");

    arcade.press("Esc").click_text("Word lists").press("Tab Right").expect("Farm").click_text("Open");
    arcade
        .type_text("hen")
        .click_text("ice cream")
        .press("Ctrl-D Up Ctrl-D Ctrl-R Esc")
        .expect("Save the list?");
    arcade.press("Enter").wait_for("Two players");
    assert_eq!(saved_rows(&arcade, "Farm"), "word\thint|hen");
    assert!(!arcade.start("").shows("Unsaved"));
}

#[test]
fn an_unsaved_list_waits_under_continue() {
    let mut arcade = Arcade::open("hangman --mode lists");
    type_rows(&mut arcade, &["Farm", "cow"]).type_text("it moo").press("Esc").click_text("Later");
    arcade
        .expect("Unsaved list, 1 word")
        .start("hangman")
        .expect("Farm")
        .expect("it moo")
        .expect("not saved");
}

#[test]
fn discarded_changes_leave_nothing_to_continue() {
    let mut arcade = Arcade::open("hangman --mode lists");
    type_rows(&mut arcade, &["Farm", "cow"]).press("Esc").click_text("Later").start("hangman");
    assert!(!arcade.press("Esc").click_text("Discard").start("").shows("Unsaved"));
}

#[test]
fn lesson_offers_the_list_that_was_saved_last() {
    let mut arcade = Arcade::open("hangman --mode lists");
    type_rows(&mut arcade, &["Farm", "cow"]).press("Ctrl-S").wait_for("Saved as");
    arcade.start("").click_text("Hangman").press("Up").expect("▶ Lesson").expect("Farm");
}

#[test]
fn a_pasted_list_becomes_rows() {
    let mut arcade = Arcade::open("hangman --mode lists");
    arcade.paste("Pets").paste("Word\tHint\notter\tswims\n42\tanswer\ncat\tpurrs\n").expect("Added 2 words.");
    arcade.expect("1 with digits").press("Ctrl-S").wait_for("Saved as");
    assert_eq!(saved_rows(&arcade, "Pets"), "otter\tswims|cat\tpurrs");
    arcade.paste(&"a\n".repeat(300_000)).expect("over the limit of 512 KiB");
}

#[test]
fn no_file_that_the_editor_has_not_seen_is_replaced() {
    let (mut arcade, table) = (Arcade::closed(), "Word;Hint;Week\notter;swims;1\n");
    arcade.write("words/pets.txt", table);
    arcade.start("hangman --mode lists --words pets").expect("pets copy").expect("Your file stays as it is");
    arcade.click_text("pets copy").press("Ctrl-W Ctrl-S").wait_for("There is a list with this name");
    arcade
        .type_text("a/../x")
        .expect("A name cannot")
        .press("Ctrl-S")
        .expect("cannot contain \"/\".")
        .press("Ctrl-U");
    arcade.type_text("mine").press("Ctrl-S").wait_for("Saved as");
    arcade.write("words/mine.txt", "dog");
    arcade.press("Down").type_text("s").press("Ctrl-S").wait_for("Another program has changed");
    assert_eq!([arcade.read("words/pets.txt"), arcade.read("words/mine.txt")], [table, "dog"]);
}

#[test]
fn any_saved_list_reads_back_as_it_was_typed() {
    const WORDS: [&str; 8] =
        ["Word", "term", "one two three four", "Total", "кот", "o'clock", "Animals", "x-ray"];
    const HINTS: [&str; 9] =
        ["", "hint", "42", "a, b; c", "\"open", "# no comment", "<b>&amp;", "(x)", "- y"];
    let mut rng = SeededRng::new(1);
    for _ in 0..200 {
        let mut rows = WORDS.map(|word| [word, rng.pick(&HINTS).unwrap()].map(String::from)).to_vec();
        rng.shuffle(&mut rows);
        rows.truncate(1 + rng.below(WORDS.len()));
        let text = edited::write(rows.iter()).replace('\n', rng.pick(&["\n", "\r\n"]).unwrap());
        let list = folder::parse_pasted(&text, Language::English).unwrap();
        assert_eq!(list.column(None).words().rows(), rows);
    }
}

#[test]
fn a_saved_list_that_was_changed_by_hand_is_read_like_any_other() {
    let text = edited::write([["cat".into(), String::new()]].iter()) + "otter, swims\n";
    let rows = folder::parse_pasted(&text, Language::English).unwrap().column(None).words().rows();
    assert_eq!(rows, [["cat", ""], ["otter", "swims"]]);
}

#[test]
fn random_editing_never_panics() {
    const KEYS: [&str; 12] = [
        "a",
        "b",
        "Enter",
        "Shift-Tab",
        "Up",
        "Down",
        "PageUp",
        "PageDown",
        "Ctrl-D",
        "Ctrl-R",
        "Ctrl-U",
        "Backspace",
    ];
    let (mut arcade, mut rng) = (Arcade::open("hangman --mode lists"), SeededRng::new(1));
    for _ in 0..400 {
        arcade.press(rng.pick(&KEYS).unwrap()).expect("Word list");
    }
}
