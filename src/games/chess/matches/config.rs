//! Who plays a match, and how strong the computer is.

use serde::{Deserialize, Serialize};

use super::Match;
use crate::game::Aid;
use crate::games::chess::pgn::GameTree;
use crate::games::chess::rules::{Letters, Player, Variant};

/// Where one player's moves come from. Only a [`Seat::Person`] takes them from this keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    Person,
    Computer,
    /// A person on another machine.
    Remote,
}

impl Seat {
    /// A seat for each player. The computer takes those that `people` leave.
    pub fn assign(variant: &Variant, people: &[Player]) -> Vec<Self> {
        let seat = |player| if people.contains(player) { Self::Person } else { Self::Computer };
        variant.players().iter().map(seat).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchConfig {
    /// One for each player, White first.
    pub seats: Vec<Seat>,
    pub level: u8,
    /// The command of the UCI engine that moves and gives hints, or `None` for the built-in one.
    pub engine: Option<String>,
    /// Decides between moves that the computer rates about equally.
    pub seed: u64,
    /// Overrides the setting.
    pub letters: Option<Letters>,
    pub aids: Vec<Aid>,
}

impl Match {
    /// Continues with another game and fresh clocks.
    pub fn replace_game(&mut self, game: GameTree) {
        let seats = Seat::assign(game.variant(), &self.people_in(game.variant()));
        let config = MatchConfig { seats, ..self.config.clone() };
        *self = Self { date: self.date, ..Self::continuing(game, config, self.time_control()) };
    }

    /// The players that people would have in another variant, where they keep their colours.
    pub fn people_in(&self, other: &Variant) -> Vec<Player> {
        let is_person = |&player: &Player| {
            let here = self.variant().player_named(other.player_name(player));
            here.map_or(!self.has_computer(), |here| self.seat(here) == Seat::Person)
        };
        other.players().iter().copied().filter(is_person).collect()
    }
}
