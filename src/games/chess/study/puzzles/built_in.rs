//! The puzzles that are compiled in. `examples/puzzles` mines them, and `docs/chess-puzzles.md` says how.

use std::ops::RangeInclusive;

use jiff::civil::{Date, date};

use super::columns::Columns;
use super::puzzle::Row;
use crate::games::chess::rules::Variant;

pub const CHESS: &str = include_str!("built_in/standard.csv");

/// By the variant's id.
const TABLES: [(&str, &str); 4] = [
    ("standard", CHESS),
    ("checkers-russian", include_str!("built_in/checkers-russian.csv")),
    ("checkers-english", include_str!("built_in/checkers-english.csv")),
    ("checkers-international", include_str!("built_in/checkers-international.csv")),
];

/// A daily puzzle is for everyone, so it is neither the easiest nor the hardest.
const DAILY_RATINGS: RangeInclusive<u16> = 1200..=1900;
const FIRST_DAY: Date = date(2026, 1, 1);

pub fn variant_ids() -> [&'static str; 4] {
    TABLES.map(|(id, _)| id)
}

pub fn has_puzzles(variant: &Variant) -> bool {
    table(variant).is_some()
}

fn table(variant: &Variant) -> Option<&'static str> {
    TABLES.iter().find(|(id, _)| *id == variant.id() && variant.source().is_none()).map(|&(_, table)| table)
}

/// In the order of their ids, which is as good as random.
pub fn rows(variant: &Variant) -> Vec<Row> {
    let mut lines = table(variant).unwrap_or_default().lines();
    let Some(columns) = lines.next().and_then(Columns::named_in) else { return Vec::new() };
    lines.map(|line| columns.read(line).expect("the built-in rows are whole").to_row()).collect()
}

/// The same for every player, and none comes again until all have had their day.
pub fn daily(variant: &Variant, day: Date) -> Option<Row> {
    let mut rows = rows(variant);
    rows.retain(|row| DAILY_RATINGS.contains(&row.rating));
    let index = (day - FIRST_DAY).get_days().checked_rem_euclid(rows.len() as i32)?;
    Some(rows.swap_remove(index as usize))
}
