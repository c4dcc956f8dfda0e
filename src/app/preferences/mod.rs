//! The settings in force: read once, checked, and written back one by one as they change.

mod keys;

use std::collections::HashMap;

use toml_edit::{Array, Item, TableLike, Value};

pub use keys::{KeyError, KeyRules};

use crate::files::TomlFile;
use crate::game::{Choice, Field, FieldKind, Game, Values};
use crate::store::{Store, Themes};
use crate::terminal::{Capabilities, PictureSetting};
use crate::ui::picture::Graphics;
use crate::ui::{Control, Depth, KEYBOARD_LAYOUTS, KeyboardLayout, Keymap, Look, Palette};

pub const THEME: &str = "theme";
pub const NAME: &str = "name";
const RELAY: &str = "relay";
const GLYPHS: &str = "glyphs";
const COLOURS: &str = "colours";
const PICTURES: &str = "pictures";
const EFFECTS: &str = "effects";
const MOUSE: &str = "mouse";
const KEYBOARD_PROTOCOL: &str = "keyboard-protocol";
const KEYBOARD_LAYOUT: &str = "keyboard-layout";
const KEYS: &str = "keys";

const DEPTHS: [(&str, &str, Depth); 4] = [
    ("truecolor", "millions", Depth::TrueColour),
    ("256", "256", Depth::Indexed),
    ("16", "16", Depth::Sixteen),
    ("none", "none", Depth::Monochrome),
];

const PICTURE_SETTINGS: [(&str, &str, PictureSetting); 4] = [
    ("kitty", "kitty", PictureSetting::Kitty),
    ("sixel", "sixel", PictureSetting::Sixel),
    ("iterm2", "iTerm2", PictureSetting::Iterm2),
    ("off", "off", PictureSetting::Off),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    General,
    Game(&'static str),
}

pub struct Preferences {
    pub themes: Themes,
    /// The one in use, which the command line may have chosen.
    pub(super) theme: usize,
    values: HashMap<Section, Values>,
    keys: HashMap<&'static str, Keymap>,
}

/// The settings that belong to no game, but for the theme.
pub fn general_fields() -> Vec<Field> {
    let automatic = || Choice::new("auto", "automatic");
    let pictures = PICTURE_SETTINGS.map(|(value, label, _)| Choice::new(value, label));
    let depths = DEPTHS.map(|(value, label, _)| Choice::new(value, label));
    let layouts = KEYBOARD_LAYOUTS.iter().map(|layout| Choice::new(layout.id, layout.name));
    vec![
        Field::choice(
            GLYPHS,
            "Symbols",
            [automatic(), Choice::new("unicode", "all (Unicode)"), Choice::new("ascii", "plain (ASCII)")],
        )
        .about("Choose plain if chess pieces or blocks look wrong in your font."),
        Field::choice(COLOURS, "Colours", [automatic()].into_iter().chain(depths))
            .about("How many colours to use. Choose fewer if they come out wrong."),
        Field::choice(PICTURES, "Pictures", [automatic()].into_iter().chain(pictures))
            .about("Draws boards as real pictures. Automatic asks the terminal which kind it can show."),
        Field::switch(EFFECTS, "Animations", true)
            .about("Flashes, trails, celebrations and the moving pictures in the menu."),
        Field::switch(MOUSE, "Mouse", true).about(
            "Click and drag. Turn it off to select text in the terminal; the arrow keys turn it on again.",
        ),
        Field::switch(KEYBOARD_PROTOCOL, "Detect held keys", true)
            .about("Makes a held key slide a piece smoothly. Turn it off only if stray characters appear."),
        Field::choice(KEYBOARD_LAYOUT, "Key layout", [automatic()].into_iter().chain(layouts))
            .about("Choose your Cyrillic or Greek layout if letter keys do nothing or the wrong thing."),
        name_field(),
        Field::new(RELAY, "Relay", FieldKind::Text { empty: "public relays" }, "")
            .about("The URL of your own iroh relay, for games with friends over the internet."),
    ]
}

pub fn name_field() -> Field {
    Field::new(NAME, "Your name", FieldKind::Text { empty: "not set" }, "")
        .about("What friends see, and what your chess games are signed with.")
}

impl Preferences {
    pub fn load(store: &Store, games: &[&'static dyn Game]) -> Self {
        let mut preferences =
            Self { themes: store.themes(), theme: 0, values: HashMap::new(), keys: HashMap::new() };
        let mut sections = vec![(Section::General, general_fields())];
        sections.extend(games.iter().map(|game| (Section::Game(game.info().id), game.settings())));
        for (section, fields) in &sections {
            preferences.values.insert(*section, Values::default().completed(fields));
        }
        store.read_settings(|file| preferences.read(file, games));
        preferences
    }

    pub fn values(&self, section: Section) -> &Values {
        &self.values[&section]
    }

    pub fn keys(&self, game: &str) -> &Keymap {
        self.keys.get(game).unwrap_or(Keymap::DEFAULT)
    }

    pub fn player_name(&self) -> String {
        crate::text::clean(self.values(Section::General).text(NAME).unwrap_or_default().trim())
    }

    /// Empty for the public relays.
    pub fn relay(&self) -> &str {
        self.values(Section::General).text(RELAY).unwrap_or_default().trim()
    }

    pub fn uses_mouse(&self) -> bool {
        self.is_on(MOUSE)
    }

    pub fn uses_keyboard_protocol(&self) -> bool {
        self.is_on(KEYBOARD_PROTOCOL)
    }

    /// `None` if it is left to be guessed.
    pub fn keyboard_layout(&self) -> Option<&'static KeyboardLayout> {
        let chosen = self.values(Section::General).text(KEYBOARD_LAYOUT)?;
        KEYBOARD_LAYOUTS.iter().find(|layout| layout.id == chosen)
    }

    pub fn look(&self, capabilities: Capabilities) -> Look {
        let general = self.values(Section::General);
        let chosen = DEPTHS.iter().find(|(value, ..)| general.text(COLOURS) == Some(value));
        let depth = chosen.map_or(capabilities.depth, |&(.., depth)| depth);
        let mut look = Look {
            palette: Palette::new(&self.themes.get(self.theme).unwrap_or_default(), depth),
            ascii: general.text(GLYPHS) == Some("ascii")
                || (capabilities.ascii && general.text(GLYPHS) != Some("unicode")),
            effects: self.is_on(EFFECTS),
            graphics: Graphics::default(),
        };
        look.graphics = capabilities.graphics.graphics(self.picture_setting(&look));
        look
    }

    /// Without colour, or in ASCII, there are pictures only if the player has chosen a protocol.
    pub fn picture_setting(&self, look: &Look) -> PictureSetting {
        let chosen = self.values(Section::General).text(PICTURES);
        match PICTURE_SETTINGS.iter().find(|(value, ..)| chosen == Some(value)) {
            Some(&(.., setting)) => setting,
            None if look.has_blocks() => PictureSetting::Auto,
            None => PictureSetting::Off,
        }
    }

    pub fn theme_field(&self) -> Field {
        let choices = self.themes.ids().zip(self.themes.names()).map(|(id, name)| Choice::new(id, name));
        Field::choice(THEME, "Theme", choices)
            .about("For a theme of your own, put a file in the themes folder.")
    }

    pub fn theme_name(&self) -> String {
        self.themes.get(self.theme).unwrap_or_default().name
    }

    pub fn theme_id(&self) -> &str {
        self.themes.ids().nth(self.theme).unwrap_or_default()
    }

    pub(super) fn set(&mut self, store: &Store, section: Section, id: &'static str, value: &str) {
        if (section, id) == (Section::General, THEME) {
            self.theme = self.themes.find(value).unwrap_or(self.theme);
        }
        self.values.entry(section).or_default().set(id, value);
        let tables = if let Section::Game(game) = section { vec![game] } else { Vec::new() };
        let typed = value.parse::<bool>().map(Value::from).or_else(|_| value.parse::<i64>().map(Value::from));
        store.change_setting(tables, id, Some(typed.unwrap_or_else(|_| value.into())));
    }

    /// Adopts a game's new keys, and writes those of them that have changed.
    pub(super) fn set_keys(&mut self, store: &Store, game: &dyn Game, keymap: Keymap) {
        let id = game.info().id;
        let has_changed = |control: &&Control| self.keys(id).keys(control) != keymap.keys(control);
        for control in game.controls().into_iter().filter(has_changed) {
            let keys = keymap.keys(control);
            // A control that has given way has no keys, and needs no entry.
            let names = (!keys.is_empty() && keys != control.default_keys)
                .then(|| keys.iter().map(ToString::to_string).collect::<Array>());
            store.change_setting(vec![id, KEYS], control.name, names.map(Value::Array));
        }
        self.keys.insert(id, keymap);
    }

    fn is_on(&self, switch: &str) -> bool {
        self.values(Section::General).get(switch) == Some(true)
    }

    fn read(&mut self, file: &mut TomlFile, games: &[&'static dyn Game]) {
        let (root, fields) = (file.root(), general_fields());
        for (key, item) in root.iter() {
            let game = games.iter().find(|game| game.info().id.eq_ignore_ascii_case(key));
            let result = match (key.to_lowercase().as_str(), game.zip(item.as_table_like())) {
                ("version", _) => Ok(()),
                (THEME, _) => self.read_theme(item),
                (_, Some((&game, table))) => {
                    self.read_game(game, table, file);
                    Ok(())
                }
                _ => {
                    let tables = games.iter().map(|game| format!("[{}]", game.info().id));
                    let others: Vec<_> = [THEME.to_owned()].into_iter().chain(tables).collect();
                    self.read_entry(Section::General, &fields, &others.join(", "), key, item)
                }
            };
            if let Err(mistake) = result {
                file.report(&*root, key, mistake);
            }
        }
    }

    fn read_theme(&mut self, item: &Item) -> Result<(), String> {
        let text = text_of(item);
        let found = self.themes.find(&text).or_else(|| self.themes.find(&format!("{text}.toml")));
        let valid = || format!("theme must be one of {}", self.themes.ids().collect::<Vec<_>>().join(", "));
        self.theme = found.ok_or_else(valid)?;
        Ok(())
    }

    fn read_game(&mut self, game: &dyn Game, table: &dyn TableLike, file: &mut TomlFile) {
        let (id, fields) = (game.info().id, game.settings());
        for (key, item) in table.iter() {
            if let Some(keys) = item.as_table_like().filter(|_| key.eq_ignore_ascii_case(KEYS)) {
                self.keys.insert(id, KeyRules::of(game).read(keys, file));
            } else if let Err(mistake) =
                self.read_entry(Section::Game(id), &fields, &format!("[{id}.{KEYS}]"), key, item)
            {
                file.report(table, key, mistake);
            }
        }
    }

    /// `others` lists what may stand beside the fields.
    fn read_entry(
        &mut self,
        section: Section,
        fields: &[Field],
        others: &str,
        key: &str,
        item: &Item,
    ) -> Result<(), String> {
        let Some(field) = fields.iter().find(|field| field.id.eq_ignore_ascii_case(key)) else {
            let known: Vec<_> = fields.iter().map(|field| field.id).chain([others]).collect();
            return Err(format!("{key} is no setting; there are {}", known.join(", ")));
        };
        if matches!(field.kind, FieldKind::Text { .. }) && !item.is_str() {
            return Err(format!("{key} must be a text in quotes"));
        }
        let value = field.accept(&text_of(item))?;
        self.values.entry(section).or_default().set(field.id, value);
        Ok(())
    }
}

fn text_of(item: &Item) -> String {
    match item.as_value() {
        Some(Value::String(text)) => text.value().clone(),
        Some(Value::Integer(number)) => number.value().to_string(),
        Some(Value::Boolean(switch)) => switch.value().to_string(),
        _ => item.type_name().into(),
    }
}
