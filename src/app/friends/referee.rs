//! Gives a session the game's rules: it reads the terms, starts each round and passes it the log.

use std::time::Duration;

use anyhow::{Context as _, Result};

use crate::app::context::AppContext;
use crate::app::launch::Launcher;
use crate::app::play::Autosaver;
use crate::game::{Context, Game, Participant, Terms, Values};
use crate::net::{Capacity, Entry, HOST_SEAT, Logged, Payload, Referee, Rejection, Round};
use crate::store::{Save, WriteAheadLog};

/// A round as this side plays it: on the screen, or in lines of text.
pub trait LocalRound: Sized {
    fn can_play(terms: &dyn Terms) -> Result<()>;

    /// Someone who watches has no autosaver.
    fn start(
        agreed: &Agreed,
        round: &Round,
        cx: Context,
        autosaver: Option<Autosaver>,
        app: &mut AppContext,
    ) -> Result<Self>;

    fn participant(&self) -> &dyn Participant;

    fn receive(&mut self, entry: &Entry, app: &mut AppContext) -> Result<(), Rejection>;

    fn context(&mut self) -> &mut Context;

    fn autosaver(&mut self) -> Option<&mut Autosaver>;
}

pub struct Agreed {
    pub game: &'static dyn Game,
    pub terms: Box<dyn Terms>,
}

/// The game's side of a session.
pub struct GameSide<R> {
    /// For each game that might be played.
    launchers: Vec<Launcher>,
    pub agreed: Option<Agreed>,
    pub round: Option<R>,
    /// The save that the next round continues.
    pub resumed: Option<Save>,
    /// The host's, with what its command line overrode.
    pub settings: Option<Values>,
    /// The host's, in a round that is not resumable.
    log: Option<WriteAheadLog>,
}

pub struct GameReferee<'a, R> {
    side: &'a mut GameSide<R>,
    app: &'a mut AppContext,
}

impl<R: LocalRound> GameSide<R> {
    pub fn new(launchers: Vec<Launcher>) -> Self {
        Self { launchers, agreed: None, round: None, resumed: None, settings: None, log: None }
    }

    pub fn referee<'a>(&'a mut self, app: &'a mut AppContext) -> GameReferee<'a, R> {
        GameReferee { side: self, app }
    }

    /// Reads terms as they came over the network. The host reads its own too, so all sides start alike.
    pub fn agree(&mut self, game: &str, terms: &Payload) -> Result<Capacity> {
        let game = self.launcher(game)?.game;
        let terms = game.read_terms(terms)?;
        R::can_play(terms.as_ref())?;
        let (allows_watchers, is_resumable) = (terms.allows_watchers(), terms.is_resumable());
        let capacity = Capacity { players: terms.players(), allows_watchers, is_resumable };
        self.agreed = Some(Agreed { game, terms });
        Ok(capacity)
    }

    fn launcher(&self, game: &str) -> Result<&Launcher> {
        let launcher = self.launchers.iter().find(|launcher| launcher.game.info().id == game);
        launcher.context("this arcade does not have it, so you must upgrade")
    }

    fn start(&mut self, round: &Round, app: &mut AppContext) -> Result<()> {
        let save = self.resumed.take();
        let agreed = self.agreed.as_ref().context("there are no terms")?;
        let launcher = self.launcher(agreed.game.info().id)?;
        let mut cx = launcher.context(app);
        cx.now = Duration::from_millis(save.as_ref().map_or(0, |save| save.header.elapsed_ms));
        cx.peers.delays = vec![Some(Duration::ZERO); round.names.len()];
        cx.peers.is_time_running = save.is_none();
        cx.secret = save.as_ref().and_then(|save| save.header.session.as_ref()?.secret.clone());
        cx.settings = self.settings.clone().unwrap_or(cx.settings);
        let autosaver = round.seat.map(|_| launcher.autosaver_with_friends(save.as_ref()));
        self.round = Some(R::start(agreed, round, cx, autosaver, app)?);
        if round.seat == Some(HOST_SEAT) && !agreed.terms.is_resumable() {
            self.log = app.store.open_log(agreed.game.info().id, round.seed);
        }
        Ok(())
    }
}

impl<R: LocalRound> Referee for GameReferee<'_, R> {
    fn agree(&mut self, game: &str, terms: &Payload) -> Result<Capacity, String> {
        self.side.agree(game, terms).map_err(|error| format!("{error:#}"))
    }

    fn start(&mut self, round: &Round) -> Result<(), String> {
        self.side.start(round, self.app).map_err(|error| format!("{error:#}"))
    }

    fn receive(&mut self, entry: &Entry) -> Result<(), Rejection> {
        self.side.round.as_mut().ok_or(Rejection::Stale)?.receive(entry, self.app)
    }

    fn half_points(&self) -> Option<Vec<u32>> {
        self.side.round.as_ref()?.participant().half_points()
    }

    fn write_ahead(&mut self, entry: &Logged) {
        self.side.log.iter_mut().for_each(|log| log.append(entry));
    }

    fn recover_log(&mut self) -> Result<Vec<Logged>, String> {
        self.side.log.as_ref().map_or(Ok(Vec::new()), |log| log.recover().map_err(|error| error.to_string()))
    }
}
