//! The screens on a fake web, with simulated time. `tests/product/lichess` has the real binary and real sockets.

mod fair_play;
mod random;
mod screens;
mod waiting;

use std::sync::Arc;

use serde_json::{Value, json};

use crate::app::testing::Arcade;
use crate::platform::FakePlatform;
use crate::platform::web::HttpEvent;

const EVENTS: &str = "/api/stream/event";
const GAME: &str = "/api/board/game/stream/aB3dE6gH";
/// White's knight is attacked, in an opening that has a name.
const OPENING: &str = "e2e4 e7e5 g1f3 b8c6 f3e5 d7d6";

struct Site {
    arcade: Arcade,
    platform: Arc<FakePlatform>,
}

fn state(moves: &str) -> Value {
    json!({"type": "gameState", "moves": moves, "wtime": 600_000, "btime": 540_000, "status": "started"})
}

fn full(moves: &str) -> Value {
    json!({
        "type": "gameFull", "id": "aB3dE6gH", "variant": {"key": "standard", "name": "Standard"}, "speed": "rapid",
        "rated": true, "white": {"id": "mira", "name": "Mira", "rating": 1480}, "initialFen": "startpos",
        "black": {"id": "otto", "name": "Otto", "rating": 1512}, "clock": {"initial": 600_000, "increment": 5000},
        "state": state(moves),
    })
}

fn challenge() -> Value {
    let clock = json!({"type": "clock", "limit": 300, "increment": 3});
    let otto = json!({"id": "otto", "name": "Otto", "rating": 1512});
    json!({"type": "challenge", "challenge": {"id": "Qw4rTy7u", "challenger": otto, "timeControl": clock, "color": "white"}})
}

fn game_event(kind: &str, speed: &str) -> Value {
    let opponent = json!({"id": "otto", "username": "Otto", "rating": 1512});
    json!({"type": kind, "game": {"gameId": "aB3dE6gH", "speed": speed, "isMyTurn": true, "opponent": opponent}})
}

impl Site {
    fn closed(token: Option<&str>) -> Self {
        let mut platform = FakePlatform::default();
        platform.web.variables.insert("ARCADE_LICHESS_URL", "https://lichess.test".into());
        platform.web.variables.extend(token.map(|token| ("LICHESS_TOKEN", token.into())));
        let (platform, mut arcade) = (Arc::new(platform), Arcade::closed());
        arcade.platform = platform.clone();
        Self { arcade, platform }
    }

    /// The page, logged in and with its event stream open.
    fn page() -> Self {
        Self::closed(Some("lip_test")).logging_in()
    }

    fn logging_in(mut self) -> Self {
        self.arcade.start("chess --mode lichess");
        let perfs = json!({"blitz": {"rating": 1391}, "rapid": {"rating": 1480, "prov": true}});
        self.answer("/api/account", 200, json!({"id": "mira", "username": "Mira", "perfs": perfs}));
        self.send(EVENTS, HttpEvent::Status(200));
        self
    }

    fn game(moves: &str) -> Self {
        Self::page().starting_a_game(moves)
    }

    fn starting_a_game(mut self, moves: &str) -> Self {
        self.line(EVENTS, game_event("gameStart", "rapid"));
        self.send(GAME, HttpEvent::Status(200));
        self.line(GAME, full(moves));
        if !moves.is_empty() {
            self.answer("/chat", 200, json!([]));
        }
        self
    }

    #[track_caller]
    fn send(&mut self, path: &str, event: HttpEvent) -> &mut Arcade {
        self.arcade.collect_answers();
        self.platform.web.send(path, event);
        self.arcade.collect_answers();
        &mut self.arcade
    }

    #[track_caller]
    fn line(&mut self, path: &str, line: Value) -> &mut Arcade {
        self.send(path, HttpEvent::Chunk(format!("{line}\n").as_bytes()))
    }

    #[track_caller]
    fn answer(&mut self, path: &str, status: u16, body: Value) -> &mut Arcade {
        self.send(path, HttpEvent::Status(status));
        self.line(path, body);
        self.send(path, HttpEvent::Finished)
    }

    fn requests(&mut self, path: &str) -> usize {
        self.arcade.collect_answers();
        self.platform.web.requests(path).len()
    }

    /// Lets time pass, with empty lines on those of `streams` that are open.
    fn wait(&mut self, seconds: u64, streams: &[&str]) -> &mut Arcade {
        for _ in 0..seconds {
            self.arcade.wait(1000).collect_answers();
            for path in streams {
                if self.platform.web.is_open(path) {
                    self.send(path, HttpEvent::Chunk(b"\n"));
                }
            }
        }
        &mut self.arcade
    }
}
