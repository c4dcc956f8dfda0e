//! Where everything goes, at any size of window.

use ratatui::layout::{Rect, Size};

use super::{font, picture};
use crate::ui::centred;

/// The heading and the gap under it.
const HEAD_ROWS: u16 = 2;
const TALLEST_PICTURE: u16 = 45;
const NARROWEST_PICTURE: u16 = 12;
const RESULTS_ROWS: u16 = 14;
const TALLEST_RESULTS: u16 = 20;
const WIDEST_RESULTS: u16 = 48;

/// What a window of at least this size gets.
struct Tier {
    least: Size,
    side_width: u16,
    gap: u16,
    /// The size of a pixel of the large word, or 0 for none.
    word_scale: u16,
    text_rows: u16,
}

const TIERS: [Tier; 3] = [
    Tier { least: Size::new(176, 51), side_width: 80, gap: 6, word_scale: 2, text_rows: 5 },
    Tier { least: Size::new(104, 31), side_width: 54, gap: 4, word_scale: 1, text_rows: 5 },
    Tier { least: Size::new(0, 21), side_width: 37, gap: 3, word_scale: 0, text_rows: 5 },
];
const COMPACT: Tier = Tier { least: Layout::LEAST, side_width: 36, gap: 2, word_scale: 0, text_rows: 4 };

pub struct Layout {
    pub heading: Rect,
    /// Empty in a narrow window.
    pub picture: Rect,
    pub side: Rect,
    pub category: Rect,
    pub attempts: Rect,
    keys: Rect,
    /// Empty in a low window.
    pub buttons: Rect,
    pub wrong_words: Rect,
    pub large_word: Rect,
    pub word_scale: u16,
    /// The mask and the hint.
    pub text: Rect,
    pub message: Rect,
    pub results: Rect,
}

impl Layout {
    pub const LEAST: Size = Size::new(44, 17);

    pub fn new(area: Rect) -> Self {
        let fits = |tier: &&Tier| area.width >= tier.least.width && area.height >= tier.least.height;
        let tier = TIERS.iter().find(fits).unwrap_or(&COMPACT);
        let word_rows = if tier.word_scale > 0 { tier.word_scale * font::ROWS + 1 } else { 0 };
        let other_rows = HEAD_ROWS + word_rows + tier.text_rows + 1;
        let room = area.width.saturating_sub(tier.side_width + tier.gap + 4);
        let top_rows = area.height.saturating_sub(other_rows).min(TALLEST_PICTURE).min(room.max(36) / 2);
        let picture_width =
            Some(picture::columns(top_rows).min(room)).filter(|&width| width >= NARROWEST_PICTURE);
        let left_width = picture_width.map_or(0, |width| width + tier.gap);

        let whole = centred(area, left_width + tier.side_width, other_rows + top_rows);
        let top = Rect { y: whole.y + HEAD_ROWS, height: top_rows, ..whole };
        let side = Rect { x: top.x + left_width, width: tier.side_width, ..top };
        let wide = |y, height, width: u16| Rect { y, height, ..centred(area, width, 1) };
        let all_across = area.width.saturating_sub(2);
        let [category, attempts, keys, buttons, wrong_words] = split_side(side);
        Self {
            heading: Rect { y: area.y, height: 1, ..whole },
            picture: Rect { width: picture_width.unwrap_or(0), ..top },
            side,
            category,
            attempts,
            keys,
            buttons,
            wrong_words,
            large_word: wide(top.bottom() + 1, word_rows.saturating_sub(1), all_across),
            word_scale: tier.word_scale,
            text: wide(top.bottom() + word_rows, tier.text_rows, all_across.min(whole.width.max(76))),
            message: wide(whole.bottom().saturating_sub(1), 1, all_across.min(whole.width.max(78))),
            results: results(side, area),
        }
    }

    /// The roomiest keyboard of `count` keys that fits.
    pub fn keyboard(&self, count: usize) -> Keyboard {
        let arrange = |shape| Keyboard::new(self.keys, shape, count);
        let fitting = KEY_SHAPES.into_iter().map(arrange).find(|keyboard| keyboard.fits);
        fitting.unwrap_or_else(|| arrange(TIGHTEST_KEY))
    }
}

fn split_side(side: Rect) -> [Rect; 5] {
    let rows = |y, height| Rect { y: side.y + y, height, ..side };
    let height = side.height;
    if height < 15 {
        let last = height.saturating_sub(1);
        return [rows(0, 1), rows(1, 1), rows(3, last.saturating_sub(3)), rows(last, 0), rows(last, 1)];
    }
    let foot = if height < 20 { 3 } else { 4 };
    [rows(0, 1), rows(2, 1), rows(4, height - foot - 5), rows(height - foot, 1), rows(height - 2, 2)]
}

fn results(side: Rect, area: Rect) -> Rect {
    let height = side.height.clamp(RESULTS_ROWS, TALLEST_RESULTS);
    // In a low window they grow upwards first, to spare the word.
    let raised = Rect { y: side.bottom().saturating_sub(height).max(area.y), height, ..side };
    centred(if side.height < height { raised } else { side }, WIDEST_RESULTS, height).intersection(area)
}

#[derive(Clone, Copy)]
struct KeyShape {
    size: Size,
    pitch: Size,
}

const TIGHTEST_KEY: KeyShape = KeyShape { size: Size::new(3, 1), pitch: Size::new(3, 1) };
const KEY_SHAPES: [KeyShape; 5] = [
    KeyShape { size: Size::new(9, 6), pitch: Size::new(10, 6) },
    KeyShape { size: Size::new(5, 3), pitch: Size::new(6, 3) },
    KeyShape { size: Size::new(3, 1), pitch: Size::new(4, 2) },
    KeyShape { size: Size::new(3, 1), pitch: Size::new(4, 1) },
    TIGHTEST_KEY,
];

pub struct Keyboard {
    pub columns: u16,
    area: Rect,
    shape: KeyShape,
    fits: bool,
}

impl Keyboard {
    fn new(room: Rect, shape: KeyShape, count: usize) -> Self {
        let KeyShape { size, pitch } = shape;
        let count = count.max(1) as u16;
        let most_columns = ((room.width + pitch.width - size.width) / pitch.width).max(1);
        let rows = count.div_ceil(most_columns);
        let columns = count.div_ceil(rows);
        let width = (columns - 1) * pitch.width + size.width;
        let height = (rows - 1) * pitch.height + size.height;
        Self { columns, area: centred(room, width, height), shape, fits: height <= room.height }
    }

    pub fn key(&self, place: usize) -> Rect {
        let KeyShape { size, pitch } = self.shape;
        let (row, column) = (place as u16 / self.columns, place as u16 % self.columns);
        Rect::new(
            self.area.x + column * pitch.width,
            self.area.y + row * pitch.height,
            size.width,
            size.height,
        )
    }
}
