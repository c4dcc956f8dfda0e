//! The colours of pieces.

use crate::games::jigsaw::rules::{Shape, catalogue};
use crate::ui::{Colour, Role};

/// No red, which is the colour of an overlap.
const MAIN: [Role; 6] = [
    Role::BlockBlue,
    Role::BlockOrange,
    Role::BlockGreen,
    Role::BlockPurple,
    Role::BlockYellow,
    Role::BlockCyan,
];
/// What each is blended with for a puzzle's second six pieces.
const SECOND: [Role; 6] =
    [Role::BlockGrey, Role::BlockGrey, Role::BlockYellow, Role::BlockRed, Role::Text, Role::Text];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceColour {
    pub main: Role,
    pub bg: Colour,
    /// Tells touching pieces apart where cells are too small for an outline.
    pub letter: char,
}

impl PieceColour {
    pub const LOOSE: Self = Self::of(Role::Loose);

    pub const fn of(main: Role) -> Self {
        Self { main, bg: main.mix(main, 0), letter: '▪' }
    }

    /// Shades of one colour, by the order of fixing.
    pub fn fixed(number: usize) -> Self {
        Self { bg: Role::Fixed.mix(Role::Loose, [0, 24, 8, 16][number % 4]), ..Self::of(Role::Fixed) }
    }

    pub fn of_shape(shape: Shape) -> Self {
        Self::of(MAIN[catalogue::number(shape) % MAIN.len()])
    }

    /// Different for each of a puzzle's pieces.
    pub fn numbered(piece: usize) -> Self {
        let (main, second) = (MAIN[piece % MAIN.len()], SECOND[piece % MAIN.len()]);
        let bg = main.mix(second, if piece < MAIN.len() { 0 } else { 50 });
        Self { main, bg, letter: ('a'..='z').nth(piece).unwrap_or('?') }
    }
}
