//! What the sides of a match say to each other.
//!
//! The word and the guesses are secret while they are played, so the log gets a commitment to each: its HMAC under
//! a random salt. The setter's [`Reveal`] opens them all, and every side then checks every answer.

use serde::{Deserialize, Serialize};

use crate::games::hangman::rules::{Mask, Move, Round};
use crate::net::{Key256, SeatIndex};
use crate::rng::SeededRng;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    /// Which word it is about, counted from 0.
    pub turn: usize,
    pub step: Step,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Set {
        blank: Mask,
        commitment: Key256,
    },
    /// Its private part, for the setter, is a [`SecretGuess`].
    Guess {
        commitment: Key256,
    },
    /// Its private part, for the guesser, is their [`Mask`].
    Answer {
        to: SeatIndex,
        progress: Progress,
    },
    /// The guess's private part was missing or broke the rules. Only the setter can see that.
    Refuse {
        to: SeatIndex,
    },
    Reveal(Reveal),
    TimeUp,
}

/// All that a guesser's rivals learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub hidden_letters: usize,
    pub attempts_left: u32,
}

impl Progress {
    pub fn of(round: &Round) -> Self {
        Self { hidden_letters: Mask::of(round).hidden_letters(), attempts_left: round.attempts_left() }
    }

    /// Whether one move can lead here. Each finds a letter, costs an attempt, or both.
    pub fn follows(self, earlier: Self) -> bool {
        self != earlier
            && self.hidden_letters <= earlier.hidden_letters
            && earlier.attempts_left.checked_sub(self.attempts_left).is_some_and(|cost| cost <= 1)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SecretGuess {
    /// The same for all of one player's guesses at a word.
    pub salt: Salt,
    pub played: Move,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reveal {
    pub word: String,
    pub hint: String,
    pub salt: Salt,
    /// By seat, for those who got an answer.
    pub guesses: Vec<Option<Guesses>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guesses {
    pub salt: Salt,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Salt(Key256);

impl Salt {
    pub fn new(rng: &mut SeededRng) -> Self {
        Self(Key256(std::array::from_fn(|_| rng.below(256) as u8)))
    }

    pub fn commit_to_word(self, word: &str, hint: &str) -> Key256 {
        self.0.authenticate(&(word, hint))
    }

    /// `index` counts the player's guesses from 0.
    pub fn commit_to_guess(self, index: usize, played: &Move) -> Key256 {
        self.0.authenticate(&(index, played))
    }
}
