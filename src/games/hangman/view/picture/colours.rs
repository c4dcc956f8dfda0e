//! The scene's colours, mixed from the theme's.

use crate::ui::Colour;
use crate::ui::Role::{self, *};

pub struct Colours {
    pub wood: Colour,
    pub dark_wood: Colour,
    pub rope: Colour,
    pub string: Colour,
    pub skin: Colour,
    pub hair: Colour,
    pub features: Colour,
    pub shirt: Colour,
    pub sleeves: Colour,
    pub trousers: Colour,
    pub shoes: Colour,
}

pub const SHADED: Colours = Colours {
    wood: BlockOrange.mix(OnBlock, 18),
    dark_wood: BlockOrange.mix(OnBlock, 45),
    rope: BlockOrange.mix(ArmyWhite, 55),
    string: pure(Dim),
    skin: BlockOrange.mix(ArmyWhite, 62),
    hair: BlockRed.mix(OnBlock, 72),
    features: pure(OnBlock),
    shirt: BlockPurple.mix(OnBlock, 18),
    sleeves: BlockPurple.mix(OnBlock, 32),
    trousers: BlockBlue.mix(OnBlock, 55),
    shoes: pure(ArmyRed),
};

/// For sixteen colours, which cannot be mixed. These all show on the well.
pub const FLAT: Colours = Colours {
    wood: pure(BlockGrey),
    dark_wood: pure(BlockGrey),
    rope: pure(BlockGrey),
    string: pure(BlockGrey),
    skin: pure(BlockGrey),
    hair: pure(BlockBlue),
    features: pure(Well),
    shirt: pure(BlockCyan),
    sleeves: pure(BlockCyan),
    trousers: pure(BlockBlue),
    shoes: pure(BlockGrey),
};

/// The colour of a balloon or a piece of confetti.
pub fn festive(index: usize) -> Role {
    let colours = [BlockRed, BlockYellow, BlockCyan, BlockPurple, BlockOrange, BlockGreen, BlockBlue];
    colours[index % colours.len()]
}

const fn pure(role: Role) -> Colour {
    role.mix(role, 0)
}
