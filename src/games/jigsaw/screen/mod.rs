//! The screen that all modes share. It moves the hand; a [`Mode`] makes the moves.

mod blocks;
mod classic;
mod daily;
mod mode;
mod mouse;
mod puzzle;
mod table;

use std::time::Duration;

use ratatui::layout::Rect;

pub use blocks::BlocksMode;
pub use classic::ClassicMode;
pub use puzzle::PuzzleMode;
pub use table::{Clock, Hand};

use self::mode::{Mode, Reply};
use self::mouse::Gesture;
use self::table::Table;
use super::controls::{self, Action};
use super::help;
use super::record::{Damage, Saved, Sitting};
use super::rules::{Cell, Refusal};
use super::view::{self, Held, Layout, Message, Scene, Spot, TrayKind};
use crate::game::{Aid, Context, Event, HelpPage, Navigation, Outcome, Progress, Screen, Snapshot, Status};
use crate::ui::{Canvas, Controls, Keymap, Role, Scope};

pub struct JigsawScreen<M> {
    mode: M,
    table: Table,
    gesture: Option<Gesture>,
    chosen_seed: bool,
}

impl<M: Mode> JigsawScreen<M> {
    pub fn new(mode: M, Sitting { hand, clock, chosen_seed }: Sitting) -> Result<Self, Damage> {
        let hand = hand.or_else(|| mode.take(0)).ok_or(Damage::Hand)?;
        if !mode.may_hold(hand) || hand.hangs_over(mode.plan().side) {
            return Err(Damage::Hand);
        }
        if mode.finished().is_some() && !clock.is_stopped() {
            return Err(Damage::Clock);
        }
        Ok(Self {
            mode,
            table: Table { hand, clock, notice: None, effect: None },
            gesture: None,
            chosen_seed,
        })
    }

    fn is_finished(&self) -> bool {
        self.mode.finished().is_some()
    }

    fn play(&mut self, action: Action, cx: &mut Context) -> Reply {
        if action == Action::Turn {
            return self.turn(cx);
        }
        self.let_go();
        match action {
            Action::Left => self.step(0, -1),
            Action::Right => self.step(0, 1),
            Action::Up => self.step(-1, 0),
            Action::Down => self.step(1, 0),
            Action::Pick(slot) => return self.mode.pick(slot, &mut self.table),
            Action::NextPiece => return self.pick_first_of(self.slots_after_hand()),
            Action::PreviousPiece => return self.pick_first_of(self.slots_after_hand().rev()),
            Action::Pause => cx.navigate(Navigation::Pause),
            Action::End => self.table.clock.stop(cx.now),
            _ => return self.mode.act(action, &mut self.table, cx),
        }
        Ok(())
    }

    /// What can still be done beside the results. After End Game, undo only returns to the game.
    fn play_on(&mut self, action: Action, cx: &mut Context) -> Reply {
        if matches!(action, Action::Undo | Action::Copy) && self.is_finished() {
            self.mode.act(action, &mut self.table, cx)?;
        }
        if action == Action::Undo && !self.is_finished() {
            self.table.clock.restart(cx.now);
        }
        Ok(())
    }

    fn step(&mut self, rows: i16, columns: i16) {
        self.table.hand.step(Cell::new(rows, columns), self.mode.plan().side);
    }

    fn slots_after_hand(&self) -> impl DoubleEndedIterator<Item = usize> + use<M> {
        let (slot, slots) = (self.table.hand.slot, self.mode.tray().len());
        (1..slots).map(move |step| (slot + step) % slots)
    }

    fn pick_first_of(&mut self, mut slots: impl Iterator<Item = usize>) -> Reply {
        let slot = slots.find(|&slot| self.mode.take(slot).is_some()).ok_or(Refusal::LastPiece)?;
        self.mode.pick(slot, &mut self.table)
    }

    fn conclude(&mut self, reply: Reply, cx: &Context) {
        if let Err(refusal) = reply {
            self.table.notice = Some(Message::new(refusal, Role::Bad));
        }
        if self.is_finished() {
            self.table.clock.stop(cx.now);
        }
    }

    /// The hand, or where it came from if the mouse holds it where it cannot stay.
    fn hand_at_rest(&self) -> Hand {
        let hand = self.table.hand;
        let may_stay =
            self.gesture.is_none() || hand.corner.is_some() && !hand.hangs_over(self.mode.plan().side);
        if may_stay { hand } else { self.mode.take(hand.slot).unwrap_or(hand) }
    }

    fn held(&self) -> Held {
        let Hand { slot, shape, corner } = self.table.hand;
        let spot = match (corner, self.gesture) {
            (Some(corner), _) => Spot::Board(corner),
            (None, Some(Gesture::Drag(drag))) if drag.has_moved => Spot::Air(drag.pointer, drag.handle),
            (None, _) => Spot::Tray,
        };
        Held { slot, shape, tint: self.mode.tint(self.table.hand), spot }
    }

    fn message(&self, keys: &Keymap) -> Message {
        match &self.table.notice {
            Some(notice) => notice.clone(),
            None if self.is_over() && !self.is_finished() => Message::plain(format!(
                "Ended by mistake? Undo ({}) returns to the game.",
                keys.label(Action::Undo)
            )),
            None => self.mode.prompt(self.table.hand, keys),
        }
    }

    fn buttons(&self) -> Vec<(Action, &'static str)> {
        match self.scope() {
            controls::RESULTS if self.is_finished() => vec![(Action::Undo, "Undo")],
            controls::RESULTS => vec![(Action::Undo, "Back to the game")],
            controls::DAILY_SOLVED => vec![(Action::Copy, "Copy result")],
            controls::SOLVED => Vec::new(),
            _ => self.mode.buttons(),
        }
    }

    fn layout(&self, area: Rect) -> Layout {
        let layout = Layout::new(area, self.mode.plan());
        if self.is_over() { layout.with_results() } else { layout }
    }

    fn scene(&self, canvas: &Canvas) -> Scene {
        let is_playing = !self.is_over();
        Scene {
            detail: self.mode.detail(),
            clock: self.table.clock.time(canvas.now),
            board: self.mode.board(is_playing.then_some(self.table.hand)),
            tray: self.mode.tray(),
            held: is_playing.then(|| self.held()),
            effect: self.table.effect,
            figures: self.mode.figures(),
            buttons: self.buttons(),
            message: self.message(canvas.keys),
        }
    }
}

impl<M: Mode> Screen for JigsawScreen<M> {
    fn status(&self, cx: &Context) -> Status {
        Status {
            controls: Controls::of(self.scope(), |action| self.in_footer(action)),
            progress: if self.is_over() {
                Progress::Over { results: self.layout(cx.area).figures }
            } else {
                Progress::TurnBased
            },
            can_cancel: self.can_step_back(),
            next_wake: self.next_wake(cx),
            min_size: self.mode.plan().min_size(),
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Control(..) => event.action().into_iter().for_each(|action| self.act(action, cx)),
            Event::Cancel => self.step_back(cx),
            Event::Tick => {}
            _ => self.handle_other(event, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let scene = self.scene(canvas);
        view::draw(canvas, &self.layout(canvas.area()), &scene);
    }

    fn help(&self) -> Vec<HelpPage> {
        help::pages(self.mode.id())
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let hand = Some(self.hand_at_rest());
        let sitting = Sitting { hand, clock: self.table.clock, chosen_seed: self.chosen_seed };
        let saved = Saved { game: self.mode.saved(), sitting };
        Some(Snapshot::new(self.mode.summary(), self.mode.has_progress(), saved))
    }

    fn outcome(&self, cx: &Context) -> Option<Outcome> {
        let mut outcome = self.is_over().then(|| self.mode.outcome(self.table.clock.time(cx.now)))?;
        outcome.aids.extend(self.chosen_seed.then_some(Aid::ChosenSeed));
        Some(outcome)
    }
}

impl<M: Mode> JigsawScreen<M> {
    pub fn scope(&self) -> Scope {
        if self.is_over() { self.mode.finished().unwrap_or(controls::RESULTS) } else { self.mode.scope() }
    }

    fn in_footer(&self, action: Action) -> bool {
        let is_arrow = matches!(action, Action::Left | Action::Right | Action::Up | Action::Down);
        is_arrow || self.is_over() || self.mode.offers(action, self.table.hand)
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        self.table.notice = None;
        let reply = if self.is_over() { self.play_on(action, cx) } else { self.play(action, cx) };
        self.conclude(reply, cx);
    }

    fn handle_other(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Pointer(pointer) if !self.is_over() => {
                let reply = self.point(pointer, cx);
                self.conclude(reply, cx);
            }
            Event::Answer => {
                if let Some(reply) = self.mode.listen(&mut self.table) {
                    self.let_go();
                    self.conclude(reply, cx);
                }
            }
            Event::Key(_) if !self.is_over() => {
                self.let_go();
                self.table.notice = Some(Message::plain("That key does nothing here: ? lists the keys."));
            }
            Event::Paused => self.let_go(),
            _ => {}
        }
    }

    /// Esc puts a loose piece back, except Classic's, which is saved where it rests.
    fn can_step_back(&self) -> bool {
        let hand = self.table.hand;
        !self.is_over()
            && self.mode.plan().tray != TrayKind::Window
            && self.mode.take(hand.slot) != Some(hand)
    }

    fn step_back(&mut self, _cx: &mut Context) {
        let hand = self.table.hand;
        self.table.hand = self.mode.take(hand.slot).unwrap_or(hand);
        (self.gesture, self.table.notice) = (None, None);
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        let frame = self.table.effect.and_then(|effect| effect.next_frame(cx.now));
        frame.into_iter().chain(self.table.clock.next_tick(cx.now)).min()
    }

    pub fn is_over(&self) -> bool {
        self.table.clock.is_stopped()
    }
}
