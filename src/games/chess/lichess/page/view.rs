//! Draws the Lichess page.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use super::Lobby;
use super::entries::{self, Row};
use super::jobs::Job;
use crate::games::chess::lichess::api::Account;
use crate::games::chess::lichess::controls::LichessAction;
use crate::games::chess::lichess::session::{Search, Session};
use crate::games::chess::view::Tone;
use crate::text;
use crate::ui::widgets::{
    Emphasis, ListRow, button, button_width, heading, list_row, ok_or_cancel, page_areas, panel, popup,
    progress_bar, scroll_marks, stat_row,
};
use crate::ui::{Action, Canvas, Click, Key, Role, Style, take_bottom, take_top};

const MAX_SIZE: Size = Size::new(96, 26);
const LIST_WIDTH: u16 = 33;
const MIN_DETAILS_WIDTH: u16 = 30;
const BOX_WIDTH: u16 = 46;
const ADDRESS_WIDTH: u16 = 70;
const RATINGS: [(&str, &str); 5] = [
    ("blitz", "Blitz"),
    ("rapid", "Rapid"),
    ("classical", "Classical"),
    ("correspondence", "Correspondence"),
    ("chess960", "Chess960"),
];

pub fn draw_message(canvas: &mut Canvas, message: &str, role: Role) {
    let [title, body] = page_areas(canvas, MAX_SIZE);
    heading(canvas, title, "Lichess", "");
    canvas.paragraph(body.inner(Margin::new(1, 0)), message, role);
}

impl Lobby {
    pub(super) fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let [title, mut body] = page_areas(canvas, MAX_SIZE);
        let who = match &session.account {
            Some(account) => format!("logged in as {}", account.username),
            None if session.is_logged_in() => "connecting…".into(),
            None => "not logged in".into(),
        };
        heading(canvas, title, "Lichess", &who);
        let foot = take_bottom(&mut body, 2).inner(Margin::new(1, 0));
        let (rows, has_room) = (entries::rows(session), body.width > LIST_WIDTH + MIN_DETAILS_WIDTH);
        let chosen = self.chosen_index(&rows);
        let list_width = if has_room { LIST_WIDTH } else { body.width.saturating_sub(1) };
        let [list, details] = Layout::horizontal([Length(list_width), Fill(1)]).spacing(1).areas(body);
        self.draw_list(canvas, list, &rows, chosen);
        if has_room {
            draw_details(canvas, details, &rows[chosen], session.account.as_ref());
        }
        let (news, style): (_, Style) = match (session.trouble(), &session.news) {
            (Some(trouble), _) => (trouble, Role::Warning.bold()),
            (_, Some((news, Tone::Refusal))) => (news.clone(), Role::Bad.bold()),
            (_, Some((news, _))) => (news.clone(), Role::Text.into()),
            _ if has_room => (String::new(), Role::Dim.into()),
            _ => (rows[chosen].about.replace("\n\n", "\n").replace('\n', " · "), Role::Dim.into()),
        };
        canvas.paragraph(foot, &news, style);
        self.job.iter().for_each(|job| draw_job(canvas, job));
        session.search.iter().for_each(|search| draw_search(canvas, search, session));
        self.modal.draw(canvas);
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect, rows: &[Row], chosen: usize) {
        enum Line {
            Gap,
            Heading(&'static str),
            Row(usize),
        }
        let mut lines = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            if index == 0 || rows[index - 1].heading != row.heading {
                lines
                    .extend((index > 0).then_some(Line::Gap).into_iter().chain([Line::Heading(row.heading)]));
            }
            lines.push(Line::Row(index));
        }
        let mut scroll = self.scroll.borrow_mut();
        scroll.index =
            lines.iter().position(|line| matches!(line, Line::Row(row) if *row == chosen)).unwrap_or(0);
        let visible = scroll.visible_with_margin(lines.len(), area.height, 1);
        canvas.fill(area, Role::Background);
        for (line, place) in lines[visible.clone()].iter().zip(area.rows()) {
            match *line {
                Line::Gap => {}
                Line::Heading(title) => _ = canvas.text(place.x + 1, place.y, title, Role::Dim),
                Line::Row(index) => draw_row(canvas, place, &rows[index], index, index == chosen),
            }
        }
        scroll_marks(canvas, area, &visible, lines.len());
    }
}

fn draw_row(canvas: &mut Canvas, place: Rect, row: &Row, index: usize, is_chosen: bool) {
    let inside = list_row(canvas, place, ListRow(index), is_chosen);
    canvas.text_right(inside, &row.remark, if row.is_urgent { Role::Good.bold() } else { Role::Dim.into() });
    let room = Rect { width: inside.width.saturating_sub(text::width(&row.remark) + 1), ..inside };
    canvas.text_in(room, &row.name, if is_chosen { canvas.accent } else { Role::Text }.bold());
}

fn draw_details(canvas: &mut Canvas, mut area: Rect, row: &Row, account: Option<&Account>) {
    let rating = |&(perf, label): &(&str, &'static str)| Some((label, account?.rating(perf)?));
    let ratings: Vec<_> = RATINGS.iter().filter_map(rating).collect();
    if !ratings.is_empty() && area.height >= ratings.len() as u16 + 12 {
        let place = take_bottom(&mut area, ratings.len() as u16 + 2);
        let inside = panel(canvas, place, "Your ratings", Emphasis::Quiet).inner(Margin::new(2, 0));
        for ((label, rating), line) in ratings.iter().zip(inside.rows()) {
            stat_row(canvas, line, label, rating, Role::Text.bold());
        }
    }
    let mut inside = panel(canvas, area, &row.name, Emphasis::Quiet).inner(Margin::new(2, 1));
    let buttons = row.buttons.into_iter().zip([LichessAction::Choose, LichessAction::Dismiss]);
    let buttons: Vec<_> = buttons.filter_map(|(label, action)| Some((label?, action))).collect();
    let widths = buttons.iter().map(|(label, _)| button_width(label) + 2);
    let places = Layout::horizontal(widths).spacing(2).flex(Flex::End).split(take_bottom(&mut inside, 1));
    for (&(label, action), &place) in buttons.iter().zip(places.iter()) {
        button(canvas, place, label, Emphasis::when(action == LichessAction::Choose), action.click());
    }
    canvas.paragraph(inside, &row.about, Role::Text);
}

/// A box with a text and a Cancel button. Returns the `rows` between them, and the row of the button.
fn draw_waiting(canvas: &mut Canvas, title: &str, text: &str, width: u16, rows: u16) -> [Rect; 2] {
    let width = width.min(canvas.area().width.saturating_sub(6));
    let lines = text::wrap(text, width).len() as u16;
    let mut inside = popup(canvas, title, width, lines + rows + 2);
    let buttons = take_bottom(&mut inside, 1);
    let [place] = Layout::horizontal([button_width("Cancel")]).flex(Flex::End).areas(buttons);
    button(canvas, place, "Cancel", Emphasis::Quiet, Click::Key(Key::Esc));
    canvas.paragraph(take_top(&mut inside, lines), text, Role::Text);
    [take_top(&mut inside, rows), buttons]
}

fn draw_job(canvas: &mut Canvas, job: &Job) {
    if let Some(address) = &job.address {
        let [_, buttons] =
            draw_waiting(canvas, job.title, &format!("{}\n\n{address}", job.text), ADDRESS_WIDTH, 0);
        return ok_or_cancel(canvas, buttons, "Copy the address");
    }
    let [bar, _] = draw_waiting(canvas, job.title, &job.text, BOX_WIDTH, job.progress.is_some().into());
    if let Some((done, all)) = job.progress {
        progress_bar(canvas, bar, done.into(), all.into());
    }
}

fn draw_search(canvas: &mut Canvas, search: &Search, session: &Session) {
    let [row, _] = draw_waiting(canvas, &search.title, &search.terms, BOX_WIDTH, 1);
    let waited = text::clock(session.client.now.saturating_sub(search.since));
    canvas.text_in(row, &format!("Waiting for {waited}"), Role::Dim);
}
