//! A finished round, as the results and the scores tell it.

use std::time::Duration;

use super::progress::Streak;
use super::rules::{Round, Status};
use super::terms::{Duel, Terms};
use crate::game::{Aid, Outcome, Score, Verdict};
use crate::text;
use crate::ui::Role;
use crate::ui::widgets::Chart;

const LONGEST_WORD_IN_SUMMARY: u16 = 17;

pub fn outcome(terms: &Terms, round: &Round, streak: Streak, time: Duration) -> Option<Outcome> {
    let won = round.status() == Status::Won;
    let misses = round.attempts() - round.attempts_left();
    let word = text::truncate(round.word(), LONGEST_WORD_IN_SUMMARY);
    let mut figures = standing(terms, round, streak);
    figures.push(("Misses".into(), format!("{misses} of {}", round.attempts())));
    let score = (won && terms.has_streak()).then_some(Score::Streak(streak.current.into()));
    Some(Outcome {
        title: round.status().verdict()?.into(),
        message: message(terms, round),
        figures,
        chart: candidates_chart(round),
        table: terms.table(),
        summary: match score {
            Some(streak) => format!("{word}, {streak}"),
            None => format!("{word}, {}", if won { "found" } else { "not found" }),
        },
        verdict: match terms.duel() {
            Some(_) => Verdict::Played,
            None if won => Verdict::Won,
            None => Verdict::Lost,
        },
        score,
        time,
        again: if terms.duel().is_some() {
            Some("Next round")
        } else {
            Outcome::NEW_GAME.filter(|_| terms.date().is_none())
        },
        aids: terms.aid.into_iter().chain(round.hint_taken().then_some(Aid::Hints)).collect(),
    })
}

fn standing(terms: &Terms, round: &Round, streak: Streak) -> Vec<(String, String)> {
    let figure = |(label, value): (&str, u32)| (label.into(), value.to_string());
    match terms.duel() {
        Some(duel) => Duel::NAMES.into_iter().zip(duel.after(round.status()).points).map(figure).collect(),
        None if terms.has_streak() => {
            vec![("Streak".into(), format!("{}, best {}", streak.current, streak.best))]
        }
        None => Vec::new(),
    }
}

fn message(terms: &Terms, round: &Round) -> String {
    let won = round.status() == Status::Won;
    if let Some(scorer) = terms.duel().and_then(|duel| duel.scorer(round.status())) {
        return format!("A point for {}.", Duel::NAMES[scorer]);
    }
    let hidden = round.slots().filter(|slot| !slot.is_open).count();
    match round.attempts_left() {
        _ if terms.date().is_some() => "A new word comes tomorrow.".into(),
        _ if round.candidates().is_some() => if won { "You cornered it." } else { "It slipped away." }.into(),
        0 => format!("{} stayed hidden.", text::count(hidden, "letter")),
        all if all == round.attempts() => "Without a single miss.".into(),
        1 => "On your very last attempt.".into(),
        left => format!("With {left} attempts to spare."),
    }
}

fn candidates_chart(round: &Round) -> Option<Chart> {
    let bars = round.candidates()?.counts().iter().map(|&count| (count as u64, Role::Violet)).collect();
    Some(Chart { title: "Candidates, guess by guess".into(), bars })
}
