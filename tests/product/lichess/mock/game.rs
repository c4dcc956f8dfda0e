//! A game as the mock keeps it. Its rules are cozy-chess's, not the arcade's.

use cozy_chess::util::{display_uci_move, parse_uci_move};
use cozy_chess::{Board, Color, GameStatus, Move};
use serde_json::{Map, Value, json};

use super::http::Stream;

const UNLIMITED: u64 = 2_147_483_647;
const STATUS_IDS: [(&str, u8); 7] = [
    ("started", 20),
    ("aborted", 25),
    ("mate", 30),
    ("resign", 31),
    ("timeout", 33),
    ("draw", 34),
    ("outoftime", 35),
];

pub fn mira() -> Value {
    json!({"id": "mira", "name": "Mira", "title": null, "rating": 1480, "provisional": true})
}

pub fn otto() -> Value {
    json!({"id": "otto", "name": "Otto", "rating": 1512})
}

#[derive(Clone)]
pub struct Terms {
    /// Mira's.
    pub colour: &'static str,
    pub opponent: Value,
    pub variant: String,
    pub fen: Option<String>,
    /// In seconds.
    pub clock: Option<(u64, u64)>,
    pub days: Option<u64>,
    pub rated: bool,
}

impl Default for Terms {
    fn default() -> Self {
        let (variant, clock) = ("standard".into(), Some((600, 5)));
        Self { colour: "white", opponent: otto(), variant, fen: None, clock, days: None, rated: false }
    }
}

impl Terms {
    pub fn speed(&self) -> &'static str {
        match self.clock.map(|(initial, increment)| initial + 40 * increment) {
            Some(..180) => "bullet",
            Some(..480) => "blitz",
            Some(..1500) => "rapid",
            Some(_) => "classical",
            None => "correspondence",
        }
    }

    fn variant_json(&self) -> Value {
        let names = [("chess960", "Chess960"), ("fromPosition", "From Position"), ("atomic", "Atomic")];
        let name = names.iter().find(|(key, _)| *key == self.variant).map_or("Standard", |(_, name)| name);
        json!({"key": self.variant, "name": name, "short": &name[..3]})
    }

    pub fn challenge(&self, id: &str, is_incoming: bool) -> Value {
        let other = if self.colour == "white" { "black" } else { "white" };
        let (challenger, challenged, colour) = if is_incoming {
            (&self.opponent, &mira(), other)
        } else {
            (&mira(), &self.opponent, self.colour)
        };
        let user = |user: &Value| json!({"id": user["id"], "name": user["name"], "rating": user["rating"]});
        let time_control = match (self.clock, self.days) {
            (Some((limit, increment)), _) => json!({"type": "clock", "limit": limit, "increment": increment}),
            (_, Some(days)) => json!({"type": "correspondence", "daysPerTurn": days}),
            _ => json!({"type": "unlimited"}),
        };
        json!({
            "id": id, "url": format!("https://mock.invalid/{id}"), "status": "created",
            "challenger": user(challenger), "destUser": user(challenged), "variant": self.variant_json(),
            "rated": self.rated, "speed": self.speed(), "timeControl": time_control, "color": colour,
            "finalColor": colour, "perf": {"icon": "x", "name": "Mock"},
        })
    }
}

pub struct Game {
    pub id: String,
    pub terms: Terms,
    /// One more than there are moves.
    boards: Vec<Board>,
    pub moves: Vec<String>,
    pub status: &'static str,
    pub winner: Option<&'static str>,
    /// White's and Black's, in milliseconds.
    pub times: [u64; 2],
    /// Such as `bdraw`.
    pub offers: Vec<String>,
    pub chat: Vec<Value>,
    pub is_opponent_gone: bool,
    pub stream: Option<Stream>,
}

impl Game {
    pub fn new(id: String, mut terms: Terms) -> Self {
        if terms.variant == "chess960" {
            terms.fen.get_or_insert("rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1".into());
        }
        // cozy-chess takes KQkq only for rooks in the corners beside a king on the e-file.
        let shredder =
            |fen: &str| Board::from_fen(&fen.replace("KQkq", "HAha"), true).or_else(|_| fen.parse());
        let boards = vec![terms.fen.as_deref().map_or_else(Board::startpos, |fen| shredder(fen).unwrap())];
        let time =
            terms.clock.map(|(initial, _)| initial * 1000).or(terms.days.map(|days| days * 86_400_000));
        let (moves, offers, chat) = Default::default();
        let (times, status) = ([time.unwrap_or(UNLIMITED); 2], "started");
        Self {
            id,
            terms,
            boards,
            moves,
            status,
            winner: None,
            times,
            offers,
            chat,
            is_opponent_gone: false,
            stream: None,
        }
    }

    fn board(&self) -> &Board {
        self.boards.last().unwrap()
    }

    pub fn turn(&self) -> &'static str {
        if self.board().side_to_move() == Color::White { "white" } else { "black" }
    }

    pub fn opponents_colour(&self) -> &'static str {
        if self.terms.colour == "white" { "black" } else { "white" }
    }

    pub fn is_threefold(&self) -> bool {
        self.boards.iter().filter(|board| board.same_position(self.board())).count() >= 3
    }

    /// Castling is the king's two squares in standard chess, and king onto rook otherwise. Returns whether the
    /// move was legal. Only mate ends the game by itself.
    pub fn play(&mut self, uci: &str) -> bool {
        let (mut board, is_standard) = (self.board().clone(), self.terms.variant == "standard");
        let played: Option<Move> =
            if is_standard { parse_uci_move(&board, uci).ok() } else { uci.parse().ok() };
        let Some(played) = played.filter(|&played| board.is_legal(played)) else { return false };
        self.moves.push(if is_standard {
            display_uci_move(&board, played).to_string()
        } else {
            played.to_string()
        });
        let mover = self.turn();
        self.offers.retain(|offer| *offer == format!("{}draw", &mover[..1]));
        board.play(played);
        if board.status() == GameStatus::Won {
            (self.status, self.winner) = ("mate", Some(mover));
        }
        self.boards.push(board);
        true
    }

    pub fn take_back(&mut self, plies: usize) {
        self.moves.truncate(self.moves.len() - plies);
        self.boards.truncate(self.moves.len() + 1);
        self.offers.clear();
    }

    pub fn state(&self) -> Value {
        let increment = self.terms.clock.map_or(0, |(_, increment)| increment * 1000);
        let mut state = json!({
            "type": "gameState", "moves": self.moves.join(" "), "wtime": self.times[0], "btime": self.times[1],
            "winc": increment, "binc": increment, "status": self.status,
        });
        let is_awaited = self.moves.len() < 2 && self.terms.clock.is_some() && self.status == "started";
        state["expiration"] = is_awaited.then(|| json!({"idleMillis": 800, "millisToMove": 30_000})).into();
        state["winner"] = self.winner.into();
        self.offers.iter().for_each(|offer| state[offer] = true.into());
        without_nulls(state)
    }

    pub fn full(&self) -> Value {
        let terms = &self.terms;
        without_nulls(json!({
            "type": "gameFull", "id": self.id, "variant": terms.variant_json(), "speed": terms.speed(),
            "perf": {"name": "Mock"}, "rated": terms.rated, "createdAt": 1_790_000_000_000u64,
            terms.colour: mira(), self.opponents_colour(): terms.opponent,
            "initialFen": terms.fen.as_deref().unwrap_or("startpos"), "daysPerTurn": terms.days, "state": self.state(),
            "clock": terms.clock.map(|(initial, increment)| json!({"initial": initial * 1000, "increment": increment * 1000})),
        }))
    }

    pub fn summary(&self) -> Value {
        let (terms, them) = (&self.terms, &self.terms.opponent);
        let opponent = match &them["aiLevel"] {
            Value::Null if them["id"].is_null() => json!({"id": null, "username": "Anonymous"}),
            Value::Null => json!({"id": them["id"], "username": them["name"], "rating": them["rating"]}),
            level => json!({"id": null, "username": format!("Stockfish level {level}"), "ai": level}),
        };
        let status_id = STATUS_IDS.iter().find(|(name, _)| *name == self.status).unwrap().1;
        let rating_change =
            self.winner.filter(|_| terms.rated).map(|winner| if winner == terms.colour { 21 } else { -19 });
        without_nulls(json!({
            "gameId": self.id, "fullId": format!("{}w9Zq", self.id), "id": self.id, "color": terms.colour,
            "fen": self.board().to_string(), "lastMove": self.moves.last().map_or("", |last| last),
            "isMyTurn": self.turn() == terms.colour, "hasMoved": self.moves.len() > 1, "rated": terms.rated,
            "secondsLeft": (self.times[0] != UNLIMITED).then_some(self.times[0] / 1000), "speed": terms.speed(),
            "perf": terms.speed(), "source": "friend", "variant": terms.variant_json(), "opponent": opponent,
            "status": {"id": status_id, "name": self.status}, "winner": self.winner, "ratingDiff": rating_change,
            "compat": {"bot": false, "board": terms.speed() != "bullet"},
        }))
    }

    pub fn send(&self, line: Value) {
        self.stream.iter().for_each(|stream| stream.send_line(line.clone()));
    }

    pub fn say(&mut self, user: &str, text: &str) {
        self.chat.push(json!({"user": user, "text": text}));
        self.send(json!({"type": "chatLine", "room": "player", "username": user, "text": text}));
    }
}

fn without_nulls(object: Value) -> Value {
    let fields = object.as_object().unwrap().clone();
    fields.into_iter().filter(|(_, value)| !value.is_null()).collect::<Map<_, _>>().into()
}
