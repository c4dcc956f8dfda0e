//! Collecting samples and printing the table.

use std::io::{self, Write};
use std::time::Duration;

const COLUMNS: [&str; 4] = ["Figure", "arcade", "Peer", "Ratio"];

#[derive(Default)]
pub struct Report {
    rows: Vec<[String; COLUMNS.len()]>,
}

impl Report {
    pub fn add(&mut self, figure: &str, value: f64, unit: &str) {
        self.state(figure, amount(value, unit));
    }

    pub fn state(&mut self, figure: &str, value: impl ToString) {
        self.rows.push([figure.into(), value.to_string(), String::new(), String::new()]);
    }

    pub fn compare(&mut self, figure: &str, ours: f64, (peer, theirs): (&str, f64), unit: &str) {
        let ratio = if theirs > 0.0 { format!("{:.2}", ours / theirs) } else { String::new() };
        self.rows.push([
            figure.into(),
            amount(ours, unit),
            format!("{peer} {}", amount(theirs, unit)),
            ratio,
        ]);
    }

    /// Our value, the first, beside each of the others.
    pub fn rank(&mut self, figure: &str, values: &[(&str, f64)], unit: &str) {
        match values {
            [(_, ours)] => self.add(figure, *ours, unit),
            _ => values[1..].iter().for_each(|&peer| self.compare(figure, values[0].1, peer, unit)),
        }
    }

    pub fn print(&self, output: &mut dyn Write) -> io::Result<()> {
        let headings = [COLUMNS.map(String::from), COLUMNS.map(|_| "---".to_owned())];
        let rows = || headings.iter().chain(&self.rows);
        let width = |column: usize| rows().map(|row| row[column].len()).max().unwrap_or(0);
        for row in rows() {
            let cells: Vec<_> =
                row.iter().enumerate().map(|(column, cell)| format!("{cell:0$}", width(column))).collect();
            writeln!(output, "| {} |", cells.join(" | "))?;
        }
        Ok(())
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
pub fn in_turns<S, T>(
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
