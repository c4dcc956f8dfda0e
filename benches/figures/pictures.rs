//! The cost of the chess board in each picture protocol.

use std::time::Duration;

use crate::program::{Program, Running};
use crate::pty::Model;
use crate::report::{Report, median, milliseconds};

const PROTOCOLS: [(&str, Model); 3] =
    [("kitty", Model::Kitty), ("sixel", Model::Sixel), ("iTerm2", Model::Iterm2)];
const STARTS: usize = 20;
const PRESSES: usize = 60;
const MOVES: usize = 12;
/// It passes over pieces and empty squares.
const CURSOR_PATH: [&str; 6] = ["Up", "Left", "Down", "Down", "Right", "Up"];
/// Longer than any effect, and than the delay of the autosave.
const SETTLING_TIME: Duration = Duration::from_millis(1200);

pub fn chess_board(report: &mut Report) {
    for (name, model) in PROTOCOLS {
        let mut program = Program::arcade("chess", "Esc");
        program.model = model;
        let starts = (0..STARTS).map(|_| milliseconds(program.start().time_to_first_picture()));
        report.add(&format!("Start to the first board, {name}"), median(starts), "ms");

        let mut running = settled(&program);
        let steps: Vec<_> =
            CURSOR_PATH.iter().cycle().take(PRESSES).map(|key| running.key_to_screen(key)).collect();
        add_medians(report, &format!("A step of the cursor, {name}"), &steps);
        running.watch(SETTLING_TIME);
        report.add(&format!("Wake-ups a second beside the board, {name}"), running.wake_ups_per_second(), "");
        report.add(
            &format!("Written in a second beside the board, {name}"),
            running.bytes_in_a_second() as f64,
            "bytes",
        );

        program.size = (200, 60);
        let mut running = settled(&program);
        let moves: Vec<_> = (0..MOVES).map(|_| move_and_undo(&mut running)).collect();
        add_medians(report, &format!("A move at 200x60, {name}"), &moves);
        report.add(&format!("Peak memory at 200x60, {name}"), running.peak_megabytes(), "MB");
    }
}

fn settled(program: &Program) -> Running {
    let mut running = program.start();
    running.time_to_first_picture();
    running.watch(SETTLING_TIME);
    running
}

/// Measures the frame that answers the move's last key.
fn move_and_undo(running: &mut Running) -> (Duration, usize) {
    running.press(":Nf3");
    let sample = running.key_to_screen("Enter");
    running.watch(SETTLING_TIME);
    running.press("u");
    sample
}

fn add_medians(report: &mut Report, figure: &str, samples: &[(Duration, usize)]) {
    assert!(samples.iter().all(|&(_, bytes)| bytes > 0), "{figure}: a key had no answer");
    report.add(figure, median(samples.iter().map(|&(time, _)| milliseconds(time))), "ms");
    report.add(
        &format!("{figure}: written"),
        median(samples.iter().map(|&(_, bytes)| bytes as f64)),
        "bytes",
    );
}
