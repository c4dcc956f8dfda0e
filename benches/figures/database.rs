//! A file of 100,000 games as a database, timed from a key to the screen.

use std::time::{Duration, Instant};

use crate::program::{Program, Running};
use crate::report::{Report, milliseconds, percentile};

const GAMES: usize = 100_000;
/// The list's title once every game is read.
const ALL_GAMES: &str = "100000 games";
/// What the Find line shows while it is empty.
const EMPTY_LINE: &str = "words, or";
/// `Board` is the last of each game's tags, and so the slowest to find.
const FILTERS: [&str; 5] = ["white:12", "black:345", "elo>2600", "eco:A00", "board<10"];
const ROUNDS: usize = 5;
/// How often a key is pressed while the file is read.
const KEY_INTERVAL: Duration = Duration::from_millis(100);

pub fn large_file(report: &mut Report) {
    let file = tempfile::NamedTempFile::new().unwrap();
    arcade::bench::write_tournament_games(file.path(), GAMES, 1).unwrap();
    let started = Instant::now();
    let mut arcade = Program::arcade(&format!("chess --pgn '{}'", file.path().display()), "Player").start();
    report.add("100,000 games: the first are listed after", milliseconds(arcade.start_up), "ms");
    let while_indexing = keys_while_indexing(&mut arcade);
    report.add("100,000 games: all are indexed after", started.elapsed().as_secs_f64(), "s");
    let mut add_slowest = |figure: &str, times: Vec<Duration>| {
        let slowest = percentile(times.into_iter().map(milliseconds), 100);
        report.add(&format!("100,000 games: {figure}, slowest"), slowest, "ms");
    };
    add_slowest("a key while indexing", while_indexing);
    add_slowest(
        "a key of a tag filter",
        FILTERS.iter().flat_map(|filter| keys_of(filter, &mut arcade)).collect(),
    );

    // Every game reaches the start, so no position has more to count.
    arcade.time_until("Enter", "White to move");
    let explorer = (0..ROUNDS).map(|_| open_and_close(&mut arcade, "x", &format!("Explorer · {ALL_GAMES}")));
    add_slowest("the explorer", explorer.collect());
    let search = (0..ROUNDS).map(|_| open_and_close(&mut arcade, "/", "with the position"));
    add_slowest("a position search", search.collect());

    arcade.time_until("Esc", EMPTY_LINE);
    let sorts = ["White", "Black", "Result", "Elo"]
        .map(|column| arcade.time_until("Tab", &format!("Sorted by {column}")));
    add_slowest("sorting", sorts.into());
    report.add("100,000 games: peak memory", arcade.peak_megabytes(), "MB");
}

fn keys_while_indexing(arcade: &mut Running) -> Vec<Duration> {
    let mut times = Vec::new();
    while times.is_empty() || !arcade.shows(ALL_GAMES) {
        times.extend([arcade.time_until("q", "Find: q"), arcade.time_until("Backspace", EMPTY_LINE)]);
        arcade.watch(KEY_INTERVAL);
    }
    times
}

/// Types a filter, which must find some games but not all, and clears it again.
fn keys_of(filter: &str, arcade: &mut Running) -> Vec<Duration> {
    let type_up_to =
        |end: usize| arcade.time_until(&filter[end..=end], &format!("Find: {}", &filter[..=end]));
    let times = (0..filter.len()).map(type_up_to).collect();
    assert!(arcade.shows(&format!("of {ALL_GAMES}")) && arcade.shows("Player"), "{filter} filters nothing");
    arcade.time_until("Esc", EMPTY_LINE);
    times
}

fn open_and_close(arcade: &mut Running, key: &str, text: &str) -> Duration {
    let time = arcade.time_until(key, text);
    arcade.press("Esc");
    assert!(!arcade.shows(text), "Esc left {text:?} on the screen");
    time
}
