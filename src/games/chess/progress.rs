//! What chess remembers between runs. Each mode has a section of the game's progress, and leaves the others alone.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::game::Context;

pub trait ProgressSection: Serialize + DeserializeOwned + Default {
    /// Its key in the file, so it never changes.
    const KEY: &'static str;

    fn load(cx: &Context) -> Self {
        Self::deserialize(&cx.progress[Self::KEY]).unwrap_or_default()
    }

    /// As [`Context::update_progress`], for this section.
    fn update(cx: &mut Context, change: impl Fn(&mut Self) + Send + 'static) {
        cx.update_progress(move |sections: &mut Map<String, Value>| {
            let stored = sections.entry(Self::KEY).or_insert(Value::Null);
            let mut section = Self::deserialize(&*stored).unwrap_or_default();
            change(&mut section);
            if let Ok(changed) = serde_json::to_value(section) {
                *stored = changed;
            }
        });
    }
}
