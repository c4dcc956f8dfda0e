//! Finesse: whether a piece was brought over its place with the fewest keys.

use std::iter::successors;

use super::piece::{Cell, Direction, Piece, Rotation};
use super::well::Well;

/// Whether `keys` shifts and rotations were more than `placed` needed. A piece tucked under an overhang is
/// never a fault, and a DAS to the wall counts as one key if the player `has_das`.
pub fn is_fault(well: &Well, placed: Piece, keys: u32, has_das: bool) -> bool {
    let is_covered = |(x, y): Cell| (y..well.size().visible_height).any(|above| !well.is_free((x, above)));
    keys > 0 && !placed.cells().into_iter().any(is_covered) && is_reachable(well, placed, keys - 1, has_das)
}

/// Breadth-first search in an empty well, without half rotations: whether at most `keys` bring a new piece over
/// `placed`.
fn is_reachable(well: &Well, placed: Piece, keys: u32, has_das: bool) -> bool {
    let empty = Well::new(well.size());
    let goal = footprint(placed);
    let mut reached = vec![empty.centred_at(placed.kind, well.size().visible_height / 2)];
    let mut newest = 0..1;
    for _ in 0..keys {
        for index in newest.clone() {
            if footprint(reached[index]) == goal {
                return true;
            }
            for next in neighbours(&empty, reached[index], has_das) {
                if !reached.iter().any(|known| (known.x, known.orientation) == (next.x, next.orientation)) {
                    reached.push(next);
                }
            }
        }
        newest = newest.end..reached.len();
    }
    reached[newest].iter().any(|&piece| footprint(piece) == goal)
}

fn neighbours(empty: &Well, piece: Piece, has_das: bool) -> impl Iterator<Item = Piece> {
    let tap = |direction| empty.shifted(piece, direction);
    let das_to_wall = |direction| {
        successors(tap(direction).filter(|_| has_das), |&piece| empty.shifted(piece, direction)).last()
    };
    let rotate = |rotation| empty.rotated(piece, rotation).map(|kick| kick.piece);
    let shifts =
        [Direction::Left, Direction::Right].map(|direction| [tap(direction), das_to_wall(direction)]);
    shifts.into_iter().chain([[Rotation::Clockwise, Rotation::Anticlockwise].map(rotate)]).flatten().flatten()
}

/// The piece's cells when lowered to row 0, which are equal for symmetric orientations.
fn footprint(piece: Piece) -> [Cell; 4] {
    let mut cells = piece.moved(0, -piece.bottom()).cells();
    cells.sort_unstable();
    cells
}
