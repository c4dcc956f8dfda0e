//! The search, for any variant. It begins in [`iterative_deepening`] and recurses in [`alpha_beta`].

mod alpha_beta;
mod iterative_deepening;
mod move_ordering;
mod pruning;
mod quiescence;
mod score;
mod static_exchange;
mod transposition_table;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use static_exchange::{loses_more_than, material_gain};

use self::alpha_beta::{AlphaBeta, StackEntry};
use self::iterative_deepening::Root;
use self::move_ordering::History;
use self::transposition_table::TranspositionTable;
use super::evaluation::Evaluator;
use super::info::{Report, SearchInfo};
use super::time_management::{Limits, TimeManager};
use crate::games::chess::rules::{Game, Move, Player, Position, Variant};

pub const MEGABYTE: usize = 1 << 20;
pub const DEFAULT_HASH_MB: usize = 16;

pub struct SearchRequest<'a> {
    pub position: Position,
    /// The game's positions before this one, for detecting repetitions.
    pub previous: &'a [Position],
    /// Among three players the search is paranoid: it assumes that the other two unite against this one.
    pub root_player: Player,
    pub limits: Limits,
    /// Centipawns to add to these root moves' scores. No bonus outweighs a mate.
    pub bonuses: Vec<(Move, i32)>,
    /// The only root moves to consider, unless it is empty.
    pub search_moves: Vec<Move>,
    /// How many of the best moves to find, each with its line (MultiPV).
    pub lines: usize,
}

impl<'a> SearchRequest<'a> {
    /// A search of the game's current position.
    pub fn new(game: &'a Game, limits: Limits) -> Self {
        Self::at(game, game.moves().len(), limits)
    }

    pub fn at(game: &'a Game, ply: usize, limits: Limits) -> Self {
        let (position, previous) = (game.positions()[ply], &game.positions()[..ply]);
        Self {
            position,
            previous,
            root_player: position.turn(),
            limits,
            bonuses: vec![],
            search_moves: vec![],
            lines: 1,
        }
    }
}

/// The state that the built-in engine keeps between searches, so that one speeds up the next.
pub struct Searcher {
    variant: Arc<Variant>,
    evaluator: Evaluator,
    tt: TranspositionTable,
    history: History,
}

impl Searcher {
    pub fn new(variant: &Arc<Variant>, tt_bytes: usize) -> Self {
        let (evaluator, tt) = (Evaluator::new(variant), TranspositionTable::new(tt_bytes));
        Self { variant: Arc::clone(variant), evaluator, tt, history: History::new() }
    }

    /// With no more memory than a search of so many nodes can use.
    pub fn for_nodes(variant: &Arc<Variant>, nodes: u64) -> Self {
        let bytes = nodes.saturating_mul(TranspositionTable::BYTES_PER_ENTRY as u64);
        Self::new(variant, bytes.min((DEFAULT_HASH_MB * MEGABYTE) as u64) as usize)
    }

    pub fn evaluator(&self) -> &Evaluator {
        &self.evaluator
    }

    /// Reports each finished iteration. However soon it is stopped, the result has a move if one is legal.
    pub fn search(&mut self, request: &SearchRequest, cancel: &AtomicBool, report: Report) -> SearchInfo {
        self.tt.new_search();
        let &SearchRequest { position, previous, root_player, limits, .. } = request;
        let since_progress = previous.len().saturating_sub(position.halfmove_clock() as usize);
        let search = AlphaBeta {
            variant: &self.variant,
            evaluator: &self.evaluator,
            tt: &mut self.tt,
            history: &mut self.history,
            time: TimeManager::start(limits, cancel),
            root_player,
            opponent_material: alpha_beta::opponent_material(&self.variant, &position, root_player),
            path: previous[since_progress..].iter().map(Position::zobrist_hash).collect(),
            stack: std::iter::repeat_with(StackEntry::default).take(score::MAX_PLY + 1).collect(),
            is_mate_search: false,
            extension_limit: 0,
        };
        Root::new(search, request).iterative_deepening(report)
    }
}
