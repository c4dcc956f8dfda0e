use std::time::Duration;

use serde_json::json;

use super::solution;
use crate::app::testing::{Arcade, Friends};
use crate::games::jigsaw::rules::Cell;
use crate::games::jigsaw::rules::puzzle::Placed;
use crate::rng::SeededRng;

const EASY: &str = "--level 1 --seed 1";

/// A race whose countdown has just ended.
fn racing(options: &str, people: usize) -> Friends {
    let mut friends = Friends::playing(&format!("jigsaw {options}"), people);
    friends.wait(3000);
    friends
}

fn place(arcade: &mut Arcade, pieces: &[Placed]) {
    for Cell { row, column } in pieces.iter().map(|placed| placed.placement.corner) {
        let way = "Up Left ".repeat(4) + &"Down ".repeat(row as usize) + &"Right ".repeat(column as usize);
        arcade.press(&way).press("Enter");
    }
}

fn line_of(arcade: &mut Arcade, name: &str) -> String {
    arcade.screen().lines().find(|line| line.contains(name)).unwrap().into()
}

#[test]
fn a_puzzle_is_raced_scored_and_replayed() {
    let mut friends = Friends::playing(&format!("jigsaw {EASY}"), 3);
    friends[1].press("Up Enter");
    insta::assert_snapshot!("countdown", friends.wait(1000)[1].screen());
    place(&mut friends.wait(12_000)[1], &solution());
    place(&mut friends[0], &solution()[..2]);
    insta::assert_snapshot!("another_has_solved_it", friends.wait(2000)[0].screen());
    friends[1].expect("Solved!").click_text("Ana").expect("This is Ana's board.");
    friends[2].press("e").expect("Stop here").press("Left").press("e").expect("Stop here").press("e");
    insta::assert_snapshot!("results", friends.wait(28_000)[0].screen());
    friends[1].expect("You won!");

    friends[0].click_text("Replay").expect("Ana's board. Move 0 of 2").press("Tab Right Right Right Left");
    insta::assert_snapshot!("replay", friends[0].screen());
    friends[0].press("Space").wait(3000).expect("Move 6 of 6").expect("solved").press("Esc");
    friends.wait(600).all_ready()[2].expect("Starting in 3");
}

#[test]
fn eight_are_in_view_in_every_mode() {
    for (name, options) in [("classic", "--mode classic"), ("blocks", "--mode blocks"), ("hard", "--level 3")]
    {
        let mut friends = racing(&format!("{options} --seed 1"), 8);
        friends[7].press("Up Enter");
        friends[5].quit();
        insta::assert_snapshot!(format!("eight_{name}"), friends.wait(300)[2].screen());
        (0..8).filter(|&who| who != 5).for_each(|who| _ = friends[who].press("e e"));
        for (columns, rows) in [(80, 24), (58, 24), (160, 48)] {
            friends.settle()[7].resize(columns, rows).expect("You won!").expect("8. Fay").expect("Export");
        }
    }
}

#[test]
fn own_moves_show_at_once_and_reach_the_others_with_the_delay() {
    let mut friends = racing(EASY, 2);
    friends.network.set_delay(Duration::from_millis(400));
    place(&mut friends[1], &solution()[..2]);
    assert!(line_of(&mut friends[1], "Ben").contains("2/6"));
    assert!(line_of(&mut friends.wait(350)[0], "Ben").contains("0/6"));
    assert!(line_of(&mut friends.wait(50)[0], "Ben").contains("2/6"));
    friends[1].press("u");
    assert!(line_of(&mut friends.wait(400)[0], "Ben").contains("1/6"));
}

#[test]
fn there_is_no_hint_no_pause_and_no_undo_that_shows_the_next_piece() {
    let mut friends = racing(EASY, 2);
    assert!(!friends[0].press("h").expect("does nothing here").press("p").screen().contains("Hint"));
    let mut friends = racing("--seed 1", 2);
    friends[1].press("Up Enter u").expect("does nothing here");
    assert!(line_of(&mut friends.settle()[0], "Ben").contains("4.94%"));
}

#[test]
fn a_cheat_is_dropped_and_the_others_race_on() {
    let mut friends = racing("--mode blocks", 3);
    friends.forge_message(2, &json!({"public": {"move": {"blocks": {"place": [0, [9, 9]]}}}}));
    friends[1].expect("Cleo was dropped").press("Up Enter e e");
    friends.settle()[0].press("e e").expect("Ben won").expect("3. Cleo");
}

#[test]
fn the_last_player_wins_and_nobody_does_if_the_host_leaves_several() {
    let mut friends = racing("", 2);
    friends[1].quit();
    friends.settle()[0].expect("You won!");
    let mut friends = racing("", 3);
    friends[0].quit();
    friends.settle()[1].expect("Stopped, with no winner");
}

#[test]
fn all_sides_hold_the_same_race_after_delays_and_cuts() {
    for (seed, options) in (0..).zip(["--mode classic", "--mode blocks", "--level 3"]) {
        let mut friends = racing(&format!("{options} --minutes 1"), 3);
        friends.play_over_a_bad_network(3, 30, &mut SeededRng::new(seed), |arcade, rng| {
            for _ in 0..2 {
                let keys = ["Up Up", "Down Down", "Left Left", "Right Right", "Up Left", "Tab", "r", "u"];
                arcade.press(rng.pick(&keys).unwrap()).press(rng.pick(&keys).unwrap()).press("Enter");
            }
        });
        let log = friends.wait(31_000)[0].finished_log("jigsaw");
        for who in 0..3 {
            assert!(log.iter().filter(|entry| entry["seat"] == who).count() >= 3, "{options}: {log:?}");
            assert_eq!(friends[who].finished_log("jigsaw"), log, "{options}");
        }
        assert!(log.iter().all(|entry| entry["action"] != "left"), "{options}");
    }
}

#[test]
fn no_key_click_or_size_panics_in_a_race_or_its_replay() {
    let (mut friends, mut rng) = (racing("--level 3", 5), SeededRng::new(1));
    friends[4].press("e e");
    let mut replay = Arcade::replaying_sample("2/jigsaw/race.replay");
    for _ in 0..150 {
        for arcade in [3, 4] {
            friends[arcade].fuzz(&mut rng).screen();
        }
        replay.fuzz(&mut rng).screen();
    }
    friends.settle()[0].expect("Race, Puzzle, hard");
}

#[test]
fn a_stored_race_keeps_opening() {
    let mut arcade = Arcade::replaying_sample("2/jigsaw/race.replay");
    assert!(line_of(arcade.press("End"), "solved").contains("00:10"));
}

#[test]
fn a_game_played_alone_is_replayed_too() {
    let mut arcade = Arcade::open("jigsaw --seed 1");
    arcade.press("Up Enter Up Up Up Up Enter u e").click_text("Replay").expect("Move 0 of 3");
    arcade.press("Right Right").expect("9.88%").press("End").expect("4.94%");
}

#[test]
fn the_daily_puzzle_is_no_race() {
    let refusal = Arcade::closed().try_start("jigsaw --host --mode daily").unwrap_err();
    assert!(refusal.to_string().contains("--mode puzzle"));
}

#[test]
#[cfg_attr(not(feature = "online"), ignore = "the page offers no hosting")]
fn the_games_page_hosts_what_its_form_shows() {
    let mut arcade = Arcade::open("jigsaw");
    arcade.press("Esc").click_text("With friends").wait_for("Time limit");
    arcade.press("Right Down Down Down Right Right Down Right Down Right").click_text("  Host  ");
    arcade.wait_for("Terms").expect("Puzzle, medium").expect("6 minutes");
}

#[test]
fn a_guest_who_has_crashed_returns_to_their_board() {
    let mut friends = racing(EASY, 2);
    place(&mut friends[1], &solution()[..2]);
    friends.settle()[1].crash();
    friends.wait_for(0, "Reconnecting with Ben")[1].start("jigsaw").expect("keep your seat").press("Enter");
    assert!(line_of(&mut friends.wait(1000)[1], "Ben").contains("2/6"));
}

#[test]
fn a_host_who_has_crashed_returns_to_their_board_and_gets_the_moves_made_meanwhile() {
    let mut friends = racing(EASY, 2);
    place(&mut friends[0], &solution()[..2]);
    friends.settle()[0].crash();
    place(&mut friends[1], &solution()[..3]);
    friends.wait_for(1, "Reconnecting with Ana")[0].start("jigsaw").expect("Find Ben again?").press("Enter");
    assert!(line_of(&mut friends.wait(1000)[0], "Ana").contains("2/6"));
    assert!(line_of(&mut friends[0], "Ben").contains("3/6"));
    place(&mut friends[0], &solution()[2..]);
    friends.wait_for(1, "Ana won");
}

#[test]
fn crashes_in_every_mode_lose_no_move_that_the_host_has() {
    for (seed, options) in (0..).zip(["--mode classic", "--mode blocks", "--level 2"]) {
        let (mut friends, mut rng) = (racing(&format!("{options} --seed 1"), 2), SeededRng::new(seed));
        let mut results = Vec::new();
        for crashes in 0..6 {
            for _ in 0..25 {
                friends[1].press(rng.pick(&["Up", "Up", "Left", "Right", "Down", "Enter", "Tab"]).unwrap());
            }
            let result = line_of(&mut friends.wait(300)[0], "Ben");
            friends[crashes % 2].crash();
            friends[crashes % 2].start("rejoin");
            let figure = |line: &str| line.split("Ben").nth(1).unwrap().to_owned();
            friends.wait(1200);
            (0..2).for_each(|who| assert_eq!(figure(&line_of(&mut friends[who], "Ben")), figure(&result)));
            results.push(figure(&result));
        }
        assert_ne!(results.first(), results.last(), "{options}");
    }
}
