//! A bitmap font of capitals. Each line of `font.txt` has its letters, then their pixel rows.

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub const WIDTH: u16 = 5;
/// The height in cells: seven pixels, and one of spacing.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::picture::Lettering;

    #[test]
    fn every_letter_can_also_be_drawn_on_a_tile() {
        let capitals = GLYPHS.keys().filter(|&&key| key != '_').flat_map(|key| key.to_uppercase());
        assert_eq!(capitals.filter(|&capital| !Lettering::has(capital)).collect::<String>(), "");
    }
}
