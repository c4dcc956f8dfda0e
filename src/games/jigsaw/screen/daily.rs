//! What makes a puzzle the daily one: its date, its streak and its result to copy.

use std::time::Duration;

use jiff::civil::Date;

use crate::game::Context;
use crate::games::jigsaw::rules::daily::{Diary, Finish};
use crate::games::jigsaw::rules::puzzle::Difficulty;
use crate::text;

pub struct DailyRun {
    pub date: Date,
    /// The date has changed since it was begun.
    pub is_stale: bool,
    pub streak: u64,
    /// The date's result, once it has one.
    pub first: Option<Finish>,
}

impl DailyRun {
    pub fn new(date: Date, cx: &Context) -> Self {
        let diary: Diary = cx.progress();
        Self { date, is_stale: date != (cx.today)(), streak: diary.streak(date), first: diary.finish(date) }
    }

    pub fn finish(&mut self, finish: Finish, cx: &mut Context) {
        let date = self.date;
        cx.update_progress(move |diary: &mut Diary| diary.enter(date, finish));
        *self = Self::new(date, cx);
    }

    /// The date's result in one line, for showing off.
    pub fn boast(&self, difficulty: Difficulty) -> Option<String> {
        let Finish { milliseconds, placements, hints } = self.first?;
        Some(format!(
            "Jigsaw {} {}: {}, {}, {}, streak {}",
            self.date,
            difficulty.name(),
            text::clock(Duration::from_millis(milliseconds)),
            text::count(placements, "placement"),
            text::count(hints, "hint"),
            self.streak,
        ))
    }
}
