//! Describes a finished round for the results and the scores.

use std::time::Duration;

use super::progress::Streak;
use super::round_info::RoundInfo;
use super::rules::{Round, Status};
use crate::game::{Outcome, Score, Verdict};
use crate::text;
use crate::ui::Role;
use crate::ui::widgets::Chart;

const MAX_SUMMARY_WORD_WIDTH: u16 = 17;

pub fn outcome(info: &RoundInfo, round: &Round, streak: Streak, time: Duration) -> Option<Outcome> {
    let won = round.status() == Status::Won;
    let word = text::truncate(round.word(), MAX_SUMMARY_WORD_WIDTH);
    let mut figures = score_figures(info, round, streak);
    figures.push(("Misses".into(), format!("{} of {}", round.misses().count(), round.attempts())));
    figures.extend(round.hint_taken().then(|| ("Hint".into(), "1 attempt".into())));
    let score = (won && info.has_streak()).then_some(Score::Streak(streak.current.into()));
    let players = info.players().map(|players| players.after(round.status()));
    let winner = players.as_ref().and_then(|players| Some((players, players.name(players.winner()?))));
    Some(Outcome {
        title: match &winner {
            Some((_, name)) => format!("{name} wins the match!"),
            None => round.status().verdict()?.into(),
        },
        message: message(info, round),
        figures,
        chart: candidates_chart(round),
        table: info.score_table(),
        summary: match (score, &winner) {
            (Some(streak), _) => format!("{word}, {streak}"),
            (_, Some((players, name))) => format!("{name} won, {}", players.winners_score()),
            _ => format!("{word}, {}", if won { "found" } else { "not found" }),
        },
        verdict: match info.players() {
            Some(_) => Verdict::Played,
            None if won => Verdict::Won,
            None => Verdict::Lost,
        },
        score,
        time,
        again: if winner.is_some() {
            Some("New match")
        } else if players.is_some() {
            Some("Next round")
        } else {
            Outcome::NEW_GAME.filter(|_| info.date().is_none())
        },
        // The hint is paid for with an attempt, so it is no aid: the win counts for the streak and is ranked.
        aids: info.aid.into_iter().collect(),
    })
}

fn score_figures(info: &RoundInfo, round: &Round, streak: Streak) -> Vec<(String, String)> {
    match info.players() {
        Some(players) => players.after(round.status()).figures(),
        None if info.has_streak() => {
            vec![("Streak".into(), format!("{}, best {}", streak.current, streak.best))]
        }
        None => Vec::new(),
    }
}

fn message(info: &RoundInfo, round: &Round) -> String {
    let won = round.status() == Status::Won;
    if let Some(scorer) =
        info.players().and_then(|players| Some(players.name(players.scorer(round.status())?)))
    {
        return format!("A point for {scorer}.");
    }
    match round.attempts_left() {
        _ if info.date().is_some() => "A new word comes tomorrow.".into(),
        _ if round.candidates().is_some() => if won { "You cornered it." } else { "It slipped away." }.into(),
        0 => format!("{} stayed hidden.", text::count(round.hidden_letters(), "letter")),
        all if all == round.attempts() => "Without a single miss.".into(),
        1 => "On your very last attempt.".into(),
        left => format!("With {left} attempts to spare."),
    }
}

fn candidates_chart(round: &Round) -> Option<Chart> {
    let bars = round.candidates()?.counts().iter().map(|&count| (count as u64, Role::Violet)).collect();
    Some(Chart { title: "Candidates, guess by guess".into(), bars })
}
