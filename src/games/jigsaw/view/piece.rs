//! Draws one piece, at any scale.

use ratatui::layout::Rect;

use super::{Effect, PieceColour, Viewport};
use crate::games::jigsaw::rules::{Cell, CellSet};
use crate::ui::{Canvas, Role, Style};

/// The lines of an outline, and what stands in for it in a cell of two characters.
struct Edge {
    horizontal: char,
    vertical: char,
    /// Top left, top right, bottom left, bottom right.
    corners: [char; 4],
    small: &'static str,
}

const THIN: Edge = Edge::new('─', '│', ['╭', '╮', '╰', '╯'], "▪ ");
const HEAVY: Edge = Edge::new('━', '┃', ['┏', '┓', '┗', '┛'], "[]");
const DOUBLE: Edge = Edge::new('═', '║', ['╔', '╗', '╚', '╝'], "✦ ");
const DASHED: Edge = Edge::new('╌', '╎', THIN.corners, "()");
const HEAVY_ASCII: Edge = Edge::new('#', '#', ['#'; 4], HEAVY.small);
const DASHED_ASCII: Edge = Edge::new('.', ':', ['.', '.', ':', ':'], DASHED.small);

impl Edge {
    const fn new(horizontal: char, vertical: char, corners: [char; 4], small: &'static str) -> Self {
        Self { horizontal, vertical, corners, small }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceStyle {
    Fixed,
    /// Selected.
    Loose,
    InTray,
    /// In the tray, but without room on the board, or the place of a piece that has been taken out.
    Faint,
    /// Part of a row, column or box that is about to clear.
    Clearing,
    Hinted,
}

/// How a piece is drawn.
#[derive(Clone, Copy)]
pub struct PiecePainter {
    pub viewport: Viewport,
    pub colour: PieceColour,
    pub style: PieceStyle,
    pub effect: Option<Effect>,
}

impl PiecePainter {
    pub fn new(viewport: Viewport, colour: PieceColour, style: PieceStyle) -> Self {
        Self { viewport, colour, style, effect: None }
    }

    pub fn paint(&self, canvas: &mut Canvas, cells: CellSet) {
        let edge = self.edge(canvas);
        for cell in cells.iter() {
            let Some(area) = self.viewport.rect(cell) else { continue };
            let style = self.style(canvas, cell);
            if self.style == PieceStyle::InTray && canvas.look.has_blocks() && !canvas.look.few_colours() {
                grid_cell(canvas, area, Style::from(Role::CellPlain).on(self.colour.bg));
            } else if self.viewport.scale > 1 {
                canvas.tile(area, ' ', style);
                outline(canvas, area, edge, style, |step| cells.contains(cell + step));
            } else {
                let glyphs = match self.style {
                    PieceStyle::Fixed => &format!("{} ", self.colour.letter),
                    PieceStyle::Faint => "░░",
                    _ => edge.small,
                };
                canvas.text(area.x, area.y, glyphs, style);
            }
        }
    }

    fn edge(&self, canvas: &Canvas) -> &'static Edge {
        match self.style {
            PieceStyle::Fixed | PieceStyle::InTray => &THIN,
            PieceStyle::Loose if canvas.look.ascii => &HEAVY_ASCII,
            PieceStyle::Loose => &HEAVY,
            PieceStyle::Clearing => &DOUBLE,
            PieceStyle::Faint | PieceStyle::Hinted if canvas.look.ascii => &DASHED_ASCII,
            PieceStyle::Faint | PieceStyle::Hinted => &DASHED,
        }
    }

    fn style(&self, canvas: &Canvas, cell: Cell) -> Style {
        let PieceColour { main, bg, .. } = self.colour;
        let bg = match self.effect.map_or(0, |effect| effect.glow(cell, canvas.now)) {
            // The selected piece has an outline in place of grid lines, so a chequer shows its cells.
            0 if self.style == PieceStyle::Loose
                && self.viewport.scale > 1
                && (cell.row + cell.column) % 2 == 1 =>
            {
                self.colour.shade
            }
            0 => bg,
            glow => main.mix(Role::Flash, glow),
        };
        let outlined = Style::from(Role::OnBlock.mix(main, 50)).on(bg);
        match self.style {
            PieceStyle::Loose => Role::OnBlock.on(bg).bold().marked(),
            PieceStyle::Fixed | PieceStyle::InTray if self.viewport.scale == 1 => outlined.marked(),

            PieceStyle::Fixed | PieceStyle::InTray => outlined,
            PieceStyle::Faint | PieceStyle::Hinted if canvas.look.few_colours() => {
                Role::Ghost.on(Role::CellPlain)
            }
            PieceStyle::Faint => Style::from(Role::CellPlain.mix(main, 70)).on(Role::CellPlain.mix(main, 35)),
            PieceStyle::Clearing if canvas.look.few_colours() => Role::OnBlock.on(Role::Clearing),
            PieceStyle::Clearing => Role::BlockYellow.on(Role::Clearing).bold(),
            PieceStyle::Hinted => Role::OnWell.on(Role::CellPlain.mix(Role::BlockGreen, 25)).bold(),
        }
    }
}

/// Fills a cell, with grid lines along its right and bottom edges.
pub fn grid_cell(canvas: &mut Canvas, area: Rect, style: Style) {
    for row in area.rows() {
        // A character cannot hold both an upright and a level edge, so the level one is an underline.
        let style = if row.bottom() == area.bottom() { style.underlined() } else { style };
        canvas.tile(row, ' ', style);
        canvas.text(row.right() - 1, row.y, "▕", style);
    }
}

/// Draws one cell's share of the line that runs just inside a piece's edge.
fn outline(canvas: &mut Canvas, area: Rect, edge: &Edge, style: Style, is_in_piece: impl Fn(Cell) -> bool) {
    let rows = [(-1, area.y), (1, area.bottom() - 1)];
    let columns = [(-1, area.x), (1, area.right() - 1)];
    for (_, y) in rows.into_iter().filter(|&(step, _)| !is_in_piece(Cell::new(step, 0))) {
        canvas.tile(Rect { y, height: 1, ..area }, edge.horizontal, style);
    }
    for (_, x) in columns.into_iter().filter(|&(step, _)| !is_in_piece(Cell::new(0, step))) {
        canvas.tile(Rect { x, width: 1, ..area }, edge.vertical, style);
    }
    for corner in 0..edge.corners.len() {
        let ((row, y), (column, x)) = (rows[corner / 2], columns[corner % 2]);
        let glyph = match [Cell::new(row, 0), Cell::new(0, column), Cell::new(row, column)].map(&is_in_piece)
        {
            [false, false, _] => edge.corners[corner],
            // An inner corner bends the opposite way.
            [true, true, false] => edge.corners[3 - corner],
            _ => continue,
        };
        canvas.tile(Rect::new(x, y, 1, 1), glyph, style);
    }
}

/// Covers each of `cells` with a cross in the colour of an overlap.
pub fn cross_out(canvas: &mut Canvas, viewport: Viewport, cells: CellSet) {
    let style = Role::OnBlock.on(Role::Overlap).bold();
    for area in cells.iter().filter_map(|cell| viewport.rect(cell)) {
        canvas.tile(area, ' ', style);
        let (middle, last) = (area.x + viewport.scale, viewport.scale - 1);
        for (row, y) in (0..).zip(area.top()..area.bottom()) {
            let reach = last.abs_diff(2 * row) / 2;
            let [left, right] = match (2 * row).cmp(&last) {
                std::cmp::Ordering::Less => ["╲", "╱"],
                std::cmp::Ordering::Equal => [">", "<"],
                std::cmp::Ordering::Greater => ["╱", "╲"],
            };
            canvas.text(middle - 1 - reach, y, left, style);
            canvas.text(middle + reach, y, right, style);
        }
    }
}
