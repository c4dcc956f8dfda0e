//! What a mode has to show, in the terms that the view draws.

use std::time::Duration;

use ratatui::layout::Position;

use super::{Effect, Tint};
use crate::games::jigsaw::controls::Action;
use crate::games::jigsaw::rules::blocks::Blocks;
use crate::games::jigsaw::rules::{Cell, Cells, Grid, Shape};
use crate::ui::Role;

/// Everything on the board but the piece in the hand.
#[derive(Clone, Debug)]
pub struct Board {
    pub grid: Grid,
    /// Whether its 3x3 boxes are tinted in turn.
    pub boxed: bool,
    pub pieces: Vec<Laid>,
    /// What the piece in the hand would clear.
    pub clearing: Cells,
    /// The place that a hint shows.
    pub hinted: Cells,
    /// The pieces that a dead end is blamed on.
    pub blamed: Cells,
}

impl Board {
    pub fn new(grid: Grid, boxed: bool, pieces: Vec<Laid>) -> Self {
        Self { grid, boxed, pieces, clearing: Cells::NONE, hinted: Cells::NONE, blamed: Cells::NONE }
    }

    pub fn of_blocks(game: &Blocks) -> Self {
        let remnants = game.remnants().iter();
        let pieces =
            remnants.map(|remnant| Laid { cells: remnant.cells, tint: Tint::of_shape(remnant.shape) });
        Self::new(game.grid(), true, pieces.collect())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Laid {
    pub cells: Cells,
    pub tint: Tint,
}

#[derive(Clone, Copy, Debug)]
pub struct Waiting {
    pub shape: Shape,
    pub tint: Tint,
    pub has_room: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Tray,
    /// With its corner here. Part of a dragged piece may hang over the edge.
    Board(Cell),
    /// Dragged outside the board, by this cell of its own.
    Air(Position, Cell),
}

#[derive(Clone, Copy, Debug)]
pub struct Held {
    pub slot: usize,
    pub shape: Shape,
    pub tint: Tint,
    pub spot: Spot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub role: Role,
}

impl Message {
    pub fn new(text: impl ToString, role: Role) -> Self {
        Self { text: text.to_string(), role }
    }

    pub fn plain(text: impl ToString) -> Self {
        Self::new(text, Role::Text)
    }
}

pub struct Figures {
    pub rows: Vec<(&'static str, String)>,
    /// Done, out of how much.
    pub progress: Option<[u64; 2]>,
}

pub struct Scene {
    /// Follows the game's name in the heading.
    pub detail: String,
    pub clock: Duration,
    pub board: Board,
    pub tray: Vec<Option<Waiting>>,
    /// Nothing once the game is over.
    pub held: Option<Held>,
    pub effect: Option<Effect>,
    pub figures: Figures,
    pub buttons: Vec<(Action, &'static str)>,
    pub message: Message,
}
