//! What sets one mode's screen apart from the others.

use std::time::Duration;

use super::table::{Hand, Table};
use crate::game::{Context, Outcome, Score};
use crate::games::jigsaw::controls::Action;
use crate::games::jigsaw::record::SavedGame;
use crate::games::jigsaw::rules::{Cell, Grid, Refusal};
use crate::games::jigsaw::view::{Board, Figures, Message, Plan, Tint, Waiting};
use crate::ui::{Keymap, Scope};

/// Whether an input was taken. If not, the player is told why.
pub type Reply = Result<(), Refusal>;

pub trait Mode: 'static {
    /// Its value for `--mode`.
    fn id(&self) -> &'static str;

    fn plan(&self) -> Plan;

    /// The controls during play.
    fn scope(&self) -> Scope;

    /// Whether the rules have ended the game, and with which controls.
    fn finished(&self) -> Option<Scope>;

    /// The piece of this slot as it would come into the hand, if there is one.
    fn take(&self, slot: usize) -> Option<Hand>;

    /// Whether a stored hand belongs to this game.
    fn may_hold(&self, hand: Hand) -> bool {
        self.take(hand.slot).is_some_and(|own| own.shape == hand.shape)
    }

    /// Changes the piece in the hand.
    fn pick(&mut self, slot: usize, table: &mut Table) -> Reply {
        table.hand = self.take(slot).ok_or(Refusal::NoSuchPiece)?;
        Ok(())
    }

    /// The slot of a placed piece that can be picked up again at `cell`.
    fn slot_on(&self, _cell: Cell) -> Option<usize> {
        None
    }

    /// Any action but moving the hand, picking a piece and ending the game.
    fn act(&mut self, action: Action, table: &mut Table, cx: &mut Context) -> Reply;

    /// The mouse has let go of the piece, which lies on the board or else is back in the tray.
    fn dropped(&mut self, _table: &mut Table, _cx: &mut Context) -> Reply {
        Ok(())
    }

    /// A cell was clicked that holds nothing to pick up.
    fn clicked(&mut self, cell: Cell, table: &mut Table, _cx: &mut Context) -> Reply {
        table.hand.jump(cell, self.plan().side);
        Ok(())
    }

    /// Acts on the answer of a job, if there is one.
    fn listen(&mut self, _table: &mut Table) -> Option<Reply> {
        None
    }

    /// Follows the game's name in the heading.
    fn detail(&self) -> String {
        self.id().into()
    }

    fn board(&self, hand: Option<Hand>) -> Board;

    fn tray(&self) -> Vec<Option<Waiting>>;

    fn tint(&self, hand: Hand) -> Tint;

    fn figures(&self) -> Figures;

    /// The buttons during play.
    fn buttons(&self) -> Vec<(Action, &'static str)>;

    /// What the footer offers during play, besides the arrows.
    fn offers(&self, action: Action, hand: Hand) -> bool;

    /// What the game is waiting for, or how it finished.
    fn prompt(&self, hand: Hand, keys: &Keymap) -> Message;

    /// Where it stands, for "Continue".
    fn summary(&self) -> String;

    fn has_progress(&self) -> bool;

    fn saved(&self) -> SavedGame;

    fn outcome(&self, time: Duration) -> Outcome;
}

/// The best result of a score table, as a figure.
pub fn best(table: &str, cx: &Context, show: impl Fn(Score) -> String) -> String {
    cx.bests.get(table).map_or_else(|| "–".into(), |best| show(best.score))
}

/// What to do next with the piece in the hand; `fits` says it for a piece that may stay where it lies.
pub fn guide(grid: Grid, hand: Hand, fits: String) -> Message {
    Message::plain(match hand.placement().and_then(|placement| grid.check(placement)) {
        Ok(_) => fits,
        Err(Refusal::OffBoard) => "Drag the piece to the board, or use the arrows.".into(),
        Err(_) => "Move the piece to free cells.".into(),
    })
}

pub fn how_to_place(keys: &Keymap) -> String {
    format!("{} or a click on the piece places it.", keys.label(Action::Place))
}

/// Figures in the form that an [`Outcome`] takes.
pub fn reported(figures: impl IntoIterator<Item = (&'static str, String)>) -> Vec<(String, String)> {
    figures.into_iter().map(|(label, value)| (label.into(), value)).collect()
}
