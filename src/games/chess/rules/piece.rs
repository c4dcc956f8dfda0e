//! Players, and pieces as data.

use super::board::Offset;

pub const MAX_PLAYERS: usize = 3;
/// One for each letter, rounded up to a power of two.
pub const MAX_KINDS: usize = 32;

/// A seat. White is always the first, even where Black moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    #[default]
    First,
    Second,
    Third,
}

impl Player {
    pub const ALL: [Self; MAX_PLAYERS] = [Self::First, Self::Second, Self::Third];

    pub const fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    White,
    Red,
    Black,
}

impl Colour {
    pub const fn name(self) -> &'static str {
        match self {
            Self::White => "White",
            Self::Red => "Red",
            Self::Black => "Black",
        }
    }
}

/// One of a variant's kinds of piece; [`Variant::kind`](super::Variant::kind) describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    /// The kind that promotes: the pawn, or the man in checkers.
    pub const PAWN: Self = Self(0);

    pub(super) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize % MAX_KINDS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub kind: Kind,
    pub owner: Player,
    /// Whose directions it follows: its owner's, unless it is a pawn won from a beaten player.
    pub army: Player,
}

impl Piece {
    pub const fn new(kind: Kind, owner: Player) -> Self {
        Self { kind, owner, army: owner }
    }
}

/// What a piece looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceType {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
    Man,
    CheckersKing,
    Fairy,
}

/// The set of piece letters in which moves are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Letters {
    #[default]
    English,
    Serbian,
}

#[derive(Clone, Debug)]
pub struct PieceKind {
    pub letter: char,
    /// The English letter again where a new piece has taken one of the Serbian ones.
    pub serbian_letter: char,
    pub name: String,
    pub about: String,
    pub piece_type: PieceType,
    /// In hundredths of a pawn; 0 for a king that must not be lost.
    pub value: i32,
    pub(super) terms: Vec<Term>,
}

impl PieceKind {
    /// A piece that every player knows, moving by `terms`.
    pub(super) fn usual(piece_type: PieceType, about: &str, terms: Vec<Term>) -> Self {
        let (letter, serbian_letter, name, value) = match piece_type {
            PieceType::King => ('K', 'K', "King", 0),
            PieceType::Queen => ('Q', 'D', "Queen", 900),
            PieceType::Rook => ('R', 'T', "Rook", 500),
            PieceType::Bishop => ('B', 'L', "Bishop", 300),
            PieceType::Knight => ('N', 'S', "Knight", 300),
            PieceType::Pawn => ('P', 'P', "Pawn", 100),
            PieceType::Man => ('M', 'M', "Man", 100),
            PieceType::CheckersKing => ('K', 'K', "King", 300),
            PieceType::Fairy => ('?', '?', "Piece", 0),
        };
        Self { letter, serbian_letter, name: name.into(), about: about.into(), piece_type, value, terms }
    }

    pub fn letter_in(&self, letters: Letters) -> char {
        match letters {
            Letters::English => self.letter,
            Letters::Serbian => self.serbian_letter,
        }
    }
}

/// One way in which a piece moves, in White's directions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Term {
    pub steps: Vec<Offset>,
    pub travel: Travel,
    pub mode: Mode,
    pub condition: Condition,
}

impl Term {
    pub fn new(steps: &[Offset], travel: Travel) -> Self {
        Self { steps: steps.to_vec(), travel, mode: Mode::Either, condition: Condition::Always }
    }

    pub fn only(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    pub fn when(self, condition: Condition) -> Self {
        Self { condition, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Travel {
    Leap,
    /// Repeats its step over empty cells, at most so many times.
    Ride(u8),
    /// A leap whose path must be empty.
    Lame,
    /// Rides on behind the first piece on its line.
    Hop,
    /// Lands just behind the first piece on its line.
    ShortHop,
}

impl Travel {
    pub const SLIDE: Self = Self::Ride(u8::MAX);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Either,
    Move,
    Capture,
    /// Takes the hurdle rather than what it lands on. Only the checkers generator plays these.
    Jump,
}

impl Mode {
    pub const fn moves(self) -> bool {
        matches!(self, Self::Either | Self::Move)
    }

    pub const fn captures(self) -> bool {
        matches!(self, Self::Either | Self::Capture)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Condition {
    Always,
    OnPawnStart,
    OwnHalf,
    EnemyHalf,
    BesideOwnKing,
}

/// Where a lame leap passes: straight along its longer side, then diagonally.
pub(super) fn lame_path(leap: Offset) -> impl Iterator<Item = Offset> {
    let length = leap.0.abs().max(leap.1.abs());
    let along = move |side: i8, done: i8| side.signum() * (side.abs() - (length - done)).max(0);
    (1..length).map(move |done| Offset(along(leap.0, done), along(leap.1, done)))
}
