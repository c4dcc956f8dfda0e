//! Capitals made of pixels, for large windows. Each line of the font has its letters, then its rows.

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub const WIDTH: u16 = 5;
/// In cells: seven pixels and one of space.
pub const ROWS: u16 = 4;

static GLYPHS: LazyLock<BTreeMap<char, Vec<&str>>> = LazyLock::new(|| {
    let lines = include_str!("font.txt").lines().filter_map(|line| line.split_once(' '));
    lines.flat_map(|(keys, rows)| keys.chars().map(|key| (key, rows.split(' ').collect()))).collect()
});

pub fn glyph(key: char) -> Option<&'static [&'static str]> {
    GLYPHS.get(&key).map(Vec::as_slice)
}

pub fn has_all(keys: &[char]) -> bool {
    keys.iter().all(|key| GLYPHS.contains_key(key))
}
