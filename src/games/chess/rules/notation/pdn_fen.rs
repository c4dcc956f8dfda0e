//! The FEN of checkers: `W:W21,22,K30:B1,2`.

use super::{PositionError, bad_field, put_once};
use crate::games::chess::rules::{Cell, Kind, Piece, Player, Setup, Variant};

pub(super) fn read(variant: &Variant, text: &str) -> Result<Setup, PositionError> {
    let text: String = text.trim_end_matches('.').split_whitespace().collect();
    let mut fields = text.split(':');
    let mut setup = Setup::empty(variant);
    let side = fields.next().unwrap_or_default();
    setup.turn = variant.player_named(side).ok_or_else(|| bad_field("side to move", side, "W or B"))?;
    let mut listed = Vec::new();
    let mut empty_lists = 0;
    for field in fields {
        if field.is_empty() {
            empty_lists += 1;
            continue;
        }
        let list =
            field.split_at_checked(1).and_then(|(colour, list)| Some((variant.player_named(colour)?, list)));
        let (owner, list) =
            list.ok_or_else(|| bad_field("pieces", field, "a list that starts with W or B"))?;
        if listed.contains(&owner) {
            return Err(PositionError::Repeated(variant.player_name(owner).into()));
        }
        listed.push(owner);
        for entry in list.split(',').filter(|entry| !entry.is_empty()) {
            read_entry(variant, &mut setup, owner, entry)?;
        }
    }
    match variant.players().iter().filter(|player| !listed.contains(player)).nth(empty_lists) {
        Some(&player) => Err(PositionError::Missing(variant.player_name(player))),
        None => Ok(setup),
    }
}

fn read_entry(variant: &Variant, setup: &mut Setup, owner: Player, entry: &str) -> Result<(), PositionError> {
    let crowned = entry.strip_prefix(['K', 'k']);
    let kind = crowned.and(variant.english_kind('K')).unwrap_or(Kind::PAWN);
    let cells = cells(variant, crowned.unwrap_or(entry));
    let cells =
        cells.ok_or_else(|| bad_field(variant.player_name(owner), entry, "a square of this board"))?;
    cells.into_iter().try_for_each(|cell| put_once(variant, setup, cell, Piece::new(kind, owner)))
}

fn cells(variant: &Variant, text: &str) -> Option<Vec<Cell>> {
    let Some((first, last)) = text.split_once('-') else {
        return Some(vec![variant.board.cell_named(text)?]);
    };
    let numbers = Some(first.parse::<u8>().ok()?..=last.parse().ok()?).filter(|range| !range.is_empty())?;
    numbers.map(|number| variant.board.cell_named(&number.to_string())).collect()
}

pub(super) fn write(variant: &Variant, setup: &Setup) -> String {
    let initial = |player| &variant.player_name(player)[..1];
    let mut text = initial(setup.turn).to_owned();
    for &player in variant.players() {
        let own = setup.pieces().filter(|(_, piece)| piece.owner == player);
        let mut pieces: Vec<_> = own.map(|(cell, piece)| (variant.board.name(cell), piece.kind)).collect();
        pieces.sort_by_key(|(name, _)| (name.len(), name.clone()));
        let entry = |(name, kind)| if kind == Kind::PAWN { name } else { format!("K{name}") };
        text +=
            &format!(":{}{}", initial(player), pieces.into_iter().map(entry).collect::<Vec<_>>().join(","));
    }
    text
}
