//! Divides the window into the screen's areas.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Offset, Rect, Size};

use super::{font, picture};
use crate::ui::centred;

pub const MIN_SIZE: Size = Size::new(44, 17);
/// The heading and the gap under it.
const HEADING_ROWS: u16 = 2;
const MAX_PICTURE_ROWS: u16 = 45;
const MIN_PICTURE_WIDTH: u16 = 12;
const MIN_HEIGHT_FOR_WORD_GAP: u16 = 26;
const RESULTS_ROWS: u16 = 12;
const CHART_ROWS: u16 = 2;
/// Even beside no picture, the keys and buttons get this many rows if the window has them.
const MIN_SIDE_ROWS: u16 = 13;
const MAX_SIDE_ROWS: u16 = 22;
const MAX_RESULTS_WIDTH: u16 = 48;

/// The measurements for a window of at least `min_size`.
struct Breakpoint {
    min_size: Size,
    side_width: u16,
    gap: u16,
    /// The size of a pixel of the large word, or 0 for no large word.
    word_scale: u16,
    text_rows: u16,
}

const BREAKPOINTS: [Breakpoint; 5] = [
    Breakpoint { min_size: Size::new(176, 51), side_width: 80, gap: 6, word_scale: 2, text_rows: 5 },
    Breakpoint { min_size: Size::new(136, 42), side_width: 54, gap: 5, word_scale: 2, text_rows: 4 },
    Breakpoint { min_size: Size::new(104, 31), side_width: 54, gap: 4, word_scale: 1, text_rows: 4 },
    Breakpoint { min_size: Size::new(0, 23), side_width: 37, gap: 3, word_scale: 1, text_rows: 3 },
    Breakpoint { min_size: Size::new(0, 21), side_width: 37, gap: 3, word_scale: 0, text_rows: 5 },
];
const COMPACT: Breakpoint =
    Breakpoint { min_size: MIN_SIZE, side_width: 36, gap: 2, word_scale: 0, text_rows: 4 };

pub struct Areas {
    pub heading: Rect,
    /// Empty in a narrow window.
    pub picture: Rect,
    /// Holds the category, attempts, keys, buttons and wrong words.
    pub side: Rect,
    pub category: Rect,
    pub attempts: Rect,
    keys: Rect,
    /// Empty in a short window.
    pub buttons: Rect,
    pub wrong_words: Rect,
    pub large_word: Rect,
    /// The masked word and the hint.
    pub text: Rect,
    pub message: Rect,
    window: Rect,
}

impl Areas {
    pub fn new(area: Rect) -> Self {
        let fits = |at: &&Breakpoint| area.width >= at.min_size.width && area.height >= at.min_size.height;
        let &Breakpoint { side_width, gap, word_scale, text_rows, .. } =
            BREAKPOINTS.iter().find(fits).unwrap_or(&COMPACT);
        let (word_gap, word_rows) =
            (u16::from(area.height >= MIN_HEIGHT_FOR_WORD_GAP), word_scale * font::ROWS);
        let other_rows = HEADING_ROWS + word_gap + word_rows + text_rows + 1;
        let free_width = area.width.saturating_sub(side_width + gap + 4);
        let top_rows = area
            .height
            .saturating_sub(other_rows)
            .min(MAX_PICTURE_ROWS)
            .min(picture::max_rows(free_width).max(MIN_SIDE_ROWS));
        let picture_width =
            Some(picture::columns(top_rows).min(free_width)).filter(|&width| width >= MIN_PICTURE_WIDTH);
        let width = picture_width.map_or(0, |width| width + gap) + side_width;

        let rows = Layout::vertical([HEADING_ROWS, top_rows, word_gap, word_rows, text_rows, 1]);
        let [_, top, _, large_word, text, message] =
            rows.areas(centred(area, area.width, other_rows + top_rows));
        let columns = Layout::horizontal([Length(picture_width.unwrap_or(0)), Fill(1), Length(side_width)]);
        let [picture, _, side] = columns.areas(centred(top, width, top.height));
        // Keys of text would be lost in a tall column. Those in the bitmap font need all of it.
        let side = if side_width < BREAKPOINTS[0].side_width {
            centred(side, side_width, MAX_SIDE_ROWS)
        } else {
            side
        };
        let [category, attempts, keys, buttons, wrong_words] = split_side(side);
        let narrowed =
            |row: Rect, width: u16| centred(row, width.min(row.width.saturating_sub(2)), row.height);
        Self {
            heading: centred(area.rows().next().unwrap_or_default(), width, 1),
            picture,
            side,
            category,
            attempts,
            keys,
            buttons,
            wrong_words,
            large_word: narrowed(large_word, area.width),
            text: narrowed(text, width.max(76)),
            message: narrowed(message, width.max(78)),
            window: area,
        }
    }

    pub fn results(&self, has_chart: bool) -> Rect {
        let (side, height) = (self.side, RESULTS_ROWS + if has_chart { CHART_ROWS } else { 0 });
        // In a short window the results grow upwards first, so that they do not cover the word.
        let raised =
            Rect { y: side.bottom().saturating_sub(height).max(self.heading.bottom()), height, ..side };
        centred(if side.height < height { raised } else { side }, MAX_RESULTS_WIDTH, height)
            .intersection(self.window)
    }

    /// The keyboard with the largest keys at which all `count` fit.
    pub fn keyboard(&self, count: usize) -> Keyboard {
        let arrange = |shape| Keyboard::new(self.keys, shape, count);
        let fitting = KEY_SHAPES.into_iter().map(arrange).find(|keyboard| keyboard.fits);
        fitting.unwrap_or_else(|| arrange(SMALLEST_KEY))
    }
}

fn split_side(side: Rect) -> [Rect; 5] {
    // These rows are left out of a short window.
    let [button, gap, padding] =
        [MIN_SIDE_ROWS, 15, 20].map(|min_height| u16::from(side.height >= min_height));
    let [upper, keys, lower] =
        Layout::vertical([Length(3 + gap), Fill(1), Length(1 + 2 * button + gap + padding)]).areas(side);
    let [category, _, attempts, _] = Layout::vertical([1, gap, 1, 1]).areas(upper);
    let [_, buttons, _, wrong_words] = Layout::vertical([button, button, padding, 1 + gap]).areas(lower);
    [category, attempts, keys, buttons, wrong_words]
}

#[derive(Clone, Copy)]
struct KeyShape {
    size: Size,
    /// The distance from one key to the next.
    pitch: Size,
}

const SMALLEST_KEY: KeyShape = KeyShape { size: Size::new(3, 1), pitch: Size::new(3, 1) };
const KEY_SHAPES: [KeyShape; 4] = [
    KeyShape { size: Size::new(9, 6), pitch: Size::new(10, 6) },
    KeyShape { size: Size::new(5, 3), pitch: Size::new(6, 3) },
    KeyShape { size: Size::new(3, 1), pitch: Size::new(4, 2) },
    KeyShape { size: Size::new(3, 1), pitch: Size::new(4, 1) },
];

pub struct Keyboard {
    pub columns: u16,
    first_key: Rect,
    pitch: Size,
    fits: bool,
}

impl Keyboard {
    fn new(area: Rect, KeyShape { size, pitch }: KeyShape, count: usize) -> Self {
        let count = count.max(1) as u16;
        let max_columns = ((area.width + pitch.width - size.width) / pitch.width).max(1);
        let rows = count.div_ceil(max_columns);
        let columns = count.div_ceil(rows);
        let width = (columns - 1) * pitch.width + size.width;
        let height = (rows - 1) * pitch.height + size.height;
        let first_key = (centred(area, width, height).as_position(), size).into();
        Self { columns, first_key, pitch, fits: height <= area.height }
    }

    pub fn key(&self, index: usize) -> Rect {
        let (row, column) = (index as u16 / self.columns, index as u16 % self.columns);
        self.first_key
            .offset(Offset::new((column * self.pitch.width).into(), (row * self.pitch.height).into()))
    }
}
