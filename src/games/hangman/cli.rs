//! `arcade hangman` with options.

use std::path::{self, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, Args, FromArgMatches, value_parser};

use super::config::HangmanConfig;
use super::friends::{self, MatchTerms};
use super::mode::GameMode;
use super::plain;
use super::rules::{Entry, Language, MAX_ATTEMPTS};
use super::words::{ALL_CATEGORIES, Level, built_in, folder};
use crate::game::{Config, Console, Launch, UsageError};
use crate::text::clean;

#[derive(Args)]
pub struct Arguments {
    /// The language of the words and of the alphabet [default: en]
    #[arg(long, value_parser = Language::ALL.map(Language::code), ignore_case = true)]
    lang: Option<String>,
    /// Play one category of the built-in list, such as animals
    #[arg(long, value_name = "NAME", conflicts_with = "words")]
    category: Option<String>,
    /// Difficulty: 1 easy, 2 normal, 3 hard [default: 2, or every word of your own list]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=3))]
    level: Option<u8>,
    /// Play your own list: a word a line with an optional hint, a spreadsheet's CSV, or a flashcard export
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Play this word
    #[arg(long, conflicts_with_all = ["words", "category", "level"])]
    word: Option<String>,
    /// How many misses lose the round [default: 8, in evil 12]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_ATTEMPTS)))]
    attempts: Option<u32>,
    /// Choose the word by this number, the same on every machine (classic and evil)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play in lines of text on standard input and output, for pipes and screen readers
    #[arg(long)]
    plain: bool,
    /// With friends, how many words each player sets [default: 1]
    #[arg(long, value_name = "N", requires = "host", value_parser = value_parser!(u32).range(1..=i64::from(friends::MAX_TURNS)))]
    turns: Option<u32>,
    /// With friends, the time for setting a word, and for guessing it [default: 3]
    #[arg(long, value_name = "N", requires = "host", value_parser = value_parser!(u32).range(1..=i64::from(friends::MAX_MINUTES)))]
    minutes: Option<u32>,
}

pub fn launch(mode: GameMode, matches: &ArgMatches, console: &mut Console) -> Result<Launch> {
    let arguments = Arguments::from_arg_matches(matches)?;
    if console.is_hosting {
        return Ok(Launch::Start(Box::new(arguments.terms(mode, matches)?)));
    }
    check_flags(mode, matches)?;
    let mut config = arguments.config(mode, console)?;
    if mode == GameMode::Daily && arguments.seed.is_some() {
        console.cx.notify("--seed changes nothing here: the date picks the daily word.");
    }
    // A bad list is refused before the screen opens.
    config.load(console.platform)?;
    if !arguments.plain {
        return Ok(Launch::Start(Box::new(config)));
    }
    let (info, round) = config.new_round(console.cx)?;
    let round =
        round.ok_or_else(|| UsageError("--plain cannot hide typing; give the word with --word".into()))?;
    if let Some(list) = &config.list {
        let report = list.column(config.picked_column(console.cx)).report();
        writeln!(console.errors, "{}", report.lines().join("\n"))?;
    }
    plain::play(round, info.category.as_deref(), &mut *console.input, &mut *console.output)?;
    Ok(Launch::Done(ExitCode::SUCCESS))
}

impl Arguments {
    fn language(&self) -> Language {
        self.lang.as_ref().and_then(|code| Language::from_code(code)).unwrap_or_default()
    }

    fn terms(&self, mode: GameMode, matches: &ArgMatches) -> Result<MatchTerms, UsageError> {
        let is_for_one =
            matches!(mode, GameMode::Evil | GameMode::Daily).then(|| format!("mode {}", mode.id()));
        let chooses_word =
            ["category", "level", "words", "word", "seed"].into_iter().find(|flag| matches.contains_id(flag));
        if let Some(flag) = is_for_one.as_deref().or(chooses_word) {
            return Err(UsageError(format!(
                "friends set the words, so --host has no --{flag}; it takes --lang, --attempts, --turns, --minutes"
            )));
        }
        let usual = MatchTerms::default();
        let attempts = self.attempts.unwrap_or(usual.attempts);
        if attempts > friends::MAX_ATTEMPTS {
            return Err(UsageError(format!(
                "with --host, --attempts is from 1 to {}",
                friends::MAX_ATTEMPTS
            )));
        }
        let (turns, minutes) = (self.turns.unwrap_or(usual.turns), self.minutes.unwrap_or(usual.minutes));
        Ok(MatchTerms { language: self.language(), attempts, turns, minutes })
    }

    fn config(&self, mode: GameMode, console: &Console) -> Result<HangmanConfig, UsageError> {
        let language = self.language();
        let list_path = self.words.as_deref().map(|given| {
            let path = folder::locate(console.platform, given, console.cx.config_folder.as_deref());
            // The next round may start days later, from another folder.
            path::absolute(&path).unwrap_or(path)
        });
        let word = self.word.as_ref().map(|word| Entry::new(word, "")).transpose();
        Ok(HangmanConfig {
            mode,
            language,
            word: word.map_err(|error| UsageError(format!("--word cannot be played: {error}")))?,
            category: self.category.as_ref().map(|name| category_id(name, language)).transpose()?,
            level: self.level.map_or(Level::default_for(list_path.as_deref()), Level::from_number),
            list_path,
            attempts: self.attempts,
            seed: self.seed,
            ..HangmanConfig::default()
        })
    }
}

/// Refuses a flag that the mode does not take. `--seed` is never refused, since scripts pass it to every mode.
fn check_flags(mode: GameMode, matches: &ArgMatches) -> Result<(), UsageError> {
    let valid: &[&str] = match mode {
        GameMode::Classic => return Ok(()),
        GameMode::TwoPlayers => &["lang", "word", "attempts"],
        GameMode::Evil => &["lang", "words", "attempts", "seed"],
        GameMode::Daily => &["lang"],
    };
    let is_wrong = |flag: &&str| matches.contains_id(flag) && !valid.contains(flag);
    ["category", "level", "words", "word", "attempts"].into_iter().find(is_wrong).map_or(Ok(()), |flag| {
        Err(UsageError(format!("--mode {} has no --{flag}; it takes --{}", mode.id(), valid.join(", --"))))
    })
}

fn category_id(name: &str, language: Language) -> Result<String, UsageError> {
    if name.trim().eq_ignore_ascii_case(ALL_CATEGORIES) {
        return Ok(ALL_CATEGORIES.into());
    }
    let found = built_in::categories(language).find(|category| category.is_named(name));
    found.map(|category| category.id).ok_or_else(|| {
        let ids: Vec<_> = built_in::categories(language).map(|category| category.id).collect();
        let (language, name, ids) = (language.name(), clean(name), ids.join(", "));
        UsageError(format!("{language} has no category \"{name}\"; use one of {ALL_CATEGORIES}, {ids}"))
    })
}
