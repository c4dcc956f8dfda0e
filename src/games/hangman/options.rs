//! The modes, their options and the settings.

use super::rules::{Language, MAX_ATTEMPTS};
use super::words::{Level, built_in, folder};
use crate::game::{Choice, Field, FieldKind, Values};

pub const CLASSIC: &str = "classic";
pub const TWO_PLAYERS: &str = "two-players";
pub const EVIL: &str = "evil";
pub const DAILY: &str = "daily";

pub const LANGUAGE: &str = "lang";
pub const WORDS: &str = "words";
pub const CATEGORY: &str = "category";
pub const LEVEL: &str = "level";
/// On the page, own lists have a difficulty apart from that of the built-in ones.
const LIST_LEVEL: &str = "list-level";
pub const ATTEMPTS: &str = "attempts";
/// These two come only from the command line.
pub const WORD: &str = "word";
pub const SEED: &str = "seed";
/// These carry two players' score from round to round.
pub const POINTS: [&str; 2] = ["points-1", "points-2"];

pub const PICTURE: &str = "picture";
pub const BALLOONS: &str = "balloons";

const BUILT_IN: &str = "built-in";
const MIXED: &str = "mixed";
pub const ALL: &str = "all";

pub fn default_attempts(mode: &str) -> u32 {
    if mode == EVIL { 12 } else { 8 }
}

pub fn language(chosen: &Values) -> Language {
    chosen.text(LANGUAGE).and_then(Language::from_code).unwrap_or_default()
}

/// The path of the player's own list, if one is chosen.
pub fn own_list(chosen: &Values) -> Option<&str> {
    chosen.text(WORDS).filter(|&path| path != BUILT_IN)
}

/// Unless told otherwise, a player's own list is played whole.
pub fn level(chosen: &Values) -> Option<Level> {
    match chosen.text(LIST_LEVEL).or(chosen.text(LEVEL)) {
        None => own_list(chosen).is_none().then_some(Level::Normal),
        Some(text) => Level::ALL.into_iter().find(|level| text.parse() == Ok(level.number())),
    }
}

pub fn fields(mode: &str, chosen: &Values, config_folder: Option<&std::path::Path>) -> Vec<Field> {
    let mut fields = vec![language_field()];
    if matches!(mode, CLASSIC | EVIL) {
        fields.push(words_field(config_folder));
    }
    if mode == CLASSIC {
        fields.extend(own_list(chosen).is_none().then(|| category_field(language(chosen))));
        fields.push(level_field(chosen));
    }
    if mode != DAILY {
        let kind = FieldKind::Number { range: 1..=MAX_ATTEMPTS, step: 1, unit: "", beyond: None };
        let attempts = Field::new(ATTEMPTS, "Attempts", kind, default_attempts(mode));
        fields.push(attempts.about("How many misses lose the round."));
    }
    fields
}

fn language_field() -> Field {
    let choices = Language::ALL.map(|language| Choice::new(language.code(), language.name()));
    Field::choice(LANGUAGE, "Language", choices).about("Its alphabet can be clicked, whatever your keyboard.")
}

fn words_field(config_folder: Option<&std::path::Path>) -> Field {
    let mut choices = vec![Choice::new(BUILT_IN, BUILT_IN)];
    if let Some(config) = config_folder {
        let advice = format!("Lists of your own go in {}", folder::path(config).display());
        choices[0].about = advice;
        choices.extend(
            folder::lists(config).iter().map(|path| Choice::new(path.display(), folder::title(path))),
        );
    }
    Field::choice(WORDS, "Words", choices).about("One word a line, with a hint after a comma if you like.")
}

fn category_field(language: Language) -> Field {
    let categories =
        built_in::categories(language).into_iter().map(|known| Choice::new(known.id, known.title));
    Field::choice(CATEGORY, "Category", [Choice::new(ALL, ALL)].into_iter().chain(categories))
        .about("Each round shows the category of its word.")
}

fn level_field(chosen: &Values) -> Field {
    let levels = Level::ALL.map(|level| Choice::new(level.number(), level.name()));
    let mixed = Choice::new(MIXED, MIXED).about("Every word of the list, easy or hard.");
    let normal = Level::Normal.number().to_string();
    let (id, default) = match own_list(chosen) {
        Some(_) => (LIST_LEVEL, chosen.text(LEVEL).filter(|&level| level != normal).unwrap_or(MIXED)),
        None => (LEVEL, normal.as_str()),
    };
    Field::choice(id, "Difficulty", levels.into_iter().chain([mixed]))
        .default(default)
        .about("Harder words have rarer letters.")
}

pub fn settings() -> Vec<Field> {
    let choices = ["gallows", BALLOONS].map(|picture| Choice::new(picture, picture));
    vec![Field::choice(PICTURE, "Picture", choices).about("Misses build a gallows, or pop ten balloons.")]
}
