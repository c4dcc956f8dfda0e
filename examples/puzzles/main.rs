//! Mines the built-in puzzles. `docs/chess-puzzles.md` has the commands.

mod candidate;
mod difficulty;
mod fit;
mod hasty;
mod mine;
mod motifs;
mod publish;
mod referee;
mod solution;
mod start;
mod tactics;

use std::io::{self, BufRead, BufWriter, Write};

use anyhow::{Context, Result, bail};
use arcade::bench::puzzles::Variant;

use candidate::Candidate;
use difficulty::Model;
use mine::Miner;
use referee::Referee;

const USAGE: &str = "the commands are:
  fit < lichess.csv > weights
  mine VARIANT opening|endgame ENGINE SCOUT_NODES FIRST_SEED LAST_SEED > candidates
  choose WEIGHTS PER_BAND < candidates > candidates
  lengthen|confirm ENGINE NODES < candidates > candidates
  publish WEIGHTS < candidates > puzzles.csv
ENGINE is a UCI program, or built-in.";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut output = BufWriter::new(io::stdout().lock());
    let candidates = || io::stdin().lock().lines().map(|line| Candidate::read(&line?));
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["mine", variant, start, engine, nodes, first, last] => {
            let variant = Variant::built_in(variant).context("there is no such variant")?;
            let mut miner = Miner::new(&variant, Referee::new(engine)?, nodes.parse()?);
            for seed in first.parse()?..=last.parse()? {
                miner.mine(start.parse()?, seed, &mut output)?;
            }
        }
        [step @ ("lengthen" | "confirm"), engine, nodes] => {
            let revise = if step == "lengthen" { solution::lengthen } else { solution::confirm };
            let mut referee = Referee::new(engine)?;
            for candidate in candidates() {
                let mut candidate = candidate?;
                revise(&mut candidate.line, &mut referee, nodes.parse()?)?;
                if !candidate.line.moves().is_empty() {
                    writeln!(output, "{candidate}")?;
                    output.flush()?;
                }
            }
        }
        ["fit"] => fit::run(io::stdin().lock(), &mut output)?,
        ["choose", weights, per_band] => {
            let (all, model) = (candidates().collect::<Result<_>>()?, read_model(weights)?);
            for candidate in publish::choose(all, &model, per_band.parse()?) {
                writeln!(output, "{candidate}")?;
            }
        }
        ["publish", weights] => {
            publish::write(&candidates().collect::<Result<Vec<_>>>()?, &read_model(weights)?, &mut output)?
        }
        _ => bail!(USAGE),
    }
    Ok(output.flush()?)
}

fn read_model(path: &str) -> Result<Model> {
    Model::read(&std::fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?)
}
