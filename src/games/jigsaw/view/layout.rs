//! Divides the window into areas, for drawing and for the mouse alike.
//!
//! A *scale* is a cell's height in rows. It is twice as many columns wide.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Position, Rect, Size};

use super::{Viewport, standings};
use crate::games::jigsaw::rules::{Cell, Shape};
use crate::ui::{centred, right_of};

const MAX_BOARD_HEIGHT: u16 = 72;
/// Room for the longest row of buttons.
const MIN_SIDE_WIDTH: u16 = 36;
/// The heading and the message.
const FIXED_ROWS: u16 = 2;
const MIN_RESULTS_HEIGHT: u16 = 12;
const MAX_RESULTS_HEIGHT: u16 = 14;
/// The border and the buttons around the lines of a race's results.
const RACE_RESULTS_FRAME: u16 = 5;
/// The height of the stats as a panel. With less room they are one line.
pub const STATS_HEIGHT: u16 = 6;
const TALL_BUTTONS: u16 = 3;
const BORDER: Margin = Margin::new(1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrayKind {
    /// One piece on a little board of its own.
    Window,
    /// With each slot's key under it. It stays in view beside the results.
    Keyed,
    Open,
}

/// The dimensions of a mode's board and tray.
#[derive(Clone, Copy, Debug)]
pub struct LayoutSpec {
    pub side: i16,
    pub tray: TrayKind,
    pub slots: usize,
    /// The slots in a row. A layout may use one fewer, if that allows larger pieces.
    pub columns: usize,
    /// A slot holds this many cells each way.
    pub span: i16,
    /// How many players the standings list, or 0 outside a race.
    pub racers: usize,
}

impl LayoutSpec {
    pub fn min_size(self) -> Size {
        self.size(1, 1)
    }

    fn board_size(self, scale: u16) -> Size {
        let rows = self.side.unsigned_abs() * scale;
        Size::new(2 * rows + 2, rows + 2)
    }

    fn tray_size(self, scale: u16) -> Size {
        let (span, gap) = (self.span.unsigned_abs() * scale, self.slot_gap(scale));
        let width = self.columns as u16 * (2 * span + gap.width) + 2 - gap.width;
        let height = self.rows() * (span + gap.height + self.key_rows()) + 2 - gap.height;
        Size::new(width.max(MIN_SIDE_WIDTH), height)
    }

    /// Keeps neighbouring pieces from looking like one. Rows are too scarce for a gap between large pieces.
    fn slot_gap(self, scale: u16) -> Size {
        Size::new(u16::from(scale == 1 || self.tray == TrayKind::Open), u16::from(scale == 1))
    }

    fn rows(self) -> u16 {
        self.slots.div_ceil(self.columns) as u16
    }

    fn key_rows(self) -> u16 {
        u16::from(self.tray == TrayKind::Keyed)
    }

    /// A line of stats or the standings, and a row of buttons.
    fn min_below_tray(self) -> u16 {
        (self.racers as u16).clamp(1, standings::MAX_NEEDED_ROWS) + 1
    }

    fn size(self, board_scale: u16, tray_scale: u16) -> Size {
        let (board, tray) = (self.board_size(board_scale), self.tray_size(tray_scale));
        let results = MIN_RESULTS_HEIGHT.max(self.racers as u16 + RACE_RESULTS_FRAME);
        let rows = board.height.max(tray.height + self.min_below_tray()).max(results);
        Size::new(board.width + 1 + tray.width, rows + FIXED_ROWS)
    }

    /// The arrangement and the scales of the board and the tray that are largest and leave a margin.
    fn fit(self, area: Rect) -> (Self, u16, u16) {
        // The standings of eight beside a hard puzzle need every row of 80x24.
        let spare_rows = u16::from(self.racers == 0);
        for board in (1..=MAX_BOARD_HEIGHT / self.side.unsigned_abs()).rev() {
            let min = if self.tray == TrayKind::Window { board } else { board.div_ceil(3) };
            for tray in (min..=board).rev() {
                for spec in [self, Self { columns: (self.columns - 1).max(1), ..self }] {
                    let size = spec.size(board, tray);
                    if size.width + 2 <= area.width && size.height + spare_rows <= area.height {
                        return (spec, board, tray);
                    }
                }
            }
        }
        (self, 1, 1)
    }
}

pub struct Areas {
    pub spec: LayoutSpec,
    pub heading: Rect,
    /// Includes the border.
    pub board: Rect,
    pub cells: Viewport,
    pub tray: Rect,
    tray_scale: u16,
    pub stats: Rect,
    pub buttons: Rect,
    /// Empty in the smallest windows.
    pub above_message: Rect,
    pub message: Rect,
}

impl Areas {
    pub fn new(area: Rect, spec: LayoutSpec) -> Self {
        let (spec, board_scale, tray_scale) = spec.fit(area);
        let (board, tray) = (spec.board_size(board_scale), spec.tray_size(tray_scale));
        let size = spec.size(board_scale, tray_scale);

        // Spare room widens the gap and the tray, and sets the heading and the message apart.
        let (spare_columns, spare_rows) =
            (area.width.saturating_sub(size.width + 2), area.height.saturating_sub(size.height));
        let gap = 1 + (spare_columns / 3).min(board_scale - 1);
        let side_width = tray.width + (spare_columns / 3).min(4 * tray_scale);
        let tray_gaps = if spec.tray == TrayKind::Open && tray_scale > 1 { spec.rows() } else { 0 };
        let tray_height = tray.height + tray_gaps.min(spare_rows.saturating_sub(2));
        let height = size.height.max(tray_height + spec.min_below_tray() + FIXED_ROWS) + spare_rows.min(2);
        let whole = centred(area, board.width + gap + side_width, height);
        let rows = [Length(1), Length(spare_rows.min(2) / 2), Fill(1), Length(spare_rows.min(1)), Length(1)];
        let [heading, _, body, above_message, message] = Layout::vertical(rows).areas(whole);
        let [left, side] = Layout::horizontal([Length(board.width), Fill(1)]).spacing(gap).areas(body);

        // Spare rows go to the stats, then to the buttons, then to the tray.
        let below = side.height.saturating_sub(tray_height);
        let stats = if spec.racers > 0 {
            standings::height(spec.racers, below.saturating_sub(1))
        } else if below > STATS_HEIGHT {
            STATS_HEIGHT
        } else if below > 3 {
            3
        } else {
            1
        };
        let buttons = if below >= stats + TALL_BUTTONS { TALL_BUTTONS } else { 1 };
        let [tray, stats, buttons] = Layout::vertical([Fill(1), Length(stats), Length(buttons)]).areas(side);

        let board = centred(left, board.width, board.height);
        let cells = Viewport::centred(board, spec.side, spec.side, board_scale);
        let [heading, above_message] = [heading, above_message].map(|row| row.inner(Margin::new(1, 0)));
        // A long message may run on into the window's right margin.
        let message = right_of(Rect { y: message.y, height: 1, ..area }, heading.x);
        Self { spec, heading, board, cells, tray, tray_scale, stats, buttons, above_message, message }
    }

    /// Gives the stats' area to the results. Only Blocks keeps its tray, in small.
    pub fn with_results(mut self) -> Self {
        let side = self.tray.union(self.buttons);
        if self.spec.racers > 0 {
            self.stats = centred(side, side.width, self.spec.racers as u16 + RACE_RESULTS_FRAME + 2);
            (self.tray.height, self.buttons.height) = (0, 0);
            return self;
        }
        (self.spec.columns, self.tray_scale) = (self.spec.slots, 1);
        let tray = self.spec.tray_size(1).height;
        let tray = if self.spec.tray == TrayKind::Keyed && side.height >= tray + MIN_RESULTS_HEIGHT {
            tray
        } else {
            0
        };
        let results = (side.height - tray).min(MAX_RESULTS_HEIGHT);
        let buttons = self.buttons.height.min(side.height - tray - results);
        let rows = Layout::vertical([tray, results, buttons].map(Length)).flex(Flex::Center);
        [self.tray, self.stats, self.buttons] = rows.areas(side);
        self
    }

    pub fn board_cell_at(&self, position: Position) -> Option<Cell> {
        self.board.inner(BORDER).contains(position).then(|| self.cells.cell_at(position))
    }

    /// The slots share the tray equally, and a last row that is not full spreads out.
    pub fn slot(&self, slot: usize) -> Rect {
        let LayoutSpec { slots, columns, .. } = self.spec;
        let (row, column) = (slot / columns, slot % columns);
        let gap = self.spec.slot_gap(self.tray_scale);
        let rows = Layout::vertical(vec![Fill(1); self.spec.rows().into()]).spacing(gap.height);
        let slots_in_row =
            Layout::horizontal(vec![Fill(1); columns.min(slots - row * columns)]).spacing(gap.width);
        slots_in_row.split(rows.split(self.tray.inner(BORDER))[row])[column]
    }

    pub fn slot_at(&self, position: Position) -> Option<usize> {
        (0..self.spec.slots).find(|&slot| self.slot(slot).contains(position))
    }

    /// The cells of Classic's window.
    pub fn window(&self) -> Viewport {
        Viewport::centred(self.slot(0), self.spec.span, self.spec.span, self.tray_scale)
    }

    /// Where `shape` is drawn in `slot` of the tray.
    pub fn tray_piece(&self, slot: usize, shape: Shape) -> Viewport {
        if self.spec.tray == TrayKind::Window {
            let spare = |length| (self.spec.span - length) / 2;
            return self.window().starting_at(Cell::new(spare(shape.height()), spare(shape.width())));
        }
        let [area, _] = Layout::vertical([Fill(1), Length(self.spec.key_rows())]).areas(self.slot(slot));
        Viewport::centred(area, shape.height(), shape.width(), self.tray_scale)
    }
}
