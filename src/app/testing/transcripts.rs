//! For games between friends whose record is a [`crate::game::Transcript`].

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use super::{Arcade, Friends};
use crate::game::{Context, Game};
use crate::rng::SeededRng;

impl Arcade {
    /// The log of the only game that has been finished here.
    pub fn finished_log(&mut self, game: &str) -> Vec<Value> {
        self.app().flush();
        let mut records = fs::read_dir(self.home().join(game).join("records")).unwrap();
        let replay: Value =
            serde_json::from_slice(&fs::read(records.next().unwrap().unwrap().path()).unwrap()).unwrap();
        replay["record"]["friends"]["log"].as_array().unwrap().clone()
    }

    /// A context with which to drive one of `game`'s screens directly.
    pub fn context_for(&mut self, game: &'static dyn Game) -> Context {
        self.app().context.game_context(game)
    }

    /// Runs `arcade replay` on a file of `tests/samples/`.
    pub fn replaying_sample(name: &str) -> Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name);
        Self::open(&format!("replay '{}'", path.display()))
    }
}

impl Friends {
    /// Sends a game's message in the first round, as a guest's altered program would.
    pub fn forge_message(&mut self, guest: usize, message: &Value) -> &mut Self {
        let frame = json!({"submit": {"round": 0, "number": 1_000_000, "message": message}});
        self[guest].network.forge(frame.to_string());
        self.settle()
    }

    /// For this many seconds, lets each player `act` while the delay changes and links are cut and mended.
    pub fn play_over_a_bad_network(
        &mut self,
        people: usize,
        seconds: u64,
        rng: &mut SeededRng,
        act: impl Fn(&mut Arcade, &mut SeededRng),
    ) {
        for second in 0..seconds {
            self.network.set_delay(Duration::from_millis(rng.below(400) as u64));
            match second % 12 {
                5 => self[rng.below(people)].network.set_cut(true),
                8 => (0..people).for_each(|who| self[who].network.set_cut(false)),
                _ => {}
            }
            (0..people).for_each(|who| act(&mut self[who], rng));
            self.wait(1000);
        }
        (0..people).for_each(|who| self[who].network.set_cut(false));
    }
}
