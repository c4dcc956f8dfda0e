//! The menu's picture: rounds that play themselves, with no word list to read.

use std::time::Duration;

use ratatui::layout::Rect;

use super::rules::{Alphabet, Entry, Language, Move, Round, STROKES, Secret, Slot, Status};
use super::screen::{Cause, Effect};
use super::view::picture::{self, Motif, Scene};
use crate::game::Preview;
use crate::ui::{Canvas, Role, centred};

/// Each word with its guesses.
const SCRIPT: [(&str, &str); 3] =
    [("puzzle", "aeoitlnsrcduzp"), ("rainbow", "eatoslnirbw"), ("jukebox", "aeiotnsrlcdbm")];
/// The show opens late in its first round, where the picture is at its best.
const OPENING_GUESS: usize = 12;
const FRAME: Duration = Duration::from_millis(80);
const GUESS: Duration = Duration::from_millis(560);
const LINGER: Duration = Duration::from_millis(2400);

pub struct Show {
    act: usize,
    guesses: usize,
    /// Since the last guess.
    age: Duration,
    /// Since the last miss, or the end.
    effect: Option<Effect>,
    now: Duration,
}

impl Default for Show {
    fn default() -> Self {
        let effect = Some(Effect { cause: Cause::Miss, since: Duration::ZERO });
        Self { act: 0, guesses: OPENING_GUESS, age: Duration::ZERO, effect, now: Duration::ZERO }
    }
}

impl Show {
    fn round(&self) -> Option<Round> {
        let (word, guesses) = SCRIPT[self.act];
        let alphabet = Alphabet::from_keys(Language::English.alphabet(), Language::English)?;
        let moves: Vec<_> = guesses.chars().take(self.guesses).map(Move::Letter).collect();
        Round::new(Secret::Fixed(Entry::new(word, "").ok()?), alphabet, STROKES).replay(&moves)
    }

    fn guess(&mut self) {
        self.guesses += 1;
        self.age = Duration::ZERO;
        let Some(round) = self.round() else { return };
        let cause = match round.status() {
            Status::Won => Cause::Win,
            Status::Lost => Cause::Loss,
            Status::Playing if round.turns().last().is_some_and(|turn| turn.hit) => return,
            Status::Playing => Cause::Miss,
        };
        self.effect = Some(Effect { cause, since: self.now });
    }
}

impl Preview for Show {
    fn draw(&self, canvas: &mut Canvas) {
        let Some(round) = self.round() else { return };
        let area = canvas.area();
        let word_rows = if area.height > 14 { 2 } else { 1 };
        let rows = area.height.saturating_sub(word_rows).min(picture::rows(area.width));
        let whole = centred(area, area.width, rows + word_rows);
        let mut canvas = canvas.within(area);
        canvas.now = self.now;
        let scene = Scene {
            motif: Motif::Gallows,
            strokes: round.strokes(),
            status: round.status(),
            effect: self.effect,
        };
        picture::draw(&mut canvas, Rect { height: rows, ..whole }, &scene);
        let show = |slot: Slot| {
            if round.is_over() { slot.symbol } else { slot.masked() }.to_ascii_uppercase().to_string()
        };
        let mask: Vec<_> = round.slots().map(show).collect();
        let row = Rect { y: whole.bottom().saturating_sub(1), ..whole };
        canvas.text_centred(row, &mask.join(" "), Role::Violet.bold());
    }

    fn step(&mut self) -> Duration {
        self.now += FRAME;
        self.age += FRAME;
        let is_over = self.guesses == SCRIPT[self.act].1.len();
        if is_over && self.age >= LINGER {
            *self = Self { act: (self.act + 1) % SCRIPT.len(), guesses: 0, effect: None, ..Self::default() };
        } else if !is_over && self.age >= GUESS {
            self.guess();
        }
        FRAME
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scripted_round_ends_with_its_last_guess() {
        for (act, (_, guesses)) in SCRIPT.into_iter().enumerate() {
            let show = Show { act, guesses: guesses.len(), ..Show::default() };
            assert!(show.round().is_some_and(|round| round.is_over()), "{guesses}");
        }
    }
}
