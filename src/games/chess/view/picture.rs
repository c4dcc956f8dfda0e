//! A board as a [`Picture`], at the screen's own resolution or as a mosaic.
//!
//! The empty board is one large drawing that never changes. Every piece, tint and mark is a small one, so
//! a move or a step of the cursor sends little to the terminal.

use ratatui::layout::Rect;

use super::arrows::ArrowMark;
use super::art::markers;
use super::board::BoardView;
use super::coordinates;
use super::grid::Grid;
use super::marks::Surface;
use super::scale::{FRAME, MIN_SILHOUETTE_ROWS, Rendering, Scale};
use crate::games::chess::rules::{Cell, Colour as Army};
use crate::ui::picture::{Bounds, Drawing, Lettering, Picture, Point, Shape};
use crate::ui::{Canvas, Colour, Look, Role};

/// How much of a hexagon's height a piece's box takes. Any more would reach over the slanted sides.
const PIECE_IN_HEXAGON: f32 = 0.92;

/// A picture under construction. Its positions are the grid's, which count from the screen's corner.
struct Layers<'a> {
    view: &'a BoardView<'a>,
    grid: &'a Grid,
    picture: Picture,
    /// The picture's top left corner.
    corner: Point,
}

pub(super) fn draw(view: &BoardView, canvas: &mut Canvas, grid: &Grid) {
    let area = if view.has_coordinates { coordinates::area(grid) } else { grid.area };
    let mut layers = Layers::new(view, grid, canvas.look, area);
    layers.add_empty_board();
    view.cells.iter().for_each(|cell| layers.add_tint(cell));
    if view.has_coordinates {
        layers.add_coordinates(canvas.accent);
    }
    view.cells.iter().for_each(|cell| layers.add_contents(cell));
    layers.add_cursor();
    view.cells.iter().for_each(|cell| layers.add_badges(cell));
    layers.add_arrows();
    for (figurine, centre) in view.moving(grid) {
        layers.add_at(&figurine.drawing(), centre);
    }
    canvas.picture(&layers.picture);
}

/// Draws the cells, the silhouettes and the dots. Everything finer is written over them as text.
pub(super) fn draw_mosaic(view: &BoardView, canvas: &mut Canvas, grid: &Grid) {
    let (mut layers, look) = (Layers::new(view, grid, canvas.look, grid.area), canvas.look);
    // Cells that are alike share a drawing, so their blocks are worked out only once.
    view.cells.iter().for_each(|cell| layers.fill_cell(cell, mosaic_colour(view, cell)));
    let rows = mosaic_rows(grid.scale);
    if rows < MIN_SILHOUETTE_ROWS {
        return canvas.picture(&layers.picture);
    }
    for cell in view.cells {
        let centre = layers.centre(cell);
        if let Some(figurine) = view.standing(cell) {
            figurine.place_silhouette(&mut layers.picture, look, centre, rows, mosaic_colour(view, cell));
        } else if view.marks.moves.contains(cell) && has_drawn_dots(grid.scale) {
            layers.add(&markers::dot(Role::SquareLight, 16.0), cell);
        }
    }
    for (figurine, centre) in view.moving(grid) {
        let centre = layers.local(centre);
        figurine.place_silhouette(&mut layers.picture, look, centre, rows, Role::MosaicLight.into());
    }
    canvas.picture(&layers.picture);
}

/// The rows that a silhouette may take.
pub(super) fn mosaic_rows(scale: Scale) -> u16 {
    scale.rows() - u16::from(scale.is_hexagonal())
}

/// In a smaller mosaic a drawn dot would be a rectangle, so the dot is a character.
pub(super) fn has_drawn_dots(scale: Scale) -> bool {
    scale.rendering == Rendering::Mosaic && mosaic_rows(scale) >= 5
}

/// White silhouettes need middle-toned cells. Cells that no piece can reach, and those under a red piece, are light.
pub(super) fn mosaic_surface(view: &BoardView, cell: Cell) -> Surface {
    let figurine = view.standing(cell);
    let is_red = figurine.is_some_and(|figurine| figurine.army == Army::Red);
    let is_unused = figurine.is_none() && !view.board.playable().contains(cell);
    if is_red || is_unused { Surface::Light } else { Surface::MidTone }
}

pub(super) fn mosaic_colour(view: &BoardView, cell: Cell) -> Colour {
    mosaic_surface(view, cell).colour(view.board.shade(cell), view.marks.tint_in_text(cell))
}

impl<'a> Layers<'a> {
    fn new(view: &'a BoardView<'a>, grid: &'a Grid, look: &Look, area: Rect) -> Self {
        let pixels = grid.scale.font.pixels(area);
        Self {
            view,
            grid,
            picture: Picture::new(look, area),
            corner: (pixels.left as f32, pixels.top as f32),
        }
    }

    fn add_empty_board(&mut self) {
        let (view, scale, bounds) = (self.view, self.grid.scale, self.picture.bounds());
        let mut board = Drawing::new(bounds.width, bounds.height);
        // The cells cover the inner halves of these strokes, which leaves a frame and fills any seams.
        for cell in view.cells {
            let frame = Role::SquareDark.mix(Role::ArmyBlack, 35);
            board = board.stroke(outline(scale, self.centre(cell), 1.0), frame, 2.0 * FRAME);
        }
        for cell in view.cells {
            let (x, y) = self.centre(cell);
            board =
                board.fill(outline(scale, (x, y), 1.0), Surface::Light.colour(view.board.shade(cell), None));
            if let Some(text) = &view.number(cell) {
                let height = scale.height * 0.15;
                let inset = (0.45 * text.len() as f32 + 0.2) * height;
                let centre = (x - scale.width / 2.0 + inset, y - scale.height / 2.0 + 0.8 * height);
                board = Lettering { text, centre, height, weight: 0.14 }.add_to(board, Role::SquareMark);
            }
        }
        self.picture.place(&board, bounds);
    }

    fn add_tint(&mut self, cell: Cell) {
        if let Some(tint) = self.view.marks.tint_in_picture(cell) {
            self.fill_cell(cell, Surface::Light.colour(self.view.board.shade(cell), Some(tint)));
        }
    }

    fn add_coordinates(&mut self, accent: Role) {
        let font = self.grid.scale.font;
        let (width, height) = (3.0 * f32::from(font.width), f32::from(font.height));
        for label in coordinates::labels(self.view) {
            let (colour, weight) = if label.is_lit { (accent, 0.21) } else { (Role::Dim, 0.13) };
            let centre = (width / 2.0, height * 0.45);
            let lettering = Lettering { text: &label.text, centre, height: height * 0.52, weight };
            let drawing = lettering.add_to(Drawing::new(width, height), colour);
            self.place(&drawing, self.local(label.pixel_centre(self.view, self.grid)), (width, height));
        }
    }

    fn add_contents(&mut self, cell: Cell) {
        let (marks, figurine) = (&self.view.marks, self.view.standing(cell));
        if marks.checks.contains(cell) {
            self.add(&markers::glow(), cell);
        }
        if marks.captures.contains(cell) {
            self.add(&markers::ring(Role::LegalMove), cell);
        } else if marks.origins_to_choose.contains(cell) {
            self.add(&markers::ring(Role::SquareSelected), cell);
        }
        match figurine {
            Some(figurine) => self.add(&figurine.drawing(), cell),
            None if marks.path.contains(cell) => self.add(&markers::hollow_dot(), cell),
            None if marks.moves.contains(cell) => self.add(&markers::dot(Role::LegalMove, 14.0), cell),
            None if marks.jumped.contains(cell) => self.add(&markers::cross(), cell),
            None => {}
        }
    }

    fn add_cursor(&mut self) {
        let (Some(cell), scale) = (self.view.marks.cursor, self.grid.scale) else { return };
        if scale.is_hexagonal() {
            let shape = outline(scale, (scale.width / 2.0, scale.height / 2.0), 0.92);
            let cursor =
                Drawing::new(scale.width, scale.height).stroke(shape, Role::SquareMark, 0.08 * scale.height);
            self.place(&cursor, self.centre(cell), (scale.width, scale.height));
        } else {
            self.add(&markers::square_cursor(), cell);
        }
    }

    fn add_badges(&mut self, cell: Cell) {
        if self.view.standing(cell).is_none() {
            return;
        }
        let sign = self.view.marks.sign(cell);
        if sign == Some('!') && self.view.marks.is_merely_attacked(cell) {
            self.add(&markers::attack_badge(), cell);
        } else if let Some(sign) = sign {
            self.add(&markers::warning_badge(sign), cell);
        }
        if let Some((right, down)) = self.view.inherited_direction(cell) {
            // Armies sit a third of a circle apart, so a slanted way is 60 degrees from the level.
            let degrees = (down as f32 * 3f32.sqrt()).atan2(right as f32).to_degrees();
            self.add(&markers::direction_badge(degrees), cell);
        }
    }

    fn add_arrows(&mut self) {
        let marks = &self.view.marks;
        let hint = marks.hint.filter(|hint| !hint.is_pass());
        let hint = hint.map(|hint| ArrowMark { from: hint.from, to: hint.to, colour: Role::SquareHint });
        for ArrowMark { from, to, colour } in marks.arrows().rev().chain(hint) {
            // A checker's jumps can lead back to where they began.
            if from == to {
                self.add(&markers::ring(colour), to);
            } else {
                let arrow =
                    markers::arrow(self.centre(from), self.centre(to), self.grid.scale.height, colour);
                self.picture.overlay(&arrow);
            }
        }
    }

    fn fill_cell(&mut self, cell: Cell, colour: Colour) {
        let scale @ Scale { width, height, .. } = self.grid.scale;
        let drawing =
            Drawing::new(width, height).fill(outline(scale, (width / 2.0, height / 2.0), 1.0), colour);
        self.picture.place(&drawing, Bounds::around(self.centre(cell), width, height));
    }

    /// Adds a piece or a marker on a cell.
    fn add(&mut self, drawing: &Drawing, cell: Cell) {
        self.add_at(drawing, self.view.centre(self.grid, cell));
    }

    fn add_at(&mut self, drawing: &Drawing, centre: Point) {
        let scale = self.grid.scale;
        let side =
            if scale.is_hexagonal() { (scale.height * PIECE_IN_HEXAGON).round() } else { scale.height };
        self.place(drawing, self.local(centre), (side, side));
    }

    fn place(&mut self, drawing: &Drawing, centre: Point, (width, height): Point) {
        self.picture.place(drawing, Bounds::around(centre, width, height));
    }

    fn centre(&self, cell: Cell) -> Point {
        self.local(self.view.centre(self.grid, cell))
    }

    fn local(&self, (x, y): Point) -> Point {
        (x - self.corner.0, y - self.corner.1)
    }
}

/// A cell's outline round `centre`, scaled by `zoom`.
fn outline(scale: Scale, centre: Point, zoom: f32) -> Shape {
    Shape::polygon(scale.corners().map(|(x, y)| (centre.0 + x * zoom, centre.1 + y * zoom)))
}
