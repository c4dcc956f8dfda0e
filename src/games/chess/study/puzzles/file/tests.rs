//! Files of puzzles, as Lichess publishes them and as people save them.

use std::collections::HashSet;

use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::*;
use crate::games::chess::study::puzzles::puzzle::Goal;
use crate::games::chess::study::puzzles::tests::{PROBLEMS, TABLE};
use crate::platform::FakePlatform;
use crate::rng::SeededRng;

#[derive(Default)]
struct Contents {
    rows: Vec<Arc<Row>>,
    problems: Vec<Puzzle>,
    summary: Summary,
}

fn query(name: &str) -> FileQuery {
    FileQuery { path: name.into(), variant: Variant::standard(), motif: None, after_game: 0, seed: 1 }
}

fn read_with(query: FileQuery, bytes: impl AsRef<[u8]>) -> Contents {
    let platform = FakePlatform::default().with_file(query.path.to_str().unwrap(), bytes.as_ref());
    let mut contents = Contents::default();
    query.read(&platform, &AtomicBool::new(false), &mut |found| match found {
        Found::Sample(rows) => contents.rows = rows,
        Found::Problem(_, puzzle) => contents.problems.push(*puzzle),
        Found::End(summary) => contents.summary = summary,
    });
    contents
}

fn read(bytes: impl AsRef<[u8]>) -> Contents {
    read_with(query("file"), bytes)
}

/// As `pzstd` writes it: each frame of data follows one that is to be skipped.
fn compressed(text: &str) -> Vec<u8> {
    let skipped = [0x50, 0x2a, 0x4d, 0x18, 4, 0, 0, 0, 1, 2, 3, 4];
    let frames =
        text.as_bytes().chunks(text.len() / 3).map(|part| compress_to_vec(part, CompressionLevel::Fastest));
    frames.flat_map(|frame| skipped.into_iter().chain(frame)).collect()
}

#[test]
fn a_table_reads_alike_however_it_was_saved() {
    let clean = read(TABLE);
    assert_eq!((clean.rows.len(), clean.summary.puzzles), (2, 2));
    let each_line = |change: fn(&str) -> String| TABLE.lines().map(change).collect::<Vec<_>>().join("\n");
    let (header, rows) = TABLE.split_once('\n').unwrap();
    let texts = [
        format!("\u{feff}{}", TABLE.replace('\n', "\r\n")),
        TABLE.replace('\n', "\r"),
        TABLE.replace(',', ";"),
        TABLE.replace(',', "\t"),
        TABLE.replace(',', ", "),
        format!("My puzzles,,\n\n{}\n,,,\n{rows}\n\n{header}", header.to_uppercase()),
        rows.into(),
        each_line(|line| format!("\"{}\"", line.replace(',', "\",\""))),
        each_line(|line| line.rsplit(',').collect::<Vec<_>>().join(",")),
    ];
    let utf16 = format!("\u{feff}{TABLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16, compressed(TABLE)]) {
        let Contents { rows, summary, .. } = read(&bytes);
        assert_eq!(
            (&rows, summary.named, summary.error),
            (&clean.rows, vec![], None),
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn a_damaged_row_is_skipped_counted_and_named() {
    let (header, rows) = TABLE.split_once('\n').unwrap();
    let good = rows.lines().next().unwrap();
    let damaged = [
        (good.replace("a1a8", "a1b8"), "line 2: move a1b8"),
        (good.replace("6k1", "9k1"), "line 3: FEN"),
        (good.replace("1200", "easy"), "line 4: its rating is easy"),
        (format!("\"{good}"), "line 5: it has no FEN"),
        ("x".repeat(10_000), "line 6: it is longer than"),
        (good.replace(" a1a8", ""), "line 7: it needs the opponent's move and a solution"),
    ];
    let lines: Vec<_> = damaged.iter().map(|(line, _)| line.as_str()).collect();
    let Contents { rows, summary, .. } = read(format!("{header}\n{}\n{rows}", lines.join("\n")));
    assert_eq!((rows.len(), summary.skipped), (2, damaged.len()));
    for (named, (_, cause)) in summary.named.iter().zip(damaged) {
        assert!(named.starts_with(cause), "{named}");
    }
}

#[test]
fn a_download_that_was_cut_short_gives_the_rows_before_the_cut() {
    let mut bytes = compressed(&TABLE.repeat(30));
    bytes.truncate(bytes.len() - 10);
    let Contents { rows, summary, .. } = read(bytes);
    assert!((38..60).contains(&rows.len()), "{}", rows.len());
    assert_eq!(summary.error.unwrap(), "file: the compressed data is damaged or cut short");
}

#[test]
fn a_long_table_is_sampled_from_end_to_end() {
    let row = TABLE.lines().nth(1).unwrap().split_once(',').unwrap().1;
    let table: String = (0..1600).map(|number| format!("{number},{row}\n")).collect();
    let Contents { rows, summary, .. } = read(table);
    let quarters: HashSet<_> = rows.iter().map(|row| row.id.parse::<usize>().unwrap() / 400).collect();
    assert_eq!((summary.puzzles, rows.len(), quarters.len()), (1600, 400, 4));
}

#[test]
fn a_motif_chooses_among_rows_and_problems_in_any_spelling() {
    let with = |motif: &str| FileQuery { motif: Some(motif.into()), ..query("file") };
    assert_eq!(read_with(with("FORK"), TABLE).rows.iter().map(|row| &row.id).collect::<Vec<_>>(), ["fork"]);
    assert_eq!(read_with(with("mate-in-2"), PROBLEMS).problems.len(), 1);
}

#[test]
fn games_that_are_no_problems_are_skipped_counted_and_named() {
    let Contents { problems, summary, .. } = read(PROBLEMS);
    let goals: Vec<_> =
        problems.iter().map(|puzzle| (puzzle.details.goal, puzzle.details.has_lead_in)).collect();
    assert_eq!(goals, [(Goal::MateIn(2), false), (Goal::BestLine, false), (Goal::MateIn(1), true)]);
    assert_eq!(summary.named.len(), 3);
    for (named, cause) in summary.named.iter().zip(["game 3, line 7: it has no set-up", "no solution", "Ra9"])
    {
        assert!(named.contains(cause), "{named}");
    }
}

#[test]
fn a_file_of_something_else_is_refused_with_the_cause() {
    for bytes in [vec![], vec![0; 100_000], b"Dear Ana,\nsee you on Friday.\n".repeat(5000)] {
        let summary = read(bytes).summary;
        assert!(summary.error.unwrap().contains("neither PGN nor a table"));
        assert!(summary.skipped < 2000);
    }
}

#[test]
fn whatever_is_read_from_a_mangled_file_can_be_played() {
    let mut rng = SeededRng::new(7);
    for original in [TABLE.as_bytes().to_vec(), PROBLEMS.as_bytes().to_vec(), compressed(TABLE)] {
        for _ in 0..150 {
            let mut bytes = original.clone();
            for _ in 0..=rng.below(4) {
                let place = rng.below(bytes.len());
                match rng.below(3) {
                    0 => _ = bytes.remove(place),
                    1 => bytes[place] = rng.below(256) as u8,
                    _ => bytes.insert(place, *rng.pick(&original).unwrap()),
                }
            }
            let Contents { rows, problems, .. } = read(&bytes);
            for puzzle in rows.iter().map(|row| row.puzzle(&Variant::standard()).unwrap()).chain(problems) {
                let restored =
                    puzzle.stored().restore().unwrap_or_else(|| panic!("{}", bytes.escape_ascii()));
                assert_eq!(restored.tree.main_game().moves(), puzzle.tree.main_game().moves());
            }
        }
    }
}
