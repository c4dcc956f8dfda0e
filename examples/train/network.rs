//! The network in floating point. `judge/network.rs` has the same one in integers, and must agree in shape.

use crate::sample::Sample;

const INPUTS: usize = 12 * 64;
const HIDDEN: usize = 128;
pub const STAGES: usize = 4;

/// After a row for each input come the hidden bias, and two output rows for each stage.
const BIAS_ROW: usize = INPUTS;
const OUTPUT_ROWS: usize = BIAS_ROW + 1;
/// The last row begins with each stage's output bias.
const LAST_ROW: usize = OUTPUT_ROWS + 2 * STAGES;
pub const ROWS: usize = LAST_ROW + 1;

/// An output of 1 is so many hundredths of a pawn.
const SCORE_UNIT: f32 = 256.0;
/// What 1 becomes in the stored integers.
const HIDDEN_UNIT: f32 = 255.0;
const OUTPUT_UNIT: f32 = 64.0;
/// Keeps every sum and product of the integers within 16 bits.
pub const LARGEST_WEIGHT: f32 = 1.98;

pub type Row = [f32; HIDDEN];

fn winning_chance(output: f32) -> f32 {
    1.0 / (1.0 + (-output).exp())
}

fn add(sum: &mut Row, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
}

/// Adding up in lanes lets the compiler use vectors.
fn total(row: &Row) -> f32 {
    let (chunks, _) = row.as_chunks::<16>();
    chunks
        .iter()
        .fold([0.0; 16], |sum, chunk| std::array::from_fn(|lane| sum[lane] + chunk[lane]))
        .iter()
        .sum()
}

/// Returns the squared error in winning chances, and adds its slope by each weight to `slopes`.
pub fn assess(weights: &[Row], sample: &Sample, slopes: &mut [Row]) -> f32 {
    let output_row = |side| OUTPUT_ROWS + 2 * sample.stage() + side;
    let hidden = [0, 1].map(|side| {
        let mut sum = weights[BIAS_ROW];
        sample.inputs(side).for_each(|input| add(&mut sum, &weights[input]));
        sum.map(|value| value.clamp(0.0, 1.0))
    });
    let vote = |side: usize| {
        let row = &weights[output_row(side)];
        total(&std::array::from_fn(|unit| hidden[side][unit].powi(2) * row[unit]))
    };
    let chance = winning_chance(vote(0) + vote(1) + weights[LAST_ROW][sample.stage()]);
    let error = chance - winning_chance(sample.score / SCORE_UNIT);
    let slope = error * chance * (1.0 - chance);
    slopes[LAST_ROW][sample.stage()] += slope;
    for (side, hidden) in hidden.iter().enumerate() {
        let row = &weights[output_row(side)];
        let by_sum = std::array::from_fn(|unit| {
            2.0 * slope * row[unit] * if hidden[unit] < 1.0 { hidden[unit] } else { 0.0 }
        });
        add(&mut slopes[output_row(side)], &hidden.map(|value| slope * value * value));
        sample.inputs(side).chain([BIAS_ROW]).for_each(|input| add(&mut slopes[input], &by_sum));
    }
    error * error
}

/// Every row in order, as 16-bit integers with the low byte first.
pub fn stored(weights: &[Row]) -> Vec<u8> {
    let unit = |row| match row {
        ..OUTPUT_ROWS => HIDDEN_UNIT,
        OUTPUT_ROWS..LAST_ROW => OUTPUT_UNIT,
        _ => SCORE_UNIT,
    };
    let rows = weights.iter().enumerate();
    rows.flat_map(|(index, row)| row.map(|weight| (weight * unit(index)).round() as i16))
        .flat_map(i16::to_le_bytes)
        .collect()
}
