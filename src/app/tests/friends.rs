//! The lobby and the pages that lead to it, with chess as the game.

use insta::assert_snapshot;

use crate::app::testing::{Arcade, Friends};

fn play(friends: &mut Friends, moves: &str) {
    for (ply, text) in moves.split_whitespace().enumerate() {
        friends[ply % 2].type_text(text).press("Enter");
        friends.wait(500);
    }
}

fn saves_of_chess(arcade: &Arcade) -> Vec<std::path::PathBuf> {
    let files = std::fs::read_dir(arcade.home().join("chess/saves")).unwrap();
    files.map(|file| file.unwrap().path()).collect()
}

#[test]
fn the_page_for_joining() {
    assert_snapshot!(Arcade::open("").click_text("Play a friend").type_text("acorn bnajo ").screen());
}

#[test]
fn the_lobby() {
    let mut friends = Friends::in_lobby("chess --clock 5+3", 2);
    friends[1].type_text("Good luck!").press("Enter Enter");
    assert_snapshot!(friends.wait(1000)[0].screen());
}

#[test]
fn a_game_is_hosted_from_its_page_and_joined_from_the_menu() {
    let mut friends = Friends::new();
    friends.add().start("").press("Down Down Enter").click_text("With friends").expect("Host chess");
    assert_eq!(friends.network.links_opened(), 0);
    friends[0].press("Enter");
    let code = friends.read_code().code.to_uppercase();
    friends.add().start("").click_text("Play a friend").type_text(&code);
    assert_eq!(friends.network.links_opened(), 1);
    friends[1].press("Enter");
    friends.settle().all_ready();
    play(&mut friends, "e4 e5");
    friends[0].expect("e5");
}

#[test]
fn the_host_is_offered_no_more_players_than_the_game_has_seats() {
    for (game, most) in [("tetris", "4"), ("jigsaw", "8"), ("chess", "3"), ("hangman", "8")] {
        let mut arcade = Arcade::open("");
        arcade.click_text("Play a friend").click_text(&format!("Host {game}")).press("Right Down Down Left");
        let screen = arcade.screen();
        let row = screen.lines().find(|row| row.contains("Players")).unwrap();
        assert!(row.contains(most), "{screen}");
    }
}

#[test]
fn the_outside_service_is_named_before_anything_is_contacted() {
    let mut arcade = Arcade::open("");
    arcade.click_text("Play a friend").type_text("acorn banjo cactus dragon").expect("Nothing beyond");
    arcade.type_text(" acorn").expect("public relays");
    arcade.press("Down").expect("Nothing beyond").press("Right Down Right").expect("public relays");
    assert_eq!(arcade.network.links_opened(), 0);
}

#[test]
fn a_code_that_nobody_answers_is_explained_within_seconds() {
    let mut friends = Friends::new();
    friends.add().start("join acorn banjo cactus dragon").expect("Looking for the host");
    friends.wait(5000)[0].expect("Nobody answers to this code").press("Enter").expect("Hangman");
}

#[test]
fn a_full_game_offers_to_watch() {
    let mut friends = Friends::playing("chess", 2);
    play(&mut friends, "Nf3");
    friends.join("")[2].expect("This game is full").press("Enter");
    friends.settle()[2].expect("Nf3");
}

#[test]
fn chat_in_a_game_shows_in_the_footer_for_a_while() {
    let mut friends = Friends::playing("chess", 2);
    friends[0].press("F2").type_text("e4 is next").press("Enter");
    friends.settle()[1].expect("Ana: e4 is next");
    assert!(!friends.wait(7000)[1].shows("e4"));
}

#[test]
fn a_rematch_starts_when_both_ask_for_it_and_keeps_the_score() {
    let mut friends = Friends::playing("chess", 2);
    play(&mut friends, "f3 e5 g4 Qh4");
    friends.wait(2000)[0].click_text("Rematch");
    let lobby = friends.settle()[0].expect("Waiting for Ben").screen();
    assert!(lobby.lines().any(|line| line.contains("○ Ben") && line.contains(" 1 ")), "{lobby}");
    friends[1].click_text("Rematch");
    friends.settle()[1].type_text("d4").press("Enter");
    friends.settle()[0].expect("d4");
}

#[test]
fn a_saved_game_opens_offline_and_reconnects_when_the_player_agrees() {
    for crasher in [0, 1] {
        let mut friends = Friends::playing("chess", 2);
        play(&mut friends, "e4 c5");
        friends[crasher].crash();
        friends.wait_for(1 - crasher, "Reconnecting with");
        friends[crasher].start("chess").expect("They must continue");
        assert_eq!(friends.wait(2000).network.links_opened(), 2);
        friends[crasher].press("Enter");
        play(friends.wait(1000), "Nf3 Nc6");
        friends[0].expect("Nc6");
    }
}

#[test]
fn the_sample_saves_of_a_host_and_a_guest_find_each_other() {
    let mut friends = Friends::new();
    for side in ["host", "guest"] {
        let sample =
            format!("{}/tests/samples/2/chess/saves/friends-{side}.json", env!("CARGO_MANIFEST_DIR"));
        let arcade = friends.add();
        arcade.write("chess/saves/1.json", std::fs::read(sample).unwrap());
        arcade.start("rejoin");
    }
    play(friends.wait(3000), "Nf3 Nc6");
    friends[0].expect("c5").expect("Nc6");
}

#[test]
fn the_win_can_be_claimed_after_half_a_minute() {
    let mut friends = Friends::playing("chess", 2);
    play(&mut friends, "e4 c5");
    friends[1].quit();
    friends.wait_for(0, "F3 stops waiting")[0].press("F3 y");
    friends.wait(2000)[0].expect("Rematch");
    assert!(friends[0].read("chess/scores.jsonl").contains(r#""result":"won""#));
    friends[1].start("rejoin");
    friends.wait(2000)[1].expect("Rematch");
    assert!(friends[1].read("chess/scores.jsonl").contains(r#""result":"lost""#));
}

#[test]
fn keys_stay_in_a_private_save_and_out_of_the_record() {
    let mut friends = Friends::playing("chess", 2);
    play(&mut friends, "f3 e5");
    friends[0].app().flush();
    let save = saves_of_chess(&friends[0]).remove(0);
    assert!(std::fs::read_to_string(&save).unwrap().contains("secret"));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&save.metadata().unwrap()) & 0o077, 0);

    play(&mut friends, "g4 Qh4");
    friends[0].quit();
    assert!(saves_of_chess(&friends[0]).is_empty());
    let record = std::fs::read_dir(friends[0].home().join("chess/records")).unwrap().next().unwrap();
    let record = std::fs::read_to_string(record.unwrap().path()).unwrap();
    assert!(record.contains("Ben") && !record.contains("secret") && !record.contains("receipt"));
}

#[test]
fn random_input_on_both_sides_never_breaks_a_game_between_friends() {
    for (seed, game) in (0..).zip(crate::games::ALL.iter().filter(|game| game.info().with_friends.is_some()))
    {
        let (mut friends, mut rng) = (Friends::playing(game.info().id, 2), crate::rng::SeededRng::new(seed));
        for step in 0..240 {
            if friends[step % 2].is_running() {
                let screen = friends[step % 2].fuzz(&mut rng).screen();
                assert!(!screen.contains("was dropped") && !screen.contains("refused your own"), "{screen}");
            }
            friends.wait(50);
        }
    }
}

#[test]
fn play_a_friend_offers_the_saved_game_and_declining_keeps_it() {
    let mut friends = Friends::playing("jigsaw", 2);
    friends[1].crash();
    friends[1]
        .start("")
        .click_text("Play a friend")
        .click_text("Continue")
        .press("Enter")
        .expect("Find Ana again?");
    friends[1].press("n").click_text("Continue").press("Enter").click_text("Abandon");
    assert!(!friends[1].expect("Join a game").shows("Continue"));
}

#[test]
fn the_results_tell_of_a_wish_for_a_rematch_and_offer_none_once_the_host_has_left() {
    let mut friends = Friends::playing("chess", 2);
    play(&mut friends, "f3 e5 g4 Qh4");
    friends.wait(2000)[0].click_text("Rematch");
    friends.wait(100)[1].expect("Ana wants a rematch.");
    friends[0].quit();
    assert!(!friends.wait(100)[1].expect("Exit").shows("Rematch"));
}

#[test]
fn the_question_whether_to_stop_waiting_closes_when_the_player_returns() {
    let mut friends = Friends::playing("chess", 2);
    friends[1].crash();
    friends.wait_for(0, "F3 stops waiting")[0].press("F3").expect("Stop waiting?");
    friends[1].start("rejoin");
    assert!(!friends.wait(1000)[0].shows("Stop waiting?"));
}
