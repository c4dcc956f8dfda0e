//! Takes a move in any position, by cursor, mouse or typing.
//!
//! A screen lists the cursor's controls in its own table, calls [`super::free_move_letters`] when it opens, and
//! offers each input to [`MoveInput::handle`] before it looks at it itself.

use super::{
    BoardPane, Gesture, MOVE, Modal, ModalKey, Mouse, PromotionChooser, StatusLine, Typed, Typing,
    TypingContext,
};
use crate::game::{Context, Event, InputMode};
use crate::games::chess::controls;
use crate::games::chess::matches::MoveEntry;
use crate::games::chess::rules::{Arrow, Cell, Kind, Move, Position, ReadMoveError, Setup};
use crate::games::chess::view::{Marks, Tone};
use crate::ui::{Action, Canvas, Control, Controls, PointerKind};

/// The keys that enter a move with the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorAction {
    Step(Arrow),
    Choose,
    NextChoice,
    PreviousChoice,
}

impl Action for CursorAction {
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::Step(Arrow::Left), controls::LEFT),
        (Self::Step(Arrow::Up), controls::UP),
        (Self::Step(Arrow::Down), controls::DOWN),
        (Self::Step(Arrow::Right), controls::RIGHT),
        (Self::Choose, controls::CHOOSE),
        (Self::NextChoice, controls::NEXT_CHOICE),
        (Self::PreviousChoice, controls::PREVIOUS_CHOICE),
    ];
}

/// What came of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entered {
    /// The event is the screen's to handle.
    Ignored,
    /// The event was used, and the move is not finished.
    Pending,
    /// A legal move. One that `was_dragged` is on its square already, and needs no animation.
    Move { played: Move, was_dragged: bool },
}

#[derive(Default)]
pub struct MoveInput {
    entry: MoveEntry,
    typing: Typing,
    mouse: Mouse,
    promotion: Modal<Kind>,
}

impl MoveInput {
    /// Puts the piece down. Call it when the position changes. Text that is being typed stays.
    pub fn reset(&mut self) {
        (self.entry, self.promotion) = (MoveEntry::default(), Modal::default());
    }

    /// Whether a move has been begun, which Esc would take back.
    pub fn is_active(&self) -> bool {
        self.typing.is_active() || self.entry.piece().is_some()
    }

    /// The controls that replace the screen's while a move is typed or a promotion is chosen.
    pub fn controls(&self) -> Option<Controls> {
        self.promotion
            .controls()
            .or_else(|| self.typing.is_active().then(|| Controls::of::<ModalKey>(MOVE, |_| true)))
    }

    pub fn input_mode(&self) -> InputMode {
        self.promotion.input_mode()
    }

    /// For a screen that takes no move now: whether `event` is only the Enter or `+` after the last typed one.
    pub fn swallows(&mut self, event: &Event, cx: &Context) -> bool {
        self.typing.handle(event, false, cx.now) != Typed::Ignored
    }

    /// A refusal is explained in `status`.
    pub fn handle(
        &mut self,
        event: &Event,
        position: &Position,
        board: &mut BoardPane,
        status: &mut StatusLine,
        cx: &mut Context,
    ) -> Entered {
        let step = match event {
            Event::Cancel if self.promotion.is_open() => {
                self.reset();
                Ok(None)
            }
            _ if self.promotion.is_open() => {
                Ok(self.promotion.handle(event, cx).and_then(|kind| self.entry.promotion_to(kind)))
            }
            _ => match self.step(event, position, board, cx) {
                Some(step) => step,
                None => return Entered::Ignored,
            },
        };
        match step {
            Ok(Some(played)) => {
                self.reset();
                let was_dragged = matches!(event, Event::Pointer(pointer) if pointer.kind == PointerKind::Up);
                return Entered::Move { played, was_dragged };
            }
            Ok(None) => self.offer_promotions(position, board),
            Err(error) => status.error(error),
        }
        Entered::Pending
    }

    /// `None` if the event is no part of a move.
    fn step(
        &mut self,
        event: &Event,
        position: &Position,
        board: &mut BoardPane,
        cx: &Context,
    ) -> Option<Step> {
        let typed = self.typing.handle(event, true, cx.now);
        if typed != Typed::Ignored {
            return Some(self.type_key(typed, position, board, cx));
        }
        match *event {
            Event::Cancel if self.entry.piece().is_some() => {
                board.drag = None;
                self.entry.step_back();
            }
            Event::Pointer(pointer)
                if matches!(pointer.kind, PointerKind::WheelUp | PointerKind::WheelDown) =>
            {
                return None;
            }
            Event::Pointer(pointer) => {
                let gesture = self.mouse.handle(pointer, board, self.entry.current_cell(), cx);
                return Some(gesture.map_or(Ok(None), |gesture| self.follow(gesture, position, board)));
            }
            _ => match event.action()? {
                CursorAction::Step(arrow) => board.step_cursor(arrow),
                CursorAction::Choose => return Some(self.choose(board.cursor(), position, board)),
                action => {
                    let choices = self.entry.choices(board.variant(), position);
                    board.cycle_cursor(choices, action == CursorAction::NextChoice);
                }
            },
        }
        Some(Ok(None))
    }

    fn type_key(&mut self, typed: Typed, position: &Position, board: &BoardPane, cx: &Context) -> Step {
        let (variant, letters) = (board.variant(), board.letters);
        let at = TypingContext { variant, position, entry: &self.entry, letters };
        let candidates = self.typing.candidates(at);
        match typed {
            Typed::Tab => self.typing.complete(at),
            // An ambiguous move stays, with its candidates listed.
            Typed::Character if candidates.is_complete => {
                if let Ok(played) = self.entry.read(variant, position, self.typing.text()) {
                    self.typing.played(cx.now);
                    return Ok(played);
                }
            }
            Typed::Enter => {
                let step =
                    match (self.entry.read(variant, position, self.typing.text()), &candidates.moves[..]) {
                        (Err(ReadMoveError::Unreadable(_)), &[only]) => Ok(Some(only)),
                        (step, _) => step,
                    };
                if step.is_ok() {
                    self.typing.clear()
                } else {
                    self.typing.refuse()
                }
                return step;
            }
            Typed::Character | Typed::Edited | Typed::Ignored => {}
        }
        Ok(None)
    }

    fn follow(&mut self, gesture: Gesture, position: &Position, board: &mut BoardPane) -> Step {
        match gesture {
            Gesture::Press(cell) => {
                let step = self.choose(cell, position, board);
                board.keep_drag_of(self.entry.current_cell().filter(|_| self.entry.promotions().is_empty()));
                step
            }
            Gesture::SecondClick(cell) if self.entry.is_jumping_past(cell) => Ok(None),
            Gesture::Drop { from, to } if self.entry.refuses_drop_on(to) => {
                Err(board.variant().why_illegal(position, from, to).into())
            }
            Gesture::SecondClick(cell) | Gesture::Drop { to: cell, .. } => self.choose(cell, position, board),
            Gesture::Cancel => {
                self.reset();
                Ok(None)
            }
        }
    }

    fn choose(&mut self, cell: Cell, position: &Position, board: &BoardPane) -> Step {
        Ok(self.entry.choose(board.variant(), position, cell)?)
    }

    fn offer_promotions(&mut self, position: &Position, board: &BoardPane) {
        let kinds: Vec<_> = self.entry.promotions().iter().filter_map(|choice| choice.promotion()).collect();
        if !kinds.is_empty() && !self.promotion.is_open() {
            let chooser = PromotionChooser::new(board.variant(), board.letters, position.turn(), kinds);
            self.promotion.open(chooser, |kind| kind);
        }
    }

    /// What the status line says while a move is under way.
    pub fn prompt(&self, position: &Position, board: &BoardPane) -> Option<(String, Tone)> {
        if self.typing.is_active() {
            return Some(self.typing.prompt(self.typing_context(position, board)));
        }
        let question = self.entry.question(board.variant(), position)?;
        Some((format!("{}: {question}", board.variant().player_name(position.turn())), Tone::Plain))
    }

    /// Adds the cursor and the move so far to `marks`, and returns the pieces as they are to be drawn.
    pub fn mark(&self, position: &Position, board: &BoardPane, marks: &mut Marks) -> Setup {
        marks.cursor = Some(board.cursor());
        let pieces = board.mark_entry(position, &self.entry, marks);
        if self.typing.is_active() {
            self.typing.mark_candidates(self.typing_context(position, board), marks);
        }
        pieces
    }

    /// Draws the promotion box, if it is open. Call it last.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.promotion.draw(canvas);
    }

    fn typing_context<'a>(&'a self, position: &'a Position, board: &'a BoardPane) -> TypingContext<'a> {
        TypingContext { variant: board.variant(), position, entry: &self.entry, letters: board.letters }
    }
}

/// The finished move, if there is one yet.
type Step = Result<Option<Move>, ReadMoveError>;
