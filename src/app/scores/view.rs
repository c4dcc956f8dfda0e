//! Draws the scores page.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::state::{Listing, Scores};
use crate::app::context::AppContext;
use crate::app::standings::ScoreTable;
use crate::game::{Aid, Score, Verdict};
use crate::store::FinishedGame;
use crate::text;
use crate::ui::widgets::{Chart, Emphasis, chart, page_areas, panel, stat_row, tabs};
use crate::ui::{Canvas, Role, centred, right_of};

const MAX_SIZE: Size = Size::new(112, 34);
const LIST_WIDTH: u16 = 26;
const WIDTH_FOR_BOTH: u16 = 72;
const DATE_WIDTH: u16 = 11;
const MIN_PREVIEW_HEIGHT: u16 = 11;
const MAX_PREVIEW_HEIGHT: u16 = 22;
const NOTE_HEIGHT: u16 = 3;
const MAX_CHART_HEIGHT: u16 = 12;

pub fn draw(scores: &Scores, canvas: &mut Canvas, app: &AppContext) {
    let [title, mut body] = page_areas(canvas, MAX_SIZE);
    let x = canvas.text_in(title, "Scores", canvas.accent.bold()) + 3;
    let names: Vec<_> = app.games.iter().map(|game| game.info().name).collect();
    tabs(canvas, right_of(title, x), &names, scores.tab);
    body.height -= 1;
    let Some(table) = scores.table() else { return draw_invitation(scores, canvas, body) };
    if let Some(listing) = &scores.listing {
        draw_listing(canvas, body, table, listing);
    } else if body.width < WIDTH_FOR_BOTH {
        draw_table(canvas, body, table);
    } else {
        let [list, details] = Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(1).areas(body);
        let tables = &scores.standings.tables;
        scores.cursor.draw(canvas, list, tables.len(), |canvas, row, index| {
            canvas.text_in(row, &tables[index].name, Role::Text);
        });
        draw_table(canvas, details, table);
    }
}

/// Shows the game itself until it has scores.
fn draw_invitation(scores: &Scores, canvas: &mut Canvas, area: Rect) {
    let is_tall = area.height >= MIN_PREVIEW_HEIGHT + NOTE_HEIGHT;
    let block =
        centred(area, area.width, if is_tall { MAX_PREVIEW_HEIGHT + NOTE_HEIGHT } else { NOTE_HEIGHT });
    let [preview, _, first, second] =
        Layout::vertical([Fill(1), Length(1), Length(1), Length(1)]).areas(block);
    if is_tall {
        scores.game.preview().draw(&mut canvas.within(preview));
    }
    let note = format!("No game of {} has been finished yet.", scores.game.info().id);
    canvas.text_centred(first, &note, Role::Text.bold());
    canvas.text_centred(second, "Your best results and streaks will be here.", Role::Dim);
}

fn draw_table(canvas: &mut Canvas, area: Rect, table: &ScoreTable) {
    let (totals, order) = (table.totals(), table.by_rank());
    let ranked = order.iter().take_while(|&&index| table.games[index].rank().is_some()).count();
    let shown = if ranked > 0 { ranked } else { order.len() }.min(if area.height > 26 { 10 } else { 5 });
    // One game is nothing to compare. Besides the figures there are two borders, a gap and a heading.
    let chart_height = if table.games.len() > 1 { 1 + MAX_CHART_HEIGHT } else { 0 };
    let height = area.height.min((totals.len() + shown) as u16 + 4 + chart_height);
    let inside =
        panel(canvas, Rect { height, ..area }, &table.name, Emphasis::Strong).inner(Margin::new(2, 0));
    let mut rows = inside.rows();
    for ((label, value), row) in totals.into_iter().zip(&mut rows) {
        stat_row(canvas, row, label, &value, Role::Text.bold());
    }
    if let Some(row) = rows.nth(1) {
        canvas.text_in(row, if ranked > 0 { "Best" } else { "Latest" }, Role::Dim);
        if order.iter().take(shown).any(|&index| !table.games[index].aids.is_empty()) {
            canvas.text_right(row, "* with help, so not ranked", Role::Dim);
        }
    }
    for ((place, &index), row) in order.iter().take(shown).enumerate().zip(&mut rows) {
        let x = if ranked > 0 {
            canvas.text(row.x, row.y, &format!("{:>2} ", place + 1), canvas.accent.bold())
        } else {
            row.x
        };
        draw_game(canvas, right_of(row, x), &table.games[index]);
    }
    if let Some(row) = rows.nth(1).filter(|row| inside.bottom() - row.y >= 3) {
        let area = Rect { height: inside.bottom() - row.y, ..row };
        chart(canvas, area, &recent_games(table, canvas.accent, row.width / 2));
    }
}

fn recent_games(table: &ScoreTable, accent: Role, count: u16) -> Chart {
    let recent = &table.games[table.games.len().saturating_sub(count.into())..];
    let has_scores = recent.iter().any(|game| game.score.is_some());
    let bar = |game: &FinishedGame| {
        let height = if has_scores { game.score.map_or(0, Score::value) } else { game.elapsed_ms };
        let colour = match game.result {
            _ if !game.aids.is_empty() => Role::Dim,
            Verdict::Lost => Role::Bad,
            Verdict::Drawn => Role::Text,
            Verdict::Won | Verdict::Played => accent,
        };
        (height, colour)
    };
    let title = if has_scores { "Recent games" } else { "Recent games, by time played" };
    Chart { title: title.into(), bars: recent.iter().map(bar).collect() }
}

fn draw_listing(canvas: &mut Canvas, area: Rect, table: &ScoreTable, listing: &Listing) {
    let title = format!("{}, {} first", table.name, if listing.is_by_rank { "best" } else { "latest" });
    let height = usize::from(area.height).min(listing.order.len() + 3) as u16;
    let inside = panel(canvas, Rect { height, ..area }, &title, Emphasis::Strong);
    let [list, last_row] =
        Layout::vertical([Fill(1), Length(1)]).areas(Rect { width: inside.width - 1, ..inside });
    listing.cursor.draw(canvas, list, listing.order.len(), |canvas, row, index| {
        let game = &table.games[listing.order[index]];
        canvas.text_right(row, &text::clock(Duration::from_millis(game.elapsed_ms)), Role::Dim);
        draw_game(canvas, Rect { width: row.width - 8, ..row }, game);
    });
    let aids = &table.games[listing.order[listing.cursor.index]].aids;
    if !aids.is_empty() {
        let note = format!("   * {}", Aid::remark(aids));
        canvas.text_in(last_row, &note, Role::Dim);
    }
}

fn draw_game(canvas: &mut Canvas, row: Rect, game: &FinishedGame) {
    let mark = if game.aids.is_empty() { "" } else { " *" };
    let [summary, date] = Layout::horizontal([Fill(1), Length(DATE_WIDTH)]).areas(row);
    canvas.text_in(summary, &format!("{}{mark}", game.summary), Role::Text);
    canvas.text_right(date, &game.date.to_string(), Role::Dim);
}
