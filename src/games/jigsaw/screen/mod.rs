//! The screen that all modes on a board of cells share. It moves the selected piece, and a [`Controller`] makes the moves.

mod blocks;
mod classic;
mod controller;
mod daily;
mod level_list;
mod mouse;
mod puzzle;
mod race;
mod replay;
mod spectator;
mod state;

use ratatui::layout::Rect;

use self::blocks::BlocksController;
use self::classic::ClassicController;
use self::controller::{Controller, MoveResult};
use self::mouse::Gesture;
use self::puzzle::PuzzleController;
pub use self::race::RaceScreen;
pub use self::replay::{ReplayScreen, replay_buttons};
use self::state::UiState;
pub use self::state::{Clock, Selection};
use super::config::Mode;
use super::controls::{self, Action};
use super::help;
use super::record::{RecordError, Saved, SavedGame, SavedUi};
use super::rules::{AnyGame, Cell, MoveError};
use super::view::{self, Areas, LayoutSpec, Location, Message, Overlay, SelectedPiece};
use crate::game::{Aid, Context, Event, HelpPage, Navigation, Outcome, PlayState, Screen, Snapshot, Status};
use crate::ui::{Canvas, Controls, Keymap, Role, Scope};

pub struct JigsawScreen {
    controller: Box<dyn Controller>,
    ui: UiState,
    gesture: Option<Gesture>,
    chosen_seed: bool,
    /// See [`LayoutSpec::racers`].
    racers: usize,
}

/// A controller for a game that sets no record.
fn unranked_controller(game: AnyGame) -> Box<dyn Controller> {
    match game {
        AnyGame::Classic(game) => Box::new(ClassicController::unranked(game)),
        AnyGame::Blocks(game) => Box::new(BlocksController::unranked(*game)),
        AnyGame::Puzzle(puzzle) => Box::new(PuzzleController::unranked(puzzle)),
    }
}

/// The index that lies some rows and columns on, in a grid that wraps round. The last row may be short.
pub fn step_in_grid(index: usize, [down, right]: [i16; 2], columns: usize, length: usize) -> usize {
    let wrapped =
        |from: usize, step: i16, count: usize| (from + count).saturating_add_signed(step.into()) % count;
    let index = wrapped(index, right, length);
    (wrapped(index / columns, down, length.div_ceil(columns)) * columns + index % columns).min(length - 1)
}

impl Screen for JigsawScreen {
    fn status(&self, cx: &Context) -> Status {
        let (selection, is_over) = (self.ui.selection, self.is_over());
        let in_footer = |action| {
            is_over || matches!(action, Action::Move(_)) || self.controller.in_footer(action, selection)
        };
        let effect_frame = self.ui.effect.and_then(|effect| effect.next_frame(cx.now));
        let state = if is_over {
            PlayState::Over { results: self.areas(cx.area).stats }
        } else {
            PlayState::TurnBased
        };
        Status {
            controls: Controls::of(self.scope(), in_footer),
            state,
            // Esc puts a loose piece back, except in Classic, which saves it where it lies.
            can_cancel: !is_over && self.controller.mode() != Mode::Classic && self.put_back() != selection,
            next_wake: effect_frame.into_iter().chain(self.ui.clock.next_tick(cx.now)).min(),
            min_size: self.layout().min_size(),
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        let result = match (event.action(), event) {
            (Some(action), _) => {
                let is_warning_shown = self.ui.notice.take().is_some();
                self.ui.warned_of.take_if(|warned| !is_warning_shown || *warned != action);
                if self.is_over() { self.on_results_action(action, cx) } else { self.on_action(action, cx) }
            }
            (_, Event::Pointer(pointer)) if !self.is_over() => self.on_pointer(pointer, cx),
            (_, Event::Answer) => {
                let Some(result) = self.controller.poll(&mut self.ui) else { return };
                self.cancel_drag();
                result
            }
            (_, Event::Key(_)) if !self.is_over() => {
                self.ui.notice = Some(Message::plain("That key does nothing here: ? lists the keys."));
                return self.cancel_drag();
            }
            (_, Event::Cancel) => {
                return (self.ui.selection, self.gesture, self.ui.notice) = (self.put_back(), None, None);
            }
            (_, Event::Paused) => return self.cancel_drag(),
            _ => return,
        };
        if let Err(error) = result {
            self.ui.notice = Some(Message::new(error, Role::Bad));
        }
        if self.controller.is_finished() {
            self.ui.clock.stop(cx.now);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut scene = self.controller.scene(self.selection());
        match self.scope() {
            controls::RESULTS if self.controller.is_finished() => {
                scene.buttons = vec![(Action::Undo, "Undo")]
            }
            controls::RESULTS => scene.buttons = vec![(Action::Undo, "Back to the game")],
            controls::DAILY_SOLVED => scene.buttons = vec![(Action::Copy, "Copy result")],
            controls::LEVEL_SOLVED => {
                scene.buttons = vec![(Action::Retry, "Try again"), (Action::LevelList, "All levels")]
            }
            controls::SOLVED => scene.buttons.clear(),
            _ => {}
        }
        let overlay = self.overlay(canvas);
        view::draw(canvas, &self.areas(canvas.area()), &scene, &overlay);
    }

    fn help(&self) -> Vec<HelpPage> {
        help::pages(self.controller.mode())
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let selection = Some(self.selection_without_drag());
        let ui = SavedUi { selection, clock: self.ui.clock, chosen_seed: self.chosen_seed };
        let snapshot = self.controller.snapshot(ui);
        // A mere look at a daily that is done leaves nothing to continue.
        (snapshot.has_progress || self.is_over() || !self.controller.is_daily_done()).then_some(snapshot)
    }

    fn outcome(&self, cx: &Context) -> Option<Outcome> {
        let mut outcome = self.is_over().then(|| self.controller.outcome(self.ui.clock.time(cx.now)))?;
        outcome.aids.extend(self.chosen_seed.then_some(Aid::ChosenSeed));
        Some(outcome)
    }
}

impl JigsawScreen {
    pub fn new(Saved { game, ui }: Saved, cx: &Context) -> Result<Self, RecordError> {
        let controller: Box<dyn Controller> = match game {
            SavedGame::Classic { seed, moves } => Box::new(ClassicController::new(seed, &moves, cx)?),
            SavedGame::Blocks { seed, moves } => Box::new(BlocksController::new(seed, &moves, cx)?),
            SavedGame::DailyBlocks { date, moves } => Box::new(BlocksController::daily(date, &moves, cx)?),
            SavedGame::Puzzle(puzzle) => Box::new(PuzzleController::new(puzzle, cx)?),
        };
        Self::with_controller(controller, ui)
    }

    fn with_controller(controller: Box<dyn Controller>, ui: SavedUi) -> Result<Self, RecordError> {
        let SavedUi { selection, clock, chosen_seed } = ui;
        let is_valid =
            |&piece: &Selection| controller.is_valid(piece) && !piece.is_off_edge(controller.layout().side);
        let pieces = (0..controller.layout().slots).filter_map(|slot| controller.piece(slot));
        let first = pieces.min_by_key(|piece| piece.corner.is_some());
        let selection = selection.or(first).filter(is_valid).ok_or(RecordError::Selection)?;
        if controller.is_finished() && !clock.is_stopped() {
            return Err(RecordError::Clock);
        }
        let ui = UiState { selection, clock, notice: None, effect: None, warned_of: None };
        Ok(Self { controller, ui, gesture: None, chosen_seed, racers: 0 })
    }

    fn selection(&self) -> Option<Selection> {
        (!self.is_over()).then_some(self.ui.selection)
    }

    fn overlay(&self, canvas: &Canvas) -> Overlay {
        let selected =
            |Selection { slot, shape, .. }| SelectedPiece { slot, shape, location: self.location() };
        Overlay {
            clock: self.ui.clock.time(canvas.now),
            selected: self.selection().map(selected),
            effect: self.ui.effect,
            prompt: self.prompt(canvas.keys),
            notice: self.ui.notice.clone(),
            is_ranked: !self.chosen_seed && !self.is_over(),
            standings: Vec::new(),
        }
    }

    fn layout(&self) -> LayoutSpec {
        LayoutSpec { racers: self.racers, ..self.controller.layout() }
    }

    fn is_over(&self) -> bool {
        self.ui.clock.is_stopped()
    }

    fn scope(&self) -> Scope {
        match self.controller.mode() {
            mode if !self.is_over() => mode.info().scope,
            Mode::Puzzle(_) if self.controller.is_finished() => controls::SOLVED,
            Mode::Levels if self.controller.is_finished() => controls::LEVEL_SOLVED,
            Mode::Daily | Mode::DailyBlocks if self.controller.is_finished() => controls::DAILY_SOLVED,
            _ => controls::RESULTS,
        }
    }

    fn on_action(&mut self, action: Action, cx: &mut Context) -> MoveResult {
        if action != Action::Rotate {
            self.cancel_drag();
        }
        let layout = self.controller.layout();
        match action {
            Action::Move([rows, columns]) => self.ui.selection.step(Cell::new(rows, columns), layout.side),
            Action::Rotate => self.rotate(cx)?,
            Action::Select(slot) => self.controller.select(slot, &mut self.ui)?,
            Action::NextPiece => self.select_first(1..layout.slots)?,
            Action::PreviousPiece => self.select_first((1..layout.slots).rev())?,
            Action::Pause => cx.navigate(Navigation::Pause),
            Action::End => self.ui.clock.stop(cx.now),
            _ => self.controller.on_action(action, &mut self.ui, cx)?,
        }
        Ok(())
    }

    /// After End Game, undo takes no move back and only returns to the game.
    fn on_results_action(&mut self, action: Action, cx: &mut Context) -> MoveResult {
        if self.controller.is_finished() {
            self.controller.on_action(action, &mut self.ui, cx)?;
        }
        if action == Action::Undo && !self.controller.is_finished() {
            self.ui.clock.restart(cx.now);
        }
        Ok(())
    }

    /// Selects the first piece that lies one of `offsets` slots after the selected one.
    fn select_first(&mut self, offsets: impl Iterator<Item = usize>) -> MoveResult {
        let mut slots =
            offsets.map(|offset| (self.ui.selection.slot + offset) % self.controller.layout().slots);
        let slot = slots.find(|&slot| self.controller.piece(slot).is_some()).ok_or(MoveError::LastPiece)?;
        self.controller.select(slot, &mut self.ui)
    }

    /// The selected piece, back where the rules have it.
    fn put_back(&self) -> Selection {
        self.controller.piece(self.ui.selection.slot).unwrap_or(self.ui.selection)
    }

    fn location(&self) -> Location {
        match (self.ui.selection.corner, self.gesture) {
            (Some(corner), _) => Location::Board(corner),
            (None, Some(Gesture::Drag(drag))) if drag.has_moved => {
                Location::Pointer(drag.pointer, drag.handle)
            }
            (None, _) => Location::Tray,
        }
    }

    fn prompt(&self, keys: &Keymap) -> Message {
        if self.is_over() && !self.controller.is_finished() {
            return Message::plain(format!("Press {} to go back to the game.", keys.label(Action::Undo)));
        }
        self.controller.prompt(self.ui.selection, keys)
    }

    fn areas(&self, area: Rect) -> Areas {
        let areas = Areas::new(area, self.layout());
        if self.is_over() { areas.with_results() } else { areas }
    }
}
