//! Draws the menu. It does without `Layout`, whose solver would be a tenth of the start-up time.

use ratatui::layout::{Margin, Rect};

use super::state::{CONTINUE, Entry, Menu};
use super::{illustrations, logo};
use crate::app::context::AppContext;
use crate::text;
use crate::ui::widgets::{Emphasis, ListRow, list_row, panel};
use crate::ui::{Canvas, Click, Role, centred, right_of, take_bottom, take_top};

const MAX_SIZE: (u16, u16) = (124, 44);
const WIDTH_FOR_PREVIEW: u16 = 68;
const MIN_PREVIEW_HEIGHT: u16 = 11;
const CAPTION_HEIGHT: u16 = 3;
const HEIGHT_FOR_PREVIEW: u16 = MIN_PREVIEW_HEIGHT + CAPTION_HEIGHT + 2;

pub fn draw(menu: &Menu, canvas: &mut Canvas, app: &AppContext) {
    let area = centred(canvas.area(), MAX_SIZE.0, MAX_SIZE.1);
    let area = area.inner(Margin::new(if area.width >= 76 { 4 } else { 1 }, 0));
    let logo_height = match area.height {
        ..22 => 1,
        22..33 => 5,
        33..42 => 8,
        _ => 12,
    };
    let mut body = Rect { height: area.height - u16::from(area.height > 22), ..area };
    logo::draw(canvas, take_top(&mut body, logo_height));
    if area.width < WIDTH_FOR_PREVIEW || body.height < HEIGHT_FOR_PREVIEW {
        return draw_entries(menu, canvas, centred(body, 40, body.height));
    }
    let list = Rect { width: (body.width / 2).min(44), ..body };
    // The list's first row is at most half filled, so it can be the blank row under a large logo.
    let overlap = u16::from(logo_height > 1);
    draw_entries(menu, canvas, Rect { y: list.y - overlap, height: list.height + overlap, ..list });
    draw_preview(menu, canvas, right_of(body, list.right() + 3), app);
}

fn draw_entries(menu: &Menu, canvas: &mut Canvas, area: Rect) {
    // Keeps the stars from between the lines.
    canvas.fill(area, Role::Background);
    let games = menu.entries.iter().filter(|(entry, _)| matches!(entry, Entry::Game(_))).count() as u16;
    let others = menu.entries.len() as u16 - games;
    // A row above the first game holds the top of its highlight, unless the taglines need that row.
    let top = u16::from(area.height != 2 * games + others);
    let pitch = (area.height.saturating_sub(others + top) / games.max(1)).clamp(1, 4);
    let other_pitch = if area.height > games * pitch + 2 * others { 2 } else { 1 };
    let mut y = area.y + top + area.height.saturating_sub(games * pitch + others * other_pitch + 2) / 2;
    for (index, (entry, status)) in menu.entries.iter().enumerate() {
        let is_chosen = index == menu.cursor.index;
        if let Entry::Game(game) = entry {
            let row = Rect { y, height: pitch.min(2), ..area };
            if is_chosen && pitch > 2 && canvas.look.has_blocks() && !canvas.look.few_colours() {
                canvas.tile(Rect { y: y - 1, height: 1, ..row }, '▄', Role::Selection);
                canvas.tile(Rect { y: y + 2, height: 1, ..row }, '▀', Role::Selection);
            }
            let inside = list_row(canvas, row, ListRow(index), is_chosen);
            canvas.text_in(inside, game.info().name, game.info().accent.bold());
            if pitch > 1 {
                canvas.text_in(Rect { y: y + 1, ..inside }, &shortened(status, inside.width), Role::Dim);
            }
            y += pitch;
        } else {
            let inside = list_row(canvas, Rect { y, height: 1, ..area }, ListRow(index), is_chosen);
            canvas.text_in(inside, name_and_caption(*entry).0, Role::Text);
            y += other_pitch;
        }
    }
}

/// Drops details from the middle of a line until it fits. The first names the game and the last says how it stands.
fn shortened(status: &str, columns: u16) -> String {
    let Some((label, details)) = status.split_once(": ") else { return status.into() };
    let mut details: Vec<_> = details.split(", ").collect();
    let line = |details: &[&str]| format!("{label}: {}", details.join(", "));
    while details.len() > 1 && text::width(&line(&details)) > columns {
        // Of two, a result keeps its figure and a saved game its name.
        details.remove(usize::from(details.len() > 2 || label == CONTINUE));
    }
    line(&details)
}

/// An entry's name, and the text under its preview.
fn name_and_caption(entry: Entry) -> (&'static str, &'static str) {
    match entry {
        Entry::Game(game) => (game.info().name, game.info().about),
        Entry::Today => ("Today", "The daily word and puzzles, and your streaks."),
        Entry::Friends => {
            ("Play a friend", "Any game, across the room or across the world. All it takes is a few words.")
        }
        Entry::Scores => ("Scores", "Your best results, streaks and every game you finished."),
        Entry::Settings => ("Settings", "Themes, pictures, the mouse and every game's keys."),
        Entry::Quit => ("Quit", "Your games are saved, and will be here when you return."),
    }
}

fn draw_preview(menu: &Menu, canvas: &mut Canvas, area: Rect, app: &AppContext) {
    let (name, about) = name_and_caption(menu.chosen());
    let inside = panel(canvas, area, name, Emphasis::Strong);
    canvas.on_click(area, Click::on(ListRow(menu.cursor.index)));
    let mut picture = inside;
    take_top(&mut picture, (inside.height > MIN_PREVIEW_HEIGHT + CAPTION_HEIGHT).into());
    let mut caption = take_bottom(&mut picture, CAPTION_HEIGHT).inner(Margin::new(2, 0));
    let mut about = about.to_owned();
    if let Some(preview) = &menu.preview {
        preview.draw(&mut canvas.within(picture));
    } else {
        let drawing = match menu.chosen() {
            Entry::Today => illustrations::calendar(),
            Entry::Friends => illustrations::speech_bubbles(),
            Entry::Scores => illustrations::trophy(),
            Entry::Settings => {
                about += &format!("\nTheme: {}", app.preferences.theme_name());
                illustrations::sliders()
            }
            _ => illustrations::moon(),
        };
        if !illustrations::draw(canvas, picture, &drawing) {
            caption = centred(inside, caption.width, caption.height);
        }
    }
    let lines = text::wrap(&about, caption.width);
    for (row, line) in caption.rows().skip(usize::from(lines.len() < 3)).zip(lines) {
        canvas.text_centred(row, &line, Role::Text);
    }
}
