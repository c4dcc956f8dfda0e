//! A table as it is stored: its terms, start and moves, which are played again through the rules.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::clock::Clocks;
use super::terms::replayed;
use super::{Table, Terms};
use crate::game::Record;
use crate::games::chess::options::{self, TOP_LEVEL};
use crate::games::chess::rules::{Game, Reason, Variant};

const DAMAGED: &str = "this chess game is damaged";

#[derive(Serialize, Deserialize)]
pub struct Saved {
    variant: SavedVariant,
    start: String,
    /// With the undone moves at the end.
    moves: String,
    undone: usize,
    declared: Option<Declared>,
    terms: Terms,
    /// The colour at the bottom of the screen.
    nearest: String,
    clocks: Option<Clocks>,
    last_event_ms: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedVariant {
    BuiltIn(String),
    /// The whole text, since the file may change or go.
    File(String),
}

/// An ending that the moves do not show.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Declared {
    Agreed,
    Claimed,
    /// By the player with this colour.
    Resigned(String),
    FlagFell,
}

impl Table {
    pub fn restore(record: &Record) -> Result<Self> {
        record.read::<Saved>().context(DAMAGED)?.try_into().context(DAMAGED)
    }

    fn declared(&self) -> Option<Declared> {
        let ending = self.game.ending().filter(|_| self.is_declared())?;
        Some(match ending.reason {
            Reason::Agreement => Declared::Agreed,
            Reason::Resignation(player) => Declared::Resigned(self.variant().player_name(player).into()),
            Reason::Time(_) | Reason::TimeWithoutMaterial(_) => Declared::FlagFell,
            _ => Declared::Claimed,
        })
    }
}

impl From<Table> for Saved {
    fn from(mut table: Table) -> Self {
        let declared = table.declared();
        let undone = table.game.redo(usize::MAX);
        let variant = table.variant();
        Self {
            variant: match variant.source() {
                Some(text) => SavedVariant::File(text.into()),
                None => SavedVariant::BuiltIn(variant.id().into()),
            },
            start: variant.position_text(table.game.start()),
            moves: options::recorded_moves(&table.game),
            undone,
            declared,
            nearest: variant.player_name(table.nearest).into(),
            last_event_ms: table.last_event.as_millis() as u64,
            terms: table.terms,
            clocks: table.clocks,
        }
    }
}

impl TryFrom<Saved> for Table {
    type Error = anyhow::Error;

    fn try_from(saved: Saved) -> Result<Self> {
        let variant = match &saved.variant {
            SavedVariant::BuiltIn(id) => Variant::built_in(id).context("its variant is unknown")?,
            SavedVariant::File(text) => Variant::from_toml(text)?,
        };
        ensure!(saved.terms.seats.len() == variant.players().len(), "its seats do not fit its variant");
        ensure!((1..=TOP_LEVEL).contains(&saved.terms.level), "there is no level {}", saved.terms.level);
        let start = variant.read_position(&saved.start)?;
        let mut game = replayed(Game::new(variant, start), &saved.moves)?;
        let plies = game.moves().len();
        ensure!(
            saved.clocks.as_ref().is_none_or(|clocks| clocks.fits(plies)),
            "its clocks do not fit its moves"
        );
        ensure!(game.undo(saved.undone) == saved.undone, "it takes back more moves than it has");
        match saved.declared {
            Some(Declared::Agreed) => game.agree_draw(),
            Some(Declared::Claimed) => game.claim_draw()?,
            Some(Declared::Resigned(name)) => {
                game.resign(game.variant().player_named(&name).context("a stranger resigned")?)
            }
            Some(Declared::FlagFell) => game.flag_fell(game.position().turn()),
            None => {}
        }
        let nearest = game.variant().player_named(&saved.nearest).unwrap_or_default();
        let last_event = Duration::from_millis(saved.last_event_ms);
        Ok(Self { nearest, clocks: saved.clocks, last_event, ..Self::new(game, saved.terms, None) })
    }
}
