//! Russian, English and International checkers.

use super::{BuiltIn, written};
use crate::games::chess::rules::board::{Board, Offset};
use crate::games::chess::rules::generator::{Checkers, CheckersRules, EndgameLimits};
use crate::games::chess::rules::laws::{Army, Castling, DeadMaterial, Laws, Notation, Stalemate};
use crate::games::chess::rules::piece::{Kind, Mode, PieceKind, PieceType, Term, Travel};
use crate::games::chess::rules::variant::{Design, Variant};

const DIAGONALS: [Offset; 4] = [Offset(-1, 1), Offset(1, 1), Offset(-1, -1), Offset(1, -1)];
const SHORT_KING_VALUE: i32 = 150;

const GOAL: &str = "Win by leaving your opponent without a move: capture or block every piece.";
const CAPTURING: &str = "Capture by jumping an enemy piece to an empty square behind it. If you can capture \
    you must, and the piece jumps on while it can. Jumped pieces leave the board only after the move.";

pub(super) fn russian(entry: &BuiltIn) -> Variant {
    let rules = CheckersRules {
        men_capture_backwards: true,
        kings_fly: true,
        must_take_most: false,
        crowns_in_passing: true,
        endgame_limits: EndgameLimits::Russian,
    };
    let text = [
        GOAL,
        CAPTURING,
        "You choose freely among captures. A man that reaches the far rank is crowned at once, and jumps on as a king.",
        "A position's third occurrence draws, as do 15 moves each of kings alone, and small endings that make no progress.",
    ];
    let start = "W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8";
    entry.compile(design(Board::chequered(8, false), rules, laws(25, 15)), &text, written(start))
}

pub(super) fn english(entry: &BuiltIn) -> Variant {
    let rules = CheckersRules {
        men_capture_backwards: false,
        kings_fly: false,
        must_take_most: false,
        crowns_in_passing: false,
        endgame_limits: EndgameLimits::None,
    };
    let text = [
        GOAL,
        CAPTURING,
        "Black starts. You choose freely among captures. A man that reaches the far rank is crowned, and the move ends.",
        "A position's third occurrence draws, as do 40 moves each of kings alone without a capture.",
    ];
    entry.compile(design(Board::chequered(8, true), rules, laws(21, 40)), &text, written("B:W21-32:B1-12"))
}

pub(super) fn international(entry: &BuiltIn) -> Variant {
    let rules = CheckersRules {
        men_capture_backwards: true,
        kings_fly: true,
        must_take_most: true,
        crowns_in_passing: false,
        endgame_limits: EndgameLimits::International,
    };
    let text = [
        GOAL,
        CAPTURING,
        "You must take as many pieces as you can. A man is crowned only if its move ends on the far rank.",
        "A position's third occurrence draws, as do 25 moves each of kings alone. A lone king draws after 16 \
        moves against three pieces that include a king, and after 5 against fewer.",
    ];
    let laws = Laws { points: &[2, 0], ..laws(20, 25) };
    entry.compile(design(Board::chequered(10, true), rules, laws), &text, written("W:W31-50:B1-20"))
}

fn laws(game_type: u8, quiet_moves: u32) -> Laws {
    Laws {
        castling: Castling::Never,
        stalemate: Stalemate::Loses,
        draws_need_claim: false,
        quiet_moves,
        dead_material: DeadMaterial::Never,
        notation: Notation::Draughts { game_type },
        ..Laws::orthodox(vec![Kind::new(1)])
    }
}

fn design(board: Board, rules: CheckersRules, laws: Laws) -> Design {
    let armies =
        Army::facing(&board).into_iter().map(|army| Army { barred: army.promotion, ..army }).collect();
    let generator = Box::new(Checkers::new(&board, rules));
    Design::new(board, vec![man(rules), king(rules)], armies, laws, generator)
}

fn man(rules: CheckersRules) -> PieceKind {
    let forwards = &DIAGONALS[..2];
    let (jumps, about) = if rules.men_capture_backwards {
        (&DIAGONALS[..], "Steps diagonally forwards, and jumps forwards or backwards.")
    } else {
        (forwards, "Steps and jumps diagonally forwards.")
    };
    let step = Term::new(forwards, Travel::Leap).only(Mode::Move);
    PieceKind::usual(PieceType::Man, about, vec![step, Term::new(jumps, Travel::ShortHop).only(Mode::Jump)])
}

fn king(rules: CheckersRules) -> PieceKind {
    let crowned = |about, step, jump| {
        let terms =
            vec![Term::new(&DIAGONALS, step).only(Mode::Move), Term::new(&DIAGONALS, jump).only(Mode::Jump)];
        PieceKind::usual(PieceType::CheckersKing, about, terms)
    };
    if rules.kings_fly {
        crowned(
            "Slides diagonally, and jumps a piece from afar to any empty square behind it.",
            Travel::SLIDE,
            Travel::Hop,
        )
    } else {
        let about = "Steps and jumps diagonally, forwards or backwards.";
        PieceKind { value: SHORT_KING_VALUE, ..crowned(about, Travel::Leap, Travel::ShortHop) }
    }
}
