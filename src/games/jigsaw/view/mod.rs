//! Draws a [`Scene`], whichever mode it comes from.

pub mod board;
mod effect;
mod lattice;
mod layout;
mod piece;
mod scene;
mod tint;

use ratatui::layout::{Margin, Rect};

pub use effect::{Effect, Timing};
pub use lattice::Lattice;
pub use layout::{Layout, Plan, TrayKind};
pub use piece::{Brush, PieceStyle};
pub use scene::{Board, Figures, Held, Laid, Message, Scene, Spot, Waiting};
pub use tint::Tint;

use super::controls::Action;
use super::rules::{Cell, Cells};
use crate::text;
use crate::ui::widgets::{self, Emphasis};
use crate::ui::{Action as _, Canvas, Role};

pub fn draw(canvas: &mut Canvas, layout: &Layout, scene: &Scene) {
    widgets::heading(canvas, layout.heading, "Jigsaw", &crate::text::capitalised(&scene.detail));
    canvas.text_right(layout.heading, &text::clock(scene.clock), Role::Text.bold());
    let is_on_board = scene.held.is_some_and(|held| matches!(held.spot, Spot::Board(_)));
    widgets::panel(canvas, layout.board, "", Emphasis::when(is_on_board));
    board::draw(canvas, layout.cells, &scene.board, PieceStyle::Fixed, scene.effect);
    draw_tray(&mut canvas.within(layout.tray), layout, scene);
    draw_figures(canvas, layout.figures, &scene.figures);
    draw_buttons(&mut canvas.within(layout.buttons), layout.buttons, &scene.buttons);
    // A narrow layout lends the message the margin on its right.
    let room = Rect { width: canvas.area().right().saturating_sub(layout.message.x), ..layout.message };
    canvas.text_in(room, &scene.message.text, scene.message.role);
    if let Some(held) = scene.held {
        board::draw_held(canvas, layout.cells, &scene.board, held);
    }
}

fn draw_tray(canvas: &mut Canvas, layout: &Layout, scene: &Scene) {
    let kind = layout.plan.tray;
    let is_active = scene.held.is_some_and(|held| held.spot == Spot::Tray);
    let title = if kind == TrayKind::Window { "Piece" } else { "Pieces" };
    let inside = widgets::panel(canvas, layout.tray, title, Emphasis::when(is_active));
    if canvas.look.few_colours() {
        // Among so few, a piece may have the very colour of the background, but never that of a cell.
        canvas.fill(inside, Role::CellPlain);
    }
    if kind == TrayKind::Window {
        for cell in Cells::rectangle(Cell::default(), layout.plan.span, layout.plan.span).iter() {
            board::empty_cell(canvas, layout.window(), cell, Role::CellTinted, 0);
        }
    }
    for (slot, waiting) in scene.tray.iter().enumerate() {
        let Some(waiting) = waiting else { continue };
        let spot = scene.held.filter(|held| held.slot == slot).map(|held| held.spot);
        let style = match spot {
            Some(Spot::Tray) if waiting.has_room => PieceStyle::Loose,
            None if waiting.has_room => PieceStyle::Waiting,
            _ => PieceStyle::Faint,
        };
        let tint = if waiting.has_room { waiting.tint } else { Tint::of(Role::Dim) };
        Brush::new(layout.waiting(slot, waiting.shape), tint, style).paint(canvas, waiting.shape.cells());
        if kind == TrayKind::Keyed {
            draw_key(canvas, layout.slot(slot), slot, waiting, Emphasis::when(spot.is_some()));
        }
    }
}

fn draw_key(canvas: &mut Canvas, area: Rect, slot: usize, waiting: &Waiting, emphasis: Emphasis) {
    let key = canvas.keys.label(Action::Pick(slot));
    let label = if waiting.has_room { format!(" {key} ") } else { " no room ".into() };
    let style = match emphasis {
        Emphasis::Strong => Role::OnAccent.on(canvas.accent).bold().marked(),
        Emphasis::Quiet if canvas.look.few_colours() => Role::Ghost.into(),
        Emphasis::Quiet => Role::Dim.into(),
    };
    canvas.text_centred(Rect { y: area.bottom(), height: 1, ..area }, &label, style);
}

fn draw_figures(canvas: &mut Canvas, area: Rect, figures: &Figures) {
    let inside = if area.height > 2 { widgets::panel(canvas, area, "", Emphasis::Quiet) } else { area };
    let inside = inside.inner(Margin::new(1, 0));
    if inside.height == 1 {
        return draw_figures_in_line(canvas, inside, figures);
    }
    let mut rows = inside.rows();
    for ((label, value), row) in figures.rows.iter().zip(&mut rows) {
        widgets::figure(canvas, row, label, value, Role::Text.bold());
    }
    if let (Some([done, total]), Some(row)) = (figures.progress, rows.next()) {
        widgets::progress_bar(canvas, row, done, total);
    }
}

/// As many as fit, from the first.
fn draw_figures_in_line(canvas: &mut Canvas, row: Rect, figures: &Figures) {
    let mut x = row.x;
    for (label, value) in &figures.rows {
        if x + text::width(label) + 1 + text::width(value) > row.right() {
            break;
        }
        x = canvas.text(x, row.y, label, Role::Dim) + 1;
        x = canvas.text(x, row.y, value, Role::Text.bold()) + 2;
    }
}

/// Shares the width out between the buttons.
fn draw_buttons(canvas: &mut Canvas, area: Rect, buttons: &[(Action, &str)]) {
    let needed: u16 = buttons.iter().map(|(_, label)| widgets::button_width(label) + 1).sum();
    let (mut x, mut spare) = (area.x, (area.width + 1).saturating_sub(needed));
    for (left, &(action, label)) in (1..=buttons.len() as u16).rev().zip(buttons) {
        let button = Rect { x, width: widgets::button_width(label) + spare / left, ..area };
        let is_main = matches!(action, Action::NextTurn | Action::Place);
        widgets::button(canvas, button, label, Emphasis::when(is_main), action.click());
        (x, spare) = (button.right() + 1, spare - spare / left);
    }
}
