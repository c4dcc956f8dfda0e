//! What hangman remembers between rounds: streaks, words played and dailies.

use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::record::Saved;
use super::rules::{Round, Status};
use super::terms::Terms;
use super::words::Listed;
use crate::game::Context;
use crate::rng::SeededRng;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By [`Terms::table`].
    streaks: BTreeMap<String, Streak>,
    /// The latest daily that was finished or put aside, by [`Terms::table`].
    dailies: BTreeMap<String, Saved>,
    /// By language, or by the path of a player's list.
    lists: BTreeMap<String, Played>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
    /// The date of the last daily that counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
}

impl Streak {
    /// As it stands when the daily of `date` is played: a day left out has ended it.
    fn on(self, date: Option<Date>) -> Self {
        let lapsed =
            self.date.zip(date).is_some_and(|(last, date)| last.tomorrow().is_ok_and(|due| due < date));
        if lapsed { Self { current: 0, ..self } } else { self }
    }

    fn after(self, won: bool, date: Option<Date>) -> Self {
        if date.is_some() && date <= self.date {
            return self;
        }
        let current = if won { self.on(date).current.saturating_add(1) } else { 0 };
        Self { current, best: self.best.max(current), date }
    }
}

impl Progress {
    pub fn streak(&self, terms: &Terms) -> Streak {
        self.streaks.get(&terms.table()).copied().unwrap_or_default().on(terms.date())
    }

    /// The round already played on these terms' date.
    pub fn daily(&self, terms: &Terms) -> Option<&Saved> {
        self.dailies.get(&terms.table()).filter(|saved| saved.terms().date() == terms.date())
    }
}

/// Counts a round that has ended or been given up. A daily is kept, since each date has only one.
pub fn settle(terms: &Terms, round: &Round, cx: &mut Context) {
    if !terms.has_streak() || round.turns().is_empty() {
        return;
    }
    let (table, date, status) = (terms.table(), terms.date(), round.status());
    let daily = date.map(|_| Saved::new(terms, Some(round)));
    cx.update_progress(move |progress: &mut Progress| {
        if let Some(daily) = &daily {
            progress.dailies.insert(table.clone(), daily.clone());
        }
        if daily.is_none() || status != Status::Playing {
            let streak = progress.streaks.entry(table.clone()).or_default();
            *streak = streak.after(status == Status::Won, date);
        }
    });
}

/// The words played from one list.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Played {
    /// The current pass through each pool.
    passes: BTreeMap<String, Vec<String>>,
    last: String,
}

/// Names a pool of words in the progress.
pub struct PoolName {
    pub list: String,
    pub pool: String,
}

/// Draws a word that this pass through `pool` has not had, and notes it.
pub fn draw_fresh<'a>(pool: &[&'a Listed], name: PoolName, cx: &mut Context) -> Option<&'a Listed> {
    let played = cx.progress::<Progress>().lists.remove(&name.list).unwrap_or_default();
    let (word, opens_pass) = played.choose(pool, &name.pool, &mut cx.rng)?;
    let spelling = word.entry.word().to_owned();
    cx.update_progress(move |progress: &mut Progress| {
        let played = progress.lists.entry(name.list.clone()).or_default();
        let pass = played.passes.entry(name.pool.clone()).or_default();
        if opens_pass {
            pass.clear();
        }
        pass.push(spelling.clone());
        played.last.clone_from(&spelling);
    });
    Some(word)
}

impl Played {
    /// A word, and whether it opens a new pass.
    fn choose<'a>(&self, pool: &[&'a Listed], name: &str, rng: &mut SeededRng) -> Option<(&'a Listed, bool)> {
        let without = |words: &[&'a Listed], unwanted: HashSet<&str>| -> Vec<&'a Listed> {
            words.iter().copied().filter(|word| !unwanted.contains(word.entry.word())).collect()
        };
        let mut fresh =
            without(pool, self.passes.get(name).into_iter().flatten().map(String::as_str).collect());
        let opens_pass = fresh.is_empty();
        if opens_pass {
            fresh = pool.to_vec();
        }
        // While there is a choice, avoid the last word, and those met in pools that overlap this one.
        let elsewhere = self.passes.iter().filter(|(other, _)| *other != name).flat_map(|(_, pass)| pass);
        for unwanted in [HashSet::from([self.last.as_str()]), elsewhere.map(String::as_str).collect()] {
            let rest = without(&fresh, unwanted);
            if !rest.is_empty() {
                fresh = rest;
            }
        }
        Some((rng.pick(&fresh)?, opens_pass))
    }
}
