use super::{guess_all, mask};
use crate::games::hangman::rules::*;
use crate::games::hangman::words::built_in;
use crate::rng::SeededRng;

fn evil(words: &str, attempts: u32) -> Round {
    let candidates = Candidates::new(words.split(' ').collect());
    Round::new(Secret::Evil(candidates), Alphabet::covering("a", &[], Language::English), attempts)
}

fn remaining(round: &Round) -> String {
    round.candidates().unwrap().words().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_largest_group_stays_and_a_miss_wins_a_tie() {
    let mut round = evil("bear boar deer dove duck goat hare wolf", 12);
    for (letter, hit, words) in [
        ('e', false, "boar duck goat wolf"),
        ('o', true, "boar goat wolf"),
        ('a', true, "boar goat"),
        ('t', false, "boar"),
    ] {
        assert_eq!((round.play(&Move::Letter(letter)), remaining(&round).as_str()), (Ok(hit), words));
    }
    assert_eq!(
        round.candidate_history().unwrap(),
        "The word kept changing. Candidates: 8, e:4, o:3, a:2, t:1"
    );
}

#[test]
fn ties_go_to_the_fewest_positions_and_then_the_earliest() {
    for (words, kept) in [("aab bca", "bca"), ("baab abba", "abba"), ("bab abb bba", "abb")] {
        let mut round = evil(words, 12);
        guess_all(&mut round, "a");
        assert_eq!(remaining(&round), kept);
    }
}

#[test]
fn the_last_attempt_misses_if_it_can() {
    let mut round = evil("hat bat cat owl elk", 1);
    guess_all(&mut round, "a");
    assert_eq!((round.status(), round.word()), (Status::Lost, "elk"));
}

#[test]
fn a_word_wins_only_as_the_sole_candidate() {
    let mut round = evil("bat cat", 12);
    assert_eq!(round.play(&Move::Word("bat".into())), Ok(false));
    assert_eq!(round.play(&Move::Hint), Err(MoveError::NoHint));
    assert_eq!(round.play(&Move::Word("cat".into())), Ok(true));
}

#[test]
fn the_final_word_agrees_with_every_answer() {
    for language in Language::ALL {
        let list = built_in::list(language);
        for seed in 0..100 {
            let mut rng = SeededRng::new(seed);
            let (candidates, alphabet) = list.evil(&mut rng).unwrap();
            let mut round = Round::new(Secret::Evil(candidates), alphabet.clone(), 1 + rng.below(30) as u32);
            let mut answers = Vec::new();
            while !round.is_over() {
                let letter = Move::Letter(*rng.pick(alphabet.keys()).unwrap());
                let guess = if rng.chance(15) { Move::Word(round.word().into()) } else { letter };
                if let Ok(hit) = round.play(&guess) {
                    answers.push((guess, hit, keyed_mask(&round)));
                }
            }
            let entry = Entry::new(round.word(), "").unwrap();
            let mut fixed = Round::new(Secret::Fixed(entry), alphabet, round.attempts());
            for (guess, hit, shown) in answers {
                assert_eq!((fixed.play(&guess), keyed_mask(&fixed)), (Ok(hit), shown), "seed {seed}");
            }
            assert_eq!(fixed.status(), round.status());
        }
    }
}

fn keyed_mask(round: &Round) -> String {
    mask(round).chars().map(|symbol| round.alphabet().language.key(symbol)).collect()
}
