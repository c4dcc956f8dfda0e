//! The state machine: a stack of pages, of which the top one has the keys.
//!
//! [`App`] knows no terminal, and is told how much time has passed. [`run`] connects it to both.

mod commands;
mod event_loop;
mod footer;
mod form;
mod help;
mod launcher;
mod lobby;
mod menu;
mod notices;
mod page;
mod play;
mod preferences;
mod scores;
mod settings;
mod shell;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod workers;

use std::time::Duration;

use anyhow::Result;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

pub use event_loop::{Mailbox, run};
pub use launcher::Opening;
use page::{Page, PageInput, Step};
pub use scores::Standings;
pub use shell::{AppContext, Environment};

use crate::terminal::{self, Input, Keyboard, Reporting};
use crate::ui::{Canvas, Click, Frame, Key, PointerKind, Role, Stroke, centred};

/// What the loop should do after an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Go,
    Suspend,
    Quit,
}

pub struct App {
    shell: AppContext,
    /// Empty once the player has quit.
    pages: Vec<Box<dyn Page>>,
    frame: Frame,
    frame_is_current: bool,
}

impl App {
    pub fn new(mut shell: AppContext, opening: Opening, size: Size) -> Result<Self> {
        shell.size = size;
        let pages = launcher::first_pages(opening, &mut shell)?;
        let mut app = Self { shell, pages, frame: Frame::default(), frame_is_current: false };
        app.settle();
        Ok(app)
    }

    /// `now` is when the input was read, counted from the start of the run.
    pub fn handle(&mut self, input: Input, now: Duration) -> Flow {
        self.tick(now);
        match input {
            Input::Key(Key::Ctrl('c'), Stroke::Press) => return Flow::Quit,
            Input::Key(Key::Ctrl('z'), Stroke::Press) => return Flow::Suspend,
            Input::Key(Key::Ctrl('c' | 'z'), _) => {}
            Input::Key(key, stroke) => self.key(key, stroke),
            Input::Pointer(pointer) if pointer.kind == PointerKind::Down => {
                let is_paused = self.pages.last().is_some_and(|page| page.is_paused());
                self.shell.notices.acknowledge(self.shell.now, is_paused);
                self.draw();
                match self.frame.click_at(pointer.position) {
                    Some(Click::Key(key)) => self.click_key(key),
                    Some(Click::Control(control)) => self.deliver(PageInput::Control(control)),
                    Some(Click::Item(item)) => self.deliver(PageInput::Item(item)),
                    Some(Click::Nothing) => {}
                    None => self.deliver(PageInput::Pointer(pointer)),
                }
            }
            Input::Pointer(pointer) => self.deliver(PageInput::Pointer(pointer)),
            Input::Paste(text) => self.deliver(PageInput::Paste(text)),
            Input::Resize(size) => self.shell.size = size,
            Input::FocusLost => self.deliver(PageInput::FocusLost),
        }
        self.settle();
        if self.pages.is_empty() { Flow::Quit } else { Flow::Go }
    }

    /// Lets time pass, up to `now`.
    pub fn tick(&mut self, now: Duration) {
        self.shell.now = self.shell.now.max(now);
        self.frame_is_current &= self.deadline().is_none_or(|deadline| deadline > now);
        if let Some(page) = self.pages.last_mut() {
            let step = page.tick(&mut self.shell);
            self.follow(step);
        }
    }

    /// Collects what workers have sent.
    pub fn wake(&mut self, now: Duration) {
        self.tick(now);
        self.deliver(PageInput::Answer);
        self.settle();
    }

    /// When [`Self::tick`] is next needed; `None` while only the player can change anything.
    pub fn deadline(&self) -> Option<Duration> {
        self.pages.last()?.deadline()
    }

    /// The last frame with only its most pressing part renewed, and that part. [`Self::draw`] must follow.
    pub fn draw_urgent_part(&mut self) -> Option<(&Buffer, Rect)> {
        let is_due = !self.frame_is_current && self.frame.buffer.area == Rect::from(self.shell.size);
        let part = self.pages.last().filter(|_| is_due)?.urgent_area()?.intersection(self.frame.buffer.area);
        self.compose(part);
        Some((&self.frame.buffer, part))
    }

    pub fn draw(&mut self) -> &Buffer {
        if !self.frame_is_current {
            self.compose(Rect::from(self.shell.size));
            self.frame_is_current = true;
        }
        &self.frame.buffer
    }

    /// Does what must never lie between a key and its frame.
    pub fn after_frame(&mut self) {
        if let Some(page) = self.pages.last_mut() {
            page.after_frame(&mut self.shell);
        }
    }

    pub fn reporting(&self) -> Reporting {
        let preferences = &self.shell.preferences;
        let keyboard = match self.pages.last() {
            _ if !preferences.uses_keyboard_protocol() => Keyboard::Legacy,
            Some(page) if page.wants_releases() => Keyboard::Releases,
            _ => Keyboard::Unambiguous,
        };
        Reporting { mouse: preferences.uses_mouse(), keyboard }
    }

    pub fn has_game_open(&self) -> bool {
        self.pages.iter().any(|page| page.is_game())
    }

    pub fn take_clipboard(&mut self) -> Option<String> {
        self.shell.clipboard.take()
    }

    /// Pauses and saves, for the process is about to stop or has been stopped.
    pub fn suspend(&mut self, now: Duration) {
        self.tick(now);
        self.deliver(PageInput::Suspended);
        self.after_frame();
        self.flush();
        self.settle();
    }

    /// Waits until everything saved so far is on the disk.
    pub fn flush(&self) {
        self.shell.store.flush();
    }

    /// Saves everything and waits for the workers. Returns the notices that came too late to be shown.
    pub fn close(mut self, now: Duration) -> Vec<String> {
        self.tick(now);
        while !self.pages.is_empty() {
            self.pop();
        }
        self.shell.store.flush();
        self.shell.workers.finish();
        self.shell.store.take_notices()
    }

    fn key(&mut self, key: Key, stroke: Stroke) {
        let Some(page) = self.pages.last() else { return };
        match stroke {
            Stroke::Release => self.shell.releases = Some(true),
            _ if page.wants_releases() && !terminal::ALWAYS_REPORTS_RELEASES => {
                self.shell.releases = self.shell.releases.or(Some(false))
            }
            _ => {}
        }
        if stroke != Stroke::Release {
            self.shell.notices.acknowledge(self.shell.now, page.is_paused());
        }
        let asks_for_help = key == Key::F(1) || (key == Key::Char('?') && !page.is_typing());
        match (key, stroke) {
            (Key::Esc, Stroke::Press) => self.back(),
            (_, Stroke::Press) if asks_for_help => self.open_help(),
            _ if key == Key::Esc || asks_for_help => {}
            (Key::Char('q'), Stroke::Press) if !self.top_fits() => self.follow(Step::Quit),
            _ => self.deliver(PageInput::Key(key, stroke)),
        }
    }

    fn click_key(&mut self, key: Key) {
        match key {
            Key::Esc | Key::F(1) => self.key(key, Stroke::Press),
            _ => self.deliver(PageInput::Key(key, Stroke::Press)),
        }
    }

    fn back(&mut self) {
        if let Some(page) = self.pages.last_mut() {
            let step = page.back(&mut self.shell);
            self.follow(step);
        }
    }

    fn open_help(&mut self) {
        if let Some(page) = self.pages.last_mut() {
            let step = page.help(&mut self.shell);
            self.follow(step);
        }
    }

    fn deliver(&mut self, input: PageInput) {
        let is_heard = self.top_fits() || matches!(input, PageInput::Answer | PageInput::Suspended);
        if let Some(page) = self.pages.last_mut().filter(|_| is_heard) {
            let step = page.input(input, &mut self.shell);
            self.follow(step);
        }
    }

    fn follow(&mut self, step: Step) {
        match step {
            Step::Stay => return self.collect_notices(),
            Step::Push(page) => self.pages.push(page),
            Step::Pop => self.pop(),
            Step::PopToMenu => (1..self.pages.len()).for_each(|_| self.pop()),
            Step::Quit => (0..self.pages.len()).for_each(|_| self.pop()),
            Step::Launch(game, setup) => {
                self.pages.iter_mut().for_each(|page| page.save(&mut self.shell));
                let step = launcher::start(game, setup, &mut self.shell);
                self.follow(step);
            }
            Step::AfterLeaving(next) => {
                while self.pages.last().is_some_and(|page| page.is_game() || page.is_dialog()) {
                    self.pop();
                }
                let step = next(&mut self.shell);
                self.follow(step);
            }
        }
        self.settle();
    }

    fn pop(&mut self) {
        if let Some(mut page) = self.pages.pop() {
            page.close(&mut self.shell);
        }
    }

    /// Tells each page whether it can be seen, after anything that may have changed that.
    fn settle(&mut self) {
        let (first_shown, fits) = (self.first_shown(), self.top_fits());
        let top = self.pages.len().saturating_sub(1);
        for (index, page) in self.pages.iter_mut().enumerate() {
            // A game under a question shows, but must stand still.
            let first = if page.is_game() { top } else { first_shown };
            page.set_visible(index >= first && fits, &mut self.shell);
        }
        self.collect_notices();
        self.frame_is_current = false;
    }

    fn collect_notices(&mut self) {
        self.frame_is_current &= !self.shell.collect_notices();
    }

    fn first_shown(&self) -> usize {
        self.pages.iter().rposition(|page| !page.is_dialog()).unwrap_or(0)
    }

    fn top_fits(&self) -> bool {
        let area = self.shell.page_area();
        let fits = |least: Size| least.width <= area.width && least.height <= area.height;
        self.pages.last().is_none_or(|page| fits(page.min_size()))
    }

    fn compose(&mut self, part: Rect) {
        let (first_shown, fits, shell) = (self.first_shown(), self.top_fits(), &self.shell);
        let Some(top) = self.pages.last() else { return };
        let screen = Rect::from(shell.size);
        let mut canvas = self.frame.begin(screen, part, &shell.look, top.keymap());
        canvas.accent = top.accent();
        if !fits {
            return draw_too_small(&mut canvas, top.min_size());
        }
        let mut body = canvas.within(shell.page_area());
        for page in &self.pages[first_shown..] {
            page.draw(&mut body, shell);
        }
        body.stars();
        shell.notices.draw(&mut body);
        let last_row = Rect { y: screen.bottom() - 1, height: 1, ..screen };
        if canvas.shows(last_row) {
            footer::draw(&mut canvas.within(last_row), top.as_ref());
        }
    }
}

fn draw_too_small(canvas: &mut Canvas, least: Size) {
    let screen = canvas.area();
    let note = format!(
        "Window too small\nThis needs {}x{}, not {}x{}.\nEnlarge it, or press Esc to go back.",
        least.width,
        least.height + 1,
        screen.width,
        screen.height
    );
    let lines = crate::text::wrap(&note, screen.width);
    for (row, line) in centred(screen, screen.width, lines.len() as u16).rows().zip(lines) {
        canvas.text_centred(row, &line, Role::Text);
    }
}
