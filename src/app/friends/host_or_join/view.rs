//! Draws the page for hosting and joining.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::state::{Entry, GoButton, HostOrJoin};
use crate::app::context::AppContext;
use crate::app::friends::wording;
use crate::net::Code;
use crate::text;
use crate::ui::widgets::{Emphasis, ListRow, button, heading, list_row, page_areas, panel};
use crate::ui::{Canvas, Click, Role, centred, take_bottom, take_top};

const MAX_SIZE: Size = Size::new(96, 26);
const LIST_WIDTH: u16 = 18;
const WIDTH_FOR_BOTH: u16 = 60;
const BUTTON_WIDTH: u16 = 16;
const NOTE_HEIGHT: u16 = 2;

pub fn draw(page: &HostOrJoin, canvas: &mut Canvas, app: &AppContext) {
    let [title, body] = page_areas(canvas, MAX_SIZE);
    heading(canvas, title, "Play a friend", "Across the room or across the world");
    if body.width < WIDTH_FOR_BOTH {
        return draw_details(page, canvas, body, app);
    }
    let [list, details] = Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(1).areas(body);
    draw_entries(page, canvas, list.inner(Margin::new(0, 1)));
    draw_details(page, canvas, details, app);
}

fn name_of(entry: Entry) -> String {
    match entry {
        Entry::Join => "Join a game".into(),
        Entry::Host(_, game) => format!("Host {}", game.info().id),
        Entry::Continue => "Continue".into(),
        Entry::Back => "Back".into(),
    }
}

fn draw_entries(page: &HostOrJoin, canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Role::Background);
    let pitch = if usize::from(area.height) >= 2 * page.entries.len() { 2 } else { 1 };
    for ((index, &entry), row) in page.entries.iter().enumerate().zip(area.rows().step_by(pitch)) {
        let is_chosen = index == page.cursor.index;
        let inside = list_row(canvas, row, ListRow(index), is_chosen);
        let colour = if is_chosen { canvas.accent } else { Role::Text };
        canvas.text_in(inside, &name_of(entry), colour.bold());
    }
}

fn draw_details(page: &HostOrJoin, canvas: &mut Canvas, area: Rect, app: &AppContext) {
    let mut room = panel(canvas, area, &name_of(page.chosen()), Emphasis::when(page.is_in_form));
    let gap = u16::from(room.height >= 16);
    let (about, label) = match page.chosen() {
        Entry::Join => ("Type the words that your friend's screen shows.", "Join"),
        Entry::Host(_, game) => (game.info().with_friends.map_or("", |friends| friends.about), "Host"),
        Entry::Continue => ("Return to your last unfinished game with friends.", "Continue"),
        Entry::Back => ("Return to the menu.", "Back"),
    };
    let place = centred(take_bottom(&mut room, 1), BUTTON_WIDTH, 1);
    button(canvas, place, label, Emphasis::Strong, Click::on(GoButton));
    let (note, colour) = note(page, app);
    canvas.paragraph(take_bottom(&mut room, NOTE_HEIGHT + gap).inner(Margin::new(2, 0)), &note, colour);
    take_top(&mut room, gap);
    let used = canvas.paragraph(room.inner(Margin::new(2, 0)), about, Role::Text);
    take_top(&mut room, used + gap);
    if matches!(page.chosen(), Entry::Join) {
        page.code.draw(canvas, take_top(&mut room, 1).inner(Margin::new(2, 0)), " Code: ");
        take_top(&mut room, 1 + gap);
    }
    page.form.draw(canvas, Rect { width: room.width - 1, ..room }, page.is_in_form);
}

/// What is wrong, or else what the chosen field is for, or else who would be contacted.
fn note(page: &HostOrJoin, app: &AppContext) -> (String, Role) {
    let typo = Code::check_start(page.code.text()).err().filter(|_| matches!(page.chosen(), Entry::Join));
    let mistake = page.refusal.clone().or(typo.map(|typo| text::sentence(&typo.to_string())));
    let privacy = page.reach().map(|reach| wording::privacy(reach, app.relay().as_deref()));
    match (mistake, page.form.explanation()) {
        (Some(mistake), _) => (mistake, Role::Bad),
        (_, (explanation, colour)) if page.is_in_form && !explanation.is_empty() => {
            (explanation.into(), colour)
        }
        _ => (privacy.unwrap_or_default(), Role::Dim),
    }
}
