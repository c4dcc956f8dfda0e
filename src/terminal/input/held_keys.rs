//! Pairs each repeat and release with its press.

use std::collections::HashMap;

use crate::ui::{Key, KeyEvent, Stroke};

/// The last press of each physical key that has not been released.
///
/// Terminals describe a release by the modifiers and layout of that moment, so a key can go down as
/// `s` and come up as Ctrl-S. A game would then hold `s` for ever.
#[derive(Default)]
pub struct HeldKeys(HashMap<Key, KeyEvent>);

impl HeldKeys {
    /// Gives a repeat or a release the key of its press. `physical` names the key without modifiers.
    pub fn track(&mut self, physical: Key, event: KeyEvent) -> KeyEvent {
        let press = match event.stroke {
            Stroke::Press => Some(*self.0.entry(physical).insert_entry(event).get()),
            Stroke::Repeat => self.0.get(&physical).copied(),
            Stroke::Release => self.0.remove(&physical),
        };
        KeyEvent { stroke: event.stroke, ..press.unwrap_or(event) }
    }

    #[cfg(not(unix))]
    pub fn contains(&self, physical: Key) -> bool {
        self.0.contains_key(&physical)
    }

    /// A release for every held key.
    #[cfg(not(unix))]
    pub fn release_all(&mut self) -> impl Iterator<Item = KeyEvent> {
        self.0.drain().map(|(_, press)| KeyEvent { stroke: Stroke::Release, ..press })
    }
}
