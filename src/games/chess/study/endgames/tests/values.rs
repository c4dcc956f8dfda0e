//! The tablebase against published figures and against the rules, and the drills against the tablebase.

use std::sync::atomic::AtomicBool;

use crate::games::chess::pgn::GameTree;
use crate::games::chess::rules::Game;
use crate::games::chess::rules::testing::{game, random_game};
use crate::games::chess::study::endgames::catalogue::DRILLS;
use crate::games::chess::study::endgames::drill::{Drill, Goal};
use crate::games::chess::study::endgames::oracle::Oracle;
use crate::games::chess::study::endgames::tablebase::{Man, Placement, Role, Side, Tablebase};
use crate::games::chess::study::endgames::verdict::{Failure, Response, Success, Verdict};
use crate::rng::SeededRng;

static RUNNING: AtomicBool = AtomicBool::new(false);

/// The attacker's king and one more man, in every position: how many are lost with the defender to move, and
/// the greatest distance.
fn losses_against(role: Role) -> (usize, u8) {
    let (mut tablebase, mut distances) = (Tablebase::default(), Vec::new());
    let man = |role, square| Man { side: Side::Attacker, role, square };
    for square in if role == Role::Pawn { 8..56 } else { 0..64 } {
        for king in (0..64).filter(|&king| king != square) {
            let men = Placement::new([man(Role::King, king), man(role, square)]).unwrap();
            distances
                .extend((0..64).filter_map(|at| tablebase.distance_to_loss(&men, at, &RUNNING).unwrap()));
        }
    }
    (distances.len(), distances.into_iter().max().unwrap_or(0))
}

#[test]
fn the_tables_of_three_men_have_the_published_figures() {
    assert_eq!(losses_against(Role::Queen), (200_896, 10));
    assert_eq!(losses_against(Role::Rook), (201_700, 16));
    assert_eq!(losses_against(Role::Pawn).0, 97_604);
    assert_eq!(losses_against(Role::Knight).0, 0);
}

/// Along random games, a value must follow from the values of the moves that the real rules allow.
fn assert_consistent(drill: &Drill, tablebase: &mut Tablebase) {
    let (start, mut rng) = (drill.game(), SeededRng::new(1));
    let mut oracle = Oracle::new(tablebase, drill, &start, &RUNNING);
    for _ in 0..10 {
        let played = random_game(start.variant(), *start.start(), 16, &mut rng);
        // The last may be mate or stalemate, and five men without a pawn are only estimated.
        let positions = played.positions()[..played.moves().len()].iter();
        for position in positions.filter(|at| at.occupied().len() < 5 || !at.pawns().is_empty()) {
            let is_attacking = (position.turn() == start.start().turn()) != (drill.goal == Goal::Draw);
            let has_good_move = !oracle.moves_where(position, is_attacking).unwrap().is_empty();
            let fen = start.variant().position_text(position);
            assert_eq!(oracle.is_won(position), Ok(has_good_move == is_attacking), "{fen}");
        }
    }
}

/// Plays the hints against the computer.
fn assert_solvable(drill: &Drill, tablebase: &mut Tablebase) {
    let (start, mut game) = (drill.game(), drill.game());
    let mut oracle = Oracle::new(tablebase, drill, &start, &RUNNING);
    let verdict = loop {
        game.play(oracle.hint(&game).unwrap().best).unwrap();
        let Response { reply, verdict } = Response::to_last_move(&game, drill.goal, &mut oracle).unwrap();
        reply.into_iter().for_each(|reply| game.play(reply).unwrap());
        if let Some(verdict) = verdict {
            break verdict;
        }
    };
    let moves = GameTree::of(&game);
    assert!(matches!(verdict, Verdict::Success(_)), "{}: {verdict:?} in {moves}", drill.id);
    if drill.goal == Goal::Mate {
        assert_eq!(game.position().occupied().len(), game.start().occupied().len(), "{moves}");
    }
}

fn check_drills(men: impl Fn(usize) -> bool) {
    let mut tablebase = Tablebase::default();
    for drill in DRILLS.iter().filter(|drill| men(drill.game().start().occupied().len())) {
        assert_consistent(drill, &mut tablebase);
        assert_solvable(drill, &mut tablebase);
    }
}

#[test]
fn the_drills_of_three_men_are_solved_by_following_the_hints() {
    check_drills(|men| men == 3);
}

#[test]
#[ignore = "generates every table; run it with --release after changing a drill or the tablebase"]
fn the_larger_drills_are_solved_by_following_the_hints() {
    check_drills(|men| men > 3);
}

fn verdict(goal: Goal, game: &Game) -> Option<Verdict> {
    let (drill, mut tablebase) = (Drill { goal, ..DRILLS[0] }, Tablebase::default());
    let mut oracle = Oracle::new(&mut tablebase, &drill, game, &RUNNING);
    Response::to_last_move(game, goal, &mut oracle).unwrap().verdict
}

#[test]
fn each_way_to_end_a_drill_is_recognised() {
    use crate::games::chess::rules::Reason::{InsufficientMaterial, Repetition, Stalemate};
    let (good, bad, win) =
        (|how| Some(Verdict::Success(how)), |how| Some(Verdict::Failure(how)), Goal::Win(""));
    for (goal, fen, moves, expected) in [
        (Goal::Mate, "7k/8/6K1/8/8/8/8/R7 w", "Ra8#", good(Success::Checkmate)),
        (Goal::Mate, "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", bad(Failure::Drawn(Stalemate))),
        (Goal::Mate, "8/8/8/4k3/8/8/8/3R3K w", "Rd4", bad(Failure::WinGone)),
        (Goal::Mate, "8/8/8/4k3/8/8/8/R3K3 w - - 73 60", "Ke2", None),
        (Goal::Mate, "8/8/8/4k3/8/8/8/R3K3 w - - 74 60", "Ke2", bad(Failure::TooSlow)),
        (
            Goal::Mate,
            "7k/8/8/8/8/8/8/R3K3 w",
            "Ra7 Kg8 Ra6 Kh8 Ra7 Kg8 Ra6 Kh8 Ra7",
            bad(Failure::Drawn(Repetition(3))),
        ),
        (win, "8/k1P5/2K5/8/8/8/8/8 w", "c8=Q", bad(Failure::Drawn(Stalemate))),
        (win, "8/k1P5/2K5/8/8/8/8/8 w", "c8=R", good(Success::DecisiveLead)),
        (win, "8/1kP5/8/2K5/8/8/8/8 w", "c8=Q+", bad(Failure::WinGone)),
        (win, "8/8/8/8/3kp3/8/4K3/8 b", "Ke5", bad(Failure::WinGone)),
        (Goal::Draw, "8/8/8/Pk6/8/8/8/7K b", "Kxa5", good(Success::Drawn(InsufficientMaterial))),
        (Goal::Draw, "8/4k3/4P3/4K3/8/8/8/8 b", "Ke8", None),
        (Goal::Draw, "8/4k3/4P3/4K3/8/8/8/8 b", "Kd8", bad(Failure::DrawGone)),
    ] {
        assert_eq!(verdict(goal, &game("standard", fen, moves)), expected, "{fen} {moves}");
    }
}
