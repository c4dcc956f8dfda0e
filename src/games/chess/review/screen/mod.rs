//! One game on the screen: its moves, notes and variations, and what the computer makes of them.

mod actions;
mod chart;
mod menu;
mod notes;
mod saving;
mod view;
mod wording;

use std::cell::Cell;
use std::time::Duration;

use self::menu::Menu;
use self::saving::Saving;
use super::analysis::Analysis;
use super::controls::{Action, QUESTION};
use super::walk::Walk;
use super::{Preferences, help};
use crate::game::{Context, Event, HelpPage, InputMode, Screen, Status};
use crate::games::chess::computer::{Engine, LiveEvaluation};
use crate::games::chess::controls::REVIEW;
use crate::games::chess::pgn::{GameError, GameTree, ParsedGame};
use crate::games::chess::rules::Orientation;
use crate::games::chess::view::{Layout, Scroll, Tone};
use crate::ui::PointerKind;
use crate::ui::widgets::Dialog;
use crate::ui::{Canvas, Controls, Scope};

const AUTOPLAY_PACE: Duration = Duration::from_millis(900);

/// Clicked items are numbered from these: the line's moves, the chart's, and the choices at a fork.
const FIRST_MOVE: usize = 0;
const FIRST_CHARTED: usize = 1 << 24;
const FIRST_CHOICE: usize = 2 << 24;

/// What is open over the game.
enum Question {
    Menu(Menu),
    Saving(Saving),
    /// Answered with the mode to play in.
    PlayOn(Dialog<Option<&'static str>>),
}

/// It stands in for the usual prompt until the next key.
struct Message {
    text: String,
    tone: Tone,
}

pub struct Review {
    walk: Walk,
    preferences: Preferences,
    engine: Engine,
    /// Why the main line stops short, if it does.
    fault: Option<GameError>,
    /// Whether the game came with comments or variations, which then get a panel.
    has_notes: bool,
    view: Orientation,
    shows_threats: bool,
    /// When the next move plays by itself.
    autoplay: Option<Duration>,
    evaluation: Option<LiveEvaluation>,
    analysis: Option<Analysis>,
    question: Option<Question>,
    message: Option<Message>,
    scroll: Scroll,
    /// Which screenful of a long comment shows. Only drawing knows how many there are.
    comment_page: Cell<usize>,
}

impl Review {
    pub(super) fn new(game: GameTree, preferences: Preferences) -> Self {
        Self {
            engine: Engine::from_command(&preferences.engine),
            fault: None,
            has_notes: notes::has_any(&game),
            view: game.variant().orientation_of(game.variant().first_player()),
            shows_threats: preferences.shows_threats,
            autoplay: None,
            evaluation: None,
            analysis: None,
            question: None,
            message: None,
            scroll: Scroll::default(),
            comment_page: Cell::new(0),
            walk: Walk::new(game),
            preferences,
        }
    }

    /// A bad game opens at its fault, if it has any moves before that.
    pub(super) fn of_entry(entry: ParsedGame, preferences: Preferences) -> Result<Self, GameError> {
        let mut review = Self::new(entry.game, preferences);
        match (entry.error, entry.warning) {
            (Some(error), _) if review.walk.is_at_end() => return Err(error),
            (Some(error), _) => {
                review.walk.go_to(review.walk.node_after(usize::MAX));
                review.fault = Some(error);
            }
            (None, Some(warning)) => {
                review.say(format!("A variation stops short at {warning}."), Tone::Refusal)
            }
            (None, None) => {}
        }
        Ok(review)
    }

    fn say(&mut self, text: impl Into<String>, tone: Tone) {
        self.message = Some(Message { text: text.into(), tone });
    }

    fn is_analysing(&self) -> bool {
        self.analysis.as_ref().is_some_and(Analysis::is_running)
    }

    /// An outside engine takes one question at a time, so the evaluation waits for the analysis.
    fn follow_position(&mut self, cx: &mut Context) {
        let is_analysing = self.is_analysing();
        match &mut self.evaluation {
            Some(evaluation) if is_analysing => evaluation.stop(),
            Some(evaluation) => evaluation.follow(cx, &self.walk.game()),
            None => {}
        }
    }

    fn take_answers(&mut self, cx: &mut Context) {
        let mut failure = self.evaluation.as_mut().and_then(LiveEvaluation::poll);
        if let Some(analysis) = self.analysis.as_mut().filter(|analysis| analysis.is_running()) {
            failure = analysis.poll(&mut self.walk.tree).or(failure);
            if analysis.is_complete() {
                let summary = analysis.summary(&self.walk.tree);
                self.say(summary, Tone::Good);
            }
            if !self.is_analysing() {
                self.follow_position(cx);
            }
        }
        if let Some(error) = failure {
            self.engine = Engine::built_in();
            cx.notify(error.fallback_notice());
        }
    }

    fn click(&mut self, item: usize, cx: &mut Context) {
        let target = match item {
            FIRST_CHOICE.. => self.walk.choices().get(item - FIRST_CHOICE).copied(),
            FIRST_CHARTED.. => {
                self.analysis.as_ref().and_then(|all| all.line().get(item - FIRST_CHARTED).copied())
            }
            _ => Some(self.walk.node_after(item - FIRST_MOVE)),
        };
        (self.message, self.autoplay) = (None, None);
        target.into_iter().for_each(|node| self.go_to(node, cx));
    }
}

impl Screen for Review {
    fn status(&self, _: &Context) -> Status {
        Status {
            controls: Controls::of(self.scope(), |action| self.in_footer(action)),
            input: if matches!(self.question, Some(Question::Saving(_))) {
                InputMode::Text
            } else {
                InputMode::Commands
            },
            can_cancel: self.can_step_back(),
            next_wake: self.autoplay,
            min_size: Layout::min_size(self.walk.variant().board()),
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Control(..) => event.action().into_iter().for_each(|action| self.act(action, cx)),
            Event::Cancel => self.step_back(cx),
            Event::Tick => self.advance(cx),
            _ => self.handle_other(event, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(self, canvas);
    }

    fn help(&self) -> Vec<HelpPage> {
        let mut pages = help::pages();
        pages.extend(crate::games::chess::help::pages(self.walk.tree.variant(), self.preferences.letters));
        pages
    }
}

impl Review {
    pub fn scope(&self) -> Scope {
        if self.question.is_some() { QUESTION } else { REVIEW }
    }

    fn in_footer(&self, action: Action) -> bool {
        let is_analysed = self.analysis.as_ref().is_some_and(|all| all.is_running() || all.is_complete());
        let is_in_variation = self.walk.way_out().is_some();
        match action {
            Action::StepBack | Action::StepForward | Action::Menu | Action::Evaluation => true,
            Action::EnterVariation => self.walk.variation().is_some(),
            Action::LeaveVariation => is_in_variation,
            Action::Analyse => !is_analysed && !is_in_variation,
            Action::PreviousMistake | Action::NextMistake => is_analysed && !is_in_variation,
            _ => false,
        }
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        self.perform(action, cx);
    }

    fn handle_other(&mut self, event: Event, cx: &mut Context) {
        if matches!(event, Event::Answer) {
            self.take_answers(cx);
        }
        match event {
            _ if self.question.is_some() => self.answer(&event, cx),
            Event::Item(item) => self.click(item, cx),
            Event::Paste(text) => self.open_pasted(&text, cx),
            Event::Pointer(pointer) if pointer.kind == PointerKind::WheelUp => self.perform(Action::Back, cx),
            Event::Pointer(pointer) if pointer.kind == PointerKind::WheelDown => {
                self.perform(Action::Forward, cx)
            }
            Event::Pointer(pointer) if pointer.kind == PointerKind::Down => {
                let layout = Layout::new(cx.area, &cx.look, self.walk.variant().board());
                if layout.grid.area.contains(pointer.position) {
                    let key = cx.keys.label(Action::PlayOn);
                    self.say(format!("To move the pieces, press {key} and play on from here."), Tone::Plain);
                }
            }
            _ => {}
        }
    }

    fn can_step_back(&self) -> bool {
        self.question.is_some()
            || self.is_analysing()
            || self.autoplay.is_some()
            || self.walk.way_out().is_some()
    }

    fn step_back(&mut self, cx: &mut Context) {
        if self.question.take().is_some() {
            return;
        }
        if self.is_analysing() {
            self.perform(Action::Analyse, cx);
        } else if self.autoplay.take().is_none() {
            self.perform(Action::LeaveVariation, cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.autoplay.is_some_and(|due| due <= cx.now) {
            self.go_to(self.walk.node_after(self.walk.shown() + 1), cx);
            self.autoplay = (!self.walk.is_at_end()).then_some(cx.now + AUTOPLAY_PACE);
        }
    }
}
