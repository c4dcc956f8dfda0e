//! Drawing one piece, at any size.

use ratatui::layout::Rect;

use super::{Effect, Lattice, Tint};
use crate::games::jigsaw::rules::{Cell, Cells};
use crate::ui::{Canvas, Role, Style};

/// The lines of an outline, and what stands in for it in a cell of two characters.
struct Edge {
    across: char,
    down: char,
    /// Top left, top right, bottom left, bottom right.
    corners: [char; 4],
    small: [char; 2],
}

const THIN: Edge =
    Edge { across: '─', down: '│', corners: ['╭', '╮', '╰', '╯'], small: ['█'; 2] };
const HEAVY: Edge =
    Edge { across: '━', down: '┃', corners: ['┏', '┓', '┗', '┛'], small: ['[', ']'] };
const DOUBLE: Edge =
    Edge { across: '═', down: '║', corners: ['╔', '╗', '╚', '╝'], small: ['✦', ' '] };
const DASHED: Edge = Edge { across: '╌', down: '╎', small: ['(', ')'], ..THIN };
const HEAVY_ASCII: Edge = Edge { across: '#', down: '#', corners: ['#'; 4], ..HEAVY };
const DASHED_ASCII: Edge = Edge { across: '.', down: ':', corners: ['.', '.', ':', ':'], ..DASHED };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceStyle {
    Fixed,
    /// In the player's hand.
    Loose,
    /// In the tray.
    Waiting,
    /// In the tray, but without room on the board, or out in the player's hand.
    Faint,
    /// Part of a row, column or box that is about to clear.
    Clearing,
    Hinted,
}

/// How a piece is drawn.
#[derive(Clone, Copy)]
pub struct Brush {
    pub lattice: Lattice,
    pub tint: Tint,
    pub style: PieceStyle,
    pub effect: Option<Effect>,
}

impl Brush {
    pub fn new(lattice: Lattice, tint: Tint, style: PieceStyle) -> Self {
        Self { lattice, tint, style, effect: None }
    }

    pub fn paint(&self, canvas: &mut Canvas, cells: Cells) {
        let edge = self.edge(canvas);
        for cell in cells.iter() {
            let Some(area) = self.lattice.rect(cell) else { continue };
            let style = self.style(canvas, cell);
            if self.lattice.scale > 1 {
                canvas.tile(area, ' ', style);
                outline(canvas, area, edge, style, |step| cells.contains(cell + step));
            } else {
                let glyphs: String = self.small_glyphs(edge).iter().collect();
                canvas.text(area.x, area.y, &glyphs, style);
            }
        }
    }

    fn edge(&self, canvas: &Canvas) -> &'static Edge {
        match self.style {
            PieceStyle::Fixed | PieceStyle::Waiting => &THIN,
            PieceStyle::Loose if canvas.look.ascii => &HEAVY_ASCII,
            PieceStyle::Loose => &HEAVY,
            PieceStyle::Clearing => &DOUBLE,
            PieceStyle::Faint | PieceStyle::Hinted if canvas.look.ascii => &DASHED_ASCII,
            PieceStyle::Faint | PieceStyle::Hinted => &DASHED,
        }
    }

    fn small_glyphs(&self, edge: &Edge) -> [char; 2] {
        match self.style {
            PieceStyle::Fixed => [self.tint.letter, ' '],
            PieceStyle::Faint => ['░'; 2],
            _ => edge.small,
        }
    }

    fn style(&self, canvas: &Canvas, cell: Cell) -> Style {
        let Tint { main, bg, .. } = self.tint;
        let bg = match self.effect.map_or(0, |effect| effect.glow(cell, canvas.now)) {
            0 => bg,
            glow => main.mix(Role::Flash, glow),
        };
        let engraved = Style::from(Role::OnBlock.mix(main, 50)).on(bg);
        match self.style {
            PieceStyle::Loose => Role::OnBlock.on(bg).bold().marked(),
            PieceStyle::Fixed if self.lattice.scale == 1 => engraved.marked(),
            PieceStyle::Waiting if self.lattice.scale == 1 => Style::from(bg).on(bg),
            PieceStyle::Fixed | PieceStyle::Waiting => engraved,
            PieceStyle::Faint | PieceStyle::Hinted if canvas.look.few_colours() => {
                Role::Ghost.on(Role::CellPlain)
            }
            PieceStyle::Faint => {
                Style::from(Role::Background.mix(main, 70)).on(Role::Background.mix(main, 35))
            }
            PieceStyle::Clearing if canvas.look.few_colours() => Role::OnBlock.on(Role::Clearing),
            PieceStyle::Clearing => Role::Yellow.on(Role::Clearing).bold(),
            PieceStyle::Hinted => Role::Text.on(Role::CellPlain.mix(main, 35)).bold(),
        }
    }
}

/// Draws one cell's share of the line that runs just inside a piece's edge.
fn outline(canvas: &mut Canvas, area: Rect, edge: &Edge, style: Style, goes_on: impl Fn(Cell) -> bool) {
    let rows = [(-1, area.y), (1, area.bottom() - 1)];
    let columns = [(-1, area.x), (1, area.right() - 1)];
    for (_, y) in rows.into_iter().filter(|&(step, _)| !goes_on(Cell::new(step, 0))) {
        canvas.tile(Rect { y, height: 1, ..area }, edge.across, style);
    }
    for (_, x) in columns.into_iter().filter(|&(step, _)| !goes_on(Cell::new(0, step))) {
        canvas.tile(Rect { x, width: 1, ..area }, edge.down, style);
    }
    for corner in 0..edge.corners.len() {
        let ((row, y), (column, x)) = (rows[corner / 2], columns[corner % 2]);
        let glyph = match [Cell::new(row, 0), Cell::new(0, column), Cell::new(row, column)].map(&goes_on) {
            [false, false, _] => edge.corners[corner],
            // An inner corner bends the opposite way.
            [true, true, false] => edge.corners[3 - corner],
            _ => continue,
        };
        canvas.tile(Rect::new(x, y, 1, 1), glyph, style);
    }
}

/// Covers each of `cells` with a cross in the colour of an overlap.
pub fn cross_out(canvas: &mut Canvas, lattice: Lattice, cells: Cells) {
    let style = Role::OnBlock.on(Role::Overlap).bold();
    for area in cells.iter().filter_map(|cell| lattice.rect(cell)) {
        canvas.tile(area, ' ', style);
        let (middle, last) = (area.x + lattice.scale, lattice.scale - 1);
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
