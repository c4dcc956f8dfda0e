//! What a file the size of Lichess's puzzle database costs.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use crate::program::{ARCADE, Program, installed};
use crate::report::Report;

const ROWS: usize = 5_000_000;

/// The built-in puzzles over and over, each time under new ids. The last row is damaged, so that the screen
/// shows when the whole file has been read.
fn write_table(path: &Path) {
    let built_in =
        String::from_utf8(Command::new(ARCADE).args(["chess", "puzzles"]).output().unwrap().stdout).unwrap();
    let (header, rows) = built_in.split_once('\n').unwrap();
    let mut file = BufWriter::new(File::create(path).unwrap());
    writeln!(file, "{header}").unwrap();
    for (id, row) in (0..ROWS).zip(rows.lines().cycle()) {
        let rest = row.split_once(',').unwrap().1.trim_end_matches(',');
        writeln!(file, "{id:x},{rest},https://lichess.org/{id:08x}/black#48,Some_Opening").unwrap();
    }
    writeln!(file, "damaged").unwrap();
    file.flush().unwrap();
}

pub fn five_million_rows(report: &mut Report) {
    let folder = tempfile::tempdir().unwrap();
    let table = folder.path().join("puzzles.csv");
    write_table(&table);
    let packed = installed("pzstd").or_else(|| installed("zstd")).map(|zstd| {
        assert!(Command::new(zstd).arg("-q").arg(&table).status().unwrap().success());
        table.with_extension("csv.zst")
    });
    for (kind, path) in [(".csv", table)].into_iter().chain(packed.map(|path| (".csv.zst", path))) {
        let mut running =
            Program::arcade(&format!("chess --puzzles '{}'", path.display()), "to move").start();
        report.add(
            &format!("The first puzzle from 5 million rows of {kind}"),
            running.start_up.as_secs_f64(),
            "s",
        );
        let rest = running.time_until("Left", "Damaged, skipped");
        report.add("Sampling the rest of them, in the background", rest.as_secs_f64(), "s");
        report.add("Peak memory by then", running.peak_megabytes(), "MB");
    }
}
