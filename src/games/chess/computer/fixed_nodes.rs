//! A short search by the built-in engine, limited by nodes so that it gives the same answer on every machine.

use std::sync::atomic::AtomicBool;

use super::search::{SearchRequest, Searcher};
use super::time_management::Limits;
use super::{Engine, SearchInfo};
use crate::games::chess::rules::{Game, Move};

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
}
