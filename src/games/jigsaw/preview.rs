//! The menu's picture: a game of Blocks that plays itself.

use std::time::Duration;

use super::rules::blocks::{Blocks, Clear, FittingTrays, TRAY};
use super::rules::{Cell, Cells, Placement, SIDE};
use super::view::{Board, Brush, Lattice, PieceStyle, Tint, board};
use crate::game::Preview;
use crate::rng::SeededRng;
use crate::ui::Canvas;

const SEED: u64 = 11;
/// Played before the first frame without clearing, so that it shows a crowded board.
const OPENING_MOVES: usize = 10;
const GLIDE: Duration = Duration::from_millis(90);
const REST: Duration = Duration::from_millis(420);

#[derive(Clone, Copy)]
struct Aim {
    slot: usize,
    target: Placement,
}

#[derive(Clone, Copy)]
enum Taste {
    Clear,
    Hoard,
}

pub struct Show {
    rng: SeededRng,
    game: Blocks,
    aim: Option<Aim>,
    /// Where the piece has got to on its way.
    corner: Cell,
}

impl Show {
    pub fn new() -> Self {
        let game = Blocks::new(FittingTrays(SeededRng::new(SEED)));
        let mut show = Self { rng: SeededRng::new(SEED), game, aim: None, corner: Cell::default() };
        (0..OPENING_MOVES).for_each(|_| show.place_and_aim(Taste::Hoard));
        show.place_and_aim(Taste::Clear);
        show.corner = show.aim.map_or(show.corner, |aim| aim.target.corner);
        show
    }

    fn place_and_aim(&mut self, taste: Taste) {
        let is_stuck = self.aim.is_some_and(|aim| self.game.place(aim.slot, aim.target.corner).is_err());
        if is_stuck || self.game.is_over() {
            self.game = Blocks::new(FittingTrays(SeededRng::new(self.rng.next_u64())));
        }
        self.aim = best_move(&self.game, taste);
        if let Some(Aim { target, .. }) = self.aim {
            self.corner = target.shape.at(Cell::new(SIDE / 2 - 1, SIDE)).kept_within(SIDE).corner;
        }
    }
}

/// Clears as much or as little as it can, and then leaves the fewest open cells around the piece.
fn best_move(game: &Blocks, taste: Taste) -> Option<Aim> {
    let (grid, free) = (game.grid(), game.grid().free());
    let pieces = (0..TRAY).filter_map(|slot| Some((slot, game.piece(slot)?)));
    let aims = pieces.flat_map(|(slot, shape)| grid.places(shape).map(move |target| Aim { slot, target }));
    aims.max_by_key(|aim| {
        let cells = aim.target.cells();
        let open = cells.neighbours(free - cells).len();
        let groups = Clear::of(grid.filled | cells).groups as isize;
        let liking = match taste {
            Taste::Clear => groups,
            Taste::Hoard => -groups,
        };
        (liking, cells.len() as isize - open as isize)
    })
}

impl Preview for Show {
    fn draw(&self, canvas: &mut Canvas) {
        let (area, side) = (canvas.area(), SIDE.unsigned_abs());
        let scale = (area.height / side).min(area.width / (2 * side)).max(1);

        let lattice = Lattice::centred(area, SIDE, SIDE, scale);
        let gain = self.aim.and_then(|aim| self.game.foresee(aim.slot, self.corner).ok());
        let picture =
            Board { clearing: gain.map_or(Cells::NONE, |it| it.clear.cells), ..Board::of_blocks(&self.game) };
        board::draw(canvas, lattice, &picture, PieceStyle::Waiting, None);
        if let Some(Aim { target: Placement { shape, .. }, .. }) = self.aim {
            Brush::new(lattice.starting_at(self.corner), Tint::of_shape(shape), PieceStyle::Loose)
                .paint(canvas, shape.cells());
        }
    }

    fn step(&mut self) -> Duration {
        let Some(Aim { target, .. }) = self.aim.filter(|aim| aim.target.corner != self.corner) else {
            self.place_and_aim(Taste::Clear);
            return 2 * GLIDE;
        };
        let way = target.corner - self.corner;
        self.corner = self.corner + Cell::new(way.row.signum(), way.column.signum());
        if self.corner == target.corner { REST } else { GLIDE }
    }
}
