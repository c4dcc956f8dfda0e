//! A short search by the built-in engine, limited by nodes so that it gives the same answer on every machine.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::search::{SearchRequest, Searcher};
use super::time_management::Limits;
use super::{Engine, SearchInfo};
use crate::games::chess::rules::{Game, Move, Variant};

impl Engine {
    /// Searches the position after `ply` moves of `game`: all of its moves, or `only` one.
    pub fn search_nodes(
        game: &Game,
        ply: usize,
        only: Option<Move>,
        nodes: u64,
        cancel: &AtomicBool,
    ) -> SearchInfo {
        let request = SearchRequest {
            search_moves: only.into_iter().collect(),
            ..SearchRequest::at(game, ply, Limits { nodes, ..Limits::NONE })
        };
        Searcher::for_nodes(game.variant(), nodes).search(&request, cancel, &mut |_| {})
    }

    /// Chooses among some of the moves in the game's position, each with a bonus in centipawns. Given none, it
    /// chooses among all.
    pub fn search_among(
        game: &Game,
        bonuses: Vec<(Move, i32)>,
        nodes: u64,
        cancel: &AtomicBool,
    ) -> SearchInfo {
        let request = SearchRequest {
            search_moves: bonuses.iter().map(|&(played, _)| played).collect(),
            bonuses,
            ..SearchRequest::new(game, Limits { nodes, ..Limits::NONE })
        };
        Searcher::for_nodes(game.variant(), nodes).search(&request, cancel, &mut |_| {})
    }
}

/// The built-in engine for many small searches. Each one uses what the earlier ones have found.
pub struct FixedSearch(Searcher);

impl FixedSearch {
    /// With memory for searches of about so many nodes.
    pub fn new(variant: &Arc<Variant>, nodes: u64) -> Self {
        Self(Searcher::for_nodes(variant, nodes))
    }

    /// The best of `moves`, or of all the legal moves if there are none.
    pub fn best_of(&mut self, game: &Game, moves: &[Move], nodes: u64) -> SearchInfo {
        let request = SearchRequest::new(game, Limits { nodes, ..Limits::NONE });
        self.0.search(
            &SearchRequest { search_moves: moves.into(), ..request },
            &AtomicBool::new(false),
            &mut |_| {},
        )
    }
}
