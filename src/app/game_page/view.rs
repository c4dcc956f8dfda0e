//! Draws a game's page.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::state::{Entry, GamePage, GoButton};
use crate::app::context::AppContext;
use crate::text;
use crate::ui::widgets::{Emphasis, ListRow, button, heading, list_row, page_areas, panel, scroll_marks};
use crate::ui::{Canvas, Click, Role, centred, right_of};

const MAX_SIZE: Size = Size::new(140, 32);
/// The list of modes with a line under each name, and with the names alone.
const WIDE_LIST_WIDTH: u16 = 38;
const NARROW_LIST_WIDTH: u16 = 17;
const WIDTH_FOR_WIDE_LIST: u16 = 110;
const WIDTH_FOR_BOTH: u16 = 64;
const MIN_PREVIEW: Size = Size::new(28, 11);
const MIN_TEXT_WIDTH: u16 = 24;
const FORM_WIDTH: u16 = 42;
const EXPLANATION_HEIGHT: u16 = 2;
/// A form that is this much too long for the room under the preview scrolls, rather than take its place.
const MAX_SCROLLED_ROWS: u16 = 2;
const BUTTON_WIDTH: u16 = 16;

pub fn draw(page: &GamePage, canvas: &mut Canvas, app: &AppContext) {
    let ([title, body], info) = (page_areas(canvas, MAX_SIZE), page.game.info());
    heading(canvas, title, info.name, info.tagline);
    if body.width >= WIDTH_FOR_BOTH {
        let width = if body.width >= WIDTH_FOR_WIDE_LIST { WIDE_LIST_WIDTH } else { NARROW_LIST_WIDTH };
        let [list, details] = Layout::horizontal([Length(width), Fill(1)]).spacing(1).areas(body);
        draw_entries(page, canvas, list.inner(Margin::new(0, u16::from(list.height > 14))));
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
        Entry::Friends(_) => ("With friends", "Each at their own computer"),
        Entry::Controls => ("Controls", ""),
        Entry::Back => ("Back", ""),
    }
}

fn draw_entries(page: &GamePage, canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Role::Background);
    let count = page.entries.len();
    let described = (count as u16).saturating_sub(2);
    let text_rows = if area.width > NARROW_LIST_WIDTH { 2 } else { 1 };
    let groups = page.game.info().mode_groups.len() as u16;
    let headings = if count as u16 + groups <= area.height { groups } else { 0 };
    let pitch = (area.height.saturating_sub(2 + headings) / described.max(1)).clamp(1, text_rows + 1);
    let mut spare_rows = area.height.saturating_sub(described * pitch + 2 + headings);
    let visible = page.cursor.visible(count, area.height);
    let mut y = area.y;
    for index in visible.clone() {
        let (name, line) = name_and_line(page, page.entries[index]);
        let is_chosen = index == page.cursor.index;
        let heading = page.heading_above(index).filter(|_| headings > 0);
        let starts_group = heading.is_some() || matches!(page.entries[index], Entry::Controls);
        if starts_group && index > 0 && pitch <= text_rows && spare_rows > 0 {
            (y, spare_rows) = (y + 1, spare_rows - 1);
        }
        if let Some(heading) = heading {
            canvas.text(area.x + 1, y, heading, Role::Dim);
            y += 1;
        }
        let height = if line.is_empty() { 1 } else { pitch };
        let row = Rect { y, height: height.min(text_rows), ..area };
        let inside = list_row(canvas, row, ListRow(index), is_chosen);
        let colour = if is_chosen { canvas.accent } else { Role::Text };
        canvas.text_in(inside, name, if line.is_empty() { colour.into() } else { colour.bold() });
        if matches!(page.entries[index], Entry::Continue) && page.saves.len() > 1 {
            canvas.text_right(inside, &format!("({}) ", page.saves.len()), Role::Dim);
        }
        if row.height > 1 {
            canvas.text_in(Rect { y: y + 1, ..inside }, line, Role::Dim);
        }
        y += height;
    }
    scroll_marks(canvas, area, &visible, count);
}

/// The parts of the panel beside the list.
struct Details {
    /// Empty in a small window.
    preview: Rect,
    text: Rect,
    form: Rect,
    explanation: Rect,
    button: Rect,
}

impl Details {
    /// The form goes beside the preview in a wide panel, under it in a narrow one, and in its place in a small one.
    fn new(inside: Rect, form_rows: u16, about: &str) -> Self {
        let explanation_rows = if form_rows > 0 { EXPLANATION_HEIGHT } else { 0 };
        let lower_rows = form_rows + explanation_rows + form_rows.min(1);
        let room_for_form = inside.height.saturating_sub(MIN_PREVIEW.height + explanation_rows);
        let may_scroll =
            room_for_form > 2 * MAX_SCROLLED_ROWS && form_rows <= room_for_form + MAX_SCROLLED_ROWS;
        if inside.width >= MIN_PREVIEW.width + FORM_WIDTH + 4 && inside.height >= MIN_PREVIEW.height + 2 {
            let [preview, column] =
                Layout::horizontal([Fill(1), Length(FORM_WIDTH)]).spacing(1).margin(1).areas(inside);
            let rows = text::wrap(about, FORM_WIDTH - 4).len() as u16 + lower_rows + 4;
            Self { preview, ..Self::stacked(centred(column, FORM_WIDTH, rows), form_rows, about) }
        } else if inside.width >= MIN_PREVIEW.width + MIN_TEXT_WIDTH + 4
            && (inside.height >= MIN_PREVIEW.height + lower_rows || may_scroll)
        {
            let [upper, _, form, explanation] = Layout::vertical([
                Fill(1),
                Length(u16::from((1..room_for_form).contains(&form_rows))),
                Length(form_rows.min(room_for_form)),
                Length(explanation_rows),
            ])
            .areas(inside);
            let [preview, column] = Layout::horizontal([Fill(1), Length(MIN_TEXT_WIDTH)])
                .spacing(2)
                .horizontal_margin(1)
                .areas(upper);
            // A spare row keeps the preview off the title.
            let gap = u16::from(preview.height > MIN_PREVIEW.height);
            let preview = Rect { y: preview.y + gap, height: preview.height - gap, ..preview };
            let rows = text::wrap(about, column.width).len() as u16 + 2;
            let [text, button] =
                Layout::vertical([Fill(1), Length(1)]).areas(centred(column, column.width, rows));
            let button = Rect { width: BUTTON_WIDTH, ..button };
            Self { preview, text, form, explanation: explanation.inner(Margin::new(3, 0)), button }
        } else {
            Self::stacked(inside, form_rows, about)
        }
    }

    fn stacked(area: Rect, form_rows: u16, about: &str) -> Self {
        let lines = text::wrap(about, area.width.saturating_sub(4)).len() as u16;
        let text_rows = lines.min(area.height.saturating_sub(form_rows + 3));
        let [text, _, room, button] =
            Layout::vertical([Length(text_rows), Length(1), Fill(1), Length(1)]).areas(area);
        let [form, _, explanation] = Layout::vertical([Length(form_rows), Length(1), Fill(1)]).areas(room);
        let [text, explanation] = [text, explanation].map(|area| area.inner(Margin::new(2, 0)));
        Self { preview: Rect::ZERO, text, form, explanation, button: centred(button, BUTTON_WIDTH, 1) }
    }
}

fn draw_details(page: &GamePage, canvas: &mut Canvas, area: Rect, app: &AppContext) {
    let title = match name_and_line(page, page.chosen()) {
        (name, "") => name.to_owned(),
        (name, line) => format!("{name} · {line}"),
    };
    let inside = panel(canvas, area, &title, Emphasis::when(page.is_in_form));
    let (about, label) = match page.chosen() {
        Entry::Continue => (describe_save(page), "Continue"),
        Entry::Mode(mode) => {
            let is_played = page.options.as_ref().is_none_or(|options| options.is_played(mode.id));
            let advice = page.options.as_ref().and_then(|options| options.advice(&page.setup()));
            (advice.unwrap_or_else(|| mode.about.into()), if is_played { "Play" } else { "Open" })
        }
        Entry::Friends(about) => (about.into(), "Set up"),
        Entry::Controls => return draw_controls(page, canvas, inside.inner(Margin::new(2, 1)), app),
        Entry::Back => ("Return to the menu. A game in progress stays saved.".into(), "Back"),
    };
    let details = Details::new(inside, page.form.height(), &about);
    if !details.preview.is_empty() {
        let preview = page.preview.get_or_init(|| app.preview(page.game));
        match page.chosen() {
            Entry::Mode(_) | Entry::Continue => {
                preview.draw_mode(&page.setup(), &mut canvas.within(details.preview))
            }
            _ => preview.draw(&mut canvas.within(details.preview)),
        }
    }
    canvas.paragraph(details.text, &about, Role::Text);
    page.form.draw(canvas, Rect { width: details.form.width - 1, ..details.form }, page.is_in_form);
    if page.is_in_form {
        let (text, colour) = page.form.explanation();
        canvas.paragraph(details.explanation, text, colour);
    }
    button(canvas, details.button, label, Emphasis::Strong, Click::on(GoButton));
}

fn describe_save(page: &GamePage) -> String {
    let header = &page.saves[page.chosen_save].header;
    let played = text::clock(Duration::from_millis(header.elapsed_ms));
    let mode = if header.session.is_some() { "With friends" } else { page.mode.name };
    format!("{}\n\nMode: {mode}\nTime played: {played}", header.summary)
}

fn draw_controls(page: &GamePage, canvas: &mut Canvas, area: Rect, app: &AppContext) {
    let (keymap, sections) = (app.preferences.keys(page.game.info().id), page.control_sections());
    let [list, last_row] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let (mut rows, mut shown) = (list.rows(), 0);
    for (heading, controls) in &sections {
        let Some(row) = rows.next().filter(|row| row.bottom() < list.bottom()) else { break };
        canvas.text_in(row, heading, Role::Text.bold());
        let keys: Vec<_> = controls.iter().map(|control| keymap.labels(control)).collect();
        let width = keys.iter().map(|keys| text::width(keys)).max().unwrap_or(0).min(list.width / 3);
        for ((control, keys), row) in controls.iter().zip(&keys).zip(&mut rows) {
            canvas.text_in(Rect { width, ..row }, keys, canvas.accent.bold());
            canvas.text_in(right_of(row, row.x + width + 2), control.help, Role::Text);
            shown += 1;
        }
    }
    let count = page.game.controls().len();
    if shown < count {
        canvas.text_in(last_row, &format!("Enter shows all {count}."), Role::Dim);
    }
}
