//! The language of the Find line.

use super::TOURNAMENT;
use crate::games::chess::pgn::{ParsedGame, Reader};
use crate::games::chess::study::database::collection::Place;
use crate::games::chess::study::database::entry::GameEntry;
use crate::games::chess::study::database::query::{Query, QueryError};
use crate::rng::SeededRng;

fn entries() -> Vec<GameEntry> {
    let entry = |(number, parsed): (usize, ParsedGame)| {
        let error = parsed.error.map(|error| error.to_string());
        GameEntry::new(number, Place::File(parsed.location), &parsed.game, None, error)
    };
    (1..).zip(Reader::new(TOURNAMENT.as_bytes(), "games".as_ref()).map(Result::unwrap)).map(entry).collect()
}

fn found(line: &str, games: &[GameEntry]) -> Result<Vec<usize>, QueryError> {
    let query = Query::parse(line)?;
    Ok((1..).zip(games).filter(|(_, game)| query.fits(game)).map(|(number, _)| number).collect())
}

#[track_caller]
fn check(cases: &[(&str, &[usize])]) {
    let games = entries();
    for &(line, numbers) in cases {
        assert_eq!(found(line, &games).unwrap(), numbers, "{line}");
    }
}

#[test]
fn names_are_found_by_colour_without_case_or_accents() {
    check(&[
        ("tal", &[1, 2]),
        ("white:tal", &[1]),
        ("Black: TAL", &[2]),
        ("player:zorn", &[1, 3]),
        ("white:adne", &[2]),
        ("player:tal -black:zorn", &[2]),
    ]);
}

#[test]
fn ratings_compare_as_numbers_and_elo_asks_for_both() {
    check(&[
        ("elo>2600", &[1]),
        ("elo > 2650", &[]),
        ("elo>=2650", &[1]),
        ("whiteelo<1000", &[2]),
        ("blackelo:2600-2700", &[1, 2]),
        ("elo>900", &[1, 2]),
    ]);
}

#[test]
fn a_game_without_an_eco_tag_is_found_by_the_opening_that_it_plays() {
    check(&[("eco:B90", &[1]), ("eco:e", &[2, 3]), ("eco:B20-B99", &[1]), ("opening:nimzo", &[2, 3])]);
}

#[test]
fn a_date_is_compared_as_far_as_it_is_given() {
    check(&[
        ("date:2024", &[1]),
        ("date:2024-01", &[1]),
        ("date>2020", &[1]),
        ("year>=2020", &[1, 3]),
        ("date:1990-2020", &[2, 3]),
        ("date<2024.01.21", &[1, 2, 3]),
    ]);
}

#[test]
fn any_tag_can_be_asked_for() {
    check(&[
        ("site:london", &[2, 3]),
        ("site=london", &[2]),
        ("event:\"tata steel\"", &[1]),
        ("timecontrol<600", &[2]),
        ("result:draw", &[3]),
        ("result:0-1", &[2]),
        ("moves>3", &[1, 3]),
        ("error", &[4]),
    ]);
}

#[test]
fn a_filter_that_is_half_typed_hides_nothing() {
    check(&[
        ("white:", &[1, 2, 3, 4]),
        ("tal elo>", &[1, 2]),
        ("-", &[1, 2, 3, 4]),
        ("event:\"club ", &[2, 3]),
    ]);
}

#[test]
fn a_line_of_too_many_words_is_refused() {
    assert_eq!(found(&"a ".repeat(21), &[]), Err(QueryError::TooManyTerms));
}

#[test]
fn no_line_panics_and_a_further_word_never_finds_more() {
    const PARTS: &[&str] = &[
        "elo",
        "date",
        "eco",
        "white",
        "result",
        "tal",
        ":",
        "=",
        "<",
        ">",
        "-",
        "\"",
        "“",
        " ",
        " ",
        "\t",
        "½",
        "2600",
        "99999999999999999999",
        "b9",
        ".",
        "É",
        "将",
    ];
    let (games, mut rng) = (entries(), SeededRng::new(1));
    for _ in 0..3000 {
        let line: String = (0..rng.below(9)).map(|_| *rng.pick(PARTS).unwrap()).collect();
        if let (Ok(all), Ok(fewer)) = (found(&line, &games), found(&format!("zorn a {line}"), &games)) {
            let joins_the_word =
                line.trim_start_matches([' ', '\t', '"', '“']).starts_with([':', '=', '<', '>']);
            assert!(joins_the_word || fewer.iter().all(|number| all.contains(number)), "{line}");
        }
    }
}
