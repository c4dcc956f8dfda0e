use super::mock::{Answer, TOKEN, TOKEN_WITHOUT_SCOPE, Terms};
use super::{Site, choose};
use crate::support::{BINARY, Home, Terminal};

#[test]
fn without_a_server_the_page_says_so_and_stays_live() {
    let home = Home::new();
    let mut command = home.on_terminal(BINARY, "chess --mode lichess");
    command.env("LICHESS_TOKEN", TOKEN);
    let mut terminal = Terminal::run(command);
    terminal.wait_for("Cannot reach Lichess").press("Down").wait_for("▶ Challenge a player");
    assert!(home.refusal("chess lichess games mira", 1).starts_with("arcade: cannot reach Lichess: "));
}

#[test]
fn a_revoked_token_and_a_missing_scope_lead_back_to_logging_in() {
    let site = Site::new();
    let mut terminal = site.play_with(TOKEN_WITHOUT_SCOPE, "--mode lichess");
    terminal
        .wait_for("lacks the permission board:play")
        .wait_for("LICHESS_TOKEN")
        .wait_for("Log in with the browser");

    let mut terminal = site.game(Terms::default(), "");
    site.lichess().tokens.clear();
    terminal.send("e4").wait_for("revoked");
    site.wait_until(&mut terminal, "every stream's end", |lichess| {
        !lichess.is_listening() && !lichess.game().stream.as_ref().unwrap().is_open()
    });
}

#[test]
fn a_429_in_either_form_shows_the_pause_and_nothing_is_sent_in_it() {
    let text = "Too many requests. Try again later.";
    for answer in [Answer::error(429, text), Answer::text(429, text)] {
        let site = Site::new();
        let mut terminal = site.game(Terms::default(), "");
        site.lichess().faults.push(("e2e4", answer));
        terminal.send("e4").wait_for("Lichess asks for a pause").wait_for("Your move is taken back.");
        terminal.send("d4?").wait_for("Fair play");
        assert!(site.lichess().asked("d2d4").is_empty());
    }
}

#[test]
fn error_pages_and_refused_forms_get_plain_messages() {
    let site = Site::new();
    let mut terminal = site.page();
    for (answer, message) in [
        (Answer::bad_form("Invalid time control"), "Lichess says: Invalid time control."),
        (Answer::html(502), "a problem of its own (status 502)"),
        (Answer::html(403), "a proxy or a log-in page"),
    ] {
        site.lichess().faults.push(("/seek", answer));
        terminal.press("Enter").wait_for("10+5").press("Enter").wait_for(message);
        assert!(!terminal.shows("<"));
    }
}

#[test]
fn a_game_that_cannot_be_played_from_here_is_listed_and_never_opens_by_itself() {
    let site = Site::new();
    let bullet = site.lichess().start_game(Terms { clock: Some((60, 0)), ..Terms::default() }, "");
    let atomic = site.lichess().start_game(Terms { variant: "atomic".into(), ..Terms::default() }, "");
    site.page().click_text("Otto 1512").wait_for("This clock is faster");
    for (id, message) in [
        (&*bullet, "cannot be played with the Board API"),
        (&atomic, "does not play Atomic"),
        ("NoneSuch", "cannot find"),
    ] {
        site.play_with(TOKEN, &format!("--game {id}"))
            .wait_for(message)
            .press("Esc")
            .wait_for("Find an opponent");
    }
}

#[test]
fn a_broken_stream_is_opened_again_and_the_game_catches_up() {
    let site = Site::new();
    let mut terminal = site.game(Terms::default(), "e2e4");
    let stream = || site.lichess().game().stream.clone().unwrap();

    stream().send(&[br#"{"type":"gameState","moves":"e2e4 e7"#]);
    stream().cut();
    site.lichess().play("e7e5");
    terminal.wait_for("Black played e5");

    stream().send(&[&vec![b'x'; 1 << 21]]);
    terminal.wait_for("Lichess sent more than");
    // The result is never sent as a state, so only opening the stream again can tell it.
    (site.lichess().game().status, site.lichess().game().winner) = ("outoftime", Some("black"));
    terminal.wait_for("Out of time").wait_for("0-1");
}

#[test]
fn a_move_that_a_silent_stream_never_confirms_is_looked_up_and_not_sent_again() {
    let site = Site::new();
    let mut terminal = site.game(Terms::default(), "");
    site.lichess().game().stream.as_ref().unwrap().fall_silent();
    site.make_move(&mut terminal, "e4", "e2e4");
    site.lichess().play("e7e5");
    terminal.wait_for("Black played e5");
    assert_eq!(site.lichess().asked("e2e4").len(), 1);
}

#[test]
fn a_stream_that_closes_without_a_result_and_an_event_stream_that_is_pushed_out_come_back() {
    let site = Site::new();
    let mut terminal = site.page();
    site.lichess().events.as_ref().unwrap().close();
    site.wait_until(&mut terminal, "the second stream", |lichess| lichess.is_listening());
    choose(&mut terminal, "Vera 1700", "Open");
    terminal.wait_for("Black played d5");
    assert_eq!(site.lichess().asked("/stream/event").len(), 2);

    let mut lichess = site.lichess();
    (lichess.game().status, lichess.game().winner) = ("resign", Some("white"));
    lichess.game().stream.as_ref().unwrap().close();
    drop(lichess);
    terminal.wait_for("Resigned").wait_for("1-0");
}
