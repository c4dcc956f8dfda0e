//! The engine's name and depth, and its best lines.

use ratatui::layout::{Margin, Rect};

use crate::games::chess::computer::LiveEvaluation;
use crate::games::chess::rules::{Letters, Move, Player};
use crate::games::chess::study::analysis::analyst::LINES;
use crate::games::chess::study::analysis::tree_cursor::TreeCursor;
use crate::games::chess::view::{EvaluationBar, numbered_line};
use crate::text;
use crate::ui::widgets::{Emphasis, panel};
use crate::ui::{Canvas, Click, Role, right_of, take_top};

/// One more row brings the evaluation bar.
pub const MIN_HEIGHT: u16 = LINES as u16 + 2;
const MIN_SCORE_WIDTH: u16 = 4;

/// The click target of a line: its first move.
#[derive(Clone, Copy)]
pub struct EngineMove(pub Move);

pub fn draw(canvas: &mut Canvas, area: Rect, live: &LiveEvaluation, cursor: &TreeCursor, letters: Letters) {
    let (variant, position) = (cursor.variant(), cursor.position());
    let depth = live.latest().filter(|info| info.depth > 0).map(|info| format!(" depth {} ", info.depth));
    let room = area.width.saturating_sub(7 + depth.as_deref().map_or(0, text::width));
    let name = text::truncate(live.engine().name().unwrap_or("Engine"), room);
    let mut inside = panel(canvas, area, &name, Emphasis::Quiet).inner(Margin::new(1, 0));
    canvas.text_right(Rect { y: area.y, ..inside }, &depth.unwrap_or_default(), Role::Dim);
    if area.height > MIN_HEIGHT {
        EvaluationBar::live(variant, position, live, letters).draw_bar(canvas, take_top(&mut inside, 1));
    }
    let Some(info) = live.latest().filter(|info| info.best_move().is_some()) else {
        canvas.text_in(
            inside,
            if live.latest().is_some() { "The game is over." } else { "Thinking…" },
            Role::Dim,
        );
        return;
    };
    // Among three players only the mover's score is known.
    let is_negated = variant.players().len() == 2 && info.player != Player::First;
    let scores: Vec<_> =
        info.lines().map(|(score, _)| if is_negated { score.negated() } else { score }.to_string()).collect();
    let width = scores.iter().map(|score| text::width(score)).fold(MIN_SCORE_WIDTH, u16::max);
    for (((_, moves), score), row) in info.lines().zip(&scores).zip(inside.rows()) {
        canvas.text_right(Rect { width: width.min(row.width), ..row }, score, Role::Text.bold());
        let (room, line) =
            (right_of(row, row.x + width + 1), numbered_line(variant, *position, moves, letters));
        let colour = if row.y == inside.y { Role::Text } else { Role::Dim };
        canvas.text_in(room, text::wrap(&line, room.width).first().map_or("", |fitting| fitting), colour);
        canvas.on_click(row, Click::on(EngineMove(moves[0])));
    }
}
