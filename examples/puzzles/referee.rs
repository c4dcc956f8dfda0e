//! The engine that says whether a move is the only one that wins.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use arcade::bench::puzzles::{FixedSearch, Game, Move, Score};

/// A mate in centipawns, less one for each move to it.
pub const MATE: i32 = 10_000;
/// Only the start of a line is ever played.
const MAX_PV: usize = 3;
const MIN_NNUE_NODES: u64 = 20_000;
const BUILT_IN_TABLE_NODES: u64 = 500_000;

/// The best move and the runner-up, with scores for the player to move.
pub struct TopTwo {
    pub pv: Vec<Move>,
    pub best: i32,
    /// Absent if there is one legal move.
    pub second: Option<i32>,
}

/// The best line, with its score for the player to move.
pub struct Scouted {
    pub score: i32,
    pub pv: Vec<Move>,
}

pub enum Referee {
    Uci(Uci),
    /// For checkers, which no UCI engine plays.
    BuiltIn(Option<Box<FixedSearch>>),
}

impl Referee {
    pub fn new(engine: &str) -> Result<Self> {
        Ok(if engine == "built-in" { Self::BuiltIn(None) } else { Self::Uci(Uci::start(engine)?) })
    }

    /// A quick search for the best move alone.
    pub fn scout(&mut self, game: &Game, nodes: u64) -> Result<Scouted> {
        if game.ending().is_some() {
            return Ok(Scouted { score: 0, pv: Vec::new() });
        }
        let TopTwo { pv, best, .. } = self.search(game, nodes, 1)?;
        Ok(Scouted { score: best, pv })
    }

    pub fn top_two(&mut self, game: &Game, nodes: u64) -> Result<TopTwo> {
        self.search(game, nodes, 2)
    }

    fn search(&mut self, game: &Game, nodes: u64, lines: u64) -> Result<TopTwo> {
        let search = match self {
            Self::Uci(uci) => return uci.search(game, nodes, lines),
            Self::BuiltIn(search) => {
                search.get_or_insert_with(|| Box::new(FixedSearch::new(game.variant(), BUILT_IN_TABLE_NODES)))
            }
        };
        let best = search.best_of(game, &[], nodes / lines);
        let mut others = game.variant().legal_moves(game.position());
        others.retain(|&other| lines > 1 && Some(other) != best.best_move());
        let second =
            (!others.is_empty()).then(|| centipawns(search.best_of(game, &others, nodes / lines).score));
        Ok(TopTwo { best: centipawns(best.score), pv: best.pv, second })
    }
}

fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(centipawns) => centipawns,
        Score::MateIn(moves) => MATE - moves as i32,
        Score::MatedIn(moves) => moves as i32 - MATE,
    }
}

pub struct Uci {
    process: Child,
    commands: ChildStdin,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Uci {
    fn start(program: &str) -> Result<Self> {
        let spawned = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = spawned.with_context(|| format!("cannot start {program}"))?;
        let (commands, answers) = process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        Ok(Self { process, commands, answers: BufReader::new(answers).lines() })
    }

    /// A small search uses Stockfish's classical evaluation, which is twice as fast.
    fn search(&mut self, game: &Game, nodes: u64, lines: u64) -> Result<TopTwo> {
        let (fen, uses_nnue) = (game.variant().position_text(game.position()), nodes >= MIN_NNUE_NODES);
        let options =
            format!("setoption name MultiPV value {lines}\nsetoption name Use NNUE value {uses_nnue}");
        let command = format!("{options}\nposition fen {fen}\ngo nodes {nodes}\n");
        self.commands.write_all(command.as_bytes())?;
        let (mut best, mut second) = (None, None);
        loop {
            let answer = self.answers.next().context("the engine has quit")??;
            if answer.starts_with("bestmove") {
                break;
            } else if answer.contains(" multipv 1 ") {
                best = Some(answer);
            } else if answer.contains(" multipv 2 ") {
                second = Some(answer);
            }
        }
        let best = best.context("the engine has found no move")?;
        let (variant, mut position, mut pv) = (game.variant(), *game.position(), Vec::new());
        for text in best.split_once(" pv ").context("a line has no moves")?.1.split_whitespace().take(MAX_PV)
        {
            let played = variant.read_recorded_move(&position, text)?;
            variant.make_move(&mut position, played);
            pv.push(played);
        }
        Ok(TopTwo { pv, best: score_in(&best)?, second: second.as_deref().map(score_in).transpose()? })
    }
}

impl Drop for Uci {
    fn drop(&mut self) {
        _ = writeln!(self.commands, "quit");
        _ = self.process.wait();
    }
}

fn score_in(info: &str) -> Result<i32> {
    let mut words = info.split_whitespace().skip_while(|&word| word != "score").skip(1);
    match (words.next(), words.next().and_then(|number| number.parse::<i32>().ok())) {
        (Some("cp"), Some(centipawns)) => Ok(centipawns),
        (Some("mate"), Some(moves)) => Ok(MATE * moves.signum() - moves),
        _ => bail!("{info} has no score"),
    }
}
