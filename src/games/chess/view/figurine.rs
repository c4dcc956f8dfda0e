//! One piece as it is shown: a drawing, a silhouette, a glyph or a letter.

use ratatui::layout::{Position as Point, Rect};

use super::art::pieces::{self, Design, Part};
use super::art::{self, Sprite};
use crate::games::chess::rules::{Colour as Army, Letters, Piece, PieceKind, PieceType, Variant};
use crate::ui::picture::{Bounds, Drawing, Lettering, Paint, Picture, Point as Pixel, Shape};
use crate::ui::{Canvas, Colour, Look, Role, Style};

/// A player's piece that has the name of one of these gets its shape.
const FAIRY_DESIGNS: [&Design; 3] = [&pieces::MINER, &pieces::FALCONER, &pieces::ENVOY];
const OUTLINE_WIDTH: f32 = 3.4;

#[derive(Clone, Copy, Debug)]
pub struct Figurine<'a> {
    kind: &'a PieceKind,
    pub(super) army: Army,
    letters: Letters,
    is_faded: bool,
}

impl<'a> Figurine<'a> {
    pub fn new(variant: &'a Variant, piece: Piece, letters: Letters) -> Self {
        Self { kind: variant.kind(piece.kind), army: variant.colour(piece.owner), letters, is_faded: false }
    }

    pub(super) fn faded(self, is_faded: bool) -> Self {
        Self { is_faded, ..self }
    }

    /// The piece in a square, for a picture at the screen's own resolution.
    pub(super) fn drawing(&self) -> Drawing {
        let (white, black) = (Role::ArmyWhite, Role::ArmyBlack);
        let (body, detail): (Colour, Colour) = match self.army {
            Army::White => (white.into(), black.into()),
            // Lighter than its outline, so that its parts can be seen.
            Army::Black => (black.mix(white, 17), white.mix(black, 10)),
            Army::Red => (Role::ArmyRed.into(), white.mix(black, 3)),
        };
        let parts = self.design().unwrap_or(&pieces::TOKEN).parts;
        let mut drawing = parts.iter().fold(art::blank(), |drawing, &part| match part {
            Part::Body(path) => {
                drawing.fill(Shape::svg(path), body).stroke(Shape::svg(path), black, OUTLINE_WIDTH)
            }
            Part::Line(path) => drawing.stroke(Shape::svg(path), detail, 3.0),
            Part::Groove(path) => drawing.stroke(Shape::svg(path), Paint::translucent(detail, 40), 2.5),
            Part::Spot(path) => drawing.fill(Shape::svg(path), detail),
            Part::Crown(path) => {
                drawing.fill(Shape::svg(path), Role::Crown).stroke(Shape::svg(path), black, 2.5)
            }
        });
        if self.design().is_none() {
            let text = &self.letter().to_string();
            drawing =
                Lettering { text, centre: (50.0, 41.0), height: 31.0, weight: 0.2 }.add_to(drawing, detail);
        }
        drawing.opacity(if self.is_faded { 40 } else { 100 })
    }

    /// Places it in one colour on `bg`, for a mosaic in which a square is `rows` high.
    pub(super) fn place_silhouette(
        &self,
        picture: &mut Picture,
        look: &Look,
        centre: Pixel,
        rows: u16,
        bg: Colour,
    ) {
        let (font, colour) = (look.graphics.cell, self.colour());
        let Some(sprite) = self.sprite(look, rows) else {
            let side = f32::from(rows) * f32::from(font.height);
            return picture.place(&self.silhouette(bg), Bounds::around(centre, side, side));
        };
        // A token is centred on the character that holds its letter.
        let column = f32::from(font.width);
        let x = if self.design().is_none() { ((centre.0 / column).ceil() - 0.5) * column } else { centre.0 };
        sprite.place(picture, font, (x, centre.1), colour);
    }

    /// Writes the letter of a token whose silhouette is too small to hold a drawn one.
    pub(super) fn write_token_letter(&self, canvas: &mut Canvas, at: Point, rows: u16) {
        if self.design().is_none() && self.sprite(canvas.look, rows).is_some() {
            canvas.text(at.x, at.y, &self.letter().to_string(), self.letter_style());
        }
    }

    /// Writes a checker in two rows. Eighth blocks make it rounder than any mosaic of that size.
    pub(super) fn write_small_checker(
        &self,
        canvas: &mut Canvas,
        Point { x, y }: Point,
        columns: u16,
        bg: Colour,
    ) {
        let (style, middle) = (Style::from(self.colour()), usize::from(columns - 2));
        if self.kind.piece_type == PieceType::CheckersKing {
            canvas.text(x, y, if middle == 2 { "▐▟▙▌" } else { "▐▄█▄▌" }, Role::Crown);
        } else {
            canvas.text(x, y, &format!("▗{}▖", "▆".repeat(middle)), style);
        }
        canvas.text(x, y + 1, &format!("▝{}▘", " ".repeat(middle)), style);
        // Unicode's older blocks have no upper three quarters, so this is a lower quarter in reverse.
        canvas.text(x + 1, y + 1, &"▂".repeat(middle), Style::from(bg).on(self.colour()));
    }

    /// Writes it as one character. As in print, White is outlined and Black filled. What has no such pair of
    /// glyphs stands on a plate of its army's colour, three columns wide.
    pub fn write(&self, canvas: &mut Canvas, at: Point) {
        let glyphs = self.glyphs().filter(|_| canvas.look.has_blocks());
        let ink =
            if self.is_faded { Role::ArmyBlack.mix(Role::SquareDark, 50) } else { Role::ArmyBlack.into() };
        let (symbol, style) = match (glyphs, self.army) {
            (Some([outlined, _]), Army::White) => (outlined.into(), Style::from(ink)),
            (Some([_, filled]), Army::Black) => (filled.into(), Style::from(ink)),
            // White's capitals need no plate where Black's letters are lower case.
            (None, Army::White) if !canvas.look.has_blocks() => {
                (self.character(canvas.look).to_string(), Style::from(ink).bold())
            }
            _ => {
                self.draw_plate(canvas, at);
                match glyphs {
                    Some([_, filled]) => (filled.into(), Role::ArmyWhite.on(self.colour())),
                    None => (self.character(canvas.look).to_string(), self.letter_style()),
                }
            }
        };
        canvas.text(at.x, at.y, &symbol, style);
    }

    fn draw_plate(&self, canvas: &mut Canvas, at: Point) {
        let left = at.x.saturating_sub(1);
        if canvas.look.has_blocks() {
            canvas.text(left, at.y, "▐ ▌", self.colour());
        } else {
            canvas.tile(Rect::new(left, at.y, 3, 1), ' ', self.letter_style());
        }
    }

    fn letter_style(&self) -> Style {
        let ink = if self.army == Army::White { Role::ArmyBlack } else { Role::ArmyWhite };
        let style = ink.on(self.colour()).bold();
        if self.army == Army::Red { style.marked() } else { style }
    }

    /// Details are cut out in the colour of the square. A token is only its letter, on a base.
    fn silhouette(&self, bg: Colour) -> Drawing {
        let colour = self.colour();
        let parts = self.design().map_or(&[pieces::BASE][..], |design| design.parts);
        let drawing = parts.iter().fold(art::blank(), |drawing, &part| match part {
            Part::Body(path) => {
                drawing.fill(Shape::svg(path), colour).stroke(Shape::svg(path), colour, OUTLINE_WIDTH)
            }
            Part::Spot(path) | Part::Crown(path) => {
                drawing.fill(Shape::svg(path), bg).stroke(Shape::svg(path), bg, 2.0)
            }
            Part::Line(_) | Part::Groove(_) => drawing,
        });
        if self.design().is_some() {
            return drawing;
        }
        let text = &self.letter().to_string();
        Lettering { text, centre: (50.0, 40.0), height: 50.0, weight: 0.24 }.add_to(drawing, colour)
    }

    fn sprite(&self, look: &Look, rows: u16) -> Option<&'static Sprite> {
        Sprite::find(self.design().unwrap_or(&pieces::TOKEN).name, look.graphics.resolution, rows)
    }

    /// `None` for a piece that is shown by its letter.
    fn design(&self) -> Option<&'static Design> {
        Some(match self.kind.piece_type {
            PieceType::Pawn => &pieces::PAWN,
            PieceType::Man => &pieces::MAN,
            PieceType::CheckersKing => &pieces::CROWNED,
            _ if self.letters == Letters::Serbian => return None,
            PieceType::King => &pieces::KING,
            PieceType::Queen => &pieces::QUEEN,
            PieceType::Rook => &pieces::ROOK,
            PieceType::Bishop => &pieces::BISHOP,
            PieceType::Knight => &pieces::KNIGHT,
            PieceType::Fairy => {
                return FAIRY_DESIGNS
                    .into_iter()
                    .find(|design| design.name.eq_ignore_ascii_case(&self.kind.name));
            }
        })
    }

    /// The outlined and the filled glyph.
    fn glyphs(&self) -> Option<[&'static str; 2]> {
        self.design()?;
        Some(match self.kind.piece_type {
            PieceType::King | PieceType::CheckersKing => ["♔", "♚"],
            PieceType::Queen => ["♕", "♛"],
            PieceType::Rook => ["♖", "♜"],
            PieceType::Bishop => ["♗", "♝"],
            PieceType::Knight => ["♘", "♞"],
            // The variation selector keeps the filled pawn from becoming an emoji.
            PieceType::Pawn => ["♙", "♟\u{fe0e}"],
            PieceType::Man => ["○", "●"],
            PieceType::Fairy => return None,
        })
    }

    fn character(&self, look: &Look) -> char {
        match (self.kind.piece_type, self.army == Army::Black) {
            (PieceType::Man, false) => 'o',
            (PieceType::Man, true) => 'x',
            (PieceType::CheckersKing, false) => 'O',
            (PieceType::CheckersKing, true) => 'X',
            (_, true) if !look.has_blocks() => self.letter().to_ascii_lowercase(),
            _ => self.letter(),
        }
    }

    fn letter(&self) -> char {
        self.kind.letter_in(self.letters)
    }

    fn colour(&self) -> Colour {
        let army = match self.army {
            Army::White => Role::ArmyWhite,
            Army::Black => Role::ArmyBlack,
            Army::Red => Role::ArmyRed,
        };
        // At no more than half, a blend keeps the army's own colour where there are only sixteen.
        army.mix(Role::MosaicLight, if self.is_faded { 50 } else { 0 })
    }
}
