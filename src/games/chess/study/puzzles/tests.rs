//! Puzzles, driven through the whole app.

use std::collections::HashSet;

use insta::assert_snapshot;
use jiff::civil::date;

use super::attempt::{Attempt, Verdict};
use super::puzzle::Row;
use super::{built_in, mistakes};
use crate::app::testing::Arcade;
use crate::games::chess::pgn;
use crate::games::chess::rules::{Letters, Player, Variant};

pub const TABLE: &str = "\
PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags
rank,6k1/1p3ppp/8/8/8/8/8/R3R1K1 b - - 0 30,b7b6 a1a8,1200,80,90,100,backRankMate mate mateIn1 oneMove,,
fork,r2k4/7p/8/3N4/8/8/6P1/6K1 b - - 0 40,d8e8 d5c7 e8d7 c7a8,1900,80,90,100,endgame fork short,,
";

pub const PROBLEMS: &str = r#"[White "Ana"] [Black "Boris"] [FEN "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1"]
1. Ra7 {The ladder.} Kg8 2. Rb8# *

[FEN "r3k3/7p/8/3N4/8/8/6P1/6K1 w - - 0 1"]
1. Nc7+ (1. Nf6+? {That forks only a pawn.}) (1. Nb6) Kd7 2. Nxa8 *

[Event "A whole game"]
1. e4 e5 *

[FEN "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1"] *

[FEN "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1"] 1. Ra9 *

[FEN "6k1/1p3ppp/8/8/8/8/8/R5K1 b - - 0 1"] 1... b6 2. Ra8# *
"#;

/// Waits until the whole file is read, so that the next puzzle is always there.
fn reopen<'a>(arcade: &'a mut Arcade, name: &str) -> &'a mut Arcade {
    let path = arcade.home().join(name);
    arcade.start(&format!("chess --puzzles {}", path.display())).collect_answers();
    arcade
}

fn solving(name: &str, contents: &str, first: &str) -> Arcade {
    let mut arcade = Arcade::closed();
    arcade.write(name, contents);
    reopen(&mut arcade, name).wait_for(first).wait(1000);
    arcade
}

fn table() -> Arcade {
    solving("table.csv", TABLE, "Puzzle rank")
}

fn next(arcade: &mut Arcade) -> &mut Arcade {
    arcade.wait(3000).press("Enter").wait(1000)
}

/// Types the solver's moves of a built-in puzzle.
fn solve(arcade: &mut Arcade, row: &Row) {
    for played in row.moves.split(' ').skip(1).step_by(2) {
        arcade.wait(3000).type_text(played).press("Enter");
    }
}

#[test]
fn a_solved_puzzle_raises_the_rating_and_only_then_shows_its_motifs() {
    let mut arcade = table();
    assert_snapshot!(arcade.screen());
    assert_snapshot!(arcade.type_text("Ra8").wait(1000).screen());
    next(&mut arcade).expect("Puzzle fork").type_text("Nc7").wait(1000).expect("Kd7").expect("Keep going");
    arcade.type_text("Nxa8").expect("Solved!").expect("2 of 2");
}

#[test]
fn another_mate_is_accepted() {
    table().type_text("Re8").expect("Solved!");
}

#[test]
fn a_wrong_move_costs_rating_once_and_leaving_does_not_undo_it() {
    let mut arcade = table();
    arcade.type_text("Ra2").wait_for("Ra2 is not it").expect("-120  1080?").wait(1000);
    arcade.type_text("Ra3").wait_for("Ra3 is not it").expect("-120  1080?").wait(1000);
    reopen(&mut arcade, "table.csv").wait_for("Puzzle rank").wait(1000).type_text("Ra8");
    arcade.wait(1000).press("Enter").wait_for("Puzzle fork").expect("1080?").expect("0 of 1");
}

#[test]
fn a_hint_comes_in_steps_and_leaves_the_rating_alone() {
    let mut arcade = table();
    arcade
        .press("Ctrl-N")
        .expect("back rank")
        .press("Ctrl-N")
        .expect("rook on a1")
        .press("Ctrl-N")
        .expect("Ra8#");
    arcade.type_text("Ra8").expect("Solved with a hint").expect(" 1200?");
}

#[test]
fn a_failure_comes_back_after_four_others_and_again_two_days_later() {
    let mut arcade = Arcade::open("chess --mode puzzles");
    let id = |arcade: &mut Arcade| arcade.screen().split("─ Puzzle ").nth(1).unwrap()[..5].to_owned();
    let failed = id(&mut arcade);
    assert_eq!(id(arcade.start("chess --mode puzzles")), failed);
    next(arcade.press("Ctrl-X").expect("The solution"));
    for _ in 0..4 {
        assert_ne!(id(&mut arcade), failed);
        arcade.press("Ctrl-K");
    }
    let rows = built_in::rows(&Variant::standard());
    solve(arcade.expect("Another try"), rows.iter().find(|row| row.id == failed).unwrap());
    next(arcade.expect("Solved!").expect("0 of 1")).press("Ctrl-K Ctrl-K Ctrl-K Ctrl-K");
    assert!(!arcade.shows("Another try"));
    arcade.today = || date(2026, 3, 6);
    arcade.start("chess --mode puzzles").expect("Another try");
}

#[test]
fn the_daily_puzzle_builds_a_streak_unless_its_solution_is_shown() {
    let mut arcade = Arcade::closed();
    let days: [fn() -> _; 2] = [|| date(2026, 3, 4), || date(2026, 3, 5)];
    for (today, streak) in days.into_iter().zip(["1, best 1", "2, best 2"]) {
        arcade.today = today;
        solve(arcade.start("chess --mode daily"), &built_in::daily(&Variant::standard(), today()).unwrap());
        arcade.expect(streak);
    }
    arcade.today = || date(2026, 3, 7);
    arcade.start("chess --mode daily").press("Ctrl-X").expect("0, best 2");
}

#[test]
fn problems_come_in_order_with_their_notes_hidden_and_go_on_where_they_stopped() {
    let mut arcade = solving("book.pgn", PROBLEMS, "Problem 1 of 6");
    assert!(arcade.expect("White mates in 2").expect("skipped 3 damaged").shows("Ana - Boris"));
    assert!(!arcade.shows("ladder") && !arcade.shows("Ra7"));
    arcade.type_text("Rb7").wait_for("Keep going").type_text("Ra8").expect("Solved!");
    arcade.press("r").type_text("Ra7Rb8").expect("The ladder.");
    reopen(&mut arcade, "book.pgn").wait_for("Problem 2 of 6");
    arcade.type_text("Nf6").expect("That forks only a pawn.").type_text("Nb6").expect("Nb6 is not it");
    next(arcade.press("Ctrl-X")).expect("Problem 6").type_text("Ra8");
    next(&mut arcade).expect("Another try").type_text("Nc7Nxa8");
    next(&mut arcade).expect("That was the last of 3 problems").press("Enter").wait_for("Problem 1");
}

#[test]
fn a_slower_mate_does_not_solve_a_problem_that_counts_its_moves() {
    let mut arcade = solving("book.pgn", PROBLEMS, "Problem 1");
    arcade.type_text("Rg2").wait_for("Rg2 is not it");
}

#[test]
fn the_page_offers_only_motifs_that_the_variant_has() {
    let mut arcade = Arcade::open("chess");
    arcade.press("Esc").click_text("Puzzles").expect("Motif").expect("built-in");
    let error = arcade.try_start("chess --variant checkers-english --motif fork").unwrap_err().to_string();
    assert!(error.contains("multipleCapture") && !error.contains("pin"), "{error}");
}

#[test]
fn a_mistake_is_put_right_by_any_move_that_is_about_as_good() {
    let text = "1. e4 e5 2. Qh5?! (2. Nf3) Nc6 3. Bc4 Nf6?? (3... g6 4. Qf3) 4. Qxf7# 1-0";
    let game = pgn::read_game(text, &Variant::standard()).unwrap();
    let of = |side| mistakes::puzzles(&game, side, Letters::English);
    let captions = |side| of(side).into_iter().map(|puzzle| puzzle.details.caption).collect::<Vec<_>>();
    assert_eq!(captions(None), ["The game went 3... Nf6??"]);
    assert_eq!(captions(Some(Player::First)), ["The game went 2. Qh5?!"]);

    let mut attempt = Attempt::new(of(None).remove(0));
    attempt.advance();
    let [repeated, good, bad] = ["Nf6", "Qe7", "d6"]
        .map(|text| game.variant().read_recorded_move(attempt.game().position(), text).unwrap());
    assert_eq!(attempt.try_move(repeated), Verdict::Wrong("That was the move in the game.".into()));
    assert_eq!(attempt.try_move(good), Verdict::NeedsSearch);
    assert_eq!([good, bad].map(|played| attempt.alternative(played).judge()), [Some(vec![good]), None]);
}

#[test]
fn the_built_in_puzzles_are_legal_and_distinct() {
    for id in built_in::variant_ids() {
        let variant = Variant::built_in(id).unwrap();
        let (rows, mut starts) = (built_in::rows(&variant), HashSet::new());
        for row in &rows {
            let puzzle = row.puzzle(&variant).unwrap();
            let game = puzzle.tree.main_game();
            assert!(
                starts.insert(game.positions()[1].zobrist_hash()) && game.moves().len() % 2 == 0,
                "{row:?}"
            );
            let is_mate = variant.has_check() && puzzle.ends_in_win();
            assert_eq!(row.themes.contains("mate"), is_mate, "{row:?}");
        }
    }
}

#[test]
fn a_checkers_puzzle_is_solved_like_any_other() {
    let variant = Variant::built_in("checkers-russian").unwrap();
    let mut arcade = Arcade::open("chess --mode daily --variant checkers-russian");
    solve(&mut arcade, &built_in::daily(&variant, date(2026, 3, 4)).unwrap());
    arcade.expect("Solved!");
}

#[test]
fn the_progress_of_the_second_format_opens() {
    let mut arcade = Arcade::closed();
    arcade.write("chess/state.json", std::fs::read("tests/samples/2/chess/puzzles-state.json").unwrap());
    arcade.start("chess --mode puzzles").expect("Puzzle UImE8").expect("1078?").expect("0 of 1");
    arcade.press("Ctrl-K Ctrl-K Ctrl-K").wait(1000).expect("Another try").expect("Qxf2+");
}

#[test]
fn a_games_mistakes_are_retried_until_they_are_put_right() {
    let mut arcade = Arcade::closed();
    arcade.write("game.pgn", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6?? (3... g6) 4. Qxf7# 1-0");
    let path = arcade.home().join("game.pgn");
    arcade.start(&format!("chess --pgn {}", path.display())).wait_for("Qh5").press("y").expect("3... Nf6??");
    arcade
        .type_text("Nf6")
        .expect("That was the move in the game.")
        .type_text("g6")
        .expect("Solved in the end");
    next(&mut arcade).expect("3... Nf6??").type_text("g6").expect("Solved!");
    next(&mut arcade).expect("That was the last.").press("Enter").expect("Qh5");
}

#[test]
fn the_built_in_puzzles_reach_from_beginner_to_expert() {
    let rows = built_in::rows(&Variant::standard());
    let count = |is_in: fn(u16) -> bool| rows.iter().filter(|row| is_in(row.rating)).count();
    assert!(rows.len() >= 2000 && count(|rating| rating < 1100) >= rows.len().div_ceil(10));
    assert!(count(|rating| rating > 1800) >= rows.len().div_ceil(10));
    for id in built_in::variant_ids() {
        assert!(built_in::rows(&Variant::built_in(id).unwrap()).len() >= 100, "{id}");
    }
}

#[test]
fn a_missed_puzzle_comes_back_after_a_crash_until_it_is_skipped() {
    let mut arcade = Arcade::with_file("mine.csv", TABLE.replace("PuzzleId", "Puzzle Id"));
    reopen(&mut arcade, "mine.csv")
        .wait_for("Puzzle rank")
        .wait(1000)
        .type_text("Ra2")
        .wait_for("is not it")
        .crash();
    reopen(&mut arcade, "mine.csv")
        .wait_for("Puzzle rank")
        .wait(1000)
        .click_text("skip")
        .expect("Puzzle fork");
    reopen(&mut arcade, "mine.csv").wait_for("Puzzle fork");
}

#[test]
fn a_puzzle_goes_on_from_the_same_move_after_a_crash_and_still_counts() {
    let mut arcade = table();
    next(arcade.type_text("Ra8")).expect("Puzzle fork").type_text("Nc7").crash();
    reopen(&mut arcade, "table.csv").wait_for("Puzzle fork").wait(1000).expect("Kd7").expect("Keep going");
    arcade.type_text("Nxa8").expect("Solved!").expect("2 of 2");
}

#[test]
fn a_problem_that_was_solved_or_skipped_starts_afresh_next_time() {
    let mut arcade = solving("book.pgn", PROBLEMS, "Problem 1");
    arcade.type_text("Ra7Rb8").expect("Solved!").press("r").type_text("Ra7").wait(1000).press("Ctrl-K");
    arcade.wait_for("Problem 2").type_text("Nc7").wait(1000).press("Ctrl-K").wait_for("Problem 6");
    arcade.press("Ctrl-K").press("Enter").wait_for("Problem 1").wait(1000);
    next(arcade.type_text("Ra7Rb8").expect("Solved!")).wait_for("Problem 2");
    arcade.type_text("Nc7Nxa8").expect("Solved!");
}

#[test]
fn leaving_the_daily_puzzle_does_not_undo_a_move_that_was_shown() {
    let mut arcade = Arcade::open("chess --mode daily");
    arcade.wait(1000).press("Ctrl-N Ctrl-N Ctrl-N").crash();
    solve(
        arcade.start("chess --mode daily"),
        &built_in::daily(&Variant::standard(), date(2026, 3, 4)).unwrap(),
    );
    arcade.expect("Solved with a hint").expect("0, best 0");
}
