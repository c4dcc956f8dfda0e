//! The public game: one word, some attempts, and the guesses made so far.

use std::collections::HashSet;
use std::fmt;

use super::letters::{fold, folded};

/// Why a game could not start, or a guess or command was refused. A error changes nothing.
///
/// ```
/// use arcade::hangman::{Game, GameError};
///
/// assert!(matches!(Game::new("ice cream", 8), Err(GameError::InvalidSolution(_))));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    /// The text is no [`Command`](super::Command).
    #[error("{0}")]
    ParseError(String),
    /// This letter or word has been guessed before.
    #[error("{0}")]
    BadGuess(String),
    /// The solution is empty, or holds something other than letters.
    #[error("{0}")]
    InvalidSolution(String),
    /// The game is already won or lost.
    #[error("The game is over.")]
    GameOver,
}

/// A game of hangman, in any script. Case is ignored, and guesses are recorded in lower case.
///
/// ```
/// use arcade::hangman::Game;
///
/// let mut game = Game::new("крокодил", 10)?;
/// game.guess_letter('к')?;
/// game.guess_letter('О')?;
/// assert_eq!(game.to_string(), "Attempts remaining: 10\nGuess: к _ о к о _ _ _");
///
/// game.guess_word("крокодил")?;
/// assert_eq!(game.to_string(), "You won!\nThe word was: крокодил");
/// # Ok::<(), arcade::hangman::GameError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    /// Every letter guessed, whether it hit or missed.
    pub attempted_letters: HashSet<char>,
    /// Every word guessed, whether it hit or missed.
    pub attempted_words: HashSet<String>,
    /// Each miss takes one. At zero the game is lost.
    pub attempts_remaining: u32,
    solution: String,
    won: bool,
}

impl Game {
    /// Starts a game. With no attempts it is already lost.
    ///
    /// # Errors
    /// [`GameError::InvalidSolution`] if `solution` is empty or any of its characters is not a letter.
    pub fn new(solution: &str, attempts: u32) -> Result<Self, GameError> {
        if solution.is_empty() {
            return Err(GameError::InvalidSolution("The word is empty.".into()));
        }
        if let Some(sign) = solution.chars().find(|c| !c.is_alphabetic()) {
            return Err(GameError::InvalidSolution(format!("The word holds {sign:?}, which is no letter.")));
        }
        Ok(Self::of_letters(solution.into(), attempts))
    }

    /// Guesses a letter and says whether the word has it. A miss costs an attempt.
    ///
    /// ```
    /// use arcade::hangman::{Game, GameError};
    ///
    /// let mut game = Game::new("otter", 3)?;
    /// assert_eq!(game.guess_letter('T'), Ok(true));
    /// assert_eq!(game.guess_letter('x'), Ok(false));
    /// assert!(matches!(game.guess_letter('t'), Err(GameError::BadGuess(_))));
    /// assert_eq!(game.attempts_remaining, 2);
    /// # Ok::<(), GameError>(())
    /// ```
    ///
    /// # Errors
    /// [`GameError::GameOver`] after the end, or else [`GameError::BadGuess`] for a repeat.
    pub fn guess_letter(&mut self, guess: char) -> Result<bool, GameError> {
        let letter = fold(guess);
        self.check_letter(letter)?;
        self.attempted_letters.insert(letter);
        let hit = self.solution.chars().any(|c| fold(c) == letter);
        self.won = hit && self.solution.chars().all(|c| self.is_revealed(c));
        Ok(self.charge_for_miss(hit))
    }

    /// Guesses the whole word and says whether that won. A miss costs an attempt and reveals nothing.
    ///
    /// ```
    /// use arcade::hangman::{Game, GameError};
    ///
    /// let mut game = Game::new("otter", 1)?;
    /// assert_eq!(game.guess_word("other"), Ok(false));
    /// assert_eq!(game.guess_word("otter"), Err(GameError::GameOver));
    /// assert_eq!(game.to_string(), "You lost.\nThe word was: otter");
    /// # Ok::<(), GameError>(())
    /// ```
    ///
    /// # Errors
    /// [`GameError::GameOver`] after the end, or else [`GameError::BadGuess`] for a repeat.
    pub fn guess_word(&mut self, guess: &str) -> Result<bool, GameError> {
        let word = folded(guess);
        self.check_word(&word)?;
        self.won = word == folded(&self.solution);
        self.attempted_words.insert(word);
        Ok(self.charge_for_miss(self.won))
    }

    /// Whether the word is found or the attempts are used up.
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    pub(super) fn of_letters(solution: String, attempts_remaining: u32) -> Self {
        let (attempted_letters, attempted_words) = Default::default();
        Self { attempted_letters, attempted_words, attempts_remaining, solution, won: false }
    }

    /// Swaps the word for another that fits every answer given.
    pub(super) fn replace_solution(&mut self, solution: String) {
        self.solution = solution;
    }

    pub(super) fn status(&self) -> Status {
        match (self.won, self.attempts_remaining) {
            (true, _) => Status::Won,
            (false, 0) => Status::Lost,
            (false, _) => Status::Playing,
        }
    }

    pub(super) fn check_letter(&self, letter: char) -> Result<(), GameError> {
        self.check(self.attempted_letters.contains(&letter), letter)
    }

    pub(super) fn check_word(&self, word: &str) -> Result<(), GameError> {
        self.check(self.attempted_words.contains(word), word)
    }

    fn check(&self, is_repeat: bool, guess: impl fmt::Display) -> Result<(), GameError> {
        if self.is_over() {
            Err(GameError::GameOver)
        } else if is_repeat {
            Err(GameError::BadGuess(format!("You have already tried \"{guess}\".")))
        } else {
            Ok(())
        }
    }

    fn charge_for_miss(&mut self, hit: bool) -> bool {
        self.attempts_remaining -= u32::from(!hit);
        hit
    }

    fn is_revealed(&self, letter: char) -> bool {
        self.attempted_letters.contains(&fold(letter))
    }

    /// Writes this game's state, with the word spelled as `word` and masked as `mask`.
    pub(super) fn describe(
        &self,
        f: &mut fmt::Formatter,
        word: &str,
        mask: impl Iterator<Item = char>,
    ) -> fmt::Result {
        match self.status().verdict() {
            Some(verdict) => write!(f, "{verdict}\n{SOLUTION_LABEL} {word}"),
            None => {
                write!(f, "{ATTEMPTS_LABEL} {}\n{MASK_LABEL}", self.attempts_remaining)?;
                mask.into_iter().try_for_each(|symbol| write!(f, " {symbol}"))
            }
        }
    }
}

pub const ATTEMPTS_LABEL: &str = "Attempts remaining:";
pub const MASK_LABEL: &str = "Guess:";
pub const SOLUTION_LABEL: &str = "The word was:";
pub const HIDDEN: char = '_';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn verdict(self) -> Option<&'static str> {
        match self {
            Self::Playing => None,
            Self::Won => Some("You won!"),
            Self::Lost => Some("You lost."),
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mask = self.solution.chars().map(|c| if self.is_revealed(c) { c } else { HIDDEN });
        self.describe(f, &self.solution, mask)
    }
}
