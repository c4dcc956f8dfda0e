//! Glinski's chess for two and Wellisch's for three, on one board of 91 hexagons.

use super::{BuiltIn, orthodox};
use crate::games::chess::rules::board::{HEX_SIDES, Offset};
use crate::games::chess::rules::movegen::Chess;
use crate::games::chess::rules::piece::{Condition, Modality, MovePattern, Movement};
use crate::games::chess::rules::rule_set::{
    Army, Castling, InsufficientMaterial, Promotion, Rules, Stalemate,
};
use crate::games::chess::rules::{
    Bitboard, Board, Colour, Notation, Orientation, PieceKind, PieceType, Variant,
};

use Colour::{Black, Red, White};
use Movement::{LameLeap, Leap};
use Orientation::{Flipped, OneThird, TwoThirds, Upright};
use PieceType::{Bishop, King, Knight, Pawn, Queen, Rook};

const RADIUS: i8 = 5;
const NORTH: Offset = Offset(0, 1);
const NORTH_EAST: Offset = Offset(1, 0);
const NORTH_WEST: Offset = Offset(-1, 1);

const GLINSKI_START: &str = "white: Kg1 Qe1 Rc1 Ri1 Bf1 Bf2 Bf3 Nd1 Nh1 Pb1 Pc2 Pd3 Pe4 Pf5 Pg4 Ph3 Pi2 Pk1; \
    black: Kg10 Qe10 Rc8 Ri8 Bf9 Bf10 Bf11 Nd9 Nh9 Pb7 Pc7 Pd7 Pe7 Pf7 Pg7 Ph7 Pi7 Pk7; turn: white";
const WELLISCH_START: &str = "white: Kd1 Qc1 Rb1 Re1 Na1 Nd2 Nf1 Pa2 Pb2 Pc2 Pd3 Pe2 Pe3 Pf2 Pg1; \
    red: Kl4 Ql3 Rl2 Rl5 Nk4 Nl1 Nl6 Pi4 Pi5 Pk1 Pk2 Pk3 Pk5 Pk6 Pk7; \
    black: Kc8 Qd9 Rb7 Re10 Na6 Nd8 Nf11 Pa5 Pb6 Pc7 Pd7 Pe8 Pe9 Pf10 Pg10; \
    turn: white; castle: b1 e1 l2 l5 b7 e10";

const DIRECTIONS: &str = "A straight step crosses a side of the cell. A diagonal step leaves by a corner \
    for the nearest cell of the same colour, and the two cells that it passes between never block it.";
const GLINSKI_RULES: [&str; 5] = [
    orthodox::GOAL,
    DIRECTIONS,
    orthodox::EN_PASSANT,
    "A pawn promotes at the far end of any file. There is no castling.",
    "Giving stalemate scores 3/4 against 1/4. Bare kings, a position's third occurrence, and 50 moves \
    each without a capture or a pawn move are draws.",
];
const WELLISCH_RULES: [&str; 6] = [
    "White, Red and Black move in that order, each against both others. You may never leave your king attacked.",
    "A king can be captured only while it is mated. Its owner is then out, and whoever took it takes over \
    the whole army. Among three, a player with no move passes; between the last two, checkmate wins.",
    DIRECTIONS,
    "A pawn on the far edge becomes a piece that you have lost. If you have lost none it waits there, \
    and you may promote it later as a move. Castling swaps the king with a rook.",
    "The winner scores 2, the runner-up 1, and the first player out 0.",
    "Bare kings, a position's third occurrence, stalemate between two, and 50 turns each without a capture \
    or a pawn move are draws.",
];

/// Each of `steps` in all six directions.
fn in_six_directions(steps: &[Offset], movement: Movement) -> MovePattern {
    let thirds = |&step: &Offset| [step, step.turned_a_third(), step.turned_a_third().turned_a_third()];
    let steps: Vec<_> = steps.iter().flat_map(thirds).flat_map(|step| [step, step.reversed()]).collect();
    MovePattern::new(&steps, movement)
}

fn straight(movement: Movement) -> MovePattern {
    MovePattern::new(&HEX_SIDES, movement)
}

fn diagonal(movement: Movement) -> MovePattern {
    in_six_directions(&[Offset(1, 1)], movement)
}

fn rook() -> PieceKind {
    PieceKind::standard(Rook, "Slides any distance in a straight line.", vec![straight(Movement::SLIDE)])
}

/// An army whose zones are White's, turned to face its own way.
fn army(
    board: &Board,
    colour: Colour,
    orientation: Orientation,
    pawn_start: Bitboard,
    promotion: Bitboard,
) -> Army {
    let none = Bitboard::EMPTY;
    let army =
        Army { colour, orientation, own_half: none, pawn_start: none, promotion: none, pawn_free: none };
    let turned = |zone: Bitboard| {
        zone.iter().filter_map(|cell| board.at_point(army.turned(board.point(cell)))).collect()
    };
    Army { pawn_start: turned(pawn_start), promotion: turned(promotion), ..army }
}

fn rules() -> Rules {
    Rules {
        draws_need_claim: false,
        insufficient_material: InsufficientMaterial::BareKings,
        notation: Notation::Long,
        ..Rules::orthodox(orthodox::PROMOTIONS.into())
    }
}

fn glinski_pieces() -> Vec<PieceKind> {
    let piece = PieceKind::standard;
    let both = |movement| vec![straight(movement), diagonal(movement)];
    let pawn = vec![
        MovePattern::new(&[NORTH], Leap).only(Modality::Move),
        MovePattern::new(&[NORTH_WEST, NORTH_EAST], Leap).only(Modality::Capture),
        MovePattern::new(&[Offset(0, 2)], LameLeap).only(Modality::Move).when(Condition::OnPawnStart),
    ];
    let knight = vec![in_six_directions(&[Offset(1, 2), Offset(2, 1)], Leap)];
    vec![
        piece(Pawn, "Steps up its file, and captures on the two touching cells ahead to either side.", pawn),
        piece(Knight, "Leaps two cells straight and one to the side, over anything.", knight),
        piece(Bishop, "Slides diagonally, staying on one colour.", vec![diagonal(Movement::SLIDE)]),
        rook(),
        piece(Queen, "Slides straight or diagonally.", both(Movement::SLIDE)),
        piece(King, "Takes one straight or diagonal step, but never into check.", both(Leap)),
    ]
}

pub(super) fn glinski(entry: &BuiltIn) -> Variant {
    let board = Board::hexagonal(RADIUS as u8);
    let pawn_start =
        "b1 c2 d3 e4 f5 g4 h3 i2 k1".split(' ').filter_map(|name| board.cell_named(name)).collect();
    let file_ends = board.cells().filter(|cell| board.offset(cell, NORTH).is_none());
    let armies = [(White, Upright), (Black, Flipped)]
        .map(|(colour, orientation)| army(&board, colour, orientation, pawn_start, file_ends))
        .map(|army| Army { pawn_free: army.promotion, ..army });
    let rules = Rules { castling: Castling::Never, stalemate: Stalemate::ScoresAQuarter, ..rules() };
    let variant = Variant::new(board, glinski_pieces(), armies.into(), rules, Box::new(Chess));
    entry.complete(variant, &GLINSKI_RULES, GLINSKI_START)
}

fn wellisch_pieces() -> Vec<PieceKind> {
    let piece = PieceKind::standard;
    let pawn = vec![MovePattern::new(&[NORTH, NORTH_EAST], Leap)];
    let queen = vec![straight(Movement::SLIDE), diagonal(Leap)];
    vec![
        piece(Pawn, "Moves and captures alike, one step in either forward direction.", pawn),
        piece(Knight, "Takes one diagonal step, so it stays on one colour.", vec![diagonal(Leap)]),
        rook(),
        PieceKind { value: 800, ..piece(Queen, "Slides straight, or takes one diagonal step.", queen) },
        piece(King, "Takes one straight step, but never into check.", vec![straight(Leap)]),
    ]
}

pub(super) fn wellisch(entry: &BuiltIn) -> Variant {
    let board = Board::hexagonal(RADIUS as u8);
    let far_edge = board.cells().filter(|cell| board.point(cell).0 + board.point(cell).1 == RADIUS);
    let armies = [(White, Upright), (Red, TwoThirds), (Black, OneThird)]
        .map(|(colour, orientation)| army(&board, colour, orientation, Bitboard::EMPTY, far_edge));
    let rules =
        Rules { promotion: Promotion::ToLostPiece, castling: Castling::Swap, points: &[2, 1, 0], ..rules() };
    let variant = Variant::new(board, wellisch_pieces(), armies.into(), rules, Box::new(Chess));
    entry.complete(variant, &WELLISCH_RULES, WELLISCH_START)
}
