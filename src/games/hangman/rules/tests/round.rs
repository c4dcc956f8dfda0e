use super::{guess_all, mask};
use crate::games::hangman::rules::letters::Script;
use crate::games::hangman::rules::typed::{self, Prefer};
use crate::games::hangman::rules::*;

fn round_in(language: Language, word: &str, hint: &str, attempts: u32) -> Round {
    Round::of_word(Entry::new(word, hint).unwrap(), language, attempts)
}

fn round(word: &str) -> Round {
    round_in(Language::English, word, "", 8)
}

#[test]
fn a_key_reveals_its_letters_in_their_true_spelling() {
    for (word, letters, shown) in [
        ("Éclaire\u{301}", "e", "É_____é"),
        ("eel", "É", "ee_"),
        ("straße", "s", "s_____"),
        ("ёлочке", "е", "ё____е"),
        ("май", "и", "___"),
        ("маи\u{306}", "й", "__й"),
        ("за\u{301}мок", "а", "_а___"),
        ("οδός", "οσ", "ο_ός"),
        ("o’clock t-shirt", "", "_’_____ _-_____"),
    ] {
        let mut round = round(word);
        guess_all(&mut round, letters);
        assert_eq!(mask(&round), shown);
    }
}

#[test]
fn serbian_keeps_its_latin_letters_apart() {
    for (language, shown) in [(Language::Serbian, "___c_"), (Language::English, "č__c_")] {
        let mut round = round_in(language, "čarci", "", 8);
        guess_all(&mut round, "c");
        assert_eq!(mask(&round), shown);
    }
}

#[test]
fn whole_words_are_compared_by_their_keys() {
    for (word, guess) in [("ice cream", "ICECREAM"), ("café", "cafe"), ("oclock", "o'clock"), ("ёж", "еж")]
    {
        assert_eq!(round(word).play(&Move::Word(guess.into())), Ok(true), "{word}");
    }
}

#[test]
fn repeats_and_invalid_input_cost_nothing() {
    let mut round = round_in(Language::Bulgarian, "котка", "", 8);
    guess_all(&mut round, "к");
    assert!(matches!(round.play(&Move::Letter('К')), Err(MoveError::Game(GameError::BadGuess(_)))));
    assert_eq!(round.play(&Move::Letter('7')), Err(MoveError::NotALetter('7')));
    assert_eq!(round.play(&Move::Letter('ы')), Err(MoveError::OutsideAlphabet('ы')));
    assert_eq!(round.play(&Move::Letter('a')), Err(MoveError::OtherScript(Script::Cyrillic)));
    assert_eq!((round.attempts_left(), round.turns().len()), (8, 1));
}

#[test]
fn the_keyboard_is_the_same_for_all_words_of_a_script() {
    for (language, words, count) in [
        (Language::English, ["кот", "сыр", "коњ"], 38),
        (Language::Russian, ["кот", "сыр", "эхо"], 32),
        (Language::Serbian, ["kot", "čaša", "đak"], 31),
        (Language::English, ["γάτα", "ψωμί", "φως"], 24),
        (Language::English, ["größe", "smør", "łąka"], 35),
        (Language::English, ["שלום", "אבא", "תות"], 27),
    ] {
        let alphabets = words.map(|word| Alphabet::covering(word, &[], language));
        assert!(alphabets.iter().all(|alphabet| *alphabet == alphabets[0]), "{words:?}");
        assert!(words.iter().all(|word| alphabets[0].spells(word)), "{words:?}");
        assert_eq!(alphabets[0].keys().len(), count, "{words:?}");
    }
}

#[test]
fn try_word_costs_an_attempt_in_any_alphabet_but_a_bare_word_does_not() {
    let mut round = round("кот");
    assert_eq!(typed::line("one", Prefer::Word, &round), Err(MoveError::OtherScript(Script::Cyrillic)));
    for word in ["one", "кoт", "4\u{1b}2"] {
        assert_eq!(round.play(&Move::Word(word.into())), Ok(false));
    }
    assert_eq!(round.guess_summary(), "Hits: none. Misses: one кoт 42. Attempts left: 5.");
}

#[test]
fn the_hint_costs_an_attempt_once_and_never_the_last() {
    let mut with_text = round_in(Language::English, "otter", "swims", 8);
    with_text.play(&Move::Hint).unwrap();
    assert_eq!((mask(&with_text).as_str(), with_text.attempts_left()), ("_____", 7));
    assert_eq!(with_text.play(&Move::Hint), Err(MoveError::HintUsed));

    let mut without = round("otter");
    guess_all(&mut without, "o");
    without.play(&Move::Hint).unwrap();
    assert_eq!((mask(&without).as_str(), without.attempts_left()), ("ott__", 7));

    assert_eq!(
        round_in(Language::English, "otter", "", 1).play(&Move::Hint),
        Err(MoveError::HintOnLastAttempt)
    );
}

#[test]
fn the_line_prefers_a_word_unless_a_colon_opened_it() {
    let read = |text, prefer| typed::line(text, prefer, &round("wolf"));
    assert_eq!(read("quit", Prefer::Word), Ok(Command::TryWord("quit".into())));
    assert_eq!(read("quit", Prefer::Command), Ok(Command::Quit));
    assert_eq!(read("bear", Prefer::Command), Ok(Command::TryWord("bear".into())));
    assert_eq!(read("t w ox", Prefer::Word), Ok(Command::TryWord("ox".into())));
    assert_eq!(read("inf", Prefer::Word), Ok(Command::Info));
    assert_eq!(read(" x ", Prefer::Word), Ok(Command::TryLetter('x')));
    assert_eq!(read("otter", Prefer::Word), Err(MoveError::WrongLength(4)));
}

#[test]
fn try_word_takes_a_whole_phrase() {
    assert_eq!(
        typed::command("t w ice cream", &round("ice cream")),
        Ok(Command::TryWord("ice cream".into()))
    );
}

#[test]
fn each_unplayable_word_has_its_reason() {
    for (word, error) in [
        ("a-", EntryError::TooShort),
        (&"a".repeat(41), EntryError::TooLong),
        ("r2d2", EntryError::Digits),
        ("c++", EntryError::Signs),
        ("be\u{7}ll", EntryError::Signs),
        ("кoт", EntryError::MixedScripts),
        ("cat's", EntryError::Possessive),
    ] {
        assert_eq!(Entry::new(word, ""), Err(error), "{word}");
    }
    let entry = Entry::new("cat's cradle", &format!("\x1b{}", "я".repeat(300))).unwrap();
    assert_eq!(entry.hint(), Some(("я".repeat(199) + "…").as_str()));
}
