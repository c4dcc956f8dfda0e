//! Classic: one piece at a time, and nothing ever clears.

use serde::{Deserialize, Serialize};

use super::{Cell, Dealer, Grid, Placement, Refusal, SIDE, Shape, catalogue};
use crate::rng::SeededRng;

/// Draws each piece afresh from the 31 shapes, whether or not it fits.
#[derive(Clone, Debug)]
pub struct AnyShape(pub SeededRng);

impl Dealer for AnyShape {
    fn deal(&mut self, _grid: Grid) -> Vec<Shape> {
        self.0.pick(catalogue::classic()).into_iter().copied().collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    Fix(Cell),
    Undo,
}

#[derive(Clone, Debug)]
pub struct Classic<D = AnyShape> {
    dealer: D,
    /// Undo leaves these alone, so that it never redraws. Always longer than `fixed`.
    dealt: Vec<Shape>,
    fixed: Vec<Placement>,
    history: Vec<Move>,
}

impl<D: Dealer> Classic<D> {
    pub fn new(mut dealer: D) -> Self {
        Self { dealt: dealer.deal(Grid::EMPTY), dealer, fixed: Vec::new(), history: Vec::new() }
    }

    pub fn piece(&self) -> Shape {
        self.dealt[self.fixed.len()]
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
    pub fn play(&mut self, next: Move) -> Result<Placement, Refusal> {
        let piece = match next {
            Move::Fix(corner) => self.fix(corner)?,
            Move::Undo => self.fixed.pop().ok_or(Refusal::NothingToUndo)?,
        };
        self.history.push(next);
        Ok(piece)
    }

    fn fix(&mut self, corner: Cell) -> Result<Placement, Refusal> {
        let placement = self.piece().at(corner);
        self.grid().check(placement)?;
        self.fixed.push(placement);
        if self.dealt.len() == self.fixed.len() {
            self.dealt.extend(self.dealer.deal(self.grid()));
        }
        Ok(placement)
    }
}

/// How much of the board so many cells are, in hundredths of a percent, to the nearest.
pub fn share_of_board(cells: usize) -> u64 {
    let all = (SIDE * SIDE) as u64;
    (cells as u64 * 10_000 + all / 2) / all
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(seed: u64) -> Classic {
        Classic::new(AnyShape(SeededRng::new(seed)))
    }

    fn fix_anywhere<D: Dealer>(game: &mut Classic<D>) -> Placement {
        let place = game.grid().places(game.piece()).next().unwrap();
        game.play(Move::Fix(place.corner)).unwrap()
    }

    #[test]
    fn percent_filled_is_rounded_to_two_decimals() {
        assert_eq!([0, 5, 72, 81].map(share_of_board), [0, 617, 8889, 10_000]);
    }

    #[test]
    fn a_seed_always_deals_the_same_pieces() {
        let mut game = game(1);
        let pieces = [(); 5].map(|()| fix_anywhere(&mut game).shape.to_string());
        insta::assert_snapshot!(pieces.join(" "));
    }

    #[test]
    fn every_shape_is_dealt_about_equally_often() {
        let (mut dealer, mut counts) = (AnyShape(SeededRng::new(7)), [0; 31]);
        for _ in 0..31_000 {
            counts[catalogue::number(dealer.deal(Grid::EMPTY)[0])] += 1;
        }
        assert!(counts.iter().all(|count| (880..1120).contains(count)), "{counts:?}");
    }

    #[test]
    fn a_refused_move_changes_nothing() {
        let mut game = game(1);
        assert_eq!(game.play(Move::Undo), Err(Refusal::NothingToUndo));
        assert_eq!(game.play(Move::Fix(Cell::new(9, 0))), Err(Refusal::OffBoard));
        assert!(game.history().is_empty() && game.fixed().is_empty());
    }

    #[test]
    fn undo_goes_back_to_the_empty_board_and_never_redraws() {
        let mut game = game(3);
        let first = [(); 6].map(|()| fix_anywhere(&mut game));
        for &piece in first.iter().rev() {
            assert_eq!(game.play(Move::Undo), Ok(piece));
        }
        assert_eq!(game.grid(), Grid::EMPTY);
        assert_eq!([(); 6].map(|()| fix_anywhere(&mut game)), first);
    }

    #[test]
    fn a_full_board_has_no_room_and_nothing_clears() {
        struct Bars;
        impl Dealer for Bars {
            fn deal(&mut self, _grid: Grid) -> Vec<Shape> {
                vec![Shape::from_picture("###")]
            }
        }
        let mut game = Classic::new(Bars);
        while game.has_room() {
            fix_anywhere(&mut game);
        }
        assert_eq!((game.fixed().len(), game.grid().filled.len()), (27, 81));
        assert_eq!(game.play(Move::Fix(Cell::new(0, 0))), Err(Refusal::Overlap));
    }
}
