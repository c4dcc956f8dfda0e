//! The screen that playing, reviewing and editing share: heading, board, prompt and a side column.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position as Point, Rect, Size};

use super::coordinates::margins;
use super::grid::Grid;
use super::scale::{Rendering, Scale};
use crate::games::chess::rules::{Board, Shape};
use crate::text;
use crate::ui::{Canvas, Look, Role, Style, centred, right_of, take_bottom, take_top};

const RESULTS: Size = Size::new(32, 14);
const MAX_SIDE_WIDTH: u16 = 44;
const MIN_SIDE_WIDTH: u16 = 22;
const MAX_GAP: u16 = 3;
const SIDE_PROMPT_ROWS: u16 = 3;
/// The heading, a prompt of two rows, and a blank row next to each.
const ROWS_AROUND_BOARD: u16 = 5;
/// The rows of a game in a window of 80x24.
const STANDARD_HEIGHT: u16 = 23;

#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    /// One row, for `widgets::heading`.
    pub heading: Rect,
    pub grid: Grid,
    /// Two rows under the board, or three under the side column where the board needs every row.
    pub prompt: Rect,
    pub side: Rect,
    area: Rect,
}

/// The kind of message in the prompt, which sets its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Refusal,
}

impl BoardLayout {
    pub fn new(area: Rect, look: &Look, board: &Board) -> Self {
        // A picture can have any size, so it leaves rows to the heading and the prompt as the window grows.
        let extra_rows = area.height.saturating_sub(STANDARD_HEIGHT);
        let reserved = if look.has_pictures() { (extra_rows / 3).min(ROWS_AROUND_BOARD) } else { 0 };
        let beside = |side_width: u16| {
            Scale::largest(board, look, area.height / u16::from(board.ranks()), |scale| {
                let block = block_size(board, scale);
                block.width + 1 + side_width <= area.width && block.height + reserved <= area.height
            })
        };
        // Only a board that would otherwise be tiny may squeeze the results.
        let roomy = beside(RESULTS.width);
        let is_tiny = roomy.rendering != Rendering::Picture && roomy.rows() < 2;
        Self::at_scale(area, board, if is_tiny { beside(MIN_SIDE_WIDTH) } else { roomy })
    }

    /// The least area that holds this board and a side column, in any look.
    pub fn min_size(board: &Board) -> Size {
        let (files, ranks) = (u16::from(board.files()), u16::from(board.ranks()));
        let block = match board.shape() {
            Shape::Square => Size::new(3 + 3 * files, (ranks + 3).max(RESULTS.height)),
            Shape::Hexagonal => Size::new(2 + 4 * files + 1, 2 * ranks + 1),
        };
        Size::new(block.width + 1 + MIN_SIDE_WIDTH, block.height)
    }

    fn at_scale(area: Rect, board: &Board, scale: Scale) -> Self {
        let (block, margin) = (block_size(board, scale), margins(scale).left);
        let spare = area.width.saturating_sub(block.width);
        let gap = spare.saturating_sub(RESULTS.width + 1).clamp(1, MAX_GAP);
        let side_width = spare.saturating_sub(gap);
        let side_width = if side_width > RESULTS.width {
            (side_width - 2).clamp(RESULTS.width, MAX_SIDE_WIDTH)
        } else {
            side_width
        };
        let body = block.height.max(RESULTS.height.min(area.height.saturating_sub(2)));
        let all = centred(area, block.width + gap + side_width, body + ROWS_AROUND_BOARD);
        let spare_rows = all.height.saturating_sub(body);
        let row_from = |min_spare| Length(u16::from(spare_rows >= min_spare));
        let rows = [row_from(1), row_from(4), Length(body), row_from(5), Fill(1)];
        let [heading, _, body, _, prompt] = all.layout(&Layout::vertical(rows));
        let indented = |rect: Rect| right_of(rect, rect.x + margin);
        let heading = (spare_rows >= 1).then(|| indented(heading));
        let prompt = (spare_rows >= 3).then(|| indented(prompt));

        let corner = Point::new(body.x + margin, centred(body, 0, block.height).y);
        let mut side = right_of(body, body.right() - side_width);
        let heading = heading.unwrap_or_else(|| {
            let gap = u16::from(area.height >= STANDARD_HEIGHT);
            Rect { height: 1, ..take_top(&mut side, 1 + gap) }
        });
        let clear_of_right_edge =
            |rect: Rect| rect.intersection(Rect { width: area.width.saturating_sub(1), ..area });
        let prompt = prompt.unwrap_or_else(|| clear_of_right_edge(take_bottom(&mut side, SIDE_PROMPT_ROWS)));
        Self { heading, grid: Grid::new(board, scale, corner), prompt, side, area }
    }

    /// The side column, grown over the board's edge where that leaves it too little room.
    pub fn results_area(&self) -> Rect {
        let (width, height) = (self.side.width.max(RESULTS.width), self.side.height.max(RESULTS.height));
        Rect::new(self.side.right().saturating_sub(width), self.side.y, width, height).clamp(self.area)
    }

    /// Writes the line that says what is expected, or why something was refused.
    pub fn draw_prompt(&self, canvas: &mut Canvas, message: &str, tone: Tone) {
        let style: Style = match tone {
            Tone::Plain => Role::Text.into(),
            Tone::Good => Role::Good.into(),
            Tone::Refusal => Role::Bad.bold(),
        };
        let lines = text::wrap(message, self.prompt.width);
        for (index, row) in self.prompt.rows().enumerate().take(lines.len()) {
            let is_last = row.bottom() == self.prompt.bottom();
            canvas.text_in(
                row,
                &if is_last { lines[index..].join(" ") } else { lines[index].to_string() },
                style,
            );
        }
    }
}

/// The board with its coordinates.
fn block_size(board: &Board, scale: Scale) -> Size {
    let (cells, margins) = (scale.size((board.files(), board.ranks())), margins(scale));
    Size::new(margins.left + cells.width + margins.right, cells.height + margins.bottom)
}
