//! What the results, the scores and the menu say of a match.

use std::cmp::Reverse;
use std::time::Duration;

use super::record::MatchRecord;
use super::state::{Match, MatchEnding, MatchGame};
use crate::game::{Aid, Outcome, Snapshot, Verdict};
use crate::games::tetris::labels;
use crate::games::tetris::rules::{GameState, Ms};
use crate::net::SeatIndex;
use crate::text;

// Stored scores are grouped by these, so they never change.
const TWO_PLAYERS_TABLE: &str = "Two players";
const FRIENDS_TABLE: &str = "With friends";

pub fn snapshot(state: &Match) -> Snapshot {
    let has_progress = (0..state.setup.names.len()).any(|seat| total(state, seat, pieces) > 0);
    Snapshot::new(format!("{}, {}", table(state), score(state)), has_progress, MatchRecord::of(state))
}

pub fn outcome(state: &Match) -> Option<Outcome> {
    let (ending, setup) = (state.ending()?, &state.setup);
    let has_left = setup.seat.is_some_and(|seat| state.current.sides[seat].has_left);
    let (title, verdict) = match (ending.winner(), setup.seat) {
        (Some(winner), Some(own)) if winner == own => ("You Win".into(), Verdict::Won),
        (Some(winner), Some(_)) => (format!("{} Wins", setup.names[winner]), Verdict::Lost),
        (Some(winner), None) => (format!("{} Wins", setup.names[winner]), Verdict::Played),
        (None, _) => ("Match Stopped".into(), if has_left { Verdict::Lost } else { Verdict::Played }),
    };
    let message = match ending {
        MatchEnding::Won(_) => format!("{} in {}", score(state), text::count(state.game_index() + 1, "game")),
        _ if has_left => "You are out of the match".into(),
        MatchEnding::WonByForfeit(_) => "Nobody else is left in the match".into(),
        MatchEnding::Stopped if state.is_stopped => "The host has gone, so nobody wins".into(),
        MatchEnding::Stopped => "Nobody has won enough games".into(),
    };
    let time: Ms = state.games().map(MatchGame::length).sum();
    Some(Outcome {
        title,
        message,
        figures: figures(state, time),
        chart: None,
        table: table(state).into(),
        summary: summary(state),
        verdict,
        score: None,
        time: Duration::from_millis(time),
        again: Some("New match"),
        aids: setup.seed_was_chosen.then_some(Aid::ChosenSeed).into_iter().collect(),
    })
}

fn table(state: &Match) -> &'static str {
    if state.setup.seat.is_some() { FRIENDS_TABLE } else { TWO_PLAYERS_TABLE }
}

/// Everyone's wins, this side's first: "3-1".
fn score(state: &Match) -> String {
    let mut seats: Vec<_> = (0..state.setup.names.len()).collect();
    if let Some(own) = state.setup.seat {
        seats.sort_by_key(|&seat| (seat != own, Reverse(state.wins(seat))));
    }
    seats.into_iter().map(|seat| state.wins(seat).to_string()).collect::<Vec<_>>().join("-")
}

fn summary(state: &Match) -> String {
    match (state.setup.seat, &state.setup.names[..]) {
        (None, _) => format!("{}, first to {}", score(state), state.setup.first_to),
        (Some(own), names @ [_, _]) => format!("{} against {}", score(state), names[1 - own]),
        (Some(_), names) => format!("{} against {} friends", score(state), names.len() - 1),
    }
}

/// Two rows for each player, the best placed first.
fn figures(state: &Match, time: Ms) -> Vec<(String, String)> {
    let mut seats: Vec<_> = (0..state.setup.names.len()).collect();
    seats.sort_by_key(|&seat| Reverse(state.rank(seat)));
    let rows = seats.into_iter().flat_map(|seat| {
        let left = if state.current.sides[seat].has_left { "left, " } else { "" };
        let pace = labels::per_second(total(state, seat, pieces), total(state, seat, GameState::now));
        let sent = total(state, seat, |game| game.player.stats.attack);
        [
            (state.setup.names[seat].clone(), format!("{left}{}", text::count(state.wins(seat), "win"))),
            (format!("  {sent} sent, {pace} pieces/s"), String::new()),
        ]
    });
    rows.chain([("Time".into(), labels::clock(time))]).collect()
}

fn pieces(game: &GameState) -> u64 {
    game.player.stats.pieces
}

fn total(state: &Match, seat: SeatIndex, figure: impl Fn(&GameState) -> u64) -> u64 {
    state.games().map(|game| figure(game.sides[seat].well.game())).sum()
}
