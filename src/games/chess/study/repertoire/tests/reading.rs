use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;

use crate::games::chess::pgn::Reader;
use crate::games::chess::rules::{Colour, Player};
use crate::games::chess::study::repertoire::Repertoire;
use crate::rng::SeededRng;

fn read(pgn: &str, colour: Option<Colour>) -> Result<Repertoire> {
    Repertoire::read(Reader::new(pgn.as_bytes(), Path::new("mine.pgn")), "mine.pgn", colour)
}

#[test]
fn the_colour_comes_from_the_tags_or_else_from_the_shape() {
    let (white, black) = (Player::First, Player::Second);
    for (pgn, player) in [
        ("[Orientation \"black\"] 1. e4 e5 (1... c5 2. Nf3) 2. Nf3 *", black),
        ("[Event \"Sicilian for BLACK\"] 1. e4 c5 2. Nf3 *", black),
        ("1. e4 e5 (1... c5) *", white),
        ("1. e4 (1. d4 d5 2. c4) e5 (1... f5? 2. exf5) 2. Nf3 *", black),
        ("1. e4 e5 2. Nf3 *", white),
        ("1. e4 e5 *", black),
        ("1. e4 e5 *\n\n1. d4 d5 (1... Nf6) *", white),
    ] {
        assert_eq!(read(pgn, None).unwrap().chapters[0].player, player, "{pgn}");
    }
    assert_eq!(
        read("[Orientation \"black\"] 1. e4 e5 *", Some(Colour::White)).unwrap().chapters[0].player,
        white
    );
}

#[test]
fn own_mistakes_are_left_out_and_a_transposition_is_one_card() {
    let pgn = "1. d4 d5 (1... e6 2. c4 d5 3. Nc3) (1... e5? 2. dxe5) 2. c4 (2. e4? dxe4 3. f3) e6 3. Nc3 *";
    let moves = &read(pgn, None).unwrap().chapters[0].own_moves;
    assert_eq!((moves.len(), moves.iter().map(|own| own.card).collect::<HashSet<_>>().len()), (6, 5));
}

#[test]
fn a_chapter_is_named_by_the_tag_that_tells_it_from_the_others() {
    for (tags, name) in [
        (["[Event \"Study: A\"] [ChapterName \"A\"]", "[Event \"Study: B\"]"], "A"),
        (["[Event \"A\"] [White \"Me\"]", "[Event \"B\"] [White \"Me\"]"], "A"),
        (["[Event \"Course\"] [White \"A\"] [Black \"1\"]", "[Event \"Course\"] [White \"B\"]"], "A – 1"),
        (["[Event \"?\"]", "[Event \"?\"]"], "French Defense"),
    ] {
        let pgn = tags.map(|tags| format!("{tags}\n\n1. e4 e6 *\n\n")).concat();
        assert_eq!(read(&pgn, None).unwrap().chapters[0].name, name);
    }
}

#[test]
fn the_built_in_repertoire_is_whole() {
    let repertoire = Repertoire::built_in(None).unwrap();
    assert_eq!((repertoire.chapters.len(), repertoire.faults), (8, Vec::new()));
}

#[test]
fn a_file_with_nothing_to_drill_or_too_much_is_refused_with_the_cause() {
    for (pgn, cause) in [
        (String::new(), "no moves to drill"),
        ("1. e4 e4 *".into(), "is skipped: line 1: move 1... e4"),
        ("[Orientation \"black\"] 1. e4 *".into(), "no move for Black"),
        ("[Event \"x\"] *\n".repeat(20_001), "the limit is"),
    ] {
        let message = read(&pgn, None).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn any_damage_leaves_lines_that_can_be_played() {
    const WORDS: [&str; 8] = ["(", ")", "--", "?", "{", "*", "e4", "[Orientation \"black\"]"];
    let mut rng = SeededRng::new(1);
    for _ in 0..40 {
        let mut words: Vec<_> = include_str!("../starter.pgn").split(' ').collect();
        for _ in 0..6 {
            words.insert(rng.below(words.len()), rng.pick(&WORDS).unwrap());
        }
        let Ok(repertoire) = read(&words.join(" "), None) else { continue };
        for chapter in &repertoire.chapters {
            let index = rng.below(chapter.own_moves.len());
            let line = chapter.line_to(chapter.last_needed_after(index, |_| true));
            let game = chapter.tree.game_along(&line);
            assert!(line.contains(&chapter.own_moves[index].node));
            assert_eq!(game.positions()[line.len() - 1].turn(), chapter.player);
        }
    }
}
