//! The play screen of the modes for one player.

use std::time::Duration;

use super::clock::Clock;
use super::controller::Controller;
use super::controls::{CLASSIC, MODERN, PlayAction, RESULTS};
use super::notice::Notice;
use super::recorder::Recorder;
use super::results::{self, BestSplits};
use super::rules::{GameState, Input, Move, Ms};
use super::settings::Settings;
use super::view::{self, Areas, Phase, Scene};
use super::{help, labels};
use crate::game::{
    Context, Event, HelpPage, InputMode, Navigation, Outcome, PlayState, Screen, Snapshot, Status,
};
use crate::ui::{Canvas, Controls, Role, Stroke};

/// A game that has lasted this long restarts only on a second press.
const CONFIRM_RESTART_AFTER: Ms = 120_000;
const CONFIRM_RESTART: &str = "Press it again to give this game up";
const CONFIRM_COACH: &str = "Coaching sets no record. Press again";

pub struct PlayScreen {
    recorder: Recorder,
    settings: Settings,
    clock: Clock,
    controller: Controller,
    is_paused: bool,
    notice: Notice,
    best: BestSplits,
}

impl Screen for PlayScreen {
    fn status(&self, cx: &Context) -> Status {
        let (mode, is_over) = (self.game().mode(), self.game().is_over());
        let areas = |phase| Areas::new(cx.area, mode, phase, &cx.look);
        let (scope, state) = if is_over {
            (RESULTS, PlayState::Over { results: areas(Phase::Results).results })
        } else {
            (if mode.is_classic() { CLASSIC } else { MODERN }, PlayState::RealTime)
        };
        let controls = Controls::of(scope, |action| match action {
            PlayAction::Move(Move::SoftDrop) => mode.is_classic(),
            PlayAction::Move(_) | PlayAction::Pause => true,
            PlayAction::Coach | PlayAction::Restart => is_over,
        });
        Status {
            controls,
            // Keys are tracked during the results too, so that one can be held into the next game.
            input: InputMode::HeldKeys,
            state,
            next_wake: self.next_wake(cx),
            min_size: Areas::min_size(mode),
            pause_area: self.is_paused.then(|| areas(Phase::Paused).player.well),
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        let action = event.action();
        if matches!(event, Event::Control(..) | Event::Key(_)) && !matches!(action, Some(PlayAction::Move(_)))
        {
            self.controller.on_other_key(&mut self.recorder);
        }
        match event {
            Event::Control(_, stroke) => match (action, stroke) {
                (Some(PlayAction::Move(action)), _) => {
                    let well = &mut self.recorder;
                    if let Some(refusal) = self.controller.on_move_key(action, stroke, well, self.clock, cx) {
                        self.notice = refusal;
                    }
                }
                (Some(PlayAction::Pause), Stroke::Press) => cx.navigate(Navigation::Pause),
                (Some(PlayAction::Coach), Stroke::Press) => self.toggle_coach(cx),
                (Some(PlayAction::Restart), Stroke::Press) => self.restart(cx),
                _ => {}
            },
            Event::Key(key) if !self.game().is_over() => self.notice = Notice::unbound(key, cx.now),
            Event::Tick => {
                self.controller.on_tick(&mut self.recorder, self.clock, cx.now);
                if self.clock.countdown(cx.now).is_none() {
                    self.recorder.advance(self.clock.game_time(cx.now));
                }
            }
            Event::Paused => {
                self.is_paused = true;
                self.controller.release_keys(&mut self.recorder);
            }
            Event::Resumed if !self.game().is_over() => {
                (self.is_paused, self.clock) = (false, Clock::start(self.game(), cx.now))
            }
            Event::Answer => self.best.poll(),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let phase = match self.clock.countdown(canvas.now) {
            _ if self.game().is_over() => Phase::Results,
            Some(number) => Phase::Countdown(number),
            None => Phase::Playing,
        };
        let areas = view::draw(canvas, &self.scene(phase, canvas.now));
        let (prompt, colour) = self.prompt(canvas.now);
        canvas.paragraph(areas.status, prompt, colour);
    }

    fn draw_paused(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.scene(Phase::Paused, canvas.now));
    }

    fn help(&self) -> Vec<HelpPage> {
        help::pages(self.game().mode())
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let (game, recording) = (self.game(), self.recorder.recording());
        Some(Snapshot::new(labels::save_summary(game), game.player.stats.pieces > 0, recording.clone()))
    }

    fn outcome(&self, cx: &Context) -> Option<Outcome> {
        results::outcome(self.game(), self.recorder.recording(), cx)
    }
}

impl PlayScreen {
    pub fn new(recorder: Recorder, cx: &mut Context) -> Self {
        let mut screen = Self {
            settings: Settings::from(&cx.settings),
            clock: Clock::start(recorder.game(), cx.now),
            best: BestSplits::load(recorder.game().mode(), cx),
            recorder,
            controller: Controller::default(),
            is_paused: false,
            notice: Notice::default(),
        };
        screen.controller.release_keys(&mut screen.recorder);
        screen.recorder.set_handling(screen.settings.handling);
        screen
    }

    fn game(&self) -> &GameState {
        self.recorder.game()
    }

    fn restart(&mut self, cx: &mut Context) {
        let is_confirmed = self.notice.text(cx.now) == Some(CONFIRM_RESTART);
        if is_confirmed || self.game().is_over() || self.game().now() < CONFIRM_RESTART_AFTER {
            cx.navigate(Navigation::Restart);
        } else {
            self.notice = Notice::new(CONFIRM_RESTART, cx.now);
        }
    }

    fn toggle_coach(&mut self, cx: &Context) {
        let is_ranked = !self.game().was_coached && !self.recorder.recording().seed_was_chosen;
        if is_ranked && self.notice.text(cx.now) != Some(CONFIRM_COACH) {
            self.notice = Notice::new(CONFIRM_COACH, cx.now);
            return;
        }
        self.notice = Notice::default();
        self.recorder.apply(Input::ToggleCoach);
    }

    fn prompt(&self, now: Duration) -> (&str, Role) {
        match self.notice.text(now) {
            Some(notice) => (notice, Role::Warning),
            _ if self.clock.countdown(now).is_some() => ("Get ready", Role::Text),
            _ if self.game().coach_is_on => ("The coach marks a good place", Role::Dim),
            _ => (labels::goal(self.game().mode()), Role::Dim),
        }
    }

    fn scene(&self, phase: Phase, now: Duration) -> Scene<'_> {
        let (game, time) = (self.game(), self.clock.game_time(now));
        Scene { game, phase, time, shows_ghost: self.settings.shows_ghost, split: self.best.delta(game) }
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        if let Some(step) = self.clock.next_step(cx.now) {
            return Some(step);
        }
        let redraw = view::next_redraw(self.game(), self.clock.game_time(cx.now), &cx.look);
        let timers = self.recorder.next_due().into_iter().chain(redraw).map(|time| self.clock.app_time(time));
        timers.chain(self.notice.end(cx.now)).chain(self.controller.deadline()).min()
    }
}
