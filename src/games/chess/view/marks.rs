//! What is pointed out on a board. Each mark has a colour and, because colour may be missing, a shape.

use super::arrows::ArrowMark;
use crate::games::chess::rules::{Bitboard, Cell, Move, Position, Shade, Variant};
use crate::ui::{Colour, Look, Role};

#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    pub cursor: Option<Cell>,
    pub selected: Option<Cell>,
    /// Where the selected piece can go without capturing: dots.
    pub moves: Bitboard,
    /// Where it can go by capturing: rings, or round brackets.
    pub captures: Bitboard,
    /// Pieces that are attacked.
    pub threats: Bitboard,
    /// Those of the `threats` that can really be won.
    pub winnable: Bitboard,
    /// Where a premove starts and ends.
    pub premove: Bitboard,
    /// Kings in check.
    pub checks: Bitboard,
    pub last_move: Bitboard,
    /// A hint or a best move: an arrow, or braces.
    pub hint: Option<Move>,
    /// The pieces that the player must choose among: those that can capture, or that fit a typed move.
    pub origins_to_choose: Bitboard,
    /// The cells that a multi-jump has started from and landed on so far.
    pub path: Bitboard,
    /// Pieces that it has jumped: still there, but dimmed.
    pub jumped: Bitboard,
    /// An annotator's arrows and circles, and the engine's. See [`Self::with_arrows`].
    pub arrows: [Option<ArrowMark>; 32],
}

/// A pair of characters on either side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Brackets {
    pub sides: [char; 2],
    /// The upper and the lower pair, for a square of several rows.
    pub corners: Option<[[char; 2]; 2]>,
}

const CURSOR: Brackets = Brackets { sides: ['[', ']'], corners: Some([['┏', '┓'], ['┗', '┛']]) };
const CAPTURE: Brackets = Brackets { sides: ['(', ')'], corners: Some([['╭', '╮'], ['╰', '╯']]) };
const SELECTED: Brackets = Brackets { sides: ['<', '>'], corners: None };
const MUST_CAPTURE: Brackets = Brackets { sides: ['»', '«'], corners: None };
const HINT: Brackets = Brackets { sides: ['{', '}'], corners: None };
const LAST_MOVE: Brackets = Brackets { sides: ['\'', '\''], corners: None };

/// A highlight's colour, and its strength in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tint(Role, u8);

impl Tint {
    pub const SELECTED: Self = Self(Role::SquareSelected, 100);
}

/// The set of colours that cells are drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Surface {
    /// For glyphs and drawn pieces, which have dark outlines.
    Light,
    /// The same where colours cannot be blended.
    Unblended,
    /// For silhouettes, which need middle tones for both white and black to show.
    MidTone,
}

impl Surface {
    /// The light surface that text can have in this look.
    pub fn light(look: &Look) -> Self {
        if look.few_colours() { Self::Unblended } else { Self::Light }
    }

    /// A tinted cell keeps a little of its shade, so that neighbours stay apart.
    pub fn colour(self, shade: Shade, tint: Option<Tint>) -> Colour {
        let darkness = match shade {
            Shade::Light => 0,
            Shade::Medium => 1,
            Shade::Dark => 2,
        };
        match (self, tint) {
            (Self::MidTone, None) => Role::MosaicLight.mix(Role::MosaicDark, 50 * darkness),
            (Self::MidTone, Some(Tint(role, _))) => role.mix(Role::ArmyBlack, 5 * darkness),
            (Self::Unblended, Some(Tint(role, _))) => role.into(),
            // Blending with a dark square would muddy the tint, so it is always blended with a light one.
            (Self::Light, Some(Tint(role, strength))) => {
                Role::SquareLight.mix(role, (u16::from(52 + 8 * darkness) * u16::from(strength) / 100) as u8)
            }
            (_, None) => [Role::SquareLight, Role::SquareMid, Role::SquareDark][usize::from(darkness)].into(),
        }
    }
}

impl Marks {
    /// What shows in any position: the move that led to it, and the kings in check.
    pub fn after(variant: &Variant, position: &Position, last_move: Option<Move>) -> Self {
        let checked = position.players().filter(|&player| variant.is_in_check(position, player));
        Self {
            checks: checked.filter_map(|player| position.king(player)).collect(),
            last_move: ends(last_move),
            ..Self::default()
        }
    }

    /// As many as there is room for. The first are drawn on top.
    pub fn with_arrows(mut self, arrows: impl IntoIterator<Item = ArrowMark>) -> Self {
        self.arrows.iter_mut().zip(arrows).for_each(|(place, arrow)| *place = Some(arrow));
        self
    }

    pub(super) fn arrows(&self) -> impl DoubleEndedIterator<Item = ArrowMark> {
        self.arrows.iter().flatten().copied()
    }

    /// A picture shows most marks as shapes, and so needs few tints.
    pub(super) fn tint_in_picture(&self, cell: Cell) -> Option<Tint> {
        first([
            (self.selected == Some(cell), Tint::SELECTED),
            (self.premove.contains(cell), Tint(Role::SquareHint, 90)),
            (self.path.contains(cell), Tint(Role::SquareSelected, 60)),
            (self.last_move.contains(cell), Tint(Role::SquareLastMove, 80)),
        ])
    }

    pub(super) fn tint_in_text(&self, cell: Cell) -> Option<Tint> {
        let tint = first([
            (self.selected == Some(cell), Tint::SELECTED),
            (self.captures.contains(cell), Tint(Role::SquareCapture, 100)),
            (self.checks.contains(cell), Tint(Role::SquareThreat, 100)),
            (self.cursor == Some(cell), Tint(Role::SquareSelected, 65)),
            (ends(self.hint).contains(cell), Tint(Role::SquareHint, 90)),
            (self.origins_to_choose.contains(cell), Tint(Role::SquareCapture, 80)),
        ]);
        let arrow = self.arrows().find(|arrow| arrow.from == cell || arrow.to == cell);
        tint.or(arrow.map(|arrow| Tint(arrow.colour, 90))).or_else(|| self.tint_in_picture(cell))
    }

    /// A cell's brackets, the outermost first.
    pub(super) fn brackets(&self, cell: Cell, look: &Look) -> impl Iterator<Item = Brackets> + use<> {
        let is_selected = self.selected == Some(cell);
        let all = [
            (self.cursor == Some(cell), CURSOR),
            (self.captures.contains(cell), CAPTURE),
            (is_selected && (self.cursor != Some(cell) || look.few_colours()), SELECTED),
            (self.premove.contains(cell), SELECTED),
            (ends(self.hint).contains(cell), HINT),
            (self.arrows().any(|arrow| arrow.to == cell && arrow.from != cell), HINT),
            (self.arrows().any(|arrow| arrow.to == cell && arrow.from == cell), CAPTURE),
            (self.origins_to_choose.contains(cell) && !is_selected, MUST_CAPTURE),
            (self.last_move.contains(cell) && look.monochrome(), LAST_MOVE),
        ];
        all.into_iter().filter_map(|(applies, brackets)| applies.then_some(brackets))
    }

    /// Whether the piece is attacked but cannot be won, which makes its sign a quiet one.
    pub(super) fn is_merely_attacked(&self, cell: Cell) -> bool {
        (self.threats - self.winnable).contains(cell)
    }

    /// The sign beside a cell's piece.
    pub(super) fn sign(&self, cell: Cell) -> Option<char> {
        first([
            (self.jumped.contains(cell), '×'),
            (self.checks.contains(cell), '+'),
            (self.threats.contains(cell), '!'),
        ])
    }
}

/// The cells that a move starts and ends on.
fn ends(played: Option<Move>) -> Bitboard {
    played
        .filter(|played| !played.is_pass())
        .into_iter()
        .flat_map(|played| [played.from, played.to])
        .collect()
}

/// The first of the choices that applies.
fn first<T, const N: usize>(choices: [(bool, T); N]) -> Option<T> {
    choices.into_iter().find_map(|(applies, choice)| applies.then_some(choice))
}
