//! Each kind of frame, malformed and out of turn.

use serde_json::Value;

use super::format::SAMPLE_FRAMES;
use super::table::{SAVED, Table};
use crate::net::{NetError, Referee};
use crate::rng::SeededRng;

const NONSENSE: &str = "sent a message that makes no sense";
const OUT_OF_TURN: &str = "sent a message out of turn";

/// A game in which the guest is to count 3.
fn after_forging(sender: usize, frames: &[&str]) -> Table {
    let mut table = Table::playing(SAVED, 2);
    table.count_to(3);
    frames.iter().for_each(|frame| table[sender].network.forge(frame));
    table.settle();
    table
}

fn submission(round: u32, message: &str) -> String {
    format!(r#"{{"submit":{{"round":{round},"number":9,"message":{message}}}}}"#)
}

fn entry(seat: usize, action: &str, at_ms: u64) -> String {
    let entry = format!(r#"{{"seat":{seat},"action":{action},"at_ms":{at_ms},"delay_ms":0}}"#);
    format!(r#"{{"entries":[{{"entry":{entry},"number":9}}]}}"#)
}

#[test]
fn a_guest_who_breaks_the_rules_is_dropped_with_the_reason_and_the_game_is_kept() {
    let large = submission(0, &format!(r#"{{"public":"{}"}}"#, "x".repeat(17_000)));
    let malformed =
        ["join", "pong", "ready", "chat", "submit", "leave"].map(|kind| format!(r#"{{"{kind}":[-1]}}"#));
    let cases = [
        ("", NONSENSE),
        (&"[".repeat(100_000), NONSENSE),
        (r#"{"join":{"name":"Ben","is_watcher":false,"progress":null}}"#, OUT_OF_TURN),
        (&submission(0, r#"{"public":4}"#), "counted out of turn"),
        (&submission(0, r#"{"public":"three"}"#), NONSENSE),
        (&submission(1, r#"{"public":3}"#), "moved without a seat"),
        (&submission(0, r#"{"public":3,"private":[7,0]}"#), "named a seat that nobody has"),
        (&large, "sent a message that is too large"),
    ];
    for (frame, reason) in cases.into_iter().chain(malformed.iter().map(|frame| (frame.as_str(), NONSENSE))) {
        let table = after_forging(1, &[frame]);
        assert!(table[0].heard(&format!("Ben was dropped: their arcade {reason}.")), "{:?}", table[0].chat);
        assert_eq!(table[1].error(), Some(&NetError::Dropped(reason.into())));
        assert_eq!((table[0].game.count, table[0].game.half_points()), (3, Some(vec![2, 0])));
    }
}

#[test]
fn a_host_who_breaks_the_rules_is_dropped_with_the_reason_and_the_game_is_kept() {
    let kinds = ["welcome", "status", "start", "entries", "ignored", "chat", "goodbye"];
    let malformed = kinds.map(|kind| format!(r#"{{"{kind}":[-1]}}"#));
    let welcome = SAMPLE_FRAMES.lines().find(|frame| frame.starts_with(r#"{"welcome""#)).unwrap();
    let cases = [
        (welcome, OUT_OF_TURN),
        (r#"{"start":{"number":1,"seed":1,"seats":[]}}"#, "started a game in the middle of another"),
        (&entry(1, r#"{"sent":{"public":3}}"#, 900), "moved in your name"),
        (&entry(0, r#"{"sent":{"public":3}}"#, 900), "counted out of turn"),
        (&entry(0, r#"{"sent":{"public":2}}"#, 900), OUT_OF_TURN),
        (&entry(0, r#""stopped""#, 900), NONSENSE),
        (&entry(5, r#""left""#, 900), "named a seat that nobody has"),
        (&entry(0, r#""left""#, 0), "gave an impossible time"),
        (&entry(0, r#""left""#, u64::MAX), "gave an impossible time"),
    ];
    for (frame, reason) in cases.into_iter().chain(malformed.iter().map(|frame| (frame.as_str(), NONSENSE))) {
        let table = after_forging(0, &[frame]);
        assert_eq!(table[1].error(), Some(&NetError::HostBrokeRules(reason.into())), "{frame}");
        assert_eq!((table[1].game.count, table[1].game.half_points()), (3, Some(vec![0, 2])));
    }
}

#[test]
fn nobody_moves_in_the_lobby_or_from_the_audience() {
    let mut table = Table::in_lobby(SAVED, 2);
    table[1].network.forge(submission(0, r#"{"public":0}"#));
    table.settle();
    assert_eq!(table[1].error(), Some(&NetError::Dropped("moved before the game began".into())));

    let mut table = Table::playing(SAVED, 2);
    table.join("Cleo", true);
    table[2].network.forge(submission(0, r#"{"public":0}"#));
    table.settle();
    assert_eq!(table.players.pop().unwrap().error(), Some(&NetError::Dropped("moved without a seat".into())));
    table.count_to(SAVED.goal);
    table.assert_one_game();
}

#[test]
fn a_message_that_is_sent_twice_counts_once() {
    let again = r#"{"submit":{"round":0,"number":1,"message":{"public":1}}}"#;
    let mut table = after_forging(1, &[again, again]);
    table.count_to(SAVED.goal);
    table.assert_one_game();
}

#[test]
fn a_flood_is_refused() {
    let too_fast = Some(&NetError::Dropped("sent messages too fast".into()));
    assert_eq!(after_forging(1, &[r#"{"chat":"hello"}"#; 100])[1].error(), None);
    assert_eq!(after_forging(1, &[r#"{"chat":"hello"}"#; 200])[1].error(), too_fast);
    assert_eq!(after_forging(1, &[r#"{"pong":{"sent_ms":0}}"#; 4100])[1].error(), too_fast);
}

/// Replaces one value somewhere inside.
fn mutate(value: &mut Value, rng: &mut SeededRng) {
    let mut children: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if !children.is_empty() && rng.chance(92) {
        let index = rng.below(children.len());
        return mutate(children[index], rng);
    }
    let numbers = [0, 1, 2, 3, u32::MAX.into(), u64::MAX].map(Value::from);
    let others = [Value::Null, true.into(), false.into(), "\u{1b}[2J".into(), Value::Array(Vec::new())];
    *value = rng.pick(if value.is_number() { &numbers[..] } else { &others[..] }).unwrap().clone();
}

#[test]
fn mutated_frames_never_panic_or_undo_a_move() {
    let mut rng = SeededRng::new(3);
    let samples: Vec<Value> =
        SAMPLE_FRAMES.lines().map(|frame| serde_json::from_str(frame).unwrap()).collect();
    for round in 0..600 {
        let mut frame = rng.pick(&samples).unwrap().clone();
        mutate(&mut frame, &mut rng);
        let mut table = after_forging(round % 2, &[&frame.to_string()]);
        table.wait(200);
        assert!(table.players.iter().all(|player| player.game.count >= 3), "{frame}");
    }
}
