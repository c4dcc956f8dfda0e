//! One piece as it is shown: a glyph, a letter or, where there is room, a sprite.

use ratatui::layout::{Position as Point, Rect, Size};

use super::sprites::Sprite;
use crate::games::chess::rules::{self, Letters, Piece, PieceKind, PieceType, Variant};
use crate::ui::widgets::Pixels;
use crate::ui::{Canvas, Colour, Look, Role, Style};

/// The sprite of a piece that has none of its own. Its letter is written on it.
const TOKEN: &str = "token";

#[derive(Clone, Copy, Debug)]
pub struct Figurine<'a> {
    kind: &'a PieceKind,
    army: rules::Colour,
    letter: char,
    faded: bool,
}

impl<'a> Figurine<'a> {
    pub fn new(variant: &'a Variant, piece: Piece, letters: Letters) -> Self {
        let kind = variant.kind(piece.kind);
        Self { kind, army: variant.colour(piece.owner), letter: kind.letter_in(letters), faded: false }
    }

    pub(super) fn faded(self, faded: bool) -> Self {
        Self { faded, ..self }
    }

    /// Writes it in one column, on the background that is there. A third army brings a badge three columns wide.
    pub fn write(&self, canvas: &mut Canvas, at: Point) {
        let mut style = Style::from(self.colour(b'#', canvas.look));
        if self.army == rules::Colour::Red {
            style = Role::ArmyWhite.on(Role::ArmyRed).marked();
            canvas.tile(Rect::new(at.x.saturating_sub(1), at.y, 3, 1), ' ', style);
        }
        match self.glyph(canvas.look) {
            Some(glyph) => canvas.text(at.x, at.y, glyph, style),
            // Bold would turn black into grey on terminals with sixteen colours.
            None if self.army == rules::Colour::Black && canvas.look.few_colours() => {
                canvas.text(at.x, at.y, &self.character(canvas.look).to_string(), style)
            }
            None => canvas.text(at.x, at.y, &self.character(canvas.look).to_string(), style.bold()),
        };
    }

    /// Draws it as large as fits on a tile of its own, off the board.
    pub fn draw_tile(&self, canvas: &mut Canvas, area: Rect, bg: impl Into<Colour>) {
        let bg = bg.into();
        let sprite_area = Size::new(area.width, 2 * area.height);
        let middle =
            Point::new(area.x + area.width.saturating_sub(1) / 2, area.y + area.height.saturating_sub(1) / 2);
        let mut pixels = Pixels::new(sprite_area.width.into(), sprite_area.height.into());
        pixels.fill(0, 0, sprite_area.width.into(), sprite_area.height.into(), bg);
        let inside = Rect::new(1, 0, sprite_area.width.saturating_sub(2), sprite_area.height);
        if self.paint(&mut pixels, inside, canvas.look) {
            pixels.draw(canvas, area.x, area.y);
            self.write_token_letter(canvas, middle, inside.as_size());
        } else {
            canvas.fill(area, bg);
            self.write(canvas, middle);
        }
    }

    /// Paints its sprite in `sprite_area`, which counts pixels; `false` if none fits.
    pub(super) fn paint(&self, pixels: &mut Pixels, sprite_area: Rect, look: &Look) -> bool {
        let Some((sprite, zoom)) = self.sprite(sprite_area.as_size(), look) else { return false };
        let left = sprite_area.x + (sprite_area.width - sprite.width() * zoom) / 2;
        let top = sprite_area.y + (sprite_area.height - sprite.height() * zoom) / 2;
        let zoom = usize::from(zoom);
        for (y, line) in sprite.lines.iter().enumerate() {
            for (x, tone) in line.bytes().enumerate().filter(|&(_, tone)| tone != b'.') {
                let (x, y) = (usize::from(left) + x * zoom, usize::from(top) + y * zoom);
                pixels.fill(x, y, zoom, zoom, self.colour(tone, look));
            }
        }
        true
    }

    pub(super) fn has_sprite(&self, sprite_area: Size, look: &Look) -> bool {
        self.sprite(sprite_area, look).is_some()
    }

    /// Writes its letter on a painted piece, if that is a token.
    pub(super) fn write_token_letter(&self, canvas: &mut Canvas, middle: Point, sprite_area: Size) {
        if Sprite::fitting(self.sprite_name(), sprite_area.width, sprite_area.height).is_none() {
            let style = if self.army == rules::Colour::White { Role::ArmyBlack } else { Role::ArmyWhite };
            let style = style.on(self.colour(b'#', canvas.look)).bold();
            canvas.text(middle.x, middle.y, &self.letter.to_string(), style);
        }
    }

    fn sprite(&self, sprite_area: Size, look: &Look) -> Option<(&'static Sprite, u16)> {
        let fitting = |name| Sprite::fitting(name, sprite_area.width, sprite_area.height);
        look.has_pixels().then(|| fitting(self.sprite_name()).or_else(|| fitting(TOKEN)))?
    }

    fn sprite_name(&self) -> &str {
        const TAKEN: [&str; 8] = ["king", "queen", "rook", "bishop", "knight", "pawn", "man", "crowned"];
        match self.kind.piece_type {
            PieceType::CheckersKing => "crowned",
            // A player's own piece must not pass for a usual one, whatever it is called.
            PieceType::Fairy if TAKEN.iter().any(|name| name.eq_ignore_ascii_case(&self.kind.name)) => "",
            _ => &self.kind.name,
        }
    }

    /// Without colour, outlined and filled glyphs would swap sides on a dark terminal, so letters serve.
    fn glyph(&self, look: &Look) -> Option<&'static str> {
        let glyph = match self.kind.piece_type {
            PieceType::King => "♚",
            PieceType::Queen => "♛",
            PieceType::Rook => "♜",
            PieceType::Bishop => "♝",
            PieceType::Knight => "♞",
            PieceType::Pawn => "♟\u{fe0e}",
            PieceType::Man => "●",
            PieceType::CheckersKing => "◉",
            PieceType::Fairy => return None,
        };
        look.has_pixels().then_some(glyph)
    }

    fn character(&self, look: &Look) -> char {
        let is_black = self.army == rules::Colour::Black;
        match (self.kind.piece_type, is_black) {
            (PieceType::Man, false) => 'o',
            (PieceType::Man, true) => 'x',
            (PieceType::CheckersKing, false) => 'O',
            (PieceType::CheckersKing, true) => 'X',
            _ if is_black && !look.has_pixels() => self.letter.to_ascii_lowercase(),
            _ => self.letter,
        }
    }

    /// The colour of one of a [`Sprite`]'s tones.
    fn colour(&self, tone: u8, look: &Look) -> Colour {
        let (white, black, red) = (Role::ArmyWhite, Role::ArmyBlack, Role::ArmyRed);
        let body = match self.army {
            rules::Colour::White => white,
            rules::Colour::Black => black,
            rules::Colour::Red => red,
        };
        let is_faded = self.faded && !look.few_colours();
        match (self.army, tone) {
            (rules::Colour::Black, _) if is_faded => black.mix(Role::SquareMid, 42),
            _ if is_faded => body.mix(Role::SquareMid, 60),
            (_, b'$') => Role::BlockOrange.mix(Role::BlockYellow, 70),
            (rules::Colour::White, b'+') => white.mix(black, 22),
            (rules::Colour::White, b'o') => white.mix(black, 85),
            (rules::Colour::Black, b'#') => black.mix(white, 9),
            (rules::Colour::Black, b'*') => black.mix(white, 22),
            // Red is as dark as the board, so it gets a light edge.
            (rules::Colour::Red, b'+') => red.mix(white, 62),
            (rules::Colour::Red, b'*') => red.mix(white, 18),
            (_, b'o') => body.mix(white, 80),
            _ => body.into(),
        }
    }
}
