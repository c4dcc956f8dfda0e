//! White's chances through the game, with the mistakes marked under them.

use ratatui::layout::{Margin, Rect};

use super::prompt::score_text;
use super::view::colour_of;
use crate::games::chess::pgn::{GameTree, Nag, NodeId};
use crate::games::chess::study::analysis::game_review::{GameReview, mistake_at};
use crate::games::chess::study::analysis::tree_cursor::TreeCursor;
use crate::ui::widgets::{Emphasis, panel};
use crate::ui::{Canvas, Click, Role, Style};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Whether any move of the main line has an evaluation.
pub fn has_data(tree: &GameTree) -> bool {
    tree.main_line().into_iter().any(|node| tree.annotations(node).eval().is_some())
}

/// Charts the game's `[%eval]` commands, to which a `running` review is adding.
pub fn draw(canvas: &mut Canvas, area: Rect, cursor: &TreeCursor, running: Option<&GameReview>) {
    let (tree, line, current) = (&cursor.tree, cursor.tree.main_line(), cursor.main_plies().checked_sub(1));
    let (plies, eval) = (line.len(), |node: &NodeId| tree.annotations(*node).eval());
    let title = match (running, current.and_then(|ply| eval(line.get(ply)?))) {
        (Some(review), _) => format!("Analysing {}/{plies}", review.plies_done()),
        (None, Some(score)) => format!("Analysis: {}", score_text(tree.variant(), score)),
        (None, None) => "Analysis".into(),
    };
    let plot = panel(canvas, area, &title, Emphasis::when(running.is_some())).inner(Margin::new(1, 0));
    let width = usize::from(plot.width);
    for (index, column) in plot.columns().enumerate() {
        let first = index * plies / width;
        let range = first..((index + 1) * plies / width).max(first + 1);
        let is_current = current.is_some_and(|ply| range.contains(&ply));
        let Some(nodes @ &[.., last]) = line.get(range) else { continue };
        if let Some(score) = nodes.iter().rev().find_map(eval) {
            draw_column(canvas, column, score.win_probability(), is_current);
        }
        let mistakes = nodes.iter().filter_map(|&node| Some((node, mistake_at(tree, node)?)));
        let worst = mistakes.max_by_key(|&(_, nag)| (nag == Nag::BLUNDER, nag == Nag::MISTAKE));
        // A move that is several columns wide is marked once, under its middle.
        let is_middle = plies >= width || index == (2 * first + 1) * width / (2 * plies);
        match worst {
            _ if !is_middle => {}
            _ if is_current => drop(canvas.text(column.x, column.bottom(), "▲", canvas.accent.bold())),
            Some((_, nag)) => drop(canvas.text(column.x, column.bottom(), mark(nag), colour_of(nag).bold())),
            None => {}
        }
        let target = worst.map_or(last, |(node, _)| node);
        canvas.on_click(Rect { height: column.height + 1, ..column }, Click::on(target));
    }
}

fn mark(nag: Nag) -> &'static str {
    match nag {
        Nag::BLUNDER => "×",
        Nag::MISTAKE => "?",
        _ => "·",
    }
}

fn draw_column(canvas: &mut Canvas, column: Rect, share: f64, is_current: bool) {
    let style = match is_current {
        _ if canvas.look.few_colours() || canvas.look.ascii => {
            Style::from(if is_current { canvas.accent } else { Role::Text })
        }
        true => Style::from(Role::ArmyWhite.mix(Role::SquareLastMove, 60))
            .on(Role::ArmyBlack.mix(Role::SquareLastMove, 60)),
        false => Style::from(Role::ArmyWhite.mix(Role::MosaicLight, 35))
            .on(Role::ArmyBlack.mix(Role::MosaicDark, 55)),
    };
    let eighths = (share * f64::from(column.height) * 8.0).round() as usize;
    for (level, cell) in column.rows().rev().enumerate() {
        canvas.tile(cell, EIGHTHS[eighths.saturating_sub(8 * level).min(8)], style);
    }
}
