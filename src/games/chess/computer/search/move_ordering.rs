//! Move ordering: the TT move, good captures by MVV-LVA, killers, quiet moves by history, losing captures.

use super::static_exchange as see;
use super::transposition_table::PackedMove;
use crate::games::chess::rules::{Cell, Kind, MAX_CELLS, MAX_PLAYERS, Move, Position, Variant};

const TT_MOVE: i32 = 4 << 24;
const GOOD_CAPTURE: i32 = 2 << 24;
const KILLER: i32 = 1 << 24;
const LOSING_CAPTURE: i32 = -2 << 24;
/// MVV-LVA (most valuable victim, least valuable attacker): the victim's value decides first.
const VICTIM_WEIGHT: i32 = 64;

pub const MAX_HISTORY: i32 = 16_384;
const HISTORY_BONUS_PER_PLY: i32 = 250;
const MAX_HISTORY_BONUS: i32 = 2_000;
/// Kinds beyond this many share their history entries with earlier ones.
const KINDS: usize = 8;

/// The history heuristic: how often each quiet move has caused a cutoff. The butterfly table goes by
/// the move's cells, and the continuation (counter-move) history also by where the last move ended.
pub struct History {
    butterfly: Vec<i16>,
    continuations: Vec<i16>,
}

impl History {
    pub fn new() -> Self {
        let size = MAX_PLAYERS * MAX_CELLS * MAX_CELLS;
        Self { butterfly: vec![0; size], continuations: vec![0; size * KINDS] }
    }

    pub fn score(&self, position: &Position, last: Cell, played: Move) -> i32 {
        let [butterfly, continuation] = Self::indices(position, last, played);
        i32::from(self.butterfly[butterfly]) + i32::from(self.continuations[continuation])
    }

    pub fn bonus(depth: i32) -> i32 {
        (HISTORY_BONUS_PER_PLY * depth - HISTORY_BONUS_PER_PLY / 2).min(MAX_HISTORY_BONUS)
    }

    /// History gravity: the nearer an entry is to its limit, the less it grows.
    pub fn update(&mut self, position: &Position, last: Cell, played: Move, bonus: i32) {
        let [butterfly, continuation] = Self::indices(position, last, played);
        for entry in [&mut self.butterfly[butterfly], &mut self.continuations[continuation]] {
            *entry += (bonus - i32::from(*entry) * bonus.abs() / MAX_HISTORY) as i16;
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

/// What the search knows about a node that helps to order its moves.
pub struct OrderingHints<'a> {
    pub history: &'a History,
    pub tt_move: Option<PackedMove>,
    /// The killer heuristic: the last two quiet moves that caused a cutoff at this ply.
    pub killers: [Option<Move>; 2],
    /// Where the last move ended.
    pub last: Cell,
}

impl OrderingHints<'_> {
    fn priority(&self, variant: &Variant, position: &Position, played: Move) -> i32 {
        if self.tt_move == Some(PackedMove::of(played)) {
            TT_MOVE
        } else if see::is_noisy(played) {
            let is_losing = see::loses_more_than(variant, position, played, 0);
            let mvv_lva = see::material_gain(variant, position, played) * VICTIM_WEIGHT
                - see::piece_value(variant, position, played.from) / 2;
            mvv_lva + if is_losing { LOSING_CAPTURE } else { GOOD_CAPTURE }
        } else if let Some(age) = self.killers.iter().position(|&killer| killer == Some(played)) {
            KILLER - age as i32
        } else {
            self.history.score(position, self.last, played)
        }
    }
}

#[derive(Clone, Copy)]
pub struct ScoredMove {
    pub played: Move,
    priority: i32,
}

impl ScoredMove {
    /// Whether it is a quiet move that is neither the TT move nor a killer.
    pub fn is_ordinary_quiet(self) -> bool {
        self.priority.abs() < KILLER / 2
    }

    pub fn is_losing_capture(self) -> bool {
        self.priority < LOSING_CAPTURE / 2
    }

    pub fn history_score(self) -> i32 {
        if self.is_ordinary_quiet() { self.priority } else { MAX_HISTORY * self.priority.signum() }
    }
}

/// Yields moves best first, by selection: most nodes need only one or two, so sorting would be wasted.
#[derive(Default)]
pub struct MovePicker {
    pub moves: Vec<Move>,
    remaining: Vec<ScoredMove>,
}

impl MovePicker {
    pub fn score_moves(&mut self, variant: &Variant, position: &Position, hints: &OrderingHints) {
        let scored = |&played| ScoredMove { played, priority: hints.priority(variant, position, played) };
        self.remaining.clear();
        self.remaining.extend(self.moves.iter().map(scored));
    }

    pub fn skip_quiets(&mut self) {
        self.remaining.retain(|scored| !scored.is_ordinary_quiet());
    }
}

impl Iterator for MovePicker {
    type Item = ScoredMove;

    fn next(&mut self) -> Option<ScoredMove> {
        let (index, _) = self.remaining.iter().enumerate().max_by_key(|(_, scored)| scored.priority)?;
        Some(self.remaining.swap_remove(index))
    }
}
