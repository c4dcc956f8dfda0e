//! The rules of the log, without a network or a screen.

use std::time::Duration;

use serde_json::{Value, json};

use crate::game::Terms;
use crate::games::chess::matches::Match;
use crate::games::chess::online::ChessTerms;
use crate::games::chess::online::message::Message;
use crate::games::chess::online::referee::Referee;
use crate::games::chess::rules::{BUILT_IN, Player, Reason};
use crate::net::{self, Entry, Payload, Rejection, Round, SeatAction};
use crate::rng::SeededRng;

const SAMPLE: &str = include_str!("../../../../../tests/samples/2/chess/friends-round.json");

fn sample() -> Value {
    serde_json::from_str(SAMPLE).unwrap()
}

fn terms_with(changes: &[(&str, Value)]) -> anyhow::Result<ChessTerms> {
    let mut terms = sample()["terms"].take();
    changes.iter().for_each(|(field, value)| terms[field] = value.clone());
    ChessTerms::read(&Payload::of(&terms))
}

/// Entries arrive a second apart unless `now_ms` is set.
struct Log {
    referee: Referee,
    now_ms: u64,
    delay_ms: u64,
}

impl Log {
    fn new(variant: &str, people: usize) -> Self {
        let terms = terms_with(&[("variant", json!({ "built-in": variant }))]).unwrap();
        let names = ["Ana", "Ben", "Cleo"].map(String::from)[..people].into();
        let referee = terms.referee(&Round { number: 0, seed: 1, names, seat: Some(0) });
        Self { referee, now_ms: 0, delay_ms: 0 }
    }

    fn after(moves: &str) -> Self {
        let mut log = Self::new("standard", 2);
        moves.split_whitespace().for_each(|played| log.play(played, 1000).unwrap());
        log
    }

    fn receive(&mut self, seat: usize, action: SeatAction) -> Result<(), Rejection> {
        self.now_ms += 1000;
        self.referee.receive(&Entry { seat, action, at_ms: self.now_ms, delay_ms: self.delay_ms }).map(drop)
    }

    fn send(&mut self, seat: usize, message: &Value) -> Result<(), Rejection> {
        self.receive(seat, SeatAction::Sent(net::Message { public: Payload::of(message), private: None }))
    }

    fn play(&mut self, played: &str, think_ms: u64) -> Result<(), Rejection> {
        let message =
            json!({ "move": { "turn": self.referee.turn(), "played": played, "think_ms": think_ms } });
        self.send(self.referee.moving_seat(), &message)
    }

    fn offer(&mut self, seat: usize, kind: &str) -> Result<(), Rejection> {
        self.send(seat, &json!({ "offer": { "turn": self.referee.turn(), "kind": kind } }))
    }

    fn reason(&self) -> Option<Reason> {
        self.referee.game_match.game().ending().map(|ending| ending.reason)
    }

    fn state(&self) -> String {
        let referee = &self.referee;
        format!("{} {:?} {:?}", json!(referee.game_match), referee.turn(), referee.offer())
    }
}

fn turn(ply: usize) -> Value {
    json!({ "takebacks": 0, "ply": ply })
}

fn answer(offer: u32, accepts: bool) -> Value {
    json!({ "answer": { "offer": offer, "accepts": accepts } })
}

#[test]
fn the_released_messages_are_still_read_and_written() {
    let (sample, mut log) = (sample(), Log::new("standard", 2));
    assert_eq!(terms_with(&[]).unwrap().payload().read::<Value>().unwrap(), sample["terms"]);
    let entries = sample["log"].as_array().unwrap();
    for entry in entries {
        log.send(entry[0].as_u64().unwrap() as usize, &entry[1]).unwrap();
    }
    assert!(log.referee.game_match.export().to_string().contains("1. d4 {[%clk 0:05:03]} 1-0"));
    for message in entries.iter().map(|entry| &entry[1]).chain(sample["others"].as_array().unwrap()) {
        assert_eq!(&json!(Payload::of(message).read::<Message>().unwrap()), message);
    }
}

#[test]
fn a_message_that_no_honest_side_sends_is_refused_and_changes_nothing() {
    let move_at = |ply, played| json!({ "move": { "turn": turn(ply), "played": played, "think_ms": 0 } });
    let claim = |played: Value| json!({ "claim-draw": { "turn": turn(1), "played": played, "think_ms": 0 } });
    let offer = |ply, kind| json!({ "offer": { "turn": turn(ply), "kind": kind } });
    let cases = [
        (1, json!(null), "makes no sense"),
        (1, json!({ "move": { "turn": turn(1), "played": 5, "think_ms": 0 } }), "makes no sense"),
        (1, json!({ "move": { "turn": turn(1), "played": "e7e5", "think_ms": -1 } }), "makes no sense"),
        (1, json!({ "claim-draw": {} }), "makes no sense"),
        (1, offer(1, "win"), "makes no sense"),
        (1, json!({ "answer": { "offer": "1", "accepts": true } }), "makes no sense"),
        (0, json!({ "computer-answer": [] }), "makes no sense"),
        (1, json!({ "resign": "White" }), "makes no sense"),
        (0, json!("flag"), "makes no sense"),
        (0, move_at(1, "e7e5"), "out of turn"),
        (2, move_at(1, "e7e5"), "without a seat"),
        (1, move_at(2, "e7e5"), "has not been reached"),
        (1, move_at(1, "e7e4"), "illegal move"),
        (1, move_at(1, "d2d4"), "illegal move"),
        (1, move_at(1, "\u{1b}[2J"), "illegal move"),
        (0, claim(json!(null)), "out of turn"),
        (1, claim(json!(null)), "without grounds"),
        (1, claim(json!("e7e5")), "without grounds"),
        (1, offer(1, "takeback"), "was not made"),
        (1, offer(2, "draw"), "has not been reached"),
        (1, answer(0, true), "was not made"),
        (1, answer(1, true), "was not made"),
        (0, json!({ "computer-answer": { "offer": 1, "accepts": true } }), "for the computer"),
        (1, json!({ "flag": { "turn": turn(1) } }), "keep the clocks"),
        (0, json!({ "flag": { "turn": turn(1) } }), "had not fallen"),
    ];
    for (seat, message, reason) in cases {
        let mut log = Log::after("e2e4");
        let (before, refusal) = (log.state(), log.send(seat, &message));
        assert!(
            matches!(&refusal, Err(Rejection::Illegal(said)) if said.contains(reason)),
            "{message} {refusal:?}"
        );
        assert_eq!(log.state(), before, "{message}");
    }
}

#[test]
fn a_message_that_another_overtook_is_ignored() {
    let mut log = Log::after("e2e4");
    let again = json!({ "move": { "turn": turn(0), "played": "d2d4", "think_ms": 0 } });
    assert_eq!(log.send(0, &again), Err(Rejection::Stale));
    log.offer(0, "takeback").unwrap();
    assert_eq!(log.offer(1, "draw"), Err(Rejection::Stale));
    assert_eq!(log.send(0, &answer(1, true)), Err(Rejection::Stale), "nobody grants their own wish");
    log.play("e7e5", 0).unwrap();
    assert_eq!(log.send(1, &answer(1, true)), Err(Rejection::Stale));
    log.send(1, &json!("resign")).unwrap();
    assert_eq!(log.play("g1f3", 0), Err(Rejection::Stale));
    assert_eq!(log.referee.half_points(), Some(vec![2, 0]));
}

#[test]
fn offers_of_a_draw_that_cross_are_an_agreement() {
    let mut log = Log::after("e2e4");
    log.offer(0, "draw").unwrap();
    log.offer(1, "draw").unwrap();
    assert_eq!((log.reason(), log.referee.half_points()), (Some(Reason::Agreement), Some(vec![1, 1])));
}

#[test]
fn a_draw_among_three_needs_everyone() {
    let mut log = Log::new("wellisch", 3);
    log.offer(0, "draw").unwrap();
    log.send(2, &answer(1, true)).unwrap();
    assert_eq!(log.reason(), None);
    log.send(1, &answer(1, true)).unwrap();
    assert_eq!(log.reason(), Some(Reason::Agreement));
}

#[test]
fn thinking_time_is_believed_only_within_the_delay_of_the_link() {
    for (claimed_ms, charged_ms) in [(900, 900), (0, 700), (u64::MAX, 1000)] {
        let mut log = Log { delay_ms: 300, ..Log::after("e2e4") };
        log.play("e7e5", claimed_ms).unwrap();
        let left = log.referee.game_match.time_left(Player::Second, Duration::ZERO);
        assert_eq!(left, Some(Duration::from_millis(303_000 - charged_ms)));
    }
}

#[test]
fn a_move_made_in_time_counts_though_it_arrives_late() {
    for (think_ms, reason) in [(299_900, None), (300_000, Some(Reason::Time(Player::Second)))] {
        let mut log = Log { delay_ms: 300, now_ms: 300_100, ..Log::after("e2e4") };
        log.play("e7e5", think_ms).unwrap();
        assert_eq!(log.reason(), reason);
    }
}

#[test]
fn a_departure_is_kept_in_the_record_with_the_names() {
    let cases = [(1, SeatAction::Left, "1-0", [2, 0]), (0, SeatAction::Stopped, "*", [0, 0])];
    for (seat, action, result, half_points) in cases {
        let mut log = Log::after("e2e4");
        log.receive(seat, action).unwrap();
        assert_eq!(log.referee.half_points(), Some(half_points.into()));
        let restored = Match::restore(&log.referee.game_match.snapshot().record().unwrap()).unwrap();
        assert_eq!(restored.game().ending(), log.referee.game_match.game().ending());
        let pgn = restored.export().to_string();
        assert!(pgn.contains(&format!("[White \"Ana\"]\n[Black \"Ben\"]\n[Result \"{result}\"]")), "{pgn}");
    }
}

#[test]
fn terms_that_cannot_be_played_are_refused_with_the_cause() {
    let cases = [
        ("variant", json!({ "built-in": "../../shogi.toml" }), "unknown"),
        ("variant", json!({ "path": "amazons.toml" }), "not the terms"),
        ("variant", json!({ "file": "name = 3" }), "line 1"),
        ("variant", json!({ "file": "#".repeat(70_000) }), "64"),
        ("start", json!("8/8/8/8/8/8/8/8 w"), "king"),
        ("start", json!("7k/5Q2/6K1/8/8/8/8/8 b"), "already over"),
        ("host", json!("Red"), "colour"),
        ("clock", json!("1e9+0"), "600 minutes"),
        ("level", json!(11), "no level 11"),
    ];
    for (field, value, cause) in cases {
        let error = format!("{:#}", terms_with(&[(field, value)]).err().unwrap());
        assert!(error.contains(cause), "{field}: {error}");
    }
}

/// Whatever is sent, a refusal changes nothing, and the game that is left can be stored and read again.
#[test]
fn random_messages_never_damage_a_game() {
    for (seed, entry) in (0..).zip(&BUILT_IN) {
        let (mut rng, mut log) = (SeededRng::new(seed), Log::new(entry.id, 2));
        for _ in 0..150 {
            let (game, mut turn) = (log.referee.game_match.game(), log.referee.turn());
            let Some(&played) = rng.pick(&game.variant().legal_moves(game.position())) else { break };
            let think_time = Duration::from_millis(rng.next_u64() >> rng.below(64));
            let mut message = match rng.below(8) {
                0 => json!(Message::of_claim(game, turn, Some(played), think_time)),
                1 => json!({ "offer": { "turn": turn, "kind": "takeback" } }),
                2 => answer(log.referee.offers_made() + rng.below(2) as u32, rng.chance(50)),
                3 => {
                    turn.ply = rng.below(turn.ply + 2);
                    json!({ "flag": { "turn": turn } })
                }
                _ => json!(Message::of_move(game, turn, played, think_time)),
            };
            if rng.chance(20) {
                let mut text = message.to_string().into_bytes();
                let place = rng.below(text.len());
                text[place] = *rng.pick(b"0189abhx-\"").unwrap();
                message = serde_json::from_slice(&text).unwrap_or_default();
            }
            let before = log.state();
            if log.send(rng.below(2), &message).is_err() {
                assert_eq!(log.state(), before, "{message}");
            }
        }
        let game_match = &log.referee.game_match;
        let restored = Match::restore(&game_match.snapshot().record().unwrap()).unwrap();
        assert!(
            game_match.plies() > 5 && restored.game().moves() == game_match.game().moves(),
            "{}",
            entry.id
        );
    }
}
