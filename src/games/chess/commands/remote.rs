//! Commands in a match that is kept elsewhere, where the others have to agree to a draw or a takeback.

use super::{CommandError, GameCommand, GameController, Reply, USAGE};
use crate::games::chess::matches::{Change, HistorySpan, Match, MoveEntry, OfferKind, RemoteAction};

const LOCAL_COMMANDS: [&str; 10] =
    ["redo", "reset", "load", "clear", "put", "remove", "turn", "rights", "play", "start"];

/// The commands that work in this match, with what they do there.
pub fn usage_in(game_match: &Match) -> Vec<(&'static str, &'static str)> {
    let adapted = |&(usage, meaning): &(&'static str, &'static str)| match usage.split(' ').next()? {
        _ if !game_match.is_remote() => Some((usage, meaning)),
        "hint" | "threats" if !game_match.allows_aids() => None,
        "position" | "pieces" | "save" if !game_match.allows_export() => None,
        "undo" => Some(("undo", "asks to take your last move back, or agrees to that")),
        "position" => Some(("position", "shows the position")),
        name => (!LOCAL_COMMANDS.contains(&name)).then_some((usage, meaning)),
    };
    USAGE.iter().filter_map(adapted).collect()
}

impl GameController {
    /// Takes over the source's match. A half-entered move is dropped if the game has changed.
    pub fn follow(&mut self, latest: Match) -> Change {
        let change = self.game_match.follow(latest);
        if change != Change::Nothing {
            self.entry = MoveEntry::default();
        }
        change
    }

    /// Refuses what one player may not do alone, and aids that were not agreed on.
    pub fn check_allowed(&self, command: &GameCommand) -> Result<(), CommandError> {
        use GameCommand::*;
        match command {
            Hint | Threats if !self.game_match.allows_aids() => Err(CommandError::AidsAreOff),
            ShowPosition | ShowPieces | Save(_) if !self.game_match.allows_export() => {
                Err(CommandError::NoExport)
            }
            _ if !self.game_match.is_remote() => Ok(()),
            Undo(HistorySpan::Moves(_) | HistorySpan::All) | Redo(_) => Err(CommandError::OnlyTakebacks),
            Edit(_) | Play | SetPosition(_) | Load(_) => Err(CommandError::SharedGame),
            _ => Ok(()),
        }
    }

    /// Makes an offer, or accepts the same from another player.
    pub(super) fn offer(&mut self, kind: OfferKind) -> Result<Reply, CommandError> {
        let (player, game_match) = (self.acting_person()?, &self.game_match);
        if game_match.offer_to_answer().is_some_and(|offer| offer.kind == kind) {
            self.answer_offer(true)
        } else if game_match.offer().is_some() {
            Err(CommandError::AwaitingAnswer)
        } else if kind == OfferKind::Takeback && game_match.plies_to_take_back(player).is_none() {
            Err(CommandError::NothingToTakeBack)
        } else {
            self.ask_source(RemoteAction::Offer(kind))
        }
    }

    pub fn answer_offer(&mut self, accepts: bool) -> Result<Reply, CommandError> {
        self.game_match.offer_to_answer().ok_or(CommandError::NoOffer)?;
        self.ask_source(RemoteAction::Answer(accepts))
    }

    /// There is nothing to say until the source has answered.
    pub(super) fn ask_source(&mut self, action: RemoteAction) -> Result<Reply, CommandError> {
        self.game_match.ask_source(self.acting_person()?, action);
        Ok(Reply::Message(String::new()))
    }

    /// The offer that stands, as a sentence without its full stop.
    pub fn offer_text(&self) -> Option<String> {
        let (game_match, offer) = (&self.game_match, self.game_match.offer()?);
        let (name, is_ours) =
            (game_match.name(offer.by), game_match.people().any(|player| player == offer.by));
        Some(match (offer.kind, is_ours) {
            (OfferKind::Draw, true) => "You offer a draw".into(),
            (OfferKind::Draw, false) => format!("{name} offers a draw"),
            (OfferKind::Takeback, true) => "You ask for a takeback".into(),
            (OfferKind::Takeback, false) => format!("{name} asks for a takeback"),
        })
    }
}
