//! Pawn structure on a square board: weak and passed pawns, king shelter, outposts and open files.

use super::Evaluator;
use super::geometry::{ByCell, Geometry, by_cell};
use super::tapered::Tapered;
use crate::games::chess::rules::{Bitboard, Cell, PieceType, Player, Position, Shape, Variant};

const DOUBLED: Tapered = Tapered(-10, -14);
const ISOLATED: Tapered = Tapered(-9, -4);
const BACKWARD: Tapered = Tapered(-7, 2);
/// The tables of seven values are indexed by steps to promotion.
const CONNECTED: [Tapered; 7] = [
    Tapered(0, 0),
    Tapered(95, 113),
    Tapered(48, 35),
    Tapered(21, 15),
    Tapered(10, 7),
    Tapered(9, 8),
    Tapered(2, 2),
];
const PASSED: [Tapered; 7] = [
    Tapered(0, 0),
    Tapered(49, 156),
    Tapered(26, 94),
    Tapered(10, 63),
    Tapered(-8, 44),
    Tapered(-8, 21),
    Tapered(-11, 14),
];
/// For each step that the enemy king is further from a passed pawn's path; half as much for its own.
const KING_PROXIMITY: [i32; 7] = [0, 41, 32, 20, 6, -2, -3];
const FREE_TO_ADVANCE: [i32; 7] = [0, 109, 45, 12, 8, 3, 3];
const BLOCKED_PERCENT: i32 = 70;
const UNSTOPPABLE: Tapered = Tapered(0, 450);
/// For each of the three files at the king, by how far ahead its nearest own pawn stands.
const SHELTER: [Tapered; 4] = [Tapered(-3, 3), Tapered(6, -1), Tapered(-3, -2), Tapered(-5, -18)];
const NO_SHELTER: Tapered = Tapered(-24, 0);
const OPEN_FILE_AT_KING: Tapered = Tapered(-15, -4);
const ROOK_ON_OPEN_FILE: Tapered = Tapered(32, 8);
const ROOK_ON_HALF_OPEN_FILE: Tapered = Tapered(17, 7);
const KNIGHT_OUTPOST: Tapered = Tapered(21, 22);
const BISHOP_OUTPOST: Tapered = Tapered(25, 8);
const PAWN_ON_BISHOPS_SHADE: Tapered = Tapered(-2, -6);

/// The cells around one cell, as one army sees them.
#[derive(Clone, Copy, Default)]
struct Spans {
    file: Bitboard,
    side_files: Bitboard,
    /// Every rank nearer to promotion.
    ahead: Bitboard,
    /// Where a pawn would defend the cell or form a phalanx with it.
    supporters: Bitboard,
    /// Every cell of its shade.
    shade: Bitboard,
    next: Option<Cell>,
    steps: u8,
}

pub struct PawnSpans([ByCell<Spans>; 2]);

/// One player's pawns against the other's.
pub struct PawnStructure<'a> {
    variant: &'a Variant,
    position: &'a Position,
    player: Player,
    spans: &'a ByCell<Spans>,
    own: Bitboard,
    theirs: Bitboard,
}

impl PawnSpans {
    /// Absent where files and ranks mean nothing, or there are no pawns that block each other.
    pub fn of(variant: &Variant, geometry: &Geometry) -> Option<Self> {
        let (board, cells) = (variant.board(), variant.board().cells());
        let spans = |army, cell| {
            let steps_from = |cell| geometry.steps_to_promotion(army, cell);
            let files_away =
                |files| cells.filter(|other| board.file(other).abs_diff(board.file(cell)) == files);
            let (file, side_files, near) = (files_away(0), files_away(1), geometry.neighbours(cell));
            let ahead = cells.filter(|other| steps_from(other) < steps_from(cell));
            let (supporters, next) = ((near & side_files) - ahead, (near & file & ahead).first());
            let shade = cells.filter(|other| board.shade(other) == board.shade(cell));
            Spans { file, side_files, ahead, supporters, shade, next, steps: steps_from(cell) }
        };
        (board.shape() == Shape::Square && variant.has_check()).then(|| {
            Self([Player::First, Player::Second].map(|army| by_cell(cells, |cell| spans(army, cell))))
        })
    }
}

impl Evaluator {
    pub(super) fn structure<'a>(
        &'a self,
        position: &'a Position,
        player: Player,
    ) -> Option<PawnStructure<'a>> {
        let (variant, spans) = (&*self.variant, &self.pawn_spans.as_ref()?.0[player.index()]);
        let own = position.pawns() & position.occupied_by(player);
        Some(PawnStructure { variant, position, player, spans, own, theirs: position.pawns() - own })
    }
}

impl PawnStructure<'_> {
    pub fn pawns_and_shelter(&self) -> Tapered {
        let shelter = self.position.king(self.player).map_or(Tapered::ZERO, |king| self.shelter(king));
        shelter + self.own.iter().map(|cell| self.pawn(cell)).sum()
    }

    pub fn piece(&self, piece_type: PieceType, cell: Cell, is_defended_by_pawn: bool) -> Tapered {
        let spans = &self.spans[cell.index()];
        let is_outpost = || {
            is_defended_by_pawn
                && (2..=4).contains(&spans.steps)
                && !self.theirs.intersects(spans.side_files & spans.ahead)
        };
        match piece_type {
            PieceType::Rook if self.own.intersects(spans.file) => Tapered::ZERO,
            PieceType::Rook if self.theirs.intersects(spans.file) => ROOK_ON_HALF_OPEN_FILE,
            PieceType::Rook => ROOK_ON_OPEN_FILE,
            PieceType::Knight => KNIGHT_OUTPOST.when(is_outpost()),
            PieceType::Bishop => {
                BISHOP_OUTPOST.when(is_outpost())
                    + PAWN_ON_BISHOPS_SHADE * (self.own & spans.shade).len() as i32
            }
            _ => Tapered::ZERO,
        }
    }

    fn pawn(&self, cell: Cell) -> Tapered {
        let spans = &self.spans[cell.index()];
        let connection = match self.own & spans.side_files {
            beside if beside.is_empty() => ISOLATED,
            beside if beside.intersects(spans.supporters) => by_steps(&CONNECTED, spans.steps),
            beside => BACKWARD.when((beside - spans.ahead).is_empty()),
        };
        connection + DOUBLED.when(self.own.intersects(spans.file & spans.ahead))
    }

    pub fn passed_pawns(&self) -> Bitboard {
        self.own.filter(|cell| {
            let Spans { file, side_files, ahead, .. } = self.spans[cell.index()];
            !self.own.intersects(file & ahead) && !self.theirs.intersects((file | side_files) & ahead)
        })
    }

    pub fn passed_pawn(&self, cell: Cell, attacked: Bitboard) -> Tapered {
        const FAR: u8 = 5;
        let spans = &self.spans[cell.index()];
        let (position, opponent) = (self.position, self.position.player_after(self.player));
        let kings = position.king(self.player).zip(position.king(opponent));
        let Some((next, (own_king, their_king))) = spans.next.zip(kings) else { return Tapered::ZERO };
        let distance = |king| i32::from(self.variant.board().distance(king, next).min(FAR));
        let proximity =
            by_steps(&KING_PROXIMITY, spans.steps) * (2 * distance(their_king) - distance(own_king) - 3) / 2;
        let percent = if position.occupied().contains(next) { BLOCKED_PERCENT } else { 100 };
        by_steps(&PASSED, spans.steps).percent(percent)
            + Tapered(0, by_steps(&FREE_TO_ADVANCE, spans.steps))
                .when(!(attacked | position.occupied()).contains(next))
            + Tapered(0, proximity)
            + UNSTOPPABLE.when(self.is_unstoppable(spans, opponent, their_king))
    }

    /// The rule of the square: the pawn's path is clear, and the enemy has only a king that is too far away.
    fn is_unstoppable(&self, spans: &Spans, opponent: Player, their_king: Cell) -> bool {
        let (position, path) = (self.position, spans.file & spans.ahead);
        if (position.occupied_by(opponent) - self.theirs).more_than_one()
            || position.occupied().intersects(path)
        {
            return false;
        }
        let reach = spans.steps + u8::from(position.turn() == opponent);
        let goal = path & self.variant.promotion_cells(self.player);
        goal.iter().all(|goal| self.variant.board().distance(their_king, goal) > reach)
    }

    fn shelter(&self, king: Cell) -> Tapered {
        let (board, steps) = (self.variant.board(), self.spans[king.index()].steps);
        let middle = board.file(king).clamp(1, board.files().saturating_sub(2).max(1));
        let file_shelter = |cell: Cell| {
            let file = self.spans[cell.index()].file;
            let gaps =
                (self.own & file).iter().filter_map(|pawn| steps.checked_sub(self.spans[pawn.index()].steps));
            let open = || NO_SHELTER + OPEN_FILE_AT_KING.when(!self.theirs.intersects(file));
            gaps.min().map_or_else(open, |gap| by_steps(&SHELTER, gap))
        };
        (middle - 1..=middle + 1).filter_map(|file| board.at(file, 0)).map(file_shelter).sum()
    }
}

/// The last value stands for all greater distances.
fn by_steps<T: Copy>(values: &[T], steps: u8) -> T {
    values[usize::from(steps).min(values.len() - 1)]
}
