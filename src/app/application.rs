//! Turns input into page events, and pages into a frame. It knows no terminal and no clock.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::{Rect, Size};

use super::context::AppContext;
use super::event::PageEvent;
use super::footer;
use super::page::{Esc, PageStatus};
use super::route::Route;
use super::router::Router;
use crate::game::InputMode;
use crate::terminal::{self, GraphicsSupport, Input, Keyboard, MAX_PASTE_BYTES, PictureMode, Reporting};
use crate::ui::widgets::popup;
use crate::ui::{
    Canvas, Click, Frame, Key, KeyContext, KeyEvent, KeyMapper, Pointer, PointerKind, Role, Stroke, centred,
};

/// A page that takes longer than this to read its files says so, and Esc stops the wait.
const SLOW_LOAD: Duration = Duration::from_millis(200);

/// What the loop should do after an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Suspend,
    Quit,
}

pub struct App {
    pub(super) context: AppContext,
    router: Router,
    key_mapper: KeyMapper,
    /// Input that arrived while a page was loading, and is meant for that page.
    type_ahead: VecDeque<Input>,
    frame: Frame,
    frame_is_current: bool,
}

impl App {
    /// Blocks until the first page has loaded, and fails if it cannot open.
    pub fn new(mut context: AppContext, route: Route, size: Size) -> Result<Self> {
        context.size = size;
        let router = Router::new(route, &mut context);
        let (type_ahead, frame) = Default::default();
        let key_mapper = KeyMapper::new(&context.environment.locale);
        let mut app = Self { context, router, key_mapper, type_ahead, frame, frame_is_current: false };
        app.refresh();
        while app.context.workers.loading_since().is_some() {
            app.context.workers.wait_for_loading();
            app.finish_loading()?;
        }
        Ok(app)
    }

    /// `now` is when the input was read, counted from the start of the run.
    pub fn handle(&mut self, input: Input, now: Duration) -> Flow {
        self.tick(now);
        match input {
            Input::Key(event @ KeyEvent { key: Key::Ctrl(_), .. }) => {
                match (self.map_key(event), event.stroke) {
                    (Key::Ctrl('c'), Stroke::Press) => return Flow::Quit,
                    (Key::Ctrl('z'), Stroke::Press) => return Flow::Suspend,
                    (Key::Ctrl('c' | 'z'), _) => {}
                    _ => self.type_ahead.push_back(input),
                }
            }
            Input::ReportsReleases(answer) => self.context.releases = Some(answer),
            Input::Graphics(replies) => self.update_graphics(|support| support.learn(&replies)),
            Input::CellSize(cell) => self.update_graphics(|support| support.measure(cell)),
            Input::Resize(size) => {
                self.context.size = size;
                self.router.broadcast(PageEvent::Tick, &mut self.context);
                self.refresh();
            }
            Input::Key(KeyEvent { key: Key::Esc, stroke: Stroke::Press, .. }) if self.is_loading_slowly() => {
                self.type_ahead.clear();
                self.context.workers.abandon_loading();
                self.collect_answers();
            }
            input => self.type_ahead.push_back(input),
        }
        self.dispatch_type_ahead()
    }

    /// Lets time pass, up to `now`.
    pub fn tick(&mut self, now: Duration) {
        self.context.now = self.context.now.max(now);
        let is_due = self.deadline().is_some_and(|deadline| deadline <= now);
        self.router.send_to_running(PageEvent::Tick, &mut self.context);
        if is_due || self.is_loading_slowly() {
            self.refresh();
        }
    }

    /// Collects what workers have sent.
    pub fn wake(&mut self, now: Duration) -> Flow {
        self.tick(now);
        self.collect_answers();
        self.dispatch_type_ahead()
    }

    /// Blocks until no page is loading, so that simulated time does not outrun the disk.
    pub fn wait_until_loaded(&mut self) -> Flow {
        while self.context.workers.loading_since().is_some() {
            self.context.workers.wait_for_loading();
            self.wake(self.context.now);
        }
        self.dispatch_type_ahead()
    }

    /// When [`Self::tick`] is next needed; `None` while only the player or a worker can change anything.
    pub fn deadline(&self) -> Option<Duration> {
        let turns_slow = self.context.workers.loading_since().map(|since| since + SLOW_LOAD);
        turns_slow.filter(|&time| time > self.context.now).into_iter().chain(self.router.deadline()).min()
    }

    /// A quick load keeps the last frame up, so that no half-loaded page flickers by.
    pub fn is_ready_to_draw(&self) -> bool {
        self.context.workers.loading_since().is_none() || self.is_loading_slowly()
    }

    pub fn draw(&mut self) -> &Frame {
        if !std::mem::replace(&mut self.frame_is_current, true) {
            self.compose();
        }
        &self.frame
    }

    /// Does the work that must not come between a key and its frame, such as the autosave.
    pub fn after_frame(&mut self) {
        self.router.send_to_running(PageEvent::AfterFrame, &mut self.context);
    }

    pub fn picture_mode(&self) -> PictureMode {
        let AppContext { environment, preferences, look, .. } = &self.context;
        environment.capabilities.graphics.mode(preferences.picture_setting(look))
    }

    pub fn reporting(&self) -> Reporting {
        let preferences = &self.context.preferences;
        let keyboard = match self.router.status() {
            _ if !preferences.uses_keyboard_protocol() => Keyboard::Legacy,
            Some(top) if matches!(top.input, InputMode::HeldKeys | InputMode::AnyKey) => Keyboard::Releases,
            // No release may be missed while a restarted game loads.
            _ if !self.context.held_keys.is_empty() => Keyboard::Releases,
            _ => Keyboard::Unambiguous,
        };
        Reporting { mouse: preferences.uses_mouse(), keyboard }
    }

    pub fn has_game_open(&self) -> bool {
        self.router.shown().any(|page| page.status().is_game())
    }

    pub fn take_clipboard(&mut self) -> Option<String> {
        self.context.clipboard.take()
    }

    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.context.is_bell_due)
    }

    /// Pauses and saves, because the process is about to stop or has been stopped.
    pub fn suspend(&mut self, now: Duration) {
        self.tick(now);
        self.router.send(PageEvent::Suspended, &mut self.context);
        self.after_frame();
        self.flush();
        self.refresh();
    }

    /// Waits until everything saved so far is on the disk.
    pub fn flush(&self) {
        self.context.store.flush();
    }

    /// Saves everything and waits for the workers. Returns the notices that came too late to be shown.
    pub fn close(mut self, now: Duration) -> Vec<String> {
        self.tick(now);
        self.router.follow(Route::Quit, &mut self.context);
        self.context.workers.finish();
        self.flush();
        self.context.store.take_notices()
    }

    fn is_loading_slowly(&self) -> bool {
        self.context.workers.loading_since().is_some_and(|since| since + SLOW_LOAD <= self.context.now)
    }

    fn collect_answers(&mut self) {
        if let Err(error) = self.finish_loading() {
            self.context.notify(format!("{error:#}"));
        }
    }

    fn finish_loading(&mut self) -> Result<()> {
        let is_loaded = self.context.workers.poll_loading();
        let routed = if is_loaded { self.router.finish_pending(&mut self.context) } else { Ok(()) };
        self.router.broadcast(PageEvent::Answer, &mut self.context);
        self.refresh();
        routed
    }

    fn dispatch_type_ahead(&mut self) -> Flow {
        while self.context.workers.loading_since().is_none()
            && let Some(input) = self.type_ahead.pop_front()
        {
            match input {
                Input::Key(event) => {
                    let key = self.map_key(event);
                    self.key(key, event.stroke);
                }
                Input::Pointer(pointer) if pointer.kind == PointerKind::Down => self.click(pointer),
                Input::Pointer(pointer) => self.send(PageEvent::Pointer(pointer)),
                Input::Paste(text) => self.send(PageEvent::Paste(text)),
                Input::FocusLost => self.send(PageEvent::FocusLost),
                Input::PasteTooLong => {
                    let limit = MAX_PASTE_BYTES >> 20;
                    self.context.notify(format!("Nothing was pasted: the text is over {limit} MiB."));
                }
                Input::Resize(_) | Input::CellSize(_) | Input::Graphics(_) | Input::ReportsReleases(_) => {}
            }
            self.refresh();
        }
        if self.router.top().is_some() { Flow::Continue } else { Flow::Quit }
    }

    /// Draws again if the news changes how pictures look.
    fn update_graphics(&mut self, update: impl FnOnce(&mut GraphicsSupport)) {
        let AppContext { environment, preferences, look, .. } = &mut self.context;
        update(&mut environment.capabilities.graphics);
        let graphics = environment.capabilities.graphics.graphics(preferences.picture_setting(look));
        if std::mem::replace(&mut look.graphics, graphics) != graphics {
            self.router.broadcast(PageEvent::Tick, &mut self.context);
            self.refresh();
        }
    }

    /// Under a layout that is not Latin, gives the US key wherever the page wants a command.
    fn map_key(&mut self, event: KeyEvent) -> Key {
        let Some(top) = self.router.status() else { return event.key };
        let preferences = &self.context.preferences;
        let yielding = top.controls.iter().filter(|control| control.yields());
        let yielding: Vec<_> =
            yielding.flat_map(|control| top.keymap(preferences).keys(control)).copied().collect();
        let context = KeyContext {
            layout: preferences.keyboard_layout(),
            takes_text: top.input == InputMode::Text || top.letters_are_moves,
            is_bound: |key| {
                (top.uses_every_letter && matches!(key, Key::Char('a'..='z')))
                    || top.is_bound(key, preferences)
            },
            yielding: &yielding,
            held: &self.context.held_keys,
        };
        self.key_mapper.map(event, &context)
    }

    fn key(&mut self, key: Key, stroke: Stroke) {
        let Some((page, top)) = self.router.top().zip(self.router.status()) else { return };
        self.context.modifiers_seen |= key.is_modifier();
        if stroke == Stroke::Release {
            self.context.releases = Some(true);
        } else if key.is_modifier() && !top.takes_modifier(key, &self.context.preferences) {
            return;
        } else {
            if top.input == InputMode::HeldKeys && !terminal::ALWAYS_REPORTS_RELEASES {
                self.context.releases.get_or_insert(false);
            }
            self.context.notices.acknowledge(self.context.now, top.is_paused());
        }
        let asks_for_help = key == Key::F(1) || (key == Key::Char('?') && !top.input.takes_every_character());
        let route = match (key, stroke, top.esc) {
            (Key::Esc, Stroke::Press, Esc::Leaves) => Route::Back,
            (Key::Esc, Stroke::Press, Esc::Cancels(_)) => {
                return self.router.send(PageEvent::Cancel, &mut self.context);
            }
            (_, Stroke::Press, _) if asks_for_help => page.help(&mut self.context),
            _ if key == Key::Esc || asks_for_help => Route::Stay,
            (Key::Char('q'), Stroke::Press, _) if !self.router.fits(&self.context) => Route::Quit,
            _ => return self.send(PageEvent::Key(key, stroke)),
        };
        self.router.follow(route, &mut self.context);
    }

    fn click(&mut self, pointer: Pointer) {
        let is_paused = self.router.status().is_some_and(|top| top.is_paused());
        self.context.notices.acknowledge(self.context.now, is_paused);
        match self.draw().click_at(pointer.position) {
            Some(Click::Key(key @ (Key::Esc | Key::F(1)))) => self.key(key, Stroke::Press),
            Some(Click::Key(key)) => self.send(PageEvent::Key(key, Stroke::Press)),
            Some(Click::Control(control)) => self.send(PageEvent::Control(control)),
            Some(Click::Target(target)) => self.send(PageEvent::Click(target)),
            Some(Click::Nothing) => {}
            None => self.send(PageEvent::Pointer(pointer)),
        }
    }

    /// A page that the window is too small for gets no input.
    fn send(&mut self, event: PageEvent) {
        if self.router.fits(&self.context) {
            self.router.send(event, &mut self.context);
        }
    }

    fn refresh(&mut self) {
        let takes_held_keys = |top: PageStatus| top.input == InputMode::HeldKeys && !top.is_paused();
        let is_loading = self.context.workers.loading_since().is_some();
        if !self.context.held_keys.is_empty()
            && !is_loading
            && !self.router.status().is_some_and(takes_held_keys)
        {
            self.context.held_keys.clear();
        }
        self.router.update_visibility(&mut self.context);
        self.context.collect_notices();
        self.frame_is_current = false;
    }

    fn compose(&mut self) {
        let (app, is_loading) = (&self.context, self.is_loading_slowly());
        let Some(top) = self.router.status() else { return };
        let mut canvas = self.frame.begin(Rect::from(app.size), &app.look, top.keymap(&app.preferences));
        canvas.accent = top.accent;
        if !self.router.fits(app) {
            return draw_too_small(&mut canvas, top.min_size);
        }
        let last_row = Rect { y: app.page_area().bottom(), height: 1, ..canvas.area() };
        let mut body = canvas.within(app.page_area());
        self.router.shown().for_each(|page| page.draw(&mut body, app));
        if is_loading {
            let inside = popup(&mut body, "", 30, 1);
            body.text_centred(inside, "Reading files… Esc cancels", Role::Text);
        }
        body.stars();
        app.notices.draw(&mut body);
        footer::draw(&mut canvas.within(last_row), &top);
    }
}

fn draw_too_small(canvas: &mut Canvas, needed: Size) {
    let screen = canvas.area();
    let (needed, actual) = (Size { height: needed.height + 1, ..needed }, screen.as_size());
    let note = format!(
        "Window too small\nThis needs {needed}, not {actual}.\nEnlarge it, press Esc to go back, or q to quit."
    );
    let lines = crate::text::wrap(&note, screen.width);
    for (row, line) in centred(screen, screen.width, lines.len() as u16).rows().zip(lines) {
        canvas.text_centred(row, &line, Role::Text);
    }
}
