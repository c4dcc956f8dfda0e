//! Long play, and the work that the games do for the player.

use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use arcade::bench::{HardPuzzle, Simulation, load_and_slowest_evil_guess};

use crate::program::{ARCADE, peak_megabytes};
use crate::report::{Report, milliseconds, percentile};

/// Makes this benchmark play one game in a process of its own, whose memory can be measured.
pub const PLAY_AN_HOUR: &str = "--play-an-hour";

const MINUTE: Duration = Duration::from_secs(60);
const PUZZLES: u64 = 2000;
const WORDS: u64 = 500_000;

/// Each game, with keys that keep it going and start the next when it ends.
const HOURS: [(&str, &str); 4] = [
    ("tetris", "Left Left Left Right Right Right Up z Enter"),
    ("jigsaw", "Left Left Right Right Up Up Down Down Enter Enter Enter Enter u"),
    ("chess", "Left Right Up Down Enter Enter Enter"),
    ("hangman", "a b c d e f g h i k l m n o p r s t u y Enter Enter"),
];

pub fn an_hour_of_play(report: &mut Report) {
    for (game, _) in HOURS {
        let output =
            Command::new(std::env::current_exe().unwrap()).args([PLAY_AN_HOUR, game]).output().unwrap();
        let growth = String::from_utf8(output.stdout).unwrap().parse().unwrap();
        report.add(&format!("Growth of memory from minute 5 to 60 of simulated {game}"), growth, "MB");
    }
}

pub fn play_an_hour(game: &str) -> io::Result<()> {
    let (_, keys) = HOURS.iter().find(|(known, _)| *known == game).unwrap();
    let home = tempfile::tempdir_in("/dev/shm")?;
    let mut simulation = Simulation::new(&[game], home.path()).unwrap();
    let [early, late] = [5, 55].map(|minutes| {
        simulation.play(keys, MINUTE * minutes).unwrap();
        peak_megabytes(Path::new("/proc/self")).unwrap()
    });
    write!(io::stdout(), "{}", late - early)
}

pub fn bots_and_solvers(report: &mut Report) {
    tetris_bot(report);
    puzzles(report);
    long_word_list(report);
}

fn tetris_bot(report: &mut Report) {
    let home = tempfile::tempdir().unwrap();
    let speeds = (1..=5).map(|seed| {
        let arguments = ["tetris", "bot", "--pieces", "100000", "--seed", &seed.to_string()];
        let output = Command::new(ARCADE).args(arguments).env("ARCADE_HOME", home.path()).output().unwrap();
        let line = String::from_utf8(output.stdout).unwrap();
        assert!(line.contains("topped_out=false"), "seed {seed}: {line}");
        line.rsplit('=').next().unwrap().trim().parse().unwrap()
    });
    report.add(
        "Tetris bot, surviving 100,000 pieces, the slowest of seeds 1 to 5",
        percentile(speeds, 0),
        "pieces/s",
    );
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), milliseconds(started.elapsed()))
}

fn puzzles(report: &mut Report) {
    let (deals, hints): (Vec<_>, Vec<_>) = (0..PUZZLES)
        .map(|seed| {
            let (mut puzzle, dealing) = timed(|| HardPuzzle::deal(seed));
            puzzle.scatter(seed as usize % 7, seed);
            (dealing, timed(|| puzzle.hint()).1)
        })
        .unzip();
    report.add("Dealing a hard jigsaw puzzle, 99th percentile", percentile(deals, 99), "ms");
    report.add("A hint with 0 to 6 pieces placed at random, 99th percentile", percentile(hints, 99), "ms");
}

fn long_word_list(report: &mut Report) {
    // Words of 7 to 10 letters that share no order, as a worst case for sorting and for Evil.
    let word = |number: u64| {
        let digits =
            std::iter::successors(Some(number.wrapping_mul(0x9e37_79b9_7f4a_7c15)), |rest| Some(rest / 26));
        digits.take(7 + number as usize % 4).map(|rest| char::from(b'a' + (rest % 26) as u8)).chain(['\n'])
    };
    let list = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&list, (1..=WORDS).flat_map(word).collect::<String>()).unwrap();
    let (loading, guess) = load_and_slowest_evil_guess(list.path(), 10).unwrap();
    report.add("Loading a list of 500,000 words", milliseconds(loading), "ms");
    report.add("The slowest Evil guess on it", milliseconds(guess), "ms");
}
