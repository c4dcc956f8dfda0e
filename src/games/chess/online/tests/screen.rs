//! Games between arcades on a simulated network.

use std::time::Duration;

use insta::assert_snapshot;

use super::{ANA, BEN, CLEO, enter, pgn_of, rejoin};
use crate::app::testing::{Arcade, Friends};
use crate::games::chess::rules::BUILT_IN;

const AMAZONS: &str = "name = 'Amazons'\nstart = '4k3/8/8/8/8/8/8/A3K3 w'\npromote = 'A'\n\
    pieces.A = { name = 'Amazon', moves = 'QN' }";

/// Ana and Ben play these moves in turn.
fn after(arguments: &str, moves: &str) -> Friends {
    let mut friends = Friends::playing(arguments, 2);
    for (played, who) in moves.split_whitespace().zip([ANA, BEN].into_iter().cycle()) {
        enter(&mut friends, who, played);
    }
    friends
}

#[test]
fn a_finished_game_is_scored_with_names_and_the_rematch_changes_sides() {
    let mut friends = after("chess", "f3 e5 g4 Qh4");
    friends[ANA].expect("Ben (Black) wins by checkmate.").expect("Rematch");
    friends.wait(1000)[ANA].click_text("Review").expect("Ana").expect("Qh4#").press("Esc");
    [ANA, BEN].into_iter().for_each(|who| _ = friends[who].click_text("Rematch"));
    friends.settle()[ANA].expect("Waiting for Ben to move.").expect("Black · Ana");
    let scores = friends[BEN].read("chess/scores.jsonl");
    assert!(scores.contains("Chess, with friends") && scores.contains("0-1 with Ana"), "{scores}");
    assert!(scores.contains("\"won\"") && friends[ANA].read("chess/scores.jsonl").contains("\"lost\""));
}

#[test]
fn every_variant_is_played() {
    for entry in &BUILT_IN {
        let mut friends = Friends::playing(&format!("chess --variant {} --level 1", entry.id), 2);
        for who in [ANA, BEN, ANA, BEN, ANA] {
            friends[who].press("Tab Enter Tab Enter");
            friends.wait(500);
        }
        let pgn = pgn_of(&mut friends[ANA]);
        assert!(pgn.contains("2. "), "{pgn}");
        assert_eq!(pgn, pgn_of(&mut friends[BEN]));
    }
}

#[test]
fn the_hosts_own_variant_travels_as_text() {
    let text = format!("{AMAZONS}\n{}", "#\"\n".repeat(21_000));
    let mut friends =
        Friends::host_with("chess --variant amazons", |host| host.write("variants/amazons.toml", &text));
    friends.join("")[BEN].expect("Own variant").expect("Amazons");
    enter(friends.all_ready(), ANA, "Ab3")[BEN].expect("White played Ab3");
    assert!(friends.network.frames().iter().all(|frame| !frame.contains("amazons.toml")));
}

#[test]
fn a_draw_is_offered_declined_and_agreed() {
    let mut friends = after("chess --clock 5+3", "e4 e5 Nf3");
    friends[ANA].press("Ctrl-D").expect("You offer a draw");
    assert_snapshot!(friends.wait(2000)[BEN].screen());
    friends[BEN].press("Esc");
    friends.settle()[ANA].expect("The draw is declined.").press("Ctrl-D");
    enter(friends.settle(), BEN, "Nc6")[ANA].expect("The draw is declined.").press("Ctrl-D");
    friends.settle()[BEN].click_text("Accept");
    friends.settle()[ANA].expect("Draw by agreement.");
}

#[test]
fn a_repetition_is_claimed_without_consent() {
    let mut friends = after("chess", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    enter(&mut friends, BEN, "draw Ng8")[ANA].expect("Draw by threefold repetition.");
}

#[test]
fn a_move_is_taken_back_only_by_consent() {
    let mut friends = after("chess", "e4");
    friends[BEN].press("u").expect("You have no move to take back.");
    enter(&mut friends, BEN, "e5")[ANA].press("u").expect("Move 2");
    friends.settle()[BEN].expect("Ana asks for a takeback").click_text("Decline");
    friends.settle()[ANA].expect("The takeback is declined.").press("u");
    friends.settle()[BEN].press("u");
    friends.settle()[ANA].expect("Ana's move is taken back. White: choose");
    enter(&mut friends, ANA, "d4")[BEN].expect("White played d4");
}

#[test]
fn nobody_changes_or_pauses_the_game_alone() {
    let mut friends = after("chess --clock 1+0", "e4");
    for key in ["Ctrl-E", "Ctrl-O"] {
        friends[BEN].press(key).expect("cannot be edited");
    }
    friends[BEN].paste("8/8/8/8/8/8/8/K1k4R w").expect("cannot be edited");
    friends[BEN].press("Ctrl-B").expect("You can only ask").press("Ctrl-P").expect("Nobody can pause");
    enter(&mut friends, ANA, "e5")[ANA].expect("It is Ben's move.").press("Esc");
    friends[BEN].press("?");
    friends.wait(5000)[BEN].press("Esc").expect("0:55");
}

#[test]
fn aids_need_the_terms() {
    let mut friends = after("chess", "e4 d5");
    assert!(!friends[ANA].shows("! "));
    for key in ["Ctrl-N", "Ctrl-T", "Ctrl-W"] {
        friends[ANA].press(key).expect("Hints and threats are off in this game.");
    }
    let mut friends = after("chess --aids", "e4 d5 Nc3");
    friends[BEN].expect("!! in danger").press("Ctrl-N Ctrl-N");
    assert!(!friends.settle()[BEN].shows("are off"));
}

#[test]
fn a_premove_is_played_at_once_and_the_delay_costs_no_time() {
    let mut friends = after("chess --clock 1+0", "");
    friends.network.set_delay(Duration::from_millis(500));
    friends.wait(4000)[BEN].type_text("e5").press("Enter");
    enter(&mut friends, ANA, "e4").wait(1000)[ANA].expect("Black played e5");
    assert!(pgn_of(&mut friends[ANA]).contains("e5 {[%clk 0:01:00]}"));
}

#[test]
fn the_host_calls_the_flag_and_a_late_mate_is_taken_back() {
    let mut friends = after("chess --clock 0.05+0", "f3 e5 g4");
    friends.wait(2000)[BEN].network.set_cut(true);
    enter(&mut friends, BEN, "Qh4")[BEN].expect("Qh4#");
    assert!(!friends[BEN].shows("Rematch"));
    friends.wait(1100)[ANA].expect("Ana (White) wins on time.");
    friends[BEN].network.set_cut(false);
    friends.wait_for(BEN, "Ana (White) wins on time.");
    assert_eq!(pgn_of(&mut friends[ANA]), pgn_of(&mut friends[BEN]));
}

#[test]
fn the_computer_takes_a_free_seat_and_answers_offers() {
    let mut friends = Friends::playing("chess --variant wellisch --level 1", 2);
    friends[BEN].expect("Computer, level 1");
    for who in [ANA, BEN] {
        friends.settle()[who].press("Tab Enter Tab Enter");
    }
    friends.wait_for(ANA, "Move 2")[BEN].press("u");
    friends.settle()[ANA].press("u");
    friends.settle()[BEN].expect("Ben's move is taken back.").press("Ctrl-D");
    friends.settle()[ANA].expect("The draw is declined.");
}

#[test]
fn three_people_play_and_one_who_leaves_for_good_loses() {
    let mut friends = Friends::playing("chess --variant wellisch", 3);
    for who in [ANA, BEN, CLEO] {
        friends[who].press("Tab Enter Tab Enter");
        friends.settle();
    }
    friends[CLEO].expect("Move 2").start("chess").click_text("Abandon");
    friends.wait_for(ANA, "F3 stops waiting")[ANA].press("F3").click_text("Stop waiting ");
    friends.settle()[BEN].expect("Black has left");
}

#[test]
fn a_watcher_who_comes_late_sees_the_game_and_cannot_touch_it() {
    let mut friends = after("chess", "e4 e5");
    friends.join("--watch")[CLEO].expect("1. e4").expect("Waiting for Ana to move.");
    friends[CLEO].press("Ctrl-D").expect("Only someone who is playing").type_text("d4").press("Enter Esc");
    enter(friends.settle(), ANA, "resign")[CLEO].expect("Ben (Black) wins by resignation.");
}

#[test]
fn a_game_survives_a_crash_or_quitting_on_either_side() {
    let stops: [fn(&mut Arcade); 2] = [Arcade::crash, Arcade::quit];
    for (who, stop) in [ANA, BEN].into_iter().flat_map(|who| stops.map(|stop| (who, stop))) {
        let mut friends = after("chess --clock 5+0", "e4 e5 Nf3");
        stop(&mut friends.wait(100)[who]);
        rejoin(&mut friends.wait(1000)[who]);
        enter(friends.wait(6000), BEN, "Nc6").wait_for(ANA, "Black played Nc6");
        assert_eq!(pgn_of(&mut friends[ANA]), pgn_of(&mut friends[BEN]));
    }
}

#[test]
fn a_guest_who_breaks_the_rules_is_dropped_and_the_game_is_kept() {
    let mut friends = after("chess", "e4");
    let message = r#"{"move":{"turn":{"takebacks":0,"ply":1},"played":"d8d1","think_ms":0}}"#;
    friends[BEN]
        .network
        .forge(format!(r#"{{"submit":{{"round":0,"number":9,"message":{{"public":{message}}}}}}}"#));
    friends.settle()[ANA].expect("Ana (White) wins by forfeit.").expect("made an illegal move");
    assert!(pgn_of(&mut friends[ANA]).contains("1. e4 1-0"));
}

#[test]
fn options_that_make_no_sense_for_a_host_are_refused() {
    let cases = [
        ("--side none", "one colour or random"),
        ("--engine stockfish", "--engine cannot be used with --host"),
        ("--mode editor", "--mode cannot be used with --host"),
        ("--players 3", "for 2 players"),
    ];
    for (options, cause) in cases {
        let error = Arcade::closed().try_start(&format!("chess --host {options}")).unwrap_err();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
    }
}
