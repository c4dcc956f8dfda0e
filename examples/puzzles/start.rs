//! Where a generated game begins.

use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Error, Result, bail};
use arcade::bench::puzzles::{Game, Level, SeededRng, Variant, book_move};

const MIN_BOOK_PLIES: usize = 5;
const MAX_BOOK_PLIES: usize = 24;
/// White's piece and Black's, as in a FEN.
const ENDGAME_PIECES: [&str; 12] = ["", "", "", "", "Rr", "Rr", "Nn", "Nb", "Bn", "Bb", "Qq", "RrNb"];
const FILE_WITH_PAWNS_PERCENT: usize = 55;
const PAWN_PERCENT: usize = 75;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// A line of the computer's book, where the variant has one.
    Opening,
    /// A level chess endgame, which few games from the opening reach.
    Endgame,
}

impl FromStr for Start {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text {
            "opening" => Self::Opening,
            "endgame" => Self::Endgame,
            _ => bail!("a game starts from the opening or the endgame, not {text}"),
        })
    }
}

impl Start {
    pub fn game(self, variant: &Arc<Variant>, rng: &mut SeededRng) -> Result<Game> {
        if self == Self::Endgame {
            let mut legal = (0..1000).filter_map(|_| variant.read_position(&endgame_fen(rng)?).ok());
            let Some(start) = legal.next() else { bail!("{} has no chess endgames", variant.name()) };
            return Ok(Game::new(Arc::clone(variant), start));
        }
        let (mut game, seed) = (Game::new(Arc::clone(variant), variant.start()), rng.next_u64());
        for _ in 0..MIN_BOOK_PLIES + rng.below(MAX_BOOK_PLIES - MIN_BOOK_PLIES) {
            let Some(played) = book_move(&game, Level::MAX, seed) else { break };
            game.play(played)?;
        }
        Ok(game)
    }
}

/// Pawns that have not passed each other, and pieces on their own side. `None` if it comes out uneven.
fn endgame_fen(rng: &mut SeededRng) -> Option<String> {
    // By row, from Black's side.
    let mut rows = [['1'; 8]; 8];
    let mut pawn_lead = 0;
    for file in (0..8).filter(|_| rng.chance(FILE_WITH_PAWNS_PERCENT)).collect::<Vec<_>>() {
        let black = 1 + rng.below(3) + rng.below(2);
        let white = black + 1 + rng.below(6 - black);
        for (row, pawn, lead) in [(black, 'p', -1), (white, 'P', 1)] {
            if rng.chance(PAWN_PERCENT) {
                (rows[row][file], pawn_lead) = (pawn, pawn_lead + lead);
            }
        }
    }
    for piece in ["Kk", rng.pick(&ENDGAME_PIECES)?].concat().chars() {
        let row = rng.below(5) + if piece.is_uppercase() { 3 } else { 0 };
        let square = &mut rows[row][rng.below(8)];
        (*square == '1').then(|| *square = piece)?;
    }
    let placement = rows.map(row_text).join("/");
    (pawn_lead == 0).then(|| format!("{placement} {} - - 0 40", if rng.chance(50) { 'w' } else { 'b' }))
}

fn row_text(row: [char; 8]) -> String {
    let runs = row.chunk_by(|a, b| [*a, *b] == ['1', '1']);
    runs.map(|run| if run[0] == '1' { run.len().to_string() } else { run[0].to_string() }).collect()
}
