//! The box that asks what a pawn is promoted to.

use std::sync::Arc;

use ratatui::layout::{Layout, Size};

use super::Popup;
use crate::game::{Context, Event};
use crate::games::chess::rules::{Kind, Letters, Piece, Player, Variant};
use crate::games::chess::view::Figurine;
use crate::ui::widgets::popup;
use crate::ui::{Canvas, Click, Key, Role, Style, centred};

/// The largest first.
const TILES: [Size; 5] =
    [Size::new(15, 7), Size::new(11, 5), Size::new(9, 4), Size::new(5, 3), Size::new(3, 1)];
const MIN_WIDTH: u16 = 20;

pub struct PromotionChooser {
    variant: Arc<Variant>,
    letters: Letters,
    player: Player,
    kinds: Vec<Kind>,
    selected: usize,
}

impl PromotionChooser {
    pub fn new(variant: &Arc<Variant>, letters: Letters, player: Player, kinds: Vec<Kind>) -> Self {
        Self { variant: Arc::clone(variant), letters, player, kinds, selected: 0 }
    }
}

impl Popup for PromotionChooser {
    type Answer = Kind;

    /// A piece is chosen by Enter, a click, or its letter in either set.
    fn handle(&mut self, event: &Event, _: &mut Context) -> Option<Kind> {
        let Event::Key(key) = event else { return event.clicked() };
        let count = self.kinds.len().max(1);
        match key.normalized() {
            Key::Left | Key::Up | Key::BackTab => self.selected = (self.selected + count - 1) % count,
            Key::Right | Key::Down | Key::Tab => self.selected = (self.selected + 1) % count,
            Key::Enter | Key::SPACE => return self.kinds.get(self.selected).copied(),
            Key::Char(letter) => {
                return self.variant.kind_from_letter(letter).filter(|kind| self.kinds.contains(kind));
            }
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (area, count) = (canvas.area(), self.kinds.len() as u16);
        let fits = |tile: &&Size| tile.width * count + 6 <= area.width && 4 * tile.height <= area.height;
        let tile = *TILES.iter().find(fits).unwrap_or(&TILES[TILES.len() - 1]);
        let inside = popup(canvas, "Promote to", (tile.width * count).max(MIN_WIDTH), tile.height + 2);
        let [choices, name] = Layout::vertical([tile.height + 1, 1]).areas(inside);
        let choices = centred(choices, tile.width * count, choices.height);
        let columns = Layout::horizontal(self.kinds.iter().map(|_| tile.width)).split(choices);
        for (index, (&kind, &column)) in self.kinds.iter().zip(columns.iter()).enumerate() {
            let [picture, label] = Layout::vertical([tile.height, 1]).areas(column);
            let mut letter = self.variant.kind(kind).letter_in(self.letters).to_string();
            let mut style = Style::from(Role::Dim);
            let mut bg = [Role::SquareLight, Role::SquareDark][index % 2];
            if index == self.selected {
                (letter, style, bg) = (format!("[{letter}]"), canvas.accent.bold(), Role::SquareSelected);
                canvas.text_centred(name, &self.variant.kind(kind).name, Role::Text);
            }
            Figurine::new(&self.variant, Piece::new(kind, self.player), self.letters)
                .draw_tile(canvas, picture, bg);
            canvas.text_centred(label, &letter, style);
            canvas.on_click(column, Click::on(kind));
        }
    }
}
