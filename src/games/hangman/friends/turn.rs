//! One word of a match, as far as the public log tells.

use std::time::Duration;

use super::MatchTerms;
use super::message::{Guesses, Progress, Reveal, Step};
use crate::game::Deadline;
use crate::games::hangman::rules::{Entry, Mask, Round, Status};
use crate::net::{self, Key256, Rejection, SeatIndex};

/// It outlasts a short cut of the setter's link.
const TIME_TO_REVEAL: Duration = Duration::from_secs(30);
const TIME_SHOWN: Duration = Duration::from_secs(7);
const FIRST_FINDER_POINTS: u32 = 2;
const SETTER_POINTS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Setting,
    Guessing,
    /// All have finished, and the setter's program is to reveal the word.
    Revealing,
    /// The word and the points show for a moment.
    Shown,
}

/// One guesser's part in a turn.
#[derive(Clone, Debug)]
pub struct Gallows {
    pub progress: Progress,
    /// The commitment to each guess, with its answer.
    answered: Vec<(Key256, Progress)>,
    unanswered: Option<Key256>,
    /// They have left, or the setter has refused a guess.
    pub is_out: bool,
    /// Their guesses, once the word is revealed.
    pub round: Option<Round>,
}

impl Gallows {
    pub fn status(&self) -> Status {
        match self.progress {
            Progress { hidden_letters: 0, .. } => Status::Won,
            Progress { attempts_left: 0, .. } => Status::Lost,
            _ => Status::Playing,
        }
    }

    pub fn is_guessing(&self) -> bool {
        !self.is_out && self.status() == Status::Playing
    }

    pub fn answers(&self) -> usize {
        self.answered.len()
    }

    /// Plays the revealed guesses, if they are the ones that were made and give the answers that were given.
    fn verify(&self, mut round: Round, guesses: Option<&Guesses>) -> Option<Round> {
        let Some(Guesses { salt, moves }) = guesses else { return self.answered.is_empty().then_some(round) };
        let is_true = moves.len() == self.answered.len()
            && moves.iter().zip(&self.answered).enumerate().all(|(index, (played, &answered))| {
                round.play(played).is_ok()
                    && answered == (salt.commit_to_guess(index, played), Progress::of(&round))
            });
        is_true.then_some(round)
    }
}

#[derive(Clone, Debug)]
pub struct Turn {
    terms: MatchTerms,
    pub setter: SeatIndex,
    pub phase: Phase,
    /// When this phase ends at the latest.
    pub deadline: Deadline,
    /// The word before any guess. It is empty until the word is set.
    pub blank: Mask,
    commitment: Option<Key256>,
    /// By seat, for those who guess.
    pub gallows: Vec<Option<Gallows>>,
    first_finder: Option<SeatIndex>,
    /// It stays `None` if the setter leaves or never reveals it.
    pub word: Option<Entry>,
}

impl Turn {
    pub fn new(terms: MatchTerms, setter: SeatIndex, seats: usize, at_ms: u64) -> Self {
        Self {
            terms,
            setter,
            phase: Phase::Setting,
            deadline: Deadline::after(at_ms, terms.time_limit()),
            blank: Mask::default(),
            commitment: None,
            gallows: vec![None; seats],
            first_finder: None,
            word: None,
        }
    }

    /// Takes any step but the end of [`Phase::Shown`], which starts another turn. `has_left` is by seat.
    pub fn apply(&mut self, step: Step, entry: &net::Entry, has_left: &[bool]) -> Result<(), Rejection> {
        self.check_order(&step, entry)?;
        match step {
            Step::Set { blank, commitment } => self.set(blank, commitment, has_left, entry.at_ms)?,
            Step::Guess { commitment } => {
                let gallows = self.gallows_in_play(entry.seat)?;
                if gallows.unanswered.is_some() {
                    return Err(Rejection::illegal("guessed again before the answer"));
                }
                gallows.unanswered = Some(commitment);
            }
            Step::Answer { to, progress } => self.answer(to, progress)?,
            Step::Refuse { to } => self.unanswered_guess(to)?.0.is_out = true,
            Step::Reveal(reveal) => self.reveal(&reveal, entry.at_ms)?,
            Step::TimeUp if self.phase == Phase::Guessing => self.enter(Phase::Revealing, entry.at_ms),
            Step::TimeUp => self.enter(Phase::Shown, entry.at_ms),
        }
        self.stop_if_all_have_finished(entry.at_ms);
        Ok(())
    }

    pub fn leave(&mut self, seat: SeatIndex, at_ms: u64) {
        if let Some(gallows) = self.gallows[seat].as_mut().filter(|gallows| gallows.is_guessing()) {
            gallows.is_out |= self.phase == Phase::Guessing;
            self.stop_if_all_have_finished(at_ms);
        } else if seat == self.setter && self.phase != Phase::Shown {
            self.enter(Phase::Shown, at_ms);
        }
    }

    /// The setter scores only by a revealed word, and never by keeping a guesser waiting.
    pub fn points(&self, seat: SeatIndex) -> u32 {
        let has_failed = |gallows: &&Gallows| {
            gallows.status() != Status::Won && !gallows.is_out && gallows.unanswered.is_none()
        };
        match &self.gallows[seat] {
            Some(gallows) if gallows.status() == Status::Won => {
                gallows.progress.attempts_left
                    + if self.first_finder == Some(seat) { FIRST_FINDER_POINTS } else { 0 }
            }
            None if seat == self.setter && self.word.is_some() => {
                SETTER_POINTS * self.gallows.iter().flatten().filter(has_failed).count() as u32
            }
            _ => 0,
        }
    }

    /// The guessers with their seats.
    pub fn guessers(&self) -> impl Iterator<Item = (SeatIndex, &Gallows)> {
        self.gallows.iter().enumerate().filter_map(|(seat, gallows)| Some((seat, gallows.as_ref()?)))
    }

    fn check_order(&self, step: &Step, entry: &net::Entry) -> Result<(), Rejection> {
        let (phase, is_setters) = match step {
            Step::Set { .. } => (Phase::Setting, true),
            Step::Guess { .. } => (Phase::Guessing, false),
            Step::Answer { .. } | Step::Refuse { .. } => (Phase::Guessing, true),
            Step::Reveal(_) => (Phase::Revealing, true),
            Step::TimeUp => return self.deadline.check_time_up(entry),
        };
        if is_setters != (entry.seat == self.setter) || phase > self.phase {
            Err(Rejection::illegal("moved out of turn"))
        } else if phase < self.phase {
            Err(Rejection::Stale)
        } else {
            Ok(())
        }
    }

    fn set(
        &mut self,
        blank: Mask,
        commitment: Key256,
        has_left: &[bool],
        at_ms: u64,
    ) -> Result<(), Rejection> {
        if !blank.is_blank() {
            return Err(Rejection::illegal("set a word that cannot be played"));
        }
        let progress =
            Progress { hidden_letters: blank.hidden_letters(), attempts_left: self.terms.attempts };
        let empty = Gallows { progress, answered: Vec::new(), unanswered: None, is_out: false, round: None };
        for (seat, gallows) in self.gallows.iter_mut().enumerate() {
            *gallows = (seat != self.setter && !has_left[seat]).then(|| empty.clone());
        }
        (self.blank, self.commitment) = (blank, Some(commitment));
        self.enter(Phase::Guessing, at_ms);
        Ok(())
    }

    fn answer(&mut self, to: SeatIndex, progress: Progress) -> Result<(), Rejection> {
        let (gallows, guess) = self.unanswered_guess(to)?;
        if !progress.follows(gallows.progress) {
            return Err(Rejection::illegal("gave an impossible answer"));
        }
        gallows.answered.push((guess, progress));
        (gallows.progress, gallows.unanswered) = (progress, None);
        if gallows.status() == Status::Won {
            self.first_finder.get_or_insert(to);
        }
        Ok(())
    }

    fn reveal(&mut self, Reveal { word, hint, salt, guesses }: &Reveal, at_ms: u64) -> Result<(), Rejection> {
        let changed = || Rejection::illegal("revealed another word than the one that was set");
        let entry = Entry::new(word, hint).map_err(|_| changed())?;
        let start = self.terms.round_of(entry.clone()).ok_or_else(changed)?;
        if self.commitment != Some(salt.commit_to_word(word, hint)) || Mask::of(&start) != self.blank {
            return Err(changed());
        }
        let mut verified = self.gallows.clone();
        for (seat, gallows) in verified.iter_mut().enumerate() {
            let Some(gallows) = gallows else { continue };
            let round = gallows.verify(start.clone(), guesses.get(seat).and_then(Option::as_ref));
            gallows.round =
                Some(round.ok_or_else(|| Rejection::illegal("gave answers that do not fit the word"))?);
        }
        (self.gallows, self.word) = (verified, Some(entry));
        self.enter(Phase::Shown, at_ms);
        Ok(())
    }

    fn gallows_in_play(&mut self, seat: SeatIndex) -> Result<&mut Gallows, Rejection> {
        match self.gallows.get_mut(seat).and_then(Option::as_mut) {
            Some(gallows) if gallows.is_out => Err(Rejection::Stale),
            Some(gallows) if gallows.is_guessing() => Ok(gallows),
            _ => Err(Rejection::illegal("moved out of turn")),
        }
    }

    fn unanswered_guess(&mut self, seat: SeatIndex) -> Result<(&mut Gallows, Key256), Rejection> {
        let gallows = self.gallows_in_play(seat)?;
        let guess =
            gallows.unanswered.ok_or_else(|| Rejection::illegal("answered a guess that nobody made"))?;
        Ok((gallows, guess))
    }

    fn stop_if_all_have_finished(&mut self, at_ms: u64) {
        if self.phase == Phase::Guessing && !self.gallows.iter().flatten().any(Gallows::is_guessing) {
            self.enter(Phase::Revealing, at_ms);
        }
    }

    fn enter(&mut self, phase: Phase, at_ms: u64) {
        let limit = match phase {
            Phase::Setting | Phase::Guessing => self.terms.time_limit(),
            Phase::Revealing => TIME_TO_REVEAL,
            Phase::Shown => TIME_SHOWN,
        };
        (self.phase, self.deadline) = (phase, Deadline::after(at_ms, limit));
    }
}
