//! Glinski's chess for two and Wellisch's for three, on one board of 91 hexagons.

use super::{BuiltIn, orthodox, written};
use crate::games::chess::rules::board::{Board, HEX_SIDES, Offset};
use crate::games::chess::rules::cell::Bitboard;
use crate::games::chess::rules::generator::Chess;
use crate::games::chess::rules::laws::{Army, Castling, DeadMaterial, Laws, Notation, Promotion, Stalemate};
use crate::games::chess::rules::piece::{Colour, Condition, Mode, PieceKind, PieceType, Term, Travel};
use crate::games::chess::rules::variant::{Design, Variant};
use crate::games::chess::rules::view::Orientation;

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
fn all_round(steps: &[Offset], travel: Travel) -> Term {
    let thirds = |&step: &Offset| [step, step.turned_a_third(), step.turned_a_third().turned_a_third()];
    let steps: Vec<_> = steps.iter().flat_map(thirds).flat_map(|step| [step, step.reversed()]).collect();
    Term::new(&steps, travel)
}

fn straight(travel: Travel) -> Term {
    Term::new(&HEX_SIDES, travel)
}

fn diagonal(travel: Travel) -> Term {
    all_round(&[Offset(1, 1)], travel)
}

fn rook() -> PieceKind {
    PieceKind::usual(
        PieceType::Rook,
        "Slides any distance in a straight line.",
        vec![straight(Travel::SLIDE)],
    )
}

/// An army whose zones are White's, turned to face its own way.
fn army(board: &Board, colour: Colour, view: Orientation, pawn_start: Bitboard, promotion: Bitboard) -> Army {
    let none = Bitboard::EMPTY;
    let army = Army { colour, view, own_half: none, pawn_start: none, promotion: none, barred: none };
    let turned = |zone: Bitboard| {
        zone.iter().filter_map(|cell| board.at_point(army.turned(board.point(cell)))).collect()
    };
    Army { pawn_start: turned(pawn_start), promotion: turned(promotion), ..army }
}

fn laws() -> Laws {
    Laws {
        draws_need_claim: false,
        dead_material: DeadMaterial::BareKings,
        notation: Notation::Long,
        ..Laws::orthodox(orthodox::PROMOTIONS.into())
    }
}

fn glinski_pieces() -> Vec<PieceKind> {
    let piece = PieceKind::usual;
    let both = |travel| vec![straight(travel), diagonal(travel)];
    let pawn = vec![
        Term::new(&[NORTH], Travel::Leap).only(Mode::Move),
        Term::new(&[NORTH_WEST, NORTH_EAST], Travel::Leap).only(Mode::Capture),
        Term::new(&[Offset(0, 2)], Travel::Lame).only(Mode::Move).when(Condition::OnPawnStart),
    ];
    let knight = vec![all_round(&[Offset(1, 2), Offset(2, 1)], Travel::Leap)];
    vec![
        piece(
            PieceType::Pawn,
            "Steps up its file, and captures on the two touching cells ahead to either side.",
            pawn,
        ),
        piece(PieceType::Knight, "Leaps two cells straight and one to the side, over anything.", knight),
        piece(PieceType::Bishop, "Slides diagonally, staying on one colour.", vec![diagonal(Travel::SLIDE)]),
        rook(),
        piece(PieceType::Queen, "Slides straight or diagonally.", both(Travel::SLIDE)),
        piece(
            PieceType::King,
            "Takes one straight or diagonal step, but never into check.",
            both(Travel::Leap),
        ),
    ]
}

pub(super) fn glinski(entry: &BuiltIn) -> Variant {
    let board = Board::hexagonal(RADIUS as u8);
    let pawn_start =
        "b1 c2 d3 e4 f5 g4 h3 i2 k1".split(' ').filter_map(|name| board.cell_named(name)).collect();
    let file_ends = board.cells().filter(|cell| board.offset(cell, NORTH).is_none());
    let armies = [(Colour::White, Orientation::Upright), (Colour::Black, Orientation::Flipped)]
        .map(|(colour, view)| army(&board, colour, view, pawn_start, file_ends))
        .map(|army| Army { barred: army.promotion, ..army });
    let laws = Laws { castling: Castling::Never, stalemate: Stalemate::ScoresAQuarter, ..laws() };
    let design = Design::new(board, glinski_pieces(), armies.into(), laws, Box::new(Chess));
    entry.compile(design, &GLINSKI_RULES, written(GLINSKI_START))
}

fn wellisch_pieces() -> Vec<PieceKind> {
    let piece = PieceKind::usual;
    let pawn = vec![Term::new(&[NORTH, NORTH_EAST], Travel::Leap)];
    let queen = vec![straight(Travel::SLIDE), diagonal(Travel::Leap)];
    vec![
        piece(PieceType::Pawn, "Moves and captures alike, one step in either forward direction.", pawn),
        piece(
            PieceType::Knight,
            "Takes one diagonal step, so it stays on one colour.",
            vec![diagonal(Travel::Leap)],
        ),
        rook(),
        PieceKind {
            value: 800,
            ..piece(PieceType::Queen, "Slides straight, or takes one diagonal step.", queen)
        },
        piece(
            PieceType::King,
            "Takes one straight step, but never into check.",
            vec![straight(Travel::Leap)],
        ),
    ]
}

pub(super) fn wellisch(entry: &BuiltIn) -> Variant {
    let board = Board::hexagonal(RADIUS as u8);
    let far_edge = board.cells().filter(|cell| board.point(cell).0 + board.point(cell).1 == RADIUS);
    let armies = [
        (Colour::White, Orientation::Upright),
        (Colour::Red, Orientation::TwoThirds),
        (Colour::Black, Orientation::OneThird),
    ]
    .map(|(colour, view)| army(&board, colour, view, Bitboard::EMPTY, far_edge));
    let laws =
        Laws { promotion: Promotion::ToLostPiece, castling: Castling::Swap, points: &[2, 1, 0], ..laws() };
    let design = Design::new(board, wellisch_pieces(), armies.into(), laws, Box::new(Chess));
    entry.compile(design, &WELLISCH_RULES, written(WELLISCH_START))
}
