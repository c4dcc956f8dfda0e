//! The games that were finished here, as PGN with the player's name and whatever analysis was kept.

use std::sync::Arc;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::entry::accuracy_tag;
use crate::game::{Archive, ArchivedGame, Context, Record, Task};
use crate::games::chess::config::ChessMode;
use crate::games::chess::matches::Match;
use crate::games::chess::pgn::{self, GameTree};
use crate::games::chess::rules::{CastlingStyle, Player, Variant};
use crate::games::chess::study::openings::Opening;
use crate::text::capitalised;

/// Stands in while the setting `name` is empty.
const DEFAULT_NAME: &str = "Me";

#[derive(Clone)]
pub struct MyGames {
    pub archive: Arc<dyn Archive>,
    pub player_name: String,
}

pub struct MyGame {
    pub tree: GameTree,
    /// `None` if several people played at this keyboard.
    pub my_side: Option<Player>,
    pub kept: KeptAnalysis,
}

impl MyGames {
    pub fn new(cx: &Context) -> Self {
        Self { archive: Arc::clone(&cx.archive), player_name: cx.player_name.clone() }
    }

    /// Reads the disk. `None` for a record that is no match, or a match that was only watched.
    pub fn read(&self, stored: &ArchivedGame) -> Result<Option<MyGame>> {
        let is_match =
            [ChessMode::TwoPlayers, ChessMode::Computer].map(ChessMode::id).contains(&&*stored.mode);
        let game_match = match self.archive.record(stored.id).and_then(|record| Match::restore(&record)) {
            Ok(game_match) if game_match.people().next().is_some() => game_match,
            Err(error) if is_match => return Err(error),
            _ => return Ok(None),
        };
        let kept = KeptAnalysis::in_archive(&game_match, &self.archive);
        let mut tree = kept.read().unwrap_or_else(|| game_match.export());
        let my_side = game_match.only_person();
        if let Some(me) = my_side.filter(|&me| tree.player(me).is_none_or(|name| name == DEFAULT_NAME)) {
            tree.set_player(me, if self.player_name.is_empty() { DEFAULT_NAME } else { &self.player_name });
        }
        add_missing_tags(&mut tree, &game_match, stored);
        Ok(Some(MyGame { tree, my_side, kept }))
    }
}

fn add_missing_tags(tree: &mut GameTree, game_match: &Match, stored: &ArchivedGame) {
    if tree.tags.known("Date").is_none() {
        tree.set_date(stored.date);
    }
    let variant = game_match.variant();
    let event = match game_match.only_person() {
        Some(_) => variant.name().into(),
        None => format!("{}: {}", variant.name(), capitalised(&game_match.players_text())),
    };
    let opening = Opening::of_game(tree).map(|opening| [("ECO", opening.eco), ("Opening", opening.name)]);
    for (name, value) in [("Event", event.as_str())].into_iter().chain(opening.into_iter().flatten()) {
        if tree.tags.known(name).is_none() {
            tree.tags.set(name, value);
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Notes {
    /// The whole game, with its evaluations, comments and variations. The match's own record never changes.
    pgn: String,
}

/// Where the analysis of one game is kept.
#[derive(Clone)]
pub struct KeptAnalysis {
    archive: Arc<dyn Archive>,
    key: u64,
    variant: Arc<Variant>,
}

impl KeptAnalysis {
    /// `None` until the match is over, because only finished ones are among My games.
    pub fn of(game_match: &Match, cx: &Context) -> Option<Self> {
        game_match.is_over().then(|| Self::in_archive(game_match, &cx.archive))
    }

    /// For a game that was not played here. Its notes are found again by all that it holds.
    pub fn of_game(game: &GameTree, cx: &Context) -> Self {
        Self {
            archive: Arc::clone(&cx.archive),
            key: game.fingerprint(),
            variant: Arc::clone(game.variant()),
        }
    }

    fn in_archive(game_match: &Match, archive: &Arc<dyn Archive>) -> Self {
        Self { archive: Arc::clone(archive), key: key(game_match), variant: Arc::clone(game_match.variant()) }
    }

    /// Reads on a worker what was kept before. The answer is `None` if nothing was.
    pub fn load(&self, cx: &mut Context) -> Task<Option<GameTree>> {
        let kept = self.clone();
        cx.spawn(move |worker| {
            kept.archive.flush();
            worker.send(kept.read())
        })
    }

    /// Replaces what was kept. The store's thread does the writing, so this may follow every change.
    pub fn keep(&self, game: &GameTree) {
        if let Ok(notes) = Record::of(&Notes { pgn: game.to_string() }) {
            self.archive.keep_notes(self.key, notes);
        }
    }

    /// Puts a player's accuracy, from 0 to 100, into the tag that the list shows.
    pub fn set_accuracy(game: &mut GameTree, player: Player, percent: f64) {
        game.tags.set(&accuracy_tag(game.variant(), player), &format!("{percent:.0}"));
    }

    fn read(&self) -> Option<GameTree> {
        let notes: Notes = self.archive.notes(self.key)?.read().ok()?;
        pgn::read_back(&notes.pgn, &self.variant).ok()
    }
}

/// Names the file of a match's notes, so it must never change. Turning the board leaves it as it is, but a
/// game that is taken back and ends otherwise has another.
fn key(game_match: &Match) -> u64 {
    let (game, variant) = (game_match.game(), game_match.variant());
    let date = game_match.date.map(|date| date.to_string()).unwrap_or_default();
    let turns = game.positions().iter().zip(game.moves());
    let moves = turns.map(|(before, &played)| variant.uci_text(before, played, CastlingStyle::KingToRook));
    let about = [variant.id().into(), variant.position_text(game.start()), date, game.result_text()];
    let text = about.into_iter().chain(moves).collect::<Vec<_>>().join(" ");
    game_match.config.seed ^ u64::from(crc32fast::hash(text.as_bytes()))
}
