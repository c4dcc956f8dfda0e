//! One table for each game drives dispatch, the footer, the help and the key settings.

use std::collections::BTreeMap;

use super::click::Click;
use super::key::Key;
use super::keyboard_layout::is_stored_alias;

/// A situation with keys of its own, named as players read it: "Classic", "Editor", "Replay".
pub type Scope = &'static str;

/// Something that a player can do with a key.
#[derive(Debug, PartialEq, Eq)]
pub struct Control {
    /// Its key in the settings file: unique in the game, and never changed.
    pub name: &'static str,
    pub default_keys: &'static [Key],
    /// A word for the footer. Neighbours with the same label share one entry there.
    pub label: &'static str,
    /// A short sentence for the help and the settings.
    pub help: &'static str,
    pub scopes: &'static [Scope],
    yields: bool,
}

impl Control {
    pub const fn new(
        name: &'static str,
        default_keys: &'static [Key],
        label: &'static str,
        help: &'static str,
        scopes: &'static [Scope],
    ) -> Self {
        Self { name, default_keys, label, help, scopes, yields: false }
    }

    /// Gives up a default key that the player has bound to something else. Every default key added after a
    /// release needs this, or a stored binding could become a conflict.
    pub const fn yielding(self) -> Self {
        Self { yields: true, ..self }
    }

    pub fn yields(&self) -> bool {
        self.yields
    }

    fn shares_a_scope_with(&self, other: &Self) -> bool {
        self.name != other.name && self.scopes.iter().any(|scope| other.scopes.contains(scope))
    }
}

/// A game's commands.
pub trait Action: Copy + PartialEq + 'static {
    /// Every action with its control, in the order of the footer and the help.
    const BINDINGS: &'static [(Self, Control)];

    fn controls() -> Vec<&'static Control> {
        Self::BINDINGS.iter().map(|(_, control)| control).collect()
    }

    fn of(control: &Control) -> Option<Self> {
        Self::BINDINGS.iter().find(|(_, known)| known.name == control.name).map(|&(action, _)| action)
    }

    fn control(self) -> Option<&'static Control> {
        Self::BINDINGS.iter().find(|(action, _)| *action == self).map(|(_, control)| control)
    }

    /// What makes a button perform this action.
    fn click(self) -> Click {
        self.control().map_or(Click::Nothing, Click::Control)
    }
}

/// The controls that apply at one moment, and which of them the footer shows.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub all: Vec<&'static Control>,
    /// There is room for about five.
    pub in_footer: Vec<&'static Control>,
    /// Whether unbound Latin letters mean something too. A letter of another alphabet whose key is
    /// uncertain is then never taken for a command.
    pub uses_every_letter: bool,
}

impl Controls {
    /// A control without a label stays out of the footer, whatever `in_footer` says.
    pub fn of<A: Action>(scope: Scope, in_footer: impl Fn(A) -> bool) -> Self {
        Self::of_some(scope, |_| true, in_footer)
    }

    /// As [`Self::of`], with only the actions that `applies` accepts.
    pub fn of_some<A: Action>(
        scope: Scope,
        applies: impl Fn(A) -> bool,
        in_footer: impl Fn(A) -> bool,
    ) -> Self {
        let room = || Vec::with_capacity(A::BINDINGS.len());
        let mut controls = Self { all: room(), in_footer: room(), uses_every_letter: false };
        let in_scope = A::BINDINGS.iter().filter(|(_, control)| control.scopes.contains(&scope));
        for (action, control) in in_scope.filter(|(action, _)| applies(*action)) {
            controls.all.push(control);
            controls.in_footer.extend((!control.label.is_empty() && in_footer(*action)).then_some(control));
        }
        controls
    }
}

/// A set of keys that players know from elsewhere.
#[derive(Debug)]
pub struct KeyPreset {
    pub name: &'static str,
    /// What is particular to it, in a few words.
    pub about: &'static str,
    /// By the control's name. A control that only other presets name gets its default.
    pub keys: &'static [(&'static str, &'static [Key])],
}

/// One game's keys as the player has set them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    /// By the control's name.
    changed: BTreeMap<&'static str, (&'static [Scope], Vec<Key>)>,
}

impl Keymap {
    pub const DEFAULT: &Self = &Self { changed: BTreeMap::new() };

    pub fn keys<'a>(&'a self, control: &'a Control) -> &'a [Key] {
        let is_taken = |key: &Key| {
            let mut changed = self.changed.values();
            changed.any(|(scopes, keys)| {
                keys.iter().any(|&own| own == *key || is_stored_alias(own, *key))
                    && scopes.iter().any(|scope| control.scopes.contains(scope))
            })
        };
        match self.changed.get(control.name) {
            Some((_, keys)) => keys,
            None if control.yields => {
                control.default_keys.split(is_taken).find(|free| !free.is_empty()).unwrap_or_default()
            }
            None => control.default_keys,
        }
    }

    /// The action's first key, to name in a message.
    pub fn label(&self, action: impl Action) -> String {
        let key = action.control().and_then(|control| self.keys(control).first());
        key.map_or_else(String::new, |key| key.label())
    }

    /// All of a control's keys, for a list of them.
    pub fn labels(&self, control: &Control) -> String {
        self.keys(control).iter().map(|key| key.label()).collect::<Vec<_>>().join(" or ")
    }

    pub fn set(&mut self, control: &Control, keys: Vec<Key>) {
        self.changed.insert(control.name, (control.scopes, keys));
    }

    pub fn is_changed(&self, control: &Control) -> bool {
        self.changed.contains_key(control.name)
    }

    pub fn reset(&mut self, control: &Control) {
        self.changed.remove(control.name);
    }

    /// Another of `controls` that is bound to `key` somewhere that `control` applies.
    pub fn conflict(
        &self,
        controls: &[&'static Control],
        control: &Control,
        key: Key,
    ) -> Option<&'static Control> {
        controls
            .iter()
            .copied()
            .find(|other| other.shares_a_scope_with(control) && self.keys(other).contains(&key))
    }
}
