//! Piece lists, which every variant reads: `white: Kg1 Qe1; black: Kg10; turn: white`.

use std::cmp::Reverse;

use super::{PositionError, bad_field, put_once};
use crate::games::chess::rules::position::LostPieces;
use crate::games::chess::rules::{Cell, Kind, Piece, Player, Setup, Variant};

pub(super) fn read(variant: &Variant, text: &str) -> Result<Setup, PositionError> {
    let mut setup = Setup::empty(variant);
    let mut seen = Vec::new();
    for section in text.split([';', '\n']).map(str::trim).filter(|section| !section.is_empty()) {
        let (name, words) =
            section.split_once(':').ok_or_else(|| bad_field("section", section, "name: words"))?;
        let name = name.trim().to_ascii_lowercase();
        if seen.contains(&name) {
            return Err(PositionError::Repeated(name));
        }
        read_section(variant, &mut setup, &name, words.trim())?;
        seen.push(name);
    }
    if seen.iter().any(|name| name == "turn") { Ok(setup) } else { Err(PositionError::Missing("turn")) }
}

fn read_section(variant: &Variant, setup: &mut Setup, name: &str, text: &str) -> Result<(), PositionError> {
    let words = text.split(|letter: char| letter.is_whitespace() || letter == ',');
    let words = words.filter(|word| !["", "-"].contains(word));
    let cell = |field, word| {
        variant.board.cell_named(word).ok_or_else(|| bad_field(field, word, "a cell of this board"))
    };
    match name {
        "turn" => {
            setup.turn =
                variant.player_named(text).ok_or_else(|| bad_field("turn", text, "a colour of this game"))?;
        }
        "en-passant" if ["", "-"].contains(&text) => {}
        "en-passant" => setup.en_passant = Some(cell("en-passant", text)?),
        "castle" => setup.castling = words.map(|word| cell("castle", word)).collect::<Result<_, _>>()?,
        "lost" => {
            let lost = |word| {
                lost_piece(variant, word).ok_or_else(|| bad_field("lost", word, "a piece like Q/white"))
            };
            setup.lost = words.map(lost).collect::<Result<_, _>>()?;
        }
        _ => {
            let unknown =
                || bad_field("section", name, "a colour of this game, turn, en-passant, castle or lost");
            let owner = variant.player_named(name).ok_or_else(unknown)?;
            for word in words {
                let unknown =
                    || bad_field(variant.player_name(owner), word, "a piece of this game and its cell");
                let (cell, piece) = variant.read_placed_piece(word, owner).ok_or_else(unknown)?;
                put_once(variant, setup, cell, piece)?;
            }
        }
    }
    Ok(())
}

fn lost_piece(variant: &Variant, word: &str) -> Option<Piece> {
    let (letter, colour) = word.split_once('/')?;
    let kind = variant.kind_from_letter(letter.parse().ok()?).filter(|&kind| LostPieces::can_hold(kind))?;
    Some(Piece::new(kind, variant.player_named(colour)?))
}

impl Variant {
    /// Reads a word of a piece list: `Ke1`, a pawn's cell alone, or an inherited pawn's `Pc7/black`.
    pub fn read_placed_piece(&self, word: &str, owner: Player) -> Option<(Cell, Piece)> {
        let (word, army) = match word.split_once('/') {
            Some((word, colour)) => (word, self.player_named(colour)?),
            None => (word, owner),
        };
        let lettered = || {
            let (letter, name) = word.split_at_checked(1)?;
            Some((self.kind_from_letter(letter.parse().ok()?)?, self.board.cell_named(name)?))
        };
        let (kind, cell) = lettered().or_else(|| Some((Kind::PAWN, self.board.cell_named(word)?)))?;
        let can_be_inherited = kind == Kind::PAWN && self.players().len() > 2;
        (army == owner || can_be_inherited).then_some((cell, Piece { kind, owner, army }))
    }
}

pub(super) fn write(variant: &Variant, setup: &Setup) -> String {
    let colour = |player| variant.player_name(player).to_lowercase();
    let letter = |piece: Piece| variant.kind(piece.kind).letter;
    let word = |(cell, piece): (Cell, Piece)| {
        let army = if piece.army == piece.owner { String::new() } else { format!("/{}", colour(piece.army)) };
        format!("{}{}{army}", letter(piece), variant.board.name(cell))
    };
    let mut sections: Vec<(String, Vec<String>)> = Vec::new();
    for &player in variant.players() {
        let mut pieces: Vec<_> = setup.pieces().filter(|(_, piece)| piece.owner == player).collect();
        pieces.sort_by_key(|&(_, piece)| (letter(piece) != 'K', Reverse(piece.kind)));
        sections.push((colour(player), pieces.into_iter().map(word).collect()));
    }
    let name = |cell| variant.board.name(cell);
    let lost = |&piece: &Piece| format!("{}/{}", letter(piece), colour(piece.owner));
    sections.push(("turn".into(), vec![colour(setup.turn)]));
    sections.push(("en-passant".into(), setup.en_passant.into_iter().map(name).collect()));
    sections.push(("castle".into(), setup.castling.iter().map(name).collect()));
    sections.push(("lost".into(), setup.lost.iter().map(lost).collect()));
    let filled = sections.iter().filter(|(_, words)| !words.is_empty());
    filled.map(|(name, words)| format!("{name}: {}", words.join(" "))).collect::<Vec<_>>().join("; ")
}
