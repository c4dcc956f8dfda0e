//! A running game, with what the app adds to every game: game time, pause, results and autosave.

use super::autosaver::Autosaver;
use super::clock::GameClock;
use super::results::{Button, Results};
use crate::app::context::AppContext;
use crate::app::help_text::{HelpText, list_keys};
use crate::app::route::Route;
use crate::game::{Context, Event, Game, Navigation, PlayState, Screen, Status};
use crate::store::Replay;

pub enum Phase {
    Playing,
    Paused,
    Over(Box<Results>),
}

/// Where a player goes from the results of a round between friends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AfterRound {
    Rematch,
    Lobby,
}

pub struct Play<S: ?Sized = dyn Screen> {
    pub(super) game: &'static dyn Game,
    pub(super) screen: Box<S>,
    /// The screen's status after the last event.
    pub(super) status: Status,
    pub(super) cx: Context,
    pub(super) clock: GameClock,
    pub(super) phase: Phase,
    /// Replays and most other screens that a game opens are not saved.
    pub(super) autosaver: Option<Autosaver>,
    pub(super) is_visible: bool,
    pub(super) after_round: Option<AfterRound>,
}

impl<S: Screen + ?Sized> Play<S> {
    pub fn new(
        game: &'static dyn Game,
        screen: Box<S>,
        mut cx: Context,
        autosaver: Option<Autosaver>,
        app: &mut AppContext,
    ) -> Self {
        app.apply_requests(game, &mut cx);
        let (status, clock) = (screen.status(&cx), GameClock::stopped_at(cx.now));
        Self {
            game,
            screen,
            status,
            cx,
            clock,
            phase: Phase::Playing,
            autosaver,
            is_visible: false,
            after_round: None,
        }
    }

    pub fn paused_if_real_time(mut self) -> Self {
        if self.is_real_time() {
            self.phase = Phase::Paused;
            self.send(Event::Paused);
        }
        self
    }

    pub(super) fn is_real_time(&self) -> bool {
        self.status.state == PlayState::RealTime
    }

    pub(super) fn is_online(&self) -> bool {
        self.status.state == PlayState::Online
    }

    pub(super) fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused)
    }

    /// The results, unless a question or a text field of the game's has taken their place.
    pub(super) fn results(&self) -> Option<&Results> {
        match &self.phase {
            Phase::Over(results) if !self.status.input.takes_every_character() => Some(results),
            _ => None,
        }
    }

    pub(super) fn send(&mut self, event: Event) {
        self.screen.handle(event, &mut self.cx);
        self.status = self.screen.status(&self.cx);
    }

    /// Sends an event that may change the game.
    pub(super) fn send_input(&mut self, event: Event) {
        self.send(event);
        self.mark_unsaved();
    }

    /// Brings the game up to the app's time and window.
    pub(super) fn catch_up(&mut self, app: &AppContext) {
        self.cx.area = app.page_area();
        self.cx.look.graphics = app.look.graphics;
        if self.clock.is_running() {
            let wake = self.status.next_wake;
            // A server's clocks run on while this process stalls. Friends have the host's time for theirs.
            let is_with_friends = self.autosaver.as_ref().is_some_and(Autosaver::is_with_friends);
            self.cx.now = self.clock.read(app.now, wake.filter(|_| is_with_friends || !self.is_online()));
            self.send(Event::Tick);
            if wake.is_some_and(|wake| wake <= self.cx.now) {
                self.mark_unsaved();
            }
        } else {
            self.status = self.screen.status(&self.cx);
        }
    }

    fn mark_unsaved(&mut self) {
        if let (Some(autosaver), Phase::Playing) = (&mut self.autosaver, &self.phase) {
            autosaver.mark_unsaved();
        }
    }

    /// Runs the clock exactly while the game is visible and not paused, or online, and tells the game.
    fn update_clock(&mut self, app: &AppContext) {
        let should_run = self.is_online() || (self.is_visible && !self.is_paused());
        if should_run != self.clock.is_running() {
            self.clock.set_running(should_run, app.now);
            self.send(if should_run { Event::Resumed } else { Event::Paused });
            if should_run {
                self.send(Event::Answer);
            }
        }
    }

    pub(super) fn set_paused(&mut self, paused: bool, app: &AppContext) {
        if self.is_online() {
            // Nobody can pause alone, but the game must still let go of the keys.
            [Event::Paused, Event::Resumed].into_iter().for_each(|event| self.send(event));
        } else if !matches!(self.phase, Phase::Over(_)) {
            self.mark_unsaved();
            self.phase = if paused { Phase::Paused } else { Phase::Playing };
            self.update_clock(app);
            self.autosaver.iter_mut().for_each(Autosaver::make_due);
        }
    }

    pub(super) fn set_visible(&mut self, visible: bool, app: &mut AppContext) {
        (self.is_visible, self.cx.area) = (visible, app.page_area());
        let id = self.game.info().id;
        if let Some(latest) = app.latest_bests.get(id).filter(|_| visible && self.status.stays_open) {
            self.cx.bests = latest.by_table(id, &app.store);
        }
        if !visible && (self.is_real_time() || self.is_online()) {
            self.set_paused(true, app);
        }
        self.update_clock(app);
        if !visible {
            self.autosaver.iter_mut().for_each(Autosaver::make_due);
            self.autosave_if_due(app);
        }
    }

    pub(super) fn autosave_if_due(&mut self, app: &mut AppContext) {
        let is_due = |autosaver: &&mut Autosaver| autosaver.due().is_some_and(|due| due <= app.now);
        if let Some(autosaver) = self.autosaver.as_mut().filter(is_due) {
            autosaver.autosave(self.screen.snapshot(), self.cx.now, app);
        }
    }

    pub(super) fn save_now(&mut self, app: &mut AppContext) {
        let Some(autosaver) = self.autosaver.as_mut().filter(|_| !self.status.is_over()) else { return };
        match self.screen.snapshot() {
            Some(snapshot) => autosaver.save_now(&snapshot, self.cx.now, app),
            None => autosaver.remove_own_save(app),
        }
    }

    /// Enters or leaves the results if the game has ended or gone on.
    pub(super) fn update_phase(&mut self, app: &mut AppContext) {
        match (&self.phase, self.status.is_over()) {
            (Phase::Over(_), false) => {
                self.phase = Phase::Playing;
                self.mark_unsaved();
            }
            (Phase::Playing | Phase::Paused, true) => self.finish(app),
            _ => {}
        }
    }

    /// Goes where the screen has asked to.
    pub(super) fn follow_screen(&mut self, app: &mut AppContext) -> Route {
        self.update_phase(app);
        let Some(navigation) = self.cx.navigation.take() else { return Route::Stay };
        match navigation {
            Navigation::Pause => {
                self.set_paused(true, app);
                Route::Stay
            }
            Navigation::Leave => Route::Back,
            Navigation::Restart => self.restart(app).unwrap_or(Route::Stay),
            Navigation::Start(config) => Route::Start(self.game, config),
            Navigation::Open(screen) => Route::Open(self.game, screen, Box::new(self.child_context(app))),
            Navigation::Help(title) => Route::Help(self.help_text().open_at(&title)),
        }
    }

    pub(super) fn press(&mut self, button: Button, app: &mut AppContext) -> Option<Route> {
        match button {
            Button::Again(_) if self.screen.play_again(&mut self.cx) => {
                self.status = self.screen.status(&self.cx);
                None
            }
            Button::Again(_) => self.restart(app),
            Button::Exit => Some(Route::Exit),
            Button::Rematch | Button::Lobby => {
                self.after_round =
                    Some(if button == Button::Rematch { AfterRound::Rematch } else { AfterRound::Lobby });
                Some(Route::Stay)
            }
            Button::Export => self.replay().map(Route::Export),
            Button::Review(_) => {
                let review = Route::review(self.game, &self.replay()?, self.child_context(app));
                app.ok_or_notify(review)
            }
        }
    }

    pub(super) fn help_text(&self) -> HelpText {
        let keys = list_keys(&self.status.controls.all, &self.cx.keys);
        HelpText::for_game(self.game.info(), self.screen.help(), &keys)
    }

    fn finish(&mut self, app: &mut AppContext) {
        let Some(autosaver) = &mut self.autosaver else { return };
        let Some((outcome, snapshot)) = self.screen.outcome(&self.cx).zip(self.screen.snapshot()) else {
            return;
        };
        let ranking = autosaver.finish(&outcome, snapshot, app);
        let buttons = if autosaver.is_with_friends() {
            vec![Button::Rematch, Button::Lobby]
        } else {
            outcome.again.map(Button::Again).into_iter().chain([Button::Exit]).collect()
        };
        let results = Results::new(outcome, ranking, buttons, self.game.info(), self.status.input, &self.cx);
        self.phase = Phase::Over(Box::new(results));
        self.update_clock(app);
    }

    fn restart(&mut self, app: &mut AppContext) -> Option<Route> {
        let record = self.screen.snapshot()?.record().ok()?;
        let mut config = self.autosaver.take_if(|autosaver| !autosaver.is_with_friends())?.discard(app)?;
        config.prepare_next(&record);
        Some(Route::Restart(self.game, config))
    }

    /// A screen that this one opens keeps any setting that the command line overrode.
    fn child_context(&self, app: &mut AppContext) -> Context {
        Context { settings: self.cx.settings.clone(), ..app.game_context(self.game) }
    }

    fn replay(&self) -> Option<Replay> {
        let record = self.screen.snapshot()?.record().ok()?;
        Some(Replay::new(self.game.info().id, &self.autosaver.as_ref()?.mode(), record))
    }
}
