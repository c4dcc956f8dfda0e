//! The rules and keys of whatever is on the screen, in pages that scroll.

use std::borrow::Cow;
use std::cell::Cell;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::commands::{Command, HELP};
use super::context::AppContext;
use super::event::PageEvent;
use super::help_text::HelpText;
use super::page::{Page, PageStatus};
use super::route::Route;
use crate::game::HelpPage;
use crate::text;
use crate::ui::widgets::{Emphasis, Tab, heading, panel, scroll_marks, tabs};
use crate::ui::{Canvas, Key, Role, Style, centred, right_of};

const MAX_SIZE: (u16, u16) = (96, 44);

pub struct Help {
    text: HelpText,
    /// The first line shown. Drawing clamps it, since only drawing knows the text's height.
    top: Cell<usize>,
}

impl Help {
    pub fn new(text: HelpText) -> Self {
        Self { text, top: Cell::new(0) }
    }

    fn open(&mut self, page: usize) {
        self.text.open = page % self.text.pages.len();
        self.top.set(0);
    }

    fn scroll(&self, key: Key) {
        let top = self.top.get();
        self.top.set(match key {
            Key::Up => top.saturating_sub(1),
            Key::Down => top + 1,
            Key::PageUp => top.saturating_sub(12),
            Key::PageDown => top + 12,
            Key::End => usize::from(u16::MAX),
            _ => 0,
        });
    }

    /// The rows of a page's text and illustration.
    fn length(&self, page: &HelpPage, width: u16) -> usize {
        let picture = page.illustration.as_ref().map_or(0, |picture| 1 + usize::from(picture.height));
        lay_out(&page.text, width, self.text.accent).len() + picture
    }

    fn draw_page(&self, canvas: &mut Canvas, area: Rect) {
        let page = &self.text.pages[self.text.open];
        let lines = lay_out(&page.text, area.width, self.text.accent);
        let (picture_top, length) = (lines.len() + 1, self.length(page, area.width));
        self.top.set(self.top.get().min(length.saturating_sub(area.height.into())));
        let visible = self.top.get()..length.min(self.top.get() + usize::from(area.height));

        for (line, row) in lines.iter().skip(visible.start).zip(area.rows()) {
            for span in line {
                canvas.text(row.x + span.indent, row.y, &span.text, span.style);
            }
        }
        if let Some(picture) = page.illustration.as_ref().filter(|_| picture_top < visible.end) {
            let y = area.y + picture_top.saturating_sub(visible.start) as u16;
            (picture.draw)(&mut canvas.clipped(Rect { y, height: picture.height, ..area }, area));
        }
        scroll_marks(canvas, area, &visible, length);
    }
}

impl Page for Help {
    fn status(&self) -> PageStatus {
        let mut status = PageStatus::new(HELP, self.text.accent);
        status.footer.retain(|control| control.label != "page" || self.text.pages.len() > 1);
        status
    }

    fn handle(&mut self, event: PageEvent, _: &mut AppContext) -> Route {
        match (Command::of(HELP, &event), event.clicked()) {
            (Some(Command::Move(key)), _) => self.scroll(key),
            (Some(Command::Previous), _) => self.open(self.text.open + self.text.pages.len() - 1),
            (Some(Command::Next), _) => self.open(self.text.open + 1),
            (Some(Command::Choose), _) => return Route::Back,
            (_, Some(Tab(page))) => self.open(page),
            _ => {}
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &AppContext) {
        let area = centred(canvas.area(), MAX_SIZE.0, MAX_SIZE.1).inner(Margin::new(1, 0));
        let margin = Margin::new(2, u16::from(area.height > 27));
        let width = area.width.saturating_sub(2 * (margin.horizontal + 1));
        let panel_height =
            |page| self.length(page, width).min(area.height.into()) as u16 + 2 * (margin.vertical + 1);
        // The longest page sets the top, so that the tabs stay where they are.
        let area = centred(area, area.width, 1 + self.text.pages.iter().map(panel_height).max().unwrap_or(0));
        let [title, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let x = heading(canvas, right_of(title, title.x + 1), self.text.name, "help") + 3;
        if self.text.pages.len() > 1 {
            let titles: Vec<_> = self.text.pages.iter().map(|page| page.title.as_str()).collect();
            tabs(canvas, right_of(title, x), &titles, self.text.open);
        }
        let height = body.height.min(panel_height(&self.text.pages[self.text.open]));
        let inside = panel(canvas, Rect { height, ..body }, "", Emphasis::Quiet);
        self.draw_page(canvas, inside.inner(margin));
    }

    fn help(&self, _: &mut AppContext) -> Route {
        Route::Back
    }
}

struct Span<'a> {
    indent: u16,
    text: Cow<'a, str>,
    style: Style,
}

fn lay_out(text: &str, width: u16, accent: Role) -> Vec<Vec<Span<'_>>> {
    let terms = text.lines().filter_map(|line| line.split_once('\t'));
    let term_width = terms.map(|(term, _)| text::width(term) + 2).max().unwrap_or(0).min(width / 2);
    let mut lines = Vec::new();
    for line in text.lines() {
        let (lead, indent, body, style) = if let Some(title) = line.strip_prefix("# ") {
            ("", 0, title, Role::Text.bold())
        } else if let Some(item) = line.strip_prefix("- ") {
            ("•", 2, item, Role::Text.into())
        } else if let Some((term, meaning)) = line.split_once('\t') {
            (term, term_width, meaning, Role::Text.into())
        } else {
            ("", 0, line, Role::Text.into())
        };
        let mut spans = vec![Span { indent: 0, text: lead.into(), style: accent.bold() }];
        if body.is_empty() || text::width(lead) >= indent.max(1) {
            lines.push(std::mem::take(&mut spans));
        }
        for text in text::wrap(body, width - indent) {
            spans.push(Span { indent, text, style });
            lines.push(std::mem::take(&mut spans));
        }
    }
    lines
}
