use serde_json::{Value, json};

use super::solution;
use crate::games::jigsaw::config::Mode;
use crate::games::jigsaw::race::rules::MAX_MOVES;
use crate::games::jigsaw::race::{Race, RaceMessage, RaceTerms, RacerState};
use crate::games::jigsaw::rules::blocks::{self, Blocks};
use crate::games::jigsaw::rules::puzzle::{self, Difficulty, Placed};
use crate::games::jigsaw::rules::{AnyGame, AnyMove, classic};
use crate::net::{Entry, Payload, Rejection, Round, SeatAction};
use crate::rng::SeededRng;

const EASY: Mode = Mode::Puzzle(Difficulty::Easy);
/// The countdown and one minute.
const DEADLINE_MS: u64 = 63_000;

fn race(mode: Mode, players: usize) -> Race {
    let round = Round { number: 0, seed: 1, names: vec![String::new(); players], seat: None };
    RaceTerms { mode, minutes: 1, seed: None }.race(&round).unwrap()
}

fn place(Placed { piece, placement }: Placed) -> RaceMessage {
    RaceMessage::Move(AnyMove::Puzzle(puzzle::Move::Place(piece, placement.shape, placement.corner)))
}

fn solve(race: &mut Race, seat: usize, at_ms: u64) {
    solution().into_iter().for_each(|placed| race.apply(&Entry::sent(seat, at_ms, &place(placed))).unwrap());
}

#[track_caller]
fn refusal(race: &mut Race, seat: usize, at_ms: u64, message: &Value) -> String {
    let before = format!("{race:?}");
    let rejection = race.apply(&Entry::sent(seat, at_ms, message)).unwrap_err();
    assert_eq!(format!("{race:?}"), before, "a refused message changed the race");
    if let Rejection::Illegal(reason) = rejection { reason } else { "stale".into() }
}

#[test]
fn malformed_messages_and_illegal_moves_are_refused() {
    let (nonsense, forbidden) = ("makes no sense", "the rules forbid");
    for (mode, message, reason) in [
        (Mode::Classic, json!(null), nonsense),
        (Mode::Classic, json!("hint"), nonsense),
        (Mode::Classic, json!({"finish": 1}), nonsense),
        (Mode::Classic, json!({"time-up": "now"}), nonsense),
        (Mode::Classic, json!({"move": {"classic": {"fix": [0]}}}), nonsense),
        (Mode::Classic, json!({"move": {"classic": {"fix": [0, 99_999]}}}), nonsense),
        (EASY, json!({"move": {"puzzle": {"place": [0, "#.#", [0, 0]]}}}), nonsense),
        (Mode::Classic, json!({"move": {"classic": {"fix": [32_767, -32_768]}}}), forbidden),
        (Mode::Classic, json!({"move": {"blocks": {"place": [0, [0, 0]]}}}), forbidden),
        (Mode::Blocks, json!({"move": {"blocks": {"place": [3, [0, 0]]}}}), forbidden),
        (EASY, json!({"move": {"puzzle": {"place": [0, "#", [0, 0]]}}}), forbidden),
        (EASY, json!({"move": {"puzzle": {"take-off": u64::MAX}}}), forbidden),
        (EASY, json!({"move": {"puzzle": "undo"}}), forbidden),
        (Mode::Classic, json!({"move": {"classic": "undo"}}), "took a move back"),
        (Mode::Blocks, json!({"move": {"blocks": "undo"}}), "took a move back"),
    ] {
        let said = refusal(&mut race(mode, 2), 1, 5000, &message);
        assert!(said.contains(reason), "{message}: {said}");
    }
}

#[test]
fn messages_out_of_turn_are_refused_and_late_ones_ignored() {
    let (mut race, fix) = (race(Mode::Classic, 3), json!({"move": {"classic": {"fix": [0, 0]}}}));
    race.apply(&Entry::sent(2, 4000, &RaceMessage::Finish)).unwrap();
    for message in [fix, json!("finish")] {
        assert_eq!(refusal(&mut race, 1, 1000, &message), "moved before the start");
        assert_eq!(refusal(&mut race, 2, 5000, &message), "moved after finishing");
        assert_eq!(refusal(&mut race, 1, DEADLINE_MS, &message), "stale");
    }
    assert!(refusal(&mut race, 1, DEADLINE_MS, &json!("time-up")).contains("only the host"));
    assert_eq!(refusal(&mut race, 0, DEADLINE_MS - 1, &json!("time-up")), "stale");
    race.apply(&Entry::sent(0, DEADLINE_MS, &RaceMessage::TimeUp)).unwrap();
    assert!(race.is_over());
    assert_eq!(race.placings().half_points(), [1, 1, 1]);
}

#[test]
fn terms_that_cannot_be_played_are_refused() {
    let read =
        |mode, minutes| RaceTerms::read(&Payload::of(&json!({"mode": mode, "minutes": minutes}))).is_ok();
    assert!(read(json!({"puzzle": "hard"}), 60));
    for (mode, minutes) in [("daily", 5), ("picture", 5), ("classic", 0), ("classic", 61), ("classic", -1)] {
        assert!(!read(json!(mode), minutes), "{mode} for {minutes}");
    }
}

#[test]
fn the_first_solve_leaves_the_others_thirty_seconds() {
    let mut race = race(EASY, 3);
    solve(&mut race, 2, 10_000);
    solve(&mut race, 1, 39_999);
    assert_eq!(refusal(&mut race, 0, 40_000, &json!(place(solution()[0]))), "stale");
    race.apply(&Entry::sent(0, 40_000, &RaceMessage::TimeUp)).unwrap();
    assert_eq!(race.placings().order(), [2, 1, 0]);
}

#[test]
fn leaving_puts_a_player_last_unless_they_have_finished() {
    let mut race = race(EASY, 4);
    race.apply(&Entry::sent(1, 4000, &place(solution()[0]))).unwrap();
    solve(&mut race, 2, 5000);
    [1, 2].into_iter().for_each(|seat| race.apply(&Entry::of(seat, 6000, SeatAction::Left)).unwrap());
    assert!(!race.is_over());
    assert_eq!(race.placings().order(), [2, 0, 3, 1]);
    race.apply(&Entry::of(0, 7000, SeatAction::Stopped)).unwrap();
    assert_eq!(race.placings().half_points(), [0, 0, 2, 0]);
}

#[test]
fn classic_finishes_when_a_piece_has_no_room_and_the_earlier_of_equal_boards_wins() {
    let mut race = race(Mode::Classic, 2);
    for (seat, at_ms) in [(1, 5000), (0, 6000)] {
        while let (AnyGame::Classic(game), RacerState::Racing) =
            (&race.racers[seat].game, race.racers[seat].state)
        {
            let fix = classic::Move::Fix(game.grid().places(game.piece()).next().unwrap().corner);
            race.apply(&Entry::sent(seat, at_ms, &RaceMessage::Move(AnyMove::Classic(fix)))).unwrap();
        }
    }
    assert!(race.is_over() && race.racers[0].game.score() == race.racers[1].game.score());
    assert_eq!(race.placings().half_points(), [0, 2]);
}

#[test]
fn blocks_deals_the_same_trays_however_it_is_played() {
    let trays = |seed| {
        let (mut game, mut rng, mut dealt) = (Blocks::with_fixed_deal(3), SeededRng::new(seed), Vec::new());
        for slot in (0..blocks::TRAY_SIZE).cycle() {
            let shape = game.piece(slot).unwrap();
            dealt.push(shape);
            let places: Vec<_> = game.grid().places(shape).take(4).collect();
            let Some(place) = rng.pick(&places) else { break };
            game.place(slot, place.corner).unwrap();
        }
        dealt
    };
    let games: Vec<_> = (0..20).map(trays).collect();
    let longest = games.iter().max_by_key(|dealt| dealt.len()).unwrap();
    assert!(longest.len() > 12 && games.iter().all(|dealt| longest.starts_with(dealt)));
}

#[test]
fn a_player_has_a_limited_number_of_moves() {
    let (mut race, message) = (race(EASY, 2), place(solution()[0]));
    let entry = Entry::sent(1, 5000, &message);
    (0..MAX_MOVES).for_each(|_| race.apply(&entry).unwrap());
    assert_eq!(race.apply(&entry), Err(Rejection::illegal("made more moves than any race needs")));
}
