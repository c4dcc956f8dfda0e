//! The play screen of the modes for one player.

use std::borrow::Cow;
use std::time::Duration;

use super::best::BestGame;
use super::clock::Clock;
use super::coach::Coach;
use super::controller::Controller;
use super::controls::{PlayAction, RESULTS};
use super::notice::Notice;
use super::recorder::Recorder;
use super::rules::{GameState, Input, Mode, Move, Ms};
use super::settings::{self, Settings};
use super::versus::Opponent;
use super::view::{self, Areas, Details, Phase, Rival, Scene};
use super::{help, labels, results};
use crate::game::{
    Context, Event, HelpPage, InputMode, Navigation, Outcome, PlayState, Screen, Snapshot, Status,
};
use crate::ui::{Canvas, Controls, Role, Stroke};

/// A game that has lasted this long restarts only on a second press.
const CONFIRM_RESTART_AFTER: Ms = 20_000;
/// The same against the clock, where players restart at every slip.
const CONFIRM_TIMED_RESTART_AFTER: Ms = 120_000;
const CONFIRM_RESTART: &str = "Press it again to give this game up";
const CONFIRM_COACH: &str = "Coaching sets no record. Press again";

pub struct PlayScreen {
    recorder: Recorder,
    settings: Settings,
    clock: Clock,
    controller: Controller,
    is_paused: bool,
    notice: Notice,
    best: BestGame,
    opponent: Option<Opponent>,
    coach: Coach,
}

impl Screen for PlayScreen {
    fn status(&self, cx: &Context) -> Status {
        let (mode, is_over) = (self.game().mode(), self.game().is_over());
        let areas = |phase| Areas::for_game(cx.area, mode, phase, &cx.look, self.rival().is_some());
        let in_footer = |action| match action {
            PlayAction::Move(Move::SoftDrop) => mode.is_classic(),
            PlayAction::Move(Move::Slide(_) | Move::SonicDrop) => false,
            PlayAction::Move(_) | PlayAction::Pause => true,
            PlayAction::Race => self.rival().is_some(),
            PlayAction::Coach | PlayAction::Restart => is_over,
        };
        let (controls, state) = if is_over {
            (Controls::of(RESULTS, in_footer), PlayState::Over { results: areas(Phase::Results).results })
        } else {
            (PlayAction::controls_in(mode, in_footer), PlayState::RealTime)
        };
        Status {
            controls,
            // Keys are tracked during the results too, so that one can be held into the next game.
            input: InputMode::HeldKeys,
            state,
            next_wake: self.next_wake(cx),
            min_size: Areas::min_size(mode),
            pause_area: self.is_paused.then(|| areas(Phase::Paused).pause()),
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
                (Some(PlayAction::Coach), Stroke::Press) => self.step_coach(cx),
                (Some(PlayAction::Race), Stroke::Press) => self.toggle_race(cx),
                (Some(PlayAction::Restart), Stroke::Press) => self.restart(cx),
                _ => {}
            },
            Event::Key(key) if !self.game().is_over() => self.notice = Notice::unbound(key, cx.now),
            Event::Tick => {
                self.controller.on_tick(&mut self.recorder, self.clock, cx.now);
                if self.clock.countdown(cx.now).is_none() {
                    self.advance(cx.now);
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
        if self.settings.races_best {
            self.best.follow(self.game().now());
        }
        self.consult_bot(cx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let phase = match self.clock.countdown(canvas.now) {
            _ if self.game().is_over() => Phase::Results,
            Some(number) => Phase::Countdown(number),
            None => Phase::Playing,
        };
        let areas = view::draw(canvas, &self.scene(phase, canvas.now), &self.details());
        let (prompt, colour) = self.prompt(canvas.now);
        canvas.paragraph(areas.status, &prompt, colour);
    }

    fn draw_paused(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.scene(Phase::Paused, canvas.now), &self.details());
    }

    fn help(&self) -> Vec<HelpPage> {
        help::pages(self.game().mode())
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let (game, recording) = (self.game(), self.recorder.recording());
        let summary = labels::save_summary(game, &labels::name(recording));
        Some(Snapshot::new(summary, game.player.stats.pieces > 0, recording.clone()))
    }

    fn outcome(&self, cx: &Context) -> Option<Outcome> {
        results::outcome(self.game(), self.recorder.recording(), cx)
    }
}

impl PlayScreen {
    pub fn new(recorder: Recorder, cx: &mut Context) -> Self {
        let (mode, seed) = (recorder.game().mode(), recorder.recording().seed);
        let mut screen = Self {
            opponent: if let Mode::Versus(terms) = mode { Some(Opponent::new(terms, seed)) } else { None },
            coach: Coach::new(mode),
            settings: Settings::from(&cx.settings),
            clock: Clock::start(recorder.game(), cx.now),
            best: BestGame::load(mode, cx),
            recorder,
            controller: Controller::default(),
            is_paused: false,
            notice: Notice::default(),
        };
        screen.controller.release_keys(&mut screen.recorder);
        screen.recorder.set_handling(screen.settings.handling);
        screen.consult_bot(cx);
        screen
    }

    fn game(&self) -> &GameState {
        self.recorder.game()
    }

    fn advance(&mut self, now: Duration) {
        let (time, restarts) = (self.clock.game_time(now), self.game().series.restarts);
        match &mut self.opponent {
            Some(opponent) => opponent.advance(&mut self.recorder, time),
            None => self.recorder.advance(time),
        }
        if self.game().series.restarts > restarts {
            self.clock = Clock::start(self.game(), now);
        }
    }

    fn consult_bot(&mut self, cx: &mut Context) {
        let game = self.recorder.game();
        if let Some(opponent) = &mut self.opponent {
            opponent.follow(game, cx);
        }
        if game.coach_is_on {
            self.coach.follow(&game.player, cx);
        }
    }

    fn restart(&mut self, cx: &mut Context) {
        let is_confirmed = self.notice.text(cx.now) == Some(CONFIRM_RESTART);
        let is_timed = self.game().mode().is_race() || self.game().mode().time_limit().is_some();
        let free_until = if is_timed { CONFIRM_TIMED_RESTART_AFTER } else { CONFIRM_RESTART_AFTER };
        if is_confirmed || self.game().is_over() || self.game().now() < free_until {
            cx.navigate(Navigation::Restart);
        } else {
            self.notice = Notice::new(CONFIRM_RESTART, cx.now);
        }
    }

    /// Goes from off to one piece, to the next few, and off again.
    fn step_coach(&mut self, cx: &Context) {
        let is_ranked = !self.game().was_coached && !self.recorder.recording().seed_was_chosen;
        if is_ranked && self.notice.text(cx.now) != Some(CONFIRM_COACH) {
            self.notice = Notice::new(CONFIRM_COACH, cx.now);
            return;
        }
        self.coach.shows_plan = self.game().coach_is_on && !self.coach.shows_plan;
        if !self.coach.shows_plan {
            self.recorder.apply(Input::ToggleCoach);
        }
        self.notice = if self.game().coach_is_on && !self.coach.shows_plan {
            Notice::new("Press it again to see the next pieces", cx.now)
        } else {
            Notice::default()
        };
    }

    fn toggle_race(&mut self, cx: &mut Context) {
        let needed = Areas::min_size_with_rival(self.game().mode(), &cx.look).width;
        if self.best.rival().is_none() {
            self.notice = Notice::new("There is no best game to race yet", cx.now);
        } else if cx.area.width < needed {
            self.notice = Notice::new(format!("The race needs {needed} columns"), cx.now);
        } else {
            self.settings.races_best = !self.settings.races_best;
            cx.change_setting(settings::RACE, self.settings.races_best);
        }
    }

    fn rival(&self) -> Option<Rival<'_>> {
        self.best.rival().filter(|_| self.settings.races_best)
    }

    fn details(&self) -> Details<'_> {
        let name = labels::name(self.recorder.recording());
        let marks = if self.game().coach_is_on { self.coach.marks(&self.game().player) } else { Vec::new() };
        Details { name, best_splits: self.best.splits(), rival: self.rival(), marks }
    }

    fn prompt(&self, now: Duration) -> (Cow<'_, str>, Role) {
        match self.notice.text(now) {
            Some(notice) => (notice.into(), Role::Warning),
            _ if self.clock.countdown(now).is_some() => ("Get ready".into(), Role::Text),
            _ if self.game().series.next_game_at.is_some() => {
                (format!("The score is {}", labels::series_score(self.game().series)).into(), Role::Text)
            }
            _ if self.game().coach_is_on => (self.coach.prompt(&self.game().player).into(), Role::Dim),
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
        let time = self.clock.game_time(cx.now);
        let is_racing = self.settings.races_best && !self.game().is_over();
        let rival = is_racing.then(|| self.best.next_due(time, &cx.look)).flatten();
        let due = self.opponent.as_ref().map_or(self.recorder.next_due(), |bot| bot.next_due(self.game()));
        let timers = [due, view::next_redraw(self.game(), time, &cx.look), rival];
        let timers = timers.into_iter().flatten().map(|time| self.clock.app_time(time));
        timers.chain(self.notice.end(cx.now)).chain(self.controller.deadline()).min()
    }
}
