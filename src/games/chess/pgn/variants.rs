//! The tags that say which game is played and where it starts, in both directions.

use std::sync::Arc;

use super::errors::GameErrorKind;
use super::symbol::MoveToken;
use super::tags::Tags;
use super::tree::GameTree;
use crate::games::chess::rules::{BUILT_IN, Notation, Position, PositionError, Variant};
use crate::text::quoted;

const VARIANT: &str = "Variant";
const GAME_TYPE: &str = "GameType";
/// Holds a player's own variant file, so that the game can be read anywhere.
const RULES: &str = "VariantRules";
const SET_UP: &str = "SetUp";
const FEN: &str = "FEN";
pub const VARIANT_TAGS: [&str; 5] = [VARIANT, GAME_TYPE, RULES, SET_UP, FEN];

const ORTHODOX_NAMES: [&str; 3] = ["normal", "fromposition", "orthodox"];
const CHESS960_NAMES: [&str; 4] = ["fischerandom", "fischerrandom", "freestyle", "960"];
/// Percent escapes, since a tag's value must be one line.
const ESCAPES: [(&str, &str); 4] = [("%", "%25"), ("\n", "%0A"), ("\r", "%0D"), ("\t", "%09")];

/// Works out each game's variant and start.
#[derive(Default)]
pub struct VariantDetector {
    /// Tried for games that name none.
    pub likely: Option<Arc<Variant>>,
    /// The last variant compiled from a `VariantRules` tag, cached because the next game probably shares it.
    custom: Option<Arc<Variant>>,
}

impl VariantDetector {
    /// A game without moves. Where the tags leave the variant open, the first move decides.
    pub fn new_game(&mut self, tags: &Tags, first: Option<MoveToken>) -> Result<GameTree, GameErrorKind> {
        let variant = self.named(tags)?.unwrap_or_else(|| self.guessed(tags, first));
        let start = start(&variant, tags).map_err(GameErrorKind::Start)?;
        Ok(GameTree::new(variant, start))
    }

    fn named(&mut self, tags: &Tags) -> Result<Option<Arc<Variant>>, GameErrorKind> {
        let unknown = |tag, value| GameErrorKind::UnknownVariant { tag, value: quoted(value) };
        if let Some(rules) = tags.known(RULES) {
            return self.custom_variant(rules).map(Some);
        }
        if let Some(name) = tags.known(VARIANT) {
            let likely = self.likely.clone().filter(|likely| normalized(likely.name()) == normalized(name));
            return built_in_named(name).or(likely).map(Some).ok_or_else(|| unknown(VARIANT, name));
        }
        let Some(value) = tags.known(GAME_TYPE) else { return Ok(None) };
        // Chess sites use this tag too, for words like "Blitz".
        let Ok(game_type) = value.split(',').next().unwrap_or(value).trim().parse() else { return Ok(None) };
        let found = draughts().find(|variant| variant.notation() == Notation::Draughts { game_type });
        found.map(Some).ok_or_else(|| unknown(GAME_TYPE, value))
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
    fn guessed(&self, tags: &Tags, first: Option<MoveToken>) -> Arc<Variant> {
        let is_chess960 = tags.known(FEN).is_some_and(is_chess960);
        let orthodox = if is_chess960 { Variant::chess960() } else { Variant::standard() };
        let preferred = self.likely.clone().filter(|_| tags.is_empty());
        let candidates = preferred.into_iter().chain([Arc::clone(&orthodox)]).chain(self.likely.clone());
        let mut nearest = None;
        for variant in candidates.chain(draughts()) {
            let Ok(start) = start(&variant, tags) else { continue };
            match first {
                Some(MoveToken::Text(text)) if variant.read_recorded_move(&start, text).is_err() => {
                    nearest.get_or_insert(variant);
                }
                _ => return variant,
            }
        }
        nearest.unwrap_or(orthodox)
    }
}

/// The tags from which [`VariantDetector`] finds this variant and start again.
pub fn variant_tags(variant: &Variant, start: &Position) -> Vec<(&'static str, String)> {
    let mut tags = Vec::new();
    match variant.notation() {
        Notation::Draughts { game_type } => tags.push((GAME_TYPE, game_type.to_string())),
        _ if std::ptr::eq(variant, &*Variant::standard()) => {}
        _ => tags.push((VARIANT, variant.name().into())),
    }
    if let Some(source) = variant.source() {
        tags.push((RULES, ESCAPES.iter().fold(source.into(), |text, (sign, code)| text.replace(sign, code))));
    }
    if *start != variant.start() || variant.numbered_starts() > 0 {
        tags.extend([(SET_UP, "1".into()), (FEN, variant.position_text(start))]);
    }
    tags
}

fn start(variant: &Variant, tags: &Tags) -> Result<Position, PositionError> {
    tags.known(FEN).map_or(Ok(variant.start()), |fen| variant.read_position(fen))
}

fn draughts() -> impl Iterator<Item = Arc<Variant>> {
    let all = BUILT_IN.iter().map(|entry| entry.variant());
    all.filter(|variant| matches!(variant.notation(), Notation::Draughts { .. }))
}

fn normalized(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn built_in_named(name: &str) -> Option<Arc<Variant>> {
    match normalized(name).as_str() {
        name if ORTHODOX_NAMES.contains(&name) => Some(Variant::standard()),
        name if CHESS960_NAMES.contains(&name) => Some(Variant::chess960()),
        name => BUILT_IN
            .iter()
            .find(|entry| normalized(entry.id) == name || normalized(entry.name) == name)
            .map(|entry| entry.variant()),
    }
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
