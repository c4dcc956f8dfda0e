//! A file of puzzles while it is in use: the job that reads it, and what that has found.

use std::collections::VecDeque;
use std::sync::Arc;

use super::file::{FileQuery, Found, Summary};
use super::puzzle::{Puzzle, Row};
use crate::game::{Context, Task};
use crate::text::{count, shown};

pub struct OpenFile {
    query: FileQuery,
    task: Option<Task<Found>>,
    /// Of a table.
    pub sample: Vec<Arc<Row>>,
    problems: VecDeque<Puzzle>,
    /// Once the file has been read to its end.
    pub summary: Option<Summary>,
}

impl OpenFile {
    pub fn new(query: FileQuery, cx: &mut Context) -> Self {
        let mut file =
            Self { query, task: None, sample: Vec::new(), problems: VecDeque::new(), summary: None };
        file.read(cx);
        file
    }

    fn read(&mut self, cx: &mut Context) {
        let query = self.query.clone();
        self.task = Some(cx.spawn(move |worker| {
            query.read(worker.platform(), worker.cancelled(), &mut |found| worker.send(found))
        }));
    }

    pub fn read_from_start(&mut self, cx: &mut Context) {
        self.query.after_game = 0;
        self.read(cx);
    }

    pub fn name(&self) -> String {
        shown(self.query.path.file_name().unwrap_or_default())
    }

    pub fn is_reading(&self) -> bool {
        self.task.is_some()
    }

    pub fn has_found_any(&self) -> bool {
        let has_counted_any = self.summary.as_ref().is_some_and(|summary| summary.puzzles > 0);
        has_counted_any || !self.sample.is_empty() || !self.problems.is_empty()
    }

    /// Takes in what has arrived, and tells the player once of anything that was left out.
    pub fn poll(&mut self, cx: &mut Context) {
        while let Some(found) = self.task.as_ref().and_then(Task::answer) {
            match found {
                Found::Sample(rows) => self.sample = rows,
                Found::Problem(number, puzzle) => {
                    self.query.after_game = number;
                    self.problems.push_back(*puzzle);
                }
                Found::End(summary) => {
                    if self.summary.is_none() && summary.puzzles > 0 {
                        self.warning(&summary).into_iter().for_each(|warning| cx.notify(warning));
                    }
                    (self.task, self.summary) = (None, Some(summary));
                }
            }
        }
    }

    /// `None` while more are being read, and after the last.
    pub fn next_problem(&mut self, cx: &mut Context) -> Option<Puzzle> {
        let has_more = self.summary.as_ref().is_some_and(|summary| summary.last_game > self.query.after_game);
        if self.problems.is_empty() && has_more && !self.is_reading() {
            self.read(cx);
        }
        self.problems.pop_front()
    }

    fn warning(&self, summary: &Summary) -> Option<String> {
        let cut_short =
            summary.error.as_ref().map(|error| format!("{error}. The puzzles before that are used."));
        cut_short.or_else(|| Some(format!("{}: {}", self.name(), summary.skipped_text()?)))
    }
}

impl Summary {
    pub fn skipped_text(&self) -> Option<String> {
        let first = self.named.first()?;
        let others = if self.skipped > 1 { " The help lists more." } else { "" };
        Some(format!("skipped {}; {first}.{others}", count(self.skipped, "damaged puzzle")))
    }
}
