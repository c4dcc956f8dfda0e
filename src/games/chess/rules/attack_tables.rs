//! Attack tables: every piece's move patterns, compiled into bitboards for each army and cell.

use std::ops::Range;

use super::bitboard::{Bitboard, Cell, MAX_CELLS};
use super::board::{Board, Offset};
use super::piece::{Condition, Kind, Modality, MovePattern, Movement, Piece, PieceKind, Player, lame_path};
use super::position::splitmix64;
use super::rule_set::Army;

/// A line of movement that other pieces can block.
#[derive(Clone, Debug)]
pub(super) struct Ray {
    /// The cells up to the edge or the range; for a lame leap, its path and its target.
    pub cells: Bitboard,
    pub movement: Movement,
    pub modality: Modality,
    /// Cell numbers only rise or only fall along a ray, so one bit scan finds the first blocker.
    rising: bool,
    end: Cell,
}

impl Ray {
    fn up_to_blocker(&self, cells: Bitboard, blockers: Bitboard) -> Bitboard {
        if self.rising { cells.up_to(blockers) } else { cells.down_to(blockers) }
    }

    /// The cells that the ray reaches, including the blocker that stops it.
    #[inline]
    pub fn attacks(&self, occupied: Bitboard) -> Bitboard {
        let behind_hurdle = || self.cells - self.up_to_blocker(self.cells, occupied);
        match self.movement {
            Movement::Leap | Movement::Ride(_) => self.up_to_blocker(self.cells, occupied),
            Movement::LameLeap if self.cells.without(self.end).intersects(occupied) => Bitboard::EMPTY,
            Movement::LameLeap => Bitboard::from_cell(self.end),
            Movement::Hop => self.up_to_blocker(behind_hurdle(), occupied),
            Movement::Grasshop => self.up_to_blocker(behind_hurdle(), Bitboard::ALL),
        }
    }

    /// Whether some occupancy lets a move along the ray end on `cell`.
    pub fn may_end_on(&self, cell: Cell) -> bool {
        if self.movement == Movement::LameLeap { self.end == cell } else { self.cells.contains(cell) }
    }

    /// The cells passed on the way to `cell`.
    pub fn between(&self, cell: Cell) -> Bitboard {
        let stop = Bitboard::from_cell(cell);
        let is_straight = self.movement != Movement::LameLeap;
        (if is_straight { self.up_to_blocker(self.cells, stop) } else { self.cells }) - stop
    }
}

/// A rising and a falling sliding ray on a board of at most 64 cells. Sliders dominate search time, and a
/// pair's attacks take a few instructions and no branch.
#[derive(Clone, Copy, Debug)]
struct RayPair {
    rising: u64,
    falling: u64,
}

impl RayPair {
    /// Pairs up `rays`, if all of them are plain slides within the first 64 cells.
    fn from_rays(rays: &[Ray]) -> Option<Vec<Self>> {
        let is_plain = |ray: &Ray| {
            matches!(ray.movement, Movement::Ride(_))
                && ray.modality == Modality::Either
                && ray.cells.halves()[1] == 0
        };
        let masks =
            |rising| rays.iter().filter(move |ray| ray.rising == rising).map(|ray| ray.cells.halves()[0]);
        let ray = |rising, index| masks(rising).nth(index).unwrap_or(0);
        let pair = |index| Self { rising: ray(true, index), falling: ray(false, index) };
        rays.iter()
            .all(is_plain)
            .then(|| (0..masks(true).count().max(masks(false).count())).map(pair).collect())
    }

    /// Obstruction difference: one subtraction sets the bits between the nearest blockers on both rays.
    #[inline]
    fn attacks(self, occupied: u64) -> u64 {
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
    fn add(&mut self, cells: Bitboard, modality: Modality) {
        if modality.moves() {
            self.moves |= cells;
        }
        if modality.captures() {
            self.captures |= cells;
        }
    }
}

/// How one piece moves from one cell.
#[derive(Clone, Debug, Default)]
pub(super) struct AttackEntry {
    pub leaps: Targets,
    /// Every cell that it could attack, whatever stands where.
    pub pseudo_attacks: Bitboard,
    rays: Range<u32>,
    /// The same rays as pairs, if they can be paired.
    pairs: Option<Range<u32>>,
    /// The index of the entry that replaces this one when the piece stands beside its own king.
    beside_king: Option<u32>,
}

#[derive(Debug)]
pub(super) struct AttackTables {
    kinds: usize,
    cells: usize,
    entries: Vec<AttackEntry>,
    beside_king: Vec<AttackEntry>,
    rays: Vec<Ray>,
    pairs: Vec<RayPair>,
    neighbours: Vec<Bitboard>,
    /// For each cell, the cells from which any piece could ever attack it.
    potential_attackers: Vec<Bitboard>,
}

impl AttackTables {
    pub fn compile(board: &Board, kinds: &[PieceKind], armies: &[Army]) -> Self {
        let cells = board.cells().len();
        let mut tables = Self {
            kinds: kinds.len(),
            cells,
            entries: Vec::with_capacity(armies.len() * kinds.len() * cells),
            beside_king: Vec::new(),
            rays: Vec::new(),
            pairs: Vec::new(),
            neighbours: board.cells().iter().map(|cell| board.neighbours(cell)).collect(),
            potential_attackers: vec![Bitboard::EMPTY; MAX_CELLS],
        };
        let mut pseudo_attacks = vec![Bitboard::EMPTY; cells];
        for army in armies {
            for kind in kinds {
                for cell in board.cells() {
                    pseudo_attacks[cell.index()] |= tables.add_piece(board, army, &kind.patterns, cell);
                }
            }
        }
        for from in board.cells() {
            for target in pseudo_attacks[from.index()] {
                tables.potential_attackers[target.index()] |= Bitboard::from_cell(from);
            }
        }
        tables
    }

    fn add_piece(&mut self, board: &Board, army: &Army, patterns: &[MovePattern], cell: Cell) -> Bitboard {
        let needs_king = |pattern: &MovePattern| pattern.condition == Condition::BesideOwnKing;
        let here = patterns.iter().filter(|pattern| army.zone(pattern.condition).contains(cell));
        let mut entry =
            self.compile_entry(board, army, here.clone().filter(|pattern| !needs_king(pattern)), cell);
        if patterns.iter().any(needs_king) {
            let beside_king = self.compile_entry(board, army, here, cell);
            entry.pseudo_attacks = beside_king.pseudo_attacks;
            entry.beside_king = Some(self.beside_king.len() as u32);
            self.beside_king.push(beside_king);
        }
        let pseudo_attacks = entry.pseudo_attacks;
        self.entries.push(entry);
        pseudo_attacks
    }

    fn compile_entry<'a>(
        &mut self,
        board: &Board,
        army: &Army,
        patterns: impl Iterator<Item = &'a MovePattern>,
        from: Cell,
    ) -> AttackEntry {
        let first_ray = self.rays.len() as u32;
        let mut entry = AttackEntry::default();
        for pattern in patterns.filter(|pattern| pattern.modality != Modality::Jump) {
            for step in pattern.steps.iter().map(|&step| army.turned(step)) {
                let Some(ray) = ray_of(board, pattern, from, step) else { continue };
                if pattern.modality.captures() {
                    entry.pseudo_attacks |= ray.cells;
                }
                if ray.cells.more_than_one() || ray.movement.hops() {
                    self.rays.push(ray);
                } else {
                    entry.leaps.add(ray.cells, pattern.modality);
                }
            }
        }
        let pairs = RayPair::from_rays(&self.rays[first_ray as usize..]).map(|pairs| {
            let first = self.pairs.len() as u32;
            self.pairs.extend(pairs);
            first..self.pairs.len() as u32
        });
        AttackEntry { rays: first_ray..self.rays.len() as u32, pairs, ..entry }
    }

    /// How `piece` moves from `cell` when it is not beside its king.
    #[inline]
    pub fn entry(&self, piece: Piece, cell: Cell) -> &AttackEntry {
        &self.entries[(piece.army.index() * self.kinds + piece.kind.index()) * self.cells + cell.index()]
    }

    #[inline]
    pub fn entry_with_king(&self, piece: Piece, cell: Cell, king: Option<Cell>) -> &AttackEntry {
        let entry = self.entry(piece, cell);
        match (entry.beside_king, king) {
            (Some(index), Some(king)) if self.neighbours[king.index()].contains(cell) => {
                &self.beside_king[index as usize]
            }
            _ => entry,
        }
    }

    #[inline]
    pub fn rays(&self, entry: &AttackEntry) -> &[Ray] {
        &self.rays[entry.rays.start as usize..entry.rays.end as usize]
    }

    #[inline(always)]
    pub fn targets(&self, entry: &AttackEntry, occupied: Bitboard) -> Targets {
        let Some(pairs) = &entry.pairs else { return self.targets_ray_by_ray(entry, occupied) };
        let (pairs, [occupied, _]) =
            (&self.pairs[pairs.start as usize..pairs.end as usize], occupied.halves());
        let slides =
            Bitboard::from_bits(pairs.iter().fold(0, |cells, pair| cells | pair.attacks(occupied)).into());
        Targets { moves: entry.leaps.moves | slides, captures: entry.leaps.captures | slides }
    }

    #[inline(never)]
    fn targets_ray_by_ray(&self, entry: &AttackEntry, occupied: Bitboard) -> Targets {
        let mut targets = entry.leaps;
        for ray in self.rays(entry) {
            targets.add(ray.attacks(occupied), ray.modality);
        }
        targets
    }

    #[inline(always)]
    pub fn attacks(&self, entry: &AttackEntry, target: Cell, occupied: Bitboard) -> bool {
        entry.pseudo_attacks.contains(target) && self.targets(entry, occupied).captures.contains(target)
    }

    pub fn potential_attackers(&self, cell: Cell) -> Bitboard {
        self.potential_attackers[cell.index()]
    }

    /// Estimates a value in centipawns from mobility on random boards that are 30% full. Captures count
    /// double, and the scale gives a knight about three pawns.
    pub fn estimate_value(&self, board: &Board, kind: Kind) -> i32 {
        const SAMPLES: u64 = 16;
        const FILLED_PERCENT: u64 = 30;
        const CENTIPAWNS_PER_POINT: usize = 20;
        const MIN_VALUE: i32 = 50;
        let mut points = 0;
        for sample in 0..SAMPLES {
            let taken = |cell: Cell| splitmix64(sample << 8 | cell.index() as u64) % 100 < FILLED_PERCENT;
            let occupied = board.cells().filter(taken);
            let king = occupied.iter().nth(sample as usize);
            for cell in board.cells() {
                let entry = self.entry_with_king(Piece::new(kind, Player::First), cell, king);
                let targets = self.targets(entry, occupied);
                points += targets.moves.len() + 2 * targets.captures.len();
            }
        }
        ((points * CENTIPAWNS_PER_POINT / (SAMPLES as usize * self.cells)) as i32).max(MIN_VALUE)
    }
}

fn ray_of(board: &Board, pattern: &MovePattern, from: Cell, step: Offset) -> Option<Ray> {
    let end = board.offset(from, step)?;
    let cells = match pattern.movement {
        Movement::Leap => Bitboard::from_cell(end),
        Movement::LameLeap => lame_path(step).filter_map(|by| board.offset(from, by)).chain([end]).collect(),
        Movement::Ride(range) => board.ray(from, step).take(range.into()).collect(),
        Movement::Hop | Movement::Grasshop => board.ray(from, step).collect(),
    };
    Some(Ray { cells, movement: pattern.movement, modality: pattern.modality, rising: end > from, end })
}
