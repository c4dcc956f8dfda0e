use std::time::Duration;

use super::*;
use crate::game::{Record, Setup, Values, Verdict};
use crate::games::chess::options::{self, COMPUTER, TWO_PLAYERS};
use crate::games::chess::rules::{BUILT_IN, Reason};
use crate::rng::SeededRng;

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

fn table(mode: &str, options: &[(&str, &str)]) -> Table {
    let setup = options.iter().fold(Setup::new(mode), |setup, (option, value)| setup.with(option, value));
    Table::deal(&setup, &Values::default(), &mut SeededRng::new(1)).unwrap()
}

fn play(table: &mut Table, moves: &str, now: Duration) {
    for text in moves.split_whitespace() {
        table.play(table.variant().read_typed_move(table.position(), text).unwrap(), now).unwrap();
    }
}

fn clocks(table: &Table, now: u64) -> [String; 2] {
    [WHITE, BLACK].map(|player| clock_face(table.time_left(player, seconds(now)).unwrap()))
}

fn reason(table: &Table) -> Option<Reason> {
    table.game().ending().map(|ending| ending.reason)
}

fn restore(json: &str) -> anyhow::Result<Table> {
    Table::restore(&serde_json::from_str::<Record>(json)?)
}

#[test]
fn clocks_start_after_the_first_move_which_earns_its_increment() {
    let mut table = table(TWO_PLAYERS, &[(options::CLOCK, "5+3")]);
    assert_eq!(clocks(&table, 60), ["5:00", "5:00"]);
    play(&mut table, "e4", seconds(60));
    assert_eq!(clocks(&table, 70), ["5:03", "4:50"]);
    play(&mut table, "e5", seconds(70));
    assert_eq!(clocks(&table, 71), ["5:02", "4:53"]);
}

#[test]
fn undo_and_redo_restore_both_clocks() {
    let mut table = table(TWO_PLAYERS, &[(options::CLOCK, "5+3")]);
    play(&mut table, "e4", seconds(0));
    play(&mut table, "e5", seconds(10));
    table.undo(Span::Step, seconds(100));
    assert_eq!(clocks(&table, 100), ["5:03", "5:00"]);
    table.redo(Span::Step, seconds(200));
    assert_eq!(clocks(&table, 200), ["5:03", "4:53"]);
}

#[test]
fn a_fallen_flag_is_not_rescued_by_the_increment() {
    let mut table = table(TWO_PLAYERS, &[(options::CLOCK, "1+30")]);
    play(&mut table, "e4", seconds(0));
    let late = table.variant().read_typed_move(table.position(), "e5").unwrap();
    assert_eq!(table.play(late, seconds(60)), Err(MoveError::GameOver));
    assert_eq!(reason(&table), Some(Reason::Time(BLACK)));
    assert_eq!(clocks(&table, 999), ["1:30", "0:00.0"]);
}

#[test]
fn a_flag_that_falls_against_a_bare_king_draws() {
    let mut table =
        table(TWO_PLAYERS, &[(options::CLOCK, "1"), (options::POSITION, "4k3/q7/8/8/8/8/8/4K3 w")]);
    play(&mut table, "Kd1", seconds(0));
    assert!(!table.watch_flag(seconds(59)) && table.watch_flag(seconds(60)));
    assert_eq!(table.game().result_text(), "1/2-1/2");
}

#[test]
fn a_clock_shows_hours_minutes_or_tenths() {
    let faces = [3_600_000, 3_599_000, 10_000, 9_901, 9_900, 1, 0].map(Duration::from_millis).map(clock_face);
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
    let mut table = table(COMPUTER, &[(options::SIDE, "black")]);
    play(&mut table, "e4 e5 Nf3 Nc6 Bb5", seconds(0));
    assert_eq!(table.undo(Span::Step, seconds(0)), Some(2));
    assert_eq!(table.undo(Span::Moves(1), seconds(0)), Some(2));
    assert_eq!(table.undo(Span::Step, seconds(0)), None);
    assert_eq!(table.redo(Span::Step, seconds(0)), 2);
}

#[test]
fn undo_takes_back_a_resignation_before_any_move() {
    let mut table = table(TWO_PLAYERS, &[]);
    play(&mut table, "e4", seconds(0));
    table.resign(BLACK, seconds(0));
    assert_eq!((table.undo(Span::Step, seconds(0)), table.is_over(), table.plies()), (Some(0), false, 1));
}

#[test]
fn a_draw_is_claimed_by_naming_the_move_and_a_wrong_claim_changes_nothing() {
    let mut table = table(TWO_PLAYERS, &[]);
    play(&mut table, SHUFFLE, seconds(0));
    let [wrong, right] =
        ["e5", "Ng8"].map(|text| table.variant().read_typed_move(table.position(), text).ok());
    assert_eq!((table.claim_draw(wrong, seconds(0)), table.plies()), (Err(ClaimError::NoGrounds), 7));
    assert_eq!((table.claim_draw(right, seconds(0)), reason(&table)), (Ok(()), Some(Reason::Repetition(3))));
}

#[test]
fn the_computer_claims_and_takes_a_draw_only_when_it_is_not_better() {
    let with = |pieces| table(COMPUTER, &[(options::POSITION, pieces), (options::SIDE, "white")]);
    let (ahead, behind) =
        (with("3qk3/p7/8/8/8/8/P7/K7 b - - 100 80"), with("4k3/p7/8/8/8/8/P7/KQ6 b - - 100 80"));
    let decision = |table: &Table| {
        table
            .decide(&table.engine(), seconds(0), &crate::platform::FakePlatform::default(), &false.into())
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
        let mut table = table(mode, &[(options::SIDE, side)]);
        play(&mut table, "f3 e5 g4 Qh4", seconds(9));
        table.outcome().unwrap().verdict
    };
    assert_eq!(verdict(COMPUTER, "black"), Verdict::Won);
    assert_eq!(verdict(COMPUTER, "white"), Verdict::Lost);
    assert_eq!(verdict(COMPUTER, "none"), Verdict::Played);
    assert_eq!(verdict(TWO_PLAYERS, "white"), Verdict::Played);
}

#[test]
fn a_stored_game_still_opens() {
    let table = restore(SAMPLE).unwrap();
    assert_eq!((table.plies(), table.game().undone_moves().len()), (2, 1));
    assert_eq!(
        (reason(&table), table.nearest, table.seat(BLACK)),
        (Some(Reason::Resignation(WHITE)), BLACK, Seat::Computer)
    );
    assert_eq!(clocks(&table, 500), ["5:01", "5:01"]);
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

/// All that a player could tell two tables apart by.
fn state(table: &Table, now: Duration) -> impl PartialEq + std::fmt::Debug + use<> {
    let times: Vec<_> =
        table.variant().players().iter().map(|&player| table.time_left(player, now)).collect();
    let undone: Vec<_> = table.game().undone_moves().collect();
    (table.game().positions().to_vec(), undone, table.outcome(), times, table.nearest, table.terms.clone())
}

fn fuzz(table: &mut Table, seed: u64, now: Duration) {
    let mut rng = SeededRng::new(seed);
    match rng.below(40) {
        0..4 => drop(table.undo(Span::Moves(1 + rng.below(3)), now)),
        4..7 => drop(table.redo(Span::Step, now)),
        7 => table.resign(table.position().turn(), now),
        8 => table.turn_board(),
        9 => table.agree_draw(now),
        _ if table.is_over() => drop(table.undo(Span::Step, now)),
        _ => drop(
            rng.pick(&table.variant().legal_moves(table.position())).map(|&legal| table.play(legal, now)),
        ),
    }
}

#[test]
fn a_game_saved_and_resumed_at_any_point_equals_the_uninterrupted_one() {
    for (seed, entry) in (0..).zip(&BUILT_IN) {
        let mut straight = table(TWO_PLAYERS, &[(options::VARIANT, entry.id), (options::CLOCK, "0.5+1")]);
        let (mut resumed, mut rng, mut now) = (straight.clone(), SeededRng::new(seed), Duration::ZERO);
        for _ in 0..150 {
            now += Duration::from_millis(rng.below(4000) as u64);
            let step = rng.next_u64();
            fuzz(&mut straight, step, now);
            fuzz(&mut resumed, step, now);
            resumed = Table::restore(&resumed.snapshot().record().unwrap()).unwrap();
            assert_eq!(state(&resumed, now), state(&straight, now), "{}", entry.id);
        }
    }
}
