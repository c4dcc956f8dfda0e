//! A match that is kept elsewhere, of which this side holds a copy.
//!
//! Its source, such as a friend's host, has the last word. The source takes what is done here with
//! [`Match::take_actions`], and answers with the match as it stands, for [`Match::follow`]. A move is played on the
//! copy at once. Nothing else changes the copy, and its flags never fall by themselves.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Clocks, Match, MatchConfig, Seat};
use crate::games::chess::pgn::GameTree;
use crate::games::chess::rules::{Game, Move, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    Draw,
    /// Of the asker's last move, and of the replies to it.
    Takeback,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Player,
    /// Those who have yet to agree.
    pub awaiting: Vec<Player>,
}

impl Offer {
    /// A move declines a draw that awaits the mover. A takeback is asked for one position only.
    pub fn lapses_with_move_by(&self, mover: Player) -> bool {
        self.kind == OfferKind::Takeback || self.awaiting.contains(&mover)
    }
}

/// What this side asks of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemoteAction {
    Move(Move),
    /// In the position, or after this move.
    ClaimDraw(Option<Move>),
    Offer(OfferKind),
    /// Accepts or declines the offer that stands.
    Answer(bool),
    Resign,
}

/// The time by which the source runs the clocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct SourceTime {
    pub reading: Duration,
    /// The game time here at which it was read.
    pub read_at: Duration,
    pub is_running: bool,
}

impl SourceTime {
    fn at(self, now: Duration) -> Duration {
        if self.is_running { (self.reading + now).saturating_sub(self.read_at) } else { self.reading }
    }

    /// The game time here at which it will read `time`, unless it stands still or has passed that.
    pub fn reaches(self, time: Duration) -> Option<Duration> {
        time.checked_sub(self.reading).filter(|_| self.is_running).map(|wait| self.read_at + wait)
    }
}

/// What a source says besides the game.
#[derive(Clone, Debug, Default)]
pub struct RemoteState {
    pub allows_aids: bool,
    /// Whether the position must stay away from engines until the end, and so cannot be copied or saved.
    pub forbids_export: bool,
    pub offer: Option<Offer>,
    pub time: SourceTime,
}

#[derive(Clone, Debug)]
pub(super) struct Remote {
    pub state: RemoteState,
    /// Whether the source has answered all that was done here.
    is_confirmed: bool,
    actions: Vec<RemoteAction>,
}

/// How the source's match differed from the copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// In the clocks or the offer at most.
    Nothing,
    /// By one more move.
    Moved,
    /// By a takeback, a declared result or several moves.
    Other,
}

impl Match {
    /// A game as a server has reported it at `now`. `tags` has no moves.
    pub fn reported(
        game: Game,
        config: MatchConfig,
        tags: Arc<GameTree>,
        clocks: Option<Clocks>,
        now: Duration,
    ) -> Self {
        Self { source: Some(tags), clocks, last_event: now, ..Self::new(game, config, None) }
    }

    /// The rating that the server has given for this player.
    pub fn rating(&self, player: Player) -> Option<&str> {
        let tags = &self.source.as_ref().filter(|_| self.is_remote())?.tags;
        tags.known(&format!("{}Elo", self.variant().player_name(player)))
    }

    pub fn allows_export(&self) -> bool {
        self.is_finished() || self.remote.as_ref().is_none_or(|remote| !remote.state.forbids_export)
    }

    /// Makes this the copy of a source's match.
    pub fn into_remote(self, state: RemoteState) -> Self {
        Self { remote: Some(Remote { state, is_confirmed: true, actions: Vec::new() }), ..self }
    }

    pub fn is_remote(&self) -> bool {
        self.remote.is_some()
    }

    /// Whether someone plays it, or played it, on another machine.
    pub fn has_remote_seat(&self) -> bool {
        self.config.seats.contains(&Seat::Remote)
    }

    /// Takes over the source's match, and keeps what is this side's own choice.
    pub fn follow(&mut self, latest: Self) -> Change {
        let (old, new) = (self.game.moves(), latest.game.moves());
        let change = match new.split_last() {
            _ if old == new && self.game.ending() == latest.game.ending() => Change::Nothing,
            Some((_, earlier)) if earlier == old => Change::Moved,
            _ => Change::Other,
        };
        *self = Self { bottom_player: self.bottom_player, ..latest };
        change
    }

    pub fn take_actions(&mut self) -> Vec<RemoteAction> {
        self.remote.as_mut().map(|remote| mem::take(&mut remote.actions)).unwrap_or_default()
    }

    pub fn set_source_time(&mut self, time: SourceTime) {
        self.remote.iter_mut().for_each(|remote| remote.state.time = time);
    }

    pub fn is_confirmed(&self) -> bool {
        self.remote.as_ref().is_none_or(|remote| remote.is_confirmed)
    }

    /// Whether it is over for certain. A mate on a copy may yet turn out to have come too late.
    pub fn is_finished(&self) -> bool {
        self.is_over() && self.is_confirmed()
    }

    /// The one switch for hints, evaluation, threat marks and opening names. Against someone elsewhere, all
    /// must have agreed to them.
    pub fn allows_aids(&self) -> bool {
        self.is_finished() || self.remote.as_ref().is_none_or(|remote| remote.state.allows_aids)
    }

    /// The time by which the clocks run, at this game time.
    pub(super) fn clock_time(&self, now: Duration) -> Duration {
        self.remote.as_ref().map_or(now, |remote| remote.state.time.at(now))
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.remote.as_ref()?.state.offer.as_ref().filter(|_| !self.is_over())
    }

    /// The offer that the person here has to answer.
    pub fn offer_to_answer(&self) -> Option<&Offer> {
        self.offer().filter(|offer| offer.awaiting.iter().any(|&player| self.seat(player) == Seat::Person))
    }

    /// How many plies go if `player` takes their last move back. Nobody who is out comes back that way.
    pub fn plies_to_take_back(&self, player: Player) -> Option<usize> {
        let (earlier, playing) = (&self.game.positions()[..self.plies()], self.position().players().count());
        let mut since_last_out =
            earlier.iter().rev().take_while(|before| before.players().count() == playing);
        since_last_out.position(|before| before.turn() == player).map(|later| later + 1)
    }

    /// Queues an action of `player` for the source, if there is one, and shows what it does to the offer.
    pub fn ask_source(&mut self, player: Player, action: RemoteAction) {
        let position = self.game.position();
        let Some(Remote { state, is_confirmed, actions }) = &mut self.remote else { return };
        match (action, &mut state.offer) {
            (RemoteAction::Move(_), offer) => drop(offer.take_if(|offer| offer.lapses_with_move_by(player))),
            (RemoteAction::Offer(kind), offer) => {
                *offer = Some(Offer { kind, by: player, awaiting: position.opponents(player).collect() })
            }
            (RemoteAction::Answer(true), Some(offer)) => offer.awaiting.retain(|&other| other != player),
            (RemoteAction::Answer(_), offer) => *offer = None,
            (RemoteAction::ClaimDraw(_) | RemoteAction::Resign, _) => {}
        }
        actions.push(action);
        *is_confirmed = false;
    }
}
