//! How the mock answers each request, but for those within a game.

use std::net::TcpStream;
use std::time::Instant;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::game::otto;
use super::http::NDJSON;
use super::{Answer, Game, Lichess, Request, Stream, Terms};

const PAST_GAMES: usize = 120;
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// `Ok` if the answer has been sent, with its stream if it is one. `Err` is an answer to send, whatever its status.
pub type Route = Result<Option<Stream>, Answer>;

impl Lichess {
    /// Returns the stream, if the answer is one.
    pub(super) fn answer(&mut self, request: &Request, socket: &TcpStream) -> Option<Stream> {
        self.requests.push(request.clone());
        self.expire_challenges(Instant::now());
        let fault = self.faults.iter().position(|(path, _)| request.path.ends_with(path));
        let route = match fault {
            Some(fault) => Err(self.faults.remove(fault).1),
            None => self.route(request, socket),
        };
        route.map_err(|answer| answer.send(request, socket)).ok().flatten()
    }

    fn route(&mut self, request: &Request, socket: &TcpStream) -> Route {
        let path: Vec<_> = request.path.split('/').skip(1).collect();
        let is_named = request.headers.get("user-agent").is_some_and(|agent| agent.starts_with("arcade/"));
        let open = || Stream::open(request, socket, NDJSON);
        Err(match (&*request.method, &path[..]) {
            ("GET", ["oauth"]) => self.authorize(request),
            _ if !is_named => Answer::html(404),
            ("POST", _) if !request.headers.contains_key("content-length") => Answer::html(411),
            ("POST", ["api", "token"]) => self.grant(request),
            ("POST", ["api", "token", "test"]) => {
                let facts = self
                    .tokens
                    .get(&request.body)
                    .map(|scopes| json!({"userId": "mira", "scopes": scopes, "expires": null}));
                Answer::json(200, json!({&request.body: facts}))
            }
            ("GET", ["api", "puzzle", "daily"]) => Answer::json(200, daily_puzzle()),
            ("GET", ["api", "tv", _, "feed"]) => return Ok(Some(self.tv.insert(tv(open())).clone())),
            ("GET", ["api", "games", "user", user]) => return self.export(user, request, socket),
            ("DELETE", ["api", "token"]) => {
                self.tokens.remove(&self.token(request, None)?);
                Answer::text(204, "")
            }
            ("GET", ["api", "account"]) => self.token(request, None).map(|_| Answer::json(200, account()))?,
            ("GET", ["api", "account", "playing"]) => {
                let games: Vec<_> =
                    self.token(request, None).map(|_| self.in_progress().map(Game::summary).collect())?;
                Answer::json(200, json!({"nowPlaying": games, "nbMyTurn": 1}))
            }
            _ => {
                return self
                    .token(request, Some("board:play"))
                    .and_then(|_| self.route_playing(request, &path, socket));
            }
        })
    }

    fn route_playing(&mut self, request: &Request, path: &[&str], socket: &TcpStream) -> Route {
        let open = || Stream::open(request, socket, NDJSON);
        Err(match (&*request.method, path) {
            ("GET", ["api", "stream", "event"]) => return Ok(Some(self.open_events(open()))),
            (_, ["api", "board", "game", rest @ ..]) => return self.route_in_game(request, rest, socket),
            ("POST", ["api", "board", "seek"]) => match terms(request) {
                terms if terms.days.is_some() => Answer::json(200, json!({"id": self.new_id()})),
                terms if ["bullet", "blitz"].contains(&terms.speed()) => {
                    Answer::bad_form("Invalid time control")
                }
                terms => return Ok(Some(self.seek.insert((terms, open())).1.clone())),
            },
            ("POST", ["api", "challenge", "ai"]) => {
                let opponent = json!({"aiLevel": request.number("level").unwrap() as u8});
                let id = self.start_game(Terms { opponent, ..terms(request) }, "");
                let summary = self.game().summary();
                let mut game = json!({"id": id, "source": "ai", "turns": 0, "player": "white"});
                ["fullId", "variant", "speed", "perf", "rated", "fen", "status"]
                    .iter()
                    .for_each(|&key| game[key] = summary[key].clone());
                Answer::json(201, game)
            }
            ("POST", ["api", "challenge", name]) if !name.eq_ignore_ascii_case("otto") => {
                Answer::error(400, &format!("{name} does not accept challenges."))
            }
            ("POST", ["api", "challenge", _]) => {
                let stream = request.field("keepAliveStream").map(|_| open());
                let challenge = self.add_challenge(terms(request), false, stream.clone());
                return stream.map(Some).ok_or(Answer::json(200, challenge));
            }
            ("POST", ["api", "challenge", id, verb]) => {
                let index = self.challenges.iter().position(|challenge| challenge.id == *id);
                let done = [("accept", "accepted"), ("decline", "declined"), ("cancel", "canceled")];
                let done = done.into_iter().find(|(known, _)| known == verb).ok_or(Answer::html(404))?.1;
                self.end_challenge(index.ok_or(Answer::error(404, "Not found."))?, done);
                Answer::ok()
            }
            _ => Answer::html(404),
        })
    }

    fn token(&self, request: &Request, scope: Option<&str>) -> Result<String, Answer> {
        let header = request.headers.get("authorization").and_then(|header| header.strip_prefix("Bearer "));
        let token = header.ok_or(Answer::error(401, "Missing authorization header"))?;
        let scopes = self.tokens.get(token).ok_or(Answer::error(401, "No such token"))?;
        scope
            .is_none_or(|scope| scopes == scope)
            .then(|| token.into())
            .ok_or(Answer::error(403, "Missing scope"))
    }

    /// Mira says yes. The answer's text is where her browser is sent.
    fn authorize(&mut self, request: &Request) -> Answer {
        let (query, code) = (&request.query, format!("liu_{}", self.new_id()));
        assert_eq!([&query["response_type"], &query["code_challenge_method"]], ["code", "S256"]);
        self.codes.insert(code.clone(), query.clone());
        Answer::text(200, &format!("{}?code={code}&state={}", query["redirect_uri"], query["state"]))
    }

    fn grant(&mut self, request: &Request) -> Answer {
        let field = |name| request.field(name).unwrap_or_default();
        let hash = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(field("code_verifier")));
        let granted = self.codes.remove(&field("code")).filter(|asked| {
            let is_same = ["redirect_uri", "client_id"].into_iter().all(|name| asked[name] == field(name));
            is_same && asked["code_challenge"] == hash && field("code_verifier").len() >= 43
        });
        let Some(asked) = granted.filter(|_| field("grant_type") == "authorization_code") else {
            return Answer::json(
                400,
                json!({"error": "invalid_grant", "error_description": "authorization code expired"}),
            );
        };
        let token = format!("lio_{}", self.new_id());
        self.tokens.insert(token.clone(), asked["scope"].clone());
        Answer::json(200, json!({"token_type": "Bearer", "access_token": token, "expires_in": 31_536_000}))
    }

    fn in_progress(&self) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(|game| game.status == "started")
    }

    fn open_events(&mut self, stream: Stream) -> Stream {
        self.events.replace(stream.clone()).iter().for_each(Stream::close);
        stream.send_novelty();
        self.in_progress().for_each(|game| self.tell(json!({"type": "gameStart", "game": game.summary()})));
        for challenge in &self.challenges {
            self.tell(json!({"type": "challenge", "challenge": challenge.terms.challenge(&challenge.id, challenge.is_incoming)}));
        }
        stream
    }

    fn export(&self, user: &str, request: &Request, socket: &TcpStream) -> Route {
        if !user.eq_ignore_ascii_case("mira") {
            return Err(Answer::html(404));
        }
        let stream = Stream::open(request, socket, "application/x-chess-pgn");
        let count = request.query.get("max").map_or(PAST_GAMES, |max| max.parse().unwrap()).min(PAST_GAMES);
        for number in 0..count {
            let game = format!(
                "[Event \"Rated rapid game\"]\n[White \"Žarko{number}\"]\n[Black \"Mira\"]\n[Result \"0-1\"]\n\n\
                 1. f3 {{ [%clk 0:10:00] }} 1... e5 2. g4 Qh4# 0-1\n\n\n"
            );
            let (start, end) = game.as_bytes().split_at(game.find('Ž').unwrap() + 1);
            stream.send(&[start]);
            if self.export_cut == Some(number) {
                stream.cut();
            }
            stream.send(&[end]);
        }
        stream.close();
        Ok(Some(stream))
    }
}

fn terms(request: &Request) -> Terms {
    let limit = request.number("time").map(|minutes| minutes * 60.0).or(request.number("clock.limit"));
    let increment = request.number("increment").or(request.number("clock.increment"));
    Terms {
        colour: if request.field("color").as_deref() == Some("black") { "black" } else { "white" },
        opponent: otto(),
        variant: request.field("variant").unwrap_or("standard".into()),
        fen: request.field("fen"),
        clock: limit.zip(increment).map(|(limit, increment)| (limit as u64, increment as u64)),
        days: request.number("days").map(|days| days as u64),
        rated: request.field("rated").as_deref() == Some("true"),
    }
}

fn account() -> Value {
    let perf = |rating, is_provisional| json!({"games": 12, "rating": rating, "rd": 130, "prog": 14, "prov": is_provisional});
    let perfs =
        json!({"blitz": perf(1391, false), "rapid": perf(1480, true), "storm": {"runs": 2, "score": 9}});
    json!({"id": "mira", "username": "Mira", "url": "https://mock.invalid/@/Mira", "perfs": perfs})
}

fn tv(stream: Stream) -> Stream {
    let player = |colour, name: &str, rating| json!({"color": colour, "user": {"id": name.to_lowercase(), "name": name, "title": "GM"}, "rating": rating, "seconds": 180});
    let players = [player("white", "Ada", 2890), player("black", "Ben", 2815)];
    stream.send_novelty();
    stream.send_line(json!({"t": "featured", "d": {"id": "Tt6vGg3b", "orientation": "white", "players": players, "fen": START}}));
    stream
}

fn daily_puzzle() -> Value {
    let player = |colour, name: &str| json!({"color": colour, "id": name.to_lowercase(), "name": name, "rating": 1500});
    json!({
        "game": {
            "id": "Pp0oIi9u", "perf": {"key": "blitz", "name": "Blitz"}, "rated": true, "clock": "5+3",
            "players": [player("white", "Ada"), player("black", "Ben")], "pgn": "e4 e5 Bc4 Nc6 Qh5 Nf6",
        },
        "puzzle": {"id": "a1B2c", "rating": 620, "plays": 310, "initialPly": 5, "solution": ["h5f7"], "themes": ["mateIn1"]},
    })
}
