//! Saving a game into a file that holds others.

use encoding_rs::{WINDOWS_1251, WINDOWS_1252};

use super::*;
use crate::games::chess::pgn::splice::{Place, SpliceError, splice};
use crate::platform::{Platform, System};
use crate::rng::SeededRng;

const BEFORE: &str =
    "; Сборник\n[Event \"Первенство города\"]\n\n1.e4   e5 {Хороший ответ} *\n\n{Вторая партия}\n";
const MIDDLE: &str = "[Event \"Чемпионат России\"]\n\n1.d4 d5 1-0";
const AFTER: &str = "\n\n\n[Event \"Турнир претендентов\"]\n1.c4 Ke7 {damaged} *";

fn commented(game: &GameTree, comment: &str) -> GameTree {
    let mut game = game.clone();
    game.annotations_mut(NodeId::START).set_comment(comment);
    game
}

/// Gives the game with this number a comment, and returns the new file and whether that needed UTF-8.
fn comment_in(file: &[u8], number: usize, comment: &str) -> Result<(Vec<u8>, bool), SpliceError> {
    let (original, mut file) = (&parse(file)[number - 1].game, file.to_vec());
    let edited = commented(original, comment).to_string();
    let spliced = splice(&mut file, Path::new("test"), &edited, Place::Game { number, original })?;
    Ok((file, spliced.has_other_encoding))
}

#[test]
fn a_game_is_replaced_or_appended_in_the_encoding_and_line_ends_of_its_file() {
    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
    }
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| WINDOWS_1251.encode(text).0.into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    let edited = commented(&game(MIDDLE), "Новая заметка").to_string();
    for (encode, line_end) in
        encodings.iter().flat_map(|encode| ["\n", "\r\n", "\r"].map(|end| (encode, end)))
    {
        let file = |parts: &[&str]| encode(&parts.concat().replace('\n', line_end));
        for (before, after, number) in [(BEFORE, AFTER, 2), ("", "", 1)] {
            let saved = comment_in(&file(&[before, MIDDLE, after]), number, "Новая заметка").unwrap();
            assert_eq!(saved, (file(&[before, edited.trim_end(), after]), false));
        }
        let mut appended = file(&[BEFORE, MIDDLE, AFTER]);
        assert_eq!(splice(&mut appended, Path::new("test"), &edited, Place::End).unwrap().number, 4);
        assert_eq!(appended, file(&[BEFORE, MIDDLE, AFTER, "\n\n", &edited]));
    }
}

#[test]
fn a_plain_game_takes_the_files_encoding_and_letters_that_it_lacks_go_in_as_utf8() {
    let file =
        WINDOWS_1252.encode("[Event \"Café de la Régence\"]\n1. e4 *\n\n[Event \"Plain\"]\n1. d4 *\n").0;
    let (saved, is_utf8) = comment_in(&file, 2, "Très précis, à la Réti").unwrap();
    assert!(!is_utf8 && WINDOWS_1252.decode(&saved).0.contains("{Très précis, à la Réti}"));
    let (saved, is_utf8) = comment_in(&file, 2, "将棋").unwrap();
    assert!(is_utf8 && saved.starts_with(&file[..38]));
    assert_eq!(read(saved), ["1. e4 *", "{将棋} 1. d4 *"]);
}

#[test]
fn a_game_of_tags_alone_leaves_no_bracket_behind() {
    let (saved, _) = comment_in(b"[Event \"A\"]\n\n[Event \"B\"]\n1. e4 *", 1, "note").unwrap();
    assert!(saved.ends_with(b"{note} *\n\n[Event \"B\"]\n1. e4 *"));
}

#[test]
fn a_damaged_game_is_never_replaced_by_the_part_that_was_read() {
    for file in ["1. e4 e5 2. Ke3 Nc6 *", "1. e4 (1. d5 {lost}) e5 *"] {
        assert!(matches!(comment_in(file.as_bytes(), 1, "note"), Err(SpliceError::Damaged)));
    }
}

#[test]
fn a_file_that_has_changed_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (path, original) = (folder.path().join("games.pgn"), game("1. e4 *"));
    std::fs::write(&path, "1. e4 *").unwrap();
    let origin = SavedGame::in_new_file(&System, &path).origin.unwrap();
    std::fs::write(&path, "1. e4 *\n\n1. d4 *").unwrap();
    assert!(origin.save_back(&System, &original, &original).is_err());
    assert!(!System.replace_unchanged(&path, b"late", origin.metadata).unwrap());

    // Even a change that keeps the file's size and time is noticed if it is in this game.
    let origin = FileOrigin { metadata: System.metadata(&path).unwrap(), number: 2, ..origin };
    assert!(origin.save_back(&System, &original, &original).is_err());
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "1. e4 *\n\n1. d4 *");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn in_fuzzed_files_a_save_changes_one_game_or_nothing() {
    const JUNK: &[u8] = b"{}()[]\";%*.1e \n\r\xff\xe2\xef\xbb\xbf";
    let outlines = |file: &[u8]| parse(file).iter().map(|it| (it.game.size(), it.end)).collect::<Vec<_>>();
    let mut saved = 0;
    for seed in 0..300 {
        let mut rng = SeededRng::new(seed);
        let mut file = [BEFORE, MIDDLE, "\n\n1. f4 e5\n\n1. g3 *", AFTER].concat().into_bytes();
        (0..rng.below(6)).for_each(|_| file.insert(1 + rng.below(file.len()), *rng.pick(JUNK).unwrap()));
        let number = 1 + rng.below(outlines(&file).len());
        if let Ok((changed, _)) = comment_in(&file, number, "note") {
            assert_eq!(outlines(&changed), outlines(&file), "seed {seed}");
            assert_eq!(parse(&changed)[number - 1].game.annotations(NodeId::START).comment, "note");
            saved += 1;
        }
    }
    assert!(saved > 150, "{saved}");
}
