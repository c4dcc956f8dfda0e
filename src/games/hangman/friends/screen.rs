//! One side of a match: it follows the log, and plays the part that this player has in the turn.

use anyhow::{Context as _, Result};

use super::guesser::Guesser;
use super::message::{Message, Step};
use super::setter::{Composer, Setter};
use super::{Gallows, Match, MatchTerms, Phase};
use crate::game::{
    Context, Event, HelpPage, InputMode, Outcome, Participant, PlayState, Screen, Snapshot, Status,
    Transcript,
};
use crate::games::hangman::controls::{Action, FINISHED, SETTING, TYPING};
use crate::games::hangman::help;
use crate::games::hangman::rules::{self, Mask};
use crate::games::hangman::screen::{Animation, Trigger};
use crate::games::hangman::settings::Settings;
use crate::games::hangman::view::{Motif, friends as view};
use crate::net::{self, Entry, HOST_SEAT, Payload, Peers, Rejection, SeatAction, SeatIndex};
use crate::text;
use crate::ui::{Action as _, Canvas, Controls};

/// This player's part in the turn, with what only they know.
pub enum Part {
    /// For the word to be set.
    Waiting,
    Composing(Composer),
    Setter(Setter),
    Guesser(Box<Guesser>),
}

pub struct MatchScreen {
    pub game: Match,
    transcript: Transcript<MatchTerms>,
    pub seat: SeatIndex,
    pub part: Part,
    /// By seat, that of each gallows' last miss or win.
    pub animations: Vec<Option<Animation>>,
    pub motif: Motif,
    pub peers: Peers,
    /// What the setter would send while the log is read again after a crash. The log may have it already.
    held_back: Vec<net::Message>,
}

impl MatchScreen {
    pub fn new(terms: MatchTerms, round: &net::Round, cx: &Context) -> Result<Self> {
        let mut screen = Self {
            game: Match::new(terms, round)?,
            transcript: Transcript::new(terms, round),
            seat: round.seat.context("hangman cannot be watched")?,
            part: Part::Waiting,
            animations: Vec::new(),
            motif: Settings::from_values(&cx.settings).motif,
            peers: Peers::default(),
            held_back: Vec::new(),
        };
        screen.begin_turn();
        Ok(screen)
    }

    pub fn name(&self, seat: SeatIndex) -> &str {
        &self.transcript.round.names[seat]
    }

    /// This player's form, while the word is theirs to set.
    pub fn composer(&self) -> Option<&Composer> {
        let Part::Composing(composer) = &self.part else { return None };
        (self.game.turn.phase == Phase::Setting && !self.game.is_over).then_some(composer)
    }

    /// This player's round, while they can guess.
    pub fn guesser(&self) -> Option<&Guesser> {
        let Part::Guesser(guesser) = &self.part else { return None };
        let is_open = self.game.turn.phase == Phase::Guessing && !self.game.is_over;
        (is_open && self.is_guessing() && !guesser.guessing.round.is_over()).then_some(guesser)
    }

    /// Whether the revealed word shows that the setter's private answers to this player were false. No other
    /// side can tell, so the rules cannot act on it.
    pub fn was_misled(&self) -> bool {
        let revealed = self.game.turn.gallows[self.seat].as_ref().and_then(|gallows| gallows.round.as_ref());
        matches!((&self.part, revealed), (Part::Guesser(guesser), Some(round)) if guesser.mask.text != Mask::of(round).text)
    }

    pub fn result(&self, seat: SeatIndex) -> String {
        if self.game.has_left[seat] { "left".into() } else { text::count(self.game.points(seat), "point") }
    }

    fn is_guessing(&self) -> bool {
        self.game.turn.gallows[self.seat].as_ref().is_some_and(Gallows::is_guessing)
    }

    fn begin_turn(&mut self) {
        let is_setter = self.game.turn.setter == self.seat;
        self.part = if is_setter { Part::Composing(Composer::default()) } else { Part::Waiting };
        self.animations = vec![None; self.game.has_left.len()];
    }

    /// Does this player's part after a step that the rules have taken. `secret` is its private part for them.
    fn follow(&mut self, step: Step, from: SeatIndex, secret: Option<&Payload>, cx: &mut Context) {
        let can_go_on = self.is_guessing();
        match (step, &mut self.part) {
            (Step::Set { blank, .. }, Part::Waiting) => {
                let guesser = Guesser::new(self.game.terms, self.game.turn_number(), from, blank, cx);
                self.part = Part::Guesser(guesser.into());
            }
            (Step::Set { commitment, .. }, Part::Composing(_)) => {
                self.part = Setter::recall(commitment, &self.game, cx).map_or(Part::Waiting, Part::Setter);
            }
            (Step::Guess { .. }, Part::Guesser(guesser)) if from == self.seat => guesser.recall(secret),
            (Step::Guess { commitment }, Part::Setter(setter)) => setter.answer(from, commitment, secret, cx),
            (Step::Answer { to, .. }, Part::Guesser(guesser)) if to == self.seat => {
                guesser.take_answer(secret, can_go_on, cx);
            }
            _ => {}
        }
    }

    /// Starts the animation of a gallows that has changed since it had `attempts_before`.
    fn animate(&mut self, seat: SeatIndex, attempts_before: Option<u32>, cx: &Context) {
        let Some(gallows) = &self.game.turn.gallows[seat] else { return };
        let trigger = match gallows.status() {
            rules::Status::Won => Trigger::Win,
            rules::Status::Lost => Trigger::Loss,
            rules::Status::Playing if attempts_before == Some(gallows.progress.attempts_left) => return,
            rules::Status::Playing => Trigger::Miss,
        };
        self.animations[seat] = cx.look.effects.then_some(Animation { trigger, started: cx.now });
    }
}

impl Screen for MatchScreen {
    fn status(&self, cx: &Context) -> Status {
        let guessing = self.guesser().map(|guesser| &guesser.guessing);
        let scope =
            guessing.map_or(self.composer().map_or(FINISHED, |_| SETTING), |guessing| guessing.scope());
        let in_footer = |action| match action {
            Action::Hint => guessing.is_some_and(|guessing| guessing.round.check_hint().is_ok()),
            _ => {
                matches!(action, Action::OpenLine | Action::GuessMarked | Action::Submit | Action::OtherField)
            }
        };
        let mut controls = Controls::of(scope, in_footer);
        controls.all.retain(|control| Action::of(control) != Some(Action::ViewList));
        let shown =
            guessing.map_or(&self.animations[..], |guessing| std::slice::from_ref(&guessing.animation));
        let frames = shown.iter().filter_map(|animation| animation.as_ref()?.next_frame(cx.now));
        Status {
            controls,
            input: if matches!(scope, SETTING | TYPING) { InputMode::Text } else { InputMode::Commands },
            state: match self.game.is_over {
                true => PlayState::Over { results: view::panels(cx.area)[1] },
                false => PlayState::Online,
            },
            can_cancel: scope == TYPING,
            next_wake: frames
                .chain([self.game.turn.deadline.next_tick(cx)])
                .min()
                .filter(|_| !self.game.is_over),
            min_size: view::MIN_SIZE,
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        self.peers.clone_from(&cx.peers);
        if !cx.peers.is_time_running {
            return;
        }
        cx.outbox.append(&mut self.held_back);
        let (turn, seats) = (self.game.turn_number(), self.game.has_left.len());
        if self.seat == HOST_SEAT
            && !self.game.is_over
            && self.game.turn.deadline.has_passed(cx.peers.round_time)
        {
            return cx.send(&Message { turn, step: Step::TimeUp });
        }
        let (areas, takes_input) = (
            view::guessing_areas(cx.area, &self.game.turn),
            self.composer().is_some() || self.guesser().is_some(),
        );
        match (&mut self.part, &event) {
            (_, Event::Pointer(_) | Event::Tick | Event::Answer | Event::Paused | Event::Resumed) => {}
            (Part::Composing(composer), _) if takes_input => {
                if let Some(start) = composer.handle(&event, self.game.terms, cx) {
                    self.part = Part::Setter(Setter::announce(start, turn, seats, cx));
                }
            }
            (Part::Guesser(guesser), _) if takes_input => guesser.handle(&event, &areas, cx),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(self, canvas);
    }

    fn help(&self) -> Vec<HelpPage> {
        help::friends_pages()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(self.transcript.snapshot())
    }

    fn outcome(&self, _: &Context) -> Option<Outcome> {
        let table = format!("With friends, {}", self.game.terms.language.name());
        self.game.placings().outcome(&self.transcript.round, table, self.game.time, |seat| self.result(seat))
    }
}

impl Participant for MatchScreen {
    fn receive(&mut self, entry: &Entry, cx: &mut Context) -> Result<(), Rejection> {
        let attempts_left = |gallows: &Option<Gallows>| Some(gallows.as_ref()?.progress.attempts_left);
        let (turn, before): (_, Vec<_>) =
            (self.game.turn_number(), self.game.turn.gallows.iter().map(attempts_left).collect());
        self.game.apply(entry)?;
        self.transcript.push(entry);
        if let (SeatAction::Sent(sent), true) = (&entry.action, entry.seat == self.seat) {
            self.held_back.retain(|held| held != sent);
        }
        // A new deadline must not show more than its whole time.
        self.peers.round_time = self.peers.round_time.max(self.game.time);
        if self.game.turn_number() != turn {
            self.begin_turn();
        } else if let SeatAction::Sent(net::Message { public, private }) = &entry.action {
            let Message { step, .. } = public.read()?;
            if let Step::Answer { to, .. } = step {
                self.animate(to, before[to], cx);
            }
            let own = private.as_ref().filter(|(to, _)| [*to, entry.seat].contains(&self.seat));
            let secret = own.map(|(_, secret)| secret);
            self.follow(step, entry.seat, secret, cx);
        }
        if let (Part::Setter(setter), Phase::Revealing) = (&mut self.part, self.game.turn.phase) {
            setter.reveal_once(&self.game.turn, cx);
        }
        if !cx.peers.is_time_running {
            self.held_back.append(&mut cx.outbox);
        }
        Ok(())
    }

    fn half_points(&self) -> Option<Vec<u32>> {
        self.game.is_over.then(|| self.game.placings().half_points())
    }
}
