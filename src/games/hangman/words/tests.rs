use std::collections::HashSet;

use jiff::civil::date;

use super::*;
use crate::files::Decoded;
use crate::platform::FakePlatform;

fn parse(text: &str) -> Result<WordList, Report> {
    parser::parse("pets", &Decoded { text: text.into(), encoding: "UTF-8" }, Language::English)
}

/// Each entry as "word=hint", sorted.
fn entries(text: &str) -> Vec<String> {
    let spell =
        |word: &RatedEntry| format!("{}={}", word.entry.word(), word.entry.hint().unwrap_or_default());
    parse(text).unwrap().words.iter().map(spell).collect()
}

/// Distinct words of four letters.
fn many_words(count: usize) -> Vec<String> {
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
        for RatedEntry { entry, .. } in &list.words {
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
        let list = parse(text).unwrap();
        list.pool(None, Some(level)).iter().map(|word| word.entry.word()).collect::<Vec<_>>().join(" ")
    };
    let nine = "az\nay\nax\nag\naf\nae\nad\nac\nab";
    assert_eq!(Level::ALL.map(|each| level(nine, each)), ["ab ac ad", "ae af ag", "ax ay az"]);
    assert_eq!(level("az\nab", Level::Hard), "ab az");
}

#[test]
fn evil_takes_a_length_with_enough_words_or_else_the_commonest_and_longest() {
    let first =
        |text: &str| parse(text).unwrap().evil(&mut SeededRng::new(1)).map(|(all, _)| all.first().to_owned());
    assert_eq!(first("ox\nax\nwolf\nbear\ncat\nt-rex\nx-ray\ny-fly").as_deref(), Some("bear"));
    assert_eq!(first(&format!("elephant\n{}", many_words(20).join("\n"))).as_deref(), Some("aaaa"));
    assert_eq!(first("ice cream"), None);
}

#[test]
fn lists_read_alike_however_they_were_saved() {
    for text in [
        "cat,purrs\ndog\n",
        "cat\tpurrs\r\ndog\r\n",
        "cat; purrs\rdog",
        "# pets\n\n// more\n\u{a0}cat , purrs \n dog \n",
        "sep=;\nWord;Hint;\n\"cat\";\"purrs\";;\n;;\ndog;;;",
        "My pets,,\n,,\nWORDS,Meaning,\ncat,purrs,\ndog,,",
        "Words\nдума\tподсказка\ncat\tpurrs\t\t\ndog",
        "Clue,Word\npurrs,cat\n,dog",
        "word\ncat\ndog\nCAT,purrs\nCát,hisses",
    ] {
        assert_eq!(entries(text), ["cat=purrs", "dog="], "{text:?}");
    }
}

#[test]
fn words_are_sorted_to_their_last_letter() {
    assert_eq!(
        entries("велосипеды\nвелосипеда\nвело\nbike"),
        ["bike=", "вело=", "велосипеда=", "велосипеды="]
    );
}

#[test]
fn a_hint_is_the_rest_of_the_line() {
    assert_eq!(entries("cat,small, soft; purrs"), ["cat=small, soft; purrs"]);
    assert_eq!(entries(r#"cat,"says ""meow"", often",pet,"#), [r#"cat=says "meow", often, pet"#]);
}

#[test]
fn the_word_word_is_playable_below_the_first_row() {
    assert_eq!(entries("cat\nword"), ["cat=", "word="]);
}

#[test]
fn the_report_counts_each_reason_and_names_its_first_lines() {
    let report = parse("cat\n1\n2\n\n3\n4\nCat\nx\nкoт\ndog's").unwrap().report.unwrap();
    assert_eq!(report.summary(), "1 word loaded (UTF-8)");
    assert_eq!(
        report.skipped(),
        [
            "1 too short: line 8",
            "4 with digits: lines 2, 3, 5...",
            "1 in mixed scripts: line 9",
            "1 possessive: line 10",
            "1 duplicate: line 7"
        ]
    );
}

#[test]
fn capitals_mark_names_only_in_a_dictionary() {
    let has_paris =
        |words: Vec<String>| entries(&format!("Paris\n{}", words.join("\n"))).contains(&"Paris=".into());
    assert!(has_paris(many_words(9_999)));
    assert!(!has_paris(many_words(10_000)));
    assert!(has_paris(many_words(10_000).iter().map(|word| word.to_uppercase()).collect()));
}

#[test]
fn a_list_offers_all_its_keys_in_the_script_of_the_word() {
    let list = parse("fuß\nhand\nсыр").unwrap();
    let keys = |word| list.alphabet_for(word).keys().iter().collect::<String>();
    assert_eq!(keys("hand"), format!("{}ß", Language::English.alphabet()));
    assert_eq!(keys("сыр"), Language::Russian.alphabet());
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
