mod evil;
mod library;
mod round;

use super::{Move, Round};

/// Guesses each of `letters`, which must all be accepted.
fn guess_all(round: &mut Round, letters: &str) {
    for letter in letters.chars() {
        round.play(&Move::Letter(letter)).unwrap();
    }
}

fn mask(round: &Round) -> String {
    round.slots().map(|slot| slot.masked()).collect()
}
