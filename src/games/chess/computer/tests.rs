//! The built-in engine as its users see it. Searches end at a number of nodes or at a proved mate.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use super::bench::EngineMatch;
use super::evaluation::Evaluator;
use super::handicap::Handicap;
use super::kept_table::KeptTable;
use super::search::{SearchRequest, Searcher};
use super::time_management::Limits;
use super::*;
use crate::games::chess::rules::testing::{game, play};
use crate::games::chess::rules::{BUILT_IN, Game, Letters, Move, Player, Reason};
use crate::platform::FakePlatform;
use crate::rng::SeededRng;

static NOT_CANCELLED: AtomicBool = AtomicBool::new(false);

fn search_within(game: &Game, limits: Limits) -> SearchInfo {
    let mut searcher = Searcher::for_nodes(game.variant(), limits.nodes);
    searcher.search(&SearchRequest::new(game, limits), &NOT_CANCELLED, &mut |_| {})
}

fn search(game: &Game, nodes: u64) -> SearchInfo {
    search_within(game, Limits { nodes, ..Limits::NONE })
}

fn text(game: &Game, played: Option<Move>) -> String {
    game.variant().move_text(game.position(), played.unwrap(), Letters::English)
}

fn choice(game: &Game, level: u8, seed: u64) -> Move {
    let handicap = Handicap { level: Level::new(level).unwrap(), seed };
    Engine::built_in()
        .play_built_in(game, handicap, Limits { nodes: 3_000, ..Limits::NONE }, 1, &NOT_CANCELLED)
        .unwrap()
}

fn choices(game: &Game, level: u8) -> HashSet<String> {
    (0..20).map(|seed| text(game, Some(choice(game, level, seed)))).collect()
}

#[test]
fn several_lines_are_the_best_moves_in_order_with_their_own_scores() {
    let lines = |game: &Game| {
        let request =
            SearchRequest { lines: 3, ..SearchRequest::new(game, Limits { depth: 9, ..Limits::NONE }) };
        let info = Searcher::for_nodes(game.variant(), 10_000).search(&request, &NOT_CANCELLED, &mut |_| {});
        info.lines().map(|(score, pv)| (text(game, Some(pv[0])), score.win_probability())).collect::<Vec<_>>()
    };
    let found = lines(&game("standard", "7k/6pp/8/q3b3/2N5/8/6PP/R6K w", ""));
    let [(best, winning), (second, level), (_, third)] = &found[..] else { panic!("{found:?}") };
    assert_eq!([best, second], ["Rxa5", "Nxa5"]);
    assert!(*winning > 0.8 && *level < 0.7 && third <= level, "{found:?}");
    assert_eq!(lines(&game("standard", "7k/8/8/8/8/8/6q1/7K w", "")).len(), 1);
}

#[test]
fn every_pv_is_legal_in_every_variant() {
    for entry in &BUILT_IN {
        let (mut game, mut rng) = (game(entry.id, "start", ""), SeededRng::new(1));
        for _ in 0..6 {
            let line = search(&game, 1_500).pv;
            assert_eq!(line.is_empty(), game.variant().count_moves(game.position()) == 0);
            let mut future = game.clone();
            line.into_iter().for_each(|played| future.play_past_draws(played).unwrap());
            for _ in 0..25 {
                let Some(&played) = rng.pick(&game.variant().legal_moves(game.position())) else { break };
                game.play_past_draws(played).unwrap();
            }
        }
    }
}

/// The search's fingerprint. A change that should leave the search alone must leave these alone too.
#[test]
fn node_counts_at_a_fixed_depth_are_unchanged() {
    let searches = [
        ("standard", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq", 6),
        ("standard", "8/8/8/4k3/8/8/8/2B1KN2 w", 7),
        ("frontier", "start", 6),
        ("glinski", "start", 5),
        ("wellisch", "start", 5),
        ("checkers-international", "start", 7),
    ];
    let nodes =
        |(id, start, depth)| search_within(&game(id, start, ""), Limits { depth, ..Limits::NONE }).nodes;
    assert_eq!(searches.map(nodes), [1_699, 1_652, 2_461, 1_850, 1_535, 8_364]);
}

#[test]
fn several_threads_find_the_same_mate_and_all_end() {
    let game = game("standard", "r6k/6pp/8/6N1/2Q5/8/6PP/7K w", "");
    let request =
        SearchRequest { threads: 3, ..SearchRequest::new(&game, Limits { mate_moves: 6, ..Limits::NONE }) };
    let info = Searcher::for_nodes(game.variant(), 100_000).search(&request, &NOT_CANCELLED, &mut |_| {});
    assert_eq!((info.score, text(&game, info.best_move())), (Score::MateIn(4), "Nf7+".into()));
}

#[test]
fn the_kept_table_shortens_the_next_search_in_the_same_variant_only() {
    let table = KeptTable::default();
    let nodes = |variant| {
        let game = game(variant, "start", "e4 e5");
        let request = SearchRequest::new(&game, Limits { depth: 7, ..Limits::NONE });
        table.clone().searcher(game.variant()).search(&request, &NOT_CANCELLED, &mut |_| {}).nodes
    };
    let [first, second, _, afresh] = ["standard", "standard", "chess960", "standard"].map(nodes);
    assert!(second < first && afresh == first, "{first} {second} {afresh}");
}

#[test]
fn no_seat_is_favoured_at_the_start() {
    for entry in &BUILT_IN {
        let variant = entry.variant();
        let eval = |&player| Evaluator::new(&variant).evaluate(&variant.start().with_turn(player), player);
        assert_eq!(variant.players().iter().map(eval).collect::<HashSet<_>>().len(), 1, "{}", entry.id);
    }
}

#[test]
fn a_position_and_its_mirror_image_evaluate_alike() {
    let white = game("standard", "r1bq1rk1/1p3ppp/p1n2n2/2bP4/8/P1N2N1P/1P2BPP1/R1BQK2R w KQ", "");
    let black = game("standard", "r1bqk2r/1p2bpp1/p1n2n1p/8/2Bp4/P1N2N2/1P3PPP/R1BQ1RK1 b kq", "");
    let evaluator = Evaluator::new(white.variant());
    let eval = |game: &Game| evaluator.evaluate(game.position(), game.position().turn());
    assert_eq!(eval(&white), eval(&black));
}

#[test]
fn a_problem_that_needs_a_waiting_move_is_solved() {
    let game = game("standard", "kbK5/pp6/1P6/8/8/8/8/R7 w", "");
    let solution = search_within(&game, Limits { mate_moves: 6, ..Limits::NONE });
    assert_eq!((solution.score, text(&game, solution.best_move())), (Score::MateIn(2), "Ra6".into()));
}

#[test]
fn a_smothered_mate_is_found_with_its_whole_line() {
    let mut game = game("standard", "r6k/6pp/8/6N1/2Q5/8/6PP/7K w", "");
    let solution = search_within(&game, Limits { mate_moves: 6, ..Limits::NONE });
    assert_eq!((solution.score, solution.pv.len()), (Score::MateIn(4), 7));
    solution.pv.into_iter().for_each(|played| game.play(played).unwrap());
    assert_eq!(game.ending().unwrap().reason, Reason::Checkmate);
}

#[test]
fn king_and_rook_mate_within_fifty_moves() {
    for level in [1, 10] {
        let mut game = game("standard", "8/8/8/4k3/8/8/8/R3K3 w", "");
        while game.ending().is_none() && game.claimable_draw().is_none() {
            game.play(choice(&game, level, 0)).unwrap();
        }
        assert_eq!(game.ending().map(|ending| ending.reason), Some(Reason::Checkmate), "level {level}");
    }
}

#[test]
fn a_lost_game_is_saved_by_repeating_the_past() {
    let mut game = game("standard", "qr4k1/5ppp/8/8/8/8/5PPP/5NK1 w", "");
    assert!(search(&game, 2_000).score.win_probability() < 0.1);
    play(&mut game, "Ne3 Rc8 Nf1 Rb8");
    let info = search(&game, 2_000);
    assert_eq!((info.score, text(&game, info.best_move())), (Score::Centipawns(0), "Ne3".into()));
}

#[test]
fn a_mate_on_the_fiftieth_move_still_wins() {
    let score = |fen| search(&game("standard", fen, ""), 2_000).score;
    assert_eq!(score("7k/8/6K1/8/8/8/8/R7 w - - 99 90"), Score::MateIn(1));
    assert_eq!(score("7k/8/8/6K1/8/8/8/R7 w - - 99 90"), Score::Centipawns(0));
}

#[test]
fn in_checkers_a_man_is_given_up_to_take_two() {
    let game = game("checkers-russian", "W:Wa1,b2,c3,e3,f2:Bc5,c7", "");
    let info = search(&game, 3_000);
    assert!(matches!(info.score, Score::MateIn(_)), "{info:?}");
}

#[test]
fn among_three_a_piece_defended_by_the_last_to_move_is_left_alone() {
    let men = "white: Kd1 Qf3; red: Kl4; turn: white; black: Kc8 Pf7";
    let takes = |extra| {
        let game = game("wellisch", &format!("{men} {extra}"), "");
        search_within(&game, Limits { depth: 1, ..Limits::NONE }).best_move().unwrap().is_capture()
    };
    assert!(takes(""));
    assert!(!takes("Rf10"));
}

#[test]
fn from_level_two_a_mate_in_one_is_never_missed() {
    let game = game("standard", "6k1/ppp2ppp/8/8/7q/5N2/PPP2PPP/4R1K1 w", "");
    assert!(choices(&game, 1).contains("Nxh4"));
    assert_eq!(choices(&game, 2), HashSet::from(["Re8#".into()]));
}

#[test]
fn only_weak_levels_take_a_defended_pawn_with_the_queen() {
    let game = game("standard", "start", "e4 e5 Qh5 Nc6");
    let grabs = |level| choices(&game, level).iter().any(|text| text.starts_with("Qx"));
    assert!(grabs(1) && !grabs(7));
}

#[test]
fn openings_vary_with_the_seed_and_repeat_with_the_same_one() {
    let game = game("standard", "start", "");
    assert!(choices(&game, 10).len() >= 3);
    assert_eq!(choice(&game, 7, 5), choice(&game, 7, 5));
}

#[test]
fn a_modest_level_beats_random_moves_in_every_variant() {
    for entry in &BUILT_IN {
        let score = EngineMatch { variant: entry.id, level: 4, opponent: None, games: 1, max_nodes: 1_000 }
            .play()
            .unwrap();
        assert_eq!(score.won, 1, "{}", entry.id);
    }
}

#[test]
fn cancelling_ends_a_search_within_a_few_nodes() {
    let (game, cancel, mut nodes_then) = (game("standard", "start", ""), AtomicBool::new(false), 0);
    let request = SearchRequest::new(&game, Limits::NONE);
    let info = Searcher::for_nodes(game.variant(), 10_000).search(&request, &cancel, &mut |info| {
        if info.depth == 5 {
            nodes_then = info.nodes;
            cancel.store(true, Ordering::Relaxed);
        }
    });
    assert!(info.nodes - nodes_then < 300);
    let hint = Engine::built_in().hint(&game, &FakePlatform::default(), &cancel);
    assert_eq!(hint, Err(EngineError::Cancelled));
}

#[test]
fn a_review_blames_the_move_that_allows_mate() {
    let game = game("standard", "6k1/5ppp/8/8/8/8/r7/4R1K1 b", "Rb2 Re8#");
    let mut scores = Vec::new();
    let mut report = |review: MoveReview| scores.push((review.ply, review.after, review.loss() > 0.5));
    Engine::built_in().review(&game, &FakePlatform::default(), &NOT_CANCELLED, &mut report).unwrap();
    assert_eq!(scores, [(0, Score::MatedIn(1), true), (1, Score::MateIn(0), false)]);
}

#[test]
fn a_finished_game_has_a_score_but_no_move() {
    let game = game("standard", "start", "f3 e5 g4 Qh4#");
    let info = Engine::analyse_built_in(&game, &NOT_CANCELLED, &mut |_| {}).unwrap();
    assert_eq!(info.score_for(Player::Second), Score::MateIn(0));
    let hint = Engine::built_in().hint(&game, &FakePlatform::default(), &NOT_CANCELLED);
    assert_eq!(hint, Err(EngineError::NoMove));
}
