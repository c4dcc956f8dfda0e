//! The order in which moves are tried. The sooner the best one comes, the less has to be searched.

use super::exchange;
use super::table::MoveTag;
use crate::games::chess::rules::{Cell, Kind, MAX_CELLS, MAX_PLAYERS, Move, Position, Variant};

const REMEMBERED: i32 = 4 << 24;
const SOUND_CAPTURE: i32 = 2 << 24;
const KILLER: i32 = 1 << 24;
const LOSING_CAPTURE: i32 = -2 << 24;
/// The victim counts this many times more than its captor.
const VICTIM_WEIGHT: i32 = 64;

pub const MAX_MERIT: i32 = 16_384;
/// Kinds beyond this many share their records with earlier ones.
const KINDS: usize = 8;

/// How often each quiet move has been the best: by itself, and as the answer to the move before.
pub struct History {
    moves: Vec<i16>,
    replies: Vec<i16>,
}

impl History {
    pub fn new() -> Self {
        let routes = MAX_PLAYERS * MAX_CELLS * MAX_CELLS;
        Self { moves: vec![0; routes], replies: vec![0; routes * KINDS] }
    }

    pub fn merit(&self, position: &Position, last: Cell, played: Move) -> i32 {
        let [alone, as_reply] = Self::indices(position, last, played);
        i32::from(self.moves[alone]) + i32::from(self.replies[as_reply])
    }

    /// The nearer a record is to its limit, the less it grows.
    pub fn credit(&mut self, position: &Position, last: Cell, played: Move, points: i32) {
        let [alone, as_reply] = Self::indices(position, last, played);
        for record in [&mut self.moves[alone], &mut self.replies[as_reply]] {
            *record += (points - i32::from(*record) * points.abs() / MAX_MERIT) as i16;
        }
    }

    #[inline(always)]
    fn indices(position: &Position, last: Cell, played: Move) -> [usize; 2] {
        let by = |cell: Cell| position.turn().index() * MAX_CELLS + cell.index();
        let kind = position.kind_at(played.from).map_or(0, Kind::index) % KINDS;
        let to = played.to.index();
        [by(played.from) * MAX_CELLS + to, (by(last) * KINDS + kind) * MAX_CELLS + to]
    }
}

/// What speaks for one move or another in a position.
pub struct Clues<'a> {
    pub history: &'a History,
    pub remembered: Option<MoveTag>,
    /// Quiet moves that refuted other moves at this ply.
    pub killers: [Option<Move>; 2],
    /// Where the last move ended.
    pub last: Cell,
}

impl Clues<'_> {
    fn priority(&self, variant: &Variant, position: &Position, played: Move) -> i32 {
        if self.remembered == Some(MoveTag::of(played)) {
            REMEMBERED
        } else if exchange::is_noisy(played) {
            let is_losing = exchange::loses_more_than(variant, position, played, 0);
            let prize = exchange::gain(variant, position, played) * VICTIM_WEIGHT
                - exchange::worth(variant, position, played.from) / 2;
            prize + if is_losing { LOSING_CAPTURE } else { SOUND_CAPTURE }
        } else if let Some(age) = self.killers.iter().position(|&killer| killer == Some(played)) {
            KILLER - age as i32
        } else {
            self.history.merit(position, self.last, played)
        }
    }
}

#[derive(Clone, Copy)]
pub struct Pick {
    pub played: Move,
    priority: i32,
}

impl Pick {
    /// Whether nothing but its history speaks for the move.
    pub fn is_plain(self) -> bool {
        self.priority.abs() < KILLER / 2
    }

    pub fn is_losing_capture(self) -> bool {
        self.priority < LOSING_CAPTURE / 2
    }

    pub fn merit(self) -> i32 {
        if self.is_plain() { self.priority } else { MAX_MERIT * self.priority.signum() }
    }
}

/// Hands out moves best first. Most nodes need only one or two, so it never sorts.
#[derive(Default)]
pub struct Picker {
    pub moves: Vec<Move>,
    waiting: Vec<Pick>,
}

impl Picker {
    pub fn rank(&mut self, variant: &Variant, position: &Position, clues: &Clues) {
        let pick = |&played| Pick { played, priority: clues.priority(variant, position, played) };
        self.waiting.clear();
        self.waiting.extend(self.moves.iter().map(pick));
    }

    pub fn drop_plain_moves(&mut self) {
        self.waiting.retain(|pick| !pick.is_plain());
    }
}

impl Iterator for Picker {
    type Item = Pick;

    fn next(&mut self) -> Option<Pick> {
        let (index, _) = self.waiting.iter().enumerate().max_by_key(|(_, pick)| pick.priority)?;
        Some(self.waiting.swap_remove(index))
    }
}
