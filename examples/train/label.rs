//! Data generation: a UCI engine plays itself, and its scores label the quiet positions on the way.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use cozy_chess::util::parse_uci_move;
use cozy_chess::{Board, GameStatus, Move};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Games are searched in a batch, which spares waiting, but not so many that the pipe fills.
const GAMES_AT_ONCE: usize = 200;
const MULTI_PV: usize = 4;
const RANDOM_OPENING_PLIES: u32 = 6;
const RANDOM_MOVE_CHANCE: f64 = 0.01;
const WEAKER_LINE_CHANCE: f64 = 0.1;
const CHESS960_CHANCE: f64 = 0.15;
/// In centipawns. A game goes on for only a few plies with such a score.
const DECISIVE_SCORE: i32 = 700;
const MAX_DECIDED_PLIES: u32 = 8;
const MAX_HALFMOVE_CLOCK: u8 = 24;

struct Pv {
    /// Absent for a mate.
    score: Option<i32>,
    first: String,
    has_reply: bool,
}

impl Pv {
    fn read(info: &str) -> Option<Self> {
        let mut moves = info.split_once(" pv ")?.1.split_whitespace();
        let score = info.split_once(" cp ").and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
        Some(Self { score, first: moves.next()?.to_owned(), has_reply: moves.next().is_some() })
    }
}

struct Game {
    board: Board,
    decided_plies: u32,
}

impl Game {
    fn new(rng: &mut Xoshiro256PlusPlus) -> Self {
        let mut board = match rng.random_bool(CHESS960_CHANCE) {
            true => Board::chess960_startpos(rng.random_range(0..960)),
            false => Board::startpos(),
        };
        for _ in 0..rng.random_range(1..=RANDOM_OPENING_PLIES) {
            let next = after(&board, random_move(&board, rng));
            if next.status() == GameStatus::Ongoing {
                board = next;
            }
        }
        Self { board, decided_plies: 0 }
    }

    /// The positions with their scores, for the side to move, in which no capture is waiting.
    fn quiet_positions(&self, lines: &[Pv]) -> Result<Vec<(Board, i32)>> {
        let mut positions = Vec::new();
        for (rank, line) in lines.iter().enumerate() {
            let next = after(&self.board, parse_uci_move(&self.board, &line.first)?);
            let is_quiet = next.occupied().len() == self.board.occupied().len() && line.first.len() == 4;
            match line.score {
                Some(score) if rank == 0 && is_quiet => positions.push((self.board.clone(), score)),
                Some(score) if rank > 0 && !line.has_reply => positions.push((next, -score)),
                _ => {}
            }
        }
        positions.retain(|(board, _)| board.checkers().is_empty());
        Ok(positions)
    }

    /// Plays a move, and says whether the game is worth going on with.
    fn advance(&mut self, lines: &[Pv], rng: &mut Xoshiro256PlusPlus) -> Result<bool> {
        let Some(score) = lines.first().and_then(|best| best.score) else { return Ok(false) };
        let rank = if rng.random_bool(WEAKER_LINE_CHANCE) { rng.random_range(0..lines.len()) } else { 0 };
        let played = match rng.random_bool(RANDOM_MOVE_CHANCE) {
            true => random_move(&self.board, rng),
            false => parse_uci_move(&self.board, &lines[rank].first)?,
        };
        self.board.play(played);
        self.decided_plies += u32::from(score.abs() >= DECISIVE_SCORE);
        Ok(self.board.status() == GameStatus::Ongoing
            && self.decided_plies < MAX_DECIDED_PLIES
            && self.board.halfmove_clock() < MAX_HALFMOVE_CLOCK)
    }
}

fn after(board: &Board, played: Move) -> Board {
    let mut next = board.clone();
    next.play(played);
    next
}

fn random_move(board: &Board, rng: &mut Xoshiro256PlusPlus) -> Move {
    let mut moves = Vec::new();
    board.generate_moves(|of_piece| {
        moves.extend(of_piece);
        false
    });
    moves[rng.random_range(0..moves.len())]
}

fn read_lines(answers: &mut impl Iterator<Item = std::io::Result<String>>) -> Result<Vec<Pv>> {
    let mut lines = Vec::new();
    for answer in answers {
        match answer? {
            answer if answer.starts_with("bestmove") => return Ok(lines),
            answer => lines.extend(Pv::read(&answer)),
        }
    }
    bail!("the engine has quit")
}

/// Writes at least `count` lines of a score and a FEN.
pub fn write(engine: &str, count: usize, seed: u64, output: &mut impl Write) -> Result<()> {
    let mut engine = Command::new(engine).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut commands, answers) = engine.stdin.take().zip(engine.stdout.take()).context("no pipes")?;
    let mut answers = BufReader::new(answers).lines();
    for (option, value) in [("MultiPV", &*MULTI_PV.to_string()), ("UCI_Chess960", "true"), ("Hash", "1")] {
        writeln!(commands, "setoption name {option} value {value}")?;
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut games: Vec<_> = (0..GAMES_AT_ONCE).map(|_| Game::new(&mut rng)).collect();
    let mut written = 0;
    while written < count {
        let command = |game: &Game| format!("position fen {:#}\ngo depth 1\n", game.board);
        commands.write_all(games.iter().map(command).collect::<String>().as_bytes())?;
        for game in &mut games {
            let lines = read_lines(&mut answers)?;
            for (board, score) in game.quiet_positions(&lines)? {
                writeln!(output, "{score} {board:#}")?;
                written += 1;
            }
            if !game.advance(&lines, &mut rng)? {
                *game = Game::new(&mut rng);
            }
        }
    }
    drop(commands);
    engine.wait()?;
    Ok(())
}
