//! The moves of a game in numbered rows, with a column for each player.

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::{Layout, Offset, Rect};

use crate::games::chess::rules::{Letters, Move, Position, Variant};
use crate::text;
use crate::ui::widgets::{Emphasis, panel};
use crate::ui::{Canvas, Click, Role, Style};

const MAX_COLUMN_WIDTH: u16 = 14;

/// How far a list is scrolled. A screen keeps one; drawing moves it just enough to show the current move.
#[derive(Clone, Debug, Default)]
pub struct Scroll(Cell<usize>);

pub struct MoveList<'a> {
    pub variant: &'a Variant,
    /// The position before each move.
    pub positions: &'a [Position],
    pub moves: &'a [Move],
    /// How many of the moves the board shows as played.
    pub shown: usize,
    pub letters: Letters,
}

/// The click target of a move: the number of plies up to and including it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTarget(pub usize);

impl MoveList<'_> {
    /// Draws a panel with this title, once there are moves. Only the moves that show are formatted.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, title: &str, scroll: &Scroll) {
        if area.height < 3 || self.moves.is_empty() {
            return;
        }
        let inside = panel(canvas, area, title, Emphasis::Quiet);
        let rows = self.rows();
        let visible = self.visible(&rows, inside.height.into(), scroll);
        let last_number = rows.last().map_or(1, |row| self.positions[row.start].move_number());
        let number_width = text::width(&last_number.to_string()).max(2) + 1;
        let players = self.variant.players().len();
        let width = (inside.width.saturating_sub(number_width) / players as u16).min(MAX_COLUMN_WIDTH);
        let widths = [number_width].into_iter().chain(vec![width; players]);
        let columns = Layout::horizontal(widths).split(inside.rows().next().unwrap_or_default());
        for (plies, row) in rows[visible.clone()].iter().zip(0..) {
            let cell = |column: usize| columns[column] + Offset::new(0, row);
            canvas.text_right(cell(0), &format!("{}.", self.positions[plies.start].move_number()), Role::Dim);
            for ply in plies.clone() {
                let order =
                    self.positions[ply].turn().index() + players - self.variant.first_player().index();
                self.draw_move(canvas, cell(1 + order % players), ply);
            }
        }
        let before = rows[..visible.start].last().map(|row| ("▲", inside.y, row.end));
        let after = rows.get(visible.end).map(|row| ("▼", inside.bottom() - 1, row.start + 1));
        for (arrow, y, played) in before.into_iter().chain(after) {
            canvas.text(inside.right(), y, arrow, canvas.accent);
            canvas.on_click(Rect::new(inside.right(), y, 1, 1), Click::on(MoveTarget(played)));
        }
    }

    fn draw_move(&self, canvas: &mut Canvas, place: Rect, ply: usize) {
        let (position, width) = (&self.positions[ply], place.width);
        let name = self.variant.move_text(position, self.moves[ply], self.letters);
        let name = text::truncate(&name, width.saturating_sub(1));
        let mut style = Style::from(if ply < self.shown { Role::Text } else { Role::Dim });
        if ply + 1 == self.shown {
            style = Role::OnAccent.on(canvas.accent).bold().marked();
            let length = text::width(&name) + 2;
            canvas.tile(Rect { width: length.min(width), ..place }, ' ', style);
        }
        canvas.text(place.x + 1, place.y, &name, style);
        canvas.on_click(place, Click::on(MoveTarget(ply + 1)));
    }

    /// The moves of each numbered round.
    fn rows(&self) -> Vec<Range<usize>> {
        let before_moves = &self.positions[..self.moves.len().min(self.positions.len())];
        let rounds = before_moves.chunk_by(|a, b| a.move_number() == b.move_number());
        rounds.scan(0, |start, round| Some(std::mem::replace(start, *start + round.len())..*start)).collect()
    }

    fn visible(&self, rows: &[Range<usize>], height: usize, scroll: &Scroll) -> Range<usize> {
        let current = rows.partition_point(|row| row.end < self.shown);
        let context = usize::from(height > 2);
        let top = scroll
            .0
            .get()
            .min(current.saturating_sub(context))
            .max((current + 1 + context).saturating_sub(height));
        scroll.0.set(top.min(rows.len().saturating_sub(height)));
        scroll.0.get()..rows.len().min(scroll.0.get() + height)
    }
}
