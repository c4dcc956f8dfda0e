//! Writes moves for people and for programs.

use crate::games::chess::rules::cell::{Bitboard, Cell};
use crate::games::chess::rules::laws::Notation;
use crate::games::chess::rules::moves::{Move, Wanted};
use crate::games::chess::rules::piece::{Kind, Letters};
use crate::games::chess::rules::position::Position;
use crate::games::chess::rules::variant::Variant;

/// How coordinates say castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastlingStyle {
    /// `e1g1`, wherever that cannot be a plain step; otherwise as `KingToRook`.
    KingLands,
    /// `e1h1`.
    KingToRook,
}

impl Variant {
    /// A legal move as players read it: `Nxf3+`, `Nd1-c3` or `11x18`.
    pub fn move_text(&self, position: &Position, played: Move, letters: Letters) -> String {
        if played.is_pass() {
            return if position.has_three_players() { "pass" } else { "--" }.into();
        }
        let mut text = match self.notation() {
            Notation::Draughts { .. } => return self.draughts_text(position, played),
            _ if played.is_castling() => {
                if self.is_short_castling(played.from, played.to) { "O-O" } else { "O-O-O" }.into()
            }
            _ => self.piece_move_text(position, played, letters),
        };
        let after = self.after(position, played);
        if after.opponents(position.turn).any(|player| self.is_mated(&after, player)) {
            text.push('#');
        } else if after.opponents(position.turn).any(|player| self.is_in_check(&after, player)) {
            text.push('+');
        }
        text
    }

    /// A legal move for saves and UCI: `e7e8q`. [`Self::read_recorded_move`] reads it back.
    pub fn uci_text(&self, position: &Position, played: Move, style: CastlingStyle) -> String {
        if played.is_pass() || matches!(self.notation(), Notation::Draughts { .. }) {
            return self.move_text(position, played, Letters::English);
        }
        let shows_landing = played.is_castling() && style == CastlingStyle::KingLands;
        let landing = shows_landing.then(|| self.castling_shortcut(played.from, played.to)).flatten();
        let mut text = self.board.name(played.from) + &self.board.name(landing.unwrap_or(played.to));
        text.extend(played.promotion().map(|kind| self.kind(kind).letter.to_ascii_lowercase()));
        text
    }

    fn piece_move_text(&self, position: &Position, played: Move, letters: Letters) -> String {
        let letter = |kind| self.kind(kind).letter_in(letters);
        let piece = position.kind_at(played.from).filter(|&kind| kind != Kind::PAWN);
        let mut text: String = piece.map(letter).into_iter().collect();
        if self.notation() == Notation::Algebraic {
            text += &self.shortest_origin(position, played);
            text.extend(played.is_capture().then_some('x'));
        } else if played.from != played.to {
            text += &self.board.name(played.from);
            text.push(if played.is_capture() { 'x' } else { '-' });
        }
        text += &self.board.name(played.to);
        text.extend(played.promotion().into_iter().flat_map(|kind| ['=', letter(kind)]));
        text
    }

    /// As much of the starting square as tells the move from other legal ones.
    fn shortest_origin(&self, position: &Position, played: Move) -> String {
        let (board, from) = (&self.board, played.from);
        let file = board.file_label(board.file(from)).to_string();
        if position.pawns().contains(from) {
            return if played.is_capture() { file } else { String::new() };
        }
        let alike = position
            .occupied_by(position.turn)
            .filter(|cell| position.kind_at(cell) == position.kind_at(from));
        let wanted = Wanted { from: alike.without(from), to: Bitboard::from_cell(played.to), quiet: true };
        let rivals = self.wanted_moves(position, wanted);
        if rivals.is_empty() {
            String::new()
        } else if rivals.iter().all(|rival| board.file(rival.from) != board.file(from)) {
            file
        } else if rivals.iter().all(|rival| board.rank(rival.from) != board.rank(from)) {
            board.rank_label(board.rank(from))
        } else {
            board.name(from)
        }
    }

    fn draughts_text(&self, position: &Position, played: Move) -> String {
        let routes = self.routes_from(position, played.from);
        let has_twin = routes.iter().any(|route| route.played != played && route.played.to == played.to);
        let landings: Vec<Cell> = match routes.iter().find(|route| has_twin && route.played == played) {
            Some(route) => route.legs.iter().map(|hop| hop.to).collect(),
            None => vec![played.to],
        };
        let separator = match (played.is_capture(), self.board.is_numbered()) {
            (false, _) => "-",
            (true, true) => "x",
            (true, false) => ":",
        };
        let names: Vec<_> =
            [played.from].into_iter().chain(landings).map(|cell| self.board.name(cell)).collect();
        names.join(separator)
    }
}
