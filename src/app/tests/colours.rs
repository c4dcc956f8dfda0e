//! Whole screens in every theme, since a view can put any colour on any other.

use ratatui::buffer::Cell;
use ratatui::layout::Position;

use super::Arcade;
use crate::ui::{BUILT_IN_THEMES, Depth, Palette, Role, Theme, lowest_contrast};

/// Arguments and keys that fill every place where blocks are drawn.
const GAMES_OF_BLOCKS: [(&str, &str); 6] = [
    ("tetris --seed 1", "Enter"),
    ("tetris --mode marathon --seed 1", "c Space"),
    ("tetris --mode versus --seed 1", "c"),
    ("jigsaw --seed 1", "Up Enter"),
    ("jigsaw --mode blocks --seed 1", "Enter"),
    ("jigsaw --mode puzzle --seed 1", "h Enter h"),
];
const OTHER_SCREENS: [(&str, &str); 4] =
    [("", "Down"), ("", "Enter Down Down Right"), ("", "Up Up Enter"), ("hangman --word otter", "o x Right")];
const BLOCKS: [Role; 7] = {
    use Role::*;
    [BlockCyan, BlockBlue, BlockOrange, BlockYellow, BlockGreen, BlockPurple, BlockRed]
};

fn open(theme: usize, depth: Depth, (arguments, keys): (&str, &str)) -> Arcade {
    let mut arcade = Arcade::closed();
    arcade.capabilities.depth = depth;
    // The wait passes tetris's countdown.
    arcade.start(&format!("{theme} {arguments}")).wait(3100).press(keys);
    arcade
}

#[test]
fn all_text_is_legible_at_sixteen_colours_and_in_the_light_theme() {
    let looks =
        (0..BUILT_IN_THEMES.len()).map(|theme| (theme, Depth::Sixteen)).chain([(0, Depth::TrueColour)]);
    for (theme, depth) in looks {
        for screen in GAMES_OF_BLOCKS.into_iter().chain(OTHER_SCREENS) {
            let mut arcade = open(theme, depth, screen);
            let is_text =
                |cell: &&Cell| cell.symbol().chars().any(|c| c.is_alphanumeric() || "[]".contains(c));
            let mut text = arcade.buffer().content.iter().filter(is_text);
            let faint = text.find(|cell| lowest_contrast(cell.fg, cell.bg) < 2.5);
            assert_eq!(faint, None, "theme {theme} at {depth:?}: {screen:?}");
        }
    }
}

/// The palette's tests hold blocks against the well and the cells, in every theme and at every depth. This
/// one shows that they are drawn on nothing else. In the light theme no other role has their colours.
#[test]
fn no_block_is_drawn_on_the_page() {
    let palette = Palette::new(&Theme::default(), Depth::TrueColour);
    let (blocks, page) =
        (BLOCKS.map(|role| palette.resolve(role.into())), palette.resolve(Role::Background.into()));
    for (screen, (columns, rows)) in
        GAMES_OF_BLOCKS.into_iter().flat_map(|it| [(it, (80, 24)), (it, (160, 48))])
    {
        let mut arcade = open(0, Depth::TrueColour, screen);
        let buffer = arcade.resize(columns, rows).buffer();
        let is_bare = |x, y| buffer.cell((x, y)).is_some_and(|cell| cell.bg == page && cell.symbol() == " ");
        let is_on_page = |&Position { x, y }: &Position| {
            blocks.contains(&buffer[(x, y)].bg) && (is_bare(x - 1, y) || is_bare(x + 1, y))
        };
        assert_eq!(buffer.area.positions().find(is_on_page), None, "{screen:?} at {columns}x{rows}");
    }
}
