//! Watching a recorded game, with pause, speed and seeking.

use std::time::Duration;

use super::controls::{Action, REPLAY};
use super::record::{Log, Playback};
use super::rules::Ms;
use super::view::{self, Layout, Phase, Scene, Timeline};
use super::{help, modes};
use crate::game::{Context, Event, HelpPage, Screen, Status};
use crate::ui::PointerKind;
use crate::ui::{Canvas, Controls, Scope};

/// In percent.
const SPEEDS: [u64; 6] = [25, 50, 100, 200, 400, 800];
const DEFAULT_SPEED: usize = 2;
const JUMP: Ms = 5000;
/// However fast it plays, frames come no closer than this.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);

pub struct Replay {
    log: Log,
    playback: Playback,
    /// The moment shown. It runs on past the end, for the last effects.
    time: Ms,
    /// The app's time at which `time` was shown, unless it is stopped.
    running_since: Option<Duration>,
    speed: usize,
    is_dragging: bool,
    shows_ghost: bool,
}

impl Replay {
    /// `log` has passed [`Log::open`].
    pub fn new(log: Log, cx: &Context) -> Self {
        Self {
            playback: Playback::new(&log),
            log,
            time: 0,
            running_since: Some(cx.now),
            speed: DEFAULT_SPEED,
            is_dragging: false,
            shows_ghost: modes::shows_ghost(&cx.settings),
        }
    }

    fn position(&self) -> Ms {
        self.time.min(self.log.length)
    }

    fn has_ended(&self) -> bool {
        self.time >= self.log.length
    }

    fn seek(&mut self, time: Ms) {
        if time < self.playback.round.now() {
            self.playback = Playback::new(&self.log);
        }
        self.time = time;
        let played = self.playback.advance(&self.log, self.position());
        debug_assert!(played.is_ok(), "the log was played through when it was opened");
    }

    fn jump(&mut self, time: Ms) {
        self.seek(time.min(self.log.length));
    }

    fn next_piece(&mut self) {
        let placed = self.playback.round.player.tally.pieces;
        while self.playback.round.player.tally.pieces == placed && !self.has_ended() {
            self.jump(self.playback.next_due(&self.log).unwrap_or(self.log.length));
        }
    }

    fn previous_piece(&mut self) {
        self.jump(self.playback.round.player.last_lock_at().saturating_sub(1));
        self.jump(self.playback.round.player.last_lock_at());
    }

    /// The app's time that `span` of the game takes at this speed.
    fn real(&self, span: Ms) -> Duration {
        Duration::from_micros(span * 100_000 / SPEEDS[self.speed])
    }

    fn timeline(&self) -> Timeline {
        Timeline {
            position: self.position(),
            length: self.log.length,
            speed_percent: SPEEDS[self.speed],
            is_running: self.running_since.is_some() && !self.has_ended(),
        }
    }
}

impl Screen for Replay {
    fn status(&self, cx: &Context) -> Status {
        Status {
            controls: Controls::of(self.scope(), |action| self.in_footer(action)),
            next_wake: self.next_wake(cx),
            min_size: Layout::min_size(self.log.mode),
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Control(..) => event.action().into_iter().for_each(|action| self.act(action, cx)),
            Event::Tick => self.advance(cx),
            _ => self.handle_other(event, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let phase = if self.running_since.is_some() { Phase::Replay } else { Phase::StoppedReplay };
        let scene = Scene {
            round: &self.playback.round,
            phase,
            time: self.time,
            shows_ghost: self.shows_ghost,
            gap: None,
        };
        let spare = view::draw(canvas, &scene);
        self.timeline().draw(canvas, spare);
    }

    fn help(&self) -> Vec<HelpPage> {
        vec![HelpPage::new("Replay", help::REPLAY)]
    }
}

impl Replay {
    pub fn scope(&self) -> Scope {
        REPLAY
    }

    fn in_footer(&self, action: Action) -> bool {
        matches!(
            action,
            Action::PlayOrStop | Action::Back | Action::Forward | Action::Faster | Action::Slower
        )
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::PlayOrStop if self.has_ended() => {
                self.jump(0);
                self.running_since = Some(cx.now);
            }
            Action::PlayOrStop => self.running_since = self.running_since.is_none().then_some(cx.now),
            Action::Back => self.jump(self.position().saturating_sub(JUMP)),
            Action::Forward => self.jump(self.position() + JUMP),
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::PreviousPiece => {
                self.running_since = None;
                self.previous_piece();
            }
            Action::NextPiece => {
                self.running_since = None;
                self.next_piece();
            }
            Action::ToStart => self.jump(0),
            Action::ToEnd => self.jump(self.log.length),
            _ => {}
        }
    }

    fn handle_other(&mut self, event: Event, cx: &mut Context) {
        let Event::Pointer(pointer) = event else { return };
        let layout = Layout::new(cx.area, self.log.mode, Phase::Replay, view::is_smooth(&cx.look));
        let bar = Timeline::bar(view::spare_heading(layout.heading, self.log.mode));
        self.is_dragging = match pointer.kind {
            PointerKind::Down => bar.contains(pointer.position),
            PointerKind::Drag => self.is_dragging,
            _ => false,
        };
        if self.is_dragging {
            let along = Ms::from(pointer.position.x.saturating_sub(bar.x));
            self.jump(self.log.length * along / Ms::from(bar.width.saturating_sub(1).max(1)));
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(since) = self.running_since {
            let span = cx.now.saturating_sub(since).as_micros() as u64 * SPEEDS[self.speed] / 100_000;
            self.running_since = Some(since + self.real(span));
            self.seek(self.time + span);
        }
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        let change = view::next_change(&self.playback.round, self.time, &cx.look);
        let due = if self.has_ended() {
            // A game that was recorded unfinished has a clock that would otherwise tick for ever.
            change.filter(|_| self.playback.round.ending().is_some())?
        } else {
            [self.playback.next_due(&self.log), change].into_iter().flatten().fold(self.log.length, Ms::min)
        };
        Some(self.running_since? + self.real(due.saturating_sub(self.time)).max(SHORTEST_FRAME))
    }
}
