//! The search, for any variant.

mod exchange;
mod meter;
mod order;
mod pruning;
mod quiet;
mod root;
mod score;
mod table;
mod tree;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use self::meter::Meter;
use self::order::History;
use self::root::Root;
use self::table::Table;
use self::tree::{Frame, Tree};
use super::SearchInfo;
use super::judge::Judge;
use super::limits::Limits;
use crate::games::chess::rules::{Move, Player, Position, Variant};

pub const MEGABYTE: usize = 1 << 20;
pub const TABLE_MEGABYTES: usize = 16;

pub struct Question<'a> {
    pub position: Position,
    /// The game's positions before this one, which must not be repeated lightly.
    pub earlier: &'a [Position],
    /// The player against whom the other two are taken to be in league.
    pub hero: Player,
    pub limits: Limits,
    /// Hundredths of a pawn to add to these moves' scores. No bonus outweighs a mate.
    pub bonuses: Vec<(Move, i32)>,
    /// The only moves to consider, unless it is empty.
    pub only: Vec<Move>,
}

impl<'a> Question<'a> {
    /// About the position at `ply` of a game's `positions`.
    pub fn at(positions: &'a [Position], ply: usize, limits: Limits) -> Self {
        let (position, earlier) = (positions[ply], &positions[..ply]);
        Self { position, earlier, hero: position.turn(), limits, bonuses: Vec::new(), only: Vec::new() }
    }
}

/// All the memory of the built-in engine. What one search learns speeds up the next.
pub struct Searcher {
    variant: Arc<Variant>,
    judge: Judge,
    table: Table,
    history: History,
}

impl Searcher {
    pub fn new(variant: &Arc<Variant>, table_bytes: usize) -> Self {
        let (judge, table) = (Judge::new(variant), Table::new(table_bytes));
        Self { variant: Arc::clone(variant), judge, table, history: History::new() }
    }

    /// With no more memory than a search of so many nodes can use.
    pub fn for_nodes(variant: &Arc<Variant>, nodes: u64) -> Self {
        let bytes = nodes.saturating_mul(Table::BYTES_PER_ENTRY as u64);
        Self::new(variant, bytes.min((TABLE_MEGABYTES * MEGABYTE) as u64) as usize)
    }

    pub fn judge(&self) -> &Judge {
        &self.judge
    }

    /// Reports each finished depth. However soon it is stopped, its line begins with a move if there is one.
    pub fn think(
        &mut self,
        question: &Question,
        cancel: &AtomicBool,
        report: &mut dyn FnMut(&SearchInfo),
    ) -> SearchInfo {
        self.table.age();
        let since_progress =
            question.earlier.len().saturating_sub(question.position.halfmove_clock() as usize);
        let tree = Tree {
            variant: &self.variant,
            judge: &self.judge,
            table: &mut self.table,
            history: &mut self.history,
            meter: Meter::start(question.limits, cancel),
            hero: question.hero,
            league_material: tree::league_material(&self.variant, &question.position, question.hero),
            path: question.earlier[since_progress..].iter().map(Position::zobrist_hash).collect(),
            frames: std::iter::repeat_with(Frame::default).take(score::MAX_PLIES + 1).collect(),
            is_proving: false,
            extension_limit: 0,
        };
        Root::new(tree, question).deepen(report)
    }
}
