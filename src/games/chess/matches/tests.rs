use std::time::Duration;

use super::*;
use crate::game::{Record, Setup, Verdict};
use crate::games::chess::options;
use crate::games::chess::rules::{BUILT_IN, Reason};
use crate::rng::SeededRng;

const TWO_PLAYERS: &str = "two-players";
const COMPUTER: &str = "computer";
const WHITE: Player = Player::First;
const BLACK: Player = Player::Second;
const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";

const SAMPLE: &str = r#"{"variant":{"built-in":"standard"},
    "start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","moves":"e2e4 e7e5 g1f3","undone":1,
    "declared":{"resigned":"White"},
    "terms":{"seats":["person","computer"],"level":4,"engine":null,"seed":7,"letters":null,"aids":["undo"]},
    "nearest":"Black","clocks":{"control":{"base_seconds":300,"increment_seconds":3},
    "left":[[300000,300000,300000],[303000,300000,300000],[303000,301000,300000],[299000,301000,300000]],
    "untimed":0,"turn_began":10000},"last_event_ms":12000}"#;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn new_match(mode: &str, options: &[(&str, &str)]) -> Match {
    let setup = options.iter().fold(Setup::new(mode), |setup, (option, value)| setup.with(option, value));
    options::from_setup(&setup).match_with(None, &mut SeededRng::new(1)).unwrap()
}

fn play(game_match: &mut Match, moves: &str, now: Duration) {
    for text in moves.split_whitespace() {
        game_match
            .play(game_match.variant().read_typed_move(game_match.position(), text).unwrap(), now)
            .unwrap();
    }
}

fn clocks(game_match: &Match, now: u64) -> [String; 2] {
    [WHITE, BLACK].map(|player| format_clock(game_match.time_left(player, seconds(now)).unwrap()))
}

fn reason(game_match: &Match) -> Option<Reason> {
    game_match.game().ending().map(|ending| ending.reason)
}

fn restore(json: &str) -> anyhow::Result<Match> {
    Match::restore(&serde_json::from_str::<Record>(json)?)
}

#[test]
fn clocks_start_after_the_first_move_which_earns_its_increment() {
    let mut game_match = new_match(TWO_PLAYERS, &[("clock", "5+3")]);
    assert_eq!(clocks(&game_match, 60), ["5:00", "5:00"]);
    play(&mut game_match, "e4", seconds(60));
    assert_eq!(clocks(&game_match, 70), ["5:03", "4:50"]);
    play(&mut game_match, "e5", seconds(70));
    assert_eq!(clocks(&game_match, 71), ["5:02", "4:53"]);
}

#[test]
fn undo_and_redo_restore_both_clocks() {
    let mut game_match = new_match(TWO_PLAYERS, &[("clock", "5+3")]);
    play(&mut game_match, "e4", seconds(0));
    play(&mut game_match, "e5", seconds(10));
    game_match.undo(HistorySpan::Step, seconds(100));
    assert_eq!(clocks(&game_match, 100), ["5:03", "5:00"]);
    game_match.redo(HistorySpan::Step, seconds(200));
    assert_eq!(clocks(&game_match, 200), ["5:03", "4:53"]);
}

#[test]
fn a_fallen_flag_is_not_rescued_by_the_increment() {
    let mut game_match = new_match(TWO_PLAYERS, &[("clock", "1+30")]);
    play(&mut game_match, "e4", seconds(0));
    let late = game_match.variant().read_typed_move(game_match.position(), "e5").unwrap();
    assert_eq!(game_match.play(late, seconds(60)), Err(MoveError::GameOver));
    assert_eq!(reason(&game_match), Some(Reason::Time(BLACK)));
    assert_eq!(clocks(&game_match, 999), ["1:30", "0:00.0"]);
}

#[test]
fn a_flag_that_falls_against_a_bare_king_draws() {
    let mut game_match = new_match(TWO_PLAYERS, &[("clock", "1"), ("position", "4k3/q7/8/8/8/8/8/4K3 w")]);
    play(&mut game_match, "Kd1", seconds(0));
    assert!(!game_match.check_flag(seconds(59)) && game_match.check_flag(seconds(60)));
    assert_eq!(game_match.game().result_text(), "1/2-1/2");
}

#[test]
fn a_clock_shows_hours_minutes_or_tenths() {
    let faces =
        [3_600_000, 3_599_000, 10_000, 9_901, 9_900, 1, 0].map(Duration::from_millis).map(format_clock);
    assert_eq!(faces, ["1:00:00", "59:59", "0:10", "0:10", "0:09.9", "0:00.1", "0:00.0"]);
}

#[test]
fn time_controls_are_read_as_people_write_them() {
    for (typed, read) in [("5+3", "5+3"), ("10", "10+0"), (" 0,5 + 1", "0.5+1"), ("3|2", "3+2")] {
        assert_eq!(typed.parse::<TimeControl>().unwrap().to_string(), read);
    }
    for typed in ["", "0+5", "-1+0", "5+", "NaN", "inf", "601", "5+601", "blitz"] {
        assert!(typed.parse::<TimeControl>().is_err(), "{typed}");
    }
}

#[test]
fn undo_and_redo_stop_on_a_persons_turn() {
    let mut game_match = new_match(COMPUTER, &[("side", "black")]);
    play(&mut game_match, "e4 e5 Nf3 Nc6 Bb5", seconds(0));
    assert_eq!(game_match.undo(HistorySpan::Step, seconds(0)), Some(2));
    assert_eq!(game_match.undo(HistorySpan::Moves(1), seconds(0)), Some(2));
    assert_eq!(game_match.undo(HistorySpan::Step, seconds(0)), None);
    assert_eq!(game_match.redo(HistorySpan::Step, seconds(0)), 2);
}

#[test]
fn undo_takes_back_a_resignation_before_any_move() {
    let mut game_match = new_match(TWO_PLAYERS, &[]);
    play(&mut game_match, "e4", seconds(0));
    game_match.resign(BLACK, seconds(0));
    assert_eq!(
        (game_match.undo(HistorySpan::Step, seconds(0)), game_match.is_over(), game_match.plies()),
        (Some(0), false, 1)
    );
}

#[test]
fn a_draw_is_claimed_by_naming_the_move_and_a_wrong_claim_changes_nothing() {
    let mut game_match = new_match(TWO_PLAYERS, &[]);
    play(&mut game_match, SHUFFLE, seconds(0));
    let [wrong, right] =
        ["e5", "Ng8"].map(|text| game_match.variant().read_typed_move(game_match.position(), text).ok());
    assert_eq!(
        (game_match.claim_draw(wrong, seconds(0)), game_match.plies()),
        (Err(ClaimError::NoGrounds), 7)
    );
    assert_eq!(
        (game_match.claim_draw(right, seconds(0)), reason(&game_match)),
        (Ok(()), Some(Reason::Repetition(3)))
    );
}

#[test]
fn the_computer_claims_and_takes_a_draw_only_when_it_is_not_better() {
    let with = |pieces| new_match(COMPUTER, &[("position", pieces), ("side", "white")]);
    let (ahead, behind) =
        (with("3qk3/p7/8/8/8/8/P7/K7 b - - 100 80"), with("4k3/p7/8/8/8/8/P7/KQ6 b - - 100 80"));
    let decision = |game_match: &Match| {
        game_match
            .decide(
                &game_match.engine(),
                seconds(0),
                &crate::platform::FakePlatform::default(),
                &false.into(),
            )
            .unwrap()
    };
    assert_eq!(decision(&behind), Decision::ClaimDraw(None));
    assert!(behind.computer_takes_draw());
    assert_ne!(decision(&ahead), Decision::ClaimDraw(None));
    assert!(!ahead.computer_takes_draw());
    assert!(!with("start").computer_takes_draw());
}

#[test]
fn only_one_person_against_the_computer_wins_or_loses() {
    let verdict = |mode, side| {
        let mut game_match = new_match(mode, &[("side", side)]);
        play(&mut game_match, "f3 e5 g4 Qh4", seconds(9));
        game_match.outcome().unwrap().verdict
    };
    assert_eq!(verdict(COMPUTER, "black"), Verdict::Won);
    assert_eq!(verdict(COMPUTER, "white"), Verdict::Lost);
    assert_eq!(verdict(COMPUTER, "none"), Verdict::Played);
    assert_eq!(verdict(TWO_PLAYERS, "white"), Verdict::Played);
}

#[test]
fn a_stored_game_still_opens() {
    let game_match = restore(SAMPLE).unwrap();
    assert_eq!((game_match.plies(), game_match.game().undone_moves().len()), (2, 1));
    assert_eq!(
        (reason(&game_match), game_match.bottom_player, game_match.seat(BLACK)),
        (Some(Reason::Resignation(WHITE)), BLACK, Seat::Computer)
    );
    assert_eq!(clocks(&game_match, 500), ["5:01", "5:01"]);
}

#[test]
fn a_damaged_record_is_refused() {
    for (sound, damaged, message) in [
        ("standard", "shogi", "variant is unknown"),
        ("e7e5", "e7e1", "move 2"),
        (" g1f3", "", "clocks do not fit"),
        (r#""undone":1"#, r#""undone":9"#, "more moves than it has"),
        (r#""person","#, "", "seats do not fit"),
        (r#""level":4"#, r#""level":0"#, "no level 0"),
    ] {
        let error = format!("{:#}", restore(&SAMPLE.replace(sound, damaged)).unwrap_err());
        assert!(error.contains(message), "{error}");
    }
}

/// All that a player could tell two matches apart by.
fn state(game_match: &Match, now: Duration) -> impl PartialEq + std::fmt::Debug + use<> {
    let times: Vec<_> =
        game_match.variant().players().iter().map(|&player| game_match.time_left(player, now)).collect();
    let undone: Vec<_> = game_match.game().undone_moves().collect();
    (
        game_match.game().positions().to_vec(),
        undone,
        game_match.outcome(),
        times,
        game_match.bottom_player,
        game_match.config.clone(),
    )
}

fn fuzz(game_match: &mut Match, seed: u64, now: Duration) {
    let mut rng = SeededRng::new(seed);
    match rng.below(40) {
        0..4 => drop(game_match.undo(HistorySpan::Moves(1 + rng.below(3)), now)),
        4..7 => drop(game_match.redo(HistorySpan::Step, now)),
        7 => game_match.resign(game_match.position().turn(), now),
        8 => game_match.flip_board(),
        9 => game_match.agree_draw(now),
        _ if game_match.is_over() => drop(game_match.undo(HistorySpan::Step, now)),
        _ => drop(
            rng.pick(&game_match.variant().legal_moves(game_match.position()))
                .map(|&legal| game_match.play(legal, now)),
        ),
    }
}

#[test]
fn a_game_saved_and_resumed_at_any_point_equals_the_uninterrupted_one() {
    for (seed, entry) in (0..).zip(&BUILT_IN) {
        let mut straight = new_match(TWO_PLAYERS, &[("variant", entry.id), ("clock", "0.5+1")]);
        let (mut resumed, mut rng, mut now) = (straight.clone(), SeededRng::new(seed), Duration::ZERO);
        for _ in 0..150 {
            now += Duration::from_millis(rng.below(4000) as u64);
            let step = rng.next_u64();
            fuzz(&mut straight, step, now);
            fuzz(&mut resumed, step, now);
            resumed = Match::restore(&resumed.snapshot().record().unwrap()).unwrap();
            assert_eq!(state(&resumed, now), state(&straight, now), "{}", entry.id);
        }
    }
}

#[test]
fn a_stored_game_that_went_past_the_long_diagonal_draw_keeps_its_moves_and_ending() {
    let stored = r#"{"variant":{"built-in":"checkers-russian"},"start":"W:WKa3,Kc1,Ke1:BKh8",
        "moves":"e1-f2 h8-g7 f2-g1 g7-h8 g1-h2 h8-g7 h2-b8 g7-h8 b8-a7 h8-a1 a3-f8 a1-h8","undone":0,
        "declared":{"resigned":"Black"},"nearest":"White","clocks":null,"last_event_ms":0,
        "terms":{"seats":["person","person"],"level":3,"engine":null,"seed":1,"letters":null,"aids":[]}}"#;
    let game_match = restore(stored).unwrap();
    assert_eq!((game_match.plies(), reason(&game_match)), (12, Some(Reason::Resignation(Player::Second))));
}
