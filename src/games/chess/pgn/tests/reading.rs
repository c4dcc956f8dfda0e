//! Files as people and old programs really write them.

use std::time::Duration;

use encoding_rs::{WINDOWS_1251, WINDOWS_1252};

use super::*;

#[test]
fn every_spelling_of_the_same_moves_reads_alike() {
    for text in [
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O",
        "1.e4 1...e5 2.Nf3 2. ...Nc6 3.Bc4 3. … Bc5 4.0-0",
        "e4 e5 Nf3 Nc6 Bc4 Bc5 0-0",
        "7. e2e4 e7-e5 7 g1f3 Nb8c6 9Bc4 Bfc5+ e1g1",
        "1. e4 e5 2. ♘f3 ♞c6 3. ♗c4 Bc5 4. O-O",
        "1. е4 е7\u{2212}е5 2. Nf3\u{200b} Nс6 3. Вс4 3… Bс5 4. О\u{2010}О",
        "1.\u{a0}e4,\u{a0}e5\r2. Nf3\r\n% 1-0 (\n\n\u{feff}Nc6 [#] 3. Bc4 ) Bc5 4. O-O\u{1a}",
        "My best games\n==========\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O",
    ] {
        assert_eq!(read(text), ["1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O *"], "{text}");
    }
}

#[test]
fn a_game_ends_at_a_result_a_later_tag_or_a_second_event() {
    let text = "[Event \"a\"]\n\n[Site \"b\"]\n[Event \"c\"]1. e4 {1-0\n\n[x} (1. d4 0-1) e5 [White \"w\"] d4 ½–½ c4 1-0 {end}";
    assert_eq!(read(text), ["*", "1. e4 {1-0 [x} (1. d4) 1... e5 *", "1. d4 1/2-1/2", "1. c4 {end} 1-0"]);
    assert!(read("{only a comment}\n; and another").is_empty());
}

#[test]
fn numbers_may_be_spaced_out_in_moves_and_results() {
    assert_eq!(
        read("1.32 - 28 19-23 2. 28 x 19 14x23 3. 37-32 10-14 4. 41-37 5- 10 1 - 1 e4 1/2 - 1/2"),
        ["1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37 5-10 1-1", "1. e4 1/2-1/2"]
    );
}

#[test]
fn the_marker_outranks_the_result_tag_unless_it_is_a_star() {
    assert_eq!(read("[Result \"0-1\"] e4 1-0 [Result \"0-1\"] e4 *"), ["1. e4 1-0", "1. e4 0-1"]);
}

#[test]
fn tag_values_survive_escapes_brackets_and_missing_quotes() {
    let tags = game("[A \"x \\\"y\\\" \\\\ [z]\"][B \"open]\n[ c  \"say \"hi\" now\" ]\n[D “curly”]\n[E \"\u{1b}[31m\"] e4").tags;
    let values: Vec<_> = tags.iter().map(|(_, value)| value).collect();
    assert_eq!(values, ["x \"y\" \\ [z]", "open", "say \"hi\" now", "curly", "[31m"]);
}

#[test]
fn clock_commands_are_parsed_out_of_comments() {
    let game = game("{Before} 1. e4!? $14 {[%eval 0.2] [%clk 0:02:59.9]\n good [%emt 0:00:04]} ; too }\ne5");
    let annotations = game.annotations(game.main_line()[0]);
    assert_eq!(game.annotations(NodeId::START).comment, "Before");
    assert_eq!((annotations.comment.as_str(), &annotations.nags[..]), ("good too )", &[Nag(5), Nag(14)][..]));
    assert_eq!(annotations.clock, Some(Duration::from_millis(179_900)));
    assert_eq!(annotations.time_spent, Some(Duration::from_secs(4)));
}

#[test]
fn a_bad_move_in_a_variation_costs_only_that_variation() {
    let parsed = parse("1. e4 (1. d4 Ke3 (1... d5) c4)\n({or} 1. c4 -- 2. d4 (2. g3)) e5").remove(0);
    assert_eq!(movetext(&parsed.game), "1. e4 (1. d4) ({or} 1. c4 -- 2. d4 (2. g3)) 1... e5 *");
    assert_eq!((parsed.error, parsed.warning.map(|warning| warning.line)), (None, Some(1)));
}

#[test]
fn a_bad_game_names_its_line_and_cause_and_spares_the_next() {
    let nested = format!("e4 {}", "(d4 ".repeat(MAX_VARIATION_DEPTH + 1));
    let long = format!("e4 {{{}}}", "x".repeat(MAX_GAME_BYTES as usize));
    let endless = "Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_MOVES / 4 + 1);
    for (bad, message) in [
        ("1. e4 e5\r\n2. Nf6 Nc6 1-0", "line 3: move 2. Nf6: no knight of yours can go to f6"),
        ("1. d4 a6 2. Nf3 a5 3. Nd2", "line 2: move 3. Nd2: that fits more than one move: Nbd2, Nfd2"),
        ("1. e4 nf6", "line 2: move 1... nf6: \"nf6\" is not a move"),
        ("1. e4 f5 2. Qh5+ --", "line 2: move 2... --: a player in check cannot pass"),
        ("[Variant \"Atomic\"] e4", "line 1: Variant tag: \"Atomic\" is not a game that this program plays"),
        ("[FEN \"8/8 w\"] e4", "line 1: FEN tag: placement: 2 ranks, but this board has 8"),
        ("1. e4 {oops 1-0", "line 2: the comment that opens here has no closing }"),
        ("1. e4 (1. d4\nd5 1-0", "line 2: the variation that opens here has no closing )"),
        (&nested, "line 2: variations are nested more than 1000 deep"),
        (&long, "line 2: the game is longer than 2 MiB"),
        (&endless, "line 2: the game has more than 50000 moves"),
    ] {
        assert_eq!(
            read(format!("[Event \"a\"]\n{bad}\n[Event \"b\"]\n1. d4 {{fine}} *")),
            [message, "1. d4 {fine} *"]
        );
    }
}

#[test]
fn the_deepest_nesting_is_read_and_written_without_recursion() {
    let deepest =
        game(&format!("e4 {}{}", "(d4 ".repeat(MAX_VARIATION_DEPTH), ")".repeat(MAX_VARIATION_DEPTH)));
    assert_eq!(game(&deepest.to_string()).size(), MAX_VARIATION_DEPTH + 1);
}

#[test]
fn a_comment_may_quote_a_whole_tag() {
    assert_eq!(read("1. e4 {see\n[Event \"x\"]\n} e5"), ["1. e4 {see [Event \"x\"]} 1... e5 *"]);
}

#[test]
fn names_read_alike_in_every_encoding_even_deep_in_a_file() {
    let padding = "[Event \"ascii\"]\n1. e4 *\n".repeat(4000);
    for (name, old) in [("Réti", WINDOWS_1252), ("Чигорин", WINDOWS_1251)] {
        for before in ["", &padding] {
            let text = format!("{before}[White \"{name}\"]\n1. d4 *\n");
            let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [text.clone().into_bytes(), old.encode(&text).0.into_owned(), utf16] {
                let last = parse(&bytes).pop().unwrap();
                assert_eq!(last.game.tags.get("White"), Some(name));
                let mut again = Reader::new(&bytes[..], Path::new("test")).starting_at(last.location);
                assert_eq!(again.next().unwrap().unwrap().game.tags, last.game.tags);
            }
        }
    }
}

#[test]
fn each_game_of_a_collection_has_its_own_encoding() {
    let game = |name| format!("[Event \"?\"]\n[White \"{name}\"]\n1. d4 *\n");
    let mut bytes = WINDOWS_1252.encode(&game("Polgár")).0.into_owned();
    bytes.extend(format!("\u{feff}{}", game("丁立人")).bytes());
    bytes.extend(WINDOWS_1251.encode(&game("Чигорин")).0.iter());
    let names: Vec<_> =
        parse(bytes).iter().map(|parsed| parsed.game.tags.get("White").unwrap().to_owned()).collect();
    assert_eq!(names, ["Polgár", "丁立人", "Чигорин"]);
}

#[test]
fn fuzzed_symbols_never_panic_and_what_is_read_round_trips() {
    const PIECES: [&str; 24] = [
        "1.", "e4", "Sf3", "Кр", "е8", "(Q)", "0-0", "32", " – ", "½", "…", "\u{a0}", "\u{200b}", "N", "±",
        "*", "[A \"", "\"]", "[%", "{", "}", "(", "\n\n", " ",
    ];
    let mut rng = crate::rng::SeededRng::new(1);
    for _ in 0..2000 {
        let text: String = (0..12).map(|_| *rng.pick(&PIECES).unwrap()).collect();
        for parsed in parse(&text) {
            assert_eq!(game(&parsed.game.to_string()).size(), parsed.game.size(), "{text}");
        }
    }
}

#[test]
fn the_variant_comes_from_the_tags_or_else_from_the_moves() {
    let shuffled = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1";
    for (text, id) in [
        ("[Variant \"From Position\"] e4", "standard"),
        ("[Variant \"Classical chess\"][GameType \"0\"] e4", "standard"),
        ("[Variant \"Fischer Random Chess\"] e4", "chess960"),
        ("[Variant \"Russian draughts\"] c3-d4", "checkers-russian"),
        ("[GameType \"Blitz\"] e4", "standard"),
        ("[Variant \"Fischer-Random\"] e4", "chess960"),
        (&format!("[FEN \"{shuffled}\"] e4"), "chess960"),
        ("[FEN \"4k3/8/8/8/8/8/8/1R2K3 w B -\"] O-O-O", "chess960"),
        ("[GameType \"25,W,8,8,A0,0\"] 1. c3-d4 f6-e5 2. d4xf6 g7:e5", "checkers-russian"),
        ("1. c3-d4", "checkers-russian"),
        ("[Event \"x\"] 1. 11-15 22-18 2. 15x22", "checkers-english"),
        ("1.32-28 19-23 2.28x19 1-1", "checkers-international"),
    ] {
        assert_eq!(game(text).variant().id(), id, "{text}");
    }
    let frontier = Variant::built_in("frontier").unwrap();
    assert_eq!(read_game("1. e4", &frontier).unwrap().variant().id(), "frontier");
    assert_eq!(read_game("[Event \"x\"] 1. e4", &frontier).unwrap().variant().id(), "standard");
}

#[test]
fn play_goes_on_from_after_a_null_move() {
    let game = game("1. e4 Z0 2. d4").main_game();
    assert_eq!(game.moves().len(), 1);
    assert_eq!(
        game.variant().position_text(game.position()),
        "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2"
    );
}
