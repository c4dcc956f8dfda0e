//! What starts a match: the configuration on this machine, and the terms that friends agree to.

use std::ops::RangeInclusive;

use anyhow::{Context as _, Result, ensure};
use serde::{Deserialize, Serialize};

use super::online::OnlineMatchScreen;
use super::state::{FIRST_TO, Match, MatchSetup, PLAYERS};
use super::two_players::TwoPlayerScreen;
use crate::game::{
    Config, Context, FRIENDS_MODE, Field, FieldKind, HelpPage, OnlineScreen, Screen, Setup, Terms,
};
use crate::games::tetris::config::SEED;
use crate::games::tetris::help;
use crate::net::{Payload, Round};
use crate::text;

pub const TWO_PLAYERS_MODE: &str = "two-players";
pub const DEFAULT_FIRST_TO: u32 = 3;
const FIRST_TO_OPTION: &str = "first-to";

pub struct MatchConfig {
    pub first_to: u32,
    pub seed: Option<u64>,
    pub is_hosted: bool,
}

impl MatchConfig {
    /// `None` if the mode is for one player.
    pub fn of(Setup { mode, options }: &Setup) -> Option<Self> {
        let first_to = options.get(FIRST_TO_OPTION).filter(|wins| FIRST_TO.contains(wins));
        matches!(mode.as_str(), TWO_PLAYERS_MODE | FRIENDS_MODE).then(|| Self {
            first_to: first_to.unwrap_or(DEFAULT_FIRST_TO),
            seed: options.get(SEED),
            is_hosted: mode == FRIENDS_MODE,
        })
    }

    pub fn fields() -> Vec<Field> {
        let wins = FieldKind::Number { range: FIRST_TO, step: 1, unit: "", beyond: None };
        let field = Field::new(FIRST_TO_OPTION, "First to", wins, DEFAULT_FIRST_TO);
        vec![field.about("How many games a player must win to take the match.")]
    }

    pub fn help(&self) -> Vec<HelpPage> {
        help::match_pages(if self.is_hosted { help::OVER_A_NETWORK } else { help::ONE_KEYBOARD })
    }
}

impl Config for MatchConfig {
    fn setup(&self) -> Setup {
        let mode = if self.is_hosted { FRIENDS_MODE } else { TWO_PLAYERS_MODE };
        Setup::new(mode).with(FIRST_TO_OPTION, self.first_to).with_some(SEED, self.seed)
    }

    fn start(&self, cx: &mut Context) -> Result<Box<dyn Screen>> {
        let setup = MatchSetup {
            first_to: self.first_to,
            seed: self.seed.unwrap_or_else(|| cx.rng.next_u64()),
            seed_was_chosen: self.seed.is_some(),
            names: vec!["Player 1".into(), "Player 2".into()],
            seat: None,
        };
        Ok(Box::new(TwoPlayerScreen::new(Match::new(setup), cx)))
    }

    fn terms(&self, _: &mut Context) -> Result<Box<dyn Terms>> {
        Ok(Box::new(MatchTerms { first_to: self.first_to }))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchTerms {
    first_to: u32,
}

impl MatchTerms {
    pub fn read(payload: &Payload) -> Result<Self> {
        let terms = payload.read::<Self>().ok().filter(|terms| FIRST_TO.contains(&terms.first_to));
        terms.context("this arcade does not know its terms, so you may need to upgrade")
    }
}

impl Terms for MatchTerms {
    fn payload(&self) -> Payload {
        Payload::of(self)
    }

    fn summary(&self) -> Vec<(String, String)> {
        let length = format!("first to {}", text::count(self.first_to, "win"));
        let rows = [
            ("Game", "Versus"),
            ("Match", &length),
            ("Pieces", "the same for all"),
            ("Handling", "your own"),
        ];
        rows.map(|(label, value)| (label.into(), value.into())).into()
    }

    fn players(&self) -> RangeInclusive<usize> {
        PLAYERS
    }

    fn start(&self, round: &Round, cx: &mut Context) -> Result<Box<dyn OnlineScreen>> {
        ensure!(PLAYERS.contains(&round.names.len()), "tetris is for two to four players");
        let seat = round.seat.filter(|&seat| seat < round.names.len()).context("tetris cannot be watched")?;
        let (first_to, names) = (self.first_to, round.names.clone());
        let setup =
            MatchSetup { first_to, seed: round.seed, seed_was_chosen: false, names, seat: Some(seat) };
        Ok(Box::new(OnlineMatchScreen::new(setup, seat, cx)))
    }
}
