//! A draft as it is stored: its variant, and its positions as text.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::draft::{Draft, MOST_UNDOS};
use crate::game::{Record, Values};
use crate::games::chess::options::{self, EDITOR};

const VERSION: u32 = 1;
const DAMAGED: &str = "this position from the chess editor is damaged";

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    /// The options that name the variant, with the whole text of a player's own.
    editor: Values,
    given: String,
    position: String,
    earlier: Vec<String>,
}

/// As much as tells an editor's record from a game's.
#[derive(Deserialize)]
struct Header {
    version: u32,
    editor: Option<serde::de::IgnoredAny>,
}

/// Whether this is the editor's record rather than a game's.
pub fn is_draft(record: &Record) -> bool {
    record.read::<Header>().is_ok_and(|header| header.editor.is_some())
}

impl Serialize for Draft {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = Saved {
            version: VERSION,
            editor: options::variant_setup(EDITOR, &self.variant).options,
            given: self.variant.setup_text(&self.given),
            position: self.text(),
            earlier: self.earlier.iter().map(|setup| self.variant.setup_text(setup)).collect(),
        };
        saved.serialize(serializer)
    }
}

impl Draft {
    pub fn restore(record: &Record) -> Result<Self> {
        let header: Header = record.read().context(DAMAGED)?;
        ensure!(header.version <= VERSION, "this position was saved by a newer version of arcade");
        let saved: Saved = record.read().context(DAMAGED)?;
        ensure!(saved.earlier.len() <= MOST_UNDOS, DAMAGED);
        let variant = options::variant(&saved.editor).context(DAMAGED)?;
        let read = |text: &String| variant.read_setup(text).context(DAMAGED);
        let earlier = saved.earlier.iter().map(read).collect::<Result<_>>()?;
        Ok(Self { given: read(&saved.given)?, setup: read(&saved.position)?, earlier, variant })
    }
}
