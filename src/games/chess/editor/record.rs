//! A draft as it is stored: its variant, and its positions as text.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::draft::{Draft, MAX_UNDOS};
use crate::game::{Record, Values};
use crate::games::chess::config::VariantChoice;
use crate::games::chess::rules::{Setup, Variant};

const DAMAGED: &str = "this position from the chess editor is damaged";

#[derive(Serialize, Deserialize)]
struct DraftRecord {
    /// The options that name the variant, with the whole text of a player's own.
    editor: Values,
    given: SetupRecord,
    position: SetupRecord,
    earlier: Vec<SetupRecord>,
}

/// The rights are stored separately, because FEN cannot name them while a side has two kings.
#[derive(Serialize, Deserialize)]
struct SetupRecord {
    text: String,
    #[serde(default)]
    castling: String,
    #[serde(default)]
    en_passant: String,
}

impl SetupRecord {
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

/// The one field that tells an editor's record from a game's.
#[derive(Deserialize)]
struct RecordKind {
    editor: Option<serde::de::IgnoredAny>,
}

/// Whether this is the editor's record rather than a game's.
pub fn is_draft(record: &Record) -> bool {
    record.read::<RecordKind>().is_ok_and(|kind| kind.editor.is_some())
}

impl Serialize for Draft {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = DraftRecord {
            editor: VariantChoice::of(&self.variant).add_to(Default::default()).options,
            given: SetupRecord::of(&self.variant, &self.given),
            position: SetupRecord::of(&self.variant, &self.setup),
            earlier: self.earlier.iter().map(|setup| SetupRecord::of(&self.variant, setup)).collect(),
        };
        saved.serialize(serializer)
    }
}

impl Draft {
    pub fn restore(record: &Record) -> Result<Self> {
        let saved: DraftRecord = record.read().context(DAMAGED)?;
        ensure!(saved.earlier.len() <= MAX_UNDOS, DAMAGED);
        let variant = VariantChoice::from_values(&saved.editor).rules.context(DAMAGED)?;
        let read = |setup: &SetupRecord| setup.read(&variant);
        let earlier = saved.earlier.iter().map(read).collect::<Result<_>>()?;
        Ok(Self { given: read(&saved.given)?, setup: read(&saved.position)?, earlier, variant })
    }
}
