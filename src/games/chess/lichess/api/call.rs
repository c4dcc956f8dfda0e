//! Every request that the arcade makes.

use url::form_urlencoded;

use super::{Framing, GameTerms, Id, Opponent, Pace, Server, Token, UserName};
use crate::platform::web::{HttpRequest, Method};

/// Lichess refuses some requests from a program that does not name itself.
const USER_AGENT: &str = concat!("arcade/", env!("CARGO_PKG_VERSION"), " (chess for the terminal)");

const JSON: &str = "application/json";
const NDJSON: &str = "application/x-ndjson";
const PGN: &str = "application/x-chess-pgn";

type Fields = Vec<(&'static str, String)>;

#[derive(Clone)]
enum Body {
    Form(Fields),
    Text(String),
}

#[derive(Clone)]
pub struct Call {
    method: Method,
    path: String,
    query: Fields,
    body: Option<Body>,
    accepts: &'static str,
    /// Whether it is sent with the player's token, if there is one.
    is_authorized: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameAction {
    /// An offer with a move that repeats the position claims the draw.
    Move {
        uci: String,
        offers_draw: bool,
    },
    /// Offers or accepts; or declines.
    Draw(bool),
    Takeback(bool),
    Abort,
    Resign,
    /// These two are for when the opponent has left.
    ClaimVictory,
    ClaimDraw,
    Chat(String),
}

impl Call {
    fn new(method: Method, path: impl Into<String>) -> Self {
        Self { method, path: path.into(), query: Vec::new(), body: None, accepts: JSON, is_authorized: true }
    }

    fn stream(path: impl Into<String>) -> Self {
        Self { accepts: NDJSON, ..Self::new(Method::Get, path) }
    }

    fn post(path: impl Into<String>, form: Fields) -> Self {
        Self { body: (!form.is_empty()).then_some(Body::Form(form)), ..Self::new(Method::Post, path) }
    }

    fn anonymous(self) -> Self {
        Self { is_authorized: false, ..self }
    }

    pub fn obtain_token(form: Fields) -> Self {
        Self::post("api/token", form).anonymous()
    }

    pub fn test_token(token: &Token) -> Self {
        let body = Some(Body::Text(token.secret().into()));
        Self { body, ..Self::new(Method::Post, "api/token/test").anonymous() }
    }

    pub fn revoke_token() -> Self {
        Self::new(Method::Delete, "api/token")
    }

    pub fn account() -> Self {
        Self::new(Method::Get, "api/account")
    }

    pub fn games_in_progress() -> Self {
        Self { query: vec![("nb", "50".into())], ..Self::new(Method::Get, "api/account/playing") }
    }

    pub fn events() -> Self {
        Self::stream("api/stream/event")
    }

    pub fn game(id: &Id) -> Self {
        Self::stream(format!("api/board/game/stream/{id}"))
    }

    pub fn chat_so_far(id: &Id) -> Self {
        Self::new(Method::Get, format!("api/board/game/{id}/chat"))
    }

    pub fn in_game(id: &Id, action: GameAction) -> Self {
        let post = |path: &str, form| Self::post(format!("api/board/game/{id}/{path}"), form);
        let answer = |is_yes| if is_yes { "yes" } else { "no" };
        match action {
            GameAction::Move { uci, offers_draw } => {
                let query = offers_draw.then(|| ("offeringDraw", true.to_string())).into_iter().collect();
                Self { query, ..post(&format!("move/{uci}"), Vec::new()) }
            }
            GameAction::Draw(is_yes) => post(&format!("draw/{}", answer(is_yes)), Vec::new()),
            GameAction::Takeback(is_yes) => post(&format!("takeback/{}", answer(is_yes)), Vec::new()),
            GameAction::Abort => post("abort", Vec::new()),
            GameAction::Resign => post("resign", Vec::new()),
            GameAction::ClaimVictory => post("claim-victory", Vec::new()),
            GameAction::ClaimDraw => post("claim-draw", Vec::new()),
            GameAction::Chat(text) => post("chat", vec![("room", "player".into()), ("text", text)]),
        }
    }

    /// A seek or a challenge with a clock is a stream, and lasts as long as that is open.
    pub fn new_game(terms: &GameTerms) -> Self {
        let mut form = vec![("variant", terms.variant.key().into())];
        form.extend(terms.colour.map(|colour| ("color", colour.key().into())));
        form.extend(terms.start.clone().map(|fen| ("fen", fen)));
        match (terms.pace, &terms.opponent) {
            (Pace::Clock(clock), Opponent::Anyone) => form.extend([
                ("time", (clock.base().as_secs_f64() / 60.0).to_string()),
                ("increment", clock.increment().as_secs().to_string()),
            ]),
            (Pace::Clock(clock), _) => form.extend([
                ("clock.limit", clock.base().as_secs().to_string()),
                ("clock.increment", clock.increment().as_secs().to_string()),
            ]),
            (Pace::Days(days), _) => form.push(("days", days.to_string())),
            (Pace::Unlimited, _) => {}
        }
        let path = match &terms.opponent {
            Opponent::Computer(level) => {
                form.push(("level", level.to_string()));
                return Self::post("api/challenge/ai", form);
            }
            Opponent::Anyone => "api/board/seek".into(),
            Opponent::Player(name) => {
                form.extend(terms.pace.is_real_time().then(|| ("keepAliveStream", true.to_string())));
                format!("api/challenge/{name}")
            }
        };
        form.push(("rated", terms.is_rated.to_string()));
        Self { accepts: if terms.pace.is_real_time() { NDJSON } else { JSON }, ..Self::post(path, form) }
    }

    pub fn accept(id: &Id) -> Self {
        Self::post(format!("api/challenge/{id}/accept"), Vec::new())
    }

    pub fn decline(id: &Id, reason: &str) -> Self {
        Self::post(format!("api/challenge/{id}/decline"), vec![("reason", reason.into())])
    }

    pub fn cancel(id: &Id) -> Self {
        Self::post(format!("api/challenge/{id}/cancel"), Vec::new())
    }

    /// The newest first, as PGN.
    pub fn past_games(player: &UserName, max: Option<u32>) -> Self {
        let mut query: Fields = ["clocks", "evals", "opening"].map(|extra| (extra, true.to_string())).into();
        query.extend(max.map(|max| ("max", max.to_string())));
        Self { query, accepts: PGN, ..Self::new(Method::Get, format!("api/games/user/{player}")) }
    }

    pub fn daily_puzzle() -> Self {
        Self::new(Method::Get, "api/puzzle/daily").anonymous()
    }

    pub fn tv(channel: &str) -> Self {
        Self::stream(format!("api/tv/{channel}/feed")).anonymous()
    }

    pub fn framing(&self) -> Framing {
        if self.accepts == JSON { Framing::Whole } else { Framing::Lines }
    }

    pub fn is_authorized(&self) -> bool {
        self.is_authorized
    }

    pub fn request(&self, server: &Server, token: Option<&Token>) -> HttpRequest {
        let mut headers = vec![("User-Agent", USER_AGENT.into()), ("Accept", self.accepts.into())];
        let token = token.filter(|_| self.is_authorized);
        headers.extend(token.map(|token| ("Authorization", format!("Bearer {}", token.secret()))));
        let body = self.body.as_ref().map(|body| match body {
            Body::Text(text) => ("text/plain", text.clone()),
            Body::Form(fields) => (
                "application/x-www-form-urlencoded",
                form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish(),
            ),
        });
        headers.extend(body.as_ref().map(|&(kind, _)| ("Content-Type", kind.into())));
        let (url, body) = (server.url(&self.path, &self.query), body.unwrap_or_default().1);
        HttpRequest { method: self.method, url, headers, body }
    }
}
