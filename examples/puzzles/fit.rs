//! Fits the difficulty to Lichess's ratings, and checks it and the motifs on puzzles left out of the fit.

use std::collections::BTreeMap;
use std::io::{Read, Write};

use anyhow::Result;
use arcade::bench::puzzles::Variant;
use serde::Deserialize;

use crate::candidate::read_line;
use crate::difficulty::{self, Features, Model};
use crate::motifs::{self, TACTICS};
use crate::tactics::Solution;

/// One puzzle in so many is left out of the fit.
const HELD_OUT_EVERY: usize = 5;
/// Ridge regression's penalty, which keeps the weights of rare and of overlapping features small.
const PENALTY: f64 = 10.0;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Row {
    #[serde(rename = "FEN")]
    fen: String,
    moves: String,
    rating: f64,
    themes: String,
}

struct Sample {
    row: Row,
    motifs: Vec<&'static str>,
    features: Features,
}

/// Writes the weights, under comments that say how well they and the motifs do.
pub fn run(lichess: impl Read, output: &mut impl Write) -> Result<()> {
    let (mut fitted, mut held_out) = (Vec::new(), Vec::new());
    for (index, row) in csv::Reader::from_reader(lichess).deserialize().enumerate() {
        let row: Row = row?;
        let line = read_line(&Variant::standard(), &row.fen, &row.moves)?;
        let solution = Solution::of(&line);
        let motifs = motifs::of(&solution);
        let sample = Sample { features: difficulty::features(&solution, &motifs), motifs, row };
        if index % HELD_OUT_EVERY == 0 { held_out.push(sample) } else { fitted.push(sample) }
    }
    let names = || fitted[0].features.iter().map(|(name, _)| name.clone());
    let model = Model(names().zip(ridge_regression(&fitted)).collect());
    writeln!(output, "# Fitted to {} puzzles, and checked on {} others.", fitted.len(), held_out.len())?;
    check_ratings(&model, &held_out, output)?;
    check_motifs(&held_out, output)?;
    names().try_for_each(|name| Ok(writeln!(output, "{name} {:.1}", model.0[&name])?))
}

/// Solves the normal equations by Gauss-Jordan elimination. Their matrix is positive definite, so no pivot is zero.
fn ridge_regression(samples: &[Sample]) -> Vec<f64> {
    let size = samples[0].features.len();
    let mut rows = vec![vec![0.0; size + 1]; size];
    for sample in samples {
        let values: Vec<_> =
            sample.features.iter().map(|&(_, value)| value).chain([sample.row.rating]).collect();
        for (row, &factor) in rows.iter_mut().zip(&values).filter(|(_, factor)| **factor != 0.0) {
            add_multiple(row, factor, &values);
        }
    }
    rows.iter_mut().enumerate().for_each(|(index, row)| row[index] += PENALTY);
    for index in 0..size {
        let pivot: Vec<_> = rows[index].iter().map(|value| value / rows[index][index]).collect();
        for row in &mut rows {
            let factor = -row[index];
            add_multiple(row, factor, &pivot);
        }
        rows[index] = pivot;
    }
    rows.iter().map(|row| row[size]).collect()
}

fn add_multiple(row: &mut [f64], factor: f64, other: &[f64]) {
    row.iter_mut().zip(other).for_each(|(value, other)| *value += factor * other);
}

fn check_ratings(model: &Model, samples: &[Sample], output: &mut impl Write) -> Result<()> {
    let ours: Vec<_> = samples.iter().map(|sample| model.predict(&sample.features)).collect();
    let theirs: Vec<_> = samples.iter().map(|sample| sample.row.rating).collect();
    let squared_error: f64 = ours.iter().zip(&theirs).map(|(ours, theirs)| (ours - theirs).powi(2)).sum();
    writeln!(output, "# Spearman's rank correlation: {:.3}", rank_correlation(&ours, &theirs))?;
    Ok(writeln!(output, "# Root mean square error: {:.0}", (squared_error / ours.len() as f64).sqrt())?)
}

fn rank_correlation(first: &[f64], second: &[f64]) -> f64 {
    let (first, second) = (centred_ranks(first), centred_ranks(second));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}

/// Each value's rank less the mean rank. Equal values share theirs.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value| {
        sorted.partition_point(|other| other < value) + sorted.partition_point(|other| other <= value)
    };
    values.iter().map(|value| (rank(value) as f64 - values.len() as f64) / 2.0).collect()
}

fn check_motifs(samples: &[Sample], output: &mut impl Write) -> Result<()> {
    let mut labels = BTreeMap::<&str, Vec<bool>>::new();
    for Sample { row, motifs, .. } in samples.iter().filter(|sample| !sample.row.themes.is_empty()) {
        for &motif in motifs {
            let is_tactic = TACTICS.iter().any(|&(name, _)| name == motif);
            let groups =
                [Some(motif), Some("All labels"), is_tactic.then_some("All but length, mate and phase")];
            let is_shared = row.themes.split(' ').any(|theme| theme == motif);
            groups.into_iter().flatten().for_each(|group| labels.entry(group).or_default().push(is_shared));
        }
    }
    writeln!(output, "# Our labels that are also Lichess's:")?;
    for (group, labels) in labels {
        let shared = labels.iter().filter(|&&is_shared| is_shared).count();
        writeln!(
            output,
            "#   {group}: {:.1} % of {}",
            100.0 * shared as f64 / labels.len() as f64,
            labels.len()
        )?;
    }
    Ok(())
}
