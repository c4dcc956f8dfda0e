//! The list of a repertoire's chapters, and the line that is being practised.

use std::ops::Range;
use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::chapter::Chapter;
use super::practice::Practice;
use super::queue::Queue;
use super::reading::Repertoire;
use super::schedule::{Schedule, Tally};
use crate::game::{Context, Event, HelpPage, Screen, Status};
use crate::games::chess::components::ExerciseBoard;
use crate::games::chess::progress::ProgressSection;
use crate::games::chess::study::drills::{DrillList, Exit, ListEntry, preview};
use crate::games::chess::view::Tone;
use crate::text;
use crate::ui::widgets::heading;
use crate::ui::{Canvas, Role};

/// The board beside the list shows a chapter after no more plies than this.
const PREVIEW_PLIES: usize = 6;

/// What a row of the list stands for.
enum Row {
    Chapters(Range<usize>, Tally),
    /// An index into the repertoire's faults.
    Fault(usize),
}

/// The row of the list that is being practised. The schedule leads from there to the move that was asked for.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Unfinished {
    repertoire: String,
    chapters: Option<Range<usize>>,
}

impl ProgressSection for Unfinished {
    const KEY: &'static str = "unfinished_opening";
}

pub struct RepertoireDrill {
    repertoire: Arc<Repertoire>,
    today: Date,
    rows: Vec<Row>,
    list: DrillList,
    preview: ExerciseBoard,
    practice: Option<Practice>,
}

impl RepertoireDrill {
    pub fn new(repertoire: &Arc<Repertoire>, cx: &mut Context) -> Self {
        repertoire.fault_notice().into_iter().for_each(|notice| cx.notify(notice));
        let (list, unfinished) = (Self::listing(repertoire, 0, cx), Unfinished::load(cx));
        let wanted = unfinished.chapters.filter(|_| unfinished.repertoire == repertoire.title);
        let is_wanted = |row: &Row| matches!(row, Row::Chapters(chapters, tally) if Some(chapters) == wanted.as_ref() && !tally.is_done());
        let Some(index) = list.rows.iter().position(is_wanted) else { return list };
        let mut screen = Self::listing(repertoire, index, cx);
        screen.practise(cx);
        screen
    }

    fn practise(&mut self, cx: &mut Context) {
        if let Row::Chapters(chapters, _) = self.chosen() {
            self.remember(Some(chapters.clone()), cx);
            let queue = Queue::new(&self.repertoire, chapters.clone(), Schedule::load(cx), (cx.today)());
            self.practice = Some(Practice::new(queue, cx));
        }
    }

    fn remember(&self, chapters: Option<Range<usize>>, cx: &mut Context) {
        let unfinished = Unfinished { repertoire: self.repertoire.title.clone(), chapters };
        Unfinished::update(cx, move |stored| stored.clone_from(&unfinished));
    }

    fn listing(repertoire: &Arc<Repertoire>, chosen: usize, cx: &Context) -> Self {
        let (schedule, today, chapters) = (Schedule::load(cx), (cx.today)(), &repertoire.chapters);
        let row = |range: Range<usize>, heading: String, name: &str| {
            let cards =
                chapters[range.clone()].iter().flat_map(|chapter| &chapter.own_moves).map(|own| own.card);
            let tally = schedule.tally(cards, today);
            (Row::Chapters(range, tally), ListEntry { heading, name: name.into(), note: note(tally) })
        };
        let all = (chapters.len() > 1).then(|| row(0..chapters.len(), String::new(), "All chapters"));
        let each = chapters.iter().enumerate().map(|(index, chapter)| {
            let colour = chapter.tree.variant().player_name(chapter.player);
            row(index..index + 1, format!("As {colour}"), &chapter.name)
        });
        let faults = repertoire.faults.iter().enumerate().map(|(index, fault)| {
            let heading = if fault.is_skipped { "Skipped" } else { "Cut short" };
            let note = (format!("game {}", fault.number), Role::Bad);
            (Row::Fault(index), ListEntry { heading: heading.into(), name: fault.name.clone(), note })
        });
        let (rows, entries): (Vec<_>, _) = all.into_iter().chain(each).chain(faults).unzip();
        let preview = preview_of(&rows[chosen], chapters, cx);
        let list = DrillList::new(entries, chosen);
        Self { repertoire: Arc::clone(repertoire), today, rows, list, preview, practice: None }
    }

    fn chosen(&self) -> &Row {
        &self.rows[self.list.chosen()]
    }

    fn handle_list(&mut self, event: &Event, cx: &mut Context) {
        let before = self.list.chosen();
        if self.list.handle(event) {
            self.practise(cx);
        } else if self.list.chosen() != before {
            self.preview = preview_of(self.chosen(), &self.repertoire.chapters, cx);
        }
    }

    fn list_prompt(&self) -> (String, Tone) {
        match self.chosen() {
            Row::Fault(index) => (self.repertoire.faults[*index].text(), Tone::Refusal),
            Row::Chapters(_, tally @ Tally { next_review: Some(day), .. }) if tally.is_done() => {
                let when = match (*day - self.today).get_days() {
                    1 => "tomorrow".into(),
                    days => format!("in {days} days"),
                };
                let known = text::count(tally.known, "move");
                (format!("{known} known. The next review is {when}, but you can practise now."), Tone::Good)
            }
            Row::Chapters(_, tally) => (format!("Your moves here: {tally}."), Tone::Plain),
        }
    }
}

fn note(tally: Tally) -> (String, Role) {
    match tally {
        Tally { due: 0, new: 0, .. } => ("✓".into(), Role::Good),
        Tally { due: 0, new, .. } => (format!("{new} new"), Role::Dim),
        Tally { due, .. } => (format!("{due} due"), Role::Yellow),
    }
}

fn preview_of(row: &Row, chapters: &[Chapter], cx: &Context) -> ExerciseBoard {
    let (chapter, plies) = match row {
        Row::Chapters(range, _) if range.len() == 1 => (&chapters[range.start], PREVIEW_PLIES),
        _ => (&chapters[0], 0),
    };
    preview(chapter.tree.game_along(&chapter.trunk(plies)), chapter.player, cx)
}

impl Screen for RepertoireDrill {
    fn status(&self, cx: &Context) -> Status {
        match &self.practice {
            Some(practice) => Status { can_cancel: true, ..practice.status(cx) },
            None => DrillList::screen_status(self.preview.pane.min_size()),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        let Some(practice) = &mut self.practice else { return self.handle_list(&event, cx) };
        let Some(exit) = practice.handle(&event, cx) else { return };
        match self.practice.take().map(Practice::into_queue) {
            Some(queue) if exit == Exit::ToNext && !queue.is_finished() => {
                self.practice = Some(Practice::new(queue, cx));
            }
            _ => {
                self.remember(None, cx);
                *self = Self::listing(&self.repertoire, self.list.chosen(), cx);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if let Some(practice) = &self.practice {
            return practice.draw(canvas);
        }
        let layout = self.preview.layout(canvas);
        heading(canvas, layout.heading, "Openings", &self.repertoire.title);
        let title = match self.repertoire.faults.iter().filter(|fault| fault.is_skipped).count() {
            0 => "Chapters".into(),
            skipped => format!("Chapters, {skipped} skipped"),
        };
        self.list.draw(canvas, layout.side, &title);
        self.preview.draw(canvas, &layout, self.list_prompt(), "");
    }

    fn help(&self) -> Vec<HelpPage> {
        super::help()
    }
}
