//! Matches between whole arcades on a simulated network.

use std::time::Duration;

use insta::assert_snapshot;
use serde_json::{Value, json};

use super::{COUNTDOWN, exported, inputs};
use crate::app::testing::Friends;
use crate::games::tetris::multiplayer::MatchTerms;
use crate::games::tetris::rules::{Mode, Player};
use crate::games::tetris::tests::{picture, play_as_bot};
use crate::net::Payload;
use crate::rng::SeededRng;
use crate::ui::{Depth, Key, Stroke};

fn playing(first_to: u32, people: usize) -> Friends {
    let mut friends = Friends::playing(&format!("tetris --first-to {first_to}"), people);
    friends.wait(COUNTDOWN);
    friends
}

/// A player with the pieces of the first game, for the bot to plan with.
fn mirror(friends: &Friends) -> Player {
    let seed = friends
        .network
        .frames()
        .iter()
        .find_map(|frame| serde_json::from_str::<Value>(frame).ok()?["start"]["seed"].as_u64());
    Player::new(Mode::Match, seed.unwrap())
}

/// Lets the bot play for `who` until it has sent more garbage.
fn attack(friends: &mut Friends, who: usize, mirror: &mut Player) {
    let before = mirror.stats.attack;
    while mirror.stats.attack == before {
        play_as_bot(&mut friends.wait(100)[who], mirror, 1, 0);
    }
}

fn top_out(friends: &mut Friends, who: usize) {
    (0..14).for_each(|_| _ = friends[who].press("Down Space"));
    friends.wait(50);
}

/// The match that all these sides hold.
fn agreed_record(friends: &mut Friends, people: usize) -> Value {
    let mut records = (0..people).map(|who| {
        let mut record = exported(&mut friends.wait_for(who, "Rematch")[who], "friends");
        assert_eq!(record["seat"].take(), json!(who));
        record
    });
    let first = records.next().unwrap();
    records.for_each(|other| assert_eq!(other, first));
    first
}

#[test]
fn two_friends_play_a_match_and_a_rematch() {
    let mut friends = playing(2, 2);
    let mut bot = mirror(&friends);
    attack(&mut friends, 1, &mut bot);
    assert_snapshot!("two_wells", picture(&mut friends.wait(300)[0]));
    top_out(&mut friends, 0);
    friends.wait_for(0, "Ben ●○").wait_for(1, "point.").wait(COUNTDOWN);
    top_out(&mut friends, 0);
    friends.wait_for(1, "You Win").wait_for(0, "Ben Wins");
    assert_snapshot!("the_results_between_friends", picture(&mut friends[1]));
    assert!(inputs(&agreed_record(&mut friends, 2), 0, 0).contains(&format!("[{}]", bot.stats.attack)));

    friends[0].click_text("Replay").expect("Ben ○○").press("End").expect("Ben ●●").press("Esc");
    (0..2).for_each(|who| _ = friends[who].click_text("Rematch"));
    friends.wait_for(0, "Get ready")[0].expect("Ben ○○");
    friends[1].quit();
    assert!(friends[1].read("tetris/scores.jsonl").contains("2-0 against Ana"));
}

#[test]
fn three_and_four_wells_fit_every_kind_of_terminal() {
    for people in [3, 4] {
        let mut friends = Friends::host_with("tetris --first-to 2", |_| {});
        let arguments = format!("join {}", friends.code);
        let plain = friends.add();
        (plain.capabilities.ascii, plain.capabilities.depth) = (true, Depth::Monochrome);
        plain.start(&arguments);
        friends.settle();
        (2..people).for_each(|_| _ = friends.join(""));
        let mut bot = mirror(friends.settle().all_ready().wait(COUNTDOWN));
        (0..2).for_each(|_| attack(&mut friends, 0, &mut bot));
        top_out(&mut friends, 2);
        friends.wait(300);
        assert_snapshot!(format!("{people}_wells"), picture(&mut friends[0]));
        assert_snapshot!(format!("{people}_wells_in_ascii"), friends[1].screen());
        for (columns, rows) in (0..40).map(|step| (78 + 5 * step, 23 + step)) {
            let screen = friends[0].resize(columns, rows).screen();
            assert!(columns < 80 || screen.matches('╰').count() >= people + 2, "{screen}");
        }
    }
}

#[test]
fn a_key_shows_at_once_however_slow_the_link() {
    let mut friends = playing(1, 2);
    friends.network.set_delay(Duration::from_millis(200));
    let before = [0, 1].map(|who| picture(&mut friends.wait(50)[who]));
    assert_ne!(picture(friends[1].press("Space")), before[1]);
    assert_eq!(picture(&mut friends.wait(150)[0]), before[0]);
    assert_ne!(picture(&mut friends.wait(150)[0]), before[0]);
}

#[test]
fn each_well_follows_its_own_players_handling() {
    let mut friends = Friends::host_with("tetris --first-to 1", |host| {
        host.write("settings.toml", "name = \"Ana\"\n[tetris]\ndas = 50\narr = 0\nsdf = \"instant\"\n")
    });
    friends.join("").all_ready().wait(COUNTDOWN);
    (0..2).for_each(|who| _ = friends[who].stroke(Key::Up, Stroke::Release).press("Left Down"));
    // A held Down with the instant factor soon fills the well.
    let record = agreed_record(&mut friends, 2);
    assert_eq!([0, 1].map(|seat| inputs(&record, 0, seat)), ["(50,0,0)LD", "(167,33,20)LD"]);
    friends[1].expect("You Win");
}

#[test]
fn carried_keys_the_das_cut_delay_and_slides_reach_every_side() {
    let mut friends = Friends::host_with("tetris --first-to 1", |host| {
        host.write("settings.toml", "name = \"Ana\"\n[tetris]\nirs = true\nihs = true\ndcd = 30\n")
    });
    friends.join("").all_ready().wait(COUNTDOWN);
    friends[0]
        .stroke(Key::Up, Stroke::Release)
        .press("x c Space s v Space")
        .stroke(Key::Char('x'), Stroke::Release);
    top_out(&mut friends, 1);
    assert_eq!(inputs(&agreed_record(&mut friends, 2), 0, 0), "(167,33,20,30)CHxslsdx-C");
}

#[test]
fn a_player_who_is_cut_off_for_twenty_seconds_plays_on_and_catches_up() {
    let mut friends = playing(1, 2);
    let [mut ana, mut ben] = [(); 2].map(|()| mirror(&friends));
    friends[1].network.set_cut(true);
    attack(&mut friends, 0, &mut ana);
    attack(&mut friends, 1, &mut ben);
    friends.wait(20_000);
    assert!((0..2).all(|who| friends[who].shows("No link") && !friends[who].shows("▌")));
    friends[1].network.set_cut(false);
    friends.wait_for(0, "▌").wait_for(1, "▌").wait(100);
    top_out(&mut friends, 0);
    let record = agreed_record(&mut friends, 2);
    assert!(inputs(&record, 0, 0).contains(&format!("[{}]", ben.stats.attack)));
    assert!(inputs(&record, 0, 1).contains(&format!("[{}]", ana.stats.attack)));
    friends[1].expect("You Win");
}

#[test]
fn the_others_play_on_when_one_leaves_or_cheats() {
    let mut friends = playing(1, 4);
    friends[3].quit();
    friends.wait_for(0, "Dev left");
    let report = json!({"game": 0, "inputs": "900[4]", "until": 900});
    let frame = json!({"submit": {"round": 0, "number": 1000, "message": {"public": report}}});
    friends[2].network.forge(frame.to_string());
    friends.wait_for(0, "changed its garbage").wait_for(2, "You are out of the match");
    assert_eq!(friends[1].screen().matches("Left").count(), 2);
    top_out(&mut friends, 1);
    let record = agreed_record(&mut friends, 2);
    assert_eq!([2, 3].map(|seat| &record["games"][0][seat]["has_left"]), [true, true]);
    friends[0].expect("You Win");
}

#[test]
fn a_guest_wins_when_the_only_opponent_is_the_host_and_leaves() {
    let mut friends = playing(3, 2);
    friends[0].quit();
    friends.wait_for(1, "You Win")[1].expect("Nobody else");
}

#[test]
fn with_delay_cuts_and_crashes_every_side_ends_with_the_same_match() {
    let mut attacks = 0;
    for seed in 0..3 {
        let (mut rng, people) = (SeededRng::new(seed), 2 + seed as usize);
        let mut friends = playing(2, people);
        friends.network.set_delay(Duration::from_millis(20 + rng.below(300) as u64));
        // Garbage and the second game make each bot's copy wrong, and then it soon tops out.
        let mut bots = vec![mirror(&friends); people];
        let mut mends_at = vec![0; people];
        for step in 1.. {
            assert!(step < 3000, "seed {seed}:\n{}", friends[0].screen());
            if step % 10 == 0 && (0..people).any(|who| friends[who].shows("Rematch")) {
                break;
            }
            for who in 0..people {
                if step > mends_at[who] + 20 && rng.chance(2) {
                    mends_at[who] = step + rng.below(50);
                }
                friends[who].network.set_cut(step < mends_at[who]);
                if rng.chance(2) && !friends[who].shows("Rematch") {
                    friends[who].crash();
                    friends[who].start("rejoin");
                }
                // Keys would press the buttons of the results.
                if rng.chance(90 - 15 * who) && !friends[who].shows("Rematch") {
                    play_as_bot(&mut friends[who], &mut bots[who], 1, 0);
                }
            }
            friends.wait(200);
        }
        (0..people).for_each(|who| friends[who].network.set_cut(false));
        let record = agreed_record(&mut friends, people);
        attacks += (0..people).map(|seat| inputs(&record, 0, seat).matches('[').count()).sum::<usize>();
        assert!(friends.network.frames().iter().all(|frame| !frame.contains("dropped")), "seed {seed}");
    }
    assert!(attacks > 0);
}

#[test]
fn terms_that_this_arcade_would_not_offer_are_refused() {
    assert!(MatchTerms::read(&Payload::of(&json!({"first_to": 10}))).is_ok());
    for terms in
        [json!(null), json!({"first_to": 0}), json!({"first_to": 11}), json!({"first_to": 1, "x": 1})]
    {
        assert!(MatchTerms::read(&Payload::of(&terms)).is_err(), "{terms}");
    }
}

#[test]
fn a_player_who_has_crashed_returns_to_their_well_and_takes_the_garbage_sent_meanwhile() {
    for (crasher, other, result) in [(1, 0, "Ana Wins"), (0, 1, "Ben Wins")] {
        let mut friends = playing(1, 2);
        let mut bot = mirror(&friends);
        friends[crasher].press("Left Left Space").stroke(Key::Left, Stroke::Release);
        friends[crasher].stroke(Key::Right, Stroke::Press);
        friends.wait(100)[crasher].crash();
        attack(&mut friends, other, &mut bot);
        friends.wait(100)[crasher].start("tetris").press("Enter");
        friends.wait(12_000);
        top_out(&mut friends, crasher);
        friends.wait_for(crasher, result);
        let record = agreed_record(&mut friends, 2);
        let keys = inputs(&record, 0, crasher);
        assert!(keys.contains(&format!("[{}]", bot.stats.attack)), "{keys}");
    }
}

#[test]
fn a_host_who_crashes_again_and_again_keeps_time_with_the_guests() {
    let mut friends = playing(10, 2);
    for _ in 0..3 {
        friends[0].crash();
        friends.wait(40_000)[0].start("rejoin");
        assert!(!friends.wait(2000)[1].shows("Reconnecting"));
    }
    assert!((0..2).all(|who| !friends[who].shows("Rematch") && !friends[who].shows("Lobby")));
}

#[test]
fn a_host_who_has_crashed_sees_their_own_well_while_looking_for_the_others() {
    let mut friends = playing(1, 2);
    (0..3).for_each(|_| _ = friends.wait(300)[0].press("Space"));
    let stack = |screen: String| {
        screen
            .lines()
            .skip(17)
            .take(4)
            .map(|row| row.chars().skip(14).take(20).collect())
            .collect::<Vec<String>>()
    };
    let before = stack(picture(&mut friends.wait(500)[0]));
    friends[0].crash();
    friends[1].network.set_cut(true);
    friends[0].start("rejoin");
    assert!(!friends.wait(1000)[0].shows("Get ready"));
    assert_eq!(stack(picture(&mut friends[0])), before);
}
