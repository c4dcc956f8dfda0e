//! Turning the chosen options into a round.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context as _, Result};

use super::options::{self, ATTEMPTS, CATEGORY, DAILY, EVIL, POINTS, SEED, TWO_PLAYERS, WORD};
use super::progress::{self, PoolName, Progress};
use super::rules::{Alphabet, Entry, Round, Secret};
use super::terms::{Duel, Kind, Terms};
use super::words::{Listed, WordList, built_in, folder};
use crate::game::{Aid, Context, Setup};
use crate::rng::SeededRng;

const NO_WORDS: &str = "the list has no word to play";

/// A player's list, kept from round to round.
#[derive(Clone)]
pub struct OwnList {
    pub list: Arc<WordList>,
    /// Whether the player has yet to hear how reading it went.
    pub is_news: bool,
}

pub struct Deal {
    pub terms: Terms,
    /// `None` until one of two players has set the word.
    pub round: Option<Round>,
    pub own_list: Option<OwnList>,
}

pub fn deal(setup: &Setup, own_list: Option<OwnList>, cx: &mut Context) -> Result<Deal> {
    let mut terms = terms(setup, cx);
    let round = if let Some(word) = setup.options.text(WORD) {
        Some(given_round(Entry::new(word, "")?, &terms))
    } else if terms.duel().is_some() {
        None
    } else if let Some(played) = cx.progress::<Progress>().daily(&terms) {
        let (played_terms, round) = played.clone().restore()?;
        terms = played_terms;
        round
    } else {
        let list =
            own_list.as_ref().map_or_else(|| built_in::list(terms.language).into(), |own| own.list.clone());
        Some(drawn_round(&list, &mut terms, setup, cx)?)
    };
    Ok(Deal { terms, round, own_list })
}

/// A round with a word that comes from no list.
pub fn given_round(entry: Entry, terms: &Terms) -> Round {
    let alphabet = Alphabet::covering(entry.word(), &[], terms.language);
    Round::new(Secret::Fixed(entry), alphabet, terms.attempts)
}

/// The player's list that `setup` names, read now unless it is at hand.
pub fn own_list(setup: &Setup) -> Result<Option<OwnList>, folder::ListError> {
    let Some(path) = options::own_list(&setup.options) else { return Ok(None) };
    let list = folder::read(Path::new(path), options::language(&setup.options))?;
    Ok(Some(OwnList { list: list.into(), is_news: true }))
}

fn terms(setup: &Setup, cx: &Context) -> Terms {
    let chosen = &setup.options;
    let kind = match setup.mode.as_str() {
        TWO_PLAYERS => Kind::TwoPlayers(Duel { points: POINTS.map(|id| chosen.get(id).unwrap_or(0)) }),
        EVIL => Kind::Evil,
        DAILY => Kind::Daily((cx.today)()),
        _ => Kind::Classic(options::level(chosen)),
    };
    let is_seeded = chosen.text(SEED).is_some() && matches!(kind, Kind::Classic(_) | Kind::Evil);
    Terms {
        kind,
        language: options::language(chosen),
        attempts: chosen.get(ATTEMPTS).unwrap_or(options::default_attempts(&setup.mode)),
        category: None,
        own_list: options::own_list(chosen).is_some(),
        aid: chosen.text(WORD).map(|_| Aid::ChosenWord).or(is_seeded.then_some(Aid::ChosenSeed)),
    }
}

fn drawn_round(list: &WordList, terms: &mut Terms, setup: &Setup, cx: &mut Context) -> Result<Round> {
    let word = match terms.kind {
        Kind::Evil => {
            let seed = setup.options.get(SEED).unwrap_or_else(|| cx.rng.next_u64());
            let evil = list.evil(&mut SeededRng::new(seed));
            let (candidates, alphabet) =
                evil.context("Evil needs words without spaces, hyphens or apostrophes")?;
            return Ok(Round::new(Secret::Evil(candidates), alphabet, terms.attempts));
        }
        Kind::Daily(date) => list.daily(date),
        Kind::Classic(_) | Kind::TwoPlayers(_) => classic_word(list, setup, cx),
    };
    let word = word.context(NO_WORDS)?;
    terms.category = Some(list.category_of(word).into());
    Ok(Round::new(Secret::Fixed(word.entry.clone()), list.alphabet_for(word.entry.word()), terms.attempts))
}

fn classic_word<'a>(list: &'a WordList, setup: &Setup, cx: &mut Context) -> Option<&'a Listed> {
    let chosen = &setup.options;
    let category = chosen.text(CATEGORY).and_then(|name| list.find_category(name));
    let level = options::level(chosen);
    let pool = list.pool(category, level);
    if let Some(seed) = chosen.get(SEED) {
        return SeededRng::new(seed).pick(&pool).copied();
    }
    let category = category.map_or("all", |index| &list.categories[index].id);
    let name = PoolName {
        list: options::own_list(chosen).unwrap_or(list.language.code()).into(),
        pool: format!("{category}, {}", level.map_or("mixed", |level| level.name())),
    };
    progress::draw_fresh(&pool, name, cx)
}
