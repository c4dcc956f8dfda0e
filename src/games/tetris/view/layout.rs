//! Divides the window into areas.
//!
//! A *scale* is a cell's side in columns, which is also its side in half rows.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect, Size};

use super::Phase;
use crate::games::tetris::rules::{Mode, Queue};
use crate::games::tetris::{INFO, labels};
use crate::text;
use crate::ui::{Look, centred};

const MIN_SCALE: u16 = 2;
const MAX_SCALE: u16 = 8;
/// The width of the longest action text, "PERFECT CLEAR".
const ACTION_TEXT_WIDTH: u16 = 13;
const COMPACT_STATS_HEIGHT: u16 = 8;
const RESULTS_SIZE: Size = Size::new(35, 28);
const MAX_RESULTS_WIDTH: u16 = 40;
const BOT_PREVIEWS: usize = 3;

#[derive(Default)]
pub struct Areas {
    pub scale: u16,
    pub title: Rect,
    /// For the prompt, or a replay's timeline.
    pub status_line: Rect,
    /// Everything under the title.
    pub body: Rect,
    pub player: PlayerAreas,
    pub bot: PlayerAreas,
    /// The full stats and the keys, if the window has room for them.
    pub dashboard: Option<Rect>,
    pub results: Rect,
}

#[derive(Default)]
pub struct PlayerAreas {
    /// Includes the border.
    pub well: Rect,
    pub hold: Option<Rect>,
    pub next: Option<Rect>,
    /// Used where there is no dashboard.
    pub compact_stats: Option<Rect>,
    pub action_text: Option<Rect>,
}

impl Areas {
    /// The title takes the row that the floor's border would need, so that border may be cut off.
    pub fn min_size(mode: Mode) -> Size {
        let sizes = Sizes::smallest(mode);
        Size::new(sizes.width(), sizes.well().height)
    }

    pub fn new(area: Rect, mode: Mode, phase: Phase, look: &Look) -> Self {
        let [heading, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        // Odd scales need half blocks.
        let scales =
            (MIN_SCALE..=MAX_SCALE).rev().filter(|scale| scale % 2 == 0 || super::supports_shading(look));
        let mut choices = scales.map(|scale| Sizes { mode, scale, has_dashboard: !mode.is_versus() });
        let sizes = choices.find(|sizes| sizes.fit(body)).unwrap_or(Sizes::smallest(mode));

        let height = sizes.well().height;
        let spare = body.height.saturating_sub(height);
        let y = body.y + (spare / 2).max(sizes.buffer_height().min(spare));
        let frame = Rect { y, height, ..centred(body, sizes.width(), height) };
        let title_width = text::width(INFO.name) + text::width(&labels::title(mode)) + 3;
        let [title, status_line] =
            Layout::horizontal([Length(title_width), Fill(1)]).areas(centred(heading, frame.width, 1));
        let results = centred(body, RESULTS_SIZE.width, RESULTS_SIZE.height);
        let mut areas = Self { scale: sizes.scale, title, status_line, body, results, ..Self::default() };
        if mode.is_versus() && phase == Phase::Results {
            areas.split_around_results(sizes, frame);
        } else {
            areas.split(sizes, frame, phase);
        }
        areas
    }

    fn split(&mut self, sizes: Sizes, frame: Rect, phase: Phase) {
        let [left, _, well, _, right, _, far] = Layout::horizontal(sizes.columns().map(Length)).areas(frame);
        let is_classic = sizes.mode.is_classic();
        let stats_height = if sizes.has_dashboard { 0 } else { COMPACT_STATS_HEIGHT };
        let [top, stats, text] = Layout::vertical([Length(sizes.box_height(1)), Max(stats_height), Fill(1)])
            .areas(if is_classic { right } else { left });
        let [hold] = Layout::horizontal([Length(sizes.box_width())]).flex(Flex::End).areas(top);
        let [queue] = Layout::vertical([Length(sizes.box_height(Queue::MAX_PREVIEWS))]).areas(right);
        self.player = PlayerAreas {
            well,
            hold: (!is_classic).then_some(hold),
            next: Some(if is_classic { top } else { queue }),
            compact_stats: (!sizes.has_dashboard).then_some(stats),
            action_text: Some(text),
        };
        if sizes.mode.is_versus() {
            let [well, side] = Layout::horizontal([Length(well.width), Fill(1)]).areas(far);
            let rows = [Length(sizes.box_height(BOT_PREVIEWS)), Length(sizes.box_height(1)), Fill(1)];
            let [next, hold, compact_stats] = Layout::vertical(rows).areas(side).map(Some);
            self.bot = PlayerAreas { well, hold, next, compact_stats, action_text: None };
        } else if sizes.has_dashboard && phase == Phase::Results {
            self.results = right.union(far).intersection(Rect {
                width: MAX_RESULTS_WIDTH,
                height: RESULTS_SIZE.height,
                ..right
            });
            self.player = PlayerAreas { well, hold: self.player.hold, ..PlayerAreas::default() };
        } else if sizes.has_dashboard {
            self.dashboard = Some(far);
        }
    }

    /// The end of Versus shows both wells, with the results between them.
    fn split_around_results(&mut self, sizes: Sizes, frame: Rect) {
        let well = sizes.well().width;
        let columns = Layout::horizontal([Length(well), Fill(1), Length(well)]);
        let [player, between, bot] =
            columns.areas(centred(frame, 2 * well + MAX_RESULTS_WIDTH, frame.height));
        (self.player.well, self.bot.well) = (player, bot);
        self.results = centred(between, RESULTS_SIZE.width, RESULTS_SIZE.height).intersection(self.body);
    }
}

/// The size of each part at one scale.
#[derive(Clone, Copy)]
struct Sizes {
    mode: Mode,
    scale: u16,
    has_dashboard: bool,
}

impl Sizes {
    fn smallest(mode: Mode) -> Self {
        Self { mode, scale: MIN_SCALE, has_dashboard: false }
    }

    fn fit(self, body: Rect) -> bool {
        // The first buffer row must show. At the smallest scale it shares a row with the top border.
        let height = self.well().height + self.buffer_height() / 2;
        self.width() <= body.width && height <= body.height + u16::from(self.scale == MIN_SCALE)
    }

    /// The rows above the border that a new piece can reach.
    fn buffer_height(self) -> u16 {
        if self.mode.is_classic() { 0 } else { self.scale - 1 }
    }

    fn well(self) -> Size {
        let size = self.mode.size();
        Size::new(
            size.width as u16 * self.scale + 2,
            (size.visible_height as u16 * self.scale).div_ceil(2) + 2,
        )
    }

    /// The width of the Hold and Next boxes.
    fn box_width(self) -> u16 {
        4 * self.scale + if self.has_dashboard { 4 } else { 2 }
    }

    fn box_height(self, pieces: usize) -> u16 {
        (pieces as u16 - 1) * preview_spacing(self.scale) + self.scale + 2 * box_padding(self.scale) + 2
    }

    /// The widths of Hold, the well, Next and the dashboard or the bot's side, with the gaps between them.
    fn columns(self) -> [u16; 7] {
        let (gap, well, side) = (u16::from(self.has_dashboard), self.well().width, self.box_width());
        // The dashboard has room for five large digits.
        let dashboard = gap * (20 * digit_scale(self.scale) + 2);
        match self.mode {
            Mode::Novice | Mode::Master if !self.has_dashboard => [0, 0, well, 0, ACTION_TEXT_WIDTH, 0, 0],
            Mode::Novice | Mode::Master => [0, 0, well, gap, side, gap, dashboard],
            Mode::Versus { .. } => [side.max(ACTION_TEXT_WIDTH), 0, well, 0, side, 1, well + side],
            _ => [side.max(ACTION_TEXT_WIDTH), gap, well, gap, side, gap, dashboard],
        }
    }

    fn width(self) -> u16 {
        self.columns().iter().sum()
    }
}

/// The rows from one piece in the Next box to the following one.
pub fn preview_spacing(scale: u16) -> u16 {
    (3 * scale).div_ceil(2)
}

/// The blank rows above and below the pieces in the Hold and Next boxes.
pub fn box_padding(scale: u16) -> u16 {
    u16::from(scale > MIN_SCALE)
}

/// The scale of the dashboard's large number.
pub fn digit_scale(scale: u16) -> u16 {
    if scale < 2 * MIN_SCALE { 1 } else { 2 }
}
