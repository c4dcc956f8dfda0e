//! A guesser's side. It never has the word, only the mask that the setter's last answer gave.

use std::collections::VecDeque;

use super::MatchTerms;
use super::message::{self, Salt, SecretGuess, Step};
use crate::game::{Context, Event};
use crate::games::hangman::rules::{Mask, Move, MoveError, Round};
use crate::games::hangman::screen::{Guessing, Intent, Message};
use crate::games::hangman::view::Areas;
use crate::net::{Payload, SeatIndex};

/// More than any alphabet has letters.
const MAX_TYPED_AHEAD: usize = 40;

pub struct Guesser {
    terms: MatchTerms,
    turn: usize,
    setter: SeatIndex,
    salt: Salt,
    pub mask: Mask,
    /// Its round has only the moves that were answered.
    pub guessing: Guessing,
    pub message: Option<Message>,
    sent: Vec<Move>,
    is_waiting: bool,
    /// Each is sent once the one before is answered, since that answer decides whether it is allowed.
    typed_ahead: VecDeque<Move>,
}

/// The move in keys of the alphabet, if it may be played. A whole word must be one that could fit.
pub fn checked_guess(round: &Round, chosen: &Move) -> Result<Move, MoveError> {
    if let Move::Word(word) = chosen {
        round.check_letters(word)?;
        if round.alphabet().language.keys(word).count() != round.length() {
            return Err(MoveError::WrongLength(round.length()));
        }
    }
    let mut trial = round.clone();
    trial.play(chosen)?;
    Ok(trial.turns().last().map_or(chosen, |turn| &turn.played).clone())
}

impl Guesser {
    pub fn new(terms: MatchTerms, turn: usize, setter: SeatIndex, blank: Mask, cx: &mut Context) -> Self {
        Self {
            terms,
            turn,
            setter,
            salt: Salt::new(&mut cx.rng),
            guessing: Guessing::new(blank.round(terms.language, terms.attempts, &[])),
            mask: blank,
            message: None,
            sent: Vec::new(),
            is_waiting: false,
            typed_ahead: VecDeque::new(),
        }
    }

    /// The guesses that have no answer yet.
    pub fn unanswered(&self) -> impl Iterator<Item = &Move> {
        self.sent.last().filter(|_| self.is_waiting).into_iter().chain(&self.typed_ahead)
    }

    pub fn handle(&mut self, event: &Event, areas: &Areas, cx: &mut Context) {
        self.message = None;
        match self.guessing.interpret(event, areas, cx) {
            Some(Intent::Say(message)) => self.message = Some(message),
            Some(Intent::Play(chosen)) if self.typed_ahead.len() < MAX_TYPED_AHEAD => {
                self.typed_ahead.push_back(chosen)
            }
            _ => {}
        }
        self.send_next(cx);
    }

    /// Takes a guess of this player's from the log. It is news only after a crash.
    pub fn recall(&mut self, secret: Option<&Payload>) {
        let guess = secret.and_then(|secret| secret.read::<SecretGuess>().ok());
        if let Some(SecretGuess { salt, played }) = guess.filter(|_| !self.is_waiting) {
            self.sent.push(played);
            (self.salt, self.is_waiting) = (salt, true);
        }
    }

    /// A mask that makes no sense is taken as a miss. `can_go_on` is what the log says.
    pub fn take_answer(&mut self, secret: Option<&Payload>, can_go_on: bool, cx: &mut Context) {
        let mask = secret.and_then(|secret| secret.read::<Mask>().ok());
        if let Some(mask) = mask.filter(|mask| mask.follows(&self.mask, self.terms.language)) {
            self.mask = mask;
        }
        self.guessing.round = self.mask.round(self.terms.language, self.terms.attempts, &self.sent);
        (self.message, self.is_waiting) = (self.guessing.show_last_turn(cx), false);
        if can_go_on {
            self.send_next(cx);
        }
    }

    fn send_next(&mut self, cx: &mut Context) {
        while !self.is_waiting
            && let Some(chosen) = self.typed_ahead.pop_front()
        {
            match checked_guess(&self.guessing.round, &chosen) {
                Ok(played) => self.send(played, cx),
                Err(error) => self.message = Some(Message::warning(error)),
            }
        }
    }

    fn send(&mut self, played: Move, cx: &mut Context) {
        let step = Step::Guess { commitment: self.salt.commit_to_guess(self.sent.len(), &played) };
        let secret = SecretGuess { salt: self.salt, played: played.clone() };
        cx.send_private(&message::Message { turn: self.turn, step }, self.setter, &secret);
        self.sent.push(played);
        self.is_waiting = true;
    }
}
