//! The outcome of a finished game, and its comparison with the personal best.

use std::time::Duration;

use super::labels::{self, SplitDelta};
use super::record::Recording;
use super::rules::{Ending, GameState, Mode, Ms};
use crate::game::{Aid, Context, Outcome, Score, Task, Verdict};
use crate::text;
use crate::ui::Role;
use crate::ui::widgets::Chart;

type Figure = (&'static str, String);

/// The personal best's time at each row of Sprint or Dig, loaded in the background.
#[derive(Default)]
pub struct BestSplits {
    loading: Option<Task<Vec<Ms>>>,
    splits: Vec<Ms>,
}

impl BestSplits {
    pub fn load(mode: Mode, cx: &mut Context) -> Self {
        let best = cx.bests.get(&labels::title(mode)).filter(|_| mode.is_race()).cloned();
        let loading = best.map(|best| {
            cx.spawn(move |worker| {
                if let Some(Ok((_, playback))) = (best.load_record)().as_ref().map(Recording::open) {
                    worker.send(playback.game.player.stats.splits);
                }
            })
        });
        Self { loading, splits: Vec::new() }
    }

    pub fn poll(&mut self) {
        if let Some(splits) = self.loading.as_ref().and_then(Task::answer) {
            self.splits = splits;
        }
    }

    /// Compares the time of the latest row with the personal best's.
    pub fn delta(&self, game: &GameState) -> Option<SplitDelta> {
        let own = &game.player.stats.splits;
        Some(SplitDelta { time: *own.last()?, best: *self.splits.get(own.len() - 1)? })
    }
}

pub fn outcome(game: &GameState, recording: &Recording, cx: &Context) -> Option<Outcome> {
    let (mode, ending) = (game.mode(), game.ending()?);
    let (table, score) = (labels::title(mode), score(game, ending));
    let (title, verdict) = match ending {
        Ending::OpponentOut => ("You Win", Verdict::Won),
        Ending::GoalReached => ("Finished", Verdict::Won),
        Ending::TimeUp => ("Time Up", Verdict::Played),
        _ if mode.is_versus() => ("The Bot Wins", Verdict::Lost),
        _ if mode.is_race() => ("Game Over", Verdict::Lost),
        _ => ("Game Over", Verdict::Played),
    };
    let best = cx.bests.get(&table).map(|best| best.score);
    let figures = if mode.is_classic() { classic_figures(game) } else { modern_figures(game) };
    let aids = [(recording.seed_was_chosen, Aid::ChosenSeed), (game.was_coached, Aid::Hints)];
    Some(Outcome {
        title: title.into(),
        message: comparison(score, best).unwrap_or_default(),
        figures: figures.into_iter().map(|(label, value)| (label.into(), value)).collect(),
        chart: Some(pace_chart(game)),
        summary: summary(game, score),
        table,
        verdict,
        score,
        time: Duration::from_millis(game.now()),
        again: Outcome::NEW_GAME,
        aids: aids.into_iter().filter_map(|(used, aid)| used.then_some(aid)).collect(),
    })
}

fn score(game: &GameState, ending: Ending) -> Option<Score> {
    match game.mode() {
        Mode::Versus { .. } => None,
        mode if mode.is_race() => (ending == Ending::GoalReached).then(|| Score::Milliseconds(game.now())),
        _ => Some(Score::Points(game.player.stats.score)),
    }
}

fn comparison(score: Option<Score>, best: Option<Score>) -> Option<String> {
    match (score?, best?) {
        (score, best) if score == best => Some("Level with your best".into()),
        (Score::Milliseconds(time), Score::Milliseconds(best)) => {
            let delta = SplitDelta { time, best };
            Some(format!("{} {} your best", delta.seconds(), if delta.is_ahead() { "under" } else { "over" }))
        }
        (Score::Points(points), Score::Points(best)) => {
            let side = if points > best { "over" } else { "under" };
            Some(format!("{} {side} your best", text::count(points.abs_diff(best), "point")))
        }
        _ => None,
    }
}

fn summary(game: &GameState, score: Option<Score>) -> String {
    let stats = &game.player.stats;
    match score {
        Some(Score::Points(points)) => {
            format!("{}, {}", text::count(points, "point"), text::count(stats.lines, "line"))
        }
        Some(time) => format!("{time}, {}", text::count(stats.pieces, "piece")),
        None if game.mode().is_versus() => {
            format!("{} sent in {}", text::count(stats.attack, "row"), labels::clock(game.now()))
        }
        None => format!("Topped out after {}", text::count(game.mode().progress(stats), "line")),
    }
}

fn classic_figures(game: &GameState) -> Vec<Figure> {
    let stats = &game.player.stats;
    vec![
        ("Difficulty", labels::title(game.mode())),
        ("Score", stats.score.to_string()),
        ("Lines", stats.lines.to_string()),
        ("Time", labels::clock(game.now())),
        ("Pieces", stats.pieces.to_string()),
    ]
}

fn modern_figures(game: &GameState) -> Vec<Figure> {
    let (stats, time) = (&game.player.stats, game.now());
    let mut figures = match game.mode() {
        Mode::Marathon { .. } | Mode::Ultra => vec![("Score", stats.score.to_string())],
        _ => Vec::new(),
    };
    figures.extend([
        ("Time", labels::stopwatch(time)),
        ("Lines, attack", format!("{}, {}", stats.lines, stats.attack)),
        ("Pieces a second", labels::per_second(stats.pieces, time)),
        ("Keys per piece", labels::ratio(stats.keys, stats.pieces)),
        ("Finesse faults", stats.finesse_faults.to_string()),
        ("1/2/3/4 rows", stats.clears.map(|count| count.to_string()).join("/")),
        ("T-spins, best combo", format!("{}, {}", stats.spins, stats.best_combo)),
        ("Back-to-back, perfect", format!("{}, {}", stats.back_to_backs, stats.perfect_clears)),
    ]);
    figures
}

fn pace_chart(game: &GameState) -> Chart {
    let rates = game.player.stats.pace.rates(game.now());
    let peak = rates.iter().copied().max().unwrap_or(0);
    Chart {
        title: format!("Pace, up to {} a second", labels::ratio(peak, 100)),
        bars: rates.into_iter().map(|rate| (rate, Role::Blue)).collect(),
    }
}
