//! Samples Lichess's table: reservoir sampling in each band of ratings, so that any row may come up.

use std::collections::BTreeMap;
use std::io::BufRead;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};

use super::{Found, MAX_BYTES, Scan, Summary};
use crate::files::{self, Line, ReadError};
use crate::games::chess::study::puzzles::columns::Columns;
use crate::games::chess::study::puzzles::motifs;
use crate::games::chess::study::puzzles::puzzle::Row;
use crate::rng::SeededRng;
use crate::text::shown;

const MAX_LINE_BYTES: usize = 4096;
const BAND_WIDTH: u16 = 100;
const ROWS_PER_BAND: usize = 400;
/// The first sample is sent after so many lines, and the later ones ever more seldom.
const FIRST_SAMPLE_LINES: usize = 500;
/// The moves of every row are checked this far. Further on, only those of the sampled rows are.
const FULLY_CHECKED_LINES: usize = 100_000;
/// A file without one good row in so many lines is something else.
const MAX_LINES_WITHOUT_ROW: usize = 1000;

#[derive(Default)]
struct Band {
    offered: usize,
    rows: Vec<Arc<Row>>,
}

struct Sampler {
    columns: Option<Columns>,
    has_good_row: bool,
    bands: BTreeMap<u16, Band>,
    rng: SeededRng,
}

pub fn scan(text: impl BufRead, line_end: u8, scan: &mut Scan) -> Result<()> {
    let rng = SeededRng::new(scan.query.seed);
    let mut sampler = Sampler { columns: None, has_good_row: false, bands: BTreeMap::new(), rng };
    let outcome = sampler.read_lines(text, line_end, scan);
    sampler.send(scan);
    outcome?;
    let name = shown(&scan.query.path);
    ensure!(sampler.has_good_row, "{name}: this is neither PGN nor a table with FEN, Moves and Rating");
    Ok(())
}

impl Sampler {
    fn read_lines(&mut self, text: impl BufRead, line_end: u8, scan: &mut Scan) -> Result<()> {
        let (mut text, path) = (text.take(MAX_BYTES + 1), &scan.query.path);
        let (mut number, mut next_sample) = (0, FIRST_SAMPLE_LINES);
        for (pieces, line) in files::lines_ending_in(line_end, &mut text, MAX_LINE_BYTES).enumerate() {
            let line = line.map_err(|error| ReadError::io(path, error))?;
            number += usize::from(line != Line::Overflow);
            let outcome = match line {
                Line::Text(line) if !Columns::is_blank(&line) => self.read_line(&line, number, scan),
                Line::TooLong => Err(anyhow!("it is longer than {MAX_LINE_BYTES} bytes")),
                Line::Text(_) | Line::Overflow => Ok(()),
            };
            if let Err(cause) = outcome {
                scan.skip(format_args!("line {number}: {cause:#}"));
            }
            if scan.is_cancelled() || (pieces > MAX_LINES_WITHOUT_ROW && !self.has_good_row) {
                break;
            }
            if number >= next_sample && scan.summary.puzzles > 0 {
                next_sample = 4 * number;
                self.send(scan);
            }
        }
        if text.limit() == 0 {
            bail!(ReadError::too_large(path, MAX_BYTES));
        }
        Ok(())
    }

    fn read_line(&mut self, line: &str, number: usize, scan: &mut Scan) -> Result<()> {
        let columns = self.columns.unwrap_or_else(|| Columns::usual(line));
        let fields = match columns.read(line) {
            Ok(fields) => fields,
            Err(error) => {
                self.columns = Some(Columns::named_in(line).ok_or(error)?);
                // What stands above the header is a title.
                if !self.has_good_row {
                    scan.summary = Summary::default();
                }
                return Ok(());
            }
        };
        let is_wanted = motifs::include(fields.themes, scan.query.motif.as_deref());
        let band = self.bands.entry(fields.rating / BAND_WIDTH).or_default();
        let place =
            if band.offered < ROWS_PER_BAND { band.offered } else { self.rng.below(band.offered + 1) };
        let is_sampled = is_wanted && place < ROWS_PER_BAND;
        if is_sampled || !self.has_good_row || (is_wanted && number <= FULLY_CHECKED_LINES) {
            let row = fields.to_row();
            row.puzzle(&scan.query.variant)?;
            match band.rows.get_mut(place) {
                _ if !is_sampled => {}
                Some(replaced) => *replaced = Arc::new(row),
                None => band.rows.push(Arc::new(row)),
            }
        }
        band.offered += usize::from(is_wanted);
        scan.summary.puzzles += usize::from(is_wanted);
        (self.columns, self.has_good_row) = (Some(columns), true);
        Ok(())
    }

    fn send(&self, scan: &mut Scan) {
        (scan.send)(Found::Sample(self.bands.values().flat_map(|band| band.rows.iter().cloned()).collect()));
    }
}
