//! The yes-or-no questions of a match.

use std::path::PathBuf;

use crate::games::chess::computer::EngineError;
use crate::games::chess::matches::Match;
use crate::text::{self, shown};

use super::sentence;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Overwrite(PathBuf),
    /// Asked of the other people who play.
    AgreeDraw,
    Resign,
    /// From the position after this many plies.
    PlayOn(usize),
    UseBuiltIn(EngineError),
}

impl Question {
    /// The title of its box, and the words for no and for yes.
    pub fn labels(&self) -> (&'static str, [&'static str; 2]) {
        let engines = ["Not now", "Use the built-in engine"];
        match self {
            Self::Overwrite(_) => ("Replace the file?", ["Keep it", "Replace"]),
            Self::AgreeDraw => ("Draw?", ["Decline", "Accept"]),
            Self::Resign => ("Resign?", ["Play on", "Resign"]),
            Self::PlayOn(_) => ("Play on from here?", ["Cancel", "Play from here"]),
            Self::UseBuiltIn(EngineError::UnsupportedVariant { .. }) => ("Another engine is needed", engines),
            Self::UseBuiltIn(_) => ("The engine failed", engines),
        }
    }

    pub fn text(&self, game_match: &Match) -> String {
        let name = |player| game_match.variant().player_name(player);
        let asker = game_match.acting_person();
        let asking = asker.map_or("", name);
        match self {
            Self::Overwrite(path) => {
                format!("{} already exists. Replace it?", shown(path))
            }
            Self::AgreeDraw => {
                let others = game_match
                    .people()
                    .filter(|&player| Some(player) != asker && game_match.position().is_playing(player));
                format!(
                    "{asking} offers a draw. {}: do you accept?",
                    others.map(name).collect::<Vec<_>>().join(" and ")
                )
            }
            Self::Resign => format!("Give the game up, as {asking}?"),
            Self::PlayOn(plies) => {
                let dropped = text::count(game_match.plies().saturating_sub(*plies) as u64, "later move");
                format!("This is an earlier position. Playing on from it drops {dropped}.")
            }
            Self::UseBuiltIn(error) => {
                format!("{} The game is kept. Should the built-in engine take over?", sentence(error))
            }
        }
    }

    /// What to say after a no.
    pub fn declined(&self) -> &'static str {
        match self {
            Self::Overwrite(_) => "The file is kept, and the game was not saved.",
            Self::AgreeDraw => "The draw is declined.",
            _ => "",
        }
    }
}
