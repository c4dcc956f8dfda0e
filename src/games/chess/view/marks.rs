//! What is pointed out on a board. Each mark has a colour and, because colour may be missing, a sign.

use crate::games::chess::rules::{Bitboard, Cell, Move, Position, Shade, Variant};
use crate::ui::{Colour, Look, Role};

#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    pub cursor: Option<Cell>,
    pub selected: Option<Cell>,
    /// Where the selected piece can go without capturing: dots.
    pub moves: Bitboard,
    /// Where it can go by capturing: round brackets.
    pub captures: Bitboard,
    pub threats: Bitboard,
    /// Kings in check.
    pub checks: Bitboard,
    pub last_move: Bitboard,
    pub hint: Bitboard,
    pub must_capture: Bitboard,
    /// The cells that a multi-jump has started from and landed on so far.
    pub path: Bitboard,
    /// Pieces that it has jumped: still there, but dimmed.
    pub jumped: Bitboard,
    /// Cells that light up for a moment.
    pub flash: Bitboard,
}

/// A pair of signs on either side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Brackets {
    pub plain: [char; 2],
    /// The top, middle and bottom of each side, for a tall square.
    pub tall: Option<[[char; 3]; 2]>,
}

const CURSOR: Brackets =
    Brackets { plain: ['[', ']'], tall: Some([['┏', '┃', '┗'], ['┓', '┃', '┛']]) };
const CAPTURE: Brackets =
    Brackets { plain: ['(', ')'], tall: Some([['╭', '│', '╰'], ['╮', '│', '╯']]) };
const SELECTED: Brackets = Brackets { plain: ['<', '>'], tall: None };
const MUST_CAPTURE: Brackets = Brackets { plain: ['»', '«'], tall: None };
const HINT: Brackets = Brackets { plain: ['{', '}'], tall: None };
const LAST_MOVE: Brackets = Brackets { plain: ['\'', '\''], tall: None };

impl Marks {
    /// What shows in any position: the move that led to it, and the kings in check.
    pub fn after(variant: &Variant, position: &Position, last_move: Option<Move>) -> Self {
        let checked = position.players().filter(|&player| variant.is_in_check(position, player));
        Self {
            checks: checked.filter_map(|player| position.king(player)).collect(),
            last_move: last_move.map_or(Bitboard::EMPTY, Self::ends),
            ..Self::default()
        }
    }

    /// The cells that a move starts and ends on.
    pub fn ends(played: Move) -> Bitboard {
        if played.is_pass() { Bitboard::EMPTY } else { Bitboard::from_cell(played.from).with(played.to) }
    }

    pub(super) fn bg(&self, cell: Cell, shade: Shade) -> Colour {
        let plain = match shade {
            Shade::Light => Role::SquareLight,
            Shade::Medium => Role::SquareMid,
            Shade::Dark => Role::SquareDark,
        };
        // The first that applies wins. A little of the cell's own shade keeps neighbours apart.
        let tints = [
            (self.flash.contains(cell), Role::Flash, 60),
            (self.selected == Some(cell), Role::SquareSelected, 100),
            (self.captures.contains(cell), Role::SquareCapture, 90),
            (self.checks.contains(cell), Role::SquareThreat, 100),
            (self.cursor == Some(cell), Role::SquareSelected, 65),
            (self.path.contains(cell), Role::SquareSelected, 55),
            (self.hint.contains(cell), Role::SquareHint, 90),
            (self.must_capture.contains(cell), Role::SquareCapture, 75),
            (self.threats.contains(cell), Role::SquareThreat, 75),
            (self.last_move.contains(cell), Role::SquareLastMove, 85),
        ];
        tints
            .iter()
            .find(|(applies, ..)| *applies)
            .map_or(plain.into(), |&(_, tint, share)| plain.mix(tint, share))
    }

    /// A cell's brackets, the outermost first.
    pub(super) fn brackets(&self, cell: Cell, look: &Look) -> impl Iterator<Item = Brackets> + use<> {
        let is_selected = self.selected == Some(cell);
        let all = [
            (self.cursor == Some(cell), CURSOR),
            (self.captures.contains(cell), CAPTURE),
            (is_selected && (self.cursor != Some(cell) || look.few_colours()), SELECTED),
            (self.hint.contains(cell), HINT),
            (self.must_capture.contains(cell) && !is_selected, MUST_CAPTURE),
            (self.last_move.contains(cell) && look.monochrome(), LAST_MOVE),
        ];
        all.into_iter().filter_map(|(applies, brackets)| applies.then_some(brackets))
    }

    /// The sign beside a cell's piece.
    pub(super) fn sign(&self, cell: Cell) -> Option<char> {
        let signs = [(self.jumped, '×'), (self.checks, '+'), (self.threats, '!')];
        signs.iter().find(|(cells, _)| cells.contains(cell)).map(|&(_, sign)| sign)
    }
}
