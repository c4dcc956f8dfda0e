use crate::support::{BINARY, Home};

#[test]
fn themes_are_listed_by_number_with_the_players_own_last() {
    let home = Home::new();
    home.write("themes/Sunset.toml", "base = \"midnight\"");
    let listed =
        "0 light\n1 Space\n2 dark green\n3 midnight\n4 high contrast\n5 terminal colours\n6 Sunset\n";
    assert_eq!(home.output("themes", ""), listed);
}

#[test]
fn the_menu_opens_and_q_gives_the_terminal_back() {
    let home = Home::new();
    let mut terminal = home.play("1");
    assert!(terminal.wait_for("Settings").press("q").exit_status().success());
    assert_eq!(terminal.left_behind(), [""; 0]);
}

#[test]
fn a_wrong_argument_names_what_is_valid_and_exits_with_two() {
    let home = Home::new();
    for (arguments, valid) in [
        ("9", "5 terminal colours"),
        ("-1", "0 light"),
        ("pong", "tetris, jigsaw, chess, hangman"),
        ("1 pong", "tetris, jigsaw, chess, hangman"),
        ("tetris --mode zen", "novice, master"),
        ("jigsaw --speed 3", "--seed"),
        ("tetris --seed -1", "for '--seed"),
        ("scores pong", "tetris, jigsaw"),
        ("completions dos", "bash"),
    ] {
        let message = home.refusal(arguments, 2);
        assert!(message.contains(valid) && message.lines().count() == 1, "{arguments}: {message}");
    }
}

#[test]
fn a_wrong_argument_leaves_the_screen_untouched() {
    let home = Home::new();
    let mut terminal = home.play("9 tetris");
    assert_eq!(terminal.exit_status().exit_code(), 2);
    assert!(!terminal.output.contains(&0x1b));
}

#[test]
fn the_screen_is_refused_without_a_terminal() {
    let home = Home::new();
    for arguments in ["", "tetris", "2 chess"] {
        assert!(home.refusal(arguments, 1).contains("need a terminal"));
    }
}

#[test]
fn a_file_that_is_no_replay_is_named_with_the_cause() {
    let home = Home::new();
    home.write("notes.txt", "buy milk");
    assert_eq!(
        home.refusal("replay notes.txt", 1),
        "arcade: notes.txt cannot be replayed: it is not an arcade replay file\n"
    );
    assert_eq!(home.refusal("replay gone", 1), "arcade: gone: there is no such file\n");
}

#[test]
fn help_completions_and_the_manual_know_every_game_and_its_options() {
    let home = Home::new();
    assert_eq!(home.output("--version", ""), format!("arcade {}\n", env!("CARGO_PKG_VERSION")));
    for arguments in ["--help", "completions bash", "completions fish", "man"] {
        let text = home.output(arguments, "");
        for word in ["tetris", "jigsaw", "chess", "hangman", "replay", "scores"] {
            assert!(text.contains(word), "{arguments} lacks {word}");
        }
        assert!(
            arguments == "--help" || (text.contains("perft") && text.contains("attempts")),
            "{arguments}"
        );
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let (home, (reader, writer)) = (Home::new(), std::io::pipe().unwrap());
    drop(reader);
    let result = std::process::Command::new(BINARY)
        .arg("man")
        .env("ARCADE_HOME", home.path())
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((result.status.code(), result.stderr), (Some(0), vec![]));
}
