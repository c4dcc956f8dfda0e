//! The box that asks what a pawn is promoted to.

use std::sync::Arc;

use ratatui::layout::Layout;

use super::Popup;
use crate::game::{Context, Event};
use crate::games::chess::rules::{Kind, Letters, Piece, Player, Shade, Variant};
use crate::games::chess::view::{Figurine, Tile};
use crate::ui::widgets::popup;
use crate::ui::{Canvas, Click, Key, Role, Style, centred};

const MAX_TILE_ROWS: u16 = 7;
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
        let max_rows = (area.height / 5).min(MAX_TILE_ROWS);
        let tile = Tile::largest(canvas.look, max_rows, |tile| tile.width * count + 6 <= area.width);
        let inside = popup(canvas, "Promote to", (tile.width * count).max(MIN_WIDTH), tile.height + 2);
        let [choices, name] = Layout::vertical([tile.height + 1, 1]).areas(inside);
        let choices = centred(choices, tile.width * count, choices.height);
        let columns = Layout::horizontal(self.kinds.iter().map(|_| tile.width)).split(choices);
        for (index, (&kind, &column)) in self.kinds.iter().zip(columns.iter()).enumerate() {
            let [picture, label] = Layout::vertical([tile.height, 1]).areas(column);
            let mut letter = self.variant.kind(kind).letter_in(self.letters).to_string();
            let mut style = Style::from(Role::Dim);
            let (shade, is_selected) = ([Shade::Light, Shade::Dark][index % 2], index == self.selected);
            if is_selected {
                (letter, style) = (format!("[{letter}]"), canvas.accent.bold());
                canvas.text_centred(name, &self.variant.kind(kind).name, Role::Text);
            }
            let figurine = Figurine::new(&self.variant, Piece::new(kind, self.player), self.letters);
            Tile { figurine, shade, is_selected, key: None }.draw(canvas, picture);
            canvas.text_centred(label, &letter, style);
            canvas.on_click(column, Click::on(kind));
        }
    }
}
