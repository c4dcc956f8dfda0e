use std::collections::HashSet;

use jiff::civil::date;

use super::*;
use crate::platform::FakePlatform;

fn parse(text: &str) -> WordList {
    let entries = text.lines().map(|word| (Entry::new(word, "").unwrap(), 0)).collect();
    WordList::new(Language::English, vec![Category { id: "pets".into(), title: "Pets".into() }], entries)
}

/// Distinct words of four letters.
pub fn many_words(count: usize) -> Vec<String> {
    let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
    (0..count).map(|n| [n / 17_576, n / 676, n / 26, n].map(letter).iter().collect()).collect()
}

#[test]
fn every_built_in_word_keeps_the_rules_of_its_list() {
    for (language, min_words) in Language::ALL.into_iter().zip([1500, 300, 300, 300]) {
        let list = built_in::list(language);
        let lines = built_in::text(language).lines().filter(|line| !line.is_empty());
        assert_eq!(lines.count(), list.words.len() + list.categories.len(), "a line was not understood");
        assert!(list.words.len() >= min_words);
        let mut seen = HashSet::new();
        for ListEntry { entry, .. } in &list.words {
            let (word, keys) = (entry.word(), language.keys(entry.word()).collect::<String>());
            assert!((4..=14).contains(&word.chars().count()), "{word} has the wrong length");
            assert!(
                word.replace('ё', "е").chars().all(|c| language.alphabet().contains(c)),
                "{word} is foreign"
            );
            let hint_keys: String = language.keys(entry.hint().expect(word)).collect();
            assert!(!hint_keys.contains(&keys), "the hint gives {word} away");
            assert!(seen.insert(keys), "{word} is there twice");
        }
    }
}

#[test]
fn every_language_has_the_same_twelve_categories_with_three_levels() {
    let ids = |language| built_in::categories(language).map(|known| known.id).collect::<HashSet<_>>();
    for language in Language::ALL {
        assert_eq!((ids(language).len(), ids(language)), (12, ids(Language::English)));
        let list = built_in::list(language);
        for category in (0..12).map(Some) {
            let thirds = Level::ALL.map(|level| list.pool(category, Some(level)).len());
            assert_eq!(thirds.iter().sum::<usize>(), list.pool(category, None).len());
        }
    }
}

#[test]
fn the_dailies_never_change() {
    let dates = [date(1999, 12, 31), date(2000, 1, 1), date(2027, 3, 28), date(2028, 2, 29)];
    let dailies = Language::ALL.map(|language| {
        let list = built_in::list(language);
        dates.map(|date| list.daily(date).unwrap().entry.word().to_owned()).join(" ")
    });
    assert_eq!(
        dailies,
        [
            "button cymbal purse script",
            "гара глобус пустиня катерица",
            "ведро вешалка почтальон каблук",
            "вртешка звезда орбита мачка"
        ]
    );
}

#[test]
fn difficulty_is_the_misses_of_a_guesser_of_common_letters() {
    let ranking = KeyRanking::new("esiarntolcdugpmhbyfvkwzxqj".chars().collect());
    assert_eq!(["train", "elephant", "jazz"].map(|word| ranking.misses(word, Language::English)), [2, 9, 23]);
    assert_eq!(KeyRanking::of(["zzzb", "ab"].into_iter(), Language::English).keys, ['b', 'a', 'z']);
}

#[test]
fn levels_are_thirds_by_difficulty_unless_the_list_is_tiny() {
    let level = |text, level| {
        let list = parse(text);
        list.pool(None, Some(level)).iter().map(|word| word.entry.word()).collect::<Vec<_>>().join(" ")
    };
    let nine = "az\nay\nax\nag\naf\nae\nad\nac\nab";
    assert_eq!(Level::ALL.map(|each| level(nine, each)), ["ab ac ad", "ae af ag", "ax ay az"]);
    assert_eq!(level("az\nab", Level::Hard), "ab az");
}

#[test]
fn evil_takes_a_length_with_enough_words_or_else_the_commonest_and_longest() {
    let first = |text: &str| parse(text).evil(&mut SeededRng::new(1)).map(|(all, _)| all.first().to_owned());
    assert_eq!(first("ox\nax\nwolf\nbear\ncat\nt-rex\nx-ray\ny-fly").as_deref(), Some("bear"));
    assert_eq!(first(&format!("elephant\n{}", many_words(20).join("\n"))).as_deref(), Some("aaaa"));
    assert_eq!(first("ice cream"), None);
}

#[test]
fn a_list_offers_all_its_keys_in_the_script_of_the_word() {
    let list = parse("fuß\nhand\nсыр");
    let keys = |word| list.alphabet_for(word).keys().iter().collect::<String>();
    assert_eq!(keys("hand"), format!("{}ß", Language::English.alphabet()));
    assert_eq!(keys("сыр"), Language::Russian.alphabet());
    let without_russian_letters = parse("кот\nдом").alphabet_for("кот");
    assert_eq!(String::from_iter(without_russian_letters.keys()), Language::Russian.alphabet());
}

#[test]
fn a_list_without_words_is_refused_by_name() {
    for (contents, reason) in [
        (&b""[..], "there is no usable word in it"),
        (b"12\n", "there is no usable word in it (skipped 1 with digits: line 1)"),
        (b"c\0a\0t\0\n\0", "save it as UTF-8 text or CSV"),
        (b"PK\x03\x04\nxl\n\x08\0", "save it as UTF-8 text or CSV"),
    ] {
        let platform = FakePlatform::default().with_file("sums.txt", contents);
        let message =
            folder::read(&platform, "sums.txt".as_ref(), Language::English).unwrap_err().to_string();
        assert!(message.starts_with("sums.txt: ") && message.ends_with(reason), "{message}");
    }
}
