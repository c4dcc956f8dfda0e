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
}

impl Checkers {
    pub fn new(board: &Board, options: CheckersOptions) -> Self {
        let mut checkers =
            Self { options, next: [[None; 4]; MAX_CELLS], inner: Vec::new(), bits: [0; MAX_CELLS] };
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

    /// Reports every complete sequence of jumps, even if a longer one exists. Several may be the same move.
    fn jump_sequences(&self, variant: &Variant, position: &Position, mut found: impl FnMut(Move, &[Leg])) {
        let mover = position.turn;
        let mut search = JumpSearch {
            game: self,
            mover,
            far_rank: variant.army(mover).promotion,
            enemies: position.occupied() - position.occupied_by(mover),
            occupied: position.occupied(),
            from: Cell::default(),
            began_as_man: false,
            legs: [Leg::default(); MAX_JUMPS],
            found: &mut found,
        };
        for from in position.occupied_by(mover) {
            search.from = from;
            search.occupied = position.occupied().without(from);
            search.began_as_man = position.pawns().contains(from);
            search.search_from(from, !search.began_as_man, 0);
        }
    }

    fn captures(&self, variant: &Variant, position: &Position, moves: &mut Vec<Move>) {
        let mut most = 0;
        self.jump_sequences(variant, position, |capture, legs| {
            if self.options.must_take_most && legs.len() > most {
                most = legs.len();
                moves.clear();
            }
            if legs.len() >= most && !moves.iter().any(|&known| is_same_capture(known, capture)) {
                moves.push(capture);
            }
        });
    }

    fn steps(&self, variant: &Variant, position: &Position, filter: MoveFilter, moves: &mut Vec<Move>) {
        let far_rank = variant.army(position.turn).promotion;
        for from in position.occupied_by(position.turn) & filter.from {
            let promotion_cells = if position.pawns().contains(from) { far_rank } else { Bitboard::EMPTY };
            let targets = variant.mobility(position, from) & filter.to;
            for to in if filter.quiet { targets } else { targets & promotion_cells } {
                let step = Move::new(from, to, MoveType::Quiet);
                moves.push(if promotion_cells.contains(to) { step.promoting(KING) } else { step });
            }
        }
    }
}

fn is_same_capture(a: Move, b: Move) -> bool {
    (a.from, a.to, a.jumped) == (b.from, b.to, b.jumped)
}

/// A depth-first search for one piece's jumps. Jumped pieces block until the move ends (the Turkish strike).
struct JumpSearch<'a, F> {
    game: &'a Checkers,
    mover: Player,
    far_rank: Bitboard,
    enemies: Bitboard,
    occupied: Bitboard,
    from: Cell,
    began_as_man: bool,
    legs: [Leg; MAX_JUMPS],
    found: &'a mut F,
}

impl<F: FnMut(Move, &[Leg])> JumpSearch<'_, F> {
    /// Follows every jump from `cell`, and returns whether there was one.
    fn search_from(&mut self, cell: Cell, is_king: bool, jumped: u32) -> bool {
        let (game, occupied) = (self.game, self.occupied);
        let range = if is_king && game.options.kings_fly { usize::MAX } else { 1 };
        let forwards = 2 * self.mover.index();
        let directions =
            if is_king || game.options.men_capture_backwards { 0..4 } else { forwards..forwards + 2 };
        let mut has_jumped = false;
        for direction in directions {
            let first = game.ray(cell, direction).take(range).find(|&cell| occupied.contains(cell));
            let Some(victim) = first.filter(|&victim| self.enemies.contains(victim)) else { continue };
            if game.bits[victim.index()] & !jumped != 0 {
                let landings =
                    game.ray(victim, direction).take(range).take_while(|&cell| !occupied.contains(cell));
                has_jumped |= self.land(victim, landings.collect(), is_king, jumped);
            }
        }
        has_jumped
    }

    /// A sequence may stop behind `victim` only if it can continue from none of the `landings`.
    fn land(&mut self, victim: Cell, landings: Bitboard, is_king: bool, jumped: u32) -> bool {
        let depth = jumped.count_ones() as usize;
        let jumped = jumped | self.game.bits[victim.index()];
        let mut goes_on = false;
        for to in landings {
            self.legs[depth] = Leg { to, captures: Some(victim) };
            let is_crowned = self.game.options.promotes_mid_capture && self.far_rank.contains(to);
            goes_on |= self.search_from(to, is_king || is_crowned, jumped);
        }
        for to in if goes_on { Bitboard::EMPTY } else { landings } {
            self.legs[depth].to = to;
            let mut capture = Move::new(self.from, to, MoveType::Capture);
            capture.jumped = jumped;
            let is_crowned = self.began_as_man && (is_king || self.far_rank.contains(to));
            (self.found)(if is_crowned { capture.promoting(KING) } else { capture }, &self.legs[..=depth]);
        }
        !landings.is_empty()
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

    fn apply(&self, _: &Variant, position: &mut Position, played: Move) {
        let Some(piece) = position.take(played.from) else { return };
        for cell in self.captured(position, played) {
            position.take(cell);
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
        self.jump_sequences(variant, position, |capture, legs| {
            let played = legal.iter().find(|&&played| is_same_capture(played, capture));
            routes.extend(played.map(|&played| Route { played, legs: legs.to_vec() }));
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
        let passes = |legs: &[Leg]| legs.iter().any(|leg| leg.to == to);
        if routes.iter().any(|route| route.played.from == from && passes(&route.legs)) {
            return MoveError::MustJumpOn;
        }
        let mut is_shorter = false;
        self.jump_sequences(variant, position, |capture, legs| {
            is_shorter |= capture.from == from && passes(legs)
        });
        if is_shorter {
            return MoveError::MustCaptureMost(longest.legs.len());
        }
        let origins: Bitboard = routes.iter().map(|route| route.played.from).collect();
        let names: Vec<_> = origins.iter().map(|cell| variant.board.name(cell)).collect();
        MoveError::MustCapture(names.join(" or "))
    }

    fn must_capture(&self, variant: &Variant, position: &Position) -> bool {
        let mut has_capture = false;
        self.jump_sequences(variant, position, |_, _| has_capture = true);
        has_capture
    }

    fn is_endgame_limit_reached(&self, history: &[Position]) -> bool {
        self.options.endgame_limits.are_reached(history)
    }
}
