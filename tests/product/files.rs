//! Whatever state its files are in, the arcade plays on and destroys nothing.

use std::io::Write;

use serde_json::Value;

use crate::support::{BINARY, Home, Terminal};

const NOT_SAVING: &str = "Games are not being saved";

fn win_a_round(terminal: &mut Terminal) -> &mut Terminal {
    terminal.wait_for("Attempts").press("c a t").wait_for("New game")
}

fn finish_a_round(home: &Home) {
    win_a_round(&mut home.play("hangman --word cat")).press("Ctrl-C").exit_status();
}

fn finished_games(home: &Home) -> Vec<Value> {
    serde_json::from_str(&home.output("scores --json", "")).unwrap()
}

/// The screen as one line, for notices that wrap.
fn wait_for_notice(terminal: &mut Terminal, parts: &[&str]) {
    terminal.wait_until(&parts.join(" … "), |terminal| {
        let squeezed: String = terminal.screen().split_whitespace().collect();
        parts.iter().all(|part| squeezed.contains(&part.replace(' ', "")))
    });
}

#[test]
fn a_finished_game_is_listed_with_its_mode_result_and_mark() {
    let home = Home::new();
    assert_eq!(home.output("scores --json", ""), "[]\n");
    finish_a_round(&home);
    let [game] = &finished_games(&home)[..] else { panic!("not one game") };
    assert_eq!(
        [&game["game"], &game["mode"], &game["result"], &game["aids"][0]],
        ["hangman", "classic", "won", "chosen-word"]
    );
    assert!(home.output("scores hangman", "").contains("Not ranked: a chosen word"));
    assert_eq!(home.output("scores tetris", ""), "No game has been finished yet.\n");
    assert_eq!(home.saves("hangman"), [""; 0]);
}

#[test]
fn two_copies_both_keep_their_scores() {
    let home = Home::new();
    let mut copies = [home.play("hangman --word cat"), home.play("hangman --word cat")];
    for copy in &mut copies {
        copy.wait_for("Attempts");
    }
    for copy in &mut copies {
        copy.press("c a t Ctrl-C");
    }
    for copy in &mut copies {
        copy.exit_status();
    }
    assert_eq!(finished_games(&home).len(), 2);
}

#[test]
fn two_copies_that_continue_one_game_each_keep_their_own() {
    let home = Home::new();
    home.play("hangman --word crocodile").wait_for("Attempts").press("c Ctrl-C").exit_status();
    let (mut first, mut second) = (home.play("hangman"), home.play("hangman"));
    first.wait_for("c _ _ c");
    second.wait_for("c _ _ c");
    first.press("o Ctrl-C").exit_status();
    second.press("r Ctrl-C").exit_status();

    let mut terminal = home.play("hangman");
    terminal
        .wait_for("c r _ c _")
        .press("Esc")
        .wait_for("1 of 2")
        .press("Right Right Enter")
        .wait_for("c _ o c o");
}

#[test]
fn play_goes_on_with_one_notice_where_nothing_can_be_written() {
    let home = Home::new();
    let not_a_folder = home.write("file", "");
    let mut unwritable = home.on_terminal(BINARY, "hangman --word cat");
    unwritable.env("ARCADE_HOME", not_a_folder.join("arcade"));
    let full = home.on_terminal("sh", &format!("-c \"ulimit -f 0; exec '{BINARY}' hangman --word cat\""));
    let mut homeless = home.on_terminal(BINARY, "hangman --word cat");
    homeless.env("HOME", "/dev/null");
    for variable in ["ARCADE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
        homeless.env_remove(variable);
    }
    for command in [unwritable, full, homeless] {
        let mut terminal = Terminal::run(command);
        terminal.wait_for(NOT_SAVING).press("c Esc").wait_for("Continue").press("Enter").wait_for("c _ _");
        terminal.press("a t").wait_for("New game");
        assert_eq!(terminal.screen().matches(NOT_SAVING).count(), 1);
        assert!(terminal.press("Ctrl-C").exit_status().success());
    }
}

#[test]
fn a_file_size_limit_is_an_error_even_before_a_game_starts() {
    let home = Home::new();
    let script = format!("-c \"ulimit -f 0; exec '{BINARY}' themes > themes.txt\"");
    let mut terminal = Terminal::run(home.on_terminal("sh", &script));
    assert_eq!(terminal.wait_for("too large").exit_status().exit_code(), 1);
}

#[test]
fn a_full_disk_leaves_the_last_save_as_it_was() {
    let home = Home::new();
    home.play("hangman --word cat").wait_for("Attempts").press("c Ctrl-C").exit_status();
    let before = home.saves("hangman");
    let mut terminal =
        Terminal::run(home.on_terminal("sh", &format!("-c \"ulimit -f 0; exec '{BINARY}' hangman\"")));
    terminal.wait_for("c _ _").press("a").wait_for(NOT_SAVING).press("Ctrl-C").exit_status();
    assert_eq!(home.saves("hangman"), before);
}

#[test]
fn a_damaged_save_is_named_and_kept_aside() {
    let home = Home::new();
    home.write("tetris/saves/7.json", "{\"format\":\"arcade save\",\"vers");
    wait_for_notice(&mut home.play(""), &["7.json is damaged: it is cut off", "7.json.damaged"]);
    assert_eq!(home.read("tetris/saves/7.json.damaged"), "{\"format\":\"arcade save\",\"vers");
}

#[test]
fn unreadable_progress_is_named_and_kept_aside() {
    for (arguments, progress, keys) in [
        ("hangman --mode classic", r#"{"streaks":"precious"}"#, ""),
        ("chess --mode puzzles", r#"{"puzzles":"precious"}"#, "Ctrl-X"),
        ("chess --mode puzzles", r#""precious""#, "Ctrl-X"),
    ] {
        let home = Home::new();
        let name = format!("{}/state.json", arguments.split(' ').next().unwrap());
        home.write(&name, format!(r#"{{"format":"arcade state","version":1,"progress":{progress}}}"#));
        let mut terminal = home.play(arguments);
        if !keys.is_empty() {
            terminal.wait_for("solution").press(keys);
        }
        wait_for_notice(&mut terminal, &["state.json is damaged", "state.json.damaged"]);
        assert!(home.read(&format!("{name}.damaged")).contains(progress));
    }
}

#[test]
fn the_readable_lines_of_damaged_scores_are_used() {
    let home = Home::new();
    finish_a_round(&home);
    finish_a_round(&home);
    let damaged = home.read("hangman/scores.jsonl").replacen("\"date\"", "\0\0\0", 1);
    home.write("hangman/scores.jsonl", &damaged);
    wait_for_notice(&mut home.play("hangman"), &["scores.jsonl is damaged: line 2"]);
    assert_eq!(home.read("hangman/scores.jsonl.damaged"), damaged);
    assert_eq!(finished_games(&home).len(), 1);
}

#[test]
fn the_readable_lines_of_damaged_settings_are_used() {
    let home = Home::new();
    let damaged = "theme = = 3\nglyphs = \"ascii\"\n";
    home.write("settings.toml", damaged);
    let mut terminal = home.play("");
    wait_for_notice(&mut terminal, &["settings.toml, line 1", "settings.toml.damaged"]);
    assert!(terminal.screen().is_ascii());
    assert_eq!(home.read("settings.toml.damaged"), damaged);
}

#[test]
fn files_of_a_newer_version_are_left_untouched() {
    for (name, contents) in [
        ("settings.toml", "version = 99\ntheme = \"space\"\n"),
        ("hangman/saves/7.json", "{\"format\":\"arcade save\",\"version\":99,\"new\":[]}"),
        ("hangman/state.json", "{\"format\":\"arcade state\",\"version\":99}"),
        ("hangman/scores.jsonl", "{\"format\":\"arcade scores\",\"version\":99}\n[1]\n"),
    ] {
        let home = Home::new();
        home.write(name, contents);
        let mut terminal = home.play("hangman --word cat");
        wait_for_notice(&mut terminal, &[name, "left untouched", "newer arcade"]);
        terminal.press("c a t").wait_for("New game").press("Esc Esc t q").exit_status();
        assert_eq!(home.read(name), contents);
    }
}

#[test]
fn mistakes_in_settings_and_themes_name_the_file_the_line_and_what_is_valid() {
    let home = Home::new();
    home.write("settings.toml", "# mine\nglyphs = \"fancy\"\n[tetris]\ndas = 900\n");
    home.write("themes/dusk.toml", "base = \"midnight\"\n[colours]\ntext = \"pink\"\n");
    wait_for_notice(
        home.play("6").wait_for("Settings"),
        &[
            "settings.toml, line 2: glyphs must be one of auto, unicode, ascii",
            "settings.toml, line 4: das must be a number from 0 to 500",
            "dusk.toml, line 3: text must be \"#rrggbb\"",
        ],
    );
}

#[test]
fn a_copy_that_is_stopped_in_the_middle_of_a_write_erases_nothing_when_it_goes_on() {
    let home = Home::new();
    finish_a_round(&home);
    let scores = home.path().join("hangman/scores.jsonl");
    let history = home.read("hangman/scores.jsonl");
    let mut stopped = home.play("hangman --word cat");
    stopped.wait_for("Attempts");
    // Reading a named pipe holds this copy inside its rewrite, with the lock, until the pipe is fed.
    std::fs::remove_file(&scores).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(&scores).status().unwrap().success());
    win_a_round(&mut stopped);
    let mut pipe = std::fs::File::options().write(true).open(&scores).unwrap();
    std::fs::remove_file(&scores).unwrap();
    home.write("hangman/scores.jsonl", &history);

    let mut other = home.play("hangman --mode two-players --word cat");
    other.wait_for("Attempts").press("c a t").wait_for("Next round").press("Ctrl-C").exit_status();
    pipe.write_all(history.as_bytes()).unwrap();
    drop(pipe);
    stopped.press("Ctrl-C").exit_status();
    let modes: Vec<_> = finished_games(&home).iter().map(|game| game["mode"].clone()).collect();
    assert_eq!(modes, ["classic", "two-players", "classic"]);
}

#[test]
fn control_characters_in_the_scores_are_printed_escaped() {
    let home = Home::new();
    finish_a_round(&home);
    let scores = home.read("hangman/scores.jsonl");
    home.write(
        "hangman/scores.jsonl",
        scores.replace("\"summary\":\"", "\"summary\":\"\u{9b}\u{202e}\u{7f}"),
    );
    assert!(home.output("scores --json", "").contains(r"\u009b\u202e\u007f"));
    assert!(finished_games(&home)[0]["summary"].as_str().unwrap().starts_with("\u{9b}\u{202e}\u{7f}"));
}

#[test]
fn it_runs_without_any_environment() {
    Home::new().command("--version").env_clear().assert().success();
}
