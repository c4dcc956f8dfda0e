//! The replay screen: a recorded game with pause, speed and seeking.

use std::time::Duration;

use super::controls::{REPLAY, ReplayAction};
use super::help;
use super::record::{Keyframes, Playback, Recording};
use super::rules::Ms;
use super::settings::Settings;
use super::view::{self, Areas, Phase, Scene, Timeline};
use crate::game::{Context, Event, HelpPage, Screen, Status};
use crate::ui::{Canvas, Controls, Pointer, PointerKind};

const DEFAULT_SPEED_PERCENT: u64 = 100;
const MIN_SPEED_PERCENT: u64 = 25;
const MAX_SPEED_PERCENT: u64 = 800;
const SEEK_STEP: Ms = 5000;
const MIN_FRAME_TIME: Duration = Duration::from_millis(8);

pub struct ReplayScreen {
    recording: Recording,
    keyframes: Keyframes,
    playback: Playback,
    /// The game time shown. It runs on past the end, so that the last effects can finish.
    time: Ms,
    /// The app's time at which `time` was reached, or `None` while paused.
    running_since: Option<Duration>,
    speed_percent: u64,
    is_dragging: bool,
    settings: Settings,
}

impl Screen for ReplayScreen {
    fn status(&self, cx: &Context) -> Status {
        use ReplayAction::{Back, Faster, Forward, PlayPause, Slower};
        let in_footer = |action| matches!(action, PlayPause | Back | Forward | Faster | Slower);
        Status {
            controls: Controls::of(REPLAY, in_footer),
            next_wake: self.next_wake(cx),
            min_size: Areas::min_size(self.recording.mode),
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match (event.action(), event) {
            (Some(action), _) => self.on_action(action, cx.now),
            (_, Event::Pointer(pointer)) => self.on_pointer(pointer, cx),
            (_, Event::Tick) => self.advance(cx.now),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (game, is_running) = (&self.playback.game, self.running_since.is_some());
        let phase = if is_running { Phase::Replay } else { Phase::PausedReplay };
        let scene =
            Scene { game, phase, time: self.time, shows_ghost: self.settings.shows_ghost, split: None };
        let areas = view::draw(canvas, &scene);
        let timeline = Timeline {
            position: game.now(),
            length: self.recording.length,
            speed_percent: self.speed_percent,
            is_running: is_running && !self.has_ended(),
        };
        timeline.draw(canvas, areas.status);
    }

    fn help(&self) -> Vec<HelpPage> {
        vec![HelpPage::new("Replay", help::REPLAY)]
    }
}

impl ReplayScreen {
    pub fn new(recording: Recording, keyframes: Keyframes, cx: &Context) -> Self {
        Self {
            playback: Playback::new(&recording),
            recording,
            keyframes,
            time: 0,
            running_since: Some(cx.now),
            speed_percent: DEFAULT_SPEED_PERCENT,
            is_dragging: false,
            settings: Settings::from(&cx.settings),
        }
    }

    fn has_ended(&self) -> bool {
        self.time >= self.recording.length
    }

    fn on_action(&mut self, action: ReplayAction, now: Duration) {
        let position = self.playback.game.now();
        match action {
            ReplayAction::PlayPause if self.has_ended() => {
                self.seek(0);
                self.running_since = Some(now);
            }
            ReplayAction::PlayPause => self.running_since = self.running_since.is_none().then_some(now),
            ReplayAction::Back => self.seek(position.saturating_sub(SEEK_STEP)),
            ReplayAction::Forward => self.seek(position + SEEK_STEP),
            ReplayAction::Faster => self.speed_percent = (self.speed_percent * 2).min(MAX_SPEED_PERCENT),
            ReplayAction::Slower => self.speed_percent = (self.speed_percent / 2).max(MIN_SPEED_PERCENT),
            ReplayAction::PreviousPiece => {
                self.running_since = None;
                self.seek(self.playback.game.player.last_lock_at().saturating_sub(1));
                self.seek(self.playback.game.player.last_lock_at());
            }
            ReplayAction::NextPiece => {
                self.running_since = None;
                let placed = self.playback.game.player.stats.pieces;
                while self.playback.game.player.stats.pieces == placed && !self.has_ended() {
                    self.seek(self.playback.next_due(&self.recording).unwrap_or(Ms::MAX));
                }
            }
            ReplayAction::ToStart => self.seek(0),
            ReplayAction::ToEnd => self.seek(Ms::MAX),
        }
    }

    fn on_pointer(&mut self, Pointer { kind, position }: Pointer, cx: &Context) {
        let areas = Areas::new(cx.area, self.recording.mode, Phase::Replay, &cx.look);
        let [_, bar] = Timeline::split(areas.status);
        self.is_dragging = match kind {
            PointerKind::Down => bar.contains(position),
            PointerKind::Drag => self.is_dragging,
            _ => false,
        };
        if self.is_dragging {
            let offset = Ms::from(position.x.saturating_sub(bar.x));
            self.seek(self.recording.length * offset / Ms::from(bar.width.saturating_sub(1).max(1)));
        }
    }

    fn advance(&mut self, now: Duration) {
        if let Some(since) = self.running_since {
            let elapsed = now.saturating_sub(since).as_micros() as u64 * self.speed_percent / 100_000;
            self.running_since = Some(since + self.app_duration(elapsed));
            let time = self.time + elapsed;
            self.seek(time);
            self.time = time;
        }
    }

    /// Goes to `time`, or to the end if that is earlier.
    fn seek(&mut self, time: Ms) {
        self.time = time.min(self.recording.length);
        self.playback.seek(&self.recording, &self.keyframes, self.time);
    }

    /// How long `span` of the game takes at the current speed.
    fn app_duration(&self, span: Ms) -> Duration {
        Duration::from_micros(span * 100_000 / self.speed_percent)
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        let redraw = view::next_redraw(&self.playback.game, self.time, &cx.look);
        let due = if self.has_ended() {
            // The clock of an unfinished game would otherwise tick for ever.
            redraw.filter(|_| self.playback.game.is_over())?
        } else {
            self.playback
                .next_due(&self.recording)
                .into_iter()
                .chain(redraw)
                .fold(self.recording.length, Ms::min)
        };
        Some(self.running_since? + self.app_duration(due.saturating_sub(self.time)).max(MIN_FRAME_TIME))
    }
}
