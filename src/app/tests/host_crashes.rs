//! The host's write-ahead log, in the games that do not wait.

use std::fs;
use std::path::{Path, PathBuf};

use crate::app::testing::{Arcade, Friends};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|file| file.unwrap().path()).collect()
}

fn logs(arcade: &Arcade) -> Vec<PathBuf> {
    files_in(&arcade.home().join("hangman/logs"))
}

/// Ana has set a word, and has crashed after answering Ben's first guess.
fn after_a_crash() -> Friends {
    let mut friends = Friends::playing("hangman", 2);
    friends[0].type_text("otter").press("Enter Enter");
    friends.settle()[1].type_text("t");
    friends.settle()[0].crash();
    friends
}

fn finish_the_word(friends: &mut Friends) {
    friends.wait(1500)[1].type_text("oer");
    friends.settle()[0].expect("The word was: otter");
}

#[test]
fn only_the_host_has_a_log_which_is_private_and_goes_when_the_round_ends() {
    let mut friends = after_a_crash();
    assert_eq!([0, 1].map(|who| logs(&friends[who]).len()), [1, 0]);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&logs(&friends[0])[0].metadata().unwrap()) & 0o077, 0);
    friends[0].start("rejoin");
    friends.wait(1500)[1].quit();
    friends.wait_for(0, "You won!")[0].quit();
    assert!(logs(&friends[0]).is_empty());
}

#[test]
fn looking_at_the_save_keeps_it_and_abandoning_it_removes_the_log() {
    let mut friends = after_a_crash();
    friends[0].start("hangman").click_text("Back").quit();
    friends[0].start("hangman").expect("otter").click_text("Abandon").quit();
    assert!(logs(&friends[0]).is_empty());
}

#[test]
fn a_last_line_that_was_cut_short_is_dropped_for_good() {
    let mut friends = after_a_crash();
    let log = logs(&friends[0]).remove(0);
    fs::write(&log, fs::read_to_string(&log).unwrap() + r#"{"entry":{"se"#).unwrap();
    friends[0].start("rejoin");
    friends.wait(1500)[1].type_text("x");
    friends.settle()[0].crash();
    friends[0].start("rejoin");
    finish_the_word(&mut friends);
}

#[test]
fn a_damaged_log_is_named_and_kept() {
    let mut friends = after_a_crash();
    let log = logs(&friends[0]).remove(0);
    let damaged = fs::read_to_string(&log).unwrap().replacen("entry", "", 1);
    fs::write(&log, &damaged).unwrap();
    friends[0].start("hangman").app().flush();
    friends.settle()[0].expect("damaged").expect(".jsonl");
    assert_eq!(fs::read_to_string(&log).unwrap(), damaged);
}

#[test]
fn a_log_that_cannot_be_written_is_reported_and_the_game_goes_on() {
    let mut friends = Friends::host_with("hangman", |host| host.write("hangman/logs", "not a folder"));
    friends.join("").all_ready()[0].expect("would not outlast a crash").wait(60_000);
    friends.wait(1000)[1].expect("Ana is thinking");
}

#[test]
fn a_host_who_returns_too_late_is_told_and_nobody_wins() {
    let mut friends = after_a_crash();
    friends.wait_for(1, "The host has left")[0].start("rejoin");
    friends.wait_for(0, "no longer waiting")[0].quit();
    friends[1].quit();
    (0..2)
        .for_each(|who| assert!(friends[who].read("hangman/scores.jsonl").contains(r#""result":"played""#)));
}

#[test]
fn a_player_who_left_before_the_crash_is_not_waited_for() {
    let mut friends = Friends::playing("hangman", 3);
    friends[2].quit();
    friends.settle()[0].crash();
    friends[0].start("hangman").expect("Find Ben again?");
}

#[test]
fn the_sample_save_of_a_host_opens_with_its_log() {
    let (mut arcade, samples) =
        (Arcade::closed(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/2"));
    let files = files_in(&samples.join("hangman/logs")).into_iter();
    for file in files.chain([samples.join("hangman/saves/friends-host.json")]) {
        arcade.write(file.strip_prefix(&samples).unwrap().to_str().unwrap(), fs::read(&file).unwrap());
    }
    arcade.start("hangman").expect("Find Ben again?").press("Enter").wait(1000);
    arcade.expect("otter").expect("_ t t _ _");
}
