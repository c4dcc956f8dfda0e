//! A race between friends. One's own board is an ordinary [`JigsawScreen`], whose moves are sent as they are made.

use std::time::Duration;

use anyhow::{Context as _, Result};
use ratatui::layout::{Margin, Rect};

use super::{JigsawScreen, spectator, unranked_controller};
use crate::game::{
    Context, Event, HelpPage, Outcome, Participant, PlayState, Screen, Snapshot, Status, Transcript,
};
use crate::games::jigsaw::config::Mode;
use crate::games::jigsaw::controls::{Action, WATCHING};
use crate::games::jigsaw::help;
use crate::games::jigsaw::race::{Race, RaceMessage, RaceTerms, RacerState, START};
use crate::games::jigsaw::record::SavedUi;
use crate::games::jigsaw::rules::AnyGame;
use crate::games::jigsaw::view::{self, Areas, Message, Overlay, Scene, Standing};
use crate::net::{Entry, HOST_SEAT, Peers, Rejection, Round, SeatIndex};
use crate::text;
use crate::ui::widgets::{self, Emphasis};
use crate::ui::{Action as _, Canvas, Control, Controls, PointerKind, Role, centred};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Countdown,
    Racing,
    /// This player has finished, and others have not.
    Watching,
    Over,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum EndGame {
    NotAsked,
    /// It cannot be taken back, so it takes a second press.
    AskedOnce,
    Done,
}

pub struct RaceScreen {
    race: Race,
    transcript: Transcript<RaceTerms>,
    seat: SeatIndex,
    board: JigsawScreen,
    /// This player's game with every move that has been sent. The log may not have them all yet.
    sent: AnyGame,
    end_game: EndGame,
    watched: SeatIndex,
    peers: Peers,
    has_started: bool,
}

impl RaceScreen {
    pub fn new(terms: RaceTerms, round: &Round) -> Result<Self> {
        let (race, seat) = (terms.race(round)?, round.seat.context("a race cannot be watched")?);
        let sent = race.racers[seat].game.clone();
        Ok(Self {
            board: board_of(&sent, &race)?,
            race,
            transcript: Transcript::new(terms, round),
            seat,
            sent,
            end_game: EndGame::NotAsked,
            watched: seat,
            peers: Peers::default(),
            has_started: false,
        })
    }

    fn phase(&self) -> Phase {
        let is_time_up = self.race.deadline.has_passed(self.peers.round_time);
        if self.race.is_over() {
            Phase::Over
        } else if !self.has_started {
            Phase::Countdown
        } else if is_time_up || self.end_game == EndGame::Done || self.sent.is_finished() {
            Phase::Watching
        } else {
            Phase::Racing
        }
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Hint | Action::Pause => false,
            Action::Undo => matches!(self.transcript.terms.mode, Mode::Puzzle(_)),
            _ => true,
        }
    }

    fn play(&mut self, event: Event, cx: &mut Context) {
        let is_input = match &event {
            Event::Pointer(pointer) => pointer.kind != PointerKind::Up,
            other => matches!(other, Event::Control(..) | Event::Key(_) | Event::Cancel),
        };
        match (event.action(), self.end_game) {
            (Some(Action::End), EndGame::AskedOnce) => {
                self.end_game = EndGame::Done;
                return cx.send(&RaceMessage::Finish);
            }
            (Some(Action::End), _) => return self.end_game = EndGame::AskedOnce,
            _ if is_input => self.end_game = EndGame::NotAsked,
            _ => {}
        }
        self.board.handle(event, cx);
        while let Some(next) = self.board.controller.move_at(self.sent.move_count())
            && self.sent.play(next).is_ok()
        {
            cx.send(&RaceMessage::Move(next));
        }
    }

    fn areas(&self, area: Rect) -> Areas {
        let areas = Areas::new(area, self.board.layout());
        if self.race.is_over() { areas.with_results() } else { areas }
    }

    fn standings(&self) -> Vec<Standing> {
        let mut standings = spectator::standings(&self.race, &self.transcript.round.names, self.watched);
        for (standing, _) in standings.iter_mut().zip(&self.peers.delays).filter(|(_, delay)| delay.is_none())
        {
            standing.remark.get_or_insert(("away", Role::Warning));
        }
        if self.race.racers[self.seat].state == RacerState::Racing {
            let own = &mut standings[self.seat];
            (own.result, own.progress[0]) = (spectator::score(&self.sent), self.sent.score());
        }
        standings
    }

    /// Tells those who are still at work that a puzzle has been solved.
    fn solver_news(&self) -> Option<Message> {
        let leader = self.race.placings().order()[0];
        let (name, left) = (&self.transcript.round.names[leader], self.time_left().as_secs());
        let news = format!("{name} has solved it. You have {} left.", text::count(left, "second"));
        self.race.racers[leader].game.is_solved().then(|| Message::new(news, Role::Warning))
    }

    fn time_left(&self) -> Duration {
        self.race.deadline.countdown(self.peers.round_time.max(START.countdown(Duration::ZERO)))
    }

    fn racing_view(&self, canvas: &Canvas) -> (Scene, Overlay) {
        let mut scene = self.board.controller.scene(self.board.selection());
        scene.buttons.retain(|&(action, _)| self.allows(action));
        let own = self.board.overlay(canvas);
        let question = (self.end_game == EndGame::AskedOnce).then(|| {
            let key = canvas.keys.label(Action::End);
            Message::new(
                format!("Stop here and keep your result? End Game ({key}) again says yes."),
                Role::Warning,
            )
        });
        let prompt = question.or_else(|| self.solver_news()).unwrap_or(own.prompt.clone());
        (
            scene,
            Overlay { clock: self.time_left(), prompt, is_ranked: false, standings: self.standings(), ..own },
        )
    }

    fn watching_view(&self) -> (Scene, Overlay) {
        let is_own = self.watched == self.seat;
        let scene = spectator::scene(if is_own { &self.sent } else { &self.race.racers[self.watched].game });
        let prompt = match is_own {
            _ if self.time_left().is_zero() => Message::new("Time is up.", Role::Warning),
            true if self.sent.is_solved() => {
                Message::new("Solved! Pick a player to watch them finish.", Role::Good)
            }
            true if self.sent.is_finished() => {
                Message::plain("No room left. Pick a player to watch them finish.")
            }
            true => Message::plain("You have stopped. Pick a player to watch them finish."),
            false => {
                Message::plain(format!("This is {}'s board.", self.transcript.round.names[self.watched]))
            }
        };
        let effect = self.board.ui.effect.filter(|_| is_own);
        (scene, Overlay { effect, ..spectator::overlay(self.time_left(), prompt, self.standings()) })
    }

    fn countdown_view(&self) -> (Scene, Overlay) {
        let prompt = Message::plain("Get ready. Everyone gets the same pieces.");
        let overlay = spectator::overlay(self.time_left(), prompt, self.standings());
        (Scene { tray: Vec::new(), ..spectator::scene(&self.sent) }, overlay)
    }

    /// Shows the board as the log has it, without any move that came too late.
    fn final_view(&self) -> (Scene, Overlay) {
        let overlay =
            spectator::overlay(self.race.time, Message::plain("Replay shows everyone's board."), Vec::new());
        let scene = spectator::scene(&self.race.racers[self.seat].game);
        (scene, Overlay { effect: self.board.ui.effect, ..overlay })
    }
}

fn board_of(game: &AnyGame, race: &Race) -> Result<JigsawScreen> {
    let board = JigsawScreen::with_controller(unranked_controller(game.clone()), SavedUi::default())?;
    Ok(JigsawScreen { racers: race.racers.len(), ..board })
}

impl Screen for RaceScreen {
    fn status(&self, cx: &Context) -> Status {
        let (phase, mut own) = (self.phase(), self.board.status(cx));
        let is_allowed = |control: &&Control| Action::of(control).is_some_and(|action| self.allows(action));
        own.controls.all.retain(is_allowed);
        // The lobby's key for the chat needs the room in the footer.
        own.controls
            .in_footer
            .retain(|control| is_allowed(control) && Action::of(control) != Some(Action::End));
        let effect_frame = self.board.ui.effect.and_then(|effect| effect.next_frame(cx.now));
        let tick = (phase != Phase::Over).then(|| self.race.deadline.next_tick(cx));
        Status {
            controls: match phase {
                Phase::Countdown | Phase::Racing => own.controls,
                Phase::Watching => Controls::of(WATCHING, |_: Action| true),
                Phase::Over => Controls::default(),
            },
            state: match phase {
                Phase::Over => PlayState::Over { results: self.areas(cx.area).stats },
                _ => PlayState::Online,
            },
            can_cancel: phase == Phase::Racing && (own.can_cancel || self.end_game == EndGame::AskedOnce),
            next_wake: effect_frame.into_iter().chain(tick).min(),
            min_size: own.min_size,
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        self.peers.clone_from(&cx.peers);
        self.has_started |= cx.peers.is_time_running && START.has_passed(cx.peers.round_time);
        match self.phase() {
            Phase::Racing => self.play(event, cx),
            Phase::Over => {}
            _ if self.seat == HOST_SEAT && self.time_left().is_zero() => cx.send(&RaceMessage::TimeUp),
            Phase::Watching => {
                self.watched = spectator::choose_seat(&event, self.watched, self.race.racers.len())
            }
            Phase::Countdown => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (scene, overlay) = match self.phase() {
            Phase::Countdown => self.countdown_view(),
            Phase::Racing => self.racing_view(canvas),
            Phase::Watching => self.watching_view(),
            Phase::Over => self.final_view(),
        };
        let areas = self.areas(canvas.area());
        view::draw(canvas, &areas, &Scene { title: format!("Race, {}", scene.title), ..scene }, &overlay);
        if self.phase() == Phase::Countdown && self.peers.is_time_running {
            let inside = widgets::panel(canvas, centred(areas.tray, 19, 5), "", Emphasis::Strong);
            let count = format!("Starting in {}", START.countdown(self.peers.round_time).as_secs());
            canvas.text_centred(inside.inner(Margin::new(0, 1)), &count, canvas.accent.bold());
        }
    }

    fn help(&self) -> Vec<HelpPage> {
        help::race_pages(self.transcript.terms.mode)
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(self.transcript.snapshot())
    }

    fn outcome(&self, _: &Context) -> Option<Outcome> {
        let Transcript { terms, round, .. } = &self.transcript;
        let result = |seat: SeatIndex| match (&self.race.racers[seat], terms.mode) {
            (racer, _) if racer.state == RacerState::Left => "left".into(),
            (racer, _) if racer.game.is_solved() => text::stopwatch(racer.scored_at),
            (racer, Mode::Blocks) => text::count(racer.game.score(), "point"),
            (racer, _) => spectator::score(&racer.game),
        };
        self.race.placings().outcome(round, format!("Race, {}", terms.mode_name()), self.race.time, result)
    }
}

impl Participant for RaceScreen {
    fn receive(&mut self, entry: &Entry, _: &mut Context) -> Result<(), Rejection> {
        self.race.apply(entry)?;
        self.transcript.push(entry);
        // After a crash, the log is ahead of this side.
        let own = &self.race.racers[self.seat];
        if own.game.move_count() > self.sent.move_count() {
            self.sent = own.game.clone();
            // A finished game needs no board to play on.
            if let Ok(board) = board_of(&self.sent, &self.race) {
                self.board = board;
            }
        }
        if own.state == RacerState::Finished {
            self.end_game = EndGame::Done;
        }
        Ok(())
    }

    fn half_points(&self) -> Option<Vec<u32>> {
        self.race.is_over().then(|| self.race.placings().half_points())
    }
}
