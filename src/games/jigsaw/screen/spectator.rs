//! A board that is only looked at, in a race or a replay, and the standings beside it.

use std::time::Duration;

use super::unranked_controller;
use crate::game::{Event, Score};
use crate::games::jigsaw::controls::Action;
use crate::games::jigsaw::race::{Race, RacerState};
use crate::games::jigsaw::rules::AnyGame;
use crate::games::jigsaw::rules::classic::percent_filled;
use crate::games::jigsaw::view::{Message, Overlay, RacerRow, Scene, Standing};
use crate::net::SeatIndex;
use crate::text;
use crate::ui::Role;

pub fn scene(game: &AnyGame) -> Scene {
    let mut scene = unranked_controller(game.clone()).scene(None);
    scene.stats.retain(|&(label, _)| !matches!(label, "Best" | "Hints"));
    Scene { buttons: Vec::new(), ..scene }
}

pub fn overlay(clock: Duration, prompt: Message, standings: Vec<Standing>) -> Overlay {
    Overlay { clock, selected: None, effect: None, prompt, notice: None, is_ranked: false, standings }
}

/// The seat whose board to show after `event`.
pub fn choose_seat(event: &Event, shown: SeatIndex, seats: usize) -> SeatIndex {
    match (event.action(), event.clicked()) {
        (Some(Action::NextPlayer), _) => (shown + 1) % seats,
        (Some(Action::PreviousPlayer), _) => (shown + seats - 1) % seats,
        (_, Some(RacerRow(seat))) if seat < seats => seat,
        _ => shown,
    }
}

pub fn standings(race: &Race, names: &[String], shown: SeatIndex) -> Vec<Standing> {
    let placings = race.placings();
    let lead = race.racers.iter().map(|racer| racer.game.score()).max().unwrap_or_default();
    let standing = |(seat, name): (SeatIndex, &String)| {
        let racer = &race.racers[seat];
        Standing {
            place: placings.place(seat),
            name: name.clone(),
            result: result(race, seat),
            progress: [racer.game.score(), racer.game.max_score().unwrap_or(lead)],
            remark: match racer.state {
                RacerState::Racing => None,
                RacerState::Finished if racer.game.is_solved() => Some(("solved", Role::Good)),
                RacerState::Finished => Some(("finished", Role::Good)),
                RacerState::Left => Some(("left", Role::Dim)),
            },
            is_shown: seat == shown,
        }
    };
    names.iter().enumerate().map(standing).collect()
}

/// A player's score, or their time for a solved puzzle.
pub fn result(race: &Race, seat: SeatIndex) -> String {
    let racer = &race.racers[seat];
    if racer.game.is_solved() { text::clock(racer.scored_at) } else { score(&racer.game) }
}

pub fn score(game: &AnyGame) -> String {
    match game {
        AnyGame::Classic(_) => Score::Percent(percent_filled(game.score() as usize)).to_string(),
        AnyGame::Blocks(_) => game.score().to_string(),
        AnyGame::Puzzle(puzzle) => format!("{}/{}", game.score(), puzzle.spec().pieces.len()),
    }
}
