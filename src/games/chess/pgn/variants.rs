//! The tags that say which game is played and where it starts, in both directions.

use std::sync::Arc;

use super::GameTree;
use super::errors::GameErrorKind;
use super::languages::LANGUAGES;
use super::raw_game::RawGame;
use super::tags::Tags;
use crate::games::chess::rules::{BUILT_IN, Notation, PositionError, ReadMoveError, Variant};
use crate::text::quoted;

const VARIANT: &str = "Variant";
const GAME_TYPE: &str = "GameType";
/// Holds a player's own variant file, so that the game can be read anywhere.
const RULES: &str = "VariantRules";
const SET_UP: &str = "SetUp";
const FEN: &str = "FEN";
pub const VARIANT_TAGS: [&str; 5] = [VARIANT, GAME_TYPE, RULES, SET_UP, FEN];

const RUSSIAN: &str = "checkers-russian";
const ENGLISH: &str = "checkers-english";
const INTERNATIONAL: &str = "checkers-international";
/// Other programs' names for the built-in variants, as [`normalized`] gives them.
const ALIASES: [(&str, &[&str]); 4] = [
    ("standard", &["normal", "regular", "classic", "classical", "orthodox", "fromposition"]),
    ("chess960", &["fischerandom", "fischerrandom", "fischerrandom960", "freestyle", "frc"]),
    (RUSSIAN, &["russian"]),
    (ENGLISH, &["english", "american", "americancheckers"]),
];
/// Percent escapes, since a tag's value must be one line.
const ESCAPES: [(&str, &str); 4] = [("%", "%25"), ("\n", "%0A"), ("\r", "%0D"), ("\t", "%09")];

/// Works out each game's variant and start.
#[derive(Default)]
pub struct VariantDetector {
    /// Tried for games that name none.
    pub default_variant: Option<Arc<Variant>>,
    /// The last variant compiled from a `VariantRules` tag, cached because the next game probably shares it.
    custom: Option<Arc<Variant>>,
}

impl VariantDetector {
    /// The variant that the tags name, or else all that the game might be in, the likeliest first.
    pub fn candidates(&mut self, raw: &RawGame) -> Result<Vec<Arc<Variant>>, GameErrorKind> {
        Ok(self.named(&raw.tags)?.map_or_else(|| self.guessed(raw), |variant| vec![variant]))
    }

    /// Whether the game that is being collected is checkers, judged by its tags and first move.
    pub fn is_checkers(&mut self, raw: &RawGame) -> bool {
        let mut games =
            self.candidates(raw).unwrap_or_default().into_iter().flat_map(|variant| new_game(&variant, raw));
        games.find(|game| allows_first_move(game, raw)).is_some_and(|game| game.variant().is_checkers())
    }

    /// Whether a word outside any game is shaped like a move, legal or not.
    pub fn could_be_move(&self, text: &str) -> bool {
        let variants = self.guessed(&RawGame::default());
        let is_readable = |text: &str| {
            let mut moves = variants.iter().map(|variant| variant.read_recorded_move(&variant.start(), text));
            moves.any(|read| !matches!(read, Err(ReadMoveError::Unreadable(_))))
        };
        text.contains(|letter: char| letter.is_ascii_digit() || letter == '-')
            && LANGUAGES.iter().filter_map(|language| language.translate(text)).any(|text| is_readable(&text))
    }

    fn named(&mut self, tags: &Tags) -> Result<Option<Arc<Variant>>, GameErrorKind> {
        let unknown = |tag, value| GameErrorKind::UnknownVariant { tag, value: quoted(value) };
        if let Some(rules) = tags.known(RULES) {
            return self.custom_variant(rules).map(Some);
        }
        if let Some(value) = tags.known(GAME_TYPE)
            && let Some(game_type) = game_type(value)
        {
            let mut all = [RUSSIAN, ENGLISH, INTERNATIONAL].into_iter().filter_map(Variant::built_in);
            let found = all.find(|variant| variant.notation() == Notation::Draughts { game_type });
            return found.map(Some).ok_or_else(|| unknown(GAME_TYPE, value));
        }
        let Some(name) = tags.known(VARIANT) else { return Ok(None) };
        let default_variant = self
            .default_variant
            .clone()
            .filter(|default_variant| normalized(default_variant.name()) == normalized(name));
        built_in_named(name).or(default_variant).map(Some).ok_or_else(|| unknown(VARIANT, name))
    }

    fn custom_variant(&mut self, rules: &str) -> Result<Arc<Variant>, GameErrorKind> {
        let source =
            ESCAPES.iter().rev().fold(rules.to_owned(), |text, (sign, code)| text.replace(code, sign));
        let variant = match self.custom.take().filter(|custom| custom.source() == Some(&source)) {
            Some(known) => known,
            None => Variant::from_toml(&source).map_err(|error| GameErrorKind::Rules(error.to_string()))?,
        };
        Ok(Arc::clone(self.custom.insert(variant)))
    }

    /// PDN files often lack their `GameType`, and pasted moves have no tags at all.
    fn guessed(&self, raw: &RawGame) -> Vec<Arc<Variant>> {
        let fen = raw.tags.known(FEN).unwrap_or_default();
        let chess = if is_chess960(fen) { "chess960" } else { "standard" };
        let is_pdn_fen = fen.split_once(':').is_some_and(|(side, _)| side.trim().len() == 1);
        let is_numbered = match raw.first_move() {
            Some(first) => first.starts_with(|letter| matches!(letter, '1'..='9')),
            None => is_pdn_fen && !fen.contains(|letter| matches!(letter, 'a'..='h')),
        };
        let mut results = raw.result.as_deref().into_iter().chain(raw.tags.get("Result"));
        let scores_two = results.any(|result| ["2-0", "1-1", "0-2"].contains(&result));
        let ids = match (is_numbered, is_pdn_fen) {
            (true, _) if scores_two => [INTERNATIONAL, ENGLISH, RUSSIAN, chess],
            (true, _) => [ENGLISH, INTERNATIONAL, RUSSIAN, chess],
            (false, true) => [RUSSIAN, ENGLISH, INTERNATIONAL, chess],
            (false, false) => [chess, RUSSIAN, ENGLISH, INTERNATIONAL],
        };
        let mut variants: Vec<_> = ids.into_iter().filter_map(Variant::built_in).collect();
        if let Some(default_variant) = self.default_variant.clone() {
            // A game with tags would name its variant, so there the tags and moves say more.
            variants.insert(usize::from(!raw.tags.is_empty()), default_variant);
        }
        variants
    }
}

/// A game without moves, from the start that the tags give.
pub fn new_game(variant: &Arc<Variant>, raw: &RawGame) -> Result<GameTree, PositionError> {
    let from_fen = |fen: &str| {
        let setup = variant.read_setup(fen)?;
        let start = if raw.has_moves() { setup.validate(variant) } else { setup.diagram(variant) };
        Ok(GameTree::new(Arc::clone(variant), start?))
    };
    let Some(fen) = raw.tags.known(FEN) else {
        return Ok(GameTree::new(Arc::clone(variant), variant.start()));
    };
    // PDN writes `?` for an unknown side to move, which the first move then shows.
    let Some(pieces) = fen.strip_prefix('?') else { return from_fen(fen) };
    let white = from_fen(&format!("W{pieces}"))?;
    if allows_first_move(&white, raw) { Ok(white) } else { from_fen(&format!("B{pieces}")) }
}

fn allows_first_move(game: &GameTree, raw: &RawGame) -> bool {
    raw.first_move().is_none_or(|first| game.variant().read_recorded_move(game.start(), first).is_ok())
}

/// The tags from which [`VariantDetector`] finds this game's variant and start again. They keep the
/// game's own spelling wherever that is true of what is written.
pub fn variant_tags(game: &GameTree) -> Vec<(&'static str, String)> {
    let (variant, start) = (game.variant(), game.start());
    let own_name = game
        .tags
        .known(VARIANT)
        .filter(|name| built_in_named(name).is_some_and(|named| Arc::ptr_eq(&named, variant)));
    let needs_name = !variant.is_checkers() && !Arc::ptr_eq(variant, &Variant::standard());
    let name = own_name.or(needs_name.then_some(variant.name()));
    let own_type = game.tags.known(GAME_TYPE);
    let type_value = match variant.notation() {
        Notation::Draughts { game_type: number } => {
            let other_notation = if variant.board().is_numbered() { 'A' } else { 'N' };
            let own_type =
                own_type.filter(|value| game_type(value) == Some(number) && !value.contains(other_notation));
            Some(own_type.map_or(number.to_string(), String::from))
        }
        _ => own_type.filter(|value| game_type(value).is_none()).map(String::from),
    };
    let escaped =
        |source: &str| ESCAPES.iter().fold(source.to_owned(), |text, (sign, code)| text.replace(sign, code));
    let has_fen =
        *start != variant.start() || variant.numbered_starts() > 0 || game.tags.known(FEN).is_some();
    let tags = [
        (VARIANT, name.map(String::from)),
        (GAME_TYPE, type_value),
        (RULES, variant.source().map(escaped)),
        (SET_UP, has_fen.then(|| "1".into())),
        (FEN, has_fen.then(|| variant.position_text(start))),
    ];
    tags.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// The number in a `GameType` tag, unless it means chess: 0, or a chess site's word such as "Blitz".
fn game_type(value: &str) -> Option<u8> {
    value.split(',').next()?.trim().parse().ok().filter(|&number| number > 0)
}

/// A variant's name without case, punctuation and the word "chess".
fn normalized(name: &str) -> String {
    let name: String =
        name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    name.replace("chess", "").replace("draughts", "checkers")
}

fn built_in_named(name: &str) -> Option<Arc<Variant>> {
    let name = normalized(name);
    let alias = ALIASES.iter().find(|(_, aliases)| aliases.contains(&name.as_str())).map(|&(id, _)| id);
    let own = || BUILT_IN.iter().find(|entry| normalized(entry.id) == name || normalized(entry.name) == name);
    Variant::built_in(alias.or_else(|| Some(own()?.id))?)
}

/// Whether a FEN castles by file letters, or is a starting array in an unusual order.
fn is_chess960(fen: &str) -> bool {
    let mut fields = fen.split_whitespace();
    let (placement, castling) = (fields.next().unwrap_or_default(), fields.nth(1).unwrap_or_default());
    let is_start = |(black, white): (&str, &str)| {
        let mut pieces = white.as_bytes().to_vec();
        pieces.sort_unstable();
        pieces == b"BBKNNQRR" && white != "RNBQKBNR" && black == white.to_lowercase()
    };
    castling.contains(|letter| matches!(letter, 'a'..='h' | 'A'..='H'))
        || placement.split_once("/pppppppp/8/8/8/8/PPPPPPPP/").is_some_and(is_start)
}
