//! The values of all placements of one material, found by retrograde analysis.

use std::sync::atomic::{AtomicBool, Ordering};

use super::placement::{Placement, Side, without_moves};
use super::squares::{Square, Squares, bit, king_steps};

/// Each set holds squares of the defending king.
pub struct Table {
    /// The attacker is to move and cannot win.
    holds: Vec<Squares>,
    /// The defender is to move and loses.
    losses: Vec<Squares>,
    /// For each loss, the attacker's moves up to mate or the next capture or pawn move (distance to zeroing).
    distances: Vec<u8>,
}

/// What is known of a placement from the rules and from other tables.
pub struct Seed {
    pub placement: Placement,
    /// The attacker wins by a capture or a pawn move.
    pub wins: Squares,
    /// The defender is to move, is not stalemated, and cannot save the game by a capture or a pawn move.
    pub may_lose: Squares,
}

impl Table {
    /// Works backwards from the mates, a move at a time, until nothing changes. `None` if it is cancelled.
    pub fn solve(size: usize, mut open: Vec<Seed>, cancel: &AtomicBool) -> Option<Self> {
        let mut table = Self { holds: vec![0; size], losses: vec![0; size], distances: vec![0; size * 64] };
        for seed in &open {
            table.holds[seed.placement.index().0] = seed.placement.legal_for_attacker();
        }
        for distance in 0..=u8::MAX {
            let mut lost = Vec::new();
            for seed in &mut open {
                let squares = table.without_escape(&seed.placement, seed.may_lose);
                if squares != 0 {
                    seed.may_lose &= !squares;
                    lost.push((seed.placement, squares));
                }
            }
            if distance == 0 {
                open.iter().for_each(|seed| table.add_wins(&seed.placement, seed.wins));
            } else if lost.is_empty() {
                break;
            }
            for (placement, squares) in lost {
                if cancel.load(Ordering::Relaxed) {
                    return None;
                }
                table.add_losses(&placement, squares, distance);
            }
            open.retain(|seed| seed.may_lose != 0);
        }
        Some(table)
    }

    /// Those of `squares` from which every quiet move of the defender leads to a known win for the attacker.
    fn without_escape(&self, placement: &Placement, squares: Squares) -> Squares {
        match squares & !king_steps(self.holds(placement)) {
            0 => 0,
            trapped => {
                without_moves(trapped, placement.quiet_moves(Side::Defender), |after| self.holds(after))
            }
        }
    }

    /// Every position from which the attacker can move into one of these is won.
    fn add_losses(&mut self, placement: &Placement, squares: Squares, distance: u8) {
        let (index, mut left) = (placement.index().0, squares);
        self.losses[index] |= squares;
        while left != 0 {
            self.distances[index * 64 + left.trailing_zeros() as usize] = distance;
            left &= left - 1;
        }
        placement
            .quiet_moves(Side::Attacker)
            .for_each(|back| self.add_wins(&back.after, squares & !back.path));
    }

    #[inline]
    fn add_wins(&mut self, placement: &Placement, squares: Squares) {
        let (index, mirror) = placement.index();
        self.holds[index] &= !mirror.squares(squares);
    }

    #[inline]
    pub fn holds(&self, placement: &Placement) -> Squares {
        let (index, mirror) = placement.index();
        mirror.squares(self.holds[index])
    }

    pub fn losses(&self, placement: &Placement) -> Squares {
        let (index, mirror) = placement.index();
        mirror.squares(self.losses[index])
    }

    /// With the defender to move. `None` unless that is a loss.
    pub fn distance(&self, placement: &Placement, king: Square) -> Option<u8> {
        let (index, mirror) = placement.index();
        let king = mirror.square(king);
        (self.losses[index] & bit(king) != 0).then(|| self.distances[index * 64 + usize::from(king)])
    }
}
