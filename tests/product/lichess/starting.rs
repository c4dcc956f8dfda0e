use std::time::{Duration, Instant};

use super::mock::{OLD_GAME, TOKEN, Terms};
use super::{Site, choose};

#[test]
fn a_seek_from_the_command_line_becomes_a_game_whenever_its_stream_closes() {
    for closes_the_seek_first in [true, false] {
        let site = Site::new();
        let mut terminal = site.play_with(TOKEN, "--mode lichess --clock 15+10 --rated");
        site.wait_until(terminal.wait_for("Looking for an opponent"), "the seek", |lichess| {
            lichess.is_seeking()
        });
        assert!(!terminal.output.contains(&b'\x07'), "the old game must ring no bell");
        site.lichess().pair(closes_the_seek_first);
        terminal.wait_for("Otto 1512").wait_for("15+10 · rated").wait_for("s for the first move");
        assert!(terminal.output.contains(&b'\x07'));
        assert!(site.lichess().asked(OLD_GAME).is_empty());
    }
}

#[test]
fn cancelling_closes_the_seek_and_a_game_that_starts_all_the_same_opens() {
    let site = Site::new();
    let mut terminal = site.page();
    terminal.press("Enter").wait_for("10+5  rapid").press("Enter");
    site.wait_until(&mut terminal, "the seek", |lichess| lichess.is_seeking());
    site.wait_until(terminal.press("Esc"), "its end", |lichess| !lichess.is_seeking());
    site.lichess().pair(true);
    terminal.wait_for("Otto 1512");
}

#[test]
fn a_clock_that_is_too_fast_is_refused_before_lichess_is_asked() {
    let site = Site::new();
    let refusal = site.home.refusal("chess --mode lichess --clock 5+3", 2);
    assert!(refusal.contains("--clock: Lichess lets programs seek rapid games and slower"), "{refusal}");
    assert!(site.home.refusal("chess --mode lichess --level 3", 2).contains("--level cannot be used"));
    assert!(site.home.refusal("chess --mode lichess --game x", 2).contains("not a game's id"));

    let mut terminal = site.page();
    choose(&mut terminal, "Challenge a player", "Set up");
    terminal
        .wait_for("Your colour")
        .send("Otto")
        .press("Down Left Left Left Left Left Left Down")
        .send("2+1\r");
    terminal.wait_for("but no bullet");
    assert!(site.lichess().asked("/Otto").is_empty());
}

#[test]
fn a_challenge_is_withdrawn_declined_or_accepted() {
    let site = Site::new();
    let mut terminal = site.page();
    choose(&mut terminal, "Challenge a player", "Set up");
    terminal
        .wait_for("Your colour")
        .send("Nobody\r")
        .wait_for("Lichess says: Nobody does not accept challenges.");
    let send = |terminal: &mut crate::support::Terminal, keys: &str| {
        terminal
            .press("Enter")
            .wait_for("Your colour")
            .send(keys)
            .press("Enter")
            .wait_for("Waiting for Otto");
        terminal.wait_for("To Otto");
    };
    send(&mut terminal, "\x15Otto");
    terminal.press("Esc").wait_for("The challenge is withdrawn.");
    assert!(site.lichess().challenges.is_empty());

    send(&mut terminal, "");
    site.lichess().answer_challenge(false);
    terminal.wait_for("declined");

    // Black, and Chess960.
    send(&mut terminal, "\t\t  \t ");
    site.lichess().expire_challenges(Instant::now() + Duration::from_secs(60));
    site.lichess().answer_challenge(true);
    terminal.wait_for("Black · Mira").wait_for("Chess960");
    assert_eq!(site.lichess().asked("/cancel").len(), 1);
}

#[test]
fn an_incoming_challenge_is_accepted_only_if_it_can_be_played() {
    let site = Site::new();
    let mut terminal = site.page();
    let unplayable = [
        (Terms { clock: Some((60, 0)), ..Terms::default() }, "This clock is faster", "tooFast"),
        (Terms { variant: "atomic".into(), ..Terms::default() }, "does not play Atomic", "variant"),
    ];
    for (terms, explanation, reason) in unplayable {
        site.lichess().challenge_mira(terms);
        terminal
            .click_text("From Otto")
            .wait_for(explanation)
            .press("Enter d")
            .wait_for("The challenge is declined.");
        assert_eq!(site.lichess().asked("/decline").last().unwrap().field("reason").unwrap(), reason);
    }
    assert!(site.lichess().asked("/accept").is_empty());

    site.lichess().challenge_mira(Terms::default());
    site.lichess().expire_challenges(Instant::now() + Duration::from_secs(21));
    choose(&mut terminal, "From Otto", "Accept");
    terminal.wait_for("Lichess cannot find that");

    site.lichess().challenge_mira(Terms { clock: Some((300, 3)), ..Terms::default() });
    choose(&mut terminal, "From Otto", "Accept");
    terminal.wait_for("5+3 · casual").wait_for("White · Mira");
}

#[test]
fn the_computer_plays_from_a_position_in_which_black_starts_and_without_a_clock() {
    let site = Site::new();
    let mut terminal = site.page();
    choose(&mut terminal, "Play the computer", "Set up");
    terminal
        .wait_for("3 of 8")
        .press("Right Down Left Left Left Left Left Left Left Down Right Down Left Down");
    terminal
        .wait_for("no clock")
        .paste("r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 20")
        .press("Enter")
        .wait_for("Stockfish 4");
    terminal.wait_for("White · Mira");
    site.lichess().play("e8h8");
    terminal.wait_for("Black played O-O");
    site.make_move(&mut terminal, "O-O-O", "e1a1");
    assert!(!terminal.shows("596:"), "2147483647 ms is no time to show");
}

#[test]
fn correspondence_is_sought_listed_and_opened_with_its_history() {
    let site = Site::new();
    let mut terminal = site.page();
    terminal
        .press("Enter")
        .wait_for("10+5")
        .press("Right Right Right Right Right")
        .wait_for("only the website can");
    terminal.press("Enter").wait_for("Your seek is on Lichess.");
    assert_eq!(site.lichess().asked("/seek")[0].field("days").unwrap(), "3");

    site.lichess().game().say("Vera", "good luck");
    choose(terminal.wait_for("your turn"), "Vera 1700", "Open");
    terminal.wait_for("Black played d5").wait_for("left for this move").wait_for("Vera: good luck");
    site.make_move(&mut terminal, "c4", "c2c4");
    // The list changes only when the stream confirms the move, which a later line of chat shows that it has.
    site.lichess().change(|_| {});
    site.lichess().game().say("Vera", "a gambit");
    terminal
        .wait_for("Vera: a gambit")
        .wait_for("Waiting for Vera")
        .press("Esc")
        .wait_for("It is not your turn.");
    site.lichess().play("e7e6");
    terminal.press("r").wait_for("It is your turn.");
    assert!(site.home.saves("chess").is_empty());
}
