//! The list of games.

mod chess;
pub mod hangman;
mod jigsaw;
mod tetris;

use crate::game::Game;

/// In the order of the menu.
pub static ALL: &[&dyn Game] = &[&tetris::Tetris, &jigsaw::Jigsaw, &chess::Chess, &hangman::Hangman];
