//! A stored file is data: it runs no program and reads no file without the player's consent.

use std::sync::Arc;

use serde_json::{Value, json};

use super::Arcade;
use crate::platform::FakePlatform;

const ENGINE: &str = "touch marker";

fn with_save(game: &str, setup: Value, record: Value) -> (Arcade, Arc<FakePlatform>) {
    let platform = Arc::new(FakePlatform::default().with_file("/private/diary.txt", "confidential"));
    let header = json!({
        "id": 1, "saved_at": 1, "slot": "any", "setup": setup, "summary": "x", "has_progress": true, "elapsed_ms": 0,
    });
    let save = json!({ "format": "arcade save", "version": 1, "header": header, "record": record });
    let mut arcade = Arcade::closed();
    arcade.platform = platform.clone();
    arcade.write(&format!("{game}/saves/1.json"), save.to_string());
    (arcade, platform)
}

/// A game in which it is the computer's move.
fn chess_save(options: Value, engine: Option<&str>) -> (Arcade, Arc<FakePlatform>) {
    let record = json!({
        "variant": { "built-in": "standard" }, "start": "start", "moves": "e2e4", "undone": 0, "declared": null,
        "terms": { "seats": ["person", "computer"], "level": 1, "engine": engine, "seed": 1, "letters": null, "aids": [] },
        "nearest": "White", "clocks": null, "last_event_ms": 0,
    });
    with_save("chess", json!({ "mode": "computer", "options": options }), record)
}

fn programs(platform: &FakePlatform) -> Vec<String> {
    platform.programs.lock().unwrap().clone()
}

#[test]
#[cfg_attr(not(feature = "online"), ignore = "its snapshot lists play with friends")]
fn an_engine_in_a_record_is_asked_about_and_the_first_answer_plays_without_it() {
    let (mut arcade, platform) = chess_save(json!({}), Some(ENGINE));
    insta::assert_snapshot!(arcade.start("chess").screen());
    arcade.press("Enter").wait_for("Black played");
    assert!(!arcade.start("chess").shows(ENGINE));
    assert_eq!(programs(&platform), [""; 0]);
}

#[test]
fn an_engine_runs_once_the_player_agrees_or_the_settings_name_it() {
    let (mut arcade, platform) = chess_save(json!({}), Some(ENGINE));
    arcade.start("chess").click_text("Run it").wait_for("was not found");
    assert_eq!(programs(&platform), ["touch"]);

    let (mut arcade, platform) = chess_save(json!({}), Some(ENGINE));
    arcade.write("settings.toml", format!("chess.engine = '{ENGINE}'"));
    arcade.start("chess").wait_for("was not found");
    assert_eq!(programs(&platform), ["touch"]);
}

#[test]
fn the_value_of_another_setting_does_not_vouch_for_a_program() {
    chess_save(json!({}), Some("true")).0.start("chess").expect("Run it");
}

#[test]
fn a_command_that_is_too_long_to_show_cannot_be_agreed_to() {
    let (mut arcade, _) = chess_save(json!({}), Some(&format!("stockfish{}; {ENGINE}", " ".repeat(200))));
    assert!(!arcade.start("chess").expect("too long").shows("Run it"));
}

#[test]
fn an_engine_in_a_header_is_asked_about_before_the_next_game() {
    let (mut arcade, platform) = chess_save(json!({ "engine": ENGINE, "side": "black", "level": "1" }), None);
    arcade
        .start("chess")
        .wait_for("Black played")
        .type_text(":resign")
        .press("Enter y")
        .click_text("New game");
    arcade.expect(ENGINE).press("Enter").wait_for("White played");
    assert_eq!(programs(&platform), [""; 0]);
}

#[test]
fn a_word_list_in_a_header_is_read_only_with_consent() {
    let mut played = Arcade::open("hangman --word cat");
    played.press("c a").quit();
    let file = std::fs::read_dir(played.home().join("hangman/saves")).unwrap().next().unwrap().unwrap();
    let save: Value = serde_json::from_slice(&std::fs::read(file.path()).unwrap()).unwrap();
    for (answer, is_read) in [("Play without it", false), ("Read it", true)] {
        let setup = json!({ "mode": "classic", "options": { "words": "/private/diary.txt" } });
        let (mut arcade, _) = with_save("hangman", setup, save["record"].clone());
        arcade
            .start("hangman")
            .press("t")
            .click_text("New game")
            .expect("/private/diary.txt")
            .click_text(answer);
        assert_eq!(arcade.shows("diary"), is_read);
    }
}
