//! Joins the play screen's match to a game on Lichess: sends what is done here, and reports what the stream says.

use std::time::Duration;

use anyhow::Result;

use super::server_game::ServerGame;
use crate::game::Context;
use crate::games::chess::commands::sentence;
use crate::games::chess::lichess::api::{ApiError, Call, GameAction, GameState};
use crate::games::chess::lichess::client::{Client, Reply};
use crate::games::chess::matches::{Match, OfferKind, RemoteAction};
use crate::games::chess::rules::Move;

/// A 200 says only that a request was passed on. The stream should show its effect within this time.
const EFFECT_TIMEOUT: Duration = Duration::from_secs(4);

/// Something that was done here, and that the stream has yet to show.
struct Pending {
    action: RemoteAction,
    reply: Reply,
    /// The game time at which it was done.
    done_at: Duration,
    /// The client's time at which to stop waiting, once Lichess has said yes.
    gives_up_at: Option<Duration>,
    /// Whether it is a move that waits for a fresh stream to say what became of it.
    is_unconfirmed: bool,
}

impl Pending {
    fn played(&self) -> Option<Move> {
        match self.action {
            RemoteAction::Move(played) => Some(played),
            RemoteAction::ClaimDraw(played) => played,
            _ => None,
        }
    }
}

/// What has come of a request, if not what was hoped.
pub enum Setback {
    /// The match has to be shown again, with this sentence.
    Refused(String),
    /// Only a fresh stream can tell whether the move was made. It is never sent twice.
    Unconfirmed(ApiError),
}

pub struct LichessSource {
    pub server: ServerGame,
    pending: Vec<Pending>,
}

impl LichessSource {
    pub fn new(server: ServerGame) -> Self {
        Self { server, pending: Vec::new() }
    }

    /// Lichess's match, with the move that is on its way there.
    pub fn latest(&self) -> Match {
        let mut latest = self.server.to_match();
        if let Some((played, at)) =
            self.pending.iter().find_map(|pending| Some((pending.played()?, pending.done_at)))
        {
            // It was legal in this very position, or it would no longer be pending.
            let _ = latest.play(played, at);
            latest.take_actions();
        }
        latest
    }

    /// Takes in a state, and returns a sentence on what the board does not show. `is_first` is for the state with
    /// which a stream opens.
    pub fn receive(&mut self, state: GameState, is_first: bool, now: Duration) -> Result<String> {
        let (moves, offer) = (self.server.game.moves().to_vec(), self.server.offer());
        self.server.update(state, now)?;
        let (server, me) = (&self.server, self.server.me.player());
        let is_same_position = moves == server.game.moves() && !server.is_over();
        let is_lost = |pending: &Pending| is_first && pending.played().is_some() && pending.reply.is_done();
        let has_lost_move = is_same_position && self.pending.iter().any(is_lost);
        self.pending.retain(|pending| match pending.played() {
            Some(_) => is_same_position && !is_lost(pending),
            // An earlier move's state may overtake the request, which must still go out.
            None => !server.is_over() && (!pending.reply.is_done() || offer == server.offer()),
        });
        let lapsed = offer.filter(|offer| offer.by == me && is_same_position && server.offer().is_none());
        Ok(match lapsed.map(|offer| offer.kind) {
            _ if has_lost_move => "Your move did not reach Lichess. Play it again.",
            _ if server.game.moves().len() < moves.len() => "The move is taken back.",
            Some(OfferKind::Draw) => "The draw is declined.",
            Some(OfferKind::Takeback) => "The takeback is declined.",
            None => "",
        }
        .into())
    }

    /// `may_claim` says that the opponent has been gone for long enough, so that a draw need not be offered.
    pub fn send(&mut self, action: RemoteAction, may_claim: bool, client: &mut Client, cx: &mut Context) {
        let (game, style) = (&self.server.game, self.server.full.variant.key.castling_style());
        let move_action = |played, offers_draw| GameAction::Move {
            uci: game.variant().uci_text(game.position(), played, style),
            offers_draw,
        };
        let answer = |kind, is_yes| match kind {
            OfferKind::Draw => GameAction::Draw(is_yes),
            OfferKind::Takeback => GameAction::Takeback(is_yes),
        };
        let request = match action {
            RemoteAction::Move(played) => move_action(played, false),
            RemoteAction::ClaimDraw(Some(played)) => move_action(played, true),
            RemoteAction::ClaimDraw(None) => GameAction::Draw(true),
            RemoteAction::Offer(OfferKind::Draw) if may_claim => GameAction::ClaimDraw,
            RemoteAction::Offer(kind) => answer(kind, true),
            RemoteAction::Answer(is_yes) => {
                answer(self.server.offer().map_or(OfferKind::Draw, |offer| offer.kind), is_yes)
            }
            RemoteAction::Resign if self.server.can_be_aborted() => GameAction::Abort,
            RemoteAction::Resign => GameAction::Resign,
        };
        let reply = client.send(Call::in_game(&self.server.full.id, request), cx);
        self.pending.push(Pending {
            action,
            reply,
            done_at: cx.now,
            gives_up_at: None,
            is_unconfirmed: false,
        });
    }

    /// In the client's time.
    pub fn next_wake(&self) -> Option<Duration> {
        self.pending.iter().filter_map(|pending| pending.gives_up_at).min()
    }

    pub fn next_setback(&mut self, now: Duration) -> Option<Setback> {
        let has_offer = self.server.offer().is_some_and(|offer| offer.by == self.server.me.player());
        for (index, pending) in self
            .pending
            .iter_mut()
            .enumerate()
            .filter(|(_, pending)| pending.reply.is_done() && !pending.is_unconfirmed)
        {
            let (error, is_move) = (pending.reply.error().cloned(), pending.played().is_some());
            let gives_up_at =
                pending.gives_up_at.get_or_insert(if error.is_some() { now } else { now + EFFECT_TIMEOUT });
            let news = match error {
                _ if now < *gives_up_at => continue,
                Some(error) if is_move && (error == ApiError::RateLimited || !error.is_temporary()) => {
                    format!("Your move is taken back. {}", sentence(error))
                }
                error if is_move => {
                    (pending.is_unconfirmed, pending.gives_up_at) = (true, None);
                    return Some(Setback::Unconfirmed(error.unwrap_or(ApiError::Silent)));
                }
                Some(error) => sentence(error),
                None if matches!(pending.action, RemoteAction::Offer(_)) && !has_offer => {
                    "Lichess has not passed your offer on.".into()
                }
                None => String::new(),
            };
            self.pending.remove(index);
            return Some(Setback::Refused(news));
        }
        None
    }
}
