//! Where everything goes, from the window's size.

use ratatui::layout::{Rect, Size};

use super::Phase;
use crate::games::tetris::rules::{Mode, Queue};
use crate::ui::centred;

/// A cell's side in columns, which is also its side in half rows.
const SMALLEST_SCALE: u16 = 2;
const LARGEST_SCALE: u16 = 8;

/// The longest announcement.
const NOTES_WIDTH: u16 = 13;
const RESULTS_WIDTH: u16 = 35;
const WIDEST_RESULTS: u16 = 40;
const RESULTS_HEIGHT: u16 = 28;
const BOT_PREVIEWS: usize = 3;

pub struct Layout {
    pub scale: u16,
    pub heading: Rect,
    /// All under the heading.
    pub body: Rect,
    pub player: Seat,
    pub bot: Option<Seat>,
    /// The figures and the keys, where there is room for them in full.
    pub dashboard: Option<Rect>,
    pub results: Rect,
}

/// One player's well, with its border, and what stands beside it.
#[derive(Default)]
pub struct Seat {
    pub well: Rect,
    pub hold: Option<Rect>,
    pub next: Option<Rect>,
    /// For the figures in brief, where no dashboard has them.
    pub figures: Option<Rect>,
    /// For announcements.
    pub notes: Option<Rect>,
}

/// The sizes of the parts at one scale.
#[derive(Clone, Copy)]
struct Parts {
    mode: Mode,
    scale: u16,
    has_dashboard: bool,
}

/// Hands out columns from left to right.
struct Columns(Rect);

impl Layout {
    /// The floor's border may be cut off.
    pub fn min_size(mode: Mode) -> Size {
        let parts = Parts::smallest(mode);
        Size::new(parts.width(), parts.well().height)
    }

    /// Odd scales need half blocks, so only a look that `is_smooth` gets them.
    pub fn new(area: Rect, mode: Mode, phase: Phase, is_smooth: bool) -> Self {
        let body = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let scales = (SMALLEST_SCALE..=LARGEST_SCALE).rev().filter(|scale| is_smooth || scale % 2 == 0);
        let mut choices = scales.map(|scale| Parts { mode, scale, has_dashboard: !mode.is_versus() });
        let parts = choices.find(|parts| parts.fit(body)).unwrap_or(Parts::smallest(mode));

        let height = parts.well().height;
        let spare = body.height.saturating_sub(height);
        let top = body.y + (spare / 2).max(parts.headroom().min(spare));
        let frame = Rect { y: top, height, ..centred(body, parts.width(), height) };
        let mut layout = Self {
            scale: parts.scale,
            heading: Rect { y: area.y, height: 1, ..frame },
            body,
            player: Seat::default(),
            bot: None,
            dashboard: None,
            results: centred(body, RESULTS_WIDTH, RESULTS_HEIGHT),
        };
        if mode.is_versus() && phase == Phase::Results {
            layout.part_wells(parts, frame);
        } else {
            layout.seat(parts, frame, phase);
        }
        layout
    }

    fn seat(&mut self, parts: Parts, frame: Rect, phase: Phase) {
        let mut columns = Columns(frame);
        let left = (!parts.mode.is_classic()).then(|| columns.take(parts.notes_width()));
        self.player.well = columns.take(parts.well().width);
        columns.take(parts.gap());
        let mut right = columns.take(parts.right_width());
        let previews = if parts.mode.is_classic() { 1 } else { Queue::MAX_SHOWN };
        self.player.next = Some(take_rows(&mut right, parts.tray_height(previews)));
        let mut notes = left.unwrap_or(right);
        if left.is_some() {
            notes.width = notes.width.saturating_sub(parts.gap());
            let row = take_rows(&mut notes, parts.tray_height(1));
            let width = parts.tray_width().min(row.width);
            self.player.hold = Some(Rect { x: row.right() - width, width, ..row });
        }
        self.player.figures = (!parts.has_dashboard).then(|| take_figure_rows(&mut notes));
        self.player.notes = Some(notes);

        if parts.mode.is_versus() {
            columns.take(1);
            self.bot = Some(bot_seat(parts, columns));
        } else if parts.has_dashboard && phase == Phase::Results {
            let x = self.player.well.right() + parts.gap();
            let width = frame.right().saturating_sub(x).min(WIDEST_RESULTS);
            self.results = Rect { x, width, height: frame.height.min(RESULTS_HEIGHT), ..frame };
            self.player = Seat { well: self.player.well, hold: self.player.hold, ..Seat::default() };
        } else if parts.has_dashboard {
            columns.take(parts.gap());
            self.dashboard = Some(columns.take(parts.dashboard_width()));
        }
    }

    /// The end of a duel: both wells, with the results between them.
    fn part_wells(&mut self, parts: Parts, frame: Rect) {
        let between = frame.width.saturating_sub(2 * parts.well().width).min(WIDEST_RESULTS);
        let mut columns = Columns(centred(frame, 2 * parts.well().width + between, frame.height));
        self.player.well = columns.take(parts.well().width);
        self.results = centred(columns.take(between), RESULTS_WIDTH, RESULTS_HEIGHT).intersection(self.body);
        self.bot = Some(Seat { well: columns.take(parts.well().width), ..Seat::default() });
    }
}

fn bot_seat(parts: Parts, mut columns: Columns) -> Seat {
    let well = columns.take(parts.well().width);
    let mut side = columns.take(parts.tray_width());
    let next = Some(take_rows(&mut side, parts.tray_height(BOT_PREVIEWS)));
    let hold = Some(take_rows(&mut side, parts.tray_height(1)));
    Seat { well, hold, next, figures: Some(take_figure_rows(&mut side)), notes: None }
}

impl Parts {
    fn smallest(mode: Mode) -> Self {
        Self { mode, scale: SMALLEST_SCALE, has_dashboard: false }
    }

    fn fit(self, body: Rect) -> bool {
        // Of the two rows above the rim, the first must show; at the smallest scale it lies on the border.
        let over_border = if self.mode.is_classic() { 0 } else { self.scale.div_ceil(2) - 1 };
        let floor_cut = u16::from(self.scale == SMALLEST_SCALE);
        self.width() <= body.width && self.well().height + over_border <= body.height + floor_cut
    }

    /// The rows above the border that a new piece can reach.
    fn headroom(self) -> u16 {
        if self.mode.is_classic() { 0 } else { self.scale - 1 }
    }

    fn well(self) -> Size {
        let size = self.mode.size();
        Size::new(size.width as u16 * self.scale + 2, (size.depth as u16 * self.scale).div_ceil(2) + 2)
    }

    fn gap(self) -> u16 {
        u16::from(self.has_dashboard)
    }

    fn tray_width(self) -> u16 {
        4 * self.scale + 2 + 2 * self.gap()
    }

    fn tray_height(self, pieces: usize) -> u16 {
        (pieces as u16 - 1) * slot_height(self.scale) + self.scale + 2 * tray_margin(self.scale) + 2
    }

    /// Room for five large digits.
    fn dashboard_width(self) -> u16 {
        20 * digit_scale(self.scale) + 2
    }

    fn notes_width(self) -> u16 {
        self.tray_width().max(NOTES_WIDTH) + self.gap()
    }

    /// Classic has nothing on its left, so its figures in brief need room under the next piece.
    fn right_width(self) -> u16 {
        if self.mode.is_classic() && !self.has_dashboard { NOTES_WIDTH } else { self.tray_width() }
    }

    fn width(self) -> u16 {
        let left = if self.mode.is_classic() { 0 } else { self.notes_width() };
        let beyond = match self.mode {
            Mode::Versus { .. } => 1 + self.well().width + self.tray_width(),
            _ if self.has_dashboard => self.gap() + self.dashboard_width(),
            _ => 0,
        };
        left + self.well().width + self.gap() + self.right_width() + beyond
    }
}

/// The rows from one piece in a tray to the next.
pub fn slot_height(scale: u16) -> u16 {
    (3 * scale).div_ceil(2)
}

/// The blank rows over and under the pieces in a tray.
pub fn tray_margin(scale: u16) -> u16 {
    u16::from(scale > SMALLEST_SCALE)
}

/// The scale of the dashboard's large number.
pub fn digit_scale(scale: u16) -> u16 {
    if scale < 2 * SMALLEST_SCALE { 1 } else { 2 }
}

impl Columns {
    fn take(&mut self, width: u16) -> Rect {
        let taken = Rect { width: width.min(self.0.width), ..self.0 };
        self.0 = Rect { x: taken.right(), width: self.0.width - taken.width, ..self.0 };
        taken
    }
}

fn take_rows(area: &mut Rect, height: u16) -> Rect {
    let taken = Rect { height: height.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

fn take_figure_rows(area: &mut Rect) -> Rect {
    take_rows(area, super::panels::MAX_FIGURES + 1)
}
