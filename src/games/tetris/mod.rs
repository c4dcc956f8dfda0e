//! Tetris.
