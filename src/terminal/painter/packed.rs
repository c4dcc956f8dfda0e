//! Cells packed into integers, so that two frames are quick to compare.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// The visible part of a [`Cell`], in a third of its size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PackedCell {
    /// Padded with zeros. The canvas puts no more bytes in a cell than fit here.
    symbol: [u8; 8],
    pub bg: PackedColour,
    pub fg: Foreground,
}

/// A colour in 25 bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackedColour(u32);

/// A text colour in the low bits, and the attributes (bold, underlined, reversed) above it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Foreground(u32);

const COLOUR_BITS: u32 = 25;

impl PackedCell {
    #[inline]
    pub fn new(cell: &Cell) -> Self {
        let symbol = match cell.symbol().as_bytes() {
            &[byte] => byte.into(),
            bytes => bytes.iter().rfold(0, |bytes, &byte| bytes << 8 | u64::from(byte)),
        };
        let fg = match cell.modifier {
            modifier if modifier.is_empty() && symbol == u64::from(b' ') => Foreground::NONE,
            modifier => Foreground::new(PackedColour::new(cell.fg), modifier),
        };
        Self { symbol: symbol.to_le_bytes(), bg: PackedColour::new(cell.bg), fg }
    }

    /// Empty for the cell behind a wide character.
    #[inline]
    pub fn symbol(&self) -> &[u8] {
        let padding = u64::from_le_bytes(self.symbol).leading_zeros() as usize / 8;
        &self.symbol[..self.symbol.len() - padding]
    }

    /// Whether every terminal draws the symbol one cell wide. That holds for the alphabets up to
    /// Cyrillic and for box-drawing, block and sextant characters, which are matched here by their UTF-8 bytes.
    #[inline]
    pub fn is_known_narrow(&self) -> bool {
        matches!(
            self.symbol(),
            [_] | [0xc2..=0xd3, _]
                | [0xd4, ..=0xaf]
                | [0xe2, 0x94..=0x95, _]
                | [0xe2, 0x96, ..=0x9f]
                | [0xf0, 0x9f, 0xac, _]
        )
    }
}

impl PackedColour {
    pub const DEFAULT: Self = Self(1);

    #[inline]
    fn new(colour: Color) -> Self {
        match colour {
            Color::Rgb(r, g, b) => Self(u32::from_be_bytes([1, r, g, b])),
            Color::Indexed(index) => Self(u32::from_be_bytes([0, 0, 1, index])),
            _ => Self::DEFAULT,
        }
    }

    pub fn unpack(self) -> Color {
        match self.0.to_be_bytes() {
            [1, r, g, b] => Color::Rgb(r, g, b),
            [_, _, 1, index] => Color::Indexed(index),
            _ => Color::Reset,
        }
    }
}

impl Foreground {
    /// The foreground of a blank cell, which is invisible and so need not be set.
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn new(colour: PackedColour, modifier: Modifier) -> Self {
        Self(u32::from(modifier.bits()) << COLOUR_BITS | colour.0)
    }

    pub fn colour(self) -> PackedColour {
        PackedColour(self.0 % (1 << COLOUR_BITS))
    }

    pub fn modifier(self) -> Modifier {
        Modifier::from_bits_retain((self.0 >> COLOUR_BITS) as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_symbol_survives_packing_and_is_narrow_only_in_the_safe_ranges() {
        for character in (' '..='\u{3100}').chain('\u{1fa00}'..='\u{1fc00}') {
            let packed = PackedCell::new(&Cell::from(character));
            assert_eq!(packed.symbol(), character.to_string().as_bytes());
            let is_safe =
                matches!(character, ' '..='\u{52f}' | '\u{2500}'..='\u{259f}' | '\u{1fb00}'..='\u{1fb3f}');
            assert_eq!(packed.is_known_narrow(), is_safe, "{character:?}");
        }
        assert!(!PackedCell::new(&Cell::new("e\u{301}")).is_known_narrow());
    }
}
