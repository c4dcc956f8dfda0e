//! The opening book: main lines of standard chess, looked up by position and so across transpositions.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Level;
use crate::games::chess::rules::{Game, Move, Variant};
use crate::rng::SeededRng;

const LINES: &str = include_str!("book.txt");

/// By Zobrist hash. A move is there once for each line that has it, which makes the main lines likelier.
static BOOK: LazyLock<HashMap<u64, Vec<Move>>> = LazyLock::new(|| {
    let (variant, mut book) = (Variant::standard(), HashMap::<_, Vec<_>>::new());
    for line in LINES.lines().filter(|line| !line.starts_with('#')) {
        let mut position = variant.start();
        for word in line.split_whitespace() {
            let text = word.trim_end_matches('?');
            let played = variant.read_recorded_move(&position, text).expect("the book's moves are legal");
            if text == word {
                book.entry(position.zobrist_hash()).or_default().push(played);
            }
            variant.make_move(&mut position, played);
        }
    }
    book
});

/// A level knows one move of theory more than its number, so that the low ones stay as easy to beat.
pub fn choose(game: &Game, level: Level, seed: u64) -> Option<Move> {
    let position = game.position();
    if !game.variant().is_standard() || position.move_number() > u32::from(level.number()) + 1 {
        return None;
    }
    let hash = position.zobrist_hash();
    SeededRng::new(seed ^ hash).pick(BOOK.get(&hash)?).copied()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::chess::rules::{Letters, testing};

    fn replies(variant: &str, moves: &str, level: Level) -> BTreeSet<String> {
        let game = testing::game(variant, "start", moves);
        let chosen = (0..200).filter_map(|seed| choose(&game, level, seed));
        chosen.map(|played| game.variant().move_text(game.position(), played, Letters::English)).collect()
    }

    #[test]
    fn even_the_lowest_level_answers_e4_with_one_of_the_usual_defences() {
        let usual = ["Nf6", "c5", "c6", "d5", "d6", "e5", "e6", "g6"];
        assert_eq!(replies("standard", "e4", Level::MIN), usual.map(String::from).into());
    }

    #[test]
    fn every_first_move_has_an_answer() {
        let start = testing::game("standard", "start", "");
        for played in start.variant().legal_moves(start.position()) {
            let mut game = start.clone();
            game.play(played).unwrap();
            assert!(choose(&game, Level::MIN, 0).is_some(), "{played:?}");
        }
    }

    #[test]
    fn a_move_with_a_question_mark_is_answered_but_never_played() {
        assert!(!replies("standard", "e4 e5", Level::MAX).contains("Qh5"));
        assert_eq!(replies("standard", "e4 e5 Qh5", Level::MAX), ["Nc6".to_owned()].into());
    }

    #[test]
    fn a_low_level_leaves_the_book_early_and_no_other_variant_has_one() {
        assert!(replies("standard", "e4 e5 Nf3 Nc6", Level::MIN).is_empty());
        assert!(replies("standard", "e4 e5 Nf3 Nc6", Level::MAX).contains("Bb5"));
        assert!(replies("chess960", "", Level::MAX).is_empty());
    }
}
