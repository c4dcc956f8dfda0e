//! Motifs, by the names that Lichess gives its themes.

use crate::text::capitalised;

pub struct Motif {
    pub id: &'static str,
    /// What to look for. It names neither the piece nor the move, so it is also a first hint.
    pub idea: &'static str,
}

const fn motif(id: &'static str, idea: &'static str) -> Motif {
    Motif { id, idea }
}

/// The ones that say most about a solution come first.
pub const MOTIFS: [Motif; 24] = [
    motif("smotheredMate", "Mate a king that its own pieces hem in."),
    motif("backRankMate", "Mate the king on its back rank."),
    motif("mateIn1", "Give mate in one move."),
    motif("mateIn2", "Force mate in two moves."),
    motif("mateIn3", "Force mate in three moves."),
    motif("mate", "Force mate."),
    motif("attraction", "Lure a piece to a square where it can be attacked."),
    motif("deflection", "Force a defender away from its job."),
    motif("capturingDefender", "Take the piece that defends another."),
    motif("intermezzo", "Make a threat before you recapture."),
    motif("doubleCheck", "Give check with two pieces at once."),
    motif("discoveredAttack", "Move one piece out of another's way."),
    motif("fork", "Attack two things at once."),
    motif("skewer", "Attack a piece, and win the one behind it."),
    motif("trappedPiece", "Attack a piece that has nowhere to go."),
    motif("pin", "Use a piece that is pinned to its king."),
    motif("sacrifice", "Give something up to win more."),
    motif("multipleCapture", "Take several pieces in one move."),
    motif("promotion", "Get to the last rank."),
    motif("hangingPiece", "Take a piece that has no defender."),
    motif("opening", "Punish a mistake in the first moves."),
    motif("endgame", "Find the win with few pieces left."),
    motif("rookEndgame", "Find the win with rooks and pawns."),
    motif("pawnEndgame", "Find the win with only pawns left."),
];

/// These say nothing that the board and the moves do not.
const UNREMARKABLE: [&str; 9] =
    ["oneMove", "short", "long", "veryLong", "mate", "middlegame", "advantage", "crushing", "master"];

/// Whether two spellings name one motif, as `mateIn2`, `mate-in-2` and `Mate in 2` do.
pub fn is_same(first: &str, second: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b" -_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    letters(first).eq(letters(second))
}

/// Whether `themes`, which are set apart by spaces, hold the motif. Every puzzle has `None`.
pub fn include(themes: &str, motif: Option<&str>) -> bool {
    motif.is_none_or(|motif| themes.split_whitespace().any(|theme| is_same(theme, motif)))
}

/// `mateIn2` as `mate in 2`.
pub fn in_words(id: &str) -> String {
    let mut words = String::new();
    for (letter, previous) in id.chars().zip(" ".chars().chain(id.chars())) {
        let begins_word = previous.is_lowercase() && (letter.is_uppercase() || letter.is_ascii_digit());
        words.extend(begins_word.then_some(' '));
        words.extend(letter.to_lowercase());
    }
    words
}

/// As in `Fork, mate in 2`.
pub fn summary(themes: &str) -> String {
    let remarkable = themes.split_whitespace().filter(|theme| !UNREMARKABLE.contains(theme));
    capitalised(&remarkable.map(in_words).collect::<Vec<_>>().join(", "))
}

pub fn idea(themes: &str) -> Option<&'static str> {
    MOTIFS.iter().find(|motif| include(themes, Some(motif.id))).map(|motif| motif.idea)
}
