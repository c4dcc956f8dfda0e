//! Chooses the variant and the language of a game by replaying it in each one that it might be in.

use super::builder::TreeBuilder;
use super::errors::GameErrorKind;
use super::languages::{ENGLISH, LANGUAGES};
use super::raw_game::{Element, RawGame};
use super::symbol::{self, DOUBLE_FORFEIT, UNFINISHED};
use super::variants::{VariantDetector, new_game};
use super::{GameTree, Location, ParsedGame, move_number};
use crate::games::chess::rules::{Letters, PieceType, Position, Variant};
use crate::text::quoted;

pub fn interpret(raw: RawGame, location: Location, detector: &mut VariantDetector) -> ParsedGame {
    let (mut game, end, error, warning) = match replay(&raw, detector) {
        Ok(built) => {
            let end = built.end();
            (built.tree, end, built.error, built.warning)
        }
        Err(kind) => {
            let start = Variant::standard().start();
            (GameTree::new(Variant::standard(), start), start, Some(kind.at(location.line)), None)
        }
    };
    game.result = result(&raw, &game, &end).unwrap_or(game.result);
    game.tags = raw.tags;
    ParsedGame { location, game, end, error, warning }
}

/// The first variant in which the whole game is legal, or else the one in which most of it is.
fn replay<'a>(raw: &'a RawGame, detector: &mut VariantDetector) -> Result<TreeBuilder<'a>, GameErrorKind> {
    let variants = detector.candidates(raw)?;
    let attempt = |variant| new_game(variant, raw).map(|tree| replay_in_any_language(&tree, raw));
    let mut best = attempt(&variants[0]);
    for variant in &variants[1..] {
        if best.as_ref().is_ok_and(|built| built.error.is_none()) {
            break;
        }
        let next = attempt(variant);
        if next.as_ref().ok().map(progress) > best.as_ref().ok().map(progress) {
            best = next;
        }
    }
    let mut best = best.map_err(GameErrorKind::Start)?;
    if variants.len() > 1 && best.tree.variant().is_checkers() {
        let assumption = format!("as {}, since it has no GameType tag", best.tree.variant().name());
        best.error = best.error.map(|error| error.assuming(assumption));
    }
    Ok(best)
}

fn progress(built: &TreeBuilder) -> (bool, usize) {
    (built.error.is_none(), built.moves.len())
}

/// The language in which most of the game is legal. Two that fit equally but disagree are an error.
fn replay_in_any_language<'a>(tree: &GameTree, raw: &'a RawGame) -> TreeBuilder<'a> {
    let build = |language, length| TreeBuilder::build(tree.clone(), language, raw, length);
    let variant = tree.variant();
    let mut best = build(ENGLISH, raw.movetext.len());
    let is_fairy = |kind| variant.kind(kind).piece_type == PieceType::Fairy;
    if !raw.has_foreign_letters || variant.is_checkers() || variant.kinds().any(is_fairy) {
        return best;
    }
    let mut disagreement = None;
    for language in LANGUAGES.iter().filter(|language| !language.is_english()) {
        let next = build(language, raw.movetext.len());
        if progress(&next) > progress(&best) {
            (best, disagreement) = (next, None);
        } else if progress(&next) == progress(&best) && best.error.is_none() && disagreement.is_none() {
            let mut pairs = best.moves.iter().zip(&next.moves);
            let differing = pairs.find(|(ours, theirs)| ours.0 == theirs.0 && ours.1 != theirs.1);
            disagreement =
                differing.map(|(ours, theirs)| (ours.0, [(best.language, ours.1), (language, theirs.1)]));
        }
    }
    if let Some((index, meanings)) = disagreement
        && let (Element::Move(range), line) = &raw.movetext[index]
    {
        best = build(best.language, index);
        let (number, text) = (move_number(variant, best.position()), quoted(raw.text(range)));
        let meanings = meanings.map(|(language, played)| {
            format!("{} in {}", variant.move_text(best.position(), played, Letters::English), language.name)
        });
        best.error = Some(GameErrorKind::AmbiguousLetters { number, text, meanings }.at(*line));
    } else if !best.language.is_english() {
        best.error =
            best.error.map(|error| error.assuming(format!("with {} piece letters", best.language.name)));
    }
    best
}

/// The termination marker outranks the tag. Checkers sources disagree on whose win `1-0` is, so there a
/// won final position outranks both.
fn result(raw: &RawGame, game: &GameTree, end: &Position) -> Option<String> {
    let variant = game.variant();
    if variant.is_checkers() && variant.count_moves(end) == 0 && !game.is_diagram() {
        return Some(variant.result_text(Some(variant.ending_without_moves(end))));
    }
    raw.result.clone().filter(|result| result != UNFINISHED).or_else(|| match raw.tags.get("Result")? {
        DOUBLE_FORFEIT if variant.is_checkers() => Some(DOUBLE_FORFEIT.into()),
        tag => symbol::result(tag),
    })
}
