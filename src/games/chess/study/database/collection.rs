//! Where a database's games come from. They are not kept in memory, but read again when they are wanted.

use std::collections::HashMap;
use std::fmt::Write as _;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context as _, Result, bail, ensure};

use super::GameSource;
use super::my_games::{MyGame, MyGames};
use crate::game::ArchivedGame;
use crate::games::chess::pgn::{GameTree, ImportError, Location, ParsedGame};
use crate::games::chess::rules::Variant;
use crate::platform::Platform;

#[derive(Clone)]
pub enum Collection {
    File(GameSource),
    Mine(MyGames),
}

/// Where in its collection a game is found again.
#[derive(Clone, Debug)]
pub enum Place {
    File(Location),
    Stored(ArchivedGame),
}

pub enum Fetched {
    FromFile(Box<ParsedGame>),
    Mine(Box<MyGame>),
    /// The file has changed since it was listed, so no place in it holds any longer.
    Changed(Collection),
}

impl Collection {
    pub fn title(&self) -> String {
        match self {
            Self::File(source) => format!("review · {}", source.title()),
            Self::Mine(_) => "my games".into(),
        }
    }

    /// The collection as it is now, if it has changed since it was opened.
    pub fn changed(&self, platform: &dyn Platform) -> Result<Option<Self>> {
        match self {
            Self::File(source) => Ok(source.changed(platform)?.map(Self::File)),
            Self::Mine(_) => Ok(None),
        }
    }

    pub fn fetch(
        &self,
        place: &Place,
        default_variant: &Arc<Variant>,
        platform: &dyn Platform,
    ) -> Result<Fetched> {
        if let Some(current) = self.changed(platform)? {
            return Ok(Fetched::Changed(current));
        }
        match (self, place) {
            (Self::File(source), &Place::File(location)) => {
                let mut games = source.games(platform)?.expecting(default_variant).starting_at(location);
                Ok(Fetched::FromFile(Box::new(games.next().ok_or(ImportError::NoGames)??)))
            }
            (Self::Mine(mine), Place::Stored(stored)) => {
                mine.archive.flush();
                Ok(Fetched::Mine(Box::new(mine.read(stored)?.context("it is no longer stored")?)))
            }
            _ => bail!("it belongs to another list"),
        }
    }

    /// The games with these indices and places as one PGN, in the order given.
    pub fn export(
        &self,
        games: &[(usize, Place)],
        default_variant: &Arc<Variant>,
        platform: &dyn Platform,
        cancel: &AtomicBool,
    ) -> Result<String> {
        ensure!(self.changed(platform)?.is_none(), "the file has changed since it was listed");
        let mut texts: HashMap<_, _> = games.iter().map(|&(index, _)| (index, 0..0)).collect();
        let mut all = String::new();
        let mut add = |index: usize, game: &GameTree| {
            ensure!(!cancel.load(Ordering::Relaxed), "the export was stopped");
            if let Some(range) = texts.get_mut(&index) {
                let start = all.len();
                write!(all, "{game}")?;
                *range = start..all.len();
            }
            Ok(())
        };
        match self {
            // One pass, because reaching a place means reading all that comes before it.
            Self::File(source) => {
                let needed = games.iter().map(|&(index, _)| index + 1).max().unwrap_or(0);
                for (index, parsed) in
                    source.games(platform)?.expecting(default_variant).take(needed).enumerate()
                {
                    add(index, &parsed?.game)?;
                }
            }
            Self::Mine(_) => {
                for (index, place) in games {
                    if let Fetched::Mine(game) = self.fetch(place, default_variant, platform)? {
                        add(*index, &game.tree)?;
                    }
                }
            }
        }
        let in_order = || games.iter().map(|(index, _)| texts[index].clone());
        Ok(if in_order().is_sorted_by_key(|range| range.start) {
            all
        } else {
            in_order().map(|range| &all[range]).collect()
        })
    }
}
