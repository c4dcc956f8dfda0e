//! The themes on offer: the built-in ones, then the files in the player's `themes` folder.

use super::{Store, settings};
use crate::platform::{Platform, System};
use crate::ui::{BUILT_IN_THEMES, Theme};

const MAX_FILE_BYTES: u64 = 1 << 20;

pub struct Themes {
    /// Each with the name of its file.
    own: Vec<(String, Theme)>,
}

impl Themes {
    /// Each theme's name in the settings, which unlike its number does not move when a file is added.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        BUILT_IN_THEMES.iter().map(|&(id, _)| id).chain(self.own.iter().map(|(id, _)| id.as_str()))
    }

    pub fn count(&self) -> usize {
        self.ids().count()
    }

    pub fn get(&self, number: usize) -> Option<Theme> {
        Theme::built_in(number).or_else(|| Some(self.own.get(number - BUILT_IN_THEMES.len())?.1.clone()))
    }

    /// Parses every built-in theme, so it is not for start-up.
    pub fn names(&self) -> impl Iterator<Item = String> {
        (0..).map_while(|number| self.get(number)).map(|theme| theme.name)
    }

    /// The number of the theme with this number, id or name.
    pub fn find(&self, text: &str) -> Option<usize> {
        let by_id = || self.ids().position(|id| id.eq_ignore_ascii_case(text));
        let by_name = || self.names().position(|name| name.eq_ignore_ascii_case(text));
        text.parse().ok().filter(|&number| number < self.count()).or_else(by_id).or_else(by_name)
    }
}

impl Store {
    pub fn themes(&self) -> Themes {
        let paths = self.config_folder().map(|folder| System.list(&folder.join("themes"), &["toml"]));
        let mut own = Vec::new();
        for path in paths.unwrap_or_default() {
            match System.read_text(&path, MAX_FILE_BYTES) {
                Ok(decoded) => {
                    let name = path.file_stem().unwrap_or_default().to_string_lossy();
                    let (theme, mistakes) = Theme::parse(&name, &decoded.text);
                    settings::report(&self.notices, &path, &mistakes);
                    // The extension keeps a player's `light.toml` apart from the built-in `light`.
                    own.push((format!("{name}.toml"), theme));
                }
                Err(error) => self.notices.add(format!("Cannot read the theme {error}.")),
            }
        }
        Themes { own }
    }
}
