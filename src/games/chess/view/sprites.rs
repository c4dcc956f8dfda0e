//! The drawn pieces, read from `sprites.txt`.

use std::sync::LazyLock;

/// Pixel art in which `#` is a piece's body, `+` its shade, `*` its shine, `o` a dark line and `$` gold.
#[derive(Debug)]
pub(super) struct Sprite {
    name: &'static str,
    pub lines: Vec<&'static str>,
}

static SPRITES: LazyLock<Vec<Sprite>> =
    LazyLock::new(|| include_str!("sprites.txt").split("\n\n").flat_map(read_group).collect());

/// A group is a line of names over their sprites, which stand side by side.
fn read_group(group: &'static str) -> Vec<Sprite> {
    let mut lines = group.lines().map(str::split_whitespace);
    let names = lines.next().into_iter().flatten();
    let mut sprites: Vec<_> = names.map(|name| Sprite { name, lines: Vec::new() }).collect();
    for line in lines {
        sprites.iter_mut().zip(line).for_each(|(sprite, pixels)| sprite.lines.push(pixels));
    }
    sprites
}

impl Sprite {
    /// The largest sprite of this name that fits, with how many times it can be enlarged.
    pub fn fitting(name: &str, width: u16, height: u16) -> Option<(&'static Self, u16)> {
        let named = SPRITES.iter().filter(|sprite| sprite.name.eq_ignore_ascii_case(name));
        let zoomed = named.map(|sprite| (sprite, (width / sprite.width()).min(height / sprite.height())));
        // A sprite drawn for the size beats an enlarged one that is a little bigger.
        zoomed
            .filter(|&(_, zoom)| zoom > 0)
            .max_by_key(|&(sprite, zoom)| ((sprite.height() - 2) * zoom, sprite.width()))
    }

    pub fn width(&self) -> u16 {
        self.lines.first().map_or(1, |line| line.len() as u16)
    }

    pub fn height(&self) -> u16 {
        self.lines.len() as u16
    }
}
