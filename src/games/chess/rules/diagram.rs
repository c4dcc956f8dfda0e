//! Diagrams of how a piece moves, drawn from its move patterns.

use super::board::Offset;
use super::piece::{Condition, Modality, MovePattern, Movement, lame_path};
use super::{Board, Cell, Kind, Shape, Variant};

/// Wide enough for the longest leap.
const SQUARE_SIZE: u8 = 7;
const HEX_RADIUS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Empty,
    /// The piece itself, as White's.
    Piece,
    OwnKing,
    Move,
    Capture,
    MoveOrCapture,
    /// A piece of either colour that is hopped over and unharmed.
    Hurdle,
    /// An enemy piece that is taken by jumping it.
    Jumped,
    /// Passed on the way, so it has to be empty.
    Path,
}

/// A small board of the variant's shape with the piece in its middle.
#[derive(Clone, Debug)]
pub struct Diagram {
    /// When it applies, as in `on its own half`; empty if always.
    pub caption: String,
    pub board: Board,
    centre: Cell,
    marks: Vec<Mark>,
}

impl Diagram {
    pub fn mark(&self, cell: Cell) -> Mark {
        self.marks[cell.index()]
    }

    fn of<'a>(shape: Shape, caption: String, patterns: impl Iterator<Item = &'a MovePattern>) -> Self {
        let board = match shape {
            Shape::Square => Board::square(SQUARE_SIZE, SQUARE_SIZE),
            Shape::Hexagonal => Board::hexagonal(HEX_RADIUS),
        };
        let cells = board.cells().len();
        let mut diagram =
            Self { caption, board, centre: Cell::new(cells / 2), marks: vec![Mark::Empty; cells] };
        diagram.marks[cells / 2] = Mark::Piece;
        for pattern in patterns {
            pattern.steps.iter().for_each(|&step| diagram.draw(pattern, step));
        }
        diagram
    }

    fn draw(&mut self, pattern: &MovePattern, step: Offset) {
        let (hurdle, reach) = match pattern.movement {
            Movement::Leap | Movement::LameLeap => (0, 1),
            Movement::Ride(range) => (0, range.into()),
            Movement::Hop => (1, usize::MAX),
            Movement::Grasshop => (if pattern.modality == Modality::Jump { 1 } else { 2 }, 1),
        };
        let (passed, reached) = match pattern.modality {
            Modality::Either => (Mark::Hurdle, Mark::MoveOrCapture),
            Modality::Move => (Mark::Hurdle, Mark::Move),
            Modality::Capture => (Mark::Hurdle, Mark::Capture),
            Modality::Jump => (Mark::Jumped, Mark::Move),
        };
        let ray: Vec<_> = self.board.ray(self.centre, step).collect();
        ray.iter().take(hurdle).skip(hurdle.saturating_sub(1)).for_each(|&cell| self.add(cell, passed));
        ray.iter().skip(hurdle).take(reach).for_each(|&cell| self.add(cell, reached));
        if pattern.movement == Movement::LameLeap {
            lame_path(step).for_each(|by| self.add_beside(by, Mark::Path));
        }
    }

    fn add_beside(&mut self, by: Offset, mark: Mark) {
        if let Some(cell) = self.board.offset(self.centre, by) {
            self.add(cell, mark);
        }
    }

    fn add(&mut self, cell: Cell, new: Mark) {
        let mark = &mut self.marks[cell.index()];
        *mark = match (*mark, new) {
            (Mark::Empty | Mark::Path, _) | (_, Mark::Hurdle | Mark::Jumped | Mark::MoveOrCapture) => new,
            (Mark::Move, Mark::Capture) | (Mark::Capture, Mark::Move) => Mark::MoveOrCapture,
            (old, _) => old,
        };
    }

    /// Puts the king on a neighbouring cell, preferably one without a mark.
    fn add_king(&mut self) {
        let beside = self.board.neighbours(self.centre);
        if let Some(cell) = beside.iter().min_by_key(|&cell| self.mark(cell) != Mark::Empty) {
            self.marks[cell.index()] = Mark::OwnKing;
        }
    }
}

impl Variant {
    /// One diagram for each condition of the piece, and another wherever it also hops.
    pub fn diagrams(&self, kind: Kind) -> Vec<Diagram> {
        const CAPTIONS: [(Condition, &str); 5] = [
            (Condition::Always, ""),
            (Condition::OnPawnStart, "from a starting cell"),
            (Condition::OwnHalf, "on its own half"),
            (Condition::EnemyHalf, "on the enemy half"),
            (Condition::BesideOwnKing, "beside its king, also"),
        ];
        let mut diagrams = Vec::new();
        for (condition, when) in CAPTIONS {
            for hopping in [false, true] {
                let alike =
                    self.kind(kind).patterns.iter().filter(|pattern| pattern.movement.hops() == hopping);
                let Some(own) = alike.clone().find(|pattern| pattern.condition == condition) else {
                    continue;
                };
                let how = match own.modality {
                    Modality::Jump => "capturing",
                    _ if hopping => "over a piece",
                    _ => "",
                };
                let caption = format!("{when} {how}").trim().to_owned();
                let patterns =
                    alike.filter(|pattern| [condition, Condition::Always].contains(&pattern.condition));
                let mut diagram = Diagram::of(self.board.shape(), caption, patterns);
                if condition == Condition::BesideOwnKing {
                    diagram.add_king();
                }
                diagrams.push(diagram);
            }
        }
        diagrams
    }
}
