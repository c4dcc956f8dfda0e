//! Keyboard layouts, the kitty keyboard protocol and the terminal's replies, as bytes on a pseudo-terminal.

use std::time::{Duration, Instant};

use crate::support::{BINARY, Home, Terminal};

/// What the keys C and Z type in the Serbian, Bulgarian BDS, Bulgarian phonetic and Greek layouts.
const C_AND_Z_KEYS: [(char, char); 4] = [('ц', 'ж'), ('ъ', 'ю'), ('ц', 'з'), ('ψ', 'ζ')];
const QUERY: &str = "\x1b[?u\x1b[c";

/// Ctrl with a key of another layout, as kitty reports it.
fn ctrl(typed: char, us_key: char) -> String {
    format!("\x1b[{}::{};5u", u32::from(typed), u32::from(us_key))
}

fn has_written(terminal: &Terminal, bytes: &str) -> bool {
    String::from_utf8_lossy(&terminal.output).contains(bytes)
}

fn shell(home: &Home) -> Terminal {
    let mut shell = home.on_terminal("sh", "-i");
    shell.env("PS1", "ready> ");
    let mut terminal = Terminal::run(shell);
    terminal.wait_for("ready>");
    terminal
}

#[test]
fn ctrl_z_suspends_and_ctrl_c_quits_under_every_layout() {
    for (c, z) in C_AND_Z_KEYS {
        let home = Home::new();
        let mut terminal = shell(&home);
        terminal.send(&format!("'{BINARY}' hangman\n")).wait_for("Attempts");
        assert!(has_written(&terminal, "\x1b[>5u"), "the physical key was not asked for");
        terminal.send(&ctrl(z, 'z')).wait_for("Stopped").send("fg; echo \"status $?\"\n").wait_for("Paused");
        terminal.send(&ctrl(c, 'c')).wait_for("status 0");
    }
}

#[test]
fn the_locale_suggests_a_layout_where_the_terminal_reports_none() {
    let home = Home::new();
    let mut command = home.on_terminal(BINARY, "");
    command.env("LC_ALL", "ru_RU.UTF-8");
    // Without the locale this could be Q or, in Bulgarian phonetic, J.
    assert!(Terminal::run(command).wait_for("Hangman").send("й").exit_status().success());
}

#[test]
fn replies_are_never_guesses() {
    let home = Home::new();
    let mut terminal = home.play("hangman --word crocodile");
    terminal.wait_for("Attempts");
    terminal.send(
        "\x1b_Gi=31;OK\x1b\\\x1bP>|Rio\x1b\\\x1b]11;rgb:0/0/0\x07\x1b[?62;4c\x1b[6;20;9t\x1b[?1;0;256S",
    );
    terminal.press("d").wait_for("_ _ _ _ _ d _ _ _");
}

#[test]
fn a_lone_escape_byte_is_the_esc_key() {
    let home = Home::new();
    home.play("").wait_for("Hangman").press("Enter").wait_for("Marathon").send("\x1b").wait_for("Hangman");
}

/// Quits tetris, replies to its query only then, and shows what the shell reads next. Returns `None` if
/// the machine was so busy that the program could rightly have stopped waiting for the reply.
fn shell_after_a_late_reply(home: &Home) -> Option<String> {
    let mut terminal = shell(home);
    terminal.answers_queries = false;
    let started = Instant::now();
    terminal.send(&format!(
        "'{BINARY}' tetris --mode sprint; echo ended $?; read -r line; printf 'got[%s]%s' \"$line\" $?\n"
    ));
    terminal.wait_until("the query", |terminal| has_written(terminal, QUERY)).press("Ctrl-C");
    terminal.wait_until("the exit", |terminal| has_written(terminal, "\x1b[?1049l"));
    terminal.send("\x1b[?15u\x1b[?62;c");
    let was_in_time = started.elapsed() < Duration::from_millis(500);
    let screen = terminal.wait_for("ended 0").send("\n").wait_for("]0").screen();
    was_in_time.then_some(screen)
}

#[test]
fn a_late_reply_does_not_reach_the_shell() {
    let screen = (0..50).find_map(|_| shell_after_a_late_reply(&Home::new())).unwrap();
    assert!(screen.contains("got[]0"), "{screen}");
}
