//! Pawn structure between two players: weak and passed pawns, king shelter, outposts and open files.

use super::ClassicalEval;
use super::tapered::Tapered;
use super::weights::Weights;
use crate::games::chess::computer::evaluation::geometry::{ByCell, Geometry, by_cell};
use crate::games::chess::rules::{Bitboard, Cell, PieceType, Player, Position, Variant};

/// What is left of a passed pawn's bonus while a piece stands in its way.
const BLOCKED_PERCENT: i32 = 70;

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
    weights: &'a Weights,
    position: &'a Position,
    player: Player,
    spans: &'a ByCell<Spans>,
    own: Bitboard,
    theirs: Bitboard,
}

impl PawnSpans {
    /// Absent among three players, whose pawns do not face each other on files.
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
        (variant.players().len() == 2).then(|| {
            Self([Player::First, Player::Second].map(|army| by_cell(cells, |cell| spans(army, cell))))
        })
    }
}

impl ClassicalEval {
    pub(super) fn structure<'a>(
        &'a self,
        position: &'a Position,
        player: Player,
    ) -> Option<PawnStructure<'a>> {
        let (variant, spans) = (&*self.variant, &self.pawn_spans.as_ref()?.0[player.index()]);
        let own = position.pawns() & position.occupied_by(player);
        Some(PawnStructure {
            variant,
            weights: &self.weights,
            position,
            player,
            spans,
            own,
            theirs: position.pawns() - own,
        })
    }
}

impl PawnStructure<'_> {
    pub fn pawns(&self) -> Tapered {
        self.own.iter().map(|cell| self.pawn(cell)).sum()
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
            PieceType::Rook if self.theirs.intersects(spans.file) => self.weights.rook_on_half_open_file,
            PieceType::Rook => self.weights.rook_on_open_file,
            PieceType::Knight => self.weights.knight_outpost.when(is_outpost()),
            PieceType::Bishop => {
                self.weights.bishop_outpost.when(is_outpost())
                    + self.weights.pawn_on_bishops_shade * (self.own & spans.shade).len() as i32
            }
            _ => Tapered::ZERO,
        }
    }

    fn pawn(&self, cell: Cell) -> Tapered {
        let spans = &self.spans[cell.index()];
        let connection = match self.own & spans.side_files {
            beside if beside.is_empty() => self.weights.isolated,
            beside if beside.intersects(spans.supporters) => by_steps(&self.weights.connected, spans.steps),
            beside => self.weights.backward.when((beside - spans.ahead).is_empty()),
        };
        connection + self.weights.doubled.when(self.own.intersects(spans.file & spans.ahead))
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
        let proximity = by_steps(&self.weights.king_proximity, spans.steps)
            * (2 * distance(their_king) - distance(own_king) - 3)
            / 2;
        let percent = if position.occupied().contains(next) { BLOCKED_PERCENT } else { 100 };
        by_steps(&self.weights.passed, spans.steps).percent(percent)
            + Tapered(0, by_steps(&self.weights.free_to_advance, spans.steps))
                .when(!(attacked | position.occupied()).contains(next))
            + Tapered(0, proximity)
            + self.weights.unstoppable.when(self.is_unstoppable(spans, opponent, their_king))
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

    /// King shelter and pawn storm.
    pub fn shelter(&self) -> Tapered {
        let Some(king) = self.position.king(self.player) else { return Tapered::ZERO };
        let (board, steps) = (self.variant.board(), self.spans[king.index()].steps);
        let middle = board.file(king).clamp(1, board.files().saturating_sub(2).max(1));
        let file_shelter = |cell: Cell| {
            let file = self.spans[cell.index()].file;
            let nearest = |pawns: Bitboard| {
                (pawns & file)
                    .iter()
                    .filter_map(|pawn| steps.checked_sub(self.spans[pawn.index()].steps))
                    .min()
            };
            let open = || {
                self.weights.no_shelter + self.weights.open_file_at_king.when(!self.theirs.intersects(file))
            };
            nearest(self.own).map_or_else(open, |gap| by_steps(&self.weights.shelter, gap))
                + nearest(self.theirs).map_or(Tapered::ZERO, |gap| by_steps(&self.weights.storm, gap))
        };
        (middle - 1..=middle + 1).filter_map(|file| board.at(file, 0)).map(file_shelter).sum()
    }
}

/// The last value stands for all greater distances.
fn by_steps<T: Copy>(values: &[T], steps: u8) -> T {
    values[usize::from(steps).min(values.len() - 1)]
}
