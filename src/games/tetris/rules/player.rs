//! One well in play.

use super::Ms;
use super::falling::Falling;
use super::finesse;
use super::garbage::Garbage;
use super::handling::{HeldKey, HeldKeys};
use super::mode::Mode;
use super::piece::{Kind, Piece, Side, Turn};
use super::queue::Queue;
use super::scoring::{Chains, Clear, Spin};
use super::tally::Tally;
use super::well::Well;

const HARD_DROP_POINTS: u64 = 2;

/// What one tap of a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Shift(Side),
    Down,
    Turn(Turn),
    Drop,
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A new piece did not fit.
    BlockOut,
    /// A piece locked wholly above the rim.
    LockOut,
    /// Garbage pushed the stack out of the well.
    TopOut,
    GoalReached,
    TimeUp,
    OpponentOut,
}

/// A piece that has locked, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub at: Ms,
    pub piece: Piece,
    /// The rows that it fell in a hard drop.
    pub dropped: i32,
    /// Where the full rows were.
    pub cleared_rows: Vec<i32>,
    pub clear: Clear,
    pub points: u64,
    /// The level that it raised the game to.
    pub new_level: Option<u32>,
}

/// What happens by itself. Of two things due at once, the earlier here goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Fall,
    AutoShift,
    Lock,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub mode: Mode,
    pub well: Well,
    pub queue: Queue,
    pub held: Option<Kind>,
    pub can_hold: bool,
    pub tally: Tally,
    pub last_lock: Option<Lock>,
    /// The last lock that cleared rows or was a spin.
    pub last_feat: Option<Lock>,
    pub last_move_at: Ms,
    pub(super) ending: Option<Ending>,
    pub(super) falling: Falling,
    pub(super) keys: HeldKeys,
    pub(super) garbage: Garbage,
    /// Rows of attack that the opponent has yet to be handed.
    pub(super) outgoing: u32,
    chains: Chains,
    has_held_a_key: bool,
}

impl Player {
    pub fn new(mode: Mode, seed: u64) -> Self {
        let mut well = Well::new(mode.size());
        let mut garbage = Garbage::new(mode, seed);
        garbage.refill_dig(&mut well);
        let mut queue = if mode.is_classic() { Queue::independent(seed) } else { Queue::bags(seed) };
        let first = queue.deal();
        let mut player = Self {
            mode,
            falling: Falling::new(Piece::new(first), &well, 0),
            well,
            queue,
            held: None,
            can_hold: !mode.is_classic(),
            tally: Tally::default(),
            last_lock: None,
            last_feat: None,
            last_move_at: 0,
            ending: None,
            keys: HeldKeys::default(),
            garbage,
            outgoing: 0,
            chains: Chains::default(),
            has_held_a_key: false,
        };
        player.spawn(first, 0);
        player
    }

    /// The piece in play, until the game ends.
    pub fn piece(&self) -> Option<Piece> {
        self.ending.is_none().then_some(self.falling.piece)
    }

    pub fn waiting_garbage(&self) -> u32 {
        self.garbage.waiting()
    }

    pub fn level(&self) -> u32 {
        self.mode.level(&self.tally)
    }

    /// When the last piece locked, or else zero.
    pub fn last_lock_at(&self) -> Ms {
        self.last_lock.as_ref().map_or(0, |lock| lock.at)
    }

    /// Where a piece of this kind would come into play, if it has room to.
    pub fn spawned(&self, kind: Kind) -> Option<Piece> {
        let piece = self.well.entering(kind, self.well.size().depth);
        if self.mode.is_classic() {
            let under_rim = piece.moved(0, self.well.size().depth - 1 - piece.top());
            return self.well.fits(under_rim).then_some(under_rim);
        }
        self.well.fits(piece).then(|| self.well.lowered(piece).unwrap_or(piece))
    }

    pub fn play(&mut self, action: Move, now: Ms) {
        if self.ending.is_some() {
            return;
        }
        self.tally.keys += 1;
        self.last_move_at = now;
        let before = self.falling.piece;
        match action {
            Move::Shift(side) => self.shift(side, now),
            Move::Turn(turn) => self.turn(turn, now),
            Move::Down => {
                self.falling.waiting_since = now * 1000;
                self.step_down(true, now);
            }
            Move::Drop => self.hard_drop(now),
            Move::Hold => self.hold(now),
        }
        // A terminal's key repeat runs on against the wall, which is no fault of the player's.
        let has_moved = matches!(action, Move::Shift(_) | Move::Turn(_)) && self.falling.piece != before;
        self.falling.keys += u32::from(has_moved);
    }

    pub(super) fn press(&mut self, key: HeldKey, now: Ms) {
        self.has_held_a_key = true;
        self.keys.press(key, now);
        match key {
            HeldKey::Shift(side) => self.play(Move::Shift(side), now),
            HeldKey::Down => self.play(Move::Down, now),
        }
    }

    /// When something next happens by itself. That may be overdue, such as a shift that was blocked.
    pub(super) fn next_due(&self) -> Option<Ms> {
        self.next_timer().map(|(due, _)| due)
    }

    pub(super) fn run_next_timer(&mut self, now: Ms) {
        match (self.next_timer(), self.keys.shift) {
            (Some((_, Timer::Fall)), _) => {
                self.falling.waiting_since += self.fall_interval();
                self.step_down(self.keys.down, now);
            }
            (Some((_, Timer::AutoShift)), Some(shift)) => {
                self.keys.repeated(now);
                self.shift(shift.side, now);
            }
            (Some((_, Timer::Lock)), _) => self.lock(0, now),
            _ => {}
        }
    }

    fn next_timer(&self) -> Option<(Ms, Timer)> {
        let (piece, classic) = (self.piece()?, self.mode.is_classic());
        let fall = (self.falling.waiting_since + self.fall_interval()).div_ceil(1000);
        let fall = (classic || !self.falling.is_grounded()).then_some((fall, Timer::Fall));
        let shift = self.keys.shift.filter(|shift| self.well.shifted(piece, shift.side).is_some());
        // An overdue shift waits for a fall that takes no time, so that it finds a gap on the way.
        let shift = shift.map(|shift| (shift.due.max(self.falling.waiting_since / 1000), Timer::AutoShift));
        let lock = self.falling.locks_at().filter(|_| !classic).map(|due| (due, Timer::Lock));
        [fall, shift, lock].into_iter().flatten().min()
    }

    fn fall_interval(&self) -> u64 {
        self.keys.fall_interval(self.mode.fall_interval(&self.tally))
    }

    fn shift(&mut self, side: Side, now: Ms) {
        if let Some(piece) = self.well.shifted(self.falling.piece, side) {
            self.keep_gravity_fresh(now);
            self.falling.shift_to(piece, &self.well, now);
        }
    }

    fn turn(&mut self, turn: Turn, now: Ms) {
        if let Some(kick) = self.well.turned(self.falling.piece, turn) {
            self.keep_gravity_fresh(now);
            self.falling.turn_to(kick, &self.well, now);
        }
    }

    /// Time on the ground earns no rows, or a piece would plunge from a ledge.
    fn keep_gravity_fresh(&mut self, now: Ms) {
        if self.falling.is_grounded() && !self.mode.is_classic() {
            self.falling.waiting_since = now * 1000;
        }
    }

    fn step_down(&mut self, is_soft_drop: bool, now: Ms) {
        match self.well.lowered(self.falling.piece) {
            Some(piece) => {
                self.tally.score += u64::from(is_soft_drop && !self.mode.is_classic());
                self.falling.fall_to(piece, &self.well, now);
            }
            None if self.mode.is_classic() => self.lock(0, now),
            None => {}
        }
    }

    fn hard_drop(&mut self, now: Ms) {
        let landed = self.well.landed(self.falling.piece);
        let rows = self.falling.piece.y - landed.y;
        if !self.mode.is_classic() {
            self.tally.score += HARD_DROP_POINTS * rows as u64;
        }
        self.falling.fall_to(landed, &self.well, now);
        self.lock(rows, now);
    }

    fn hold(&mut self, now: Ms) {
        if self.can_hold {
            self.can_hold = false;
            let incoming = self.held.replace(self.falling.piece.kind).unwrap_or_else(|| self.queue.deal());
            self.spawn(incoming, now);
        }
    }

    fn spawn(&mut self, kind: Kind, now: Ms) {
        match self.spawned(kind) {
            Some(piece) => self.falling = Falling::new(piece, &self.well, now),
            None => self.ending = Some(Ending::BlockOut),
        }
    }

    fn lock(&mut self, dropped: i32, now: Ms) {
        let (piece, classic) = (self.falling.piece, self.mode.is_classic());
        let spin = if classic { Spin::None } else { self.falling.spin(&self.well) };
        let is_fault = finesse::is_fault(&self.well, piece, self.falling.keys, self.has_held_a_key);
        self.tally.finesse_faults += u64::from(is_fault);
        self.well.place(piece);
        if !classic && piece.bottom() >= self.well.size().depth {
            self.ending = Some(Ending::LockOut);
            return;
        }
        let garbage_before = self.well.garbage_rows();
        let cleared_rows = self.well.clear_full_rows();
        self.tally.garbage_cleared += garbage_before - self.well.garbage_rows();
        let old_level = self.level();
        let (clear, points) = self.score(cleared_rows.len(), spin, now);
        let new_level = Some(self.level()).filter(|&level| level > old_level);
        self.last_lock = Some(Lock { at: now, piece, dropped, cleared_rows, clear, points, new_level });
        if points > 0 {
            self.last_feat.clone_from(&self.last_lock);
        }
        self.go_on(clear, now);
    }

    fn score(&mut self, rows: usize, spin: Spin, now: Ms) -> (Clear, u64) {
        let (clear, points) = if self.mode.is_classic() {
            let clear = Clear { rows, ..Clear::default() };
            (clear, clear.classic_points())
        } else {
            let clear = self.chains.extend(rows, spin, self.well.stack_height() == 0);
            (clear, clear.points(self.level()))
        };
        self.tally.score += points;
        self.tally.count_lock(clear, self.mode, now);
        (clear, points)
    }

    /// After a lock: ends the game, or settles the garbage and brings the next piece.
    fn go_on(&mut self, clear: Clear, now: Ms) {
        self.outgoing = self.garbage.cancel(clear.attack());
        let has_room = clear.rows > 0 || self.garbage.raise_due(&mut self.well, now);
        if self.mode.goal().is_some_and(|goal| self.mode.progress(&self.tally) >= goal) {
            self.ending = Some(Ending::GoalReached);
        } else if has_room && self.garbage.refill_dig(&mut self.well) {
            self.can_hold = !self.mode.is_classic();
            let next = self.queue.deal();
            self.spawn(next, now);
        } else {
            self.ending = Some(Ending::TopOut);
        }
    }
}
