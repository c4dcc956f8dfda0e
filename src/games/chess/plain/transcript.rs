//! The lines that a game prints, until they are written out.

use std::fmt::Display;

use super::board;
use crate::games::chess::commands::lists::{self, List};
use crate::games::chess::commands::{ABOUT_MOVES, GameController};
use crate::games::chess::rules::{Move, Setup};

#[derive(Default)]
pub struct Transcript {
    text: String,
    is_flipped: bool,
}

impl Transcript {
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    pub fn say(&mut self, line: impl Display) {
        self.text += &format!("{line}\n");
    }

    /// Says nothing if there is no news.
    pub fn announce(&mut self, news: &str) {
        if !news.is_empty() {
            self.say(news);
        }
    }

    pub fn flip(&mut self) {
        self.is_flipped = !self.is_flipped;
    }

    pub fn pieces(&mut self, controller: &GameController, setup: &Setup) {
        let rows = board::rows(controller.game_match.variant(), setup, controller.letters, self.is_flipped);
        self.say(rows.join("\n"));
    }

    pub fn board(&mut self, controller: &GameController) {
        self.pieces(controller, &Setup::of(controller.game_match.position()));
    }

    /// The move, and the board after it.
    pub fn last_move(&mut self, controller: &GameController) {
        let game_match = &controller.game_match;
        if let Some(played) = lists::played(game_match.game(), game_match.plies(), controller.letters) {
            self.say(format!("{played}."));
        }
        self.board(controller);
    }

    pub fn replay(&mut self, controller: &GameController) {
        let game = controller.game_match.game();
        for (plies, position) in game.positions().iter().enumerate() {
            let caption = lists::played(game, plies, controller.letters).unwrap_or("The start".into());
            self.say(format!("{caption}."));
            self.pieces(controller, &Setup::of(position));
        }
    }

    pub fn hint(&mut self, controller: &GameController, good: Move) {
        let (variant, position) = (controller.game_match.variant(), controller.game_match.position());
        self.say(format!("Hint: {}", variant.move_text(position, good, controller.letters)));
    }

    pub fn list(&mut self, list: &List) {
        self.say(format!("{}.", list.title));
        list.lines.iter().for_each(|line| self.say(line));
    }

    pub fn help(&mut self, usage: &[(&str, &str)]) {
        self.say(ABOUT_MOVES);
        usage.iter().for_each(|(usage, meaning)| self.say(format!("{usage}: {meaning}")));
    }
}
