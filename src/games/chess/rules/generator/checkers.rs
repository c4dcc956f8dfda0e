//! Moves in checkers: compulsory captures by chains of jumps.

use super::{Generator, MoveError, refusal};
use crate::games::chess::rules::board::{Board, Offset};
use crate::games::chess::rules::cell::{Bitboard, Cell, MAX_CELLS};
use crate::games::chess::rules::moves::{Action, Leg, Move, Route, Wanted};
use crate::games::chess::rules::piece::{Kind, Piece, Player};
use crate::games::chess::rules::position::Position;
use crate::games::chess::rules::variant::Variant;

const CROWNED: Kind = Kind::new(1);
/// White's two forward directions, then Black's.
const DIAGONALS: [Offset; 4] = [Offset(-1, 1), Offset(1, 1), Offset(-1, -1), Offset(1, -1)];
const MAX_JUMPS: usize = u32::BITS as usize;

#[derive(Clone, Copy, Debug)]
pub(in crate::games::chess::rules) struct CheckersRules {
    pub men_capture_backwards: bool,
    pub kings_fly: bool,
    pub must_take_most: bool,
    /// Whether a man that touches the far rank in mid-capture goes on as a king.
    pub crowns_in_passing: bool,
    pub endgame_limits: EndgameLimits,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::games::chess::rules) enum EndgameLimits {
    None,
    Russian,
    International,
}

#[derive(Debug)]
pub(in crate::games::chess::rules) struct Checkers {
    rules: CheckersRules,
    next: [[Option<Cell>; 4]; MAX_CELLS],
    /// The cells that can be jumped, in the order of their bits in a move.
    inner: Vec<Cell>,
    bits: [u32; MAX_CELLS],
}

impl Checkers {
    pub fn new(board: &Board, rules: CheckersRules) -> Self {
        let mut checkers =
            Self { rules, next: [[None; 4]; MAX_CELLS], inner: Vec::new(), bits: [0; MAX_CELLS] };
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

    /// Reports every finished chain of jumps, however short; several may be one move.
    fn chains(&self, variant: &Variant, position: &Position, mut found: impl FnMut(Move, &[Leg])) {
        let mover = position.turn;
        let mut chase = Chase {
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
            chase.from = from;
            chase.occupied = position.occupied().without(from);
            chase.began_as_man = position.pawns().contains(from);
            chase.jump_on(from, !chase.began_as_man, 0);
        }
    }

    fn captures(&self, variant: &Variant, position: &Position, moves: &mut Vec<Move>) {
        let mut most = 0;
        self.chains(variant, position, |capture, legs| {
            if self.rules.must_take_most && legs.len() > most {
                most = legs.len();
                moves.clear();
            }
            if legs.len() >= most && !moves.iter().any(|&known| is_same_capture(known, capture)) {
                moves.push(capture);
            }
        });
    }

    fn steps(&self, variant: &Variant, position: &Position, wanted: Wanted, moves: &mut Vec<Move>) {
        let far_rank = variant.army(position.turn).promotion;
        for from in position.occupied_by(position.turn) & wanted.from {
            let crowning = if position.pawns().contains(from) { far_rank } else { Bitboard::EMPTY };
            let targets = variant.mobility(position, from) & wanted.to;
            for to in if wanted.quiet { targets } else { targets & crowning } {
                let step = Move::new(from, to, Action::Step);
                moves.push(if crowning.contains(to) { step.promoting(CROWNED) } else { step });
            }
        }
    }
}

fn is_same_capture(a: Move, b: Move) -> bool {
    (a.from, a.to, a.jumped) == (b.from, b.to, b.jumped)
}

/// One piece's search for jumps. Jumped pieces stay in `occupied` until the move is over.
struct Chase<'a, F> {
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

impl<F: FnMut(Move, &[Leg])> Chase<'_, F> {
    /// Follows every jump from `cell`, and says whether there was one.
    fn jump_on(&mut self, cell: Cell, is_king: bool, jumped: u32) -> bool {
        let (game, occupied) = (self.game, self.occupied);
        let range = if is_king && game.rules.kings_fly { usize::MAX } else { 1 };
        let forwards = 2 * self.mover.index();
        let directions =
            if is_king || game.rules.men_capture_backwards { 0..4 } else { forwards..forwards + 2 };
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

    /// A chain may stop behind `victim` only if it can go on from none of the `landings`.
    fn land(&mut self, victim: Cell, landings: Bitboard, is_king: bool, jumped: u32) -> bool {
        let depth = jumped.count_ones() as usize;
        let jumped = jumped | self.game.bits[victim.index()];
        let mut goes_on = false;
        for to in landings {
            self.legs[depth] = Leg { to, captures: Some(victim) };
            let is_crowned = self.game.rules.crowns_in_passing && self.far_rank.contains(to);
            goes_on |= self.jump_on(to, is_king || is_crowned, jumped);
        }
        for to in if goes_on { Bitboard::EMPTY } else { landings } {
            self.legs[depth].to = to;
            let mut capture = Move::new(self.from, to, Action::Capture);
            capture.jumped = jumped;
            let is_crowned = self.began_as_man && (is_king || self.far_rank.contains(to));
            (self.found)(if is_crowned { capture.promoting(CROWNED) } else { capture }, &self.legs[..=depth]);
        }
        !landings.is_empty()
    }
}

impl Generator for Checkers {
    fn generate(&self, variant: &Variant, position: &Position, wanted: Wanted, moves: &mut Vec<Move>) {
        self.captures(variant, position, moves);
        if moves.is_empty() {
            self.steps(variant, position, wanted, moves);
        } else {
            moves.retain(|capture| wanted.from.contains(capture.from) && wanted.to.contains(capture.to));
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
        let legal = variant.wanted_moves(position, Wanted { from, ..Wanted::ALL });
        let step = |&played: &Move| Route { played, legs: vec![Leg { to: played.to, captures: None }] };
        let mut routes: Vec<_> = legal.iter().filter(|played| !played.is_capture()).map(step).collect();
        self.chains(variant, position, |capture, legs| {
            let played = legal.iter().find(|&&played| is_same_capture(played, capture));
            routes.extend(played.map(|&played| Route { played, legs: legs.to_vec() }));
        });
        routes
    }

    fn refusal(&self, variant: &Variant, position: &Position, from: Cell, to: Cell) -> MoveError {
        let routes = self.routes(variant, position, Bitboard::ALL);
        let Some(longest) = routes.first().filter(|route| route.played.is_capture()) else {
            if from != to && position.occupied().contains(to) {
                return MoveError::Blocked(variant.describe(position, to));
            }
            return refusal::by_pattern(variant, position, from, to);
        };
        let passes = |legs: &[Leg]| legs.iter().any(|leg| leg.to == to);
        if routes.iter().any(|route| route.played.from == from && passes(&route.legs)) {
            return MoveError::MustJumpOn;
        }
        let mut is_lesser = false;
        self.chains(variant, position, |capture, legs| is_lesser |= capture.from == from && passes(legs));
        if is_lesser {
            return MoveError::MustCaptureMost(longest.legs.len());
        }
        let captors: Bitboard = routes.iter().map(|route| route.played.from).collect();
        let names: Vec<_> = captors.iter().map(|cell| variant.board.name(cell)).collect();
        MoveError::MustCapture(names.join(" or "))
    }

    fn must_capture(&self, variant: &Variant, position: &Position) -> bool {
        let mut has_capture = false;
        self.chains(variant, position, |_, _| has_capture = true);
        has_capture
    }

    fn is_endgame_exhausted(&self, history: &[Position]) -> bool {
        let Some(now) = history.last().map(Forces::of) else { return false };
        let has_lasted = |moves: usize, holds: &dyn Fn(Forces) -> bool| {
            history.len() > 2 * moves && history.iter().rev().take(2 * moves + 1).map(Forces::of).all(holds)
        };
        match self.rules.endgame_limits {
            EndgameLimits::None => false,
            EndgameLimits::International => [(16, 3), (5, 2)].into_iter().any(|(moves, most)| {
                has_lasted(moves, &|forces| {
                    forces.lone_king_faces(|side| side.kings > 0 && side.pieces <= most)
                })
            }),
            EndgameLimits::Russian => {
                let moves = match now.0[0].pieces + now.0[1].pieces {
                    _ if now.0.iter().any(|side| side.kings == 0) => None,
                    2..=3 => Some(5),
                    4..=5 => Some(30),
                    6..=7 => Some(60),
                    _ => None,
                };
                moves.is_some_and(|moves| has_lasted(moves, &|forces| forces == now))
                    || has_lasted(15, &|forces| forces.lone_king_faces(|side| side.kings >= 3))
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Force {
    pieces: usize,
    kings: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Forces([Force; 2]);

impl Forces {
    fn of(position: &Position) -> Self {
        let force = |men: Bitboard| Force { pieces: men.len(), kings: (men - position.pawns()).len() };
        Self([Player::First, Player::Second].map(|player| force(position.occupied_by(player))))
    }

    fn lone_king_faces(self, fits: impl Fn(Force) -> bool) -> bool {
        const LONE_KING: Force = Force { pieces: 1, kings: 1 };
        let [white, black] = self.0;
        (white == LONE_KING && fits(black)) || (black == LONE_KING && fits(white))
    }
}
