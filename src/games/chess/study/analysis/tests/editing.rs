//! Trying moves and annotating.

use insta::assert_snapshot;

use super::*;

/// The moves of the game on the board, as they are saved.
fn movetext(arcade: &mut Arcade) -> String {
    _ = std::fs::remove_file(arcade.home().join("out.pgn"));
    arcade.press("m").click_text("Save to a file").press("Ctrl-U").type_text("out.pgn").press("Enter");
    let text = arcade.wait_for("Saved to").read("out.pgn");
    text.split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_move_is_typed_entered_with_the_cursor_or_dragged() {
    let mut arcade = blank("");
    arcade.type_text("Nf3").press("Enter").type_text("a5 ").wait(3000).expect("1... a5.");
    arcade.press("Left Tab Enter Down Down Left Enter Esc").expect("1... Na6.").press("Home").wait(500);
    let (x, y) = arcade.find("♙").unwrap();
    arcade.drag((x, y), (x, y - 4)).expect("1. a4.");
    assert_eq!(movetext(&mut arcade), "1. Nf3 (1. a4) 1... a5 (1... Na6) *");
}

#[test]
fn the_engine_shows_three_lines_and_a_click_plays_one() {
    let mut arcade = Arcade::open("chess --mode analysis --position '7k/8/6K1/8/8/8/8/R7 w'");
    arcade.wait_for("#1 1.Ra8#").expect("Arcade").expect("depth").expect("{   }").expect("↑");
    assert_eq!(arcade.screen().matches(" 1.").count(), 3);
    arcade.click_text("1.Ra8#").expect("White wins by checkmate.").wait_for("The game is over.");
}

#[test]
fn in_a_review_the_engine_starts_with_the_first_move_of_ones_own() {
    let mut arcade = lesson();
    assert!(!arcade.type_text("e4").shows("Arcade"));
    assert!(!arcade.type_text("c5").expect("Arcade").press("v").type_text("d4").shows("Arcade"));
}

#[test]
fn comments_marks_promotion_and_deletion_can_each_be_undone() {
    let mut arcade = blank("");
    arcade.type_text("e4e5").press("Left").type_text("c5Nf3").press("Left").type_text("c3");
    arcade.press(";").type_text("Alapin} [%csl Gd4]").press("Enter ! 5 ! c ^");
    let edited = "1. e4 e5 (1... c5 2. c3 $5 $14 {Alapin) [%csl Gd4]} (2. Nf3)) *";
    assert_snapshot!(arcade.wait(500).screen());
    assert_eq!(movetext(&mut arcade), edited);
    arcade.press("Ctrl-L Delete").expect("Deleted 1 move");
    assert_eq!(movetext(&mut arcade), "1. e4 c5 (1... e5) 2. Nf3 *");
    assert_eq!(movetext(arcade.press("u u")), edited);
    assert_eq!(movetext(arcade.press("u u u u u Ctrl-R")), "1. e4 e5 (1... c5 2. Nf3 (2. c3)) *");
}

#[test]
fn a_move_after_the_end_of_a_finished_game_is_a_variation() {
    let mut arcade = Arcade::open("chess --mode review");
    arcade.paste("1. e4 e5 1-0").press("v v End").type_text("Nf3").press("Home End").type_text("d4");
    assert_eq!(movetext(&mut arcade), "1. e4 e5 (1... e5 2. Nf3 (2. d4)) 1-0");
}

#[test]
fn a_comment_longer_than_any_field_is_edited_whole() {
    let mut arcade = Arcade::open("chess --mode review");
    let long = "word ".repeat(1000);
    arcade.paste(&format!("1. e4 {{first {long}}} *")).press("Right").expect("first");
    assert!(!arcade.press("PageDown").shows("first"));
    arcade.press(";").type_text(" last").expect("word last").press("Enter");
    assert_eq!(movetext(&mut arcade), format!("1. e4 {{first {long}last}} *"));
}

#[test]
fn tags_are_changed_added_and_removed_and_a_wrong_one_is_explained() {
    let mut arcade = lesson();
    arcade.press("Ctrl-E Ctrl-U Up").type_text("WhiteElo 1850").press("Up Ctrl-U").type_text("won");
    assert_snapshot!(arcade.press("Enter").screen());
    arcade.press("Ctrl-U").type_text("½-½").press("Enter").expect("Moves · 1/2-1/2");
    movetext(&mut arcade);
    let saved = arcade.read("out.pgn");
    assert!(
        saved.starts_with("[Event \"?\"]") && saved.contains("[Result \"1/2-1/2\"]\n[WhiteElo \"1850\"]")
    );
}

#[test]
fn evaluations_feed_the_chart_and_shapes_are_drawn() {
    let mut arcade = Arcade::open("chess --mode review");
    arcade.paste("1. e4 {[%eval 0.3]} f6? {[%eval 2.5] [%cal Rd1h5] [%csl Ge8]} 2. d4 {[%eval #3]} *");
    assert_snapshot!(arcade.press("]").wait(500).screen());
}

#[test]
fn in_every_variant_moves_are_made_and_continued() {
    for variant in &BUILT_IN {
        let mut arcade = blank(&format!("--variant {}", variant.id));
        // Tab goes to the next piece that can move, or to its next square.
        arcade.press("Tab Enter Tab Enter , Tab Tab Enter Tab Enter Tab Enter Tab Enter Esc ;");
        arcade.type_text("Kept").press("Enter");
        let moves = arcade.wait(500).find("Kept");
        arcade.start("chess").press("v").expect(variant.variant().name());
        assert!(moves.is_some() && arcade.find("Kept") == moves, "{}", arcade.screen());
    }
}
