//! What a guesser knows of a word that is kept on another machine.

use serde::{Deserialize, Serialize};

use super::alphabet::Alphabet;
use super::entry::{Entry, MAX_CHARACTERS, MIN_LETTERS};
use super::game::{HIDDEN, Status};
use super::letters::{Language, is_letter, is_punctuation};
use super::round::{Move, Round, Secret, Slot};

/// A letter of none of the languages, so no guess finds it.
const UNKNOWN_LETTER: char = 'ʔ';

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mask {
    /// The word with `_` for each hidden letter.
    pub text: String,
    /// Once the hint has been bought.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
}

impl Mask {
    pub fn of(round: &Round) -> Self {
        let is_found = round.status() == Status::Won;
        Self {
            text: if is_found { round.word().into() } else { round.slots().map(Slot::masked).collect() },
            clue: round.hint().filter(|_| round.hint_taken()).map(Into::into),
        }
    }

    pub fn hidden_letters(&self) -> usize {
        self.text.matches(HIDDEN).count()
    }

    /// Whether a playable word looks like this before the first guess.
    pub fn is_blank(&self) -> bool {
        self.clue.is_none()
            && self.hidden_letters() >= MIN_LETTERS
            && self.text.chars().count() <= MAX_CHARACTERS
            && self.text.chars().all(|c| c == HIDDEN || is_punctuation(c))
    }

    /// Whether it differs from `earlier` only by showing more letters of `language`.
    pub fn follows(&self, earlier: &Self, language: Language) -> bool {
        let is_playable = |c| is_letter(c) && language.alphabet().contains(language.key(c));
        let mut pairs = self.text.chars().zip(earlier.text.chars());
        self.text.chars().count() == earlier.text.chars().count()
            && pairs.all(|(now, before)| now == before || (before == HIDDEN && is_playable(now)))
    }

    /// The round in which `moves` led to this mask. Its word gives the same answers to them as the true one.
    pub fn round(&self, language: Language, attempts: u32, moves: &[Move]) -> Round {
        let word = self.text.chars().map(|c| if c == HIDDEN { UNKNOWN_LETTER } else { c }).collect();
        let entry = Entry::unchecked(word, self.clue.as_deref().unwrap_or_default());
        let mut round = Round::new(Secret::Fixed(entry), Alphabet::of(language), attempts);
        // Only a setter's false answers can make an earlier move fail.
        moves.iter().for_each(|played| _ = round.play(played));
        round
    }
}
