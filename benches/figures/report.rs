//! Collecting samples and printing the table.

use std::io::{self, Stdout, Write};
use std::time::Duration;

const COLUMNS: [(&str, usize); 4] = [("Figure", 64), ("arcade", 20), ("Peer", 24), ("Ratio", 5)];

/// Prints each row at once, since some take minutes.
pub struct Report(Stdout);

impl Report {
    pub fn begin() -> Self {
        let mut report = Self(io::stdout());
        report.row(COLUMNS.map(|(heading, _)| heading));
        report.row(COLUMNS.map(|_| "---"));
        report
    }

    pub fn add(&mut self, figure: &str, value: f64, unit: &str) {
        self.state(figure, amount(value, unit));
    }

    pub fn state(&mut self, figure: &str, value: impl ToString) {
        self.row([figure, &value.to_string(), "", ""]);
    }

    /// Our value, the first, beside each of the others.
    pub fn rank(&mut self, figure: &str, values: &[(&str, f64)], unit: &str) {
        let (ours, peers) = (values[0].1, &values[1..]);
        if peers.is_empty() {
            self.add(figure, ours, unit);
        }
        for &(peer, theirs) in peers {
            let ratio = if theirs > 0.0 { format!("{:.2}", ours / theirs) } else { String::new() };
            self.row([figure, &amount(ours, unit), &format!("{peer} {}", amount(theirs, unit)), &ratio]);
        }
    }

    fn row(&mut self, cells: [&str; COLUMNS.len()]) {
        for (cell, (_, width)) in cells.into_iter().zip(COLUMNS) {
            write!(self.0, "| {cell:width$} ").unwrap();
        }
        writeln!(self.0, "|").unwrap();
    }
}

fn amount(value: f64, unit: &str) -> String {
    let decimals = match value {
        _ if value.fract() == 0.0 => 0,
        ..10.0 => 2,
        ..100.0 => 1,
        _ => 0,
    };
    format!("{value:.decimals$} {unit}").trim_end().into()
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

pub fn percentile(samples: impl IntoIterator<Item = f64>, percent: usize) -> f64 {
    let mut samples: Vec<f64> = samples.into_iter().collect();
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) * percent / 100]
}

pub fn median(samples: impl IntoIterator<Item = f64>) -> f64 {
    percentile(samples, 50)
}

/// Samples each subject `rounds` times, in turns, so that a busy moment hits them all alike.
pub fn interleaved<S, T>(
    subjects: &mut [S],
    rounds: usize,
    mut sample: impl FnMut(&mut S, usize) -> T,
) -> Vec<Vec<T>> {
    let mut samples: Vec<Vec<T>> = subjects.iter().map(|_| Vec::new()).collect();
    for round in 0..rounds {
        for (subject, taken) in subjects.iter_mut().zip(&mut samples) {
            taken.push(sample(subject, round));
        }
    }
    samples
}
