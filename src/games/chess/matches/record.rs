//! A match as it is stored. Restoring it replays its moves through the rules.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::clock::Clocks;

use super::{Match, MatchConfig};
use crate::game::Record;
use crate::games::chess::computer::Level;
use crate::games::chess::pgn;
use crate::games::chess::rules::{CastlingStyle, Game, Reason, Variant};

const DAMAGED: &str = "this chess game is damaged";

#[derive(Serialize, Deserialize)]
pub struct MatchRecord {
    variant: VariantRecord,
    start: String,
    /// With the undone moves at the end.
    moves: String,
    undone: usize,
    declared: Option<DeclaredResult>,
    #[serde(rename = "terms")]
    config: MatchConfig,
    /// The colour at the bottom of the screen.
    #[serde(rename = "nearest")]
    bottom_player: String,
    clocks: Option<Clocks>,
    last_event_ms: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    /// The PGN or PDN of the loaded game that this one continues.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum VariantRecord {
    BuiltIn(String),
    /// The whole text, since the file may change or go.
    File(String),
}

impl VariantRecord {
    pub fn of(variant: &Variant) -> Self {
        variant.source().map_or_else(|| Self::BuiltIn(variant.id().into()), |text| Self::File(text.into()))
    }

    pub fn variant(&self) -> Result<Arc<Variant>> {
        match self {
            Self::BuiltIn(id) => Variant::built_in(id).context("its variant is unknown"),
            Self::File(text) => Ok(Variant::from_toml(text)?),
        }
    }
}

/// An ending that the moves do not show.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum DeclaredResult {
    Agreed,
    Claimed,
    /// By the player with this colour.
    Resigned(String),
    FlagFell,
    /// By the player with this colour.
    Forfeited(String),
    Stopped,
}

impl Match {
    pub fn restore(record: &Record) -> Result<Self> {
        record.read::<MatchRecord>().context(DAMAGED)?.try_into().context(DAMAGED)
    }

    /// The engine that a record names, without replaying the record.
    pub fn engine_in(record: &Record) -> Option<String> {
        record.read::<MatchRecord>().ok()?.config.engine
    }

    fn declared(&self) -> Option<DeclaredResult> {
        let ending = self.game.ending().filter(|_| self.is_declared())?;
        Some(match ending.reason {
            Reason::Agreement => DeclaredResult::Agreed,
            Reason::Resignation(player) => {
                DeclaredResult::Resigned(self.variant().player_name(player).into())
            }
            Reason::Time(_) | Reason::TimeWithoutMaterial(_) => DeclaredResult::FlagFell,
            Reason::Forfeit(player) => DeclaredResult::Forfeited(self.variant().player_name(player).into()),
            Reason::Stopped => DeclaredResult::Stopped,
            _ => DeclaredResult::Claimed,
        })
    }
}

impl From<Match> for MatchRecord {
    fn from(mut game_match: Match) -> Self {
        let declared = game_match.declared();
        let undone = game_match.game.redo(usize::MAX);
        let variant = game_match.variant();
        Self {
            variant: VariantRecord::of(variant),
            start: variant.position_text(game_match.game.start()),
            moves: moves_text(&game_match.game),
            undone,
            declared,
            bottom_player: variant.player_name(game_match.bottom_player).into(),
            last_event_ms: game_match.last_event.as_millis() as u64,
            date: game_match.date,
            source: game_match.source.as_ref().map(ToString::to_string),
            config: game_match.config,
            clocks: game_match.clocks,
            names: game_match.names,
        }
    }
}

impl TryFrom<MatchRecord> for Match {
    type Error = anyhow::Error;

    fn try_from(saved: MatchRecord) -> Result<Self> {
        let variant = saved.variant.variant()?;
        ensure!(saved.config.seats.len() == variant.players().len(), "its seats do not fit its variant");
        ensure!(Level::new(saved.config.level).is_some(), "there is no level {}", saved.config.level);
        let start = variant.read_position(&saved.start)?;
        let mut game = replayed(Game::new(variant, start), &saved.moves)?;
        let plies = game.moves().len();
        ensure!(
            saved.clocks.as_ref().is_none_or(|clocks| clocks.fits(plies)),
            "its clocks do not fit its moves"
        );
        ensure!(game.undo(saved.undone) == saved.undone, "it takes back more moves than it has");
        match saved.declared {
            Some(DeclaredResult::Agreed) => game.agree_draw(),
            Some(DeclaredResult::Claimed) => game.claim_draw()?,
            Some(DeclaredResult::Resigned(name)) => {
                game.resign(game.variant().player_named(&name).context("an unknown player resigned")?)
            }
            Some(DeclaredResult::FlagFell) => game.flag_fell(game.position().turn()),
            Some(DeclaredResult::Forfeited(name)) => {
                game.forfeit(game.variant().player_named(&name).context("an unknown player left")?)
            }
            Some(DeclaredResult::Stopped) => game.stop(),
            None => {}
        }
        let bottom_player = game.variant().player_named(&saved.bottom_player).unwrap_or_default();
        let last_event = Duration::from_millis(saved.last_event_ms);
        // Unreadable notes must not cost the player the game itself.
        let source = saved.source.and_then(|text| pgn::read_game(&text, game.variant()).ok()).map(Arc::new);
        Ok(Self {
            source,
            date: saved.date,
            bottom_player,
            clocks: saved.clocks,
            last_event,
            ..Self::new(game, saved.config, None).with_names(&saved.names)
        })
    }
}

fn moves_text(game: &Game) -> String {
    let turns = game.positions().iter().zip(game.moves());
    let texts =
        turns.map(|(before, &played)| game.variant().uci_text(before, played, CastlingStyle::KingToRook));
    texts.collect::<Vec<_>>().join(" ")
}

fn replayed(mut game: Game, moves: &str) -> Result<Game> {
    for (number, text) in (1..).zip(moves.split_whitespace()) {
        let played = game.variant().read_recorded_move(game.position(), text);
        game.play_past_draws(played.with_context(|| format!("move {number}"))?)?;
    }
    Ok(game)
}
