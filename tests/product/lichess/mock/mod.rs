//! A mock of Lichess on loopback, with the real one's habits and faults. Mira is the player, and the test is
//! everyone else. The benchmark uses it too.

mod board_api;
mod game;
mod http;
mod routes;

use std::collections::HashMap;
use std::io::{BufRead, BufReader, ErrorKind};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

pub use self::game::{Game, Terms};
pub use self::http::{Answer, Request, Stream, fields};

pub const TOKEN: &str = "lip_madeUpToken0001";
pub const TOKEN_WITHOUT_SCOPE: &str = "lip_madeUpToken0002";
/// By correspondence, and in progress from the start.
pub const OLD_GAME: &str = "Old0Game";

const KEEP_ALIVE_INTERVAL: Duration = Duration::from_secs(3);
const CHALLENGE_LIFE: Duration = Duration::from_secs(20);

pub struct Challenge {
    pub id: String,
    pub terms: Terms,
    is_incoming: bool,
    made_at: Instant,
    /// It keeps the challenge alive.
    stream: Option<Stream>,
}

#[derive(Default)]
pub struct Lichess {
    /// Each with its scopes.
    pub tokens: HashMap<String, String>,
    /// The queries of the log-ins that were granted, by their codes.
    codes: HashMap<String, HashMap<String, String>>,
    pub requests: Vec<Request>,
    /// Each replaces the answer to the next request whose path ends so.
    pub faults: Vec<(&'static str, Answer)>,
    pub events: Option<Stream>,
    pub tv: Option<Stream>,
    pub seek: Option<(Terms, Stream)>,
    pub challenges: Vec<Challenge>,
    pub games: Vec<Game>,
    /// Whether an offer of a draw or a takeback gets its 200 and is then dropped.
    pub drops_offers: bool,
    /// After this many past games, their stream is cut.
    pub export_cut: Option<usize>,
    ids: usize,
}

pub struct Mock {
    pub url: String,
    lichess: Arc<Mutex<Lichess>>,
}

impl Mock {
    pub fn start() -> Self {
        let tokens = [(TOKEN, "board:play"), (TOKEN_WITHOUT_SCOPE, "puzzle:read")];
        let opponent = json!({"id": "vera", "name": "Vera", "rating": 1700});
        let mut old =
            Game::new(OLD_GAME.into(), Terms { clock: None, days: Some(3), opponent, ..Terms::default() });
        assert!(["d2d4", "d7d5"].iter().all(|uci| old.play(uci)));
        let tokens = tokens.map(|(token, scopes)| (token.into(), scopes.into())).into();
        let lichess = Arc::new(Mutex::new(Lichess { tokens, games: vec![old], ..Lichess::default() }));
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), lichess: Arc::clone(&lichess) };
        thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                let lichess = Arc::clone(&lichess);
                thread::spawn(move || serve(&socket, &lichess));
            }
        });
        mock
    }

    pub fn lichess(&self) -> MutexGuard<'_, Lichess> {
        self.lichess.lock().unwrap()
    }
}

fn serve(socket: &TcpStream, lichess: &Mutex<Lichess>) {
    socket.set_nodelay(true).unwrap();
    let mut input = BufReader::new(socket);
    while let Some(request) = Request::read(&mut input) {
        let Some(stream) = lichess.lock().unwrap().answer(&request, socket) else { continue };
        let _ = socket.set_read_timeout(Some(KEEP_ALIVE_INTERVAL));
        while input.fill_buf().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
            if !request.path.starts_with("/api/challenge") {
                stream.send(&[b"\n"]);
            }
        }
        return stream.cut();
    }
}

/// What the other players, and Mira in her browser, can do.
impl Lichess {
    /// The requests so far whose path ends so.
    pub fn asked(&self, path: &str) -> Vec<&Request> {
        self.requests.iter().filter(|request| request.path.ends_with(path)).collect()
    }

    pub fn is_listening(&self) -> bool {
        self.events.as_ref().is_some_and(Stream::is_open)
    }

    pub fn is_seeking(&self) -> bool {
        self.seek.as_ref().is_some_and(|(_, stream)| stream.is_open())
    }

    /// The latest.
    pub fn game(&mut self) -> &mut Game {
        self.games.last_mut().unwrap()
    }

    pub fn start_game(&mut self, terms: Terms, moves: &str) -> String {
        let id = self.new_id();
        self.start_game_as(&id, terms, moves);
        id
    }

    /// Takes the seek, even one that has just been cancelled.
    pub fn pair(&mut self, closes_the_seek_first: bool) {
        let (terms, stream) = self.seek.take().unwrap();
        if closes_the_seek_first {
            stream.close();
        }
        self.start_game(terms, "");
        stream.close();
    }

    pub fn challenge_mira(&mut self, terms: Terms) {
        self.add_challenge(terms, true, None);
    }

    /// Answers Mira's latest challenge.
    pub fn answer_challenge(&mut self, accepts: bool) {
        self.end_challenge(self.challenges.len() - 1, if accepts { "accepted" } else { "declined" });
    }

    /// Makes moves for either side of the latest game, and reports them in one state.
    pub fn play(&mut self, moves: &str) {
        self.change(|game| assert!(moves.split_whitespace().all(|uci| game.play(uci)), "{moves}"));
    }

    /// Changes the latest game, and reports that.
    pub fn change(&mut self, change: impl FnOnce(&mut Game)) {
        change(self.game());
        self.report(self.games.len() - 1);
    }

    fn report(&mut self, index: usize) {
        let game = &self.games[index];
        game.send(game.state());
        if game.status != "started" {
            game.stream.iter().for_each(Stream::close);
            self.tell(json!({"type": "gameFinish", "game": game.summary()}));
        }
    }

    fn tell(&self, event: serde_json::Value) {
        self.events.iter().for_each(|events| events.send_line(event.clone()));
    }

    fn new_id(&mut self) -> String {
        self.ids += 1;
        format!("Game{:04}", self.ids)
    }

    fn start_game_as(&mut self, id: &str, terms: Terms, moves: &str) {
        let mut game = Game::new(id.into(), terms);
        assert!(moves.split_whitespace().all(|uci| game.play(uci)), "{moves}");
        self.tell(json!({"type": "gameStart", "game": game.summary()}));
        self.games.push(game);
    }

    fn add_challenge(
        &mut self,
        terms: Terms,
        is_incoming: bool,
        stream: Option<Stream>,
    ) -> serde_json::Value {
        let id = self.new_id();
        let challenge = terms.challenge(&id, is_incoming);
        stream.iter().for_each(|stream| stream.send_line(challenge.clone()));
        self.tell(
            json!({"type": "challenge", "challenge": challenge, "compat": {"bot": false, "board": true}}),
        );
        self.challenges.push(Challenge { id, terms, is_incoming, made_at: Instant::now(), stream });
        challenge
    }

    fn end_challenge(&mut self, index: usize, done: &str) {
        let Challenge { id, terms, is_incoming, stream, .. } = self.challenges.remove(index);
        let mut challenge = terms.challenge(&id, is_incoming);
        challenge["status"] = done.into();
        match done {
            "accepted" => self.start_game_as(&id, terms, ""),
            "declined" => {
                (challenge["declineReason"], challenge["declineReasonKey"]) =
                    ("Not now.".into(), "later".into());
                self.tell(json!({"type": "challengeDeclined", "challenge": challenge}));
            }
            _ => self.tell(json!({"type": "challengeCanceled", "challenge": challenge})),
        }
        stream.iter().for_each(|stream| stream.send_line(json!({"done": done})));
        stream.iter().for_each(Stream::close);
    }

    /// Drops the challenges with a clock that are older than Lichess allows at `now`, unless they are kept alive.
    pub fn expire_challenges(&mut self, now: Instant) {
        self.challenges.retain(|challenge| {
            let is_kept =
                challenge.terms.clock.is_none() || challenge.stream.as_ref().is_some_and(Stream::is_open);
            is_kept || now < challenge.made_at + CHALLENGE_LIFE
        });
    }
}
