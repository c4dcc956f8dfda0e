//! The play screen. It turns keys into the rules' inputs, and the app's time into the game's.

use std::time::Duration;

use super::controls::{CLASSIC, MODERN, PlayAction, RESULTS};
use super::recorder::Recorder;
use super::results::{self, BestSplits};
use super::rules::{GameState, HeldKey, Input, Move, Ms};
use super::settings::Settings;
use super::view::{self, Areas, Phase, Scene};
use super::{help, labels};
use crate::game::{
    Context, Event, HelpPage, InputMode, Navigation, Outcome, Progress, Screen, Snapshot, Status,
};
use crate::ui::{Action, Canvas, Controls, Role, Stroke};

const COUNTDOWN_STEP: Duration = Duration::from_millis(400);
const COUNTDOWN_STEPS: u32 = 3;
/// Without key releases, a hard drop this soon after another is the terminal's key repeat.
const KEY_REPEAT: Duration = Duration::from_millis(50);
const NOTICE_TIME: Duration = Duration::from_secs(2);
/// A game that has lasted this long restarts only on a second press.
const CONFIRM_RESTART_AFTER: Ms = 120_000;
const CONFIRM_RESTART: &str = "Press it again to give this game up";

/// Converts between the app's time and the game's, which stands still during a countdown.
#[derive(Clone, Copy)]
struct Clock {
    starts_at: Duration,
    starts_from: Ms,
}

impl Clock {
    fn start(game: &GameState, now: Duration) -> Self {
        let steps = if game.mode().is_classic() || game.is_over() { 0 } else { COUNTDOWN_STEPS };
        Self { starts_at: now + COUNTDOWN_STEP * steps, starts_from: game.now() }
    }

    fn game_time(self, now: Duration) -> Ms {
        self.starts_from + now.saturating_sub(self.starts_at).as_millis() as Ms
    }

    fn app_time(self, time: Ms) -> Duration {
        self.starts_at + Duration::from_millis(time.saturating_sub(self.starts_from))
    }

    /// The number that the countdown shows, until it is over.
    fn countdown(self, now: Duration) -> Option<u32> {
        let steps = self.starts_at.saturating_sub(now).as_nanos().div_ceil(COUNTDOWN_STEP.as_nanos());
        (steps > 0).then_some(steps as u32)
    }
}

pub struct PlayScreen {
    recorder: Recorder,
    settings: Settings,
    clock: Clock,
    /// Keys that went down during the countdown, and when. They take effect when it ends.
    buffered_keys: Vec<(HeldKey, Duration)>,
    /// When the last key was pressed, if that key was a hard drop.
    hard_dropped_at: Option<Duration>,
    /// Why a key was ignored, and until when that shows.
    notice: Option<(String, Duration)>,
    best: BestSplits,
}

impl Screen for PlayScreen {
    fn status(&self, cx: &Context) -> Status {
        let (mode, is_over) = (self.game().mode(), self.game().is_over());
        let (scope, input, progress) = if is_over {
            let results = Areas::new(cx.area, mode, Phase::Results, &cx.look).results;
            (RESULTS, InputMode::Commands, Progress::Over { results })
        } else {
            (if mode.is_classic() { CLASSIC } else { MODERN }, InputMode::HeldKeys, Progress::RealTime)
        };
        let controls = Controls::of(scope, |action| match action {
            PlayAction::Move(Move::SoftDrop) => mode.is_classic(),
            PlayAction::Move(_) | PlayAction::Pause => true,
            PlayAction::Coach | PlayAction::Restart => is_over,
        });
        let (next_wake, min_size) = (self.next_wake(cx), Areas::min_size(mode));
        Status { controls, input, progress, next_wake, min_size, ..Status::default() }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Control(control, stroke) => match (PlayAction::of(control), stroke) {
                (Some(PlayAction::Move(action)), _) => self.on_move_key(action, stroke, cx),
                (Some(PlayAction::Pause), Stroke::Press) => cx.navigate(Navigation::Pause),
                (Some(PlayAction::Coach), Stroke::Press) => self.recorder.apply(Input::ToggleCoach),
                (Some(PlayAction::Restart), Stroke::Press) => self.restart(cx),
                _ => {}
            },
            Event::Key(key) if !self.game().is_over() => {
                self.hard_dropped_at = None;
                self.notify(&format!("{} does nothing here; ? lists the keys", key.label()), cx);
            }
            Event::Tick if self.clock.countdown(cx.now).is_none() => {
                self.press_buffered_keys();
                self.recorder.advance(self.clock.game_time(cx.now));
            }
            Event::Paused => self.release_keys(),
            Event::Resumed if !self.game().is_over() => self.clock = Clock::start(self.game(), cx.now),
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
        canvas.text_right(areas.status_line, prompt, colour);
    }

    fn draw_paused(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.scene(Phase::Paused, canvas.now));
    }

    fn help(&self) -> Vec<HelpPage> {
        help::pages(self.game().mode())
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let has_progress = self.game().player.stats.pieces > 0;
        Some(Snapshot::new(
            labels::save_summary(self.game()),
            has_progress,
            self.recorder.recording().clone(),
        ))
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
            buffered_keys: Vec::new(),
            hard_dropped_at: None,
            notice: None,
        };
        screen.release_keys();
        screen.recorder.set_handling(screen.settings.handling);
        screen
    }

    fn game(&self) -> &GameState {
        self.recorder.game()
    }

    fn on_move_key(&mut self, action: Move, stroke: Stroke, cx: &Context) {
        let key = HeldKey::of(action);
        match (key.filter(|&key| cx.releases_seen && self.game().allows(Input::Press(key))), stroke) {
            (Some(key), Stroke::Press | Stroke::Release) if self.clock.countdown(cx.now).is_some() => {
                self.buffered_keys.retain(|&(buffered, _)| buffered != key);
                self.buffered_keys.extend((stroke == Stroke::Press).then_some((key, cx.now)));
            }
            (Some(key), Stroke::Press) => self.recorder.apply(Input::Press(key)),
            (Some(key), Stroke::Release) if self.game().has_keys_down() => {
                self.recorder.apply(Input::Release(key))
            }
            (None, Stroke::Press) => self.tap(action, cx),
            (None, Stroke::Repeat) if key.is_some() => self.tap(action, cx),
            _ => {}
        }
    }

    fn tap(&mut self, action: Move, cx: &Context) {
        let previous_drop = self.hard_dropped_at.take();
        if self.clock.countdown(cx.now).is_some() {
            return;
        }
        self.hard_dropped_at = (action == Move::HardDrop).then_some(cx.now);
        let is_repeat = !cx.releases_seen && previous_drop.is_some_and(|time| cx.now < time + KEY_REPEAT);
        match action {
            Move::HardDrop if is_repeat => {}
            Move::Hold if !self.game().player.can_hold => {
                self.notify("Hold is free again once this piece locks", cx)
            }
            _ => self.recorder.apply(Input::Tap(action)),
        }
    }

    fn press_buffered_keys(&mut self) {
        let das = Duration::from_millis(self.settings.handling.das.into());
        for (key, since) in self.buffered_keys.drain(..) {
            self.recorder.apply(Input::Press(key));
            if key != HeldKey::SoftDrop && since + das <= self.clock.starts_at {
                self.recorder.apply(Input::ChargeDas);
            }
        }
    }

    fn release_keys(&mut self) {
        self.buffered_keys.clear();
        self.hard_dropped_at = None;
        if self.game().has_keys_down() {
            self.recorder.apply(Input::ReleaseAll);
        }
    }

    fn restart(&mut self, cx: &mut Context) {
        let is_confirmed = self.notice(cx.now) == Some(CONFIRM_RESTART);
        if is_confirmed || self.game().is_over() || self.game().now() < CONFIRM_RESTART_AFTER {
            cx.navigate(Navigation::Restart);
        } else {
            self.notify(CONFIRM_RESTART, cx);
        }
    }

    fn notify(&mut self, text: &str, cx: &Context) {
        self.notice = Some((text.into(), cx.now + NOTICE_TIME));
    }

    fn notice(&self, now: Duration) -> Option<&str> {
        self.notice.as_ref().filter(|(_, until)| now < *until).map(|(text, _)| text.as_str())
    }

    fn prompt(&self, now: Duration) -> (&str, Role) {
        match (self.game().ending(), self.notice(now)) {
            (Some(ending), _) => (labels::ending(ending), Role::Text),
            (_, Some(notice)) => (notice, Role::Warning),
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
        if let Some(number) = self.clock.countdown(cx.now) {
            return Some(self.clock.starts_at - COUNTDOWN_STEP * (number - 1));
        }
        let redraw = view::next_redraw(self.game(), self.clock.game_time(cx.now), &cx.look);
        let timers = self.recorder.next_due().into_iter().chain(redraw).map(|time| self.clock.app_time(time));
        let notice_end = self.notice.as_ref().map(|&(_, until)| until).filter(|&until| cx.now < until);
        timers.chain(notice_end).min()
    }
}
