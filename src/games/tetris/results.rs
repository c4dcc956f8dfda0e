//! What a finished game reports, and the best game that it is held against.

use std::time::Duration;

use super::modes;
use super::record::Log;
use super::rules::{Ending, Mode, Ms, Round};
use super::wording::{self, Gap};
use crate::game::{Aid, Context, Outcome, Score, Task, Verdict};
use crate::text;
use crate::ui::Role;
use crate::ui::widgets::Chart;

type Figure = (&'static str, String);

/// The best race's time at each row, read in the background.
#[derive(Default)]
pub struct BestSplits {
    loading: Option<Task<Vec<Ms>>>,
    splits: Vec<Ms>,
}

impl BestSplits {
    pub fn load(mode: Mode, cx: &mut Context) -> Self {
        let best = cx.bests.get(&modes::title(mode)).filter(|_| mode.is_race()).cloned();
        let loading = best.map(|best| {
            cx.spawn(move |worker| {
                if let Some(Ok((_, playback))) = best.record.load().as_ref().map(Log::open) {
                    worker.send(playback.round.player.tally.splits);
                }
            })
        });
        Self { loading, splits: Vec::new() }
    }

    pub fn take_answer(&mut self) {
        if let Some(splits) = self.loading.as_ref().and_then(Task::answer) {
            self.splits = splits;
        }
    }

    /// How `round` stood against the best at its latest row.
    pub fn gap(&self, round: &Round) -> Option<Gap> {
        let own = &round.player.tally.splits;
        Some(Gap { time: *own.last()?, best: *self.splits.get(own.len() - 1)? })
    }
}

pub fn outcome(round: &Round, log: &Log, cx: &Context) -> Option<Outcome> {
    let (mode, ending) = (round.mode(), round.ending()?);
    let (table, score) = (modes::title(mode), score(round, ending));
    let (title, verdict) = match ending {
        Ending::OpponentOut => ("You Win", Verdict::Won),
        Ending::GoalReached => ("Finished", Verdict::Won),
        Ending::TimeUp => ("Time Up", Verdict::Played),
        _ if mode.is_versus() => ("The Bot Wins", Verdict::Lost),
        _ if mode.is_race() => ("Game Over", Verdict::Lost),
        _ => ("Game Over", Verdict::Played),
    };
    let best = cx.bests.get(&table).map(|best| best.score);
    let figures = if mode.is_classic() { classic_figures(round) } else { modern_figures(round) };
    let aids = [(log.seed_was_chosen, Aid::ChosenSeed), (round.was_coached, Aid::Hints)];
    Some(Outcome {
        title: title.into(),
        message: comparison(score, best).unwrap_or_default(),
        figures: figures.into_iter().map(|(label, value)| (label.into(), value)).collect(),
        chart: Some(pace_chart(round)),
        summary: summary(round, score),
        table,
        verdict,
        score,
        time: Duration::from_millis(round.now()),
        again: Outcome::NEW_GAME,
        aids: aids.into_iter().filter_map(|(used, aid)| used.then_some(aid)).collect(),
    })
}

fn score(round: &Round, ending: Ending) -> Option<Score> {
    match round.mode() {
        Mode::Versus { .. } => None,
        mode if mode.is_race() => (ending == Ending::GoalReached).then(|| Score::Milliseconds(round.now())),
        _ => Some(Score::Points(round.player.tally.score)),
    }
}

fn comparison(score: Option<Score>, best: Option<Score>) -> Option<String> {
    match (score?, best?) {
        (score, best) if score == best => Some("Level with your best".into()),
        (Score::Milliseconds(time), Score::Milliseconds(best)) => {
            let gap = Gap { time, best };
            Some(format!("{} {} your best", gap.seconds(), if gap.is_ahead() { "under" } else { "over" }))
        }
        (Score::Points(points), Score::Points(best)) => {
            let side = if points > best { "over" } else { "under" };
            Some(format!("{} {side} your best", text::count(points.abs_diff(best), "point")))
        }
        _ => None,
    }
}

fn summary(round: &Round, score: Option<Score>) -> String {
    let tally = &round.player.tally;
    match score {
        Some(Score::Points(points)) => {
            format!("{}, {}", text::count(points, "point"), text::count(tally.lines, "line"))
        }
        Some(time) => format!("{time}, {}", text::count(tally.pieces, "piece")),
        None if round.mode().is_versus() => {
            format!("{} sent in {}", text::count(tally.attack, "row"), wording::clock(round.now()))
        }
        None => format!("Topped out after {}", text::count(round.mode().progress(tally), "line")),
    }
}

fn classic_figures(round: &Round) -> Vec<Figure> {
    let tally = &round.player.tally;
    vec![
        ("Difficulty", modes::title(round.mode())),
        ("Score", tally.score.to_string()),
        ("Lines", tally.lines.to_string()),
        ("Time", wording::clock(round.now())),
        ("Pieces", tally.pieces.to_string()),
    ]
}

fn modern_figures(round: &Round) -> Vec<Figure> {
    let (tally, time) = (&round.player.tally, round.now());
    let mut figures = match round.mode() {
        Mode::Marathon { .. } | Mode::Ultra => vec![("Score", tally.score.to_string())],
        _ => Vec::new(),
    };
    figures.extend([
        ("Time", wording::stopwatch(time)),
        ("Lines, attack", format!("{}, {}", tally.lines, tally.attack)),
        ("Pieces a second", wording::per_second(tally.pieces, time)),
        ("Keys per piece", wording::ratio(tally.keys, tally.pieces)),
        ("Finesse faults", tally.finesse_faults.to_string()),
        ("1/2/3/4 rows", tally.clears.map(|count| count.to_string()).join("/")),
        ("T-spins, best combo", format!("{}, {}", tally.spins, tally.best_combo)),
        ("Back-to-back, perfect", format!("{}, {}", tally.back_to_backs, tally.perfect_clears)),
    ]);
    figures
}

fn pace_chart(round: &Round) -> Chart {
    let rates = round.player.tally.pace.rates(round.now());
    let peak = rates.iter().copied().max().unwrap_or(0);
    Chart {
        title: format!("Pace, up to {} a second", wording::ratio(peak, 100)),
        bars: rates.into_iter().map(|rate| (rate, Role::Blue)).collect(),
    }
}
