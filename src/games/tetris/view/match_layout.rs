//! Divides the window among the wells of a match.
//!
//! At one keyboard two equal sides face each other across the score. Over a network the player's own well has all
//! its panels, and the others share the rest of the window, as miniatures if need be.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};

use super::Phase;
use super::layout::{
    self, COMPACT_STATS_HEIGHT, COMPACT_WIDTH, MIN_SCALE, PlayerAreas, RESULTS_SIZE, STATUS_HEIGHT, Sizes,
    TITLE_HEIGHT,
};
use super::tiles::MINIATURE_SCALE;
use crate::games::tetris::rules::Queue;
use crate::ui::{Look, centred};

/// The least width of the column between two players, with its margins.
const CENTRE_WIDTH: u16 = 16;
const MIN_SCOREBOARD_WIDTH: u16 = 34;
const MAX_SCOREBOARD_WIDTH: u16 = 44;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    OneKeyboard,
    Network { opponents: u16 },
}

/// An area that a layout does not use is empty.
#[derive(Default)]
pub struct MatchAreas {
    /// The game's name, and under it the length of the match.
    pub title: Rect,
    /// For the prompt, or a replay's timeline.
    pub status: Rect,
    pub scoreboard: Rect,
    pub results: Rect,
    /// Each with its scale, from the left. Beside the results there is room for only two.
    pub(super) wells: Vec<(PlayerAreas, u16)>,
}

/// The sizes of the first well and of each of the others.
#[derive(Clone, Copy)]
struct Scales {
    seating: Seating,
    own: Sizes,
    other: Sizes,
}

impl MatchAreas {
    pub fn min_size(seating: Seating) -> Size {
        Scales::smallest(seating).total()
    }

    pub fn new(area: Rect, seating: Seating, phase: Phase, look: &Look) -> Self {
        let scales = Scales::largest(area, seating, look);
        let well = scales.own.well();
        // Above a well go its two buffer rows, of which one lies on the border.
        let whole = centred(area, scales.total().width, well.height + scales.own.scale - 1);
        match seating {
            _ if phase == Phase::Results => Self::with_results(whole, area, scales.own),
            Seating::OneKeyboard => Self::facing(whole, scales.own),
            Seating::Network { opponents } => Self::with_opponents(whole, scales, opponents, look),
        }
    }

    fn with_results(whole: Rect, area: Rect, sizes: Sizes) -> Self {
        let (well, mut areas) = (sizes.well(), Self::default());
        let band = Rect { x: area.x, width: area.width, ..whole };
        let whole = centred(band, 2 * (well.width + 1) + RESULTS_SIZE.width, whole.height);
        let columns = Layout::horizontal([Length(well.width), Fill(1), Length(well.width)]);
        let [left, between, right] = columns.spacing(1).areas(whole);
        let rows = Layout::vertical([Length(TITLE_HEIGHT), Length(RESULTS_SIZE.height)]);
        let [title, results] = rows.areas(between);
        (areas.title, areas.results) = (title, results);
        areas.wells = [left, right].map(|column| (well_alone(column, well), sizes.scale)).into();
        areas
    }

    fn facing(whole: Rect, sizes: Sizes) -> Self {
        let (well, side, gap) = (sizes.well(), sizes.box_width(), sizes.gap());
        let columns = [side, gap, well.width, centre_width(sizes), well.width, gap, side];
        let [left_side, _, left, centre, right, _, right_side] = Layout::horizontal(columns).areas(whole);
        let player = |column, side: Rect| {
            let (next, hold) = (sizes.box_height(Queue::MAX_PREVIEWS), sizes.box_height(1));
            let side = on_floor(side, Size::new(side.width, (next + hold).max(well.height)));
            let [next, hold] = Layout::vertical([Fill(1), Length(hold)]).areas(side);
            (PlayerAreas { next, hold, ..well_alone(column, well) }, sizes.scale)
        };
        let rows = Layout::vertical([Length(TITLE_HEIGHT), Fill(1), Length(STATUS_HEIGHT)]);
        let [title, scoreboard, status] = rows.horizontal_margin(1).areas(centre);
        let wells = vec![player(left, left_side), player(right, right_side)];
        Self { title, status, scoreboard, results: Rect::ZERO, wells }
    }

    fn with_opponents(whole: Rect, scales: Scales, opponents: u16, look: &Look) -> Self {
        let Scales { own, other, .. } = scales;
        let columns = scales.own_columns().map(Length).into_iter().chain([Fill(1)]);
        let [left, _, well, _, next, far] = Layout::horizontal(columns).areas(whole);
        let below_title = |column: Rect| {
            on_floor(column, Size::new(column.width, whole.height.saturating_sub(TITLE_HEIGHT)))
        };
        let rows = [Length(own.box_height(1)), Fill(1), Length(COMPACT_STATS_HEIGHT), Length(STATUS_HEIGHT)];
        let [top, action_text, stats, status] = Layout::vertical(rows).areas(below_title(left));
        // Text keeps a column away from the garbage meter.
        let [stats, status] =
            [stats, status].map(|area| Rect { width: area.width.saturating_sub(1), ..area });
        let [hold] = Layout::horizontal([own.box_width()]).flex(Flex::End).areas(top);
        let [next] = Layout::vertical([own.box_height(Queue::MAX_PREVIEWS)]).areas(below_title(next));
        let player = PlayerAreas { hold, next, action_text, stats, ..well_alone(well, own.well()) };
        let mut areas = Self { title: Rect { height: TITLE_HEIGHT, ..left }, status, ..Self::default() };
        areas.wells.push((player, own.scale));

        if scales.has_opponent_panels() {
            let columns = Layout::horizontal([other.well().width, other.box_width()]).spacing(other.gap());
            let [well, side] = columns.flex(Flex::End).areas(far);
            let opponent = PlayerAreas::of_opponent(other, on_floor(well, other.well()), below_title(side));
            areas.wells.push((opponent, other.scale));
            return areas;
        }
        let is_stretched = other.scale == MINIATURE_SCALE && !look.has_blocks();
        let size = Size {
            height: if is_stretched { Sizes::of_match(MIN_SCALE) } else { other }.well().height,
            ..other.well()
        };
        let columns =
            Layout::horizontal(vec![size.width; opponents.into()]).flex(Flex::SpaceAround).split(far);
        areas.wells.extend(columns.iter().map(|&column| (well_alone(column, size), other.scale)));
        let (above, rows) = (below_title(far), opponents + 3);
        if above.height >= size.height + other.scale + rows {
            let band = Rect { x: above.x + 1, width: above.width.saturating_sub(1), height: rows, ..above };
            areas.scoreboard = centred(band, MAX_SCOREBOARD_WIDTH, rows);
        }
        areas
    }
}

impl Scales {
    fn new(seating: Seating, own: u16, other: u16) -> Self {
        Self { seating, own: Sizes::of_match(own), other: Sizes::of_match(other) }
    }

    fn smallest(seating: Seating) -> Self {
        let is_crowded = matches!(seating, Seating::Network { opponents: 2.. });
        Self::new(seating, MIN_SCALE, if is_crowded { MINIATURE_SCALE } else { MIN_SCALE })
    }

    /// The player's own well comes first, but the others are at least half its size.
    fn largest(area: Rect, seating: Seating, look: &Look) -> Self {
        let others = |own: u16| layout::scales(look).filter(move |&other| other <= own && 2 * other >= own);
        let mut choices =
            layout::scales(look).flat_map(|own| others(own).map(move |other| Self::new(seating, own, other)));
        let fits = |scales: &Self| scales.total().width <= area.width && scales.total().height <= area.height;
        choices.find(fits).unwrap_or(Self::smallest(seating))
    }

    fn has_opponent_panels(self) -> bool {
        self.seating == Seating::Network { opponents: 1 } && self.own.scale == self.other.scale
    }

    /// The widths of the left column, the well and Next, with the gaps between them.
    fn own_columns(self) -> [u16; 5] {
        let (side, gap) = (self.own.box_width(), self.own.gap());
        [side.max(COMPACT_WIDTH), gap, self.own.well().width, gap, side]
    }

    fn total(self) -> Size {
        let Self { own, other, .. } = self;
        let with_panels = own.well().width + own.gap() + own.box_width();
        let own_width: u16 = self.own_columns().iter().sum();
        let width = match self.seating {
            Seating::OneKeyboard => 2 * with_panels + centre_width(own),
            Seating::Network { .. } if self.has_opponent_panels() => own_width + 2 + with_panels,
            Seating::Network { opponents } if other.scale == MINIATURE_SCALE => {
                own_width + (opponents * other.well().width).max(MIN_SCOREBOARD_WIDTH)
            }
            Seating::Network { opponents } => own_width + opponents * (other.well().width + 2),
        };
        Size::new(width, own.well().height + (own.scale - 1) / 2)
    }
}

fn centre_width(sizes: Sizes) -> u16 {
    CENTRE_WIDTH * layout::digit_scale(sizes.scale)
}

/// An area of this size at the bottom of `column`.
fn on_floor(column: Rect, size: Size) -> Rect {
    let height = size.height.min(column.height);
    Rect { y: column.bottom() - height, width: size.width.min(column.width), height, ..column }
}

fn well_alone(column: Rect, size: Size) -> PlayerAreas {
    PlayerAreas { well: on_floor(column, size), ..PlayerAreas::default() }
}
