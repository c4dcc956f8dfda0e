//! Typed commands, the same for the `:` line and for `--plain`.
//!
//! A line becomes a [`GameCommand`], which a [`GameController`] executes. Its [`Reply`] tells the screen or
//! the plain interface what is left to do.

mod controller;
mod edit;

mod error;
pub mod lists;
mod question;
mod remote;
pub mod storage;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use controller::{GameController, Reply};
pub use edit::Edit;

pub use error::{CommandError, sentence};
pub use question::Question;
pub use remote::usage_in;

use super::matches::HistorySpan;
use super::pgn::typed_path;
use super::rules::{Cell, Player, Variant};

/// Each command as it is typed, with what it does.
pub const USAGE: &[(&str, &str)] = &[
    ("undo [N|all]", "takes back N moves, a move being one player's"),
    ("redo [N|all]", "plays undone moves again"),
    ("reset", "returns to this game's own start"),
    ("moves [SQUARE|COLOUR]", "lists the legal moves"),
    ("threats", "names the pieces that can be captured, and check"),
    ("history", "lists the moves so far"),
    ("replay", "shows every position from the first to the last"),
    ("hint", "suggests a move"),
    ("flip", "turns the board round"),
    ("draw [MOVE]", "claims a draw, now or by that move, or offers one"),
    ("resign", "gives the game up"),
    ("position [TEXT]", "shows the position, or sets it"),
    ("pieces", "shows the position as a list of pieces"),
    ("load FILE", "reads a game or a position"),
    ("save FILE", "writes the game as PGN or PDN"),
    ("clear", "empties the board, to set up a position"),
    ("put [COLOUR] Ke1 ke8", "places pieces, lower case for Black"),
    ("remove SQUARE", "takes a piece off"),
    ("turn COLOUR", "says who moves first"),
    ("rights [SQUARE]...", "names the rooks that may castle"),
    ("play", "plays from the position that was set up"),
    ("start", "sets up the usual start"),
    ("help", "lists these commands"),
    ("quit", "leaves the game"),
];

pub const ABOUT_MOVES: &str = "Type a move as you would write it: e4, Nf3, e2e4 or e2 e4, and in checkers c3-d4 or \
    11-15. A square alone picks its piece up, and the next square says where it goes.";

pub const DRAW_DECLINED: &str = "The computer declines the draw.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameCommand {
    /// A move, a square, or the piece that a pawn becomes.
    Move(String),
    Undo(HistorySpan),
    Redo(HistorySpan),
    Moves(MovesOf),
    Threats,
    History,
    Replay,
    Edit(Edit),
    Play,
    ShowPosition,
    ShowPieces,
    SetPosition(String),
    Load(PathBuf),
    Save(PathBuf),
    Hint,
    Flip,
    /// With the move that would bring the draw about.
    Draw(Option<String>),
    Resign,
    Help,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovesOf {
    Mover,
    Piece(Cell),
    Player(Player),
}

impl GameCommand {
    /// Whatever does not begin with a command's name is taken for a move.
    pub fn parse(line: &str, variant: &Variant) -> Result<Self, CommandError> {
        let line = line.trim().trim_start_matches(':').trim_start();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim());
        let misused = || CommandError::usage_of(&word);
        let bare = |command| if rest.is_empty() { Ok(command) } else { Err(misused()) };
        let path = || if rest.is_empty() { Err(misused()) } else { Ok(typed_path(rest)) };
        match word.as_str() {
            "undo" => span(rest).map(Self::Undo).ok_or_else(misused),
            "redo" => span(rest).map(Self::Redo).ok_or_else(misused),
            "reset" => bare(Self::Undo(HistorySpan::All)),
            "moves" => subject(rest, variant).map(Self::Moves),
            "threats" => bare(Self::Threats),
            "history" => bare(Self::History),
            "replay" => bare(Self::Replay),
            "hint" => bare(Self::Hint),
            "flip" => bare(Self::Flip),
            "draw" => Ok(Self::Draw((!rest.is_empty()).then(|| rest.into()))),
            "resign" => bare(Self::Resign),
            "position" if rest.is_empty() => Ok(Self::ShowPosition),
            "position" => Ok(Self::SetPosition(rest.into())),
            "pieces" => bare(Self::ShowPieces),
            "start" => bare(Self::SetPosition(word.clone())),
            "load" => path().map(Self::Load),
            "save" => path().map(Self::Save),
            "play" => bare(Self::Play),
            "help" | "?" => Ok(Self::Help),
            "quit" | "exit" => bare(Self::Quit),
            _ => Ok(Edit::parse(&word, rest, variant)?.map_or_else(|| Self::Move(line.into()), Self::Edit)),
        }
    }
}

pub fn names() -> impl Iterator<Item = &'static str> {
    USAGE.iter().filter_map(|(usage, _)| usage.split(' ').next())
}

fn span(text: &str) -> Option<HistorySpan> {
    match text {
        "" => Some(HistorySpan::Step),
        _ if text.eq_ignore_ascii_case("all") => Some(HistorySpan::All),
        _ => text.parse().ok().filter(|&count| count > 0).map(HistorySpan::Moves),
    }
}

fn subject(text: &str, variant: &Variant) -> Result<MovesOf, CommandError> {
    let cell = variant.board().cell_named(text).map(MovesOf::Piece);
    let named = cell.or_else(|| variant.player_named(text).map(MovesOf::Player));
    named
        .or(text.is_empty().then_some(MovesOf::Mover))
        .ok_or_else(|| CommandError::not_a(text, "square or a colour"))
}
