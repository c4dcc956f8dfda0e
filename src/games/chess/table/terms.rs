//! What a game is played under: who sits where, how strong the computer is, and where play begins.

use std::sync::Arc;

use anyhow::{Context as _, Result};
use serde::{Deserialize, Serialize};

use super::Table;
use super::clock::TimeControl;
use crate::game::{Aid, Setup, UsageError, Values};
use crate::games::chess::options::{self, DEFAULT_LEVEL, NOBODY, RANDOM, TOP_LEVEL};
use crate::games::chess::rules::{Game, Player, Variant};
use crate::rng::SeededRng;
use crate::text::clean;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    Person,
    Computer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// One for each player, White first.
    pub seats: Vec<Seat>,
    pub level: u8,
    /// The outside engine in the computer's seats, unless the built-in one plays.
    pub engine: Option<String>,
    /// Decides between the moves that the computer likes about equally.
    pub seed: u64,
    /// Overrides the setting.
    pub letters: Option<String>,
    pub aids: Vec<Aid>,
}

impl Table {
    /// Lays the table as `setup` asks. `rng` is for what the setup leaves to chance.
    pub fn deal(setup: &Setup, settings: &Values, rng: &mut SeededRng) -> Result<Self> {
        let chosen = &setup.options;
        let chosen_seed = chosen.get(options::SEED);
        let seed = chosen_seed.unwrap_or_else(|| rng.next_u64());
        let mut rng = SeededRng::new(seed);
        let game = opening_game(options::variant(chosen)?, chosen, &mut rng)?;
        let seats = match (setup.mode.as_str(), chosen.text(options::SIDE)) {
            (options::COMPUTER, Some(side)) => named_seats(game.variant(), side, &mut rng)?,
            (options::COMPUTER, None) => seats(game.variant(), &[game.position().turn()]),
            _ => seats(game.variant(), game.variant().players()),
        };
        let is_set_up =
            chosen.text(options::POSITION).is_some() && *game.position() != game.variant().start();
        let aids = [chosen_seed.map(|_| Aid::ChosenSeed), is_set_up.then_some(Aid::ChosenPosition)];
        let terms = Terms {
            seats,
            level: chosen.get(options::LEVEL).unwrap_or(DEFAULT_LEVEL).clamp(1, TOP_LEVEL),
            engine: options::engine(settings).map(String::from),
            seed,
            letters: chosen.text(options::LETTERS).map(String::from),
            aids: aids.into_iter().flatten().collect(),
        };
        Ok(Self::new(game, terms, time_control(chosen)?))
    }

    /// What starts `game` under the terms of this one.
    pub fn setup_for(&self, game: &Game) -> Setup {
        let mode = if self.has_computer() { options::COMPUTER } else { options::TWO_PLAYERS };
        let people: Vec<_> =
            self.people_in(game.variant()).iter().map(|&player| game.variant().player_name(player)).collect();
        let side = if people.is_empty() { NOBODY.into() } else { people.join(",") };
        let mut setup = options::game_setup(mode, game).with(options::SIDE, side);
        setup.options.extend(self.carried_options());
        setup
    }

    /// The terms, other than the seats, that a game started from this one keeps.
    pub fn carried_options(&self) -> Vec<(&'static str, String)> {
        let carried = [
            (options::LEVEL, Some(self.terms.level.to_string())),
            (options::ENGINE, self.has_computer().then(|| self.terms.engine.clone().unwrap_or_default())),
            (options::CLOCK, self.time_control().map(|control| control.to_string())),
            (options::LETTERS, self.terms.letters.clone()),
        ];
        carried.into_iter().filter_map(|(option, value)| Some((option, value?))).collect()
    }

    /// Puts another game on the table, with fresh clocks.
    pub fn replace_game(&mut self, game: Game) {
        let terms =
            Terms { seats: seats(game.variant(), &self.people_in(game.variant())), ..self.terms.clone() };
        *self = Self::new(game, terms, self.time_control());
    }

    /// The players whom people would have in another variant: they keep their colours.
    fn people_in(&self, other: &Variant) -> Vec<Player> {
        let is_person = |&player: &Player| {
            let here = self.variant().player_named(other.player_name(player));
            here.map_or(!self.has_computer(), |here| self.seat(here) == Seat::Person)
        };
        other.players().iter().copied().filter(is_person).collect()
    }
}

/// The game that the options begin with: a start, and perhaps moves already made.
fn opening_game(variant: Arc<Variant>, chosen: &Values, rng: &mut SeededRng) -> Result<Game> {
    let start = match (chosen.text(options::POSITION), variant.numbered_starts()) {
        (Some(text), _) => variant.read_position(text)?,
        (None, 0) => variant.start(),
        (None, starts) => {
            let number = chosen.get(options::NUMBER).unwrap_or_else(|| rng.below(starts.into()) as u16);
            variant.numbered_start(number).with_context(|| format!("there is no start number {number}"))?
        }
    };
    replayed(Game::new(variant, start), chosen.text(options::MOVES).unwrap_or_default())
}

pub(super) fn replayed(mut game: Game, moves: &str) -> Result<Game> {
    for (number, text) in (1..).zip(moves.split_whitespace()) {
        let played = game.variant().read_recorded_move(game.position(), text);
        game.play_past_draws(played.with_context(|| format!("move {number}"))?)?;
    }
    Ok(game)
}

fn time_control(chosen: &Values) -> Result<Option<TimeControl>, UsageError> {
    let text = chosen.text(options::CLOCK).filter(|text| !text.eq_ignore_ascii_case(options::NO_CLOCK));
    text.map(|text| text.parse().map_err(|fault| UsageError(format!("--clock: {fault}")))).transpose()
}

fn seats(variant: &Variant, people: &[Player]) -> Vec<Seat> {
    let seat = |player| if people.contains(player) { Seat::Person } else { Seat::Computer };
    variant.players().iter().map(seat).collect()
}

fn named_seats(variant: &Variant, side: &str, rng: &mut SeededRng) -> Result<Vec<Seat>, UsageError> {
    let people: Option<Vec<_>> = match side.to_lowercase().as_str() {
        NOBODY => Some(Vec::new()),
        RANDOM => rng.pick(variant.players()).map(|&player| vec![player]),
        names => names.split(',').map(|name| variant.player_named(name.trim())).collect(),
    };
    people.map(|people| seats(variant, &people)).ok_or_else(|| {
        let colours: Vec<_> = variant.players().iter().map(|&player| variant.player_name(player)).collect();
        let colours = colours.join(", ").to_lowercase();
        UsageError(format!(
            "--side cannot be \"{}\" in {}; use {colours}, {RANDOM} or {NOBODY}",
            clean(side),
            variant.name()
        ))
    })
}
