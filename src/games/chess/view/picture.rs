//! A board with its pieces and marks, in any variant, view, size and look.

use ratatui::layout::{Margin, Position as Point, Rect, Size};

use super::coordinates::Coordinates;
use super::figurine::Figurine;
use super::grid::{Grid, Origin};
use super::marks::{Brackets, Marks};
use super::squares;
use crate::games::chess::rules::{
    Bitboard, Board, Cell, Letters, Orientation, Piece, Position, Setup, Variant,
};
use crate::ui::widgets::Pixels;
use crate::ui::{Canvas, Colour, Look, Role, Style};

/// Cells at least this many pixels high have room for a sprite between brackets.
const MIN_SPRITE_HEIGHT: u16 = 6;

pub struct BoardPicture<'a> {
    pub variant: &'a Variant,
    /// The variant's own, except in a diagram.
    pub board: &'a Board,
    /// The cells that are drawn.
    pub cells: Bitboard,
    /// Need not be playable, so a piece can be shown in the middle of a multi-jump.
    pub pieces: Setup,
    pub view: Orientation,
    pub letters: Letters,
    pub marks: Marks,
    pub drag: Option<Drag>,
    pub has_coordinates: bool,
}

/// A piece held by the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag {
    pub from: Cell,
    pub pointer: Point,
}

impl<'a> BoardPicture<'a> {
    /// An unmarked picture, whose fields can then be set.
    pub fn new(variant: &'a Variant, position: &Position, view: Orientation, letters: Letters) -> Self {
        Self::of_setup(variant, Setup::of(position), view, letters)
    }

    pub fn of_setup(variant: &'a Variant, pieces: Setup, view: Orientation, letters: Letters) -> Self {
        let (board, marks) = (variant.board(), Marks::default());
        Self {
            variant,
            board,
            cells: board.cells(),
            pieces,
            view,
            letters,
            marks,
            drag: None,
            has_coordinates: true,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, grid: &Grid) {
        if grid.scale.half_blocks {
            self.paint(canvas.look, grid).draw(canvas, grid.area.x, grid.area.y);
        } else {
            self.write_cells(canvas, grid);
        }
        if self.has_coordinates {
            Coordinates { board: self.board, grid, view: self.view, cursor: self.marks.cursor }.draw(canvas);
        }
        self.cells.iter().for_each(|cell| self.write_contents(canvas, grid, cell));
        self.cells.iter().for_each(|cell| self.write_signs(canvas, grid, cell));
        if let Some((figurine, pointer)) = self.dragged(grid) {
            write_piece(canvas, grid, figurine, pointer);
        }
    }

    /// Everything that is made of pixels.
    fn paint(&self, look: &Look, grid: &Grid) -> Pixels {
        let mut pixels = Pixels::new(grid.area.width.into(), 2 * usize::from(grid.area.height));
        for cell in self.cells {
            let origin = self.origin(grid, cell);
            squares::paint(&mut pixels, grid, origin, self.bg(cell));
            if let Some(figurine) = self.figurine(cell) {
                figurine.paint(&mut pixels, sprite_area(grid, origin), look);
            } else if self.has_dot(cell) && grid.scale.height > MIN_SPRITE_HEIGHT {
                paint_dot(&mut pixels, sprite_area(grid, origin), self.marks.path.contains(cell));
            }
        }
        if let Some((figurine, pointer)) = self.dragged(grid) {
            let left = (pointer.x - grid.area.x).saturating_sub(grid.scale.width() / 2);
            let top = (2 * (pointer.y - grid.area.y) + 1).saturating_sub(grid.scale.height / 2);
            figurine.paint(&mut pixels, sprite_area(grid, Origin { left, top }), look);
        }
        pixels
    }

    fn write_cells(&self, canvas: &mut Canvas, grid: &Grid) {
        if grid.scale.is_hexagonal() {
            self.cells.iter().for_each(|cell| squares::top_edge(canvas, grid, self.origin(grid, cell)));
        }
        for cell in self.cells {
            squares::write(canvas, grid, self.origin(grid, cell), self.board.shade(cell), self.bg(cell));
        }
    }

    /// The middle of a cell: its piece, a dot or its number.
    fn write_contents(&self, canvas: &mut Canvas, grid: &Grid, cell: Cell) {
        let (middle, bg) = (grid.centre(self.board, self.view, cell), self.bg(cell));
        let figurine = self.figurine(cell);
        if canvas.look.monochrome() && (figurine.is_some() || self.has_dot(cell)) {
            canvas.fill(Rect::new(middle.x - 1, middle.y, 3, 1), bg);
        }
        if let Some(figurine) = figurine {
            write_piece(canvas, grid, figurine, middle);
        } else if self.has_dot(cell) {
            if !grid.scale.half_blocks || grid.scale.height <= MIN_SPRITE_HEIGHT {
                let dot = match self.marks.path.contains(cell) {
                    true => "○",
                    // In the smallest cells a full dot would pass for a checker.
                    false if grid.scale.height == 2 => "•",
                    false => "●",
                };
                canvas.text(middle.x, middle.y, dot, Role::LegalMove.on(bg));
            }
        } else if self.has_coordinates
            && self.board.is_numbered()
            && (self.board.playable() - self.marks.captures).contains(cell)
        {
            let name = self.board.name(cell);
            let x = middle.x + u16::from(grid.scale.pitch == 4) + 1 - name.len() as u16;
            canvas.text(x, middle.y, &name, Role::SquareLight.mix(Role::SquareMark, 15));
        }
    }

    /// Brackets from the cell's edges inwards, then single signs in the places that are left.
    fn write_signs(&self, canvas: &mut Canvas, grid: &Grid, cell: Cell) {
        let direction_arrow =
            self.pieces.piece_at(cell).and_then(|piece| self.direction_arrow(piece, canvas.look));
        let signs = [self.marks.sign(cell), direction_arrow];
        let mut all_brackets = self.marks.brackets(cell, canvas.look);
        let outer = all_brackets.next();
        if outer.is_none() && signs == [None; 2] {
            return;
        }
        let (origin, style) = (self.origin(grid, cell), Role::SquareMark.on(self.bg(cell)).bold());
        let (middle, sprite_area) = (grid.middle(origin), sprite_area(grid, origin));
        let is_drawn = self
            .figurine(cell)
            .is_some_and(|figurine| figurine.has_sprite(sprite_area.as_size(), canvas.look));
        let mut frame = frame(grid, origin, is_drawn);
        if let Some(brackets) = outer {
            write_brackets(canvas, brackets, frame, style);
        }
        // Inside the brackets, only a glyph leaves room. Beside a sprite, a sign takes a bracket's place.
        if outer.is_some() && !is_drawn && frame.width > 3 {
            frame = frame.inner(Margin::new(1, 0));
            if let Some(inner) = all_brackets.next().filter(|_| signs == [None; 2] && frame.x < middle.x) {
                write_brackets(canvas, inner, Rect { y: middle.y, height: 1, ..frame }, style);
            }
        }
        for (sign, x) in signs.into_iter().zip([frame.right() - 1, frame.x.min(middle.x - 1)]) {
            if let Some(sign) = sign {
                canvas.tile(Rect::new(x, frame.y, 1, 1), sign, style);
            }
        }
    }

    /// A pawn inherited from another army keeps its direction, so an arrow points to where it promotes.
    fn direction_arrow(&self, piece: Piece, look: &Look) -> Option<char> {
        if piece.army == piece.owner {
            return None;
        }
        let goal =
            self.variant.promotion_cells(piece.army).iter().map(|cell| self.board.place(cell, self.view));
        let (right, down) = goal.fold((0, 0), |(right, down), place| {
            let right = right + 2 * i32::from(place.column) + 1 - i32::from(self.board.files());
            (right, down + i32::from(place.half_row) + 1 - i32::from(self.board.ranks()))
        });
        Some(match (right.signum(), down.signum()) {
            (-1, 0) => '←',
            (_, 0) => '→',
            (_, -1) if look.ascii => '↑',
            _ if look.ascii => '↓',
            (-1, -1) => '↖',
            (_, -1) => '↗',
            (-1, _) => '↙',
            _ => '↘',
        })
    }

    fn figurine(&self, cell: Cell) -> Option<Figurine<'a>> {
        let is_faded = self.marks.jumped.contains(cell) || self.drag.is_some_and(|drag| drag.from == cell);
        Some(Figurine::new(self.variant, self.pieces.piece_at(cell)?, self.letters).faded(is_faded))
    }

    fn dragged(&self, grid: &Grid) -> Option<(Figurine<'a>, Point)> {
        let drag = self.drag.filter(|drag| grid.area.contains(drag.pointer))?;
        Some((self.figurine(drag.from)?.faded(false), drag.pointer))
    }

    fn has_dot(&self, cell: Cell) -> bool {
        (self.marks.moves | self.marks.path).contains(cell)
    }

    fn bg(&self, cell: Cell) -> Colour {
        self.marks.bg(cell, self.board.shade(cell))
    }

    fn origin(&self, grid: &Grid, cell: Cell) -> Origin {
        grid.origin(self.board, self.view, cell)
    }
}

/// The pixels of a cell that a sprite may cover. A large square keeps its sides free for brackets.
fn sprite_area(grid: &Grid, origin: Origin) -> Rect {
    let scale = grid.scale;
    let size = if scale.is_hexagonal() {
        Size::new(scale.width_at(1), scale.height - 2)
    } else if scale.height < MIN_SPRITE_HEIGHT {
        Size::new(scale.pitch, scale.height)
    } else {
        Size::new(scale.pitch - 2, scale.height)
    };
    Rect::new(
        origin.left + (scale.width() - size.width) / 2,
        origin.top + (scale.height - size.height) / 2,
        size.width,
        size.height,
    )
}

/// The columns and rows along whose sides a cell's brackets run.
fn frame(grid: &Grid, origin: Origin, has_sprite: bool) -> Rect {
    let span = grid.middle_span(origin);
    let row = Rect::new(grid.area.x + span.start, grid.middle(origin).y, span.len() as u16, 1);
    match grid.scale {
        scale if scale.is_hexagonal() => row,
        scale if scale.height >= MIN_SPRITE_HEIGHT => {
            Rect { y: grid.area.y + origin.top / 2, height: scale.height / 2, ..row }
        }
        // A small checker fills its square, and the squares beside it are always empty.
        _ if has_sprite => Rect { x: row.x.saturating_sub(1), width: row.width + 2, ..row },
        _ => row,
    }
}

/// Writes what a piece needs beyond pixels: its glyph, or the letter on its token.
fn write_piece(canvas: &mut Canvas, grid: &Grid, figurine: Figurine, middle: Point) {
    let sprite_area = sprite_area(grid, Origin { left: 0, top: 0 }).as_size();
    if figurine.has_sprite(sprite_area, canvas.look) {
        figurine.write_token_letter(canvas, middle, sprite_area);
    } else {
        figurine.write(canvas, middle);
    }
}

fn paint_dot(pixels: &mut Pixels, sprite_area: Rect, is_hollow: bool) {
    let dot: &[&str] = match (sprite_area.height >= 10, is_hollow) {
        (true, false) => &[".###.", "#####", "#####", ".###."],
        (false, false) => &["###", "###"],
        (_, true) => &[".###.", "#...#", "#...#", ".###."],
    };
    let x = usize::from(sprite_area.x) + (usize::from(sprite_area.width) - dot[0].len()) / 2;
    let y = usize::from(sprite_area.y) + (usize::from(sprite_area.height) - dot.len()).div_ceil(2);
    pixels.stamp(x, y, dot, 1, Role::LegalMove.mix(Role::SquareCapture, 35));
}

/// Writes brackets on the left and right edges of `area`.
fn write_brackets(canvas: &mut Canvas, brackets: Brackets, area: Rect, style: Style) {
    for (side, x) in [area.left(), area.right() - 1].into_iter().enumerate() {
        let row = |y| Rect::new(x, y, 1, 1);
        match brackets.tall.filter(|_| area.height > 1 && !canvas.look.ascii) {
            Some(tall) => {
                let [top, middle, bottom] = tall[side];
                canvas.tile(Rect { x, width: 1, ..area }, middle, style);
                canvas.tile(row(area.top()), top, style);
                canvas.tile(row(area.bottom() - 1), bottom, style);
            }
            None => canvas.tile(row(area.y + (area.height - 1) / 2), brackets.plain[side], style),
        }
    }
}
