//! A lesson on the screen. The word in play has a screen of its own, which this one replaces word by word.

use super::Lesson;
use crate::game::{Context, Event, HelpPage, Outcome, PlayState, Screen, Snapshot, Status, Verdict};
use crate::games::hangman::controls::Action;
use crate::games::hangman::mode::GameMode;
use crate::games::hangman::rules;
use crate::games::hangman::screen::{HangmanScreen, ListViewer};
use crate::games::hangman::view::{self, MIN_SIZE};
use crate::text;
use crate::ui::Canvas;

const MAX_SUMMARY_TITLE_WIDTH: u16 = 19;

pub struct LessonScreen {
    pub lesson: Lesson,
    /// Once the lesson has ended, it still holds the last word.
    pub word: HangmanScreen,
}

impl LessonScreen {
    pub fn new(lesson: Lesson, list_viewer: Option<ListViewer>, cx: &Context) -> Self {
        let (info, round) = lesson.words[lesson.position.min(lesson.words.len() - 1)].clone();
        Self { lesson, word: HangmanScreen::new(info, Some(round), list_viewer, cx) }
    }

    fn go_on(&mut self, cx: &Context) {
        self.lesson.position += 1;
        if let Some((info, round)) = self.lesson.words.get(self.lesson.position).cloned() {
            self.word = HangmanScreen::new(info, Some(round), None, cx);
        }
    }
}

impl Screen for LessonScreen {
    fn status(&self, cx: &Context) -> Status {
        if !self.lesson.has_ended() {
            return self.word.status(cx);
        }
        let results = view::lesson::EndAreas::new(cx.area).results;
        Status { state: PlayState::Over { results }, min_size: MIN_SIZE, ..Status::default() }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        let Some((_, kept)) = self.lesson.words.get_mut(self.lesson.position) else { return };
        if event.action() == Some(Action::GoOn) && kept.is_over() {
            return self.go_on(cx);
        }
        self.word.handle(event, cx);
        if let Some(round) = self.word.round().filter(|round| round.turns().len() != kept.turns().len()) {
            kept.clone_from(round);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::lesson::draw(self, canvas);
    }

    fn help(&self) -> Vec<HelpPage> {
        self.word.help()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let lesson = &self.lesson;
        let has_progress = lesson.is_retry || lesson.words.iter().any(|(_, round)| !round.turns().is_empty());
        Some(Snapshot::new(format!("{}, {}", lesson.name(), lesson.place()), has_progress, lesson.record()))
    }

    fn outcome(&self, cx: &Context) -> Option<Outcome> {
        let lesson = &self.lesson;
        let missed = lesson.rounds_that_are(rules::Status::Lost).count();
        let hints = lesson.words.iter().filter(|(_, round)| round.hint_taken()).count();
        let figures =
            [("Found", lesson.found()), ("Hints bought", hints.to_string()), ("Time", text::clock(cx.now))];
        Some(Outcome {
            title: if lesson.is_retry { "End of the retry" } else { "End of the lesson" }.into(),
            message: match missed {
                0 => "You found every word!".into(),
                _ => format!("{} to try again, now or from Scores.", text::count(missed, "word")),
            },
            figures: figures.map(|(label, value)| (label.into(), value)).into(),
            chart: None,
            table: if lesson.is_retry { "Lesson, retry" } else { GameMode::Lesson.name() }.into(),
            summary: format!(
                "{}, {}",
                text::truncate(&lesson.title, MAX_SUMMARY_TITLE_WIDTH),
                lesson.found()
            ),
            verdict: Verdict::Played,
            score: None,
            time: cx.now,
            again: Some(if missed > 0 { "Retry missed" } else { "New lesson" }),
            aids: Vec::new(),
        })
    }
}
