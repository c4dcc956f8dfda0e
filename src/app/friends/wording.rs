//! Sentences that the pages and the plain form share.

use crate::net::{Absence, ChatLine, Reach};
use crate::text;

/// Who is contacted. `relay` is the player's own.
pub fn privacy(reach: Reach, relay: Option<&str>) -> String {
    match (reach, relay) {
        (Reach::Local, _) => "Nothing beyond this network is contacted.".into(),
        (Reach::Address(address), _) => format!("Only the address {address} is used."),
        (Reach::Internet, Some(relay)) => {
            format!("The relay {} helps to connect. It cannot read the game.", text::clean(relay))
        }
        (Reach::Internet, None) => {
            "iroh's public relays and look-up (run by n0) help to connect. They cannot read the game.".into()
        }
    }
}

pub fn chat_line(line: &ChatLine) -> String {
    line.from.as_ref().map_or_else(|| line.text.clone(), |name| format!("{name}: {}", line.text))
}

pub fn waiting_for(absence: &Absence) -> String {
    format!("Reconnecting with {}…", absence.name)
}

/// "2½".
pub fn points(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (0, 1) => "½".into(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}
