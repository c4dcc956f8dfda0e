//! Moves in every game that is played for a king, on any board and with any pieces.

use super::castling::Plan;
use super::safety::Danger;
use super::{Generator, MoveError, refusal};
use crate::games::chess::rules::board::Offset;
use crate::games::chess::rules::cell::{Bitboard, Cell};
use crate::games::chess::rules::laws::Promotion;
use crate::games::chess::rules::moves::{Action, Leg, Move, Route, Wanted};
use crate::games::chess::rules::piece::{Kind, Piece, Player};
use crate::games::chess::rules::position::{EnPassant, Position};
use crate::games::chess::rules::variant::Variant;

#[derive(Debug)]
pub(in crate::games::chess::rules) struct Chess;

/// Receives moves. Counting them takes whole sets of targets at once.
trait Sink {
    fn one(&mut self, found: Move);
    fn many(&mut self, from: Cell, targets: Bitboard, occupied: Bitboard);
}

impl Sink for Vec<Move> {
    fn one(&mut self, found: Move) {
        self.push(found);
    }

    #[inline]
    fn many(&mut self, from: Cell, targets: Bitboard, occupied: Bitboard) {
        for to in targets & occupied {
            self.push(Move::new(from, to, Action::Capture));
        }
        for to in targets - occupied {
            self.push(Move::new(from, to, Action::Step));
        }
    }
}

struct Tally(usize);

impl Sink for Tally {
    fn one(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline]
    fn many(&mut self, _: Cell, targets: Bitboard, _: Bitboard) {
        self.0 += targets.len();
    }
}

/// One player's turn in one position.
struct Turn<'a> {
    variant: &'a Variant,
    position: &'a Position,
    mover: Player,
    king: Cell,
    occupied: Bitboard,
    enemies: Bitboard,
}

impl<'a> Turn<'a> {
    #[inline]
    fn of(variant: &'a Variant, position: &'a Position, mover: Player) -> Option<Self> {
        let occupied = position.occupied();
        let enemies = occupied - position.occupied_by(mover);
        Some(Self { variant, position, mover, king: position.king(mover)?, occupied, enemies })
    }

    fn all(&self, wanted: Wanted, sink: &mut impl Sink) {
        self.ordinary(wanted, sink);
        if self.position.has_three_players() {
            self.king_captures(wanted, sink);
        }
    }

    /// Every move but a king's capture and a pass.
    fn ordinary(&self, wanted: Wanted, sink: &mut impl Sink) {
        let Self { variant, position, mover, king, occupied, enemies } = *self;
        let danger = Danger::to(variant, position, mover, king);
        let prey = (enemies - position.kings.into_iter().flatten().collect()) & wanted.to;
        let empty = wanted.to - occupied;
        let steps = if wanted.quiet { empty } else { Bitboard::EMPTY };
        let own = position.occupied_by(mover) & wanted.from;
        for from in own - position.pawns() {
            let targets = variant.tables.targets(variant.reach(position, mover, from), occupied);
            let targets = (targets.moves & steps) | (targets.captures & prey);
            sink.many(from, self.legal(&danger, from, targets), occupied);
        }
        for from in own & position.pawns() {
            let pawn = position.piece_of(mover, from);
            let zone = variant.army(pawn.army).promotion;
            let targets = variant.tables.targets(variant.tables.reach(pawn, from), occupied);
            let targets = (targets.moves & (steps | (empty & zone))) | (targets.captures & prey);
            let targets = self.legal(&danger, from, targets);
            sink.many(from, targets - zone, occupied);
            if targets.with(from).intersects(zone) {
                let waiting = Bitboard::from_cell(from) & wanted.to;
                let waiting = if danger.in_check { Bitboard::EMPTY } else { waiting };
                self.promotions(from, (targets | waiting) & zone, wanted, sink);
            }
        }
        if let Some(chance) = position.en_passant.filter(|chance| wanted.to.contains(chance.skipped)) {
            for from in self.en_passant_captors(chance) & wanted.from {
                sink.one(Move::new(from, chance.skipped, Action::EnPassant));
            }
        }
        if wanted.quiet && !danger.in_check && own.contains(king) {
            for rook in position.castling & position.occupied_by(mover) & wanted.to {
                if Plan::new(variant, king, rook).obstacle(variant, position).is_none() {
                    sink.one(Move::new(king, rook, Action::Castle));
                }
            }
        }
    }

    /// Those of `targets` that leave the king safe, testing only the ones in doubt.
    #[inline]
    fn legal(&self, danger: &Danger, from: Cell, targets: Bitboard) -> Bitboard {
        let targets = if from == self.king { targets } else { targets & danger.remedies };
        let all_in_doubt = danger.in_check || from == self.king || danger.risky_to_leave.contains(from);
        let in_doubt = if all_in_doubt { targets } else { targets & danger.risky_to_enter };
        if in_doubt.is_empty() { targets } else { targets - self.exposing(from, in_doubt) }
    }

    #[inline(never)]
    fn exposing(&self, from: Cell, targets: Bitboard) -> Bitboard {
        targets.filter(|to| !self.is_safe(from, to, self.enemies.without(to), self.occupied))
    }

    #[inline]
    fn is_safe(&self, from: Cell, to: Cell, enemies: Bitboard, occupied: Bitboard) -> bool {
        let king = if from == self.king { to } else { self.king };
        !self.variant.is_attacked(self.position, king, enemies, occupied.without(from).with(to))
    }

    /// A pawn's moves to its promotion cells; `from` is among `targets` if it waits on one.
    #[inline(never)]
    fn promotions(&self, from: Cell, targets: Bitboard, wanted: Wanted, sink: &mut impl Sink) {
        for to in targets {
            let action = if self.enemies.contains(to) { Action::Capture } else { Action::Step };
            let plain = Move::new(from, to, action);
            let mut lost = self.position.lost.of(self.mover).peekable();
            match &self.variant.laws.promotion {
                Promotion::To(kinds) => kinds.iter().for_each(|&kind| sink.one(plain.promoting(kind))),
                Promotion::ToLostPiece if lost.peek().is_some() => {
                    lost.for_each(|(kind, _)| sink.one(plain.promoting(kind)));
                }
                Promotion::ToLostPiece if to != from && (wanted.quiet || plain.is_capture()) => {
                    sink.one(plain)
                }
                Promotion::ToLostPiece => {}
            }
        }
    }

    fn en_passant_captors(&self, EnPassant { skipped, pawn }: EnPassant) -> Bitboard {
        let Self { variant, position, mover, .. } = *self;
        let near = position.occupied_by(mover) & position.pawns() & variant.tables.exposed_to(skipped);
        near.filter(|from| {
            variant.reach(position, mover, from).leaps.captures.contains(skipped)
                && self.is_safe(from, skipped, self.enemies.without(pawn), self.occupied.without(pawn))
        })
    }

    /// Among three players a mated king can be taken, and its army changes sides at once.
    fn king_captures(&self, wanted: Wanted, sink: &mut impl Sink) {
        let Self { variant, position, mover, occupied, .. } = *self;
        for victim in position.opponents(mover) {
            let Some(to) = position.king(victim).filter(|&king| wanted.to.contains(king)) else { continue };
            let captors = variant.attackers(position, to, mover, occupied) & wanted.from;
            if captors.is_empty() || !variant.is_mated(position, victim) {
                continue;
            }
            for from in captors
                .filter(|from| self.is_safe(from, to, self.enemies - position.occupied_by(victim), occupied))
            {
                let piece = position.piece_of(mover, from);
                if piece.kind == Kind::PAWN && variant.army(piece.army).promotion.contains(to) {
                    self.promotions(from, Bitboard::from_cell(to), wanted, sink);
                } else {
                    sink.one(Move::new(from, to, Action::Capture));
                }
            }
        }
    }
}

impl Variant {
    /// Whether `player` is in check and, if it were their move, could do nothing short of taking a king.
    pub fn is_mated(&self, position: &Position, player: Player) -> bool {
        self.is_in_check(position, player) && {
            let mut tally = Tally(0);
            if let Some(turn) = Turn::of(self, &position.with_turn(player), player) {
                turn.ordinary(Wanted::ALL, &mut tally);
            }
            tally.0 == 0
        }
    }

    /// The chance that `player` has if the piece now on `to` came from `from` by a double step.
    pub(in crate::games::chess::rules) fn en_passant_after(
        &self,
        position: &Position,
        from: Cell,
        to: Cell,
        player: Player,
    ) -> Option<EnPassant> {
        let pawn = position.piece_at(to).filter(|piece| piece.kind == Kind::PAWN && piece.owner != player)?;
        let double_step =
            self.tables.lines(self.tables.reach(pawn, from)).iter().find(|line| line.may_end_on(to))?;
        let chance = EnPassant { skipped: double_step.before(to).first()?, pawn: to };
        let captors = Turn::of(self, position, player)?.en_passant_captors(chance);
        (!captors.is_empty()).then_some(chance)
    }
}

impl Generator for Chess {
    fn generate(&self, variant: &Variant, position: &Position, wanted: Wanted, moves: &mut Vec<Move>) {
        let Some(turn) = Turn::of(variant, position, position.turn) else { return };
        turn.all(wanted, moves);
        if moves.is_empty() && wanted == Wanted::ALL && position.has_three_players() {
            moves.push(Move::PASS);
        }
    }

    fn count(&self, variant: &Variant, position: &Position, _: &mut Vec<Move>) -> usize {
        let mut tally = Tally(0);
        if let Some(turn) = Turn::of(variant, position, position.turn) {
            turn.all(Wanted::ALL, &mut tally);
        }
        tally.0.max(position.has_three_players().into())
    }

    fn apply(&self, variant: &Variant, position: &mut Position, played: Move) {
        let (mover, Move { from, mut to, .. }) = (position.turn, played);
        let Some(mut piece) = position.take(from) else { return };
        position.castling = position.castling.without(from).without(to);
        if position.king(mover) == Some(from) {
            position.castling &= !position.occupied_by(mover);
            if played.is_castling() {
                to = move_rook(variant, position, played);
            }
            position.kings[mover.index()] = Some(to);
        }
        match played.action {
            Action::Capture => capture(variant, position, to),
            Action::EnPassant => capture(variant, position, passed_pawn(variant, piece, to)),
            _ => {}
        }
        if let Some(kind) = played.promotion() {
            piece = Piece::new(kind, mover);
            position.lost.change(mover, kind, -1);
        }
        position.put(to, piece);
        if piece.kind == Kind::PAWN && variant.army(piece.army).pawn_start.contains(from) {
            position.en_passant = variant.en_passant_after(position, from, to, position.player_after(mover));
        }
    }

    fn captured(&self, position: &Position, played: Move) -> Bitboard {
        match (played.action, position.en_passant) {
            (Action::Capture, _) => Bitboard::from_cell(played.to),
            (Action::EnPassant, Some(chance)) => Bitboard::from_cell(chance.pawn),
            _ => Bitboard::EMPTY,
        }
    }

    fn routes(&self, variant: &Variant, position: &Position, from: Bitboard) -> Vec<Route> {
        let mut routes = Vec::new();
        for played in variant.wanted_moves(position, Wanted { from, ..Wanted::ALL }) {
            let captures = self.captured(position, played).first();
            let route = |to| Route { played, legs: vec![Leg { to, captures }] };
            routes.push(if played.is_pass() { Route { played, legs: Vec::new() } } else { route(played.to) });
            if played.is_castling() {
                routes.extend(variant.castling_shortcut(played.from, played.to).map(route));
            }
        }
        routes
    }

    fn refusal(&self, variant: &Variant, position: &Position, from: Cell, to: Cell) -> MoveError {
        refusal::in_chess(variant, position, from, to)
    }
}

/// The pawn that `captor` takes en passant stands one step back from where `captor` lands.
fn passed_pawn(variant: &Variant, captor: Piece, to: Cell) -> Cell {
    let back = variant.army(captor.army).turned(Offset(0, -1));
    variant.board.offset(to, back).unwrap_or(to)
}

/// Plays the rook's half of castling and says where the king goes.
fn move_rook(variant: &Variant, position: &mut Position, castling: Move) -> Cell {
    let plan = Plan::new(variant, castling.from, castling.to);
    if let Some(rook) = position.take(castling.to) {
        position.put(plan.rook_to, rook);
    }
    plan.king_to
}

fn capture(variant: &Variant, position: &mut Position, cell: Cell) {
    let Some(victim) = position.take(cell) else { return };
    if position.king(victim.owner) == Some(cell) {
        take_over(position, victim.owner);
    } else if variant.laws.promotion == Promotion::ToLostPiece {
        position.lost.change(victim.owner, victim.kind, 1);
    }
}

fn take_over(position: &mut Position, beaten: Player) {
    let owner = position.turn;
    position.kings[beaten.index()] = None;
    position.playing[beaten.index()] = false;
    position.castling &= !position.occupied_by(beaten);
    position.lost.clear(beaten);
    for cell in position.occupied_by(beaten) {
        if let Some(piece) = position.take(cell) {
            let army = if piece.kind == Kind::PAWN { piece.army } else { owner };
            position.put(cell, Piece { owner, army, ..piece });
        }
    }
}
