//! Estimates a puzzle's rating, as a weighted sum of what makes a solution hard to see.

use std::collections::HashMap;

use anyhow::{Context, Result};
use arcade::bench::puzzles::{Bitboard, PieceType};

use crate::motifs::TACTICS;
use crate::tactics::{Diagram, KING_VALUE, Ply, Solution};

const RATINGS: std::ops::RangeInclusive<f64> = 400.0..=2800.0;

pub type Features = Vec<(String, f64)>;

/// A weight for each feature.
pub struct Model(pub HashMap<String, f64>);

impl Model {
    /// Reads a name and a number from each line that is no comment.
    pub fn read(text: &str) -> Result<Self> {
        let weight = |line: &str| {
            let (name, weight) = line.rsplit_once(' ').context("a line has no weight")?;
            Ok((name.into(), weight.parse()?))
        };
        text.lines().filter(|line| !line.starts_with('#')).map(weight).collect::<Result<_>>().map(Self)
    }

    pub fn predict(&self, features: &Features) -> f64 {
        let sum: f64 = features.iter().map(|(name, value)| self.0.get(name).unwrap_or(&0.0) * value).sum();
        sum.clamp(*RATINGS.start(), *RATINGS.end())
    }

    pub fn rating(&self, solution: &Solution, motifs: &[&str]) -> u16 {
        match solution.first().before.variant.is_checkers() {
            true => checkers_rating(solution),
            false => self.predict(&features(solution, motifs)) as u16,
        }
    }
}

/// No public ratings exist to fit, so this only orders the puzzles: by the choices to make, and the men given up.
fn checkers_rating(solution: &Solution) -> u16 {
    let choices: f64 = solution.moves().map(|ply| log_of_moves(ply.before)).sum();
    let given: i32 = solution.replies().map(Ply::captured_value).sum();
    (600.0 + 150.0 * choices + 100.0 * f64::from(given)).min(*RATINGS.end()) as u16
}

/// The same names in the same order for every solution.
pub fn features(solution: &Solution, motifs: &[&str]) -> Features {
    let mut features = Features::new();
    let mut add = |group: &str, values: &[(&str, f64)]| {
        features.extend(values.iter().map(|(name, value)| (format!("{group}: {name}"), *value)));
    };
    add("line", &line_features(solution));
    add("start", &position_features(solution));
    add("first move", &move_features(solution.first(), solution.plies[0]));
    let mut later = move_features(solution.first(), solution.plies[0]).map(|(name, _)| (name, 0.0));
    for [_, reply, ply] in solution.sequences() {
        for ((_, mean), (_, value)) in later.iter_mut().zip(move_features(ply, reply)) {
            *mean += value / (solution.moves().len() - 1) as f64;
        }
    }
    add("later moves", &later);
    add("motif", &TACTICS.map(|(name, _)| (name, motifs.contains(&name).into())));
    features
}

fn line_features(solution: &Solution) -> [(&'static str, f64); 13] {
    let (length, is_mate) = (solution.moves().len(), solution.is_mate);
    let gains = || solution.replies().map(|reply| solution.gain_at(reply.after));
    let final_gain = if is_mate { 0 } else { solution.gain_at(solution.last().after) };
    let changes_piece = |[first, _, second]: [Ply; 3]| first.played.to != second.played.from;
    [
        ("constant", 1.0),
        ("two moves or more", (length >= 2).into()),
        ("three moves or more", (length >= 3).into()),
        ("four moves or more", (length >= 4).into()),
        ("mate", is_mate.into()),
        ("mate in one", (is_mate && length == 1).into()),
        ("mate in three or more", (is_mate && length >= 3).into()),
        ("material given up", f64::from(-gains().min().unwrap_or(0).min(0)).sqrt()),
        ("material won", f64::from(final_gain.max(0)).sqrt()),
        ("defences", solution.replies().map(|reply| log_of_moves(reply.before)).sum::<f64>().sqrt()),
        (
            "changes of piece",
            (solution.sequences().filter(|&plies| changes_piece(plies)).count() as f64).sqrt(),
        ),
        ("all checks", solution.moves().all(Ply::gives_check).into()),
        ("king's flights covered", if is_mate { free_cells_by_king(solution) } else { 0.0 }),
    ]
}

fn position_features(solution: &Solution) -> [(&'static str, f64); 5] {
    let start = solution.first().before;
    let own = start.officers() & start.position.occupied_by(solution.solver);
    let at_risk = own.iter().filter(|&cell| start.is_en_prise(cell)).map(|cell| start.value(cell)).max();
    [
        ("officers", (start.officers().len() as f64).sqrt()),
        ("pawns", (start.position.pawns().len() as f64).sqrt()),
        ("lead", start.lead(solution.solver).clamp(-9, 9).into()),
        ("own piece at risk", f64::from(at_risk.unwrap_or(0)).sqrt()),
        ("after a capture", solution.plies[0].played.is_capture().into()),
    ]
}

/// `previous` is the opponent's move before it.
fn move_features(ply: Ply, previous: Ply) -> [(&'static str, f64); 18] {
    let (Diagram { variant, position }, played) = (ply.before, ply.played);
    let mut others = variant.legal_moves(position);
    others.retain(|&other| other != played);
    let checks = others
        .iter()
        .filter(|&&other| Diagram { variant, position: &variant.after(position, other) }.is_check());
    let captures = || others.iter().filter(|other| other.is_capture());
    let richest = captures().map(|other| ply.before.value(other.to)).max().unwrap_or(0);
    let is_mover = |piece_type| f64::from(ply.mover() == Some(piece_type));
    [
        ("check", ply.gives_check().into()),
        ("capture", played.is_capture().into()),
        ("neither", (!ply.gives_check() && !played.is_capture()).into()),
        ("value taken", f64::from(ply.captured_value()).sqrt()),
        ("takes the last mover", (played.to == previous.played.to).into()),
        ("can be taken", (ply.value() < KING_VALUE && ply.after.is_en_prise(played.to)).into()),
        ("backwards", (ply.rank_of(played.to) < ply.rank_of(played.from)).into()),
        ("distance", f64::from(variant.board().distance(played.from, played.to)).sqrt()),
        ("in check", ply.before.is_check().into()),
        ("other moves", (others.len() as f64).ln_1p()),
        ("other checks", (checks.count() as f64).ln_1p()),
        ("other captures", (captures().count() as f64).ln_1p()),
        ("richer capture", (richest > 1 && richest >= ply.captured_value()).into()),
        ("pawn", is_mover(PieceType::Pawn)),
        ("knight", is_mover(PieceType::Knight)),
        ("rook", is_mover(PieceType::Rook)),
        ("queen", is_mover(PieceType::Queen)),
        ("king", is_mover(PieceType::King)),
    ]
}

fn log_of_moves(diagram: Diagram) -> f64 {
    (diagram.variant.count_moves(diagram.position) as f64).ln()
}

fn free_cells_by_king(solution: &Solution) -> f64 {
    let end = solution.last().after;
    let around = end.position.king(solution.opponent).map_or(Bitboard::EMPTY, |king| end.attacks(king));
    (around - end.position.occupied_by(solution.opponent)).len() as f64
}
