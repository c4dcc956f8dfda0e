//! What the endgame and the opening drills share: their keys, a list beside a board, and a panel of text.

mod controls;
mod list;

use ratatui::layout::{Margin, Rect};

pub use self::controls::DrillAction;
use self::controls::ListAction;
pub use self::list::{DrillList, ListEntry};
use crate::game::Context;
use crate::games::chess::components::ExerciseBoard;
use crate::games::chess::controls::joined;
use crate::games::chess::rules::{Game, Player};
use crate::text;
use crate::ui::widgets::{Emphasis, panel};
use crate::ui::{Action, Canvas, Control, Role, take_top};

pub fn controls() -> Vec<&'static Control> {
    joined([DrillAction::controls(), ListAction::controls()])
}

/// A board that only shows a position.
pub fn preview(game: Game, player: Player, cx: &Context) -> ExerciseBoard {
    let mut board = ExerciseBoard::new(game, player, cx);
    board.takes_moves = false;
    board
}

/// Takes as many rows from the top of `column` as a panel with this text needs.
pub fn draw_lesson(canvas: &mut Canvas, column: &mut Rect, title: &str, lesson: &str) {
    let rows = text::wrap(lesson, column.width.saturating_sub(4)).len().min(column.height.into()) as u16;
    let inside = panel(canvas, take_top(column, (rows + 2).min(column.height)), title, Emphasis::Strong);
    canvas.paragraph(inside.inner(Margin::new(1, 0)), lesson, Role::Text);
}

/// Where the player wants to go from a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    ToList,
    ToNext,
}
