use std::time::Duration;

use serde_json::json;

use crate::app::testing::{Arcade, Friends};
use crate::games::hangman::friends::message::{Progress, Salt, Step};
use crate::games::hangman::rules::Move;
use crate::rng::SeededRng;

/// Without colours or pictures, so that snapshots can be read.
fn playing(options: &str, people: usize) -> Friends {
    let mut friends =
        Friends::host_with(&format!("hangman {options}"), |host| host.capabilities.ascii = true);
    for _ in 1..people {
        let arguments = format!("join {}", friends.code);
        let guest = friends.add();
        guest.capabilities.ascii = true;
        guest.start(&arguments);
        friends.settle();
    }
    friends.all_ready();
    friends
}

fn set(friends: &mut Friends, who: usize, word: &str, hint: &str) {
    friends[who].expect("You set the word").type_text(word).press("Enter").type_text(hint).press("Enter");
    friends.settle();
}

fn guess<'a>(friends: &'a mut Friends, who: usize, letters: &str) -> &'a mut Arcade {
    friends[who].type_text(letters);
    &mut friends.settle()[who]
}

#[test]
fn a_match_is_played_in_turns_scored_and_reviewed() {
    let mut friends = playing("--attempts 4", 3);
    friends[1].expect("Ana is thinking of a word.");
    insta::assert_snapshot!("setting", friends[0].screen());
    set(&mut friends, 0, "Sea otter", "Swims on its back");
    guess(&mut friends, 2, "xzt");
    friends[1].press("Tab");
    insta::assert_snapshot!("guessing", guess(&mut friends, 1, "qe").screen());
    insta::assert_snapshot!("watching", friends.wait(2000)[0].screen());
    friends[1].press("Enter").type_text("sea otter").press("Enter");
    friends.settle()[1].expect("You found it!").expect("2 of 8 letters");
    guess(&mut friends, 2, "jk");
    insta::assert_snapshot!("shown", friends.wait(4000)[2].screen());

    for (setter, word, guessers) in [(1, "ox", [0, 2]), (2, "elk", [0, 1])] {
        friends.wait_for(setter, "You set the word");
        set(&mut friends, setter, word, "");
        guessers.into_iter().for_each(|who| _ = guess(&mut friends, who, word));
    }
    insta::assert_snapshot!("results", friends.wait_for(1, "Rematch")[1].screen());
    friends[1].click_text("Review").press("Home Right Right Right");
    insta::assert_snapshot!("review", friends[1].screen());
    friends[1].press("Up").expect("Cleo's word: elk").press("Esc");
    friends.wait(600).all_ready()[1].expect("You set the word");
}

#[test]
fn seven_guessers_are_in_view() {
    let mut friends = playing("", 8);
    set(&mut friends, 0, "hippopotamus", "");
    for (who, letters) in (1..).zip(["p", "xzq", "hipotamus", "bcdefgjk", "ox", "e"]) {
        guess(&mut friends, who, letters);
    }
    friends[7].quit();
    insta::assert_snapshot!("seven_guessing", friends.wait(7000)[1].screen());
    insta::assert_snapshot!("seven_watched", friends[0].screen());
    for (columns, rows) in [(60, 20), (160, 48)] {
        [0, 1]
            .into_iter()
            .for_each(|who| _ = friends[who].resize(columns, rows).expect("Cleo").expect("Hal"));
    }
}

#[test]
fn the_word_never_travels_before_the_end_and_a_guess_reaches_only_the_setter() {
    let mut friends = playing("--lang bg", 3);
    set(&mut friends, 0, "таралеж", "бодлив");
    guess(&mut friends, 1, "ж").expect("_ _ _ _ _ _ ж");
    let frames = friends.network.frames();
    let count = |text| frames.iter().filter(|frame| frame.contains(text)).count();
    // To the host, and back to the guesser.
    assert_eq!([count("таралеж"), count("бодлив"), count("\"ж\""), count("______ж")], [0, 0, 2, 1]);
    assert!(!friends[2].expect("Ben 1/7").shows("_ ж"));
}

#[test]
fn a_word_must_be_in_the_language_and_one_can_be_picked() {
    let mut friends = playing("--lang sr", 2);
    friends[0].type_text("otter").press("Enter").expect("letters of the Serbian alphabet");
    friends[0].press("Ctrl-U").type_text("ж").press("Enter").expect("at least 2 letters");
    friends[0].click_text("Pick for me").click_text("Set it");
    guess(&mut friends, 1, "").expect("Ana's word").expect("Љ");
    guess(&mut friends, 1, "e").expect("This word is in Cyrillic");
}

#[test]
fn letters_typed_ahead_of_a_slow_link_are_played_in_order() {
    let mut friends = playing("--attempts 2", 2);
    set(&mut friends, 0, "otter", "");
    friends.network.set_delay(Duration::from_millis(200));
    // The hint opens the "o", so that is then a repeat. The "e" comes after the last attempt.
    friends[1].press("Tab").type_text("otxe").expect("Trying (hint) o t x e");
    friends.wait_for(1, "Ana gets 2 points")[1].expect("o t t _ _");
}

#[test]
fn idle_players_run_out_of_time() {
    let mut friends = playing("--minutes 1", 2);
    friends.wait(60_000)[1].expect("Ana set no word in time.");
    set(friends.wait(7000), 1, "otter", "");
    friends.wait(60_000)[0].expect("The word was: otter");
    friends.wait(7000)[0].expect("Ben won");
}

#[test]
fn a_guess_with_a_bad_private_part_puts_only_its_sender_out() {
    let salt = Salt::new(&mut SeededRng::new(1));
    let secret = |played: &Move| json!([0, {"salt": salt, "played": played}]);
    let [letter, capital, digit] = ['e', 'E', '7'].map(Move::Letter);
    let long = Move::Word("o".repeat(5000));
    for (committed, private) in [
        (&letter, json!(null)),
        (&letter, json!([0, "nonsense"])),
        (&letter, secret(&Move::Letter('t'))),
        (&capital, secret(&capital)),
        (&digit, secret(&digit)),
        (&long, secret(&long)),
    ] {
        let mut friends = playing("", 3);
        set(&mut friends, 0, "otter", "");
        let step = Step::Guess { commitment: salt.commit_to_guess(0, committed) };
        friends.forge_message(2, &json!({"public": {"turn": 0, "step": step}, "private": private}));
        guess(&mut friends, 1, "oter").expect("The word was: otter").expect("Ana gets 0 points");
    }
}

#[test]
fn a_setter_who_lies_is_dropped_and_the_others_play_on() {
    let mut friends = playing("--attempts 1", 3);
    set(&mut friends, 0, "ox", "");
    [1, 2].into_iter().for_each(|who| _ = guess(&mut friends, who, "z"));
    set(friends.wait(7000), 1, "otter", "");
    guess(&mut friends, 2, "z");
    // Before Ben's arcade hears of this guess, a false answer and a false reveal go out in his name.
    friends[0].type_text("t");
    let step = Step::Answer { to: 0, progress: Progress { hidden_letters: 5, attempts_left: 0 } };
    let lie = json!({"public": {"turn": 1, "step": step}, "private": [0, {"text": "\u{1b}[2J"}]});
    let reveal = json!({"reveal": {"word": "otter", "hint": "", "salt": Salt::new(&mut SeededRng::new(1)), "guesses": []}});
    for (number, message) in [(1000, lie), (1001, json!({"public": {"turn": 1, "step": reveal}}))] {
        friends[1]
            .network
            .forge(json!({"submit": {"round": 0, "number": number, "message": message}}).to_string());
    }
    friends.settle()[2].expect("Ben was dropped").expect("the word stays unknown");
    friends.wait_for(2, "You set the word");
}

#[test]
fn all_sides_hold_the_same_match_after_delays_and_cuts() {
    for (seed, language) in (0..).zip(["en", "ru"]) {
        let mut friends = playing(&format!("--lang {language} --attempts 3 --minutes 1"), 3);
        let keys: Vec<_> = if seed == 0 { "etaoinxz" } else { "оеаинтщф" }.chars().collect();
        let mut rng = SeededRng::new(seed);
        for _ in 0..20 {
            if (0..3).all(|who| friends[who].shows("Rematch")) {
                break;
            }
            friends.play_over_a_bad_network(3, 12, &mut rng, |arcade, rng| {
                let letters: String = (0..3).map(|_| rng.pick(&keys).unwrap()).collect();
                if arcade.type_text(&letters).shows("You set the word") {
                    arcade.press("Enter Enter");
                } else if rng.chance(20) {
                    arcade.press("Tab");
                }
            });
        }
        let log = friends[0].finished_log("hangman");
        let reveals =
            log.iter().filter(|entry| entry["action"]["sent"]["public"]["step"].get("reveal").is_some());
        assert_eq!(reveals.count(), 3, "{language}");
        assert!((1..3).all(|who| friends[who].finished_log("hangman") == log), "{language}");
    }
}

#[test]
fn no_key_click_or_size_panics_in_a_match_or_its_review() {
    let (mut friends, mut rng) = (Friends::playing("hangman --attempts 15", 6), SeededRng::new(1));
    set(&mut friends, 0, "the quick brown fox jumps over lazy dogs", "");
    guess(&mut friends, 2, "thequickbrownfxjmpsvlazydg");
    let mut review = Arcade::replaying_sample("2/hangman/friends.replay");
    for _ in 0..100 {
        for who in [2, 3] {
            friends.settle()[who].fuzz(&mut rng).screen();
        }
        review.fuzz(&mut rng).screen();
    }
    friends.settle()[0].expect("Word 1 of");
}

#[test]
fn a_stored_match_keeps_opening() {
    Arcade::replaying_sample("2/hangman/friends.replay").expect("Ana's word: Sea otter").expect("x z j k");
}

#[test]
fn a_round_played_alone_is_reviewed_too() {
    let mut arcade = Arcade::open("hangman --word otter");
    arcade.type_text("txoer").click_text("Review").expect("Guess 5 of 5: r");
    arcade.press("Left Left Left").expect("_ t t _ _").expect("Guess 2 of 5: x");
}

#[test]
fn options_for_playing_alone_are_refused_with_host() {
    let refusal =
        |options| Arcade::closed().try_start(&format!("hangman --host {options}")).unwrap_err().to_string();
    assert!(refusal("--word otter").contains("no --word;"));
    assert!(refusal("--mode evil").contains("no --mode evil;"));
    assert!(refusal("--attempts 16").contains("1 to 15"));
}

#[test]
#[cfg_attr(not(feature = "online"), ignore = "the page offers no hosting")]
fn the_games_page_hosts_what_its_form_shows() {
    let mut arcade = Arcade::open("hangman");
    arcade.press("Esc").click_text("With friends").wait_for("Words each");
    arcade.press("Right Down Down Down Right Right Down Down Right Down Left").click_text("  Host  ");
    arcade.wait_for("Terms").expect("Bulgarian").expect("2 words").expect("2 minutes");
}

fn crash_and_return(friends: &mut Friends, who: usize) {
    friends[who].crash();
    friends.wait(500)[who].start("rejoin");
    friends.wait(1500);
}

#[test]
fn a_guest_who_has_crashed_goes_on_guessing_and_keeps_the_word_they_set() {
    let mut friends = playing("", 2);
    set(&mut friends, 0, "otter", "");
    guess(&mut friends, 1, "tx");
    crash_and_return(&mut friends, 1);
    guess(&mut friends, 1, "t").expect("already");
    guess(&mut friends, 1, "oer").expect("for setting it");

    friends.wait_for(1, "You set the word");
    set(&mut friends, 1, "heron", "Wades");
    guess(&mut friends, 0, "hz");
    friends[1].crash();
    guess(&mut friends, 0, "e").expect("Trying e");
    crash_and_return(&mut friends, 1);
    friends[1].expect("heron");
    guess(&mut friends, 0, "ron").expect("Wades").expect("for setting it");
    friends.wait_for(1, "Rematch")[1].quit();
    assert!(friends[1].try_start("rejoin").is_err());
}

#[test]
fn a_host_who_has_crashed_keeps_the_word_they_set_and_answers_the_guesses_made_meanwhile() {
    let mut friends = playing("", 3);
    set(&mut friends, 0, "otter", "");
    guess(&mut friends, 1, "tx");
    friends[0].crash();
    guess(&mut friends, 2, "o").expect("Trying o");
    crash_and_return(&mut friends, 0);
    crash_and_return(&mut friends, 1);
    friends[0].expect("otter");
    guess(&mut friends, 1, "oer");
    guess(&mut friends, 2, "ter").expect("The word was: otter");
}

#[test]
fn the_sample_save_of_a_guest_opens_and_keeps_its_word() {
    let sample = include_str!("../../../../../tests/samples/2/hangman/saves/friends-guest.json");
    let mut arcade = Arcade::with_file("hangman/saves/1.json", sample);
    arcade.start("hangman").expect("Find Ana again?").quit();
    let saves = std::fs::read_dir(arcade.home().join("hangman/saves")).unwrap();
    let texts: Vec<_> = saves.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(matches!(&texts[..], [only] if only.contains("heron")), "{texts:?}");
}

#[test]
fn players_that_crash_at_random_over_a_slow_link_end_with_one_match() {
    for seed in 0..4 {
        let (mut friends, mut rng) = (playing("--attempts 4", 3), SeededRng::new(seed));
        friends.network.set_delay(Duration::from_millis(150));
        for step in 0.. {
            assert!(step < 3000, "seed {seed}:\n{}", friends[0].screen());
            let playing: Vec<_> = (0..3).filter(|&who| !friends[who].shows("Rematch")).collect();
            let Some(&who) = rng.pick(&playing) else { break };
            if rng.chance(10) {
                friends[who].crash();
                friends[who].start("rejoin");
            } else if friends[who].shows("You set the word") {
                friends[who].press("Enter Enter");
            } else {
                friends[who].type_text(&char::from(b'a' + rng.below(26) as u8).to_string());
            }
            friends.wait(100);
        }
        let frames = friends.network.frames();
        assert!(frames.iter().all(|frame| !frame.contains("dropped") && !frame.contains("refuse")));
        let log = friends[0].finished_log("hangman");
        assert_eq!(json!(log).to_string().matches("reveal").count(), 3, "seed {seed}");
        assert!((1..3).all(|who| friends[who].finished_log("hangman") == log), "seed {seed}");
    }
}
