//! The names and ECO codes of chess openings, found by position and so across transpositions.
//!
//! The table is the `esca` crate's. Its first use takes tens of milliseconds, so a job calls [`Opening::of`],
//! and a screen keeps an [`OpeningNames`], which has that done on a worker.

#[cfg(test)]
mod tests;
mod view;

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::game::{Context, Task};
use crate::games::chess::pgn::GameTree;
use crate::games::chess::rules::{CastlingStyle, Move, Position, Variant};

/// The longest named line has 36 plies, and a transposition may take a few more.
const MAX_PLIES: usize = 40;

/// Tests never wait for a worker to load the table, so that no snapshot depends on timing.
static IS_LOADED: AtomicBool = AtomicBool::new(cfg!(test));

/// It prints as `B90 Sicilian Defense: Najdorf Variation`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings, `A00` to `E99`.
    pub eco: &'static str,
    /// As in `Sicilian Defense: Najdorf Variation, English Attack`.
    pub name: &'static str,
}

impl Opening {
    /// The last named position among `start` and those that `moves` lead to. Only standard chess has any.
    pub fn of(variant: &Variant, start: &Position, moves: &[Move]) -> Option<Self> {
        if !variant.is_standard() {
            return None;
        }
        let (mut ours, mut theirs) = (*start, esca::Position::from_fen(&variant.position_text(start)).ok()?);
        let mut named = esca::openings::lookup(&theirs);
        for &played in moves.iter().take(MAX_PLIES) {
            let text = variant.uci_text(&ours, played, CastlingStyle::KingToRook);
            // A null move ends the opening.
            let Ok(their_move) = theirs.parse_uci(&esca::CLASSIC, &text) else { break };
            variant.make_move(&mut ours, played);
            theirs = theirs.play(&esca::CLASSIC, their_move);
            named = esca::openings::lookup(&theirs).or(named);
        }
        named.map(|esca::openings::Opening { eco, name }| Self { eco, name })
    }

    /// The opening of a game's main line.
    pub fn of_game(game: &GameTree) -> Option<Self> {
        let moves: Vec<_> =
            game.main_line().into_iter().take(MAX_PLIES).map(|node| game.played(node)).collect();
        Self::of(game.variant(), game.start(), &moves)
    }

    /// As in `Sicilian Defense`.
    pub fn family(self) -> &'static str {
        self.name.split_once(": ").map_or(self.name, |(family, _)| family)
    }

    /// As in `Najdorf Variation, English Attack`; empty if the name is only a family's.
    pub fn variation(self) -> &'static str {
        self.name.split_once(": ").map_or("", |(_, variation)| variation)
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.eco, self.name)
    }
}

/// Names openings for a screen, and never makes a frame wait for the table.
#[derive(Default)]
pub struct OpeningNames {
    loading: Option<Task<()>>,
}

impl OpeningNames {
    /// Has a worker load the table, whose answer brings a new frame. Calling it again costs nothing.
    pub fn load(&mut self, variant: &Variant, cx: &mut Context) {
        if self.loading.is_none() && !IS_LOADED.load(Ordering::Acquire) && variant.is_standard() {
            self.loading = Some(cx.spawn(|worker| {
                IS_LOADED.store(esca::openings::count() > 0, Ordering::Release);
                worker.send(());
            }));
        }
    }

    /// As [`Opening::of`], but `None` until the table is loaded. It is quick enough for every frame.
    pub fn find(&self, variant: &Variant, start: &Position, moves: &[Move]) -> Option<Opening> {
        IS_LOADED.load(Ordering::Acquire).then(|| Opening::of(variant, start, moves)).flatten()
    }
}
