//! A draft as it is stored: its variant, and its positions as text.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::draft::{Draft, MAX_UNDOS};
use crate::game::{Record, Values};
use crate::games::chess::options::{self, EDITOR};
use crate::games::chess::rules::{Setup, Variant};

const DAMAGED: &str = "this position from the chess editor is damaged";

#[derive(Serialize, Deserialize)]
struct Saved {
    /// The options that name the variant, with the whole text of a player's own.
    editor: Values,
    given: SavedSetup,
    position: SavedSetup,
    earlier: Vec<SavedSetup>,
}

/// The rights stand apart, because FEN cannot name them while a side has two kings.
#[derive(Serialize, Deserialize)]
struct SavedSetup {
    text: String,
    #[serde(default)]
    castling: String,
    #[serde(default)]
    en_passant: String,
}

impl SavedSetup {
    fn of(variant: &Variant, setup: &Setup) -> Self {
        let name = |cell| variant.board().name(cell);
        Self {
            text: variant.setup_text(setup),
            castling: setup.castling.iter().map(name).collect::<Vec<_>>().join(" "),
            en_passant: setup.en_passant.map(name).unwrap_or_default(),
        }
    }

    fn read(&self, variant: &Variant) -> Result<Setup> {
        let mut setup = variant.read_setup(&self.text).context(DAMAGED)?;
        let cell = |name| variant.board().cell_named(name);
        setup.castling =
            self.castling.split_whitespace().map(cell).collect::<Option<_>>().context(DAMAGED)?;
        setup.en_passant = cell(&self.en_passant);
        Ok(setup)
    }
}

/// As much as tells an editor's record from a game's.
#[derive(Deserialize)]
struct Header {
    editor: Option<serde::de::IgnoredAny>,
}

/// Whether this is the editor's record rather than a game's.
pub fn is_draft(record: &Record) -> bool {
    record.read::<Header>().is_ok_and(|header| header.editor.is_some())
}

impl Serialize for Draft {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = Saved {
            editor: options::variant_setup(EDITOR, &self.variant).options,
            given: SavedSetup::of(&self.variant, &self.given),
            position: SavedSetup::of(&self.variant, &self.setup),
            earlier: self.earlier.iter().map(|setup| SavedSetup::of(&self.variant, setup)).collect(),
        };
        saved.serialize(serializer)
    }
}

impl Draft {
    pub fn restore(record: &Record) -> Result<Self> {
        let saved: Saved = record.read().context(DAMAGED)?;
        ensure!(saved.earlier.len() <= MAX_UNDOS, DAMAGED);
        let variant = options::variant(&saved.editor).context(DAMAGED)?;
        let read = |setup: &SavedSetup| setup.read(&variant);
        let earlier = saved.earlier.iter().map(read).collect::<Result<_>>()?;
        Ok(Self { given: read(&saved.given)?, setup: read(&saved.position)?, earlier, variant })
    }
}
