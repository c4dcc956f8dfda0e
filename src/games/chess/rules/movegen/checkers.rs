//! Move generation for checkers, where captures are compulsory sequences of jumps.

use super::{EndgameLimits, MoveError, MoveGenerator, move_error};
use crate::games::chess::rules::board::DIAGONALS;
use crate::games::chess::rules::moves::{MoveFilter, MoveType};
use crate::games::chess::rules::{
    Bitboard, Board, Cell, Kind, Leg, MAX_CELLS, Move, Piece, Player, Position, Route, Variant,
};

const KING: Kind = Kind::new(1);
const MAX_JUMPS: usize = u32::BITS as usize;

#[derive(Clone, Copy, Debug)]
pub(in crate::games::chess::rules) struct CheckersOptions {
    pub men_capture_backwards: bool,
    pub kings_fly: bool,
    pub must_take_most: bool,
    /// Whether a man that touches the far rank in mid-capture goes on as a king.
    pub promotes_mid_capture: bool,
    pub endgame_limits: EndgameLimits,
}

#[derive(Debug)]
pub(in crate::games::chess::rules) struct Checkers {
    options: CheckersOptions,
    next: [[Option<Cell>; 4]; MAX_CELLS],
    /// The cells that can be jumped, in the order of their bits in a move.
    inner: Vec<Cell>,
    bits: [u32; MAX_CELLS],
    /// Shifts move all of a side's pieces at once, which finds the few that need a closer look.
    shifts: [Shift; 4],
}

/// A step in one diagonal direction, for a whole bitboard.
#[derive(Clone, Copy, Debug)]
struct Shift {
    /// The cells that have a neighbour in that direction.
    origins: Bitboard,
    distance: u32,
}

impl Checkers {
    pub fn new(board: &Board, options: CheckersOptions) -> Self {
        let shifts = DIAGONALS.map(|step| Shift {
            origins: board.playable().filter(|cell| board.offset(cell, step).is_some()),
            distance: (step.0 + step.1 * board.files() as i8).unsigned_abs().into(),
        });
        let mut checkers =
            Self { options, next: [[None; 4]; MAX_CELLS], inner: Vec::new(), bits: [0; MAX_CELLS], shifts };
        for cell in board.playable() {
            let next = DIAGONALS.map(|step| board.offset(cell, step));
            checkers.next[cell.index()] = next;
            if next.iter().all(Option::is_some) {
                checkers.bits[cell.index()] = 1 << checkers.inner.len();
                checkers.inner.push(cell);
            }
        }
        checkers
    }

    fn ray(&self, start: Cell, direction: usize) -> impl Iterator<Item = Cell> {
        let next = move |cell: &Cell| self.next[cell.index()][direction];
        std::iter::successors(next(&start), next)
    }

    /// The cells from which a step in this direction reaches one of `targets`.
    #[inline(always)]
    fn before(&self, targets: Bitboard, direction: usize) -> Bitboard {
        let Shift { origins, distance } = self.shifts[direction];
        // The modulo changes nothing, but spares the compiler a test for long shifts.
        let distance = distance % u64::BITS;
        origins
            & Bitboard::from_bits(if direction < 2 {
                targets.bits() >> distance
            } else {
                targets.bits() << distance
            })
    }

    /// By direction, the mover's pieces that may go that way. Men go forwards only, unless `all_ways`.
    #[inline(always)]
    fn facing(position: &Position, all_ways: bool) -> [Bitboard; 4] {
        let own = position.occupied_by(position.turn);
        let backwards = if all_ways { own } else { own - position.pawns() };
        if position.turn == Player::First {
            [own, own, backwards, backwards]
        } else {
            [backwards, backwards, own, own]
        }
    }

    /// The mover's pieces that can jump a neighbour, and the flying kings, which may be able to jump from afar.
    #[inline(always)]
    fn potential_jumpers(&self, position: &Position) -> Bitboard {
        let (own, empty) = (position.occupied_by(position.turn), !position.occupied());
        let (enemies, facing) = (!empty - own, Self::facing(position, self.options.men_capture_backwards));
        let jumpers =
            |direction| facing[direction] & self.before(enemies & self.before(empty, direction), direction);
        (0..4).fold(self.flying_kings(position), |all, direction| all | jumpers(direction))
    }

    #[inline(always)]
    fn flying_kings(&self, position: &Position) -> Bitboard {
        if self.options.kings_fly {
            position.occupied_by(position.turn) - position.pawns()
        } else {
            Bitboard::EMPTY
        }
    }

    /// By direction, the mover's pieces that can step that way, apart from flying kings.
    #[inline(always)]
    fn steppers(&self, position: &Position) -> [Bitboard; 4] {
        let (facing, empty) = (Self::facing(position, false), !position.occupied());
        std::array::from_fn(|direction| {
            (facing[direction] - self.flying_kings(position)) & self.before(empty, direction)
        })
    }

    /// Reports every complete sequence of jumps, even if a longer one exists. Several may be the same move.
    #[inline(always)]
    fn jump_sequences(&self, variant: &Variant, position: &Position, found: impl FnMut(Move, &[Jump])) {
        let jumpers = self.potential_jumpers(position);
        if !jumpers.is_empty() {
            self.jumps_of(jumpers, variant, position, found);
        }
    }

    fn jumps_of(
        &self,
        jumpers: Bitboard,
        variant: &Variant,
        position: &Position,
        mut found: impl FnMut(Move, &[Jump]),
    ) {
        let mover = position.turn;
        let enemies = position.occupied() - position.occupied_by(mover);
        // A jumper may come round to the cell that it started from.
        let free = !position.occupied() | jumpers;
        let mut search = JumpSearch {
            game: self,
            mover,
            far_rank: variant.army(mover).promotion,
            enemies,
            short_jumps: std::array::from_fn(|way| self.before(enemies & self.before(free, way), way)),
            occupied: position.occupied(),
            from: Cell::default(),
            began_as_man: false,
            jumps: [Jump::default(); MAX_JUMPS],
            found: &mut found,
        };
        for from in jumpers {
            search.from = from;
            search.occupied = position.occupied().without(from);
            search.began_as_man = position.pawns().contains(from);
            search.search_from(from, !search.began_as_man, 0);
        }
    }

    #[inline(always)]
    fn captures(&self, variant: &Variant, position: &Position, moves: &mut Vec<Move>) {
        let mut most = 0;
        self.jump_sequences(variant, position, |capture, jumps| {
            if self.options.must_take_most && jumps.len() > most {
                most = jumps.len();
                moves.clear();
            }
            if jumps.len() >= most && !moves.iter().any(|&known| is_same_capture(known, capture)) {
                moves.push(capture);
            }
        });
    }

    fn steps(&self, variant: &Variant, position: &Position, filter: MoveFilter, moves: &mut Vec<Move>) {
        let far_rank = variant.army(position.turn).promotion;
        let mut add = |from, to| {
            let step = Move::new(from, to, MoveType::Quiet);
            let is_crowned = far_rank.contains(to) && position.pawns().contains(from);
            if filter.to.contains(to) && (filter.quiet || is_crowned) {
                moves.push(if is_crowned { step.promoting(KING) } else { step });
            }
        };
        for (direction, pieces) in self.steppers(position).into_iter().enumerate() {
            for from in pieces & filter.from {
                self.next[from.index()][direction].into_iter().for_each(|to| add(from, to));
            }
        }
        for from in self.flying_kings(position) & filter.from {
            variant.mobility(position, from).iter().for_each(|to| add(from, to));
        }
    }
}

fn is_same_capture(a: Move, b: Move) -> bool {
    (a.from, a.to, a.jumped) == (b.from, b.to, b.jumped)
}

#[derive(Clone, Copy, Default)]
struct Jump {
    victim: Cell,
    to: Cell,
}

/// A depth-first search for one piece's jumps. Jumped pieces block until the move ends (the Turkish strike).
struct JumpSearch<'a, F> {
    game: &'a Checkers,
    mover: Player,
    far_rank: Bitboard,
    enemies: Bitboard,
    /// By direction, the cells from which a neighbour might be jumped.
    short_jumps: [Bitboard; 4],
    occupied: Bitboard,
    from: Cell,
    began_as_man: bool,
    jumps: [Jump; MAX_JUMPS],
    found: &'a mut F,
}

impl<F: FnMut(Move, &[Jump])> JumpSearch<'_, F> {
    /// Follows every jump from `cell`, and returns whether there was one.
    #[inline(always)]
    fn search_from(&mut self, cell: Cell, is_king: bool, jumped: u32) -> bool {
        if is_king && self.game.options.kings_fly {
            return self.fly_from(cell, jumped);
        }
        let goes_all_ways = is_king || self.game.options.men_capture_backwards;
        let allowed: u8 = if goes_all_ways { 0b1111 } else { 0b11 << (2 * self.mover.index()) };
        // One bit for each direction spares four branches that the processor cannot predict.
        let bit = |direction: usize| u8::from(self.short_jumps[direction].contains(cell)) << direction;
        let mut directions = allowed & (bit(0) | bit(1) | bit(2) | bit(3));
        let mut has_jumped = false;
        while directions != 0 {
            let mut ray = self.game.ray(cell, directions.trailing_zeros() as usize);
            directions &= directions - 1;
            if let (Some(victim), Some(to)) = (ray.next(), ray.next())
                && self.game.bits[victim.index()] & !jumped != 0
                && !self.occupied.contains(to)
            {
                self.land(victim, [to], is_king, jumped);
                has_jumped = true;
            }
        }
        has_jumped
    }

    /// As [`Self::search_from`] for a flying king, which jumps from afar and lands anywhere behind.
    #[inline(never)]
    fn fly_from(&mut self, cell: Cell, jumped: u32) -> bool {
        let (game, occupied) = (self.game, self.occupied);
        let mut has_jumped = false;
        for direction in 0..4 {
            let first = game.ray(cell, direction).find(|&cell| occupied.contains(cell));
            let Some(victim) = first.filter(|&victim| self.enemies.contains(victim)) else { continue };
            if game.bits[victim.index()] & !jumped != 0 {
                let landings = game.ray(victim, direction).take_while(|&cell| !occupied.contains(cell));
                let landings: Bitboard = landings.collect();
                self.land(victim, landings, true, jumped);
                has_jumped |= !landings.is_empty();
            }
        }
        has_jumped
    }

    /// A sequence may stop behind `victim` only if it can continue from none of the `landings`.
    fn land(
        &mut self,
        victim: Cell,
        landings: impl IntoIterator<Item = Cell> + Copy,
        is_king: bool,
        jumped: u32,
    ) {
        let depth = jumped.count_ones() as usize;
        let jumped = jumped | self.game.bits[victim.index()];
        let mut goes_on = false;
        for to in landings {
            self.jumps[depth] = Jump { victim, to };
            let is_crowned = self.game.options.promotes_mid_capture && self.far_rank.contains(to);
            goes_on |= self.search_from(to, is_king || is_crowned, jumped);
        }
        if goes_on {
            return;
        }
        for to in landings {
            self.jumps[depth].to = to;
            let mut capture = Move::new(self.from, to, MoveType::Capture);
            capture.jumped = jumped;
            let is_crowned = self.began_as_man && (is_king || self.far_rank.contains(to));
            (self.found)(if is_crowned { capture.promoting(KING) } else { capture }, &self.jumps[..=depth]);
        }
    }
}

impl MoveGenerator for Checkers {
    fn generate(&self, variant: &Variant, position: &Position, filter: MoveFilter, moves: &mut Vec<Move>) {
        self.captures(variant, position, moves);
        if moves.is_empty() {
            self.steps(variant, position, filter, moves);
        } else {
            moves.retain(|capture| filter.from.contains(capture.from) && filter.to.contains(capture.to));
        }
    }

    fn count(&self, variant: &Variant, position: &Position, scratch: &mut Vec<Move>) -> usize {
        scratch.clear();
        self.captures(variant, position, scratch);
        if !scratch.is_empty() {
            return scratch.len();
        }
        let slides = self.flying_kings(position).iter().map(|king| variant.mobility(position, king).len());
        self.steppers(position).map(Bitboard::len).into_iter().chain(slides).sum()
    }

    fn apply(&self, _: &Variant, position: &mut Position, played: Move) {
        let piece = position.take_from(position.turn, played.from);
        for cell in self.captured(position, played) {
            position.take_from(position.player_after(position.turn), cell);
        }
        position.put(played.to, Piece { kind: played.promotion().unwrap_or(piece.kind), ..piece });
    }

    fn captured(&self, _: &Position, played: Move) -> Bitboard {
        let rest = std::iter::successors(Some(played.jumped), |&bits| Some(bits & bits.wrapping_sub(1)));
        rest.map_while(|bits| self.inner.get(bits.trailing_zeros() as usize).copied()).collect()
    }

    fn routes(&self, variant: &Variant, position: &Position, from: Bitboard) -> Vec<Route> {
        let legal = variant.filtered_moves(position, MoveFilter { from, ..MoveFilter::ALL });
        let step = |&played: &Move| Route { played, legs: vec![Leg { to: played.to, captures: None }] };
        let mut routes: Vec<_> = legal.iter().filter(|played| !played.is_capture()).map(step).collect();
        self.jump_sequences(variant, position, |capture, jumps| {
            let played = legal.iter().find(|&&played| is_same_capture(played, capture));
            let legs = jumps.iter().map(|jump| Leg { to: jump.to, captures: Some(jump.victim) });
            routes.extend(played.map(|&played| Route { played, legs: legs.collect() }));
        });
        routes
    }

    fn why_illegal(&self, variant: &Variant, position: &Position, from: Cell, to: Cell) -> MoveError {
        let routes = self.routes(variant, position, Bitboard::ALL);
        let Some(longest) = routes.first().filter(|route| route.played.is_capture()) else {
            if from != to && position.occupied().contains(to) {
                return MoveError::Blocked(variant.describe(position, to));
            }
            return move_error::pattern_error(variant, position, from, to);
        };
        if routes.iter().any(|route| route.played.from == from && route.legs.iter().any(|leg| leg.to == to)) {
            return MoveError::MustJumpOn;
        }
        let mut is_shorter = false;
        self.jump_sequences(variant, position, |capture, jumps| {
            is_shorter |= capture.from == from && jumps.iter().any(|jump| jump.to == to)
        });
        if is_shorter {
            return MoveError::MustCaptureMost(longest.legs.len());
        }
        let origins: Bitboard = routes.iter().map(|route| route.played.from).collect();
        let names: Vec<_> = origins.iter().map(|cell| variant.board.name(cell)).collect();
        MoveError::MustCapture(names.join(" or "))
    }

    fn must_capture(&self, variant: &Variant, position: &Position) -> bool {
        let jumpers = self.potential_jumpers(position);
        let mut has_capture = !(jumpers - self.flying_kings(position)).is_empty();
        if !has_capture && !jumpers.is_empty() {
            self.jumps_of(jumpers, variant, position, |_, _| has_capture = true);
        }
        has_capture
    }

    fn is_endgame_limit_reached(&self, history: &[Position]) -> bool {
        self.options.endgame_limits.are_reached(history)
    }
}
