//! The language of the Find line: words, and filters such as `white:tal` and `elo>2600`.

use std::cmp::Ordering;

use super::entry::{GameEntry, TagName};
use super::filter_list::folded;
use crate::text::quoted;

/// Each term is a pass over every game.
const MAX_TERMS: usize = 20;
/// What `player:` looks in.
const PLAYER_TAGS: [&str; 3] = ["white", "black", "red"];
const NUMERIC_FIELDS: [&str; 6] = ["elo", "whiteelo", "blackelo", "moves", "accuracy", "date"];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum QueryError {
    #[error("{field} is compared with a number, not with {value}")]
    NotANumber { field: String, value: String },
    #[error("a search can have at most {MAX_TERMS} words and filters")]
    TooManyTerms,
}

/// A game must fit every term.
#[derive(Debug, Default)]
pub struct Query(Vec<Term>);

#[derive(Debug)]
struct Term {
    is_negated: bool,
    /// As it was typed. It is what a plain word looks for, and a filter too in a game without its tag, so
    /// that a pasted address or `Sicilian Defense: Najdorf` finds what it should.
    text: String,
    filter: Option<Filter>,
}

#[derive(Debug)]
struct Filter {
    field: String,
    tags: Vec<TagName>,
    test: Test,
}

#[derive(Debug)]
enum Test {
    Contains(String),
    Equals(String),
    /// The tag is on one of these sides of the bound.
    Compares(&'static [Ordering], String),
    /// Both ends included.
    Between(String, String),
}

impl Query {
    /// A filter that has no value yet is left out, so that the list does not empty while one is typed.
    pub fn parse(line: &str) -> Result<Self, QueryError> {
        let words = split(&folded(line));
        if words.len() > MAX_TERMS {
            return Err(QueryError::TooManyTerms);
        }
        words.iter().filter_map(|word| Term::parse(word).transpose()).collect::<Result<_, _>>().map(Self)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn fits(&self, game: &GameEntry) -> bool {
        self.0.iter().all(|term| term.fits(game) != term.is_negated)
    }

    /// The first tag that it asks for and none of `games` has, which is probably misspelt.
    pub fn unknown_tag(&self, games: &[GameEntry]) -> Option<&str> {
        let mut filters =
            self.0.iter().filter(|term| !term.is_negated).filter_map(|term| term.filter.as_ref());
        filters
            .find(|filter| games.iter().all(|game| filter.fits(game).is_none()))
            .map(|filter| &*filter.field)
    }
}

fn is_operator(letter: char) -> bool {
    matches!(letter, ':' | '=' | '<' | '>')
}

/// Splits at spaces, except between quotes and beside an operator.
fn split(line: &str) -> Vec<String> {
    let (mut words, mut is_quoted, mut has_gap) = (Vec::<String>::new(), false, true);
    for letter in line.chars() {
        match words.last_mut() {
            _ if matches!(letter, '"' | '“' | '”') => is_quoted = !is_quoted,
            _ if letter.is_whitespace() && (!is_quoted || has_gap) => has_gap = true,
            Some(word) if !has_gap || is_operator(letter) || word.ends_with(is_operator) => {
                word.extend(std::mem::take(&mut has_gap).then_some(' ').into_iter().chain([letter]))
            }
            _ => {
                words.push(letter.into());
                has_gap = false;
            }
        }
    }
    words
}

impl Term {
    fn parse(word: &str) -> Result<Option<Self>, QueryError> {
        let (is_negated, text) = word.strip_prefix('-').map_or((false, word), |rest| (true, rest));
        let (field, rest) = text.split_at(text.find(is_operator).unwrap_or(0));
        let (field, value) = (field.trim(), rest.trim_start_matches(is_operator));
        let operator = &rest[..rest.len() - value.len()];
        if value.is_empty() {
            return Ok(None);
        }
        let filter = (!field.is_empty()).then(|| Filter::new(field, operator, value.trim())).transpose()?;
        Ok(Some(Self { is_negated, text: text.replace('½', "1/2"), filter }))
    }

    fn fits(&self, game: &GameEntry) -> bool {
        let filtered = self.filter.as_ref().and_then(|filter| filter.fits(game));
        filtered.unwrap_or_else(|| game.words.contains(&self.text))
    }
}

impl Filter {
    fn new(field: &str, operator: &str, value: &str) -> Result<Self, QueryError> {
        use Ordering::{Equal, Greater, Less};
        let field = if field == "year" { "date" } else { field };
        let is_numeric = NUMERIC_FIELDS.contains(&field);
        if is_numeric && !value.starts_with(|letter: char| letter.is_ascii_digit()) {
            return Err(QueryError::NotANumber { field: field.into(), value: quoted(value) });
        }
        let value = match value {
            "draw" | "drawn" if field == "result" => "1/2-1/2".into(),
            _ => value.replace('½', "1/2"),
        };
        // A dash in 2024-03-15 or 2024-03 is part of a date, and one in 2020-2024 makes a range.
        let range =
            value.split_once('-').filter(|(_, last)| field != "date" || numbers(last).next() > Some(31));
        let test = match (operator, range) {
            (">", _) => Test::Compares(&[Greater], value),
            ("<", _) => Test::Compares(&[Less], value),
            (">=" | "=>", _) => Test::Compares(&[Greater, Equal], value),
            ("<=" | "=<", _) => Test::Compares(&[Less, Equal], value),
            (_, Some((first, last))) if is_numeric || field == "eco" => {
                Test::Between(first.into(), last.into())
            }
            _ if is_numeric || field == "eco" => Test::Compares(&[Equal], value),
            ("=", _) => Test::Equals(value),
            _ => Test::Contains(value),
        };
        let names = match field {
            "player" => &PLAYER_TAGS[..],
            "elo" => &["whiteelo", "blackelo"],
            _ => &[field],
        };
        Ok(Self { field: field.into(), tags: names.iter().map(|name| TagName::new(name)).collect(), test })
    }

    /// Both ratings must pass, but any one player. `None` if the game has no such tag.
    fn fits(&self, game: &GameEntry) -> Option<bool> {
        let passes = self.tags.iter().map(|name| game.tag(name).map(|value| self.test.passes(value)));
        if self.field == "elo" {
            passes
                .reduce(|white, black| white.or(black).map(|_| white == Some(true) && black == Some(true)))?
        } else {
            passes.flatten().reduce(|one, other| one || other)
        }
    }
}

impl Test {
    fn passes(&self, value: &str) -> bool {
        match self {
            Self::Contains(part) => value.contains(part),
            Self::Equals(whole) => value == whole,
            Self::Compares(sides, bound) => compare(value, bound).is_some_and(|side| sides.contains(&side)),
            Self::Between(first, last) => {
                compare(value, first).is_some_and(Ordering::is_ge)
                    && compare(value, last).is_some_and(Ordering::is_le)
            }
        }
    }
}

/// Compares only as far as the bound goes, so that 2024.03.15 equals 2024, and B90 equals B9. With a bound
/// that begins with a digit it compares numbers, and `None` means that the value has none.
fn compare(value: &str, bound: &str) -> Option<Ordering> {
    if bound.starts_with(|letter: char| letter.is_ascii_digit()) {
        numbers(value).next()?;
        Some(numbers(value).take(numbers(bound).count()).cmp(numbers(bound)))
    } else {
        Some(value.bytes().take(bound.len()).cmp(bound.bytes()))
    }
}

/// The numbers that a text begins with, as in a date or a time control.
pub fn numbers(text: &str) -> impl Iterator<Item = u64> {
    text.split(|letter: char| !letter.is_ascii_digit()).map_while(|digits| digits.parse().ok())
}
