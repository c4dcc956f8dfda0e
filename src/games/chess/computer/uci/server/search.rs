//! The search for one `go`, and the lines that it prints.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::command::{Go, NULL_MOVE};
use super::options::Options;
use super::output::Output;
use crate::games::chess::computer::handicap::Handicap;
use crate::games::chess::computer::search::{MEGABYTE, SearchRequest, Searcher, TranspositionTable};
use crate::games::chess::computer::{Level, Score, SearchInfo};
use crate::games::chess::rules::{Game, Move};

/// How the thread that reads commands steers the one that searches.
#[derive(Default)]
pub struct Flags {
    pub stop: AtomicBool,
    pub pondering: AtomicBool,
}

impl Flags {
    /// A search that ends by itself must keep its move until the GUI asks for it.
    pub fn holds_move(&self, is_infinite: bool) -> bool {
        !self.stop.load(Ordering::Relaxed) && (is_infinite || self.pondering.load(Ordering::Relaxed))
    }
}

/// Returns what follows the word `bestmove`.
pub fn run(
    Go { game, limits, search_moves }: Go,
    options: &Options,
    seed: u64,
    kept: &mut Option<Searcher>,
    output: &Output,
    flags: &Flags,
) -> io::Result<String> {
    let (started, variant) = (Instant::now(), game.variant());
    let mut request = SearchRequest {
        search_moves,
        lines: options.lines,
        pondering: Some(&flags.pondering),
        ..SearchRequest::new(&game, limits)
    };
    // The weaker levels play as they do in the arcade: on one thread, and with no memory.
    let searcher = if options.level < Level::MAX {
        &mut Searcher::for_nodes(variant, options.level.skill(variant).nodes)
    } else {
        request.threads = options.threads;
        kept.get_or_insert_with(|| {
            Searcher::new(variant, TranspositionTable::new(options.hash_mb * MEGABYTE))
        })
    };
    // A game on the clock varies its opening, while analysis stays exact.
    if options.level < Level::MAX || limits.soft_time.is_some() {
        Handicap { level: options.level, seed }.apply(&mut request, &game, searcher.evaluator());
    }
    let send_info =
        |info: &SearchInfo| output.send(&info_lines(&game, info, options.lines > 1, started.elapsed()));
    // If the GUI has gone, the next line fails too.
    let info = searcher.search(&request, &flags.stop, &mut |info| drop(send_info(info)));
    send_info(&info)?;
    Ok(match &move_texts(&game, &info.pv)[..] {
        [best, reply, ..] if options.ponders => format!("{best} ponder {reply}"),
        [best, ..] => best.clone(),
        [] => NULL_MOVE.into(),
    })
}

fn info_lines(game: &Game, info: &SearchInfo, is_numbered: bool, time: Duration) -> String {
    let SearchInfo { depth, nodes, .. } = *info;
    let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    let line = |(number, (score, pv)): (usize, (Score, &[Move]))| {
        let rank = if is_numbered { format!(" multipv {number}") } else { String::new() };
        let score = match score {
            Score::Centipawns(centipawns) => format!("cp {centipawns}"),
            Score::MateIn(moves) => format!("mate {moves}"),
            Score::MatedIn(moves) => format!("mate {}", -i64::from(moves)),
        };
        let pv =
            if pv.is_empty() { String::new() } else { format!(" pv {}", move_texts(game, pv).join(" ")) };
        format!(
            "info depth {depth}{rank} score {score} nodes {nodes} nps {speed} time {}{pv}",
            time.as_millis()
        )
    };
    let lines = [(info.score, &info.pv[..])].into_iter().chain(info.lines().skip(1));
    (1..).zip(lines).map(line).collect::<Vec<_>>().join("\n")
}

fn move_texts(game: &Game, line: &[Move]) -> Vec<String> {
    let (variant, mut position) = (game.variant(), *game.position());
    let text = |&played: &Move| {
        let text = variant.uci_text(&position, played, variant.castling_style());
        variant.make_move(&mut position, played);
        text
    };
    line.iter().map(text).collect()
}
