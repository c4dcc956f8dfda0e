//! Draws a game's page.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::state::{Entry, GamePage, GoButton};
use crate::app::context::AppContext;
use crate::text;
use crate::ui::widgets::{
    Emphasis, ListRow, button, figure, heading, list_row, page_areas, panel, scroll_marks,
};
use crate::ui::{Canvas, Click, Role, centred, right_of};

const MAX_SIZE: Size = Size::new(112, 44);
const LIST_WIDTH: u16 = 38;
const WIDTH_FOR_BOTH: u16 = 72;
const EXPLANATION_HEIGHT: u16 = 4;
const MIN_PREVIEW_HEIGHT: u16 = 11;

pub fn draw(page: &GamePage, canvas: &mut Canvas, app: &AppContext) {
    let ([title, mut body], info) = (page_areas(canvas, MAX_SIZE), page.game.info());
    heading(canvas, title, info.name, info.tagline);
    body.height -= u16::from(body.height > 18);
    if body.width >= WIDTH_FOR_BOTH {
        let [list, details] = Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(1).areas(body);
        draw_entries(page, canvas, list);
        draw_details(page, canvas, details, app);
    } else if page.is_in_form {
        draw_details(page, canvas, body, app);
    } else {
        draw_entries(page, canvas, Rect { width: body.width - 1, ..body });
    }
}

/// An entry's name, and the line under it.
fn name_and_line(page: &GamePage, entry: Entry) -> (&'static str, &str) {
    match entry {
        Entry::Continue => ("Continue", &page.saves[page.chosen_save].header.summary),
        Entry::Mode(mode) => (mode.name, mode.tagline),
        Entry::Controls => ("Controls", ""),
        Entry::Back => ("Back", ""),
    }
}

fn draw_entries(page: &GamePage, canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Role::Background);
    let count = page.entries.len();
    let described = (count as u16).saturating_sub(2);
    let pitch = (area.height.saturating_sub(2) / described.max(1)).clamp(1, 3);
    let visible = page.cursor.visible(count, area.height);
    let mut y = area.y;
    for index in visible.clone() {
        let (name, line) = name_and_line(page, page.entries[index]);
        let is_chosen = index == page.cursor.index;
        if matches!(page.entries[index], Entry::Controls) && pitch == 2 && y + 3 <= area.bottom() {
            y += 1;
        }
        let height = if line.is_empty() { 1 } else { pitch };
        let inside = list_row(canvas, Rect { y, height: height.min(2), ..area }, ListRow(index), is_chosen);
        let colour = if is_chosen { canvas.accent } else { Role::Text };
        canvas.text_in(inside, name, if line.is_empty() { colour.into() } else { colour.bold() });
        if height > 1 {
            canvas.text_in(Rect { y: y + 1, ..inside }, line, Role::Dim);
        }
        y += height;
    }
    scroll_marks(canvas, area, &visible, count);
}

fn draw_details(page: &GamePage, canvas: &mut Canvas, area: Rect, app: &AppContext) {
    let (name, _) = name_and_line(page, page.chosen());
    let inside = panel(canvas, area, name, Emphasis::when(page.is_in_form))
        .inner(Margin::new(0, u16::from(area.height > 14)));
    let text_area = inside.inner(Margin::new(2, 0));
    let (used, label) = match page.chosen() {
        Entry::Continue => (draw_save(page, canvas, text_area), "Continue"),
        Entry::Mode(mode) => {
            let room = inside.height.saturating_sub(page.form.height() + 3);
            (canvas.paragraph(Rect { height: room, ..text_area }, mode.about, Role::Text), "Play")
        }
        Entry::Controls => return draw_controls(page, canvas, text_area, app),
        Entry::Back => (canvas.paragraph(text_area, "Return to the menu.", Role::Text), "Back"),
    };
    let [_, room, last_row] = Layout::vertical([Length(used + 1), Fill(1), Length(1)]).areas(inside);
    let [form, below] = Layout::vertical([Length(page.form.height()), Fill(1)]).areas(room);
    page.form.draw(canvas, Rect { width: form.width - 1, ..form }, page.is_in_form);
    if page.is_in_form {
        let [_, explanation] = Layout::vertical([Length(1), Fill(1)]).horizontal_margin(2).areas(below);
        let (text, colour) = page.form.explanation();
        canvas.paragraph(explanation, text, colour);
    }
    let [_, preview, _] = Layout::vertical([Length(EXPLANATION_HEIGHT), Fill(1), Length(1)]).areas(below);
    if preview.height >= MIN_PREVIEW_HEIGHT {
        page.preview.get_or_init(|| page.game.preview()).draw(&mut canvas.within(preview));
    }
    button(canvas, centred(last_row, 16, 1), label, Emphasis::Strong, Click::on(GoButton));
}

/// Returns the rows used.
fn draw_save(page: &GamePage, canvas: &mut Canvas, area: Rect) -> u16 {
    let header = &page.saves[page.chosen_save].header;
    let used = canvas.paragraph(Rect { height: 3, ..area }, &header.summary, Role::Text.bold());
    let played = text::clock(Duration::from_millis(header.elapsed_ms));
    figure(canvas, Rect { y: area.y + used + 1, ..area }, "Mode", page.mode.name, Role::Text);
    figure(canvas, Rect { y: area.y + used + 2, ..area }, "Time played", &played, Role::Text);
    used + 3
}

fn draw_controls(page: &GamePage, canvas: &mut Canvas, area: Rect, app: &AppContext) {
    let keymap = app.preferences.keys(page.game.info().id);
    canvas.text_in(area, &format!("The keys of {}", page.mode.name), Role::Text);
    for (control, row) in page.controls().into_iter().zip(area.rows().skip(2)) {
        let key = keymap.keys(control).first().map(|key| key.label()).unwrap_or_default();
        let x = canvas.text_in(row, &key, canvas.accent.bold()).max(row.x + 5) + 1;
        canvas.text_in(right_of(row, x), control.help, Role::Dim);
    }
}
