//! Tetris, jigsaw, chess and hangman for the terminal.

mod dice;
mod files;
mod game;
mod games;
mod ui;

/// Runs the arcade with this process's arguments and returns its exit code.
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
