use super::*;
use crate::ui::BUILT_IN_THEMES;
use Role::*;

const SQUARES: &[Role] = &[SquareLight, SquareMid, SquareDark];
const TINTS: &[Role] = &[SquareSelected, SquareCapture, SquareThreat, SquareLastMove, SquareHint];
const BLOCKS: &[Role] =
    &[BlockCyan, BlockBlue, BlockOrange, BlockYellow, BlockGreen, BlockPurple, BlockRed, BlockGrey];
/// Everything that blocks are drawn on.
const GROUNDS: &[Role] = &[Well, CellPlain, CellTinted];
const SIGNALS: &[Role] = &[Good, Bad, Warning, Blue, Green, Yellow, Violet];

/// What is drawn, what it is drawn on, and the contrast that it needs.
type Pairs = (&'static [Role], &'static [Role], f64);

const PAIRS: &[Pairs] = &[
    (&[Text, Dim], &[Background, Panel, Selection], 4.5),
    (SIGNALS, &[Background, Panel, Selection], 4.5),
    (&[OnAccent], SIGNALS, 4.5),
    (BLOCKS, GROUNDS, 3.0),
    (&[Ghost], GROUNDS, 3.0),
    (&[OnWell], GROUNDS, 4.5),
    (&[OnBlock], BLOCKS, 3.0),
    (&[OnBlock], &[Loose, Fixed, Overlap], 3.0),
    (&[Loose, Fixed, Overlap], &[CellPlain, CellTinted], 3.0),
];
const BOARD_PAIRS: &[Pairs] = &[
    (&[ArmyBlack, LegalMove, SquareMark], SQUARES, 3.0),
    (&[ArmyWhite, ArmyBlack], &[MosaicLight, MosaicDark], 3.0),
    (&[ArmyWhite, ArmyBlack], TINTS, 3.0),
    (&[ArmyBlack], &[ArmyWhite, ArmyRed, Crown], 3.0),
    (&[ArmyWhite], &[ArmyRed], 3.0),
];

fn failures(pairs: &[Pairs], depth: Depth, fails: impl Fn(Color, Color, f64) -> bool) -> Vec<String> {
    let mut found = Vec::new();
    for theme in (0..BUILT_IN_THEMES.len()).filter_map(Theme::built_in) {
        let palette = Palette::new(&theme, depth);
        for &(styles, bgs, needed) in pairs {
            for (&style, &bg) in styles.iter().flat_map(|style| bgs.iter().map(move |bg| (style, bg))) {
                if fails(palette.resolve(style.into()), palette.resolve(bg.into()), needed) {
                    found.push(format!("{}: {style:?} on {bg:?}", theme.name));
                }
            }
        }
    }
    found
}

#[test]
fn built_in_themes_have_the_contrast_that_text_and_pieces_need() {
    let too_faint = |style, bg, needed| contrast::contrast(style, bg).is_some_and(|ratio| ratio < needed);
    assert_eq!(failures(&[PAIRS, BOARD_PAIRS].concat(), Depth::TrueColour, too_faint), [""; 0]);
}

#[test]
fn nothing_merges_with_its_background_at_fewer_colours() {
    for depth in [Depth::Indexed, Depth::Sixteen] {
        assert_eq!(
            failures(&[PAIRS, BOARD_PAIRS].concat(), depth, |style, bg, _| style == bg
                && style != Color::Reset),
            [""; 0],
            "{depth:?}"
        );
    }
}

/// The Linux console's red on black, which is legible, has 2.7.
#[test]
fn text_and_blocks_are_legible_in_common_palettes_of_sixteen_colours() {
    let too_faint = |style, bg, _| contrast::lowest_contrast(style, bg) < 2.5;
    assert_eq!(failures(PAIRS, Depth::Sixteen, too_faint), [""; 0]);
}

#[test]
fn the_three_shades_of_square_stay_apart_at_every_depth() {
    for theme in (0..BUILT_IN_THEMES.len()).filter_map(Theme::built_in) {
        for depth in [Depth::TrueColour, Depth::Indexed, Depth::Sixteen] {
            let palette = Palette::new(&theme, depth);
            let [light, mid, dark] =
                [SquareLight, SquareMid, SquareDark].map(|role| palette.resolve(role.into()));
            assert!(light != mid && mid != dark && dark != light, "{} at {depth:?}", theme.name);
        }
    }
}

#[test]
fn colours_step_down_to_the_cube_or_the_greys() {
    assert_eq!(nearest_index([255, 0, 0]), 196);
    assert_eq!(nearest_index([95, 135, 175]), 67);
    assert_eq!(nearest_index([30, 28, 29]), 234);
}

#[test]
fn yellow_is_brightened_only_on_a_background_known_to_be_dark() {
    let may =
        |theme| Palette::new(&Theme::built_in(theme).unwrap(), Depth::Sixteen).allows_bold(Color::Indexed(3));
    assert_eq!([0, 1, 5].map(may), [false, true, false]);
}
