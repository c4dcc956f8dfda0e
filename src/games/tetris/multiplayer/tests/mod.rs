mod friends;
mod records;
mod referee;
mod two_players;

use serde_json::Value;

use super::state::MatchSetup;
use crate::app::testing::Arcade;

const COUNTDOWN: u64 = 3000;

fn setup(players: usize, first_to: u32) -> MatchSetup {
    let names = ["Ana", "Ben", "Cleo", "Dev"][..players].iter().map(|&name| name.into()).collect();
    MatchSetup { first_to, seed: 1, seed_was_chosen: false, names, seat: Some(0) }
}

/// Exports the match whose results are on the screen, and returns its record.
fn exported(arcade: &mut Arcade, mode: &str) -> Value {
    arcade.click_text("Export").wait_for("Exported");
    serde_json::from_str::<Value>(&arcade.read(&format!("tetris-{mode}-1.replay"))).unwrap()["record"].take()
}

/// The inputs of one well in a record.
fn inputs(record: &Value, game: usize, seat: usize) -> &str {
    record["games"][game][seat]["inputs"].as_str().unwrap()
}
