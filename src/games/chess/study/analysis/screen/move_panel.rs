//! The panel with the game's moves, comments and variations.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use ratatui::layout::Rect;

use super::view::colour_of;
use crate::games::chess::pgn::{GameTree, NodeId, UNFINISHED};
use crate::games::chess::rules::Letters;
use crate::games::chess::study::analysis::controls::ReviewAction;
use crate::games::chess::study::analysis::move_layout::{MoveLayout, Span, SpanKind};
use crate::games::chess::study::analysis::tree_cursor::TreeCursor;
use crate::text;
use crate::ui::widgets::{Emphasis, panel};
use crate::ui::{Action as _, Canvas, Click, Role, Style};

/// Only drawing knows the panel's size, so it lays the game out and scrolls.
#[derive(Default)]
pub struct MovePanel {
    laid_out: RefCell<Option<LaidOut>>,
    top: Cell<usize>,
    height: Cell<usize>,
    /// The move that was current in the last frame. While it stays so, the player may scroll away from it.
    followed: Cell<Option<NodeId>>,
}

struct LaidOut {
    /// Holding it makes any change copy the tree, so the same pointer means the same game.
    tree: Arc<GameTree>,
    width: u16,
    layout: MoveLayout,
}

impl MovePanel {
    pub fn scroll(&mut self, is_down: bool) {
        let (top, page) = (self.top.get(), self.height.get().saturating_sub(1).max(1));
        self.top.set(if is_down { top + page } else { top.saturating_sub(page) });
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, cursor: &TreeCursor, letters: Letters) {
        let (mut laid_out, width) = (self.laid_out.borrow_mut(), area.width.saturating_sub(2));
        if laid_out.take_if(|old| old.width != width || !Arc::ptr_eq(&old.tree, &cursor.tree)).is_some() {
            self.followed.set(None);
        }
        let LaidOut { layout, .. } = laid_out.get_or_insert_with(|| LaidOut {
            tree: Arc::clone(&cursor.tree),
            width,
            layout: MoveLayout::new(&cursor.tree, letters, width),
        });
        if area.height < 3 || layout.rows.is_empty() {
            return;
        }
        let title = match (cursor.variation_exit(), cursor.tree.result.as_str()) {
            (Some(_), _) => "Variation".into(),
            (None, UNFINISHED) => "Moves".into(),
            (None, result) => format!("Moves · {result}"),
        };
        let inside = panel(canvas, area, &title, Emphasis::Quiet);
        let top = self.scroll_to(layout, cursor.node(), inside.height.into());
        for (spans, row) in layout.rows[top..].iter().zip(inside.rows()) {
            // The current move's highlight covers the spaces beside it, so it comes last.
            let (current, others): (Vec<_>, Vec<_>) =
                spans.iter().partition(|span| span.node == cursor.node());
            others
                .into_iter()
                .chain(current)
                .for_each(|span| draw_span(&mut canvas.within(row), span, cursor));
        }
        let has_more = top + usize::from(inside.height) < layout.rows.len();
        let arrows = [
            (top > 0, "▲", inside.y, ReviewAction::ScrollUp),
            (has_more, "▼", inside.bottom() - 1, ReviewAction::ScrollDown),
        ];
        for (_, arrow, y, action) in arrows.into_iter().filter(|(applies, ..)| *applies) {
            canvas.text(inside.right(), y, arrow, canvas.accent);
            canvas.on_click(Rect::new(inside.right(), y, 1, 1), action.click());
        }
    }

    /// Returns the first row to show. A move that has just become current shows with as much of its comment as fits.
    fn scroll_to(&self, layout: &MoveLayout, node: NodeId, height: usize) -> usize {
        let mut top = self.top.get();
        if (self.followed.replace(Some(node)), self.height.replace(height)) != (Some(node), height) {
            let rows = layout.rows_of.get(&node).cloned().unwrap_or_default();
            let context = if height >= rows.len() + 2 {
                (height - rows.len()) / 3 + usize::from(height < 4)
            } else {
                0
            };
            top =
                top.max((rows.end + context).saturating_sub(height)).min(rows.start.saturating_sub(context));
        }
        self.top.set(top.min(layout.rows.len().saturating_sub(height)));
        self.top.get()
    }
}

fn draw_span(canvas: &mut Canvas, span: &Span, cursor: &TreeCursor) {
    let (row, is_current) = (canvas.area(), span.node == cursor.node());
    let place = Rect { x: row.x + span.x, width: text::width(&span.text), ..row };
    let colour = cursor.tree.annotations(span.node).assessment().map_or(Role::Text, colour_of);
    let style: Style = match span.kind {
        SpanKind::Guide => Role::Border.into(),
        SpanKind::MainMove | SpanKind::VariationMove if is_current => {
            let style = Role::OnAccent.on(canvas.accent).bold().marked();
            canvas.tile(Rect { x: place.x.saturating_sub(1), width: place.width + 2, ..place }, ' ', style);
            style
        }
        SpanKind::MainMove => colour.bold(),
        SpanKind::VariationMove => colour.into(),
        SpanKind::Comment if is_current => canvas.accent.into(),
        SpanKind::Comment | SpanKind::Number => Role::Dim.into(),
    };
    canvas.text(place.x, place.y, &span.text, style);
    canvas.on_click(Rect { width: place.width + 1, ..place }, Click::on(span.node));
}
