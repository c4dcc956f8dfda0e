//! Draws a game's page.

use std::time::Duration;

use ratatui::layout::{Margin, Rect};

use super::{Entry, GO, Lobby};
use crate::app::AppContext;
use crate::text;
use crate::ui::widgets::{Emphasis, button, figure, heading, list_row, panel, scroll_marks};
use crate::ui::{Canvas, Click, Role, centred};

const LARGEST: (u16, u16) = (112, 44);
const LIST_WIDTH: u16 = 38;
const WIDTH_FOR_BOTH: u16 = 72;
const EXPLANATION_HEIGHT: u16 = 4;
const MIN_STAGE_HEIGHT: u16 = 11;

pub fn draw(lobby: &Lobby, canvas: &mut Canvas, shell: &AppContext) {
    let area = centred(canvas.area(), LARGEST.0, LARGEST.1).inner(Margin::new(1, 0));
    let info = lobby.game.info();
    heading(canvas, Rect { x: area.x + 1, ..area }, info.name, info.tagline);
    let body = Rect { y: area.y + 2, height: area.height - 2 - u16::from(area.height > 20), ..area };
    if area.width >= WIDTH_FOR_BOTH {
        draw_entries(lobby, canvas, Rect { width: LIST_WIDTH, ..body });
        draw_details(
            lobby,
            canvas,
            Rect { x: body.x + LIST_WIDTH + 1, width: body.width - LIST_WIDTH - 1, ..body },
            shell,
        );
    } else if lobby.is_in_form {
        draw_details(lobby, canvas, body, shell);
    } else {
        draw_entries(lobby, canvas, Rect { width: body.width - 1, ..body });
    }
}

/// An entry's name, and the line under it.
fn words_of(lobby: &Lobby, entry: Entry) -> (&'static str, &str) {
    match entry {
        Entry::Continue => ("Continue", &lobby.saves[lobby.chosen_save].header.summary),
        Entry::Mode(mode) => (mode.name, mode.tagline),
        Entry::Controls => ("Controls", ""),
        Entry::Back => ("Back", ""),
    }
}

fn draw_entries(lobby: &Lobby, canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Role::Background);
    let count = lobby.entries.len();
    let described = (count as u16).saturating_sub(2);
    let pitch = (area.height.saturating_sub(2) / described.max(1)).clamp(1, 3);
    let visible = lobby.cursor.visible(count, area.height);
    let mut y = area.y;
    for index in visible.clone() {
        let (name, line) = words_of(lobby, lobby.entries[index]);
        let is_chosen = index == lobby.cursor.index;
        if matches!(lobby.entries[index], Entry::Controls) && pitch == 2 && y + 3 <= area.bottom() {
            y += 1;
        }
        let height = if line.is_empty() { 1 } else { pitch };
        let inside = list_row(canvas, Rect { y, height: height.min(2), ..area }, index, is_chosen);
        let colour = if is_chosen { canvas.accent } else { Role::Text };
        canvas.text_in(inside, name, if line.is_empty() { colour.into() } else { colour.bold() });
        if height > 1 {
            canvas.text_in(Rect { y: y + 1, ..inside }, line, Role::Dim);
        }
        y += height;
    }
    scroll_marks(canvas, area, &visible, count);
}

fn draw_details(lobby: &Lobby, canvas: &mut Canvas, area: Rect, shell: &AppContext) {
    let (name, _) = words_of(lobby, lobby.chosen());
    let inside = panel(canvas, area, name, Emphasis::when(lobby.is_in_form))
        .inner(Margin::new(0, u16::from(area.height > 14)));
    let text_area = inside.inner(Margin::new(2, 0));
    let (used, label) = match lobby.chosen() {
        Entry::Continue => (draw_save(lobby, canvas, text_area), "Continue"),
        Entry::Mode(mode) => {
            let room = inside.height.saturating_sub(lobby.form.height() + 3);
            (canvas.paragraph(Rect { height: room, ..text_area }, mode.about, Role::Text), "Play")
        }
        Entry::Controls => return draw_controls(lobby, canvas, text_area, shell),
        Entry::Back => (canvas.paragraph(text_area, "Return to the menu.", Role::Text), "Back"),
    };
    let (form_top, button_row) = (inside.y + used + 1, inside.bottom() - 1);
    let form_height = lobby.form.height().min(button_row.saturating_sub(form_top));
    lobby.form.draw(
        canvas,
        Rect { y: form_top, height: form_height, width: inside.width - 1, ..inside },
        lobby.is_in_form,
    );
    if lobby.is_in_form {
        let (explanation, colour) = lobby.form.explanation();
        let y = form_top + form_height + 1;
        canvas.paragraph(Rect { y, height: button_row.saturating_sub(y), ..text_area }, explanation, colour);
    }
    let stage_top = form_top + form_height + EXPLANATION_HEIGHT;
    let stage = Rect { y: stage_top, height: button_row.saturating_sub(stage_top + 1), ..inside };
    if stage.height >= MIN_STAGE_HEIGHT {
        lobby.picture.get_or_init(|| lobby.game.preview()).draw(&mut canvas.within(stage));
    }
    let place = centred(Rect { y: button_row, height: 1, ..inside }, 16, 1);
    button(canvas, place, label, Emphasis::Strong, Click::Item(GO));
}

/// Returns the rows used.
fn draw_save(lobby: &Lobby, canvas: &mut Canvas, area: Rect) -> u16 {
    let header = &lobby.saves[lobby.chosen_save].header;
    let used = canvas.paragraph(Rect { height: 3, ..area }, &header.summary, Role::Text.bold());
    let played = text::clock(Duration::from_millis(header.elapsed_ms));
    figure(canvas, Rect { y: area.y + used + 1, ..area }, "Mode", lobby.mode.name, Role::Text);
    figure(canvas, Rect { y: area.y + used + 2, ..area }, "Time played", &played, Role::Text);
    used + 3
}

fn draw_controls(lobby: &Lobby, canvas: &mut Canvas, area: Rect, shell: &AppContext) {
    let keymap = shell.preferences.keys(lobby.game.info().id);
    canvas.text_in(area, &format!("The keys of {}", lobby.mode.name), Role::Text);
    for (control, row) in lobby.controls().into_iter().zip(area.rows().skip(2)) {
        let key = keymap.keys(control).first().map(|key| key.label()).unwrap_or_default();
        let x = canvas.text_in(row, &key, canvas.accent.bold()).max(row.x + 5) + 1;
        canvas.text_in(Rect { x, width: row.right().saturating_sub(x), ..row }, control.help, Role::Dim);
    }
}
