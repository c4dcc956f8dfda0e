use serde_json::json;

use super::mock::{Answer, TOKEN, Terms};
use super::{DRAW, F2, F3, RESIGN, Site, text_of};

const OPENING: &str = "e2e4 e7e5 g1f3 b8c6 f1c4 g8f6";

#[test]
fn a_rated_game_is_won_stored_reviewed_and_followed_by_a_rematch() {
    let site = Site::new();
    let mut terminal = site.game(Terms { rated: true, ..Terms::default() }, "");
    for (typed, uci, reply, shown) in
        [("e4", "e2e4", "e7e5", "e5"), ("Bc4", "f1c4", "b8c6", "Nc6"), ("Qh5", "d1h5", "g8f6", "Nf6")]
    {
        site.make_move(&mut terminal, typed, uci);
        site.lichess().play(reply);
        terminal.wait_for(&format!("Black played {shown}"));
    }
    terminal.send("Qxf7").wait_for("Checkmate").wait_for("1501 (+21)");

    terminal.click_text("Review").wait_until("the analysis board", |terminal| !terminal.shows("Rematch"));
    terminal.wait_for("Qxf7#").press("Esc").click_text("Rematch").wait_for("Waiting for Otto");
    site.wait_until(&mut terminal, "the challenge", |lichess| !lichess.challenges.is_empty());
    site.lichess().answer_challenge(true);
    terminal.wait_for("Black · Mira").wait_for("10+5 · rated");
    assert!(terminal.press("Ctrl-C").exit_status().success());

    assert!(site.home.saves("chess").is_empty());
    let records: Vec<_> =
        std::fs::read_dir(site.home.path().join("chess/records")).unwrap().flatten().collect();
    let [record] = &records[..] else { panic!("{records:?}") };
    let record = std::fs::read_to_string(record.path()).unwrap();
    assert!(record.contains("h5f7") && record.contains("/Game0001") && !record.contains(TOKEN), "{record}");
    site.home.play("chess --mode my-games").wait_for("Otto").wait_for("Mira").wait_for("1-0");
    assert!(site.home.output("scores chess", "").contains("on Lichess"));
}

#[test]
fn the_board_and_the_clocks_follow_the_server() {
    let site = Site::new();
    let mut terminal = site.game(Terms::default(), OPENING);
    terminal.wait_for("Bc4");
    site.lichess().game().times = [3_599_000, 754_000];
    site.lichess().play("e1g1 f8c5");
    terminal.wait_for("O-O").wait_for("Black played Bc5").wait_for("12:34").wait_for("59:");

    site.lichess().faults.push(("d2d3", Answer::error(400, "Not your turn, or game already over")));
    terminal.send("d3").wait_for("Your move is taken back.");
    assert!(!terminal.shows("d3"));

    site.lichess().change(|game| game.take_back(2));
    terminal.wait_for("The move is taken back.");
    site.make_move(&mut terminal, "O-O\r", "e1g1");
    assert_eq!(site.lichess().asked("/move/e1g1").len(), 1);
}

#[test]
fn castling_is_told_from_a_rooks_or_a_kings_move_by_the_position() {
    let site = Site::new();
    let fen = Some("3k4/8/8/8/8/8/K7/4R3 w - - 0 1".into());
    site.game(Terms { variant: "fromPosition".into(), fen, ..Terms::default() }, "e1h1").wait_for("Rh1");

    let site = Site::new();
    let mut terminal =
        site.game(Terms { variant: "chess960".into(), colour: "black", ..Terms::default() }, "b1c1");
    site.make_move(terminal.wait_for("Kc1"), "O-O-O", "b8a8");
}

#[test]
fn a_premove_goes_out_when_the_opponent_has_moved() {
    let site = Site::new();
    let mut terminal = site.game(Terms::default(), "e2e4 e7e5 g1f3");
    terminal.send("f1c4").wait_for("premove").press("Enter").wait_for("Premove");
    assert!(site.lichess().asked("f1c4").is_empty());
    site.lichess().play("b8c6");
    site.wait_until(&mut terminal, "the premove", |lichess| lichess.game().moves.len() == 5);
}

#[test]
fn offers_go_both_ways() {
    let site = Site::new();
    let mut terminal = site.game(Terms::default(), OPENING);
    site.wait_until(terminal.send("u").wait_for("You ask for a takeback"), "it", |lichess| {
        lichess.game().offers == ["wtakeback"]
    });
    site.lichess().change(|game| game.offers.clear());
    terminal.wait_for("The takeback is declined.");

    site.lichess().change(|game| game.offers.push("btakeback".into()));
    terminal.wait_for("Otto asks for a takeback").click_text("Accept").wait_for("The move is taken back.");
    site.lichess().change(|game| game.offers.push("bdraw".into()));
    terminal.wait_for("Otto offers a draw").press("Esc");
    site.wait_until(&mut terminal, "the no", |lichess| lichess.game().offers.is_empty());

    site.lichess().drops_offers = true;
    site.wait_until(terminal.send(DRAW), "the offer", |lichess| !lichess.asked("/draw/yes").is_empty());
    site.lichess().drops_offers = false;
    site.lichess().change(|game| game.offers.push("bdraw".into()));
    terminal.wait_for("Otto offers a draw").send(DRAW).wait_for("Draw by agreement").wait_for("1/2-1/2");
}

#[test]
fn a_threefold_repetition_ends_the_game_only_when_it_is_claimed() {
    let site = Site::new();
    let shuffle = "g1f3 g8f6 f3g1 f6g8 ";
    let mut terminal = site.game(Terms::default(), &shuffle.repeat(2));
    site.make_move(terminal.wait_for("claim a draw"), "Nf3", "g1f3");
    site.lichess().play("g8f6");
    terminal.wait_for("Black played Nf6").send(":draw Ng1\r").wait_for("1/2-1/2").wait_for("threefold");
    assert_eq!(site.lichess().asked("/move/f3g1")[0].query["offeringDraw"], "true");
}

#[test]
fn resigning_aborts_until_both_have_moved() {
    let site = Site::new();
    let mut terminal = site.game(Terms { opponent: json!({}), ..Terms::default() }, "e2e4");
    terminal.wait_for("Anonymous").send(RESIGN).wait_for("Abort the game?").press("y").wait_for("Aborted");
    assert!(!terminal.shows("Rematch"));

    site.lichess().start_game(Terms::default(), OPENING);
    terminal
        .wait_for("Otto 1512")
        .send(RESIGN)
        .wait_for("Resign?")
        .press("y")
        .wait_for("Resigned")
        .wait_for("0-1");
    site.lichess().challenge_mira(Terms { colour: "black", ..Terms::default() });
    terminal.wait_for("Rematch accepts").click_text("  Rematch  ").wait_for("Black · Mira");
}

#[test]
fn the_win_or_a_draw_is_claimed_from_an_opponent_who_has_left() {
    for (key, result) in [(F3, "Otto left the game"), (DRAW, "A player left")] {
        let site = Site::new();
        let mut terminal = site.game(Terms::default(), OPENING);
        site.lichess().game().send(json!({"type": "opponentGone", "gone": true, "claimWinInSeconds": 25}));
        terminal.wait_for("Otto has left.").send(F3).wait_for("cannot be claimed");
        site.lichess().game().send(json!({"type": "opponentGone", "gone": false}));
        terminal.wait_until("Otto's return", |terminal| !terminal.shows("Otto has left."));
        site.lichess().game().is_opponent_gone = true;
        site.lichess().game().send(json!({"type": "opponentGone", "gone": true, "claimWinInSeconds": 0}));
        terminal.wait_for("F3 claim").send(key).wait_for(result);
    }
}

#[test]
fn chat_goes_both_ways_as_plain_text() {
    let site = Site::new();
    let mut terminal = site.game(Terms::default(), "");
    site.lichess()
        .game()
        .send(json!({"type": "chatLine", "room": "spectator", "username": "Eve", "text": "play d4"}));
    site.lichess().game().say("Otto", "здраво\u{1b}]0;owned\u{7}\u{1b}[2J");
    terminal
        .wait_for("Otto: здраво]0;owned[2J")
        .send(F2)
        .wait_for("Say:")
        .send("e4 & more?\r")
        .wait_for("Mira: e4 & more?");
    assert!(site.lichess().game().moves.is_empty());
    assert!(!text_of(&terminal.output).contains("\x1b]0;owned") && !terminal.shows("play d4"));
}

#[test]
fn leaving_a_game_with_a_clock_asks_first_and_it_can_be_joined_again() {
    let site = Site::new();
    let mut terminal = site.game(Terms::default(), OPENING);
    terminal.press("Esc").wait_for("Leave the game?").press("y").wait_for("Your games");
    site.wait_until(&mut terminal, "the stream's end", |lichess| {
        !lichess.game().stream.as_ref().unwrap().is_open()
    });
    super::choose(&mut terminal, "Otto 1512", "Open");
    terminal.wait_for("Black played Nf6");
}
