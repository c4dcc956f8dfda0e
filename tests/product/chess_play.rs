//! Chess played through the real binary: on the screen, with `--plain`, and its command line.

use crate::support::Home;

const VARIANTS: [&str; 8] = [
    "standard",
    "chess960",
    "frontier",
    "glinski",
    "wellisch",
    "checkers-russian",
    "checkers-english",
    "checkers-international",
];

/// What `--plain` prints for these commands, which commas separate.
fn plain(home: &Home, arguments: &str, commands: &str) -> String {
    home.output(&format!("chess --plain {arguments}"), &(commands.replace(", ", "\n") + "\n"))
}

#[track_caller]
fn assert_says_in_order(transcript: &str, phrases: &[&str]) {
    phrases.iter().fold(transcript, |rest, phrase| {
        rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?} in its place in\n{transcript}")).1
    });
}

#[test]
fn a_whole_game_is_played_by_cursor_mouse_and_typing() {
    let home = Home::new();
    let mut terminal = home.play("chess");
    let (left, labels) = terminal.wait_for("u undo").find("a    b").unwrap();
    let square = |file: u16, rank: u16| (left + 5 * file, labels - 2 * rank);
    terminal.press("Enter Up Up Enter").click(square(4, 7)).click(square(4, 5));
    terminal.drag(square(5, 1), square(2, 4)).send("nc6:Qh5\rg8f6\r").wait_for("in danger");
    terminal.drag(square(7, 5), square(5, 7)).wait_for("White wins by checkmate").wait_for("New game");
    assert!(terminal.send("\x03").exit_status().success());
    assert!(home.output("scores chess --json", "").contains("1-0 in 4 moves"));
}

#[test]
fn a_game_of_each_variant_is_played_to_its_end() {
    for variant in VARIANTS {
        let (home, options) = (Home::new(), format!("--variant {variant} --seed 2"));
        let watched = plain(&home, &format!("{options} --side none --level 2"), "quit");
        let moves: Vec<_> =
            watched.lines().filter_map(|line| line.split_once(" played ")?.1.strip_suffix('.')).collect();
        let (ending, _) = watched.split_once("Game over: ").unwrap().1.split_once(", ").unwrap();
        let ending_start: String = ending.chars().take(24).collect();

        let mut terminal = home.play(&format!("chess {options}"));
        terminal.wait_for("choose a piece");
        for (number, played) in (1..).zip(&moves) {
            // The computer may have had to claim its draw.
            let claim = if number == moves.len() && ending.starts_with("Draw") { ":draw " } else { "" };
            terminal.send(&format!("{claim}{played}\r"));
        }
        terminal.wait_for("New game").wait_for(ending_start.rsplit_once(' ').unwrap().0);
    }
}

#[test]
fn plain_prints_the_board_and_says_what_it_expects() {
    let transcript = plain(&Home::new(), "", "e4, g8, f5, f6, e5, moves f6, threats, history, position");
    assert_says_in_order(
        &transcript,
        &[
            "8 r n b q k b n r\n",
            "1 R N B Q K B N R\n  a b c d e f g h\nWhite to move, move 1.",
            "4 . . . . P . . .\n",
            "Where does the knight on g8 go? Type f6, h6.",
            "The knight on g8 cannot reach f5.",
            "Black played Nf6.",
            "Knight on f6: Ne4 Ng4 Nd5 Nh5 Ng8",
            "The knight on f6, by the pawn on e5\nBlack is not in check.",
            "1. e4 Nf6\n2. e5\n",
            "rnbqkb1r/pppppppp/5n2/4P3/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2",
        ],
    );
}

#[test]
fn plain_reads_on_after_the_end() {
    let transcript =
        plain(&Home::new(), "--letters serbian", "f3, e5, g4, Dh4, e4, replay, undo 2, redo, reset, resign");
    assert_says_in_order(
        &transcript,
        &[
            "1 T S L D K L S T",
            "Game over: Black wins by checkmate, 0-1.",
            "The game is over.",
            "The start.",
            "Black played Dh4#.",
            "White to move, move 2.",
            "Black to move, move 2.",
            "White to move, move 1.",
            "Black wins by resignation",
        ],
    );
}

#[test]
fn plain_sets_up_a_position_and_plays_from_it() {
    let commands = "clear, put Ke1, Ke2, put ke8 Pa7 Rh1 pb2, remove b2, rights h1, turn black, Kd7, a8, knight, reset, position";
    assert_says_in_order(
        &plain(&Home::new(), "", commands),
        &[
            "cannot be played: Black has no king",
            "Black played Kd7.",
            "become?",
            "a8=N",
            "4k3/P7/8/8/8/8/8/4K2R b K - 0 1",
        ],
    );
}

#[test]
fn plain_undo_brings_back_the_game_that_a_position_replaced() {
    let transcript = plain(&Home::new(), "", "e4, position 4k3/8/8/8/8/8/4P3/4K3 w, pieces, undo, history");
    assert_says_in_order(&transcript, &["white: Ke1 Pe2; black: Ke8", "is back", "1. e4"]);
}

#[test]
fn plain_loads_a_game_from_a_pipe() {
    let transcript = Home::new().output("chess --plain --pgn /dev/stdin", "1. e4 e5 *");
    assert!(transcript.contains("White to move, move 2"), "{transcript}");
}

#[test]
fn plain_asks_before_it_overwrites_and_loads_what_it_saved() {
    let home = Home::new();
    home.write("kept.pgn", "precious");
    let transcript =
        plain(&home, "", "e4, save kept.pgn, e5, save new.pgn, start, load new.pgn, history, load none.pgn");
    assert_eq!(home.read("kept.pgn"), "precious");
    assert_says_in_order(
        &transcript,
        &["already exists", "not saved", "Saved to new.pgn", "1. e4 e5", "no such file"],
    );
    plain(&home, "", "d4, save kept.pgn, yes");
    assert!(home.read("kept.pgn").contains("1. d4 *"));
}

#[test]
fn plain_saves_all_that_it_loaded() {
    let home = Home::new();
    home.write("won.pgn", include_str!("../../src/games/chess/pgn/tests/files/plain-load-save.pgn"));
    home.write("open.pgn", include_str!("../../src/games/chess/pgn/tests/files/tags-changed.pgn"));
    plain(&home, "--pgn won.pgn", "save first.pgn, load open.pgn, Nf3, save second.pgn");
    let kept = ["Club evening", "2020.02.03", "Player, A", "1-0", "{a note} 1... e5 (1... c5) 2. Qh5 1-0"];
    assert_says_in_order(&home.read("first.pgn"), &kept);
    assert_says_in_order(&home.read("second.pgn"), &["[Round \"-\"]", "Player, B", "1. e4 c5 2. Nf3 *"]);
}

#[test]
fn plain_plays_the_computer_and_survives_a_missing_engine() {
    let transcript = plain(&Home::new(), "--engine no-such-engine --level 1", "e4, yes, undo");
    assert_says_in_order(
        &transcript,
        &["\"no-such-engine\" was not found", "Black played", "Took back 2 moves."],
    );
}

#[test]
fn perft_ends_with_the_count() {
    let home = Home::new();
    assert_eq!(home.output("chess perft 3", ""), "8902\n");
    assert_says_in_order(
        &home.output("chess perft 2 --divide --variant glinski", ""),
        &["f5f6: ", "\n2586\n"],
    );
}

#[test]
fn a_wrong_argument_names_what_is_valid() {
    let home = Home::new();
    for (arguments, advice) in [
        ("--variant shogi", "checkers-international"),
        ("--level 11", "1 to 10"),
        ("--side red", "white, black, random or none"),
        ("--clock fast", "5+3"),
        ("--variant glinski --number 3", "--variant chess960"),
        ("--position 8/8/8", "3 ranks"),
        ("--mode two-players --level 2", "--mode computer"),
        ("perft 1 --position nonsense", "written like"),
    ] {
        let message = home.refusal(&format!("chess {arguments}"), 2);
        assert!(message.contains(advice), "{arguments}: {message}");
    }
    home.write("bad.toml", "name = 3");
    assert!(home.refusal("chess perft 1 --variant bad.toml", 1).contains("bad.toml: line 1"));
}
