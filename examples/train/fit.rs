//! Gradient descent on the network's weights, by the AdamW rule.

use std::io::Write;

use anyhow::Result;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::network::{self, LARGEST_WEIGHT, ROWS, Row};
use crate::sample::Sample;

const BATCH: usize = 4_096;
const FIRST_RATE: f32 = 0.002;
const DECAY: f32 = 0.02;
const FIRST_SPREAD: f32 = 0.08;
/// One sample in so many is never learnt from, to show whether the rest are merely memorised.
const HELD_BACK: usize = 100;

struct Learner {
    weights: Vec<Row>,
    /// Running means of each weight's slope, and of its square.
    momenta: Vec<(f32, f32)>,
}

impl Learner {
    fn new(rng: &mut Xoshiro256PlusPlus) -> Self {
        let row = |_| std::array::from_fn(|_| rng.random_range(-FIRST_SPREAD..FIRST_SPREAD));
        let weights: Vec<Row> = (0..ROWS).map(row).collect();
        Self { momenta: vec![(0.0, 0.0); weights.as_flattened().len()], weights }
    }

    /// The sum of the samples' errors, and its slopes.
    fn assess(&self, samples: &[Sample]) -> (f32, Vec<Row>) {
        let mut slopes = vec![[0.0; _]; ROWS];
        (samples.iter().map(|sample| network::assess(&self.weights, sample, &mut slopes)).sum(), slopes)
    }

    fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let (error, slopes) = self.assess(batch);
        let weights = self.weights.as_flattened_mut().iter_mut();
        for ((weight, (mean, square)), slope) in weights.zip(&mut self.momenta).zip(slopes.as_flattened()) {
            // The tiny terms keep unused weights from sinking to subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.999 * *square + 0.001 * slope * slope + 1e-12;
            let step = *mean / square.sqrt() + DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
        error
    }
}

/// Goes through the samples `rounds` times, at a rate that falls to nothing.
pub fn weights(samples: &mut [Sample], rounds: usize, log: &mut impl Write) -> Result<Vec<Row>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let (held_back, lessons) = samples.split_at_mut(samples.len() / HELD_BACK);
    let mut learner = Learner::new(&mut rng);
    let steps = rounds * lessons.len().div_ceil(BATCH);
    let mut rates = (0..steps).rev().map(|left| FIRST_RATE * left as f32 / steps as f32);
    for round in 1..=rounds {
        lessons.shuffle(&mut rng);
        let error: f32 =
            lessons.chunks(BATCH).zip(&mut rates).map(|(batch, rate)| learner.learn(batch, rate)).sum();
        let (learnt, unseen) =
            (error / lessons.len() as f32, learner.assess(held_back).0 / held_back.len() as f32);
        writeln!(log, "round {round}: error {learnt:.6}, held back {unseen:.6}")?;
    }
    Ok(learner.weights)
}
