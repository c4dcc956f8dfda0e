//! The moves of a game in numbered rows, with a column for each player.

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::Rect;

use crate::games::chess::rules::{Letters, Move, Position, Variant};
use crate::text;
use crate::ui::widgets::{Emphasis, panel};
use crate::ui::{Canvas, Click, Role, Style};

const WIDEST_COLUMN: u16 = 14;

/// How far a list is scrolled. A screen keeps one; drawing moves it just enough to show the current move.
#[derive(Clone, Debug, Default)]
pub struct Scroll(Cell<usize>);

/// A mark after a move, such as `?!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Annotation {
    pub sign: &'static str,
    pub role: Role,
}

pub struct MoveList<'a> {
    pub variant: &'a Variant,
    /// The position before each move.
    pub positions: &'a [Position],
    pub moves: &'a [Move],
    /// By move, as far as there are any.
    pub annotations: &'a [Option<Annotation>],
    /// How many of the moves the board shows as played.
    pub shown: usize,
    pub letters: Letters,
    /// A click on the move that leaves `n` moves played is `Click::Item(first_item + n)`.
    pub first_item: usize,
}

impl MoveList<'_> {
    /// Draws a panel with this title. Only the moves that show are put into words.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, title: &str, scroll: &Scroll) {
        if area.height < 3 {
            return;
        }
        let inside = panel(canvas, area, title, Emphasis::Quiet);
        let rows = self.rows();
        let visible = self.visible(&rows, inside.height.into(), scroll);
        let last_number = rows.last().map_or(1, |row| self.positions[row.start].move_number());
        let number_width = text::width(&last_number.to_string()).max(2) + 1;
        for (plies, row) in rows[visible.clone()].iter().zip(inside.rows()) {
            let number = format!("{}.", self.positions[plies.start].move_number());
            canvas.text_right(Rect { width: number_width, ..row }, &number, Role::Dim);
            let columns =
                Rect { x: row.x + number_width, width: row.width.saturating_sub(number_width), ..row };
            plies.clone().for_each(|ply| self.draw_move(canvas, columns, ply));
        }
        let before = rows[..visible.start].last().map(|row| ("▲", inside.y, row.end));
        let after = rows.get(visible.end).map(|row| ("▼", inside.bottom() - 1, row.start + 1));
        for (arrow, y, played) in before.into_iter().chain(after) {
            canvas.text(inside.right(), y, arrow, canvas.accent);
            canvas.on_click(Rect::new(inside.right(), y, 1, 1), Click::Item(self.first_item + played));
        }
    }

    fn draw_move(&self, canvas: &mut Canvas, columns: Rect, ply: usize) {
        let (position, seats) = (&self.positions[ply], self.variant.players().len());
        let column = (position.turn().index() + seats - self.variant.first_player().index()) % seats;
        let width = (columns.width / seats as u16).min(WIDEST_COLUMN);
        let place = Rect { x: columns.x + column as u16 * width, width, ..columns };
        let annotation = self.annotations.get(ply).copied().flatten();
        let sign = annotation.map_or("", |annotation| annotation.sign);
        let name = self.variant.move_text(position, self.moves[ply], self.letters);
        let name = text::truncate(&name, width.saturating_sub(1 + text::width(sign)));
        let mut style = Style::from(if ply < self.shown { Role::Text } else { Role::Dim });
        if ply + 1 == self.shown {
            style = Role::OnAccent.on(canvas.accent).bold().marked();
            let length = text::width(&name) + text::width(sign) + 2;
            canvas.tile(Rect { width: length.min(width), ..place }, ' ', style);
        }
        let x = canvas.text(place.x + 1, place.y, &name, style);
        if let Some(annotation) = annotation {
            canvas.text(x, place.y, sign, if ply + 1 == self.shown { style } else { annotation.role.bold() });
        }
        canvas.on_click(place, Click::Item(self.first_item + ply + 1));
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
