//! Hints: an exact-cover search that keeps every placed piece where it is.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::{Deal, Placed};
use crate::games::jigsaw::rules::{Cells, Grid};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Advice {
    /// One step towards a filling.
    Place(Placed),
    /// There is no filling until these, the fewest of the latest pieces, are taken off.
    DeadEnd(Vec<usize>),
}

/// What to do with these pieces on the board; `None` if the search was cancelled or nothing is left to do.
pub fn advise(deal: &Deal, placed: &[Placed], cancelled: &AtomicBool) -> Option<Advice> {
    for kept in (0..=placed.len()).rev() {
        let (staying, leaving) = placed.split_at(kept);
        match Search::run(deal, staying, cancelled) {
            Finding::Cancelled => return None,
            Finding::NoFilling => {}
            Finding::Filling(first) if leaving.is_empty() => return first.map(Advice::Place),
            Finding::Filling(_) => {
                return Some(Advice::DeadEnd(leaving.iter().map(|placed| placed.piece).collect()));
            }
        }
    }
    None
}

enum Finding {
    /// With its piece that covers the first empty cell.
    Filling(Option<Placed>),
    NoFilling,
    Cancelled,
}

/// One way to put one piece down.
#[derive(Clone, Copy)]
struct Candidate {
    cells: Cells,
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
    fn run(deal: &Deal, placed: &[Placed], cancelled: &'a AtomicBool) -> Finding {
        let grid =
            Grid { filled: placed.iter().map(|placed| placed.placement.cells()).collect(), ..deal.grid() };
        let unused: Vec<_> = (0..deal.pieces.len())
            .filter(|&piece| placed.iter().all(|placed| placed.piece != piece))
            .collect();
        let mut candidates = vec![Vec::new(); Cells::INDICES];
        for (index, &piece) in unused.iter().enumerate() {
            let twins =
                unused[..index].iter().filter(|&&other| deal.check_turn(other, deal.pieces[piece]).is_ok());
            let after = twins.map(|twin| 1 << twin).sum();
            for placement in deal.difficulty.turns(deal.pieces[piece]).flat_map(|shape| grid.places(shape)) {
                let (cells, placed) = (placement.cells(), Placed { piece, placement });
                candidates[cells.first_index()].push(Candidate { cells, bit: 1 << piece, after, placed });
            }
        }
        let sizes = deal.pieces.iter().map(|piece| piece.size()).collect();
        Self { candidates, sizes, cancelled }.fill(grid.free(), unused.iter().map(|piece| 1 << piece).sum())
    }

    fn fill(&self, free: Cells, unused: u32) -> Finding {
        if free.is_empty() {
            return Finding::Filling(None);
        }
        if self.cancelled.load(Ordering::Relaxed) {
            return Finding::Cancelled;
        }
        if self.has_hopeless_pocket(free, unused) {
            return Finding::NoFilling;
        }
        for candidate in &self.candidates[free.first_index()] {
            if unused & (candidate.bit | candidate.after) == candidate.bit && free.covers(candidate.cells) {
                match self.fill(free - candidate.cells, unused - candidate.bit) {
                    Finding::NoFilling => {}
                    Finding::Filling(_) => return Finding::Filling(Some(candidate.placed)),
                    Finding::Cancelled => return Finding::Cancelled,
                }
            }
        }
        Finding::NoFilling
    }

    /// Whether some walled-off part of `free` has an area that no choice of the unused pieces adds up to.
    fn has_hopeless_pocket(&self, mut free: Cells, unused: u32) -> bool {
        let sizes = self.sizes.iter().enumerate().filter(|(piece, _)| unused & 1 << piece != 0);
        let areas = sizes.fold(1u64, |areas, (_, size)| areas | areas << size);
        while !free.is_empty() {
            let pocket = free.first_region();
            if areas >> pocket.len() & 1 == 0 {
                return true;
            }
            free = free - pocket;
        }
        false
    }
}
