//! The panel with a move's comment, and the moves that are given in its place.

use ratatui::layout::{Margin, Rect};

use super::AnalysisBoard;
use crate::games::chess::pgn::{GameTree, NodeId};
use crate::games::chess::study::analysis::controls::ReviewAction;
use crate::text;
use crate::ui::widgets::{Emphasis, panel};
use crate::ui::{Action as _, Canvas, Click, Role, take_top};

/// What is shown before the first move of a game that has no comment there.
const OPENING_TAGS: [&str; 5] = ["Opening", "ECO", "Site", "Round", "Annotator"];

pub fn has_any(game: &GameTree) -> bool {
    let main_line = game.main_line();
    let is_commented = |node| !game.annotations(node).comment.is_empty();
    game.size() > main_line.len() || is_commented(NodeId::START) || main_line.into_iter().any(is_commented)
}

pub fn draw(review: &AnalysisBoard, canvas: &mut Canvas, area: Rect) {
    let mut inside = panel(canvas, area, "Notes", Emphasis::Quiet);
    let choices = review.cursor.choices();
    if !choices.is_empty() {
        draw_choices(review, canvas, take_top(&mut inside, 1), &choices);
    }
    let comment = comment(review);
    let room = inside.inner(Margin::new(1, 0));
    let lines = text::wrap(&comment, room.width);
    let pages: Vec<_> = lines.chunks(room.height.max(1).into()).collect();
    let page = review.comment_page.get().min(pages.len().saturating_sub(1));
    review.comment_page.set(page);
    for (line, row) in pages.get(page).copied().unwrap_or_default().iter().zip(room.rows()) {
        canvas.text(row.x, row.y, line, Role::Text);
    }
    if pages.len() > 1 {
        let is_last = page + 1 == pages.len();
        let (arrow, action) =
            if is_last { ('▲', ReviewAction::CommentUp) } else { ('▼', ReviewAction::CommentDown) };
        let foot = Rect { y: area.bottom() - 1, height: 1, ..room };
        let label = format!(" {}/{} {arrow} {} ", page + 1, pages.len(), canvas.keys.label(action));
        canvas.text_right(foot, &label, canvas.accent);
        canvas.on_click(room, ReviewAction::CommentUp.click());
        canvas.on_click(foot, action.click());
    }
}

fn comment(review: &AnalysisBoard) -> String {
    let (notes, tags) = (review.cursor.notes(), &review.cursor.tree.tags);
    if review.cursor.shown() == 0 && notes.comment.is_empty() {
        let lines = OPENING_TAGS.iter().filter_map(|&name| Some(format!("{name}: {}\n", tags.known(name)?)));
        return lines.collect();
    }
    format!("{} {}", notes.starting_comment, notes.comment).trim().into()
}

/// A button for each move. If they do not fit, the row starts just before the current one.
fn draw_choices(review: &AnalysisBoard, canvas: &mut Canvas, row: Rect, choices: &[NodeId]) {
    let (cursor, letters) = (&review.cursor, review.board.letters);
    let Some((before, _)) = cursor.last_move() else { return };
    let label =
        |choice| format!(" {} ", cursor.variant().move_text(before, cursor.tree.played(choice), letters));
    let current = choices.iter().position(|&choice| choice == cursor.node()).unwrap_or(0);
    let reach =
        choices[..=current].iter().take(row.width.into()).map(|&choice| text::width(&label(choice)) + 1);
    let first = if reach.sum::<u16>() < row.width { 0 } else { current.saturating_sub(1) };
    let (mut canvas, mut x) = (canvas.within(row), row.x + 1);
    for (index, &choice) in choices.iter().enumerate().skip(first).take(row.width.into()) {
        let style = if index == current {
            Role::OnAccent.on(canvas.accent).bold().marked()
        } else {
            Role::Text.on(Role::Selection)
        };
        let end = canvas.text(x, row.y, &label(choice), style);
        canvas.on_click(Rect { x, width: end - x, ..row }, Click::on(choice));
        x = end.saturating_add(1);
    }
}
