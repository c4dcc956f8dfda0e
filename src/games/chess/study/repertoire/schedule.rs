//! Spaced repetition by the Leitner system: each right answer lengthens a card's interval, and a wrong one resets it.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use jiff::Span;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::games::chess::progress::ProgressSection;
use crate::games::chess::rules::{CastlingStyle, Move, Position, Variant};

/// In days, by the number of right answers in a row.
const INTERVALS: [i16; 8] = [0, 1, 3, 7, 16, 35, 80, 180];

/// A move in a position, in whatever file and by whatever move order it is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CardId(u64);

impl CardId {
    /// It is stored, so it hashes text: a Zobrist hash could change with a release.
    pub fn of(variant: &Variant, position: &Position, played: Move) -> Self {
        let text = variant.position_text(position);
        let without_counters = text.trim_end_matches(|sign: char| sign.is_ascii_digit() || sign == ' ');
        let played = variant.uci_text(position, played, CastlingStyle::KingToRook);
        let digest = Sha256::digest(format!("{without_counters} {played}"));
        Self(digest.iter().take(8).fold(0, |id, &byte| id << 8 | u64::from(byte)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Card {
    streak: u8,
    due: Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    New,
    Due,
    /// It is not due until this day.
    Known(Date),
}

/// By the card's id in decimal.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Schedule(BTreeMap<CardId, Card>);

impl ProgressSection for Schedule {
    const KEY: &'static str = "openings";
}

impl Schedule {
    pub fn standing(&self, card: CardId, today: Date) -> Standing {
        match self.0.get(&card) {
            None => Standing::New,
            Some(card) if card.due <= today => Standing::Due,
            Some(card) => Standing::Known(card.due),
        }
    }

    /// A card that comes several times counts once.
    pub fn tally(&self, cards: impl IntoIterator<Item = CardId>, today: Date) -> Tally {
        let mut tally = Tally::default();
        for card in cards.into_iter().collect::<HashSet<_>>() {
            match self.standing(card, today) {
                Standing::New => tally.new += 1,
                Standing::Due => tally.due += 1,
                Standing::Known(day) => {
                    tally.known += 1;
                    tally.next_review = Some(tally.next_review.map_or(day, |next| next.min(day)));
                }
            }
        }
        tally
    }

    /// Whether an answer would change anything. A right one before its day proves too little to count.
    pub fn counts(&self, card: CardId, is_right: bool, today: Date) -> bool {
        !is_right || !matches!(self.standing(card, today), Standing::Known(_))
    }

    pub fn record(&mut self, card: CardId, is_right: bool, today: Date) {
        if !self.counts(card, is_right, today) {
            return;
        }
        let before = self.0.get(&card).map_or(0, |card| card.streak);
        let streak = if is_right { before.saturating_add(1) } else { 0 };
        let days = INTERVALS[usize::from(streak).min(INTERVALS.len() - 1)];
        self.0.insert(card, Card { streak, due: today.saturating_add(Span::new().days(days)) });
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub new: usize,
    pub due: usize,
    pub known: usize,
    /// The first day on which a known card is due.
    pub next_review: Option<Date>,
}

impl Tally {
    pub fn is_done(&self) -> bool {
        self.new + self.due == 0
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} due, {} new, {} known", self.due, self.new, self.known)
    }
}
