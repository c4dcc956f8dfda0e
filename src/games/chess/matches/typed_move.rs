//! Completion of a move that is being typed: the legal moves that a text is the start of.

use super::MoveEntry;
use crate::games::chess::rules::{
    CastlingError, CastlingStyle, Cell, Kind, Letters, Move, MoveError, Position, ReadMoveError, Variant,
};

#[derive(Debug, Default)]
pub struct Candidates {
    pub moves: Vec<Move>,
    /// Whether the text is a whole spelling that no other spelling continues, so it needs no Enter.
    pub is_complete: bool,
}

impl Candidates {
    /// While `entry` holds a piece, a square alone is where that piece goes.
    pub fn of(variant: &Variant, position: &Position, entry: &MoveEntry, text: &str) -> Self {
        let typed = folded(variant, text);
        let (mut moves, mut is_whole, mut can_continue) = (Vec::new(), false, false);
        let mut note = |played: Move, spelling: &str| {
            let spelling = folded(variant, spelling);
            if spelling.starts_with(&typed) {
                moves.extend((!moves.contains(&played)).then_some(played));
                is_whole |= spelling == typed;
                can_continue |= spelling != typed;
            }
        };
        for (played, leg) in entry.next_legs() {
            note(played, &variant.board().name(leg.to));
        }
        let is_usable =
            |text: &&String| entry.piece().is_none() || variant.board().cell_named(text).is_none();
        for played in variant.legal_moves(position) {
            spellings(variant, position, played).iter().filter(is_usable).for_each(|text| note(played, text));
        }
        let is_complete = is_whole
            && !can_continue
            && !moves.iter().any(|&played| may_be_an_illegal_move(variant, position, text, played));
        Self { moves, is_complete }
    }
}

/// Whether a player who types `text` may be after an illegal move rather than `played`. They must then get
/// the reason for that, not another move.
fn may_be_an_illegal_move(variant: &Variant, position: &Position, text: &str, played: Move) -> bool {
    let board = variant.board();
    if played.is_castling() {
        // `O-O` begins `O-O-O`, which is easy to try when only an attack forbids it.
        let is_attacked = matches!(
            variant.read_typed_move(position, "O-O-O"),
            Err(ReadMoveError::Illegal(MoveError::Castling(CastlingError::Attacked(_))))
        );
        return is_attacked && folded(variant, text) == "oo";
    }
    // `Rf1` begins `Rf10`.
    let target = board.name(played.to);
    let begins_another_square = text.ends_with(&target)
        && (0..10).any(|digit| board.cell_named(&format!("{target}{digit}")).is_some());
    // `bxc3` and `dxe5` are a pawn's captures before they are a bishop's or a Serbian queen's.
    let is_pawn = |cell: Cell| position.kind_at(cell) == Some(Kind::PAWN);
    let names_its_file = |cell: Cell| text.starts_with(&format!("{}x", board.file_label(board.file(cell))));
    let mut own = position.occupied_by(position.turn()).into_iter();
    begins_another_square || (!is_pawn(played.from) && own.any(|cell| is_pawn(cell) && names_its_file(cell)))
}

/// The usual ways to type a move: as it is shown, by its squares, and with or without its piece's letter.
fn spellings(variant: &Variant, position: &Position, played: Move) -> Vec<String> {
    let (board, sets) = (variant.board(), [Letters::English, Letters::Serbian]);
    let mut all = sets.map(|letters| variant.move_text(position, played, letters)).to_vec();
    let Some(kind) = position.kind_at(played.from).filter(|_| !played.is_pass()) else { return all };
    let (from, to) = (board.name(played.from), board.name(played.to));
    if variant.is_checkers() {
        let routes = variant.routes_from(position, played.from);
        all.extend(routes.iter().filter(|route| route.played == played).map(|route| {
            route.legs.iter().fold(from.clone(), |text, leg| format!("{text}-{}", board.name(leg.to)))
        }));
        all.push(format!("{from}-{to}"));
    } else if played.is_castling() {
        let styles = [CastlingStyle::KingLands, CastlingStyle::KingToRook];
        all.extend(styles.map(|style| variant.uci_text(position, played, style)));
    } else {
        let file = board.file_label(board.file(played.from));
        for letters in sets {
            let letter = |kind| variant.kind(kind).letter_in(letters);
            let promotion: String = played.promotion().map(letter).into_iter().collect();
            let piece = if kind == Kind::PAWN { 'P' } else { letter(kind) };
            let mut starts =
                vec![from.clone(), format!("{piece}{from}"), format!("{piece}{file}"), piece.into()];
            if kind == Kind::PAWN {
                starts.push(if played.is_capture() { file.into() } else { String::new() });
            }
            all.extend(starts.iter().map(|start| format!("{start}{to}{promotion}")));
        }
    }
    all
}

/// `text` in lower case and without its signs. Between the numbers of a numbered board one dash is kept.
fn folded(variant: &Variant, text: &str) -> String {
    let (is_numbered, has_piece_x) = (variant.board().is_numbered(), variant.kind_from_letter('x').is_some());
    let mut result = String::new();
    for letter in text.chars().flat_map(char::to_lowercase) {
        let follows_digit = result.ends_with(|last: char| last.is_ascii_digit());
        let is_sign = !letter.is_alphanumeric() || (letter == 'x' && !(has_piece_x && result.is_empty()));
        match letter {
            _ if is_sign => result.extend((is_numbered && follows_digit).then_some('-')),
            '0' if !is_numbered && !follows_digit => result.push('o'),
            _ => result.push(letter),
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::rules::BUILT_IN;
    use crate::rng::SeededRng;

    fn candidates(variant: &str, position: &str, text: &str) -> (String, bool) {
        let variant = Variant::built_in(variant).unwrap();
        let position = variant.read_position(position).unwrap();
        let Candidates { moves, is_complete } =
            Candidates::of(&variant, &position, &MoveEntry::default(), text);
        let mut names: Vec<_> =
            moves.iter().map(|&one| variant.move_text(&position, one, Letters::English)).collect();
        names.sort();
        (names.join(" "), is_complete)
    }

    #[test]
    fn a_move_is_complete_unless_a_longer_one_begins_with_it() {
        for (variant, position, text, names, is_complete) in [
            ("standard", "start", "n", "Na3 Nc3 Nf3 Nh3", false),
            ("standard", "start", "e2", "e3 e4", false),
            ("standard", "start", "Sf3", "Nf3", true),
            ("standard", "4k3/8/8/8/8/8/8/4K2R w K", "0-0", "O-O", true),
            ("standard", "4k3/8/8/8/8/8/8/R3K2R w KQ", "0-0", "O-O O-O-O", false),
            ("standard", "8/P7/8/8/8/7k/8/4K3 w", "a8", "a8=B a8=N a8=Q a8=R", false),
            ("glinski", "white: Kg1 Rf5; black: Kk7; turn: white", "Rf1", "Rf5-f1 Rf5-f10 Rf5-f11+", false),
            ("glinski", "white: Kg1 Rf5 Pf8; black: Kk7; turn: white", "Rf1", "Rf5-f1", false),
            ("standard", "3rk3/8/8/8/8/8/8/R3K2R w KQ", "0-0", "O-O", false),
            ("standard", "4k3/8/8/8/8/8/8/RN2K2R w KQ", "0-0", "O-O", true),
            ("standard", "3r3k/8/8/4p3/3P4/8/8/3KQ3 w", "dxe5", "Qxe5+", false),
            ("standard", "3r3k/8/8/4p3/3P4/8/8/3KQ3 w", "Dxe5", "Qxe5+", true),
            ("checkers-english", "W:WK6:BK32", "6-1", "6-1 6-10", false),
            ("checkers-english", "start", "11x15", "11-15", true),
        ] {
            assert_eq!(candidates(variant, position, text), (names.into(), is_complete), "{text}");
        }
    }

    #[test]
    fn no_start_of_a_legal_move_is_taken_for_another_move() {
        for (seed, entry) in (0..).zip(&BUILT_IN) {
            let (variant, mut rng) = (entry.variant(), SeededRng::new(seed));
            let mut position = variant.start();
            for _ in 0..40 {
                let Some(&played) = rng.pick(&variant.legal_moves(&position)) else { break };
                let shown = variant.move_text(&position, played, Letters::Serbian);
                let coordinates = variant.uci_text(&position, played, CastlingStyle::KingToRook);
                let text = rng.pick(&[&shown, &coordinates]).copied().unwrap();
                for typed in (1..=text.len()).map(|end| &text[..end]) {
                    let found = Candidates::of(&variant, &position, &MoveEntry::default(), typed);
                    assert!(found.moves.contains(&played), "{}: {typed} of {text}", entry.id);
                    if found.is_complete {
                        assert_eq!(
                            variant.read_typed_move(&position, typed),
                            Ok(played),
                            "{typed} of {text}"
                        );
                    }
                }
                variant.make_move(&mut position, played);
            }
        }
    }
}
