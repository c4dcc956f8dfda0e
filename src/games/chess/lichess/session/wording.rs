//! What the lists say about a game or a challenge.

use std::time::Duration;

use crate::games::chess::lichess::api::{Challenge, GameSummary, User, VariantName, describe};
use crate::text::{count, sentence};

/// Why a game on Lichess cannot be played from here.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("the arcade does not play {0}; that needs the browser")]
    Variant(String),
    #[error("this clock is faster than Lichess allows to programs; that needs the browser")]
    TooFast,
}

impl Unplayable {
    pub fn variant(variant: &VariantName) -> Self {
        Self::Variant(if variant.name.is_empty() { "this variant" } else { &variant.name }.into())
    }

    fn of(variant: &VariantName, is_too_fast: bool) -> Option<Self> {
        variant.key.rules().map_or(Some(Self::variant(variant)), |_| is_too_fast.then_some(Self::TooFast))
    }

    pub(super) fn decline_reason(self) -> &'static str {
        if self == Self::TooFast { "tooFast" } else { "variant" }
    }
}

impl GameSummary {
    pub fn is_real_time(&self) -> bool {
        &*self.speed != "correspondence"
    }

    pub fn unplayable(&self) -> Option<Unplayable> {
        let is_bullet = ["ultraBullet", "bullet"].contains(&&*self.speed);
        Unplayable::of(
            &self.variant,
            is_bullet || self.compat.get("board").is_some_and(|board| *board == false),
        )
    }

    pub fn about(&self) -> String {
        let left = self.seconds_left.map(|left| format!("You have {}.", span(Duration::from_secs(left))));
        let turn = if self.is_my_turn.is_set() { "It is your turn." } else { "It is not your turn." };
        let terms = describe(None, self.rated.is_set(), &self.variant.name);
        let state = match self.unplayable() {
            Some(reason) => sentence(&reason.to_string()),
            None => format!("{turn} {}", left.unwrap_or_default()),
        };
        format!("Against {}\n{} · {terms}\n\n{state}", self.opponent.full_name(), self.speed)
    }
}

impl Challenge {
    pub fn unplayable(&self) -> Option<Unplayable> {
        Unplayable::of(&self.variant, self.pace().is_faster_than_blitz())
    }

    pub fn terms(&self) -> String {
        describe(Some(self.pace()), self.rated.is_set(), &self.variant.name)
    }

    pub fn other_player(&self, is_incoming: bool) -> User {
        if is_incoming { &self.challenger } else { &self.dest_user }.clone().unwrap_or_default()
    }

    /// A sentence without its full stop.
    pub fn headline(&self, is_incoming: bool) -> String {
        let name = self.other_player(is_incoming).full_name();
        match (is_incoming, &self.rematch_of) {
            (true, Some(_)) => format!("{name} offers a rematch"),
            (true, None) => format!("{name} challenges you"),
            (false, _) => format!("You challenge {name}"),
        }
    }

    pub fn about(&self, is_incoming: bool) -> String {
        let state = match (self.unplayable(), &*self.color, is_incoming) {
            (Some(reason), ..) => sentence(&reason.to_string()),
            (_, "white", false) | (_, "black", true) => "You play White.".into(),
            (_, "white", true) | (_, "black", false) => "You play Black.".into(),
            _ => "The colours are drawn by lot.".into(),
        };
        format!("{}\n{}\n\n{state}", self.headline(is_incoming), self.terms())
    }

    /// What to say when it has gone without a game.
    pub(super) fn ending(&self, is_incoming: bool) -> String {
        let name = self.other_player(is_incoming).name();
        match &*self.decline_reason {
            _ if is_incoming => format!("{name}'s challenge is gone."),
            "" => format!("Your challenge to {name} is gone."),
            reason => format!("{name} declined: {reason}"),
        }
    }
}

/// Roughly, as in `2 days` or `5 hours`.
pub fn span(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..120 => count(seconds, "second"),
        seconds @ ..7200 => count(seconds / 60, "minute"),
        seconds @ ..172_800 => count(seconds / 3600, "hour"),
        seconds => count(seconds / 86_400, "day"),
    }
}
