//! A terminal that has stopped reading, as after Ctrl-S, holds up nothing but the picture.

use rustix::process::Signal;

use crate::support::{Home, Terminal};

const AFTER_TWO_GUESSES: &str = "c _ o c o _ _ _ _";

/// The first guess's frame cannot be written, so a program that waits for it never sees the second.
fn two_guesses_while_stalled(home: &Home) -> Terminal {
    let mut terminal = home.play("hangman --word crocodile");
    terminal.wait_for("Attempts").wait_until("the first save", |_| home.saves("hangman").len() == 1);
    terminal.stop_output();
    for guess in ["c", "o"] {
        let before = home.saves("hangman");
        terminal.press(guess).wait_until("the guess to be saved", |_| home.saves("hangman") != before);
    }
    assert!(!terminal.shows("c _"));
    terminal
}

#[test]
fn moves_are_saved_and_a_signal_ends_the_process() {
    let home = Home::new();
    let mut terminal = two_guesses_while_stalled(&home);
    assert!(terminal.signal(Signal::TERM).exit_status().signal().is_some());
    assert!(!terminal.left_behind().contains(&"raw mode"));
    home.play("hangman").wait_for(AFTER_TWO_GUESSES);
}

#[test]
fn the_screen_catches_up_without_another_key() {
    let home = Home::new();
    home.write("settings.toml", "effects = false\n");
    two_guesses_while_stalled(&home).restart_output().wait_for(AFTER_TWO_GUESSES);
}

#[test]
fn quitting_saves_at_once_and_restores_the_terminal_when_it_reads_again() {
    let home = Home::new();
    let mut terminal = two_guesses_while_stalled(&home);
    let before = home.saves("hangman");
    terminal.press("d Ctrl-C").wait_until("the last save", |_| home.saves("hangman") != before);
    assert!(terminal.restart_output().exit_status().success());
    assert_eq!(terminal.left_behind(), [""; 0]);
}
