//! Russian, English and International checkers.

use super::BuiltIn;
use crate::games::chess::rules::board::{Board, DIAGONALS};
use crate::games::chess::rules::movegen::{Checkers, CheckersOptions, EndgameLimits};
use crate::games::chess::rules::piece::{Kind, Modality, MovePattern, Movement, PieceKind, PieceType};
use crate::games::chess::rules::rule_set::{
    Army, Castling, InsufficientMaterial, Notation, Rules, Stalemate,
};
use crate::games::chess::rules::variant::Variant;

const SHORT_KING_VALUE: i32 = 150;

const GOAL: &str = "Win by leaving your opponent without a move: capture or block every piece.";
const CAPTURING: &str = "Capture by jumping an enemy piece to an empty square behind it. If you can capture \
    you must, and the piece jumps on while it can. Jumped pieces leave the board only after the move.";

pub(super) fn russian(entry: &BuiltIn) -> Variant {
    let options = CheckersOptions {
        men_capture_backwards: true,
        kings_fly: true,
        must_take_most: false,
        promotes_mid_capture: true,
        endgame_limits: EndgameLimits::Russian,
    };
    let text = [
        GOAL,
        CAPTURING,
        "You choose freely among captures. A man that reaches the far rank is crowned at once, and jumps on as a king.",
        "A position's third occurrence draws, as do 15 moves each of kings alone, and small endings that make no progress. \
        A lone king on the long diagonal draws after 5 moves against three pieces that include a king.",
    ];
    let start = "W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8";
    entry.complete(variant(Board::chequered(8, false), options, rules(25, 15)), &text, start)
}

pub(super) fn english(entry: &BuiltIn) -> Variant {
    let options = CheckersOptions {
        men_capture_backwards: false,
        kings_fly: false,
        must_take_most: false,
        promotes_mid_capture: false,
        endgame_limits: EndgameLimits::None,
    };
    let text = [
        GOAL,
        CAPTURING,
        "Black starts. You choose freely among captures. A man that reaches the far rank is crowned, and the move ends.",
        "A position's third occurrence draws, as do 40 moves each of kings alone without a capture.",
    ];
    entry.complete(variant(Board::chequered(8, true), options, rules(21, 40)), &text, "B:W21-32:B1-12")
}

pub(super) fn international(entry: &BuiltIn) -> Variant {
    let options = CheckersOptions {
        men_capture_backwards: true,
        kings_fly: true,
        must_take_most: true,
        promotes_mid_capture: false,
        endgame_limits: EndgameLimits::International,
    };
    let text = [
        GOAL,
        CAPTURING,
        "You must take as many pieces as you can. A man is crowned only if its move ends on the far rank.",
        "A position's third occurrence draws, as do 25 moves each of kings alone. A lone king draws after 16 \
        moves against three pieces that include a king, and after 5 against fewer.",
    ];
    let rules = Rules { points: &[2, 0], ..rules(20, 25) };
    entry.complete(variant(Board::chequered(10, true), options, rules), &text, "W:W31-50:B1-20")
}

fn rules(game_type: u8, move_limit: u32) -> Rules {
    Rules {
        castling: Castling::Never,
        stalemate: Stalemate::Loses,
        draws_need_claim: false,
        move_limit,
        insufficient_material: InsufficientMaterial::Never,
        notation: Notation::Draughts { game_type },
        ..Rules::orthodox(vec![Kind::new(1)])
    }
}

fn variant(board: Board, options: CheckersOptions, rules: Rules) -> Variant {
    let armies =
        Army::facing(&board).into_iter().map(|army| Army { pawn_free: army.promotion, ..army }).collect();
    let generator = Box::new(Checkers::new(&board, options));
    Variant::new(board, vec![man(options), king(options)], armies, rules, generator)
}

fn man(options: CheckersOptions) -> PieceKind {
    let forwards = &DIAGONALS[..2];
    let (jumps, about) = if options.men_capture_backwards {
        (&DIAGONALS[..], "Steps diagonally forwards, and jumps forwards or backwards.")
    } else {
        (forwards, "Steps and jumps diagonally forwards.")
    };
    let step = MovePattern::new(forwards, Movement::Leap).only(Modality::Move);
    let jump = MovePattern::new(jumps, Movement::Grasshop).only(Modality::Jump);
    PieceKind::standard(PieceType::Man, about, vec![step, jump])
}

fn king(options: CheckersOptions) -> PieceKind {
    let crowned = |about, step, jump| {
        let patterns = vec![
            MovePattern::new(&DIAGONALS, step).only(Modality::Move),
            MovePattern::new(&DIAGONALS, jump).only(Modality::Jump),
        ];
        PieceKind::standard(PieceType::CheckersKing, about, patterns)
    };
    if options.kings_fly {
        let about = "Slides diagonally, and jumps a piece from afar to any empty square behind it.";
        crowned(about, Movement::SLIDE, Movement::Hop)
    } else {
        let about = "Steps and jumps diagonally, forwards or backwards.";
        PieceKind { value: SHORT_KING_VALUE, ..crowned(about, Movement::Leap, Movement::Grasshop) }
    }
}
