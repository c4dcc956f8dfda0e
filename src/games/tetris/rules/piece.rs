//! The seven pieces and how they turn (SRS). `x` grows to the right and `y` upwards.

use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

/// Where the side that spawns on top now points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    Up,
    Right,
    Down,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// A cell or an offset, as `(x, y)`.
pub type Cell = (i32, i32);

/// A piece somewhere in a well. `x` and `y` are the bottom left of the box that it turns in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: Kind,
    pub facing: Facing,
    pub x: i32,
    pub y: i32,
}

/// The offsets tried by a clockwise turn from each facing. The turn back tries their opposites.
const KICKS: [[Cell; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: [[Cell; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const HALF_TURN_KICKS: [[Cell; 2]; 4] =
    [[(0, 0), (0, 1)], [(0, 0), (1, 0)], [(0, 0), (0, -1)], [(0, 0), (-1, 0)]];

impl Kind {
    pub const ALL: [Self; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    pub fn box_side(self) -> i32 {
        match self {
            Self::I => 4,
            Self::O => 2,
            _ => 3,
        }
    }

    /// The facings that give it different shapes.
    pub fn distinct_facings(self) -> &'static [Facing] {
        match self {
            Self::O => &Facing::ALL[..1],
            Self::I | Self::S | Self::Z => &Facing::ALL[..2],
            Self::J | Self::L | Self::T => &Facing::ALL,
        }
    }

    fn cells_facing_up(self) -> [Cell; 4] {
        match self {
            Self::I => [(0, 2), (1, 2), (2, 2), (3, 2)],
            Self::J => [(0, 2), (0, 1), (1, 1), (2, 1)],
            Self::L => [(2, 2), (0, 1), (1, 1), (2, 1)],
            Self::O => [(0, 1), (1, 1), (0, 0), (1, 0)],
            Self::S => [(1, 2), (2, 2), (0, 1), (1, 1)],
            Self::T => [(1, 2), (0, 1), (1, 1), (2, 1)],
            Self::Z => [(0, 2), (1, 2), (1, 1), (2, 1)],
        }
    }
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn after(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }

    /// The one turn that leads to `other`, unless it faces that way already.
    pub fn turn_to(self, other: Self) -> Option<Turn> {
        [Turn::Clockwise, Turn::Half, Turn::Anticlockwise].into_iter().find(|&turn| self.after(turn) == other)
    }
}

impl Side {
    pub fn dx(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl Piece {
    /// Facing up, with its box at the origin.
    pub fn new(kind: Kind) -> Self {
        Self { kind, facing: Facing::Up, x: 0, y: 0 }
    }

    pub fn cells(self) -> [Cell; 4] {
        // The bot asks for millions of these.
        static SHAPES: LazyLock<[[[Cell; 4]; 4]; 7]> = LazyLock::new(|| {
            let shape = |piece: Piece| piece.kind.cells_facing_up().map(|cell| piece.locate(cell));
            Kind::ALL.map(|kind| Facing::ALL.map(|facing| shape(Piece { facing, ..Piece::new(kind) })))
        });
        let mut cells = SHAPES[self.kind as usize][self.facing as usize];
        for (x, y) in &mut cells {
            (*x, *y) = (*x + self.x, *y + self.y);
        }
        cells
    }

    /// Where a cell of its box lies in the well, given where it lies in the box when facing up.
    pub fn locate(self, (x, y): Cell) -> Cell {
        let last = self.kind.box_side() - 1;
        let (x, y) = match self.facing {
            Facing::Up => (x, y),
            Facing::Right => (y, last - x),
            Facing::Down => (last - x, last - y),
            Facing::Left => (last - y, x),
        };
        (self.x + x, self.y + y)
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    pub fn bottom(self) -> i32 {
        self.cells().into_iter().fold(i32::MAX, |lowest, (_, y)| lowest.min(y))
    }

    pub fn top(self) -> i32 {
        self.cells().into_iter().fold(i32::MIN, |highest, (_, y)| highest.max(y))
    }

    /// Where a turn may put it, in the order of trying. An O has nowhere.
    pub fn kicks(self, turn: Turn) -> impl Iterator<Item = Self> {
        let turned = Self { facing: self.facing.after(turn), ..self };
        let table = if self.kind == Kind::I { &I_KICKS } else { &KICKS };
        let (offsets, sign): (&[Cell], i32) = match turn {
            _ if self.kind == Kind::O => (&[], 1),
            Turn::Clockwise => (&table[self.facing as usize], 1),
            Turn::Anticlockwise => (&table[turned.facing as usize], -1),
            Turn::Half => (&HALF_TURN_KICKS[self.facing as usize], 1),
        };
        offsets.iter().map(move |&(dx, dy)| turned.moved(dx * sign, dy * sign))
    }
}
