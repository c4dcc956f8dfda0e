//! Reads a repertoire from PGN. A damaged game is named, and the rest is used.

use std::collections::HashSet;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail};

use super::chapter::Chapter;
use super::colour::{self, Shape};
use super::schedule::CardId;
use crate::games::chess::pgn::{GameTree, ParsedGame, Reader};
use crate::games::chess::rules::{Colour, Player};
use crate::games::chess::study::openings::Opening;
use crate::platform::Platform;
use crate::text::{self, clean, shown};

/// Far more than anyone could learn. A larger file is a database.
const MAX_MOVES: usize = 200_000;
const MAX_GAMES: usize = 20_000;
const BUILT_IN: &str = include_str!("starter.pgn");

pub struct Repertoire {
    pub title: String,
    /// White's come first. There is at least one, and each has a move to learn.
    pub chapters: Vec<Chapter>,
    pub faults: Vec<Fault>,
    cards: HashSet<CardId>,
}

/// A game that was skipped, or of which a variation was cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1 in the order of the file.
    pub number: usize,
    pub name: String,
    pub cause: String,
    pub is_skipped: bool,
}

impl Fault {
    pub fn text(&self) -> String {
        let outcome = if self.is_skipped { "is skipped" } else { "has a variation cut short" };
        format!("Game {} ({}) {outcome}: {}.", self.number, self.name, self.cause)
    }
}

impl Repertoire {
    /// A few lines for each colour. With `colour`, only that one's.
    pub fn built_in(colour: Option<Colour>) -> Result<Self> {
        let mut repertoire =
            Self::read(Reader::new(BUILT_IN.as_bytes(), Path::new("")), "starter repertoire", None)?;
        let is_wanted = |chapter: &Chapter| {
            colour.is_none_or(|only| chapter.tree.variant().colour(chapter.player) == only)
        };
        repertoire.chapters.retain(is_wanted);
        Ok(repertoire)
    }

    /// With `colour`, every chapter is played from that side.
    pub fn open(platform: &dyn Platform, path: &Path, colour: Option<Colour>) -> Result<Self> {
        Self::read(Reader::open(platform, path)?, &shown(path.file_name().unwrap_or_default()), colour)
    }

    pub(super) fn read(reader: Reader<impl Read>, title: &str, colour: Option<Colour>) -> Result<Self> {
        let parsed_games = read_within_limits(reader, title)?;
        let events: HashSet<_> = parsed_games.iter().map(|parsed| parsed.game.tags.known("Event")).collect();
        let (events_differ, mut games, mut faults) =
            (events.len() == parsed_games.len(), Vec::new(), Vec::new());
        for (number, parsed) in (1..).zip(parsed_games) {
            let (name, warning) = (chapter_name(&parsed.game, events_differ), parsed.warning.clone());
            let fault = |cause: String, is_skipped| Fault { number, name: name.clone(), cause, is_skipped };
            match parsed.playable() {
                Ok(tree) => {
                    faults.extend(warning.map(|warning| fault(warning.to_string(), false)));
                    games.push((number, name, tree));
                }
                Err(error) => faults.push(fault(error.to_string(), true)),
            }
        }
        let (file_shape, mut chapters) = (Shape::of(games.iter().map(|(.., tree)| tree)), Vec::new());
        for (number, name, tree) in games {
            let chapter = Chapter::new(name, player_of(&tree, colour, &file_shape), tree);
            if chapter.own_moves.is_empty() {
                let cause =
                    format!("it has no move for {}", chapter.tree.variant().player_name(chapter.player));
                faults.push(Fault { number, name: chapter.name, cause, is_skipped: true });
            } else {
                chapters.push(chapter);
            }
        }
        faults.sort_by_key(|fault| (!fault.is_skipped, fault.number));
        if chapters.is_empty() {
            let first = faults.first().map_or(String::new(), |fault| format!(". {}", fault.text()));
            bail!("{title} has no moves to drill{}", first.trim_end_matches('.'));
        }
        chapters.sort_by_key(|chapter| chapter.player);
        let cards = chapters.iter().flat_map(|chapter| &chapter.own_moves).map(|own| own.card).collect();
        Ok(Self { title: title.into(), chapters, faults, cards })
    }

    /// Whether any chapter has this move in this position.
    pub fn contains(&self, card: CardId) -> bool {
        self.cards.contains(&card)
    }

    /// Counts the games that were skipped, and names the first fault.
    pub fn fault_notice(&self) -> Option<String> {
        let first = self.faults.first()?.text();
        Some(match self.faults.iter().filter(|fault| fault.is_skipped).count() {
            0 => format!("{}: {first}", self.title),
            skipped => format!("{}: {} skipped. {first}", self.title, text::count(skipped, "game")),
        })
    }
}

fn read_within_limits(reader: Reader<impl Read>, title: &str) -> Result<Vec<ParsedGame>> {
    let (mut games, mut moves) = (Vec::new(), 0);
    for parsed in reader {
        let parsed = parsed?;
        moves += parsed.game.size();
        if moves > MAX_MOVES || games.len() == MAX_GAMES {
            bail!("{title} is too large to drill: the limit is {MAX_MOVES} moves in {MAX_GAMES} games");
        }
        games.push(parsed);
    }
    Ok(games)
}

fn player_of(tree: &GameTree, chosen: Option<Colour>, file_shape: &Shape) -> Player {
    let chosen = chosen.and_then(|colour| tree.variant().player_named(colour.name()));
    chosen
        .or_else(|| colour::from_tags(tree))
        .unwrap_or_else(|| Shape::of([tree]).owner(file_shape, tree.variant()))
}

/// Lichess names a chapter in `ChapterName`, and other programs in `Event`. Where that names a whole course, the
/// chapter is in the players' tags.
fn chapter_name(tree: &GameTree, events_differ: bool) -> String {
    let players: Vec<_> = ["White", "Black"].into_iter().filter_map(|tag| tree.tags.known(tag)).collect();
    let tag = |name| tree.tags.known(name).map(String::from);
    let name = tag("ChapterName")
        .or_else(|| tag("Event").filter(|_| events_differ || players.is_empty()))
        .or_else(|| (!players.is_empty()).then(|| players.join(" – ")))
        .or_else(|| Opening::of_game(tree).map(|opening| opening.name.into()));
    clean(name.as_deref().unwrap_or("untitled"))
}
