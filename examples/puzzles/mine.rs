//! Mining: a hasty player meets the engine, and its mistakes become candidates.
//!
//! A player makes the engine's move unless it stands clearly better, which keeps the game level and full of threats.
//! A mistake is taken back once it has been examined, so one game gives several candidates.

use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, Result};
use arcade::bench::puzzles::{Cell, Game, Move, SeededRng, Variant};

use crate::candidate::Candidate;
use crate::hasty::tempting_moves;
use crate::referee::{MATE, Referee, Scouted};
use crate::solution::{self, Margins};
use crate::start::Start;

const MAX_PLIES: usize = 160;
const MAX_HALFMOVE_CLOCK: u32 = 12;
/// A set-up position looks like one until so many plies have been played.
const MIN_PLIES: usize = 3;
/// In centipawns. A player who is further ahead makes a hasty move in place of the engine's.
const MAX_LEAD: i32 = 120;
const MIN_MOVES_TRIED: usize = 2;
const MAX_MOVES_TRIED: usize = 4;
/// For each move of a solution, as a multiple of the scout's nodes.
const SOLUTION_EFFORT: u64 = 4;
/// The very easy puzzles are so common that most are passed over.
const MATE_IN_ONE_PERCENT: usize = 40;
const PLAIN_CAPTURE_PERCENT: usize = 5;

pub struct Miner {
    variant: Arc<Variant>,
    margins: Margins,
    referee: Referee,
    /// For the search after every hasty move.
    scout_nodes: u64,
}

/// One generated game.
struct SelfPlay {
    seed: u64,
    rng: SeededRng,
    game: Game,
    /// The first moves of the solutions so far, since a threat that is ignored twice is one puzzle.
    examined: Vec<(Cell, Cell)>,
    found: Vec<Candidate>,
}

impl Miner {
    pub fn new(variant: &Arc<Variant>, referee: Referee, scout_nodes: u64) -> Self {
        Self { variant: Arc::clone(variant), margins: Margins::of(variant), referee, scout_nodes }
    }

    /// Plays the game of this seed, and writes its candidates.
    pub fn mine(&mut self, start: Start, seed: u64, output: &mut impl Write) -> Result<()> {
        let mut rng = SeededRng::new(seed);
        let game = start.game(&self.variant, &mut rng)?;
        let mut play = SelfPlay { seed, rng, game, examined: Vec::new(), found: Vec::new() };
        let mut scouted = self.referee.scout(&play.game, self.scout_nodes)?;
        while play.game.ending().is_none()
            && play.game.moves().len() < MAX_PLIES
            && play.game.position().halfmove_clock() < MAX_HALFMOVE_CLOCK
            && scouted.score.abs() < 3 * self.margins.min_best
        {
            scouted = self.play_hastily(&mut play, &scouted)?;
            if let [best, rest @ ..] = &scouted.pv[..]
                && scouted.score < MAX_LEAD
            {
                play.game.play(*best)?;
                scouted = Scouted { score: -scouted.score, pv: rest.into() };
            }
        }
        play.found.iter().try_for_each(|candidate| writeln!(output, "{candidate}"))?;
        Ok(output.flush()?)
    }

    /// Examines some tempting moves, plays the first that does not lose, and returns its search.
    fn play_hastily(&mut self, play: &mut SelfPlay, before: &Scouted) -> Result<Scouted> {
        let (moves, mut sound) = (tempting_moves(&self.variant, play.game.position(), &mut play.rng), None);
        for (tried, &played) in (1..=MAX_MOVES_TRIED).zip(&moves) {
            play.game.play(played)?;
            let after = self.referee.scout(&play.game, self.scout_nodes)?;
            if after.score < self.margins.min_best * 4 / 5 {
                sound.get_or_insert((played, after));
            } else if self.is_promising(play, &after) {
                self.examine(play)?;
            }
            play.game.undo(1);
            if tried >= MIN_MOVES_TRIED && sound.is_some() {
                break;
            }
        }
        let (played, after) = sound.unzip();
        play.game
            .play(played.or(before.pv.iter().chain(&moves).next().copied()).context("no move is left")?)?;
        after.map_or_else(|| self.referee.scout(&play.game, self.scout_nodes), Ok)
    }

    /// Whether the scout sees a new way to win that takes some finding.
    fn is_promising(&self, play: &mut SelfPlay, after: &Scouted) -> bool {
        let Some(&first) = after.pv.first() else { return false };
        if play.game.moves().len() < MIN_PLIES || play.examined.contains(&(first.from, first.to)) {
            return false;
        }
        play.examined.push((first.from, first.to));
        match after.pv.get(1) {
            _ if self.variant.count_moves(play.game.position()) == 1 => false,
            // In checkers a capture is never a choice.
            _ if self.variant.is_checkers() => !first.is_capture(),
            _ if after.score == MATE - 1 => play.rng.chance(MATE_IN_ONE_PERCENT),
            Some(&reply) if after.score < MATE / 2 && self.is_plain_capture(&play.game, first, reply) => {
                play.rng.chance(PLAIN_CAPTURE_PERCENT)
            }
            _ => true,
        }
    }

    /// Whether a capture has won material even after the reply.
    fn is_plain_capture(&self, game: &Game, first: Move, reply: Move) -> bool {
        let later = self.variant.after(&self.variant.after(game.position(), first), reply);
        let (solver, opponent) = (later.turn(), later.player_after(later.turn()));
        let lead =
            |position| self.variant.material(position, solver) - self.variant.material(position, opponent);
        first.is_capture() && lead(&later) - lead(game.position()) > self.margins.max_second
    }

    fn examine(&mut self, play: &mut SelfPlay) -> Result<()> {
        let last = play.game.moves().len() - 1;
        let mut line = Game::new(Arc::clone(&self.variant), play.game.positions()[last]);
        line.play(play.game.moves()[last])?;
        if let Some(score) =
            solution::extend(&mut line, &mut self.referee, SOLUTION_EFFORT * self.scout_nodes)?
        {
            play.found.push(Candidate { origin: play.seed.to_string(), score, line });
        }
        Ok(())
    }
}
