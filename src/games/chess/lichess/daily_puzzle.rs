//! Lichess's puzzle of the day, on the arcade's puzzle screen.

use anyhow::{Context as _, Result};
use serde::Deserialize;

use super::api::Text;
use crate::game::{Context, Screen};
use crate::games::chess::rules::{CastlingStyle, Variant};
use crate::games::chess::study::puzzles::{self, Row};

#[derive(Deserialize)]
pub struct DailyPuzzle {
    game: SourceGame,
    puzzle: Task,
}

#[derive(Deserialize)]
struct SourceGame {
    /// Moves without numbers. The last is the opponent's, which the puzzle answers.
    pgn: String,
}

#[derive(Deserialize)]
struct Task {
    id: Text,
    rating: u16,
    solution: Vec<String>,
    themes: Vec<Text>,
}

impl DailyPuzzle {
    pub fn screen(&self, cx: &mut Context) -> Result<Box<dyn Screen>> {
        let screen = self.row().and_then(|row| puzzles::single(&row, "Lichess's daily puzzle", cx));
        screen.context("today's puzzle cannot be read")
    }

    /// As Lichess's table of puzzles would have it, beginning with the opponent's move.
    fn row(&self) -> Result<Row> {
        let variant = Variant::standard();
        let (mut position, mut last) = (variant.start(), None);
        for text in self.game.pgn.split_whitespace() {
            let played = variant.read_recorded_move(&position, text)?;
            last = Some((position, played));
            variant.make_move(&mut position, played);
        }
        let (before, lead_in) = last.context("its game has no moves")?;
        let Task { id, rating, solution, themes } = &self.puzzle;
        Ok(Row {
            id: id.to_string(),
            position: variant.position_text(&before),
            moves: format!(
                "{} {}",
                variant.uci_text(&before, lead_in, CastlingStyle::KingLands),
                solution.join(" ")
            ),
            rating: *rating,
            themes: themes.iter().map(|theme| &**theme).collect::<Vec<_>>().join(" "),
        })
    }
}
