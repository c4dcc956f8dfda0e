//! Files from other programs and from books, and what saving them keeps.

use super::*;
use crate::games::chess::rules::{Reason, testing};

#[test]
fn each_sample_file_gives_its_games() {
    for (name, games) in [
        ("angle-null-move.pgn", &["1. d4 -- 2. c4 e6 *"][..]),
        ("german-letters.pgn", &["1. d4 Nf6 2. Bg5 e6 3. Qd2 Be7 4. Nc3 Rg8 *"]),
        ("russian-letters.pgn", &["1. d4 Nf6 2. Bf4 d5 3. Qd2 Rg8 4. Kd1 *"]),
        ("unicode-hyphen.pgn", &["1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. O-O O-O *"]),
        ("result-glued-to-move.pgn", &["1. f4 e6 2. g4 Qh4# 0-1"]),
        ("variant-name.pgn", &["1. b3 e5 2. Bb2 *"]),
        ("tagless-games-merge.pgn", &["1. d4 d5 *", "1. Nf3 Nf6 *"]),
        ("repeated-tags-merge.pgn", &["1-0", "0-1"]),
        ("kingless-diagram.pgn", &["{Attack the base.} *"]),
        ("raw-commands.pgn", &["1. d4 {[%eval 0.15] [%clk 0:05:00]} 1... d5 *"]),
        ("plain-load-save.pgn", &["1. e4 {a note} 1... e5 (1... c5) 2. Qh5 1-0"]),
        ("russian-numbered.pdn", &["1. c3-d4 f6-e5 *"]),
        ("forfeit-and-comment.pdn", &["1. 32-28 {the usual start} 1... 19-23 0-0"]),
    ] {
        assert_eq!(read(sample(name)), games, "{name}");
    }
}

#[test]
fn saving_keeps_every_tag() {
    let more = "[Variant \"From Position\"][GameType \"Blitz\"][Site \"\"][Result \"+/-\"]\
        [FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"] *\n[GameType \"25,W,8,8,A0,0\"] *";
    let samples = ["tags-changed.pgn", "study-chapters.pgn", "chinese-comment.pgn"].map(sample).concat();
    for ParsedGame { game: original, .. } in parse(samples + more) {
        let saved = game(&original.to_string());
        for (name, value) in original.tags.iter() {
            assert_eq!(saved.tags.get(name), Some(value), "{name}");
        }
        assert_eq!(saved.annotations(NodeId::START), original.annotations(NodeId::START));
    }
}

#[test]
fn signs_become_nags() {
    assert_eq!(
        read("1. e4 N e5 +- 2. Nf3!? = Nc6+/= 3. Bc4± Nf6N 4. Bxf7+-+ Kxf7(?) (⌓ 4... Ke7) ====="),
        [
            "1. e4 $146 e5 $18 2. Nf3 $5 $10 Nc6 $14 3. Bc4 $16 Nf6 $146 4. Bxf7+ $19 Kxf7 $2 (4... Ke7 $142) *"
        ]
    );
}

#[test]
fn books_have_their_own_punctuation_and_short_forms() {
    for (text, expected) in [
        ("1. e4, e5; 2. Nf3, Nc6;3. Bb5", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *"),
        ("[Event \"x\"] 1. e4 e5; 2. f4 is sharper\n2. Nf3", "1. e4 e5 {2. f4 is sharper} 2. Nf3 *"),
        (
            "1.e4 e5 [1...c5 2.Nf3 (2.c3) d6] [ 1…e6 ] 2.d4",
            "1. e4 e5 (1... c5 2. Nf3 (2. c3) 2... d6) (1... e6) 2. d4 *",
        ),
        ("1. é4 ç5 2. Cf3 Cç6 3. Fb5", "1. e4 c5 2. Nf3 Nc6 3. Bb5 *"),
        ("1. e4 d5 2. ed e5 3. d:e fe", "1. e4 d5 2. exd5 e5 3. dxe6 fxe6 *"),
    ] {
        assert_eq!(read(text), [expected]);
    }
    let twice = read("1. e4 d5 2. ed c6 3. d4 c5 4. a3 b6 5. a4 Nc6 6. dc");
    assert!(twice[0].contains("more than one move"), "{twice:?}");
}

#[test]
fn a_result_may_touch_the_last_move() {
    assert_eq!(
        read("1. e4 e51/2-1/2 1. d4!0–1 1. c4* 1. f4 2.1-0 1. a4 ½ – ½ 1. h4 1-0."),
        ["1. e4 e5 1/2-1/2", "1. d4 $1 0-1", "1. c4 *", "1. f4 1-0", "1. a4 1/2-1/2", "1. h4 1-0"]
    );
}

#[test]
fn only_whites_first_move_after_a_blank_line_begins_a_game() {
    assert_eq!(
        read("1. e4\n\n1... e5\n\n2. d4\r\n\r\n1.d4\n\n1. ... d5"),
        ["1. e4 e5 2. d4 *", "1. d4 d5 *"]
    );
    assert_eq!(read("1. e4 (\n\n1. d4) e5\n1. c4"), ["1. e4 (1. d4) 1... e5 2. c4 *"]);
}

#[test]
fn a_tag_may_be_split_over_lines() {
    let game = game("[\nEvent\r\n  \"Club \r\n evening\"\n]\n[Site \"open\n[Round \"2\"]\n1. e4 {\"]}");
    let tags: Vec<_> = game.tags.iter().collect();
    assert_eq!((tags, game.size()), (vec![("Event", "Club evening"), ("Site", "open"), ("Round", "2")], 1));
}

#[test]
fn a_promotion_in_parentheses_is_no_variation() {
    assert_eq!(read("[FEN \"8/4P3/8/8/8/8/8/K6k\"] e8(N)"), ["1. e8=N *"]);
}

#[test]
fn commands_are_kept_but_not_shown() {
    let game = game("1. e4 {A [%csl Ga1,Rb2] plan [sic] [%new\nx y][%clk soon]} ({[%cal Gd2d4] or} 1. d4)");
    let (main, variation) = (game.main_line()[0], game.variations(NodeId::START)[0]);
    assert_eq!(game.annotations(main).comment, "A plan [sic]");
    assert_eq!(game.annotations(variation).starting_comment, "or");
    assert_eq!(
        movetext(&game),
        "1. e4 {A plan [sic] [%csl Ga1,Rb2] [%new x y] [%clk soon]} ({or [%cal Gd2d4]} 1. d4) *"
    );
}

#[test]
fn a_diagram_has_no_moves_and_cannot_be_played() {
    let diagram = sample("kingless-diagram.pgn");
    assert!(parse(&diagram)[0].game.is_diagram());
    let refusal = "line 1: FEN tag: placement: White has no king; each side needs exactly one";
    assert_eq!(read_game(&diagram, &Variant::standard()).unwrap_err().to_string(), refusal);
    assert_eq!(read(diagram.replace('*', "1. f4")), [refusal]);
}

#[test]
fn playing_on_from_a_loaded_game_keeps_its_tags_and_annotations() {
    let loaded = game(&sample("plain-load-save.pgn"));
    let saved = |undone, moves: &str| {
        let mut played = loaded.main_game();
        played.undo(undone);
        testing::play(&mut played, moves);
        let tree = loaded.clone().with_game(&played);
        assert_eq!((tree.tags.get("Date"), tree.main_game().moves()), (Some("2020.02.03"), played.moves()));
        movetext(&tree)
    };
    assert_eq!(saved(0, ""), "1. e4 {a note} 1... e5 (1... c5) 2. Qh5 1-0");
    assert_eq!(saved(0, "Ke7 Qxe5"), "1. e4 {a note} 1... e5 (1... c5) 2. Qh5 Ke7 3. Qxe5# 1-0");
    assert_eq!(saved(2, "c5 d4"), "1. e4 {a note} 1... c5 (1... e5 2. Qh5) 2. d4 *");
    assert_eq!(saved(1, ""), "1. e4 {a note} 1... e5 (1... e5 2. Qh5) (1... c5) *");
}

#[test]
fn the_longest_game_of_quiet_moves_is_read_replayed_and_written() {
    let tree = game(&"Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_MOVES / 4));
    let mut played = tree.main_game();
    assert_eq!(played.ending().map(|ending| ending.reason), Some(Reason::Repetition(5)));
    while played.moves().len() > 8 {
        played.undo(1);
    }
    assert_eq!((played.ending(), played.claimable_draw()), (None, Some(Reason::Repetition(3))));
    assert_eq!(game(&tree.to_string()).size(), MAX_MOVES);
}
