//! What a database keeps of one game: enough to show, filter and sort it, and to find it again.

use std::cmp::Ordering;

use memchr::memmem::Finder;

use super::collection::Place;
use super::filter_list::folded;
use crate::games::chess::pgn::GameTree;
use crate::games::chess::rules::{MAX_PLAYERS, Player, Variant};
use crate::games::chess::study::openings::Opening;
use crate::text::{capitalised, truncate};

/// Tags in which a plain word is looked for, though they have no column.
const ALSO_SEARCHED: [&str; 4] = ["ChapterName", "Site", "Variant", "Red"];
const MAX_CELL_WIDTH: u16 = 80;
/// A filter sees this much of a tag.
const MAX_TAG_BYTES: usize = 256;

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerResult {
    Won,
    Drawn,
    Lost,
}

pub struct GameEntry {
    pub place: Place,
    /// Shown in place of the players, for a chapter of a study or a game without names.
    pub title: Box<str>,
    pub white: Box<str>,
    pub black: Box<str>,
    pub result: Box<str>,
    pub moves: u32,
    pub date: Box<str>,
    pub event: Box<str>,
    pub eco: Box<str>,
    opening: Box<str>,
    /// White's, then Black's.
    pub ratings: [Option<u16>; 2],
    /// In percent: the player's own in one of their games, and otherwise the mean of those that are given.
    pub accuracy: Option<u16>,
    /// By player; `None` if the game has no result.
    pub results: [Option<PlayerResult>; MAX_PLAYERS],
    pub my_side: Option<Player>,
    pub error: Option<Box<str>>,
    /// What a plain word is looked for in, [`folded`].
    pub words: Box<str>,
    /// Each tag as a line break, its name, a tab and its value, all [`folded`]. One string takes a fraction of
    /// the memory of a map, and is quicker to search.
    tags: Box<str>,
}

/// A tag's name, prepared for finding it in many games.
#[derive(Debug)]
pub struct TagName(Finder<'static>);

impl TagName {
    /// `name` is [`folded`].
    pub fn new(name: &str) -> Self {
        Self(Finder::new(&format!("\n{name}\t")).into_owned())
    }
}

/// As in `WhiteAccuracy`.
pub fn accuracy_tag(variant: &Variant, player: Player) -> String {
    format!("{}Accuracy", variant.player_name(player))
}

impl GameEntry {
    /// `number` counts from 1.
    pub fn new(
        number: usize,
        place: Place,
        game: &GameTree,
        my_side: Option<Player>,
        error: Option<String>,
    ) -> Self {
        let known = |name| game.tags.known(name);
        let found =
            (known("ECO").is_none() || known("Opening").is_none()).then(|| Opening::of_game(game)).flatten();
        let cell = |text: Option<&str>| truncate(text.unwrap_or_default(), MAX_CELL_WIDTH).into();
        let mut entry = Self {
            place,
            title: cell(title(game)),
            white: cell(known("White")),
            black: cell(known("Black")),
            result: game.result.replace("1/2", "½").into(),
            moves: game.main_line().len().div_ceil(game.variant().players().len()) as u32,
            date: cell(known("Date").or(known("UTCDate")).map(|date| date.trim_end_matches(['?', '.']))),
            event: cell(known("Event")),
            eco: cell(known("ECO").or(found.map(|opening| opening.eco))),
            opening: cell(known("Opening").or(found.map(|opening| opening.name))),
            ratings: ["WhiteElo", "BlackElo"].map(|name| known(name)?.parse().ok().filter(|&elo| elo > 0)),
            accuracy: accuracy(game, my_side),
            results: Player::ALL.map(|player| result_for(game, player)),
            my_side,
            error: error.map(Into::into),
            words: Box::default(),
            tags: Box::default(),
        };
        (entry.words, entry.tags) = (entry.search_words(number, game).into(), entry.search_tags(game).into());
        entry
    }

    /// The value of a tag, [`folded`].
    pub fn tag(&self, TagName(finder): &TagName) -> Option<&str> {
        let rest = &self.tags[finder.find(self.tags.as_bytes())? + finder.needle().len()..];
        rest.split('\n').next()
    }

    pub fn is_damaged(&self) -> bool {
        self.error.is_some()
    }

    /// The mean of the ratings that are given.
    pub fn rating(&self) -> Option<u16> {
        mean(self.ratings.into_iter().flatten().map(f64::from))
    }

    pub fn my_result(&self) -> Option<PlayerResult> {
        self.results[self.my_side?.index()]
    }

    /// A sentence or two about it, with what its columns cut off or leave out.
    pub fn description(&self) -> String {
        if let Some(error) = &self.error {
            return format!("{}.", capitalised(error));
        }
        let [white, black] =
            [(&self.white, self.ratings[0]), (&self.black, self.ratings[1])].map(|player| match player {
                (name, Some(rating)) => format!("{} ({rating})", or_unknown(name)),
                (name, None) => or_unknown(name).into(),
            });
        let players =
            if self.title.is_empty() { format!("{white} – {black}") } else { self.title.to_string() };
        let mut parts = vec![&*players, &self.event, &self.date, &self.opening];
        parts.retain(|part| !part.is_empty());
        parts.dedup();
        parts.join(" · ")
    }

    fn search_words(&self, number: usize, game: &GameTree) -> String {
        let state = match self.my_result() {
            _ if self.is_damaged() => "error",
            Some(PlayerResult::Won) => "won",
            Some(PlayerResult::Drawn) => "drawn",
            Some(PlayerResult::Lost) => "lost",
            None => "",
        };
        let number = number.to_string();
        let shown = [
            &*number,
            &self.white,
            &self.black,
            &game.result,
            &self.date,
            &self.event,
            &self.eco,
            &self.opening,
            state,
        ];
        let others = ALSO_SEARCHED.map(|name| shortened(game.tags.known(name).unwrap_or_default()));
        folded(&[&shown[..], &others].concat().join(" "))
    }

    /// What was worked out comes first, and so outranks a tag of the same name.
    fn search_tags(&self, game: &GameTree) -> String {
        let (moves, accuracy) = (self.moves.to_string(), self.accuracy.map(|percent| percent.to_string()));
        let derived = [
            ("Result", game.result.as_str()),
            ("Date", &self.date),
            ("ECO", &self.eco),
            ("Opening", &self.opening),
            ("Moves", &moves),
            ("Accuracy", accuracy.as_deref().unwrap_or_default()),
        ];
        let is_derived = |name: &str| derived.iter().any(|(known, _)| known.eq_ignore_ascii_case(name));
        let own = game.tags.iter().filter(|&(name, value)| !is_derived(name) && value != "?");
        let variant = game.tags.get("Variant").is_none().then(|| ("Variant", game.variant().name()));
        let tags = derived.into_iter().chain(own).chain(variant).filter(|(_, value)| !value.is_empty());
        folded(&tags.flat_map(|(name, value)| ["\n", name, "\t", shortened(value)]).collect::<String>())
    }
}

pub fn or_unknown(name: &str) -> &str {
    if name.is_empty() { "?" } else { name }
}

fn shortened(value: &str) -> &str {
    (0..=MAX_TAG_BYTES.min(value.len())).rev().find_map(|end| value.get(..end)).unwrap_or_default()
}

/// Studies without a `ChapterName` tag write the event as `Study: Chapter`.
fn title(game: &GameTree) -> Option<&str> {
    let has_players = game.tags.known("White").or(game.tags.known("Black")).is_some();
    let event = game.tags.known("Event").filter(|_| !has_players);
    let chapter = event.map(|event| event.split_once(": ").map_or(event, |(_, chapter)| chapter));
    game.tags.known("ChapterName").or(chapter)
}

fn accuracy(game: &GameTree, my_side: Option<Player>) -> Option<u16> {
    let players = game.variant().players().iter().filter(|&&player| my_side.is_none_or(|me| me == player));
    let percent =
        |&player| game.tags.known(&accuracy_tag(game.variant(), player))?.trim_end_matches('%').parse().ok();
    mean(players.filter_map(percent))
}

fn mean(values: impl Iterator<Item = f64>) -> Option<u16> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| (sum / count).round() as u16)
}

/// A player has won with more points than each of the others, and lost with fewer than any.
fn result_for(game: &GameTree, player: Player) -> Option<PlayerResult> {
    let points = |player| {
        let score = game.score(player)?;
        let (numerator, denominator) = score.split_once('/').unwrap_or((score, "1"));
        Some(numerator.parse::<f64>().ok()? / denominator.parse::<f64>().ok()?)
    };
    let others = game.variant().players().iter().filter(|&&other| other != player);
    Some(match points(player)?.total_cmp(&others.filter_map(|&other| points(other)).reduce(f64::max)?) {
        Ordering::Greater => PlayerResult::Won,
        Ordering::Equal => PlayerResult::Drawn,
        Ordering::Less => PlayerResult::Lost,
    })
}
