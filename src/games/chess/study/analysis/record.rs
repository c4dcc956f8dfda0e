//! Unsaved work on the board, as Continue stores it. It names no program, and its file is opened only when the
//! player has seen the name and chosen to save there.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context as _, Result};
use serde::{Deserialize, Serialize};

use crate::game::{Record, Snapshot};
use crate::games::chess::pgn::{self, FileOrigin, GameTree, NodeId};
use crate::games::chess::rules::{Player, Variant};
use crate::platform::{FileKind, Metadata};
use crate::text::{count, quoted};

const DAMAGED: &str = "this chess analysis is damaged";

#[derive(Clone)]
pub struct Work {
    pub tree: Arc<GameTree>,
    pub original: Arc<GameTree>,
    pub node: NodeId,
    pub bottom_player: Player,
    pub is_blank_board: bool,
    pub origin: Option<FileOrigin>,
}

#[derive(Serialize, Deserialize)]
struct AnalysisRecord {
    /// The game as PGN, which also holds its variant.
    analysis: String,
    /// The same before the changes.
    original: String,
    /// The way to the move that is shown: at each move the index of the line that is taken.
    path: Vec<usize>,
    bottom: String,
    blank: bool,
    file: Option<FileRecord>,
}

#[derive(Serialize, Deserialize)]
struct FileRecord {
    path: String,
    game: usize,
    size: u64,
    modified: Option<SystemTime>,
}

/// The one field that tells this record from a match's.
#[derive(Deserialize)]
struct RecordKind {
    analysis: Option<serde::de::IgnoredAny>,
}

pub fn is_analysis(record: &Record) -> bool {
    record.read::<RecordKind>().is_ok_and(|kind| kind.analysis.is_some())
}

/// As in `Ana - Boris`, if any player is known.
pub fn players(game: &GameTree) -> Option<String> {
    let names: Vec<_> = game.variant().players().iter().filter_map(|&player| game.player(player)).collect();
    (!names.is_empty()).then(|| names.into_iter().map(quoted).collect::<Vec<_>>().join(" - "))
}

impl Work {
    pub fn snapshot(self) -> Snapshot {
        let tree = &self.tree;
        let unnamed = || format!("{}, {}", tree.variant().name(), count(tree.size(), "move"));
        Snapshot::new(format!("Analysis, {}", players(tree).unwrap_or_else(unnamed)), true, self)
    }

    pub fn restore(record: &Record) -> Result<Self> {
        let saved: AnalysisRecord = record.read().context(DAMAGED)?;
        let read = |text| pgn::read_back(text, &Variant::standard()).map(Arc::new).context(DAMAGED);
        let (tree, original) = (read(&saved.analysis)?, read(&saved.original)?);
        anyhow::ensure!(tree.variant().source() == original.variant().source(), DAMAGED);
        anyhow::ensure!(tree.variant().id() == original.variant().id(), DAMAGED);
        Ok(Self {
            node: tree.node_at(&saved.path),
            bottom_player: tree.variant().player_named(&saved.bottom).unwrap_or_default(),
            is_blank_board: saved.blank,
            origin: saved.file.map(|FileRecord { path, game, size, modified }| FileOrigin {
                path: PathBuf::from(path),
                metadata: Metadata { kind: FileKind::File, size, modified },
                number: game,
            }),
            tree,
            original,
        })
    }
}

impl Serialize for Work {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // JSON can hold neither a path that is not Unicode nor a time before 1970.
        let file = |origin: &FileOrigin| {
            let (path, Metadata { size, modified, .. }) = (origin.path.to_str()?.into(), origin.metadata);
            let modified = modified.filter(|&time| time >= SystemTime::UNIX_EPOCH);
            Some(FileRecord { path, game: origin.number, size, modified })
        };
        let saved = AnalysisRecord {
            analysis: self.tree.to_string(),
            original: self.original.to_string(),
            path: self.tree.path_to(self.node),
            bottom: self.tree.variant().player_name(self.bottom_player).into(),
            blank: self.is_blank_board,
            file: self.origin.as_ref().and_then(file),
        };
        saved.serialize(serializer)
    }
}
