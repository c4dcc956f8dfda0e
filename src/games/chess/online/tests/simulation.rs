//! Seeded games on a bad network, after which every side must hold the same game.

use std::time::Duration;

use super::{ANA, BEN, enter, pgn_of, rejoin};
use crate::app::testing::Friends;
use crate::rng::SeededRng;

const STEPS: usize = 90;

fn act_at_random(friends: &mut Friends, who: usize, rng: &mut SeededRng) {
    let mut tabs = || "Tab ".repeat(1 + rng.below(8));
    let some_move = format!("{} Enter {} Enter", tabs(), tabs());
    let arcade = &mut friends[who];
    match rng.below(40) {
        0..3 => _ = arcade.press("Ctrl-U"),
        3 if who == ANA => _ = arcade.press("Ctrl-D"),
        4..6 => arcade.network.set_delay(Duration::from_millis(rng.below(400) as u64)),
        6 => {
            arcade.network.set_cut(true);
            friends.wait(rng.below(5000) as u64)[who].press(&some_move).network.set_cut(false);
        }
        7 => {
            arcade.crash();
            rejoin(&mut friends.wait(rng.below(500) as u64)[who]);
        }
        _ => _ = arcade.press(&some_move),
    }
}

fn assert_nobody_broke_the_rules(friends: &Friends, seed: u64) {
    let frames = friends.network.frames();
    assert_eq!(frames.iter().find(|frame| frame.contains("dropped")), None, "seed {seed}");
}

fn rounds() -> u64 {
    std::env::var("ARCADE_FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

fn simulate(arguments: &str, people: usize, seed: u64) -> String {
    let (mut friends, mut rng) = (Friends::playing(arguments, people), SeededRng::new(seed));
    friends.join("--watch");
    for _ in 0..STEPS {
        if friends[ANA].shows("Rematch") {
            break;
        }
        act_at_random(&mut friends, rng.below(people), &mut rng);
        friends.wait(rng.below(400) as u64);
    }
    if !friends.wait(8000)[ANA].shows("Rematch") {
        enter(&mut friends, ANA, "resign").wait(1000);
    }
    let pgn = pgn_of(&mut friends[ANA]);
    for who in 1..=people {
        assert_eq!(pgn_of(&mut friends[who]), pgn, "{arguments}, seed {seed}, side {who}");
    }
    assert_nobody_broke_the_rules(&friends, seed);
    pgn
}

#[test]
fn all_sides_hold_the_same_game_after_delay_cuts_and_crashes() {
    let tables = [
        ("chess --clock 5+3", 2),
        ("chess --variant checkers-russian", 2),
        ("chess --variant wellisch --clock 5+3", 3),
        ("chess --variant wellisch --level 1", 2),
    ];
    for (seed, (arguments, people)) in (0..4 * rounds()).zip(tables.into_iter().cycle()) {
        let pgn = simulate(arguments, people, seed);
        assert!(pgn.contains("2. "), "hardly a move was made with seed {seed}:\n{pgn}");
    }
}

#[test]
fn random_keys_never_make_an_honest_side_break_the_rules() {
    for seed in 0..2 * rounds() {
        let (mut friends, mut rng) = (Friends::playing("chess --clock 3+2 --aids", 2), SeededRng::new(seed));
        friends.network.set_delay(Duration::from_millis(100));
        for who in [ANA, BEN].into_iter().cycle().take(STEPS) {
            if friends[who].is_running() {
                friends[who]
                    .fuzz(&mut rng)
                    .press(rng.pick(&["Tab Enter", "Tab Enter", "Ctrl-U", ""]).unwrap());
            }
            friends.wait(50);
        }
        assert_nobody_broke_the_rules(&friends, seed);
    }
}
