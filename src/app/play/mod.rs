//! A game on the screen, with what every game gets from the app: time, pause, results and saving.

mod clock;
mod keeper;
mod page;
mod results;

use std::time::Duration;

use clock::GameClock;
use keeper::Keeper;
use results::{Button, Results};

use super::help::Help;
use super::page::Step;
use super::scores::Records;
use super::{AppContext, launcher};
use crate::game::{Context, Event, Game, Request, Session, Setup};
use crate::store::{Replay, Save};

enum Phase {
    Playing,
    Paused,
    Over(Box<Results>),
}

pub struct Play {
    game: &'static dyn Game,
    session: Box<dyn Session>,
    cx: Context,
    clock: GameClock,
    phase: Phase,
    /// Replays and other screens that a game opens have nothing to keep.
    keeper: Option<Keeper>,
    is_visible: bool,
}

impl Play {
    pub fn new(
        game: &'static dyn Game,
        session: Box<dyn Session>,
        mut cx: Context,
        shell: &mut AppContext,
    ) -> Self {
        cx.requests = shell.serve(game, &mut cx);
        let clock = GameClock::stopped_at(cx.now);
        Self { game, session, cx, clock, phase: Phase::Playing, keeper: None, is_visible: false }
    }

    pub fn started(mut self, setup: Setup, records: Records, shell: &mut AppContext) -> Self {
        let mode = setup.mode.clone();
        shell.store.update_state(self.game.info().id, move |state| state.last_mode.clone_from(&mode));
        self.keeper = Some(Keeper::new(self.game, setup, records, None));
        if shell.notices_hide_the_game() { self.waiting() } else { self }
    }

    pub fn resumed(mut self, save: &Save, records: Records) -> Self {
        self.keeper = Some(Keeper::new(self.game, save.header.setup.clone(), records, Some(save)));
        self.waiting()
    }

    /// Paused, if it would not wait by itself.
    fn waiting(mut self) -> Self {
        if self.session.is_real_time() {
            self.phase = Phase::Paused;
            self.session.handle(Event::Paused, &mut self.cx);
        }
        self
    }

    pub fn game(&self) -> &'static dyn Game {
        self.game
    }

    fn wake(&self) -> Option<Duration> {
        self.session.next_wake(&self.cx)
    }

    /// Brings the game up to the app's present.
    fn catch_up(&mut self, shell: &AppContext) {
        self.cx.area = shell.page_area();
        self.cx.releases_seen = shell.releases == Some(true);
        if self.clock.is_running() {
            let wake = self.wake();
            self.cx.now = self.clock.read(shell.now, wake);
            self.session.advance(&mut self.cx);
            if wake.is_some_and(|wake| wake <= self.cx.now) {
                self.note_change();
            }
        }
    }

    fn note_change(&mut self) {
        if let (Some(keeper), Phase::Playing) = (&mut self.keeper, &self.phase) {
            keeper.note_change();
        }
    }

    /// Runs the clock exactly while the game can be seen and is not paused, and tells the game.
    fn update_clock(&mut self, shell: &AppContext) {
        let should_run = self.is_visible && !matches!(self.phase, Phase::Paused);
        if should_run != self.clock.is_running() {
            self.clock.set_running(should_run, shell.now);
            self.session.handle(if should_run { Event::Resumed } else { Event::Paused }, &mut self.cx);
            if should_run {
                self.session.handle(Event::Answer, &mut self.cx);
            }
        }
    }

    fn set_paused(&mut self, paused: bool, shell: &AppContext) {
        if !matches!(self.phase, Phase::Over(_)) {
            self.note_change();
            self.phase = if paused { Phase::Paused } else { Phase::Playing };
            self.update_clock(shell);
            self.keeper.iter_mut().for_each(Keeper::hurry);
        }
    }

    fn save_if_due(&mut self, shell: &mut AppContext) {
        if let Some(keeper) =
            self.keeper.as_mut().filter(|keeper| keeper.save_due().is_some_and(|due| due <= shell.now))
        {
            keeper.autosave(self.session.snapshot(), self.cx.now, shell);
        }
    }

    /// Deals with whatever the game has just done or asked for.
    fn react(&mut self, shell: &mut AppContext) -> Step {
        match (&self.phase, self.session.is_over()) {
            (Phase::Over(_), false) => {
                self.phase = Phase::Playing;
                self.note_change();
            }
            (Phase::Playing | Phase::Paused, true) => self.finish(shell),
            _ => {}
        }
        let requests = shell.serve(self.game, &mut self.cx);
        requests.into_iter().fold(Step::Stay, |step, request| self.grant(request, shell).unwrap_or(step))
    }

    fn grant(&mut self, request: Request, shell: &mut AppContext) -> Option<Step> {
        match request {
            Request::Pause => {
                self.set_paused(true, shell);
                None
            }
            Request::Leave => Some(Step::Pop),
            Request::Restart => self.restart(shell),
            Request::Start(setup) => Some(Step::Launch(self.game, setup)),
            Request::Open(session) => {
                Some(Step::push(Self::new(self.game, session, self.context_for_another(shell), shell)))
            }
            Request::Help(title) => Some(Step::push(self.help_page().turned_to(&title))),
            _ => None,
        }
    }

    fn finish(&mut self, shell: &mut AppContext) {
        let Some((outcome, keeper)) = self.session.outcome(&self.cx).zip(self.keeper.as_mut()) else {
            return;
        };
        let Some(snapshot) = self.session.snapshot() else { return };
        let standing = keeper.finish(&outcome, snapshot, shell);
        self.phase = Phase::Over(Box::new(Results::new(outcome, standing, self.game.info(), &self.cx)));
        self.update_clock(shell);
    }

    fn restart(&mut self, shell: &mut AppContext) -> Option<Step> {
        let mut keeper = self.keeper.take()?;
        keeper.discard(shell);
        let (game, setup) = (self.game, self.session.next_game(keeper.setup));
        Some(Step::after_leaving(move |shell| launcher::start(game, setup, shell)))
    }

    fn press(&mut self, button: Button, shell: &mut AppContext) -> Option<Step> {
        match button {
            Button::Again(_) => self.restart(shell),
            Button::Exit => Some(Step::PopToMenu),
            Button::Review(_) => {
                let review =
                    launcher::review(self.game, &self.replay()?, self.context_for_another(shell), shell);
                launcher::or_notice(review, shell).map(Step::push)
            }
            Button::Export => {
                launcher::export(&self.replay()?, shell);
                None
            }
        }
    }

    /// A screen that this one opens keeps any setting that the command line overrode.
    fn context_for_another(&self, shell: &mut AppContext) -> Context {
        Context { settings: self.cx.settings.clone(), ..shell.context(self.game) }
    }

    fn replay(&self) -> Option<Replay> {
        let record = self.session.snapshot()?.record().ok()?;
        Some(Replay::new(self.game.info().id, &self.keeper.as_ref()?.setup.mode, record))
    }

    fn help_page(&self) -> Help {
        let controls: Vec<_> = self.session.controls().into_iter().map(|(control, _)| control).collect();
        Help::for_game(self.game.info(), self.session.help(), &controls, &self.cx.keys)
    }
}
