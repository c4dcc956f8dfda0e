//! Finished games, grouped into tables and added up.

use std::cmp::Reverse;
use std::time::Duration;

use crate::game::{Aid, Info, Score, Verdict};
use crate::store::{FinishedGame, Store};
use crate::text;

#[derive(Default)]
pub struct Standings {
    /// In the order of the game's modes.
    pub tables: Vec<ScoreTable>,
}

pub struct ScoreTable {
    pub name: Box<str>,
    mode: Box<str>,
    /// The oldest first, and without their mode and table.
    pub games: Vec<FinishedGame>,
}

#[derive(Debug, Default, PartialEq, Eq)]
struct Streak {
    last: usize,
    best: usize,
}

impl Standings {
    /// Reads the disk, so it belongs on a worker.
    pub fn read(info: &Info, store: &Store) -> Self {
        let mut tables: Vec<ScoreTable> = Vec::new();
        store.finished_games(info.id, |mut game| {
            let (name, mode) = (std::mem::take(&mut game.table), std::mem::take(&mut game.mode));
            match tables.iter_mut().find(|table| table.name == name) {
                Some(table) => table.games.push(game),
                None => tables.push(ScoreTable { name, mode, games: vec![game] }),
            }
        });
        let place = |table: &ScoreTable| info.modes.iter().position(|mode| *mode.id == *table.mode);
        tables.sort_unstable_by(|a, b| {
            (place(a), a.name.len(), &a.name).cmp(&(place(b), b.name.len(), &b.name))
        });
        Self { tables }
    }
}

impl ScoreTable {
    /// Every game's index: those that can set a record by their rank, then the others, the latest first.
    pub fn by_rank(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.games.len()).rev().collect();
        order.sort_by_key(|&index| Reverse(self.games[index].rank()));
        order
    }

    /// Label and value of each total that means something in this table. A daily counts only once.
    pub fn totals(&self) -> Vec<(&'static str, String)> {
        let counted = || self.games.iter().filter(|game| !game.aids.contains(&Aid::Repeat));
        let count = |verdict| counted().filter(|game| game.result == verdict).count();
        let (won, drawn, lost) = (count(Verdict::Won), count(Verdict::Drawn), count(Verdict::Lost));
        let time = counted().fold(0u64, |sum, game| sum.saturating_add(game.elapsed_ms));
        let mut totals = vec![
            ("Games", counted().count().to_string()),
            ("Time played", hours(Duration::from_millis(time))),
        ];
        if won + lost > 0 {
            let draws = if drawn > 0 { format!(", {drawn} drawn") } else { String::new() };
            let Streak { last, best } = self.winning_streak();
            totals.push(("Results", format!("{won} won{draws}, {lost} lost")));
            totals.push(("Wins in a row", format!("{last}, best {best}")));
        }
        let Streak { last, best } = self.daily_streak();
        totals.push(("Days in a row", format!("{last}, best {best}")));
        totals
    }

    /// A game that was known beforehand neither adds to the streak nor ends it.
    fn winning_streak(&self) -> Streak {
        let counted = self.games.iter().filter(|game| !game.aids.iter().any(|aid| aid.is_known_in_advance()));
        counted.fold(Streak::default(), |streak, game| match (game.score, game.result) {
            // A game that counts its own streak also counts abandoned rounds, which have no line here.
            (Some(Score::Streak(wins)), _) => streak.at(wins as usize),
            (_, Verdict::Won) => streak.at(streak.last.saturating_add(1)),
            _ => streak.at(0),
        })
    }

    fn daily_streak(&self) -> Streak {
        let first = Streak::default().at(self.games.len().min(1));
        self.games.windows(2).fold(first, |streak, pair| match pair[0].date.tomorrow() {
            _ if pair[0].date == pair[1].date => streak,
            Ok(next) if next == pair[1].date => streak.at(streak.last + 1),
            _ => streak.at(1),
        })
    }
}

impl Streak {
    fn at(&self, last: usize) -> Self {
        Self { last, best: self.best.max(last) }
    }
}

fn hours(time: Duration) -> String {
    match time.as_secs() / 60 {
        ..60 => text::clock(time),
        minutes => format!("{} h {} min", minutes / 60, minutes % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(day: i8, result: Verdict, points: u64) -> FinishedGame {
        FinishedGame {
            id: 0,
            date: jiff::civil::date(2026, 3, day),
            mode: "".into(),
            table: "".into(),
            summary: "".into(),
            result,
            score: Some(Score::Points(points)),
            elapsed_ms: 1000,
            aids: [].into(),
        }
    }

    fn table(games: Vec<FinishedGame>) -> ScoreTable {
        ScoreTable { name: "".into(), mode: "".into(), games }
    }

    #[test]
    fn streaks_count_wins_and_days() {
        let results =
            [(1, Verdict::Won), (2, Verdict::Won), (2, Verdict::Lost), (3, Verdict::Lost), (9, Verdict::Won)];
        let table = table(results.map(|(day, result)| game(day, result, 1)).into());
        assert_eq!(table.winning_streak(), Streak { last: 1, best: 2 });
        assert_eq!(table.daily_streak(), Streak { last: 1, best: 3 });
    }

    #[test]
    fn a_hinted_win_adds_to_the_streak_and_a_games_own_count_outranks_ours() {
        let won = game(1, Verdict::Won, 1);
        let hinted = FinishedGame { aids: [Aid::Hints].into(), ..won.clone() };
        let chosen = FinishedGame { aids: [Aid::ChosenWord].into(), ..game(1, Verdict::Lost, 1) };
        let afresh = FinishedGame { score: Some(Score::Streak(1)), ..won.clone() };
        assert_eq!(table(vec![won, chosen, hinted, afresh]).winning_streak(), Streak { last: 1, best: 2 });
    }

    #[test]
    fn a_second_try_changes_no_total() {
        let won = game(1, Verdict::Won, 1);
        let again = FinishedGame { aids: [Aid::Repeat].into(), ..game(1, Verdict::Lost, 1) };
        assert_eq!(table(vec![won.clone(), again]).totals(), table(vec![won]).totals());
    }

    #[test]
    fn aided_games_rank_last_and_the_quicker_of_equals_first() {
        let aided = FinishedGame { aids: [Aid::Undo].into(), ..game(1, Verdict::Played, 900) };
        let quick = FinishedGame { elapsed_ms: 5, ..game(1, Verdict::Played, 30) };
        assert_eq!(
            table(vec![aided, quick, game(1, Verdict::Played, 30), game(1, Verdict::Played, 50)]).by_rank(),
            [3, 1, 2, 0]
        );
    }
}
