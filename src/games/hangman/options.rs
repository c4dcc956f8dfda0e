//! The form on the game's page. Only this file converts its strings to types and back.

use std::path::{Path, PathBuf};

use super::config::HangmanConfig;
use super::friends::MatchTerms;
use super::mode::GameMode;
use super::players::{DEFAULT_NAMES, MAX_FIRST_TO, Players};
use super::rules::{Entry, Language, MAX_ATTEMPTS};
use super::settings::{LANGUAGE, language_field, picture_field};
use super::words::{ALL_CATEGORIES, Level, built_in, folder};
use super::{help, lesson};
use crate::game::{Choice, Context, FRIENDS_MODE, Field, FieldKind, HelpPage, Options, Setup, Values};
use crate::platform::Platform;

pub const WORDS: &str = "words";
const CATEGORY: &str = "category";
const LEVEL: &str = "level";
/// The form keeps the difficulty of players' lists apart from that of the built-in ones.
const LIST_LEVEL: &str = "list-level";
pub const ATTEMPTS: &str = "attempts";
const COUNT: &str = "count";
const IN_ORDER: &str = "in-order";
const FREE_CLUES: &str = "free-clues";
const NAMES: [&str; 2] = ["name-1", "name-2"];
const FIRST_TO: &str = "first-to";
// These three are stored in saves, but are not on the form.
const WORD: &str = "word";
const SEED: &str = "seed";
const POINTS: [&str; 2] = ["points-1", "points-2"];

/// The value of [`WORDS`] that names no file.
const BUILT_IN: &str = "built-in";
const MIXED: &str = "mixed";
const DEFAULT_FIRST_TO: u32 = 5;

pub fn list_path(options: &Values) -> Option<PathBuf> {
    options.text(WORDS).filter(|&path| path != BUILT_IN).map(PathBuf::from)
}

pub fn config_from(Setup { mode, options }: &Setup) -> HangmanConfig {
    let (list_path, language) = (list_path(options), options.text(LANGUAGE).and_then(Language::from_code));
    HangmanConfig {
        mode: GameMode::from_id(mode),
        language: language.unwrap_or_default(),
        takes_language_setting: language.is_none(),
        category: options.get(CATEGORY),
        level: match options.text(LIST_LEVEL).or(options.text(LEVEL)) {
            Some(text) => text.parse().ok().and_then(Level::from_number),
            None => Level::default_for(list_path.as_deref()),
        },
        list_path,
        attempts: options.get(ATTEMPTS),
        word: options.text(WORD).and_then(|word| Entry::new(word, "").ok()),
        seed: options.get(SEED),
        players: Players {
            points: POINTS.map(|id| options.get(id).unwrap_or(0)),
            names: NAMES.map(|id| options.get(id).unwrap_or_default()),
            first_to: options.get(FIRST_TO).filter(|&points| points > 0),
        },
        count: options.get(COUNT),
        is_in_order: options.get(IN_ORDER).unwrap_or(false),
        has_free_clues: options.get(FREE_CLUES).unwrap_or(false),
        ..HangmanConfig::default()
    }
}

pub fn setup_from(config: &HangmanConfig) -> Setup {
    let level = config.level.map_or(MIXED.into(), |level| level.number().to_string());
    let Players { points, names, first_to } = &config.players;
    let setup = Setup::new(config.mode.id())
        .with(LANGUAGE, config.language.code())
        .with_some(WORDS, config.list_path.as_deref().map(Path::display))
        .with_some(CATEGORY, config.category.as_ref())
        .with_some(LEVEL, (config.level != Level::default_for(config.list_path.as_deref())).then_some(level))
        .with_some(ATTEMPTS, config.attempts)
        .with_some(WORD, config.word.as_ref().map(Entry::word))
        .with_some(SEED, config.seed)
        .with_some(FIRST_TO, *first_to)
        .with_some(COUNT, config.count)
        .with_some(IN_ORDER, config.is_in_order.then_some(true))
        .with_some(FREE_CLUES, config.has_free_clues.then_some(true));
    (0..2).fold(setup, |setup, player| {
        setup
            .with_some(POINTS[player], Some(points[player]).filter(|&points| points > 0))
            .with_some(NAMES[player], Some(&names[player]).filter(|name| !name.is_empty()))
    })
}

pub struct HangmanOptions {
    /// The files in the words folder.
    lists: Vec<Choice>,
    /// Says where that folder is.
    about_folder: String,
}

impl HangmanOptions {
    pub fn load(platform: &dyn Platform, config_folder: Option<&Path>) -> Self {
        let paths = config_folder.map(|config| folder::lists(platform, config)).unwrap_or_default();
        let about = |config| format!("Lists of your own go in {}", folder::path(config).display());
        Self {
            lists: paths.iter().map(|path| Choice::new(path.display(), folder::title(path))).collect(),
            about_folder: config_folder.map(about).unwrap_or_default(),
        }
    }

    /// `first` is the label of the choice that is no file.
    fn list_field(&self, label: &'static str, first: &str) -> Field {
        let first = Choice::new(BUILT_IN, first).about(&self.about_folder);
        Field::choice(WORDS, label, [first].into_iter().chain(self.lists.clone()))
    }
}

impl Options for HangmanOptions {
    fn fields(&self, chosen: &Setup) -> Vec<Field> {
        if chosen.mode == FRIENDS_MODE {
            return MatchTerms::fields();
        }
        let config = config_from(chosen);
        let words = self
            .list_field("Words", BUILT_IN)
            .about("One of your own lists. Word lists, on the left, edits them.");
        let (is_own_list, mut fields) = (config.list_path.is_some(), vec![language_field()]);
        let level = level_field(is_own_list, &chosen.options);
        match config.mode {
            GameMode::Classic if is_own_list => fields.extend([words, level]),
            GameMode::Classic => fields.extend([words, category_field(&config), level]),
            GameMode::TwoPlayers => fields.extend(two_players_fields()),
            GameMode::Evil => fields.push(words),
            GameMode::Daily => return vec![language_field(), picture_field()],
            GameMode::Lesson if is_own_list => fields.extend([words, order_field(), clues_field()]),
            GameMode::Lesson => {
                fields.extend([words, category_field(&config), level]);
                fields.extend((config.level != Some(Level::Children)).then(clues_field));
            }
            GameMode::Lists => return vec![self.list_field("List", "a new one").about("The list to edit.")],
        }
        fields.extend([picture_field(), attempts_field(MAX_ATTEMPTS, config.mode.default_attempts())]);
        fields.extend((config.mode == GameMode::Lesson && !is_own_list).then(count_field));
        fields
    }

    fn is_played(&self, mode: &str) -> bool {
        mode != GameMode::Lists.id()
    }

    fn rules(&self, chosen: &Setup, _cx: &Context) -> Vec<HelpPage> {
        if chosen.mode == FRIENDS_MODE {
            help::friends_pages()
        } else {
            help::pages(GameMode::from_id(&chosen.mode))
        }
    }
}

pub fn attempts_field(max: u32, default: u32) -> Field {
    let kind = FieldKind::Number { range: 1..=max, step: 1, unit: "", beyond: None };
    Field::new(ATTEMPTS, "Attempts", kind, default).about("How many misses lose the round.")
}

fn category_field(config: &HangmanConfig) -> Field {
    let all = Choice::new(ALL_CATEGORIES, ALL_CATEGORIES);
    let categories = built_in::categories(config.language).map(|known| Choice::new(known.id, known.title));
    Field::choice(CATEGORY, "Category", [all].into_iter().chain(categories))
        .about("Each round shows the category of its word.")
}

fn level_field(is_own_list: bool, chosen: &Values) -> Field {
    let choice = |level: Level| Choice::new(level.number(), level.name());
    let children = choice(Level::Children).about("Short first words, each with a simple clue on the screen.");
    let mixed = Choice::new(MIXED, MIXED).about("Every word of the list, easy or hard.");
    let levels =
        (!is_own_list).then_some(children).into_iter().chain(Level::THIRDS.map(choice)).chain([mixed]);
    if is_own_list {
        let is_kept = |level: &Level| matches!(level, Level::Easy | Level::Hard);
        let kept = chosen.get(LEVEL).and_then(Level::from_number).filter(is_kept);
        Field::choice(LIST_LEVEL, "Difficulty", levels)
            .default(kept.map_or(MIXED.into(), |level| level.number().to_string()))
            .about("Harder words have rarer letters.")
    } else {
        Field::choice(LEVEL, "Difficulty", levels)
            .default(Level::Normal.number())
            .about("Harder words are less familiar, and have rarer letters.")
    }
}

fn two_players_fields() -> [Field; 3] {
    let name = |player: usize| {
        let kind = FieldKind::Text { empty: "no name" };
        Field::new(NAMES[player], DEFAULT_NAMES[player], kind, "")
            .about("Type a name, and press Enter. → changes it.")
    };
    let points = FieldKind::Number { range: 1..=MAX_FIRST_TO, step: 1, unit: "", beyond: Some("no end") };
    let first_to = Field::new(FIRST_TO, "First to", points, DEFAULT_FIRST_TO);
    [name(0), name(1), first_to.about("The points that win the match. Each round gives one.")]
}

fn order_field() -> Field {
    Field::choice(IN_ORDER, "Order", [Choice::new(false, "shuffled"), Choice::new(true, "as listed")])
        .about("The order in which the words come.")
}

fn clues_field() -> Field {
    let bought = Choice::new(false, "cost an attempt").about("A clue shows once the player buys it.");
    let free = Choice::new(true, "free").about("Each word's clue shows from the start.");
    Field::choice(FREE_CLUES, "Clues", [bought, free])
}

fn count_field() -> Field {
    let kind = FieldKind::Number { range: 2..=lesson::MAX_COUNT, step: 1, unit: "words", beyond: None };
    Field::new(COUNT, "Length", kind, lesson::DEFAULT_COUNT).about("How many words the lesson has, at most.")
}
