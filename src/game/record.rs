//! A game's set-up and moves, which the app stores without looking inside.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record(Box<RawValue>);

impl Record {
    pub fn of(contents: &impl Serialize) -> serde_json::Result<Self> {
        serde_json::value::to_raw_value(contents).map(Self)
    }

    pub fn read<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_str(self.json())
    }

    pub fn json(&self) -> &str {
        self.0.get()
    }
}

/// A game as it stands. It is encoded later, on the store's thread, so that no key waits for that.
pub struct Snapshot {
    /// Where it stands, to follow "Continue: ", as in "Novice, 340 points".
    pub summary: String,
    /// Whether the player has done anything that a new game would destroy.
    pub has_progress: bool,
    encode: Box<dyn Fn() -> serde_json::Result<Record> + Send>,
}

impl Snapshot {
    pub fn new(summary: String, has_progress: bool, record: impl Serialize + Send + 'static) -> Self {
        Self { summary, has_progress, encode: Box::new(move || Record::of(&record)) }
    }

    pub fn record(&self) -> serde_json::Result<Record> {
        (self.encode)()
    }
}
