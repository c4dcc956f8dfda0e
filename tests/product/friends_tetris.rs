//! Tetris between real processes on loopback.

use rustix::process::Signal;
use serde_json::Value;

use crate::lobby::start;
use crate::support::{Home, Terminal};

fn exported_games(terminal: &mut Terminal, home: &Home) -> Value {
    terminal.click_text("Export").wait_for("Exported");
    serde_json::from_str::<Value>(&home.read("tetris-friends-1.replay")).unwrap()["record"]["games"].take()
}

#[test]
fn three_friends_play_a_match_that_all_score_and_replay_alike() {
    let (homes, [mut ana, mut ben, mut cleo]) = start("tetris --first-to 1");
    cleo.wait_for("Clear").press("Ctrl-C");
    assert!(cleo.exit_status().success());
    ana.wait_for("Clear").wait_for("Left").press(&"Down Space ".repeat(16));

    ben.wait_for("You Win");
    ana.wait_for("Ben Wins");
    assert_eq!(exported_games(&mut ana, &homes[0]), exported_games(&mut ben, &homes[1]));
    assert!(ben.press("Ctrl-C").exit_status().success());
    assert_eq!(ben.left_behind(), [""; 0]);
    assert!(homes[1].output("scores --json", "").contains("1-0-0 against 2 friends"));
    homes[1].play("replay tetris-friends-1.replay").wait_for("Ben ○").press("End").wait_for("Ben ●");
}

#[test]
fn a_wrong_option_for_a_match_names_what_is_valid() {
    let home = Home::new();
    let cases = [
        ("--first-to 11", "from 1 to 10"),
        ("--mode sprint --first-to 2", "two-players or --host"),
        ("--mode two-players --level 2", "neither --level"),
        ("--host --listen 127.0.0.1:0 --mode sprint", "friends play versus"),
        ("--host --listen 127.0.0.1:0 --seed 1", "--seed cannot"),
    ];
    for (arguments, valid) in cases {
        let message = home.refusal(&format!("tetris {arguments}"), 2);
        assert!(message.contains(valid), "{message}");
    }
}

#[test]
fn a_match_goes_on_after_its_host_is_killed() {
    let (homes, [mut ana, mut ben, mut cleo]) = start("tetris --first-to 1");
    cleo.wait_for("Clear").press("Ctrl-C").exit_status();
    ana.wait_for("Left").wait_until("the save", |_| homes[0].saves("tetris").len() == 1);
    ana.signal(Signal::KILL).exit_status();
    ben.wait_for("Reconnecting with Ana");

    let mut ana = homes[0].play("rejoin");
    ben.wait_until("the host", |ben| !ben.shows("Reconnecting"));
    ben.press(&"Down Space ".repeat(16)).wait_for("Ana Wins");
    ana.wait_for("You Win");
    assert_eq!(exported_games(&mut ana, &homes[0]), exported_games(&mut ben, &homes[1]));
}
