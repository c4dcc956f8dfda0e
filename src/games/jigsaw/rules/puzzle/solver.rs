//! The hint solver: a backtracking exact-cover search that keeps every placed piece where it is.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::{Placed, PuzzleSpec};
use crate::games::jigsaw::rules::{CellSet, Grid};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    /// One step towards a solution.
    Place(Placed),
    /// There is no solution until these, the fewest of the latest pieces, are taken off.
    DeadEnd(Vec<usize>),
}

/// Returns `None` if the search was cancelled or there is nothing to suggest.
pub fn find_hint(spec: &PuzzleSpec, placed: &[Placed], cancelled: &AtomicBool) -> Option<Hint> {
    for kept in (0..=placed.len()).rev() {
        let (staying, leaving) = placed.split_at(kept);
        match Search::run(spec, staying, cancelled) {
            SearchResult::Cancelled => return None,
            SearchResult::Unsolvable => {}
            SearchResult::Solved(first) if leaving.is_empty() => return first.map(Hint::Place),
            SearchResult::Solved(_) => {
                return Some(Hint::DeadEnd(leaving.iter().map(|placed| placed.piece).collect()));
            }
        }
    }
    None
}

enum SearchResult {
    /// Holds the solution's piece that covers the first empty cell.
    Solved(Option<Placed>),
    Unsolvable,
    Cancelled,
}

/// One way to put one piece down.
#[derive(Clone, Copy)]
struct Candidate {
    cells: CellSet,
    /// The bit of its piece.
    bit: u32,
    /// The bits of equal pieces that must be used first, so that equal shapes are tried once.
    after: u32,
    placed: Placed,
}

struct Search<'a> {
    /// By the index of their first cell.
    candidates: Vec<Vec<Candidate>>,
    sizes: Vec<usize>,
    cancelled: &'a AtomicBool,
}

impl<'a> Search<'a> {
    fn run(spec: &PuzzleSpec, placed: &[Placed], cancelled: &'a AtomicBool) -> SearchResult {
        let grid =
            Grid { filled: placed.iter().map(|placed| placed.placement.cells()).collect(), ..spec.grid() };
        let unused: Vec<_> = (0..spec.pieces.len())
            .filter(|&piece| placed.iter().all(|placed| placed.piece != piece))
            .collect();
        let mut candidates = vec![Vec::new(); CellSet::INDICES];
        for (index, &piece) in unused.iter().enumerate() {
            let duplicates = unused[..index]
                .iter()
                .filter(|&&other| spec.check_orientation(other, spec.pieces[piece]).is_ok());
            let after = duplicates.map(|duplicate| 1 << duplicate).sum();
            for placement in
                spec.difficulty.rotations(spec.pieces[piece]).flat_map(|shape| grid.places(shape))
            {
                let (cells, placed) = (placement.cells(), Placed { piece, placement });
                candidates[cells.first_index()].push(Candidate { cells, bit: 1 << piece, after, placed });
            }
        }
        let sizes = spec.pieces.iter().map(|piece| piece.size()).collect();
        Self { candidates, sizes, cancelled }.fill(grid.free(), unused.iter().map(|piece| 1 << piece).sum())
    }

    fn fill(&self, free: CellSet, unused: u32) -> SearchResult {
        if free.is_empty() {
            return SearchResult::Solved(None);
        }
        if self.cancelled.load(Ordering::Relaxed) {
            return SearchResult::Cancelled;
        }
        if self.has_unfillable_region(free, unused) {
            return SearchResult::Unsolvable;
        }
        for candidate in &self.candidates[free.first_index()] {
            if unused & (candidate.bit | candidate.after) == candidate.bit
                && free.is_superset(candidate.cells)
            {
                match self.fill(free - candidate.cells, unused - candidate.bit) {
                    SearchResult::Unsolvable => {}
                    SearchResult::Solved(_) => return SearchResult::Solved(Some(candidate.placed)),
                    SearchResult::Cancelled => return SearchResult::Cancelled,
                }
            }
        }
        SearchResult::Unsolvable
    }

    /// Prunes by subset sum: whether `free` has an enclosed region whose area no set of unused pieces has.
    fn has_unfillable_region(&self, mut free: CellSet, unused: u32) -> bool {
        let sizes = self.sizes.iter().enumerate().filter(|(piece, _)| unused & 1 << piece != 0);
        let areas = sizes.fold(1u64, |areas, (_, size)| areas | areas << size);
        while !free.is_empty() {
            let region = free.first_region();
            if areas >> region.len() & 1 == 0 {
                return true;
            }
            free = free - region;
        }
        false
    }
}
