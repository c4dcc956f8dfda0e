//! All that shows of a cell, as numbers that are quick to compare.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// A third of the size of a [`Cell`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Appearance {
    /// Padded with zeros. The canvas puts no more bytes in a cell than fit here.
    symbol: [u8; 8],
    pub bg: Paint,
    pub fg: Foreground,
}

/// A colour in 25 bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Paint(u32);

/// A [`Paint`] under the attributes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Foreground(u32);

const PAINT_BITS: u32 = 25;

impl Appearance {
    #[inline]
    pub fn of(cell: &Cell) -> Self {
        let symbol = match cell.symbol().as_bytes() {
            &[byte] => byte.into(),
            bytes => bytes.iter().rfold(0, |bytes, &byte| bytes << 8 | u64::from(byte)),
        };
        let fg = match cell.modifier {
            modifier if modifier.is_empty() && symbol == u64::from(b' ') => Foreground::NONE,
            modifier => Foreground::new(Paint::of(cell.fg), modifier),
        };
        Self { symbol: symbol.to_le_bytes(), bg: Paint::of(cell.bg), fg }
    }

    /// Empty for the cell behind a wide character.
    #[inline]
    pub fn symbol(&self) -> &[u8] {
        let padding = u64::from_le_bytes(self.symbol).leading_zeros() as usize / 8;
        &self.symbol[..self.symbol.len() - padding]
    }

    /// Terminals disagree about the width of all but ASCII, the alphabets up to Cyrillic, lines and blocks.
    #[inline]
    pub fn is_surely_narrow(&self) -> bool {
        matches!(
            self.symbol(),
            [_] | [0xc2..=0xd3, _] | [0xd4, ..=0xaf] | [0xe2, 0x94..=0x95, _] | [0xe2, 0x96, ..=0x9f]
        )
    }
}

impl Paint {
    pub const DEFAULT: Self = Self(1);

    #[inline]
    fn of(colour: Color) -> Self {
        match colour {
            Color::Rgb(r, g, b) => Self(u32::from_be_bytes([1, r, g, b])),
            Color::Indexed(index) => Self(u32::from_be_bytes([0, 0, 1, index])),
            _ => Self::DEFAULT,
        }
    }

    pub fn colour(self) -> Color {
        match self.0.to_be_bytes() {
            [1, r, g, b] => Color::Rgb(r, g, b),
            [_, _, 1, index] => Color::Indexed(index),
            _ => Color::Reset,
        }
    }
}

impl Foreground {
    /// That of a blank, whose foreground does not show.
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn new(paint: Paint, modifier: Modifier) -> Self {
        Self(u32::from(modifier.bits()) << PAINT_BITS | paint.0)
    }

    pub fn paint(self) -> Paint {
        Paint(self.0 % (1 << PAINT_BITS))
    }

    pub fn modifier(self) -> Modifier {
        Modifier::from_bits_retain((self.0 >> PAINT_BITS) as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_symbol_comes_back_whole_and_is_narrow_only_in_the_safe_ranges() {
        for character in ' '..='\u{3100}' {
            let appearance = Appearance::of(&Cell::from(character));
            assert_eq!(appearance.symbol(), character.to_string().as_bytes());
            let is_safe = matches!(character, ' '..='\u{52f}' | '\u{2500}'..='\u{259f}');
            assert_eq!(appearance.is_surely_narrow(), is_safe, "{character:?}");
        }
        assert!(!Appearance::of(&Cell::new("e\u{301}")).is_surely_narrow());
    }
}
