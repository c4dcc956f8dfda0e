//! The colours of pieces.

use crate::games::jigsaw::rules::{Shape, catalogue};
use crate::ui::Role::{
    BlockBlue, BlockCyan, BlockGreen, BlockGrey, BlockOrange, BlockPurple, BlockRed, BlockYellow,
};
use crate::ui::{Colour, Role};

/// Red is left out, because it marks an overlap.
const PURE: [Role; 7] = [BlockBlue, BlockOrange, BlockGreen, BlockPurple, BlockYellow, BlockCyan, BlockGrey];
/// Blocks does not use grey, which marks a piece without room.
const BLOCKS_COLOURS: usize = 6;
/// The further colours of a large puzzle, each a mix of two.
const MIXED: [(Role, Role); 5] = [
    (BlockPurple, BlockRed),
    (BlockBlue, Role::OnWell),
    (BlockGreen, BlockCyan),
    (BlockPurple, Role::OnWell),
    (BlockGreen, Role::OnWell),
];
const SHADE_PERCENT: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceColour {
    pub main: Role,
    pub bg: Colour,
    /// Slightly different from `bg`, for every other cell.
    pub shade: Colour,
    /// Tells touching pieces apart where cells are too small for an outline.
    pub letter: char,
}

impl PieceColour {
    pub const LOOSE: Self = Self::of(Role::Loose);

    pub const fn of(main: Role) -> Self {
        Self::mixed(main, Role::OnWell, 0)
    }

    const fn mixed(main: Role, other: Role, percent: u8) -> Self {
        Self {
            main,
            bg: main.mix(other, percent),
            shade: main.mix(other, percent + SHADE_PERCENT),
            letter: '▪',
        }
    }

    /// Shades of one colour, by the order of fixing.
    pub fn fixed(number: usize) -> Self {
        Self::mixed(Role::Fixed, Role::Loose, [0, 24, 8, 16][number % 4])
    }

    pub fn of_shape(shape: Shape) -> Self {
        Self::of(PURE[catalogue::number(shape) % BLOCKS_COLOURS])
    }

    /// Different for each of a puzzle's pieces.
    pub fn numbered(piece: usize) -> Self {
        let (main, other) = MIXED[piece.saturating_sub(PURE.len()) % MIXED.len()];
        // With sixteen colours a mix of up to half shows as `main`.
        let colour =
            PURE.get(piece).map_or(Self::mixed(main, other, 50 - SHADE_PERCENT), |&role| Self::of(role));
        Self { letter: ('a'..='z').nth(piece).unwrap_or('?'), ..colour }
    }
}
