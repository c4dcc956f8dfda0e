//! How the mock answers the requests within a game.

use std::net::TcpStream;

use super::http::NDJSON;
use super::routes::Route;
use super::{Answer, Game, Lichess, Request, Stream};

impl Lichess {
    pub(super) fn route_in_game(&mut self, request: &Request, path: &[&str], socket: &TcpStream) -> Route {
        let index = self.games.iter().position(|game| path.iter().take(2).any(|id| game.id == *id));
        let index = index.ok_or(Answer::error(404, "No such game"))?;
        let game = &mut self.games[index];
        if game.terms.speed() == "bullet" {
            return Err(Answer::error(400, "This game cannot be played with the Board API."));
        }
        match (&*request.method, path) {
            ("GET", ["stream", _]) => {
                return Ok(Some(open_game(game, Stream::open(request, socket, NDJSON))));
            }
            ("GET", [_, "chat"]) => {
                return Err(Answer { kind: NDJSON, ..Answer::json(200, game.chat.clone().into()) });
            }
            ("POST", [_, "chat"]) => {
                game.say("Mira", &request.field("text").unwrap());
                return Err(Answer::ok());
            }
            ("POST", [_, "draw" | "takeback", "yes"]) if self.drops_offers => return Err(Answer::ok()),
            ("POST", [_, action @ ..]) => {
                act(game, action, request).map_err(|text| Answer::error(400, text))?
            }
            _ => return Err(Answer::html(404)),
        }
        // The stream's line comes before the answer at one move, and after it at the next.
        let answers_first = game.moves.len() % 4 < 2;
        if !answers_first {
            self.report(index);
        }
        Answer::ok().send(request, socket);
        if answers_first {
            self.report(index);
        }
        Ok(None)
    }
}

fn open_game(game: &mut Game, stream: Stream) -> Stream {
    game.stream = Some(stream.clone());
    stream.send_line(game.full());
    stream.send_novelty();
    if game.status != "started" {
        stream.close();
    }
    stream
}

fn act(game: &mut Game, action: &[&str], request: &Request) -> Result<(), &'static str> {
    let (mine, theirs) = (game.terms.colour, game.opponents_colour());
    let is_offered = |kind: &str| game.offers.contains(&format!("{}{kind}", &theirs[..1]));
    (game.status, game.winner) = match action {
        _ if game.status != "started" => return Err("Not your turn, or game already over"),
        ["move", _] if game.turn() != mine => return Err("Not your turn, or game already over"),
        ["move", uci] => {
            game.play(uci).then_some(()).ok_or("That piece cannot move there")?;
            let is_claim = request.query.contains_key("offeringDraw") && game.is_threefold();
            (if is_claim { "draw" } else { game.status }, game.winner)
        }
        ["abort" | "resign"] if game.moves.len() < 2 => ("aborted", None),
        ["abort"] => return Err("This game can no longer be aborted"),
        ["resign"] => ("resign", Some(theirs)),
        ["draw", "yes"] if is_offered("draw") || game.is_threefold() => ("draw", None),
        ["takeback", "yes"] if is_offered("takeback") => {
            game.take_back(if game.turn() == mine { 1 } else { 2 });
            return Ok(());
        }
        [kind @ ("draw" | "takeback"), answer] => {
            game.offers = Vec::from_iter((*answer == "yes").then(|| format!("{}{kind}", &mine[..1])));
            return Ok(());
        }
        ["claim-victory"] if game.is_opponent_gone => ("timeout", Some(mine)),
        ["claim-draw"] if game.is_opponent_gone => ("timeout", None),
        _ => return Err("You cannot claim the win on this game"),
    };
    Ok(())
}
