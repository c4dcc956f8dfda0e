//! What chess remembers between runs. Each mode has a section of the game's progress, and leaves the others alone.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::game::Context;

pub trait ProgressSection: Serialize + DeserializeOwned + Default {
    /// Its key in the file, so it never changes.
    const KEY: &'static str;

    fn load(cx: &Context) -> Self {
        Self::deserialize(&cx.progress[Self::KEY]).unwrap_or_default()
    }

    fn update(cx: &mut Context, change: impl Fn(&mut Self) + Send + 'static) {
        cx.update_progress_section(Self::KEY, change);
    }
}
