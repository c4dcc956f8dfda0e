//! The setter's side: typing the word, and then answering guesses at it. The word leaves only with the reveal.

use serde::{Deserialize, Serialize};

use super::guesser::checked_guess;
use super::message::{self, Guesses, Progress, Reveal, Salt, SecretGuess, Step};
use super::turn::Turn;
use super::{Match, MatchTerms};
use crate::game::{Context, Event};
use crate::games::hangman::controls::Action;
use crate::games::hangman::rules::{Entry, Mask, Round};
use crate::games::hangman::screen::{Focus, SecretForm};
use crate::games::hangman::words::built_in;
use crate::net::{Key256, Payload, SeatIndex};
use crate::text;
use crate::ui::widgets::TextLine;

/// The click target of the button that fills the form from the built-in list.
#[derive(Clone, Copy)]
pub struct SuggestButton;

#[derive(Default)]
pub struct Composer {
    pub form: SecretForm,
    /// Why the word was not taken.
    pub refusal: Option<String>,
}

impl Composer {
    /// Returns a guesser's round before the first guess, once the word and its hint are submitted.
    pub fn handle(&mut self, event: &Event, terms: MatchTerms, cx: &mut Context) -> Option<Round> {
        let is_submitted = event.action() == Some(Action::Submit);
        if matches!(event, Event::Key(_) | Event::Control(..) | Event::Click(_) | Event::Paste(_)) {
            self.refusal = None;
        }
        if event.clicked::<SuggestButton>().is_some() || (is_submitted && self.form.word.text().is_empty()) {
            self.suggest(terms, cx);
        } else if !is_submitted {
            self.form.handle(event).ok();
        } else {
            match self.round(terms) {
                Ok(round) if self.form.focus == Focus::Hint => return Some(round),
                Ok(_) => self.form.focus = Focus::Hint,
                Err(reason) => (self.refusal, self.form.focus) = (Some(reason), Focus::Word),
            }
        }
        None
    }

    fn round(&self, terms: MatchTerms) -> Result<Round, String> {
        let entry = Entry::new(self.form.word.text(), self.form.hint.text());
        let round = terms.round_of(entry.map_err(|error| text::sentence(&error.to_string()))?);
        round.ok_or_else(|| format!("Use only the letters of the {} alphabet.", terms.language.name()))
    }

    fn suggest(&mut self, terms: MatchTerms, cx: &mut Context) {
        if let Some(listed) = cx.rng.pick(&built_in::list(terms.language).pool(None, None)) {
            let [word, hint] =
                [listed.entry.word(), listed.entry.hint().unwrap_or_default()].map(TextLine::new);
            self.form = SecretForm { word, hint, focus: Focus::Hint, ..SecretForm::default() };
        }
    }
}

/// Saved on the setter's machine alone, so that the word outlasts a crash.
#[derive(Serialize, Deserialize)]
struct SavedWord {
    word: String,
    hint: String,
    salt: Salt,
}

pub struct Setter {
    turn: usize,
    salt: Salt,
    /// By seat, with every answer that has been sent. The log may not have them all yet. The setter's own
    /// stays at the start.
    pub rounds: Vec<Round>,
    guessers_salts: Vec<Option<Salt>>,
    has_revealed: bool,
}

impl Setter {
    /// Announces the word of `start`.
    pub fn announce(start: Round, turn: usize, seats: usize, cx: &mut Context) -> Self {
        let (word, hint, salt) = (start.word(), start.hint().unwrap_or_default(), Salt::new(&mut cx.rng));
        let step = Step::Set { blank: Mask::of(&start), commitment: salt.commit_to_word(word, hint) };
        cx.send(&message::Message { turn, step });
        cx.secret = Some(Payload::of(&SavedWord { word: word.into(), hint: hint.into(), salt }));
        Self::new(start, salt, turn, seats)
    }

    /// After a crash. `None` unless the saved word is the one that was committed to.
    pub fn recall(commitment: Key256, game: &Match, cx: &Context) -> Option<Self> {
        let SavedWord { word, hint, salt } = cx.secret.as_ref()?.read().ok()?;
        let start = game.terms.round_of(Entry::new(&word, &hint).ok()?)?;
        let is_that_word = salt.commit_to_word(&word, &hint) == commitment;
        is_that_word.then(|| Self::new(start, salt, game.turn_number(), game.has_left.len()))
    }

    fn new(start: Round, salt: Salt, turn: usize, seats: usize) -> Self {
        Self {
            turn,
            salt,
            rounds: vec![start; seats],
            guessers_salts: vec![None; seats],
            has_revealed: false,
        }
    }

    pub fn answer(&mut self, to: SeatIndex, commitment: Key256, secret: Option<&Payload>, cx: &mut Context) {
        match secret.and_then(|secret| self.play(to, commitment, secret.read().ok()?)) {
            Some(round) => {
                let (step, mask) = (Step::Answer { to, progress: Progress::of(round) }, Mask::of(round));
                cx.send_private(&message::Message { turn: self.turn, step }, to, &mask);
            }
            None => cx.send(&message::Message { turn: self.turn, step: Step::Refuse { to } }),
        }
    }

    /// Leaves out any answer that came too late for the log.
    pub fn reveal_once(&mut self, turn: &Turn, cx: &mut Context) {
        if std::mem::replace(&mut self.has_revealed, true) {
            return;
        }
        let guesses_of = |seat: SeatIndex| {
            let answered = self.rounds[seat].turns().iter().take(turn.gallows[seat].as_ref()?.answers());
            Some(Guesses {
                salt: self.guessers_salts[seat]?,
                moves: answered.map(|turn| turn.played.clone()).collect(),
            })
        };
        let start = &self.rounds[turn.setter];
        let reveal = Reveal {
            word: start.word().into(),
            hint: start.hint().unwrap_or_default().into(),
            salt: self.salt,
            guesses: (0..self.rounds.len()).map(guesses_of).collect(),
        };
        cx.send(&message::Message { turn: self.turn, step: Step::Reveal(reveal) });
    }

    /// Takes only a guess that can be revealed as it was committed to, so that no guesser can frame the setter.
    fn play(&mut self, seat: SeatIndex, commitment: Key256, guess: SecretGuess) -> Option<&Round> {
        let (SecretGuess { salt, played }, round) = (guess, &mut self.rounds[seat]);
        let is_valid = *self.guessers_salts[seat].get_or_insert(salt) == salt
            && salt.commit_to_guess(round.turns().len(), &played) == commitment
            && checked_guess(round, &played).as_ref() == Ok(&played);
        (is_valid && round.play(&played).is_ok()).then_some(round)
    }
}
