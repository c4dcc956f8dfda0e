//! Chooses among the candidates, and writes them as Lichess's CSV.

use std::collections::{HashMap, HashSet};
use std::io::Write;

use anyhow::Result;

use crate::candidate::{Candidate, moves_text};
use crate::difficulty::Model;
use crate::motifs;
use crate::tactics::Solution;

const HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";
/// About the error of our estimates, which `fit` measures.
const RATING_DEVIATION: &str = "350";
const RATING_BAND: u16 = 100;
const ID_DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const ID_LENGTH: u32 = 5;

/// Keeps the candidates with a point to them, and at most `per_band` in each band of ratings.
pub fn choose(mut candidates: Vec<Candidate>, model: &Model, per_band: usize) -> Vec<Candidate> {
    let (mut bands, mut starts) = (HashMap::<u16, usize>::new(), HashSet::new());
    candidates.retain(|Candidate { line, .. }| {
        let solution = Solution::of(line);
        has_a_point(&solution) && starts.insert(line.positions()[1].zobrist_hash()) && {
            let band =
                bands.entry(model.rating(&solution, &motifs::of(&solution)) / RATING_BAND).or_default();
            *band += 1;
            *band <= per_band
        }
    });
    candidates
}

/// One move must mate or take a loose piece. A longer line must be more than an exchange on one square,
/// and must not stop while the solver has lost material.
fn has_a_point(solution: &Solution) -> bool {
    let last = solution.last();
    match solution.moves().len() {
        length if last.before.variant.is_checkers() => length > 1 && solution.gain_at(last.after) > 0,
        _ if solution.is_mate => true,
        1 => {
            last.captured_value() > 1
                && last.before.is_undefended(last.played.to)
                && !solution.plies[0].played.is_capture()
        }
        _ if solution.plies.iter().all(|ply| ply.played.to == last.played.to) => false,
        _ => solution.gain_at(last.after) >= 0,
    }
}

pub fn write(candidates: &[Candidate], model: &Model, output: impl Write) -> Result<()> {
    let mut rows = csv::Writer::from_writer(output);
    rows.write_record(HEADER.split(','))?;
    let mut by_id: Vec<_> = candidates
        .iter()
        .map(|Candidate { line, .. }| (id(line.positions()[1].zobrist_hash()), line))
        .collect();
    by_id.sort_by(|a, b| a.0.cmp(&b.0));
    by_id.dedup_by(|a, b| a.0 == b.0);
    for (id, line) in by_id {
        let (solution, fen) = (Solution::of(line), line.variant().position_text(line.start()));
        let motifs = motifs::of(&solution);
        let (rating, themes) = (model.rating(&solution, &motifs).to_string(), motifs.join(" "));
        rows.write_record([
            &id,
            &fen,
            &moves_text(line),
            &rating,
            RATING_DEVIATION,
            "0",
            "0",
            &themes,
            "",
            "",
        ])?;
    }
    Ok(rows.flush()?)
}

/// Made from the position, so that a puzzle keeps its id when others are added.
fn id(hash: u64) -> String {
    let base = ID_DIGITS.len() as u64;
    (0..ID_LENGTH).map(|place| char::from(ID_DIGITS[(hash / base.pow(place) % base) as usize])).collect()
}
