//! What a good move is good for, judged from the board and from the engine's line.

use std::fmt;
use std::sync::atomic::AtomicBool;

use super::exchange::{MIN_GAIN, gain_along, winnable_pieces, wins_material};
use super::mate_threat::MateThreat;
use crate::games::chess::computer::{Score, SearchInfo};
use crate::games::chess::rules::{Game, Kind, Move, PieceType, Position, Variant};

/// Pieces are developed, and the centre is claimed, up to this move.
const LAST_OPENING_MOVE: u32 = 12;
/// With no more material than this, in centipawns, an opponent is little danger to an active king.
const ENDGAME_MATERIAL: i32 = 1_600;
/// A combination must win at least this much, since the engine's line is least sure at its end.
const MIN_COMBINATION_GAIN: i32 = 2 * MIN_GAIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    OnlyMove,
    Mate(u32),
    EscapeCheck,
    StopMate,
    Promote,
    Recapture,
    WinPiece,
    Sacrifice,
    DoubleAttack,
    Combination,
    Rescue,
    Capture,
    ThreatenMate,
    Attack,
    Check,
    Castle,
    Develop,
    Centre,
    Advance,
    PawnMove,
    ActivateKing,
    KingSafety,
    Improve,
}

impl Idea {
    /// `line` is the search of `best` in the game's current position.
    pub fn of(game: &Game, best: Move, line: &SearchInfo, cancel: &AtomicBool) -> Self {
        let (variant, before) = (game.variant(), game.position());
        match line.score {
            Score::MateIn(moves) if variant.has_check() && !before.has_three_players() => Self::Mate(moves),
            _ if variant.count_moves(before) == 1 => Self::OnlyMove,
            _ => Self::tactical(game, best, line, cancel)
                .unwrap_or_else(|| Self::positional(variant, before, best)),
        }
    }

    /// The first that applies, from the most urgent down.
    fn tactical(game: &Game, best: Move, line: &SearchInfo, cancel: &AtomicBool) -> Option<Self> {
        let (variant, before) = (game.variant(), game.position());
        let (mover, after) = (before.turn(), variant.after(before, best));
        let faces_mate = |position: &Position| MateThreat::find(variant, position, cancel).is_some();
        let victim = variant.captured_cells(before, best).first().and_then(|cell| before.piece_at(cell));
        let wins_piece = victim.is_some_and(|victim| wins_material(variant, before, best, victim.owner));
        let is_recapture = game.moves().last().is_some_and(|last| last.is_capture() && last.to == best.to);
        let pays = gain_along(variant, before, &line.pv) >= MIN_COMBINATION_GAIN;
        let gives_check = variant.is_in_check(&after, after.turn());
        let targets =
            winnable_pieces(variant, &after) - winnable_pieces(variant, &before.with_turn(after.turn()));
        let (at_risk, still_at_risk) =
            (winnable_pieces(variant, before), winnable_pieces(variant, &after.with_turn(mover)));
        let is_taken =
            line.pv.get(1).is_some_and(|&reply| variant.captured_cells(&after, reply).contains(best.to));
        let ideas = [
            (variant.is_in_check(before, mover) && !wins_piece, Self::EscapeCheck),
            (faces_mate(before) && !gives_check && !matches!(line.score, Score::MatedIn(_)), Self::StopMate),
            (best.promotion().is_some(), Self::Promote),
            (is_recapture && best.is_capture(), Self::Recapture),
            (wins_piece, Self::WinPiece),
            (pays && is_taken && (!best.is_capture() || still_at_risk.contains(best.to)), Self::Sacrifice),
            (pays && targets.len() + usize::from(gives_check) > 1, Self::DoubleAttack),
            (pays, Self::Combination),
            (!best.is_capture() && still_at_risk.len() < at_risk.len(), Self::Rescue),
            (best.is_capture(), Self::Capture),
            (faces_mate(&after), Self::ThreatenMate),
            (gives_check, Self::Check),
            (!targets.is_empty(), Self::Attack),
        ];
        ideas.into_iter().find_map(|(applies, idea)| applies.then_some(idea))
    }

    fn positional(variant: &Variant, position: &Position, best: Move) -> Self {
        let (board, mover) = (variant.board(), position.turn());
        let kind = position.kind_at(best.from).unwrap_or(Kind::PAWN);
        let is_opening = position.move_number() <= LAST_OPENING_MOVE
            && 4 * position.occupied().len() >= 3 * variant.start().occupied().len();
        let is_endgame =
            position.opponents(mover).all(|other| variant.material(position, other) <= ENDGAME_MATERIAL);
        let is_central = (2 * board.file(best.to) + 1).abs_diff(board.files()) < board.files() / 2;
        let is_at_home = variant.start().piece_at(best.from) == position.piece_at(best.from);
        match variant.kind(kind).piece_type {
            _ if best.is_castling() => Self::Castle,
            PieceType::King if is_endgame => Self::ActivateKing,
            PieceType::King => Self::KingSafety,
            PieceType::Pawn | PieceType::Man if is_opening && is_central => Self::Centre,
            PieceType::Pawn | PieceType::Man if is_endgame && !is_opening => Self::Advance,
            PieceType::Pawn => Self::PawnMove,
            _ if is_opening && is_at_home => Self::Develop,
            _ => Self::Improve,
        }
    }
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::OnlyMove => "There is only one legal move.",
            Self::Mate(1) => "You can mate in one move.",
            Self::Mate(moves) => return write!(f, "You can force mate in {moves} moves."),
            Self::EscapeCheck => "Find the safest way out of check.",
            Self::StopMate => "Mate is threatened, so stop that first.",
            Self::Promote => "You can promote.",
            Self::Recapture => "Take back what was just taken.",
            Self::WinPiece => "Something is not defended well enough, and you can take it.",
            Self::Sacrifice => "Give something up, and you win more back.",
            Self::DoubleAttack => "Attack two things at once.",
            Self::Combination => "You can win material in a few moves.",
            Self::Rescue => "Something of yours can be won, so save it.",
            Self::Capture => "Look at your captures.",
            Self::ThreatenMate => "You can threaten mate.",
            Self::Attack => "Make a threat that has to be answered.",
            Self::Check => "Look at your checks.",
            Self::Castle => "Bring your king to safety and a rook into play.",
            Self::Develop => "Bring another piece into play.",
            Self::Centre => "Fight for the centre.",
            Self::Advance => "Move closer to promoting.",
            Self::PawnMove => "Nothing is urgent, so improve your pawns.",
            Self::ActivateKing => "In an ending the king is a strong piece.",
            Self::KingSafety => "Think of your king's safety.",
            Self::Improve => "Nothing is urgent, so find a better square for a piece.",
        })
    }
}
