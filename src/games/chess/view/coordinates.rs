//! The letters and numbers round a board. Those of the cursor's cell stand out.

use ratatui::layout::Rect;

use super::board::BoardView;
use super::grid::Grid;
use super::scale::{FRAME, Rendering, Scale};
use crate::games::chess::rules::{Cell, Orientation, Shape};
use crate::text;
use crate::ui::picture::Point as Pixel;
use crate::ui::{Canvas, Role, Style};

/// Directions are the signs of a step to the right and a step down.
const LEFT: (i8, i8) = (-1, 0);
const UP: (i8, i8) = (0, -1);
const DOWN: (i8, i8) = (0, 1);

pub(super) struct Label {
    pub text: String,
    pub is_lit: bool,
    /// The label stands just outside this cell, in this direction.
    cell: Cell,
    direction: (i8, i8),
}

/// The room that coordinates take round a board, in columns and rows.
pub(super) struct Margins {
    pub left: u16,
    pub right: u16,
    pub bottom: u16,
}

pub(super) fn margins(scale: Scale) -> Margins {
    match (scale.shape, scale.rendering) {
        (Shape::Square, _) => Margins { left: 3, right: 0, bottom: 1 },
        (_, Rendering::Picture) => Margins { left: 2, right: 1, bottom: 1 },
        // The smallest hexagons need every row, so the middle file's letter goes on the board's edge.
        (_, Rendering::Glyphs) if scale.rows() == 2 => Margins { left: 2, right: 0, bottom: 0 },
        _ => Margins { left: 2, right: 0, bottom: 1 },
    }
}

/// The board with its coordinates.
pub(super) fn area(grid: &Grid) -> Rect {
    let (Margins { left, right, bottom }, area) = (margins(grid.scale), grid.area);
    let x = area.x.saturating_sub(left);
    Rect::new(x, area.y, area.right() + right - x, area.height + bottom)
}

pub(super) fn labels(view: &BoardView) -> Vec<Label> {
    let board = view.board;
    match board.shape() {
        Shape::Square if board.is_numbered() => number_labels(view),
        Shape::Square => {
            let on_edge =
                |direction| board.cells().iter().filter(move |&cell| is_on_edge(view, cell, direction));
            let files = on_edge(DOWN).map(|cell| file_label(view, cell, DOWN));
            files.chain(on_edge(LEFT).map(|cell| rank_label(view, cell, LEFT))).collect()
        }
        Shape::Hexagonal => hexagonal_labels(view),
    }
}

fn is_on_edge(view: &BoardView, cell: Cell, direction: (i8, i8)) -> bool {
    let place = view.board.place(cell, view.orientation);
    if direction == LEFT { place.column == 0 } else { place.half_row / 2 + 1 == view.board.ranks() }
}

/// As in printed diagrams: the number of each row's first cell, and those of the lowest row.
fn number_labels(view: &BoardView) -> Vec<Label> {
    let (board, mut labels) = (view.board, Vec::new());
    for cell in board.playable() {
        let label = |direction| Label {
            text: board.name(cell),
            is_lit: view.marks.cursor == Some(cell),
            cell,
            direction,
        };
        labels.extend((board.place(cell, view.orientation).column < 2).then(|| label(LEFT)));
        labels.extend(is_on_edge(view, cell, DOWN).then(|| label(DOWN)));
    }
    labels
}

/// A label stands where its file or rank would have one more cell, so it turns with the board.
/// Each line has two ends. The one is taken that keeps the two-digit ranks off the right side, and leaves
/// the row above the board free.
fn hexagonal_labels(view: &BoardView) -> Vec<Label> {
    let (board, mut labels) = (view.board, Vec::new());
    let direction = |from, to| {
        let [from, to] = [from, to].map(|cell| board.place(cell, view.orientation));
        (to.column.cmp(&from.column) as i8, to.half_row.cmp(&from.half_row) as i8)
    };
    let (middle, last) = (board.files() / 2, board.files() - 1);
    for file in 0..=last {
        let ranks = if view.orientation == Orientation::Flipped && file == middle {
            [last - 1, last]
        } else {
            [1, 0]
        };
        if let [Some(inner), Some(end)] = ranks.map(|rank| board.at(file, rank)) {
            labels.push(file_label(view, end, direction(inner, end)));
        }
    }
    let is_mirrored = matches!(view.orientation, Orientation::Flipped | Orientation::TwoThirds);
    let at = |file, rank| board.at(if is_mirrored { last - file } else { file }, rank);
    for rank in 0..=last {
        // The highest rank is a single cell, so every direction is taken from the lowest.
        if let (Some(end), Some(inner), Some(outer)) =
            (at(rank.saturating_sub(middle), rank), at(1, 0), at(0, 0))
        {
            labels.push(rank_label(view, end, direction(inner, outer)));
        }
    }
    labels
}

fn file_label(view: &BoardView, cell: Cell, direction: (i8, i8)) -> Label {
    let (board, file) = (view.board, view.board.file(cell));
    let is_lit = view.marks.cursor.is_some_and(|cursor| board.file(cursor) == file);
    Label { text: board.file_label(file).into(), is_lit, cell, direction }
}

fn rank_label(view: &BoardView, cell: Cell, direction: (i8, i8)) -> Label {
    let (board, rank) = (view.board, view.board.rank(cell));
    let is_lit = view.marks.cursor.is_some_and(|cursor| board.rank(cursor) == rank);
    Label { text: board.rank_label(rank), is_lit, cell, direction }
}

impl Label {
    /// Where it stands in a picture.
    pub fn pixel_centre(&self, view: &BoardView, grid: &Grid) -> Pixel {
        let ((x, y), scale) = (view.centre(grid, self.cell), grid.scale);
        let (column, row) = (f32::from(scale.font.width), f32::from(scale.font.height));
        let gap = FRAME + column * (0.55 + 0.35 * self.text.len() as f32);
        match self.direction {
            (0, down) => (x, y + f32::from(down) * ((scale.height + row) / 2.0 + FRAME)),
            LEFT => (
                x - f32::from(view.board.place(self.cell, view.orientation).column) * scale.pitch
                    - scale.width / 2.0
                    - gap,
                y,
            ),
            (right, down) => {
                (x + f32::from(right) * (scale.pitch / 2.0 + gap), y + f32::from(down) * 0.33 * scale.height)
            }
        }
    }

    pub fn write(&self, canvas: &mut Canvas, view: &BoardView, grid: &Grid) {
        let (centre, scale) = (view.centre(grid, self.cell), grid.scale);
        let (middle, width) = (grid.character_at(centre), text::width(&self.text));
        let (last_column, y) = match self.direction {
            DOWN => {
                (middle.x + width / 2, grid.characters_around(centre).bottom().min(area(grid).bottom() - 1))
            }
            UP => (middle.x, grid.characters_around(centre).y.saturating_sub(1)),
            LEFT => (grid.area.x.saturating_sub(2), middle.y),
            (right, down) => {
                let x = middle.x.saturating_add_signed(i16::from(right) * (scale.columns() as i16 / 2 + 2));
                let y = match down {
                    _ if !(grid.area.left()..grid.area.right()).contains(&x) => middle.y,
                    1 => middle.y + scale.rows().div_ceil(4),
                    // A hexagon of letters has its middle in its upper half.
                    _ if scale.rendering == Rendering::Letters && scale.rows() == 2 => middle.y,
                    _ => middle.y.saturating_sub(1),
                };
                (x, y)
            }
        };
        let style: Style = if self.is_lit { canvas.accent.bold() } else { Role::Dim.into() };
        canvas.text((last_column + 1).saturating_sub(width), y, &self.text, style.on(Role::Background));
    }
}
