//! The six orthodox pieces, standard chess and Chess960.

use super::BuiltIn;
use crate::games::chess::rules::betza;
use crate::games::chess::rules::movegen::Chess;
use crate::games::chess::rules::piece::Condition;
use crate::games::chess::rules::rule_set::{Army, Castling, Rules};
use crate::games::chess::rules::{Board, Kind, PieceKind, PieceType, Position, Variant};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const CHESS960_STARTS: u16 = 960;
/// Queen, rook, bishop and knight, by their places in [`pieces`].
pub(super) const PROMOTIONS: [Kind; 4] = [Kind::new(4), Kind::new(3), Kind::new(2), Kind::new(1)];

pub(super) const GOAL: &str = "Win by checkmate: attack the enemy king so that no move can save it. \
    You may never leave your own king attacked.";
pub(super) const EN_PASSANT: &str = "A pawn may advance two from its starting place. On the very next move, \
    an enemy pawn may capture it en passant, as if it had advanced one.";
pub(super) const CASTLING: &str = "To castle, choose your king and then its rook. Neither may have moved, \
    the way must be clear, and the king may not start on, cross or reach an attacked square.";
pub(super) const DRAWS: &str = "Stalemate and too little material to mate are draws. You may claim a draw \
    when a position comes a third time, or after 50 moves each without a capture or a pawn move.";
const PROMOTION: &str = "A pawn that reaches the last rank becomes a queen, rook, bishop or knight.";
const SHUFFLE: &str = "The first rank is shuffled, alike for both sides, with bishops on both colours and \
    the king between its rooks. Castling ends on the same squares as in standard chess.";

pub(super) fn pieces(double_step: bool) -> Vec<PieceKind> {
    let patterns = |moves| betza::parse(moves).expect("the usual pieces are valid Betza");
    let piece = |piece_type, moves, about| PieceKind::standard(piece_type, about, patterns(moves));
    let mut pawn =
        piece(PieceType::Pawn, "mfWcfF", "Steps straight ahead, and captures one square diagonally ahead.");
    if double_step {
        pawn.patterns
            .extend(patterns("mfnD").into_iter().map(|pattern| pattern.when(Condition::OnPawnStart)));
    }
    vec![
        pawn,
        piece(PieceType::Knight, "N", "Leaps two squares one way and one across, over anything."),
        piece(PieceType::Bishop, "B", "Slides any distance diagonally."),
        piece(PieceType::Rook, "R", "Slides any distance along a rank or file."),
        piece(PieceType::Queen, "Q", "Slides any distance along a rank, file or diagonal."),
        piece(PieceType::King, "K", "Steps one square in any direction, but never into check."),
    ]
}

fn variant(castling: Castling) -> Variant {
    let board = Board::square(8, 8);
    let armies = Army::facing(&board);
    let rules = Rules { castling, ..Rules::orthodox(PROMOTIONS.into()) };
    Variant::new(board, pieces(true), armies, rules, Box::new(Chess))
}

pub(super) fn standard(entry: &BuiltIn) -> Variant {
    entry.complete(variant(Castling::FromHome), &[GOAL, CASTLING, EN_PASSANT, PROMOTION, DRAWS], START)
}

pub(super) fn chess960(entry: &BuiltIn) -> Variant {
    let rules_text = [SHUFFLE, GOAL, CASTLING, EN_PASSANT, PROMOTION, DRAWS];
    entry.complete(variant(Castling::Chess960), &rules_text, START)
}

impl Variant {
    /// How many numbered starting positions there are to draw from; 0 where the start is fixed.
    pub fn numbered_starts(&self) -> u16 {
        if self.rules.castling == Castling::Chess960 { CHESS960_STARTS } else { 0 }
    }

    /// The number of `position`, if it is one of the numbered starts.
    pub fn number_of_start(&self, position: &Position) -> Option<u16> {
        let letter = |cell| position.kind_at(cell).map_or(' ', |kind| self.kind(kind).letter);
        let rank: String = self.board.rank_cells(0).iter().map(letter).collect();
        let number = (0..self.numbered_starts()).find(|&number| chess960_back_rank(number.into()) == rank)?;
        (self.numbered_start(number)? == *position).then_some(number)
    }

    pub fn numbered_start(&self, number: u16) -> Option<Position> {
        let white = (number < self.numbered_starts()).then(|| chess960_back_rank(number.into()))?;
        self.read_position(&format!("{}/pppppppp/8/8/8/8/PPPPPPPP/{white} w KQkq", white.to_lowercase())).ok()
    }
}

fn chess960_back_rank(number: usize) -> String {
    const KNIGHTS: [[usize; 2]; 10] =
        [[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]];
    let mut rank = [None; 8];
    rank[number % 4 * 2 + 1] = Some('B');
    rank[number / 4 % 4 * 2] = Some('B');
    let [left, right] = KNIGHTS[number / 96];
    for (letter, free) in [('Q', number / 16 % 6), ('N', right), ('N', left), ('R', 0), ('K', 0), ('R', 0)] {
        if let Some(square) = rank.iter_mut().filter(|square| square.is_none()).nth(free) {
            *square = Some(letter);
        }
    }
    rank.into_iter().flatten().collect()
}
