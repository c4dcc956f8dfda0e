//! The menu's preview: the bot plays in a shallow well.

use std::time::Duration;

use super::bot::{self, Strategy};
use super::rules::{Orientation, Piece, Queue, Randomizer, Rotation, Tetromino, Well, WellSize};
use super::view::{self, Tile, TileGrid};
use crate::game::Preview;
use crate::ui::{Canvas, Role, centred};

const HEIGHT: i32 = 11;
const SPAWN_ROW: i32 = HEIGHT - 2;
/// A higher stack would block a new piece, so the demo starts over.
const MAX_STACK_HEIGHT: i32 = HEIGHT - 4;
/// Under this height the bot builds instead of clearing, so that there is a stack to look at.
const STACKING_HEIGHT: i32 = 5;
const SEED: u64 = 4;
/// The first frame's stack, with the column of each piece. Running the bot for it would slow start-up.
const OPENING: [(Tetromino, Orientation, i32); 9] = [
    (Tetromino::I, Orientation::North, 0),
    (Tetromino::L, Orientation::North, 4),
    (Tetromino::O, Orientation::North, 7),
    (Tetromino::J, Orientation::North, 0),
    (Tetromino::T, Orientation::North, 3),
    (Tetromino::S, Orientation::North, 2),
    (Tetromino::Z, Orientation::East, 0),
    (Tetromino::J, Orientation::North, 5),
    (Tetromino::S, Orientation::East, 6),
];
const MOVE_TIME: Duration = Duration::from_millis(110);
const FALL_TIME: Duration = Duration::from_millis(45);
const FLASH_TIME: Duration = Duration::from_millis(160);

pub struct Demo {
    well: Well,
    queue: Queue,
    piece: Piece,
    /// Chosen at the piece's first step.
    target: Option<Piece>,
    /// Full rows that are about to be cleared.
    flashing: Vec<i32>,
}

impl Demo {
    pub fn new() -> Self {
        let (mut well, mut queue) = (Well::new(WellSize::MODERN), Queue::new(Randomizer::SevenBag, SEED));
        for (kind, orientation, x) in OPENING {
            well.place(well.hard_dropped(Piece { kind, orientation, x, y: MAX_STACK_HEIGHT }));
        }
        let piece = well.centred_at(queue.pop(), SPAWN_ROW);
        Self { well, queue, piece, target: None, flashing: Vec::new() }
    }

    fn spawn(&mut self) {
        self.flashing.clear();
        self.well.clear_full_rows();
        if self.well.stack_height() > MAX_STACK_HEIGHT {
            self.well = Well::new(WellSize::MODERN);
        }
        (self.piece, self.target) = (self.well.centred_at(self.queue.pop(), SPAWN_ROW), None);
    }

    fn target(&mut self) -> Piece {
        *self.target.get_or_insert_with(|| {
            let is_low = self.well.stack_height() < STACKING_HEIGHT;
            let strategy = if is_low { Strategy::Stack } else { Strategy::Survive };
            *bot::ranked_placements(&self.well, [self.piece.kind], strategy).first().unwrap_or(&self.piece)
        })
    }

    /// Locks the piece, and either flashes the rows that it filled or spawns the next.
    fn lock(&mut self) -> Duration {
        self.well.place(self.piece);
        self.flashing = self.well.clone().clear_full_rows();
        if self.flashing.is_empty() {
            self.spawn();
        }
        FLASH_TIME
    }
}

impl Preview for Demo {
    fn draw(&self, canvas: &mut Canvas) {
        let (room, width) = (canvas.area(), WellSize::MODERN.width);
        let largest = (room.width / width as u16).min(room.height * 2 / HEIGHT as u16).max(2);
        let scale = if view::supports_shading(canvas.look) { largest } else { largest & !1 };
        let area = centred(room, width as u16 * scale, (HEIGHT as u16 * scale).div_ceil(2));

        let mut tiles = TileGrid::of_well(&self.well, HEIGHT);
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
            self.spawn();
        } else if let Some(rotation) = piece.orientation.rotation_to(target.orientation) {
            let rotation = if rotation == Rotation::Half { Rotation::Clockwise } else { rotation };
            self.piece.orientation = piece.orientation.after(rotation);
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
