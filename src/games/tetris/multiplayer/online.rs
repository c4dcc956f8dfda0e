//! The screen of a match over a network. The player's own well runs here and never waits for the others, which
//! are drawn from their reports.

use std::time::Duration;

use super::referee::{MAX_REPORT_INTERVAL, Referee, Report};
use super::results;
use super::scene::Stage;
use super::state::{Match, MatchSetup};
use crate::game::{
    Context, Event, HelpPage, InputMode, Outcome, Participant, PlayState, Screen, Snapshot, Status,
};
use crate::games::tetris::clock::Clock;
use crate::games::tetris::controller::Controller;
use crate::games::tetris::controls::{MODERN, PlayAction};
use crate::games::tetris::help;
use crate::games::tetris::notice::Notice;
use crate::games::tetris::record::Recording;
use crate::games::tetris::recorder::Recorder;
use crate::games::tetris::rules::{Input, Mode, Move, Ms};
use crate::games::tetris::settings::Settings;
use crate::games::tetris::view::{self, MatchAreas, MatchScene, Standing};
use crate::net::{Entry, Rejection, SeatIndex};
use crate::ui::{Action, Canvas, Control, Controls, Role};

/// Twenty reports a second look smooth, and are well within the network's limit.
const MIN_REPORT_INTERVAL: Duration = Duration::from_millis(50);
/// A burst of keys is reported at once at this length, far below the size of a message.
const MAX_UNREPORTED_BYTES: usize = 4096;
/// A well that is further behind the host's clock, because the program was stopped, catches up with it.
const MAX_CLOCK_LAG: Ms = 1000;

/// This side's well in the current game. It is ahead of the referee's copy by what is still under way.
struct OwnWell {
    recorder: Recorder,
    controller: Controller,
    clock: Clock,
    /// How much of the recording's inputs has been sent.
    reported: usize,
    reported_at: Duration,
    /// Whether a timer has moved the piece since the last report.
    has_moved: bool,
}

/// What this side has last heard of a seat.
#[derive(Clone, Copy, Default)]
struct Contact {
    heard_at: Duration,
    is_away: bool,
}

pub struct OnlineMatchScreen {
    referee: Referee,
    seat: SeatIndex,
    own: OwnWell,
    contacts: Vec<Contact>,
    settings: Settings,
    notice: Notice,
    /// After a crash, until the log has been read again.
    is_catching_up: bool,
}

impl Screen for OnlineMatchScreen {
    fn status(&self, cx: &Context) -> Status {
        let results = self.state().results_state(cx);
        let moves = own_controls().into_iter().filter(|_| results.is_none());
        let in_footer = moves
            .clone()
            .filter(|&(action, _)| !matches!(action, Move::SoftDrop | Move::Slide(_) | Move::SonicDrop));
        Status {
            controls: Controls {
                all: moves.map(|(_, control)| control).collect(),
                in_footer: in_footer.map(|(_, control)| control).collect(),
                ..Controls::default()
            },
            input: InputMode::HeldKeys,
            state: results.unwrap_or(PlayState::Online),
            next_wake: self.next_wake(cx).filter(|_| results.is_none() && !self.is_catching_up),
            min_size: MatchAreas::min_size(self.state().seating()),
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        if self.state().ending().is_some() || !cx.peers.is_time_running {
            return;
        }
        if std::mem::take(&mut self.is_catching_up) {
            self.restore_own_well(cx);
        }
        let OwnWell { recorder, controller, clock, .. } = &mut self.own;
        match (event.action(), event) {
            (Some(PlayAction::Move(action)), Event::Control(_, stroke)) => {
                if let Some(refusal) = controller.on_move_key(action, stroke, recorder, *clock, cx) {
                    self.notice = refusal;
                }
            }
            (_, Event::Key(key)) => {
                controller.on_other_key(recorder);
                self.notice = Notice::unbound(key, cx.now);
            }
            (_, Event::Tick) => self.own.on_tick(self.referee.starts_at, cx),
            (_, Event::Paused) => controller.release_keys(recorder),
            _ => {}
        }
        for (contact, delay) in self.contacts.iter_mut().zip(&cx.peers.delays) {
            contact.is_away = delay.is_none();
        }
        if self.own.report_due() <= cx.now {
            self.own.report(self.referee.state.game_index(), cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let stage = match Stage::of(self.state(), self.own.clock, canvas.now) {
            Stage::BetweenGames | Stage::Countdown(_) if self.is_catching_up => Stage::Playing,
            stage => stage,
        };
        let areas = self.scene(stage, canvas.now).draw(canvas);
        let (prompt, colour) = match self.notice.text(canvas.now) {
            Some(notice) => (notice.into(), Role::Warning),
            None if stage == Stage::Playing && self.own.recorder.game().is_over() => {
                ("You are out until the next game".into(), Role::Text)
            }
            None => stage.prompt(self.state()),
        };
        canvas.paragraph(areas.status, &prompt, colour);
    }

    fn help(&self) -> Vec<HelpPage> {
        help::match_pages(help::OVER_A_NETWORK)
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(results::snapshot(self.state()))
    }

    fn outcome(&self, _: &Context) -> Option<Outcome> {
        results::outcome(self.state())
    }
}

impl Participant for OnlineMatchScreen {
    fn receive(&mut self, entry: &Entry, cx: &mut Context) -> Result<(), Rejection> {
        let game = self.state().game_index();
        let attacks = self.referee.receive(entry)?;
        self.contacts[entry.seat].heard_at = cx.now;
        for attack in attacks.into_iter().filter(|attack| attack.target == self.seat) {
            self.own.recorder.apply(Input::Garbage(attack.rows));
        }
        if self.state().game_index() != game {
            let round_time = round_time(cx).max(entry.at_ms);
            self.own = OwnWell::new(&self.referee, round_time, &self.settings, cx.now);
        }
        Ok(())
    }

    fn half_points(&self) -> Option<Vec<u32>> {
        let winner = self.state().ending()?.winner();
        Some((0..self.contacts.len()).map(|seat| if winner == Some(seat) { 2 } else { 0 }).collect())
    }
}

impl OnlineMatchScreen {
    pub fn new(setup: MatchSetup, seat: SeatIndex, cx: &Context) -> Self {
        let contacts = vec![Contact::default(); setup.names.len()];
        let (referee, settings) = (Referee::new(setup), Settings::from(&cx.settings));
        let own = OwnWell::new(&referee, round_time(cx), &settings, cx.now);
        Self {
            referee,
            seat,
            own,
            contacts,
            settings,
            notice: Notice::default(),
            is_catching_up: !cx.peers.is_time_running,
        }
    }

    /// Goes on from the last report that reached the host.
    fn restore_own_well(&mut self, cx: &Context) {
        let mut recorder = self.state().current.sides[self.seat].well.clone();
        let reported = recorder.recording().inputs().len();
        recorder.set_handling(self.settings.handling);
        Controller::default().release_keys(&mut recorder);
        self.referee.owed_by(self.seat).for_each(|rows| recorder.apply(Input::Garbage(rows)));
        self.own = OwnWell {
            recorder,
            reported,
            ..OwnWell::new(&self.referee, round_time(cx), &self.settings, cx.now)
        };
    }

    fn state(&self) -> &Match {
        &self.referee.state
    }

    /// How long a well's last report has been on the screen. Its effects run by that, whatever the delay.
    fn age_of_report(&self, seat: SeatIndex, now: Duration) -> Ms {
        now.saturating_sub(self.contacts[seat].heard_at).as_millis() as Ms
    }

    fn scene(&self, stage: Stage, now: Duration) -> MatchScene<'_> {
        self.state().scene_at(stage, self.settings.shows_ghost, |seat, well| {
            if seat == self.seat && !self.is_catching_up {
                (well.game, well.time) = (self.own.recorder.game(), self.own.clock.game_time(now));
                well.controls = own_controls();
                return;
            }
            well.time = well.game.now() + self.age_of_report(seat, now);
            if self.contacts[seat].is_away && well.standing == Standing::Playing {
                well.standing = Standing::Away;
            }
        })
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        let OwnWell { recorder, controller, clock, .. } = &self.own;
        let redraw = view::next_redraw(recorder.game(), clock.game_time(cx.now), &cx.look);
        let own = recorder.next_due().into_iter().chain(redraw).map(|time| clock.app_time(time));
        let others = self.state().current.sides.iter().enumerate().filter(|&(seat, _)| seat != self.seat);
        let effects = others.filter_map(|(seat, side)| {
            let time = side.time() + self.age_of_report(seat, cx.now);
            let next = view::next_effect_frame(&side.well.game().player, time, &cx.look)?;
            Some(cx.now + Duration::from_millis(next - time))
        });
        let deadlines = [clock.next_step(cx.now), controller.deadline(), self.notice.end(cx.now)];
        own.chain(effects).chain(deadlines.into_iter().flatten()).chain([self.own.report_due()]).min()
    }
}

impl OwnWell {
    fn new(referee: &Referee, round_time: Ms, settings: &Settings, now: Duration) -> Self {
        let Referee { state, starts_at, .. } = referee;
        let seed = state.setup.seed_of_game(state.game_index());
        let mut recorder = Recorder::new(Recording::new(Mode::Match, seed, false));
        recorder.set_handling(settings.handling);
        let clock = host_clock(*starts_at, round_time, now);
        Self {
            recorder,
            controller: Controller::default(),
            clock,
            reported: 0,
            reported_at: now,
            has_moved: false,
        }
    }

    fn on_tick(&mut self, starts_at: Ms, cx: &Context) {
        let by_host = host_clock(starts_at, round_time(cx), cx.now);
        if by_host.game_time(cx.now) > self.clock.game_time(cx.now) + MAX_CLOCK_LAG {
            self.clock = by_host;
        }
        self.controller.on_tick(&mut self.recorder, self.clock, cx.now);
        let time = self.clock.game_time(cx.now);
        self.has_moved |= self.recorder.next_due().is_some_and(|due| due <= time);
        self.recorder.advance(time);
    }

    fn unreported(&self) -> &str {
        &self.recorder.recording().inputs()[self.reported..]
    }

    fn report_due(&self) -> Duration {
        let wait = match self.unreported().len() {
            MAX_UNREPORTED_BYTES.. => Duration::ZERO,
            0 if !self.has_moved => Duration::from_millis(MAX_REPORT_INTERVAL),
            _ => MIN_REPORT_INTERVAL,
        };
        self.reported_at + wait
    }

    fn report(&mut self, game: usize, cx: &mut Context) {
        cx.send(&Report { game, inputs: self.unreported().into(), until: self.recorder.game().now() });
        self.reported = self.recorder.recording().inputs().len();
        (self.reported_at, self.has_moved) = (cx.now, false);
    }
}

fn round_time(cx: &Context) -> Ms {
    cx.peers.round_time.as_millis() as Ms
}

/// The clock of a game that starts at `starts_at` by the host's time, which is `round_time` at `now`.
fn host_clock(starts_at: Ms, round_time: Ms, now: Duration) -> Clock {
    let wait = Duration::from_millis(starts_at.saturating_sub(round_time));
    Clock::of_match(now + wait, round_time.saturating_sub(starts_at))
}

/// The moves of the modern modes. There is no pause, coach or restart among friends.
fn own_controls() -> Vec<(Move, &'static Control)> {
    let moves = PlayAction::BINDINGS.iter().filter_map(|(action, control)| match *action {
        PlayAction::Move(action) if control.scopes.contains(&MODERN) => Some((action, control)),
        _ => None,
    });
    moves.collect()
}
