//! What is written on a board that is not a picture: glyphs, dots, brackets, signs and coordinates.

use ratatui::layout::{Margin, Rect};

use super::board::BoardView;
use super::figurine::Figurine;
use super::grid::Grid;
use super::marks::{Brackets, Surface};
use super::picture::{has_drawn_dots, mosaic_colour, mosaic_rows, mosaic_surface};
use super::scale::Rendering;
use super::{arrows, coordinates, squares};
use crate::games::chess::rules::{Cell, Colour as Army};
use crate::ui::picture::Point as Pixel;
use crate::ui::{Canvas, Colour, Look, Role, Style};

pub(super) fn draw(view: &BoardView, canvas: &mut Canvas, grid: &Grid) {
    if view.has_coordinates {
        coordinates::labels(view).iter().for_each(|label| label.write(canvas, view, grid));
    }
    view.cells.iter().for_each(|cell| write_contents(view, canvas, grid, cell));
    view.cells.iter().for_each(|cell| write_marks(view, canvas, grid, cell));
    for (figurine, centre) in view.moving(grid) {
        if grid.scale.rendering == Rendering::Mosaic {
            write_on_mosaic(canvas, grid, figurine, centre, Role::MosaicDark.into());
        } else {
            figurine.write(canvas, grid.character_at(centre));
        }
    }
}

/// The middle of a cell: its piece, a dot or its number.
fn write_contents(view: &BoardView, canvas: &mut Canvas, grid: &Grid, cell: Cell) {
    let (centre, marks, figurine) = (view.centre(grid, cell), &view.marks, view.standing(cell));
    let (at, is_mosaic) = (grid.character_at(centre), grid.scale.rendering == Rendering::Mosaic);
    let has_dot = (marks.moves | marks.path).contains(cell);
    if grid.scale.rendering == Rendering::Letters && (figurine.is_some() || has_dot) {
        canvas.fill(Rect::new(at.x - 1, at.y, 3, 1), squares::colour(view, cell, canvas.look));
    }
    // A large dot would pass for a checker's glyph.
    let [dot, hollow_dot] =
        if view.variant.board().is_chequered() && !is_mosaic { ["•", "◦"] } else { ["●", "○"] };
    let colour = if is_mosaic { Role::SquareLight } else { Role::LegalMove };
    match figurine {
        Some(figurine) if is_mosaic => {
            write_on_mosaic(canvas, grid, figurine, centre, mosaic_colour(view, cell))
        }
        Some(figurine) => figurine.write(canvas, at),
        None if marks.path.contains(cell) => _ = canvas.text(at.x, at.y, hollow_dot, colour),
        None if has_dot && has_drawn_dots(grid.scale) => {}
        None if has_dot => _ = canvas.text(at.x, at.y, dot, colour),
        None => {
            if let Some(number) = view.number(cell).filter(|_| !marks.captures.contains(cell)) {
                let x = at.x + u16::from(grid.scale.columns().is_multiple_of(2)) + 1 - number.len() as u16;
                let faint = if is_mosaic {
                    Role::MosaicDark.mix(Role::SquareLight, 70)
                } else {
                    Role::SquareMark.mix(Role::SquareDark, 30)
                };
                canvas.text(x, at.y, &number, faint);
            }
        }
    }
}

fn write_on_mosaic(canvas: &mut Canvas, grid: &Grid, figurine: Figurine, centre: Pixel, bg: Colour) {
    match mosaic_rows(grid.scale) {
        2 => {
            let corner = grid.characters_around(centre).as_position();
            figurine.write_small_checker(canvas, corner, grid.scale.columns(), bg);
        }
        rows => figurine.write_token_letter(canvas, grid.character_at(centre), rows),
    }
}

/// Writes brackets from the cell's edges inwards, and then single signs in the places that are left.
fn write_marks(view: &BoardView, canvas: &mut Canvas, grid: &Grid, cell: Cell) {
    let sign = view.marks.sign(cell);
    let direction = view.inherited_direction(cell).or_else(|| arrows::direction_at(view, grid, cell));
    let arrow = direction.map(|direction| arrow(direction, canvas.look));
    let mut brackets = view.marks.brackets(cell, canvas.look).peekable();
    if brackets.peek().is_none() && sign.is_none() && arrow.is_none() {
        return;
    }
    let (middle, is_mosaic) =
        (grid.centre(view.board, view.orientation, cell), grid.scale.rendering == Rendering::Mosaic);
    let mut frame = frame(view, grid, cell);
    // On a mosaic, brackets must stand out from the silhouette that they touch.
    let is_deep =
        is_mosaic && mosaic_surface(view, cell) == Surface::MidTone && frame.width <= grid.scale.columns();
    let style = match view.standing(cell).map(|figurine| figurine.army) {
        _ if !is_deep => Role::SquareMark.bold(),
        Some(Army::White) => Role::ArmyBlack.bold(),
        _ => Role::ArmyWhite.bold(),
    };
    if let Some(outer) = brackets.next() {
        write_brackets(canvas, outer, frame, style);
        // Only a bare glyph leaves room inside the brackets. Elsewhere a sign takes a bracket's place.
        if !is_mosaic && frame.width > 3 {
            frame = frame.inner(Margin::new(1, 0));
            if let Some(inner) = brackets.next().filter(|_| sign.or(arrow).is_none() && frame.x < middle.x) {
                write_brackets(canvas, inner, Rect { y: middle.y, height: 1, ..frame }, style);
            }
        }
    }
    if let Some(sign) = sign {
        let is_warning = !view.marks.jumped.contains(cell) && !view.marks.is_merely_attacked(cell);
        let style = if is_warning { Role::ArmyWhite.on(Role::SquareThreat).bold() } else { style };
        canvas.tile(Rect::new(frame.right() - 1, frame.y, 1, 1), sign, style);
        if is_warning && view.marks.threats.contains(cell) {
            // A piece that can be won has a second sign: beside the first, or else across the piece from it.
            let x = if frame.right() - 2 > middle.x && !is_mosaic { frame.right() - 2 } else { frame.x };
            canvas.tile(Rect::new(x, frame.y, 1, 1), sign, style);
        }
    }
    if let Some(arrow) = arrow {
        let is_bare = view.standing(cell).is_none() && view.number(cell).is_none();
        let (x, y) = if is_bare { middle.into() } else { (frame.x.min(middle.x - 1), frame.y) };
        canvas.tile(Rect::new(x, y, 1, 1), arrow, style);
    }
}

/// The characters along whose sides a cell's brackets run.
fn frame(view: &BoardView, grid: &Grid, cell: Cell) -> Rect {
    let (centre, scale) = (view.centre(grid, cell), grid.scale);
    let whole = grid.characters_around(centre);
    let row = Rect { y: grid.character_at(centre).y, height: 1, ..whole };
    match scale.rendering {
        Rendering::Glyphs if scale.rows() == 2 => row,
        _ if scale.is_hexagonal() => row.inner(Margin::new(1, 0)),
        // The smallest checker fills its square, and the squares beside it are always empty.
        Rendering::Mosaic if scale.columns() == 4 && view.standing(cell).is_some() => {
            Rect { x: whole.x.saturating_sub(1), width: whole.width + 2, ..whole }
        }
        Rendering::Letters if scale.rows() == 2 => row,
        _ => whole,
    }
}

fn write_brackets(canvas: &mut Canvas, brackets: Brackets, area: Rect, style: Style) {
    let (left, right) = (area.left(), area.right() - 1);
    let corners = brackets.corners.filter(|_| area.height > 1 && !canvas.look.ascii);
    let rows = match corners {
        Some([top, bottom]) => vec![(area.top(), top), (area.bottom() - 1, bottom)],
        None => vec![(area.y + (area.height - 1) / 2, brackets.sides)],
    };
    for (y, [open, close]) in rows {
        canvas.tile(Rect::new(left, y, 1, 1), open, style);
        canvas.tile(Rect::new(right, y, 1, 1), close, style);
    }
}

fn arrow(direction: (i32, i32), look: &Look) -> char {
    match direction {
        (-1, 0) => '←',
        (_, 0) => '→',
        (0, -1) => '↑',
        (0, _) => '↓',
        (_, -1) if look.ascii => '↑',
        _ if look.ascii => '↓',
        (-1, -1) => '↖',
        (_, -1) => '↗',
        (-1, _) => '↙',
        _ => '↘',
    }
}
