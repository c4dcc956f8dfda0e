//! Applies a round's log by the rules. Every side has one, and they all come to the same match.

use std::cmp::Ordering;
use std::time::Duration;

use super::message::{Message, TurnNumber};
use crate::games::chess::matches::{Match, Offer, OfferKind};
use crate::games::chess::rules::{Move, Player, Reason};
use crate::net::{Entry, HOST_SEAT, Rejection, SeatAction, SeatIndex};

/// What became of an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferResult {
    Declined(OfferKind),
    /// By this player.
    TakenBack(Player),
}

type Ruling = Result<Option<OfferResult>, Rejection>;

pub struct Referee {
    /// Its times are the round's. Which person is here differs between sides, so no ruling looks at that.
    pub game_match: Match,
    /// By seat. The computer has any player who is left over.
    people: Vec<Player>,
    takebacks: u32,
    offer: Option<Offer>,
    offers_made: u32,
    turn_began_ms: u64,
}

impl Referee {
    pub fn new(game_match: Match, people: Vec<Player>) -> Self {
        Self { game_match, people, takebacks: 0, offer: None, offers_made: 0, turn_began_ms: 0 }
    }

    pub fn turn(&self) -> TurnNumber {
        TurnNumber { takebacks: self.takebacks, ply: self.game_match.plies() }
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    /// The number of the latest offer.
    pub fn offers_made(&self) -> u32 {
        self.offers_made
    }

    pub fn computer(&self) -> Option<Player> {
        self.game_match.variant().players().iter().copied().find(|player| !self.people.contains(player))
    }

    /// The seat that sends the next move.
    pub fn moving_seat(&self) -> SeatIndex {
        let mover = self.game_match.position().turn();
        self.people.iter().position(|&player| player == mover).unwrap_or(HOST_SEAT)
    }

    pub fn half_points(&self) -> Option<Vec<u32>> {
        let ending = self.game_match.game().ending()?;
        let best = self.game_match.variant().players().iter().map(|&player| ending.score(player)).max();
        let points = |&player: &Player| match ending.winner() {
            _ if ending.reason == Reason::Stopped => 0,
            Some(winner) if winner == player => 2,
            _ => u32::from(Some(ending.score(player)) == best),
        };
        Some(self.people.iter().map(points).collect())
    }

    /// An entry that is rejected changes nothing.
    pub fn receive(&mut self, entry: &Entry) -> Ruling {
        if self.game_match.is_over() {
            return Err(Rejection::Stale);
        }
        let sender =
            *self.people.get(entry.seat).ok_or_else(|| Rejection::illegal("moved without a seat"))?;
        match &entry.action {
            SeatAction::Sent(message) => return self.apply(message.public.read()?, sender, entry),
            SeatAction::Left => self.game_match.forfeit(sender, self.before_flag(entry)),
            SeatAction::Stopped => self.game_match.stop(self.before_flag(entry)),
        }
        Ok(None)
    }

    fn apply(&mut self, message: Message, sender: Player, entry: &Entry) -> Ruling {
        match message {
            Message::Move { turn, played, think_ms } => {
                self.check_mover(turn, entry)?;
                self.play(self.legal_move(&played)?, think_ms, entry)
            }
            Message::ClaimDraw { turn, played, think_ms } => {
                self.check_mover(turn, entry)?;
                let played = played.map(|text| self.legal_move(&text)).transpose()?;
                self.claim_draw(played, think_ms, entry)
            }
            Message::Offer { turn, kind } => {
                self.check_turn(turn)?;
                self.make_offer(kind, sender, entry)
            }
            Message::Answer { offer, accepts } => self.answer(offer, sender, accepts, entry),
            Message::ComputerAnswer { offer, accepts } => {
                let computer = self.computer().filter(|_| entry.seat == HOST_SEAT);
                let computer = computer.ok_or_else(|| Rejection::illegal("answered for the computer"))?;
                self.answer(offer, computer, accepts, entry)
            }
            // The sender's king may have been taken in the meantime.
            Message::Resign if !self.game_match.position().is_playing(sender) => Err(Rejection::Stale),
            Message::Resign => {
                self.game_match.resign(sender, self.before_flag(entry));
                Ok(None)
            }
            Message::Flag { .. } if entry.seat != HOST_SEAT => {
                Err(Rejection::illegal("claimed to keep the clocks"))
            }
            Message::Flag { turn } => {
                self.check_turn(turn)?;
                let has_fallen = self.game_match.check_flag(Duration::from_millis(entry.at_ms));
                has_fallen
                    .then_some(None)
                    .ok_or_else(|| Rejection::illegal("called a flag that had not fallen"))
            }
        }
    }

    fn check_turn(&self, turn: TurnNumber) -> Result<(), Rejection> {
        match turn.cmp(&self.turn()) {
            Ordering::Less => Err(Rejection::Stale),
            Ordering::Equal => Ok(()),
            Ordering::Greater => Err(Rejection::illegal("named a position that has not been reached")),
        }
    }

    fn check_mover(&self, turn: TurnNumber, entry: &Entry) -> Result<(), Rejection> {
        self.check_turn(turn)?;
        (entry.seat == self.moving_seat())
            .then_some(())
            .ok_or_else(|| Rejection::illegal("moved out of turn"))
    }

    fn legal_move(&self, text: &str) -> Result<Move, Rejection> {
        let (variant, position) = (self.game_match.variant(), self.game_match.position());
        let played = variant.read_recorded_move(position, text).ok();
        played.filter(|&played| variant.is_legal(position, played)).ok_or_else(illegal_move)
    }

    fn play(&mut self, played: Move, think_ms: u64, entry: &Entry) -> Ruling {
        let (before, moved_at) = (*self.game_match.position(), self.moved_at(think_ms, entry));
        if self.game_match.check_flag(moved_at) {
            return Ok(None);
        }
        self.game_match.play(played, moved_at).map_err(|_| illegal_move())?;
        self.begin_turn(entry);
        let is_anyone_out = self.game_match.position().players().count() < before.players().count();
        let lapsed = self.offer.take_if(|offer| is_anyone_out || offer.lapses_with_move_by(before.turn()));
        Ok(lapsed.map(|offer| OfferResult::Declined(offer.kind)))
    }

    fn claim_draw(&mut self, played: Option<Move>, think_ms: u64, entry: &Entry) -> Ruling {
        let moved_at = self.moved_at(think_ms, entry);
        if !self.game_match.check_flag(moved_at) {
            let claim = self.game_match.claim_draw(played, moved_at);
            claim.map_err(|_| Rejection::illegal("claimed a draw without grounds"))?;
        }
        Ok(None)
    }

    fn make_offer(&mut self, kind: OfferKind, by: Player, entry: &Entry) -> Ruling {
        let position = self.game_match.position();
        match &self.offer {
            _ if !position.is_playing(by) => Err(Rejection::illegal("made an offer after being out")),
            _ if kind == OfferKind::Takeback && self.game_match.plies_to_take_back(by).is_none() => {
                Err(Rejection::illegal("asked to take back a move that was not made"))
            }
            // Two offers of a draw that cross are an agreement.
            Some(standing) if kind == OfferKind::Draw && standing.kind == kind => {
                self.answer(self.offers_made, by, true, entry)
            }
            Some(_) => Err(Rejection::Stale),
            None => {
                self.offer = Some(Offer { kind, by, awaiting: position.opponents(by).collect() });
                self.offers_made += 1;
                Ok(None)
            }
        }
    }

    fn answer(&mut self, number: u32, player: Player, accepts: bool, entry: &Entry) -> Ruling {
        if number == 0 || number > self.offers_made {
            return Err(Rejection::illegal("answered an offer that was not made"));
        }
        let is_asked = |offer: &&mut Offer| number == self.offers_made && offer.awaiting.contains(&player);
        let offer = self.offer.as_mut().filter(is_asked).ok_or(Rejection::Stale)?;
        offer.awaiting.retain(|&other| other != player);
        Ok(match self.offer.take_if(|offer| !accepts || offer.awaiting.is_empty()) {
            None => None,
            Some(offer) if !accepts => Some(OfferResult::Declined(offer.kind)),
            Some(Offer { kind: OfferKind::Draw, .. }) => {
                self.game_match.agree_draw(self.before_flag(entry));
                None
            }
            Some(Offer { kind: OfferKind::Takeback, by, .. }) => {
                let plies = self.game_match.plies_to_take_back(by).unwrap_or(0);
                self.game_match.take_back(plies, Duration::from_millis(entry.at_ms));
                self.takebacks += 1;
                self.begin_turn(entry);
                Some(OfferResult::TakenBack(by))
            }
        })
    }

    /// The mover's own account of the time is believed as far as the link's delay can explain it.
    fn moved_at(&self, think_ms: u64, entry: &Entry) -> Duration {
        let elapsed_ms = entry.at_ms.saturating_sub(self.turn_began_ms);
        let used_ms = think_ms.clamp(elapsed_ms.saturating_sub(entry.delay_ms), elapsed_ms);
        Duration::from_millis(self.turn_began_ms + used_ms)
    }

    /// The time of a result that is declared. It stands even if the mover's flag is due, since a move that was
    /// made in time may still be on its way.
    fn before_flag(&self, entry: &Entry) -> Duration {
        let last_moment = self.game_match.deadline().map(|due| due.saturating_sub(Duration::from_millis(1)));
        Duration::from_millis(entry.at_ms).min(last_moment.unwrap_or(Duration::MAX))
    }

    fn begin_turn(&mut self, entry: &Entry) {
        self.turn_began_ms = entry.at_ms;
        self.game_match.restart_turn(Duration::from_millis(entry.at_ms));
    }
}

fn illegal_move() -> Rejection {
    Rejection::illegal("made an illegal move")
}
