//! Draws the menu.

use ratatui::layout::{Margin, Rect};

use super::{Entry, Menu, logo};
use crate::app::AppContext;
use crate::text;
use crate::ui::widgets::{Chart, Emphasis, chart, list_row, panel};
use crate::ui::{Canvas, Role, centred};

const LARGEST: (u16, u16) = (124, 44);
const WIDTH_FOR_PICTURE: u16 = 68;
const HEIGHT_FOR_PICTURE: u16 = 16;

const SWATCHES: [Role; 7] = [
    Role::BlockRed,
    Role::BlockOrange,
    Role::BlockYellow,
    Role::BlockGreen,
    Role::BlockCyan,
    Role::BlockBlue,
    Role::BlockPurple,
];

pub fn draw(menu: &Menu, canvas: &mut Canvas, shell: &AppContext) {
    let area = centred(canvas.area(), LARGEST.0, LARGEST.1);
    let area = area.inner(Margin::new(if area.width >= 76 { 4 } else { 1 }, 0));
    let logo_height = match area.height {
        ..22 => 1,
        22..33 => 5,
        33..42 => 8,
        _ => 12,
    };
    logo::draw(canvas, Rect { height: logo_height, ..area });
    let body = Rect {
        y: area.y + logo_height,
        height: area.height - logo_height - u16::from(area.height > 22),
        ..area
    };
    if area.width < WIDTH_FOR_PICTURE || body.height < HEIGHT_FOR_PICTURE {
        return draw_entries(menu, canvas, centred(body, 40, body.height));
    }
    let list_width = (body.width / 2).min(44);
    draw_entries(menu, canvas, Rect { width: list_width, ..body });
    draw_picture(
        menu,
        canvas,
        Rect { x: body.x + list_width + 3, width: body.width - list_width - 3, ..body },
        shell,
    );
}

fn draw_entries(menu: &Menu, canvas: &mut Canvas, area: Rect) {
    // Keeps the stars from between the lines.
    canvas.fill(area, Role::Background);
    let games = menu.entries.iter().filter(|(entry, _)| matches!(entry, Entry::Game(_))).count() as u16;
    let others = menu.entries.len() as u16 - games;
    let pitch = (area.height.saturating_sub(others + 1) / games.max(1)).clamp(2, 4);
    let other_pitch = if area.height > games * pitch + 2 * others { 2 } else { 1 };
    let mut y = area.y + 1 + area.height.saturating_sub(games * pitch + others * other_pitch + 2) / 2;
    for (index, (entry, status)) in menu.entries.iter().enumerate() {
        let is_chosen = index == menu.cursor.index;
        if let Entry::Game(game) = entry {
            let row = Rect { y, height: 2, ..area };
            if is_chosen && pitch > 2 && canvas.look.has_pixels() && !canvas.look.few_colours() {
                canvas.tile(Rect { y: y - 1, height: 1, ..row }, '▄', Role::Selection);
                canvas.tile(Rect { y: y + 2, height: 1, ..row }, '▀', Role::Selection);
            }
            let inside = list_row(canvas, row, index, is_chosen);
            canvas.text_in(inside, game.info().name, game.info().accent.bold());
            canvas.text_in(Rect { y: y + 1, ..inside }, &shortened(status, inside.width), Role::Dim);
            y += pitch;
        } else {
            let inside = list_row(canvas, Rect { y, height: 1, ..area }, index, is_chosen);
            canvas.text_in(inside, words_of(*entry).0, Role::Text);
            y += other_pitch;
        }
    }
}

/// Drops a line's first details until it fits, since the last says where a game stands.
fn shortened(status: &str, columns: u16) -> String {
    let Some((label, details)) = status.split_once(": ") else { return status.into() };
    match details.split_once(", ").filter(|_| text::width(status) > columns) {
        Some((_, rest)) => shortened(&format!("{label}: {rest}"), columns),
        None => status.into(),
    }
}

/// An entry's name, and the text under its picture.
fn words_of(entry: Entry) -> (&'static str, &'static str) {
    match entry {
        Entry::Game(game) => (game.info().name, game.info().about),
        Entry::Scores => ("Scores", "Your best results, streaks and every game you finished."),
        Entry::Settings => ("Settings", "Themes, effects, the mouse and every game's keys."),
        Entry::Quit => ("Quit", "Your games are saved, and will be here when you return."),
    }
}

fn draw_picture(menu: &Menu, canvas: &mut Canvas, area: Rect, shell: &AppContext) {
    let (name, about) = words_of(menu.chosen());
    let inside = panel(canvas, area, name, Emphasis::Strong);
    let caption = Rect { y: inside.bottom() - 3, height: 3, ..inside.inner(Margin::new(2, 0)) };
    let lines = text::wrap(about, caption.width);
    for (row, line) in caption.rows().skip(usize::from(lines.len() < 3)).zip(lines) {
        canvas.text_centred(row, &line, Role::Text);
    }
    let stage = Rect { height: inside.height - caption.height, ..inside };
    match (&menu.preview, menu.chosen()) {
        (Some(preview), _) => preview.draw(&mut canvas.within(stage)),
        (_, Entry::Scores) => {
            let bars = (2..).zip(SWATCHES.into_iter().rev()).collect();
            chart(canvas, centred(stage, 21, 10), &Chart { title: String::new(), bars });
        }
        (_, Entry::Settings) => draw_themes(canvas, stage, shell),
        _ => canvas.text_centred(centred(stage, stage.width, 1), "See you soon", canvas.accent.bold()),
    }
}

fn draw_themes(canvas: &mut Canvas, stage: Rect, shell: &AppContext) {
    let place = centred(stage, 3 * SWATCHES.len() as u16, 5);
    for (x, colour) in (place.x..).step_by(3).zip(SWATCHES) {
        canvas.tile(Rect { x, width: 2, height: 3, ..place }, '█', colour);
    }
    let label = format!("Theme: {}", shell.preferences.theme_name());
    canvas.text_centred(Rect { y: place.y + 4, ..stage }, &label, Role::Dim);
}
