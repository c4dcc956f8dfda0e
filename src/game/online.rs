//! A game's part in play between friends. Inviting, joining, chat, reconnecting and rematch are the app's.
//!
//! A game sends its own typed messages with [`Context::send`]. The host puts everyone's in one order, and each
//! side, the sender too, gets them in [`Participant::receive`] and checks them by the rules.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Result, bail};

use super::{Context, Outcome, Screen, Snapshot};
use crate::net::{Entry, Payload, Rejection, Round};

/// The mode of a [`super::Setup`] for hosting, and of the saves and scores that come of it.
pub const FRIENDS_MODE: &str = "friends";

/// What the players agree to. Terms name no program and no path.
pub trait Terms: Send {
    /// The form that [`super::Game::read_terms`] reads on the other side.
    fn payload(&self) -> Payload;

    /// Label and value, for the lobby: at most five rows of 36 columns.
    fn summary(&self) -> Vec<(String, String)>;

    /// How many people may play.
    fn players(&self) -> RangeInclusive<usize>;

    fn allows_watchers(&self) -> bool {
        false
    }

    /// Whether a round is saved, and goes on after a player has quit or crashed. It is then started afresh
    /// and given its log again, so the log must hold the whole game and no private part.
    ///
    /// Other rounds do not wait, but a player who has crashed may return to one. Their screen then gets the log
    /// from its start, their own messages included, and must send nothing until the round's time is running.
    fn is_resumable(&self) -> bool {
        false
    }

    fn start(&self, round: &Round, cx: &mut Context) -> Result<Box<dyn OnlineScreen>>;

    /// Whether it can be played with `--plain`.
    fn has_plain_form(&self) -> bool {
        false
    }

    fn start_plain(&self, _round: &Round, _cx: &mut Context) -> Result<Box<dyn PlainGame>> {
        bail!("this game cannot be played in lines of text")
    }
}

/// One side of a round.
pub trait Participant {
    /// Applies the next entry of the log, which anyone may have forged. Whether it is taken must depend on the
    /// log alone. Entries stop once [`Self::half_points`] has an answer.
    fn receive(&mut self, entry: &Entry, cx: &mut Context) -> Result<(), Rejection>;

    /// By seat, once the log has ended the round: 2 for a win and 1 for a draw, towards the running score.
    fn half_points(&self) -> Option<Vec<u32>>;
}

/// Its state is [`super::PlayState::Online`] until it is over. Its snapshot goes into the scores.
pub trait OnlineScreen: Screen + Participant {}

impl<T: Screen + Participant> OnlineScreen for T {}

/// A round in lines of text.
pub trait PlainGame: Participant {
    /// Lines that are typed early are kept until this holds.
    fn wants_line(&self) -> bool;

    /// Acts on a line; `false` if the player quits.
    fn read_line(&mut self, line: &str, cx: &mut Context) -> bool;

    /// Acts on the time and on the answers of its jobs. Returns the game time at which it next needs to.
    fn update(&mut self, cx: &mut Context) -> Option<Duration>;

    /// What it has printed since it was last asked.
    fn take_output(&mut self) -> String;

    fn snapshot(&self) -> Snapshot;

    fn outcome(&self, cx: &Context) -> Option<Outcome>;
}
