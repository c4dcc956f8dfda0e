//! Who leads a round of several players, and what its end means for each.

use std::time::Duration;

use super::{Outcome, Verdict};
use crate::net::{Round, SeatIndex};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placings {
    /// By seat, counted from 1. Equal players share a place.
    places: Vec<usize>,
    /// The host went away before the end, so nobody wins.
    is_stopped: bool,
}

impl Placings {
    /// `keys` are by seat, and greater for the better player.
    pub fn by<K: Ord>(keys: &[K], is_stopped: bool) -> Self {
        let place = |own| 1 + keys.iter().filter(|&other| other > own).count();
        Self { places: keys.iter().map(place).collect(), is_stopped }
    }

    pub fn place(&self, seat: SeatIndex) -> usize {
        self.places[seat]
    }

    /// The seats, best first.
    pub fn order(&self) -> Vec<SeatIndex> {
        let mut seats: Vec<_> = (0..self.places.len()).collect();
        seats.sort_by_key(|&seat| self.places[seat]);
        seats
    }

    /// See [`super::Participant::half_points`].
    pub fn half_points(&self) -> Vec<u32> {
        let points = |seat| match self.verdict(seat) {
            Verdict::Won => 2,
            Verdict::Drawn => 1,
            Verdict::Lost | Verdict::Played => 0,
        };
        (0..self.places.len()).map(points).collect()
    }

    /// The results as `round.seat` sees them, with a line for each player that ends in their `result`.
    pub fn outcome(
        &self,
        round: &Round,
        table: String,
        time: Duration,
        result: impl Fn(SeatIndex) -> String,
    ) -> Option<Outcome> {
        let (seat, order) = (round.seat?, self.order());
        let line = |&seat: &SeatIndex| (format!("{}. {}", self.place(seat), round.names[seat]), result(seat));
        let standing = format!("{} of {}", ordinal(self.place(seat)), order.len());
        let (title, standing) = match (self.verdict(seat), self.verdict(order[0])) {
            (Verdict::Played, _) => ("Stopped, with no winner".into(), "Stopped".into()),
            (Verdict::Won, _) => ("You won!".into(), standing),
            (_, Verdict::Won) => (format!("{} won", round.names[order[0]]), standing),
            _ => ("A draw".into(), standing),
        };
        Some(Outcome {
            title,
            message: String::new(),
            figures: order.iter().map(line).collect(),
            chart: None,
            table,
            summary: format!("{standing}, {}", result(seat)),
            verdict: self.verdict(seat),
            score: None,
            time,
            again: None,
            aids: Vec::new(),
        })
    }

    fn verdict(&self, seat: SeatIndex) -> Verdict {
        match (self.places[seat], self.places.iter().filter(|&&place| place == 1).count()) {
            _ if self.is_stopped => Verdict::Played,
            (1, 1) => Verdict::Won,
            (1, _) => Verdict::Drawn,
            _ => Verdict::Lost,
        }
    }
}

/// For the places of up to twenty players.
fn ordinal(place: usize) -> String {
    format!("{place}{}", ["st", "nd", "rd"].get(place - 1).unwrap_or(&"th"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_leaders_draw_and_a_stopped_round_has_no_winner() {
        assert_eq!(Placings::by(&[3, 9, 5], false).half_points(), [0, 2, 0]);
        assert_eq!(Placings::by(&[3, 9, 5], true).half_points(), [0, 0, 0]);
        let tied = Placings::by(&[9, 3, 9], false);
        assert_eq!((tied.half_points(), tied.order(), tied.place(1)), (vec![1, 0, 1], vec![0, 2, 1], 3));
    }
}
