//! A board as rows of spaced letters.

use crate::games::chess::rules::{Colour, Letters, Piece, Setup, Variant};

/// A row for each rank, with its number. Cells that are missing or never played on are blank.
pub fn rows(variant: &Variant, setup: &Setup, letters: Letters, is_flipped: bool) -> Vec<String> {
    let board = variant.board();
    let (mut files, mut ranks): (Vec<_>, Vec<_>) =
        ((0..board.files()).collect(), (0..board.ranks()).collect());
    if is_flipped {
        files.reverse()
    } else {
        ranks.reverse()
    }
    let cell_width = if variant.players().len() > 2 { 2 } else { 1 };
    let margin = board.rank_label(board.ranks() - 1).len();
    let spaced = |signs: Vec<String>| {
        signs.iter().map(|sign| format!("{sign:>cell_width$}")).collect::<Vec<_>>().join(" ")
    };
    let row = |&rank: &u8| {
        let cells =
            files.iter().map(|&file| board.at(file, rank).filter(|&cell| board.playable().contains(cell)));
        let signs = cells.clone().map(|cell| match cell.map(|cell| setup.piece_at(cell)) {
            Some(Some(piece)) => sign(variant, piece, letters),
            Some(None) => ".".into(),
            None => " ".into(),
        });
        let signs = spaced(signs.collect());
        if board.is_numbered() {
            let numbers: Vec<_> = cells.flatten().map(|cell| format!("{:>2}", board.name(cell))).collect();
            format!("{signs}   {}", numbers.join(" "))
        } else {
            format!("{:>margin$} {}", board.rank_label(rank), signs.trim_end())
        }
    };
    let file_labels = spaced(files.iter().map(|&file| board.file_label(file).into()).collect());
    let foot = (!board.is_numbered()).then(|| format!("{:margin$} {file_labels}", ""));
    ranks.iter().map(row).chain(foot).collect()
}

/// Capitals for White and small letters for Black. Red's carry an `r` in front.
fn sign(variant: &Variant, piece: Piece, letters: Letters) -> String {
    let letter = variant.kind(piece.kind).letter_in(letters);
    match variant.colour(piece.owner) {
        Colour::White => letter.into(),
        Colour::Black => letter.to_ascii_lowercase().into(),
        Colour::Red => format!("r{letter}"),
    }
}
