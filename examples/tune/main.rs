//! Tunes the classical evaluation of one variant by self-play. `docs/chess-engine.md` has the commands.
//!
//! This is Texel's method: a least-squares fit of the evaluation's expected result to each position's label.

#[path = "../common/adamw.rs"]
mod adamw;
#[path = "../common/self_play.rs"]
mod self_play;

use std::io::{self, Write};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use arcade::bench::SeededRng;
use arcade::bench::chess::{Evaluator, FixedSearch, Variant, Weights, variant_named};
use serde_json::Value;

use self::adamw::AdamW;
use self::self_play::{Labelled, sigmoid};

const NODES: u64 = 2_000;
/// A label is this much the game's result, and otherwise the search's score, which is less noisy.
const RESULT_SHARE: f32 = 0.35;
/// Positions that follow each other teach much the same, so only this percentage is kept.
const KEPT_PERCENT: usize = 40;
/// Each weight is moved this far to find how the evaluation depends on it.
const STEP: i64 = 16;
/// Ridge regularisation keeps a weight that few positions use near its old value.
const RIDGE: f32 = 0.3;
const EPOCHS: usize = 400;
const LEARNING_RATE: f32 = 0.6;

/// The evaluation of one position, as a linear function of the changes to the weights.
struct Row {
    eval: f32,
    scale: f32,
    slopes: Vec<(usize, f32)>,
    label: f32,
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [variant, games, seed] = &arguments[..] else { bail!("usage: tune VARIANT GAMES SEED > WEIGHTS") };
    let (variant, mut rng) = (variant_named(variant)?, SeededRng::new(seed.parse()?));
    let (mut search, mut samples) = (FixedSearch::new(&variant, 100 * NODES), Vec::new());
    for _ in 0..games.parse::<u32>()? {
        let game = self_play::play(&variant, &mut search, NODES, &mut rng)?;
        samples.extend(game.into_iter().filter(|_| rng.chance(KEPT_PERCENT)));
    }
    let mut weights = serde_json::to_value(Weights::of(&variant))?;
    let changes =
        fit(&linearise(&variant, &weights, &samples)?, numbers(&mut weights).len(), &mut io::stderr())?;
    let tempo = weights["tempo"].clone();
    for (number, change) in numbers(&mut weights).into_iter().zip(changes) {
        add(number, change.round() as i64);
    }
    // Only quiet positions are fitted, and that overrates the tempo, so it keeps its value.
    weights["tempo"] = tempo;
    let fields = weights.as_object().context("the weights have no fields")?;
    let lines: Vec<_> = fields.iter().map(|(name, value)| format!("  \"{name}\": {value}")).collect();
    Ok(writeln!(io::stdout(), "{{\n{}\n}}", lines.join(",\n"))?)
}

/// Every weight, in a fixed order.
fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        number => vec![number],
    }
}

fn add(number: &mut Value, change: i64) {
    *number = (number.as_i64().unwrap_or(0) + change).into();
}

/// The score at which the odds of winning these games are e to 1. Fitting it first keeps the weights in centipawns.
fn best_scale(samples: &[Labelled], evals: &[f32]) -> f32 {
    let loss = |scale: f32| -> f32 {
        samples.iter().zip(evals).map(|(sample, eval)| (sigmoid(eval / scale) - sample.result).powi(2)).sum()
    };
    let scales = (10..200_u8).map(|tens| 10.0 * f32::from(tens)).map(|scale| (loss(scale), scale));
    scales.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(1.0, |(_, scale)| scale)
}

/// Finds the slopes by finite differences, so that the evaluation needs no code for tuning.
fn linearise(variant: &Arc<Variant>, weights: &Value, samples: &[Labelled]) -> Result<Vec<Row>> {
    let evals = |weights: Value| -> Result<_> {
        let evaluator = Evaluator::with_weights(variant, serde_json::from_value(weights)?);
        Ok(samples
            .iter()
            .map(move |Labelled { position, .. }| evaluator.evaluate(position, position.turn()) as f32))
    };
    let unchanged: Vec<f32> = evals(weights.clone())?.collect();
    let scale = best_scale(samples, &unchanged);
    let row = |(sample, eval): (&Labelled, f32)| {
        // A paranoid search's score is too gloomy to learn from, so among three players the evaluation stands in for it.
        let score = if sample.position.has_three_players() { eval } else { sample.score as f32 };
        let label = RESULT_SHARE * sample.result + (1.0 - RESULT_SHARE) * sigmoid(score / scale);
        Row { eval, scale, slopes: Vec::new(), label }
    };
    let mut rows: Vec<_> = samples.iter().zip(unchanged).map(row).collect();
    for index in 0..numbers(&mut weights.clone()).len() {
        let mut moved = weights.clone();
        add(numbers(&mut moved).swap_remove(index), STEP);
        for (row, eval) in rows.iter_mut().zip(evals(moved)?).filter(|(row, eval)| row.eval != *eval) {
            row.slopes.push((index, (eval - row.eval) / STEP as f32));
        }
    }
    Ok(rows)
}

/// The change to each weight. The last tenth of the rows is kept for validation, to show overfitting.
fn fit(rows: &[Row], count: usize, log: &mut impl Write) -> Result<Vec<f32>> {
    let (training, validation) = rows.split_at(rows.len() * 9 / 10);
    let (mut changes, mut optimiser) = (vec![0.0; count], AdamW::new(count, 0.0, f32::MAX));
    let predict = |row: &Row, changes: &[f32]| {
        sigmoid(
            (row.eval + row.slopes.iter().map(|&(index, slope)| slope * changes[index]).sum::<f32>())
                / row.scale,
        )
    };
    for epoch in 0..=EPOCHS {
        if epoch % EPOCHS == 0 {
            let loss = |rows: &[Row]| {
                rows.iter().map(|row| (predict(row, &changes) - row.label).powi(2)).sum::<f32>()
                    / rows.len() as f32
            };
            writeln!(
                log,
                "{} positions: loss {:.5}, validation loss {:.5}",
                rows.len(),
                loss(training),
                loss(validation)
            )?;
        }
        let mut gradients: Vec<f32> = changes.iter().map(|change| RIDGE * change).collect();
        for row in training {
            let prediction = predict(row, &changes);
            let error = (prediction - row.label) * prediction * (1.0 - prediction);
            row.slopes.iter().for_each(|&(index, slope)| gradients[index] += error * slope);
        }
        optimiser.step(&mut changes, &gradients, LEARNING_RATE * (EPOCHS - epoch) as f32 / EPOCHS as f32);
    }
    Ok(changes)
}
