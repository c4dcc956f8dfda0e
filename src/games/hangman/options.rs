//! The form on the game's page and the settings. Only this file converts their strings to types and back.

use std::path::{Path, PathBuf};

use super::config::HangmanConfig;
use super::friends::MatchTerms;
use super::help;
use super::mode::GameMode;
use super::round_info::MatchScore;
use super::rules::{Entry, Language, MAX_ATTEMPTS};
use super::view::Motif;
use super::words::{ALL_CATEGORIES, Level, built_in, folder};
use crate::game::{Choice, Context, FRIENDS_MODE, Field, FieldKind, HelpPage, Options, Setup, Values};
use crate::platform::Platform;

pub const LANGUAGE: &str = "lang";
const WORDS: &str = "words";
const CATEGORY: &str = "category";
const LEVEL: &str = "level";
/// The form keeps the difficulty of players' lists apart from that of the built-in ones.
const LIST_LEVEL: &str = "list-level";
pub const ATTEMPTS: &str = "attempts";
// These three are stored in saves, but are not on the form.
const WORD: &str = "word";
const SEED: &str = "seed";
const POINTS: [&str; 2] = ["points-1", "points-2"];

const PICTURE: &str = "picture";
const BALLOONS: &str = "balloons";
const BUILT_IN: &str = "built-in";
const MIXED: &str = "mixed";

pub fn config_from(Setup { mode, options }: &Setup) -> HangmanConfig {
    let list_path = options.text(WORDS).filter(|&path| path != BUILT_IN).map(PathBuf::from);
    HangmanConfig {
        mode: GameMode::from_id(mode),
        language: options.text(LANGUAGE).and_then(Language::from_code).unwrap_or_default(),
        category: options.get(CATEGORY),
        level: match options.text(LIST_LEVEL).or(options.text(LEVEL)) {
            Some(text) => text.parse().ok().and_then(Level::from_number),
            None => Level::default_for(list_path.as_deref()),
        },
        list_path,
        attempts: options.get(ATTEMPTS),
        word: options.text(WORD).and_then(|word| Entry::new(word, "").ok()),
        seed: options.get(SEED),
        score: MatchScore { points: POINTS.map(|id| options.get(id).unwrap_or(0)) },
        ..HangmanConfig::default()
    }
}

pub fn setup_from(config: &HangmanConfig) -> Setup {
    let level = config.level.map_or(MIXED.into(), |level| level.number().to_string());
    let points = config.score.points.map(|points| (points > 0).then_some(points));
    Setup::new(config.mode.id())
        .with(LANGUAGE, config.language.code())
        .with_some(WORDS, config.list_path.as_deref().map(Path::display))
        .with_some(CATEGORY, config.category.as_ref())
        .with_some(LEVEL, (config.level != Level::default_for(config.list_path.as_deref())).then_some(level))
        .with_some(ATTEMPTS, config.attempts)
        .with_some(WORD, config.word.as_ref().map(Entry::word))
        .with_some(SEED, config.seed)
        .with_some(POINTS[0], points[0])
        .with_some(POINTS[1], points[1])
}

pub struct HangmanOptions {
    /// The built-in list, and then the files in the words folder.
    lists: Vec<Choice>,
}

impl HangmanOptions {
    pub fn load(platform: &dyn Platform, config_folder: Option<&Path>) -> Self {
        let mut lists = vec![Choice::new(BUILT_IN, BUILT_IN)];
        if let Some(config) = config_folder {
            lists[0].about = format!("Lists of your own go in {}", folder::path(config).display());
            let paths = folder::lists(platform, config);
            lists.extend(paths.iter().map(|path| Choice::new(path.display(), folder::title(path))));
        }
        Self { lists }
    }
}

impl Options for HangmanOptions {
    fn fields(&self, chosen: &Setup) -> Vec<Field> {
        if chosen.mode == FRIENDS_MODE {
            return MatchTerms::fields();
        }
        let (config, mut fields) = (config_from(chosen), vec![language_field()]);
        if config.mode.takes_list() {
            let words = Field::choice(WORDS, "Words", self.lists.clone());
            fields.push(words.about("One word a line, with a hint after a comma if you like."));
        }
        if config.mode == GameMode::Classic {
            fields.extend(config.list_path.is_none().then(|| category_field(config.language)));
            fields.push(level_field(config.list_path.is_some(), &chosen.options));
        }
        if config.mode != GameMode::Daily {
            fields.push(attempts_field(MAX_ATTEMPTS, config.mode.default_attempts()));
        }
        fields
    }

    fn rules(&self, chosen: &Setup, _cx: &Context) -> Vec<HelpPage> {
        if chosen.mode == FRIENDS_MODE {
            help::friends_pages()
        } else {
            help::pages(GameMode::from_id(&chosen.mode))
        }
    }
}

pub fn language_field() -> Field {
    let languages = Language::ALL.map(|language| Choice::new(language.code(), language.name()));
    Field::choice(LANGUAGE, "Language", languages)
        .about("Its alphabet can be clicked, whatever your keyboard.")
}

pub fn attempts_field(max: u32, default: u32) -> Field {
    let kind = FieldKind::Number { range: 1..=max, step: 1, unit: "", beyond: None };
    Field::new(ATTEMPTS, "Attempts", kind, default).about("How many misses lose the round.")
}

fn category_field(language: Language) -> Field {
    let all = Choice::new(ALL_CATEGORIES, ALL_CATEGORIES);
    let categories = built_in::categories(language).map(|known| Choice::new(known.id, known.title));
    Field::choice(CATEGORY, "Category", [all].into_iter().chain(categories))
        .about("Each round shows the category of its word.")
}

fn level_field(is_own_list: bool, chosen: &Values) -> Field {
    let levels = Level::ALL.map(|level| Choice::new(level.number(), level.name()));
    let mixed = Choice::new(MIXED, MIXED).about("Every word of the list, easy or hard.");
    let normal = Level::Normal.number().to_string();
    let list_default = chosen.text(LEVEL).filter(|&level| level != normal).unwrap_or(MIXED);
    let (id, default) = if is_own_list { (LIST_LEVEL, list_default) } else { (LEVEL, normal.as_str()) };
    Field::choice(id, "Difficulty", levels.into_iter().chain([mixed]))
        .default(default)
        .about("Harder words have rarer letters.")
}

pub struct Settings {
    pub motif: Motif,
}

impl Settings {
    pub fn fields() -> Vec<Field> {
        let choices = ["gallows", BALLOONS].map(|picture| Choice::new(picture, picture));
        vec![
            Field::choice(PICTURE, "Picture", choices)
                .about("Each miss builds the gallows, or pops a balloon."),
        ]
    }

    pub fn from_values(values: &Values) -> Self {
        Self { motif: if values.text(PICTURE) == Some(BALLOONS) { Motif::Balloons } else { Motif::Gallows } }
    }
}
