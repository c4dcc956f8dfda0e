//! A mined position with its solution, as one line of text between the stages.

use std::fmt;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use arcade::bench::puzzles::{CastlingStyle, Game, Variant};

pub struct Candidate {
    /// Names the generated game, so that no game gives the same puzzle twice.
    pub origin: String,
    /// The solver's score at the first move, in centipawns.
    pub score: i32,
    /// The opponent's mistake, then the solution.
    pub line: Game,
}

impl Candidate {
    pub fn read(text: &str) -> Result<Self> {
        let [variant, origin, score, position, moves] = text.split('\t').collect::<Vec<_>>()[..] else {
            bail!("{text} is not a mined position")
        };
        let variant = Variant::built_in(variant).context("there is no such variant")?;
        Ok(Self { origin: origin.into(), score: score.parse()?, line: read_line(&variant, position, moves)? })
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { origin, score, line } = self;
        let position = line.variant().position_text(line.start());
        write!(f, "{}\t{origin}\t{score}\t{position}\t{}", line.variant().id(), moves_text(line))
    }
}

pub fn read_line(variant: &Arc<Variant>, position: &str, moves: &str) -> Result<Game> {
    let mut line = Game::new(Arc::clone(variant), variant.read_position(position)?);
    for text in moves.split_whitespace() {
        line.play_past_draws(variant.read_recorded_move(line.position(), text)?)?;
    }
    Ok(line)
}

pub fn moves_text(line: &Game) -> String {
    let text = |(position, &played)| line.variant().uci_text(position, played, CastlingStyle::KingLands);
    line.positions().iter().zip(line.moves()).map(text).collect::<Vec<_>>().join(" ")
}
