//! The commands in comments that hold an evaluation, `[%eval]`, or draw on the board, `[%cal]` and `[%csl]`.

use super::Annotations;
use crate::games::chess::computer::Score;
use crate::games::chess::rules::{Board, Cell};

const EVAL: &str = "eval";
/// More than a board has room to show.
const MAX_SHAPES: usize = 30;
/// Longer than two names of cells in any variant.
const MAX_SHAPE_BYTES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Green,
    Red,
    Yellow,
    Blue,
}

/// An arrow, or a circle if it ends where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnShape {
    pub brush: Brush,
    pub from: Cell,
    pub to: Cell,
}

impl Annotations {
    /// White's score after the move, from `[%eval 0.17]`, `[%eval -1.5,20]` or `[%eval #-3]`.
    pub fn eval(&self) -> Option<Score> {
        let value = self.values_of(EVAL).last()?.split([',', ' ']).next()?;
        match value.strip_prefix('#') {
            Some(mate) => match mate.strip_prefix('-') {
                Some(moves) => moves.parse().ok().map(Score::MatedIn),
                None => mate.parse().ok().map(Score::MateIn),
            },
            None => {
                let pawns = value.parse::<f64>().ok().filter(|pawns| pawns.is_finite())?;
                Some(Score::Centipawns((pawns * 100.0).round() as i32))
            }
        }
    }

    pub fn set_eval(&mut self, score: Score) {
        let value = match score {
            Score::Centipawns(centipawns) => format!("{:.2}", f64::from(centipawns) / 100.0),
            Score::MateIn(moves) => format!("#{moves}"),
            Score::MatedIn(moves) => format!("#-{moves}"),
        };
        self.commands.retain(|command| command.split(' ').next() != Some(EVAL));
        self.commands.insert(0, format!("{EVAL} {value}"));
    }

    /// The circles of `[%csl Ge4,Rd5]`, then the arrows of `[%cal Gg1f3]`. What names no cell is left out.
    pub fn shapes(&self, board: &Board) -> Vec<DrawnShape> {
        let items =
            self.values_of("csl").chain(self.values_of("cal")).flat_map(|value| value.split([',', ' ']));
        items.filter_map(|item| read_shape(item, board)).take(MAX_SHAPES).collect()
    }
}

fn read_shape(item: &str, board: &Board) -> Option<DrawnShape> {
    let (colour, cells) = item.split_at_checked(1).filter(|_| item.len() <= MAX_SHAPE_BYTES)?;
    let brush = match colour {
        "R" | "r" => Brush::Red,
        "Y" | "y" | "O" => Brush::Yellow,
        "B" | "b" | "C" => Brush::Blue,
        _ => Brush::Green,
    };
    // Names differ in length, as in `f9f10`, and numbers need a dash between them.
    let ends = |at: usize| {
        let (from, to) = cells.split_at_checked(at)?;
        board.cell_named(from).zip(board.cell_named(to.trim_start_matches('-')))
    };
    let circle = board.cell_named(cells).map(|cell| (cell, cell));
    let (from, to) = circle.or_else(|| (1..cells.len()).find_map(ends))?;
    Some(DrawnShape { brush, from, to })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::rules::Variant;

    fn notes(comment: &str) -> Annotations {
        let mut notes = Annotations::default();
        notes.add_comment(comment);
        notes
    }

    #[test]
    fn an_evaluation_is_read_in_each_spelling_and_written_back() {
        for (value, score) in [
            ("0.17", Some(Score::Centipawns(17))),
            ("-1.5,20", Some(Score::Centipawns(-150))),
            ("+2", Some(Score::Centipawns(200))),
            ("#3", Some(Score::MateIn(3))),
            ("#-0", Some(Score::MatedIn(0))),
            ("NaN", None),
            ("#", None),
        ] {
            let mut notes = notes(&format!("[%eval {value}]"));
            assert_eq!(notes.eval(), score, "{value}");
            score.into_iter().for_each(|score| notes.set_eval(score));
            assert_eq!((notes.eval(), notes.commands.len()), (score, 1), "{value}");
        }
    }

    #[test]
    fn shapes_are_read_on_any_board_and_nonsense_is_left_out() {
        for (variant, comment, expected) in [
            ("standard", "[%cal Gg1f3, Re2e9,é,Bé1] [%csl Yd5]", "Yellow d5 d5, Green g1 f3"),
            ("glinski", "[%cal Rf9f10]", "Red f9 f10"),
            ("checkers-english", "[%cal B11-15] [%csl G22]", "Green 22 22, Blue 11 15"),
        ] {
            let variant = Variant::built_in(variant).unwrap();
            let name = |cell| variant.board().name(cell);
            let describe =
                |shape: &DrawnShape| format!("{:?} {} {}", shape.brush, name(shape.from), name(shape.to));
            let shapes: Vec<_> = notes(comment).shapes(variant.board()).iter().map(describe).collect();
            assert_eq!(shapes.join(", "), expected);
        }
    }
}
