//! Finesse: whether a piece was brought over its place with the fewest keys.

use std::iter::successors;

use super::piece::{Cell, Piece, Side, Turn};
use super::well::Well;

/// Whether `keys` shifts and turns were more than `placed` needed. A piece under an overhang is never
/// at fault, and a slide to the wall counts as one key only for a player who `can_slide`.
pub fn is_fault(well: &Well, placed: Piece, keys: u32, can_slide: bool) -> bool {
    let is_covered = |(x, y): Cell| (y..well.size().depth).any(|above| !well.is_free((x, above)));
    keys > 0 && !placed.cells().into_iter().any(is_covered) && is_within(well, placed, keys - 1, can_slide)
}

/// Whether at most `keys` bring a new piece over `placed`, in open air and without half turns.
fn is_within(well: &Well, placed: Piece, keys: u32, can_slide: bool) -> bool {
    let air = Well::new(well.size());
    let goal = outline(placed);
    let mut reached = vec![air.entering(placed.kind, well.size().depth / 2)];
    let mut newest = 0..1;
    for _ in 0..keys {
        for index in newest.clone() {
            if outline(reached[index]) == goal {
                return true;
            }
            for next in one_key_from(&air, reached[index], can_slide) {
                if !reached.iter().any(|known| (known.x, known.facing) == (next.x, next.facing)) {
                    reached.push(next);
                }
            }
        }
        newest = newest.end..reached.len();
    }
    reached[newest].iter().any(|&piece| outline(piece) == goal)
}

fn one_key_from(air: &Well, piece: Piece, can_slide: bool) -> impl Iterator<Item = Piece> {
    let tap = |side| air.shifted(piece, side);
    let slide = |side| successors(tap(side).filter(|_| can_slide), |&piece| air.shifted(piece, side)).last();
    let turn = |turn| air.turned(piece, turn).map(|kick| kick.piece);
    let (left, right) = (Side::Left, Side::Right);
    [tap(left), tap(right), slide(left), slide(right), turn(Turn::Clockwise), turn(Turn::Anticlockwise)]
        .into_iter()
        .flatten()
}

/// Its cells whatever its height, and whichever of two like facings it has.
fn outline(piece: Piece) -> [Cell; 4] {
    let mut cells = piece.moved(0, -piece.bottom()).cells();
    cells.sort_unstable();
    cells
}
