//! Pawns on a square board, and what they mean for kings and pieces.

use super::geometry::{ByCell, Geometry, by_cell};
use super::taper::Taper;
use crate::games::chess::rules::{Bitboard, Cell, PieceType, Player, Position, Shape, Variant};

const DOUBLED: Taper = Taper(-10, -14);
const ISOLATED: Taper = Taper(-9, -4);
const BACKWARD: Taper = Taper(-7, 2);
/// The next three go by steps to promotion.
const CONNECTED: [Taper; 7] =
    [Taper(0, 0), Taper(95, 113), Taper(48, 35), Taper(21, 15), Taper(10, 7), Taper(9, 8), Taper(2, 2)];
const PASSED: [Taper; 7] =
    [Taper(0, 0), Taper(49, 156), Taper(26, 94), Taper(10, 63), Taper(-8, 44), Taper(-8, 21), Taper(-11, 14)];
/// For each step that the enemy king is further from a passed pawn's path; half as much for its own.
const KING_RACE: [i32; 7] = [0, 41, 32, 20, 6, -2, -3];
const FREE_TO_ADVANCE: [i32; 7] = [0, 109, 45, 12, 8, 3, 3];
const BLOCKED_PERCENT: i32 = 70;
const UNSTOPPABLE: Taper = Taper(0, 450);
/// For each of the three files at the king, by how far ahead its nearest own pawn stands.
const SHELTER: [Taper; 4] = [Taper(-3, 3), Taper(6, -1), Taper(-3, -2), Taper(-5, -18)];
const NO_SHELTER: Taper = Taper(-24, 0);
const OPEN_FILE_AT_KING: Taper = Taper(-15, -4);
const ROOK_ON_OPEN_FILE: Taper = Taper(32, 8);
const ROOK_ON_HALF_OPEN_FILE: Taper = Taper(17, 7);
const KNIGHT_OUTPOST: Taper = Taper(21, 22);
const BISHOP_OUTPOST: Taper = Taper(25, 8);
const PAWN_ON_BISHOPS_SHADE: Taper = Taper(-2, -6);

/// The cells around one cell, as one army sees them.
#[derive(Clone, Copy, Default)]
struct Spans {
    file: Bitboard,
    side_files: Bitboard,
    /// Every rank nearer to promotion.
    ahead: Bitboard,
    /// Where pawns stand that guard the cell or are level with it.
    partners: Bitboard,
    /// Every cell of its shade.
    shade: Bitboard,
    next: Option<Cell>,
    steps: u8,
}

pub struct Structure([ByCell<Spans>; 2]);

/// One player's pawns against the other's.
pub struct Front<'a> {
    variant: &'a Variant,
    position: &'a Position,
    player: Player,
    spans: &'a ByCell<Spans>,
    own: Bitboard,
    theirs: Bitboard,
}

impl Structure {
    /// Absent where files and ranks mean nothing, or there are no pawns that block each other.
    pub fn of(variant: &Variant, geometry: &Geometry) -> Option<Self> {
        let (board, cells) = (variant.board(), variant.board().cells());
        let spans = |army, cell| {
            let steps_from = |cell| geometry.steps_to_promotion(army, cell);
            let files_away =
                |files| cells.filter(|other| board.file(other).abs_diff(board.file(cell)) == files);
            let (file, side_files, near) = (files_away(0), files_away(1), geometry.neighbours(cell));
            let ahead = cells.filter(|other| steps_from(other) < steps_from(cell));
            let (partners, next) = ((near & side_files) - ahead, (near & file & ahead).first());
            let shade = cells.filter(|other| board.shade(other) == board.shade(cell));
            Spans { file, side_files, ahead, partners, shade, next, steps: steps_from(cell) }
        };
        (board.shape() == Shape::Square && variant.has_check()).then(|| {
            Self([Player::First, Player::Second].map(|army| by_cell(cells, |cell| spans(army, cell))))
        })
    }

    pub fn front<'a>(&'a self, variant: &'a Variant, position: &'a Position, player: Player) -> Front<'a> {
        let own = position.pawns() & position.occupied_by(player);
        Front {
            variant,
            position,
            player,
            spans: &self.0[player.index()],
            own,
            theirs: position.pawns() - own,
        }
    }
}

impl Front<'_> {
    pub fn pawns_and_shelter(&self) -> Taper {
        let shelter = self.position.king(self.player).map_or(Taper::ZERO, |king| self.shelter(king));
        shelter + self.own.iter().map(|cell| self.pawn(cell)).sum()
    }

    pub fn piece(&self, figure: PieceType, cell: Cell, is_guarded_by_pawn: bool) -> Taper {
        let spans = &self.spans[cell.index()];
        let is_outpost = || {
            is_guarded_by_pawn
                && (2..=4).contains(&spans.steps)
                && !self.theirs.intersects(spans.side_files & spans.ahead)
        };
        match figure {
            PieceType::Rook if self.own.intersects(spans.file) => Taper::ZERO,
            PieceType::Rook if self.theirs.intersects(spans.file) => ROOK_ON_HALF_OPEN_FILE,
            PieceType::Rook => ROOK_ON_OPEN_FILE,
            PieceType::Knight => KNIGHT_OUTPOST.when(is_outpost()),
            PieceType::Bishop => {
                BISHOP_OUTPOST.when(is_outpost())
                    + PAWN_ON_BISHOPS_SHADE * (self.own & spans.shade).len() as i32
            }
            _ => Taper::ZERO,
        }
    }

    fn pawn(&self, cell: Cell) -> Taper {
        let spans = &self.spans[cell.index()];
        let company = match self.own & spans.side_files {
            beside if beside.is_empty() => ISOLATED,
            beside if beside.intersects(spans.partners) => by_steps(&CONNECTED, spans.steps),
            beside => BACKWARD.when((beside - spans.ahead).is_empty()),
        };
        company + DOUBLED.when(self.own.intersects(spans.file & spans.ahead))
    }

    pub fn passed_pawns(&self) -> Bitboard {
        self.own.filter(|cell| {
            let Spans { file, side_files, ahead, .. } = self.spans[cell.index()];
            !self.own.intersects(file & ahead) && !self.theirs.intersects((file | side_files) & ahead)
        })
    }

    pub fn passed_pawn(&self, cell: Cell, attacked: Bitboard) -> Taper {
        const FAR: u8 = 5;
        let spans = &self.spans[cell.index()];
        let (position, rival) = (self.position, self.position.player_after(self.player));
        let (Some(next), Some(own_king), Some(their_king)) =
            (spans.next, position.king(self.player), position.king(rival))
        else {
            return Taper::ZERO;
        };
        let distance = |king| i32::from(self.variant.board().distance(king, next).min(FAR));
        let race =
            by_steps(&KING_RACE, spans.steps) * (2 * distance(their_king) - distance(own_king) - 3) / 2;
        let percent = if position.occupied().contains(next) { BLOCKED_PERCENT } else { 100 };
        by_steps(&PASSED, spans.steps).percent(percent)
            + Taper(0, by_steps(&FREE_TO_ADVANCE, spans.steps))
                .when(!(attacked | position.occupied()).contains(next))
            + Taper(0, race)
            + UNSTOPPABLE.when(self.outruns(spans, rival, their_king))
    }

    /// Whether a passed pawn has a clear path, and only a king that is too far away to fear.
    fn outruns(&self, spans: &Spans, rival: Player, their_king: Cell) -> bool {
        let (position, path) = (self.position, spans.file & spans.ahead);
        if (position.occupied_by(rival) - self.theirs).more_than_one() || position.occupied().intersects(path)
        {
            return false;
        }
        let reach = spans.steps + u8::from(position.turn() == rival);
        let goal = path & self.variant.promotion_cells(self.player);
        goal.iter().all(|goal| self.variant.board().distance(their_king, goal) > reach)
    }

    fn shelter(&self, king: Cell) -> Taper {
        let (board, steps) = (self.variant.board(), self.spans[king.index()].steps);
        let middle = board.file(king).clamp(1, board.files().saturating_sub(2).max(1));
        let file_cover = |cell: Cell| {
            let file = self.spans[cell.index()].file;
            let gaps =
                (self.own & file).iter().filter_map(|pawn| steps.checked_sub(self.spans[pawn.index()].steps));
            let open = || NO_SHELTER + OPEN_FILE_AT_KING.when(!self.theirs.intersects(file));
            gaps.min().map_or_else(open, |gap| by_steps(&SHELTER, gap))
        };
        (middle - 1..=middle + 1).filter_map(|file| board.at(file, 0)).map(file_cover).sum()
    }
}

/// The last value stands for all greater distances.
fn by_steps<T: Copy>(values: &[T], steps: u8) -> T {
    values[usize::from(steps).min(values.len() - 1)]
}
