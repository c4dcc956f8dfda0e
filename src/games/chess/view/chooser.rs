//! The box that asks what a pawn becomes.

use ratatui::layout::{Rect, Size};

use super::figurine::Figurine;
use crate::games::chess::rules::{Kind, Letters, Piece, Player, Variant};
use crate::ui::widgets::popup;
use crate::ui::{Canvas, Click, Key, Role, Style, centred};

/// The largest first.
const TILES: [Size; 5] =
    [Size::new(15, 7), Size::new(11, 5), Size::new(9, 4), Size::new(5, 3), Size::new(3, 1)];
const MIN_WIDTH: u16 = 20;

#[derive(Clone, Debug)]
pub struct Chooser {
    player: Player,
    kinds: Vec<Kind>,
    selected: usize,
}

impl Chooser {
    pub fn new(player: Player, kinds: Vec<Kind>) -> Self {
        Self { player, kinds, selected: 0 }
    }

    /// Moves the selection, or returns the kind chosen with Enter or by its letter in either set.
    pub fn key(&mut self, key: Key, variant: &Variant) -> Option<Kind> {
        let count = self.kinds.len().max(1);
        match key.normalized() {
            Key::Left | Key::Up | Key::BackTab => self.selected = (self.selected + count - 1) % count,
            Key::Right | Key::Down | Key::Tab => self.selected = (self.selected + 1) % count,
            Key::Enter | Key::SPACE => return self.answer(self.selected),
            Key::Char(letter) => {
                return variant.kind_from_letter(letter).filter(|kind| self.kinds.contains(kind));
            }
            _ => {}
        }
        None
    }

    /// The kind behind a [`Click::Item`].
    pub fn answer(&self, item: usize) -> Option<Kind> {
        self.kinds.get(item).copied()
    }

    /// Opens in the middle of the canvas.
    pub fn draw(&self, canvas: &mut Canvas, variant: &Variant, letters: Letters) {
        let (area, count) = (canvas.area(), self.kinds.len() as u16);
        let fits = |tile: &&Size| tile.width * count + 6 <= area.width && 4 * tile.height <= area.height;
        let tile = *TILES.iter().find(fits).unwrap_or(&TILES[TILES.len() - 1]);
        let inside = popup(canvas, "Promote to", (tile.width * count).max(MIN_WIDTH), tile.height + 2);
        let left = centred(inside, tile.width * count, 1).x;
        for (index, &kind) in self.kinds.iter().enumerate() {
            let place = Rect::new(left + index as u16 * tile.width, inside.y, tile.width, tile.height);
            let mut letter = variant.kind(kind).letter_in(letters).to_string();
            let mut style = Style::from(Role::Dim);
            let mut bg = [Role::SquareLight, Role::SquareDark][index % 2];
            if index == self.selected {
                (letter, style, bg) = (format!("[{letter}]"), canvas.accent.bold(), Role::SquareSelected);
                canvas.text_centred(
                    Rect { y: place.bottom() + 1, ..inside },
                    &variant.kind(kind).name,
                    Role::Text,
                );
            }
            Figurine::new(variant, Piece::new(kind, self.player), letters).draw_tile(canvas, place, bg);
            canvas.text_centred(Rect { y: place.bottom(), ..place }, &letter, style);
            canvas.on_click(Rect { height: place.height + 1, ..place }, Click::Item(index));
        }
    }
}
