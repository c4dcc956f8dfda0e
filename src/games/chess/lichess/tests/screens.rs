use serde_json::json;

use super::{EVENTS, GAME, OPENING, Site, challenge, full, game_event, state};
use crate::platform::web::HttpEvent;
use crate::platform::{IfExists, Platform};

#[test]
fn the_page_lists_challenges_and_games_and_a_new_one_moves_no_cursor() {
    let mut site = Site::page();
    site.line(EVENTS, game_event("gameStart", "correspondence"))
        .press("Down Down Down")
        .expect("▶ Otto 1512");
    site.arcade.wait(2000);
    site.line(EVENTS, challenge()).expect("▶ Otto 1512").expect("Otto 1512 challenges you.").press("Up");
    assert!(site.arcade.app().take_bell());
    insta::assert_snapshot!(site.arcade.screen());
}

#[test]
fn a_game_shows_ratings_chat_and_offers() {
    let mut site = Site::game(OPENING);
    site.line(
        GAME,
        json!({"type": "chatLine", "room": "player", "username": "Otto", "text": "a bold knight"}),
    );
    let mut offer = state(OPENING);
    offer["bdraw"] = true.into();
    insta::assert_snapshot!(site.line(GAME, offer).screen());
}

#[test]
fn the_bell_rings_for_ones_turn_unless_it_is_off() {
    for (setting, rings) in [("", true), ("[chess]\nlichess-bell = false\n", false)] {
        let site = Site::closed(Some("lip_test"));
        site.arcade.write("settings.toml", setting);
        let mut site = site.logging_in().starting_a_game("");
        assert_eq!(site.arcade.app().take_bell(), rings);
        assert!(!site.line(GAME, state("e2e4")).app().take_bell());
        assert_eq!(site.line(GAME, state("e2e4 e7e5")).app().take_bell(), rings);
    }
}

#[test]
fn a_game_that_was_over_before_is_shown_and_not_stored_again() {
    let mut site = Site::page();
    let mut over = full("f2f3 e7e5 g2g4 d8h4");
    (over["state"]["status"], over["state"]["winner"]) = ("mate".into(), "black".into());
    site.line(EVENTS, game_event("gameStart", "rapid"));
    site.send(GAME, HttpEvent::Status(200));
    site.line(GAME, over).expect("Otto (Black) wins").expect("analyse").quit();
    assert!(!site.arcade.home().join("chess/scores.jsonl").exists());
}

#[test]
fn a_stored_token_file_logs_in_and_a_damaged_one_counts_as_logged_out() {
    let sample = include_str!("../../../../../tests/samples/2/chess/lichess-token.json");
    for (contents, header) in [(sample, Some("Bearer lip_madeUpToken0001")), (&sample[..20], None)] {
        let mut site = Site::closed(None);
        let path = site.arcade.home().join("chess/lichess-token.json");
        site.platform.write(&path, contents.as_bytes(), IfExists::Replace).unwrap();
        site.arcade.start("chess --mode lichess").collect_answers();
        let headers = site.platform.web.requests("").into_iter().flat_map(|request| request.headers);
        assert_eq!(
            headers.filter(|(name, _)| *name == "Authorization").map(|(_, value)| value).next().as_deref(),
            header
        );
    }
}
