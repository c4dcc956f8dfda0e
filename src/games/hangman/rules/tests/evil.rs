use std::collections::BTreeSet;

use super::{guess_all, mask};
use crate::games::hangman::rules::*;
use crate::games::hangman::words::built_in;
use crate::rng::SeededRng;

fn evil(words: &str, attempts: u32, seed: u64) -> Round {
    let candidates = Candidates::new(&words.split(' ').collect::<Vec<_>>(), seed);
    Round::new(Secret::Evil(candidates), Alphabet::covering("a", &[], Language::English), attempts)
}

/// The candidates, in alphabetical order.
fn remaining(round: &Round) -> String {
    let words: BTreeSet<_> = round.candidates().unwrap().words().collect();
    Vec::from_iter(words).join(" ")
}

#[test]
fn the_largest_group_stays_and_a_miss_wins_between_single_words() {
    let mut round = evil("bear boar deer dove duck goat hare wolf", 12, 0);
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

/// Every different `result` of guessing `a`, over many seeds.
fn results_of_a(words: &str, attempts: u32, result: fn(&Round) -> String) -> Vec<String> {
    let play = |seed| {
        let mut round = evil(words, attempts, seed);
        guess_all(&mut round, "a");
        result(&round)
    };
    Vec::from_iter((0..40).map(play).collect::<BTreeSet<_>>())
}

#[test]
fn any_family_nearly_as_large_as_the_largest_may_stay() {
    let kept = results_of_a("bat cat hat rat ant ape ask elk owl", 12, remaining);
    assert_eq!(kept, ["ant ape ask", "bat cat hat rat"]);
}

#[test]
fn the_last_attempt_misses_if_it_can_and_reveals_any_candidate() {
    assert_eq!(
        results_of_a("hat bat cat owl elk", 1, Round::to_string),
        ["You lost.\nThe word was: elk", "You lost.\nThe word was: owl"]
    );
}

#[test]
fn the_same_guesses_end_on_many_different_words() {
    let list = built_in::list(Language::English);
    let final_word = |seed| {
        let (candidates, alphabet) = list.evil(&mut SeededRng::new(seed)).unwrap();
        let mut round = Round::new(Secret::Evil(candidates), alphabet, 12);
        "etaoinshrdlucmfwypvbgkjqxz".chars().for_each(|letter| _ = round.play(&Move::Letter(letter)));
        round.word().to_owned()
    };
    let words: BTreeSet<_> = (0..40).map(final_word).collect();
    assert!(words.len() >= 15, "{words:?}");
}

#[test]
fn a_word_wins_only_as_the_sole_candidate() {
    let mut round = evil("bat cat", 12, 0);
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
