//! The play screen. It turns keys into the rules' inputs, and the app's time into the game's.

use std::time::Duration;

use super::controls::{CLASSIC, MODERN, PlayAction, RESULTS};
use super::drop_filter::DropFilter;
use super::recorder::Recorder;
use super::results::{self, BestSplits};
use super::rules::{GameState, HeldKey, Input, Move, Ms};
use super::settings::Settings;
use super::view::{self, Areas, Phase, Scene};
use super::{help, labels};
use crate::game::{
    Context, Event, HelpPage, InputMode, Navigation, Outcome, PlayState, Screen, Snapshot, Status,
};
use crate::ui::{Action, Canvas, Controls, Role, Stroke};

const COUNTDOWN_STEP: Duration = Duration::from_millis(400);
const COUNTDOWN_STEPS: u32 = 3;
const NOTICE_TIME: Duration = Duration::from_secs(2);
/// A game that has lasted this long restarts only on a second press.
const CONFIRM_RESTART_AFTER: Ms = 120_000;
const CONFIRM_RESTART: &str = "Press it again to give this game up";
const CONFIRM_COACH: &str = "Coaching sets no record. Press again";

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
    /// Keys that wait for the countdown to end, each with whether its DAS is charged by then.
    buffered_keys: Vec<(HeldKey, bool)>,
    drop_filter: DropFilter,
    /// How many pieces had locked at the last press of the hard drop key.
    locked_at_drop: u64,
    is_paused: bool,
    /// Why a key was ignored, and until when that shows.
    notice: Option<(String, Duration)>,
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
        let is_tap_confirmed = match event {
            Event::Tick => self.drop_filter.poll(cx.now),
            Event::Control(..) if event.action() == Some(PlayAction::Move(Move::HardDrop)) => false,
            Event::Control(..) | Event::Key(_) => self.drop_filter.interrupt(),
            _ => false,
        };
        // A hard drop that was put off is only for the piece that was falling then.
        if is_tap_confirmed && self.game().player.stats.pieces == self.locked_at_drop {
            self.tap(Move::HardDrop, cx);
        }
        match event {
            Event::Control(control, stroke) => match (PlayAction::of(control), stroke) {
                (Some(PlayAction::Move(action)), _) => self.on_move_key(action, stroke, cx),
                (Some(PlayAction::Pause), Stroke::Press) => cx.navigate(Navigation::Pause),
                (Some(PlayAction::Coach), Stroke::Press) => self.toggle_coach(cx),
                (Some(PlayAction::Restart), Stroke::Press) => self.restart(cx),
                _ => {}
            },
            Event::Key(key) if !self.game().is_over() => {
                self.notify(format!("{} does nothing here", key.label()), cx)
            }
            Event::Tick if self.clock.countdown(cx.now).is_none() => {
                self.press_buffered_keys();
                self.recorder.advance(self.clock.game_time(cx.now));
            }
            Event::Paused => {
                self.is_paused = true;
                self.release_keys();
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
            buffered_keys: Vec::new(),
            drop_filter: DropFilter::Idle,
            locked_at_drop: 0,
            is_paused: false,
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
        // Only a terminal that reports releases tells a repeat from a press.
        let has_releases = cx.releases_seen || stroke != Stroke::Press;
        match (HeldKey::of(action), stroke) {
            (Some(key), _) if has_releases && self.game().allows(Input::Press(key)) => {
                self.on_held_key(key, stroke, cx.now)
            }
            (None, Stroke::Press) if action == Move::HardDrop && !has_releases => {
                self.locked_at_drop = self.game().player.stats.pieces;
                if self.drop_filter.press(cx.now) {
                    self.tap(action, cx);
                }
            }
            (_, Stroke::Press) | (Some(_), Stroke::Repeat) => self.tap(action, cx),
            _ => {}
        }
    }

    /// A repeat of a key that is not down means that its press went unseen, so its DAS is already charged.
    fn on_held_key(&mut self, key: HeldKey, stroke: Stroke, now: Duration) {
        let (is_held, is_buffered) =
            (self.game().keys().is_down(key), self.buffered_keys.iter().any(|it| it.0 == key));
        if stroke == Stroke::Repeat && (is_held || is_buffered) {
            return;
        }
        self.buffered_keys.retain(|&(buffered, _)| buffered != key);
        let das = Duration::from_millis(self.settings.handling.das.into());
        let is_charged = stroke == Stroke::Repeat || now + das < self.clock.starts_at;
        match stroke {
            Stroke::Press | Stroke::Repeat => self.buffered_keys.push((key, is_charged)),
            Stroke::Release if is_held => self.recorder.apply(Input::Release(key)),
            Stroke::Release => {}
        }
        if self.clock.countdown(now).is_none() {
            self.press_buffered_keys();
        }
    }

    fn tap(&mut self, action: Move, cx: &Context) {
        match action {
            _ if self.clock.countdown(cx.now).is_some() => {}
            Move::Hold if !self.game().player.can_hold => {
                self.notify("Hold is free again once this piece locks", cx)
            }
            _ => self.recorder.apply(Input::Tap(action)),
        }
    }

    fn press_buffered_keys(&mut self) {
        for (key, is_charged) in self.buffered_keys.drain(..) {
            self.recorder.apply(Input::Press(key));
            if is_charged && key != HeldKey::SoftDrop {
                self.recorder.apply(Input::ChargeDas);
            }
        }
    }

    fn release_keys(&mut self) {
        self.buffered_keys.clear();
        self.drop_filter = DropFilter::Idle;
        if self.game().keys().any() {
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

    fn toggle_coach(&mut self, cx: &Context) {
        let is_ranked = !self.game().was_coached && !self.recorder.recording().seed_was_chosen;
        if is_ranked && self.notice(cx.now) != Some(CONFIRM_COACH) {
            return self.notify(CONFIRM_COACH, cx);
        }
        self.notice = None;
        self.recorder.apply(Input::ToggleCoach);
    }

    fn notify(&mut self, text: impl Into<String>, cx: &Context) {
        self.notice = Some((text.into(), cx.now + NOTICE_TIME));
    }

    fn notice(&self, now: Duration) -> Option<&str> {
        self.notice.as_ref().filter(|(_, until)| now < *until).map(|(text, _)| text.as_str())
    }

    fn prompt(&self, now: Duration) -> (&str, Role) {
        match self.notice(now) {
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
        if let Some(number) = self.clock.countdown(cx.now) {
            return Some(self.clock.starts_at - COUNTDOWN_STEP * (number - 1));
        }
        let redraw = view::next_redraw(self.game(), self.clock.game_time(cx.now), &cx.look);
        let timers = self.recorder.next_due().into_iter().chain(redraw).map(|time| self.clock.app_time(time));
        let notice_end = self.notice.as_ref().map(|&(_, until)| until).filter(|&until| cx.now < until);
        timers.chain(notice_end).chain(self.drop_filter.deadline()).min()
    }
}
