//! FEN for square boards of any size, with the castling fields of X-FEN and Shredder-FEN.

use super::{PositionError, bad_field, is_dash};
use crate::games::chess::rules::{Bitboard, Cell, Piece, PieceType, Player, Setup, Variant};

const MAX_COUNTER: u32 = 1_000_000;

/// Each square of a rank, as its piece's letter if it has one. A run of empty squares may be up to 12 long.
fn squares(rank: &str) -> Vec<Option<char>> {
    let (mut squares, mut letters) = (Vec::new(), rank.chars().peekable());
    while let Some(letter) = letters.next() {
        match letter.to_digit(10) {
            Some(digit @ 1..) => {
                let ones = letters.next_if(|next| digit == 1 && ('0'..='2').contains(next));
                let run = ones.and_then(|ones| ones.to_digit(10)).map_or(digit, |ones| 10 + ones);
                squares.resize(squares.len() + run as usize, None);
            }
            _ => squares.push(Some(letter)),
        }
    }
    squares
}

/// The number of squares in each rank of a FEN, from the top.
pub(in crate::games::chess::rules) fn rank_widths(fen: &str) -> Vec<usize> {
    let placement = fen.split_whitespace().next().unwrap_or_default();
    placement.split('/').map(|rank| squares(rank).len()).collect()
}

pub(super) fn read(variant: &Variant, text: &str) -> Result<Setup, PositionError> {
    let mut fields = text.split_whitespace();
    let mut next = |default| fields.next().unwrap_or(default);
    let mut setup = placement(variant, next(""))?;
    let side = next("w");
    setup.turn = variant.player_named(side).ok_or_else(|| bad_field("side to move", side, "w or b"))?;
    setup.castling = castling(variant, &setup, next("-"))?;
    setup.en_passant = match next("-") {
        name if name.chars().all(is_dash) => None,
        name => Some(
            variant.board.cell_named(name).ok_or_else(|| bad_field("en passant", name, "a square or -"))?,
        ),
    };
    setup.halfmove_clock = counter("half-move clock", next("0"))?;
    setup.move_number = counter("move number", next("1"))?;
    match next("") {
        "" => Ok(setup),
        surplus => Err(bad_field("after the move number", surplus, "part of a FEN")),
    }
}

fn counter(field: &'static str, text: &str) -> Result<u32, PositionError> {
    let number = text.parse().ok().filter(|&number| number <= MAX_COUNTER);
    number.ok_or_else(|| bad_field(field, text, "a number from 0 to 1000000"))
}

fn owner_of(letter: char) -> Player {
    if letter.is_ascii_uppercase() { Player::First } else { Player::Second }
}

fn in_case_of(owner: Player, letter: char) -> char {
    if owner == Player::First { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
}

fn placement(variant: &Variant, text: &str) -> Result<Setup, PositionError> {
    let board = &variant.board;
    let found = text.split('/').count();
    if found != usize::from(board.ranks()) {
        return Err(PositionError::RankCount { found, expected: board.ranks() });
    }
    let mut setup = Setup::empty(variant);
    for (row, rank) in text.split('/').zip((0..board.ranks()).rev()) {
        let (squares, expected) = (squares(row), board.files());
        for (file, &square) in squares.iter().enumerate() {
            let Some(letter) = square else { continue };
            let unknown = || bad_field("placement", &letter.to_string(), "the letter of a piece");
            let kind = variant.english_kind(letter.to_ascii_uppercase()).ok_or_else(unknown)?;
            if let Some(cell) = u8::try_from(file).ok().and_then(|file| board.at(file, rank)) {
                setup.put(cell, Piece::new(kind, owner_of(letter)));
            }
        }
        if squares.len() != usize::from(expected) {
            return Err(PositionError::RankWidth { rank: rank + 1, found: squares.len(), expected });
        }
    }
    Ok(setup)
}

/// A player's rooks on their king's rank.
struct Rooks {
    king: Cell,
    cells: Bitboard,
}

impl Rooks {
    fn of(variant: &Variant, setup: &Setup, owner: Player) -> Option<Self> {
        let is = |piece: Piece, piece_type| {
            piece.owner == owner && variant.kind(piece.kind).piece_type == piece_type
        };
        let (king, _) = setup.pieces().find(|&(_, piece)| is(piece, PieceType::King))?;
        let rank = variant.board.rank_cells(variant.board.rank(king));
        Some(Self {
            king,
            cells: rank.filter(|cell| setup.piece_at(cell).is_some_and(|piece| is(piece, PieceType::Rook))),
        })
    }

    /// The rook that `k`, `q` or a file's letter stands for.
    fn named(&self, variant: &Variant, letter: char) -> Option<Cell> {
        match letter {
            'k' => self.cells.iter().last().filter(|&rook| rook > self.king),
            'q' => self.cells.first().filter(|&rook| rook < self.king),
            _ => self.cells.iter().find(|&rook| variant.board.file_label(variant.board.file(rook)) == letter),
        }
    }
}

fn castling(variant: &Variant, setup: &Setup, text: &str) -> Result<Bitboard, PositionError> {
    let mut rights = Bitboard::EMPTY;
    for letter in text.chars().filter(|&letter| !is_dash(letter)) {
        let small = letter.to_ascii_lowercase();
        let is_file = u8::try_from(small).is_ok_and(|byte| variant.board.file_named(byte).is_some());
        if !is_file && !"kq".contains(small) {
            return Err(bad_field("castling", text, "made of KQkq or file letters, or -"));
        }
        let rook = Rooks::of(variant, setup, owner_of(letter)).and_then(|rooks| rooks.named(variant, small));
        rights |= rook.into_iter().collect();
    }
    Ok(rights)
}

pub(super) fn write(variant: &Variant, setup: &Setup) -> String {
    let ranks: Vec<_> =
        (0..variant.board.ranks()).rev().map(|rank| write_rank(variant, setup, rank)).collect();
    let side = if setup.turn == Player::First { 'w' } else { 'b' };
    let rights: String =
        variant.players().iter().flat_map(|&player| write_rights(variant, setup, player)).collect();
    let rights = if rights.is_empty() { "-" } else { &rights };
    let skipped = setup.en_passant.map_or("-".into(), |cell| variant.board.name(cell));
    format!("{} {side} {rights} {skipped} {} {}", ranks.join("/"), setup.halfmove_clock, setup.move_number)
}

fn write_rank(variant: &Variant, setup: &Setup, rank: u8) -> String {
    let pieces: Vec<_> = variant.board.rank_cells(rank).iter().map(|cell| setup.piece_at(cell)).collect();
    let run = |run: &[Option<Piece>]| match run[0] {
        Some(piece) => in_case_of(piece.owner, variant.kind(piece.kind).letter).to_string(),
        None => run.len().to_string(),
    };
    pieces.chunk_by(|a, b| a.is_none() && b.is_none()).map(run).collect()
}

fn write_rights(variant: &Variant, setup: &Setup, owner: Player) -> Vec<char> {
    let Some(rooks) = Rooks::of(variant, setup, owner) else { return Vec::new() };
    let letter = |rook| {
        let outermost = ['k', 'q'].into_iter().find(|&side| rooks.named(variant, side) == Some(rook));
        in_case_of(owner, outermost.unwrap_or(variant.board.file_label(variant.board.file(rook))))
    };
    let mut letters: Vec<_> = (rooks.cells & setup.castling).iter().map(letter).collect();
    letters.reverse();
    letters
}
