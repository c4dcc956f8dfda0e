//! Classic: one piece at a time, and nothing ever clears.

use serde::{Deserialize, Serialize};

use super::{Cell, Grid, MoveError, Placement, SIDE, Shape, catalogue};
use crate::rng::SeededRng;

/// Draws a piece uniformly from the 31 shapes, whether or not it fits.
fn draw(rng: &mut SeededRng) -> Shape {
    let shapes = catalogue::classic();
    shapes[rng.below(shapes.len())]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    Fix(Cell),
    Undo,
}

#[derive(Clone, Debug)]
pub struct Classic {
    seed: u64,
    rng: SeededRng,
    /// Every piece drawn so far. Undo keeps them, so it never changes the pieces to come.
    pieces: Vec<Shape>,
    fixed: Vec<Placement>,
    history: Vec<Move>,
}

impl Classic {
    pub fn new(seed: u64) -> Self {
        let mut rng = SeededRng::new(seed);
        Self { seed, pieces: vec![draw(&mut rng)], rng, fixed: Vec::new(), history: Vec::new() }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn piece(&self) -> Shape {
        self.pieces[self.fixed.len()]
    }

    pub fn fixed(&self) -> &[Placement] {
        &self.fixed
    }

    pub fn history(&self) -> &[Move] {
        &self.history
    }

    pub fn grid(&self) -> Grid {
        Grid { filled: self.fixed.iter().map(|piece| piece.cells()).collect(), ..Grid::EMPTY }
    }

    pub fn has_room(&self) -> bool {
        self.grid().has_room(self.piece())
    }

    /// Returns the piece that was fixed or came loose.
    pub fn play(&mut self, next: Move) -> Result<Placement, MoveError> {
        let piece = match next {
            Move::Fix(corner) => self.fix(corner)?,
            Move::Undo => self.fixed.pop().ok_or(MoveError::NothingToUndo)?,
        };
        self.history.push(next);
        Ok(piece)
    }

    fn fix(&mut self, corner: Cell) -> Result<Placement, MoveError> {
        let placement = self.piece().at(corner);
        self.grid().check(placement)?;
        self.fixed.push(placement);
        if self.pieces.len() == self.fixed.len() {
            self.pieces.push(draw(&mut self.rng));
        }
        Ok(placement)
    }
}

/// The share of the board that `cells` cover, rounded to hundredths of a percent.
pub fn percent_filled(cells: usize) -> u64 {
    let all = (SIDE * SIDE) as u64;
    (cells as u64 * 10_000 + all / 2) / all
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fix_anywhere(game: &mut Classic) -> Placement {
        let place = game.grid().places(game.piece()).next().unwrap();
        game.play(Move::Fix(place.corner)).unwrap()
    }

    #[test]
    fn percent_filled_is_rounded_to_two_decimals() {
        assert_eq!([0, 5, 72, 81].map(percent_filled), [0, 617, 8889, 10_000]);
    }

    #[test]
    fn a_seed_always_deals_the_same_pieces() {
        let mut game = Classic::new(1);
        let pieces = [(); 5].map(|()| fix_anywhere(&mut game).shape.to_string());
        insta::assert_snapshot!(pieces.join(" "));
    }

    #[test]
    fn every_shape_is_dealt_about_equally_often() {
        let (mut rng, mut counts) = (SeededRng::new(7), [0; 31]);
        for _ in 0..31_000 {
            counts[catalogue::number(draw(&mut rng))] += 1;
        }
        assert!(counts.iter().all(|count| (880..1120).contains(count)), "{counts:?}");
    }

    #[test]
    fn a_refused_move_changes_nothing() {
        let mut game = Classic::new(1);
        assert_eq!(game.play(Move::Undo), Err(MoveError::NothingToUndo));
        assert_eq!(game.play(Move::Fix(Cell::new(9, 0))), Err(MoveError::OffBoard));
        assert!(game.history().is_empty() && game.fixed().is_empty());
    }

    #[test]
    fn undo_goes_back_to_the_empty_board_and_never_redraws() {
        let mut game = Classic::new(3);
        let first = [(); 6].map(|()| fix_anywhere(&mut game));
        for &piece in first.iter().rev() {
            assert_eq!(game.play(Move::Undo), Ok(piece));
        }
        assert_eq!(game.grid(), Grid::EMPTY);
        assert_eq!([(); 6].map(|()| fix_anywhere(&mut game)), first);
    }

    #[test]
    fn a_full_board_has_no_room_and_nothing_clears() {
        let mut game = Classic { pieces: vec![Shape::from_picture("###"); 28], ..Classic::new(0) };
        while game.has_room() {
            fix_anywhere(&mut game);
        }
        assert_eq!((game.fixed().len(), game.grid().filled.len()), (27, 81));
        assert_eq!(game.play(Move::Fix(Cell::new(0, 0))), Err(MoveError::Overlap));
    }
}
