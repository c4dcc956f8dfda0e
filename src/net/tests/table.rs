//! A host and its guests, with one simulated clock.

use std::ops::{Index, IndexMut};
use std::sync::Arc;
use std::time::Duration;

use super::counting::{Counting, Terms};
use crate::net::testing::SimulatedNetwork;
use crate::net::{
    Agreement, Code, Key256, LinkState, Message, NetError, Network, Payload, Reach, Referee, Session, Side,
    Ticket,
};
use crate::rng::SeededRng;

pub const SAVED: Terms = Terms { goal: 12, max_players: 2, is_resumable: true };
pub const UNSAVED: Terms = Terms { goal: 12, max_players: 4, is_resumable: false };

const STEP: Duration = Duration::from_millis(100);

pub struct Player {
    pub session: Session,
    pub game: Counting,
    pub network: SimulatedNetwork,
    pub chat: Vec<String>,
    /// The round and the number that were last sent.
    sent: Option<(u32, usize)>,
}

impl Player {
    fn connect(mut session: Session, game: Counting, network: SimulatedNetwork) -> Self {
        network.run(session.ticket().clone(), None, session.connect(Arc::new(|| {})));
        Self { session, game, network, chat: Vec::new(), sent: None }
    }

    pub fn count_if_due(&mut self) {
        let next = self.game.round.as_ref().map(|round| (round.number, self.game.count));
        if self.game.is_my_turn() && std::mem::replace(&mut self.sent, next) != next {
            self.session.submit(Message { public: Payload::of(&self.game.count), private: None });
        }
    }

    /// The session as its save holds it.
    pub fn save(&self) -> String {
        serde_json::to_string(&self.session.saved().unwrap()).unwrap()
    }

    pub fn error(&self) -> Option<&NetError> {
        if let LinkState::Ended(cause) = self.session.link_state() { Some(cause) } else { None }
    }

    pub fn heard(&self, text: &str) -> bool {
        self.chat.iter().any(|line| line.contains(text))
    }
}

/// The host is `table[0]`.
pub struct Table {
    pub players: Vec<Player>,
    pub network: SimulatedNetwork,
    pub now: Duration,
}

pub fn ticket(side: Side, secret: u8) -> Ticket {
    let code = Code::from_random(Key256([7; 32]), false);
    Ticket { code, reach: Reach::Local, secret: Key256([secret; 32]), side }
}

impl Table {
    pub fn in_lobby(terms: Terms, people: usize) -> Self {
        let (network, mut game, terms) =
            (SimulatedNetwork::default(), Counting::default(), Payload::of(&terms));
        let capacity = game.agree("counting", &terms).unwrap();
        let agreement = Agreement { game: "counting".into(), terms, capacity };
        let session =
            Session::host(ticket(Side::Host, 0), agreement, "Ana", SeededRng::new(1), Duration::ZERO);
        let players = vec![Player::connect(session, game, network.new_machine())];
        let mut table = Self { players, network, now: Duration::ZERO };
        ["Ben", "Cleo", "Dev"][..people - 1].iter().for_each(|name| table.join(name, false));
        table.settle();
        table
    }

    pub fn playing(terms: Terms, people: usize) -> Self {
        let mut table = Self::in_lobby(terms, people);
        table.all_ready();
        table
    }

    pub fn join(&mut self, name: &str, is_watcher: bool) {
        let ticket = ticket(Side::Guest { host: None }, self.players.len() as u8);
        let session = Session::join(ticket, name, is_watcher, self.now);
        self.players.push(Player::connect(session, Counting::default(), self.network.new_machine()));
        self.settle();
    }

    pub fn all_ready(&mut self) {
        self.players.iter_mut().for_each(|player| player.session.set_ready(true));
        self.settle();
    }

    /// Kills a player's program without a word to the others, and starts it again from `save`.
    pub fn restart(&mut self, who: usize, save: &str) {
        let (mut game, network) = (Counting::default(), self[who].network.clone());
        game.written_ahead.clone_from(&self[who].game.written_ahead);
        let saved = serde_json::from_str(save).unwrap();
        let session = Session::resume(saved, SeededRng::new(2), self.now, &mut game).unwrap();
        network.set_cut(true);
        self[who] = Player::connect(session, game, network.clone());
        self.network.advance(Duration::ZERO);
        network.set_cut(false);
    }

    /// Delivers all that is due, without time passing.
    pub fn settle(&mut self) {
        loop {
            for player in &mut self.players {
                player.session.update(self.now, &mut player.game);
                player.chat.extend(player.session.take_chat().into_iter().map(|line| line.text));
            }
            if !self.network.advance(Duration::ZERO) {
                return;
            }
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..Duration::from_millis(milliseconds).div_duration_f64(STEP).ceil() as u32 {
            self.settle();
            self.now += STEP;
            self.network.advance(STEP);
        }
        self.settle();
    }

    /// Plays until everyone has counted to `count`.
    #[track_caller]
    pub fn count_to(&mut self, count: usize) {
        for _ in 0..600 {
            if self.players.iter().all(|player| player.game.count >= count) {
                return;
            }
            self.players.iter_mut().filter(|player| player.game.count < count).for_each(Player::count_if_due);
            self.wait(100);
        }
        let standing: Vec<_> =
            self.players.iter().map(|player| (player.game.count, player.error())).collect();
        panic!("they never reached {count}: {standing:?}");
    }

    #[track_caller]
    pub fn assert_one_game(&self) {
        for player in &self.players {
            assert_eq!(player.error(), None);
            assert_eq!(player.game.log, self[0].game.log);
        }
    }
}

impl Index<usize> for Table {
    type Output = Player;

    fn index(&self, index: usize) -> &Player {
        &self.players[index]
    }
}

impl IndexMut<usize> for Table {
    fn index_mut(&mut self, index: usize) -> &mut Player {
        &mut self.players[index]
    }
}
