//! Every piece's terms, compiled once into sets of cells for each cell that it may stand on.

use std::ops::Range;

use super::board::{Board, Offset};
use super::cell::{Bitboard, Cell, MAX_CELLS};
use super::laws::Army;
use super::piece::{Condition, Kind, Mode, Piece, PieceKind, Term, Travel, lame_path};

/// The part of a move that other pieces can stand in the way of.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// A ray, or the path of a lame leap followed by its end.
    pub cells: Bitboard,
    pub travel: Travel,
    pub mode: Mode,
    /// Cell numbers only rise or only fall along a ray, so its first piece is one bit scan away.
    rising: bool,
    end: Cell,
}

impl Line {
    fn through(&self, cells: Bitboard, stops: Bitboard) -> Bitboard {
        if self.rising { cells.up_to(stops) } else { cells.down_to(stops) }
    }

    /// Where the line leads, including the pieces that stop it.
    #[inline]
    pub fn reached(&self, occupied: Bitboard) -> Bitboard {
        match self.travel {
            Travel::Leap | Travel::Ride(_) => self.through(self.cells, occupied),
            Travel::Lame if self.cells.without(self.end).intersects(occupied) => Bitboard::EMPTY,
            Travel::Lame => Bitboard::from_cell(self.end),
            Travel::Hop => self.through(self.cells - self.through(self.cells, occupied), occupied),
            Travel::ShortHop => self.through(self.cells - self.through(self.cells, occupied), Bitboard::ALL),
        }
    }

    /// Whether some arrangement of pieces lets the line end on `cell`.
    pub fn may_end_on(&self, cell: Cell) -> bool {
        if self.travel == Travel::Lame { self.end == cell } else { self.cells.contains(cell) }
    }

    /// The cells passed on the way to `cell`.
    pub fn before(&self, cell: Cell) -> Bitboard {
        let stop = Bitboard::from_cell(cell);
        if self.travel == Travel::Lame { self.cells - stop } else { self.through(self.cells, stop) - stop }
    }

    pub fn hops(&self) -> bool {
        matches!(self.travel, Travel::Hop | Travel::ShortHop)
    }
}

/// Two rays that move and capture alike, one rising and one falling, on a board of at most 64 cells.
/// Most of a search goes on such rides, and this way they take a few instructions and no branch.
#[derive(Clone, Copy, Debug)]
struct RayPair {
    rising: u64,
    falling: u64,
}

impl RayPair {
    /// All of `lines` as pairs, if they are such rays.
    fn all_of(lines: &[Line]) -> Option<Vec<Self>> {
        let is_plain = |line: &Line| {
            matches!(line.travel, Travel::Ride(_)) && line.mode == Mode::Either && line.cells.halves()[1] == 0
        };
        let rays = |rising| {
            lines.iter().filter(move |line| line.rising == rising).map(|line| line.cells.halves()[0])
        };
        let ray = |rising, index| rays(rising).nth(index).unwrap_or(0);
        let pair = |index| Self { rising: ray(true, index), falling: ray(false, index) };
        lines
            .iter()
            .all(is_plain)
            .then(|| (0..rays(true).count().max(rays(false).count())).map(pair).collect())
    }

    /// The subtraction borrows from the first piece above, down to the first piece below.
    #[inline]
    fn reached(self, occupied: u64) -> u64 {
        let (above, below) = (self.rising & occupied, self.falling & occupied);
        (self.rising | self.falling) & (above ^ above.wrapping_sub(1 << (below | 1).ilog2()))
    }
}

/// Cells that a piece could move to if they were empty, and capture on if they held an enemy.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Targets {
    pub moves: Bitboard,
    pub captures: Bitboard,
}

impl Targets {
    fn add(&mut self, cells: Bitboard, mode: Mode) {
        if mode.moves() {
            self.moves |= cells;
        }
        if mode.captures() {
            self.captures |= cells;
        }
    }
}

/// How one piece moves from one cell.
#[derive(Clone, Debug, Default)]
pub(super) struct Reach {
    pub leaps: Targets,
    /// Every cell that it could attack, whatever stands where.
    pub span: Bitboard,
    lines: Range<u32>,
    /// The same lines in their quick form, if they have one.
    pairs: Option<Range<u32>>,
    /// The reach that replaces this one beside the piece's own king.
    escorted: Option<u32>,
}

#[derive(Debug)]
pub(super) struct Tables {
    kinds: usize,
    cells: usize,
    reaches: Vec<Reach>,
    escorted: Vec<Reach>,
    lines: Vec<Line>,
    pairs: Vec<RayPair>,
    neighbours: Vec<Bitboard>,
    /// For each cell, the cells from which any piece could ever attack it.
    exposed_to: Vec<Bitboard>,
}

impl Tables {
    pub fn compile(board: &Board, kinds: &[PieceKind], armies: &[Army]) -> Self {
        let cells = board.cells().len();
        let mut tables = Self {
            kinds: kinds.len(),
            cells,
            reaches: Vec::with_capacity(armies.len() * kinds.len() * cells),
            escorted: Vec::new(),
            lines: Vec::new(),
            pairs: Vec::new(),
            neighbours: board.cells().iter().map(|cell| board.neighbours(cell)).collect(),
            exposed_to: vec![Bitboard::EMPTY; MAX_CELLS],
        };
        let mut spans = vec![Bitboard::EMPTY; cells];
        for army in armies {
            for kind in kinds {
                for cell in board.cells() {
                    spans[cell.index()] |= tables.add_piece(board, army, &kind.terms, cell);
                }
            }
        }
        for from in board.cells() {
            for target in spans[from.index()] {
                tables.exposed_to[target.index()] |= Bitboard::from_cell(from);
            }
        }
        tables.lines.shrink_to_fit();
        tables
    }

    fn add_piece(&mut self, board: &Board, army: &Army, terms: &[Term], cell: Cell) -> Bitboard {
        let needs_king = |term: &Term| term.condition == Condition::BesideOwnKing;
        let here = terms.iter().filter(|term| army.zone(term.condition).contains(cell));
        let mut reach = self.reach_of(board, army, here.clone().filter(|term| !needs_king(term)), cell);
        if terms.iter().any(needs_king) {
            let escorted = self.reach_of(board, army, here, cell);
            reach.span = escorted.span;
            reach.escorted = Some(self.escorted.len() as u32);
            self.escorted.push(escorted);
        }
        let span = reach.span;
        self.reaches.push(reach);
        span
    }

    fn reach_of<'a>(
        &mut self,
        board: &Board,
        army: &Army,
        terms: impl Iterator<Item = &'a Term>,
        from: Cell,
    ) -> Reach {
        let first_line = self.lines.len() as u32;
        let mut reach = Reach::default();
        for term in terms.filter(|term| term.mode != Mode::Jump) {
            for step in term.steps.iter().map(|&step| army.turned(step)) {
                let Some(line) = line_of(board, term, from, step) else { continue };
                if term.mode.captures() {
                    reach.span |= line.cells;
                }
                if line.cells.more_than_one() || line.hops() {
                    self.lines.push(line);
                } else {
                    reach.leaps.add(line.cells, term.mode);
                }
            }
        }
        let pairs = RayPair::all_of(&self.lines[first_line as usize..]).map(|pairs| {
            let first = self.pairs.len() as u32;
            self.pairs.extend(pairs);
            first..self.pairs.len() as u32
        });
        Reach { lines: first_line..self.lines.len() as u32, pairs, ..reach }
    }

    /// How `piece` moves from `cell`, away from its king.
    #[inline]
    pub fn reach(&self, piece: Piece, cell: Cell) -> &Reach {
        &self.reaches[(piece.army.index() * self.kinds + piece.kind.index()) * self.cells + cell.index()]
    }

    #[inline]
    pub fn reach_with_king(&self, piece: Piece, cell: Cell, king: Option<Cell>) -> &Reach {
        let reach = self.reach(piece, cell);
        match (reach.escorted, king) {
            (Some(index), Some(king)) if self.neighbours[king.index()].contains(cell) => {
                &self.escorted[index as usize]
            }
            _ => reach,
        }
    }

    #[inline]
    pub fn lines(&self, reach: &Reach) -> &[Line] {
        &self.lines[reach.lines.start as usize..reach.lines.end as usize]
    }

    #[inline(always)]
    pub fn targets(&self, reach: &Reach, occupied: Bitboard) -> Targets {
        let Some(pairs) = &reach.pairs else { return self.targets_line_by_line(reach, occupied) };
        let (pairs, [occupied, _]) =
            (&self.pairs[pairs.start as usize..pairs.end as usize], occupied.halves());
        let ridden =
            Bitboard::of_bits(pairs.iter().fold(0, |cells, pair| cells | pair.reached(occupied)).into());
        Targets { moves: reach.leaps.moves | ridden, captures: reach.leaps.captures | ridden }
    }

    #[inline(never)]
    fn targets_line_by_line(&self, reach: &Reach, occupied: Bitboard) -> Targets {
        let mut targets = reach.leaps;
        for line in self.lines(reach) {
            targets.add(line.reached(occupied), line.mode);
        }
        targets
    }

    #[inline(always)]
    pub fn attacks(&self, reach: &Reach, target: Cell, occupied: Bitboard) -> bool {
        reach.span.contains(target) && self.targets(reach, occupied).captures.contains(target)
    }

    pub fn exposed_to(&self, cell: Cell) -> Bitboard {
        self.exposed_to[cell.index()]
    }

    /// A worth in hundredths of a pawn, from the cells reached on boards with every third or fourth
    /// cell taken. Captures count double, and the scale gives a knight about three pawns.
    pub fn estimate(&self, board: &Board, kind: Kind) -> i32 {
        const SAMPLES: u64 = 16;
        const FILLED_PERCENT: u64 = 30;
        const PER_POINT: usize = 20;
        const LEAST: i32 = 50;
        let mut points = 0;
        for sample in 0..SAMPLES {
            let taken = |cell: Cell| {
                super::position::scatter(sample << 8 | cell.index() as u64) % 100 < FILLED_PERCENT
            };
            let occupied = board.cells().filter(taken);
            let king = occupied.iter().nth(sample as usize);
            for cell in board.cells() {
                let reach = self.reach_with_king(Piece::new(kind, Default::default()), cell, king);
                let targets = self.targets(reach, occupied);
                points += targets.moves.len() + 2 * targets.captures.len();
            }
        }
        ((points * PER_POINT / (SAMPLES as usize * self.cells)) as i32).max(LEAST)
    }
}

fn line_of(board: &Board, term: &Term, from: Cell, step: Offset) -> Option<Line> {
    let end = board.offset(from, step)?;
    let cells = match term.travel {
        Travel::Leap => Bitboard::from_cell(end),
        Travel::Lame => lame_path(step).filter_map(|by| board.offset(from, by)).chain([end]).collect(),
        Travel::Ride(range) => board.ray(from, step).take(range.into()).collect(),
        Travel::Hop | Travel::ShortHop => board.ray(from, step).collect(),
    };
    Some(Line { cells, travel: term.travel, mode: term.mode, rising: end > from, end })
}
