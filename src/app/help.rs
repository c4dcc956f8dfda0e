//! The rules and keys of whatever is on the screen, in pages that scroll.

use std::borrow::Cow;
use std::cell::Cell;

use ratatui::layout::{Margin, Rect};

use super::AppContext;
use super::commands::{self, Command, HELP};
use super::page::{Page, PageInput, Step};
use crate::game::{HelpPage, Info};
use crate::text;
use crate::ui::widgets::{Emphasis, heading, panel, scroll_marks, tabs};
use crate::ui::{Canvas, Control, Key, Keymap, Role, Scope, Style, centred};

pub const KEYS_TITLE: &str = "Controls";

const EVERYWHERE: &str = "\n# Everywhere\n\
    Esc\tGo one step back; a game that is left is saved\n\
    ? or F1\tShow this help\n\
    Ctrl-C\tQuit at once, saved\n\
    Ctrl-Z\tSuspend";

const WIDEST: u16 = 96;
const TALLEST: u16 = 44;

pub struct Help {
    name: &'static str,
    accent: Role,
    pages: Vec<HelpPage>,
    shown: usize,
    /// The first line shown. Only drawing knows how far it can go.
    top: Cell<usize>,
}

impl Help {
    pub fn for_game(info: &Info, mut pages: Vec<HelpPage>, controls: &[&Control], keys: &Keymap) -> Self {
        pages.insert(pages.len().min(1), keys_page(controls, keys));
        Self { name: info.name, accent: info.accent, pages, shown: 0, top: Cell::new(0) }
    }

    pub fn for_page(name: &'static str, about: &str, scope: Scope) -> Self {
        let keys = keys_page(&commands::controls(scope), Keymap::DEFAULT).text;
        let pages = vec![HelpPage::new(KEYS_TITLE, format!("{about}\n\n{keys}"))];
        Self { name, accent: Role::Blue, pages, shown: 0, top: Cell::new(0) }
    }

    pub fn turned_to(self, title: &str) -> Self {
        Self { shown: self.pages.iter().position(|page| page.title == title).unwrap_or(0), ..self }
    }

    fn turn_to(&mut self, page: usize) {
        self.shown = page % self.pages.len();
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

    fn draw_page(&self, canvas: &mut Canvas, area: Rect) {
        let page = &self.pages[self.shown];
        let lines = lay_out(&page.text, area.width, self.accent);
        let picture_top = lines.len() + 1;
        let length = page
            .illustration
            .as_ref()
            .map_or(lines.len(), |picture| picture_top + usize::from(picture.height));
        self.top.set(self.top.get().min(length.saturating_sub(area.height.into())));
        let visible = self.top.get()..length.min(self.top.get() + usize::from(area.height));

        for (line, row) in lines.iter().skip(visible.start).zip(area.rows()) {
            for piece in line {
                canvas.text(row.x + piece.indent, row.y, &piece.text, piece.style);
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
    fn input(&mut self, input: PageInput, _: &mut AppContext) -> Step {
        match (Command::of(HELP, &input), input) {
            (Some(Command::Move(key)), _) => self.scroll(key),
            (Some(Command::Previous), _) => self.turn_to(self.shown + self.pages.len() - 1),
            (Some(Command::Next), _) => self.turn_to(self.shown + 1),
            (Some(Command::Choose), _) => return Step::Pop,
            (_, PageInput::Item(page)) => self.turn_to(page),
            _ => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &AppContext) {
        let area = centred(canvas.area(), WIDEST, TALLEST).inner(Margin::new(1, 0));
        let x = heading(canvas, Rect { x: area.x + 1, ..area }, self.name, "help") + 3;
        if self.pages.len() > 1 {
            let titles: Vec<_> = self.pages.iter().map(|page| page.title.as_str()).collect();
            tabs(canvas, Rect { x, width: area.right().saturating_sub(x), ..area }, &titles, self.shown, 0);
        }
        let frame = Rect { y: area.y + 1, height: area.height - 1, ..area };
        let inside = panel(canvas, frame, "", Emphasis::Quiet);
        self.draw_page(canvas, inside.inner(Margin::new(2, u16::from(inside.height > 24))));
    }

    fn footer(&self) -> Vec<&'static Control> {
        commands::footer(HELP)
            .into_iter()
            .filter(|control| control.label != "page" || self.pages.len() > 1)
            .collect()
    }

    fn help(&mut self, _: &mut AppContext) -> Step {
        Step::Pop
    }

    fn accent(&self) -> Role {
        self.accent
    }
}

fn keys_page(controls: &[&Control], keymap: &Keymap) -> HelpPage {
    let lines = controls.iter().map(|control| format!("{}\t{}\n", keymap.signs(control), control.help));
    HelpPage::new(KEYS_TITLE, lines.collect::<String>() + EVERYWHERE)
}

struct Piece<'a> {
    indent: u16,
    text: Cow<'a, str>,
    style: Style,
}

fn lay_out(text: &str, width: u16, accent: Role) -> Vec<Vec<Piece<'_>>> {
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
        let mut pieces = vec![Piece { indent: 0, text: lead.into(), style: accent.bold() }];
        if body.is_empty() || text::width(lead) >= indent.max(1) {
            lines.push(std::mem::take(&mut pieces));
        }
        for text in text::wrap(body, width - indent) {
            pieces.push(Piece { indent, text, style });
            lines.push(std::mem::take(&mut pieces));
        }
    }
    lines
}
