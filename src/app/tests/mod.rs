//! The app with its real games, driven by keys and clicks.

mod colours;
mod every_game;
#[cfg(feature = "online")]
mod friends;
mod host_crashes;
mod keyboards;
mod pages;
mod references;
mod samples;
mod saving;
mod settings;
mod today;

use super::testing::Arcade;

/// Drops pieces until the well is full, and waits until the results listen.
fn lose_at_tetris(arcade: &mut Arcade) -> &mut Arcade {
    while !arcade.shows("New game") {
        arcade.press("Enter").wait(100);
    }
    arcade.wait(2000)
}

/// Ends a game of Classic jigsaw after one piece.
fn place_one_piece_and_end(arcade: &mut Arcade) -> &mut Arcade {
    arcade.press("Up Enter").wait(1000).press("e").expect("New game")
}
