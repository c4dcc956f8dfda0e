//! Splits the lines of Lichess's table, also as a spreadsheet has saved it.
//!
//! Each line is read by itself, so a stray quote damages one row and no more.

use anyhow::{Context as _, Result, ensure};

use super::puzzle::Row;
use crate::text::quoted;

const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];
const MAX_RATING: u16 = 4000;

#[derive(Clone, Copy, Debug)]
pub struct Columns {
    separator: char,
    id: Option<usize>,
    position: usize,
    moves: usize,
    rating: usize,
    themes: Option<usize>,
}

/// A row that still borrows from its line.
pub struct Fields<'a> {
    id: &'a str,
    position: &'a str,
    moves: &'a str,
    pub rating: u16,
    pub themes: &'a str,
}

impl Columns {
    /// Lichess's own order, for a file without a header, with the separator that `line` has most of.
    pub fn usual(line: &str) -> Self {
        let separator = SEPARATORS.into_iter().max_by_key(|&sign| line.matches(sign).count()).unwrap_or(',');
        Self { separator, id: Some(0), position: 1, moves: 2, rating: 3, themes: Some(7) }
    }

    /// `None` unless `line` is a header.
    pub fn named_in(line: &str) -> Option<Self> {
        let usual = Self::usual(line);
        let names = |field: &str, name: &str| field.replace([' ', '_', '-'], "").eq_ignore_ascii_case(name);
        let column = |name: &str| usual.split(line).position(|field| names(field, name));
        let (position, moves, rating) = (column("FEN")?, column("Moves")?, column("Rating")?);
        Some(Self { id: column("PuzzleId"), position, moves, rating, themes: column("Themes"), ..usual })
    }

    pub fn is_blank(line: &str) -> bool {
        line.starts_with('#') || line.chars().all(|sign| SEPARATORS.contains(&sign) || sign == '"')
    }

    pub fn read(self, line: &str) -> Result<Fields<'_>> {
        let fields: Vec<_> = self.split(line).collect();
        let needed = |column: usize, name| {
            fields.get(column).filter(|text| !text.is_empty()).with_context(|| format!("it has no {name}"))
        };
        let optional = |column: Option<usize>| fields.get(column?).copied().filter(|text| !text.is_empty());
        let (position, moves) = (needed(self.position, "FEN")?, needed(self.moves, "moves")?);
        let rating = needed(self.rating, "rating")?;
        // A spreadsheet may add decimals.
        let whole = rating.split(['.', ',']).next().unwrap_or_default();
        let rating = whole.parse().ok().with_context(|| format!("its rating is {}", quoted(rating)))?;
        ensure!(rating <= MAX_RATING, "its rating is over {MAX_RATING}");
        let (id, themes) = (optional(self.id).unwrap_or(position), optional(self.themes).unwrap_or_default());
        Ok(Fields { id, position, moves, rating, themes })
    }

    fn split(self, line: &str) -> impl Iterator<Item = &str> {
        let mut is_quoted = false;
        let ends_field = move |sign| {
            is_quoted ^= sign == '"';
            sign == self.separator && !is_quoted
        };
        line.split(ends_field).map(|field| field.trim().trim_matches('"'))
    }
}

impl Fields<'_> {
    pub fn to_row(&self) -> Row {
        let Self { id, position, moves, rating, themes } = *self;
        Row { id: id.into(), position: position.into(), moves: moves.into(), rating, themes: themes.into() }
    }
}
