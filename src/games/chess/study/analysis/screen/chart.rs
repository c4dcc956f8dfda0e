//! White's chances through the game, with the mistakes marked under them.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};

use super::prompt::score_text;
use super::view::colour_of;
use crate::games::chess::pgn::Nag;
use crate::games::chess::rules::Variant;
use crate::games::chess::study::analysis::game_review::Analysis;
use crate::ui::widgets::{Emphasis, panel, progress_bar};
use crate::ui::{Canvas, Click, Role, Style, take_top};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// `shown` is how many moves of the main line have been played.
pub fn draw(analysis: &Analysis, variant: &Variant, canvas: &mut Canvas, area: Rect, shown: usize) {
    let (done, plies) = (analysis.plies_done(), analysis.line().len());
    let current = shown.checked_sub(1);
    let title = match current.and_then(|ply| analysis.result(ply)) {
        _ if analysis.is_running() => format!("Analysing {done}/{plies}"),
        Some(result) => format!("Analysis: {}", score_text(variant, result.after)),
        None => "Analysis".into(),
    };
    let mut plot =
        panel(canvas, area, &title, Emphasis::when(analysis.is_running())).inner(Margin::new(1, 0));
    if analysis.is_running() {
        progress_bar(canvas, take_top(&mut plot, 1), done as u64, plies as u64);
    }
    let width = usize::from(plot.width);
    for (index, column) in plot.columns().enumerate() {
        let first = index * plies / width;
        let range = first..((index + 1) * plies / width).max(first + 1);
        let is_current = current.is_some_and(|ply| range.contains(&ply));
        let worst = worst_mistake(analysis, range.clone());
        if let Some(result) = analysis.result(range.end - 1).or(analysis.result(first)) {
            draw_column(canvas, column, result.after.win_probability(), is_current);
        }
        // A move that is several columns wide is marked once, under its middle.
        let is_middle = plies >= width || index == (2 * first + 1) * width / (2 * plies);
        match worst {
            _ if !is_middle => {}
            _ if is_current => drop(canvas.text(column.x, column.bottom(), "▲", canvas.accent.bold())),
            Some((_, nag)) => drop(canvas.text(column.x, column.bottom(), mark(nag), colour_of(nag).bold())),
            None => {}
        }
        let Some(&node) = analysis.line().get(worst.map_or(range.end - 1, |(ply, _)| ply)) else { continue };
        canvas.on_click(Rect { height: column.height + 1, ..column }, Click::on(node));
    }
}

fn worst_mistake(analysis: &Analysis, plies: Range<usize>) -> Option<(usize, Nag)> {
    let mistakes = plies.filter_map(|ply| Some((ply, analysis.result(ply)?.mistake?.nag)));
    mistakes.max_by_key(|&(_, nag)| (nag == Nag::BLUNDER, nag == Nag::MISTAKE))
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
