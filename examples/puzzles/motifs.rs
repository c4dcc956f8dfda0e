//! Names what a solution does, with the theme names of Lichess's puzzles.

use arcade::bench::puzzles::{Bitboard, Cell, PieceType};

use crate::tactics::{Diagram, Ply, Sequence, Solution};

const MAX_ENDGAME_OFFICERS: usize = 6;
const LAST_OPENING_MOVE: u32 = 11;
const MIN_SACRIFICE: i32 = 2;
const SEVENTH_RANK: u8 = 6;

type Test = fn(&Solution) -> bool;

/// The motifs that take judgement. The length, the mate and the phase follow from counting.
pub const TACTICS: [(&str, Test); 18] = [
    ("advancedPawn", |solution| solution.moves().any(is_advanced_pawn)),
    ("attraction", is_attraction),
    ("backRankMate", is_back_rank_mate),
    ("capturingDefender", |solution| solution.sequences().any(captures_defender)),
    ("deflection", |solution| solution.sequences().any(deflects)),
    ("discoveredAttack", |solution| {
        solution.moves().any(discovers_check) || solution.sequences().any(discovers_attack)
    }),
    ("doubleCheck", |solution| solution.moves().any(|ply| ply.checkers().more_than_one())),
    ("fork", |solution| solution.moves().rev().skip(1).any(forks)),
    ("hangingPiece", takes_hanging_piece),
    ("intermezzo", is_intermezzo),
    ("pawnEndgame", |solution| is_endgame_of(solution, None)),
    ("pin", |solution| solution.moves().any(exploits_pin)),
    ("promotion", |solution| solution.moves().any(|ply| ply.played.promotion().is_some())),
    ("rookEndgame", |solution| is_endgame_of(solution, Some(PieceType::Rook))),
    ("sacrifice", is_sacrifice),
    ("skewer", |solution| !solution.is_mate && solution.sequences().any(skewers)),
    ("smotheredMate", is_smothered_mate),
    ("trappedPiece", |solution| solution.sequences().any(traps)),
];

/// In alphabetical order.
pub fn of(solution: &Solution) -> Vec<&'static str> {
    let (length, start) = (solution.moves().len(), solution.first().before);
    let mut motifs = vec![["oneMove", "short", "long", "veryLong"][length.min(4) - 1]];
    if start.variant.is_checkers() {
        motifs.extend(checkers_motifs(solution));
    } else {
        motifs.push(phase(start));
        motifs.extend(TACTICS.iter().filter(|(_, applies)| applies(solution)).map(|&(name, _)| name));
    }
    if solution.is_mate {
        motifs.extend(["mate", ["mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5"][length.min(5) - 1]]);
    }
    motifs.sort_unstable();
    motifs
}

fn checkers_motifs(solution: &Solution) -> impl Iterator<Item = &'static str> {
    let jumps = |ply: Ply| ply.before.variant.captured_cells(ply.before.position, ply.played);
    let crowns = |ply: Ply| ply.value() > ply.before.value(ply.played.from);
    let motifs = [
        ("multipleCapture", solution.moves().any(|ply| jumps(ply).more_than_one())),
        ("promotion", solution.moves().any(crowns)),
        ("sacrifice", solution.replies().any(|reply| solution.gain_at(reply.after) < 0)),
    ];
    motifs.into_iter().filter_map(|(name, applies)| applies.then_some(name))
}

fn phase(start: Diagram) -> &'static str {
    if start.officers().len() <= MAX_ENDGAME_OFFICERS {
        "endgame"
    } else if start.position.move_number() <= LAST_OPENING_MOVE {
        "opening"
    } else {
        "middlegame"
    }
}

/// Whether the kings and pawns are alone, or have only this type of piece with them.
fn is_endgame_of(solution: &Solution, piece_type: Option<PieceType>) -> bool {
    [solution.first().before, solution.first().after].into_iter().all(|diagram| {
        let officers = diagram.officers();
        officers.is_empty() == piece_type.is_none()
            && officers.iter().all(|cell| diagram.piece_type(cell) == piece_type)
    })
}

fn is_advanced_pawn(ply: Ply) -> bool {
    ply.mover() == Some(PieceType::Pawn) && ply.rank_of(ply.played.to) >= SEVENTH_RANK
}

fn is_sacrifice(solution: &Solution) -> bool {
    solution.moves().skip(1).any(|ply| solution.gain_at(ply.after) <= -MIN_SACRIFICE)
        && solution.replies().all(|reply| reply.played.promotion().is_none())
}

fn forks(ply: Ply) -> bool {
    let (diagram, from) = (ply.after, ply.played.to);
    let is_threatened = |target| {
        diagram.value(target) > ply.value()
            || (diagram.is_undefended(target) && !diagram.attacks(target).contains(from))
    };
    ply.mover() != Some(PieceType::King)
        && !diagram.is_en_prise(from)
        && (ply.targets() - diagram.position.pawns()).filter(is_threatened).more_than_one()
}

/// The first move takes an undefended piece, which is no recapture and is not given back.
fn takes_hanging_piece(solution: &Solution) -> bool {
    let (mistake, first) = (solution.plies[0], solution.first());
    let is_recapture =
        mistake.played.to == first.played.to && mistake.captured_value() >= first.captured_value();
    let keeps_it = |second: Ply| solution.gain_at(second.after) >= solution.gain_at(first.after);
    first.captured_value() > 1
        && first.before.is_undefended(first.played.to)
        && !is_recapture
        && solution.moves().nth(1).is_none_or(keeps_it)
}

/// A recapture waits for one move.
fn is_intermezzo(solution: &Solution) -> bool {
    let mistake = solution.plies[0];
    solution.sequences().next().is_some_and(|[first, reply, second]| {
        let cell = second.played.to;
        mistake.played.is_capture()
            && mistake.played.to == cell
            && first.played.to != cell
            && first.before.variant.is_legal(first.before.position, second.played)
            && !first.after.attacks(reply.played.from).contains(cell)
    })
}

/// A piece is drawn to a square by a capture, and is then attacked there: a king checked, another piece won.
fn is_attraction(solution: &Solution) -> bool {
    solution.sequences().enumerate().any(|(index, [offer, reply, attack])| {
        let cell = offer.played.to;
        let is_won = solution.moves().nth(index + 2).is_some_and(|later| later.played.to == cell);
        reply.played.to == cell
            && attack.targets().contains(cell)
            && (reply.mover() == Some(PieceType::King) || (reply.value() >= 5 && is_won))
    })
}

/// A defender is forced away from the square that the next move takes.
fn deflects([lure, reply, blow]: Sequence) -> bool {
    let cell = blow.played.to;
    (1..=blow.value()).contains(&blow.captured_value())
        && lure.captured_value() < lure.value()
        && (reply.played.to == lure.played.to || lure.gives_check())
        && ![lure.played.to, reply.played.to].contains(&cell)
        && reply.before.attacks(reply.played.from).contains(cell)
        && !reply.after.attacks(reply.played.to).contains(cell)
}

fn captures_defender([removal, reply, blow]: Sequence) -> bool {
    let cell = blow.played.to;
    removal.played.is_capture()
        && removal.before.attacks(removal.played.to).contains(cell)
        && !removal.before.is_check()
        && !removal.gives_check()
        && removal.played.to != blow.played.from
        && reply.played.to != cell
        && blow.mover() != Some(PieceType::King)
        && (1..=blow.value()).contains(&blow.captured_value())
        && blow.before.is_undefended(cell)
}

fn discovers_check(ply: Ply) -> bool {
    ply.gives_check() && !ply.played.is_castling() && !ply.checkers().contains(ply.played.to)
}

fn discovers_attack([unmasking, reply, capture]: Sequence) -> bool {
    capture.played.is_capture()
        && capture.crosses(unmasking.played.from)
        && ![reply.played.to, unmasking.played.to].contains(&capture.played.to)
        && capture.played.from != unmasking.played.to
}

fn skewers([_, reply, capture]: Sequence) -> bool {
    capture.crosses(reply.played.from)
        && reply.played.to != capture.played.to
        && (1..reply.value()).contains(&capture.captured_value())
        && capture.before.is_en_prise(capture.played.to)
}

/// A piece that is pinned to its king is lost, or cannot take what it attacks.
fn exploits_pin(ply: Ply) -> bool {
    let (diagram, defender) = (ply.after, ply.after.position.turn());
    let own = diagram.position.occupied() - diagram.position.occupied_by(defender);
    diagram.position.occupied_by(defender).iter().any(|cell| {
        diagram.pin(cell).is_some_and(|(pinner, line)| {
            let is_prize =
                |target| diagram.value(target) > diagram.value(cell) || diagram.is_undefended(target);
            let cannot_flee = diagram.is_undefended(cell)
                && !diagram.attacks(cell).contains(pinner)
                && !(diagram.variant.mobility(diagram.position, cell) - line).is_empty();
            diagram.value(cell) > diagram.value(pinner)
                || cannot_flee
                || ((diagram.attacks(cell) & own) - line).iter().any(is_prize)
        })
    })
}

fn traps([_, reply, capture]: Sequence) -> bool {
    let cell = if reply.played.to == capture.played.to { reply.played.from } else { capture.played.to };
    capture.captured_value() > 1 && has_no_safe_move(reply.before, cell)
}

fn has_no_safe_move(diagram: Diagram, cell: Cell) -> bool {
    let Diagram { variant, position } = diagram;
    !diagram.is_check()
        && diagram.pin(cell).is_none()
        && diagram.is_en_prise(cell)
        && variant.moves_from(position, cell).into_iter().all(|escape| {
            let after = Diagram { variant, position: &variant.after(position, escape) };
            diagram.value(escape.to) < diagram.value(cell) && after.is_en_prise(escape.to)
        })
}

/// The mated king's cell, and the cells around it.
fn mated_king(solution: &Solution) -> Option<(Cell, Bitboard)> {
    let Diagram { variant, position } = solution.last().after;
    let king = position.king(solution.opponent).filter(|_| solution.is_mate)?;
    Some((king, variant.attacks_from(position, king)))
}

fn is_back_rank_mate(solution: &Solution) -> bool {
    let last = solution.last();
    let is_on_back_rank = |cell| last.rank_of(cell) > SEVENTH_RANK;
    let is_blocked = |cell| {
        last.after.position.occupied_by(solution.opponent).contains(cell)
            && last.after.attackers(cell, solution.solver).is_empty()
    };
    mated_king(solution).is_some_and(|(king, around)| {
        is_on_back_rank(king)
            && last.checkers().iter().any(is_on_back_rank)
            && around.iter().all(|cell| is_on_back_rank(cell) || is_blocked(cell))
    })
}

fn is_smothered_mate(solution: &Solution) -> bool {
    let own = solution.last().after.position.occupied_by(solution.opponent);
    mated_king(solution).is_some_and(|(_, around)| (around - own).is_empty())
}
