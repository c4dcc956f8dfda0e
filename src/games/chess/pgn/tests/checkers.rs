//! PDN.

use super::*;
use crate::games::chess::rules::Player;

#[test]
fn in_english_checkers_one_nil_is_blacks_win() {
    let resigned = game("[GameType \"21\"] 1. 11-15 1-0");
    assert_eq!((resigned.score(Player::Second), resigned.score(Player::First)), (Some("1"), Some("0")));
    let mut played = resigned.main_game();
    played.resign(Player::First);
    assert_eq!(movetext(&GameTree::of(&played)), "1. 11-15 1-0");
}

#[test]
fn the_final_position_outranks_the_result() {
    assert_eq!(game("[GameType \"21\"][FEN \"B:W15:B11\"][Result \"0-1\"] 1. 11x18 0-1").result, "1-0");
}

#[test]
fn without_a_game_type_the_whole_game_decides_the_variant() {
    for (text, id) in [
        ("[FEN \"W:W21-32:B1-12.\"] 1. c3-d4 d6-e5", "checkers-russian"),
        ("[FEN \"W:W19,26,27,32:B6,7,9,17\"] 1. 32-28 7-12", "checkers-international"),
        ("[FEN \"?:W29:B4\"] 1. 4-8", "checkers-english"),
        ("[FEN \"W:W29:B4\"] 2-0", "checkers-international"),
    ] {
        assert_eq!(game(text).variant().id(), id, "{text}");
    }
    let error = &read("1. 11-15 22-18 2. 9-13")[0];
    assert!(
        error.ends_with("(the game was read as English checkers, since it has no GameType tag)"),
        "{error}"
    );
}

#[test]
fn a_diagram_may_be_empty_or_have_an_uncrowned_man() {
    let text = "[FEN \"W::.\"] 0-1 [FEN \"W:W1,K15:B2\"] 0-1";
    assert_eq!(read(text), ["0-1", "0-1"]);
    assert!(parse(text).iter().all(|parsed| parsed.game.is_diagram()));
}

#[test]
fn a_star_on_a_move_marks_it_as_forced() {
    assert_eq!(read("1. 32–28 19-23 2. 28х19* 14×23 *"), ["1. 32-28 19-23 2. 28x19 $7 14x23 *"]);
}

#[test]
fn later_moves_may_settle_an_ambiguous_capture() {
    let start = "[GameType \"21\"][FEN \"B:W14,15,22,23,32:B10\"] 1. 10x26";
    assert_eq!(read(format!("{start} 14-9")), ["1. 10x19x26 14-9 *"]);
    assert!(read(format!("{start} 32-28"))[0].contains("fits more than one move: 10x17x26, 10x19x26"));
}
