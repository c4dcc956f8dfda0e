use std::fs;

use super::*;
use crate::game::{Record, Setup, Snapshot, Verdict};

fn store_in(home: &Path) -> Store {
    Store::new(Some(Folders::all_in(home.into())), Arc::new(|| {}))
}

fn header(id: u64, saved_at: u64) -> SaveHeader {
    let (slot, summary) = ("novice".into(), format!("game {id}"));
    SaveHeader {
        id,
        saved_at,
        slot,
        setup: Setup::new("novice"),
        summary,
        has_progress: true,
        elapsed_ms: 0,
        score_id: None,
        session: None,
    }
}

fn record() -> Record {
    Record::of(&"moves").unwrap()
}

fn summaries(store: &Store) -> Vec<String> {
    store.flush();
    store.reload("tetris");
    store.saves("tetris").iter().map(|save| save.header.summary.clone()).collect()
}

#[test]
fn a_save_that_another_copy_has_played_on_in_is_not_removed() {
    let home = tempfile::tempdir().unwrap();
    let (first, second) = (store_in(home.path()), store_in(home.path()));
    first.save("tetris", header(1, 10), record(), None);
    first.flush();
    second.reload("tetris");
    let seen = second.saves("tetris")[0].revision();
    first.save("tetris", header(1, 20), record(), None);
    first.flush();

    second.save("tetris", header(2, 30), record(), Some(seen));
    assert_eq!(summaries(&second), ["game 2", "game 1"]);

    second.remove_save("tetris", header(1, 20).revision());
    assert_eq!(summaries(&second), ["game 2"]);
}

#[test]
fn without_a_home_games_last_for_the_run_and_the_player_hears_it_once() {
    let store = Store::new(None, Arc::new(|| {}));
    store.save("tetris", header(1, 10), record(), None);
    store.update_state("tetris", |state| state.last_mode = "master".into());
    assert_eq!(summaries(&store), ["game 1"]);
    assert_eq!(store.state("tetris").last_mode, "master");
    assert_eq!(
        store.take_notices(),
        ["Games are not being saved: there is no home folder. Set ARCADE_HOME."]
    );
}

#[test]
fn two_copies_changes_to_the_state_both_stay() {
    let home = tempfile::tempdir().unwrap();
    let (first, second) = (store_in(home.path()), store_in(home.path()));
    first.update_state("tetris", |state| state.headline.push('a'));
    second.update_state("tetris", |state| state.headline.push('a'));
    first.flush();
    second.flush();
    first.reload("tetris");
    assert_eq!(first.state("tetris").headline, "aa");
}

#[test]
fn changing_a_setting_keeps_comments_spelling_and_order() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("settings.toml");
    fs::write(&path, "\u{feff}version = 1\r\n# dark is best\r\nTheme = \"space\" # at night\r\n\r\n[tetris]\r\narr = 0\r\n").unwrap();
    let store = store_in(home.path());
    store.change_setting(vec![], "theme", Some("midnight".into()));
    store.change_setting(vec!["chess", "keys"], "undo", Some("z".into()));
    store.change_setting(vec!["tetris"], "arr", None);
    store.flush();
    let expected = "version = 1\n# dark is best\nTheme = \"midnight\" # at night\n\n[tetris]\n\n[chess.keys]\nundo = \"z\"\n";
    assert_eq!(fs::read_to_string(path).unwrap(), expected);
}

#[test]
fn a_replay_file_says_what_is_wrong_with_it() {
    let home = tempfile::tempdir().unwrap();
    let path = Replay::new("tetris", "sprint", record()).export(home.path()).unwrap();
    let whole = fs::read_to_string(&path).unwrap();
    assert_eq!(Replay::read(&path).unwrap().record.json(), "\"moves\"");
    for (contents, cause) in [
        (&whole[..whole.len() / 2], "it is cut off"),
        (&whole.replace("moves", "mover"), "checksum does not match"),
        (&whole.replace("\"version\":1", "\"version\":2"), "newer arcade"),
        ("[Event \"Chess\"]", "it is not an arcade replay file"),
        ("{\"name\": 1}", "it is not an arcade replay file"),
        ("", "it is empty"),
    ] {
        fs::write(&path, contents).unwrap();
        let message = Replay::read(&path).unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("tetris-sprint-1.replay"), "{message}");
    }
}

#[test]
fn exporting_twice_makes_two_files() {
    let home = tempfile::tempdir().unwrap();
    let replay = Replay::new("tetris", "sprint", record());
    let names = [(); 2].map(|()| replay.export(home.path()).unwrap().file_name().unwrap().to_owned());
    assert_eq!(names, ["tetris-sprint-1.replay", "tetris-sprint-2.replay"]);
}

fn finished(id: u64) -> FinishedGame {
    FinishedGame {
        id,
        date: jiff::civil::date(2026, 3, 4),
        mode: "novice".into(),
        table: "Novice".into(),
        summary: "".into(),
        result: Verdict::Played,
        score: None,
        elapsed_ms: 0,
        aids: [].into(),
    }
}

/// Finishes three games, each after the disk has had its turn, and returns the ids that the store then lists.
fn finish_three_games(store: &Store) -> Vec<u64> {
    for id in 1..=3 {
        store.add_finished_game(
            "tetris",
            finished(id),
            Snapshot::new(String::new(), true, "moves"),
            Vec::new(),
        );
        store.flush();
    }
    let mut ids = Vec::new();
    store.finished_games("tetris", |finished| ids.push(finished.id));
    ids
}

#[test]
fn finished_games_leave_memory_once_they_are_written() {
    let home = tempfile::tempdir().unwrap();
    let store = store_in(home.path());
    assert_eq!(finish_three_games(&store), [1, 2, 3]);
    assert_eq!(store.cache().unwritten.len(), 1);
}

#[test]
fn finished_games_stay_listed_when_their_file_is_from_a_later_release() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("tetris")).unwrap();
    fs::write(home.path().join("tetris/scores.jsonl"), r#"{"format":"arcade scores","version":99}"#).unwrap();
    assert_eq!(finish_three_games(&store_in(home.path())), [1, 2, 3]);
}

#[test]
fn a_failed_write_is_tried_again_but_an_outdated_save_is_not() {
    let home = tempfile::tempdir().unwrap();
    let (store, obstacle) = (store_in(home.path()), home.path().join("tetris"));
    fs::write(&obstacle, "a file where a folder belongs").unwrap();
    store.save("tetris", header(1, 10), record(), None);
    store.save("tetris", header(2, 20), record(), None);
    store.remove_save("tetris", header(1, 10).revision());
    finish_three_games(&store);
    assert!(store.take_notices()[0].contains("not being saved"));

    fs::remove_file(obstacle).unwrap();
    store.flush();
    assert_eq!(store.take_notices(), ["Games are being saved again, and nothing was lost."]);
    let (next_run, mut ids) = (store_in(home.path()), Vec::new());
    next_run.finished_games("tetris", |finished| ids.push(finished.id));
    assert_eq!((ids, summaries(&next_run)), (vec![1, 2, 3], vec!["game 2".into()]));
}

#[test]
fn a_resumed_save_is_taken_over_before_anything_is_written() {
    let home = tempfile::tempdir().unwrap();
    let store = store_in(home.path());
    store.save("tetris", header(1, 10), record(), None);
    store.save("tetris", header(2, 20), record(), Some(header(1, 10).revision()));
    assert_eq!(summaries(&store), ["game 2"]);
    assert_eq!(fs::read_dir(home.path().join("tetris/saves")).unwrap().count(), 1);
}

#[test]
fn changing_a_setting_moves_no_key_of_a_repeated_table_into_another() {
    let home = tempfile::tempdir().unwrap();
    let (store, path) = (store_in(home.path()), home.path().join("settings.toml"));
    fs::write(&path, "version = 1\n[tetris]\ndas = 90\n[chess]\n[tetris]\narr = 0\n[hangman]\npicture = 1\n")
        .unwrap();
    store.read_settings(|_| {});
    assert!(store.take_notices()[0].contains("line 5: [tetris] comes twice"));
    store.change_setting(vec!["tetris"], "das", Some(80.into()));
    store.flush();
    let expected =
        "version = 1\n[tetris]\ndas = 80\n[chess]\n# [tetris]\n# arr = 0\n[hangman]\npicture = 1\n";
    assert_eq!(fs::read_to_string(path).unwrap(), expected);
}

#[test]
fn a_long_chinese_comment_is_no_damage() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), format!("# {}\nmouse = false", "这是注释".repeat(500)))
        .unwrap();
    let (store, mut keys) = (store_in(home.path()), 0);
    store.read_settings(|file| keys = file.root().len());
    assert_eq!((keys, store.take_notices()), (1, vec![]));
}

#[test]
fn every_outage_is_reported_and_leaves_one_save_however_often_it_was_resumed() {
    let home = tempfile::tempdir().unwrap();
    let (store, lock) = (store_in(home.path()), home.path().join("lock"));
    store.save("tetris", header(1, 1), record(), None);
    store.flush();
    for ids in [[2, 3], [4, 5]] {
        fs::remove_file(&lock).unwrap();
        fs::create_dir(&lock).unwrap();
        for id in ids {
            store.save("tetris", header(id, id), record(), Some(store.saves("tetris")[0].revision()));
            store.flush();
        }
        fs::remove_dir(&lock).unwrap();
        assert_eq!(summaries(&store), [format!("game {}", ids[1])]);
        let [failed, recovered] = &store.take_notices()[..] else { panic!("not two notices") };
        assert!(failed.contains("not being saved") && recovered.contains("saved again"));
    }
}

#[test]
fn a_game_whose_score_cannot_be_added_keeps_its_save() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join("tetris/scores.jsonl")).unwrap();
    let store = store_in(home.path());
    store.save("tetris", header(1, 10), record(), None);
    store.flush();
    store.add_finished_game(
        "tetris",
        finished(1),
        Snapshot::new(String::new(), true, "moves"),
        vec![header(1, 10).revision()],
    );
    store.flush();
    assert_eq!(summaries(&store_in(home.path())), ["game 1"]);
}
