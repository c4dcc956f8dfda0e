//! The screen that deals one puzzle after another.

mod view;

use std::time::Duration;

use super::controls::PuzzleAction;
use super::help;
use super::progress::{DailyStreak, FirstTry, Progress};
use super::rating::Rating;
use super::round::Round;
use super::supply::{Occasion, Source, Supply};
use crate::game::{Context, Event, HelpPage, Navigation, Screen, Status};
use crate::games::chess::components::Entered;
use crate::games::chess::config::MatchOptions;
use crate::games::chess::controls::{PUZZLE_OVER, PUZZLES};
use crate::games::chess::progress::ProgressSection;
use crate::games::chess::study::analysis::{AnalysisBoard, ReviewOptions};
use crate::ui::{Canvas, Controls, Key};

/// Many players end a typed move with Enter, which must not take the result off the screen.
const LATE_ENTER: Duration = Duration::from_millis(700);

pub struct PuzzleScreen {
    supply: Supply,
    /// `None` while a file is being read, and after the last puzzle.
    round: Option<Round>,
    /// The stored figures, as of the last result.
    rating: Rating,
    streak: DailyStreak,
    /// The player's rating when this puzzle was dealt.
    rating_before: u16,
    /// Of the puzzles since the screen was opened.
    results: Vec<FirstTry>,
    /// When a move was last played by its last character.
    typed_at: Option<Duration>,
}

impl PuzzleScreen {
    pub fn new(supply: Supply, cx: &mut Context) -> Self {
        let (rating, streak) = Default::default();
        let mut screen = Self {
            supply,
            round: None,
            rating,
            streak,
            rating_before: 0,
            results: Vec::new(),
            typed_at: None,
        };
        screen.deal(cx);
        screen
    }

    fn deal(&mut self, cx: &mut Context) {
        if let Some(skipped) = self.round.as_ref().filter(|round| !round.is_over()) {
            self.supply.save_round(&skipped.dealt, None, cx);
        }
        self.round = self.supply.next(cx).map(|dealt| Round::new(dealt, cx));
        self.read_progress(cx);
        self.rating_before = self.rating.value();
    }

    fn read_progress(&mut self, cx: &Context) {
        let (progress, variant) = (Progress::load(cx), &self.supply.variant);
        (self.rating, self.streak) = (progress.rating(variant), progress.daily_streak(variant));
    }

    /// Lets `act` change the round, and stores what that has decided at once, so that leaving undoes nothing.
    fn update_round(&mut self, cx: &mut Context, act: impl FnOnce(&mut Round, &mut Context)) {
        let Some(round) = &mut self.round else { return };
        let Some(before) = round.saved() else { return act(round, cx) };
        act(round, cx);
        let after = round.saved();
        if after.as_ref() == Some(&before) {
            return;
        }
        if let (None, Some(first_try)) = (before.first_try, round.first_try) {
            self.supply.record(&round.dealt, first_try, cx);
            self.results.push(first_try);
        }
        self.supply.save_round(&round.dealt, after, cx);
        if let Occasion::Daily(day) = round.dealt.occasion
            && round.is_over()
        {
            self.supply.record_daily(day, !round.was_shown_a_move, cx);
        }
        self.read_progress(cx);
    }

    fn collect_answers(&mut self, cx: &mut Context) {
        self.update_round(cx, |round, _| round.collect_search());
        if let Source::File(file) = &mut self.supply.source {
            file.poll(cx);
            if self.round.is_none() {
                self.deal(cx);
            }
        }
    }

    fn perform(&mut self, action: PuzzleAction, cx: &mut Context) {
        use PuzzleAction::*;
        let Some(round) = &mut self.round else { return self.go_on_after_last(action, cx) };
        match action {
            Hint | Solution if round.is_searching() => {}
            Hint => self.update_round(cx, |round, _| round.hint()),
            Solution => self.update_round(cx, |round, _| round.show_solution()),
            Next if self.typed_at.take().is_some_and(|time| cx.now < time + LATE_ENTER) => {}
            Skip | Next => {
                self.update_round(cx, |round, _| _ = round.first_try.get_or_insert(FirstTry::Skipped));
                self.deal(cx);
            }
            Back | Forward => round.browse(action == Forward, cx),
            Again => self.round = self.round.take().map(|round| round.again(cx)),
            Analyse => {
                let tree = round.attempt.puzzle.tree.clone();
                let options = ReviewOptions::new(tree.variant(), MatchOptions::default(), cx);
                let board = AnalysisBoard::new(tree, options).facing(round.attempt.solver);
                cx.navigate(Navigation::Open(Box::new(board.at(round.attempt.puzzle.start()))));
            }
            Flip => round.board.pane.flip(),
            CopyPosition => {
                let position = round.board.pane.variant().position_text(round.board.position());
                round.board.status.copy_position(position, cx);
            }
            Cursor(_) | Choose | NextChoice | PreviousChoice => {}
        }
    }

    fn go_on_after_last(&mut self, action: PuzzleAction, cx: &mut Context) {
        match &mut self.supply.source {
            _ if action != PuzzleAction::Next => {}
            Source::File(file) if file.is_reading() => {}
            Source::File(file) if file.has_found_any() => file.read_from_start(cx),
            _ => cx.navigate(Navigation::Leave),
        }
    }
}

impl Screen for PuzzleScreen {
    fn status(&self, cx: &Context) -> Status {
        use PuzzleAction::*;
        let Some(round) = &self.round else {
            let is_reading = self.supply.file().is_some_and(|file| file.is_reading());
            let mut controls =
                Controls::of(PUZZLE_OVER, |action: PuzzleAction| action == Next && !is_reading);
            controls.all.clone_from(&controls.in_footer);
            return Status { controls, ..Status::default() };
        };
        let scope = if round.is_over() { PUZZLE_OVER } else { PUZZLES };
        let is_in_footer =
            |action| matches!(action, Hint | Solution | Skip | Next | Back | Forward | Again | Analyse);
        round.board.screen_status(Controls::of(scope, is_in_footer), cx)
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match self.round.as_mut().map_or(Entered::Ignored, |round| round.board.handle(&event, cx)) {
            Entered::Move { played, was_dragged } => {
                self.typed_at = matches!(event, Event::Key(Key::Char(_))).then_some(cx.now);
                self.update_round(cx, |round, cx| round.play(played, was_dragged, cx))
            }
            Entered::Pending => {}
            Entered::Ignored if matches!(event, Event::Answer) => self.collect_answers(cx),
            Entered::Ignored => event.action().into_iter().for_each(|action| self.perform(action, cx)),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match &self.round {
            Some(round) => self.draw_round(canvas, round),
            None => self.draw_without_puzzle(canvas),
        }
    }

    fn help(&self) -> Vec<HelpPage> {
        let skipped = self.supply.file().and_then(|file| help::skipped_page(file.summary.as_ref()?));
        let panes = self.round.iter().map(|round| &round.board.pane);
        let rules = panes.flat_map(|pane| crate::games::chess::help::pages(pane.variant(), pane.letters));
        [help::page()].into_iter().chain(skipped).chain(rules).collect()
    }
}
