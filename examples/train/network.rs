//! The NNUE in floating point. `evaluation/nnue.rs` has the quantised one, and must agree in shape.

use crate::sample::Sample;

const INPUTS: usize = 12 * 64;
const HIDDEN: usize = 128;
pub const OUTPUT_BUCKETS: usize = 4;

/// After a row for each input come the hidden bias, and two output rows for each bucket.
const BIAS_ROW: usize = INPUTS;
const OUTPUT_ROWS: usize = BIAS_ROW + 1;
/// The last row begins with each bucket's output bias.
const LAST_ROW: usize = OUTPUT_ROWS + 2 * OUTPUT_BUCKETS;
pub const ROWS: usize = LAST_ROW + 1;

/// An output of 1 is this many centipawns.
const EVAL_SCALE: f32 = 256.0;
/// What 1 becomes in the stored integers.
const HIDDEN_SCALE: f32 = 255.0;
const OUTPUT_SCALE: f32 = 64.0;
/// Keeps every sum and product of the integers within 16 bits.
pub const MAX_WEIGHT: f32 = 1.98;

pub type Row = [f32; HIDDEN];

fn sigmoid(output: f32) -> f32 {
    1.0 / (1.0 + (-output).exp())
}

fn add(sum: &mut Row, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
}

/// Adding up in lanes lets the compiler use vectors.
fn total(row: &Row) -> f32 {
    let (chunks, _) = row.as_chunks::<16>();
    let add = |sum: [f32; 16], chunk: &[f32; 16]| std::array::from_fn(|lane| sum[lane] + chunk[lane]);
    chunks.iter().fold([0.0; 16], add).iter().sum()
}

/// Returns the squared error in win probability, and adds its gradient for each weight to `gradients`.
pub fn backpropagate(weights: &[Row], sample: &Sample, gradients: &mut [Row]) -> f32 {
    let output_row = |side| OUTPUT_ROWS + 2 * sample.bucket() + side;
    let hidden = [0, 1].map(|side| {
        let mut sum = weights[BIAS_ROW];
        sample.inputs(side).for_each(|input| add(&mut sum, &weights[input]));
        sum.map(|value| value.clamp(0.0, 1.0))
    });
    let output = |side: usize| {
        let row = &weights[output_row(side)];
        total(&std::array::from_fn(|neuron| hidden[side][neuron].powi(2) * row[neuron]))
    };
    let prediction = sigmoid(output(0) + output(1) + weights[LAST_ROW][sample.bucket()]);
    let error = prediction - sigmoid(sample.score / EVAL_SCALE);
    let gradient = error * prediction * (1.0 - prediction);
    gradients[LAST_ROW][sample.bucket()] += gradient;
    for (side, hidden) in hidden.iter().enumerate() {
        let row = &weights[output_row(side)];
        let by_sum = std::array::from_fn(|neuron| {
            2.0 * gradient * row[neuron] * if hidden[neuron] < 1.0 { hidden[neuron] } else { 0.0 }
        });
        add(&mut gradients[output_row(side)], &hidden.map(|value| gradient * value * value));
        sample.inputs(side).chain([BIAS_ROW]).for_each(|input| add(&mut gradients[input], &by_sum));
    }
    error * error
}

/// Every row in order, as 16-bit integers with the low byte first.
pub fn quantise(weights: &[Row]) -> Vec<u8> {
    let scale = |row| match row {
        ..OUTPUT_ROWS => HIDDEN_SCALE,
        OUTPUT_ROWS..LAST_ROW => OUTPUT_SCALE,
        _ => EVAL_SCALE,
    };
    let rows = weights.iter().enumerate();
    rows.flat_map(|(index, row)| row.map(|weight| (weight * scale(index)).round() as i16))
        .flat_map(i16::to_le_bytes)
        .collect()
}
