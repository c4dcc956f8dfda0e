//! Theme files: the built-in ones and the players' own.

use ratatui::style::Color;
use toml_edit::{Item, TableLike};

use super::ink::Role;
use crate::files::{Mistake, TomlFile};
use crate::text::clean;

/// Each built-in theme's file name, which `base` refers to, and its text.
pub const BUILT_IN_THEMES: [(&str, &str); 6] = [
    ("light", include_str!("../../themes/light.toml")),
    ("space", include_str!("../../themes/space.toml")),
    ("dark-green", include_str!("../../themes/dark-green.toml")),
    ("midnight", include_str!("../../themes/midnight.toml")),
    ("high-contrast", include_str!("../../themes/high-contrast.toml")),
    ("terminal", include_str!("../../themes/terminal.toml")),
];
const TERMINAL_THEME: usize = 5;

const COLOUR_NAMES: [&str; 8] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    pub name: String,
    pub(super) stars: bool,
    pub(super) colours: Vec<Color>,
    /// What this theme changes in the terminal theme, which stands in for it at sixteen colours.
    sixteen: Vec<(Role, Color)>,
}

impl Theme {
    pub fn built_in(number: usize) -> Option<Self> {
        let (_, text) = BUILT_IN_THEMES.get(number)?;
        let mut theme = Self::blank();
        theme.apply(&mut TomlFile::parse(text));
        Some(theme)
    }

    /// A player's theme: its base, changed by every entry that is free of mistakes.
    pub fn parse(file_name: &str, text: &str) -> (Self, Vec<Mistake>) {
        let mut file = TomlFile::parse(text);
        let mut theme = base_of(&mut file).unwrap_or_default();
        theme.name = clean(file_name);
        theme.apply(&mut file);
        (theme, file.into_mistakes())
    }

    pub(super) fn in_sixteen_colours(&self) -> Vec<Color> {
        let mut colours = Self::built_in(TERMINAL_THEME).unwrap_or_else(Self::blank).colours;
        for &(role, colour) in &self.sixteen {
            colours[role as usize] = colour;
        }
        colours
    }

    fn blank() -> Self {
        Self {
            name: String::new(),
            stars: false,
            colours: vec![Color::Reset; Role::ALL.len()],
            sixteen: Vec::new(),
        }
    }

    fn apply(&mut self, file: &mut TomlFile) {
        let root = file.root();
        for (key, item) in root.iter() {
            match (key.to_lowercase().as_str(), item.as_table_like()) {
                ("base", _) => {}
                ("name", _) => match item.as_str().filter(|name| !name.trim().is_empty()) {
                    Some(name) => self.name = clean(name),
                    None => file.blame(&*root, key, "name must be a text in quotes"),
                },
                ("stars", _) => match item.as_bool() {
                    Some(stars) => self.stars = stars,
                    None => file.blame(&*root, key, "stars must be true or false"),
                },
                ("colours" | "colors", Some(table)) => {
                    for (role, colour) in colours_in(table, file, Range::Any) {
                        self.colours[role as usize] = colour;
                    }
                }
                ("sixteen", Some(table)) => self.sixteen.extend(colours_in(table, file, Range::Named)),
                _ => file.blame(
                    &*root,
                    key,
                    format!("{key} is unknown; use name, base, stars, [colours] or [sixteen]"),
                ),
            }
        }
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::built_in(0).unwrap_or_else(Self::blank)
    }
}

fn base_of(file: &mut TomlFile) -> Option<Theme> {
    let root = file.root();
    let (key, base) = root.iter().find(|(key, _)| key.eq_ignore_ascii_case("base"))?;
    let named = |name: &str| {
        BUILT_IN_THEMES.iter().position(|(id, _)| name.replace(' ', "-").eq_ignore_ascii_case(id))
    };
    let number = base.as_str().and_then(named).or_else(|| usize::try_from(base.as_integer()?).ok());
    let theme = number.and_then(Theme::built_in);
    if theme.is_none() {
        let names = BUILT_IN_THEMES.map(|(id, _)| id).join(", ");
        file.blame(&*root, key, format!("base must be one of {names}"));
    }
    theme
}

#[derive(Clone, Copy, PartialEq)]
enum Range {
    Any,
    Named,
}

fn colours_in(table: &dyn TableLike, file: &mut TomlFile, range: Range) -> Vec<(Role, Color)> {
    let mut colours = Vec::new();
    for (key, item) in table.iter() {
        let Some(&role) = Role::ALL.iter().find(|role| role.name().eq_ignore_ascii_case(key)) else {
            let names: Vec<_> = Role::ALL.iter().map(|role| role.name()).collect();
            file.blame(table, key, format!("no colour is called {key}; use one of {}", names.join(", ")));
            continue;
        };
        match colour_of(item, range) {
            Some(colour) => colours.push((role, colour)),
            None => {
                let hex = if range == Range::Any { "\"#rrggbb\", " } else { "" };
                let names = COLOUR_NAMES.join(", ");
                file.blame(
                    table,
                    key,
                    format!("{key} must be {hex}default, {names}, or bright-red and the like"),
                );
            }
        }
    }
    colours
}

fn colour_of(item: &Item, range: Range) -> Option<Color> {
    let text = item.as_str()?.trim().to_ascii_lowercase();
    let (offset, name) = text.strip_prefix("bright-").map_or((0, text.as_str()), |name| (8, name));
    if let Some(index) = COLOUR_NAMES.iter().position(|&known| known == name) {
        return Some(Color::Indexed(offset + index as u8));
    }
    if text == "default" {
        return Some(Color::Reset);
    }
    let digits =
        text.trim_start_matches('#').chars().map(|digit| digit.to_digit(16).map(|value| value as u8));
    match digits.collect::<Option<Vec<_>>>().filter(|_| range == Range::Any)?[..] {
        [r, g, b] => Some(Color::Rgb(r * 17, g * 17, b * 17)),
        [r, r2, g, g2, b, b2] => Some(Color::Rgb(r * 16 + r2, g * 16 + g2, b * 16 + b2)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_theme_is_faultless_and_names_every_role() {
        for (id, text) in BUILT_IN_THEMES {
            assert_eq!(Theme::parse(id, text).1, []);
            let root = TomlFile::parse(text).root();
            assert_eq!(root["colours"].as_table().unwrap().len(), Role::ALL.len(), "{id}");
        }
    }

    #[test]
    fn an_own_theme_changes_only_what_it_names() {
        let (theme, mistakes) = Theme::parse("mine", "base = \"Space\"\n[colours]\ntext = \"#F80\"");
        let mut expected = Theme { name: "mine".into(), ..Theme::built_in(1).unwrap() };
        expected.colours[Role::Text as usize] = Color::Rgb(255, 136, 0);
        assert_eq!((theme, mistakes), (expected, vec![]));
    }

    #[test]
    fn a_mistake_names_its_line_and_costs_only_its_entry() {
        let (theme, mistakes) =
            Theme::parse("mine", "[colours]\ntext = \"pink\"\ndim = #123456\ngood = \"red\"");
        assert_eq!(mistakes.iter().map(|mistake| mistake.line).collect::<Vec<_>>(), [2, 3]);
        assert!(mistakes[0].message.contains("#rrggbb"));
        assert_eq!(theme.colours[Role::Text as usize], Theme::default().colours[Role::Text as usize]);
        assert_eq!(theme.colours[Role::Good as usize], Color::Indexed(1));
    }
}
