//! Whatever happens to the process or its terminal, the game and the shell survive.

use rustix::process::Signal;

use crate::support::{BINARY, Home, Terminal};

const ROUND: &str = "hangman --word crocodile";
const AFTER_TWO_GUESSES: &str = "c _ o c o _ _ _ _";

fn after_two_guesses(home: &Home) -> Terminal {
    let mut terminal = home.play(ROUND);
    terminal.wait_for("Attempts").press("c o").wait_for(AFTER_TWO_GUESSES);
    terminal
}

fn assert_the_round_continues(home: &Home) {
    home.play("hangman").wait_for(AFTER_TWO_GUESSES);
}

#[test]
fn ctrl_c_saves_restores_and_exits_with_zero() {
    let home = Home::new();
    let mut terminal = after_two_guesses(&home);
    assert!(terminal.press("Ctrl-C").exit_status().success());
    assert_eq!(terminal.left_behind(), [""; 0]);
    assert_the_round_continues(&home);
}

#[test]
fn a_signal_saves_restores_and_is_the_cause_of_death() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        let mut terminal = after_two_guesses(&home);
        assert!(terminal.signal(signal).exit_status().signal().is_some(), "{signal:?}");
        assert_eq!(terminal.left_behind(), [""; 0], "{signal:?}");
        assert_the_round_continues(&home);
    }
}

#[test]
fn closing_the_window_saves_and_ends_the_process() {
    let home = Home::new();
    after_two_guesses(&home).hang_up().exit_status();
    assert_the_round_continues(&home);
}

#[test]
fn a_closed_window_is_noticed_even_if_no_signal_comes() {
    let home = Home::new();
    // Only the shell leads the session, and it ignores the hang-up instead of passing it on.
    let script = format!("-c \"trap '' HUP; '{BINARY}' {ROUND}; true\"");
    let mut terminal = Terminal::run(home.on_terminal("sh", &script));
    terminal.wait_for("Attempts").press("c o").wait_for(AFTER_TWO_GUESSES).hang_up().exit_status();
    assert_the_round_continues(&home);
}

#[test]
fn a_kill_loses_nothing_that_the_autosave_has_reached() {
    let home = Home::new();
    let mut terminal = home.play(ROUND);
    terminal.wait_for("Attempts").wait_until("the first save", |_| home.saves("hangman").len() == 1);
    let before = home.saves("hangman");
    terminal.press("c").wait_until("the next save", |_| home.saves("hangman") != before);
    terminal.signal(Signal::KILL).exit_status();
    home.play("hangman").wait_for("c _ _ c _ _ _ _ _");
}

#[test]
fn kills_in_the_middle_of_writes_leave_one_whole_save_and_the_next_start_cleans_up() {
    let home = Home::new();
    home.play("tetris").wait_for("Tetris").press("Ctrl-C").exit_status();
    let folder = home.path().join("tetris/saves");
    let is_writing = || {
        let mut files = std::fs::read_dir(&folder).unwrap().flatten();
        files.any(|file| file.file_name().to_string_lossy().starts_with(".arcade-"))
    };
    let mut interrupted_writes = 0;
    while interrupted_writes < 3 {
        let mut terminal = home.play("tetris");
        terminal.wait_for("Paused").wait_until("the clean-up", |_| !is_writing());
        // Each pause and each resume writes at once.
        terminal.wait_until("a write", |terminal| {
            terminal.send("p");
            (0..2000).any(|_| is_writing())
        });
        terminal.signal(Signal::KILL).exit_status();
        interrupted_writes += usize::from(is_writing());
        let [save] = &home.saves("tetris")[..] else { panic!("not one save") };
        serde_json::from_str::<serde_json::Value>(save).unwrap();
    }
    assert!(
        !home
            .play("tetris")
            .wait_for("Paused")
            .wait_until("the clean-up", |_| !is_writing())
            .shows("damaged")
    );
}

#[test]
fn ctrl_z_gives_a_normal_shell_and_fg_a_paused_game() {
    let home = Home::new();
    let mut shell = home.on_terminal("sh", "-i");
    shell.env("PS1", "ready> ");
    let mut terminal = Terminal::run(shell);
    terminal.wait_for("ready>").send(&format!("'{BINARY}' tetris\n")).wait_for("Tetris");
    terminal.press("Ctrl-Z").wait_for("Stopped").send("echo $((6 * 7))\n").wait_for("42");
    // A shell that edits its own line changes the modes too.
    let faults = terminal.left_behind();
    assert!(faults.iter().all(|fault| ["raw mode", "bracketed paste"].contains(fault)), "{faults:?}");
    terminal.send("fg\n").wait_for("Paused").wait_for("Tetris");
    terminal
        .press("x")
        .wait_until("play", |terminal| !terminal.shows("Paused"))
        .press("Ctrl-C")
        .wait_for("ready>");
}

#[test]
fn tetris_pauses_when_the_window_loses_focus() {
    let home = Home::new();
    home.play("tetris").wait_for("Tetris").send("\x1b[O").wait_for("Paused");
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_restores_the_terminal_explains_itself_and_keeps_the_save() {
    let home = Home::new();
    after_two_guesses(&home).press("Ctrl-C").exit_status();
    let mut command = home.on_terminal(BINARY, "hangman");
    command.env("ARCADE_PANIC_ON_F12", "1");
    let mut terminal = Terminal::run(command);
    assert_eq!(terminal.wait_for(AFTER_TWO_GUESSES).send("\x1b[24~").exit_status().exit_code(), 101);
    assert!(terminal.shows("arcade stopped because of a bug") && terminal.shows("F12 was pressed"));
    assert_eq!(terminal.left_behind(), [""; 0]);
    assert_the_round_continues(&home);
}

#[test]
fn any_terminal_gets_a_playable_game_without_answering_anything() {
    for (term, no_colour) in [("linux", ""), ("tmux-256color", ""), ("screen", ""), ("xterm-256color", "1")] {
        let home = Home::new();
        let mut command = home.on_terminal(BINARY, "");
        command.env("TERM", term);
        command.env("NO_COLOR", no_colour);
        command.env_remove("COLORTERM");
        let mut terminal = Terminal::run(command);
        terminal.answers_queries = false;
        terminal
            .wait_for("Hangman")
            .press("Enter Enter")
            .wait_for("Score")
            .send(&"\r\x1b[D".repeat(40))
            .wait_for("Game Over");

        let output = String::from_utf8(terminal.output.clone()).unwrap();
        assert!(!output.contains("8;2;"), "{term} got true colour");
        assert_eq!(output.contains("8;5;"), term == "tmux-256color", "{term}");
        assert_eq!(output.is_ascii(), term == "linux", "{term}");
    }
}

#[test]
fn floods_of_keys_text_and_resizes_leave_the_game_responsive() {
    let home = Home::new();
    let mut terminal = after_two_guesses(&home);
    // No escape sequence is among the keys: a busy machine could tear one for longer than Esc waits.
    terminal.send(&"cж1".repeat(10_000)).paste(&"words \u{e9}\n".repeat(120_000));
    terminal.send("\x1b[<0;0;0M\x1b[<0;999;999m");
    for step in 0..500 {
        terminal.resize(1 + step * 7 % 200, 1 + step * 3 % 60);
    }
    terminal
        .resize(90, 30)
        .wait_until("the last size", |terminal| terminal.find("Esc").is_some_and(|(_, y)| y == 29));
    terminal.press("d").wait_for("c _ o c o d _ _ _");
    assert!(terminal.press("Ctrl-C").exit_status().success());
}
