//! A board as a graph: cells, their names and their neighbours.

use super::bitboard::{Bitboard, Cell};

/// A displacement: files and ranks on a square board, axial coordinates on a hexagonal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Offset(pub i8, pub i8);

impl Offset {
    pub const fn reversed(self) -> Self {
        Self(-self.0, -self.1)
    }

    /// Turned anticlockwise by a third of a circle, on a hexagonal board.
    pub const fn turned_a_third(self) -> Self {
        Self(-self.0 - self.1, self.0)
    }
}

const SQUARE_NEIGHBOURS: [Offset; 8] = [
    Offset(0, 1),
    Offset(1, 0),
    Offset(0, -1),
    Offset(-1, 0),
    Offset(1, 1),
    Offset(1, -1),
    Offset(-1, -1),
    Offset(-1, 1),
];
pub(super) const HEX_SIDES: [Offset; 6] =
    [Offset(0, 1), Offset(1, 0), Offset(1, -1), Offset(0, -1), Offset(-1, 0), Offset(-1, 1)];

/// White's two forward diagonals, then Black's.
pub(super) const DIAGONALS: [Offset; 4] = [Offset(-1, 1), Offset(1, 1), Offset(-1, -1), Offset(1, -1)];

const SQUARE_FILES: &[u8] = b"abcdefghijkl";
const HEX_FILES: &[u8] = b"abcdefghikl";
const MAX_FILES: usize = 12;
const MAX_RANKS: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Square,
    Hexagonal,
}

/// Only hexagonal boards have medium cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Light,
    Medium,
    Dark,
}

#[derive(Clone, Copy, Debug)]
struct Coordinates {
    file: u8,
    rank: u8,
    point: Offset,
}

#[derive(Clone, Debug)]
pub struct Board {
    shape: Shape,
    files: u8,
    ranks: u8,
    coordinates: Vec<Coordinates>,
    grid: [[Option<Cell>; MAX_RANKS]; MAX_FILES],
    playable: Bitboard,
    numbered: bool,
}

impl Board {
    pub(super) fn square(files: u8, ranks: u8) -> Self {
        let coordinates = |file, rank| Coordinates { file, rank, point: Offset(file as i8, rank as i8) };
        let coordinates = (0..ranks).flat_map(|rank| (0..files).map(move |file| coordinates(file, rank)));
        Self::of(Shape::Square, files, ranks, coordinates.collect())
    }

    pub(super) fn hexagonal(radius: u8) -> Self {
        let (width, reach) = (2 * radius + 1, radius as i8);
        let mut coordinates = Vec::new();
        for file in 0..width {
            let q = file as i8 - reach;
            for rank in 0..width - q.unsigned_abs() {
                coordinates.push(Coordinates { file, rank, point: Offset(q, rank as i8 - reach - q.min(0)) });
            }
        }
        Self::of(Shape::Hexagonal, width, width, coordinates)
    }

    /// A square board played on its dark cells, which may be `numbered` rather than lettered.
    pub(super) fn chequered(size: u8, numbered: bool) -> Self {
        let board = Self::square(size, size);
        Self { playable: board.cells().filter(|cell| board.shade(cell) == Shade::Dark), numbered, ..board }
    }

    fn of(shape: Shape, files: u8, ranks: u8, coordinates: Vec<Coordinates>) -> Self {
        let mut grid = [[None; MAX_RANKS]; MAX_FILES];
        for (index, coordinates) in coordinates.iter().enumerate() {
            grid[usize::from(coordinates.file)][usize::from(coordinates.rank)] = Some(Cell::new(index));
        }
        let playable = (0..coordinates.len()).map(Cell::new).collect();
        Self { shape, files, ranks, coordinates, grid, playable, numbered: false }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn files(&self) -> u8 {
        self.files
    }

    /// The length of the longest file.
    pub fn ranks(&self) -> u8 {
        self.ranks
    }

    /// Every cell that is drawn.
    pub fn cells(&self) -> Bitboard {
        Bitboard::range(Cell::new(0), Cell::new(self.coordinates.len() - 1))
    }

    /// The cells that a piece may stand on.
    pub fn playable(&self) -> Bitboard {
        self.playable
    }

    /// Whether play is on the dark cells only.
    pub fn is_chequered(&self) -> bool {
        self.playable != self.cells()
    }

    /// Whether cells are named by number, as in English checkers, and not by file and rank.
    pub fn is_numbered(&self) -> bool {
        self.numbered
    }

    /// Files and ranks count from 0.
    pub fn at(&self, file: u8, rank: u8) -> Option<Cell> {
        *self.grid.get(usize::from(file))?.get(usize::from(rank))?
    }

    pub fn file(&self, cell: Cell) -> u8 {
        self.coordinates[cell.index()].file
    }

    pub fn rank(&self, cell: Cell) -> u8 {
        self.coordinates[cell.index()].rank
    }

    pub fn file_label(&self, file: u8) -> char {
        self.file_letters().get(usize::from(file)).map_or('?', |&letter| char::from(letter))
    }

    pub fn rank_label(&self, rank: u8) -> String {
        (usize::from(rank) + 1).to_string()
    }

    pub fn shade(&self, cell: Cell) -> Shade {
        let Offset(x, y) = self.point(cell);
        match self.shape {
            Shape::Square => [Shade::Dark, Shade::Light][(x + y) as usize % 2],
            Shape::Hexagonal => [Shade::Medium, Shade::Light, Shade::Dark][(x - y).rem_euclid(3) as usize],
        }
    }

    pub fn name(&self, cell: Cell) -> String {
        let (file, rank) = (self.file(cell), self.rank(cell));
        if self.numbered && self.playable.contains(cell) {
            (((self.ranks - 1 - rank) * self.files + file) / 2 + 1).to_string()
        } else {
            format!("{}{}", self.file_label(file), self.rank_label(rank))
        }
    }

    /// The cell with this name, in either case. Every checkers board accepts numbers and letters.
    pub fn cell_named(&self, name: &str) -> Option<Cell> {
        match name.as_bytes() {
            [letter, digits @ ..] if letter.is_ascii_alphabetic() => {
                self.at(self.file_named(letter.to_ascii_lowercase())?, parse_one_based(digits)?)
            }
            digits if self.is_chequered() => {
                let (index, per_rank) = (parse_one_based(digits)?, self.files / 2);
                let rank = (self.ranks - 1).checked_sub(index / per_rank)?;
                self.at(index % per_rank * 2 + rank % 2, rank)
            }
            _ => None,
        }
    }

    /// The eight squares or six hexagons that touch `cell`.
    pub fn neighbours(&self, cell: Cell) -> Bitboard {
        self.directions().iter().filter_map(|&step| self.offset(cell, step)).collect()
    }

    /// The number of steps between two cells: the Chebyshev distance on a square board.
    pub fn distance(&self, a: Cell, b: Cell) -> u8 {
        let (a, b) = (self.point(a), self.point(b));
        let (x, y) = (a.0 - b.0, a.1 - b.1);
        let third = if self.shape == Shape::Hexagonal { x + y } else { 0 };
        x.unsigned_abs().max(y.unsigned_abs()).max(third.unsigned_abs())
    }

    /// The cells strictly between two on a straight line of neighbours; otherwise none.
    pub fn between(&self, a: Cell, b: Cell) -> Bitboard {
        let towards = self.directions().iter().find(|&&step| self.ray(a, step).any(|cell| cell == b));
        towards.map_or(Bitboard::EMPTY, |&step| self.ray(a, step).take_while(|&cell| cell != b).collect())
    }

    pub(super) fn file_named(&self, letter: u8) -> Option<u8> {
        self.file_letters().iter().position(|&known| known == letter).map(|file| file as u8)
    }

    pub(super) fn rank_cells(&self, rank: u8) -> Bitboard {
        (0..self.files).filter_map(|file| self.at(file, rank)).collect()
    }

    pub(super) fn point(&self, cell: Cell) -> Offset {
        self.coordinates[cell.index()].point
    }

    pub(super) fn at_point(&self, Offset(x, y): Offset) -> Option<Cell> {
        let radius = (self.files / 2) as i8;
        let (file, rank) = match self.shape {
            Shape::Square => (x, y),
            Shape::Hexagonal => (x + radius, y + radius + x.min(0)),
        };
        self.at(file.try_into().ok()?, rank.try_into().ok()?)
    }

    pub(super) fn offset(&self, cell: Cell, by: Offset) -> Option<Cell> {
        let Offset(x, y) = self.point(cell);
        self.at_point(Offset(x + by.0, y + by.1))
    }

    /// The cells reached by repeating `step` from `start`, as far as the edge.
    pub(super) fn ray(&self, start: Cell, step: Offset) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.offset(start, step), move |&cell| self.offset(cell, step))
    }

    fn directions(&self) -> &'static [Offset] {
        match self.shape {
            Shape::Square => &SQUARE_NEIGHBOURS,
            Shape::Hexagonal => &HEX_SIDES,
        }
    }

    fn file_letters(&self) -> &'static [u8] {
        let letters = if self.shape == Shape::Square { SQUARE_FILES } else { HEX_FILES };
        &letters[..usize::from(self.files)]
    }
}

/// Reads a number from 1 to 99 as an index from 0.
pub(super) fn parse_one_based(digits: &[u8]) -> Option<u8> {
    match *digits {
        [ones @ b'1'..=b'9'] => Some(ones - b'1'),
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => ((tens - b'0') * 10 + (ones - b'0')).checked_sub(1),
        _ => None,
    }
}
