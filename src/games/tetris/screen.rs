//! A game being played: turns keys into the round's inputs, and the app's time into the round's.

use std::time::Duration;

use super::controls::{Action, CLASSIC, MODERN, RESULTS};
use super::live::Live;
use super::results::{self, BestSplits};
use super::rules::{HeldKey, Input, Move, Ms, Round, Side, Turn};
use super::view::{self, Layout, Phase, Scene};
use super::{help, modes, wording};
use crate::game::{
    Context, Event, HelpPage, InputMode, Navigation, Outcome, Progress, Screen, Snapshot, Status,
};
use crate::ui::Stroke;
use crate::ui::{Canvas, Controls, Role, Scope};

const COUNTDOWN_BEAT: Duration = Duration::from_millis(400);
const COUNTDOWN_BEATS: u32 = 3;
/// Without key releases, a hard drop this soon after another is the terminal's key repeat.
const KEY_REPEAT: Duration = Duration::from_millis(50);
const REFUSAL_TIME: Duration = Duration::from_secs(2);
/// One slip of a finger must not end a game that has lasted this long.
const LONG_GAME: Ms = 120_000;

/// The round's time, which stands still through a countdown.
#[derive(Clone, Copy)]
struct Clock {
    starts_at: Duration,
    starts_from: Ms,
}

impl Clock {
    fn start(round: &Round, now: Duration) -> Self {
        let counts_down = !round.mode().is_classic() && round.ending().is_none();
        let wait = if counts_down { COUNTDOWN_BEAT * COUNTDOWN_BEATS } else { Duration::ZERO };
        Self { starts_at: now + wait, starts_from: round.now() }
    }

    fn read(self, now: Duration) -> Ms {
        self.starts_from + now.saturating_sub(self.starts_at).as_millis() as Ms
    }

    fn when(self, time: Ms) -> Duration {
        self.starts_at + Duration::from_millis(time.saturating_sub(self.starts_from))
    }

    /// The number that the countdown shows.
    fn beats_left(self, now: Duration) -> Option<u32> {
        let left = self.starts_at.saturating_sub(now).as_nanos().div_ceil(COUNTDOWN_BEAT.as_nanos());
        (left > 0).then_some(left as u32)
    }
}

/// A key that went down during the countdown, and takes hold when that ends.
struct EarlyKey {
    key: HeldKey,
    since: Duration,
}

struct Refusal {
    reason: String,
    until: Duration,
}

pub struct Playing {
    live: Live,
    clock: Clock,
    early_keys: Vec<EarlyKey>,
    /// When the last key was pressed, if that was a hard drop.
    dropped_at: Option<Duration>,
    refusal: Option<Refusal>,
    /// Until when a second press restarts a long game.
    restart_until: Option<Duration>,
    shows_ghost: bool,
    /// The layout depends on this, and the results are placed without a look at hand.
    is_smooth: bool,
    best: BestSplits,
}

impl Playing {
    pub fn new(live: Live, cx: &mut Context) -> Self {
        let mut playing = Self {
            clock: Clock::start(live.round(), cx.now),
            best: BestSplits::load(live.round().mode(), cx),
            live,
            early_keys: Vec::new(),
            dropped_at: None,
            refusal: None,
            restart_until: None,
            shows_ghost: modes::shows_ghost(&cx.settings),
            is_smooth: view::is_smooth(&cx.look),
        };
        playing.release_keys();
        playing.live.tune(modes::handling(&cx.settings));
        playing
    }

    fn round(&self) -> &Round {
        self.live.round()
    }

    fn release_keys(&mut self) {
        self.early_keys.clear();
        self.dropped_at = None;
        if self.round().has_keys_down() {
            self.live.apply(Input::ReleaseAll);
        }
    }

    /// The key that `action` holds down, where releases are reported. Down only ever steps in Classic.
    fn held_key(&self, action: Action) -> Option<HeldKey> {
        match action {
            Action::Left => Some(HeldKey::Shift(Side::Left)),
            Action::Right => Some(HeldKey::Shift(Side::Right)),
            Action::SoftDrop if !self.round().mode().is_classic() => Some(HeldKey::Down),
            _ => None,
        }
    }

    fn track(&mut self, key: HeldKey, stroke: Stroke, now: Duration) {
        match (stroke, self.clock.beats_left(now)) {
            (Stroke::Repeat, _) => {}
            (Stroke::Press, None) => self.live.apply(Input::Press(key)),
            (Stroke::Release, None) if self.round().has_keys_down() => self.live.apply(Input::Release(key)),
            (Stroke::Release, None) => {}
            (_, Some(_)) => {
                self.early_keys.retain(|early| early.key != key);
                self.early_keys.extend((stroke == Stroke::Press).then_some(EarlyKey { key, since: now }));
            }
        }
    }

    fn press_early_keys(&mut self) {
        let das = Duration::from_millis(self.round().handling().das.into());
        for EarlyKey { key, since } in self.early_keys.drain(..) {
            self.live.apply(Input::Press(key));
            if key != HeldKey::Down && since + das <= self.clock.starts_at {
                self.live.apply(Input::Charge);
            }
        }
    }

    fn tap(&mut self, action: Move, cx: &Context) {
        let dropped_before = self.dropped_at.take();
        if self.clock.beats_left(cx.now).is_some() {
            return;
        }
        if action == Move::Drop {
            self.dropped_at = Some(cx.now);
            if !cx.releases_seen && dropped_before.is_some_and(|before| cx.now < before + KEY_REPEAT) {
                return;
            }
        }
        if action == Move::Hold && !self.round().player.can_hold {
            self.refuse("Hold is free again once this piece locks".into(), cx);
        } else {
            self.live.apply(Input::Tap(action));
        }
    }

    fn refuse(&mut self, reason: String, cx: &Context) {
        self.refusal = Some(Refusal { reason, until: cx.now + REFUSAL_TIME });
    }

    fn restart(&mut self, cx: &mut Context) {
        let is_sure = self.restart_until.is_some_and(|until| cx.now < until);
        if is_sure || self.is_over() || self.round().now() < LONG_GAME {
            return cx.navigate(Navigation::Restart);
        }
        self.restart_until = Some(cx.now + REFUSAL_TIME);
        self.refuse("Press it again to give this game up".into(), cx);
    }

    fn prompt(&self, now: Duration) -> (&str, Role) {
        let round = self.round();
        match (round.ending(), self.refusal.as_ref().filter(|refusal| now < refusal.until)) {
            (Some(ending), _) => (wording::ending(ending), Role::Text),
            (_, Some(refusal)) => (&refusal.reason, Role::Warning),
            _ if self.clock.beats_left(now).is_some() => ("Get ready", Role::Text),
            _ if round.coach_is_on => ("The coach marks a good place", Role::Dim),
            _ => (wording::goal(round.mode()), Role::Dim),
        }
    }

    fn scene(&self, phase: Phase, now: Duration) -> Scene<'_> {
        let round = self.round();
        Scene {
            round,
            phase,
            time: self.clock.read(now),
            shows_ghost: self.shows_ghost,
            gap: self.best.gap(round),
        }
    }
}

impl Screen for Playing {
    fn status(&self, cx: &Context) -> Status {
        Status {
            controls: Controls::of(self.scope(), |action| self.in_footer(action)),
            input: if !self.is_over() { InputMode::HeldKeys } else { InputMode::Commands },
            progress: if self.is_over() {
                Progress::Over {
                    results: Layout::new(cx.area, self.round().mode(), Phase::Results, self.is_smooth)
                        .results,
                }
            } else {
                Progress::RealTime
            },
            next_wake: self.next_wake(cx),
            min_size: Layout::min_size(self.round().mode()),
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Control(control, stroke) => <Action as crate::ui::Action>::of(control)
                .into_iter()
                .for_each(|action| self.stroke(action, stroke, cx)),
            Event::Tick => self.advance(cx),
            _ => self.handle_other(event, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let phase = match self.clock.beats_left(canvas.now) {
            _ if self.is_over() => Phase::Results,
            Some(beats) => Phase::Countdown(beats),
            None => Phase::Playing,
        };
        let spare = view::draw(canvas, &self.scene(phase, canvas.now));
        let (prompt, colour) = self.prompt(canvas.now);
        canvas.text_right(spare, prompt, colour);
    }

    fn draw_paused(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.scene(Phase::Paused, canvas.now));
    }

    fn help(&self) -> Vec<HelpPage> {
        help::pages(self.round().mode())
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let has_progress = self.round().player.tally.pieces > 0;
        Some(Snapshot::new(wording::standing(self.round()), has_progress, self.live.log().clone()))
    }

    fn outcome(&self, cx: &Context) -> Option<Outcome> {
        results::outcome(self.round(), self.live.log(), cx)
    }
}

impl Playing {
    pub fn scope(&self) -> Scope {
        match self.round().mode() {
            _ if self.is_over() => RESULTS,
            mode if mode.is_classic() => CLASSIC,
            _ => MODERN,
        }
    }

    fn in_footer(&self, action: Action) -> bool {
        match action {
            Action::SoftDrop => self.round().mode().is_classic(),
            Action::Coach => false,
            Action::Restart => self.is_over(),
            _ => true,
        }
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Restart => self.restart(cx),
            Action::Pause | Action::ClassicPause => cx.navigate(Navigation::Pause),
            Action::Coach => self.live.apply(Input::ToggleCoach),
            Action::Left => self.tap(Move::Shift(Side::Left), cx),
            Action::Right => self.tap(Move::Shift(Side::Right), cx),
            Action::Clockwise => self.tap(Move::Turn(Turn::Clockwise), cx),
            Action::Anticlockwise => self.tap(Move::Turn(Turn::Anticlockwise), cx),
            Action::HalfTurn => self.tap(Move::Turn(Turn::Half), cx),
            Action::SoftDrop => self.tap(Move::Down, cx),
            Action::Drop | Action::ClassicDrop => self.tap(Move::Drop, cx),
            Action::Hold => self.tap(Move::Hold, cx),
            _ => {}
        }
    }

    fn stroke(&mut self, action: Action, stroke: Stroke, cx: &mut Context) {
        let repeats = matches!(action, Action::Left | Action::Right | Action::SoftDrop);
        match self.held_key(action).filter(|_| cx.releases_seen) {
            Some(key) => self.track(key, stroke, cx.now),
            None if stroke == Stroke::Press || stroke == Stroke::Repeat && repeats => self.act(action, cx),
            None => {}
        }
    }

    fn handle_other(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Paused => self.release_keys(),
            Event::Resumed if !self.is_over() => self.clock = Clock::start(self.round(), cx.now),
            Event::Answer => self.best.take_answer(),
            Event::Key(key) if !self.is_over() => {
                self.dropped_at = None;
                self.refuse(format!("{} does nothing here; ? lists the keys", key.label()), cx);
            }
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.clock.beats_left(cx.now).is_none() {
            self.press_early_keys();
            self.live.advance(self.clock.read(cx.now));
        }
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        if let Some(beats) = self.clock.beats_left(cx.now) {
            return Some(self.clock.starts_at - COUNTDOWN_BEAT * (beats - 1));
        }
        let change = view::next_change(self.round(), self.clock.read(cx.now), &cx.look);
        let in_round = [self.live.next_due(), change].into_iter().flatten().map(|time| self.clock.when(time));
        let refusal = self.refusal.as_ref().map(|refusal| refusal.until).filter(|&until| cx.now < until);
        in_round.chain(refusal.filter(|_| !self.is_over())).min()
    }

    pub fn is_over(&self) -> bool {
        self.round().ending().is_some()
    }
}
