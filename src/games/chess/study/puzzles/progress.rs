//! What is remembered between puzzles: ratings, the puzzles seen, the failures to come back, and the dailies.

use std::collections::{BTreeMap, VecDeque};

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::puzzle::StoredPuzzle;
use super::rating::Rating;
use crate::game::DailyState;
use crate::games::chess::progress::ProgressSection;
use crate::games::chess::rules::Variant;

/// A failed puzzle comes back after so many others.
const PUZZLES_BEFORE_RETRY: u8 = 4;
/// Once solved, it comes back one last time after so many days.
const DAYS_BEFORE_LAST_RETRY: i32 = 2;
const MAX_RETRIES: usize = 200;
const MAX_RETRY_BYTES: usize = 16 << 10;
/// More than the built-in puzzles.
const MAX_SEEN: usize = 5000;
/// One for each motif and a few dailies are all that can be under way.
const MAX_STARTED: usize = 100;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By variant.
    pub ratings: BTreeMap<String, Rating>,
    /// By variant for the built-in puzzles, or else by the file's name.
    pub collections: BTreeMap<String, History>,
    /// By variant.
    pub dailies: BTreeMap<String, DailyStreak>,
}

impl ProgressSection for Progress {
    const KEY: &'static str = "puzzles";
}

impl Progress {
    pub fn rating(&self, variant: &Variant) -> Rating {
        self.ratings.get(variant.id()).cloned().unwrap_or_default()
    }

    pub fn daily_streak(&self, variant: &Variant) -> DailyStreak {
        self.dailies.get(variant.id()).copied().unwrap_or_default()
    }
}

/// How the first try at a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FirstTry {
    Solved,
    Failed,
    Hinted,
    Skipped,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// The latest last.
    pub seen: VecDeque<String>,
    /// In a file of problems, the number of the last game that was tried, by the motif that was asked for.
    pub last_games: BTreeMap<String, usize>,
    /// Shown but not yet tried, so it is shown again.
    pub current: Option<StoredPuzzle>,
    /// Missed at the first try and not finished, so it comes before any other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<StoredPuzzle>,
    pub retries: Vec<Retry>,
    /// The puzzles that were left in the middle, by id. The latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    started: Vec<(String, SavedRound)>,
}

/// How far the player has got in a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedRound {
    /// The solver's, in SAN.
    pub moves: Vec<String>,
    pub first_try: Option<FirstTry>,
    pub was_shown_a_move: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Retry {
    pub puzzle: StoredPuzzle,
    pub puzzles_to_wait: u8,
    /// Set once it has been solved again.
    pub day: Option<Date>,
}

impl History {
    pub fn has_seen(&self, id: &str) -> bool {
        self.seen.iter().any(|seen| seen == id)
    }

    pub fn saved_round(&self, id: &str) -> SavedRound {
        self.started
            .iter()
            .find(|(started, _)| started == id)
            .map(|(_, round)| round.clone())
            .unwrap_or_default()
    }

    /// `None` forgets it.
    pub fn save_round(&mut self, id: &str, round: Option<SavedRound>) {
        self.started.retain(|(started, _)| started != id);
        self.started.extend(round.map(|round| (id.into(), round)));
        self.started.drain(..self.started.len().saturating_sub(MAX_STARTED));
    }

    pub fn record(&mut self, puzzle: &StoredPuzzle, first_try: FirstTry, today: Date) {
        let id = &puzzle.details.id;
        self.current.take_if(|current| current.details.id == *id);
        self.seen.retain(|seen| seen != id);
        self.seen.push_back(id.clone());
        self.seen.drain(..self.seen.len().saturating_sub(MAX_SEEN));
        for retry in &mut self.retries {
            retry.puzzles_to_wait = retry.puzzles_to_wait.saturating_sub(1);
        }
        let earlier = self.retries.extract_if(.., |retry| retry.puzzle.details.id == *id).last();
        let day = match (first_try, earlier) {
            (FirstTry::Failed | FirstTry::Hinted, _) => None,
            (FirstTry::Solved, Some(Retry { day: None, .. })) | (FirstTry::Skipped, Some(_)) => {
                Some(today.saturating_add(DAYS_BEFORE_LAST_RETRY.days()))
            }
            (FirstTry::Solved | FirstTry::Skipped, _) => return,
        };
        if puzzle.size() <= MAX_RETRY_BYTES {
            self.retries.push(Retry { puzzle: puzzle.clone(), puzzles_to_wait: PUZZLES_BEFORE_RETRY, day });
            self.retries.drain(..self.retries.len().saturating_sub(MAX_RETRIES));
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyStreak {
    days: u32,
    pub best: u32,
    pub last_solved: Option<Date>,
    /// The last day whose puzzle was finished only after a move had been shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    last_missed: Option<Date>,
}

impl DailyStreak {
    /// A day without a solved puzzle ends the streak.
    pub fn days_on(self, today: Date) -> u32 {
        if self.last_solved >= today.yesterday().ok() { self.days } else { 0 }
    }

    pub fn state_on(self, today: Date) -> DailyState {
        match Some(today) {
            day if day == self.last_solved => DailyState::Won,
            day if day == self.last_missed => DailyState::Lost,
            _ => DailyState::New,
        }
    }

    /// Only the first time that a day's puzzle is finished counts.
    pub fn finish(&mut self, day: Date, is_solved: bool) {
        if self.last_solved >= Some(day) || self.last_missed == Some(day) {
            return;
        }
        if is_solved {
            self.days = self.days_on(day).saturating_add(1);
            (self.best, self.last_solved) = (self.best.max(self.days), Some(day));
        } else {
            (self.days, self.last_missed) = (0, Some(day));
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::games::chess::study::puzzles::built_in;

    #[test]
    fn a_streak_counts_each_day_once_and_ends_with_a_missed_day() {
        let mut streak = DailyStreak::default();
        [1, 2, 2, 3].into_iter().for_each(|day| streak.finish(date(2026, 5, day), true));
        assert_eq!([4, 5].map(|day| streak.days_on(date(2026, 5, day))), [3, 0]);
        streak.finish(date(2026, 5, 5), true);
        assert_eq!((streak.days, streak.best), (1, 3));
    }

    #[test]
    fn a_puzzle_does_not_count_once_its_solution_has_been_shown() {
        let (mut streak, day) = (DailyStreak::default(), date(2026, 5, 1));
        [false, true].into_iter().for_each(|is_solved| streak.finish(day, is_solved));
        assert_eq!((streak.state_on(day), streak.days_on(day)), (DailyState::Lost, 0));
    }

    #[test]
    fn a_failure_leaves_the_retries_after_two_solutions_on_different_days() {
        let (variant, today, mut history) = (Variant::standard(), date(2026, 5, 1), History::default());
        let puzzle = built_in::rows(&variant)[0].puzzle(&variant).unwrap().stored();
        let mut days_after = |first_try| {
            history.record(&puzzle, first_try, today);
            history.retries.iter().map(|retry| retry.day).collect::<Vec<_>>()
        };
        assert_eq!(days_after(FirstTry::Failed), [None]);
        assert_eq!(days_after(FirstTry::Solved), [Some(date(2026, 5, 3))]);
        assert_eq!(days_after(FirstTry::Hinted), [None]);
        days_after(FirstTry::Solved);
        assert_eq!(days_after(FirstTry::Solved), []);
    }
}
