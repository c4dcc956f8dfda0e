//! How soon an opponent's move on Lichess is on the screen, against the tests' mock on loopback.

use std::time::{Duration, Instant};

use cozy_chess::util::display_uci_move;
use cozy_chess::{Board, GameStatus, Move};

use crate::mock::{Mock, TOKEN, Terms};
use crate::program::Program;
use crate::pty::Model;
use crate::report::{Report, median, milliseconds, percentile};

const MOVES: usize = 60;
/// Longer than a piece takes to slide.
const THINKING_TIME: Duration = Duration::from_millis(300);

pub fn opponents_move(report: &mut Report) {
    for (model, name) in [(Model::Plain, "text"), (Model::Kitty, "pictures")] {
        let times = times_to_screen(model);
        report.add(&format!("Lichess move to screen in {name}"), median(times.iter().copied()), "ms");
        report.add("The same, 95th percentile", percentile(times, 95), "ms");
    }
}

/// From just before the mock writes the move's line to the last byte of the frame that names the move.
fn times_to_screen(model: Model) -> Vec<f64> {
    let mock = Mock::start();
    let id = mock.lichess().start_game(Terms::default(), "");
    let mut program = Program::arcade(&format!("chess --mode lichess --game {id}"), "Otto 1512");
    program.variables = vec![("ARCADE_LICHESS_URL", mock.url.clone()), ("LICHESS_TOKEN", TOKEN.into())];
    program.model = model;
    let (mut running, mut board) = (program.start(), Board::startpos());
    let mut time_move = |ply: usize, shown: &str| {
        let played = any_move(&board, ply);
        let uci = display_uci_move(&board, played).to_string();
        board.play(played);
        running.watch(THINKING_TIME);
        let sent = Instant::now();
        mock.lichess().play(&uci);
        milliseconds(running.wait_for(shown) - sent)
    };
    let mut time_reply = |number: usize| {
        time_move(2 * number, "Waiting for Otto");
        time_move(2 * number + 1, "Black played")
    };
    (0..MOVES).map(&mut time_reply).collect()
}

/// One that does not end the game.
fn any_move(board: &Board, ply: usize) -> Move {
    let mut moves = Vec::new();
    board.generate_moves(|of_piece| {
        moves.extend(of_piece);
        false
    });
    moves.retain(|&played| {
        let mut after = board.clone();
        after.play(played);
        after.status() == GameStatus::Ongoing
    });
    moves[ply * 7 % moves.len()]
}
