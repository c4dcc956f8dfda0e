//! The cells of a frame, packed into integers.
//!
//! Every key clears, draws and compares a whole frame. ratatui's cells are three times the size and cannot
//! be copied or compared as plain bytes, which took half the time of a frame.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use wide::u32x4;

/// The cells of `area`, row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellBuffer {
    pub area: Rect,
    pub cells: Vec<PackedCell>,
}

/// The fixed layout lets a cell be compared as one vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct PackedCell {
    /// UTF-8, padded with zeros: room for a letter with a few accents.
    symbol: [u8; 8],
    pub bg: PackedColour,
    pub fg: Foreground,
}

/// A colour in 25 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackedColour(u32);

/// A text colour in the low bits, and the attributes (bold, underlined, reversed) above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Foreground(u32);

/// A style in the terminal's colours. Without a background of its own, it keeps the cell's.
#[derive(Clone, Copy)]
pub struct PackedStyle {
    fg: Foreground,
    bg: Option<PackedColour>,
}

const COLOUR_BITS: u32 = 25;

impl CellBuffer {
    pub fn reset(&mut self, area: Rect, bg: Color) {
        self.area = area;
        self.cells.clear();
        self.cells.resize(area.area() as usize, PackedCell::new(' ', Color::Reset, bg, Modifier::empty()));
    }

    pub fn index_of(&self, position: Position) -> Option<usize> {
        let Rect { x, y, width, .. } = self.area;
        let index = || usize::from(position.y - y) * usize::from(width) + usize::from(position.x - x);
        self.area.contains(position).then(index)
    }

    pub fn get(&self, position: Position) -> Option<PackedCell> {
        self.index_of(position).map(|index| self.cells[index])
    }

    /// The same cells in the form that is easiest to inspect.
    #[cfg(test)]
    pub fn unpack(&self) -> ratatui::buffer::Buffer {
        let unpack = |packed: &PackedCell| {
            let mut cell = ratatui::buffer::Cell::EMPTY;
            cell.set_symbol(str::from_utf8(packed.symbol()).unwrap());
            (cell.fg, cell.bg, cell.modifier) =
                (packed.fg.colour().unpack(), packed.bg.unpack(), packed.fg.modifier());
            cell
        };
        ratatui::buffer::Buffer { area: self.area, content: self.cells.iter().map(unpack).collect() }
    }
}

impl PackedCell {
    pub fn new(glyph: char, fg: Color, bg: Color, modifier: Modifier) -> Self {
        PackedStyle::new(fg, None, modifier).cell(glyph, PackedColour::new(bg))
    }

    /// Compares the cells pair by pair. It has no early exit, so it compiles to vector instructions.
    #[inline]
    pub fn any_differs(old: &[Self], new: &[Self]) -> bool {
        let words = |cell: &Self| {
            let [low, high]: [u32; 2] = bytemuck::cast(cell.symbol);
            u32x4::new([low, high, cell.bg.0, cell.fg.0])
        };
        let differences = old.iter().zip(new).map(|(old, new)| words(old) ^ words(new));
        differences.fold(u32x4::ZERO, |all, difference| all | difference) != u32x4::ZERO
    }

    /// Makes this the cell behind a wide character.
    pub fn clear_symbol(&mut self) {
        self.symbol = [0; 8];
    }

    /// Adds a combining character if there is room. Text from a file may pile up any number.
    pub fn combine(&mut self, accent: char) {
        let length = self.symbol().len();
        if let Some(room) = self.symbol.get_mut(length..length + accent.len_utf8()) {
            accent.encode_utf8(room);
        }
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

impl PackedStyle {
    #[inline]
    pub fn new(fg: Color, bg: Option<Color>, modifier: Modifier) -> Self {
        Self { fg: Foreground::new(PackedColour::new(fg), modifier), bg: bg.map(PackedColour::new) }
    }

    #[inline]
    pub fn write(self, cell: &mut PackedCell, glyph: char) {
        *cell = self.cell(glyph, self.bg.unwrap_or(cell.bg));
    }

    #[inline]
    pub fn fill(self, cells: &mut [PackedCell], glyph: char) {
        let new = self.cell(glyph, self.bg.unwrap_or(PackedColour::DEFAULT));
        match self.bg {
            Some(_) => cells.fill(new),
            None => cells.iter_mut().for_each(|cell| *cell = PackedCell { bg: cell.bg, ..new }),
        }
    }

    #[inline]
    fn cell(self, glyph: char, bg: PackedColour) -> PackedCell {
        let mut symbol = [0; 8];
        glyph.encode_utf8(&mut symbol);
        let is_invisible = glyph == ' ' && self.fg.modifier().is_empty();
        PackedCell { symbol, bg, fg: if is_invisible { Foreground::NONE } else { self.fg } }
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

    fn cell(symbol: char) -> PackedCell {
        PackedCell::new(symbol, Color::Reset, Color::Reset, Modifier::empty())
    }

    #[test]
    fn a_symbol_survives_packing_and_is_narrow_only_in_the_safe_ranges() {
        for character in (' '..='\u{3100}').chain('\u{1fa00}'..='\u{1fc00}') {
            let packed = cell(character);
            assert_eq!(packed.symbol(), character.to_string().as_bytes());
            let is_safe =
                matches!(character, ' '..='\u{52f}' | '\u{2500}'..='\u{259f}' | '\u{1fb00}'..='\u{1fb3f}');
            assert_eq!(packed.is_known_narrow(), is_safe, "{character:?}");
        }
        let mut accented = cell('e');
        (0..9).for_each(|_| accented.combine('\u{301}'));
        assert_eq!(accented.symbol(), "e\u{301}\u{301}\u{301}".as_bytes());
        assert!(!accented.is_known_narrow());
    }
}
