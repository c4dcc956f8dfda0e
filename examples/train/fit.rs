//! Trains the network by mini-batch gradient descent with the AdamW optimiser.

use std::io::Write;

use anyhow::Result;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::network::{self, MAX_WEIGHT, ROWS, Row};
use crate::sample::Sample;

const BATCH_SIZE: usize = 4_096;
const INITIAL_LEARNING_RATE: f32 = 0.002;
const WEIGHT_DECAY: f32 = 0.02;
const MAX_INITIAL_WEIGHT: f32 = 0.08;
/// One sample in this many is kept for validation, to show overfitting.
const VALIDATION_INTERVAL: usize = 100;

struct AdamW {
    weights: Vec<Row>,
    /// Running means of each weight's gradient, and of its square.
    moments: Vec<(f32, f32)>,
}

impl AdamW {
    fn new(rng: &mut Xoshiro256PlusPlus) -> Self {
        let row = |_| std::array::from_fn(|_| rng.random_range(-MAX_INITIAL_WEIGHT..MAX_INITIAL_WEIGHT));
        let weights: Vec<Row> = (0..ROWS).map(row).collect();
        Self { moments: vec![(0.0, 0.0); weights.as_flattened().len()], weights }
    }

    /// The summed loss of the samples, and its gradients.
    fn backpropagate(&self, samples: &[Sample]) -> (f32, Vec<Row>) {
        let mut gradients = vec![[0.0; _]; ROWS];
        let loss = samples.iter().map(|sample| network::backpropagate(&self.weights, sample, &mut gradients));
        (loss.sum(), gradients)
    }

    fn step(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let (loss, gradients) = self.backpropagate(batch);
        let weights = self.weights.as_flattened_mut().iter_mut().zip(&mut self.moments);
        for ((weight, (mean, square)), gradient) in weights.zip(gradients.as_flattened()) {
            // The tiny terms keep unused weights from sinking to subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * gradient + 1e-20;
            *square = 0.999 * *square + 0.001 * gradient * gradient + 1e-12;
            let step = *mean / square.sqrt() + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
        loss
    }
}

/// Trains for `epochs` passes over the samples, at a learning rate that decays linearly to 0.
pub fn weights(samples: &mut [Sample], epochs: usize, log: &mut impl Write) -> Result<Vec<Row>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let (validation, training) = samples.split_at_mut(samples.len() / VALIDATION_INTERVAL);
    let mut optimiser = AdamW::new(&mut rng);
    let steps = epochs * training.len().div_ceil(BATCH_SIZE);
    let mut rates = (0..steps).rev().map(|left| INITIAL_LEARNING_RATE * left as f32 / steps as f32);
    for epoch in 1..=epochs {
        training.shuffle(&mut rng);
        let batches = training.chunks(BATCH_SIZE).zip(&mut rates);
        let loss =
            batches.map(|(batch, rate)| optimiser.step(batch, rate)).sum::<f32>() / training.len() as f32;
        let validation_loss = optimiser.backpropagate(validation).0 / validation.len() as f32;
        writeln!(log, "epoch {epoch}: loss {loss:.6}, validation loss {validation_loss:.6}")?;
    }
    Ok(optimiser.weights)
}
