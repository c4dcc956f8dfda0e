//! A session together with its game: how it begins, and what passes between the two.

use std::sync::Arc;

use anyhow::{Context as _, Result, bail};

use super::referee::{GameSide, LocalRound};
use crate::app::context::AppContext;
use crate::app::invitation::{Hosting, Invitation, Joining};
use crate::app::launch::Launcher;
use crate::game::{Game, UsageError};
use crate::net::{Agreement, Code, Payload, Reach, Session, Side, Ticket};
use crate::rng::SeededRng;
use crate::store::{Save, Store};

pub struct Party<R> {
    pub(super) session: Session,
    pub(super) game: GameSide<R>,
    /// The round and the length of the log that the save has.
    saved: Option<(u32, usize)>,
    saved_secret: Option<Payload>,
}

impl<R: LocalRound> Party<R> {
    /// Hosts or joins, and connects. A hosted configuration must have been loaded.
    pub fn open(invitation: Invitation, launchers: Vec<Launcher>, app: &mut AppContext) -> Result<Self> {
        let mut party = match invitation {
            Invitation::Host(hosting) => Self::host(hosting, GameSide::new(launchers), app)?,
            Invitation::Join(joining) => Self::join(&joining, launchers, app)?,
            Invitation::Rejoin => Self::rejoin(&launchers, app)?,
        };
        party.connect(app);
        Ok(party)
    }

    /// Opens a saved game without connecting. A save that the rules refuse is set aside, with a notice.
    pub fn resume(save: &Save, launcher: &Launcher, app: &mut AppContext) -> Option<Self> {
        let mut game = GameSide::new(vec![launcher.clone()]);
        game.resumed = Some(save.clone());
        let (saved, rng) = (*save.header.session.clone()?, SeededRng::new(app.new_id()));
        let saved_secret = saved.secret.clone();
        match Session::resume(saved, rng, app.now, &mut game.referee(app)) {
            Ok(session) => Some(Self { saved: session.log_position(), saved_secret, session, game }),
            Err(cause) => {
                app.store.reject_save(launcher.game.info().id, save.revision(), cause);
                None
            }
        }
    }

    /// The first contact with the network, on a thread that ends with the session.
    pub(super) fn connect(&mut self, app: &mut AppContext) {
        let (ticket, relay) = (self.session.ticket().clone(), app.relay());
        let (network, end) = (Arc::clone(&app.environment.network), self.session.connect(app.workers.wake()));
        app.spawn(Box::new(move |_, _| network.run(ticket, relay, end)));
    }

    /// Takes in what has arrived and sends what the game has to say, until neither has more.
    pub(super) fn update(&mut self, app: &mut AppContext) {
        loop {
            self.take_outbox();
            self.session.update(app.now, &mut self.game.referee(app));
            if self.game.round.as_mut().is_none_or(|round| round.context().outbox.is_empty()) {
                break;
            }
        }
        self.tell_game_of_peers(app);
        let secret = self.game.round.as_mut().and_then(|round| round.context().secret.clone());
        if self.saved != self.session.log_position() || self.saved_secret != secret {
            self.saved_secret = secret;
            self.keep_for_saving();
        }
    }

    pub(super) fn tell_game_of_peers(&mut self, app: &AppContext) {
        if let Some(round) = &mut self.game.round {
            round.context().peers = self.session.peers(app.now);
        }
    }

    /// Hands the session to the autosave, which writes it at once.
    pub(super) fn keep_for_saving(&mut self) {
        self.saved = self.session.log_position();
        let autosaver = self.game.round.as_mut().and_then(R::autosaver);
        if let Some((autosaver, mut saved)) = autosaver.zip(self.session.saved()) {
            saved.secret.clone_from(&self.saved_secret);
            autosaver.keep_session(saved);
        }
    }

    fn new(session: Session, game: GameSide<R>) -> Self {
        Self { session, game, saved: None, saved_secret: None }
    }

    fn take_outbox(&mut self) {
        let outbox = self.game.round.iter_mut().flat_map(|round| round.context().outbox.drain(..));
        outbox.for_each(|message| self.session.submit(message));
    }

    fn host(hosting: Hosting, mut game: GameSide<R>, app: &mut AppContext) -> Result<Self> {
        let (id, mut cx) = (hosting.game.info().id, app.game_context(hosting.game));
        let terms = hosting.config.terms(&mut cx)?.payload();
        app.apply_requests(hosting.game, &mut cx);
        game.settings = Some(cx.settings);
        let mut capacity = game.agree(id, &terms)?;
        if let Some(players) = hosting.players {
            let (least, most) = capacity.players.into_inner();
            if !(least..=most).contains(&players) {
                let range = if least == most { least.to_string() } else { format!("{least} to {most}") };
                bail!(UsageError(format!("this game is for {range} players, not {players}")));
            }
            capacity.players = players..=players;
        }
        let code = Code::from_random((app.environment.random_key)()?, hosting.reach == Reach::Internet);
        let secret = (app.environment.random_key)()?;
        let ticket = Ticket { code, reach: hosting.reach, secret, side: Side::Host };
        let agreement = Agreement { game: id.into(), terms, capacity };
        let (name, rng) = (app.preferences.player_name(), SeededRng::new(app.new_id()));
        Ok(Self::new(Session::host(ticket, agreement, &name, rng, app.now), game))
    }

    fn rejoin(launchers: &[Launcher], app: &mut AppContext) -> Result<Self> {
        let latest = latest_save(launchers.iter().map(|launcher| launcher.game), &app.store);
        let (game, save) = latest.context("there is no saved game with friends")?;
        let launcher = launchers.iter().find(|launcher| launcher.game.info().id == game.info().id);
        launcher
            .and_then(|launcher| Self::resume(&save, launcher, app))
            .context("your saved game with friends cannot be opened")
    }

    /// A guest who types the code of a game that they have saved gets their seat back.
    fn join(joining: &Joining, launchers: Vec<Launcher>, app: &mut AppContext) -> Result<Self> {
        for launcher in launchers.iter().filter(|_| !joining.is_watcher) {
            for mut save in app.store.saves(launcher.game.info().id) {
                let Some(ticket) = save.header.session.as_mut().map(|saved| &mut saved.ticket) else {
                    continue;
                };
                if ticket.code == joining.code && ticket.side != Side::Host {
                    ticket.reach = joining.address.map_or(ticket.reach, Reach::Address);
                    let party = Self::resume(&save, launcher, app);
                    return party.context("your saved game with this code cannot be opened");
                }
            }
        }
        let (code, secret) = (joining.code.clone(), (app.environment.random_key)()?);
        let ticket = Ticket { code, reach: joining.reach(), secret, side: Side::Guest { host: None } };
        let session = Session::join(ticket, &app.preferences.player_name(), joining.is_watcher, app.now);
        Ok(Self::new(session, GameSide::new(launchers)))
    }
}

/// The game with friends that was saved last.
pub fn latest_save(
    games: impl Iterator<Item = &'static dyn Game>,
    store: &Store,
) -> Option<(&'static dyn Game, Save)> {
    let saves = games.flat_map(|game| store.saves(game.info().id).into_iter().map(move |save| (game, save)));
    saves.filter(|(_, save)| save.header.session.is_some()).max_by_key(|(_, save)| save.header.saved_at)
}
