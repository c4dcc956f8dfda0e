//! What a game that was opened from a list can do with it.

use insta::assert_snapshot;

use super::{NIMZO_INDIAN, list_of, listed, tournament};

const OPEN_GAMES: &str = "\
[White \"Ana\"] 1. e4 e5 2. Nf3 1-0
[White \"Ana\"] 1. e4 c5 1/2-1/2
[White \"Ben\"] 1. e4 c5 0-1
[White \"Ben\"] 1. e4 c5 (1... e6) *
[White \"Ben\"] 1. d4 d5 1-0
[White \"Bad\"] 1. e4 e4 1-0
";

/// The move, the number of games and the score in each row of the explorer.
fn rows(screen: &str) -> Vec<String> {
    let below_heading = screen.lines().skip_while(|line| !line.contains("Games Score")).skip(1);
    let cells =
        below_heading.map_while(|line| line.split_once('│')).map(|(_, row)| row.replace(['▶', '│'], " "));
    cells
        .filter(|row| !row.trim().is_empty())
        .map(|row| row.split_whitespace().take(3).collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn the_explorer_scores_main_lines_for_the_mover_without_unfinished_or_damaged_games() {
    let mut arcade = list_of(OPEN_GAMES, "6 games, 1 error");
    arcade.press("Enter").wait_for("game 1 of 6").press("x").expect("Explorer · 5 games");
    assert_eq!(rows(&arcade.screen()), ["e4 4 50%", "d4 1 100%"]);
    assert_eq!(rows(&arcade.press("Enter").wait(500).screen()), ["c5 3 75%", "e5 1 0%"]);
    assert_snapshot!(arcade.screen());
    arcade.click_text("75%").expect("1... c5.").expect("No game goes on from here.");
    assert!(!arcade.press("x").shows("Explorer"));
}

#[test]
fn the_explorer_counts_every_game_and_then_only_those_that_fit_the_filter() {
    let mut arcade = list_of(OPEN_GAMES, "6 games, 1 error");
    arcade.type_text("white:ana").press("Enter").wait_for("game 1 of 2");
    arcade.press("x").expect("Explorer · 5 games").press("x").expect("Filtered · 2 games");
    assert_eq!(rows(&arcade.screen()), ["e4 2 75%"]);
    assert!(!arcade.press("x").shows("Filtered"));
}

#[test]
fn the_next_game_follows_the_order_of_the_list_and_skips_a_damaged_one() {
    let mut arcade = tournament();
    arcade.press("Tab Enter").wait_for("game 1 of 4").expect("Ådne").press("<").expect("the first game");
    arcade.press(">").wait_for("game 3 of 4").expect("Mira").press(">").wait_for("game 4 of 4");
    arcade.press(">").expect("the last game").press("Esc").expect("Tal (2705) – Zorn (2650)");
}

#[test]
fn the_position_on_the_board_finds_the_games_that_transpose_to_it() {
    let mut arcade = tournament();
    arcade.paste(NIMZO_INDIAN).press("Enter").wait_for("3... Bb4.").expect("E20 Nimzo-Indian");
    assert_eq!(listed(arcade.press("/").expect("with the position")), [2, 3]);
    arcade.press("Down Enter").wait_for("3... Nf6.").expect("E20 Nimzo-Indian");
    arcade.type_text("h4").press("/").expect("None of the 4 games reaches this position.");
}
