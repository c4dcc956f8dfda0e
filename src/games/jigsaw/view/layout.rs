//! Where everything goes, for drawing and for the mouse alike.

use ratatui::layout::{Margin, Position, Rect, Size};

use super::Lattice;
use crate::games::jigsaw::rules::{Cell, Shape};
use crate::ui::centred;

const TALLEST_BOARD: u16 = 72;
/// Room for the longest row of buttons.
const MIN_SIDE_WIDTH: u16 = 36;
/// Under the tray: a line of figures and a row of buttons.
const MIN_BELOW_TRAY: u16 = 2;
/// The heading and the message.
const FIXED_ROWS: u16 = 2;
const RESULTS_HEIGHT: u16 = 12;
const TALLEST_RESULTS: u16 = 20;
const FIGURES_HEIGHT: u16 = 6;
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

/// The measures of a mode.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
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

const SMALLEST: Scales = Scales { board: 1, tray: 1 };

impl Plan {
    pub fn min_size(self) -> Size {
        let size = self.size(SMALLEST);
        Size { height: size.height.max(RESULTS_HEIGHT + FIXED_ROWS), ..size }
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
        let pairs = (1..=TALLEST_BOARD / self.side.unsigned_abs()).rev().flat_map(|board| {
            let least = if self.tray == TrayKind::Window { board } else { board.div_ceil(3) };
            (least..=board).rev().map(move |tray| Scales { board, tray })
        });
        let mut fitting = pairs.filter(|&scales| {
            let size = self.size(scales);
            size.width <= area.width && size.height <= area.height
        });
        fitting.next().unwrap_or(SMALLEST)
    }
}

pub struct Layout {
    pub plan: Plan,
    pub heading: Rect,
    /// With its border.
    pub board: Rect,
    pub cells: Lattice,
    pub tray: Rect,
    tray_scale: u16,
    pub figures: Rect,
    pub buttons: Rect,
    pub message: Rect,
}

impl Layout {
    pub fn new(area: Rect, plan: Plan) -> Self {
        let scales = plan.scales(area);
        let (board, tray) = (plan.board_size(scales.board), plan.tray_size(scales.tray));

        let spare_columns = area.width.saturating_sub(plan.size(scales).width);
        let gap = 1 + (spare_columns / 3).min(scales.board - 1);
        let side_width = tray.width.max((board.width * 3 / 5).min(tray.width + spare_columns / 2));
        let wanted_rows = board.height.max(tray.height + FIGURES_HEIGHT + 1);
        // A blank row above the message comes before roomier figures.
        let least_rows = (plan.size(scales).height - FIXED_ROWS).max(RESULTS_HEIGHT);
        let rows = wanted_rows.min(area.height.saturating_sub(FIXED_ROWS + 1)).max(least_rows);
        let air = area.height.saturating_sub(rows + FIXED_ROWS).min(2);

        let whole = centred(area, board.width + gap + side_width, rows + FIXED_ROWS + air);
        let body = Rect::new(whole.x, whole.y + 1 + air / 2, board.width, rows);
        let [tray, figures, buttons] =
            split_side(Rect { x: body.right() + gap, width: side_width, ..body }, tray.height);
        let board = centred(body, board.width, board.height);
        let line = |y| Rect::new(whole.x + 1, y, whole.width.saturating_sub(2), 1);
        Self {
            plan,
            heading: line(whole.y),
            board,
            cells: Lattice::centred(board, plan.side, plan.side, scales.board),
            tray,
            tray_scale: scales.tray,
            figures,
            buttons,
            message: line(whole.bottom().saturating_sub(1)),
        }
    }

    /// Gives the figures' place to the results, and the tray's or the buttons' as well if they need it.
    pub fn with_results(mut self) -> Self {
        let side = self.tray.union(self.buttons);
        let least_tray = self.plan.tray_size(self.tray_scale).height;
        let keeps_tray = self.plan.tray == TrayKind::Keyed && side.height >= least_tray + RESULTS_HEIGHT;
        let tray_height = if keeps_tray { least_tray } else { 0 };
        let side = centred(side, side.width, tray_height + TALLEST_RESULTS);
        let room = side.height - tray_height;
        let buttons = self.buttons.height.min(room.saturating_sub(RESULTS_HEIGHT));
        [self.tray, self.figures, self.buttons] = stack(side, room - buttons, buttons);
        self
    }

    pub fn board_cell_at(&self, position: Position) -> Option<Cell> {
        self.board.inner(BORDER).contains(position).then(|| self.cells.cell_at(position))
    }

    pub fn slot(&self, slot: usize) -> Rect {
        let Plan { columns, rows, .. } = self.plan;
        let inside = self.tray.inner(BORDER);
        let inside = Rect { height: inside.height.saturating_sub(self.plan.key_rows()), ..inside };
        // Each has a blank column after it and a blank row under it, except the last.
        let (width, height) = ((inside.width + 1) / columns, (inside.height + 1) / rows);
        let used = centred(inside, (width * columns).saturating_sub(1), (height * rows).saturating_sub(1));
        let (x, y) = (used.x + slot as u16 % columns * width, used.y + slot as u16 / columns * height);
        Rect::new(x, y, width.saturating_sub(1), height.saturating_sub(1))
    }

    pub fn slot_at(&self, position: Position) -> Option<usize> {
        let with_gap = |area: Rect| Rect { width: area.width + 1, height: area.height + 1, ..area };
        (0..usize::from(self.plan.columns * self.plan.rows))
            .find(|&slot| with_gap(self.slot(slot)).contains(position))
    }

    /// The cells of Classic's window.
    pub fn window(&self) -> Lattice {
        Lattice::centred(self.slot(0), self.plan.span, self.plan.span, self.tray_scale)
    }

    /// Where `shape` lies while it waits in `slot`.
    pub fn waiting(&self, slot: usize, shape: Shape) -> Lattice {
        if self.plan.tray == TrayKind::Window {
            let spare = |length| (self.plan.span - length) / 2;
            self.window().starting_at(Cell::new(spare(shape.height()), spare(shape.width())))
        } else {
            Lattice::centred(self.slot(slot), shape.height(), shape.width(), self.tray_scale)
        }
    }
}

/// The figures grow first, then the buttons, then the tray, up to twice its least height.
fn split_side(side: Rect, least_tray: u16) -> [Rect; 3] {
    let below = side.height.saturating_sub(least_tray);
    let figures = [FIGURES_HEIGHT, ONE_LINE_PANEL].into_iter().find(|&height| height < below).unwrap_or(1);
    let buttons = if below >= figures + TALL_BUTTONS { TALL_BUTTONS } else { 1 };
    let tallest = (2 * least_tray).max(TALLEST_RESULTS) + figures + buttons;
    stack(centred(side, side.width, tallest), figures, buttons)
}

/// The tray, in what the figures and the buttons under it leave.
fn stack(side: Rect, figures: u16, buttons: u16) -> [Rect; 3] {
    let tray = Rect { height: side.height.saturating_sub(figures + buttons), ..side };
    let figures = Rect { y: tray.bottom(), height: figures, ..side };
    [tray, figures, Rect { y: figures.bottom(), height: buttons, ..side }]
}
