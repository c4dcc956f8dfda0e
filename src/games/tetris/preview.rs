//! The menu's picture: the bot at play in a shallow well.

use std::time::Duration;

use super::bot::{self, Style};
use super::rules::{Facing, Kind, Piece, Queue, Size, Turn, Well};
use super::view::{self, Tile, Tiles};
use crate::game::Preview;
use crate::ui::{Canvas, Role, centred};

const DEPTH: i32 = 11;
const ENTRY_ROW: i32 = DEPTH - 2;
/// A stack higher than this would be in a new piece's way, so the show starts over.
const TALLEST_STACK: i32 = DEPTH - 4;
/// Under this height the bot builds instead of clearing, so that there is a stack to look at.
const BUILDS_UP_TO: i32 = 5;
const SEED: u64 = 4;
/// The first picture's stack, with the column of each piece's box. The bot would delay the start.
const OPENING: [(Kind, Facing, i32); 9] = [
    (Kind::I, Facing::Up, 0),
    (Kind::L, Facing::Up, 4),
    (Kind::O, Facing::Up, 7),
    (Kind::J, Facing::Up, 0),
    (Kind::T, Facing::Up, 3),
    (Kind::S, Facing::Up, 2),
    (Kind::Z, Facing::Right, 0),
    (Kind::J, Facing::Up, 5),
    (Kind::S, Facing::Right, 6),
];
const MOVE_TIME: Duration = Duration::from_millis(110);
const FALL_TIME: Duration = Duration::from_millis(45);
const FLASH_TIME: Duration = Duration::from_millis(160);

pub struct Show {
    well: Well,
    queue: Queue,
    piece: Piece,
    /// Chosen at the piece's first step.
    target: Option<Piece>,
    /// Rows that are full and about to go.
    flashing: Vec<i32>,
}

impl Show {
    pub fn new() -> Self {
        let (mut well, mut queue) = (Well::new(Size::MODERN), Queue::bags(SEED));
        for (kind, facing, x) in OPENING {
            well.place(well.landed(Piece { kind, facing, x, y: TALLEST_STACK }));
        }
        let piece = well.entering(queue.deal(), ENTRY_ROW);
        Self { well, queue, piece, target: None, flashing: Vec::new() }
    }

    fn bring_piece(&mut self) {
        self.flashing.clear();
        self.well.clear_full_rows();
        if self.well.stack_height() > TALLEST_STACK {
            self.well = Well::new(Size::MODERN);
        }
        (self.piece, self.target) = (self.well.entering(self.queue.deal(), ENTRY_ROW), None);
    }

    fn target(&mut self) -> Piece {
        *self.target.get_or_insert_with(|| {
            let style = if self.well.stack_height() < BUILDS_UP_TO { Style::Stack } else { Style::Survive };
            bot::placements(&self.well, [self.piece.kind], style).first().copied().unwrap_or(self.piece)
        })
    }

    /// Locks the piece, and either shows the rows that it filled or brings the next.
    fn lock(&mut self) -> Duration {
        self.well.place(self.piece);
        self.flashing = self.well.clone().clear_full_rows();
        if self.flashing.is_empty() {
            self.bring_piece();
        }
        FLASH_TIME
    }
}

impl Preview for Show {
    fn draw(&self, canvas: &mut Canvas) {
        let (room, width) = (canvas.area(), Size::MODERN.width);
        let largest = (room.width / width as u16).min(room.height * 2 / DEPTH as u16).max(2);
        let scale = if view::is_smooth(canvas.look) { largest } else { largest & !1 };
        let area = centred(room, width as u16 * scale, (DEPTH as u16 * scale).div_ceil(2));

        let mut tiles = Tiles::of_well(&self.well, DEPTH);
        tiles.put_piece(self.piece, Tile::of(self.piece.kind));
        for &y in &self.flashing {
            (0..width).for_each(|x| tiles.put((x, y), Tile::Glow(Role::Flash.into())));
        }
        view::draw_grid(canvas, area, scale);
        tiles.draw(&mut canvas.within(area), area.x, area.bottom(), scale);
    }

    fn step(&mut self) -> Duration {
        let (piece, target) = (self.piece, self.target());
        if !self.flashing.is_empty() {
            self.bring_piece();
        } else if let Some(turn) = piece.facing.turn_to(target.facing) {
            let turn = if turn == Turn::Half { Turn::Clockwise } else { turn };
            self.piece.facing = piece.facing.after(turn);
        } else if piece.x != target.x {
            self.piece.x += (target.x - piece.x).signum();
        } else if piece.y != target.y {
            self.piece.y += (target.y - piece.y).signum();
            return FALL_TIME;
        } else {
            return self.lock();
        }
        MOVE_TIME
    }
}
