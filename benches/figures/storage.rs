//! What a long history of games costs.

use std::fmt::Write;

use crate::report::{Report, median, milliseconds};
use crate::responsiveness::{menu, starts};

const GAMES: u64 = 10_000;

fn scores_file() -> String {
    (0..GAMES).fold("{\"format\":\"arcade scores\",\"version\":1}\n".to_owned(), |mut file, id| {
        let points = id * 7919 % 5000;
        let game = serde_json::json!({
            "id": id, "date": "2026-03-04", "mode": "novice", "table": "Novice", "summary": format!("{points} points, 12 lines"),
            "result": "played", "score": { "points": points }, "elapsed_ms": 90_000, "aids": [],
        });
        writeln!(file, "{game}").unwrap();
        file
    })
}

pub fn many_scores(report: &mut Report) {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("tetris")).unwrap();
    std::fs::write(home.path().join("tetris/scores.jsonl"), scores_file()).unwrap();
    let (mut with_scores, mut empty) = (menu(), menu());
    (with_scores.home, empty.name) = (Some(home.path().into()), "with none:");
    report.rank("Start with 10,000 finished games", &starts(&mut [with_scores.clone(), empty]), "ms");

    let mut running = with_scores.start();
    running.press("Up Up Up");
    let mut open_scores = || {
        let time = running.time_until("Enter", &GAMES.to_string());
        running.press("Esc");
        milliseconds(time)
    };
    report.add("Opening Scores with them", median((0..9).map(|_| open_scores())), "ms");
    report.add("Peak memory with Scores open", running.peak_megabytes(), "MB");
}
