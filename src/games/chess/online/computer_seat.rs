//! The computer in the seat that no friend has taken. It runs on the host, and plays through the log.

use std::time::Duration;

use super::message::{Message, TurnNumber};
use super::referee::Referee;
use crate::game::{Context, Task};
use crate::games::chess::computer::Engine;
use crate::games::chess::matches::{Decision, OfferKind};
use crate::games::chess::play::EngineTurn;
use crate::games::chess::rules::Player;

pub struct ComputerSeat {
    player: Player,
    engine: Engine,
    /// The position that `search` is for, and the round time at which it came up.
    turn: Option<(TurnNumber, Duration)>,
    search: EngineTurn,
    /// For the offer with this number. The task gives one answer.
    answer: Option<(u32, Task<bool>)>,
}

impl ComputerSeat {
    pub fn of(referee: &Referee) -> Option<Self> {
        let (player, engine) = (referee.computer()?, referee.game_match.engine());
        Some(Self { player, engine, turn: None, search: EngineTurn::Idle, answer: None })
    }

    pub fn update(&mut self, referee: &Referee, cx: &mut Context) {
        // While the time stands still, a resumed game may yet get back entries that a crash has lost.
        if cx.peers.is_time_running && !referee.game_match.is_over() {
            self.answer_offer(referee, cx);
            self.take_turn(referee, cx);
        } else {
            (self.turn, self.search, self.answer) = (None, EngineTurn::Idle, None);
        }
    }

    /// The round time at which it will send the move that it has found.
    pub fn move_due(&self) -> Option<Duration> {
        // A move would decline the offer.
        self.search.decision().map(|(_, due)| due).filter(|_| self.answer.is_none())
    }

    fn take_turn(&mut self, referee: &Referee, cx: &mut Context) {
        let (game_match, turn, now) = (&referee.game_match, referee.turn(), cx.peers.round_time);
        if self.turn.take_if(|(searched, _)| *searched != turn).is_some() {
            self.search = EngineTurn::Idle;
        }
        let (_, began) = *self.turn.get_or_insert((turn, now));
        self.search.start(game_match, &self.engine, now, cx);
        if let Err(error) = self.search.poll() {
            cx.notify(error);
        }
        let is_due = self.move_due().is_some_and(|due| due <= now);
        let Some((decision, _)) = self.search.decision().filter(|_| is_due) else { return };
        let think_time = now.saturating_sub(began);
        cx.send(&match decision {
            Decision::Play(played) => Message::of_move(game_match.game(), turn, played, think_time),
            Decision::ClaimDraw(played) => Message::of_claim(game_match.game(), turn, played, think_time),
        });
        self.search = EngineTurn::Suspended;
    }

    /// It grants every takeback, and takes a draw as it would from one person.
    fn answer_offer(&mut self, referee: &Referee, cx: &mut Context) {
        let number = referee.offers_made();
        match (referee.offer().filter(|offer| offer.awaiting.contains(&self.player)), &self.answer) {
            (None, _) => self.answer = None,
            (Some(_), Some((offer, task))) if *offer == number => {
                if let Some(accepts) = task.answer() {
                    cx.send(&Message::ComputerAnswer { offer: number, accepts });
                }
            }
            (Some(offer), _) => {
                let (kind, game_match) = (offer.kind, referee.game_match.clone());
                let task = cx.spawn(move |worker| {
                    worker.send(kind == OfferKind::Takeback || game_match.computer_takes_draw())
                });
                self.answer = Some((number, task));
            }
        }
    }
}
