//! The puzzles' part of the command line.

use std::path::{self, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::config::{DAILY_MODE, Difficulty, MODE, PuzzleConfig};
use crate::game::UsageError;
use crate::games::chess::rules::{Letters, Variant};

#[derive(Args)]
pub struct PuzzleArguments {
    /// Solve the puzzles of a PGN or PDN file, or of Lichess's .csv or .csv.zst
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
    /// Solve only puzzles with this motif, as in fork, pin or mateIn2
    #[arg(long, value_name = "NAME")]
    motif: Option<String>,
    /// Solve puzzles at your rating, or 300 points below or above it
    #[arg(long, ignore_case = true)]
    difficulty: Option<Difficulty>,
}

impl PuzzleArguments {
    /// The mode, if it is one of the puzzles' or these options imply it.
    pub fn mode(&self, chosen: Option<&str>) -> Result<Option<&'static str>, UsageError> {
        let options = [
            ("puzzles", self.puzzles.is_some()),
            ("motif", self.motif.is_some()),
            ("difficulty", self.difficulty.is_some()),
        ];
        match (options.into_iter().find(|&(_, is_given)| is_given), chosen) {
            (Some((option, _)), Some(mode)) if mode != MODE.id => {
                Err(UsageError(format!("--{option} needs --mode {}, not {mode}", MODE.id)))
            }
            (Some(_), _) => Ok(Some(MODE.id)),
            (None, _) => Ok([MODE.id, DAILY_MODE.id].into_iter().find(|&id| Some(id) == chosen)),
        }
    }

    pub fn config(
        &self,
        mode: &str,
        variant: Arc<Variant>,
        letters: Option<Letters>,
    ) -> Result<PuzzleConfig, UsageError> {
        let config = PuzzleConfig {
            is_daily: mode == DAILY_MODE.id,
            variant,
            file: self.puzzles.as_ref().map(|file| path::absolute(file).unwrap_or_else(|_| file.clone())),
            motif: self.motif.clone(),
            difficulty: self.difficulty.unwrap_or_default(),
            letters,
        };
        config.check().map(|()| config)
    }
}
