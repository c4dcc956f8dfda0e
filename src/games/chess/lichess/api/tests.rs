use serde_json::json;

use super::body::MAX_TEXT_BYTES;
use super::server::InvalidText;
use super::*;
use crate::platform::web::HttpEvent;
use crate::rng::SeededRng;

fn arrivals<'a>(framing: Framing, status: u16, chunks: impl IntoIterator<Item = &'a [u8]>) -> Vec<Arrival> {
    let (mut reader, mut arrivals) = (BodyReader::new(framing), Vec::new());
    let mut events = [HttpEvent::Status(status)]
        .into_iter()
        .chain(chunks.into_iter().map(HttpEvent::Chunk))
        .chain([HttpEvent::Finished]);
    let _ = events.try_for_each(|event| reader.read(event, |arrival| arrivals.push(arrival)));
    arrivals
}

#[test]
fn lines_are_the_same_wherever_the_chunks_end() {
    let body = "{\"text\":\"шах 将\"}\r\n\nlast".as_bytes();
    let lines = ["{\"text\":\"шах 将\"}", "", "last"].map(|line| Arrival::Text(line.into()));
    let expected: Vec<_> =
        [Arrival::Opened].into_iter().chain(lines).chain([Arrival::Closed(Ok(()))]).collect();
    for size in 1..=body.len() {
        assert_eq!(arrivals(Framing::Lines, 200, body.chunks(size)), expected, "chunks of {size}");
    }
}

#[test]
fn an_endless_line_is_refused_at_the_limit() {
    let chunk = vec![b'x'; MAX_TEXT_BYTES / 4];
    for (status, error) in [(200, ApiError::TooMuch), (502, ApiError::Server(502))] {
        let arrived = arrivals(Framing::Lines, status, std::iter::repeat(&chunk[..]));
        assert_eq!(arrived.last(), Some(&Arrival::Closed(Err(error))));
    }
}

#[test]
fn the_status_decides_the_error_and_only_json_is_quoted() {
    let refused = |text: &str| ApiError::Refused(text.into());
    for (status, body, error) in [
        (400, r#"{"error":"Not your turn\u001b[2J."}"#, refused("Not your turn[2J")),
        (400, r#"{"days":["a"],"error":{"days":["a","b"]}}"#, refused("a; b")),
        (400, r#"{"error":"invalid_grant","error_description":"expired"}"#, refused("expired")),
        (400, "<html>Bad", ApiError::Unreadable),
        (302, "", ApiError::Unreadable),
        (401, "", ApiError::Unauthorized),
        (403, r#"{"error":"Missing scope"}"#, ApiError::MissingScope),
        (404, "<html>", ApiError::NotFound),
        (429, "Too many requests", ApiError::RateLimited),
    ] {
        assert_eq!(ApiError::of(status, body.as_bytes()), error, "{status} {body}");
    }
}

#[test]
fn plain_http_is_for_loopback_only() {
    for allowed in ["https://example.test/base/", "http://localhost:1", "http://127.0.0.1", "http://[::1]:1"]
    {
        assert!(Server::at(Some(allowed)).is_ok(), "{allowed}");
    }
    for refused in ["http://example.test", "http://localhost.example.test", "http://127.0.0.1@example.test"] {
        assert_eq!(Server::at(Some(refused)), Err(InvalidText::PlainHttp), "{refused}");
    }
    assert!(matches!(Server::at(Some("file:///token")), Err(InvalidText::Address(_))));
    let server = Server::at(Some("https://example.test/base/")).unwrap();
    assert_eq!(server.url("api/account", &[]).as_str(), "https://example.test/base/api/account");
}

#[test]
fn a_game_is_named_by_its_id_or_its_address_without_the_players_secret_part() {
    for text in ["aB3dE6gH", " aB3dE6gHw9Zq", "https://example.test/aB3dE6gH/black#12"] {
        assert_eq!(text.parse::<Id>().unwrap().to_string(), "aB3dE6gH");
    }
    assert!(["", "../../..", "aB3dE6g", "шахшахша"].iter().all(|text| text.parse::<Id>().is_err()));
}

#[test]
fn only_the_clocks_that_lichess_allows_to_programs_pass() {
    let check = |clock: &str, opponent| GameTerms { opponent, ..GameTerms::seek(clock.parse()?) }.check();
    for clock in ["8+0", "5+5", "180+180", "14d", "1 day"] {
        assert_eq!(check(clock, Opponent::Anyone), Ok(()), "{clock}");
    }
    assert_eq!(check("5+4", Opponent::Anyone), Err(TermsError::TooFastToSeek));
    assert_eq!(check("none", Opponent::Anyone), Err(TermsError::SeekWithoutClock));
    for (clock, result) in [
        ("3+0", Ok(())),
        ("1.5+3", Ok(())),
        ("none", Ok(())),
        ("2+1", Err(TermsError::TooFast)),
        ("10+61", Err(TermsError::TooSlow(60))),
        ("4.5+0", Err(TermsError::OddMinutes)),
        ("4d", Err(TermsError::Days)),
        ("soon", Err(TermsError::Clock)),
    ] {
        assert_eq!(check(clock, Opponent::Computer(1)), result, "{clock}");
    }
}

#[test]
fn null_flags_unknown_statuses_and_players_without_names_are_read() {
    let state = json!({"moves": "", "wtime": -3, "btime": 0, "status": "newKind", "wdraw": null});
    let line = json!({"type": "gameFull", "id": "aB3dE6gH", "variant": {"key": "horde"}, "white": {}, "black": {"aiLevel": 3}, "state": state});
    let Ok(GameEvent::GameFull(full)) = parse(&line.to_string()) else { panic!() };
    assert_eq!(Colour::BOTH.map(|colour| full.user(colour).name()), ["Anonymous", "Stockfish 3"]);
    assert_eq!(
        (full.variant.key, full.state.status, full.state.wdraw.is_set()),
        (VariantKey::Other, GameStatus::Over, false)
    );
}

#[test]
fn random_bytes_in_random_chunks_end_exactly_once() {
    let mut rng = SeededRng::new(1);
    for _ in 0..500 {
        let body: Vec<u8> =
            (0..rng.below(80)).map(|_| *rng.pick(b"{}[]\":,\n\r\xd0\xff errotyp1").unwrap()).collect();
        let (framing, status) =
            (*rng.pick(&[Framing::Whole, Framing::Lines]).unwrap(), *rng.pick(&[200, 400, 500]).unwrap());
        let arrived = arrivals(framing, status, body.chunks(1 + rng.below(9)));
        assert_eq!(
            arrived.iter().position(|arrival| matches!(arrival, Arrival::Closed(_))),
            Some(arrived.len() - 1)
        );
    }
}
