use serde_json::json;

use super::{EVENTS, GAME, OPENING, Site, challenge, full, game_event, state};
use crate::platform::web::HttpEvent;

#[test]
fn nothing_is_asked_twice_while_the_streams_are_alive() {
    let mut site = Site::game(OPENING);
    let before = site.requests("");
    site.wait(120, &[EVENTS, GAME]).expect("8:00").expect("9:00");
    assert_eq!(site.requests(""), before);
}

#[test]
fn a_cut_stream_is_opened_again_after_growing_pauses() {
    let mut site = Site::page();
    site.send(EVENTS, HttpEvent::Failed("reset")).expect("The connection to Lichess was cut.");
    for (attempts, pause_ms) in (1..).zip([500, 1000, 2000, 4000, 8000, 16_000, 32_000, 60_000, 60_000]) {
        site.arcade.wait(pause_ms - 1).expect("Trying again in 1 s.");
        assert_eq!(site.requests(EVENTS), attempts);
        site.arcade.wait(1).expect("Reconnecting…");
        site.send(EVENTS, HttpEvent::Failed("no route")).expect("Cannot reach Lichess: no route.");
    }
    site.arcade.wait(60_000);
    assert!(!site.send(EVENTS, HttpEvent::Status(200)).shows("Cannot reach"));
    site.wait(60, &[EVENTS]);
    site.send(EVENTS, HttpEvent::Finished).expect("Trying again in 1 s.");
}

#[test]
fn the_list_stands_while_the_event_stream_reopens_and_then_loses_what_was_not_repeated() {
    let game = (game_event("gameStart", "correspondence"), "Your games");
    let challenge = (challenge(), "Challenges");
    for ((repeated, kept), (ended, gone)) in [(game.clone(), challenge.clone()), (challenge, game)] {
        let mut site = Site::page();
        site.line(EVENTS, repeated.clone());
        site.line(EVENTS, ended);
        site.send(EVENTS, HttpEvent::Failed("reset")).wait(500);
        site.send(EVENTS, HttpEvent::Status(200)).expect(kept).expect(gone);
        site.line(EVENTS, repeated).wait(999).expect(gone);
        assert!(!site.arcade.wait(1).expect(kept).shows(gone));
    }
}

#[test]
fn a_silent_stream_is_given_up_after_twenty_seconds_even_under_the_help() {
    let mut site = Site::game(OPENING);
    site.arcade.press("?");
    site.wait(19, &[EVENTS]);
    assert_eq!(site.requests(GAME), 1);
    site.wait(2, &[EVENTS]);
    assert_eq!(site.requests(GAME), 2);
    site.arcade.press("Esc").expect("Lichess does not answer.");
    site.send(GAME, HttpEvent::Status(200));
    assert!(!site.line(GAME, full(&format!("{OPENING} e5c6"))).expect("Nxc6").shows("does not answer"));
}

#[test]
fn after_a_429_nothing_goes_out_for_a_full_minute() {
    let mut site = Site::game("");
    site.arcade.type_text("e4");
    site.answer("e2e4", 429, json!({})).expect("60 s left").expect("Your move is taken back.");
    site.send(GAME, HttpEvent::Failed("reset"));
    let before = site.requests("");
    site.wait(59, &[EVENTS]).expect(" 1 s left").type_text("d4").expect("Your move is taken back.").wait(999);
    assert_eq!(site.requests(""), before);
    site.arcade.wait(1);
    assert_eq!((site.requests(GAME), site.requests("d2d4")), (2, 0));
}

#[test]
fn requests_go_out_one_at_a_time_and_a_move_that_the_browser_overtakes_is_withdrawn() {
    let mut site = Site::game("");
    site.arcade.press("F2").type_text("hi").press("Enter").type_text("e4");
    assert_eq!((site.requests("/chat"), site.requests("e2e4")), (1, 0));
    site.line(GAME, state("d2d4 d7d5")).expect("Black played d5");
    site.answer("/chat", 200, json!({"ok": true}));
    assert_eq!(site.requests("e2e4"), 0);
}

#[test]
fn a_move_without_an_answer_is_looked_up_and_never_repeated() {
    let mut site = Site::game("");
    site.arcade.type_text("e4");
    let mut offer = state("");
    offer["bdraw"] = true.into();
    site.line(GAME, offer).expect("Waiting for Otto");
    site.wait(21, &[EVENTS, GAME]);
    site.send(GAME, HttpEvent::Status(200));
    site.line(GAME, full("")).expect("Your move did not reach");
    assert_eq!(site.requests("e2e4"), 1);
}

#[test]
fn only_lichess_ends_a_game() {
    let mut site = Site::game("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6");
    let mut late = state("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6");
    late["wtime"] = 2000.into();
    site.line(GAME, late.clone());
    assert!(!site.wait(5, &[EVENTS, GAME]).expect("0:00.0").type_text("Qxf7").wait(2000).shows("Rematch"));
    (late["status"], late["winner"]) = ("outoftime".into(), "black".into());
    // The change of rating never comes.
    site.line(GAME, late).wait(1500).expect("Out of time").expect("0-1");
}

#[test]
fn a_game_that_ends_under_the_help_is_stored_once_with_its_change_of_rating() {
    let mut site = Site::game(OPENING);
    site.arcade.press("?");
    let (mut last, mut finish) = (state(OPENING), game_event("gameFinish", "rapid"));
    (last["status"], last["winner"], finish["game"]["ratingDiff"]) =
        ("resign".into(), "white".into(), 7.into());
    site.line(GAME, last);
    site.line(EVENTS, finish);
    assert_eq!(site.arcade.read("chess/scores.jsonl").matches("1-0 with Otto").count(), 1);
    site.arcade.press("Esc").expect("1487 (+7)").press("Esc").expect("Find an opponent");
    site.arcade.start("chess").press("Esc");
    assert!(!site.arcade.shows("with Otto"), "no save is left of it");
}

#[test]
fn countdowns_run_for_the_first_move_for_an_opponent_who_left_and_for_a_dropped_offer() {
    let mut site = Site::game("");
    let mut first = state("");
    first["expiration"] = json!({"idleMillis": 5000, "millisToMove": 30_000});
    site.line(GAME, first).wait(3000).expect("22 s for the first move");
    site.line(GAME, state(OPENING)).press("Ctrl-D").expect("You offer a draw");
    site.answer("/draw/yes", 200, json!({"ok": true})).wait(4000).expect("has not passed your");
    site.line(GAME, json!({"type": "opponentGone", "gone": true, "claimWinInSeconds": 9}))
        .wait(8000)
        .expect("win in 1 s");
    site.arcade.wait(1000).expect("F3 claim");
}

#[test]
fn a_challenge_may_be_silent_for_long_and_a_seek_that_closes_without_a_game_has_run_out() {
    let mut site = Site::page();
    site.arcade.press("Enter Enter");
    site.send("/seek", HttpEvent::Status(200));
    site.send("/seek", HttpEvent::Finished)
        .wait(4000)
        .expect("Looking for")
        .wait(1000)
        .expect("Nobody took the game");
    site.arcade.press("Down Enter").type_text("Otto").press("Enter");
    site.send("/challenge/Otto", HttpEvent::Status(200));
    site.wait(90, &[EVENTS]).expect("Waiting for Otto").expect("01:30");
}

#[test]
fn a_game_that_begins_under_another_screen_gets_a_notice_and_opens_on_return() {
    assert!(!Site::game("").wait(3, &[EVENTS, GAME]).shows("has begun"));
    let mut site = Site::page();
    site.arcade.press("?");
    site.line(EVENTS, game_event("gameStart", "rapid")).wait(1000).expect("A game has begun on Lichess");
    site.arcade.press("Esc");
    site.wait(2, &[EVENTS]).expect("Opening the game");
    assert_eq!(site.requests(GAME), 1);
}

#[test]
fn a_flood_of_lines_closes_the_stream() {
    let mut site = Site::page();
    site.send(EVENTS, HttpEvent::Chunk(&[b'\n'; 5001])).expect("Lichess sent more than");
    assert!(!site.platform.web.is_open(EVENTS));
}
