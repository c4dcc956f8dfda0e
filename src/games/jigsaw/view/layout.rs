//! Divides the window into areas, for drawing and for the mouse alike.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect, Size};

use super::Viewport;
use crate::games::jigsaw::rules::{Cell, Shape};
use crate::ui::{centred, right_of};

const MAX_BOARD_HEIGHT: u16 = 72;
/// Room for the longest row of buttons.
const MIN_SIDE_WIDTH: u16 = 36;
/// Under the tray: a line of figures and a row of buttons.
const MIN_BELOW_TRAY: u16 = 2;
/// The heading and the message.
const FIXED_ROWS: u16 = 2;
const MIN_RESULTS_HEIGHT: u16 = 12;
const MAX_RESULTS_HEIGHT: u16 = 20;
const STATS_HEIGHT: u16 = 6;
const ONE_LINE_PANEL: u16 = 3;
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
    pub columns: u16,
    pub rows: u16,
    /// A slot holds this many cells each way.
    pub span: i16,
}

#[derive(Clone, Copy)]
struct Scales {
    board: u16,
    tray: u16,
}

const MIN_SCALES: Scales = Scales { board: 1, tray: 1 };

impl LayoutSpec {
    pub fn slots(self) -> usize {
        (self.columns * self.rows).into()
    }

    pub fn min_size(self) -> Size {
        let size = self.size(MIN_SCALES);
        Size { height: size.height.max(MIN_RESULTS_HEIGHT + FIXED_ROWS), ..size }
    }

    fn board_size(self, scale: u16) -> Size {
        let rows = self.side.unsigned_abs() * scale;
        Size::new(2 * rows + 2, rows + 2)
    }

    fn tray_size(self, scale: u16) -> Size {
        let span = self.span.unsigned_abs() * scale;
        let width = self.columns * (2 * span + 1) + 1;
        Size::new(width.max(MIN_SIDE_WIDTH), self.rows * (span + 1) + 1 + self.key_rows())
    }

    fn key_rows(self) -> u16 {
        u16::from(self.tray == TrayKind::Keyed)
    }

    fn size(self, scales: Scales) -> Size {
        let (board, tray) = (self.board_size(scales.board), self.tray_size(scales.tray));
        Size::new(board.width + 1 + tray.width, board.height.max(tray.height + MIN_BELOW_TRAY) + FIXED_ROWS)
    }

    /// The largest cells that fit, with the tray's in proportion to the board's.
    fn scales(self, area: Rect) -> Scales {
        let pairs = (1..=MAX_BOARD_HEIGHT / self.side.unsigned_abs()).rev().flat_map(|board| {
            let min = if self.tray == TrayKind::Window { board } else { board.div_ceil(3) };
            (min..=board).rev().map(move |tray| Scales { board, tray })
        });
        let mut fitting = pairs.filter(|&scales| {
            let size = self.size(scales);
            size.width <= area.width && size.height <= area.height
        });
        fitting.next().unwrap_or(MIN_SCALES)
    }
}

pub struct Areas {
    pub spec: LayoutSpec,
    pub heading: Rect,
    /// With its border.
    pub board: Rect,
    pub cells: Viewport,
    pub tray: Rect,
    tray_scale: u16,
    pub stats: Rect,
    pub buttons: Rect,
    pub message: Rect,
}

impl Areas {
    pub fn new(area: Rect, spec: LayoutSpec) -> Self {
        let scales = spec.scales(area);
        let (board, tray) = (spec.board_size(scales.board), spec.tray_size(scales.tray));

        let spare_columns = area.width.saturating_sub(spec.size(scales).width);
        let gap = 1 + (spare_columns / 3).min(scales.board - 1);
        let side_width = tray.width.max((board.width * 3 / 5).min(tray.width + spare_columns / 2));
        let wanted_rows = board.height.max(tray.height + STATS_HEIGHT + 1);
        // A blank row above the message matters more than a taller stats panel.
        let min_rows = (spec.size(scales).height - FIXED_ROWS).max(MIN_RESULTS_HEIGHT);
        let rows = wanted_rows.min(area.height.saturating_sub(FIXED_ROWS + 1)).max(min_rows);
        let padding = area.height.saturating_sub(rows + FIXED_ROWS).min(2);

        let whole = centred(area, board.width + gap + side_width, rows + FIXED_ROWS + padding);
        let [heading, _, body, _, message] =
            Layout::vertical([Length(1), Length(padding / 2), Length(rows), Fill(1), Length(1)]).areas(whole);
        let [left, side] = Layout::horizontal([Length(board.width), Fill(1)]).spacing(gap).areas(body);
        let [tray, stats, buttons] = split_side(side, tray.height);
        let board = centred(left, board.width, board.height);
        let cells = Viewport::centred(board, spec.side, spec.side, scales.board);
        let heading = heading.inner(Margin::new(1, 0));
        // A long message may run on into the window's right margin.
        let message = right_of(Rect { y: message.y, height: 1, ..area }, heading.x);
        Self { spec, heading, board, cells, tray, tray_scale: scales.tray, stats, buttons, message }
    }

    /// Gives the stats' area to the results, and the tray's or the buttons' as well if they need it.
    pub fn with_results(mut self) -> Self {
        let side = self.tray.union(self.buttons);
        let min_tray = self.spec.tray_size(self.tray_scale).height;
        let keeps_tray = self.spec.tray == TrayKind::Keyed && side.height >= min_tray + MIN_RESULTS_HEIGHT;
        let tray_height = if keeps_tray { min_tray } else { 0 };
        let side = centred(side, side.width, tray_height + MAX_RESULTS_HEIGHT);
        let room = side.height - tray_height;
        let buttons = self.buttons.height.min(room.saturating_sub(MIN_RESULTS_HEIGHT));
        [self.tray, self.stats, self.buttons] = stack(side, room - buttons, buttons);
        self
    }

    pub fn board_cell_at(&self, position: Position) -> Option<Cell> {
        self.board.inner(BORDER).contains(position).then(|| self.cells.cell_at(position))
    }

    pub fn slot(&self, slot: usize) -> Rect {
        let LayoutSpec { columns, rows, .. } = self.spec;
        let inside = self.tray.inner(BORDER);
        let inside = Rect { height: inside.height.saturating_sub(self.spec.key_rows()), ..inside };
        // Each has a blank column after it and a blank row under it, except the last.
        let (width, height) = ((inside.width + 1) / columns, (inside.height + 1) / rows);
        let used = centred(inside, (width * columns).saturating_sub(1), (height * rows).saturating_sub(1));
        let (x, y) = (used.x + slot as u16 % columns * width, used.y + slot as u16 / columns * height);
        Rect::new(x, y, width.saturating_sub(1), height.saturating_sub(1))
    }

    pub fn slot_at(&self, position: Position) -> Option<usize> {
        let with_gap = |area: Rect| Rect { width: area.width + 1, height: area.height + 1, ..area };
        (0..self.spec.slots()).find(|&slot| with_gap(self.slot(slot)).contains(position))
    }

    /// The cells of Classic's window.
    pub fn window(&self) -> Viewport {
        Viewport::centred(self.slot(0), self.spec.span, self.spec.span, self.tray_scale)
    }

    /// Where `shape` is drawn in `slot` of the tray.
    pub fn tray_piece(&self, slot: usize, shape: Shape) -> Viewport {
        if self.spec.tray == TrayKind::Window {
            let spare = |length| (self.spec.span - length) / 2;
            self.window().starting_at(Cell::new(spare(shape.height()), spare(shape.width())))
        } else {
            Viewport::centred(self.slot(slot), shape.height(), shape.width(), self.tray_scale)
        }
    }
}

/// Spare rows go to the stats, then to the buttons, then to the tray, up to twice its minimum height.
fn split_side(side: Rect, min_tray: u16) -> [Rect; 3] {
    let below = side.height.saturating_sub(min_tray);
    let stats = [STATS_HEIGHT, ONE_LINE_PANEL].into_iter().find(|&height| height < below).unwrap_or(1);
    let buttons = if below >= stats + TALL_BUTTONS { TALL_BUTTONS } else { 1 };
    let max_height = (2 * min_tray).max(MAX_RESULTS_HEIGHT) + stats + buttons;
    stack(centred(side, side.width, max_height), stats, buttons)
}

/// The tray gets what the stats and the buttons under it leave.
fn stack(side: Rect, stats: u16, buttons: u16) -> [Rect; 3] {
    Layout::vertical([Fill(1), Length(stats), Length(buttons)]).areas(side)
}
