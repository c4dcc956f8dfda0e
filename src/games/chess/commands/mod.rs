//! Typed commands, the same for the `:` line and for `--plain`.
//!
//! A line becomes a [`Command`], which a [`Desk`] carries out. What only a screen or only a stream
//! can do comes back as a [`Reply`].

mod desk;
mod edit;
mod line;
pub mod lists;
mod question;
mod refusal;
pub mod storage;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use desk::{Desk, Reply};
pub use edit::Edit;
pub use line::CommandLine;
pub use question::Question;
pub use refusal::{Refusal, sentence};

use super::pgn::typed_path;
use super::rules::{Cell, Player, Variant};
use super::table::Span;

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
pub enum Command {
    /// A move, a square, or the piece that a pawn becomes.
    Move(String),
    Undo(Span),
    Redo(Span),
    Moves(Whose),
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
    /// With the move that the claim rests on.
    Draw(Option<String>),
    Resign,
    Help,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Mover,
    Piece(Cell),
    Player(Player),
}

impl Command {
    /// Whatever does not begin with a command's name is taken for a move.
    pub fn parse(line: &str, variant: &Variant) -> Result<Self, Refusal> {
        let line = line.trim().trim_start_matches(':').trim_start();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim());
        let misused = || Refusal::misuse_of(&word);
        let bare = |command| if rest.is_empty() { Ok(command) } else { Err(misused()) };
        let path = || if rest.is_empty() { Err(misused()) } else { Ok(typed_path(rest)) };
        match word.as_str() {
            "undo" => span(rest).map(Self::Undo).ok_or_else(misused),
            "redo" => span(rest).map(Self::Redo).ok_or_else(misused),
            "reset" => bare(Self::Undo(Span::All)),
            "moves" => whose(rest, variant).map(Self::Moves),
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

fn names() -> impl Iterator<Item = &'static str> {
    USAGE.iter().filter_map(|(usage, _)| usage.split(' ').next())
}

fn span(text: &str) -> Option<Span> {
    match text {
        "" => Some(Span::Step),
        _ if text.eq_ignore_ascii_case("all") => Some(Span::All),
        _ => text.parse().ok().filter(|&count| count > 0).map(Span::Moves),
    }
}

fn whose(text: &str, variant: &Variant) -> Result<Whose, Refusal> {
    let cell = variant.board().cell_named(text).map(Whose::Piece);
    let named = cell.or_else(|| variant.player_named(text).map(Whose::Player));
    named
        .or(text.is_empty().then_some(Whose::Mover))
        .ok_or_else(|| Refusal::not_a(text, "square or a colour"))
}
