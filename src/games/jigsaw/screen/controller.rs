//! The part of the screen that differs between the modes.

use std::time::Duration;

use super::state::{Selection, UiState};
use crate::game::{Context, Outcome, Snapshot, Verdict};
use crate::games::jigsaw::config::Mode;
use crate::games::jigsaw::controls::Action;
use crate::games::jigsaw::record::SavedUi;
use crate::games::jigsaw::rules::{AnyMove, Cell, Grid, MoveError};
use crate::games::jigsaw::view::{LayoutSpec, Message, Scene};
use crate::ui::Keymap;

/// The screen shows an error to the player.
pub type MoveResult = Result<(), MoveError>;

/// Makes a mode's moves, and describes its game to the view.
pub trait Controller {
    fn mode(&self) -> Mode;

    fn layout(&self) -> LayoutSpec;

    /// Whether the rules have ended the game, as opposed to the player.
    fn is_finished(&self) -> bool {
        false
    }

    /// The piece of this slot where the rules have it: in the tray, or placed on the board.
    fn piece(&self, slot: usize) -> Option<Selection>;

    /// Whether a stored selection belongs to this game.
    fn is_valid(&self, selection: Selection) -> bool {
        self.piece(selection.slot).is_some_and(|piece| piece.shape == selection.shape)
    }

    fn select(&mut self, slot: usize, ui: &mut UiState) -> MoveResult {
        ui.selection = self.piece(slot).ok_or(MoveError::NoSuchPiece)?;
        Ok(())
    }

    /// One of the moves made so far, counted from 0.
    fn move_at(&self, index: usize) -> Option<AnyMove>;

    /// Handles every action but moving the selection, selecting a piece and ending the game.
    fn on_action(&mut self, action: Action, ui: &mut UiState, cx: &mut Context) -> MoveResult;

    /// The mouse has released the selected piece, on the board or in the tray.
    fn on_drop(&mut self, _ui: &mut UiState, _cx: &mut Context) -> MoveResult {
        Ok(())
    }

    /// A cell was clicked that holds nothing to pick up.
    fn on_click(&mut self, cell: Cell, ui: &mut UiState, _cx: &mut Context) -> MoveResult {
        ui.selection.move_to(cell, self.layout().side);
        Ok(())
    }

    /// Takes a background job's answer, if there is one.
    fn poll(&mut self, _ui: &mut UiState) -> Option<MoveResult> {
        None
    }

    /// `selection` is `None` once the game is over.
    fn scene(&self, selection: Option<Selection>) -> Scene;

    /// Whether the footer lists `action` during play. The arrows always show.
    fn in_footer(&self, action: Action, selection: Selection) -> bool;

    /// What the game is waiting for, or how it finished.
    fn prompt(&self, selection: Selection, keys: &Keymap) -> Message;

    /// Whether this is a daily that already has its result.
    fn is_daily_done(&self) -> bool {
        false
    }

    fn snapshot(&self, ui: SavedUi) -> Snapshot;

    fn outcome(&self, time: Duration) -> Outcome;
}

/// Says what to do with the selected piece, unless it fits where it lies.
pub fn placement_prompt(grid: Grid, selection: Selection) -> Option<Message> {
    Some(Message::plain(match selection.placement().and_then(|placement| grid.check(placement)).err()? {
        MoveError::OffBoard => "Drag the piece to the board, or use the arrows.",
        _ => "Move the piece to free cells.",
    }))
}

pub fn place_prompt(keys: &Keymap) -> Message {
    Message::plain(format!("{} or a click on the piece places it.", keys.label(Action::Place)))
}

/// An outcome without a score, for each mode to complete.
pub fn game_over(table: &str, summary: String, time: Duration, figures: &[(&str, String)]) -> Outcome {
    Outcome {
        title: "Game Over".into(),
        message: String::new(),
        figures: figures.iter().map(|(label, value)| (label.to_string(), value.clone())).collect(),
        chart: None,
        table: table.into(),
        summary,
        verdict: Verdict::Played,
        score: None,
        time,
        again: Outcome::NEW_GAME,
        aids: Vec::new(),
    }
}
