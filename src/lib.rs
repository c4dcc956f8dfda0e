//! Tetris, jigsaw, chess and hangman for the terminal.
#![cfg_attr(not(feature = "online"), expect(dead_code, reason = "some shared code serves only Lichess"))]

mod app;
#[doc(hidden)]
pub mod bench;
mod cli;
mod files;
mod game;
mod games;
mod net;
mod platform;
mod rng;
mod store;
mod terminal;
mod text;
mod ui;

/// Hangman's rules, with no terminal: a [`Game`](hangman::Game), and the commands that a player types.
///
/// ```
/// use arcade::hangman::{Command, Game};
///
/// let mut game = Game::new("otter", 8)?;
/// for line in ["try letter t", "t w otter"] {
///     match line.parse()? {
///         Command::TryLetter(letter) => assert!(game.guess_letter(letter)?),
///         Command::TryWord(word) => assert!(game.guess_word(&word)?),
///         Command::Info | Command::Help | Command::Quit => {}
///     }
/// }
/// assert!(game.is_over());
/// # Ok::<(), arcade::hangman::GameError>(())
/// ```
pub mod hangman {
    pub use crate::games::hangman::rules::{Command, Game, GameError};
}

/// Runs the arcade with this process's arguments and returns its exit code.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
