//! What the help page shows: rules, and a list of keys.

use super::commands;
use crate::game::{HelpPage, Info};
use crate::ui::{Control, Keymap, Role, Scope};

pub const KEYS_TITLE: &str = "Controls";

const GLOBAL_KEYS: &str = "\n# Everywhere\n\
    Esc\tGo one step back. Leaving a game saves it\n\
    ? or F1\tShow this help\n\
    Ctrl-C\tSave and quit at once\n\
    Ctrl-Z\tGo to the shell; fg comes back";

pub struct HelpText {
    pub name: &'static str,
    pub accent: Role,
    pub pages: Vec<HelpPage>,
    /// The index of the page that is open.
    pub open: usize,
}

impl HelpText {
    pub fn for_game(info: &Info, mut pages: Vec<HelpPage>, keys: &str) -> Self {
        pages.insert(pages.len().min(1), HelpPage::new(KEYS_TITLE, format!("{keys}{GLOBAL_KEYS}")));
        Self { name: info.name, accent: info.accent, pages, open: 0 }
    }

    pub fn for_page(name: &'static str, about: &str, scope: Scope) -> Self {
        let keys = list_keys(&commands::controls(scope).all, Keymap::DEFAULT);
        let page = HelpPage::new(KEYS_TITLE, format!("{about}\n\n{keys}{GLOBAL_KEYS}"));
        Self { name, accent: Role::Blue, pages: vec![page], open: 0 }
    }

    pub fn open_at(self, title: &str) -> Self {
        Self { open: self.pages.iter().position(|page| page.title == title).unwrap_or(0), ..self }
    }
}

/// Neighbouring controls that do the same share a line.
pub fn list_keys(controls: &[&Control], keymap: &Keymap) -> String {
    let lines = controls.chunk_by(|one, next| one.help == next.help).map(|alike| {
        let keys = alike.iter().map(|control| keymap.labels(control)).filter(|keys| !keys.is_empty());
        format!("{}\t{}\n", keys.collect::<Vec<_>>().join(" or "), alike[0].help)
    });
    lines.collect()
}
