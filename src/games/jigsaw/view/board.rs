//! Drawing the board, and the piece in the hand.

use ratatui::layout::Position;

use super::piece::cross_out;
use super::{Board, Brush, Effect, Held, Lattice, PieceStyle, Spot, Tint};
use crate::games::jigsaw::rules::{BOX, Cell};
use crate::ui::{Canvas, Role};

/// How much every other cell is shaded, so that cells can be counted without grid lines.
const CHEQUER_PERCENT: u8 = 4;

/// Draws the board with its pieces in `style`.
pub fn draw(canvas: &mut Canvas, lattice: Lattice, board: &Board, style: PieceStyle, effect: Option<Effect>) {
    for cell in board.grid.free().iter() {
        let is_tinted = board.boxed && (cell.row / BOX + cell.column / BOX) % 2 == 1;
        let glow = effect.map_or(0, |effect| effect.glow(cell, canvas.now));
        empty_cell(canvas, lattice, cell, if is_tinted { Role::CellTinted } else { Role::CellPlain }, glow);
    }
    let hatching = if canvas.look.few_colours() {
        Role::Ghost.on(Role::CellPlain)
    } else {
        Role::Dim.on(Role::Background.mix(Role::Text, 22))
    };
    for area in board.grid.blocked.iter().filter_map(|cell| lattice.rect(cell)) {
        canvas.tile(area, '╱', hatching);
    }
    for piece in &board.pieces {
        Brush { lattice, tint: piece.tint, style, effect }.paint(canvas, piece.cells);
    }
    Brush::new(lattice, Tint::LOOSE, PieceStyle::Clearing).paint(canvas, board.clearing);
}

pub fn empty_cell(canvas: &mut Canvas, lattice: Lattice, cell: Cell, role: Role, glow: u8) {
    let Some((area, Position { x, y })) = lattice.rect(cell).zip(lattice.middle(cell)) else { return };
    if glow > 0 {
        let style = Role::Text.on(role.mix(Role::Flash, glow));
        return canvas.tile(area, ' ', if glow > 50 { style.marked() } else { style });
    }
    let is_shaded = (cell.row + cell.column) % 2 == 1;
    canvas.fill(area, role.mix(Role::Text, if is_shaded { CHEQUER_PERCENT } else { 0 }));
    if canvas.look.few_colours() {
        canvas.text(x, y, if role == Role::CellTinted { "◦" } else { "·" }, Role::Ghost);
    }
}

/// The piece in the hand and the marks of a hint, which go over everything else.
pub fn draw_held(canvas: &mut Canvas, lattice: Lattice, board: &Board, held: Held) {
    Brush::new(lattice, held.tint, PieceStyle::Hinted).paint(canvas, board.hinted);
    let mut loose =
        |lattice| Brush::new(lattice, held.tint, PieceStyle::Loose).paint(canvas, held.shape.cells());
    match held.spot {
        Spot::Tray => {}
        Spot::Air(pointer, cell) => loose(Lattice::holding(cell, pointer, lattice.scale)),
        Spot::Board(corner) => {
            loose(lattice.starting_at(corner));
            cross_out(
                canvas,
                lattice,
                held.shape.at(corner).cells() & (board.grid.filled | board.grid.blocked),
            );
        }
    }
    for Position { x, y } in board.blamed.iter().filter_map(|cell| lattice.middle(cell)) {
        canvas.text(x, y, "!!", Role::OnAccent.on(Role::Bad).bold());
    }
}
