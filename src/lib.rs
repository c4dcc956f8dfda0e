//! Tetris, jigsaw, chess and hangman for the terminal.

mod app;
mod cli;
mod dice;
mod files;
mod game;
mod games;
mod store;
mod terminal;
mod ui;

/// Runs the arcade with this process's arguments and returns its exit code.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
