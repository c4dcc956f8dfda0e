//! The playing screen.

mod actions;
mod browser;
mod draw;
mod effect;
mod errands;
mod keys;
mod listing;
mod mouse;
mod overlay;
mod prompt;
mod replies;
#[cfg(test)]
mod tests;
mod thinker;

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::Rect;

pub use actions::Action;
pub use prompt::commands_page;

use self::browser::Browser;
use self::effect::Effect;
use self::errands::{Advice, Errand};
use self::mouse::Grip;
use self::overlay::Overlay;
use self::prompt::Message;
use self::thinker::Thinker;
use super::commands::{CommandLine, Desk, Question};
use super::computer::Engine;
use super::controls::{PLAY, RESULTS};
use super::rules::{Cell, Cursor, Move, Orientation, Position, Variant};
use super::table::{Entry, Seat, Table};
use super::view::{Layout, Scroll};
use super::{help, options};
use crate::game::{Context, Event, HelpPage, InputMode, Outcome, Progress, Screen, Snapshot, Status, Task};
use crate::ui::{Canvas, Controls, Look, Scope};

/// A click on the move list is an item from here on; lower ones are answers to questions.
const FIRST_MOVE_ITEM: usize = 100;

pub struct Play {
    desk: Desk,
    engine: Engine,
    thinker: Thinker,
    /// A hint or an answer to a draw offer. Both lapse when the game changes.
    advice: Option<Advice>,
    errands: Vec<Task<Errand>>,
    cursor: Cursor,
    grip: Option<Grip>,
    browser: Browser,
    overlay: Option<Overlay>,
    /// What workers have to ask. It waits until the player is not busy with something else.
    waiting_questions: VecDeque<Question>,
    line: CommandLine,
    message: Option<Message>,
    hint: Option<Move>,
    effect: Option<Effect>,
    shows_threats: bool,
    /// Whether game time runs. While it does not, the computer does not think.
    is_live: bool,
    scroll: Scroll,
    /// Kept for the results, which are placed without a canvas.
    look: Look,
}

impl Play {
    pub fn new(table: Table, cx: &mut Context) -> Self {
        table.terms.letters.iter().for_each(|letters| cx.settings.set(options::LETTERS, letters));
        table.terms.engine.iter().for_each(|engine| cx.settings.set(options::ENGINE, engine));
        let mut play = Self {
            engine: table.engine(),
            cursor: Cursor::at(first_cell(&table)),
            desk: Desk::new(table, options::letters(&cx.settings)),
            thinker: Thinker::Idle,
            advice: None,
            errands: Vec::new(),
            grip: None,
            browser: Browser::default(),
            overlay: None,
            waiting_questions: VecDeque::new(),
            line: CommandLine::default(),
            message: None,
            hint: None,
            effect: None,
            shows_threats: options::shows_threats(&cx.settings),
            is_live: false,
            scroll: Scroll::default(),
            look: cx.look.clone(),
        };
        play.face_the_mover(cx);
        play
    }

    fn table(&self) -> &Table {
        &self.desk.table
    }

    fn variant(&self) -> &Variant {
        self.table().variant()
    }

    fn view(&self) -> Orientation {
        self.variant().orientation_of(self.table().nearest)
    }

    fn layout(&self, area: Rect) -> Layout {
        Layout::new(area, &self.look, self.variant().board())
    }

    /// How many moves the board shows as played.
    fn shown_plies(&self) -> usize {
        self.browser.earlier().unwrap_or(usize::MAX).min(self.table().plies())
    }

    fn shown_position(&self) -> &Position {
        &self.table().game().positions()[self.shown_plies()]
    }

    /// Forgets all that was about the game as it stood before.
    fn game_changed(&mut self, cx: &Context) {
        (self.desk.entry, self.thinker) = (Entry::default(), Thinker::Idle);
        (self.advice, self.hint, self.grip, self.effect, self.message) = (None, None, None, None, None);
        let is_stale = |overlay: &mut Overlay| match overlay {
            Overlay::Promotion(_) => true,
            Overlay::Question(Question::Resign | Question::AgreeDraw, _) => self.desk.table.is_over(),
            _ => false,
        };
        self.overlay.take_if(is_stale);
        self.face_the_mover(cx);
    }

    fn face_the_mover(&mut self, cx: &Context) {
        let table = &mut self.desk.table;
        let mover = table.position().turn();
        if cx.settings.get(options::FLIP_EACH_TURN) == Some(true)
            && !table.is_over()
            && table.seat(mover) == Seat::Person
        {
            table.nearest = mover;
        }
    }

    /// Goes on with whatever does not wait for the player.
    fn carry_on(&mut self, cx: &mut Context) {
        if self.overlay.is_none()
            && let Some(question) = self.waiting_questions.pop_front()
        {
            self.ask(question);
        }
        self.run_computer(cx);
    }

    /// Lets the computer play the move that it has ready, and think about the next.
    fn run_computer(&mut self, cx: &mut Context) {
        if let Some((decision, _)) =
            self.thinker.decision().filter(|_| self.computer_due().is_some_and(|due| due <= cx.now))
        {
            let plies = self.table().plies();
            self.desk.table.follow(decision, cx.now);
            self.game_changed(cx);
            if cx.look.effects && self.table().plies() > plies {
                self.effect = Effect::of_last_move(self.table().game(), 0, cx.now);
            }
        }
        if self.is_live {
            self.thinker.start(&self.desk.table, &self.engine, cx);
        }
    }

    /// A move waits for the answer to a draw offer, which it would otherwise sweep away.
    fn computer_due(&self) -> Option<Duration> {
        self.thinker.decision().map(|(_, due)| due).filter(|_| self.advice.is_none())
    }

    fn pause(&mut self) {
        self.thinker.interrupt();
        (self.is_live, self.advice, self.grip) = (false, None, None);
    }
}

/// Where the cursor begins: on the first person's piece that can move and stands nearest the middle.
fn first_cell(table: &Table) -> Cell {
    let (variant, position) = (table.variant(), table.position());
    let board = variant.board();
    let pieces = position.occupied_by(table.acting_person().unwrap_or(position.turn()));
    let remoteness = |&cell: &Cell| {
        let is_stuck = variant.moves_from(position, cell).is_empty();
        (is_stuck, board.file(cell).abs_diff(board.files() / 2), board.rank(cell).abs_diff(board.ranks() / 2))
    };
    pieces.iter().min_by_key(remoteness).unwrap_or_default()
}

impl Screen for Play {
    fn status(&self, cx: &Context) -> Status {
        Status {
            controls: Controls::of(self.scope(), |action| self.in_footer(action)),
            input: if self.overlay.is_some() { InputMode::Text } else { InputMode::Commands },
            progress: if self.is_over() {
                Progress::Over { results: self.layout(cx.area).results_area() }
            } else if self.table().is_clock_running() {
                Progress::RealTime
            } else {
                Progress::TurnBased
            },
            can_cancel: self.overlay.is_some()
                || self.browser.earlier().is_some()
                || self.desk.entry.piece().is_some(),
            next_wake: self.next_wake(cx),
            min_size: Layout::min_size(self.variant().board()),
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
        self.draw_game(canvas);
    }

    fn draw_paused(&self, canvas: &mut Canvas) {
        self.draw_without_pieces(canvas);
    }

    fn help(&self) -> Vec<HelpPage> {
        let mut pages = help::pages(self.table().variant(), self.desk.letters);
        let is_typing = matches!(self.overlay, Some(Overlay::Line));
        pages.insert(if is_typing { 0 } else { pages.len().min(1) }, commands_page());
        pages
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(self.table().snapshot())
    }

    fn outcome(&self, _: &Context) -> Option<Outcome> {
        self.table().outcome()
    }
}

impl Play {
    pub fn scope(&self) -> Scope {
        match &self.overlay {
            Some(overlay) => overlay.scope(),
            None if self.table().is_over() => RESULTS,
            None => PLAY,
        }
    }

    fn in_footer(&self, action: Action) -> bool {
        self.offers(action)
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        self.message = None;
        self.perform(action, cx);
        self.carry_on(cx);
    }

    fn handle_other(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Key(key) if self.overlay.is_some() => self.work_overlay(key, cx),
            Event::Key(_) => self.explain_keys(cx),
            Event::Pointer(pointer) => self.point(pointer, cx),
            Event::Item(item) => self.click_item(item, cx),
            Event::Paste(text) => self.paste(&text, cx),
            Event::Answer => self.collect_answers(cx),
            Event::Click(target) => {
                if let Some(Overlay::Question(_, dialog)) = &self.overlay {
                    self.answer(dialog.click(&target), cx)
                }
            }
            Event::Control(..) | Event::Cancel | Event::Tick => {}
            Event::Paused => self.pause(),
            Event::Resumed => self.is_live = true,
        }
        self.carry_on(cx);
    }

    fn step_back(&mut self, cx: &mut Context) {
        (self.message, self.grip) = (None, None);
        match self.overlay.take() {
            Some(Overlay::Promotion(_)) => self.desk.entry = Entry::default(),
            Some(_) => {}
            None if self.browser.earlier().is_some() => self.browser = Browser::default(),
            None => self.desk.entry.step_back(),
        }
        self.carry_on(cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.desk.table.watch_flag(cx.now) {
            self.game_changed(cx);
        }
        self.browser.advance(self.desk.table.plies(), cx.now);
        self.carry_on(cx);
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        let frame = self.effect.as_ref().and_then(|effect| effect.next_frame(cx.now));
        [self.table().next_tick(cx.now), self.computer_due(), self.browser.next_step(), frame]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn is_over(&self) -> bool {
        self.table().is_over()
    }
}
