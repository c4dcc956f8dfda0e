mod referee;
mod screen;
mod simulation;

use crate::app::testing::{Arcade, Friends};

const ANA: usize = 0;
const BEN: usize = 1;
const CLEO: usize = 2;

/// Types a move or a command on the `:` line, and delivers it.
fn enter<'a>(friends: &'a mut Friends, who: usize, line: &str) -> &'a mut Friends {
    friends[who].press(":").type_text(line).press("Enter");
    friends.settle()
}

/// The game as this side would export it, with every clock time.
fn pgn_of(arcade: &mut Arcade) -> String {
    arcade.press(":").type_text("save game.pgn").press("Enter").collect_answers();
    assert!(arcade.home().join("game.pgn").exists(), "nothing was saved in\n{}", arcade.screen());
    let pgn = arcade.read("game.pgn");
    std::fs::remove_file(arcade.home().join("game.pgn")).unwrap();
    pgn
}

/// Starts the arcade again, and agrees to reconnect.
fn rejoin(arcade: &mut Arcade) {
    arcade.start("chess").expect("Reconnect").press("Enter");
}
