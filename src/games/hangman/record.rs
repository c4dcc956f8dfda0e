//! A round as it is stored: its terms, its word and keys, and the moves.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::rules::{Alphabet, Candidates, Entry, Move, Round, Secret};
use super::terms::Terms;
use crate::game::Record;
use crate::text::clean;

const DAMAGED: &str = "this hangman round is damaged";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    terms: Terms,
    /// Missing while one of two players has yet to set the word.
    round: Option<SavedRound>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedRound {
    secret: SavedSecret,
    keys: String,
    moves: Vec<Move>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedSecret {
    Fixed { word: String, hint: String },
    Evil(Candidates),
}

impl Saved {
    pub fn new(terms: &Terms, round: Option<&Round>) -> Self {
        Self { terms: terms.clone(), round: round.map(SavedRound::new) }
    }

    pub fn read(record: &Record) -> Result<Self> {
        record.read().context(DAMAGED)
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Plays the moves again through the rules.
    pub fn restore(self) -> Result<(Terms, Option<Round>)> {
        let terms = Terms { category: self.terms.category.as_deref().map(clean), ..self.terms };
        ensure!(self.round.is_some() || terms.duel().is_some(), DAMAGED);
        let round = self.round.map(|round| round.restore(&terms).context(DAMAGED)).transpose()?;
        Ok((terms, round))
    }
}

impl SavedRound {
    fn new(round: &Round) -> Self {
        let secret = match round.secret() {
            Secret::Fixed(entry) => SavedSecret::Fixed {
                word: entry.word().into(),
                hint: entry.hint().unwrap_or_default().into(),
            },
            Secret::Evil(candidates) => SavedSecret::Evil(candidates.clone()),
        };
        let moves = round.turns().iter().map(|turn| turn.played.clone()).collect();
        Self { secret, keys: round.alphabet().keys().iter().collect(), moves }
    }

    fn restore(self, terms: &Terms) -> Option<Round> {
        let alphabet = Alphabet::from_keys(&self.keys, terms.language)?;
        let secret = match self.secret {
            SavedSecret::Fixed { word, hint } => {
                Secret::Fixed(Entry::new(&word, &hint).ok().filter(|entry| alphabet.spells(entry.word()))?)
            }
            SavedSecret::Evil(candidates) => {
                Secret::Evil(are_sound(&candidates, &alphabet).then_some(candidates)?)
            }
        };
        Round::new(secret, alphabet, terms.attempts).replay(&self.moves)
    }
}

fn are_sound(candidates: &Candidates, alphabet: &Alphabet) -> bool {
    let length = candidates.first().chars().count();
    let is_playable =
        |word| Entry::new(word, "").is_ok_and(|entry| entry.word() == word && !entry.is_punctuated());
    candidates
        .words()
        .all(|word| word.chars().count() == length && is_playable(word) && alphabet.spells(word))
}
