use std::time::Duration;

use serde_json::{Value, json};

use super::{EVENTS, GAME, OPENING, Site, challenge, full, game_event, state};
use crate::platform::web::HttpEvent;
use crate::rng::SeededRng;

/// Replaces one value somewhere inside `value`.
fn damage(value: &mut Value, rng: &mut SeededRng) {
    let odd = [
        json!(null),
        json!(-1),
        json!(u32::MAX),
        json!(i64::MAX),
        json!("\u{1b}[2J将"),
        json!("draw"),
        json!({}),
        json!(true),
    ];
    match value.as_object_mut().filter(|fields| !fields.is_empty() && rng.chance(90)) {
        Some(fields) => {
            let index = rng.below(fields.len());
            damage(fields.values_mut().nth(index).unwrap(), rng)
        }
        None => *value = rng.pick(&odd).unwrap().clone(),
    }
}

#[test]
fn random_keys_and_damaged_lines_never_panic_or_reach_the_terminal() {
    let chat = json!({"type": "chatLine", "room": "player", "username": "Otto", "text": "hi"});
    let gone = json!({"type": "opponentGone", "gone": true, "claimWinInSeconds": 1});
    let in_game =
        [full(OPENING), state(""), state("e2e4 e7e5"), state("e2e5"), chat, gone].map(|line| (GAME, line));
    let events = [challenge(), game_event("gameStart", "rapid"), game_event("gameFinish", "rapid")]
        .map(|line| (EVENTS, line));
    let lines = [&in_game[..], &events[..]].concat();
    for seed in 0..std::env::var("ARCADE_FUZZ_ROUNDS").map_or(6, |rounds| 6 * rounds.parse::<u64>().unwrap())
    {
        let (mut rng, mut site) =
            (SeededRng::new(seed), if seed % 3 == 0 { Site::page() } else { Site::game(OPENING) });
        for _ in 0..120 {
            let (path, mut line) = rng.pick(&lines).unwrap().clone();
            if rng.chance(60) {
                damage(&mut line, &mut rng);
            }
            if site.platform.web.is_open(path) {
                site.platform.web.send(path, HttpEvent::Status(200));
                site.platform.web.send(path, HttpEvent::Chunk(format!("{line}\n").as_bytes()));
            }
            // A job may be waiting for the web, so this takes only the answers that have come.
            site.arcade.app().wake(Duration::ZERO);
            site.arcade.app().wait_until_loaded();
            site.arcade.fuzz(&mut rng);
            if !site.arcade.is_running() {
                break;
            }
            assert!(!site.arcade.screen().contains(|c: char| c.is_control() && c != '\n'), "seed {seed}");
        }
    }
}
