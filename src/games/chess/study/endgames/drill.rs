//! What a drill is. The player has the side that is to move.

use crate::games::chess::rules::{Game, Move, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Mate,
    /// Mate, or get a rook or more ahead of a defender without pawns. The words say how.
    Win(&'static str),
    Draw,
}

pub struct Drill {
    /// Its key in the progress, so it never changes.
    pub id: &'static str,
    pub group: &'static str,
    pub name: &'static str,
    pub fen: &'static str,
    pub goal: Goal,
    /// The textbook moves of both sides, where the quickest ones would not show the method.
    pub main_line: &'static str,
    pub explanation: &'static str,
}

impl Drill {
    pub fn game(&self) -> Game {
        let variant = Variant::standard();
        let start = variant.read_position(self.fen).expect("a test reads every drill's position");
        Game::new(variant, start)
    }

    /// The next move of the main line, if `game` has followed it so far.
    pub fn textbook_move(&self, game: &Game) -> Option<Move> {
        let line = self.main_line.split_whitespace().zip(game.positions());
        let mut moves =
            line.map_while(|(text, position)| game.variant().read_typed_move(position, text).ok());
        game.moves().iter().all(|&played| moves.next() == Some(played)).then(|| moves.next())?
    }

    /// As in "White to move and mate."
    pub fn task(&self) -> String {
        let game = self.game();
        let aim = match self.goal {
            Goal::Mate => "mate",
            Goal::Win(how) => how,
            Goal::Draw => "hold the draw",
        };
        format!("{} to move and {aim}.", game.variant().player_name(game.start().turn()))
    }
}
