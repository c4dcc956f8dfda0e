//! Which puzzle comes next, and what its first try does to the player's progress.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use jiff::civil::Date;

use super::config::PuzzleConfig;
use super::file::FileQuery;
use super::open_file::OpenFile;
use super::progress::{FirstTry, History, Progress, SavedRound};
use super::puzzle::{Puzzle, Row, StoredPuzzle};
use super::{built_in, motifs};
use crate::game::Context;
use crate::games::chess::progress::ProgressSection;
use crate::games::chess::rules::Variant;

/// A puzzle's rating is within about this much of the one aimed at.
const RATING_SPREAD: usize = 80;

pub enum Source {
    BuiltIn,
    /// The built-in ones follow it.
    Daily(Date),
    /// One from elsewhere, which the built-in ones follow too.
    Single(Box<Puzzle>),
    File(Box<OpenFile>),
    /// Those that are still to be solved, and how many there were.
    Mistakes(VecDeque<Puzzle>, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    New,
    Retry,
    /// It was left after a miss or a hint, and that first try stands.
    Unfinished,
    Daily(Date),
}

/// A puzzle as it is handed to the player.
pub struct Dealt {
    pub puzzle: Puzzle,
    pub occasion: Occasion,
    /// It has a rating, and the player has not seen it.
    pub is_rated: bool,
    /// Where the player left it.
    pub saved: SavedRound,
}

pub struct Supply {
    pub source: Source,
    pub variant: Arc<Variant>,
    pub motif: Option<String>,
    /// Added to the player's rating, to give the one aimed at.
    rating_offset: i32,
    /// Its key in [`Progress::collections`].
    collection: String,
}

impl Supply {
    pub fn new(config: &PuzzleConfig, cx: &mut Context) -> Self {
        let mut supply = Self::of(Source::BuiltIn, &config.variant);
        (supply.motif, supply.rating_offset) = (config.motif.clone(), config.difficulty.rating_offset());
        if config.is_daily {
            supply.source = Source::Daily((cx.today)());
        } else if let Some(path) = config.file.clone() {
            supply.collection = path.display().to_string();
            let after_game = supply.history(cx).last_games.get(&supply.motif_key()).copied().unwrap_or(0);
            let (variant, motif, seed) =
                (Arc::clone(&config.variant), config.motif.clone(), cx.rng.next_u64());
            let query = FileQuery { path, variant, motif, after_game, seed };
            supply.source = Source::File(Box::new(OpenFile::new(query, cx)));
        }
        supply
    }

    pub fn of(source: Source, variant: &Arc<Variant>) -> Self {
        let (variant, collection) = (Arc::clone(variant), variant.id().into());
        Self { source, variant, motif: None, rating_offset: 0, collection }
    }

    pub fn file(&self) -> Option<&OpenFile> {
        if let Source::File(file) = &self.source { Some(file) } else { None }
    }

    fn history(&self, cx: &Context) -> History {
        Progress::load(cx).collections.remove(&self.collection).unwrap_or_default()
    }

    fn motif_key(&self) -> String {
        self.motif.clone().unwrap_or_default()
    }

    /// `None` while a file is being read, and when there are no more.
    pub fn next(&mut self, cx: &mut Context) -> Option<Dealt> {
        let history = self.history(cx);
        let (puzzle, occasion) = match &mut self.source {
            &mut Source::Daily(day) => {
                self.source = Source::BuiltIn;
                (built_in::daily(&self.variant, day)?.puzzle(&self.variant).ok()?, Occasion::Daily(day))
            }
            Source::Single(puzzle) => {
                let puzzle = Puzzle::clone(puzzle);
                self.source = Source::BuiltIn;
                (puzzle, Occasion::New)
            }
            Source::Mistakes(left, _) => (left.pop_front()?, Occasion::New),
            Source::File(file) if !file.has_found_any() => return None,
            Source::BuiltIn | Source::File(_) => self.retry_or_new(&history, cx)?,
        };
        let is_rated = puzzle.details.rating.is_some() && !history.has_seen(&puzzle.details.id);
        let saved = history.saved_round(&puzzle.details.id);
        Some(Dealt { puzzle, occasion, is_rated, saved })
    }

    fn retry_or_new(&mut self, history: &History, cx: &mut Context) -> Option<(Puzzle, Occasion)> {
        if let Some(puzzle) = history.unfinished.as_ref().and_then(|stored| self.restore(stored)) {
            return Some((puzzle, Occasion::Unfinished));
        }
        let today = (cx.today)();
        let retries = history.retries.iter().filter(|retry| retry.day.is_none_or(|day| day <= today));
        let retry = |supply: &Self, must_be_due: bool| {
            let mut retries = retries.clone().filter(|retry| !must_be_due || retry.puzzles_to_wait == 0);
            Some((retries.find_map(|retry| supply.restore(&retry.puzzle))?, Occasion::Retry))
        };
        retry(self, true).or_else(|| Some((self.new_puzzle(history, cx)?, Occasion::New))).or_else(|| {
            // With nothing else left, the failures need not wait their turn.
            retry(self, false).filter(|_| !self.file().is_some_and(OpenFile::is_reading))
        })
    }

    fn restore(&self, stored: &StoredPuzzle) -> Option<Puzzle> {
        motifs::include(&stored.details.themes, self.motif.as_deref()).then(|| stored.restore())?
    }

    fn new_puzzle(&mut self, history: &History, cx: &mut Context) -> Option<Puzzle> {
        if let Some(current) = history.current.as_ref().and_then(|current| self.restore(current)) {
            return Some(current);
        }
        let puzzle = match &mut self.source {
            Source::File(file) if file.sample.is_empty() => return file.next_problem(cx),
            Source::File(file) => {
                let rows = file.sample.clone();
                self.nearest(rows.iter().map(Arc::as_ref), history, cx)
            }
            _ => self.nearest(built_in::rows(&self.variant).iter(), history, cx),
        }?;
        let (collection, stored) = (self.collection.clone(), puzzle.stored());
        Progress::update(cx, move |progress| {
            progress.collections.entry(collection.clone()).or_default().current = Some(stored.clone());
        });
        Some(puzzle)
    }

    /// The unseen puzzle nearest to the player's rating, or else the one seen longest ago.
    fn nearest<'a>(
        &self,
        rows: impl Iterator<Item = &'a Row>,
        history: &History,
        cx: &mut Context,
    ) -> Option<Puzzle> {
        let rating = i32::from(Progress::load(cx).rating(&self.variant).value());
        let aim = rating + self.rating_offset + cx.rng.below(2 * RATING_SPREAD) as i32 - RATING_SPREAD as i32;
        let seen: HashSet<_> = history.seen.iter().collect();
        let (old, new): (Vec<_>, Vec<_>) = rows
            .filter(|row| motifs::include(&row.themes, self.motif.as_deref()))
            .partition(|row| seen.contains(&row.id));
        let nearest = new.into_iter().min_by_key(|row| aim.abs_diff(row.rating.into()));
        let oldest = || history.seen.iter().find_map(|id| old.iter().copied().find(|row| row.id == *id));
        nearest.or_else(oldest)?.puzzle(&self.variant).ok()
    }

    pub fn record(&mut self, dealt: &Dealt, first_try: FirstTry, cx: &mut Context) {
        if let Source::Mistakes(left, _) = &mut self.source {
            if matches!(first_try, FirstTry::Failed | FirstTry::Hinted) {
                left.push_back(dealt.puzzle.clone());
            }
            // They come back among the built-in puzzles, where there are any.
            if !built_in::has_puzzles(&self.variant) {
                return;
            }
        }
        let (stored, today) = (dealt.puzzle.stored(), (cx.today)());
        let (collection, variant, motif) =
            (self.collection.clone(), self.variant.id().to_owned(), self.motif_key());
        let is_decided = matches!(first_try, FirstTry::Solved | FirstTry::Failed);
        let rating = stored.details.rating.filter(|_| dealt.is_rated && is_decided);
        let is_new_problem =
            self.file().is_some_and(|file| file.sample.is_empty()) && dealt.occasion == Occasion::New;
        let game = stored.details.id.parse::<usize>().ok().filter(|_| is_new_problem);
        Progress::update(cx, move |progress| {
            if let Some(rating) = rating {
                progress
                    .ratings
                    .entry(variant.clone())
                    .or_default()
                    .update(rating, first_try == FirstTry::Solved);
            }
            let history = progress.collections.entry(collection.clone()).or_default();
            history.record(&stored, first_try, today);
            history.last_games.extend(game.map(|game| (motif.clone(), game)));
        });
    }

    /// Stores how far the player has got in this puzzle, or with `None` that they are done with it.
    pub fn save_round(&self, dealt: &Dealt, round: Option<SavedRound>, cx: &mut Context) {
        if matches!(self.source, Source::Mistakes(..)) {
            return;
        }
        let is_missed = round.as_ref().is_some_and(|round| round.first_try.is_some());
        let (collection, id) = (self.collection.clone(), dealt.puzzle.details.id.clone());
        let (is_daily, unfinished) =
            (matches!(dealt.occasion, Occasion::Daily(_)), is_missed.then(|| dealt.puzzle.stored()));
        Progress::update(cx, move |progress| {
            let history = progress.collections.entry(collection.clone()).or_default();
            history.save_round(&id, round.clone());
            if !is_daily {
                history.unfinished.clone_from(&unfinished);
            }
        });
    }

    pub fn record_daily(&self, day: Date, is_solved: bool, cx: &mut Context) {
        let variant = self.variant.id().to_owned();
        Progress::update(cx, move |progress| {
            progress.dailies.entry(variant.clone()).or_default().finish(day, is_solved)
        });
    }
}
