//! `arcade hangman` with options.

use std::path::{self, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, Args, FromArgMatches, value_parser};

use super::deal::{self, Deal};
use super::options::{
    self, ATTEMPTS, CATEGORY, DAILY, EVIL, LANGUAGE, LEVEL, SEED, TWO_PLAYERS, WORD, WORDS,
};
use super::plain;
use super::rules::{Entry, Language, MAX_ATTEMPTS};
use super::words::{Category, built_in, folder};
use crate::game::{Console, Context, Launch, Setup, UsageError};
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
    /// Play your own list: a word a line, with an optional hint after a comma, semicolon or tab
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
}

pub fn launch(mode: &str, matches: &ArgMatches, console: &mut Console) -> Result<Launch> {
    let arguments = Arguments::from_arg_matches(matches)?;
    let setup = arguments.setup(mode, console.cx)?;
    if mode == DAILY && arguments.seed.is_some() {
        console.cx.notify("--seed changes nothing here: the date picks the daily word.");
    }
    let own_list = deal::own_list(&setup)?;
    if !arguments.plain {
        return Ok(Launch::Start(Box::new(super::HangmanConfig(setup, own_list))));
    }
    let Deal { terms, round, own_list } = deal::deal(&setup, own_list, console.cx)?;
    let round =
        round.ok_or_else(|| UsageError("--plain cannot hide typing; give the word with --word".into()))?;
    if let Some(report) = own_list.as_ref().and_then(|own| own.list.report.as_ref()) {
        writeln!(console.errors, "{}", report.lines().join("\n"))?;
    }
    plain::play(round, terms.category.as_deref(), &mut *console.input, &mut *console.output)?;
    Ok(Launch::Done(ExitCode::SUCCESS))
}

impl Arguments {
    fn setup(&self, mode: &str, cx: &Context) -> Result<Setup, UsageError> {
        let language = self.lang.as_deref().map(str::to_lowercase);
        let words = self.words.as_deref().map(|given| folder::locate(given, cx.config_folder.as_deref()));
        // The next round may start days later, from another folder.
        let words = words.map(|path| path::absolute(&path).unwrap_or(path).to_string_lossy().into_owned());
        let given = [
            (LANGUAGE, language),
            (CATEGORY, self.category.clone()),
            (LEVEL, self.level.map(|level| level.to_string())),
            (WORDS, words),
            (WORD, self.word.clone()),
            (ATTEMPTS, self.attempts.map(|attempts| attempts.to_string())),
            (SEED, self.seed.map(|seed| seed.to_string())),
        ];
        let mut setup = Setup::new(mode);
        for (option, value) in given.into_iter().filter_map(|(option, value)| Some((option, value?))) {
            check_applies(option, mode)?;
            setup.options.set(option, value);
        }
        if let Some(Err(flaw)) = self.word.as_deref().map(|word| Entry::new(word, "")) {
            return Err(UsageError(format!("--word cannot be played: {flaw}")));
        }
        if let Some(name) = &self.category {
            setup.options.set(CATEGORY, category_id(name, options::language(&setup.options))?);
        }
        Ok(setup)
    }
}

fn check_applies(option: &str, mode: &str) -> Result<(), UsageError> {
    let valid: &[&str] = match mode {
        TWO_PLAYERS => &[LANGUAGE, WORD, ATTEMPTS],
        EVIL => &[LANGUAGE, WORDS, ATTEMPTS, SEED],
        DAILY => &[LANGUAGE],
        _ => return Ok(()),
    };
    let refusal =
        || UsageError(format!("--mode {mode} has no --{option}; it takes --{}", valid.join(", --")));
    // Scripts pass a seed to every mode.
    (option == SEED || valid.contains(&option)).then_some(()).ok_or_else(refusal)
}

fn category_id(name: &str, language: Language) -> Result<String, UsageError> {
    let mut categories = built_in::categories(language);
    categories.insert(0, Category { id: options::ALL.into(), title: options::ALL.into() });
    let found = categories.iter().find(|category| category.is_named(name));
    found.map(|category| category.id.clone()).ok_or_else(|| {
        let ids: Vec<_> = categories.iter().map(|category| category.id.as_str()).collect();
        UsageError(format!(
            "{} has no category \"{}\"; use one of {}",
            language.name(),
            clean(name),
            ids.join(", ")
        ))
    })
}
